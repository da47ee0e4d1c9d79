"""The scores of a followed game, and the screen at the end of a deal."""

import dataclasses
from contextlib import suppress

from msgspec.structs import replace

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.limits import MAX_SCORE
from take5.core.rules import cards_dealt
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach.scenes import Frame, Scene, seat_names
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Blocks, Button, Entry, Fold, Form, Link, Table, Text, Tools
from take5.ui.pages.advisor import actions
from take5.ui.pages.review.real_game import RealGame
from take5.ui.parts.score_pad import ScorePad
from take5.ui.parts.standings import chance_bars, target_choice


def _sheet_name(tracker: Tracker) -> str:
    """It changes with each deal, whose heads then move to the earlier ones."""
    return f"{tracker.start.players} {links.write_rows(tracker.start.rows)}"


def _earlier(tracker: Tracker) -> tuple[int, ...]:
    return tracker.carried or (0,) * tracker.start.players


def with_entries(tracker: Tracker, action: actions.SetScores) -> Tracker:
    """Only the earlier scores are entered: those of this deal follow from its turns."""
    scores = dict(enumerate(_earlier(tracker)))
    scores |= {seat: heads for _, seat, heads in action.entries_for(_sheet_name(tracker))}
    return tracker.with_scores(list(scores.values()))


def score_sheet(tracker: Tracker, t: Translator) -> Fold:
    rules, players = tracker.start.rules, tracker.start.players
    names, earlier = seat_names(players, t, you=0), _earlier(tracker)
    pad = ScorePad(
        actions.SetScores(_sheet_name(tracker)),
        names,
        [earlier, tracker.table.scores or (0,) * players],
        rules.target,
        MAX_SCORE,
        titles=[t("standings.before"), t("standings.this_deal")],
        fixed=[1],
    )
    between_deals = tracker.scores if tracker.deal_is_over else earlier
    can_deal = cards_dealt(players) <= rules.highest_card
    if rules.deals:
        to_play = rules.deals - tracker.deals_before - tracker.deal_is_over
        rules, can_deal = (
            dataclasses.replace(rules, deals=max(to_play, 1)),
            can_deal and to_play > 0,
        )
    chances = chance_bars(names, between_deals, rules, t) if can_deal else []
    rename = [
        Entry("names", t("advisor.names"), "\n".join(tracker.names), lines=len(names)),
        Button(t("advisor.rename"), actions.Rename()),
    ]
    target = None if rules.deals else target_choice(rules.target, actions.SetTarget(), t)
    inside = [pad, *chances, target, Form(rename, key="names")]
    return Fold(t("tool.scores"), inside, tracker.deal_is_over, "scores", key="scores")


def _review_link(tracker: Tracker, t: Translator) -> Link | None:
    with suppress(Take5Error):  # the deal was not followed from its start
        link = RealGame.from_tracker(tracker).to_link()
        return Link(t("standings.review"), address("review", link))
    return None


def deal_over(tracker: Tracker, undo: list[Button], t: Translator) -> Blocks:
    scores, rules = tracker.scores, tracker.start.rules
    names = seat_names(len(scores), t, you=0)
    is_over = rules.ends_game(tracker.deals_before + 1, max(scores))
    best = tuple(seat for seat, score in enumerate(scores) if is_over and score == min(scores))
    text = t("standings.deal_over")
    if is_over:
        key = "winning.last_deal" if rules.deals else "standings.game_over"
        text = t(key, target=rules.target, winners=t.join(names[seat] for seat in best))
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
