"""The page that reviews a deal played elsewhere."""

from dataclasses import replace

from take5.core.deal import Deal
from take5.core.formats import saved
from take5.core.formats.deal_notation import format_turns
from take5.core.formats.notation import format_cards
from take5.core.formats.real_links import write_real_file
from take5.core.limits import MAX_FILE_BYTES
from take5.core.rules import BASE_RULES, variant_name
from take5.core.turn import Turn
from take5.learning.lessons.examples import example_deal
from take5.learning.scenes.frames import Scene, seat_names, turn_frames
from take5.locales import Translator
from take5.ui.frame.actions import Undo
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    CardRow,
    Choice,
    Download,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Sheet,
    Table,
    Text,
    Tools,
    Upload,
)
from take5.ui.frame.page import Page
from take5.ui.frame.pictures import Banner
from take5.ui.pages.review.entry import DealEntry
from take5.ui.pages.review.state import (
    AnotherDeal,
    ChooseSeat,
    Confirm,
    CountAsMine,
    Edit,
    Load,
    ShowExample,
    State,
    Submit,
    SupplyRow,
    lost,
    read,
    screen,
    update,
    write,
)
from take5.ui.parts import controls
from take5.ui.parts.controls import other_version
from take5.ui.parts.real_games import display_names, log_of
from take5.ui.parts.review import draw_review
from take5.ui.parts.review_place import REVIEW_ACTIONS, WHOLE_GAME, ReviewPlace

_PICTURED_HAND = (8, 25, 40, 66, 91)
_PICTURED_MARKS = {25: "?", 66: "★"}


def draw_form(entry: DealEntry | None, t: Translator) -> Blocks:
    rows, turns, rules = "", "", BASE_RULES
    if entry:
        deal = entry.deal
        rows, rules = format_cards(tuple(row[0] for row in deal.rows)), deal.rules
        turns = entry.text or format_turns(entry.names, deal.turns, deal.choices, t)
    variant = controls.variant_choice(variant_name(rules), None, t)
    fields = [
        Entry("rows", t("real.rows"), rows, example="40 7 93 58"),
        Entry("turns", t("real.turns"), turns, lines=6, example=t("real.turns_example")),
        Fold(t("variant.section"), [variant], rules != BASE_RULES, "variants"),
        Button(t("real.submit"), Submit(), primary=True),
    ]
    too_large = saved.too_large().message(t.lang)
    example = Button(t("real.example"), ShowExample(), icon="examples")
    tools = (
        Button(t("real.another"), AnotherDeal(), icon="clear") if entry else example,
        Fold(t("tool.help"), [Text(t("real.help"))], icon="info", key="help"),
        Upload(t("play.load"), Load(), MAX_FILE_BYTES, too_large),
    )
    picture = Banner(_PICTURED_HAND, t("real.intro"), marks=_PICTURED_MARKS)
    # The tools replace what was typed, so they stand inside the form, which offers it back.
    form = Form([Group([picture, Group(fields)], "stage"), Tools(tools)], key="deal")
    return [Heading(t("real.title")), form]


_MOST_QUOTES = 5
_PLAYERS_ON_A_PHONE = 5


def _ask_for_row(deal: Deal, corrections: Tools, t: Translator) -> Blocks:
    turn = deal.turns[-1]
    assert turn.pending
    piles = replace(deal, turns=deal.turns[:-1]).heads
    question = t("real.which_row", who=t.player(turn.pending.seat), card=turn.pending.card)
    frame = replace(turn_frames(turn, t, piles)[-1], prompt=question)
    return [
        Heading(t("real.missing", turn=len(deal.turns))),
        Table(Scene([frame], seat_names(deal.players, t)), on_row=SupplyRow()),
        corrections,
    ]


def _cells(turn: Turn, t: Translator) -> list[str]:
    picked = {e.card: e.row + 1 for e in turn.events if len(e.landing.options) > 1}
    return [t("real.picked", card=c, row=picked[c]) if c in picked else str(c) for c in turn.cards]


def _sheets(deal: Deal, t: Translator) -> Blocks:
    """The turns, above the heads that follow from them, to compare with the score pad."""
    names = seat_names(deal.players, t)
    lines = {str(number): _cells(turn, t) for number, turn in enumerate(deal.turns, start=1)}
    lines[t("real.heads")] = list(map(str, deal.heads))
    half = (deal.players + 1) // 2
    parts = (
        [slice(None)] if deal.players <= _PLAYERS_ON_A_PHONE else [slice(half), slice(half, None)]
    )
    return [
        Sheet(
            t("real.as_read", names=t.join(names[part])),
            [t("column.turn"), *names[part]],
            [[first, *cells[part]] for first, cells in lines.items()],
        )
        for part in parts
    ]


def _skipped(parts: list[str], t: Translator) -> Text | None:
    quotes = [t("real.quoted", text=part) for part in parts[:_MOST_QUOTES]]
    if len(parts) > _MOST_QUOTES:
        quotes.append(t("real.more", count=len(parts) - _MOST_QUOTES))
    return Text(t("real.skipped", parts=t.join(quotes)), "info") if parts else None


def draw_check(entry: DealEntry, t: Translator) -> Blocks:
    deal = entry.deal.replayed()
    undo = Button(t("real.undo_row"), Undo(), icon="undo") if entry.tapped else None
    corrections = Tools([Button(t("real.edit"), Edit(), icon="edit"), undo])
    if deal.pending:
        return _ask_for_row(deal, corrections, t)
    start = CardRow(tuple(row[0] for row in entry.deal.rows))
    summary = [
        Text(t("real.started", names=t.join(seat_names(deal.players, t)))),
        start,
        _skipped(entry.skipped, t),
        Button(t("real.confirm"), Confirm(), primary=True),
        corrections,
    ]
    return [Heading(t("real.check")), Group([Group(summary), Group(_sheets(deal, t))], "columns")]


def _counting(state: State, who: str, t: Translator) -> Group | None:
    """Real deals count for the visitor's progress once they say which player they were."""
    game, played = state.game, state.game.played[state.number]
    if game.against_bots or played.table.start_rows == example_deal().rows:
        return None
    log = log_of(state.learner, played)
    counts = log and (game.me, log.deal(0).heads) == (state.seat, played.heads.get(state.seat))
    ways: list[Button | Link] = [Button(t("progress.real.add"), CountAsMine(), icon="progress")]
    if counts:
        ways = [
            Button(t("progress.real.remove"), CountAsMine(counts=False), icon="undo"),
            Link(t("course.finished"), Address("progress"), icon="progress"),
        ]
    words = Text(t("progress.real.added" if counts else "progress.real.ask", who=who))
    return Group([words, Group(ways, "row")], "box", key="counting")


def _review(state: State, place: ReviewPlace, t: Translator) -> Blocks:
    real, number, names = state.game, state.number, display_names(state.game, t)
    seats = real.played[number].seen_from(state.seat)
    seat, options = seats[0], {str(seat): names[seat] for seat in sorted(seats)}
    whose = Choice("seat", t("real.whose"), options, str(seat), ChooseSeat())
    t = replace(t, names=tuple(names[seat] for seat in seats))
    edit = Button(t("real.edit"), Edit(), icon="edit")
    tools = (
        Link(t("nav.scores"), address("scores", state.games.reference()), icon="numbers"),
        Download(t("play.save"), "take5-deal.json", "application/json", write_real_file(real)),
        Button(t("real.another"), AnotherDeal(), icon="keyboard"),
    )
    game, whole = real.as_game(seat), real.as_whole_game(seat)
    if place.deal == WHOLE_GAME and not whole:
        place = ReviewPlace(len(game.deals) - 1)
    so_far = real.so_far(number, seats)
    title, *review = draw_review(game, place, edit, None, t, tools, real.reviewable, whole, so_far)
    counting = _counting(replace(state, seat=seat), names[seat], t)
    return [title, other_version(state.games, "review", t), whose, *review, counting]


def draw(state: State, t: Translator) -> Blocks:
    if state.place:
        return _review(state, state.place, t)
    if state.entry and state.is_checking:
        return draw_check(state.entry, replace(t, names=state.entry.names))
    return draw_form(state.entry, t)


_ENTERING = (Submit, Load, ShowExample, SupplyRow, Undo, Confirm, Edit, AnotherDeal)
_ACTIONS = (*_ENTERING, ChooseSeat, CountAsMine, *REVIEW_ACTIONS)
PAGE = Page(
    "review",
    _ACTIONS,
    read,
    update,
    write,
    draw,
    screen,
    resumes=True,
    lost=lost,
    documents=lambda state: [state.games],
)
