"""Filling numba's disk cache from a child process, so that a server never has to compile.

Loads no numba. The child is `precompile.py`.
"""

import atexit
import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from threading import Thread, Timer

_CHILD = ("-P", "-m", "take5.analysis.precompile", "--background")

_share_done: float | None = None  # None unless a child is at work
_clean_up = ExitStack()


class NotReadyError(Exception):
    """The child has not compiled this function yet. Ask again in a moment."""

    def __init__(self, share_done: float) -> None:
        super().__init__(share_done)
        self.share_done = share_done


def refuse_if_under_way() -> None:
    if (share := _share_done) is not None:
        raise NotReadyError(share)


def _follow(child: subprocess.Popen[str]) -> None:
    """If the child fails, this process compiles for itself."""
    global _share_done
    try:
        with child:
            for line in child.stdout or ():
                with suppress(ValueError):  # numba's debugging settings print here too
                    _share_done = float(line)
    finally:
        _share_done = None


def start() -> Thread:
    """Returns at once, with a thread that ends when the child does. What is cached never waits."""
    global _share_done
    child = subprocess.Popen(
        [sys.executable, *_CHILD],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},  # it may not be installed
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    _clean_up.callback(child.wait)
    _clean_up.callback(child.kill)
    _share_done = 0.0
    follower = Thread(target=_follow, args=(child,), name="take5-warm-up", daemon=True)
    follower.start()
    return follower


def _start_or_give_up() -> None:
    global _share_done
    try:
        start()
    except OSError:  # such as no memory for a child; then this process compiles for itself
        _share_done = None


def start_after(seconds: float) -> None:
    """Start the child later. From now on, this process leaves compiling to it."""
    global _share_done
    timer, _share_done = Timer(seconds, _start_or_give_up), 0.0
    timer.daemon = True
    _clean_up.callback(timer.cancel)
    timer.start()


@atexit.register
def stop() -> None:
    """End the child."""
    _clean_up.close()
