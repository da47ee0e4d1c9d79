import subprocess
import sys
from pathlib import Path

import pytest


def loaded_by(code):
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    return set(subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True).split())


def test_importing_the_library_loads_nothing_heavy():
    loaded = loaded_by("import take5; take5.Game.new().to_json(); take5.explain")
    assert not {"streamlit", "plotly", "numpy", "pandas", "numba"} & loaded


@pytest.mark.slow
@pytest.mark.parametrize("page", ["learn.page", "sandbox.page", "rules", "teach.page", "practice"])
def test_a_page_that_simulates_nothing_loads_no_library_for_it(page):
    assert not {"numpy", "pandas", "numba"} & loaded_by(
        f"import take5.ui.frame.exchange, take5.ui.pages.{page}"
    )
