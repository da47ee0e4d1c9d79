"""The topics of Statistics that are simulated at the visitor's table."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.statistics import comparisons, game_study, study
from take5.charts.exhibit import Exhibit
from take5.charts.study import comparison_exhibits, game_exhibits, study_exhibits
from take5.core.rules import Variant
from take5.locales import Translator
from take5.ui.frame.blocks import Blocks, Waiting
from take5.ui.frame.work import compute
from take5.ui.parts.exhibits import exhibit_group, in_pairs

Exhibits = Callable[[Any, Translator], Iterable[Exhibit]]
# For each topic: what to compute, and how to chart it.
_TOPICS: dict[str, tuple[Callable[..., object], Exhibits]] = {
    "deal": (study, study_exhibits),
    "changes": (comparisons, comparison_exhibits),
    "game": (game_study, game_exhibits),
}


@lru_cache(maxsize=256)
def _finished_blocks(exhibits: Exhibits, results: object, t: Translator) -> Blocks:
    return in_pairs([exhibit_group(shown, t) for shown in exhibits(results, t)])


def topic_blocks(topic: str, table: tuple[int, str, int, Variant], t: Translator) -> Blocks:
    """`table` has the number of players, their strategy, the seed and the variant."""
    task, exhibits = _TOPICS[topic]
    try:
        results = compute(t, task, *table)
    except NotReadyError as early:  # the page keeps its tabs, which lead back to the deck
        return [Waiting(t("app.warming_up", share=t.percent(early.share_done)), early.share_done)]
    return [results] if isinstance(results, Waiting) else _finished_blocks(exhibits, results, t)
