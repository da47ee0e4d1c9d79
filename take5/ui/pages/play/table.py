"""The screen of a game: the table, and the tools beneath it."""

from dataclasses import replace

from take5.core.formats.notation import format_cards
from take5.locales import Translator
from take5.teach.narration import titled
from take5.teach.play_scene import LastTap, explained, play_scene
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Download,
    Fold,
    Group,
    Heading,
    House,
    Table,
    Text,
    Toggle,
    Tools,
)
from take5.ui.pages.play import state as play
from take5.ui.pages.play.challenge import challenge
from take5.ui.pages.play.daily import day_of
from take5.ui.pages.play.match import Match
from take5.ui.pages.play.result import draw_result
from take5.ui.pages.play.scores import score_sheet
from take5.ui.pages.play.settings import HELPS, PACES
from take5.ui.pages.play.setup import load_control
from take5.ui.pages.review.place import played_deals
from take5.ui.parts.comparison import comparison
from take5.ui.parts.house import house_in_words


def _buttons(match: Match, over_kept: bool, t: Translator) -> list[Button]:
    game = match.game
    review = Button(t("play.review"), play.OpenReview())
    if game.is_over:
        return [Button(t("play.result.show"), play.ShowResult(), primary=True)]
    if match.between_deals:
        onward = Button(t("play.next_deal"), play.NextDeal(over_kept=over_kept), primary=True)
        return [review, onward] if match.has_coach else [onward]
    if match.is_first_try:
        return []
    buttons = [Button(t("app.undo"), play.Undo(over_kept=over_kept))] if game.deal.turns else []
    if match.has_coach and (game.pending or len(game.deal.hand(0)) > 1):
        buttons.append(Button(t("play.hint"), play.Hint()))
    return buttons


def _occasion(match: Match, t: Translator) -> str:
    """In place of the turn's number: what is special about this deal, if anything."""
    game, day = match.game, day_of(match)
    turn = len(game.deal.turns) + 1
    if turn == 1 and match.is_first_try:
        return t("daily.opening" if match.to_beat is None else "daily.dared", heads=match.to_beat)
    if turn == 1 and match.to_beat is not None:
        return t("challenge.opening", heads=t.heads(match.to_beat))
    parts = [
        t("nav.daily" if match.is_first_try else "daily.practice") if day else "",
        "" if match.to_beat is None else t("challenge.goal", heads=match.to_beat),
    ]
    place = t("daily.turn", turn=turn, turns=game.rules.hand_size)
    return " · ".join([place, *filter(None, parts)]) if any(parts) else ""


def _table(match: Match, moment: LastTap, over_kept: bool, t: Translator) -> Table:
    scene = play_scene(match.game, match.between_deals, match.helps, moment, t)
    *frames, last = scene.frames
    if last.playable and not moment.hint and moment.warned is None:
        last = replace(last, text=_occasion(match, t) or last.text)
        scene = replace(scene, frames=[*frames, last])
    start = match.game.rules.target if match.counts_down else None
    return Table(
        replace(scene, pace=PACES[match.speed], counts_down_from=start),
        _buttons(match, over_kept, t),
        on_card=play.PlayCard(warned=moment.warned, over_kept=over_kept),
        on_row=play.PickRow(warned=moment.warned, over_kept=over_kept),
        house=House.of(match.game.rules),
        key="table",
    )


def _gone(match: Match, t: Translator) -> Group | None:
    game = match.game
    if "seen" not in match.helps or game.is_over or match.between_deals:
        return None
    gone = format_cards(game.view(0).seen)
    words = t("play.seen", cards=gone) if gone else t("play.none_seen")
    return Group([Text(words)], "after_table", key="gone")


def _scores(match: Match, t: Translator) -> Fold:
    """It waits for the cards, or it would tell how a turn ends while they are still landing."""
    review = None
    is_under_way = played_deals(match.game) and not (match.between_deals or match.game.is_over)
    if is_under_way and match.may_review:
        review = Button(t("play.review"), play.OpenReview(), icon="review")
    sheet = Group([*score_sheet(match, t), review], "after_table")
    return Fold(t("tool.scores"), [sheet], match.between_deals, "scores", key="sheet")


def _helps(match: Match, t: Translator) -> Fold:
    rules = match.game.rules
    speeds = {speed: t(f"play.speeds.{speed}") for speed in PACES}
    speed = Choice("speed", t("play.speed"), speeds, match.speed, play.Adjust(), "pills")
    toggles = [
        Toggle(
            name, t(f"play.helps.{name}", target=rules.target), name in match.helps, play.Adjust()
        )
        for name in HELPS
        if name != "warning" or match.may_warn
    ]
    risk = None
    if "risk" in match.helps:
        risk = Text(t("play.risk_sampled" if rules.both_ends else "play.risk_exact"), "small")
    house = (
        None
        if match.has_coach
        else Text(f"{house_in_words(rules, t)} {t('house.no_coach')}", "small")
    )
    inside = [speed, Group(toggles, "tight"), risk, house]
    return Fold(t("tool.options"), inside, icon="settings", key="settings")


def draw_game(match: Match, moment: LastTap, own: Match | None, t: Translator) -> Blocks:
    """`own` is this game as the visitor left it, if the link in the address lacks its moves."""
    notice = None
    if own and not (match.is_first_try and match.game.is_over):
        query = replace(own, to_beat=match.to_beat).query
        resume = Button(t("play.own_moves.resume"), play.Resume(query), primary=True)
        text = t("daily.own_moves" if own.moves == match.first_try else "play.own_moves.text")
        notice = Group([Text(text), resume], "box", key="own_moves")
    save = Download(t("play.save"), "take5-game.json", "application/json", match.to_file())
    files = [Group([save, load_control(t)], "row")]
    new = "play.change" if match.game.is_over else "play.new"
    tools: list[Fold | Button] = [
        _helps(match, t),
        Fold(t("tool.file"), files, icon="file", key="files"),
        Button(t(new), play.NewGame(), icon="dice", key="new"),
    ]
    if match.game.is_over and not moment.is_move:
        return [notice, *draw_result(match, Tools(tools), t)]
    send = challenge(match.game, -2, match.level, t) if match.between_deals else None
    return [
        Heading(titled(t("play.title"), match.game.rules, t), spoken=True),
        notice,
        _table(match, moment, own is not None, t),
        _gone(match, t),
        Tools([_scores(match, t), send, *tools, comparison(explained(match.game, moment), t)]),
    ]
