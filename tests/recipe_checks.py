"""What a visitor gets from the additions of test_recipes.py, which runs this in its copy."""

import re
from pathlib import Path

import numpy as np
from streamlit.testing.v1 import AppTest

from take5 import Game, Rules, explain, play_turn
from take5.analysis.kernel import loops
from take5.analysis.players import IN_KERNEL, STRATEGIES
from take5.analysis.strategy import Strategy
from take5.core.formats.game_link import read_game_link, write_game_link
from take5.learning.puzzles.kinds import read_puzzle
from take5.locales import LANGUAGES, Translator
from take5.ui.frame import blocks, site
from take5.ui.parts.exhibits import Chart
from tests.learners import graded
from tests.ui.visitor import Visitor


def test_a_lesson():
    visitor = Visitor("learn", {"step": "twins"})
    assert "Twins" in visitor.text
    assert visitor.rows == "11 / 22 / 33 / 44 55 66"


def test_a_kind_of_puzzle():
    visitor = Visitor("practice", {"level": "size"})
    assert "How long?" in visitor.text
    visitor.press(Translator().heads(len(read_puzzle(visitor.params).row)))
    assert visitor.find(blocks.Meter, label="Counting cards: 1 of 1 right")


def test_a_strategy():
    view = Game.new(2).view(0)
    assert STRATEGIES["second"](view, None) == view.hand[1]
    assert "second" not in IN_KERNEL
    assert any("second" in choice.options for choice in Visitor("lab").all(blocks.Choice))


def test_a_strategy_in_the_kernel():
    assert "odd" in IN_KERNEL
    strategies = [STRATEGIES[name] for name in ("odd", "greedy", "careful")]
    for view in (Game.new(2, seed).view(0) for seed in range(20)):
        ranks = loops.rank_cards(
            loops.new_tables(view.rules, 2),
            np.array([loops.row_state(view.rows, view.rules)]),
            np.array([len(view.hand) - 1]),
            np.array([strategy.style.number for strategy in strategies]),
        )[0]
        played = [min(view.hand, key=rank.__getitem__) for rank in ranks]
        assert played == [strategy(view, None) for strategy in strategies]


def test_a_rule():
    game = Game.new(2, rules=Rules(jokers=2))
    assert Game.from_json(game.to_json()) == read_game_link(write_game_link(game)) == game
    assert "jokers" not in Game.new(2).to_json() + str(write_game_link(Game.new(2)))


def test_a_chart():
    visitor = Visitor("odd")
    assert "Odd: 83" in visitor.text
    assert visitor.find(Chart)


def test_a_streamlit_script():
    assert "mine" not in site.PATHS
    app = AppTest.from_file(Path("app.py").resolve(), default_timeout=60)
    app.switch_page("pages/mine.py").run()
    assert (app.markdown[0].value, list(app.error)) == ("Heads: 7", [])


def test_a_page():
    assert Path("pages", f"{site.PATHS['odd']}.py").exists()
    assert re.search(r"^  odd: ", site.modules()["runtime/icons.js"], re.MULTILINE)
    for key in ("nav.odd", "nav.about.odd"):
        assert site.script().count(f'"{key}"') == len(LANGUAGES)
    assert Translator("de")("preview.about.odd")


def test_a_language():
    turn = play_turn([[12], [37], [43], [58]], [3], [0])
    assert "1 kowekop" in explain(turn.events[0], lang="fy")
    assert "Frysk" in site.script()
    assert "kowekop" in Visitor("rules", locale="fy-NL").text


def test_a_habit():
    even_first = Strategy("even", lambda view, rng: min(view.hand, key=lambda card: card % 2))
    deals = [graded(even_first, seed) for seed in range(4)]
    assert sum(deal.habits["v"].times for deal in deals if "v" in deal.habits)
    assert Translator()("habit.even") == "You like even cards."
