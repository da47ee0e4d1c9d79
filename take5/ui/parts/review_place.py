"""Where the visitor is in a review, and the actions that move them."""

from dataclasses import dataclass, replace

from take5.core.cards import HIGHEST_CARD
from take5.core.errors import whole_number
from take5.core.formats import links
from take5.core.game import Game
from take5.core.rules import refuse_house_rules
from take5.ui.frame.actions import Action
from take5.ui.parts.comparison import SIDES, ShowFuture

MISTAKES_TO_RETRY = 3
WHOLE_GAME = -1  # in place of a deal's number
_WHOLE_GAME_IN_LINK = "game"


def played_deals(game: Game) -> int:
    return sum(bool(deal.turns) for deal in game.deals)


@dataclass(frozen=True)
class ReviewPlace:
    """The deal, the mistake to retry (costliest first) and the turn to replay, each from 0.

    `tried` is the visitor's new answer to that mistake: a card, or a row's number from 1.
    `future` is the side of its reason that is played on to the end of the deal.
    """

    deal: int
    mistake: int = 0
    turn: int = 0
    tried: int | None = None
    future: str = ""

    def within(self, game: Game) -> "ReviewPlace | None":
        """The nearest place that is left after moves were taken back."""
        if self.deal == WHOLE_GAME:
            return self if played_deals(game) > 1 else None
        if self.deal >= played_deals(game):
            return None
        return replace(self, turn=min(self.turn, len(game.deals[self.deal].turns) - 1))

    def to_link(self) -> dict[str, str]:
        return links.versioned(
            review=_WHOLE_GAME_IN_LINK if self.deal == WHOLE_GAME else self.deal + 1,
            mistake=self.mistake + 1 if self.mistake else None,
            tried=self.tried,
            future=self.future,
            turn=self.turn + 1 if self.turn else None,
        )


def first_place(game: Game) -> ReviewPlace:
    """A finished game opens as a whole, and one that goes on at the deal just played."""
    deals = played_deals(game)
    return ReviewPlace(WHOLE_GAME if game.is_over and deals > 1 else deals - 1)


def _read_position(params: links.Params, name: str, last: int) -> int:
    if not 1 <= (number := links.read_number(params, name, 1)) <= last:
        raise links.damaged(name, params[name])
    return number


def read_review(params: links.Params, game: Game) -> ReviewPlace | None:
    if "review" not in params:
        return None
    refuse_house_rules(game.rules)
    if params["review"] == _WHOLE_GAME_IN_LINK:
        return ReviewPlace(WHOLE_GAME).within(game) or read_review({"review": "1"}, game)
    deal = whole_number(links.read_number(params, "review"), 1, played_deals(game), "review_deal")
    return ReviewPlace(
        deal - 1,
        _read_position(params, "mistake", MISTAKES_TO_RETRY) - 1,
        _read_position(params, "turn", len(game.deals[deal - 1].turns)) - 1,
        _read_position(params, "tried", HIGHEST_CARD) if "tried" in params else None,
        links.read_option(params, "future", SIDES, ""),
    )


class ChooseDeal(Action, frozen=True):
    deal: int = 0
    mistake: int = 0
    turn: int = 0


class ChooseMistake(Action, frozen=True):
    mistake: int = 0


class ChooseTurn(Action, frozen=True):
    turn: int = 0


class TryCard(Action, frozen=True):
    card: int = 0


class TryRow(Action, frozen=True):
    row: int = 0


REVIEW_ACTIONS = (ChooseDeal, ChooseMistake, ChooseTurn, TryCard, TryRow, ShowFuture)


def update_review(place: ReviewPlace, action: Action, game: Game) -> ReviewPlace | None:
    match action:
        case ChooseDeal(deal, mistake, turn):
            place = ReviewPlace(deal, mistake, turn)
        case ChooseMistake(mistake):
            place = replace(place, mistake=mistake, tried=None, future="")
        case ChooseTurn(turn):
            place = replace(place, turn=turn)
        case TryCard(card):
            place = replace(place, tried=card, future="")
        case TryRow(row):
            place = replace(place, tried=row + 1, future="")
        case ShowFuture(future):
            place = replace(place, future=future if future in SIDES else "")
    return read_review(place.to_link(), game)  # refuses a place that the game does not have
