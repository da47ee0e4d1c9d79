import json
from hashlib import blake2b
from pathlib import Path

import pytest

from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.scripted.tips import COURSE, INSTEAD_OF_HIGH, UNTAUGHT
from take5.core.rules import USUAL_TABLE, Rules
from take5.core.view import View
from take5.learning.lessons.course import COURSE_LESSONS, STRATEGY_LESSONS, lesson_for, lessons_at
from take5.learning.lessons.last_turn import LastTurn
from take5.learning.lessons.record import RIGHT_TO_MASTER
from take5.learning.lessons.walkthrough import STEPS
from take5.learning.play.match import Match
from take5.learning.puzzles.kinds import LEVELS
from take5.learning.puzzles.record import RIGHT_TO_RISE
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import Button, Heading, Link, Sheet
from take5.ui.frame.pictures import Stop
from take5.ui.pages.learn.course import PickCard
from tests.games import after_turns
from tests.ui.test_stored import damaged
from tests.ui.visitor import Visitor

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/course_v1.json").read_text("utf-8"))
RESUME = Translator()("course.resume")


def lesson(tip, **options):
    return Visitor("learn", f"step=strategy&lesson={tip}", **options)


def answer(visitor, *, right=True):
    params = visitor.params
    position = COURSE_LESSONS[params["lesson"]].positions[int(params["position"]) - 1]
    if isinstance(position, LastTurn):
        return visitor.tap_row(position.answer - 1 if right else position.answer % 4)
    return visitor.tap_card(position.answer if right else position.tempting)


def walk(visitor, steps):
    for step in steps:
        visitor.open("learn", {"step": step.id})
    return visitor


def go_on(visitor):
    return visitor.press(visitor.table.buttons[0].label)


def test_each_taught_tip_has_a_lesson_in_the_same_order():
    assert list(STRATEGY_LESSONS) == list(COURSE | INSTEAD_OF_HIGH)


@pytest.mark.slow
@pytest.mark.parametrize("tip", STRATEGY_LESSONS)
def test_every_position_needs_its_own_lesson_and_the_advisor_stars_only_the_answer(tip):
    positions = STRATEGY_LESSONS[tip].positions
    assert {lesson_for(p.view, p.answer, p.tempting).tip for p in positions} == {tip}
    for position in (positions[number - 1] for number in STRATEGY_LESSONS[tip].offered):
        assert [j.option for j in judge_by_heads(position.view) if j.is_among_best] == [
            position.answer
        ]


@pytest.mark.parametrize("tip", COURSE)
def test_positions_and_answers_that_links_name_never_change(tip):
    count, fingerprint = SAMPLE["positions"][tip]
    named = [(p.rows, p.hand, p.answer) for p in STRATEGY_LESSONS[tip].positions[:count]]
    assert blake2b(json.dumps(named).encode(), digest_size=6).hexdigest() == fingerprint


@pytest.mark.parametrize("link", SAMPLE["links"])
def test_a_frozen_link_opens_as_it_is(link):
    page, query = link
    visitor = Visitor(page, query, stored={"course": SAMPLE["record"]})
    assert (visitor.errors, visitor.at) == ([], Address(page, query))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_whole_course_is_finished_with_the_primary_button(lang):
    visitor = walk(Visitor("learn", locale=lang), STEPS).open("learn", "step=strategy")
    visitor.press(visitor.find(Link, primary=True).label)
    for taught in lessons_at(USUAL_TABLE):
        tip, idea = taught.tip, taught.idea(Translator(lang))
        assert (visitor.params["lesson"], idea in visitor.text) == (tip, False)
        assert sum(map(idea.count, ".?!")) <= 3
        for _ in range(RIGHT_TO_MASTER):
            assert idea in answer(visitor).text
            go_on(visitor)
    assert visitor.params == {"step": "strategy"}
    assert len(visitor.all(Stop, done=True)) == 1 + len(lessons_at(USUAL_TABLE))
    assert visitor.find(Link, primary=True).to.page == "practice"


@pytest.mark.parametrize(
    ("walked", "coming"),
    [("", ""), ("overflow", "step=overflow"), ("done", "step=strategy&lesson=gap")],
)
def test_the_map_leads_through_the_rules_before_any_strategy(walked, coming):
    visitor = Visitor("learn", "step=strategy", stored={"course": {"walked": walked}})
    (stop,) = visitor.all(Stop, current=True)
    assert stop.to == visitor.find(Link, primary=True).to == Address("learn", coming)


def test_a_wrong_answer_starts_the_count_again_but_never_undoes_mastery():
    visitor, counts = lesson("full"), []
    for right in (True, True, False, True, True, True, False):
        counts.append(answer(visitor, right=right).find(Heading).done)
        visitor.press("Next puzzle")
    assert counts == [1, 2, 0, 1, 2, 3, 3]


def test_reload_back_and_a_second_tap_never_score_again():
    visitor = lesson("gap")
    first = answer(visitor, right=False).at
    scored = json.dumps(visitor.stored["course"])
    go_on(visitor).back_to(first).do(PickCard(STRATEGY_LESSONS["gap"].positions[0].answer)).reload()
    assert json.dumps(visitor.stored["course"]) == scored
    assert visitor.frame.verdict.startswith("Not quite")


@pytest.mark.parametrize(
    ("query", "card", "text", "tip"),
    [
        ("heads&position=9", 29, "Play it before 29", "Play high cards in time"),
        ("full&position=3", 47, "47 has a gap of 22. With 29 the gap is smaller: 4.", "gap small"),
        ("high&position=4", 48, "Play it before 48", "Play high cards in time"),
        ("full&position=3", 80, "80 goes to a full row with 9 bull heads.", "full rows"),
        ("full&position=2", 12, "12 is too low", "gap small"),
        ("high&position=1", 72, "it is more often a sixth card", "Play high cards in time"),
        ("heads&position=5", 28, "If you wait with 74, it takes more bull heads", ""),
    ],
)
def test_an_answer_explains_the_tapped_card_and_names_its_tip(query, card, text, tip):
    frame = lesson(query).tap_card(card).frame
    assert text in frame.text
    assert tip in frame.prompt


@pytest.mark.parametrize(("tip", "number"), [("heads", 9), ("high", 4)])
def test_a_position_whose_tip_points_elsewhere_opens_by_link_only(tip, number):
    before = max(n for n in STRATEGY_LESSONS[tip].offered if n < number)
    assert int(go_on(answer(lesson(f"{tip}&position={before}"))).params["position"]) > number
    assert answer(lesson(f"{tip}&position={number}")).find(Heading).done == 1


def test_a_card_that_is_not_in_the_hand_is_no_answer():
    assert lesson("gap").tap_card(105).frame.playable


def test_there_is_always_a_position_to_answer():
    visitor = lesson("slip")
    for _ in range(len(STRATEGY_LESSONS["slip"].positions) + 2):
        assert go_on(answer(visitor, right=False)).frame.playable
        assert int(visitor.params["position"]) in STRATEGY_LESSONS["slip"].offered


@pytest.mark.parametrize("query", ["lesson=x", "lesson=gap&position=0", "lesson=gap&position=999"])
def test_a_damaged_link_says_so(query):
    assert "This link is damaged" in Visitor("learn", f"step=strategy&{query}").errors[0]


@pytest.mark.slow
def test_the_map_and_a_lesson_open_whatever_is_wrong_in_the_record():
    for wrong in damaged(SAMPLE["record"]):
        visitor = Visitor("learn", "step=strategy", stored={"course": wrong})
        assert not visitor.errors, wrong
        assert not answer(visitor.open("learn", "step=strategy&lesson=gap")).errors, wrong


def test_a_first_visitor_has_nothing_in_the_way_even_after_a_reload():
    assert Visitor("learn").reload().table.buttons == []


def test_a_returning_visitor_continues_with_the_furthest_thing_begun():
    visitor = Visitor("learn", "step=overflow").open("learn", "step=setup")
    assert RESUME not in visitor.open("learn", "frame=2").labels  # stepping back to the start
    assert visitor.open("learn").press(RESUME).params == {"step": "overflow"}
    walk(visitor, STEPS).open("learn").press(RESUME)
    assert visitor.params["lesson"] == "gap"
    assert visitor.open("practice").tap_row(0).open("learn").press(RESUME).at.page == "practice"
    answer(visitor.open("learn", "step=strategy&lesson=gap"))
    second = STRATEGY_LESSONS["gap"].offered[1]
    assert visitor.open("learn").press(RESUME).params["position"] == str(second)


def test_opening_the_last_step_does_not_finish_the_walkthrough():
    visitor = Visitor("learn", "step=done")
    assert RESUME not in visitor.open("learn").labels
    assert not visitor.open("learn", "step=strategy").all(Stop, done=True)


@pytest.mark.parametrize("left_out", range(2, len(STEPS) - 1))
def test_the_walkthrough_is_done_when_every_step_was_opened_in_any_order(left_out):
    visitor = walk(Visitor("learn"), reversed([*STEPS[:left_out], *STEPS[left_out + 1 :]]))
    assert visitor.open("learn").press(RESUME).params == {"step": STEPS[left_out - 1].id}
    assert not visitor.open("learn", "step=strategy").all(Stop, done=True)
    assert walk(visitor, [STEPS[left_out]]).open("learn", "step=strategy").all(Stop, done=True)


def test_the_walkthrough_ends_with_a_way_to_the_course():
    assert Visitor("learn", "step=done").press("Strategy").params == {"step": "strategy"}


def test_a_practice_level_is_done_by_right_answers_and_not_by_choosing_a_higher_one():
    stored = {"practice": {"level": "best", "tally": {"cost": [4, 9], "who": [3, 3]}}}
    visitor = Visitor("learn", "step=strategy", stored=stored)
    assert [stop.label for stop in visitor.all(Stop, done=True)] == ["What does it cost?"]


def test_a_lesson_links_to_its_experiment_and_back():
    visitor = lesson("cheap").press("Test this tip in the lab")
    assert "the tip helps" in visitor.text
    (_, with_tip), (_, without) = visitor.find(Sheet).lines
    assert float(with_tip.split()[0]) < float(without.split()[0])
    assert visitor.choose("players", "2").params["players"] == "2"
    assert visitor.press("To the lesson").params["lesson"] == "cheap"


def test_the_map_links_to_the_untaught_tips_and_the_lab_says_when_one_harms():
    visitor = Visitor("learn", "step=strategy")
    tested = {link.to.params["tip"] for link in visitor.all(Link) if link.to.page == "lab"}
    assert tested == {"course", *UNTAUGHT}
    assert "does harm" in visitor.press("Play middle cards early").text


def test_no_lesson_covers_a_move_that_the_course_would_make_or_the_professional_game():
    rows = ((10, 11, 12, 13, 14), (40,), (61,), (70,))
    assert lesson_for(View(rows, (15, 45)), 45, 15).tip == "full"
    assert lesson_for(View(rows, (15, 45)), 15, 45) is None
    assert lesson_for(View(rows, (15, 45), rules=Rules(both_ends=True)), 45, 15) is None


def test_a_review_is_a_series_of_puzzles_that_link_to_their_lessons():
    visitor, linked = Visitor("play", Match(after_turns(10)).to_link() | {"review": "1"}), []
    for number in (2, 3, None):
        linked += [link for link in visitor.all(Link) if link.label.startswith("Lesson: ")]
        assert not visitor.all(Button, label=f"Next puzzle ({number} of 3)")
        best = next(iter(visitor.tap_card(visitor.frame.hand[0]).frame.card_notes))
        visitor.tap_card(best)
        if number:
            assert visitor.press(f"Next puzzle ({number} of 3)").params["mistake"] == str(number)
    assert linked
    assert visitor.open("learn", linked[0].to.query).find(Heading).text in linked[0].label


def test_a_half_done_walkthrough_is_picked_up_whatever_else_was_tried():
    visitor = walk(Visitor("learn"), STEPS[:4]).open("practice").tap_row(0)
    answer(visitor.open("learn", "step=strategy&lesson=gap"))
    assert visitor.open("learn").press(RESUME).params == {"step": STEPS[3].id}


def test_the_bar_returns_to_the_walkthrough_where_it_was_left_for_the_course():
    visitor = Visitor("learn", "step=overflow&frame=2")
    place = visitor.at
    answer(visitor.open("learn", "step=strategy").open("learn", "step=strategy&lesson=gap"))
    assert visitor.menu("learn").at == place


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("right", range(RIGHT_TO_RISE + 1))
def test_a_practice_levels_bar_agrees_with_its_tick(level, right):
    other = next(name for name in LEVELS if name != level)
    stored = {"practice": {"level": other, "tally": {LEVELS[level].drills[0]: [right, 9]}}}
    visitor = Visitor("learn", "step=strategy", stored=stored)
    is_ticked = bool(visitor.all(Stop, done=True))
    heading = visitor.open("practice").choose("level", level).find(Heading)
    assert is_ticked == ("✓" in heading.aside) == (right == RIGHT_TO_RISE)
    assert heading.done == right or not heading.steps


def test_a_card_that_the_coach_finds_as_good_is_not_called_wrong():
    visitor = lesson("count&position=23").tap_card(86)
    assert (visitor.frame.verdict, visitor.find(Heading).done) == ("Right!", 1)
    assert visitor.frame.text == "Here 86 is about as good as 93."
