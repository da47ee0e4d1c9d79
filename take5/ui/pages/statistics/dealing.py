"""The chart to which a visitor deals hands, and the film of its bars piling up."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from take5.analysis.estimates import ProgressCallback
from take5.analysis.hands import dealt_hands, heads_in_hands, sampled_hands
from take5.charts.deck import growing_sample
from take5.locales import Translator
from take5.ui.frame.blocks import Blocks, Group
from take5.ui.frame.chart_block import Still
from take5.ui.parts.exhibits import exhibit_group

_MOST_STILLS = 30


def _film(table: pd.DataFrame, new: range, seed: int, t: Translator) -> Iterator[Still]:
    """From the first of the `new` hands to the last, with which the sample in `table` ends."""
    hands, heads = dealt_hands(new, seed), table["heads"].to_numpy()
    totals, counts = heads_in_hands(hands), (table["sample"].to_numpy() * new.stop).round()
    for dealt in np.linspace(len(new), 1, min(len(new), _MOST_STILLS), dtype=int)[::-1].tolist():
        to_come = np.bincount(totals[dealt:], minlength=heads[-1] + 1)[heads]
        number, total = t.number(new.start + dealt), t.heads(int(totals[dealt - 1]))
        text = t("statistics.sample.hand", number=number, heads=total)
        cards = tuple(sorted(hands[dealt - 1].tolist()))
        yield Still(int(totals[dealt - 1]), (counts - to_come).astype(int).tolist(), text, cards)


def dealing_group(
    hands: int,
    just_dealt: int,
    seed: int,
    controls: Blocks,
    t: Translator,
    progress: ProgressCallback,
) -> Group:
    """`controls` stand under the chart."""
    table, new = sampled_hands(hands, seed), range(max(hands - (just_dealt or 1), 0), hands)
    film = list(_film(table, new, seed, t))
    return exhibit_group(growing_sample(table, hands, t), t, film=film, controls=controls)
