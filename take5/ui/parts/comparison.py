"""The figures behind a reason, and a typical rest of the deal after each of its two options."""

from take5.analysis.coach.two_options import Contrast
from take5.analysis.odds.risk import ways_to_take
from take5.locales import Translator
from take5.teach.reasons import future_scene, option_name, reason
from take5.teach.risks import risk_in_words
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


def _risks(found: Contrast, t: Translator) -> Blocks:
    view = found.view
    if view.pending:
        return []
    ways = ways_to_take(view, found.options)
    risks = [Text(risk_in_words(view, card, ways[card], t)) for card in found.options]
    return [Listing(risks), Text(t("future.risk_model"), "small")]


def _continuation(found: Contrast, names: list[str], future: str, t: Translator) -> Blocks:
    buttons = [
        Button(
            t("future.show", option=name),
            ShowFuture(side),
            pressed=side == future,
        )
        for side, name in zip(SIDES, names, strict=True)
    ]
    choice = [Text(t("future.offer")), Group(buttons, "row", key="sides")]
    if not future:
        return choice
    return [*choice, Table(future_scene(found, SIDES.index(future), t), key=f"future_{future}")]


def comparison(found: Contrast | None, t: Translator, future: str | None = None) -> Fold | None:
    """`future` is the side whose continuation shows: "" for neither, None to offer none."""
    if found is None:
        return None
    names = [option_name(found.view, option, t) for option in found.options]
    best, other = names
    method = [Text(t("future.method"), "small"), Text(t("future.no_totals"), "small")]
    blocks = [
        Text(t("future.compare", best=best, other=other), "strong"),
        Text(reason(found, t)),
        _figures(found, best, t),
        *([] if future is None else _continuation(found, names, future, t)),
        *_risks(found, t),
        Fold(t("luck.details"), method, icon="info", key="method"),
    ]
    return Fold(t("tool.compare"), blocks, bool(future), "compare", key="compare")
