"""Each player's chance to win, for the score sheets of Play and the Advisor."""

from collections.abc import Sequence
from functools import lru_cache

from take5.analysis.estimates import critical_value
from take5.analysis.simulation.winning import ASSUMED_STRATEGY, GAMES, win_chances
from take5.core.rules import Rules
from take5.locales import Translator
from take5.ui.frame.blocks import Fold, Text

_win_chances = lru_cache(maxsize=256)(win_chances)  # they hold for every tap of a deal


def chances_to_win(scores: Sequence[int], rules: Rules, t: Translator) -> tuple[list[str], Fold]:
    """A cell for each seat, and a note with the assumption. The game must not be over."""
    table = _win_chances(tuple(scores), rules)
    # A win that no simulated game had is still possible.
    cells = [t.percent(chance) for chance in table["p_win"].clip(1 / GAMES, 1 - 1 / GAMES)]
    margin = max(100 * critical_value() * table["std_error"].max(), 0.1)
    note = t(
        "standings.assumption",
        games=t.number(GAMES),
        strategy=t(f"strategy.{ASSUMED_STRATEGY}.name"),
        margin=t.number(margin, 1),
    )
    return cells, Fold(t("standings.how"), [Text(note, "small")], icon="info", key="chances")
