"""What goes into the history, what Progress makes of it, and how mistakes come back."""

import json
from base64 import b64encode
from copy import deepcopy
from dataclasses import replace
from functools import cache

import pytest

from take5 import Game, Rules
from take5.analysis.estimates import Estimate
from take5.analysis.kernel.warm_up import NotReadyError
from take5.charts.skill import skill_exhibit
from take5.core.tracker import Tracker
from take5.learning.play.match import Match
from take5.learning.progress import assessing
from take5.learning.progress.habits import HABITS
from take5.learning.progress.history import KEPT_DEALS, DealLog, GameLog, History, Tally
from take5.learning.progress.mistakes import KEPT_MISTAKES, Mistake, Mistakes
from take5.learning.progress.puzzle import OwnMistake
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.actions import LoadBackup
from take5.ui.frame.blocks import Group, Heading, Line, Link
from take5.ui.frame.pictures import Diagram, Stop
from take5.ui.pages.advisor import state as advisor
from take5.ui.pages.practice import AnswerCard
from take5.ui.parts.exhibits import Chart
from take5.ui.parts.history import Learner
from take5.ui.storage.stored import Stored
from tests.games import after_turns, before_last_turn
from tests.ui.player import review_link
from tests.ui.test_backup import backup, merge
from tests.ui.test_stored import SAMPLES
from tests.ui.visitor import Visitor

FROZEN = json.loads((SAMPLES / "progress_v1.json").read_text(encoding="utf-8"))
WITH_TURNS = json.loads((SAMPLES / "own_mistake_links_v1.json").read_text(encoding="utf-8"))


def play_on(visitor):
    """The highest card and row 1, to the end of the deal."""
    while visitor.frame.options or visitor.frame.playable:
        frame = visitor.frame
        visitor.tap_row(frame.options[0]) if frame.options else visitor.tap_card(frame.playable[-1])
        assert not visitor.errors
    return visitor


def open_deal(seed, stored=None, deals=1):
    return Visitor("play", f"players=4&seed={seed}&deals={deals}", stored=stored)


@cache
def _four_deals():
    visitor = play_on(open_deal(3, deals=4))
    for _ in range(3):
        play_on(visitor.press("Next deal"))
    return visitor.stored


def four_deals():
    return deepcopy(_four_deals())


def games(visitor):
    return History(tuple(visitor.stored.get("history", ()))).games


def mistakes(visitor):
    return Mistakes.from_lines(visitor.stored.get("mistakes", ()))


def test_with_nothing_stored_there_is_one_action_and_nothing_is_written():
    visitor = Visitor("progress")
    assert (visitor.labels, visitor.all(Chart), visitor.stored) == (["Play against bots"], [], {})


def test_playing_grades_nothing_and_progress_grades_each_deal_once(monkeypatch):
    graded, grade = [], assessing.grade_deal
    monkeypatch.setattr(assessing, "grade_deal", lambda *deal: graded.append(deal) or grade(*deal))
    visitor = play_on(open_deal(77))
    assert not graded
    assert "Play 2 more deals" in visitor.open("progress").reload().text
    assert (len(graded), games(visitor)[0].cards) == (1, "")


def test_four_deals_of_highest_card_and_row_1_name_both_habits_with_position_and_lesson():
    visitor = Visitor("progress", stored=four_deals())
    assert "Easy" in visitor.all(Heading, level=2)[0].text
    assert visitor.all(Chart)
    assert visitor.all(Stop)
    boxes = {box.key for box in visitor.all(Group, layout="box")}
    assert {"highest", "first_row"} <= boxes
    assert len(visitor.all(Diagram)) == len(boxes) <= 3
    assert len([label for label in visitor.labels if label.startswith("Lesson")]) == len(boxes)
    for link in visitor.all(Link, label="Try it again"):
        puzzle = OwnMistake.from_link(link.to.params)
        assert puzzle.played not in puzzle.answers
        assert puzzle.played == (0 if puzzle.is_row else max(puzzle.options))


def test_a_game_shows_its_date_opponents_and_result_also_in_play():
    visitor = Visitor("play", Match(before_last_turn(game := after_turns(10))).query)
    place = 1 + sum(score < game.scores[0] for score in game.scores)
    result = "Won" if place == 1 else f"Place {place} of 4"
    note = f"27 December 2026 · {game.scores[0]} bull heads"
    play_on(visitor)
    assert visitor.open("progress").all(Line) == visitor.all(Line, label="3 bots (Easy)")
    assert [(line.note, line.aside) for line in visitor.all(Line)] == [(note, result)]
    assert visitor.open("play").find(Line, note=note, aside=result)


@pytest.mark.parametrize(("label", "words"), [("Hint", "with hints"), ("Undo", "with Undo")])
def test_a_deal_with_help_is_marked_and_stays_out_of_the_skill(label, words):
    visitor = open_deal(5)
    visitor.tap_card(visitor.frame.playable[-1]).press(label)
    assert Visitor("progress", stored=visitor.stored).labels == ["Play against bots"]
    play_on(visitor.reload()).open("progress")
    assert visitor.find(Line).note.endswith(words)
    assert "Play 3 more deals" in visitor.text


@pytest.mark.parametrize(
    ("margin", "finding", "caution"),
    [
        (48, "about as well as the Easy bot", "that is not certain yet"),
        (10, "Easy bots still choose better", "picking any card would do better"),
    ],
)
def test_a_skill_is_called_worse_than_any_card_only_beyond_its_margin(margin, finding, caution):
    exhibit = skill_exhibit({6: Estimate(-34, margin)}, Translator("en"))
    assert finding in exhibit.finding
    assert caution in exhibit.caution


def test_only_the_first_try_counts_and_a_link_that_is_only_opened_not_at_all():
    first = play_on(open_deal(5))
    logged = list(first.stored["history"])
    again = open_deal(5, first.stored)
    play_on(again.tap_card(again.frame.playable[0]))
    assert again.open("play", Match(after_turns(10)).query).stored["history"] == logged


def test_playing_over_ones_own_moves_is_marked_as_undo():
    first = open_deal(5)
    first.tap_card(first.frame.playable[0])
    assert games(play_on(open_deal(5, first.stored)))[0].deals[0].helps == "u"


def test_a_deal_under_house_rules_is_listed_and_not_graded():
    game = Game.new(3, 1, Rules(deals=1, hand_size=3))
    visitor = play_on(Visitor("play", Match(game).query)).open("progress")
    assert visitor.all(Line)
    assert "Play 3 more deals" in visitor.text


def test_a_real_deal_counts_once_for_the_seat_that_the_visitor_claims():
    deal = after_turns(10).deal
    visitor = Visitor("review", review_link(after_turns(10)))
    assert not games(visitor)
    visitor.press("Add to my progress").choose("seat", "2").press("Add to my progress")
    assert [game.deals[0].heads for game in games(visitor)] == [deal.heads[2]]
    assert "Play 2 more deals" in Visitor("progress", stored=visitor.stored).text
    assert {
        OwnMistake.from_stored(m.position).tracker.start.hand for m in mistakes(visitor).kept
    } == {deal.start_hands[2]}
    assert not games(visitor.press("Take it out again"))
    assert not mistakes(visitor).kept


def test_a_deal_followed_in_the_advisor_counts_as_one_with_hints():
    deal = after_turns(10).deal
    visitor = Visitor(
        "advisor", Tracker.from_view(before_last_turn(after_turns(10)).view(0)).to_link()
    )
    visitor.do(advisor.EnterTurn()).do(
        advisor.Confirm(), cards=" ".join(map(str, deal.turns[-1].cards))
    )
    for row in deal.turns[-1].choices:
        visitor.tap_row(row)
    line = visitor.open("progress").find(Line, label="Real deal, 4 players")
    assert line.note.endswith(f"{deal.heads[0]} bull heads · with hints")


def answer(visitor, *, right):
    puzzle = OwnMistake.from_link(visitor.params)
    option = min(puzzle.answers) if right else puzzle.played
    visitor.tap_row(option) if puzzle.is_row else visitor.tap_card(option)
    assert not visitor.errors
    return puzzle.stored


def test_own_mistakes_come_back_until_they_are_solved():
    visitor = Visitor("progress", stored=four_deals())
    count = len(mistakes(visitor).unsolved)
    missed = answer(visitor.press("Practise your own mistakes"), right=False)
    right = min(OwnMistake.from_link(visitor.params).answers)
    visitor.do(AnswerCard(right))  # a second answer to the same asking does not count
    asked = [answer(visitor.press("Next puzzle"), right=True) for _ in range(count)]
    assert (asked[-1], len(set(asked))) == (missed, count)
    assert not mistakes(visitor).unsolved
    assert visitor.press("See your progress").all(Diagram)


def test_practice_asks_own_mistakes_of_a_learner_who_never_opened_progress():
    visitor = Visitor("practice", stored=four_deals() | {"practice": {"answered": 5}})
    assert (visitor.params["kind"], visitor.errors) == ("own", [])


def test_practice_does_not_wait_for_the_kernel(monkeypatch):
    def compiling(*_):
        raise NotReadyError(0.5)

    monkeypatch.setattr(assessing, "grade_deal", compiling)
    visitor = Visitor("practice", stored=four_deals() | {"practice": {"answered": 5}})
    assert (visitor.params["kind"], visitor.reply.held) == ("where", "")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_frozen_record_and_links_open(lang):
    visitor = Visitor("progress", stored=deepcopy(FROZEN["record"]), locale=lang)
    assert len(visitor.all(Line)) == len(FROZEN["record"]["history"])
    assert visitor.all(Chart)
    assert all(game.finished[0].losses for game in games(visitor))
    for query in (*FROZEN["puzzles"], *WITH_TURNS):
        assert (visitor.open("practice", query).at.query, visitor.errors) == (query, [])


def test_the_frozen_lines_are_written_as_they_were_read():
    record = FROZEN["record"]
    assert [GameLog.from_line(line).line for line in record["history"]] == record["history"]
    read = Mistakes.from_lines(record["mistakes"])
    assert (list(read.lines), read.unread) == (record["mistakes"], ())
    assert games(play_on(open_deal(1)))[0].id == FROZEN["id_of_seed_1"]


@pytest.mark.parametrize("change", ["played=1", "played=x", "hand=", "turns=1-2", "players=1"])
def test_a_damaged_puzzle_link_says_so(change):
    (message,) = Visitor("practice", f"{FROZEN['puzzles'][0]}&{change}").errors
    assert message.startswith("This link is damaged.")


def test_damaged_and_later_lines_stay_and_harm_nothing():
    odd = ["2|later", "1|broken", "1|0000000a|2026-99-99|unknown|4|1|7|players=4&seed=1&moves=zz"]
    stored = four_deals()
    stored |= {"history": [*odd, *stored["history"]], "mistakes": ["2|later", "1|h|0|rows=1"]}
    visitor = Visitor("progress", stored=stored)
    assert (visitor.errors, stored["history"][:2], stored["mistakes"][0]) == ([], odd[:2], odd[0])
    assert not visitor.open("practice", "own=1").errors


def test_a_backup_brings_it_all_and_two_devices_are_joined():
    waiting = four_deals()
    graded = Visitor("progress", stored=deepcopy(waiting)).open("practice", "own=1")
    answer(graded, right=True)
    content = b64encode(backup(graded.stored)).decode()
    fresh = Visitor("progress").do(LoadBackup(), content=content)
    assert fresh.reply.blocks == graded.open("progress").reply.blocks
    joined = merge(waiting | {"mistakes": FROZEN["record"]["mistakes"]}, graded.stored)
    assert joined["history"] == graded.stored["history"]
    assert set(joined["mistakes"]) & set(graded.stored["mistakes"])
    both = merge(FROZEN["record"], graded.stored)["history"]
    assert set(both) == {*FROZEN["record"]["history"], *graded.stored["history"]}


def test_a_year_of_play_at_its_bulkiest_keeps_200_deals_in_20_kb():
    habits = dict.fromkeys(HABITS, Tally(9, 9, 99.9))
    deal = DealLog(100, "hu", (199,) * 4, habits)
    game = GameLog("", "2026-12-27", "champion", 10, 10, True, (deal,), "c" * 400)
    year = History(tuple(replace(game, id=f"{number:08}").line for number in range(1000)))
    history = year.with_latest(replace(game, id="thelast1"))
    rows, hand = "_".join(["90-91-92"] * 4), "-".join(["70"] * 10)
    position = f"rows={rows}&hand={hand}&players=10&turns={hand}r1&deck=104&ends=both&played="
    found = Mistakes().adding(Mistake(f"{position}{n}", "hgt", 9999) for n in range(1000))
    stored = Learner(history, found).kept_in(Stored())
    assert (len(history.games), len(stored.mistakes)) == (KEPT_DEALS, KEPT_MISTAKES)
    sent = {"history": stored.history, "mistakes": stored.mistakes}
    assert len(json.dumps(sent, separators=(",", ":"))) <= 20_000


def test_mistakes_from_long_games_make_room_for_the_latest():
    found = Mistakes().adding(Mistake(f"earlier={'1' * 3000}&played={n}") for n in range(24))
    kept = Learner(History(), found).kept_in(Stored()).mistakes
    assert kept == found.lines[-6:]


def test_playing_one_deal_again_leaves_the_others_graded():
    link = "players=4&seed=3&deals=3"
    visitor = play_on(Visitor("play", link)).open("play", link)
    while visitor.frame.options or visitor.frame.playable:
        frame = visitor.frame
        visitor.tap_row(frame.options[0]) if frame.options else visitor.tap_card(frame.playable[0])
    for _ in range(2):
        play_on(visitor.press("Next deal"))
    (game,) = History(tuple(visitor.menu("progress").stored["history"])).games
    assert ([bool(deal.losses) for deal in game.deals], game.waiting) == ([False, True, True], [])
