"""The review of one deal. It needs only a `Game`, and knows nothing of bots or their options."""

from dataclasses import dataclass, replace

from take5.analysis.grading import Decision, grade_deal, grade_of, heads_over_turns, skill_and_luck
from take5.charts.review import race_exhibit
from take5.core import links
from take5.core.cards import HIGHEST_CARD
from take5.core.deal import Deal
from take5.core.errors import whole_number
from take5.core.game import Game
from take5.core.sandbox import Sandbox
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach import review_scene as words
from take5.teach.scenes import seat_names
from take5.ui.actions import Action
from take5.ui.address import address
from take5.ui.blocks import (
    Blocks,
    Button,
    Choice,
    Fold,
    Group,
    Heading,
    Link,
    Sheet,
    Table,
    Text,
    Waiting,
)
from take5.ui.controls import what_if
from take5.ui.exhibits import exhibit_blocks
from take5.ui.work import compute

_MISTAKES_TO_RETRY = 3


def played_deals(game: Game) -> int:
    return sum(bool(deal.turns) for deal in game.deals)


@dataclass(frozen=True)
class ReviewPlace:
    """The deal, the mistake to retry (costliest first) and the turn to replay, each from 0.

    `tried` is the visitor's new answer to that mistake: a card, or a row's number from 1.
    """

    deal: int
    mistake: int = 0
    turn: int = 0
    tried: int | None = None

    def within(self, game: Game) -> "ReviewPlace | None":
        """The nearest place that is left after moves were taken back."""
        if self.deal >= played_deals(game):
            return None
        return replace(self, turn=min(self.turn, len(game.deals[self.deal].turns) - 1))

    def to_link(self) -> dict[str, str]:
        return links.versioned(
            review=self.deal + 1,
            mistake=self.mistake + 1 if self.mistake else None,
            tried=self.tried,
            turn=self.turn + 1 if self.turn else None,
        )


def _read_position(params: links.Params, name: str, last: int) -> int:
    if not 1 <= (number := links.read_number(params, name, 1)) <= last:
        raise links.damaged(name, params[name])
    return number


def read_review(params: links.Params, game: Game) -> ReviewPlace | None:
    if "review" not in params:
        return None
    deal = whole_number(links.read_number(params, "review"), 1, played_deals(game), "review_deal")
    return ReviewPlace(
        deal - 1,
        _read_position(params, "mistake", _MISTAKES_TO_RETRY) - 1,
        _read_position(params, "turn", len(game.deals[deal - 1].turns)) - 1,
        _read_position(params, "tried", HIGHEST_CARD) if "tried" in params else None,
    )


class ChooseDeal(Action, frozen=True):
    deal: int = 0


class ChooseMistake(Action, frozen=True):
    mistake: int = 0


class ChooseTurn(Action, frozen=True):
    turn: int = 0


class TryCard(Action, frozen=True):
    card: int = 0


class TryRow(Action, frozen=True):
    row: int = 0


REVIEW_ACTIONS = (ChooseDeal, ChooseMistake, ChooseTurn, TryCard, TryRow)


def update_review(place: ReviewPlace, action: Action, game: Game) -> ReviewPlace | None:
    match action:
        case ChooseDeal(deal):
            place = ReviewPlace(deal)
        case ChooseMistake(mistake):
            place = replace(place, mistake=mistake, tried=None)
        case ChooseTurn(turn):
            place = replace(place, turn=turn)
        case TryCard(card):
            place = replace(place, tried=card)
        case TryRow(row):
            place = replace(place, tried=row + 1)
    return read_review(place.to_link(), game)  # refuses a place that the game does not have


def _numbered(labels: list[str]) -> dict[str, str]:
    return {str(number): label for number, label in enumerate(labels)}


def _retry(
    decisions: list[Decision], place: ReviewPlace, way_back: Button, t: Translator
) -> Blocks:
    worst = sorted((d for d in decisions if d.loss), key=lambda d: -d.loss)[:_MISTAKES_TO_RETRY]
    if not worst:
        return [Text(t("review.no_mistakes"), "info"), way_back]
    index = min(place.mistake, len(worst) - 1)  # a later coach may find fewer mistakes
    decision = worst[index]
    tried = place.tried - 1 if place.tried and decision.is_row else place.tried
    labels = [t("review.row_turn" if d.is_row else "review.turn", turn=d.turn + 1) for d in worst]
    advisor = address("advisor", Tracker.from_deal(decision.before).to_link())
    scene = words.retry_scene(decision, tried, t)
    return [
        Choice(
            "mistake", t("review.mistakes"), _numbered(labels), str(index), ChooseMistake(), "pills"
        ),
        Table(scene, on_card=TryCard(), on_row=TryRow(), key="retry"),
        Group([way_back, Link(t("review.to_advisor"), advisor)], "row"),
    ]


def _summary(deal: Deal, decisions: list[Decision], t: Translator) -> Blocks:
    method = Text(t("review.method"), "small")
    if not deal.is_over:
        return [method]
    split = skill_and_luck(decisions, deal.heads[0])
    figures = Text(words.split_in_figures(split, t), "small")
    return [Text(words.split_in_words(split, t), "strong"), figures, method]


def _replay(deal: Deal, turn: int, t: Translator) -> Blocks:
    played = deal.turns[turn]
    turns = _numbered([str(number + 1) for number in range(len(deal.turns))])
    return [
        Heading(t("review.replay"), 2),
        Choice("turn", t("column.turn"), turns, str(turn), ChooseTurn(), "pills", key="turn"),
        Table(words.replay_scene(deal, turn, t), key="replay"),
        what_if(Sandbox(played.start_rows, played.rules, waiting=played.cards), t),
    ]


def _all_moves(decisions: list[Decision], t: Translator) -> Fold:
    lines = [
        (
            str(d.turn + 1),
            words.option_name(d, d.chosen.option, t),
            words.option_name(d, d.judgements[0].option, t),
            t(f"review.grade.{grade_of(d.chosen)}"),
            words.loss_in_words(d.chosen, t) if d.loss else "–",
        )
        for d in decisions
    ]
    columns = [t(f"column.{name}") for name in ("turn", "you", "coach", "grade", "loss")]
    return Fold(t("review.all"), [Sheet(t("review.all"), columns, lines)], key="moves")


def draw_review(game: Game, place: ReviewPlace, way_back: Button, t: Translator) -> Blocks:
    """The mistake to retry comes first, so that a phone shows its hand without scrolling."""
    deal, title = game.deals[place.deal], Heading(t("review.title", deal=place.deal + 1))
    # Later deals are left off, so that playing on does not make the coach grade this one again.
    decisions = compute(
        t, grade_deal, replace(game, deals=game.deals[: place.deal + 1]), place.deal
    )
    if isinstance(decisions, Waiting):
        return [title, decisions, way_back]
    deals = _numbered([str(number + 1) for number in range(played_deals(game))])
    other_deal = Choice(
        "deal", t("review.deal"), deals, str(place.deal), ChooseDeal(), "pills", key="deal"
    )
    race = race_exhibit(heads_over_turns(deal), seat_names(deal.players, t, you=0), t)
    return [
        title,
        Group(_retry(decisions, place, way_back, t), key="mistakes"),
        other_deal if len(deals) > 1 else None,
        Group(_summary(deal, decisions, t), key="summary"),
        *exhibit_blocks(race, t),
        *_replay(deal, place.turn, t),
        _all_moves(decisions, t),
    ]
