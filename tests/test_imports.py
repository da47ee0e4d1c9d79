import json
import re
import subprocess
import sys
from importlib import import_module
from inspect import signature
from pathlib import Path

import numpy as np
import pytest

from take5 import Game, Rules
from take5.analysis.strategies.built_in import card_by_style
from take5.moved import MOVED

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


def test_old_paths_work_in_every_form_of_import():
    script = """
import pickle
import take5.analysis.risk
from take5.core import notation
from take5.core.saved import *
from take5.analysis.strategies import STRATEGIES
assert take5.analysis.risk.odds is take5.odds
assert notation.parse_cards is take5.parse_cards and FORMAT == "take5-game"
assert pickle.loads(b"ctake5.analysis.trial\\nTrial\\n.").__name__ == "TipExperiment"
assert not hasattr(notation, "nothing") and "careful" in STRATEGIES
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[1], check=True)


def test_the_source_uses_no_old_path():
    old = "|".join(map(re.escape, MOVED))
    uses = re.compile(
        rf"from take5\.(?:{old}) import (?![a-z_, ]+$)|import take5\.(?:{old})$", re.M
    )
    sources = Path(__file__).parents[1].glob("take5/**/*.py")
    assert not [path.name for path in sources if uses.search(path.read_text(encoding="utf-8"))]


def test_the_released_way_to_ask_a_style_for_its_card_gives_the_same_cards():
    rows, hand = [[10], [20, 21, 22, 23, 24], [60], [90]], [25, 99, 3, 62, 50]
    assert [card_by_style(style, rows, hand, Rules()) for style in range(5)] == [25, 3, 99, 50, 62]


def test_the_released_way_to_play_options_out_gives_the_heads_now_and_later():
    coach = import_module("take5.analysis.coach")
    view = Game.new(players=4, seed=3).view(0)
    worlds = coach.sample_worlds(view, 0, "people")[1]
    heads = coach.play_out_cards(view, worlds)
    log = np.zeros((10, 10, 5, heads.shape[1]), np.int16)
    now, later = coach.play_out(view, view.hand, worlds, log)
    assert (now + later == heads).all()
    assert later.mean() > now.mean()
    assert log[:, 0, 0, 0].tolist() == list(view.hand)
