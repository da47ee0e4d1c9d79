"""Which option to compare the coach's choice with, and why that choice is better, in words."""

from collections.abc import Sequence
from dataclasses import fields, replace

from take5.analysis.coach.advice import Excused, ForTheWin
from take5.analysis.coach.by_heads import Judgement
from take5.analysis.coach.contrasts import (
    Contrast,
    ExpectedHeads,
    Idea,
    Trouble,
    WinContrast,
    best_of_the_others,
    contrast,
    is_clear,
    win_contrast,
)
from take5.analysis.coach.verdict import Verdict
from take5.analysis.estimates import Estimate
from take5.analysis.odds.risk import odds_columns
from take5.core.view import View
from take5.locales import Translator

_SEATS_IN_A_LINE = 5

Comparison = Contrast | WinContrast


class _Excusing(Contrast):
    """The other option costs heads, but not the chance to win."""


def option_name(view: View, option: int, t: Translator) -> str:
    """The option as it is called inside a sentence: "55" or "row 2"."""
    return t("reason.row", row=option + 1) if view.pending else str(option)


def is_crowded(view: View) -> bool:
    """Whether the seats need two lines, which leaves a phone room for a brief reason only."""
    return view.players > _SEATS_IN_A_LINE


def _tempting(view: View, judgements: Sequence[Judgement]) -> int:
    """Of the clearly worse options, the one that looks cheapest now. Else the second best."""
    for_the_win = [j for j in judgements if isinstance(j, ForTheWin)]
    if thrifty := [j for j in for_the_win if j.saves_heads and j.verdict is Verdict.WORSE]:
        return thrifty[-1].option
    if view.pending:
        costs = {row: float(view.pending.landing.cost(row)) for row in view.pending.options}
    else:
        heads = odds_columns(view)["expected_heads"]
        costs = {card: round(cost, 1) for card, cost in zip(view.hand, heads, strict=True)}
    worse = (j.option for j in judgements if j.verdict is Verdict.WORSE)
    return min(worse, key=costs.__getitem__, default=judgements[1].option)


def _against(view: View, best: int, other: Judgement, opponents: str) -> Comparison:
    """Compares by heads, or by the chance to win where heads do not explain the verdict."""
    if isinstance(other, ForTheWin) and (other.saves_heads or other.verdict is not Verdict.WORSE):
        return win_contrast(view, other.option, opponents)
    found = contrast(view, best, other.option, opponents)
    if isinstance(other, Excused):
        figures = (getattr(found, field.name) for field in fields(found))
        return replace(_Excusing(*figures), verdict=other.verdict)
    if isinstance(other, ForTheWin) and found.verdict is not Verdict.WORSE:
        return win_contrast(view, other.option, opponents)
    return found


def against_best(
    view: View, judgements: Sequence[Judgement], other: int | None = None, opponents: str = "people"
) -> Comparison | None:
    """The coach's choice against `other`, or else against the most tempting option, if any."""
    best, *others = (j.option for j in judgements)
    if not others:
        return None
    if other is None or other not in others:
        other = _tempting(view, judgements)
    return _against(view, best, next(j for j in judgements if j.option == other), opponents)


def _is_a_saving(heads: Estimate) -> bool:
    """Whether a saving is beyond doubt, and large enough to show with one decimal."""
    return is_clear(heads) and round(heads.mean, 1) > 0


def _kind_of(saving: ExpectedHeads) -> str:
    """Which sentence fits: the heads are saved now, later, both, or only in total."""
    now, later, _ = saving
    if _is_a_saving(now) and _is_a_saving(later):
        return "both"
    if _is_a_saving(now):
        return "now_despite_later" if _is_a_saving(later._replace(mean=-later.mean)) else "now"
    if _is_a_saving(later):
        return "later_despite_now" if _is_a_saving(now._replace(mean=-now.mean)) else "later"
    return "total"


def _defies_the_odds(found: Contrast) -> bool:
    """Whether the saving in this turn is far more than the risks on the cards would suggest."""
    view, now = found.view, found.saving.now
    if view.pending:
        return False
    heads = dict(zip(view.hand, odds_columns(view)["expected_heads"], strict=True))
    best, other = found.options
    return 4 * (heads[other] - heads[best]) < now.mean - now.margin


def _trouble_in_words(key: str, trouble: Trouble, view: View, t: Translator) -> str:
    if trouble.row is not None:
        return t(f"reason.{key}.row", card=trouble.card, row=trouble.row + 1)
    no_row = "no_end" if view.rules.both_ends else "too_low"
    return t(f"reason.{key}.{no_row if trouble.fits_no_row else 'anywhere'}", card=trouble.card)


def _near_the_end(view: View, idea: Idea, t: Translator) -> str:
    return t(
        f"winning.standing.{'your_end' if idea.seat == view.seat else idea.name}",
        who=t.player(best_of_the_others(view)),
        others=t.player(idea.seat),
        heads=t.heads(view.rules.target - view.scores[idea.seat]),
    )


def _gap_to(view: View, seat: int, t: Translator) -> str:
    """Who is ahead, and by how much. A gap is the same whether scores count up or down."""
    lead = view.scores[seat] - view.scores[view.seat]
    first, second, *_ = sorted(view.scores)
    has_leader = first < second and first in (view.scores[seat], view.scores[view.seat])
    names = ("you_lead", "they_lead") if has_leader else ("ahead", "behind")
    name = names[lead < 0] if lead else "level"
    return t(f"winning.standing.{name}", who=t.player(seat), gap=abs(lead))


def _why_it_wins(found: WinContrast, best: str, other: str, t: Translator) -> str:
    """How the game stands, and what the choice does about it. `best` and `other` are names."""
    view, idea = found.view, found.idea
    is_about_the_end = idea.name in ("end", "go_on")
    standing = _near_the_end(view, idea, t) if is_about_the_end else _gap_to(view, idea.seat, t)
    values = {"who": t.player(idea.seat), "extra": t.number(idea.size.mean, 1), "count": idea.heads}
    effect = t(f"winning.effect.{idea.name}", best=best, other=other, **values)
    return t("winning.why", standing=standing, effect=effect)


def reason(found: Comparison, t: Translator, *, brief: bool = False) -> str:
    """What the coach's choice saves, and when. Unless `brief`, also where those heads come from."""
    view = found.view
    best, other = (option_name(view, option, t) for option in found.options)
    if found.verdict is Verdict.BEST:
        return t("reason.equal", best=best, other=other)
    if found.verdict is Verdict.CLOSE:
        key = "winning.excused" if isinstance(found, _Excusing) else "reason.close"
        return t(key, best=best, other=other)
    if isinstance(found, WinContrast):
        return _why_it_wins(found, best, other, t)
    saving = found.saving
    figures = {name: t.number(abs(part.mean), 1) for name, part in saving._asdict().items()}
    kind, trouble = _kind_of(saving), found.stuck or found.risked
    is_mainly_now = kind == "now" or (kind == "both" and saving.now.mean > saving.later.mean)
    if not (brief or found.stuck) and is_mainly_now and _defies_the_odds(found):
        text = t("reason.saves.now", best=best, other=other, **figures)  # "both" is too long
        return f"{text} {t('reason.not_random', other=other)}"
    text = t(f"reason.saves.{kind}", best=best, other=other, **figures)
    if brief or not trouble:
        return text
    return f"{text} {_trouble_in_words('stuck' if found.stuck else 'risked', trouble, view, t)}"
