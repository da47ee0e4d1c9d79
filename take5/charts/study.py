"""The charts of Statistics that come from simulated play: deals, games and changed rules."""

import pandas as pd

from take5.analysis import statistics
from take5.analysis.estimates import Estimate, share_columns
from take5.analysis.statistics import DEALS, Change, Comparisons, GameStudy, Study, WhatIf
from take5.charts.bars import columns, ranked
from take5.charts.cards import chart_by_card
from take5.charts.exhibit import Exhibit, with_strategy_names
from take5.charts.findings import (
    MEAN,
    WINS,
    as_chance,
    at_least_probe,
    dearest,
    decimals_apart,
    decimals_of_lead,
    extreme,
    most_wins,
    usual_range,
    with_at_least,
)
from take5.charts.marks import Series, rounded
from take5.charts.spreads import bulk, histogram, mean_of, spread_chart
from take5.locales import Translator, decimals_for

_SHARE = Series("share")
_BAD_DEAL = 30  # heads


def _method(t: Translator) -> str:
    return t("statistics.method", deals=t.number(DEALS))


def _deal_costs(study: Study, t: Translator) -> Exhibit:
    key, table = "statistics.deals", with_at_least(study.heads, "share")
    table = table.assign(**share_columns("at_least", table["at_least"].to_numpy(), DEALS))
    probe = at_least_probe(table, "share", key, _BAD_DEAL, t)
    bad = as_chance(table["share"][table["heads"] >= probe.start].sum(), t)
    return Exhibit(
        key,
        table,
        histogram(table, "heads", "share", t),
        t(f"{key}.finding", mean=rounded(study.mean.mean, t), limit=probe.start, bad=bad),
        [_SHARE, Series("at_least")],
        "share",
        detail=f"{t('statistics.mean', mean=t.estimate(*study.mean))} {_method(t)}",
        probe=probe,
    )


def _row_costs(study: Study, t: Translator) -> Exhibit:
    key, table, means = "statistics.rows", study.row_costs, study.row_means
    kinds = [kind for kind in ("full_row", "too_low") if kind in means]
    details = [
        t(f"{key}.{kind}.detail", takes=t.number(study.takes[kind]), mean=t.estimate(*means[kind]))
        for kind in kinds
    ]
    details += [t(f"{key}.five", five=rounded(mean_of(table, "heads", "five"), t)), _method(t)]
    cautions = [
        t(f"{key}.{kind}.few", count=takes, deals=t.number(DEALS))
        for kind, takes in study.takes.items()
        if kind not in means
    ]
    costs = {kind: rounded(means[kind].mean, t) for kind in kinds}
    finding = t(f"{key}.finding" if len(kinds) > 1 else f"{key}.{kinds[0]}.finding", **costs)
    figure = spread_chart(table, {kind: t(f"column.{kind}") for kind in kinds}, t)
    series = [Series(name) for name in (*kinds, "five")]
    caution, detail = " ".join(cautions), " ".join(details)
    return Exhibit(key, table, figure, finding, series, "share", caution, detail)


def _dearest(key: str, table: pd.DataFrame, t: Translator) -> Exhibit:
    """The mean heads of each turn, or of each card."""
    finding, accent = dearest(key, table, t)
    if "turn" in table:
        figure = columns(table, "turn", MEAN, t, "mean", accent)
    else:
        figure = chart_by_card(table, t, accent)
    rare = int(table["margin"].isna().sum())
    caution = t(f"{key}.few", count=rare, limit=statistics.FEWEST_TAKES) if rare else ""
    return Exhibit(key, table, figure, finding, [MEAN], "mean", caution, _method(t))


def study_exhibits(study: Study, t: Translator) -> tuple[Exhibit, ...]:
    turns = _dearest("statistics.turns", study.by_turn, t)
    cards = _dearest("statistics.played", study.by_card, t)
    return _deal_costs(study, t), _row_costs(study, t), turns, cards


def _cheapest(name: str, table: pd.DataFrame, t: Translator) -> Exhibit:
    key, named = f"statistics.{name}", with_strategy_names(table, t)
    best, decimals = extreme(named, MEAN, top=False), 1
    accent = () if best.is_everyone else best.names
    if name == "players":
        figure = columns(named, name, MEAN, t, "mean", accent)
    else:
        decimals = decimals_of_lead(table["mean"], len(best.names))
        figure = ranked(named, "strategy", MEAN, t, "mean", accent, decimals=decimals)
    values = {"best": t.join(best.names), "low": t.number(best.value, decimals)}
    finding = t(f"{key}.{'finding' if accent else 'same'}", count=len(best.names), **values)
    return Exhibit(key, table, figure, finding, [MEAN], "mean", "", _method(t), is_flat=not accent)


def comparison_exhibits(tables: Comparisons, t: Translator) -> tuple[Exhibit, ...]:
    return (
        _cheapest("strategies", tables.by_strategy, t),
        _cheapest("players", tables.by_players, t),
    )


def _game_detail(mean: Estimate, t: Translator) -> str:
    method = t("statistics.game_method", games=t.number(statistics.GAMES))
    return f"{t('statistics.mean', mean=t.estimate(*mean))} {method}"


def _length(games: GameStudy, t: Translator) -> Exhibit:
    key, table, mean = "statistics.length", games.lengths, games.mean_length
    shown = table[table["deals"].isin(bulk(table, "deals", ["share"]))]
    usual = shown.nlargest(2, "share").sort_values("deals")
    first, second = usual["deals"].tolist()
    finding = t(f"{key}.finding", first=first, second=second, share=t.percent(usual["share"].sum()))
    figure = columns(shown, "deals", _SHARE, t, "share", (first, second), mean.mean)
    return Exhibit(key, table, figure, finding, [_SHARE], "share", detail=_game_detail(mean, t))


def _winning_score(games: GameStudy, t: Translator) -> Exhibit:
    key, table, mean = "statistics.winner", games.winning_scores, games.mean_winning_score
    finding, usual = usual_range(key, table, "share", t)
    figure = histogram(table, "score", "share", t, usual)
    return Exhibit(key, table, figure, finding, [_SHARE], "share", detail=_game_detail(mean, t))


def _better_player(games: GameStudy, t: Translator) -> Exhibit:
    key = "statistics.better"
    method = t("statistics.game_method", games=t.number(statistics.RIVAL_GAMES))
    finding, figure, is_flat = most_wins(key, games.wins, games.players, t)
    return Exhibit(key, games.wins, figure, finding, [WINS], "wins", detail=method, is_flat=is_flat)


def game_exhibits(games: GameStudy, t: Translator) -> tuple[Exhibit, ...]:
    return _length(games, t), _better_player(games, t), _winning_score(games, t)


def _precision(change: Change) -> int:
    """Enough decimals for the intervals, as written, to overlap only if they really do."""
    for decimals in range(decimals_for(min(each.margin for each in change)), 4):
        written = (Estimate(*(round(x * 10**decimals) for x in each)) for each in change)
        if Change(*written).way == change.way:
            return decimals
    return 4


def _pair(key: str, change: Change, usual: str, detail: str, t: Translator) -> Exhibit:
    names, is_clear = [usual, t("what_if.changed")], change.way != "unclear"
    table = pd.DataFrame(change, pd.Index(names, name="rules")).reset_index()
    means = [each.mean for each in change]
    decimals = decimals_apart(*means) if is_clear else max(map(decimals_apart, means))
    before, after = (t.number(mean, decimals) for mean in means)
    way = f"slightly_{change.way}" if is_clear and change.is_slight else change.way
    finding = t(f"{key}.{way}", before=before, after=after)
    figure = ranked(table, "rules", MEAN, t, "mean", names[1:], None, decimals, keeps_order=True)
    return Exhibit(
        key, table, figure, finding, [MEAN], "mean", detail=detail, decimals=_precision(change)
    )


def heads_exhibit(found: WhatIf, usual: str, t: Translator) -> Exhibit:
    """`usual` is the name of the rules before the change."""
    sizes = {"usual": t.number(found.usual.deals), "changed": t.number(found.changed.deals)}
    detail = t("what_if.heads.method", **sizes, least=t.percent(statistics.SLIGHT))
    return _pair("what_if.heads", found.heads, usual, detail, t)


def length_exhibit(found: WhatIf, usual: str, t: Translator) -> Exhibit | str:
    """Only a sentence, if a game would be too long to play out."""
    before, after = found.usual.length, found.changed.length
    if not (before and after):
        return t("what_if.length.endless", deals=statistics.LONGEST)
    sizes = {"usual": t.number(found.usual.games), "changed": t.number(found.changed.games)}
    detail = t("what_if.length.method", **sizes)
    return _pair("what_if.length", Change(before, after), usual, detail, t)
