import json
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest

from take5 import Take5Error, bullheads, odds, play_turn
from take5.analysis.coach import judge
from take5.locales import LANGUAGES, Translator
from take5.teach.danger import worst_case
from take5.teach.lessons import MISTAKES
from take5.teach.practice import ALL_TOPICS, RIGHT_TO_RISE, TOPICS, Progress, make_puzzle
from take5.teach.puzzle_scene import answer_of, answer_scene, question_scene
from take5.teach.puzzles import LEVELS, Puzzle, Quiz, read_puzzle

EN = Translator("en")
LINKS = json.loads((Path(__file__).parents[1] / "samples/practice_links_v1.json").read_text())


@cache
def puzzles(topic):
    if topic == Quiz.topic:
        return [Quiz(mistake) for mistake in MISTAKES]
    return [make_puzzle(topic, seed) for seed in range(10 if topic == "best" else 40)]


def offered(puzzle):
    """The answer behind everything that can be tapped."""
    scene = question_scene(puzzle, EN)
    taps = [
        *({"kind": name} for name in scene.actions),
        *({"kind": "row", "row": row} for row in scene.frames[0].options),
        *({"kind": "card", "card": card} for card in scene.frames[0].playable),
    ]
    return [answer_of(puzzle, tap, EN) for tap in taps]


def told(puzzle, answer):
    return answer_scene(puzzle, answer, EN).frames[-1].text


@pytest.mark.parametrize("topic", ALL_TOPICS)
def test_a_puzzle_is_legal_and_survives_its_link(topic):
    assert len(set(puzzles(topic))) == len(puzzles(topic))
    for puzzle in puzzles(topic):
        opened = read_puzzle(dict(parse_qsl(urlencode(puzzle.to_link()))))
        assert (opened, opened.answers, opened.topic) == (puzzle, puzzle.answers, topic)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("topic", ALL_TOPICS)
def test_all_right_answers_are_offered_and_only_they_are_accepted(topic, lang):
    t = Translator(lang)
    for puzzle in puzzles(topic):
        answers, labels = offered(puzzle), question_scene(puzzle, t).actions.values()
        assert set() < puzzle.answers <= set(answers)
        assert len(answers) > len(puzzle.answers) or topic == "too_low"
        assert len(set(labels)) == len(labels)
        for answer in answers:
            for frame in answer_scene(puzzle, answer, t).frames:
                accepted = t("guess.right") in (frame.text, frame.prompt)
                assert accepted == (answer in puzzle.answers)


@pytest.mark.parametrize(
    ("kind", "cards", "wrong", "solution"),
    [
        ("where", (71,), 3, "row 2"),
        ("cost", (11,), 4, "8"),
        ("who", (62, 63, 91, 92), (), "Player 2: 9"),
        ("safe", (3, 66, 91), 3, "91"),
    ],
)
def test_a_wrong_answer_ends_on_the_right_one(kind, cards, wrong, solution):
    puzzle = Puzzle(kind, ((11, 51, 57, 61), (56, 65), (69, 74, 79, 89), (90,)), cards)
    last = answer_scene(puzzle, wrong, EN).frames[-1]
    assert last.prompt.lower() == f"Not quite. The answer: {solution}.".lower()


def test_a_wrong_row_counts_against_the_rule_that_it_breaks():
    puzzle = Puzzle("where", ((61,), (65,), (89,), (90,)), (71,))
    assert Progress(1).after(puzzle, 3).tally == {"ascending": (0, 1)}
    assert Progress(1).after(puzzle, 0).tally == {"nearest": (0, 1)}


@pytest.mark.parametrize("topic", TOPICS["where"])
def test_where_has_the_rows_of_the_rules_and_a_miss_names_the_rule_it_breaks(topic):
    for puzzle in puzzles(topic):
        (card,), rows = puzzle.cards, puzzle.rows
        lower = sorted((row[-1], index) for index, row in enumerate(rows) if row[-1] < card)
        assert puzzle.answers == ({lower[-1][1]} if lower else {0, 1, 2, 3})
        assert (topic == "too_low") == (not lower)
        assert (topic == "full_row") == bool(lower and len(rows[lower[-1][1]]) == 5)
        for row in set(range(4)) - puzzle.answers:
            scene = answer_scene(puzzle, row, EN)
            assert scene.autoplay
            assert scene.frames[-1].rows == play_turn(rows, [card]).rows
            assert ("Rule 1" if rows[row][-1] > card else "Rule 2") in told(puzzle, row)


def test_cost_is_the_sum_that_is_shown():
    for puzzle in puzzles("cost"):
        heads = [bullheads(card) for card in puzzle.rows[puzzle.marked_row]]
        assert puzzle.answers == {sum(heads)}
        assert told(puzzle, 0).startswith(f"{' + '.join(map(str, heads))} = {sum(heads)}.")


def test_who_holds_whichever_cheapest_row_is_picked():
    reasons = set()
    for puzzle in puzzles("who"):
        (takings,), worths = puzzle.answers, [sum(map(bullheads, row)) for row in puzzle.rows]
        for row in (row for row in range(4) if worths[row] == min(worths)):
            turn = play_turn(puzzle.rows, puzzle.cards, [row])
            assert dict(takings) == {seat: n for seat, n in enumerate(turn.penalties) if n}
        reason = next((event.reason for event in turn.events if event.taken), "who")
        assert told(puzzle, takings) == EN(f"practice.rule.{reason}")
        reasons.add(reason)
    assert reasons == {"who", "full_row", "too_low"}


def test_a_safe_card_has_no_risk_and_any_other_is_shown_going_wrong():
    for puzzle in puzzles("safe"):
        risks = odds(puzzle.view).set_index("card")
        for card in puzzle.cards:
            if card in puzzle.answers:
                assert risks.loc[card, "expected_heads"] == 0
            else:
                assert answer_scene(puzzle, card, EN).frames[-1].rows == (
                    worst_case(puzzle.view, card).rows
                )


def test_the_best_card_stays_best_in_other_samples_and_only_a_safe_card_is_called_safe():
    for puzzle in puzzles("best"):
        assert {judge(puzzle.view, seed)[0].option for seed in (1, 2)} == puzzle.answers
        for card in set(puzzle.cards) - puzzle.answers:
            called_safe = EN("practice.rule.best") in told(puzzle, card)
            assert called_safe == (worst_case(puzzle.view, card) is None)


@pytest.mark.parametrize("sample", LINKS, ids=range(len(LINKS)))
def test_frozen_links_keep_their_meaning(sample):
    answers = read_puzzle(dict(parse_qsl(sample["query"]))).answers
    assert json.loads(json.dumps(sorted(answers))) == sample["answers"]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("v=2&quiz=fifth", "link_version"),
        ("quiz=none", "link_value"),
        ("rows=12_37_43_58&cards=14", "link_missing"),
        ("kind=where&rows=12_37_43_58", "link_value"),
        ("kind=where&rows=12_37_43_58&cards=37", "already_in_row"),
        ("kind=cost&rows=12_37_43_58&cards=14", "link_value"),
        ("kind=who&rows=12_37_43_58&cards=3-60", "unfair_puzzle"),
        ("kind=safe&rows=12_37_43_58&cards=1-2", "unfair_puzzle"),
        ("kind=best&rows=12_37_43_58&cards=103-104", "unfair_puzzle"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(query, code):
    with pytest.raises(Take5Error) as caught:
        read_puzzle(dict(parse_qsl(query)))
    assert caught.value.code == code


def practise(progress, count):
    asked = []
    for _ in range(count):
        progress, puzzle = progress.next_puzzle()
        progress = progress.after(puzzle, next(iter(puzzle.answers)))
        asked.append(puzzle)
    return progress, asked


def test_right_answers_lead_through_every_level_rule_and_beginners_mistake():
    progress, asked = practise(Progress(seed=3), 4 * len(MISTAKES))
    levels = [LEVELS.index(puzzle.kind) for puzzle in asked if isinstance(puzzle, Puzzle)]
    assert levels == sorted(levels)
    assert [levels.count(level) for level in range(4)] == [RIGHT_TO_RISE] * 4
    assert {puzzle.mistake for puzzle in asked if isinstance(puzzle, Quiz)} == set(MISTAKES)
    assert set(progress.tally) == set(ALL_TOPICS)
    assert progress.streak == len(asked)


@pytest.mark.parametrize("topic", ["cost", "quiz"])
@pytest.mark.parametrize("asked", range(4))
def test_a_miss_ends_the_streak_and_comes_back_until_it_is_right(topic, asked):
    missed = Progress(1, level=1, streak=5, asked=asked).after(puzzles(topic)[0], "wrong")
    assert (missed.streak, missed.tally, missed.level) == (0, {topic: (0, 1)}, 1)
    progress, following = practise(missed, 2)
    assert topic in [puzzle.topic for puzzle in following]
    assert not progress.missed
