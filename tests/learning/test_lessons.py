from itertools import pairwise

import pytest

from take5.core.cards import HEADS, PRINTED_HEADS
from take5.learning.lessons.examples import EXAMPLES, OWN_HANDS
from take5.learning.lessons.stories import CARD_KINDS
from take5.learning.lessons.walkthrough import LESSONS, STEPS, TRAP_STEPS
from take5.locales import LANGUAGES, Translator

t = Translator()
both_lengths = pytest.mark.parametrize("full", [False, True], ids=["brief", "full"])


def written(rows):
    return " / ".join(" ".join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    ("step", "rows", "piles"),
    [
        ("placement", "12 14 15 / 37 / 43 44 / 58 61", (0, 0, 0, 0)),
        ("overflow", "30 36 / 37 / 43 44 / 58 61", (0, 0, 6, 0)),
        ("undercut", "30 36 / 3 9 / 43 44 / 58 61 68 83", (1, 0, 6, 0)),
        ("nearer", "20 30 / 38 41 / 45 / 80", (10,)),
        ("vanishing", "29 / 70 77 / 85 90 / 62", (10, 1)),
    ],
)
@both_lengths
def test_an_example_ends_as_documented(step, rows, piles, full):
    last = LESSONS[step].scene(t, full=full).frames[-1]
    assert (written(last.rows), last.piles) == (rows, piles)


def test_the_three_documented_turns_are_one_game():
    scenes = [LESSONS[step].scene(t) for step in ("placement", "overflow", "undercut")]
    assert written(scenes[0].frames[0].rows) == "12 / 37 / 43 / 58"
    for earlier, later in pairwise(scenes):
        end, start = earlier.frames[-1], later.frames[0]
        assert (end.rows, end.piles) == (start.rows, start.piles)


@pytest.mark.parametrize(("row", "heads"), [(0, 4), (1, 1), (2, 6), (3, 2)])
@both_lengths
def test_an_undercut_pick_starts_at_its_result(row, heads, full):
    scene = LESSONS["undercut"].scene(t, row, full=full)
    choice, result = scene.frames[scene.start - 1 : scene.start + 1]
    assert choice.options == (0, 1, 2, 3)
    assert list(choice.row_notes) == [choice.meant] == [1]
    assert (result.rows[row], result.piles[0]) == ((3,), heads)
    assert bool(scene.frames[-1].prompt) == (full and row != 1)


@pytest.mark.parametrize("step", [step.id for step in STEPS + TRAP_STEPS if step.id in EXAMPLES])
@both_lengths
def test_the_one_right_guess_is_where_the_card_lands(step, full):
    frames = LESSONS[step].scene(t, full=full).frames
    asked = [pair for pair in pairwise(frames) if pair[0].guesses]
    assert asked
    for question, answer in asked:
        (right,) = (row for row, why in question.guesses.items() if why is None)
        (card,) = answer.focus
        assert answer.rows[right][-1] == card
        for row in set(question.guesses) - {right}:
            rule = "Rule 1" if card < question.rows[row][-1] else "Rule 2"
            assert rule in question.guesses[row]


def test_a_sixth_card_is_not_counted_in_its_row():
    frame = next(f for f in LESSONS["overflow"].scene(t).frames if len(f.rows[0]) == 6)
    assert frame.totals(5, PRINTED_HEADS) == [6, 1, 6, 2]


def test_the_cards_shown_together_are_worth_the_same():
    values = [{HEADS[card] for card in cards} for cards in CARD_KINDS.values()]
    assert values == [{1}, {2}, {3}, {5}, {7}]


def test_the_sample_game_bears_out_its_sentences():
    first, *_, last = LESSONS["end"].scene(t, full=True).frames
    assert max(first.piles) < 66 <= max(last.piles)
    assert f"with {min(last.piles)}." in last.text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("step", LESSONS)
def test_every_frame_has_a_sentence_and_shows_no_card_twice(step, lang):
    lesson, t = LESSONS[step], Translator(lang)
    scenes = [lesson.scene(t), lesson.scene(t, full=True)]
    scenes += [lesson.scene(t, card=card) for card in scenes[0].frames[0].playable]
    for frame in (frame for scene in scenes for frame in scene.frames):
        assert frame.text
        assert "{" not in frame.text + frame.prompt
        in_rows = [card for row in frame.rows for card in row]
        cards = [*in_rows, *filter(None, frame.played), *frame.hand, *frame.showcase]
        assert len(cards) == len(set(cards))


@pytest.mark.parametrize("step", EXAMPLES)
@both_lengths
def test_a_question_rings_its_own_card_and_does_not_give_the_gaps_away(step, full):
    for frame in LESSONS[step].scene(t, full=full).frames:
        if frame.guesses:
            assert frame.focus == (min(filter(None, frame.played)),)
            assert frame.prompt == t("guess.prompt", card=frame.focus[0])
            assert not frame.row_notes


def test_a_landing_card_shows_its_gap_on_each_row_that_it_fits():
    frame = next(f for f in LESSONS["placement"].scene(t).frames if f.rows[2] == (43, 44))
    assert frame.row_notes == {0: "gap 29", 1: "gap 7", 2: "gap 1"}


def test_a_replayed_lesson_has_the_position_that_it_starts_from():
    with_position = {name: lesson for name, lesson in LESSONS.items() if lesson.content.position}
    assert with_position.keys() == {*EXAMPLES, *OWN_HANDS, "setup", "turn", "end", "tactics"}
    for lesson in with_position.values():
        frame = 0 if lesson.id in EXAMPLES else -1  # a story leaves its last table
        assert lesson.content.position.rows == lesson.scene(t).frames[frame].rows
