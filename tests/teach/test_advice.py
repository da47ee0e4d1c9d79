from random import Random

import pytest

from take5 import Rules, View, odds, parse_rows
from take5.analysis.coach import Judgement
from take5.core.tracker import Tracker
from take5.locales import LANGUAGES, Translator
from take5.teach.advice import BEST_MARK, Advice, reason, recommendation, risk_notes
from take5.teach.advisor_scene import advice_scene, choice_scene

t = Translator()
ROWS = parse_rows("8 19 / 27 31 36 43 / 58 61 / 72 75 80 85 88")
BOTH_ENDS = Rules(both_ends=True)


@pytest.mark.parametrize(
    ("card", "players", "seen", "parts"),
    [
        (47, 4, (), ["47 is the fifth card in row 2.", "someone", "3 unseen cards (44 to 46)"]),
        (47, 4, (44, 46), ["with the unseen 45."]),
        (47, 4, (44, 45, 46), ["No unseen card can get in between."]),
        (64, 4, (), ["third card in row 3", "takes 3 cards", "only 62 and 63"]),
        (70, 3, (), ["takes 3 cards: more than the others can play"]),
        (70, 4, (), ["if 3 others", "8 unseen cards (62 to 69)"]),
        (91, 4, (), ["sixth card in row 4 and takes 13", "first with any of 2 unseen cards"]),
        (5, 4, (), ["too low", "cheapest costs 2", "4 unseen cards (1 to 4)"]),
        (20, 4, (), ["Its row is the cheapest", "17 unseen cards (1 to 18)"]),
    ],
)
def test_a_reason_gives_the_counts(card, players, seen, parts):
    text = reason(View(ROWS, [card], players, seen), card, t)
    assert [part for part in parts if part not in text] == []


def random_views(rules):
    rng = Random(0)
    for _ in range(150):
        deck = rng.sample(rules.deck, 104)
        rows = [sorted(deck.pop() for _ in range(rng.randint(1, 5))) for _ in range(4)]
        yield View(rows, deck[:8], rng.randint(2, 10), deck[8 : rng.randint(8, 70)], rules)


def test_a_reason_warns_of_every_risk_and_of_no_impossible_one():
    for view in random_views(Rules()):
        for card, p_take, _ in odds(view).itertuples(index=False):
            text = reason(view, card, t)
            takes = "sixth" in text or "too low" in text
            if not takes and "danger" not in text and "taken first" not in text:
                assert p_take == 0, text
            if takes and "first" not in text:
                assert p_take == 1, text
            if "danger" in text and len(view.unseen) > 60 and view.players <= 4:
                assert p_take > 0, text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("rules", [Rules(), BOTH_ENDS], ids=["base", "both ends"])
def test_every_card_has_a_reason_in_every_language(lang, rules):
    words = Translator(lang)
    for view in random_views(rules):
        for card in view.hand:
            text = reason(view, card, words)
            assert str(card) in text
            assert "{" not in text


def test_cards_within_two_errors_of_the_best_are_equally_good():
    best, near, far = (
        Judgement(card, 5 + behind, 0.3, behind, 0.1 * bool(behind))
        for card, behind in ((47, 0), (23, 0.19), (90, 0.21))
    )
    assert recommendation([best, near, far], t) == "Equally good: 47 and 23."
    assert recommendation([best, far], t) == "Best: 47."


def test_only_sampled_risks_are_marked_as_rough():
    assert risk_notes(odds(View(ROWS, [44, 89])), t) == {44: "0%", 89: "100%"}
    assert risk_notes(odds(View(ROWS, [47], rules=BOTH_ENDS)), t)[47].startswith("≈")


def test_the_table_lines_up_both_figures_by_card():
    advice = Advice.of(View(ROWS, [89, 5, 44]))
    table = advice.table().set_index("card")
    assert table["rest"].to_dict() == {j.option: j.expected_heads for j in advice.judgements}
    assert table.loc[89, ["p_take", "now", "now_margin"]].tolist() == [1, 13, 0]
    assert (table["rest_margin"] > 0).all()


def test_the_scene_explains_the_asked_card_or_else_the_best():
    advice = Advice.of(View(ROWS, [89, 5, 44]))
    best = advice.judgements[0].option
    for asked, card in ((89, 89), (None, best), (104, best)):
        (frame,) = advice_scene(advice, asked, t).frames
        assert (frame.focus, frame.text) == ((card,), reason(advice.view, card, t))
        assert frame.card_notes[best].startswith(BEST_MARK)


def test_the_coach_marks_a_row_for_the_visitor_only():
    tracker = Tracker.new(parse_rows("11 22 33 44 55 / 57 / 101 102 / 90 100"), (3, 58), 2)
    own = choice_scene(tracker.reveal((3, 104)), "people", t).frames[-1]
    assert [row for row, note in own.row_notes.items() if BEST_MARK in note] == [2]
    other = choice_scene(tracker.reveal((58, 4)), "people", t).frames[-1]
    assert (other.prompt, other.options) == (t("advisor.their_row"), (0, 1, 2, 3))
    assert BEST_MARK not in "".join(other.row_notes.values())


TRAP = View(parse_rows("61 / 70 77 / 85 90 / 31 35 44 52 58"), [3, 59, 62, 78, 100])


def test_a_vanishing_row_says_where_the_card_goes_then():
    assert reason(TRAP, 62, t).endswith(
        "52 low cards can take its row first: then 62 is the sixth in row 4."
    )


def test_a_risky_best_card_is_weighed_against_a_safer_one():
    risks = odds(TRAP)
    ranked = [Judgement(3, 5.0, 0.1, 0.0, 0.0), Judgement(78, 6.5, 0.1, 1.5, 0.1)]
    assert Advice(TRAP, risks, ranked).trade_off(t) == (
        "78 is safer this turn, but over the whole deal 3 is expected to save "
        "1.5\u00a0±\u00a00.2 bull heads."
    )
    as_good = [ranked[0], Judgement(78, 5.1, 0.1, 0.1, 0.1)]
    assert Advice(TRAP, risks, as_good).trade_off(t) is None
    safe_first = [Judgement(78, 5.0, 0.1, 0.0, 0.0), Judgement(3, 6.5, 0.1, 1.5, 0.1)]
    assert Advice(TRAP, risks, safe_first).trade_off(t) is None
