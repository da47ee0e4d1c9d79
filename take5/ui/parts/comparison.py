"""The figures behind a reason, and a typical rest of the deal after each of its two options."""

from take5.analysis.coach.contrasts import Contrast, WinContrast
from take5.analysis.odds.risk import ways_to_take
from take5.learning.scenes.review import future_scene
from take5.learning.words.reasons import Comparison, option_name, reason
from take5.learning.words.risks import risk_in_words
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Blocks, Button, Fold, Group, Listing, Sheet, Table, Text

SIDES = ("best", "other")


class ShowFuture(Action, frozen=True):
    """One of `SIDES`. Anything else puts the continuation away."""

    future: str = ""


def _figures(found: Contrast, best: str, t: Translator) -> Sheet:
    """Differences only: a total would depend on opponents whom the coach may not know yet."""
    lines = [
        [t(f"future.part.{part}"), t.estimate(*heads, decimals=1)]
        for part, heads in found.saving._asdict().items()
    ]
    return Sheet(t("future.sheet"), [t("future.sheet"), t("future.saved", best=best)], lines)


def _win_figures(found: WinContrast, best: str, t: Translator) -> Sheet:
    idea = found.idea
    figures = [(t("winning.wins"), found.gain, 100), (t("winning.own_heads"), found.cost, 1)]
    if idea.name in ("end", "go_on", "hurt"):
        label = t(f"winning.idea.{idea.name}", who=t.player(idea.seat))
        figures.append((label, idea.size, 1 if idea.name == "hurt" else 100))
    lines = [
        [label, t.estimate(scale * mean, scale * margin, decimals=1)]
        for label, (mean, margin), scale in figures
    ]
    return Sheet(t("winning.sheet"), [t("winning.sheet"), t("winning.with", best=best)], lines)


def _risks(found: Comparison, t: Translator) -> Blocks:
    view = found.view
    if view.pending:
        return []
    ways = ways_to_take(view, found.options)
    risks = [Text(risk_in_words(view, card, ways[card], t)) for card in found.options]
    return [Listing(risks), Text(t("future.risk_model"), "small")]


def _continuation(found: Contrast, names: list[str], future: str, t: Translator) -> Blocks:
    buttons = [
        Button(t("future.show", option=name), ShowFuture(side), pressed=side == future)
        for side, name in zip(SIDES, names, strict=True)
    ]
    choice = [Text(t("future.offer")), Group(buttons, "row", key="sides")]
    if not future:
        return choice
    return [*choice, Table(future_scene(found, SIDES.index(future), t), key=f"future_{future}")]


def comparison(found: Comparison | None, t: Translator, future: str | None = None) -> Fold | None:
    """`future` is the side whose continuation shows: "" for neither, None to offer none."""
    if found is None:
        return None
    names = [option_name(found.view, option, t) for option in found.options]
    best, other = names
    figures: Blocks
    if isinstance(found, WinContrast):  # one example would not show a chance to win
        figures, note = [_win_figures(found, best, t)], t("winning.assumption")
    else:
        examples = [] if future is None else _continuation(found, names, future, t)
        figures, note = [_figures(found, best, t), *examples], t("future.no_totals")
    method = [Text(t("future.method"), "small"), Text(note, "small")]
    blocks = [
        Text(t("future.compare", best=best, other=other), "strong"),
        Text(reason(found, t)),
        *figures,
        *_risks(found, t),
        Fold(t("luck.details"), method, icon="info", key="method"),
    ]
    return Fold(t("tool.compare"), blocks, bool(future), "compare", key="compare")
