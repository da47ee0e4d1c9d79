"""Charts of simulated play."""

from operator import itemgetter

import pandas as pd

from take5.analysis.deck import mean_heads
from take5.analysis.estimates import Estimate
from take5.analysis.study import (
    BAD_DEAL,
    DEALS,
    FEWEST_TAKES,
    GAMES,
    RIVAL_GAMES,
    Comparisons,
    GameStudy,
    Study,
)
from take5.charts.exhibit import Exhibit, exhibit, named_lines, rounded
from take5.charts.theme import Series, chart_by_card, spread_chart
from take5.locales import Translator

_MEANS = (Series("mean", margin="margin"),)


def _method(t: Translator) -> str:
    return t("statistics.method", deals=t.number(DEALS))


def _deal_costs(study: Study, t: Translator) -> Exhibit:
    key, heads, shares = "statistics.deals", study.heads["heads"], study.heads["share"]
    finding = t(
        f"{key}.finding",
        mean=rounded(study.mean.mean, t),
        clean=t.percent(shares[heads == 0].sum()),
        bad=t.percent(shares[heads >= BAD_DEAL].sum()),
        limit=BAD_DEAL,
    )
    detail = f"{t('statistics.mean', mean=t.estimate(*study.mean))} {_method(t)}"
    figure = spread_chart(study.heads, {"share": ""}, t)
    return Exhibit(key, study.heads, figure, finding, [Series("share")], "share", detail=detail)


def _row_costs(study: Study, t: Translator) -> Exhibit:
    key, table, means = "statistics.rows", study.row_costs, study.row_means
    five = rounded(mean_heads(table, "five"), t)
    findings, details, cautions = [], [], []
    for kind in ("full_row", "too_low"):
        takes = study.takes[kind]
        if kind in means:
            findings.append(
                t(f"{key}.{kind}.finding", mean=rounded(means[kind].mean, t), five=five)
            )
            mean = t.estimate(*means[kind])
            details.append(t(f"{key}.{kind}.detail", takes=t.number(takes), mean=mean))
        else:
            cautions.append(t(f"{key}.{kind}.few", count=takes, deals=t.number(DEALS)))
    series = [*map(Series, means), Series("five", line=True)]
    finding, caution, detail = map(" ".join, (findings, cautions, [*details, _method(t)]))
    return exhibit(key, table, series, finding, t, y="share", caution=caution, detail=detail)


def _extremes(key: str, table: pd.DataFrame, t: Translator) -> str:
    """A finding that names the lowest and the highest mean."""
    label = table.columns[0]
    best, *_, worst = sorted(named_lines(table, t), key=itemgetter("mean"))
    low, high = (rounded(line["mean"], t) for line in (best, worst))
    return t(f"{key}.finding", best=best[label], worst=worst[label], low=low, high=high)


def _too_rare(key: str, table: pd.DataFrame, t: Translator) -> str:
    count = int(table["margin"].isna().sum())
    return t(f"{key}.few", count=count, limit=FEWEST_TAKES) if count else ""


def _means(name: str, table: pd.DataFrame, t: Translator) -> Exhibit:
    key = f"statistics.{name}"
    finding, caution, detail = _extremes(key, table, t), _too_rare(key, table, t), _method(t)
    return exhibit(
        key, table, _MEANS, finding, t, y="mean", categories=True, caution=caution, detail=detail
    )


def _cards_played(table: pd.DataFrame, t: Translator) -> Exhibit:
    key, figure = "statistics.played", chart_by_card(table, "mean", t)
    finding, caution = _extremes(key, table, t), _too_rare(key, table, t)
    return Exhibit(key, table, figure, finding, _MEANS, "mean", caution, _method(t))


def study_exhibits(study: Study, t: Translator) -> tuple[Exhibit, ...]:
    return (
        _deal_costs(study, t),
        _row_costs(study, t),
        _means("turns", study.by_turn, t),
        _cards_played(study.by_card, t),
    )


def comparison_exhibits(tables: Comparisons, t: Translator) -> tuple[Exhibit, ...]:
    return (
        _means("players", tables.by_players, t),
        _means("strategies", tables.by_strategy, t),
        _means("variants", tables.by_variant, t),
    )


def _over_games(name: str, table: pd.DataFrame, mean: Estimate, t: Translator) -> Exhibit:
    key, series, few_bars = f"statistics.{name}", [Series("share")], len(table) < 15
    finding = t(f"{key}.finding", mean=rounded(mean.mean, t))
    method = t("statistics.game_method", games=t.number(GAMES))
    detail = f"{t('statistics.mean', mean=t.estimate(*mean))} {method}"
    return exhibit(key, table, series, finding, t, y="share", categories=few_bars, detail=detail)


def _better_player(games: GameStudy, t: Translator) -> Exhibit:
    key, series = "statistics.better", [Series("wins", bounded=True)]
    best = max(named_lines(games.wins, t), key=itemgetter("wins"))
    share, even = t.percent(best["wins"]), t.percent(1 / games.players)
    finding = t(f"{key}.finding", best=best["strategy"], share=share, even=even)
    method = t("statistics.game_method", games=t.number(RIVAL_GAMES))
    return exhibit(key, games.wins, series, finding, t, y="wins", categories=True, detail=method)


def game_exhibits(games: GameStudy, t: Translator) -> tuple[Exhibit, ...]:
    return (
        _over_games("length", games.lengths, games.mean_length, t),
        _better_player(games, t),
        _over_games("winner", games.winning_scores, games.mean_winning_score, t),
    )
