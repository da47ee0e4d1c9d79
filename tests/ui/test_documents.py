"""No tab, link or Undo destroys a game, an attempt or a set."""

from copy import deepcopy

import pytest

from take5 import Game, Rules
from take5.core.formats.real_links import read_real_game
from take5.core.limits import MAX_FILE_BYTES
from take5.learning.classroom.result import Result
from take5.learning.lessons.course import COURSE_LESSONS
from take5.learning.lessons.record import LessonRecord
from take5.learning.play.match import Match
from take5.locales import Translator
from take5.ui.frame import blocks
from take5.ui.frame.actions import MoveCard
from take5.ui.storage.kinds import BOT_GAMES, REAL_GAMES
from take5.ui.storage.stored import read_stored
from tests.games import after_turns
from tests.ui.player import match_of, move
from tests.ui.test_backup import merge
from tests.ui.visitor import Visitor

t = Translator()
CLASS = "v=1&topics=where&n=3&seed=0"
OTHER_VERSION, OWN_VERSION = t("app.other_version"), t("app.own_version")


def start(names="Ann, Bo", stored=None):
    return Visitor("scores", "new=1", stored=stored).press(t("scores.start"), names=names)


def enter(visitor, deal, *heads):
    """As the pad sends it: each entry with what the screen showed there."""
    shown = [*visitor.find(blocks.ScorePad).deals, *[[None] * len(heads)] * deal][deal - 1]
    return visitor.enter(*((deal - 1, seat, n, shown[seat]) for seat, n in enumerate(heads)))


def with_deals(*deals, **options):
    visitor = start(**options)
    for number, heads in enumerate(deals, start=1):
        enter(visitor, number, *heads)
    return visitor


def lines(visitor):
    return list(read_real_game(visitor.params).lines.values())


def kept(visitor):
    return [
        [*game.lines.values()] for game in REAL_GAMES.of(read_stored(visitor.stored)).all().values()
    ]


def second_tab(visitor):
    return Visitor(visitor.at.page, visitor.at.query, stored=visitor.stored, tab=1)


def test_undoing_a_correction_leaves_the_deals_that_were_entered_since():
    visitor = with_deals((5, 0), (7, 2), (1, 1))
    offer = enter(visitor, 1, 6).offer
    enter(enter(enter(visitor, 4, 3, 3), 5, 4, 4), 1, 6, 9).undo_loss(offer)
    assert kept(visitor) == [lines(visitor)] == [[(5, 9), (7, 2), (1, 1), (3, 3), (4, 4)]]


def test_undo_is_refused_where_the_same_cell_was_changed_again():
    visitor = with_deals((5, 0))
    offer = enter(visitor, 1, 6).offer
    assert enter(visitor, 1, 7).undo_loss(offer).errors == [t("error.undo_too_late")]
    assert kept(visitor) == [[(7, 0)]]


def test_undo_is_refused_where_it_would_leave_a_game_that_cannot_be_read():
    visitor = with_deals((5, 0), (7, 2))
    offer = visitor.press("Remove deal 2").offer
    visitor.press(t("scores.join"), name="Cy").undo_loss(offer)
    assert (visitor.errors, kept(visitor)) == ([t("error.undo_too_late")], [[(5, 0, 3)]])


def test_an_undo_that_arrives_twice_changes_nothing_more():
    visitor = with_deals((5, 0), (7, 2))
    offer = visitor.press("Remove deal 2").offer
    assert not visitor.undo_loss(offer).undo_loss(offer).errors
    assert kept(visitor) == [[(5, 0), (7, 2)]]


def test_yesterdays_link_in_another_tab_and_back_leave_tonights_sheet():
    yesterday = with_deals((9, 9)).at
    tonight = with_deals((5, 0), names="Cy, Di")
    here = tonight.at
    Visitor("scores", yesterday.query.replace("id=", "id=y"), stored=tonight.stored, tab=1)
    assert lines(enter(tonight, 2, 1, 1).menu("rules").back_to(here)) == [(5, 0), (1, 1)]


def test_an_older_link_shows_what_it_says_and_changing_it_makes_a_new_game():
    visitor = with_deals((5, 0))
    older = visitor.at.query
    enter(visitor, 2, 7, 2).open("scores", older).reload()
    assert (lines(visitor), OTHER_VERSION in visitor.text) == ([(5, 0)], True)
    assert lines(second_tab(visitor).press(OWN_VERSION)) == [(5, 0), (7, 2)]
    waiting = visitor.find(blocks.ScorePad).on_enter
    visitor.do(waiting, entries=[(1, 0, 1)]).do(waiting, entries=[(1, 1, 1)])
    assert kept(visitor) == [[(5, 0), (1, 1)], [(5, 0), (7, 2)]]
    assert OTHER_VERSION not in visitor.text


def test_a_stale_tab_adds_to_the_sheet_and_overwrites_nothing():
    visitor = with_deals((5, 0))
    stale, staler = second_tab(visitor), second_tab(visitor)
    enter(enter(visitor, 2, 7, 2), 3, 1, 1)
    assert "Your 9 was not entered" in enter(stale, 2, 9).reply.refusal
    staler.choose("target", "44")
    assert kept(visitor) == [lines(stale)] == [lines(staler)] == [[(5, 0), (7, 2), (1, 1)]]


def test_a_late_removal_removes_the_deal_that_it_names():
    visitor = with_deals((5, 0), (7, 2))
    late = visitor.find(blocks.Button, label="Remove deal 2").action
    enter(visitor, 3, 1, 1).do(late).do(late)
    assert read_real_game(visitor.params).lines == {1: (5, 0), 3: (1, 1)}


def test_beyond_the_limit_the_oldest_game_makes_room_and_can_be_brought_back():
    visitor = with_deals((0, 1))
    for number in range(1, REAL_GAMES.most):
        enter(visitor.press("New game").press(t("scores.start")), 1, number, 1)
    visitor.press("New game").press(t("scores.start"))
    assert [(0, 1)] not in kept(visitor)
    newest = visitor.at
    assert [(0, 1)] in kept(visitor.undo_loss())
    assert (visitor.at, len(kept(visitor))) == (newest, REAL_GAMES.most + 1)


def test_a_stale_tab_in_play_shows_the_later_moves_and_plays_no_card_unseen():
    visitor = move(Visitor("play", Match(after_turns(1)).query))
    stale = second_tab(visitor)
    later = match_of(move(visitor)).game
    assert match_of(stale.tap_card(stale.frame.playable[-1])).game == later


def test_playing_on_from_an_older_link_keeps_both_games():
    visitor = move(move(Visitor("play", Match(after_turns(1)).query)))
    own = match_of(visitor).game
    visitor.open("play", Match(after_turns(1)).query)
    other = match_of(visitor.tap_card(visitor.frame.playable[-1])).game
    games = BOT_GAMES.of(read_stored(visitor.stored)).all().values()
    assert [match.game for match in games] == [other, own]


def answer(visitor, option):
    return visitor.tap_row(visitor.frame.options[option]).press(visitor.table.buttons[0].label)


def hand_in(visitor, name):
    link = visitor.press(t("class.make_link"), name=name).find(blocks.Share).to
    return Result.from_token(link.params["result"])


def test_two_pupils_with_a_tab_each_hand_in_their_own_answers():
    ann = Visitor("teach", CLASS)
    bo = second_tab(ann)
    for _ in range(3):
        answer(ann.reload(), 0)
        answer(bo.reload(), 1)
    first, second = hand_in(ann, "Ann"), hand_in(bo, "Bo")
    assert (first.picks, second.picks) == ((0, 0, 0), (1, 1, 1))
    assert not first.is_copied_by(second)


def test_the_next_pupil_in_the_same_tab_erases_nothing():
    visitor = answer(answer(Visitor("teach", CLASS), 0), 0)
    assert "pupil" not in visitor.reply.shared.params
    answer(visitor.press(t("class.again")), 1)
    assert "Question 1 of 3" in visitor.open("teach", CLASS).text
    visitor.press("Carry on: 2 of 3 answered")
    assert hand_in(answer(visitor, 2), "Ann").picks == (0, 0, 2)


def test_a_teachers_tabs_collect_into_one_set_and_undo_leaves_later_results():
    tokens = []
    for tab, name in enumerate(("Ann", "Bo", "Cy")):
        pupil = answer(answer(answer(Visitor("teach", CLASS, tab=tab), 0), 0), tab)
        tokens.append(hand_in(pupil, name).token)
    teacher = Visitor("teach", f"{CLASS}&show=results")
    other = second_tab(teacher)
    teacher.press(t("class.mark"), pasted=f"result={tokens[0]}")
    other.press(t("class.mark"), pasted=f"result={tokens[1]}")
    offer = teacher.reload().press(t("class.remove"), token=tokens[0]).offer
    other.press(t("class.mark"), pasted=f"result={tokens[2]}")
    csv = teacher.undo_loss(offer).find(blocks.Download, label=t("class.csv_commas")).text
    assert [line.split(",")[0] for line in csv.splitlines()[1:]] == ['"Ann"', '"Bo"', '"Cy"']


def test_a_link_over_ones_own_position_loses_neither_it_nor_the_later_moves():
    visitor = Visitor("sandbox").do(MoveCard(99, "cards"))
    own = visitor.at
    offer = visitor.open("sandbox", "v=1&rows=1_2_3_4").offer
    for card in range(10, 18):
        visitor.do(MoveCard(card, "cards"))
    later = visitor.at
    assert visitor.undo_loss(offer).at == later
    for _ in range(9):
        visitor.press("Undo")
    assert visitor.at == own
    for _ in range(9):
        visitor.press("Redo")
    assert visitor.at == later


def test_another_rule_keeps_the_played_turn_or_says_that_it_cannot():
    visitor = Visitor("sandbox", "v=1&rows=1-2-3-4-5_20_30_40&cards=6-21").press(t("sandbox.play"))
    assert visitor.choose("heads", "ones").params["turns"] == "6-21"
    assert visitor.choose("row_length", "6").reply.loss.text == t("lost.turns_by_rules")
    assert visitor.undo_loss().params["turns"] == "6-21"


def test_an_example_is_played_under_the_house_rules_or_names_the_cause():
    example = t("learn.placement.title")
    assert Visitor("sandbox").choose("row_length", "6").press(example).params["row_length"] == "6"
    visitor = Visitor("sandbox").choose("row_count", "5")
    before = visitor.at
    assert (visitor.press(example).errors, visitor.at) == ([t("error.example_needs_rules")], before)


def test_a_position_from_a_review_leaves_the_running_game():
    visitor = Visitor("advisor", "rows=12_37_43_58&hand=3-44-70&players=3&names=Ann,Bo,Cy")
    running = visitor.press("Next turn").press(t("advisor.use_typed"), cards="44 14 61").at
    visitor.open("play", Match(after_turns(10)).to_link() | {"review": "1"})
    assert visitor.press("Open in the Advisor").undo_loss().at == running
    assert visitor.menu("scores").press("Games").press("Ann, Bo, Cy").press("Advisor").at == running


def test_reset_on_the_charts_can_be_undone():
    visitor = Visitor("statistics", "seed=5&hands=300")
    before = visitor.at
    assert visitor.press(t("statistics.sample.again")).undo_loss().at == before


def test_a_backup_keeps_the_longer_run_of_a_lesson():
    tip, lesson = next(iter(COURSE_LESSONS.items()))
    right = [[n, next(filter(lesson.positions[n - 1].accepts, range(105)))] for n in (1, 2)]
    run, miss = ({"course": {"lessons": {tip: {"answers": a}}}} for a in (right, [[3, 0]]))
    for mine, theirs in ((run, miss), (miss, run)):
        answers = merge(mine, theirs)["course"]["lessons"][tip]["answers"]
        assert LessonRecord(tuple(map(tuple, answers))).streak(lesson) == 2


def test_a_backup_doubles_no_game_however_many_there_are():
    earlier, later = ([Match(after_turns(n, seed=s)).query for s in range(25)] for n in (1, 2))
    stored = Visitor("rules", stored={"version": 1, "games": earlier}).stored
    assert list(merge(deepcopy(stored), {"games": later})["bot_games"].values()) == later


@pytest.mark.slow
def test_a_saved_game_beyond_the_apps_limit_on_files_can_be_read_again():
    game = Game.new(10, 1, Rules(hand_size=2, target=1_000, heads=(1, *[0] * 103)))
    while len(game.deals) < 2_900:
        cards = (game.deal.hand(seat)[0] for seat in range(10))
        game = game.choose(game.pending.options[0]) if game.pending else game.play(cards)
    assert len(text := game.to_json()) > MAX_FILE_BYTES
    assert Game.from_json(text) == game
