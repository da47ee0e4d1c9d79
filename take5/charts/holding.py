"""What a card costs: to hold, to play, and by the heads printed on the hand that it is in."""

import pandas as pd

from take5.analysis.statistics import Study
from take5.charts.bars import columns
from take5.charts.cards import held_chart
from take5.charts.exhibit import Exhibit
from take5.charts.findings import MEAN, as_chance, extreme, roughly
from take5.charts.marks import Series, rounded
from take5.charts.study import dearest_exhibit, method
from take5.locales import Translator

_STRETCHES = 10  # a single card's bar is rough, so the finding is about a tenth of the deck
_HARDLY = 0.05  # of the variance


def _stretches(table: pd.DataFrame) -> list[tuple[range, float]]:
    """The run of cards that is cheapest to hold and the dearest, each with its mean."""
    width = len(table) // _STRETCHES
    means = table.set_index("card")["mean"].rolling(width).mean()
    lasts = table["card"].to_numpy()[[means.argmin(), means.argmax()]].tolist()
    return [(range(last - width + 1, last + 1), float(means[last])) for last in lasts]


def _held(study: Study, t: Translator) -> Exhibit:
    key, table = "statistics.held", study.holding.by_card
    (good, saved), (bad, extra) = stretches = _stretches(table)
    if extreme(table, MEAN, top=True).is_everyone:
        finding, stretches = t("statistics.played.same"), []
    else:
        cards = {"good": f"{good[0]}–{good[-1]}", "bad": f"{bad[0]}–{bad[-1]}"}
        finding = t(f"{key}.finding", **cards, saved=rounded(-saved, t), extra=rounded(extra, t))
    figure, series = held_chart(table, stretches, t), [Series("mean", t("column.extra"), "margin")]
    surprise = t(f"{key}.printed", share=roughly(as_chance(study.holding.explained, t), t))
    return Exhibit(key, table, figure, finding, series, "mean", surprise, method(t))


def _played(study: Study, t: Translator) -> Exhibit:
    key, alike = "statistics.played", study.by_card["mean"].corr(study.holding.by_card["mean"])
    detail = t(f"{key}.correlation", correlation=t.number(alike, 2))
    return dearest_exhibit(key, study.by_card, t, t(f"{key}.misleads"), detail)


def _printed(study: Study, t: Translator) -> Exhibit:
    key, table, explained = "statistics.printed", study.holding.by_printed, study.holding.explained
    kind = "hardly" if explained < _HARDLY else "finding"
    finding = t(f"{key}.{kind}", share=roughly(as_chance(explained, t), t))
    figure = columns(table, "printed", MEAN, t, "mean", ())
    return Exhibit(key, table, figure, finding, [MEAN], "mean", detail=method(t))


def card_exhibit(study: Study, by: str, t: Translator) -> Exhibit:
    return {"held": _held, "played": _played, "printed": _printed}[by](study, t)
