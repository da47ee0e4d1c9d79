from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pandas as pd
import pytest

from take5 import Game, Rules, Take5Error, View, advise, odds, parse_rows, play_turn, simulate
from take5.analysis.coach import skilled
from take5.analysis.coach.appeals import Position, appeals_at
from take5.analysis.coach.belief import believe
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.coach.opponents import KINDS, PRIORS
from take5.analysis.coach.samples import play_out
from take5.analysis.kernel.loops import ERROR_SHIFT, LANES
from take5.analysis.kernel.styles import CAREFUL, LEARNT, SKILLED, SLIP_SCALE, STYLES
from take5.analysis.players import STRATEGIES
from take5.analysis.scripted.careful import careful_score
from take5.core.limits import REMEMBERED_DEALS
from take5.core.rules import BASE_RULES
from take5.core.turn import resolve
from take5.core.view import cards_gone
from tests.analysis.network_oracle import network_score, noise
from tests.analysis.oracle import pick
from tests.benchmarks.coach import forecasts

NAME_OF = {style: name for name, style in STYLES.items()}
ROWS = parse_rows("12 / 37 / 43 / 58")
SAMPLED = ["skilled", "unusual", "seasoned", "expert"]
VARIANTS = {"base": BASE_RULES, "tactics": Rules.tactics(4), "both ends": Rules(both_ends=True)}


def played(names, turns, seed=0, rules=BASE_RULES):
    """A game after some turns with one style a seat."""
    game, rng = Game.new(len(names), seed, rules), Random(seed)
    for _ in range(turns):
        hands = [list(game.deal.hand(seat)) for seat in range(len(names))]
        for hand in hands:
            rng.shuffle(hand)
        game = game.play(
            [
                pick(n, game.rows, hand, rules, len(names))
                for n, hand in zip(names, hands, strict=True)
            ]
        )
        while game.pending:
            game = game.choose(game.pending.landing.cheapest)
    return game


def sampled_hands(view, batches=2, opponents="people"):
    """Cards by world, opponent and slot."""
    hands = believe(view, opponents).worlds(batches, 0).hands
    return (hands >> 7).transpose(0, 3, 1, 2).reshape(batches * LANES, view.players - 1, -1)


def pick_by_style(style, rows, hand, view, unplayed=(), network="expert"):
    if style < SKILLED:
        return pick(NAME_OF[style], rows, hand, view.rules, view.players)
    own = View(rows, hand, view.players, rules=view.rules)
    if style >= LEARNT:
        scores = {card: network_score(network, own, card, unplayed) for card in own.hand}
        return min(own.hand, key=lambda card: scores[card] - noise(card, style - LEARNT))

    def error(card):
        return (card * card * (style - CAREFUL) + 2**15) % 2**16 - 2**15 >> ERROR_SHIFT

    return min(own.hand, key=lambda card: careful_score(own, card) + error(card))


def play_out_in_core(view, card, hands, styles):
    """Our heads in one world. As in the kernel, a played card swaps places with the front one."""
    rows, own, heads, unplayed = view.rows, list(view.hand), 0, {*view.unseen, *view.hand}
    for turn in range(len(view.hand)):
        cards = [pick_by_style(LEARNT, rows, own, view, unplayed, "own") if turn else card]
        own.remove(cards[0])
        for hand, style in zip(hands, styles, strict=True):
            cards.append(pick_by_style(style[turn], rows, hand, view, unplayed))
            hand[hand.index(cards[-1])] = hand[0]
            del hand[0]
        result = resolve(rows, tuple(cards), (), view.rules)
        result = result.finished()
        rows, heads, unplayed = result.rows, heads + result.penalties[0], unplayed - set(cards)
    return heads


@pytest.mark.parametrize(
    ("players", "turns", "variant"),
    [(2, 0, "base"), (4, 9, "base"), (10, 5, "base"), (4, 3, "tactics"), (4, 3, "both ends")],
)
def test_roll_outs_equal_the_core(players, turns, variant):
    view = played(["random"] * players, turns, rules=VARIANTS[variant]).view(players - 1)
    hands, styles, _ = worlds = believe(view).worlds(2, 0)
    heads = play_out(view, view.hand, worlds).own
    for world in range(0, 2 * LANES, 31):
        batch, lane = divmod(world, LANES)
        for option, card in enumerate(view.hand):
            held, plays = (hands[batch, ..., lane] >> 7).tolist(), styles[batch, ..., lane].tolist()
            assert heads[option, world] == play_out_in_core(view, card, held, plays)


@pytest.mark.parametrize("opponents", PRIORS)
@pytest.mark.parametrize(("players", "variant"), [(2, "base"), (10, "base"), (4, "tactics")])
def test_only_unseen_cards_are_dealt_and_none_twice(players, variant, opponents):
    for turns in (0, 4, 9):
        view = played(["greedy"] * players, turns, rules=VARIANTS[variant]).view(1)
        worlds = np.sort(sampled_hands(view, opponents=opponents).reshape(2 * LANES, -1))
        assert worlds.shape[1] == (players - 1) * len(view.hand)
        assert np.isin(worlds, view.unseen).all()
        assert (np.diff(worlds) > 0).all()


def test_cards_named_as_seen_are_never_dealt():
    view = View(ROWS, [1, 2], 3, seen=range(60, 105))
    assert set(sampled_hands(view, 14).ravel()) == set(view.unseen)


def redealt(game, seed):
    """The same game to seat 0, with other hidden hands and another seed."""
    deal = game.deal
    hidden = Random(seed).sample(game.view(0).unseen, len(game.view(0).unseen))
    hands = [deal.start_hands[0]]
    for seat in range(1, deal.players):
        shown = [turn.cards[seat] for turn in deal.turns]
        hands.append(tuple(sorted(shown + [hidden.pop() for _ in deal.hand(seat)])))
    return replace(game.with_deal(replace(deal, start_hands=tuple(hands))), seed=seed)


@pytest.mark.parametrize("turns", [0, 5, 13])
def test_redealing_the_hidden_cards_changes_no_advice(turns):
    game = played(["greedy"] * 4, turns)
    other = redealt(game, 99)
    assert other.deal.hand(1) != game.deal.hand(1)
    pd.testing.assert_frame_equal(advise(other.view(0)), advise(game.view(0)), check_exact=True)


def small_duel(name):
    """Three turns against `name`, who holds two of only a few unseen cards."""
    game = played(["random", name], 3, seed=5)
    view = game.view(0)
    unseen = {*game.deal.hand(1)[2:5], *view.unseen[::20]}
    seen = {*view.hand[2:], *view.unseen} - unseen
    return View(view.rows, view.hand[:2], 2, seen, history=view.history)


@cache
def appeals_of(kind, turns, held, deck):
    """By card, at the last of these turns."""
    rows = turns[-1].start_rows
    unplayed = bytes(sorted(deck - cards_gone(turns[:-1], ()).union(*rows)))
    appeals = appeals_at(Position(rows, unplayed, held, 2, BASE_RULES))
    return appeals[SAMPLED.index(kind)].astype(float)


def posterior(view):
    """The chance of each kind and hand of a single opponent, by Bayes' rule over every hand."""
    chances, shown = {}, [turn.cards[1] for turn in view.history]
    deck = frozenset((*view.unseen, *view.hand, *cards_gone(view.history, ())))
    for (kind, (style, slips, _)), prior in zip(KINDS.items(), PRIORS["people"], strict=True):
        for held in combinations(view.unseen, len(view.hand)):
            chance, slip = prior, slips / SLIP_SCALE
            for number, turn in enumerate(view.history):
                hand = [*shown[number:], *held]
                if kind in SAMPLED:
                    appeals = appeals_of(kind, view.history[: number + 1], len(hand), deck)[hand]
                    chance *= appeals[0] / appeals.sum()
                else:
                    follows = pick_by_style(style, turn.start_rows, hand, view) == shown[number]
                    chance *= (1 - slip) * follows + slip / len(hand)
            chances[kind, held] = chance
    total = sum(chances.values())
    return {key: chance / total for key, chance in chances.items()}


@pytest.mark.slow
@pytest.mark.parametrize("name", STYLES)
def test_beliefs_and_sampled_hands_follow_bayes_rule(name, monkeypatch):
    # With the coach's own 256 cases, the chance of an expert can be off by a quarter.
    rng, cases = np.random.default_rng(0), 8192
    monkeypatch.setattr(skilled, "CASES", cases)
    for name_of_times in ("_TIMES", "_CARD_TIMES"):
        shape = cases, getattr(skilled, name_of_times).shape[1]
        monkeypatch.setattr(skilled, name_of_times, rng.standard_exponential(shape))
    view, kinds, hands = small_duel(name), Counter(), Counter()
    for (kind, held), chance in posterior(view).items():
        kinds[kind] += chance
        hands[held] += chance
    believed = believe(view).kinds().iloc[0]
    # The cases of a skilled opponent are a sample. All the others are counted exactly.
    for kind in SAMPLED:
        assert believed[kind] == pytest.approx(kinds.pop(kind), rel=0.1)
    counted = believed.drop(SAMPLED)
    exact = {kind: chance / kinds.total() for kind, chance in kinds.items()}
    assert (counted / counted.sum()).to_dict() == pytest.approx(exact, abs=1e-12)
    drawn = Counter(map(tuple, np.sort(sampled_hands(view, 100)[:, 0]).tolist()))
    for held, chance in hands.items():
        assert drawn[held] == pytest.approx(chance * 100 * LANES, abs=5 + 4 * drawn[held] ** 0.5)


@pytest.mark.parametrize("seat", [0, 2, 4])
def test_beliefs_find_each_opponents_style(seat):
    others = ["highest", "random", "greedy", "lowest", "careful"]
    names = [*others[:seat], "middle", *others[seat:]]
    beliefs = [believe(played(names, 8, seed).view(seat)).kinds() for seed in range(10)]
    assert sum(beliefs).idxmax(axis=1).tolist() == others


def test_beliefs_start_at_the_prior_and_outlast_a_deal():
    names = ["greedy", "highest", "lowest"]
    assert believe(played(names, 0).view(0)).kinds().values == pytest.approx(
        np.array([PRIORS["people"]] * 2)
    )
    kinds = believe(played(names, 10).view(0)).kinds()
    assert kinds.idxmax(axis=1).tolist() == names[1:]
    assert kinds.max(axis=1).between(0.9, 0.96).all()


def test_skilled_play_of_an_unknown_kind_is_not_read_as_random():
    def skilled_player(view, rng):
        return min(view.hand, key=lambda card: careful_score(view, card) + rng.gauss(0, 60))

    game, rng = Game.new(4, rules=Rules(deals=4)), Random(0)
    while len(game.deals) < 4:
        game = game.play([skilled_player(game.view(seat), rng) for seat in range(4)])
        while game.pending:
            game = game.choose(game.pending.landing.cheapest)
    assert (believe(game.view(0)).kinds()[SAMPLED].sum(axis=1) > 0.7).all()


def test_what_the_others_show_makes_the_same_likelier_for_one_more():
    view = played(["random", *["greedy"] * 6], 2).view(0)
    turns = [resolve(t.start_rows, t.cards[:2], (), BASE_RULES).finished() for t in view.history]
    alone = believe(View(view.rows, view.hand, 2, view.seen, history=turns)).kinds()["greedy"][0]
    assert believe(view).kinds()["greedy"][0] > max(alone + 0.1, 0.8)


def test_one_who_plays_differently_is_still_told_from_the_rest():
    kinds = believe(played(["random", "highest", *["greedy"] * 8], 7).view(0)).kinds()
    assert kinds.idxmax(axis=1).tolist() == ["highest", *["greedy"] * 8]


def test_only_the_last_deals_are_remembered():
    view = played(["greedy", "middle"], 10 * (REMEMBERED_DEALS + 1), rules=Rules(deals=20)).view(0)

    def after(deals):
        return believe(View(view.rows, view.hand, 2, earlier=view.earlier[-deals:])).kinds()

    assert after(REMEMBERED_DEALS + 1).equals(after(REMEMBERED_DEALS))
    assert not after(1).equals(after(REMEMBERED_DEALS))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "rules"), [(4, BASE_RULES), (6, VARIANTS["both ends"])])
def test_the_coach_expects_about_what_it_takes_against_greedy(players, rules):
    sample = forecasts("greedy", players, range(8), rules).query("deal > 0 and held > 6")
    assert abs((sample["expected"] - sample["taken"]).mean()) < 1.5


def test_a_named_style_is_kept_whatever_is_played():
    view = played(["greedy", "highest"], 16).view(0)
    assert believe(view, "lowest").kinds()["lowest"].tolist() == [1]


@pytest.mark.parametrize("opponents", PRIORS)
def test_a_full_table_that_belies_the_assumption_still_gets_advice(opponents):
    view = played(["highest"] * 10, 19).view(0)
    assert np.isfinite(advise(view, 0, opponents, "win").to_numpy()).all()


@pytest.mark.parametrize("both_ends", [False, True])
@pytest.mark.parametrize("players", range(2, 11))
def test_every_table_starts_at_par(players, both_ends):
    game = Game.new(players, 1, Rules(both_ends=both_ends))
    chances = [advise(game.view(seat), goal="win")["p_win"][0] for seat in range(players)]
    assert sum(chances) == pytest.approx(1, abs=0.25)


def test_advice_ranks_the_hand_and_repeats_with_its_seed():
    view = played(["greedy"] * 4, 2).view(0)
    advice = advise(view, seed=3)
    assert list(advice) == ["card", "expected_heads", "std_error"]
    assert sorted(advice["card"]) == list(view.hand)
    assert advice["expected_heads"].is_monotonic_increasing
    assert advice.equals(advise(view, seed=3))
    assert not advice.equals(advise(view, seed=4))


def test_the_last_card_costs_what_the_exact_odds_say_and_errors_are_honest():
    view = View(parse_rows("10 11 12 13 / 37 / 43 / 58"), [30], 6)
    exact = odds(view)["expected_heads"][0]
    runs = pd.concat([advise(view, seed, "random") for seed in range(100)])
    misses = (runs["expected_heads"] - exact) / runs["std_error"]
    assert abs(misses.mean()) < 0.4
    assert 0.75 < misses.std() < 1.25


def test_cards_that_nothing_separates_are_equally_good():
    view = View(parse_rows("1 / 20 / 30 / 40"), [103, 104], 2)
    assert [judgement.is_among_best for judgement in judge_by_heads(view)] == [True, True]


def waiting_for_a_row(hand, seat=0):
    rows = parse_rows("11 22 33 44 55 / 56 57 / 103 / 95 100")
    turn = play_turn(rows, [3, 104])
    return View(turn.rows, hand, 2, seat=seat, history=[turn])


def test_the_best_row_need_not_be_the_cheapest():
    """Taking the 57 for one head would send our 58 to the full row."""
    turn = play_turn(parse_rows("11 22 33 44 55 / 57 / 101 102 / 90 100"), [3, 104])
    view = View(turn.rows, [58], 2, history=[turn])
    assert view.pending.landing.cheapest == 1
    advice = advise(view)
    assert list(advice) == ["row", "expected_heads", "std_error"]
    assert advice["row"][0] == STRATEGIES["coach"].pick_row(view, Random(0)) == 2


def test_after_the_last_card_a_row_costs_its_heads():
    advice = advise(waiting_for_a_row([]))
    assert advice.values.tolist() == [[2, 1, 0], [1, 2, 0], [3, 5, 0], [0, 27, 0]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_coach_plays_legal_and_repeatable_deals(variant):
    first, again = (
        simulate(["greedy", "coach", "random", "middle"], 3, rules=VARIANTS[variant])
        for _ in range(2)
    )
    assert first.equals(again)


@pytest.mark.slow
def test_the_coach_beats_greedy_in_its_seat():
    coach, greedy = (
        simulate([name, "greedy", "greedy", "greedy"], 25).query("seat == 0")["heads"].mean()
        for name in ("coach", "greedy")
    )
    assert coach < greedy - 2


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((ROWS,), "wrong_type"),
        ((View(ROWS, []),), "empty_hand"),
        ((waiting_for_a_row([60], seat=1),), "choice_due"),
        ((View(ROWS, [1, 2, 3, 4], 10, seen=range(20, 37), rules=Rules(58)),), "too_few_unseen"),
        ((View(ROWS, [1]), -1), "seed"),
        ((View(ROWS, [1]), 1.5), "seed"),
        ((View(ROWS, [1]), 0, "clever"), "strategy"),
        ((View(ROWS, [1]), 0, "people", "fun"), "goal"),
        ((View(ROWS, [1]), 0, ["greedy"]), "strategy"),
    ],
)
def test_bad_input_is_refused(arguments, code):
    with pytest.raises(Take5Error) as refusal:
        advise(*arguments)
    assert refusal.value.code == code
