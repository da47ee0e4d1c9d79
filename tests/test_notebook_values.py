"""What pandas and NumPy hand back works, and things show themselves."""

import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest

import take5
from take5 import Game, Rules, Take5Error, View, advise, draw, play_turn, simulate, simulate_turns
from tests.games import SHARED_WIN

ROWS = [[12], [37], [43], [58]]


def test_whole_floats_arrays_and_series_are_cards():
    view = View(np.array(ROWS), pd.Series([44.0, 3.0]), np.int8(3), rules=Rules(both_ends=np.True_))
    assert view == View(ROWS, [3, 44], 3, rules=Rules(both_ends=True))
    card = advise(view).iloc[0]["card"]
    turn = play_turn(ROWS, [card, np.float32(60)], np.array([0.0]))
    assert (turn.cards, type(turn.cards[0])) == ((int(card), 60), int)


def test_a_set_is_fine_where_order_does_not_matter():
    assert View([{14, 9}, *ROWS[1:]], {70, 3}, seen={1, 2}).rows[0] == (9, 14)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: play_turn(ROWS, {14, 15}), "is a set, which has no order"),
        (lambda: Game.new(2).play({1, 2}), "is a set, which has no order"),
        (lambda: simulate({"greedy", "random"}), "is a set, which has no order"),
        (lambda: play_turn(ROWS, pd.DataFrame({14: [1], 15: [2]})), "DataFrame is ambiguous"),
        (lambda: View(pd.DataFrame(ROWS), [3]), "DataFrame is ambiguous"),
        (lambda: play_turn(ROWS, [np.True_]), "True is not a card"),
        (lambda: Game.new(seed=2.0**60), "A seed is a whole number"),
        (lambda: Rules(both_ends=1), "Expected bool, but got int"),
        (lambda: Game(4, 1), "Game.new"),
        (lambda: Game(4), "Game.new"),
        (lambda: draw([[1], [2], [3]]), "4 rows"),
        (lambda: take5.charts.heads_per_deal(pd.DataFrame({"heads": [1]})), "no column “deal”"),
        (lambda: take5.charts.heads_by_card(lang="xx"), "no language “xx”"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_cause(call, message):
    with pytest.raises(Take5Error, match=message):
        call()


def drawn(thing):
    return [int(card) for card in re.findall(r'data-card="(\d+)"', thing._repr_html_())]


def test_rows_and_games_draw_themselves():
    assert drawn(draw(ROWS)) == [12, 37, 43, 58]
    assert drawn(SHARED_WIN) == [card for row in SHARED_WIN.rows for card in row]
    assert re.findall(r"seat \d<br>.*? (\d+)</b>", SHARED_WIN._repr_html_()) == [
        "20",
        "20",
        "20",
        "70",
    ]
    assert repr(SHARED_WIN) == "<Game: deal 3, over, scores (20, 20, 20, 70)>"


def test_the_charts_show_the_tables_numbers_in_any_language():
    assert sum(sum(bars.y) for bars in take5.charts.heads_by_card().data) == 171
    seats = ["greedy", lambda view, rng: view.hand[0]]
    table = simulate(seats, 50)
    figure = take5.charts.heads_per_deal(table, lang="de")
    assert [line.name for line in figure.data] == ["Sparsam", "&lt;lambda&gt;"]
    assert np.dot(figure.data[0].x, figure.data[0].y) == pytest.approx(table["heads"][::2].mean())
    turns = simulate_turns(seats, 50)
    assert take5.charts.heads_per_deal(turns, lang="de") == figure
    by_turn = take5.charts.heads_by_turn(turns).data
    assert [sum(line.y) for line in by_turn] == pytest.approx(
        [table["heads"][seat::2].mean() for seat in (0, 1)]
    )


def test_a_figure_states_its_line_up_and_its_sample():
    seats, charts = ["random", "careful", "random"], take5.charts
    for figure in (
        charts.heads_per_deal(simulate(seats, 1200)),
        charts.heads_by_turn(simulate_turns(seats, 1200)),
        charts.ranking(take5.compare(seats, 1200)),
    ):
        title = figure.layout.title
        assert "1,200 simulated deals. At the table: Random ×2, Careful." in title.subtitle.text
        assert "Careful" in title.text


def test_a_ranking_names_no_winner_among_equals():
    table = pd.DataFrame({"strategy": ["a", "b"], "heads": [9.0, 9.4], "margin": 0.5})
    assert take5.charts.ranking(table).layout.title.text == "No clear difference between a and b"


def test_a_drawing_is_saved_as_svg_only(tmp_path):
    draw(ROWS).save(tmp_path / "rows.svg")
    cards = ElementTree.parse(tmp_path / "rows.svg").findall(".//*[@data-card]")
    assert [card.get("data-card") for card in cards] == ["12", "37", "43", "58"]
    with pytest.raises(Take5Error, match=r"ends in \.svg"):
        draw(ROWS).save(tmp_path / "rows.png")


@pytest.mark.parametrize("name", ["heads_by_card", "cards_by_value", "heads_in_a_hand"])
def test_a_chart_is_a_valid_figure_with_a_title(name):
    assert go.Figure(getattr(take5.charts, name)("nl").to_dict()).layout.title.text
