"""The charts of Statistics that come from simulated play: deals, games and changed rules."""

from collections.abc import Iterable

import pandas as pd

from take5.analysis import statistics
from take5.analysis.distribution import Distribution
from take5.analysis.estimates import Estimate, share_columns
from take5.analysis.statistics import DEALS, Change, Comparisons, GameStudy, Study, WhatIf
from take5.charts.bars import columns, ranked
from take5.charts.cards import chart_by_card
from take5.charts.curves import compared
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
_RARE = 0.005


def method(t: Translator) -> str:
    return t("statistics.method", deals=t.number(DEALS))


def _bad_deal(curves: Iterable[Distribution]) -> int:
    """A round number of heads. It is lower than usual if that many are rare on all these curves."""
    rounder = [*range(_BAD_DEAL, 9, -5), *range(9, 0, -1)]
    return max(next((n for n in rounder if each.at_least(n) >= _RARE), 1) for each in curves)


def _cost_finding(costs: Distribution, t: Translator) -> str:
    limit = _bad_deal([costs])
    mean, bad = rounded(costs.mean.mean, t), as_chance(costs.at_least(limit), t)
    return t("statistics.deals.finding", mean=mean, limit=limit, bad=bad)


def _deal_costs(study: Study, t: Translator) -> Exhibit:
    key, table = "statistics.deals", with_at_least(study.heads, "share")
    table = table.assign(**share_columns("at_least", table["at_least"].to_numpy(), DEALS))
    return Exhibit(
        key,
        table,
        histogram(table, "heads", "share", t),
        _cost_finding(study.costs, t),
        [_SHARE, Series("at_least")],
        "share",
        detail=f"{t('statistics.mean', mean=t.estimate(*study.costs.mean))} {method(t)}",
        probe=at_least_probe(table, "share", key, _bad_deal([study.costs]), t),
    )


def _row_costs(study: Study, t: Translator) -> Exhibit:
    key, table, means = "statistics.rows", study.row_costs, study.row_means
    kinds = [kind for kind in ("full_row", "too_low") if kind in means]
    details = [
        t(f"{key}.{kind}.detail", takes=t.number(study.takes[kind]), mean=t.estimate(*means[kind]))
        for kind in kinds
    ]
    details += [t(f"{key}.five", five=rounded(mean_of(table, "heads", "five"), t)), method(t)]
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


def dearest_exhibit(
    key: str, table: pd.DataFrame, t: Translator, caution: str = "", detail: str = ""
) -> Exhibit:
    """The mean heads of each turn, or of each card."""
    finding, accent = dearest(key, table, t)
    if "turn" in table:
        figure = columns(table, "turn", MEAN, t, "mean", accent)
    else:
        figure = chart_by_card(table, t, accent)
    rare = int(table["margin"].isna().sum())
    few = t(f"{key}.few", count=rare, limit=statistics.FEWEST_TAKES) if rare else ""
    caution, detail = f"{caution} {few}".strip(), f"{detail} {method(t)}".strip()
    return Exhibit(key, table, figure, finding, [MEAN], "mean", caution, detail)


def study_exhibits(study: Study, t: Translator) -> tuple[Exhibit, ...]:
    turns = dearest_exhibit("statistics.turns", study.by_turn, t)
    return _deal_costs(study, t), _row_costs(study, t), turns


def kept_exhibit(named: Iterable[tuple[str, Distribution]], t: Translator) -> Exhibit:
    """The first curve is laid over the others."""
    curves = dict(named)
    ordered = sorted(curves, key=lambda name: curves[name].mean)
    cheap, dear = ordered[0], ordered[-1]
    change = Change(curves[cheap].mean, curves[dear].mean)
    kind, (low, high) = "same" if change.way == "unclear" else "finding", _written(change, t)
    finding = t(f"kept.{kind}", cheap=cheap, low=low, dear=dear, high=high)
    sizes = t.join(dict.fromkeys(t.number(curve.deals) for curve in curves.values()))
    detail, decimals = t("statistics.method", deals=sizes), _precision(change)
    return compared(
        curves,
        "statistics.deals",
        finding if len(curves) > 1 else _cost_finding(curves[dear], t),
        t,
        at_least=_bad_deal(curves.values()),
        bars=True,
        slider=True,
        detail=detail,
        decimals=decimals,
    )


def _sizes(sizes: dict[int, Distribution], t: Translator) -> Exhibit:
    key, bad = "statistics.sizes", _bad_deal(sizes.values())
    ends = {"few": min(sizes), "many": max(sizes)}
    chances = {f"with_{end}": as_chance(sizes[n].at_least(bad), t) for end, n in ends.items()}
    finding = t(f"{key}.finding", limit=bad, **ends, **chances)
    curves = {t("kept.players", players=size): curve for size, curve in sizes.items()}
    return compared(curves, key, finding, t, at_least=bad, bars=True, detail=method(t))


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
    return Exhibit(key, table, figure, finding, [MEAN], "mean", "", method(t), is_flat=not accent)


def comparison_exhibits(tables: Comparisons, t: Translator) -> tuple[Exhibit, ...]:
    return (
        _cheapest("strategies", tables.by_strategy, t),
        _cheapest("players", tables.by_players, t),
        _sizes(tables.sizes, t),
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


def _decimals(change: Change) -> int:
    """Enough for two means that clearly differ to read differently."""
    means = [each.mean for each in change]
    return max(map(decimals_apart, means)) if change.way == "unclear" else decimals_apart(*means)


def _written(change: Change, t: Translator) -> list[str]:
    return [t.number(each.mean, _decimals(change)) for each in change]


def change_finding(key: str, change: Change, t: Translator) -> str:
    before, after = _written(change, t)
    way = f"slightly_{change.way}" if change.way != "unclear" and change.is_slight else change.way
    return t(f"{key}.{way}", before=before, after=after)


def heads_exhibit(found: WhatIf, usual: str, changed: str, t: Translator) -> Exhibit:
    """`usual` and `changed` name the rules before and after the change."""
    key, before, after = "what_if.heads", found.usual.heads, found.changed.heads
    sizes = {"usual": t.number(before.deals), "changed": t.number(after.deals)}
    return compared(
        {changed: after, usual: before},
        key,
        change_finding(key, found.heads, t),
        t,
        at_least=_bad_deal([before, after]),
        bars=True,
        slider=True,
        detail=t(f"{key}.method", **sizes, least=t.percent(statistics.SLIGHT)),
        decimals=_precision(found.heads),
    )


def length_exhibit(found: WhatIf, usual: str, t: Translator) -> Exhibit | str:
    """Only a sentence, if a game would be too long to play out."""
    key, before, after = "what_if.length", found.usual.length, found.changed.length
    if not (before and after):
        return t(f"{key}.endless", deals=statistics.LONGEST)
    change, names = Change(before, after), [usual, t("what_if.changed")]
    table = pd.DataFrame(change, pd.Index(names, name="rules")).reset_index()
    decimals, finding = _decimals(change), change_finding(key, change, t)
    figure = ranked(table, "rules", MEAN, t, "mean", names[1:], None, decimals, keeps_order=True)
    sizes = {"usual": t.number(found.usual.games), "changed": t.number(found.changed.games)}
    detail = t(f"{key}.method", **sizes)
    return Exhibit(
        key, table, figure, finding, [MEAN], "mean", detail=detail, decimals=_precision(change)
    )
