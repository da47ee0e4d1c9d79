"""A game against bots, and its review."""

import pytest

from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.players import BOT_LEVELS
from take5.analysis.review.grading import grade_deal
from take5.core.rules import HAND_SIZE
from take5.core.tracker import Tracker
from take5.learning.play.match import Match
from take5.learning.play.settings import HELPS
from take5.learning.scenes.play import is_blunder
from take5.ui.frame.blocks import Choice, Group, Link, Sheet, Table
from take5.ui.frame.pictures import Podium
from tests.games import SHARED_WIN, after_turns, in_a_row_choice
from tests.ui.player import match_of, move, open_game, open_review
from tests.ui.visitor import Visitor, walk


def test_the_options_make_the_game():
    visitor = Visitor("play").choose("bots", "9").choose("level", "hard").choose("length", "target")
    match = match_of(visitor.reload().press("Start a game"))
    assert (match.game.players, match.level) == (10, "hard")
    assert (match.game.rules.deals, match.game.rules.target) == (None, 66)
    assert visitor.reply.history == "push"


@pytest.mark.parametrize(("players", "level"), list(zip((10, 5, 3, 2, 2), BOT_LEVELS, strict=True)))
def test_a_game_reaches_its_end_and_the_table_never_gets_a_bots_hand(players, level):
    visitor = open_game(after_turns(0, players), level=level, helps=("landing", "seen"))
    while not (game := match_of(visitor).game).is_over:
        hidden = {card for seat in range(1, players) for card in game.deal.hand(seat)}
        for f in visitor.table.scene.frames:
            assert not hidden & set(f.played).union(*f.rows, f.hand, f.focus, f.card_notes)
        assert move(visitor).reply.history == "replace"
    assert "with the fewest" in visitor.frame.text
    assert "Play again" not in visitor.labels
    lines = visitor.press("See the result").find(Sheet).lines
    assert [int(line[1]) for line in lines] == sorted(game.scores)
    assert dict(lines)[next(name for name, _ in lines if "You" in name)] == str(game.scores[0])
    again = match_of(visitor.press("Play again"))
    assert (again.game.players, again.level, again.game.deal.turns) == (players, level, ())
    assert again.helps == ("landing", "seen")


def test_the_next_deal_waits_for_the_player_also_after_a_reload():
    visitor = open_game(after_turns(HAND_SIZE, deals=2))
    assert [button.label for button in visitor.table.buttons] == ["Review", "Next deal"]
    assert not visitor.frame.hand
    move(visitor.press("Next deal")).press("Undo")
    assert len(visitor.reload().frame.playable) == HAND_SIZE


def test_the_score_sheet_waits_for_the_cards():
    results = open_game(after_turns(HAND_SIZE, deals=2)).find(Group, layout="after_table")
    (sheet,) = (block for block in walk(results.blocks) if isinstance(block, Sheet))
    assert sheet.columns == ["Player", "Total", "Chance to win", "Deal 1"]


def test_the_game_goes_on_without_the_chances_while_the_kernel_compiles(monkeypatch):
    def not_ready(*_):
        raise NotReadyError(0.5)

    monkeypatch.setattr("take5.ui.parts.standings._among_equals", not_ready)
    visitor = open_game(after_turns(HAND_SIZE, deals=2))
    assert visitor.find(Sheet).columns == ["Player", "Total", "Deal 1"]
    assert not visitor.press("Next deal").reply.held


@pytest.mark.parametrize(
    ("helps", "best", "worst"), [((), "20", "70"), (("countdown",), "46", "\u22124")]
)
def test_the_result_ranks_a_shared_win_with_the_same_numbers_everywhere(helps, best, worst):
    visitor = open_game(SHARED_WIN, helps=helps)
    places = [(place.rank, place.score) for place in visitor.find(Podium).places]
    assert places == [(1, best), (1, best), (1, best), (4, worst)]
    sheet = visitor.find(Sheet)
    assert sheet.columns[2:] == ["Deal 1", "Deal 2", "Deal 3"]
    assert [line[:2] for line in sheet.lines[2:]] == [["Player 3", best], ["Player 4", worst]]
    assert visitor.text.startswith("A shared win")
    assert f" {worst}, " in visitor.text
    assert visitor.text.count(f": {best}!") == 1


def test_a_target_from_a_link_joins_the_usual_ones():
    visitor = Visitor("play", "v=1&players=4&seed=1&target=37").press("New game")
    assert list(visitor.find(Choice, name="target").options)[1:4] == ["33", "37", "44"]
    assert match_of(visitor.press("Start a game")).game.rules.target == 37


@pytest.mark.parametrize("level", BOT_LEVELS)
def test_hint_and_undo_never_change_the_deal(level):
    game = after_turns(4)
    visitor = open_game(game, level=level)
    first_try = match_of(move(visitor)).game
    assert visitor.press("Undo").press("Hint").frame.focus
    assert match_of(visitor).game == game
    assert match_of(move(visitor)).game == first_try


def test_undo_leaves_a_row_choice():
    assert len(open_game(in_a_row_choice()).press("Undo").frame.playable) == HAND_SIZE


@pytest.mark.parametrize("helps", [(), ("warning",)])
def test_a_blunder_takes_a_second_tap_only_with_the_warning_on(helps):
    game = after_turns(2)
    card = next(card for card in game.deal.hand(0) if is_blunder(game.view(0), card))
    visitor = open_game(game, helps=helps)
    first_tap = visitor.table.on_card
    visitor.tap_card(card)
    if helps:
        visitor.do(first_tap, card=card)  # the same tap, sent again after a cut
        assert match_of(visitor).game == game
        assert f"Tap {card} again" in visitor.frame.prompt
        visitor.tap_card(card)
    assert card not in match_of(visitor).game.deal.hand(0)


def test_helps_and_speed_go_into_the_address():
    game = after_turns(4)
    visitor = open_game(game).choose("speed", "slow")
    for name in HELPS:
        visitor.choose(name, True)
    assert match_of(visitor) == Match(game, helps=HELPS, speed="slow")
    assert len(visitor.frame.card_notes) == 6
    assert "3 9 11 13 16 32 34 41" in visitor.text
    assert "risk" not in match_of(visitor.choose("risk", False)).helps


def test_a_review_moves_between_deals_of_unequal_length():
    visitor = (
        open_review(after_turns(HAND_SIZE + 1, deals=2)).choose("turn", "9").choose("deal", "1")
    )
    assert not visitor.errors
    assert visitor.text.startswith("Review of deal 2")
    assert visitor.find(Choice, name="turn").value == "0"


def test_a_review_opens_during_a_row_choice_and_its_replay_asks_for_nothing():
    replay = open_review(in_a_row_choice()).find(Table, key="replay")
    assert not any(frame.options for frame in replay.scene.frames)


def test_a_mistake_is_retried_before_its_answer_and_a_reload_keeps_the_place():
    game = after_turns(10)
    second = sorted(grade_deal(game, 0), key=lambda decision: -decision.loss)[1]
    best = second.judgements[0].option
    visitor = open_game(game).press("Review").choose("mistake", "1")
    assert not visitor.frame.card_notes
    assert f"{best} instead of {second.card}" in visitor.tap_card(second.card).frame.text
    visitor.tap_card(best).choose("turn", "6").reload()
    assert visitor.frame.verdict.startswith("Yes!")
    assert visitor.find(Table, key="replay").scene.frames[-1].rows == game.deal.turns[6].rows
    advisor = visitor.find(Link, label="Open in the Advisor").to
    assert advisor.params == Tracker.from_view(second.view).to_link()
    assert not visitor.choose("mistake", "0").frame.card_notes


def test_a_row_is_retried_too():
    game = in_a_row_choice(players=5)
    worst = max(range(4), key=lambda row: grade_deal(game.choose(row), 0)[1].loss)
    visitor = open_review(game.choose(worst))
    assert f"instead of row {worst + 1}" in visitor.tap_row(worst).reload().frame.text


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "12"},
        {"bots": "x"},
        {"speed": "x"},
        {"help": "x"},
        {"review": "2"},
        {"review": "1", "turn": "5"},
        {"review": "1", "mistake": "0"},
    ],
)
def test_a_damaged_link_offers_a_fresh_start(damage):
    visitor = Visitor("play", Match(after_turns(4)).to_link() | damage)
    assert "This link is damaged" in visitor.errors[0]
    assert visitor.press("Start afresh").labels[0] == "Start a game"
