"""What Statistics simulates at the visitor's table. Imported late, because it loads numba."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from take5.analysis.kernel.loops import can_play
from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.statistics import comparisons, game_study, study, what_if
from take5.charts import study as charts
from take5.charts.exhibit import Exhibit
from take5.core.rules import Rules, Variant
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Blocks, Heading, Link, Text, Waiting
from take5.ui.frame.work import compute
from take5.ui.parts.exhibits import exhibit_group, in_pairs

T = TypeVar("T")
Exhibits = Callable[[Any, Translator], Iterable[Exhibit]]
# For each topic: what to compute, and how to chart it.
_TOPICS: dict[str, tuple[Callable[..., object], Exhibits]] = {
    "deal": (study, charts.study_exhibits),
    "changes": (comparisons, charts.comparison_exhibits),
    "game": (game_study, charts.game_exhibits),
}


def _compute(
    t: Translator, task: Callable[..., T], *args: Hashable, long: bool = False
) -> T | Waiting:
    """While the kernel compiles, only this waits: the page keeps the tabs back to the deck."""
    try:
        return compute(t, task, *args, long=long)
    except NotReadyError as early:
        return Waiting(t("app.warming_up", share=t.percent(early.share_done)), early.share_done)


@lru_cache(maxsize=256)
def _finished_blocks(exhibits: Exhibits, results: object, t: Translator) -> Blocks:
    return in_pairs([exhibit_group(shown, t) for shown in exhibits(results, t)])


def topic_blocks(topic: str, table: tuple[int, str, int, Variant], t: Translator) -> Blocks:
    """`table` has the number of players, their strategy, the seed and the variant."""
    task, exhibits = _TOPICS[topic]
    results = _compute(t, task, *table)
    return [results] if isinstance(results, Waiting) else _finished_blocks(exhibits, results, t)


def answer(
    guess: str, table: tuple[int, str, int], usual: Rules, changed: Rules, name: str, t: Translator
) -> Blocks:
    """Whether the guess was right, and the charts. `name` is that of the `usual` rules."""
    found = _compute(t, what_if, *table, usual, changed, long=not can_play(changed))
    if isinstance(found, Waiting):
        return [found]
    key = found.heads.check(guess)
    outcome = Text(t(f"what_if.{key}", guess=t(f"what_if.guesses.{guess}")), "strong")
    length = charts.length_exhibit(found, name, t)
    position = Sandbox.at_random(table[2], changed, table[0]).to_link()
    return [
        outcome,
        exhibit_group(charts.heads_exhibit(found, name, t), t),
        Heading(length, 2) if isinstance(length, str) else exhibit_group(length, t),
        Link(t("what_if.try"), address("sandbox", position), icon="sandbox"),
    ]
