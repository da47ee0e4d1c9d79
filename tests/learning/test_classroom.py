import csv
import json
import re
from dataclasses import replace
from itertools import product
from pathlib import Path
from urllib.parse import parse_qsl, quote

import pytest

from take5 import Take5Error
from take5.core.formats.links import write_query
from take5.core.formats.names import clean_name
from take5.learning.classroom.marking import Marking, comma_csv, semicolon_csv
from take5.learning.classroom.question_set import EDITIONS, LATEST_EDITION, TOPICS, QuestionSet
from take5.learning.classroom.result import (
    MOST_PASTED,
    TOKEN_START,
    Result,
    find_tokens,
    legible_name,
)
from take5.locales import Translator

SAMPLES = [
    json.loads(path.read_text("utf-8"))
    for path in sorted((Path(__file__).parents[1] / "samples").glob("class_links_*.json"))
]
FROZEN = {part: [one for sample in SAMPLES for one in sample[part]] for part in ("sets", "results")}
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
        lambda url: url.replace("?", "-3F").replace("=", "-3D").replace("&", "-26"),
        lambda url: url.replace("=", "&#61;"),
        lambda url: url.replace("result", "res\nult"),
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
    text = "\n".join([*map(link, pasted), link(result("Di", 4))[:-12]])
    marking = Marking.of(SET, find_tokens(text))
    assert [(kind, number) for kind, number, *_ in marking.problems] == [
        ("duplicate", 3),
        ("other_set", 4),
        ("same_name", 5),
        ("damaged_named", 6),
    ]
    assert marking.right_by_question == [3, 3, 3, 3, 1, 2, 3]
    assert [(m.question, m.pupils) for m in marking.mistakes] == [(4, 2), (5, 1)]


def test_a_link_is_found_wherever_a_line_breaks_it():
    ann = result("Ann")
    for url in (link(ann), link(ann).replace("=", "=3D"), quote(link(ann), safe="")):
        for line_end in ("\n", "=\r\n", "\n> ", "\n\n", "\u200b"):
            for place in range(len(url)):
                text = url[:place] + line_end + url[place:]
                assert find_tokens(text) == [ann.token], text


def test_a_damaged_link_is_noticed_wherever_a_line_breaks_it():
    url = link(result("Annabel")).split("&")[0][:-7]
    for label in ("result=", "result=3D", "result-3D"):
        rewritten = url.replace("result=", label)
        for place in range(len(rewritten)):
            tokens = find_tokens(f"{rewritten[:place]}\n{rewritten[place:]}")
            (problem,) = Marking.of(SET, tokens).problems
            assert problem.kind == "damaged_named"
            assert "Annabel".startswith(problem.text.removesuffix("…"))


def test_links_that_touch_are_told_apart():
    results = [result("x" * n, n) for n in range(1, 11)]
    text = "".join(link(r).split("&")[0] for r in results)
    assert find_tokens(text) == [r.token for r in results]


def test_prose_holds_no_results():
    assert find_tokens("The result is in: airbrakesystemtesting, results=fine") == []


def test_every_token_starts_in_the_way_that_is_looked_for():
    for edition, topic, size, seed in product(EDITIONS, TOPICS, range(1, 21), (0, 99_999)):
        token = Result(QuestionSet((topic,), size, seed, edition), 65_535, (0,) * size, "A").token
        assert re.match(TOKEN_START, token)


def test_a_damaged_result_is_named_as_far_as_it_can_be_read():
    token = result("Zoë de Wit").token
    names = [legible_name(token[:length]) for length in range(len(token))]
    assert all("Zoë de Wit".startswith(name.removesuffix("…")) for name in names)
    assert {"", "Zo…", "Zoë de Wit"} <= set(names)
    assert legible_name(f"{token[:14]}7{token[15:]}") == "Zoë de Wit"


def test_names_are_in_the_order_of_a_class_list():
    names = ["anna", "Änne", "Anne B", "Émile", "Emma", "IJsbrand", "Łukasz", "Øyvind", "Pupil 2"]
    names += ["Pupil 10", "Straße", "Strauch", "'t Hart", "Ümit", "Zoe", "Zoë"]
    marking = Marking.of(SET, [result(n, i).token for i, n in enumerate(reversed(names))])
    assert [r.name for r in marking.results] == names


@pytest.mark.parametrize("seed", range(3))
def test_no_question_of_a_new_set_accepts_every_answer(seed):
    for topics in (("where",), tuple(TOPICS)):
        for options in QuestionSet(topics, 20, seed, LATEST_EDITION).key:
            assert {is_right for _, is_right in options} == {True, False}


MISREAD = ["=1+1", "+x", "-x", "@x", "007", "3/4", "12,5", "1e5", "Jan 2", "3 mei", "WAHR"]
MISREAD += ["Vrai", "2 août", "3 déc"]
PLAIN = ['Zoë "Z", jr', "A;=B", "Mark 2", "7B Ann", "Jan"]


@pytest.mark.parametrize(
    ("write", "delimiter", "head", "marks"),
    [
        (comma_csv, ",", ["name", "right", "q1"], ["6"]),
        (
            lambda marking: semicolon_csv(marking, Translator("nl")),
            ";",
            ["Naam", "Goed", "Procent", "Vraag 1"],
            ["6", "85,7"],
        ),
    ],
)
def test_names_stay_text_in_the_csv(write, delimiter, head, marks):
    text = write(Marking.of(SET, [result(n, i, q5=1).token for i, n in enumerate(MISREAD + PLAIN)]))
    assert text[0] == "\ufeff"
    header, *lines = csv.reader(text[1:].splitlines(), delimiter=delimiter)
    assert header[: len(head)] == head
    assert {line[0] for line in lines} == {*(f"'{name}" for name in MISREAD), *PLAIN}
    assert lines[0][1:] == [*marks, "1", "1", "1", "1", "0", "1", "1"]


@pytest.mark.parametrize(
    "text", ["x" * (MOST_PASTED + 1), "result=a\n" * 101], ids=["text", "results"]
)
def test_too_much_is_refused(text):
    with pytest.raises(Take5Error, match=r"too long|more than 100"):
        find_tokens(text)
