import json
from io import StringIO
from pathlib import Path

import pandas as pd
import pytest

from take5.locales import LANGUAGES
from take5.ui import statistics
from take5.ui.blocks import CardRow, Chart, Choice, Download, Entry, Fold, Heading, Link, Sheet
from tests.ui.visitor import Visitor

SAMPLES = json.loads((Path(__file__).parents[1] / "samples/statistics_links_v1.json").read_text())
RARE = "v=1&players=2&strategy=greedy&variant=both&seed=42&hands=300"


def csv(visitor, name):
    return pd.read_csv(StringIO(visitor.find(Download, name=f"take5-statistics-{name}.csv").text))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["query"])
def test_a_released_link_gives_the_same_figures(sample):
    visitor = Visitor("statistics", sample["query"])
    hands = csv(visitor, "sample")
    assert hands["heads"] @ hands["sample"] == pytest.approx(sample["sample"], abs=1e-6)
    for topic, names, column in (
        ("What does a deal cost?", ["turns"], "mean"),
        ("What makes a difference?", ["players", "strategies", "variants"], "mean"),
        ("How does a game end?", ["length"], "share"),
    ):
        visitor.press(topic)
        for name in names:
            figures = csv(visitor, name)[column].tolist()
            if name == "strategies":
                del figures[5:]  # those that came later follow the released five
            assert figures == pytest.approx(sample[name], abs=1e-6)


def test_the_page_opens_on_the_deck_and_plays_no_deals(monkeypatch):
    tasks, compute = [], statistics.compute
    monkeypatch.setattr(
        statistics, "compute", lambda t, task, *args: tasks.append(task) or compute(t, task, *args)
    )
    visitor = Visitor("statistics")
    assert visitor.find(CardRow).cards == tuple(range(1, 105))
    assert {task.__name__ for task in tasks} == {"_sample_blocks"}


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("topic", statistics.TOPICS)
def test_a_topic_has_a_few_charts_with_their_numbers_and_names_the_variant(topic, lang):
    visitor = Visitor("statistics", f"{RARE}&topic={topic}", locale=lang)
    assert not visitor.errors
    assert " + " in visitor.find(Heading, level=1).text
    assert visitor.find(Link, current=True).to == visitor.at
    charts = visitor.all(Chart)
    assert 2 <= len(charts) == len(visitor.all(Heading, level=2)) <= 4
    for chart in charts:
        kinds = {type(block) for block in visitor.find(Fold, key=chart.key).blocks}
        assert {Download, Sheet} <= kinds
    assert max(len(sheet.columns) for sheet in visitor.all(Sheet)) <= 3


def test_figures_are_built_once_for_all_visitors():
    for topic in statistics.TOPICS:
        first, second = (Visitor("statistics", f"{RARE}&topic={topic}") for _ in range(2))
        assert all(a is b for a, b in zip(first.all(Chart), second.all(Chart), strict=True))


def test_a_single_event_is_counted_but_not_charted():
    visitor = Visitor("statistics", f"{RARE}&topic=deal")
    figure = visitor.find(Chart, key="statistics.rows").figure
    assert [trace.name for trace in figure.data] == ["Full row", "Five cards"]
    assert "a card fitted nowhere only once" in visitor.text
    turns = next(sheet for sheet in visitor.all(Sheet) if sheet.columns[0] == "Turn")
    assert [turn for turn, cell in turns.lines if cell == "too few cases"] == ["1", "2"]


def test_settings_go_along_to_another_topic():
    visitor = (
        Visitor("statistics", "topic=game").choose("players", "3").choose("variant", "tactics")
    )
    visitor.choose("strategy", "lowest").press("Use", seed="1 234")
    visitor.press("Where are the bull heads?").choose("hands", "30").press("How does a game end?")
    assert [choice.value for choice in visitor.all(Choice)] == ["3", "lowest", "tactics"]
    assert (visitor.find(Entry).value, visitor.params["hands"]) == ("1234", "30")


def test_a_bad_seed_is_quoted_and_changes_nothing():
    visitor = Visitor("statistics", RARE)
    assert "4x2" in visitor.press("Use", seed="4x2").errors[0]
    assert visitor.at.query == RARE


@pytest.mark.parametrize("query", ["hands=999999999", "players=11", "strategy=coach", "topic=odd"])
def test_a_link_beyond_the_limits_runs_nothing(query):
    visitor = Visitor("statistics", query)
    (message,) = visitor.errors
    assert message.startswith("This link is damaged.")
    assert not visitor.all(Chart)
