"""A teacher's sets and a pupil's answers: how they are kept, found again and removed."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.record import (
    KEPT_ATTEMPTS,
    KEPT_SETS,
    MOST_KEPT_RESULTS,
    MOST_SETS_WITH_RESULTS,
)
from take5.learning.classroom.result import Result
from take5.locales import Translator
from take5.ui.frame import blocks
from tests.ui.test_teach import answer_all
from tests.ui.visitor import Visitor

t = Translator()
SET = QuestionSet(("where",), 3, 7, 2)
SAMPLES = Path(__file__).parents[1] / "samples"


def token(name, attempt, chosen=SET):
    return Result(chosen, attempt, (0,) * chosen.size, name).token


def paste(teacher, *tokens, after="", **fields):
    pasted = "\n".join(f"https://take5.example/teach?result={one}{after}" for one in tokens)
    return teacher.press(t("class.mark"), pasted=pasted, **fields)


def names(teacher):
    return [line[0] for line in teacher.find(blocks.Sheet, label=t("class.by_pupil")).lines]


def kept(count, **fields):
    """A record with so many sets, written as the first release did."""
    classes = [{"code": replace(SET, seed=1000 + n).code, **fields} for n in range(count)]
    return Visitor("teach", stored={"version": 1, "classes": classes}).stored


def test_new_sets_never_cost_results_or_unfinished_answers():
    teacher = paste(Visitor("teach"), token("Ann", 1))
    teacher.open("teach", replace(SET, seed=8).to_link()).tap_row(0)
    with_results, answers = teacher.stored["sets"], teacher.stored["attempts"]
    for made in range(1, KEPT_SETS + 3):
        teacher.open("teach").press(t("class.make"))
        assert bool(teacher.reply.loss) == (made + len(with_results) > KEPT_SETS)
    assert len(teacher.stored["sets"]) == KEPT_SETS
    assert with_results.items() <= teacher.stored["sets"].items()
    assert teacher.stored["attempts"] == answers


def test_answers_that_have_to_make_room_can_be_brought_back():
    pupil = Visitor("teach", SET.to_link(), stored=kept(KEPT_ATTEMPTS, picks=[0]))
    before = pupil.stored["attempts"].items()
    assert pupil.tap_row(0).reply.loss.text == t("lost.oldest.attempts")
    assert before < pupil.undo_loss().stored["attempts"].items()


@pytest.mark.parametrize(("sets", "each"), [(MOST_SETS_WITH_RESULTS, 1), (10, 100)])
def test_results_that_do_not_fit_are_refused_until_a_set_is_removed(sets, each):
    assert sets == MOST_SETS_WITH_RESULTS or sets * each == MOST_KEPT_RESULTS
    full = kept(sets, handed_in=[token("Pupil", n) for n in range(each)])
    teacher = paste(Visitor("teach", stored=dict(full)), token("Ann", 1))
    assert "remove an old set" in teacher.errors[0]
    assert teacher.stored["sets"] == full["sets"]
    teacher.press("Set 1000").press(t("class.remove_set"))
    assert names(paste(teacher, token("Ann", 1))) == ["Ann"]


def test_a_second_press_removes_nobody_else_and_the_first_can_be_undone():
    teacher = paste(Visitor("teach"), token("Ann", 1), token("Bo", 2), token("Annie", 1))
    assert names(teacher.press(t("class.remove"), token=token("Ann", 1))) == ["Bo"]
    assert names(teacher.undo_loss()) == ["Ann", "Bo"]
    teacher.press(t("class.remove"), token=token("Bo", 2)).press(t("class.remove"))
    assert (names(teacher), teacher.errors) == (["Ann"], [t("error.no_pupil")])


def test_the_last_result_and_the_whole_set_can_be_brought_back():
    teacher = paste(Visitor("teach"), token("Ann", 1))
    teacher.press(t("class.remove"), token=token("Ann", 1))
    assert teacher.reply.loss.text == t("lost.class_result")
    teacher.undo_loss().press(t("class.remove_set"))
    assert (teacher.reply.loss.text, teacher.all(blocks.Line)) == (t("lost.class_set"), [])
    assert names(teacher.undo_loss()) == ["Ann"]


@pytest.mark.parametrize("answered", [1, 3])
def test_the_next_pupil_starts_again_and_the_last_has_a_way_back(answered):
    stored = {"version": 1, "classes": [{"code": SET.code, "picks": [0] * answered}]}
    way_back = t("class.resume", done=answered, size=3)
    pupil = Visitor("teach", SET.to_link(), stored=stored)
    assert ("Question 1 of 3" in pupil.text, pupil.labels[0]) == (True, way_back)
    before = pupil.press(way_back).text
    assert "Question 1 of 3" not in before
    assert "Question 1 of 3" in pupil.press(t("class.again")).text
    assert t("class.again") not in pupil.labels
    assert pupil.press(way_back).text == before


def test_a_set_is_listed_with_its_name_day_and_count():
    teacher = Visitor("teach")
    teacher.day = "2026-03-14"
    chosen = QuestionSet.from_link(teacher.press(t("class.make"), size="3").params)
    teacher.day = "2026-03-15"
    teacher.press(t("class.save_title"), title=" <b>7B</b> ").press("Results")
    paste(teacher, *(token("Ann", n, chosen) for n in (1, 1, 2)))
    (line,) = teacher.open("teach").all(blocks.Line)
    assert (line.label, line.aside, chosen.edition) == ("<b>7B</b>", "2 results", 2)
    assert line.note.startswith("14 March 2026 · 3 questions")
    assert teacher.all(blocks.SaveResults)
    assert teacher.press(line.label).all(blocks.SaveResults)


@pytest.mark.parametrize(
    ("sample", "label", "about"),
    [("v1", "Set 0", "10 questions"), ("edition2", "Klasse 5b", "26 December 2026")],
)
def test_a_frozen_record_is_listed_with_its_results(sample, label, about):
    stored = json.loads((SAMPLES / f"stored_classes_{sample}.json").read_text("utf-8"))
    teacher = Visitor("teach", stored={"version": 1} | stored)
    assert teacher.find(blocks.Line, label=label).note.startswith(about)
    assert len(names(teacher.press(label))) == 1


def test_a_teacher_who_tried_a_pupils_link_finds_the_sets_again():
    teacher = Visitor("teach").press(t("class.make"))
    for link in (teacher.find(blocks.Share).to.query, f"result={token('Ann', 1)}"):
        teacher.open("teach", link).menu("rules").menu("teach")
        assert teacher.press(t("class.earlier")).all(blocks.Line)
    assert t("class.make") in Visitor("teach", SET.to_link()).press(t("nav.teach")).labels


def test_a_pupil_is_told_that_opening_the_result_hands_nothing_in():
    pupil = answer_all(Visitor("teach", SET.to_link()), rightly=True)
    link = pupil.press(t("class.make_link"), name="Ann").find(blocks.Share).to
    assert t("class.own_result") in pupil.open("teach", link.query).text
    assert (pupil.all(blocks.Button), pupil.find(blocks.Share).to) == ([], link)
    elsewhere = Visitor("teach", link.query)
    assert t("class.not_handed_in") in elsewhere.text
    assert names(elsewhere.press(t("class.add_as_teacher"))) == ["Ann"]


@pytest.mark.parametrize("way", ["paste", "open", "paste elsewhere"])
def test_a_german_set_stays_german(way):
    teacher = Visitor("teach").press(t("class.make"), language="de")
    ann = token("Ann", 1, QuestionSet.from_link(teacher.params))
    if way == "open":
        teacher.open("teach", {"result": ann}).press(t("class.add_result"))
    elif way == "paste":
        paste(teacher.open("teach"), ann, after="&lang=en")
    else:
        teacher = paste(Visitor("teach"), ann, after="&lang=de")
    assert "Arbeitsblatt" in teacher.press("Worksheet").text
    assert Translator("de")("app.credit") in teacher.text
    assert teacher.press("Class link").find(blocks.Share).to.params["lang"] == "de"
