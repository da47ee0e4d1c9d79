"""numba's disk cache, with a function small enough to compile many times."""

import runpy
from pathlib import Path

import pytest

from take5.analysis import compiling, warm_up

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


def cache_files(function, suffix):
    return sorted(Path(function.stats.cache_path).glob(f"*.{suffix}"))


def was_compiled(function, number=21):
    assert function(number) == 2 * number
    return bool(function.stats.cache_misses)


def flip_machine_code(data):
    """Still a sound pickle."""
    at = len(data) // 4
    return data[:at] + bytes(byte ^ 255 for byte in data[at : at + 8]) + data[at + 8 :]


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-40], lambda _: b"garbage" * 99, flip_machine_code],
    ids=["empty", "truncated", "garbage", "flipped"],
)
def test_a_damaged_file_compiles_again_and_is_mended(fresh, suffix, damage):
    function = fresh()
    assert was_compiled(function)
    [file] = cache_files(function, suffix)
    file.write_bytes(damage(file.read_bytes()))
    assert was_compiled(fresh())
    assert not was_compiled(fresh())


def test_code_for_other_types_is_never_run(fresh):
    function = fresh()
    assert (function(1), function(0.25)) == (2, 0.5)
    for_ints, for_floats = cache_files(function, "nbc")
    for_floats.write_bytes(for_ints.read_bytes())
    assert was_compiled(fresh(), 0.25)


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
