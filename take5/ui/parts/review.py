"""The review of a deal, in Play and on the Review page, for whoever sits in seat 0."""

from collections.abc import Sequence
from dataclasses import replace

from take5.analysis.coach.advice import ForTheWin
from take5.analysis.coach.contrasts import WinContrast
from take5.analysis.coach.verdict import Verdict
from take5.analysis.estimates import Estimate, ProgressCallback
from take5.analysis.review.grading import Move, costliest_first, grade_deal, heads_over_turns
from take5.analysis.review.luck import Luck, luck_of
from take5.analysis.review.skill import losses_in, place_in_deal
from take5.charts.coaching import race_exhibit
from take5.charts.skill import skill_in_words
from take5.core.deal import Deal
from take5.core.game import Game
from take5.core.sandbox import Sandbox
from take5.core.tracker import Tracker
from take5.core.view import GameSoFar
from take5.learning.lessons.course import WINNING_LESSONS, CourseLesson, lesson_for
from take5.learning.scenes import review as words
from take5.learning.scenes.frames import seat_names
from take5.learning.scenes.review import why_for_the_win
from take5.learning.words.reasons import against_best
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Fold,
    Group,
    Heading,
    Link,
    Sheet,
    Table,
    Text,
    Tools,
    Waiting,
)
from take5.ui.frame.work import compute
from take5.ui.parts.challenge import challenge
from take5.ui.parts.comparison import comparison
from take5.ui.parts.controls import numbered, thousand_times, what_if
from take5.ui.parts.course import lesson_address
from take5.ui.parts.exhibits import exhibit_group
from take5.ui.parts.game_review import draw_overview
from take5.ui.parts.review_place import (
    MISTAKES_TO_RETRY,
    WHOLE_GAME,
    ChooseDeal,
    ChooseMistake,
    ChooseTurn,
    ReviewPlace,
    TryCard,
    TryRow,
    played_deals,
)


def lesson_of(move: Move) -> CourseLesson | None:
    best, played = move.judgements[0].option, move.chosen.option
    if not move.is_about_heads:
        found = against_best(move.view, move.judgements, played)
        if isinstance(found, WinContrast):
            return next((each for each in WINNING_LESSONS if found.idea.name in each.ideas), None)
    return None if move.is_row else lesson_for(move.view, best, played)


def _lesson_link(move: Move, t: Translator) -> Link | None:
    lesson = lesson_of(move)
    if lesson is None:
        return None
    label = t("course.for_mistake", title=lesson.title(t))
    return Link(label, lesson_address(lesson), icon="course")


def retry_blocks(
    moves: list[Move],
    place: ReviewPlace,
    way_back: Button,
    t: Translator,
    counts_down: bool,
) -> Blocks:
    worst = costliest_first(moves)[:MISTAKES_TO_RETRY]
    if not worst:
        return [Text(t("review.no_mistakes"), "info"), way_back]
    index = min(place.mistake, len(worst) - 1)  # a later coach may find fewer mistakes
    move = worst[index]
    tried = place.tried - 1 if place.tried and move.is_row else place.tried
    labels = [t("review.row_turn" if d.is_row else "review.turn", turn=d.turn + 1) for d in worst]
    advisor = address("advisor", Tracker.from_view(move.view).to_link())
    scene = words.retry_scene(move, tried, t, counts_down)
    is_solved = any(j.option == tried and j.verdict is not Verdict.WORSE for j in move.judgements)
    onward = None
    if is_solved and index + 1 < len(worst):
        label = t("course.next_mistake", number=index + 2, total=len(worst))
        onward = Button(label, ChooseMistake(index + 1), primary=True)
    tools = [
        way_back,
        comparison(words.retry_contrast(move, tried), t, place.future),
        Link(t("review.to_advisor"), advisor, icon="advisor"),
        _lesson_link(move, t),
    ]
    return [
        Choice(
            "mistake", t("review.mistakes"), numbered(labels), str(index), ChooseMistake(), "pills"
        ),
        Table(scene, [onward] if onward else [], on_card=TryCard(), on_row=TryRow(), key="retry"),
        Tools(tools),
    ]


_NOTABLE_LUCK = 2.0  # heads in a deal; fewer are not worth a child's complaint


def _verdict(extra_heads: Estimate, notable: float = 0.0) -> str:
    if abs(extra_heads.mean) <= max(extra_heads.margin, notable):
        return "even"
    return "bad" if extra_heads.mean > 0 else "good"


def summary(skill: str, luck: Luck, t: Translator) -> str:
    return t(
        "luck.summary",
        count=luck.heads,
        skill=skill,
        luck=t(f"luck.verdict.{_verdict(luck.extra_heads, _NOTABLE_LUCK)}"),
    )


def luck_figures(luck: Luck, t: Translator) -> str:
    extra = luck.extra_heads
    side = {"bad": "more", "good": "fewer", "even": "same"}[_verdict(extra, 0.05)]
    return t(
        f"luck.figures.{side}",
        expected=t.estimate(*luck.expected),
        heads=luck.heads,
        difference=t.estimate(abs(extra.mean), extra.margin),
    )


def assumption(luck: Luck, t: Translator) -> str:
    return t("luck.assumes.fitted" if luck.is_fitted else "luck.assumes.known")


def _by_turn(luck: Luck, t: Translator) -> Sheet:
    names = ("column.turn", "column.card", "luck.column.expected", "luck.column.taken")
    lines = [
        (str(number), str(turn.card), t.estimate(*turn.expected, decimals=1), str(turn.heads))
        for number, turn in enumerate(luck.turns, start=1)
    ]
    return Sheet(t("luck.by_turn"), [t(name) for name in names], lines)


def _well_played(moves: list[Move], t: Translator) -> Text | None:
    """The first move that gave up saving heads for a better chance to win."""
    for move in moves:
        chosen = move.chosen
        if (
            isinstance(chosen, ForTheWin)
            and chosen is move.judgements[0]
            and not chosen.saves_heads
        ):
            return Text(why_for_the_win(move, t), lead=t("winning.well_played", turn=move.turn + 1))
    return None


def summary_blocks(game: Game, moves: list[Move], level: str | None, t: Translator) -> Blocks:
    """For the last deal of `game`. `level` is that of the bots, or None among people."""
    margins = Text(t("luck.margins"), "small")
    if not game.deal.is_over:
        return [Fold(t("luck.details"), [margins], icon="info", key="luck")]
    luck = compute(t, luck_of, game.deal, 0, level)
    if isinstance(luck, Waiting):
        return [luck]
    losses = losses_in(moves)
    skill = skill_in_words(place_in_deal(losses), t, "luck.skill")
    if not losses.easy:  # any card was as good as another
        skill = t("luck.skill.no_choice")
    details = [
        Text(f"{t('progress.skill.how')} {t('luck.skill.one_deal')}", lead=t("luck.lead.skill")),
        Text(luck_figures(luck, t), lead=t("luck.lead.luck")),
        _by_turn(luck, t),
        Text(t("luck.method"), "small"),
        Text(assumption(luck, t), "small"),
        margins,
    ]
    return [
        Text(summary(skill, luck, t), "info"),
        _well_played(moves, t),
        Fold(t("luck.details"), details, icon="info", key="luck"),
    ]


def _grade_last_deal(
    game: Game, so_far: GameSoFar | None, progress: ProgressCallback
) -> list[Move]:
    return grade_deal(game, len(game.deals) - 1, 0, progress, so_far)


def _replay(deal: Deal, turn: int, t: Translator) -> Blocks:
    turns = numbered([str(number + 1) for number in range(len(deal.turns))])
    return [
        Heading(t("review.replay"), 2),
        Choice("turn", t("column.turn"), turns, str(turn), ChooseTurn(), "pills", key="turn"),
        Table(words.replay_scene(deal, turn, t), key="replay"),
    ]


def _all_moves(moves: list[Move], t: Translator) -> Fold:
    lines = [
        (
            str(d.turn + 1),
            words.option_label(d, d.chosen.option, t),
            words.option_label(d, d.judgements[0].option, t),
            words.grade_in_words(d.chosen, t),
            words.loss_in_words(d.chosen, t) if d.loss else "–",
        )
        for d in moves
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
    more_tools: Sequence[Button | Link | Download] = (),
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
    moves = compute(t, _grade_last_deal, until, so_far)
    if isinstance(moves, Waiting):
        return [title, moves, way_back]
    race = race_exhibit(heads_over_turns(deal), seat_names(deal.players, t, you=0), t)
    played = deal.turns[place.turn]
    sandbox = what_if(Sandbox(played.start_rows, played.rules, waiting=played.cards), t)
    send = challenge(game, place.deal, level, t)
    return [
        title,
        Group(retry_blocks(moves, place, way_back, t, counts_down), key="mistakes"),
        other_deal if len(numbers) > 1 else None,
        Group(summary_blocks(until, moves, level, t), key="summary"),
        thousand_times(replace(deal, turns=()).view(0), t),
        exhibit_group(race, t),
        *_replay(deal, place.turn, t),
        Tools([_all_moves(moves, t), sandbox, send, *more_tools], key="review"),
    ]
