"""Charts of the deck itself. None needs the kernel."""

import pandas as pd

from take5.analysis.deck import cards_by_value, hand_and_five_cards, heads_by_card
from take5.charts.cards import chart_by_value, deck_chart
from take5.charts.exhibit import Exhibit, Probe, Reading
from take5.charts.findings import at_least_probe, with_at_least
from take5.charts.marks import Series, rounded
from take5.charts.spreads import histogram, mean_of, sample_chart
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


def random_cards(t: Translator) -> Exhibit:
    key, table = "statistics.hands", with_at_least(hand_and_five_cards(), "hand")
    finding = t(f"{key}.finding", hand=rounded(mean_of(table, "heads", "hand"), t))
    series = [Series(name) for name in ("hand", "at_least", "five")]
    probe = at_least_probe(table, "hand", key, _HEAVY_HAND, t)
    figure = histogram(table, "heads", "hand", t)
    return Exhibit(key, table, figure, finding, series, "chance", probe=probe)


def deck_exhibits(t: Translator) -> tuple[Exhibit, ...]:
    return heads_on_cards(t), share_by_value(t), random_cards(t)


def growing_sample(table: pd.DataFrame, hands: int, t: Translator) -> Exhibit:
    key, overlap = "statistics.sample", table[["sample", "exact"]].to_numpy().min(axis=1).sum()
    stage = "none" if not hands else "few" if overlap < _CLOSE else "finding"
    finding = t(f"{key}.{stage}", count=hands, hands=t.number(hands))
    detail = t(f"{key}.match", overlap=t.percent(overlap)) if hands else ""
    figure, series = sample_chart(table, hands, t), [Series("sample"), Series("exact")]
    return Exhibit(key, table, figure, finding, series, "share", detail=detail)
