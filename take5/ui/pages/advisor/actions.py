"""What a visitor can do in the Advisor."""

from take5.core.rules import BASE_RULES
from take5.ui.frame.actions import Action, MoveCard, Redo, Undo
from take5.ui.parts.comparison import ShowFuture
from take5.ui.parts.score_pad import EnterHeads


class AskAbout(Action, frozen=True):
    card: int = 0


class PickRow(Action, frozen=True):
    row: int = 0


class AssumeOpponents(Action, frozen=True):
    opponents: str = "people"


class EnterPosition(Action, frozen=True):
    blank: bool


class NextDeal(Action, frozen=True):
    pass


class SetScores(EnterHeads, frozen=True):
    is_reversible = True


class SetTarget(Action, frozen=True):
    is_reversible = True
    target: int = BASE_RULES.target


class EnterTurn(Action, frozen=True):
    pass


class ChangeTable(Action, frozen=True):
    variant: str
    players: int


class Rename(Action, frozen=True):
    is_reversible = True
    names: str = ""


class Confirm(Action, frozen=True):
    """The fields are those for typing a position or a turn."""

    rows: str | None = None
    hand: str | None = None
    seen: str | None = None
    cards: str | None = None


class Cancel(Action, frozen=True):
    pass


AdvisorAction = (
    AskAbout
    | ShowFuture
    | PickRow
    | AssumeOpponents
    | EnterPosition
    | NextDeal
    | SetScores
    | SetTarget
    | EnterTurn
    | MoveCard
    | ChangeTable
    | Rename
    | Confirm
    | Cancel
    | Undo
    | Redo
)
