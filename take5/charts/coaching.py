"""The charts of the Advisor and a review: a hand's cards, a deal's heads and a game's chances."""

from collections.abc import Sequence
from math import ceil

import pandas as pd

from take5.analysis.review.chances import Standing, Swing
from take5.analysis.winning import ASSUMED_STRATEGY, GAMES
from take5.charts import marks
from take5.charts.bars import lines, ranked
from take5.charts.exhibit import Exhibit
from take5.charts.marks import ACCENT, GRID, Series, Spec, rounded
from take5.core.rules import HAND_SIZE, Rules, leaders
from take5.locales import Translator

_KEY = "game_review.chances"
_HEIGHT = 160  # of the chances, so that a phone shows the whole review at once
_MOST_TICKS = 8
# By what the table measures: its section in the locales, and a note on the margins.
_TEXTS = {
    "extra": ("advisor.chart", "future.no_totals"),
    "fewer_wins": ("winning.chart", "winning.assumption"),
}


def hand_exhibit(table: pd.DataFrame, t: Translator, best: Sequence[int] = ()) -> Exhibit:
    """`best` are the cards with a star. Without them, the cheapest card stands out."""
    column = "fewer_wins" if "fewer_wins" in table else "extra"
    key, note = _TEXTS[column]
    first, *others = table.sort_values(column).to_dict("records")
    if len(best) > 1:
        finding = t(f"{key}.equal", cards=t.join(best))
    elif others:
        gap = rounded(others[0][column], t)
        finding = t(f"{key}.finding", card=first["card"], heads=gap, wins=gap)
    else:
        finding = t(f"{key}.only", card=first["card"])
    extra = Series(column, margin=f"{column}_margin")
    figure = ranked(table, "card", extra, t, "expected", best or [first["card"]])
    return Exhibit(
        key, table, figure, finding, [extra], "expected", detail=t(note), is_flat=not others
    )


def race_exhibit(table: pd.DataFrame, names: list[str], t: Translator) -> Exhibit:
    """Everyone's heads as they add up over a deal. The first seat is the reader's."""
    key, seats = "review.race", table.columns[1:]
    series = [Series(seat, name) for seat, name in zip(seats, names, strict=True)]
    taken = table[seats[0]].diff().fillna(0).astype(int)
    turns = table["turn"][taken == taken.max()].tolist()
    finding = t(f"{key}.clean")
    if taken.any():
        heads = t.heads(taken.max())
        finding = t(f"{key}.finding", count=len(turns), turns=t.join(turns), heads=heads)
    figure = lines(table, "turn", series, t, "heads", seats[:1])
    return Exhibit(key, table, figure, finding, series, "heads")


def chance_shown(standing: Standing, is_final: bool) -> float:
    """Never 0 or 1 before the end: a result that no simulated game had is still possible."""
    return standing.chance if is_final else min(max(standing.chance, 1 / GAMES), 1 - 1 / GAMES)


def _place(standing: Standing) -> float:
    return standing.deal + standing.turns / HAND_SIZE


def _finding(standings: list[Standing], is_over: bool, t: Translator) -> str:
    last = standings[-1]
    if not is_over:
        return t(f"{_KEY}.open", chance=t.percent(chance_shown(last, is_final=False)))
    has_won = last.chance > 0
    extreme = (min if has_won else max)(standings[:-1], key=lambda standing: standing.chance)
    chance = t.percent(chance_shown(extreme, is_final=False))
    end = "won" if last.chance == 1 else "shared" if has_won else "lost"
    return t(f"{_KEY}.{end}", chance=chance)


def _number(number: int, swing: Swing) -> Spec:
    """A turning point's number, on the side of the line where there is room."""
    after = swing.after
    shift = -14 if after.chance > 0.6 else 14
    spot = {"x": _place(after), "y": after.chance, "yshift": shift, "showarrow": False}
    return spot | {"text": marks.bold(str(number))}


def chances_exhibit(
    standings: list[Standing], swings: list[Swing], rules: Rules, is_over: bool, t: Translator
) -> Exhibit:
    chances = [chance_shown(each, is_over and each is standings[-1]) for each in standings]
    moments = [t("game_review.moment", deal=s.deal + 1, turn=s.turns) for s in standings[1:]]
    table = pd.DataFrame({"moment": [t("game_review.start"), *moments], "chance": chances})
    line: Spec = {"type": "scatter", "mode": "lines", "line": {"color": ACCENT, "width": 3}}
    line |= {"x": list(map(_place, standings)), "y": chances, "cliponaxis": False}
    line |= {"fill": "tozeroy", "fillcolor": marks.ACCENT_WASH, "text": table["moment"].tolist()}
    line |= {"hovertemplate": t.pair("%{text}", "%{y:.0%}<extra></extra>")}
    dots: Spec = {"type": "scatter", "mode": "markers", "marker": {"size": 8}, "hoverinfo": "skip"}
    dots |= {"x": [_place(s.after) for s in swings], "y": [s.after.chance for s in swings]}
    deals = standings[-1].deal + 1
    named = range(0, deals, ceil(deals / _MOST_TICKS))
    names = [t("play.deal", deal=1), *(str(deal + 1) for deal in named[1:])]
    borders = {"tickvals": list(named), "showgrid": True, "gridcolor": GRID}
    ticks: Spec = {"tickvals": [deal + 0.5 for deal in named], "ticktext": names, "minor": borders}
    layout = {
        "height": _HEIGHT,
        "xaxis": marks.base_axis(range=[0, deals], **ticks),
        "yaxis": marks.value_axis(1.02, percent=True) | {"tickvals": [0, 0.5, 1]},
        "annotations": [_number(number, swing) for number, swing in enumerate(swings, start=1)],
    }
    end = t(f"{_KEY}.to_deals", count=rules.deals) if rules.deals else ""
    method = t(
        f"{_KEY}.method",
        games=t.number(GAMES),
        strategy=t(f"strategy.{ASSUMED_STRATEGY}.name"),
        margin=t.number(max(100 * max(each.margin for each in standings), 0.1), 1),
    )
    detail = f"{end or t(f'{_KEY}.to_target', target=rules.target)} {method}"
    figure = marks.figure([line, dots | {"cliponaxis": False}], layout, t)
    finding = _finding(standings, is_over, t)
    return Exhibit(_KEY, table, figure, finding, [Series("chance")], "chance", detail=detail)


def evening_exhibit(totals: pd.DataFrame, day: str, t: Translator) -> Exhibit:
    """`totals` has a column for each name, with the running heads from before the first deal."""
    key, names, last = "earlier.evening", list(totals.columns), totals.iloc[-1].tolist()
    seats = [f"seat_{seat}" for seat in range(len(names))]
    table = totals.set_axis(seats, axis=1).rename_axis("deal").reset_index()
    series = [Series(seat, name) for seat, name in zip(seats, names, strict=True)]
    best = leaders(last)
    who = t.join(names[seat] for seat in best)
    finding = t(f"{key}.finding", count=len(best), names=who, heads=t.heads(last[best[0]]))
    figure = lines(table, "deal", series, t, "heads", [seats[seat] for seat in best])
    return Exhibit(key, table, figure, finding, series, "heads", caution=day)
