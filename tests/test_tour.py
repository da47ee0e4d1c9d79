"""The notebook runs from top to bottom in a real kernel, and its prose fits its results."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[1]
CLAIMS = """
assert ((check["p_take"] - check["sampled"]).abs() <= 1.6 * check["margin"]).all()
assert losses.loc["close", "full_row"] > losses.loc["greedy", "full_row"] + 3
assert "close" in ranking.set_index("strategy").loc["roomy", "beats"]
assert ranking["strategy"][0] == "careful"
"""


def test_the_tour_runs_and_every_cell_shows_something(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    tour = nbformat.read(ROOT / "docs/tour.ipynb", as_version=4)
    tour.cells.append(nbformat.v4.new_code_cell(CLAIMS))
    NotebookClient(tour, timeout=300).execute(cwd=ROOT / "docs")
    _, *cells, _ = (cell for cell in tour.cells if cell.cell_type == "code")
    for cell in cells:
        shown = cell.outputs[-1]["data"]
        assert shown.keys() & {"text/html", "application/vnd.plotly.v1+json"}, cell.source
