"""A hand's result: its first deal on the table, and then all deals in a chart. Loads numba."""

from collections.abc import Iterator

import numpy as np

from take5.analysis.hand_worth import REFERENCE_DEALS, card_costs, hand_worth
from take5.analysis.kernel.loops import Array, can_play
from take5.charts.hand import worth_exhibit
from take5.core.formats.notation import format_cards
from take5.core.view import View
from take5.learning.scenes.sandbox import first_deal_scene
from take5.locales import Translator
from take5.ui.frame.blocks import Blocks, Button, Group, House, Table, Text, Waiting
from take5.ui.frame.work import compute
from take5.ui.pages.sandbox.trial import DEAL_COUNTS, ShowHand, Swap, Trial
from take5.ui.parts.exhibits import Still, exhibit_group

_STILLS = 24


def _film(heads: Array, bars: int, t: Translator) -> Iterator[Still]:
    """The first few deals fall one by one, and then ever more at a time."""
    for deals in np.unique(np.geomspace(1, len(heads), _STILLS).round().astype(int)).tolist():
        last, shares = (
            int(heads[deals - 1]),
            np.bincount(heads[:deals], minlength=bars) / len(heads),
        )
        text = t("worth.deal", number=t.number(deals), heads=t.heads(last))
        yield Still(last, shares.tolist(), text, ())


def result(trial: Trial, view: View, t: Translator) -> Blocks:
    is_quick = can_play(view.rules)  # other house rules take a thousand times as long
    table, deals = (view, trial.compared_with, trial.strategies), trial.deals
    deals = deals if is_quick else DEAL_COUNTS[0]
    worth = compute(t, hand_worth, *table, deals, trial.seed, long=not is_quick)
    wants_costs = trial.show == "costs" and is_quick
    costs = compute(t, card_costs, view, trial.strategies, trial.seed) if wants_costs else {}
    if isinstance(worth, Waiting):
        return [worth]
    known = {} if isinstance(costs, Waiting) else costs
    scene = first_deal_scene(worth.first_deal, known, t, animate=not (trial.last or wants_costs))
    buttons = [Button(t("worth.change"), ShowHand())]
    if is_quick and not wants_costs:
        buttons.append(Button(t("worth.costs"), ShowHand("costs")))
    exhibit = worth_exhibit(worth, trial.me, trial.others, t)
    film = list(_film(worth.heads, len(exhibit.table), t))
    rows = " / ".join(map(format_cards, view.rows))
    source = t("worth.source", hand=format_cards(view.hand), rows=rows)
    chart = exhibit_group(exhibit, t, film=film, is_new=True, source=source)
    margin = t.number(max((cost.margin for cost in known.values()), default=0), 1)
    note = t("worth.costs_how", margin=margin, deals=t.number(REFERENCE_DEALS))
    return [
        Table(scene, buttons, on_card=Swap(), house=House.of(view.rules), key="worth"),
        costs if isinstance(costs, Waiting) else Text(note, "small") if known else None,
        Group([chart], "after_table", key="curve"),
    ]
