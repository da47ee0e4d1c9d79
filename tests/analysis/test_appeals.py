"""What the coach expects good players to play in this turn."""

from itertools import islice

import numpy as np
import pytest

from scripts.learn_policy import Table, coached
from take5 import Game, Rules, View, advise, play_turn
from take5.analysis.coach import policy
from take5.analysis.coach.appeals import (
    LEAST_APPEAL,
    SOFTNESS,
    TRIAL_TRAITS,
    appeals_at,
    look_at,
    position_of,
)
from take5.analysis.coach.belief import believe
from take5.analysis.coach.opponents import KINDS
from take5.analysis.coach.worlds import any_hands
from take5.analysis.kernel.loops import LANES
from take5.analysis.scripted.careful import careful_score
from tests.analysis.network_oracle import network_score
from tests.analysis.test_coach import played

TABLES = [(2, Rules()), (10, Rules()), (4, Rules.tactics(4)), (5, Rules(both_ends=True))]


def midway(players, rules, seat=0):
    return played(["greedy"] * players, 4, rules=rules).view(seat)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_every_seat_sees_the_same_position(players, rules):
    assert len({position_of(midway(players, rules, seat)) for seat in range(players)}) == 1


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_appeals_follow_the_scores_in_plain_python(players, rules):
    view = midway(players, rules)
    position, cards = position_of(view), list(view.unseen)
    careful, glance, _ = look_at(position)
    scores = np.array([careful_score(view, card) for card in cards])
    assert careful[cards] == pytest.approx(np.exp(-scores / SOFTNESS) + LEAST_APPEAL, rel=1e-4)
    scores = np.array([network_score("glance", view, card, position.unplayed) for card in cards])
    ratios = (glance[cards] - LEAST_APPEAL) / np.exp(-scores / policy.SOFTNESS)
    assert ratios == pytest.approx(ratios[0], rel=0.03)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_cards_are_tried_as_the_core_places_them(players, rules):
    position = position_of(midway(players, rules))
    _, glance, inputs = look_at(position)
    hands = any_hands(position.unplayed, players - 1, position.held, 1, glance[np.newaxis]).hands
    theirs = (hands[0, :, 0] >> 7).T.tolist()
    for card in position.unplayed[::9]:
        turns = (play_turn(position.rows, [card, *o], rules=rules) for o in theirs if card not in o)
        heads = np.array([turn.finished().penalties for turn in turns])
        taken, chance, given = heads[:, 0].mean(), heads[:, 0].astype(bool).mean(), heads[:, 1:]
        expected = 8 * taken, 8 * taken**0.5, 32 * chance, 4 * given.sum(axis=1).mean()
        assert inputs[-len(TRIAL_TRAITS) :, card] == pytest.approx(expected, rel=1e-5)


def test_any_hands_are_different_cards_for_every_opponent():
    hands = any_hands(range(5, 105), opponents=9, held=10, batches=1).hands >> 7
    worlds = np.sort(hands.reshape(-1, LANES), axis=0)
    assert (np.diff(worlds, axis=0) > 0).all()
    assert set(worlds.ravel()) == set(range(5, 105))


@pytest.mark.parametrize("kind", ["skilled", "unusual", "seasoned", "expert"])
def test_a_good_opponent_leads_each_card_in_proportion_to_its_appeal(kind):
    fresh = Game.new(2, 3).view(0)
    seen = {*fresh.unseen, *fresh.hand[3:]} - {*fresh.unseen[::30]}
    view = View(fresh.rows, fresh.hand[:3], 2, seen)
    belief, number = believe(view), list(KINDS).index(kind)
    hands, _, kinds = belief.worlds(300, 0)
    led = (hands[:, 0, 0] >> 7).ravel()[kinds[0] == number]
    appeals = belief.appeals[number, list(view.unseen)]
    assert len(view.unseen) == 3  # so these are the hand
    shares = [np.mean(led == card) for card in view.unseen]
    assert shares == pytest.approx(appeals / appeals.sum(), abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "both_ends"), [(7, False), (4, True)])
def test_a_second_look_foresees_the_coach_better_than_a_glance(players, both_ends):
    gains = []
    for view, heads in islice(coached(Table(players, both_ends), first=10**6), 1_000):
        appeals = appeals_at(position_of(view))[-2:, list(view.hand)]
        glance, second = appeals[:, heads.argmin()] / appeals.sum(axis=1)
        gains.append(np.log(second / glance))
    assert np.mean(gains) > 0.02


def test_a_history_whose_turns_do_not_fit_together_still_gets_advice():
    turns = [
        play_turn([[4 * n + row] for row in (1, 2, 3, 4)], range(41 + 6 * n, 51 + 6 * n))
        for n in range(10)
    ]
    fresh = Game.new(10).view(0)
    view = View(fresh.rows, fresh.hand, 10, earlier=[turns])
    assert np.isfinite(advise(view, goal="win").to_numpy()).all()


@pytest.mark.filterwarnings("error")
def test_more_turns_than_a_deal_has_room_for_still_get_advice():
    rules = Rules.tactics(2, target=500)
    midway, later = (played(["lowest"] * 2, turns, rules=rules).view(0) for turns in (5, 10))
    for view in (
        View(midway.rows, midway.hand, 2, rules=rules, history=midway.history * 2),
        View(later.rows, later.hand, 2, rules=rules, earlier=[later.earlier[0][::-1]]),
    ):
        assert np.isfinite(advise(view, goal="win").to_numpy()).all()
