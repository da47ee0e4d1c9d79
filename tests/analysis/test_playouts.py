import numpy as np
import pytest

from take5 import Game, Rules, View
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.coach.playouts import playouts


def views(players, rules):
    """Every decision of one deal in which all play their lowest card, from seats in turn."""
    game = Game.new(players, 3, rules)
    while len(game.deals) == 1:
        if game.pending:
            yield game.view(game.pending.seat)
            game = game.choose(game.pending.landing.cheapest)
        else:
            yield game.view(len(game.deal.turns) % players)
            game = game.play([game.deal.hand(seat)[0] for seat in range(players)])


@pytest.mark.parametrize(
    ("players", "rules"), [(2, Rules.tactics(2)), (4, Rules(both_ends=True)), (7, Rules())]
)
def test_futures_are_the_coachs_samples_and_replay_in_the_core(players, rules):
    assert any(view.pending for view in views(players, rules))
    for view in views(players, rules):
        judgements = judge_by_heads(view, 5)
        seen = playouts(view, [j.option for j in judgements], 5)
        means = seen.heads.sum(axis=2).mean(axis=1)
        assert means - means[0] == pytest.approx([j.behind for j in judgements])
        for index, judgement in enumerate(judgements):
            assert seen.heads[index, :, 0].mean() <= judgement.expected_heads + 1e-9
            turns = seen.turns(judgement.option, 200)
            own = [next(e for e in turn.events if e.seat == view.seat) for turn in turns]
            arrays = np.array([seen.cards, seen.heads, seen.rows, seen.fits])[:, index, 200]
            assert arrays.T.tolist() == [[e.card, e.heads, e.row, e.landing.fits] for e in own]


def test_only_real_options_have_playouts():
    with pytest.raises(ValueError, match="among"):
        playouts(View([[1], [2], [3], [4]], [5, 6]), [7])
