import json
import re
import subprocess
import sys
from importlib import import_module
from inspect import signature
from pathlib import Path

import pytest

from take5 import Rules
from take5.analysis.strategies import card_by_style

RELEASED = [
    pytest.param(module, names, id=f"{sample.stem[-2:]} {module}")
    for sample in sorted(Path(__file__).parent.glob("samples/import_paths_*.json"))
    for module, names in json.loads(sample.read_text()).items()
]


def test_importing_the_library_loads_nothing_heavy():
    script = "import sys, take5; take5.Game.new().to_json(); take5.explain; print(*sys.modules)"
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[1], text=True
    )
    assert not {"streamlit", "plotly", "pandas", "numba"}.intersection(output.split())


@pytest.mark.parametrize(("module", "names"), RELEASED)
def test_released_names_can_be_imported_and_take_the_same_arguments(module, names):
    for entry in names:
        name, *arguments = re.findall(r"\w+", entry)
        found = getattr(import_module(module), name)
        if arguments:
            assert list(signature(found).parameters)[: len(arguments)] == arguments


def test_the_released_way_to_ask_a_style_for_its_card_gives_the_same_cards():
    rows, hand = [[10], [20, 21, 22, 23, 24], [60], [90]], [25, 99, 3, 62, 50]
    assert [card_by_style(style, rows, hand, Rules()) for style in range(5)] == [25, 3, 99, 50, 62]
