"""Hints, the Advisor, retries, grades, warnings, puzzles and Progress agree on every option."""

from collections import Counter
from functools import cache
from itertools import count

import plotly.graph_objects as go
import pytest

from take5 import Rules, advise, review
from take5.analysis.coach.advice import is_for_the_win
from take5.analysis.coach.verdict import Verdict, verdict_on
from take5.analysis.review.grading import costliest_first, grade_deal, grade_of
from take5.charts.bars import ACCENT
from take5.charts.coaching import hand_exhibit
from take5.core.formats.game_link import read_game_link, write_game_link
from take5.core.tracker import Tracker
from take5.learning.progress.assessing import assess
from take5.learning.progress.puzzle import OwnMistake
from take5.learning.puzzles.hand import Best
from take5.learning.scenes.play import LastTap, is_blunder, play_scene
from take5.learning.scenes.review import grade_in_words, retry_scene
from take5.learning.words.marks import BEST_MARK, Advice, best_options
from take5.locales import Translator
from take5.ui.pages.advisor.page import advice_scene, choice_scene
from tests.learning.test_reasons import careless_game
from tests.ui.player import review_link
from tests.ui.test_progress import games, mistakes, play_on
from tests.ui.visitor import Visitor

t = Translator()
BEST, CLOSE, WORSE = Verdict
TABLES = [
    (4, 0, Rules(deals=1)),
    (4, 10, Rules(deals=1)),
    (2, 2, Rules(deals=1)),
    (3, 9, Rules(deals=2)),
    (6, 3, Rules(deals=1)),
    (3, 4, Rules(deals=1, both_ends=True)),
]


@cache
def decisions(table):
    """Each with the game as it stood then. A last card has nothing to be compared with."""
    game = careless_game(*table)
    graded = grade_deal(game, len(game.deals) - 1)
    return [(game.with_deal(d.before), d) for d in graded if len(d.judgements) > 1]


def heard(sentence, words):
    """The verdict that a reader takes from a sentence."""
    (verdict,) = {verdict for verdict, word in zip(Verdict, words, strict=True) if word in sentence}
    return verdict


def starred(frame):
    return {key for key, note in (frame.card_notes | frame.row_notes).items() if BEST_MARK in note}


@pytest.mark.parametrize(
    ("behind", "error", "verdict"),
    [
        (0, 0, BEST),
        (0.6, 0.3, BEST),
        (0.1, 0, CLOSE),
        (0.5, 0.01, CLOSE),
        (0.75, 0.25, CLOSE),
        (0.51, 0, WORSE),
        (0.76, 0.25, WORSE),
    ],
)
def test_an_option_is_worse_only_beyond_both_sampling_error_and_half_a_head(behind, error, verdict):
    assert verdict_on(behind, error) is verdict


def test_the_positions_hold_many_of_each_verdict_and_row_choices_too():
    moves = [d for table in TABLES for _, d in decisions(table)]
    found = Counter(j.verdict for d in moves for j in d.judgements[1:])
    assert min(found[verdict] for verdict in Verdict) >= 20
    assert sum(d.is_row for d in moves) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_screen_stars_the_same_options(table):
    for game, decision in decisions(table):
        top, tracker = decision.judgements[0].option, Tracker.from_view(decision.view)
        stars = starred(retry_scene(decision, top, t).frames[-1])
        hint = play_scene(game, False, (), LastTap(hint=True), t).frames[-1]
        assert stars == {j.option for j in decision.judgements if j.verdict is BEST}
        assert advise(game.view(0)).iloc[0, 0] == top
        if decision.is_row:
            assert starred(hint) == starred(choice_scene(tracker, "people", t).frames[-1]) == stars
            continue
        advice = Advice.of(tracker.view)
        assert set(hint.focus) == starred(advice_scene(advice, None, t).frames[-1]) == stars
        chart = hand_exhibit(advice.table(), t, best_options(advice.judgements))
        bars = go.Figure(chart.figure).data[0]
        colours = zip(bars.customdata, bars.marker.color, strict=True)
        assert {int(card) for card, colour in colours if colour == ACCENT} == stars


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_every_screen_has_the_same_verdict_on_every_option(table):
    for game, decision in decisions(table):
        advice = Advice.of(Tracker.from_view(decision.view).view)
        for judgement in decision.judgements[1:]:
            option, verdict = judgement.option, judgement.verdict
            retry = retry_scene(decision, option, t).frames[-1]
            assert heard(retry.verdict, ("Yes!", "Close enough!", "not the best")) is verdict
            assert (grade_of(judgement) != "good") == (verdict is WORSE)
            words = grade_in_words(judgement, t)
            assert {"Good": BEST, "Close enough": CLOSE}.get(words, WORSE) is verdict
            assert is_blunder(game.view(0), option) == retry.verdict.startswith("Blunder")
            reasons = [] if verdict is BEST else [retry.text]
            if not decision.is_row:
                reasons.append(advice_scene(advice, option, t).frames[-1].text)
            for text in reasons:
                if "no worse for winning" in text:
                    assert verdict is CLOSE
                else:
                    assert (
                        heard(text, ("no clear difference", "comes close", "you save")) is verdict
                    )


@pytest.mark.parametrize("table", TABLES)
def test_the_library_blames_the_moves_that_the_screens_call_worse(table):
    game = careless_game(*table)
    lines = review(game).query(f"deal == {len(game.deals) - 1}")
    blamed = [d.turn for _, d in decisions(table) if d.chosen.verdict is WORSE]
    assert lines.query("loss > 0")["turn"].tolist() == blamed
    assert lines.query("grade != 'good'")["turn"].tolist() == blamed


@pytest.mark.parametrize("table", TABLES[:2])
def test_a_best_card_puzzle_agrees_with_the_advisor(table):
    for view in (d.view for _, d in decisions(table) if not d.is_row):
        puzzle = Best(view.rows, view.hand)
        advice = Advice.of(Tracker.new(view.rows, view.hand, view.players).view)
        stars = starred(advice_scene(advice, None, t).frames[-1])
        for judgement in advice.judgements:
            frame = puzzle.explanation(judgement.option, t).frames[-1]
            assert (
                heard(frame.prompt, ("Right!", "Close enough!", "Not quite")) is judgement.verdict
            )
            assert (judgement.option in puzzle.answers) == (judgement.verdict is not WORSE)
            assert set(frame.card_notes) == stars


def test_a_close_try_is_called_close_in_the_review_and_in_the_advisor():
    game, card = next(
        (game, judgement.option)
        for game in (careless_game(3, seed, Rules(deals=1)) for seed in count())
        for worst, _, *_ in [costliest_first(grade_deal(game, 0))]
        for judgement in worst.judgements
        if judgement.verdict is CLOSE and not worst.is_row
    )
    visitor = Visitor("play", write_game_link(game) | {"bots": "medium", "review": "1"})
    retry = visitor.tap_card(card).frame
    assert retry.verdict == "Close enough!"
    assert f"{card} comes close" in retry.text
    assert card not in starred(retry)
    assert visitor.table.buttons  # the next puzzle
    advisor = visitor.press("Open in the Advisor").tap_card(card).frame
    assert (advisor.text, starred(advisor)) == (retry.text, starred(retry))


@pytest.mark.slow
@pytest.mark.parametrize("table", [*TABLES, (3, 5, Rules(deals=10))])
def test_an_own_mistake_is_judged_and_explained_as_in_its_review(table):
    for _, decision in decisions(table):
        puzzle = OwnMistake.from_stored(OwnMistake.of(decision).stored)
        assert puzzle.answers == {j.option for j in decision.judgements if j.verdict is not WORSE}
        for option in puzzle.options:
            (told,), (retry,) = (
                puzzle.explanation(option, t).frames,
                retry_scene(decision, option, t).frames,
            )
            assert (told.verdict, told.text, starred(told)) == (
                retry.verdict,
                retry.text,
                starred(retry),
            )


def test_the_puzzles_of_a_played_deal_accept_what_its_review_accepts():
    visitor = play_on(Visitor("play", "v=1&players=4&seed=104&deals=1&bots=medium"))
    by_hand = {(d.view.hand, d.is_row): d for d in grade_deal(read_game_link(visitor.params), 0)}
    puzzles = [OwnMistake.from_stored(m.position) for m in mistakes(visitor.open("progress")).kept]
    assert puzzles
    for puzzle in puzzles:
        decision = by_hand[puzzle.tracker.view.hand, puzzle.is_row]
        assert puzzle.move.judgements == decision.judgements


def test_real_deals_count_for_progress_with_the_verdicts_of_their_review():
    game = careless_game(3, 9, Rules(deals=3))
    visitor = Visitor("review", review_link(game))
    counted = games(visitor.press("Add to my progress"))
    assessed = [assess(grade_deal(game, n), deal.heads[0]) for n, deal in enumerate(game.deals)]
    assert [log.deals[0].text for log in counted] == [found.deal.text for found in assessed]
    assert mistakes(visitor).kept == tuple(m for found in assessed for m in found.mistakes)


def test_a_retry_speaks_of_winning_exactly_where_that_decides():
    moves = [d for seed in range(4, 8) for _, d in decisions((3, seed, Rules(deals=2)))]
    assert {is_for_the_win(d.judgements) for d in moves} == {True, False}
    for decision in moves:
        said = [retry_scene(decision, None, t).frames[-1].prompt]
        clear = (j.option for j in decision.judgements if j.verdict is not CLOSE)
        said += [retry_scene(decision, option, t).frames[-1].verdict for option in clear]
        assert {" win" in words for words in said} == {is_for_the_win(decision.judgements)}
