"""The day's deal, and a finished deal as a challenge to a friend."""

import json
from datetime import date, timedelta

import pytest

from take5.analysis.players import BOT_LEVELS, STRATEGIES
from take5.learning.play.daily import KEPT_DAYS
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.pages.play import state as play
from tests.games import SHARED_WIN, after_turns
from tests.ui.player import match_of, move, open_game, played
from tests.ui.test_backup import merge
from tests.ui.test_no_lost_work import DEAL
from tests.ui.test_stored import DAILIES, SAMPLES
from tests.ui.visitor import Visitor

t = Translator()
LINKS = json.loads((SAMPLES / "daily_links_v1.json").read_text())
DAY, FINISHED = LINKS[0]["query"], LINKS[0]["after_lowest_cards"]
SCORE = LINKS[0]["scores"][0]


def finish(visitor):
    while not match_of(visitor).game.is_over:
        move(visitor)
    return visitor.reload()


def after_the_first_try():
    return Visitor("play", DAY, stored=dict(DAILIES))


@pytest.mark.parametrize("sample", LINKS)
def test_a_link_gives_the_same_cards_and_the_same_bots_in_every_release(sample):
    visitor = Visitor("play", sample["query"])
    assert [row[0] for row in visitor.frame.rows] == sample["rows"]
    assert list(visitor.frame.hand) == sample["hand"]
    while not match_of(visitor).game.is_over:
        move(visitor)
    assert visitor.at.query == sample["after_lowest_cards"]
    assert list(match_of(visitor).game.scores) == sample["scores"]


def test_the_first_try_has_no_undo_hint_or_warning_and_goes_on_where_it_was_left():
    visitor = move(Visitor("play", DAY, stored={"play": {"helps": ["warning"]}}))
    place = visitor.at
    assert not visitor.table.buttons
    assert not visitor.all(blocks.Toggle, name="warning")
    assert visitor.do(play.Undo()).at == place
    assert visitor.reload().frame == visitor.do(play.Hint()).frame
    visitor.stored["bot_games"] = {}  # later games have taken its place
    assert visitor.open("play", DAY).at == place
    assert match_of(finish(visitor)).moves == DAILIES["dailies"]["2026-12-26"]


def test_a_second_try_has_its_helps_and_leaves_the_result_as_it_was():
    visitor = after_the_first_try()
    first = visitor.find(blocks.CopyText)
    visitor.press(t("daily.again"))
    assert t("play.hint") in visitor.labels
    finish(visitor.tap_card(visitor.frame.playable[-1]))
    assert f"Your first try counts: {SCORE} bull heads." in visitor.text
    assert (visitor.find(blocks.CopyText), visitor.stored["dailies"]) == (first, DAILIES["dailies"])
    assert visitor.open("play", DAY).at.query == f"{FINISHED}&copy=1"  # beside the second try


def test_someone_elses_moves_are_no_first_try():
    visitor = Visitor("play", FINISHED)
    assert t("daily.not_counted") in visitor.text
    assert not visitor.all(blocks.CopyText)
    move(visitor.open("play", move(Visitor("play", DAY)).at.query))
    assert not visitor.stored.get("dailies")


def test_the_result_to_copy_has_the_date_the_turns_and_the_score_but_no_card():
    visitor = after_the_first_try()
    copied, turns = visitor.find(blocks.CopyText), match_of(visitor).game.deal.turns
    title, dots, dare = copied.text.splitlines()
    assert title == "Take 5! The day's deal, 26 December 2026"
    assert [dot == "●" for dot in dots] == [turn.penalties[0] > 0 for turn in turns]
    assert (dare, copied.to.query) == (f"Same cards: beat my {SCORE}!", f"{DAY}&beat={SCORE}")


def test_each_bot_level_has_played_the_visitors_cards():
    bars = {bar.name: int(bar.figure) for bar in after_the_first_try().find(blocks.Bars).bars}
    assert (len(bars), bars["You"]) == (len(BOT_LEVELS) + 1, SCORE)
    assert list(bars.values()) == sorted(bars.values())
    visitor, careful = Visitor("play", DAY), STRATEGIES["careful"]
    while not (game := match_of(visitor).game).is_over:
        if game.pending:
            visitor.tap_row(careful.pick_row(game.view(0), None))
        else:
            visitor.tap_card(careful(game.view(0), None))
    assert bars["Tricky bot"] == game.scores[0] != SCORE


def test_the_day_played_longest_ago_makes_room_whatever_the_new_date():
    days = [str(date(2030, 1, 1) + timedelta(day)) for day in range(KEPT_DAYS)]
    visitor = move(Visitor("play", DAY, stored={"dailies": dict.fromkeys(days, "0000")}))
    assert list(visitor.stored["dailies"]) == [*days[1:], "2026-12-26"]


def test_a_backup_adds_days_and_carries_a_try_on_but_never_replaces_one():
    mine = {"2027-01-01": "0123", "2027-01-02": "0123", "2027-01-03": "01234567"}
    theirs = {"2027-01-01": "01234567", "2027-01-02": "99994567", "2027-01-03": "0123", "4": "0"}
    merged = merge({"dailies": mine}, {"dailies": theirs})["dailies"]
    assert merged == mine | {"2027-01-01": "01234567", "4": "0"}


@pytest.mark.parametrize("query", ["daily=", "daily=2026-02-30", "daily=01-02-2026", f"{DAY}&v=2"])
def test_a_link_without_a_clear_date_is_explained(query):
    assert "link is damaged" in Visitor("play", query).errors[0]


@pytest.mark.parametrize(
    ("screen", "number"),
    [
        (lambda: open_game(after_turns(10)), 0),
        (lambda: open_game(after_turns(10, deals=2)), 0),
        (lambda: open_game(SHARED_WIN), 2),
        (lambda: finish(Visitor("play", "players=2&seed=1&deals=1&hand_size=3&row_count=2")), 0),
    ],
)
def test_a_challenge_has_the_cards_of_the_deal_just_played_and_none_of_its_moves(screen, number):
    sender = screen()
    deal, copied = match_of(sender).game.deals[number], sender.find(blocks.CopyText)
    friend = match_of(Visitor("play", copied.to.query))
    new = friend.game.deal
    assert (new.start_rows, new.start_hands, new.turns) == (deal.start_rows, deal.start_hands, ())
    assert (friend.to_beat, new.rules.deals) == (deal.heads[0], 1)


def test_a_real_deal_is_sent_from_its_review_for_the_seat_under_review():
    link = Visitor("review", f"v=1&{DEAL}&seat=2&review=1").find(blocks.CopyText).to
    friend = Visitor("play", link.query)
    assert friend.frame.hand == (59, 60, 61, 62, 63, 94, 95, 96, 97, 98)
    assert "Your friend took 13 bull heads" in friend.frame.text


@pytest.mark.parametrize(("more", "words"), [(1, "You beat"), (0, "A draw"), (-1, "did better")])
def test_the_result_is_set_against_the_friends_and_the_next_game_is_not(more, words):
    game = after_turns(10)
    visitor = open_game(game, to_beat=game.scores[0] + more)
    assert words in visitor.text
    assert "beat" not in visitor.press(t("play.again")).params


def test_the_bars_share_has_the_date_and_the_score_that_counts_but_never_a_move():
    visitor = move(Visitor("play", DAY))
    assert visitor.reply.shared.query == DAY
    finished = f"{DAY}&beat={SCORE}"
    assert finish(visitor).reply.shared.query == finished
    assert visitor.press(t("play.review")).reply.shared.query == finished
    assert move(visitor.open("play", DAY).press(t("daily.again"))).reply.shared.query == finished
    assert open_game(after_turns(3)).reply.shared is None


def test_the_review_stays_shut_until_the_first_try_is_over():
    visitor = Visitor("play", DAY)
    while not match_of(move(visitor)).game.is_over:
        assert t("play.review") not in visitor.labels
        assert "review" not in visitor.do(play.OpenReview()).params
        if match_of(visitor).game.deal.turns[0].pending is None:
            assert "review" not in visitor.open("play", f"{visitor.at.query}&review=1").params
    assert "review" in visitor.reload().press(t("play.review")).params


def test_only_the_first_try_is_set_against_a_friend():
    visitor = after_the_first_try().open("play", f"{DAY}&beat=99")
    assert "You beat your friend" in visitor.text
    visitor.press(t("daily.again"))
    finish(visitor.tap_card(visitor.frame.playable[-1]))
    assert "friend" not in visitor.text
    bars = {bar.name: int(bar.figure) for bar in visitor.find(blocks.Bars).bars}
    assert (bars["You"], bars["Your friend"]) == (SCORE, 99)
    assert bars["For practice"] == match_of(visitor).game.scores[0] != SCORE
    assert "friend" not in Visitor("play", f"{FINISHED}&beat=99").text


def test_nothing_says_that_a_first_try_is_lost():
    visitor = Visitor("play", DAY)
    start, place = visitor.at, move(move(visitor)).at
    assert "lost" not in visitor.open("play", start.query).text
    assert not move(visitor).reply.loss
    assert visitor.open("play", DAY).at == place
    visitor = move(move(Visitor("play", DAY)))
    visitor.press(t("play.new")).press(t("play.start"))
    assert visitor.frame.playable
    assert not visitor.reply.loss
    assert visitor.open("play", DAY).at == place


def test_a_practice_run_stays_when_a_new_game_starts():
    visitor = move(after_the_first_try().press(t("daily.again")))
    run = match_of(visitor).game
    visitor.press(t("play.new")).press(t("play.start")).open("play")
    assert match_of(visitor.press(visitor.find(blocks.Line).label)).game == run


@pytest.mark.parametrize("deals", [1, 2])
def test_a_challenge_sent_back_shows_both_scores_and_can_be_played_again(deals):
    sender = played(after_turns(10, deals=deals))
    own = match_of(sender).game.deals[0].heads[0]
    friend = Visitor("play", sender.find(blocks.CopyText).to.query)
    answer = finish(friend.tap_card(friend.frame.playable[-1])).find(blocks.CopyText)
    theirs = match_of(friend).game.scores[0]
    assert answer.text.endswith(f"the score to beat was {own}, and I took {theirs}.")
    sender.open("play", answer.to.query).reload()
    assert f"You took {own} bull heads, and they took {theirs}." in sender.text
    assert sender.press(t("challenge.again")).reply.loss
    assert len(match_of(move(sender)).game.deal.turns) == 1


def test_a_challenge_with_a_half_played_deal_goes_on_against_the_friends_score():
    visitor = played(after_turns(3))
    visitor.open("play", open_game(after_turns(0), to_beat=99).at.query)
    assert "You beat" in finish(visitor.press(t("app.own_version"))).text
