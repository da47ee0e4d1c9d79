import re
from dataclasses import replace

import pytest

from take5 import Game, Rules
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.review.grading import grade_deal
from take5.learning.play.settings import HELPS
from take5.learning.scenes.play import LastTap, ending, play_scene
from take5.learning.scenes.review import replay_scene, retry_scene
from take5.learning.words.marks import BEST_MARK, best_options
from take5.learning.words.risks import chance_in_words
from take5.locales import LANGUAGES, Translator
from tests.games import EXACTLY_66, SHARED_WIN, after_turns, before_last_turn, in_a_row_choice

t = Translator("en")


def scene_of(game, helps=(), **moment):
    return play_scene(game, False, helps, LastTap(**moment), t)


def test_three_players_share_a_win():
    last = scene_of(SHARED_WIN).frames[-1]
    assert (last.piles, last.spotlight) == ((20, 20, 20, 70), (0, 1, 2))
    assert "You, Player 2 and Player 3 share the win" in last.text


def test_exactly_66_ends_the_game_but_only_when_the_deal_is_over():
    waiting = scene_of(before_last_turn(EXACTLY_66)).frames[-1]
    assert max(waiting.piles) == 66
    assert len(waiting.playable) == 1
    over = scene_of(EXACTLY_66)
    assert max(over.frames[-1].piles) == 66
    assert "Player 2 wins" in over.frames[-1].text
    assert over.frames[-1].text.startswith("Player 4 has 66, and the game ends at 66.")


@pytest.mark.parametrize(
    ("target", "words"),
    [(21, "Player 4 has 70, and"), (20, "You, Player 2, Player 3 and Player 4 have 20 or more")],
)
def test_an_ending_names_all_who_reached_the_target(target, words):
    deals = tuple(replace(deal, rules=Rules(target=target)) for deal in SHARED_WIN.deals)
    assert ending(replace(SHARED_WIN, deals=deals), t).startswith(words)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "game", [SHARED_WIN, EXACTLY_66, after_turns(10), after_turns(20, deals=2)]
)
def test_an_ending_names_the_winning_score(game, lang):
    assert re.findall(r"\d+", ending(game, Translator(lang)))[-1] == str(min(game.scores))


@pytest.mark.parametrize("game", [after_turns(0), after_turns(4), in_a_row_choice()])
def test_a_scene_does_not_depend_on_the_bots_hands(game):
    own, *bots = game.deal.start_hands
    spare = iter(sorted(set(game.view(0).unseen).difference(*bots)))
    played = {card for turn in game.deal.turns for card in turn.cards}
    others = [tuple(card if card in played else next(spare) for card in hand) for hand in bots]
    swapped = game.with_deal(replace(game.deal, start_hands=(own, *others)))
    assert scene_of(swapped, HELPS, hint=True) == scene_of(game, HELPS, hint=True)


@pytest.mark.parametrize(
    ("helps", "note"),
    [((), None), (["landing"], "row 3"), (["risk"], "0%"), (["landing", "risk"], "row 3\n0%")],
)
def test_helps_write_under_the_cards(helps, note):
    assert scene_of(after_turns(4), helps).frames[-1].card_notes.get(64) == note


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("both_ends", [False, True])
def test_a_note_has_two_short_lines_and_one_sign(lang, both_ends):
    games = (Game.new(4, seed, Rules(both_ends=both_ends)) for seed in range(6))
    scenes = (play_scene(game, False, HELPS, LastTap(), Translator(lang)) for game in games)
    notes = [note.split("\n") for scene in scenes for note in scene.frames[-1].card_notes.values()]
    for place, risk in notes:
        assert max(len(place), len(risk)) <= 7
        assert re.match(r"[≈<>]?\d", risk)


def test_a_sampled_risk_near_nothing_or_certainty_has_one_sign():
    notes = [chance_in_words(chance, t, sampled=True) for chance in (0.002, 0.5, 0.998)]
    assert notes == ["<1%", "≈50%", ">99%"]


def test_a_hint_for_a_row_is_marked_and_said():
    game = in_a_row_choice()
    frame = scene_of(game, hint=True).frames[-1]
    assert set(frame.row_notes) == set(best_options(judge_by_heads(game.view(0))))
    assert all(t("reason.row", row=row + 1) in frame.prompt for row in frame.row_notes)
    assert frame.options == (0, 1, 2, 3)


def test_only_a_move_plays_the_turn_from_its_start():
    moved, reopened = scene_of(after_turns(4), played=True), scene_of(after_turns(4))
    assert (moved.start, moved.autoplay) == (0, True)
    assert (reopened.start, reopened.autoplay) == (len(reopened.frames) - 1, False)


def test_each_replayed_turn_ends_on_its_rows():
    deal = after_turns(10).deal
    last = [replay_scene(deal, turn, t).frames[-1] for turn in range(10)]
    assert [frame.rows for frame in last] == [turn.rows for turn in deal.turns]
    assert last[-1].piles == deal.heads


def test_a_retry_shows_the_answer_only_after_a_try():
    card, row = grade_deal(in_a_row_choice().choose(0), 0)
    for decision in (card, row):
        (asked,) = retry_scene(decision, None, t).frames
        assert not asked.card_notes | asked.row_notes
        best = decision.judgements[0].option
        (answered,) = retry_scene(decision, best, t).frames
        assert BEST_MARK in (answered.card_notes | answered.row_notes)[best]
        assert answered.verdict.startswith("Yes!")


def test_the_player_is_told_that_the_too_low_card_is_theirs():
    assert scene_of(in_a_row_choice()).frames[-1].text.endswith("so you must take a row.")


def test_a_game_names_its_variant():
    game = Game.new(4, 1, Rules(both_ends=True))
    assert scene_of(game).frames[-1].text == "Deal 1, turn 1 of 10 · Professional"
