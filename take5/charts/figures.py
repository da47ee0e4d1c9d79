"""The app's figures made to stand alone, with their finding as the title."""

from collections import Counter
from collections.abc import Iterable
from textwrap import wrap

import pandas as pd
import plotly.graph_objects as go

from take5.analysis.deck import hand_and_five_cards
from take5.analysis.estimates import mean_and_margin
from take5.charts.bars import columns, lines, ranked
from take5.charts.deck import heads_on_cards, share_by_value
from take5.charts.exhibit import strategy_name, with_strategy_names
from take5.charts.findings import MEAN, dearest, extreme, ranking_finding, usual_range
from take5.charts.marks import Series, Spec, plain, rounded
from take5.charts.spreads import mean_of, spread_chart
from take5.core.errors import Take5Error, check_language, check_type
from take5.locales import DEFAULT_LANGUAGE, Translator

_FONT = '"Source Sans 3", "Source Sans Pro", "Helvetica Neue", Arial, sans-serif'
_WIDTH = 700
_EDGE = 20


def _alone(spec: Spec, finding: str, about: Iterable[str]) -> go.Figure:
    """`about` has the lines under the title. Plotly wraps no text by itself."""
    figure = go.Figure(spec)
    title, under = wrap(finding, 64), [line for text in about for line in wrap(text, 100)]
    own, top = figure.layout.margin, _EDGE + 26 * len(title) + 18 * len(under) + 30
    height = figure.layout.height + top + 70
    return figure.update_layout(
        title={
            "text": "<br>".join(map(plain, title)),
            "font": {"size": 19, "weight": 700},
            "subtitle": {"text": "<br>".join(map(plain, under)), "font": {"size": 13}},
            "x": _EDGE / _WIDTH,
            "y": 1 - (_EDGE + 16) / height,
            "yanchor": "auto",
        },
        font_family=_FONT,
        paper_bgcolor="white",
        width=_WIDTH,
        height=height,
        margin={"l": own.l + 3 * _EDGE, "r": own.r + _EDGE, "t": own.t + top, "b": _EDGE},
    )


def _check_table(table: pd.DataFrame, *needed: str) -> None:
    check_type(table, pd.DataFrame)
    for column in needed:
        if column not in table:
            raise Take5Error("missing_column", text=column)
    if table.empty:
        raise Take5Error("empty_table")


def _line_up(
    seats: Iterable[object], deals: int | None, t: Translator, role: str = "line_up"
) -> str:
    """Who played, and how long. Either may be unknown for a table that was made by hand."""
    counts = Counter(strategy_name(str(name), t) for name in seats)
    names = [f"{name} ×{count}" if count > 1 else name for name, count in counts.items()]
    parts = [t("chart.sample", count=deals, deals=t.number(deals))] if deals else []
    parts += [t(f"chart.{role}", seats=", ".join(names))] if names else []
    return " ".join(parts)


def _simulated(table: pd.DataFrame, t: Translator) -> str:
    has_seats = {"seat", "strategy"} <= set(table.columns)
    seats = table[["seat", "strategy"]].drop_duplicates()["strategy"] if has_seats else ()
    return _line_up(seats, table["deal"].nunique(), t)


def heads_by_card(lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The bull heads on each card."""
    t = Translator(check_language(lang))
    shown = heads_on_cards(t)
    return _alone(shown.figure, shown.finding, [t(f"{shown.key}.title")])


def cards_by_value(lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """How many cards have each number of heads, and how many heads they have together."""
    t = Translator(check_language(lang))
    shown = share_by_value(t)
    return _alone(shown.figure, shown.finding, [t(f"{shown.key}.title")])


def heads_in_a_hand(lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The exact chance of each total in ten and in five random cards."""
    t, table = Translator(check_language(lang)), hand_and_five_cards()
    figure = spread_chart(table, {name: t(f"column.{name}") for name in ("hand", "five")}, t)
    finding = t("statistics.hands.finding", hand=rounded(mean_of(table, "heads", "hand"), t))
    return _alone(figure, finding, [t("statistics.hands.title")])


def heads_per_deal(table: pd.DataFrame, lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """How often each strategy takes so many heads in a deal of `simulate` or `simulate_turns`."""
    t = Translator(check_language(lang))
    _check_table(table, "deal", "seat", "strategy", "heads")
    if "turn" in table:
        by_deal = table.groupby(["deal", "seat", "strategy"], observed=True)["heads"]
        table = by_deal.sum().reset_index()
    best_first = table.groupby("strategy", observed=True)["heads"].mean().sort_values().index
    counts = table.groupby(["heads", "strategy"], observed=True).size().unstack(fill_value=0)
    shares = (counts / counts.sum()).reindex(range(counts.index.max() + 1), fill_value=0.0)
    panels = {f"share_{n}": plain(strategy_name(str(name), t)) for n, name in enumerate(best_first)}
    spread = shares[best_first].set_axis(list(panels), axis=1).reset_index()
    best = strategy_name(str(best_first[0]), t)
    finding, usual = usual_range("lab.spread", spread, "share_0", t, best=best)
    about = [t("lab.spread.title"), _simulated(table, t)]
    return _alone(spread_chart(spread, panels, t, usual), finding, about)


def _by_turn(table: pd.DataFrame) -> pd.DataFrame:
    by_deal = table.pivot_table("heads", "deal", "turn")
    mean, margin = mean_and_margin(by_deal.to_numpy())
    return pd.DataFrame({"turn": by_deal.columns.to_numpy(int) + 1, "mean": mean, "margin": margin})


def heads_by_turn(table: pd.DataFrame, lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The mean heads in each turn of `simulate_turns`, from 1. Strategies are kept apart."""
    t, key = Translator(check_language(lang)), "statistics.turns"
    _check_table(table, "deal", "turn", "heads")
    about = [t(f"{key}.title"), _simulated(table, t)]
    if "strategy" not in table or table["strategy"].nunique() == 1:
        means = _by_turn(table)
        finding, accent = dearest(key, means, t)
        return _alone(columns(means, "turn", MEAN, t, "mean", accent), finding, about)
    groups = table.groupby("strategy", observed=True)
    by_name = {strategy_name(str(name), t): _by_turn(group) for name, group in groups}
    best = min(by_name, key=lambda name: by_name[name]["mean"].sum())
    parts = [means.set_index("turn").add_suffix(f" {name}") for name, means in by_name.items()]
    series = [Series(f"mean {name}", name, f"margin {name}") for name in by_name]
    wide = pd.concat(parts, axis=1).reset_index()
    figure = lines(wide, "turn", series, t, "mean", [f"mean {best}"])
    finding = t("chart.of_strategy", strategy=best, finding=dearest(key, by_name[best], t)[0])
    return _alone(figure, finding, about)


def ranking(table: pd.DataFrame, lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The means of `compare` or `try_out`, best first, with their margins."""
    t, heads = Translator(check_language(lang)), Series("heads", margin="margin")
    _check_table(table, "strategy", "heads", "margin")
    if "games" in table.attrs:
        raise Take5Error("table_of_games")
    table = table.sort_values("heads", kind="stable")
    names, best = table["strategy"].tolist(), table.iloc[0]
    if "beats" in table:  # that compares deal by deal, which tells more than the margins do
        close = [place for place, name in enumerate(names) if str(name) not in best["beats"]]
        level = names[: close[-1] + 1]
    else:
        level = extreme(table[["strategy", "heads", "margin"]], heads, top=False).names
    level = [strategy_name(name, t) for name in level]
    figure = ranked(with_strategy_names(table, t), "strategy", heads, t, "mean", level)
    role = "against" if "against" in table.attrs else "line_up"
    seats = table.attrs.get("against") or table.attrs.get("seats", names)
    about = [t("lab.means.title"), _line_up(seats, table.attrs.get("deals"), t, role)]
    return _alone(figure, ranking_finding(level, len(names), best["heads"], t), about)
