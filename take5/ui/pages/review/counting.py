"""A real deal counts for the visitor's progress once they say which player they were."""

from take5.locales import Translator
from take5.teach.examples import example_deal
from take5.ui.frame.actions import Action
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import Button, Group, Link, Text
from take5.ui.frame.page import Visit
from take5.ui.pages.progress.real_deals import with_real_deals, without_real_deals
from take5.ui.pages.review.real_game import RealGame
from take5.ui.pages.review.state import CountAsMine, State
from take5.ui.storage.stored import Stored


def note(visit: Visit, before: State, action: Action, after: State) -> Stored:
    if not (isinstance(action, CountAsMine) and after.entry and after.place):
        return visit.stored
    real = after.entry.real
    if not action.counts:
        return without_real_deals(visit, real)
    return with_real_deals(visit, real, after.seat, range(len(real.deals)))


def counting(real: RealGame, who: str, was_counted: bool, t: Translator) -> Group | None:
    if real.deal == example_deal():
        return None
    ways: list[Button | Link] = [Button(t("progress.real.add"), CountAsMine(), icon="progress")]
    if was_counted:
        ways = [
            Button(t("progress.real.remove"), CountAsMine(counts=False), icon="undo"),
            Link(t("course.finished"), Address("progress"), icon="progress"),
        ]
    words = Text(t("progress.real.added" if was_counted else "progress.real.ask", who=who))
    return Group([words, Group(ways, "row")], "box", key="counting")
