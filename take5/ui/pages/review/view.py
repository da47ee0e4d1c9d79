"""The review of one deal, or of them all, for whoever sits in seat 0."""

from collections.abc import Sequence
from dataclasses import replace

from take5.analysis.estimates import ProgressCallback
from take5.analysis.review.grading import Decision, grade_deal, heads_over_turns
from take5.charts.review import race_exhibit
from take5.core.deal import Deal
from take5.core.game import Game
from take5.core.game_so_far import GameSoFar
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.teach import review_scene as words
from take5.teach.scenes import seat_names
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Fold,
    Group,
    Heading,
    Sheet,
    Table,
    Tools,
    Waiting,
)
from take5.ui.frame.work import compute
from take5.ui.pages.play.challenge import challenge
from take5.ui.pages.review.overview import draw_overview
from take5.ui.pages.review.place import (
    WHOLE_GAME,
    ChooseDeal,
    ChooseTurn,
    ReviewPlace,
    played_deals,
)
from take5.ui.pages.review.retry import retry_blocks
from take5.ui.pages.review.summary import summary_blocks
from take5.ui.parts.controls import numbered, what_if
from take5.ui.parts.exhibits import exhibit_group


def _grade_last_deal(
    game: Game, so_far: GameSoFar | None, progress: ProgressCallback
) -> list[Decision]:
    return grade_deal(game, len(game.deals) - 1, 0, progress, so_far)


def _replay(deal: Deal, turn: int, t: Translator) -> Blocks:
    turns = numbered([str(number + 1) for number in range(len(deal.turns))])
    return [
        Heading(t("review.replay"), 2),
        Choice("turn", t("column.turn"), turns, str(turn), ChooseTurn(), "pills", key="turn"),
        Table(words.replay_scene(deal, turn, t), key="replay"),
    ]


def _all_moves(decisions: list[Decision], t: Translator) -> Fold:
    lines = [
        (
            str(d.turn + 1),
            words.option_name(d, d.chosen.option, t),
            words.option_name(d, d.judgements[0].option, t),
            words.grade_in_words(d.chosen, t),
            words.loss_in_words(d.chosen, t) if d.blame else "–",
        )
        for d in decisions
    ]
    columns = [t(f"column.{name}") for name in ("turn", "you", "coach", "grade", "loss")]
    return Fold(
        t("tool.moves"), [Sheet(t("review.all"), columns, lines)], icon="steps", key="moves"
    )


def _deal_choice(numbers: Sequence[int], shown: int, has_whole: bool, t: Translator) -> Choice:
    whole = {str(WHOLE_GAME): t("game_review.all_deals")} if has_whole else {}
    options = whole | numbered(map(str, numbers))
    return Choice("deal", t("review.deal"), options, str(shown), ChooseDeal(), "pills", key="deal")


def draw_review(
    game: Game,
    place: ReviewPlace,
    way_back: Button,
    level: str | None,
    t: Translator,
    more_tools: Sequence[Button | Download] = (),
    numbers: Sequence[int] = (),
    whole: Game | None = None,
    so_far: GameSoFar | None = None,
    counts_down: bool = False,
) -> Blocks:
    """The mistake to retry comes first, so that a phone shows its hand without scrolling.

    `numbers` are those of the game's deals, if they do not simply count from 1. `whole` is the
    game as it is reviewed as a whole, if it can be. `so_far` is for a deal played elsewhere.
    """
    numbers = numbers or range(1, played_deals(game) + 1)
    other_deal = _deal_choice(numbers, place.deal, whole is not None, t)
    if whole and place.deal == WHOLE_GAME:
        return draw_overview(whole, other_deal, way_back, t)
    deal, title = game.deals[place.deal], Heading(t("review.title", deal=numbers[place.deal]))
    # Later deals are left off, so that playing on does not make the coach grade this one again.
    until = replace(game, deals=game.deals[: place.deal + 1])
    decisions = compute(t, _grade_last_deal, until, so_far)
    if isinstance(decisions, Waiting):
        return [title, decisions, way_back]
    race = race_exhibit(heads_over_turns(deal), seat_names(deal.players, t, you=0), t)
    played = deal.turns[place.turn]
    sandbox = what_if(Sandbox(played.start_rows, played.rules, waiting=played.cards), t)
    send = challenge(game, place.deal, level, t)
    return [
        title,
        Group(retry_blocks(decisions, place, way_back, t, counts_down), key="mistakes"),
        other_deal if len(numbers) > 1 else None,
        Group(summary_blocks(until, decisions, level, t), key="summary"),
        exhibit_group(race, t),
        *_replay(deal, place.turn, t),
        Tools([_all_moves(decisions, t), sandbox, send, *more_tools], key="review"),
    ]
