import json
from pathlib import Path
from random import Random

import pytest

from take5.learning.puzzles.kinds import LEVELS, make_puzzle, read_puzzle
from take5.learning.puzzles.quiz import Quiz
from take5.learning.puzzles.record import PracticeRecord
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.blocks import Choice, Heading, MarkedDeck, Meter, Samples, Text
from take5.ui.pages.practice import AnswerButton, AnswerCard, ChooseLevel, Sample
from tests.ui.visitor import Visitor

SAMPLES = Path(__file__).parents[1] / "samples"


def answer(visitor, right=True):
    """Answer the puzzle in the address with the control that a person would tap."""
    puzzle = read_puzzle(visitor.params)
    option = next(option for option in puzzle.options if (option in puzzle.answers) == right)
    if labels := puzzle.buttons(Translator(visitor.reply.lang)):
        return visitor.press(labels[option])
    return visitor.tap_card(option) if visitor.frame.playable else visitor.tap_row(option)


def record(visitor):
    return visitor.stored["practice"]


def test_a_bare_address_gives_the_same_first_puzzle_until_it_is_answered():
    visitor = Visitor("practice")
    first = visitor.at
    assert visitor.params["kind"] == "where"
    assert visitor.open("practice").at == visitor.reload().at == first
    assert answer(visitor).press("Next puzzle").at != first


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("right", [True, False])
@pytest.mark.parametrize(
    "drill", ["full_row", "cost", "pick", "who", "safe", "chance", "best", "fifth"]
)
def test_an_answer_survives_a_reload_and_the_next_puzzle_is_one_tap_away(drill, right, lang):
    visitor = Visitor("practice", make_puzzle(drill, 1).to_link(), locale=lang)
    answered = answer(visitor, right).reply.blocks
    assert visitor.reload().reply.blocks == answered
    assert (record(visitor)["streak"], visitor.find(Meter).share) == (right, right)
    assert [link.label for link in visitor.table.buttons] == [Translator(lang)("practice.next")]
    assert visitor.table.buttons_early


def test_back_shows_the_answer_given_and_changes_nothing():
    visitor = answer(Visitor("practice"), right=False)
    first, verdict = visitor.at, visitor.frame.prompt
    second, before = visitor.press("Next puzzle").at, record(visitor)
    assert visitor.back_to(first).frame.prompt == verdict
    assert visitor.press("Next puzzle").at == second
    assert record(visitor) == before


def test_a_second_tab_cannot_score_a_puzzle_again():
    one = Visitor("practice")
    other = Visitor("practice", stored=one.stored)
    before = record(answer(one, right=False))
    assert answer(other).frame.prompt.startswith("Not quite")
    assert record(other) == before


def test_the_bar_fills_with_four_right_answers_and_then_the_level_rises():
    visitor, bars = Visitor("practice"), []
    assert "Get 4 more right to reach level 2." in visitor.text
    while record(visitor)["level"] == "where":
        bars.append(answer(visitor.open("practice")).find(Heading).done)
    assert bars == [1, 2, 3, 3, 4]  # the fourth puzzle is a quick question
    assert visitor.frame.prompt == "Right! You have reached level 2."
    assert visitor.press("Next puzzle").find(Heading).aside == "Level 2 · 0/4"
    assert visitor.params["kind"] == "cost"


def test_a_shared_puzzle_shows_its_own_level_and_leaves_the_learners():
    visitor = answer(Visitor("practice", make_puzzle("who", 1).to_link()))
    assert (visitor.find(Heading).aside, visitor.find(Choice).value) == ("Level 4", "who")
    assert "This puzzle is from level 4. You are at level 1." in visitor.text
    assert (record(visitor)["level"], record(visitor)["right_at_level"]) == ("where", 0)


def test_each_level_can_be_chosen_and_is_kept():
    visitor = Visitor("practice")
    for level in reversed(LEVELS):
        assert visitor.choose("level", level).params["kind"] == level
        assert visitor.open("practice").params["kind"] == level


def test_a_missed_quick_question_comes_back_unanswered():
    visitor = answer(Visitor("practice", "v=1&quiz=fifth"), right=False)
    answer(visitor.press("Next puzzle")).press("Next puzzle")
    assert (visitor.params["quiz"], len(visitor.table.buttons)) == ("fifth", 2)


@pytest.mark.parametrize("action", [AnswerCard(99), AnswerButton("x"), ChooseLevel("x")])
def test_what_was_not_offered_changes_nothing(action):
    visitor = Visitor("practice")
    before = (visitor.at, record(visitor))
    assert (visitor.do(action).at, record(visitor)) == before


@pytest.mark.parametrize(
    "damage",
    [
        {"level": "later"},
        {"level": 3},
        {"seed": -1, "answered": -5, "streak": -1, "right_at_level": 99},
        {"tally": {"cost": [5, 0], "who": [-1, 2], "later": [1, 1]}},
        {"missed": ["later"], "recent": [["x", "y"]]},
    ],
)
def test_a_damaged_record_still_gives_a_puzzle(damage):
    visitor = Visitor("practice", stored={"practice": damage})
    assert not visitor.errors
    assert not visitor.all(Meter)
    assert record(answer(visitor))["streak"] == 1


def test_a_frozen_record_keeps_its_meaning():
    stored = {"practice": json.loads((SAMPLES / "practice_record_v1.json").read_text())}
    visitor = Visitor("practice", "v=1&kind=where&rows=12_37_43_58&cards=42", stored=stored)
    assert visitor.frame.prompt == "Not quite. The answer: row 2."
    assert visitor.find(Meter).label == "Rule 1, rows go up: 0 of 1 right"
    assert visitor.open("practice", "v=1&quiz=fifth").frame.text == "Right!"
    assert visitor.find(Heading).aside == "Level 2 · 1/4"


@pytest.mark.parametrize("damage", [{"kind": "x"}, {"cards": "105"}, {"rows": "1"}, {"quiz": "x"}])
def test_a_damaged_link_offers_a_fresh_start(damage):
    visitor = Visitor("practice", make_puzzle("nearest", 1).to_link() | damage)
    assert "This link is damaged" in visitor.errors[0]
    assert read_puzzle(visitor.press("Start afresh").params).answers


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_in_the_address_gives_its_puzzles_and_leaves_the_learners(level):
    visitor = Visitor("practice", {"level": level})
    first = visitor.params
    assert first["kind"] == level
    following = answer(visitor).reload().press("Next puzzle").params
    assert (following["kind"], following != first) == (level, True)
    assert record(visitor)["level"] == "where"


def test_an_unknown_level_is_a_damaged_link():
    assert "This link is damaged" in Visitor("practice", "level=x").errors[0]


def test_chance_starts_with_one_opponent():
    visitor, opponents = Visitor("practice", "level=chance"), []
    for _ in range(4):
        opponents.append(read_puzzle(visitor.params).opponents)
        answer(visitor).press("Next puzzle")
    assert [count > 1 for count in opponents] == [False, False, False, True]


def test_the_deck_and_the_samples_wait_for_the_guess():
    visitor = Visitor("practice", "level=chance").do(Sample(1))
    assert not visitor.all((MarkedDeck, Samples))
    before = record(answer(visitor))
    assert visitor.find(MarkedDeck).parts[0].cards == read_puzzle(visitor.params).deciding
    first = visitor.press("Play this turn 100 times").find(Samples).experiment
    second = visitor.press("Play it another 100 times").find(Samples).experiment
    assert (len(first.trials), first != second, record(visitor)) == (100, True, before)


def test_every_level_keeps_its_bar_while_another_is_chosen():
    visitor = Visitor("practice")
    for _ in range(3):
        answer(visitor).press("Next puzzle")
    answer(visitor.choose("level", "cost"))
    assert visitor.choose("level", "where").find(Heading).aside == "Level 1 · 3/4"
    assert answer(visitor).frame.prompt == "Right! You have reached level 2."
    assert visitor.press("Next puzzle").find(Heading).aside == "Level 2 · 1/4"
    assert visitor.choose("level", "where").find(Heading).aside == "Level 1 ✓"


@pytest.mark.parametrize("seed", range(4))
def test_a_level_is_promised_only_under_a_puzzle_that_counts(seed):
    visitor, dice = Visitor("practice"), Random(seed)
    for _ in range(16):
        before, is_promised = record(visitor), "more right to reach" in visitor.text
        puzzle = read_puzzle(visitor.params)
        right = dice.random() < 0.7 or puzzle.answers == set(puzzle.options)
        after = record(answer(visitor, right))
        climbed = any(before[name] != after[name] for name in ("level", "right_at_level"))
        assert climbed == (right and is_promised)
        visitor.press("Next puzzle")


@pytest.mark.parametrize("answered", range(8))
@pytest.mark.parametrize("quiz", Quiz.drills)
def test_a_missed_question_waits_for_another_puzzle_and_then_comes_back(quiz, answered):
    missed = make_puzzle(quiz, 1)
    wrong = next(option for option in missed.options if option not in missed.answers)
    learner, drills = PracticeRecord(answered=answered).after(missed, wrong), []
    for _ in range(4):
        puzzle = learner.next_puzzle()
        drills.append(puzzle.drill)
        learner = learner.after(puzzle, min(puzzle.answers))
    assert quiz != drills[0]
    assert quiz in drills


def test_a_streak_shows_once_there_is_one():
    visitor, leads = Visitor("practice"), []
    for right in (True, True, False):
        leads.append([text.lead for text in answer(visitor, right).all(Text) if text.lead])
        visitor.press("Next puzzle")
    assert leads == [[], ["2 right in a row!"], []]
