"""The app's figures made to stand alone, with a title and a look of their own."""

import pandas as pd
import plotly.graph_objects as go

from take5.analysis import deck
from take5.analysis.estimates import mean_and_margin
from take5.charts.deck import heads_on_cards, random_cards, share_by_value
from take5.charts.theme import Series, chart, spread_chart, strategy_label
from take5.core.errors import Take5Error, check_language, check_type
from take5.locales import DEFAULT_LANGUAGE, Translator


def _alone(figure: go.Figure, key: str, t: Translator) -> go.Figure:
    """In the app, the page supplies the title and the colours."""
    top = figure.layout.margin.t + (64 if figure.layout.showlegend else 40)
    title = {"text": t(f"{key}.title"), "x": 0.01, "y": 0.97, "yanchor": "top"}
    margin = {"l": 64, "r": 16, "t": min(top, 110), "b": 56}
    return go.Figure(figure).update_layout(
        template="plotly_white", title=title, height=400, margin=margin
    )


def _check_table(table: pd.DataFrame, *columns: str) -> None:
    check_type(table, pd.DataFrame)
    for column in columns:
        if column not in table:
            raise Take5Error("missing_column", text=column)
    if table.empty:
        raise Take5Error("empty_table")


def heads_by_card(lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The bull heads on each card."""
    t = Translator(check_language(lang))
    shown = heads_on_cards(deck.heads_by_card(), t)
    return _alone(shown.figure, shown.key, t)


def cards_by_value(lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """Each value's share of the cards, and of all heads."""
    t = Translator(check_language(lang))
    shown = share_by_value(deck.cards_by_value(), t)
    return _alone(shown.figure, shown.key, t)


def heads_in_a_hand(lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The exact chance of each total in five and in ten random cards."""
    t = Translator(check_language(lang))
    shown = random_cards(deck.hand_and_five_cards(), t)
    return _alone(shown.figure, shown.key, t)


def heads_per_deal(table: pd.DataFrame, lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """How often each strategy takes so many heads in a deal of `simulate` or `simulate_turns`."""
    t = Translator(check_language(lang))
    _check_table(table, "deal", "seat", "strategy", "heads")
    if "turn" in table:
        by_deal = table.groupby(["deal", "seat", "strategy"], observed=True)["heads"]
        table = by_deal.sum().reset_index()
    counts = table.groupby(["heads", "strategy"], observed=True).size().unstack(fill_value=0)
    shares = (counts / counts.sum()).reindex(range(counts.index.max() + 1), fill_value=0.0)
    lines = {f"share_{n}": strategy_label(str(name), t) for n, name in enumerate(shares.columns)}
    spread = shares.set_axis(list(lines), axis=1).reset_index()
    return _alone(spread_chart(spread, lines, t), "lab.spread", t)


def heads_by_turn(table: pd.DataFrame, lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The mean heads that a player takes in each turn of `simulate_turns`, counted from 1."""
    t = Translator(check_language(lang))
    _check_table(table, "deal", "turn", "heads")
    by_deal = table.pivot_table("heads", "deal", "turn")
    mean, margin = mean_and_margin(by_deal.to_numpy())
    turns = by_deal.columns.to_numpy(int) + 1
    means = pd.DataFrame({"turn": turns, "mean": mean, "margin": margin})
    figure = chart(means, "turn", [Series("mean", margin="margin")], t, y="mean", categories=True)
    return _alone(figure, "statistics.turns", t)


def ranking(table: pd.DataFrame, lang: str = DEFAULT_LANGUAGE) -> go.Figure:
    """The means of `compare`, with their margins."""
    t = Translator(check_language(lang))
    _check_table(table, "strategy", "heads", "margin")
    shown = table.assign(strategy=[strategy_label(name, t) for name in table["strategy"]])
    series = [Series("heads", margin="margin")]
    return _alone(chart(shown, "strategy", series, t, y="mean", categories=True), "lab.means", t)
