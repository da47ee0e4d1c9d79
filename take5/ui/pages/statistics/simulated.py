"""What Statistics simulates at the visitor's table. Imported late, because it loads numba."""

import pickle
import zlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from take5.analysis import statistics
from take5.analysis.distribution import Distribution
from take5.analysis.kernel.loops import can_play
from take5.analysis.kernel.warm_up import NotReadyError
from take5.charts import holding
from take5.charts import study as charts
from take5.charts.exhibit import Exhibit
from take5.core.rules import VARIANTS
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Block, Blocks, Group, Heading, Link, Text, Waiting
from take5.ui.frame.work import compute
from take5.ui.pages.statistics.kept import Kept, Setup, keeping, labelled
from take5.ui.parts.exhibits import exhibit_group, in_pairs

T = TypeVar("T")
Charting = Callable[..., Exhibit | Iterable[Exhibit]]
Named = tuple[tuple[str, Distribution], ...]


def _compute(
    t: Translator, task: Callable[..., T], *args: Hashable, long: bool = False
) -> T | Waiting:
    """While the kernel compiles, only this waits: the page keeps the tabs back to the deck."""
    try:
        return compute(t, task, *args, long=long)
    except NotReadyError as early:
        return Waiting(t("app.warming_up", share=t.percent(early.share_done)), early.share_done)


def _at(setup: Setup, task: Callable[..., T], seed: int, t: Translator) -> T | Waiting:
    return _compute(t, task, setup.players, setup.strategy, seed, VARIANTS[setup.variant])


@lru_cache(maxsize=128)
def _packed(charted: Charting, setup: Setup, t: Translator, *results: Any) -> bytes:
    """Drawn once for all visitors. As objects, the blocks would take many times the memory."""
    shown, table = charted(*results, t), f"{setup.seats_name(t)}. {setup.rules_name(t)}."
    groups = [
        exhibit_group(each, t, source=t("kept.source", table=table) if each.summary else table)
        for each in ([shown] if isinstance(shown, Exhibit) else shown)
    ]
    return zlib.compress(pickle.dumps(groups), 1)


def _groups(charted: Charting, setup: Setup, t: Translator, *results: Any) -> list[Group]:
    groups: list[Group] = pickle.loads(zlib.decompress(_packed(charted, setup, t, *results)))
    return groups


def _with(group: Group, controls: Blocks, key: str = "") -> Group:
    """The visitor's own controls go before the chart's numbers."""
    *chart, numbers = group.blocks
    return replace(group, blocks=[*chart, *controls, numbers], key=key or group.key)


def _curves(names: dict[Setup, str], seed: int, t: Translator) -> Named | Waiting:
    tables = tuple((each.players, each.strategy, each.rules) for each in names)
    is_slow = not all(can_play(rules) for *_, rules in tables)
    found = _compute(t, statistics.distributions, tables, seed, long=is_slow)
    return found if isinstance(found, Waiting) else tuple(zip(names.values(), found, strict=True))


def deal_blocks(
    setup: Setup, seed: int, kept: Kept, by: str, choices: tuple[Block, Block], t: Translator
) -> Blocks:
    """`choices` are the controls for another table, and for the chart of cards to go `by`."""
    names = labelled([setup, *kept], t)
    study, curves = _at(setup, statistics.study, seed, t), _curves(names, seed, t) if kept else ()
    if isinstance(study, Waiting):
        return [study]
    if isinstance(curves, Waiting):
        return [curves]
    costs, *others = _groups(charts.study_exhibits, setup, t, study)
    if curves:
        [costs] = _groups(charts.kept_exhibit, setup, t, curves)
    [cards] = _groups(holding.card_exhibit, setup, t, study, by)
    costs = _with(costs, keeping(setup, kept, names, choices[:1], t))
    return in_pairs([costs, _with(cards, choices[1:], "by"), *others])


def table_blocks(setup: Setup, seed: int, t: Translator) -> Blocks:
    found = _at(setup, statistics.comparisons, seed, t)
    if isinstance(found, Waiting):
        return [found]
    *means, sizes = _groups(charts.comparison_exhibits, setup, t, found)
    return in_pairs([Group(means), sizes])


def game_blocks(setup: Setup, seed: int, t: Translator) -> Blocks:
    found = _at(setup, statistics.game_study, seed, t)
    if isinstance(found, Waiting):
        return [found]
    return in_pairs(_groups(charts.game_exhibits, setup, t, found))


def answer(
    guess: str, usual: Setup, changed: Setup, seed: int, kept: Kept, t: Translator
) -> Sequence[Block]:
    """Whether the guess was right, and the charts. Kept curves go before that of the `usual`."""
    both, is_slow = (usual.rules, changed.rules), not can_play(changed.rules)
    found = _compute(
        t, statistics.what_if, usual.players, usual.strategy, seed, *both, long=is_slow
    )
    if isinstance(found, Waiting):
        return [found]
    outcome = t(f"what_if.{found.heads.check(guess)}", guess=t(f"what_if.guesses.{guess}"))
    is_pair = {usual, changed}.issuperset(kept)
    names = labelled([changed, usual] if is_pair else [changed, *kept, usual], t)
    if is_pair:
        [heads] = _groups(charts.heads_exhibit, changed, t, found, names[usual], names[changed])
    elif isinstance(curves := _curves(names, seed, t), Waiting):
        return [curves]
    else:
        [heads] = _groups(charts.kept_exhibit, changed, t, curves)
        outcome += f" {charts.change_finding('what_if.heads', found.heads, t)}."
    length = charts.length_exhibit(found, usual.rules_name(t), t)
    position = Sandbox.at_random(seed, changed.rules, changed.players).to_link()
    return [
        Text(outcome, "strong"),
        _with(heads, keeping(changed, kept, names, (), t), "heads"),
        Heading(length, 2) if isinstance(length, str) else exhibit_group(length, t),
        Link(t("what_if.try"), address("sandbox", position), icon="sandbox"),
    ]
