"""The risk of each card in this turn."""

import pandas as pd

from take5.analysis.belief import believe
from take5.analysis.coach import check_card_is_due, play_out_cards
from take5.analysis.counting import exact_odds
from take5.core.view import View

_SAMPLED_BATCHES = 100


def _sampled(view: View) -> pd.DataFrame:
    heads = play_out_cards(view, believe(view, "random", held=1).worlds(_SAMPLED_BATCHES, 0))
    takes, root = heads > 0, (heads.shape[1] - 1) ** 0.5
    columns = {
        "card": view.hand,
        "p_take": takes.mean(axis=1),
        "expected_heads": heads.mean(axis=1),
        "p_take_error": takes.std(axis=1) / root,
        "std_error": heads.std(axis=1) / root,
    }
    return pd.DataFrame(columns)


def odds(view: View) -> pd.DataFrame:
    """For each card in hand: p_take, the chance of taking a row this turn, and expected_heads.

    Exact if opponents play uniformly from the unseen cards and a too-low card picks the cheapest
    row, the first on a tie. With `both_ends` the figures are sampled under that model, and their
    standard errors follow in p_take_error and std_error.
    """
    check_card_is_due(view)
    if view.rules.both_ends:
        return _sampled(view)
    rows = [(card, *map(float, exact_odds(view, card))) for card in view.hand]
    return pd.DataFrame(rows, columns=["card", "p_take", "expected_heads"])
