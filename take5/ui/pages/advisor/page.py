"""What the Advisor shows."""

from dataclasses import replace
from typing import get_args

from take5.analysis.coach.advice import is_for_the_win, judge
from take5.analysis.coach.belief import believe
from take5.analysis.coach.opponents import PRIORS
from take5.analysis.odds.risk import ways_to_take
from take5.charts.coaching import hand_exhibit
from take5.core.draft import PositionDraft, TurnDraft
from take5.core.formats.notation import format_cards
from take5.core.real_game import RealGame
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.learning.scenes.frames import Frame, Scene, seat_names, turn_frames
from take5.learning.words.marks import Advice, best_options, recommendation, row_advice
from take5.learning.words.narration import titled
from take5.learning.words.reasons import against_best, reason
from take5.learning.words.risks import risk_in_words
from take5.locales import Translator
from take5.ui.frame.actions import MoveCard, Redo, Undo
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Editor,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Listing,
    Table,
    Text,
    Tools,
    Tray,
)
from take5.ui.frame.page import Page
from take5.ui.pages.advisor import state as actions
from take5.ui.pages.advisor import state as advisor
from take5.ui.pages.advisor.state import State, lost
from take5.ui.parts import controls
from take5.ui.parts.comparison import comparison
from take5.ui.parts.controls import other_version
from take5.ui.parts.exhibits import exhibit_group
from take5.ui.parts.real_games import chances, display_names, review_address, score_pad


def advice_scene(advice: Advice, asked: int | None, t: Translator) -> Scene:
    """The best card, then one sentence. A card that the visitor `asked` about gets a second."""
    view, found = advice.view, advice.about(asked)
    card = asked if asked and asked in view.hand else advice.judgements[0].option
    if found:
        text = reason(found, t, brief=card != asked)
    else:
        text = risk_in_words(view, card, ways_to_take(view)[card], t)
    frame = Frame(
        view.rows,
        text,
        verdict=recommendation(view, advice.judgements, t),
        hand=view.hand,
        focus=(card,),
        card_notes=advice.notes(t),
        playable=view.hand,
        banner=t("table.chances"),
    )
    return Scene([frame])


def choice_scene(tracker: Tracker, opponents: str, t: Translator) -> Scene:
    """The coach marks the best row for the visitor; for anyone else, the visitor reports it."""
    view, table = tracker.view, tracker.table
    *frames, last = turn_frames(table.turns[-1], t, table.take_back().scores, view.hand, you=0)
    if view.pending and view.pending.seat == view.seat:
        judgements = judge(view, opponents)
        last = replace(last, row_notes=row_advice(judgements, t))
        if found := against_best(view, judgements, opponents=opponents):
            verdict = recommendation(view, judgements, t)
            last = replace(last, verdict=verdict, text=reason(found, t, brief=True))
    else:
        last = replace(last, prompt=t("advisor.their_row"))
    return Scene([*frames, last], seat_names(view.players, t, you=0), start=len(frames))


def empty_hand_scene(view: View, t: Translator) -> Scene:
    frame = Frame(view.rows, t("advisor.no_hand"))
    return Scene([frame])


def undo_and_redo(state: State, t: Translator) -> list[Button]:
    can_undo, can_redo = state.trail.before or state.tracker.view.history, state.trail.undone
    buttons = [
        Button(t("app.undo"), Undo(), enabled=bool(can_undo), icon="undo"),
        Button(t("app.redo"), Redo(), enabled=bool(can_redo), icon="redo"),
    ]
    return buttons if can_undo or can_redo else []


def _opponents(state: State, t: Translator) -> Blocks:
    view, kinds = state.tracker.view, {name: t(f"advisor.kind.{name}") for name in PRIORS}
    action, guesses = actions.AssumeOpponents(), []
    if view.history and state.opponents == "people":
        for seat, shares in enumerate(believe(view).kinds().to_dict("records"), start=1):
            kind = max(shares, key=shares.__getitem__)
            words = {"kind": t(f"advisor.kind.{kind}"), "chance": t.percent(shares[kind])}
            guesses.append(Text(t("advisor.belief", who=t.player(seat), **words), "small"))
    return [Choice("opponents", t("advisor.opponents"), kinds, state.opponents, action), *guesses]


def _card_by_card(advice: Advice, t: Translator) -> Fold:
    view, notes, ways = advice.view, advice.notes(t), ways_to_take(advice.view)
    risks = [
        Text(risk_in_words(view, card, ways[card], t), lead=f"{card} ({notes[card]})")
        for card in (judgement.option for judgement in advice.judgements)
    ]
    how = Text(t("advisor.sampled" if view.rules.both_ends else "advisor.exact"), "small")
    legend = t("winning.legend" if is_for_the_win(advice.judgements) else "advisor.legend")
    inside = [Text(legend), Text(t("advisor.why"), "strong"), Listing(risks), how]
    return Fold(t("tool.risks"), inside, icon="info", key="cards")


def row_comparison(state: State, t: Translator) -> Fold | None:
    """For a turn that waits for a row, if the choice is the visitor's."""
    view, opponents = state.tracker.view, state.opponents
    if not view.pending or view.pending.seat != view.seat:
        return None
    found = against_best(view, judge(view, opponents), opponents=opponents)
    return comparison(found, t, state.future)


def advice_blocks(state: State, t: Translator) -> Blocks:
    view = state.tracker.view
    advice = Advice.of(view, state.opponents)
    own = Button(t("advisor.correct"), actions.EnterPosition(blank=False))
    if state.is_sample:
        own = Button(t("advisor.enter"), actions.NewGame(), primary=True)
    buttons = [
        own,
        Button(t("advisor.next_turn"), actions.EnterTurn(), primary=not state.is_sample),
    ]
    tools = [
        *undo_and_redo(state, t),
        _card_by_card(advice, t),
        comparison(advice.about(state.asked), t, state.future),
        Fold(t("tool.others"), _opponents(state, t), icon="people", key="opponents"),
        score_sheet(state, t),
    ]
    return [
        Table(advice_scene(advice, state.asked, t), buttons, on_card=actions.AskAbout()),
        Tools(tools),
        exhibit_group(
            hand_exhibit(advice.table(), t, best_options(advice.judgements)), t, decimals=1
        ),
        controls.thousand_times(view, t),
    ]


def _table(state: State, frame: Frame, editor: Editor, t: Translator) -> Table:
    to_pad = Link(t("app.cancel"), address("scores", state.games.reference()))
    buttons: list[Button | Link] = [
        Button(t("app.cancel"), actions.Cancel()) if state.game.tracker else to_pad,
        Button(t("advisor.done"), actions.Confirm(), primary=True),
    ]
    return Table(Scene([frame]), buttons, editor=editor, key="entry")


def _who_am_i(game: RealGame, t: Translator) -> Choice | None:
    if not any(game.names) or game.under_way:
        return None
    names = {str(seat): display_names(game, t)[seat] for seat in game.playing}
    return Choice("me", t("advisor.me"), names, str(game.own_seat), actions.ChooseMe())


def position_entry(state: State, draft: PositionDraft, t: Translator) -> Blocks:
    # Someone who starts from nothing is led through the rows, one card each, and then the hand.
    if () in draft.rows:
        row = draft.rows.index(())
        active, prompt = f"row{row}", t("advisor.ask_row", row=row + 1)
    else:
        active, prompt = "hand", t("advisor.ask_hand")
    trays = [
        Tray("hand", t("advisor.hand"), draft.hand),
        Tray("seen", t("advisor.seen"), draft.seen),
    ]
    editor = Editor(
        MoveCard(), max(draft.rules.highest_card, *draft.cards, 0), trays, active=active
    )
    change = actions.ChangeTable(draft.variant, draft.players)
    typing = [
        Entry("rows", t("sandbox.rows_label"), draft.texts["rows"], lines=4),
        Entry("hand", t("advisor.hand"), draft.texts["hand"]),
        Entry("seen", t("advisor.seen"), draft.texts["seen"]),
        Button(t("advisor.use_typed"), actions.Confirm(), primary=True),
    ]
    players = controls.players_choice(draft.players, change, t)
    variant = controls.variant_choice(draft.variant, change, t)
    size = t("advisor.players", players=draft.players)
    rules = t("variant.section" if draft.variant == "base" else f"variant.{draft.variant}.name")
    # Above the table, since the advice depends on them and the deck is long.
    tools: list[Fold | Button] = [
        Fold(size, [players], icon="people", key="players"),
        Fold(t("tool.type"), typing, icon="keyboard", key="type"),
        Fold(rules, [variant], icon="variants", key="rules"),
        Button(t("advisor.blank"), actions.EnterPosition(blank=True), icon="clear"),
    ]
    table = _table(state, Frame(draft.rows, prompt=prompt), editor, t)
    # One form, so that the table's own button reads what was typed.
    me = None if draft.names else _who_am_i(state.game, t)
    return [me, Form([Tools(tools, key="entry"), table], key="position")]


def turn_entry(state: State, draft: TurnDraft, t: Translator) -> Blocks:
    view = state.tracker.view
    editor = Editor(
        MoveCard(),
        view.rules.highest_card,
        [Tray("cards", t("advisor.revealed"), draft.cards)],
        active="cards",
        gone=view.seen,
        locks_rows=True,
    )
    text = t("advisor.turn_help", players=view.players)
    if t.names:
        others = t.join(map(t.player, range(1, view.players)))
        text = t("standings.turn_order", players=view.players, others=others)
    hand = tuple(card for card in view.hand if card not in draft.cards)
    typing = [
        Entry(
            "cards",
            t("advisor.revealed"),
            format_cards(draft.cards),
            example=t("standings.example"),
        ),
        Button(t("advisor.use_typed"), actions.Confirm(), primary=True),
    ]
    correct = Button(t("advisor.correct"), actions.EnterPosition(blank=False), icon="edit")
    tools = Tools([Fold(t("tool.type"), typing, icon="keyboard"), correct], key="turn")
    return [Form([_table(state, Frame(view.rows, text, hand=hand), editor, t), tools], key="turn")]


def score_sheet(state: State, t: Translator) -> Fold:
    ways: list[Link | Button] = [
        Link(t("advisor.to_pad"), address("scores", state.games.reference()), icon="numbers"),
        Button(t("play.new"), actions.NewGame(), icon="dice"),
    ]
    pad = score_pad(state.games, t, is_following=True)
    inside = [pad, *chances(state.game, t), Group(ways, "row")]
    return Fold(t("tool.scores"), inside, state.tracker.deal_is_over, "scores", key="scores")


def deal_over(state: State, t: Translator) -> Blocks:
    game, tracker = state.game, state.tracker
    scores, rules, seats = tracker.scores, game.rules, game.played[game.deals].seats
    scores = tuple(game.totals.get(seat, score) for seat, score in zip(seats, scores, strict=True))
    names, everyone = seat_names(len(seats), t, you=0), display_names(game, t)
    best = tuple(place for place, seat in enumerate(seats) if seat in game.winners)
    text = t("standings.deal_over")
    if game.is_over:
        called = dict(enumerate(everyone)) | dict(zip(seats, names, strict=True))
        key = "winning.last_deal" if rules.deals else "standings.game_over"
        text = t(key, target=rules.target, winners=t.join(map(called.get, game.winners)))
    frame = Frame(tracker.table.rows, text, piles=scores, spotlight=best)
    onward = Button(t("play.next_deal"), actions.NextDeal(), primary=True)
    if game.is_over:
        onward = Button(t("play.new"), actions.NewGame(), primary=True)
    ways: list[Link | Button] = [onward]
    if can_review := game.deals in game.reviewable:
        ways.insert(0, Link(t("standings.review"), review_address(state.games, game.deals)))
    return [
        Table(Scene([frame], names), ways),
        Tools([*undo_and_redo(state, t), score_sheet(state, t)]),
        None if can_review else Text(t("standings.no_review"), "small"),
    ]


def _body(state: State, t: Translator) -> Blocks:
    tracker, view = state.tracker, state.tracker.view
    if isinstance(state.draft, PositionDraft):
        return position_entry(state, state.draft, t)
    if isinstance(state.draft, TurnDraft):
        return turn_entry(state, state.draft, t)
    if view.pending:
        table = Table(choice_scene(tracker, state.opponents, t), on_row=actions.PickRow())
        return [table, Tools([*undo_and_redo(state, t), row_comparison(state, t)])]
    if tracker.deal_is_over:
        return deal_over(state, t)
    if not view.hand:
        enter = Button(t("advisor.enter"), actions.EnterPosition(blank=False), primary=True)
        table = Table(empty_hand_scene(view, t), [enter])
        return [table, Tools(undo_and_redo(state, t))]
    return advice_blocks(state, t)


def draw(state: State, t: Translator) -> Blocks:
    draft, t = state.draft, replace(t, names=state.tracker.names)
    rules = draft.rules if isinstance(draft, PositionDraft) else state.tracker.start.rules
    title = titled(t("advisor.title"), rules, t)
    aside = t("advisor.example") if not draft and state.is_sample else ""
    return [
        Heading(title, aside=aside),
        other_version(state.games, advisor.NAME, t),
        *_body(state, t),
    ]


PAGE = Page(
    advisor.NAME,
    get_args(actions.AdvisorAction),
    advisor.read,
    advisor.update,
    advisor.write,
    draw,
    advisor.screen,
    resumes=True,
    lost=lost,
    documents=lambda state: [state.games],
)
