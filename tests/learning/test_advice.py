from take5 import Rules, View, parse_rows
from take5.analysis.coach.by_heads import Judgement
from take5.core.tracker import Tracker
from take5.learning.words.marks import BEST_MARK, Advice, recommendation, risk_notes
from take5.learning.words.reasons import reason
from take5.locales import Translator
from take5.ui.pages.advisor.page import advice_scene, choice_scene

t = Translator()
ROWS = parse_rows("8 19 / 27 31 36 43 / 58 61 / 72 75 80 85 88")
BOTH_ENDS = Rules(both_ends=True)


def test_cards_within_two_errors_of_the_best_are_equally_good():
    best, near, far = (
        Judgement(card, 5 + behind, 0.3, behind, 0.1 * bool(behind))
        for card, behind in ((47, 0), (23, 0.19), (90, 0.21))
    )
    view = View(ROWS, [23, 47, 90])
    assert recommendation(view, [best, near, far], t) == "Equally good: 47 and 23."
    assert recommendation(view, [best, far], t) == "Best: 47."


def test_only_sampled_risks_are_marked_as_rough():
    assert risk_notes(View(ROWS, [44, 89]), t) == {44: "0%", 89: "100%"}
    assert risk_notes(View(ROWS, [47], rules=BOTH_ENDS), t)[47].startswith("≈")


def test_the_table_has_each_cards_gap_to_the_best_and_no_total():
    advice = Advice.of(View(ROWS, [89, 5, 44]))
    assert advice.table().values.tolist() == sorted([j.option, *j.lag] for j in advice.judgements)


def test_the_scene_explains_the_asked_card_or_else_the_best():
    advice = Advice.of(View(ROWS, [89, 5, 44]))
    best = advice.judgements[0].option
    for asked, card in ((89, 89), (None, best), (104, best)):
        (frame,) = advice_scene(advice, asked, t).frames
        why = reason(advice.about(asked), t, brief=asked != 89)
        assert (frame.focus, frame.prompt) == ((card,), "")
        assert frame.verdict == recommendation(advice.view, advice.judgements, t)
        assert frame.text == why
        assert advice.about(asked).options[0] == best
        assert str(card) in frame.text
        assert frame.card_notes[best].startswith(BEST_MARK)


def test_the_coach_marks_a_row_for_the_visitor_only():
    tracker = Tracker.new(parse_rows("11 22 33 44 55 / 57 / 101 102 / 90 100"), (3, 58), 2)
    own = choice_scene(tracker.reveal((3, 104)), "people", t).frames[-1]
    assert [row for row, note in own.row_notes.items() if BEST_MARK in note] == [2]
    assert own.verdict == "Best: row 3."
    assert own.text.startswith("With row 3 instead of row 2 you save")
    other = choice_scene(tracker.reveal((58, 4)), "people", t).frames[-1]
    assert (other.prompt, other.options) == (t("advisor.their_row"), (0, 1, 2, 3))
    assert BEST_MARK not in "".join(other.row_notes.values())


def test_a_last_card_has_no_rival_so_its_risk_is_told():
    view = View(parse_rows("4 42 / 11 23 24 46 / 51 / 55 56 65 76 83"), [82])
    assert "then fill row 2" in advice_scene(Advice.of(view), None, t).frames[0].text
