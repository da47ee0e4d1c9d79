import csv
import json
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qsl, quote

import pytest

from take5 import Take5Error
from take5.teach.classroom.marking import MOST_PASTED, Marking, find_tokens
from take5.teach.classroom.question_set import TOPICS, QuestionSet
from take5.teach.classroom.result import Result, clean_name
from take5.ui.address import write_query

FROZEN = json.loads((Path(__file__).parents[1] / "samples/class_links_v1.json").read_text("utf-8"))
SET = QuestionSet(("where", "cost", "who"), 7, 4821)
RIGHT = tuple(next(i for i, o in enumerate(q.options) if o in q.answers) for q in SET.questions)


def result(name, attempt=1, **wrong):
    picks = tuple((pick + wrong.get(f"q{n + 1}", 0)) % 4 for n, pick in enumerate(RIGHT))
    return Result(SET, attempt, picks, name)


def link(handed_in):
    return f"https://take5.example/teach?result={handed_in.token}&lang=nl"


@pytest.mark.parametrize("sample", FROZEN["sets"], ids=lambda sample: sample["query"])
def test_a_class_link_gives_the_same_questions_and_options_for_ever(sample):
    questions = QuestionSet.from_link(dict(parse_qsl(sample["query"]))).questions
    found = [
        [write_query(q.to_link()), list(q.options), [o in q.answers for o in q.options]]
        for q in questions
    ]
    assert json.loads(json.dumps(found)) == sample["questions"]


@pytest.mark.parametrize("sample", FROZEN["results"], ids=lambda sample: sample["name"])
def test_a_result_link_keeps_its_meaning(sample):
    read = Result.from_token(sample["token"])
    found = {"name": read.name, "set": read.questions.code, "marks": list(read.marks)}
    assert found | {"token": read.token} == sample


def test_every_topic_is_asked_in_turn_and_no_question_twice():
    questions = QuestionSet(tuple(reversed(TOPICS)), 20, 3).questions
    assert list(dict.fromkeys(question.kind for question in questions)) == list(TOPICS)
    assert len(set(questions)) == 20


@pytest.mark.parametrize(("topics", "size"), [((), 5), (("best",), 5), (("where",), 21)])
def test_an_impossible_set_is_refused(topics, size):
    with pytest.raises(Take5Error):
        QuestionSet(topics, size, 1)


@pytest.mark.parametrize("name", ["", " \n", "x" * 31, "a\0b"])
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(Take5Error):
        clean_name(name)


def test_any_slip_in_a_token_is_noticed():
    token = result("Zoë").token
    for place in range(len(token) - 1):  # the last letter is partly padding
        other = "b" if token[place] == "a" else "a"
        for damaged in (token[:place], token[:place] + other + token[place + 1 :]):
            with pytest.raises(Take5Error):
                Result.from_token(damaged)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda url: f"Dear teacher, here it is: {url}. Bye!",
        lambda url: f"> <{url}>",
        lambda url: f'3;"{url}";2026-03-14',
        lambda url: f"[{url}]({url})",
        lambda url: f'<a href="{url}">_{url}_</a>',
        lambda url: url.upper(),
        lambda url: f"https://scanner.example/?url={quote(url, safe='')}&data=05",
        lambda url: f"> {url[:45]}\r\n> {url[45:55]}\r\n> {url[55:]}",
        lambda url: f"{url[:50]}=\n{url[50:]}".replace("result=", "result=3D"),
        lambda url: url.split("&")[0] + "\nthanks",
    ],
)
def test_thirty_results_are_found_in_whatever_wraps_them(wrap):
    results = [result(f"Pupil {n:02}", n) for n in range(30)]
    marking = Marking.of(SET, find_tokens("\n\n".join(wrap(link(r)) for r in results)))
    assert (list(marking.results), marking.problems) == (results, ())


def test_odd_results_are_named_and_the_rest_count():
    ann, bo = result("Ann", 1, q5=1), result("Bo", 2, q5=1, q6=2)
    other = replace(ann, questions=replace(SET, seed=1), name="Cy")
    pasted = [ann, bo, replace(ann, name="Annie"), other, result("bo", 3)]
    text = "\n".join([*map(link, pasted), link(result("Di", 4))[:-14]])
    marking = Marking.of(SET, find_tokens(text))
    assert [(kind, number) for kind, number, *_ in marking.problems] == [
        ("duplicate", 3),
        ("other_set", 4),
        ("same_name", 5),
        ("damaged", 6),
    ]
    assert marking.right_by_question == [3, 3, 3, 3, 1, 2, 3]
    assert [(m.question, m.pupils) for m in marking.mistakes] == [(4, 2), (5, 1)]


def test_names_stay_text_in_the_csv():
    names = ["=1+1", "+x", "-x", "@x", 'Zoë "Z", jr']
    text = Marking.of(SET, [result(n, i, q5=1).token for i, n in enumerate(names)]).to_csv()
    header, *lines = csv.reader(text.removeprefix("\ufeff").splitlines())
    assert header[:3] == ["name", "right", "q1"]
    assert {line[0] for line in lines} == {"'=1+1", "'+x", "'-x", "'@x", 'Zoë "Z", jr'}
    assert lines[0][1:] == ["6", "1", "1", "1", "1", "0", "1", "1"]


@pytest.mark.parametrize(
    "text", ["x" * (MOST_PASTED + 1), "result=a\n" * 101], ids=["text", "results"]
)
def test_too_much_is_refused(text):
    with pytest.raises(Take5Error, match=r"too long|more than 100"):
        find_tokens(text)
