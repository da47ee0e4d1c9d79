from itertools import combinations
from random import Random

import pytest

from take5 import Rules, View, play_turn
from take5.analysis.odds.counting import worst_case


def can_go_wrong(view, card):
    """By trying every set of opponents' cards and every row that one of them could pick."""
    for others in combinations(view.unseen, view.players - 1):
        turn = play_turn(view.rows, (card, *others))
        outcomes = map(turn.choose, range(4)) if turn.pending else [turn]
        if any(outcome.penalties[0] for outcome in outcomes):
            return True
    return False


@pytest.mark.parametrize("players", [2, 3, 4, 7, 10])
def test_worst_case_agrees_with_enumeration(players):
    rng, verdicts = Random(players), set()
    for _ in range(150):
        deck = rng.sample(range(1, 41), 40)
        rows = [sorted(deck.pop() for _ in range(rng.randint(1, 5))) for _ in range(4)]
        card = deck.pop()
        seen = deck[players - 1 + rng.randint(0, 2) :]
        view = View(rows, [card], players, seen, Rules(highest_card=40))
        turn = worst_case(view, card)
        verdicts.add(turn is None)
        assert (turn is not None) == can_go_wrong(view, card)
        if turn:
            assert turn == play_turn(rows, turn.cards, turn.choices, view.rules)
            assert (turn.cards[0], len(turn.cards), turn.pending) == (card, players, None)
            assert set(turn.cards[1:]) <= set(view.unseen)
            assert turn.penalties[0]
    assert verdicts == {False, True}
