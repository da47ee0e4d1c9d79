"""The screen of a game: the table, the score sheet and the player's helps."""

from dataclasses import replace

from take5.core.game import Game
from take5.core.notation import format_cards
from take5.locales import Translator
from take5.teach.narration import titled
from take5.teach.play_scene import Moment, explained, play_scene
from take5.teach.scenes import seat_names
from take5.ui.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Fold,
    Group,
    Heading,
    Sheet,
    Table,
    Text,
    Toggle,
)
from take5.ui.comparison import comparison
from take5.ui.play import state as play
from take5.ui.play.match import Match
from take5.ui.play.settings import HELPS, PACES
from take5.ui.play.setup import load_control
from take5.ui.review.place import played_deals
from take5.ui.standings import chances_to_win


def _buttons(match: Match, over_kept: bool, t: Translator) -> list[Button]:
    game = match.game
    review = Button(t("play.review"), play.OpenReview())
    if game.is_over:
        return [review, Button(t("play.again"), play.PlayAgain(), primary=True)]
    if match.between_deals:
        return [
            review,
            Button(t("play.next_deal"), play.NextDeal(over_kept=over_kept), primary=True),
        ]
    buttons = [Button(t("app.undo"), play.Undo(over_kept=over_kept))] if game.deal.turns else []
    if game.pending or len(game.deal.hand(0)) > 1:
        buttons.append(Button(t("play.hint"), play.Hint()))
    return buttons


def _table(match: Match, moment: Moment, over_kept: bool, t: Translator) -> Table:
    scene = play_scene(match.game, match.between_deals, match.helps, moment, t)
    start = match.game.rules.target if "countdown" in match.helps else None
    return Table(
        replace(scene, pace=PACES[match.speed], counts_down_from=start),
        _buttons(match, over_kept, t),
        on_card=play.PlayCard(warned=moment.warned, over_kept=over_kept),
        on_row=play.PickRow(warned=moment.warned, over_kept=over_kept),
        key="table",
    )


def _chances(game: Game, t: Translator) -> tuple[list[str], Text] | None:
    """As they stood after the last whole deal."""
    finished = game.deals[:-1]
    if game.is_over or not finished:
        return None
    to_play = game.rules.deals and game.rules.deals - len(finished)
    scores = replace(game, deals=finished).scores
    return chances_to_win(scores, replace(game.rules, deals=to_play), t)


def _score_sheet(match: Match, t: Translator) -> Blocks:
    game = match.game
    # The total comes first, because a phone has room for only a few deals.
    columns = [(t("play.total"), game.scores)]
    if "countdown" in match.helps:
        columns.append((t("play.points_left"), tuple(game.rules.target - s for s in game.scores)))
    for number, deal in enumerate(game.deals[: played_deals(game)], start=1):
        columns.append((t("play.deal", deal=number), deal.heads))
    lines = [
        [name, *(t.number(figures[seat]) for _, figures in columns)]
        for seat, name in enumerate(seat_names(game.players, t, you=0))
    ]
    titles, note = [t("column.player"), *(title for title, _ in columns)], None
    if chances := _chances(game, t):
        cells, note = chances
        titles.insert(2, t("standings.chance"))
        lines = [[*line[:2], cell, *line[2:]] for line, cell in zip(lines, cells, strict=True)]
    return [Sheet(t("play.sheet"), titles, lines), note]


def _results(match: Match, t: Translator) -> Group:
    """All that would tell how a turn ends while its cards are still landing."""
    game = match.game
    deal_is_over = game.is_over or match.between_deals
    seen = risk = review = None
    if not deal_is_over:
        if "seen" in match.helps:
            gone = format_cards(game.view(0).seen)
            seen = Text(t("play.seen", cards=gone) if gone else t("play.none_seen"))
        if "risk" in match.helps:
            how = "sampled" if game.rules.both_ends else "exact"
            risk = Text(t(f"play.risk_{how}"), "small")
        if played_deals(game):
            review = Button(t("play.review"), play.OpenReview())
    sheet = Fold(t("play.sheet"), [*_score_sheet(match, t), review], deal_is_over, key="sheet")
    return Group([seen, risk, sheet], "after_table", key="results")


def _helps(match: Match, t: Translator) -> Fold:
    speeds = {speed: t(f"play.speeds.{speed}") for speed in PACES}
    speed = Choice("speed", t("play.speed"), speeds, match.speed, play.Adjust(), "pills")
    labels = {name: t(f"play.helps.{name}", target=match.game.rules.target) for name in HELPS}
    toggles = [Toggle(name, labels[name], name in match.helps, play.Adjust()) for name in HELPS]
    return Fold(t("play.settings"), [speed, *toggles], key="settings")


def draw_game(match: Match, moment: Moment, own: Match | None, t: Translator) -> Blocks:
    """`own` is this game as the visitor left it, if the link in the address lacks its moves."""
    notice = None
    if own:
        resume = Button(t("play.own_moves.resume"), play.Resume(own.query), primary=True)
        notice = Group([Text(t("play.own_moves.text")), resume], "box", key="own_moves")
    save = Download(t("play.save"), "take5-game.json", "application/json", match.to_file())
    return [
        Heading(titled(t("play.title"), match.game.rules, t), spoken=True),
        notice,
        _table(match, moment, own is not None, t),
        comparison(explained(match.game, moment), t),
        _results(match, t),
        _helps(match, t),
        Fold(t("play.files"), [save, load_control(t)], key="files"),
        Button(t("play.new"), play.NewGame(), key="new"),
    ]
