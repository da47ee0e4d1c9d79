import json
import re
import subprocess
import sys
from io import StringIO
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from take5 import simulate
from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.players import IN_KERNEL
from take5.analysis.statistics import DEALS
from take5.core.cards import HEADS, heads_in
from take5.core.rules import VARIANTS
from take5.locales import LANGUAGES
from take5.ui.frame.blocks import (
    Button,
    CardRow,
    Choice,
    Download,
    Entry,
    Fold,
    Heading,
    Link,
    Sheet,
)
from take5.ui.frame.exchange import Request, respond
from take5.ui.pages.statistics import page as statistics
from take5.ui.parts.exhibits import Chart
from tests.ui.visitor import Visitor

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/statistics_links_v1.json").read_text())
RARE = "v=1&players=2&strategy=greedy&variant=both&seed=42&hands=300"
BAD_CURVES = [
    f"kept1={curve}"
    for curve in (
        "4",
        "11-random-base",
        "4-coach-base",
        "10-random-base-row_count.5",
        "4-random-base-heads.x",
    )
]


def csv(visitor, name):
    return pd.read_csv(StringIO(visitor.find(Download, name=f"take5-statistics-{name}.csv").text))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["query"])
def test_a_released_link_gives_the_same_figures(sample):
    visitor = Visitor("statistics", sample["query"] or "seed=0")  # as a release then wrote it
    hands = csv(visitor, "sample")
    assert hands["heads"] @ hands["sample"] == pytest.approx(sample["sample"], abs=1e-6)
    for topic, names, column in (
        ("A deal", ["turns"], "mean"),
        ("What if?", ["players", "strategies"], "mean"),
        ("A game", ["length"], "share"),
    ):
        visitor.press(topic)
        for name in names:
            figures, released = csv(visitor, name)[column].tolist(), list(sample[name])
            if name == "strategies":
                del figures[5:]  # those that came later follow the released five
                # The table's own strategy shows the mean of all its seats, as the other chart does.
                own = IN_KERNEL.index(visitor.params["strategy"])
                released[own] = sample["players"][int(visitor.params["players"]) - 2]
            assert figures == pytest.approx(released, abs=1e-6)
    for variant, mean in zip(VARIANTS, sample["variants"], strict=True):
        if variant != visitor.params["variant"]:
            asked = f"{sample['query']}&topic=changes&heads=printed&other={variant}&guess=same"
            table = Visitor("statistics", asked).find(Download, name="take5-what_if-heads.csv")
            heads, changed, _ = pd.read_csv(StringIO(table.text)).to_numpy().T
            assert heads @ changed == pytest.approx(mean, abs=1e-6)


def test_the_page_opens_on_a_chart_of_the_deck():
    visitor = Visitor("statistics")
    [bars] = json.loads(bytes(visitor.find(Chart).figure))["data"]
    assert dict(zip(bars["x"], bars["y"], strict=True)) == HEADS
    assert visitor.find(CardRow).cards == tuple(range(1, 105))


@pytest.mark.slow
def test_the_deck_and_its_dealing_never_load_numba():
    program = """if True:
        import sys
        from tests.ui.visitor import Visitor

        assert not Visitor("statistics").press("Deal 1,000").errors
        assert "numba" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[2], check=True)


def test_a_simulated_topic_keeps_its_tabs_while_the_kernel_compiles(monkeypatch):
    def too_early(*_, long):
        raise NotReadyError(0.4)

    monkeypatch.setattr("take5.ui.pages.statistics.simulated.compute", too_early)
    blocks = respond(statistics.PAGE, Request("id", "statistics", "topic=game")).blocks
    assert "40%" in blocks[-1].label
    assert "The cards" in [link.label for link in blocks[1].blocks]


def test_dealt_hands_pile_up_one_still_at_a_time():
    visitor = Visitor("statistics", "hands=0&seed=3")
    assert not visitor.find(Chart, key="statistics.sample").film
    chart = visitor.press("Deal 1").press("Deal 10").find(Chart, key="statistics.sample")
    assert visitor.params["hands"] == "11"
    [bars, _] = json.loads(bytes(chart.figure))["data"]
    assert chart.film[-1].heights == bars["y"]
    assert [sum(still.heights) for still in chart.film] == list(range(2, 12))
    for before, still in pairwise(chart.film):
        [grown] = np.flatnonzero(np.subtract(still.heights, before.heights))
        assert bars["x"][grown] == heads_in(still.cards)
        assert f" {heads_in(still.cards)} bull heads" in still.text
    assert visitor.reload().find(Chart, key="statistics.sample").film == chart.film[-1:]


def test_a_thousand_hands_take_few_stills_and_the_sample_has_a_limit():
    visitor = Visitor("statistics", "hands=98500&seed=0").press("Deal 1,000")
    film = visitor.find(Chart, key="statistics.sample").film
    assert (len(film), sum(film[-1].heights)) == (30, 99_500)
    assert visitor.press("Deal 1,000").params["hands"] == "100000"
    assert not visitor.find(Button, label="Deal 1").enabled
    assert (visitor.press("Reset").params["hands"], visitor.params["seed"]) == ("0", "0")


def test_a_tiny_difference_is_slight_and_its_numbers_show_that_it_is_clear():
    query = "v=1&players=10&strategy=lowest&topic=changes&heads=printed&other=professional"
    visitor = Visitor("statistics", query).press("About the same")
    assert "Right!" in visitor.text
    assert "slightly fewer bull heads: 15.23 instead of 15.24" in visitor.text
    cells = [cell.split() for cell in visitor.find(Sheet).lines[0][1:]]
    assert cells == [["15.229", "±", "0.006"], ["15.244", "±", "0.006"]]


@pytest.mark.parametrize("setting", [("players", "6"), ("strategy", "greedy"), ("variant", "both")])
def test_another_table_asks_for_a_new_guess(setting):
    visitor = Visitor("statistics", "topic=changes&guess=fewer")
    assert "You guessed" in visitor.choose(setting[0], visitor.params[setting[0]]).text
    assert "Guess first" in visitor.choose(*setting).text


def test_a_variant_is_not_called_the_usual_rules():
    visitor = Visitor("statistics", "topic=changes&variant=professional&other=base")
    assert "“Base game” takes the place of “Professional”." in visitor.text
    assert "usual rules" not in visitor.press("Fewer").text.lower()
    assert visitor.find(Sheet).columns[1:] == ["Rows of 6", "Professional"]


@pytest.mark.parametrize(
    ("page", "query"),
    [("lab", ""), ("lab", "seats=greedy-random&deals=50"), ("statistics", "topic=game")],
)
def test_the_method_describes_thin_lines_only_where_they_are_drawn(page, query):
    visitor = Visitor(page, query)
    for chart in visitor.all(Chart):
        is_drawn = b'"visible":true' in bytes(chart.figure)
        assert ("thin lines" in visitor.find(Fold, key=chart.key).blocks[1].text) == is_drawn


def test_the_slider_stays_in_the_address_of_its_own_topic():
    visitor = Visitor("statistics", "at_least=25&card=7").press("Deal 10")
    assert (visitor.params["at_least"], visitor.params["card"]) == ("25", "7")
    assert "at_least" not in visitor.press("A deal").params


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("topic", statistics.TOPICS)
def test_a_topic_has_a_few_charts_with_their_numbers_and_names_the_variant(topic, lang):
    visitor = Visitor("statistics", f"{RARE}&topic={topic}", locale=lang)
    assert not visitor.errors
    assert " + " in visitor.find(Heading, level=1).text
    assert visitor.find(Link, current=True).to == visitor.at
    charts = visitor.all(Chart)
    assert 2 <= len(charts) <= 4
    others = len(visitor.all(CardRow)) + (topic == "changes")  # the deck, or the question
    assert len(visitor.all(Heading, level=2)) == len(charts) + others
    for chart in charts:
        kinds = {type(block) for block in visitor.find(Fold, key=chart.key).blocks}
        assert {Download, Sheet} <= kinds
    # Only the few short lines that compare curves have room for a third column of figures.
    assert all(len(sheet.columns) <= 3 + (len(sheet.lines) <= 4) for sheet in visitor.all(Sheet))


def test_figures_are_built_once_for_all_visitors(monkeypatch):
    links = [f"{RARE}&topic={topic}" for topic in statistics.TOPICS]
    first = [Visitor("statistics", link).all(Chart) for link in links]
    monkeypatch.delattr("take5.ui.parts.exhibits._numbers")  # so that building one fails
    assert all(first)
    assert [Visitor("statistics", link).all(Chart) for link in links] == first


def test_a_single_event_is_counted_but_not_charted():
    visitor = Visitor("statistics", f"{RARE}&topic=deal")
    figure = json.loads(bytes(visitor.find(Chart, key="statistics.rows").figure))
    assert [trace["name"] for trace in figure["data"]] == ["A full row"]
    assert "a card fitted nowhere only once" in visitor.text
    turns = next(sheet for sheet in visitor.all(Sheet) if sheet.columns[0] == "Turn")
    assert [turn for turn, cell in turns.lines if cell == "too few cases"] == ["1", "2"]


def test_settings_go_along_to_another_topic():
    visitor = (
        Visitor("statistics", "topic=game").choose("players", "3").choose("variant", "tactics")
    )
    visitor.choose("strategy", "lowest").press("Use", seed="1 234")
    visitor.press("The cards").press("Deal 10").press("A game")
    assert [choice.value for choice in visitor.all(Choice)] == ["3", "lowest", "tactics"]
    assert (visitor.find(Entry).value, visitor.params["hands"]) == ("1234", "110")


def test_a_bad_seed_is_quoted_and_changes_nothing():
    visitor = Visitor("statistics", f"{RARE}&topic=game")
    assert "4x2" in visitor.press("Use", seed="4x2").errors[0]
    assert visitor.at.query == f"{RARE}&topic=game"


@pytest.mark.parametrize(
    "query", ["hands=999999999", "players=11", "strategy=coach", "topic=odd", "by=odd", *BAD_CURVES]
)
def test_a_link_beyond_the_limits_runs_nothing(query):
    visitor = Visitor("statistics", query)
    (message,) = visitor.errors
    assert message.startswith("This link is damaged.")
    assert not visitor.all(Chart)


def sample(visitor):
    return csv(visitor, "sample")["sample"].tolist()


def test_each_visitor_deals_their_own_hands_unless_the_link_names_a_seed():
    teacher = Visitor("statistics")
    pupil, own = Visitor("statistics", teacher.at.query, tab=1), sample(teacher)
    assert sample(pupil) != own
    assert sample(teacher.reload().press("A deal").press("The cards")) == own
    assert sample(teacher.open("statistics", pupil.at.query)) == own
    assert sample(pupil.open("statistics", f"seed={teacher.params['own']}")) == own
    assert "seed" not in teacher.press("Reset").params
    assert sample(teacher.undo_loss()) == own


def test_visitors_share_the_simulations_until_one_asks_for_new_deals():
    one, other = (Visitor("statistics", "topic=deal", tab=tab) for tab in (0, 1))
    shared = one.find(Chart)
    assert other.find(Chart) == shared
    assert one.press("New deals").params["seed"] != other.press("New deals").params["seed"]
    assert one.find(Chart) != shared
    assert one.press("Use", seed=" ").find(Chart) == shared


def test_kept_curves_lie_under_the_next_and_travel_in_the_link():
    visitor = Visitor("statistics", "topic=deal&players=2").press("Keep this curve")
    visitor.choose("players", "10").press("Keep this curve").choose("players", "4")
    assert not visitor.find(Button, label="Keep this curve").enabled
    visitor = Visitor("statistics", visitor.at.query)
    summary = visitor.find(Sheet)
    assert summary.columns[1:] == ["4 players", "2 players", "10 players"]
    heads = [simulate(["random"] * players, DEALS)["heads"] for players in (4, 2, 10)]
    assert summary.lines[1][1:] == [f"{each.median():.0f}" for each in heads]
    assert summary.lines[2][1:] == [
        "{:.0f}–{:.0f}".format(*h.quantile([0.25, 0.75])) for h in heads
    ]
    [bad] = [each.text for each in visitor.find(Chart).probe.readings if each.at == 30]
    assert "0.1% (2 players) and 8.4% (10 players)" in bad
    assert visitor.press("Remove: 2 players").find(Sheet).columns[1:] == ["4 players", "10 players"]
    assert visitor.undo_loss().find(Sheet) == summary


def test_a_changed_rule_is_kept_for_the_next_change_and_for_another_table():
    visitor = Visitor("statistics", "topic=changes&guess=fewer").press("Keep this curve")
    assert visitor.params["kept1"] == "4-random-base-row_length.6"
    visitor.choose("row_length", "4").press("More")
    assert visitor.find(Sheet).columns[1:] == ["Rows of 4", "Rows of 6", "Usual rules"]
    assert "Right! A deal costs more bull heads" in visitor.text
    visitor.press("A deal").choose("strategy", "greedy")
    assert visitor.find(Sheet).columns[1:] == ["Greedy, Usual rules", "Random, Rows of 6"]


def test_curves_with_heads_from_a_link_are_told_apart_and_may_cost_nothing():
    curves = {f"kept{n}": f"2-random-base-heads.{'0' * 103}{n}" for n in (1, 2)}
    visitor = Visitor("statistics", {"topic": "deal", **curves})
    assert len(set(visitor.find(Sheet).columns[1:])) == 3


def test_cards_are_charted_as_held_before_they_are_as_played():
    visitor = Visitor("statistics", "topic=deal&strategy=careful")
    held = csv(visitor, "held").set_index("card")["mean"]
    assert held.loc[60:75].mean() == pytest.approx(-0.9, abs=0.05)
    played = csv(visitor.choose("by", "played").reload(), "played").set_index("card")["mean"]
    assert played.loc[95:].mean() < 0.3 < 1.4 < played.loc[60:75].mean()
    assert held.corr(played) == pytest.approx(-0.15, abs=0.03)
    assert f"is −{-held.corr(played):.2f}." in visitor.text
    assert re.search(r"explain \w+ 0\.1% of", visitor.choose("by", "printed").text)
