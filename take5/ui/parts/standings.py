"""Who leads, and each player's chance to win, for all score sheets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from take5.analysis.estimates import critical_value
from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.winning import ASSUMED_STRATEGY, GAMES, chances_among_equals
from take5.core.rules import Rules
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Bar, Bars, Blocks, Choice, Fold, Text
from take5.ui.parts.controls import numbers

USUAL_TARGETS = (22, 33, 44, 66, 100)
ON_THE_PODIUM = 5  # as many as a phone has room for

_among_equals = lru_cache(maxsize=256)(chances_among_equals)  # they hold for every tap of a deal


def target_choice(target: int, action: Action | None, t: Translator) -> Choice:
    options = numbers(sorted({*USUAL_TARGETS, target}), t)
    return Choice("target", t("play.target"), options, str(target), action, "pills")


def _chances(
    scores: Iterable[int], rules: Rules, played: int, turns: int, t: Translator
) -> tuple[list[float], Fold]:
    scores = tuple(scores)
    deck = max(rules.highest_card, rules.cards_dealt(len(scores)))  # someone may have joined
    shares, errors = _among_equals(scores, replace(rules, highest_card=deck), played, turns)
    # A win that no simulated game had is still possible.
    chances = shares.clip(1 / GAMES, 1 - 1 / GAMES).tolist()
    margin = max(100 * critical_value() * errors.max(), 0.1)
    note = t(
        "standings.assumption",
        games=t.number(GAMES),
        strategy=t(f"strategy.{ASSUMED_STRATEGY}.name"),
        margin=t.number(margin, 1),
    )
    return chances, Fold(t("standings.how"), [Text(note, "small")], icon="info", key="chances")


def chances_to_win(scores: Sequence[int], rules: Rules, t: Translator) -> tuple[list[str], Fold]:
    """A cell for each seat, and a note with the assumption. The game must not be over."""
    chances, note = _chances(scores, rules, 0, 0, t)
    return list(map(t.percent, chances)), note


def chance_bars(
    scores: Mapping[str, int], rules: Rules, played: int, turns: int, t: Translator
) -> Blocks:
    """By name, after so many deals and turns. The best chance comes first."""
    try:
        chances, note = _chances(scores.values(), rules, played, turns, t)
    except NotReadyError:  # keeping score must not wait for the compiler
        return [Text(t("standings.not_yet"), "small")]
    order = sorted(zip(scores, chances, strict=True), key=lambda pair: -pair[1])
    bars = [Bar(name, t.percent(chance), chance, chance == max(chances)) for name, chance in order]
    return [Text(t("standings.chance"), "strong"), Bars(t("standings.chance"), bars), note]
