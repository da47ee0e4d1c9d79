"""The review of a whole game on one screen, for whoever sits in seat 0."""

from dataclasses import dataclass

from take5.analysis.estimates import ProgressCallback
from take5.analysis.review.chances import Standing, Swing, chances_over_game, turning_points
from take5.analysis.review.grading import Move, costliest_first, grade_deal
from take5.charts.coaching import chance_shown, chances_exhibit
from take5.core.game import Game
from take5.core.rules import Seating, variant_name
from take5.learning.progress.assessing import tally_habits
from take5.learning.progress.habits import Habit, named_habits
from take5.learning.scenes.review import cost_in_words
from take5.locales import Translator
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Group,
    Heading,
    Line,
    LineButton,
    Link,
    Listing,
    Text,
    Tools,
    Waiting,
)
from take5.ui.frame.work import compute
from take5.ui.parts.exhibits import exhibit_group
from take5.ui.parts.review_place import MISTAKES_TO_RETRY, ChooseDeal

_TURNING_POINTS = 2


@dataclass(frozen=True)
class CostlyMove:
    """`rank` is its place among the mistakes of its own deal, from 0."""

    deal: int
    rank: int
    move: Move


@dataclass(frozen=True)
class GameReview:
    standings: list[Standing]
    costliest: list[CostlyMove]
    habits: list[Habit]


def review_game(game: Game, progress: ProgressCallback) -> GameReview:
    """Seat 0's chance to win over the game, its costliest moves and its habits."""
    mistakes, tallies = [], []
    for number in range(len(game.deals)):
        progress(number / len(game.deals) / 2)
        moves = grade_deal(game, number)
        mistakes += [CostlyMove(number, *ranked) for ranked in enumerate(costliest_first(moves))]
        tallies.append(tally_habits(moves))
    mistakes.sort(key=lambda costly: -costly.move.loss)
    standings = chances_over_game(game, lambda done: progress((1 + done) / 2))
    table = Seating(game.players, variant_name(game.rules))
    habits = [habit for habit, _ in named_habits(tallies, table)]
    return GameReview(standings, mistakes[:MISTAKES_TO_RETRY], habits)


def _cause(swing: Swing, t: Translator) -> str:
    """Heads that the reader took explain a fall, and those of another player a rise."""
    own, *others = swing.taken
    if swing.change < 0 and own:
        return t("game_review.you_took", heads=t.heads(own))
    if swing.change >= 0 and (most := max(others)):
        who = t.player(others.index(most) + 1)
        return t("game_review.other_took", who=who, heads=t.heads(most))
    return t("game_review.nearer")


def _turning_point(number: int, swing: Swing, is_final: bool, t: Translator) -> Line:
    before, after = swing.before, swing.after
    is_one_turn = after.turns == 1 or (after.deal, after.turns) == (before.deal, before.turns + 1)
    when = t("play.deal", deal=after.deal + 1)
    if is_one_turn:
        when = t("game_review.moment", deal=after.deal + 1, turn=after.turns)
    chances = chance_shown(before, is_final=False), chance_shown(after, is_final)
    return Line(when, _cause(swing, t), " → ".join(map(t.percent, chances)), str(number))


def _chances(game: Game, review: GameReview, t: Translator) -> Group:
    """The chart with its turning points."""
    swings, last = turning_points(review.standings, _TURNING_POINTS), review.standings[-1]
    points = [
        _turning_point(number, swing, game.is_over and swing.after == last, t)
        for number, swing in enumerate(swings, start=1)
    ]
    exhibit = chances_exhibit(review.standings, swings, game.rules, game.is_over, t)
    return exhibit_group(exhibit, t, controls=[Group(points, "tight")])


def _habits(review: GameReview, t: Translator) -> Blocks:
    if not review.habits:
        return []
    habits = [Text(t(f"habit.{habit.name}")) for habit in review.habits]
    return [Heading(t("game_review.habits"), 2), Listing(habits)]


def _move(costly: CostlyMove, t: Translator) -> LineButton:
    move = costly.move
    kind = "row_move" if move.is_row else "moment"
    return LineButton(
        t(f"game_review.{kind}", deal=costly.deal + 1, turn=move.turn + 1),
        ChooseDeal(costly.deal, costly.rank, move.turn),
        note=cost_in_words(move, t),
        card=move.card,
    )


def draw_overview(game: Game, deals: Choice, way_back: Button, t: Translator) -> Blocks:
    title = Heading(t("game_review.title"))
    review = compute(t, review_game, game)
    if isinstance(review, Waiting):
        return [title, review, way_back]
    moves: Blocks = [Text(t("review.no_mistakes"), "info")]
    if review.costliest:
        tiles = [_move(move, t) for move in review.costliest]
        moves = [Heading(t("review.mistakes"), 2), Group(tiles, "tiles", key="moves")]
    further = Group([*moves, deals, *_habits(review, t)], key="further")
    progress = Link(t("nav.progress"), Address("progress"), icon="progress")
    return [
        title,
        Group([_chances(game, review, t), further], "columns", key="overview"),
        Tools([way_back, progress], key="overview"),
    ]
