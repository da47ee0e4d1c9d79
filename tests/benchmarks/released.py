"""The coach of an earlier release, as an opponent. It needs a clone with the project's history."""

import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random
from subprocess import check_output
from sys import path as import_path
from tempfile import gettempdir
from types import ModuleType

from take5 import View
from take5.analysis.coach.by_heads import Judgement

RELEASE = "dab1abf"
_PACKAGE = f"take5_{RELEASE}"


@cache
def release() -> ModuleType:
    """That commit's package under another name, so that it loads beside today's."""
    home = Path(gettempdir(), _PACKAGE)
    if not home.exists():
        archive = check_output(
            ["git", "archive", f"{RELEASE}:take5"], cwd=Path(__file__).parents[2]
        )
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(home / _PACKAGE, filter="data")
        for source in home.rglob("*.py"):
            source.write_bytes(source.read_bytes().replace(b"take5", _PACKAGE.encode()))
    import_path.append(str(home))
    return import_module(_PACKAGE)


@cache
def _module(name: str) -> ModuleType:
    return import_module(f"{release().__name__}.analysis.{name}")


def _as_released(view: View) -> View:
    """Turns and rules go over as they are: the release reads only what they still have."""
    known = (view.rows, view.hand, view.players, view.seen, view.rules, view.seat)
    theirs: View = release().View.in_deal(*known, view.history, view.earlier)
    return theirs


def released_judge(view: View, seed: int) -> list[Judgement]:
    judged: list[Judgement] = _module("coach").judge(_as_released(view), seed)
    return judged


def released_coach(view: View, rng: Random) -> int:
    choice: int = _module("coach").best_option(_as_released(view), rng)
    return choice


released_coach.pick_row = released_coach  # type: ignore[attr-defined]
