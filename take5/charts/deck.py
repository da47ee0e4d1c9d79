"""Charts of the deck itself. None needs the kernel."""

from dataclasses import replace

import pandas as pd

from take5.analysis.deck import cards_by_value, heads_by_card
from take5.charts.cards import chart_by_value, deck_chart
from take5.charts.exhibit import Exhibit, Probe, Reading
from take5.charts.findings import at_least_probe, with_at_least
from take5.charts.marks import Series, rounded
from take5.charts.spreads import mean_of, sample_chart
from take5.core.cards import DECK, HEADS
from take5.locales import Translator

_HEAVY_HAND = 20
_CLOSE = 0.92  # the share of the bars' area under the curve from which they look alike


def _among_its_ten(card: int, t: Translator) -> Reading:
    """A bar is too thin to hit exactly, so its neighbours show too."""
    ten = tuple(DECK[(card - 1) // 10 * 10 :][:10])
    text = t("statistics.cards.reading", card=card, heads=t.heads(HEADS[card]))
    return Reading(card, card, card, text, ten, card)


def heads_on_cards(t: Translator) -> Exhibit:
    key, table = "statistics.cards", heads_by_card()
    heads = table["heads"]
    worst = int(table["card"].iloc[heads.argmax()])
    finding = t(f"{key}.finding", total=heads.sum(), worst=worst, most=heads.max())
    readings = [_among_its_ten(card, t) for card in table["card"].tolist()]
    probe = Probe(t("column.card"), readings, worst, "card")
    figure = deck_chart(table, t)
    return Exhibit(key, table, figure, finding, [Series("heads")], "heads", probe=probe)


def _of_value(place: int, heads: int, t: Translator) -> Reading:
    cards = tuple(card for card in DECK if HEADS[card] == heads)
    text = t("statistics.values.reading", count=len(cards), heads=t.heads(heads))
    return Reading(place, place, place, text, cards)


def share_by_value(t: Translator) -> Exhibit:
    key, table = "statistics.values", cards_by_value()
    bad, series = table[table["heads"] > 1], [Series("cards"), Series("total_heads")]
    finding = t(
        f"{key}.finding",
        cards=bad["cards"].sum(),
        deck=table["cards"].sum(),
        share=t.percent(bad["head_share"].sum()),
    )
    readings = [_of_value(place, heads, t) for place, heads in enumerate(table["heads"].tolist())]
    dearest = table["heads"].tolist().index(bad["heads"].iloc[bad["total_heads"].argmax()])
    figure = chart_by_value(table, series, t)
    probe = Probe(t("column.heads"), readings, dearest, "bar")
    return Exhibit(key, table, figure, finding, series, "cards", probe=probe)


def deck_exhibits(t: Translator) -> tuple[Exhibit, ...]:
    return heads_on_cards(t), share_by_value(t)


def _at_least(table: pd.DataFrame, hands: int, t: Translator) -> Probe:
    """Each exact chance, and how many of the dealt hands bear it out."""
    probe = at_least_probe(table, "exact", "statistics.hands", _HEAVY_HAND, t)
    counts = table["sample"].to_numpy()[::-1].cumsum()[::-1] * hands
    tails = dict(zip(table["heads"].tolist(), counts.tolist(), strict=True))

    def with_dealt(reading: Reading) -> Reading:
        dealt = t("statistics.sample.own", some=t.number(tails[reading.at]), hands=t.number(hands))
        return replace(reading, text=f"{reading.text} {dealt}", last=max(tails))

    return replace(probe, readings=list(map(with_dealt, probe.readings))) if hands else probe


def growing_sample(table: pd.DataFrame, hands: int, seed: int, t: Translator) -> Exhibit:
    key, overlap = "statistics.sample", sum(map(min, table["sample"], table["exact"]))
    stage = "none" if not hands else "few" if overlap < _CLOSE else "finding"
    means = {name: rounded(mean_of(table, "heads", name), t) for name in ("sample", "exact")}
    finding = t(f"{key}.{stage}", count=hands, hands=t.number(hands), **means)
    detail = t(f"{key}.match", overlap=t.percent(overlap), seed=seed) if hands else ""
    figure, table = sample_chart(table, hands, t), with_at_least(table, "exact")
    series, probe = [Series("sample"), Series("exact")], _at_least(table, hands, t)
    return Exhibit(key, table, figure, finding, series, "share", detail=detail, probe=probe)
