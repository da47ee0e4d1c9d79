"""Charts of simulated play."""

from collections.abc import Iterator
from functools import lru_cache

import pandas as pd

from take5.analysis.deck import mean_heads
from take5.analysis.study import BAD_DEAL, Study
from take5.charts.exhibit import Exhibit, exhibit, with_strategy_names
from take5.charts.theme import Series
from take5.locales import Translator


def _deal_costs(study: Study, t: Translator) -> Exhibit:
    key = "statistics.deals"
    own = study.by_players.set_index("players").to_dict("index")[study.players]
    finding = t(
        f"{key}.finding",
        mean=t.estimate(own["mean"], own["margin"]),
        clean=t.estimate(own["clean"], own["clean_margin"], percent=True),
        bad=t.estimate(own["bad"], own["bad_margin"], percent=True),
        limit=BAD_DEAL,
    )
    return exhibit(key, study.heads, [Series("share")], finding, t, y="share")


def _means(name: str, table: pd.DataFrame, t: Translator, *, few_bars: bool = True) -> Exhibit:
    """Mean heads by the table's first column, naming the lowest and the highest."""
    key, label = f"statistics.{name}", table.columns[0]
    best, *_, worst = with_strategy_names(table, t).sort_values("mean").to_dict("records")
    finding = t(
        f"{key}.finding",
        best=best[label],
        worst=worst[label],
        low=t.estimate(best["mean"], best["margin"]),
        high=t.estimate(worst["mean"], worst["margin"]),
        clean=t.estimate(best.get("clean", 0), best.get("clean_margin", 0), percent=True),
    )
    series = [Series("mean", margin="margin")]
    return exhibit(key, table, series, finding, t, y="mean", categories=few_bars)


def _row_costs(study: Study, t: Translator) -> Exhibit:
    key, table = "statistics.rows", study.row_costs
    means = {kind: t.estimate(*mean) for kind, mean in study.row_means.items()}
    five = t.number(mean_heads(table, "five"), 2)
    finding = " ".join(
        t(f"{key}.{kind}", mean=means[kind], five=five)
        for kind in ("full_row", "too_low")
        if kind in means
    )
    series = [Series("too_low"), Series("full_row"), Series("five", line=True)]
    return exhibit(key, table, series, finding, t, y="share")


def _variants(study: Study, t: Translator) -> Exhibit:
    key, names = (
        "statistics.variants",
        {name: t(f"variant.{name}.name") for name in study.variant_means},
    )
    means = " · ".join(f"{names[v]} {t.estimate(*mean)}" for v, mean in study.variant_means.items())
    lines = [Series(variant, name, line=True) for variant, name in names.items()]
    return exhibit(key, study.by_variant, lines, t(f"{key}.finding", means=means), t, y="share")


def _games(study: Study, t: Translator) -> Iterator[Exhibit]:
    for key, table, mean in (
        ("statistics.length", study.lengths, study.mean_length),
        ("statistics.winner", study.winning_scores, study.mean_winning_score),
    ):
        finding = t(f"{key}.finding", games=t.number(study.games), mean=t.estimate(*mean))
        yield exhibit(
            key, table, [Series("share")], finding, t, y="share", categories=len(table) < 15
        )


@lru_cache(maxsize=64)
def study_exhibits(study: Study, t: Translator) -> tuple[Exhibit, ...]:
    return (
        _deal_costs(study, t),
        _means("players", study.by_players, t),
        _means("strategies", study.by_strategy, t),
        _row_costs(study, t),
        _means("turns", study.by_turn, t),
        _means("played", study.by_card, t, few_bars=False),
        *_games(study, t),
        _variants(study, t),
    )
