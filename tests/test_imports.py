import subprocess
import sys
from pathlib import Path


def test_importing_the_library_loads_nothing_heavy():
    script = "import sys, take5; take5.Game.new().to_json(); take5.explain; print(*sys.modules)"
    output = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[1], text=True
    )
    assert not {"streamlit", "plotly", "pandas", "numba"}.intersection(output.split())
