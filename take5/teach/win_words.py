"""Why an option is better for winning: how the game stands, and what the option does about it."""

from take5.analysis.coach.win_reasons import Idea, WinContrast, best_of_the_others
from take5.core.view import View
from take5.locales import Translator


def _near_the_end(view: View, idea: Idea, t: Translator) -> str:
    return t(
        f"winning.standing.{'your_end' if idea.seat == view.seat else idea.name}",
        who=t.player(best_of_the_others(view)),
        others=t.player(idea.seat),
        heads=t.heads(view.rules.target - view.scores[idea.seat]),
    )


def _against(view: View, seat: int, t: Translator) -> str:
    """In differences, which also hold for those who count their points down."""
    lead = view.scores[seat] - view.scores[view.seat]
    first, second, *_ = sorted(view.scores)
    has_leader = first < second and first in (view.scores[seat], view.scores[view.seat])
    names = ("you_lead", "they_lead") if has_leader else ("ahead", "behind")
    name = names[lead < 0] if lead else "level"
    return t(f"winning.standing.{name}", who=t.player(seat), gap=abs(lead))


def standing(view: View, idea: Idea, t: Translator) -> str:
    if idea.name in ("end", "go_on"):
        return _near_the_end(view, idea, t)
    return _against(view, idea.seat, t)


def why_it_wins(found: WinContrast, best: str, other: str, t: Translator) -> str:
    """`best` and `other` are the names of the two options."""
    idea = found.idea
    values = {"who": t.player(idea.seat), "extra": t.number(idea.size.mean, 1), "count": idea.heads}
    effect = t(f"winning.effect.{idea.name}", best=best, other=other, **values)
    return t("winning.why", standing=standing(found.view, idea, t), effect=effect)
