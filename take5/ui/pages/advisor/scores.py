"""The scores of a followed game, and the screen at the end of a deal."""

from contextlib import suppress

from msgspec.structs import replace

from take5.core.errors import Take5Error
from take5.core.formats.notation import format_cards
from take5.core.rules import cards_dealt
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach.scenes import Frame, Scene, seat_names
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Blocks, Button, Entry, Fold, Form, Link, Sheet, Table, Text, Tools
from take5.ui.pages.advisor import actions
from take5.ui.pages.review.real_game import RealGame
from take5.ui.parts.standings import chances_to_win


def score_sheet(tracker: Tracker, t: Translator) -> Fold:
    rules, players = tracker.start.rules, tracker.start.players
    nothing = (0,) * players
    before = tracker.carried or nothing
    columns = {
        t("column.player"): seat_names(players, t, you=0),
        t("play.total"): list(map(str, tracker.scores)),
        t("standings.this_deal"): list(map(str, tracker.table.scores or nothing)),
    }
    between_deals, note = tracker.scores if tracker.deal_is_over else before, None
    if not rules.ends_game(0, max(between_deals)) and cards_dealt(players) <= rules.highest_card:
        columns[t("standings.chance")], note = chances_to_win(between_deals, rules, t)
    sheet = Sheet(t("play.sheet"), list(columns), list(zip(*columns.values(), strict=True)))
    earlier = [
        Entry("scores", t("standings.before"), format_cards(before)),
        Button(t("standings.set"), actions.SetScores()),
    ]
    names = [
        Entry("names", t("advisor.names"), ", ".join(tracker.names)),
        Button(t("advisor.rename"), actions.Rename()),
    ]
    inside = [sheet, note, Form(names, key="names"), Form(earlier, key="scores")]
    return Fold(t("tool.scores"), inside, tracker.deal_is_over, "scores", key="scores")


def _review_link(tracker: Tracker, t: Translator) -> Link | None:
    with suppress(Take5Error):  # the deal was not followed from its start
        link = RealGame.from_tracker(tracker).to_link()
        return Link(t("standings.review"), address("review", link))
    return None


def deal_over(tracker: Tracker, undo: list[Button], t: Translator) -> Blocks:
    scores, target = tracker.scores, tracker.start.rules.target
    names = seat_names(len(scores), t, you=0)
    is_over = tracker.start.rules.ends_game(0, max(scores))
    best = tuple(seat for seat, score in enumerate(scores) if is_over and score == min(scores))
    text = t("standings.deal_over")
    if is_over:
        text = t("standings.game_over", target=target, winners=t.join(names[seat] for seat in best))
    frame = Frame(tracker.table.rows, text, piles=scores, spotlight=best)
    review = _review_link(tracker, t)
    next_deal = Button(t("play.next_deal"), actions.NextDeal(), primary=not is_over)
    new_game = Button(t("play.new"), actions.EnterPosition(blank=True), primary=is_over)
    onward, other = (new_game, next_deal) if is_over else (next_deal, new_game)
    return [
        Table(Scene([frame], names), [review, onward] if review else [onward]),
        Tools([*undo, score_sheet(tracker, t), replace(other, icon="dice")]),
        None if review else Text(t("standings.no_review"), "small"),
    ]
