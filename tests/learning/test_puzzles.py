import json
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import pytest

from take5 import Take5Error, bullheads, odds, play_turn
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.odds.counting import worst_case
from take5.learning.lessons.walkthrough import MISTAKES
from take5.learning.puzzles.kinds import LEVELS, make_puzzle, read_puzzle
from take5.learning.puzzles.quiz import Quiz
from take5.learning.puzzles.record import ALL_TOPICS, KEPT_ANSWERS, RIGHT_TO_RISE, PracticeRecord
from take5.learning.puzzles.rows import Where
from take5.locales import LANGUAGES, Translator

EN = Translator("en")
LINKS = json.loads((Path(__file__).parents[1] / "samples/practice_links_v1.json").read_text())


@cache
def puzzles(topic):
    if topic == Quiz.kind:
        return [Quiz(mistake) for mistake in MISTAKES]
    return [make_puzzle(topic, seed) for seed in range(10 if topic == "best" else 40)]


def told(puzzle, answer):
    return puzzle.explanation(answer, EN).frames[-1].text


@pytest.mark.slow
@pytest.mark.parametrize("topic", ALL_TOPICS)
def test_a_puzzle_is_legal_and_survives_its_link(topic):
    assert len(set(puzzles(topic))) == len(puzzles(topic))
    for puzzle in puzzles(topic):
        opened = read_puzzle(dict(parse_qsl(urlencode(puzzle.to_link()))))
        assert (opened, opened.answers) == (puzzle, puzzle.answers)
        assert {opened.topic_after(answer) for answer in opened.answers} == {topic}


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("topic", ALL_TOPICS)
def test_all_right_answers_are_offered_and_only_they_are_accepted(topic, lang):
    t = Translator(lang)
    for puzzle in puzzles(topic):
        (asked,), buttons = puzzle.question(t).frames, puzzle.buttons(t)
        answers, labels = [*buttons, *asked.options, *asked.playable], buttons.values()
        assert set(answers) == set(puzzle.options)
        assert set() < puzzle.answers <= set(answers)
        assert len(answers) > len(puzzle.answers) or topic == "too_low"
        assert len(set(labels)) == len(labels)
        for answer in answers:
            for frame in puzzle.explanation(answer, t).frames:
                accepted = t("guess.right") in (frame.text, frame.prompt)
                assert accepted == (answer in puzzle.answers)


@pytest.mark.parametrize(
    ("kind", "cards", "wrong", "solution"),
    [
        ("where", (71,), 3, "row 2"),
        ("cost", (11,), 4, "8 bull heads"),
        ("pick", (3,), 0, "rows 2 and 4"),
        ("who", (62, 63, 91, 92), (), "Player 2 takes 9 bull heads"),
        ("safe", (3, 66, 91), 3, "card 91"),
    ],
)
def test_a_wrong_answer_ends_on_the_right_one(kind, cards, wrong, solution):
    puzzle = LEVELS[kind](((11, 51, 57, 61), (56, 65), (69, 74, 79, 89), (90,)), cards)
    last = puzzle.explanation(wrong, EN).frames[-1]
    assert last.prompt.lower() == f"Not quite. The answer: {solution}.".lower()


@pytest.mark.parametrize(("card", "rule"), [(62, 1), (64, 1), (66, 2)])
def test_the_smallest_gap_is_named_only_if_several_rows_fit(card, rule):
    puzzle = Where(((61,), (65,), (89,), (90,)), (card,))
    assert f"Rule {rule}" in told(puzzle, *puzzle.answers)


@pytest.mark.parametrize(("card", "place"), [(41, 5), (63, 4), (91, 2)])
def test_a_safe_card_is_explained_by_the_last_place_that_it_can_get(card, place):
    puzzle = LEVELS["safe"](((4,), (56, 61), (69,), (90,)), (2, 41, 63, 91))
    assert f"gets place {place} at most" in told(puzzle, card)


@pytest.mark.parametrize("first_row", [(101,), (1, 2, 3, 4, 5)])
def test_a_card_that_others_must_make_way_for_is_given_no_place(first_row):
    puzzle = LEVELS["safe"]((first_row, (102,), (103,), (104,)), (6, 100))
    assert puzzle.answers == {100}
    assert told(puzzle, 100) == EN("practice.rule.safe")


def test_a_wrong_row_counts_against_the_rule_that_it_breaks():
    puzzle = Where(((61,), (65,), (89,), (90,)), (71,))
    assert PracticeRecord().after(puzzle, 3).tally == {"ascending": (0, 1)}
    assert PracticeRecord().after(puzzle, 0).tally == {"nearest": (0, 1)}


@pytest.mark.parametrize("topic", Where.drills)
def test_where_has_the_rows_of_the_rules_and_a_miss_names_the_rule_it_breaks(topic):
    for puzzle in puzzles(topic):
        (card,), rows = puzzle.cards, puzzle.rows
        lower = sorted((row[-1], index) for index, row in enumerate(rows) if row[-1] < card)
        assert puzzle.answers == ({lower[-1][1]} if lower else {0, 1, 2, 3})
        assert (topic == "too_low") == (not lower)
        assert (topic == "full_row") == bool(lower and len(rows[lower[-1][1]]) == 5)
        for row in set(range(4)) - puzzle.answers:
            scene = puzzle.explanation(row, EN)
            assert scene.autoplay
            assert scene.frames[-1].rows == play_turn(rows, [card]).rows
            rule = 3 if topic == "full_row" else 1 if rows[row][-1] > card else 2
            assert f"Rule {rule}" in told(puzzle, row)
            assert f"Rule {rule}" in EN(f"practice.topics.{puzzle.topic_after(row)}")


def test_the_row_to_pick_has_the_fewest_heads_and_is_not_always_the_shortest():
    shortest = set()
    for puzzle in puzzles("pick"):
        (row,), worths = puzzle.answers, [sum(map(bullheads, row)) for row in puzzle.rows]
        assert play_turn(puzzle.rows, puzzle.cards).pending
        assert worths[row] < min(worths[:row] + worths[row + 1 :])
        shortest.add(len(puzzle.rows[row]) == min(map(len, puzzle.rows)))
        for other in range(4):
            assert puzzle.explanation(other, EN).frames[-1].piles == (worths[other],)
    assert shortest == {True, False}


@pytest.mark.parametrize("topic", ["safe", "best"])
def test_the_hand_stays_in_view_with_the_right_cards_marked(topic):
    for puzzle in puzzles(topic):
        for card in set(puzzle.cards) - puzzle.answers:
            for frame in puzzle.explanation(card, EN).frames:
                assert set(frame.hand) == set(puzzle.cards) - {card}
                assert frame.card_notes.keys() == puzzle.answers


def test_cost_is_the_sum_that_is_shown():
    for puzzle in puzzles("cost"):
        heads = [bullheads(card) for card in next(r for r in puzzle.rows if puzzle.cards[0] in r)]
        assert puzzle.answers == {sum(heads)}
        assert told(puzzle, 0).startswith(
            f"{' + '.join(map(str, heads))} = {sum(heads)} bull heads."
        )


def test_who_holds_whichever_cheapest_row_is_picked():
    reasons = set()
    for puzzle in puzzles("who"):
        (takings,), worths = puzzle.answers, [sum(map(bullheads, row)) for row in puzzle.rows]
        for row in (row for row in range(4) if worths[row] == min(worths)):
            turn = play_turn(puzzle.rows, puzzle.cards, [row])
            assert dict(takings) == {seat: n for seat, n in enumerate(turn.penalties) if n}
        reason = next((event.reason for event in turn.events if event.taken), "nobody")
        assert told(puzzle, takings) == EN(f"practice.rule.{reason}")
        reasons.add(reason)
    assert reasons == {"nobody", "full_row", "too_low"}


def test_a_safe_card_has_no_risk_and_any_other_is_shown_going_wrong():
    for puzzle in puzzles("safe"):
        risks = odds(puzzle.view).set_index("card")
        for card in puzzle.cards:
            if card in puzzle.answers:
                assert risks.loc[card, "expected_heads"] == 0
            else:
                assert puzzle.explanation(card, EN).frames[-1].rows == (
                    worst_case(puzzle.view, card).rows
                )


def test_the_best_card_stays_best_in_other_samples_and_only_a_safe_card_is_called_safe():
    for puzzle in puzzles("best"):
        assert {judge_by_heads(puzzle.view, seed)[0].option for seed in (1, 2)} == puzzle.answers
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
        ("kind=pick&rows=12_37_43_55&cards=60", "unfair_puzzle"),
        ("kind=pick&rows=12_37_43_58&cards=3", "unfair_puzzle"),
        ("kind=safe&rows=12_37_43_58&cards=1-2", "unfair_puzzle"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(query, code):
    with pytest.raises(Take5Error) as caught:
        read_puzzle(dict(parse_qsl(query)))
    assert caught.value.code == code


def practise(record, count):
    asked = []
    for _ in range(count):
        asked.append(puzzle := record.next_puzzle())
        record = record.after(puzzle, next(iter(puzzle.answers)))
    return record, asked


def test_right_answers_lead_through_every_level_rule_and_beginners_mistake():
    climb = RIGHT_TO_RISE * (len(LEVELS) - 1) * 4 // 3  # every fourth puzzle is a quiz
    record, asked = practise(PracticeRecord(seed=3), climb + 4 * len(MISTAKES))
    levels = [list(LEVELS).index(puzzle.kind) for puzzle in asked if puzzle.kind in LEVELS]
    assert levels == sorted(levels)
    assert {levels.count(level) for level in range(len(LEVELS) - 1)} == {RIGHT_TO_RISE}
    assert {puzzle.mistake for puzzle in asked if isinstance(puzzle, Quiz)} == set(MISTAKES)
    assert set(record.tally) == set(ALL_TOPICS)
    assert record.streak == len(asked)


@pytest.mark.parametrize("topic", ["cost", "quiz"])
@pytest.mark.parametrize("answered", range(4))
def test_a_miss_ends_the_streak_and_comes_back_until_it_is_right(topic, answered):
    puzzle = puzzles(topic)[0]
    wrong = next(option for option in puzzle.options if option not in puzzle.answers)
    missed = PracticeRecord(1, "cost", streak=5, answered=answered).after(puzzle, wrong)
    assert (missed.streak, missed.tally, missed.level) == (0, {topic: (0, 1)}, "cost")
    record, following = practise(missed, 3)
    assert puzzle.drill in [later.drill for later in following]
    assert topic != "quiz" or following[0].drill != puzzle.drill  # its answer is still fresh
    assert not record.missed


def test_only_the_latest_answers_are_kept():
    record = PracticeRecord()
    for occasion in range(KEPT_ANSWERS + 1):
        record = record.after(Quiz("fifth", occasion), "myth")
    assert [record.answer_to(Quiz("fifth", n)) for n in (0, 1)] == [None, "myth"]
