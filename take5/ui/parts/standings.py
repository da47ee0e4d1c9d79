"""Who leads, and each player's chance to win, for all score sheets."""

from collections.abc import Sequence
from functools import lru_cache

from take5.analysis.estimates import critical_value
from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.winning import ASSUMED_STRATEGY, GAMES, win_chances
from take5.core.rules import Rules
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Bar, Bars, Blocks, Choice, Fold, Text
from take5.ui.parts.controls import numbers

USUAL_TARGETS = (22, 33, 44, 66, 100)
ON_THE_PODIUM = 5  # as many as a phone has room for

_win_chances = lru_cache(maxsize=256)(win_chances)  # they hold for every tap of a deal


def target_choice(target: int, action: Action | None, t: Translator) -> Choice:
    options = numbers(sorted({*USUAL_TARGETS, target}), t)
    return Choice("target", t("play.target"), options, str(target), action, "pills")


def _chances(scores: Sequence[int], rules: Rules, t: Translator) -> tuple[list[float], Fold]:
    table = _win_chances(tuple(scores), rules)
    # A win that no simulated game had is still possible.
    chances = table["p_win"].clip(1 / GAMES, 1 - 1 / GAMES).tolist()
    margin = max(100 * critical_value() * table["std_error"].max(), 0.1)
    note = t(
        "standings.assumption",
        games=t.number(GAMES),
        strategy=t(f"strategy.{ASSUMED_STRATEGY}.name"),
        margin=t.number(margin, 1),
    )
    return chances, Fold(t("standings.how"), [Text(note, "small")], icon="info", key="chances")


def chances_to_win(scores: Sequence[int], rules: Rules, t: Translator) -> tuple[list[str], Fold]:
    """A cell for each seat, and a note with the assumption. The game must not be over."""
    chances, note = _chances(scores, rules, t)
    return list(map(t.percent, chances)), note


def chance_bars(names: Sequence[str], scores: Sequence[int], rules: Rules, t: Translator) -> Blocks:
    """The best chance first; nothing once the game has reached its end."""
    if rules.ends_game(0, max(scores)):
        return []
    try:
        chances, note = _chances(scores, rules, t)
    except NotReadyError:  # keeping score must not wait for the compiler
        return [Text(t("standings.not_yet"), "small")]
    order = sorted(zip(names, chances, strict=True), key=lambda pair: -pair[1])
    bars = [Bar(name, t.percent(chance), chance, chance == max(chances)) for name, chance in order]
    return [Text(t("standings.chance"), "strong"), Bars(t("standings.chance"), bars), note]
