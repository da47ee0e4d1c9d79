import re
from functools import cache

import pytest

from take5 import Game, Rules, View, odds, parse_rows, play_turn
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.coach.contrasts import Trouble, contrast
from take5.analysis.coach.playouts import playouts
from take5.analysis.coach.samples import options_of, sample_outcomes
from take5.analysis.coach.verdict import Verdict
from take5.analysis.players import let_bots_choose, play_against_bots
from take5.analysis.review.grading import grade_deal
from take5.core.formats.links import read_query
from take5.learning.play.match import read_match
from take5.learning.scenes.review import future_scene, retry_contrast, retry_scene
from take5.learning.words.reasons import against_best, option_name, reason
from take5.locales import LANGUAGES, Translator

t = Translator()


def careless_game(players, seed, rules):
    game = Game.new(players, seed, rules)
    while not game.is_over:
        hand = game.deal.hand(0)
        game = play_against_bots(game, hand[seed % len(hand)], "medium")
        while game.pending:
            game = let_bots_choose(game.choose(game.pending.options[-1]), "medium")
    return game


@cache
def graded_moves():
    """For each decision, the coach's choice against the move played and two other options."""
    tables = [(4, False), (4, False), (2, False), (6, False), (3, True)]
    moves = []
    for seed, (players, both_ends) in enumerate(tables):
        game = careless_game(players, seed, Rules(deals=1, both_ends=both_ends))
        for decision in grade_deal(game, 0):
            best, *others = decision.judgements
            for other in {decision.chosen, *others[:1], *others[-1:]} - {best}:
                moves.append((contrast(decision.view, best.option, other.option), other))
    return moves


def assert_argues_for_the_first(found):
    """Read as a person would: the saving is the first figure, and outweighs any drawback."""
    text = reason(found, t, brief=True)
    best, other = (option_name(found.view, option, t) for option in found.options)
    assert text.startswith(f"With {best} instead of {other} you ")
    figures = [float(figure) for figure in re.findall(r"\d+\.\d", text)]
    assert all(figures)
    if "for only" in text:
        assert figures[0] > figures[1]
    if figures:
        when = re.search(r"bull heads ?(now|this turn|later|)", text)[1]
        now, later, total = found.saving
        saved = {"now": now, "this turn": now, "later": later, "": total}[when]
        assert figures[0] == round(saved.mean, 1)


@pytest.mark.slow
def test_a_reason_never_argues_for_the_other_option():
    moves = graded_moves()
    assert sum(other.verdict is Verdict.WORSE for _, other in moves) > 60
    assert any(found.view.pending for found, _ in moves)
    assert any("for only" in reason(found, t) for found, _ in moves)
    for found, other in moves:
        assert found.saving.total.mean == pytest.approx(other.behind)
        if other.is_among_best:
            assert "no clear difference" in reason(found, t)
        elif other.verdict is Verdict.CLOSE:
            assert "comes close" in reason(found, t)
        else:
            assert_argues_for_the_first(found)


def test_a_cost_is_the_coachs_figure_and_no_part_of_it_is_negative():
    for found, _ in graded_moves():
        judged = {j.option: j for j in judge_by_heads(found.view)}
        for option, (now, later, total) in zip(found.options, found.costs, strict=True):
            assert total.mean == judged[option].expected_heads
            assert now.mean == pytest.approx(
                sample_outcomes(found.view, 0, "people")
                .now[options_of(found.view).index(option)]
                .mean()
            )
            assert now.mean + later.mean == pytest.approx(total.mean)
            assert min(now.mean, later.mean) >= -1e-9
        best, other = found.costs
        gaps = [theirs.mean - ours.mean for ours, theirs in zip(best, other, strict=True)]
        assert gaps == pytest.approx([part.mean for part in found.saving])


def test_a_row_puzzle_says_which_row_was_picked():
    game = careless_game(4, 10, Rules(deals=1))
    decision = next(d for d in grade_deal(game, 0) if d.is_row)
    card = game.deal.turns[decision.turn].cards[0]
    (frame,) = retry_scene(decision, None, t).frames
    assert frame.text == f"In turn {decision.turn + 1} you picked row 4 for your {card}."
    assert frame.options == (0, 1, 2, 3)


def test_a_blamed_card_takes_a_row_in_the_example_and_never_one_without_risk():
    blamed = [found for found, _ in graded_moves() if found.stuck or found.risked]
    assert sum(bool(found.stuck) for found in blamed) > 10
    for found in blamed:
        card, fits_no_row, row = found.stuck or found.risked
        events = [event for turn in found.typical[1] for event in turn.events]
        own = next(event for event in events if event.card == card)
        assert own.taken
        assert row in (None, own.row)
        assert not (fits_no_row and own.landing.fits)
        if found.risked:
            assert odds(found.view).set_index("card")["p_take"][card] > 0


def test_a_card_that_is_called_stuck_makes_at_least_half_of_the_later_saving():
    for found in (found for found, _ in graded_moves() if found.stuck):
        samples = playouts(found.view, found.options)
        heads = samples.heads * (samples.cards == found.stuck.card)
        with_best, with_other = heads.sum(axis=2).mean(axis=1)
        assert with_other - with_best >= found.saving.later.mean / 2


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_reason_is_short_enough_for_a_phone(lang):
    assert max(len(reason(found, Translator(lang))) for found, _ in graded_moves()) <= 145


def test_an_example_plays_the_whole_hand_against_the_same_cards():
    for found, _ in graded_moves()[::5]:
        theirs = [{card for turn in turns for card in turn.cards[1:]} for turns in found.typical]
        assert theirs[0] == theirs[1]
        for side, turns in enumerate(found.typical):
            frames = future_scene(found, side, t).frames
            assert (frames[-1].rows, frames[-2].hand) == (turns[-1].rows, ())
            assert frames[-1].piles[0] == sum(turn.penalties[0] for turn in turns)
            assert not any(frame.options or frame.playable for frame in frames)


def test_a_card_that_is_sent_to_a_full_row_is_named_with_that_row():
    rows = parse_rows("11 22 33 44 55 / 57 / 101 102 / 90 100")
    turn = play_turn(rows, [3, 104])
    view = View(turn.rows, [58], 2, history=[turn])
    found = against_best(view, judge_by_heads(view))
    assert (found.options, found.stuck) == ((2, 1), Trouble(58, False, 0))
    assert reason(found, t).endswith("Otherwise your 58 may take row 1 later.")


def test_a_move_that_is_safer_now_is_not_praised_when_it_is_the_mistake():
    query = "v=1&players=4&seed=11&deals=2&moves=455172341745d510668172320b0062347399888699"
    decisions = grade_deal(read_match(read_query(query)).game, 0)
    decision = next(d for d in decisions if d.turn == 7)
    assert decision.card == 45
    for other in (j for j in decision.judgements if j.verdict is Verdict.WORSE):
        found = against_best(decision.view, decision.judgements, other.option)
        assert_argues_for_the_first(found)
    mistakes = [d for d in decisions if d.loss]
    assert mistakes
    for mistake in mistakes:
        best, played = mistake.judgements[0].option, mistake.chosen.option
        for tried in (best, played):
            found = retry_contrast(mistake, tried)
            assert found.options == (best, played)
            assert retry_scene(mistake, tried, t).frames[0].text == reason(found, t)


def test_a_saving_that_the_risks_on_the_cards_do_not_show_is_put_down_to_the_opponents():
    rows = parse_rows("26 30 31 45 47 / 48 57 61 64 / 66 68 70 78 81 / 13 15 17 19 21")
    view = View(rows, [9, 40, 50, 63, 86, 103], 4)
    heads = odds(view).set_index("card")["expected_heads"]
    assert heads[40] - heads[9] < 0.3
    assert "does not expect random play, and then 40" in reason(contrast(view, 9, 40), t)
    view = View(parse_rows("8 19 / 27 31 36 43 / 58 61 / 72 80 85"), [5, 23, 47, 56, 67, 91], 4)
    assert "Your 56 risks" in reason(contrast(view, 67, 56), t)
