"""numba's disk cache, with a function small enough to compile many times."""

import runpy
from pathlib import Path

import numba
import pytest

from take5.analysis.kernel import compiling, warm_up

SOURCE = """
def double(number):
    return 2 * number
"""


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """Gives the function as a new process would have it."""
    monkeypatch.setattr(compiling, "FUNCTIONS", [])
    (script := tmp_path / "doubling.py").write_text(SOURCE, encoding="utf-8")
    function = runpy.run_path(str(script))["double"]
    function.__module__, function.__globals__["__name__"] = "builtins", "builtins"
    return lambda: compiling.compiled(function)


def was_compiled(function, number=21):
    assert function(number) == 2 * number
    return bool(function.stats.cache_misses)


def test_during_the_warm_up_only_what_is_cached_runs(fresh, monkeypatch):
    assert was_compiled(fresh())
    monkeypatch.setattr(warm_up, "_share_done", 0.4)
    function = fresh()
    assert not was_compiled(function)
    with pytest.raises(warm_up.NotReadyError) as early:
        function(0.25)
    assert early.value.share_done == 0.4
    monkeypatch.setattr(warm_up, "_share_done", None)
    assert function(0.25) == 0.5


def test_a_change_anywhere_in_the_kernel_is_compiled_anew(fresh, monkeypatch):
    assert was_compiled(fresh())
    assert not was_compiled(fresh())
    monkeypatch.setattr(compiling, "_EDITION", compiling._EDITION + 1)
    assert was_compiled(fresh())


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-40], lambda data: data[:99] + b"damage" + data[105:]],
    ids=["empty", "cut short", "overwritten"],
)
def test_a_damaged_file_is_compiled_anew(fresh, kind, damage):
    function = fresh()
    assert was_compiled(function)
    [file] = Path(function.stats.cache_path).glob(f"*.{kind}")
    file.write_bytes(damage(file.read_bytes()))
    assert was_compiled(fresh())
    assert not was_compiled(fresh())


def test_the_warm_up_does_not_hold_back_other_peoples_functions(monkeypatch):
    monkeypatch.setattr(warm_up, "_share_done", 0.4)
    assert numba.njit(lambda number: 2 * number)(21) == 42
