import pytest

from take5.learning.classroom.question_set import TOPICS, QuestionSet
from take5.learning.puzzles.record import answer_code
from take5.locales import LANGUAGES, Translator
from take5.ui.frame import blocks
from take5.ui.pages.teach.state import Answer
from take5.ui.storage.kinds import ATTEMPTS
from take5.ui.storage.stored import read_stored
from tests.ui.visitor import Visitor

t = Translator()
ALL = QuestionSet(tuple(TOPICS), 12, 7).to_link()


def answer_all(pupil, *, rightly):
    for puzzle in QuestionSet.from_link(pupil.params).questions:
        option = next((o for o in puzzle.options if (o in puzzle.answers) == rightly), 0)
        if label := puzzle.buttons(t).get(option):
            pupil.press(label)
        else:
            (pupil.tap_card if pupil.frame.playable else pupil.tap_row)(option)
        pupil.reload().press(pupil.table.buttons[0].label)
    return pupil


def hand_in(link, name, *, rightly=True):
    pupil = Visitor("teach", link)
    pupil.dice = iter(range(sum(map(ord, name)), 10**6))
    pupil = answer_all(pupil, rightly=rightly).press(t("class.make_link"), name=name)
    return f"https://take5.example/teach?{pupil.reload().find(blocks.Share).to.query}"


def test_from_class_link_to_the_teachers_table():
    teacher = Visitor("teach").press(t("class.make"), who=True, size="6", language="en")
    link = teacher.find(blocks.Share).to.params
    assert (link["topics"], link["n"], link["lang"]) == ("where-cost-who-chance", "6", "en")
    pasted = f"{hand_in(link, '<b>Bo</b>', rightly=False)}, and {hand_in(link, 'Ann')}"
    teacher.press("Results").press(t("class.mark"), pasted=pasted).reload()
    lines = teacher.find(blocks.Sheet, label="By pupil").lines
    assert [line[:2] for line in lines] == [["Ann", "6"], ["<b>Bo</b>", "0"]]
    assert teacher.find(blocks.Fold, open=True).label.startswith("Question 1: one pupil")
    assert t("class.self_reported") in teacher.text


def test_more_results_join_the_earlier_ones_however_they_arrive():
    ann, bo, cy = (hand_in(ALL, name) for name in ("Ann", "Bo", "Cy"))
    teacher = Visitor("teach").press(t("class.mark"), pasted=ann)
    teacher.press(t("class.mark"), pasted=f"{bo}\n{ann}")
    assert "counts once, under the name “Ann”" in teacher.text
    assert "counts once" not in teacher.press(t("class.remove_uncounted")).text
    assert "Result of Cy" in teacher.open("teach", cy.split("?")[1]).text
    assert "3 results count." in teacher.press(t("class.add_result")).text
    assert teacher.press(t("class.mark"), pasted="nothing").errors
    assert "3 results count." in teacher.text
    teacher.press(t("class.remove"), token=bo.split("=")[1]).open("teach")
    (earlier,) = teacher.all(blocks.Line)
    lines = teacher.press(earlier.label).find(blocks.Sheet, label="By pupil").lines
    assert [line[0] for line in lines] == ["Ann", "Cy"]


def test_only_the_first_answer_counts():
    pupil, first = Visitor("teach", ALL), QuestionSet.from_link(ALL).questions[0]
    for option in first.options[:2]:
        pupil.do(Answer(0, answer_code(option)))
    assert [each.picks for each in ATTEMPTS.of(read_stored(pupil.stored)).all().values()] == [(0,)]
    assert "Question 2 of 12" in pupil.open("teach", ALL).press("Carry on: 1 of 12 answered").text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_worksheet_and_the_key_have_the_questions_in_the_classs_language(lang):
    sheet, key = (
        Visitor("teach", ALL | {"show": show, "class_lang": lang}).all(blocks.Exercise)
        for show in ("worksheet", "key")
    )
    questions, words = QuestionSet.from_link(ALL).questions, Translator(lang)
    assert [e.rows for e in sheet] == [e.rows for e in key] == [q.rows for q in questions]
    assert not any(e.solution or e.reason for e in sheet)
    assert all(
        e.reason and q.solution(words) in e.solution for e, q in zip(key, questions, strict=True)
    )


def test_a_damaged_result_link_is_named():
    query = hand_in(ALL, "Ann").split("?")[1]
    assert "incomplete or was changed" in Visitor("teach", query[:-3]).errors[0]
