"""The figures behind a reason, and a typical rest of the deal after each of its two options."""

from take5.ui.actions import Action

SIDES = ("best", "other")


class ShowFuture(Action, frozen=True):
    """One of `SIDES`. Anything else puts the continuation away."""

    future: str = ""
