"""What the Play page knows, and what a visitor can do on it outside the review."""

from dataclasses import dataclass, field

from take5.teach.play_scene import LastTap
from take5.teach.progress.history import History
from take5.ui.frame.actions import Action
from take5.ui.pages.play.daily import FirstTries
from take5.ui.pages.play.match import Match
from take5.ui.pages.play.recent import RecentGames
from take5.ui.pages.play.settings import PlaySettings
from take5.ui.pages.review.place import ReviewPlace


@dataclass(frozen=True)
class Question:
    """May `new` take the place of the unfinished game `old`?"""

    old: Match
    new: Match
    from_file: bool


@dataclass(frozen=True)
class PlayState:
    """Without a `match` the set-up shows. `moment` and `question` last until the next action."""

    settings: PlaySettings
    recent: RecentGames
    next_seed: int
    match: Match | None = None
    review: ReviewPlace | None = None
    moment: LastTap = field(default_factory=LastTap)
    question: Question | None = None
    first_tries: FirstTries = field(default_factory=dict)
    history: History = field(default_factory=History)


class Configure(Action, frozen=True):
    """Each control of the set-up fills in its own field."""

    bots: int | None = None
    level: str | None = None
    length: str | None = None
    deals: int | None = None
    target: int | None = None
    variant: str | None = None
    beside_house: str | None = None  # the variant that goes with house rules


class Start(Action, frozen=True):
    pass


class Load(Action, frozen=True):
    content: bytes = b""


class Replace(Action, frozen=True):
    """Yes to a `Question`, with the queries of both games."""

    is_reversible = True
    old: str
    new: str


class Resume(Action, frozen=True):
    """Open the game with this query, as the visitor last left it."""

    query: str


class Move(Action, frozen=True, kw_only=True):
    """`over_kept` is set if the page was saying that the browser keeps other moves of this game."""

    over_kept: bool = False


class PlayCard(Move, frozen=True):
    """`warned` is the card about which the table is showing a warning."""

    card: int = 0
    warned: int | None = None


class PickRow(Move, frozen=True):
    """`warned` is the row about which the table is showing a warning."""

    row: int = 0
    warned: int | None = None


class Undo(Move, frozen=True):
    is_reversible = True  # the same card gives the same turn again


class Hint(Action, frozen=True):
    pass


class NextDeal(Move, frozen=True):
    pass


class ShowResult(Action, frozen=True):
    """Leave the last turn of a finished game."""


class PlayAgain(Action, frozen=True):
    pass


class TryAgain(Action, frozen=True):
    """The same cards once more."""


class NewGame(Action, frozen=True):
    pass


class Adjust(Action, frozen=True):
    """The speed, or one of the helps."""

    speed: str | None = None
    landing: bool | None = None
    risk: bool | None = None
    seen: bool | None = None
    warning: bool | None = None
    countdown: bool | None = None


class OpenReview(Action, frozen=True):
    pass


class CloseReview(Action, frozen=True):
    pass
