"""The notebooks run from top to bottom in a real kernel, and their prose fits their results."""

from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
TOUR = """
assert ((check["p_take"] - check["sampled"]).abs() <= 1.6 * check["margin"]).all()
assert losses.loc["close", "full_row"] > losses.loc["greedy", "full_row"] + 3
assert "close" in ranking.set_index("strategy").loc["roomy", "beats"]
assert ranking["strategy"][0] == "careful"
four, seven = correlations(4), correlations(7)
assert four["low_cards"] > 0.1 and seven["low_cards"] < -0.1
assert abs(four["printed_heads"]) < 0.05 > abs(seven["printed_heads"])
"""
EXPERIMENTS = """
steps = by_length.diff().dropna()
assert (steps["heads"] < -2 * by_length["margin"].max()).all() and (steps["rows taken"] < 0).all()
assert (steps["heads in a taken row"] > 0).all() and (steps["share too low"] > 0).all()
assert by_length.loc[6, "share too low"] > 0.5
assert len(candidates) == 1 + 20 and fresh["beats"].tolist() == [("careful",), ()]
assert games["beats"].tolist() == [("careful",), ()]
assert max(learned, key=learned.get) == ("behind 5", "close")
assert sum(map(len, costs.values())) == 4_000
assert result["beats"].tolist() == [("agent", "random"), ("random",), ()]
"""
CLAIMS = {"tour": TOUR, "experiments": EXPERIMENTS}


@pytest.mark.slow
@pytest.mark.parametrize("name", CLAIMS)
def test_a_notebook_runs_and_every_cell_shows_something(name, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(ROOT / f"docs/{name}.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS[name]))
    NotebookClient(notebook, timeout=300).execute(cwd=ROOT / "docs")
    _, *cells, _ = (cell for cell in notebook.cells if cell.cell_type == "code")
    for cell in cells:
        shown = cell.outputs[-1]["data"]
        assert shown.keys() & {"text/html", "application/vnd.plotly.v1+json"}, cell.source
