"""What keeps taps quick when a whole class shares one process. The load benchmark measures it."""

import gc
import socket
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache

# In seconds. A stream of light runs must not stall a heavy one for good.
LONGEST_COURTESY = 0.2
_TIME_TO_SEND = 0.003

_spared_modules = 0
_light_runs = 0
_last_light_run = 0.0
_quiet = threading.Condition()
_turn = threading.Lock()


def _spare_loaded_code(phase: str, info: Mapping[str, int]) -> None:
    """Walking the objects of pandas and numba stops every visitor for a quarter of a second.

    So what survives a full collection is set aside, but only when modules were loaded since the
    last time: a visitor's objects are set aside too, and that must not go on for ever.
    """
    global _spared_modules
    if phase == "stop" and info["generation"] == 2 and len(sys.modules) > _spared_modules:
        _spared_modules = len(sys.modules)
        gc.freeze()


@cache
def tune_process() -> None:
    gc.callbacks.append(_spare_loaded_code)
    # Python's default lets a busy thread keep a light run waiting 5 ms at every element it sends.
    sys.setswitchinterval(0.001)
    # Streamlit leaves Nagle's algorithm on and has no option for it, which holds the second half of
    # an answer back for 40 ms. New connections inherit the setting from the listening socket.
    for candidate in gc.get_objects():
        if type(candidate) is socket.socket:
            with suppress(OSError):
                candidate.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


@contextmanager
def right_of_way() -> Iterator[None]:
    """Mark a light run, for which heavy ones pause."""
    global _light_runs, _last_light_run
    with _quiet:
        _light_runs += 1
    try:
        yield
    finally:
        with _quiet:
            _light_runs -= 1
            _last_light_run = time.monotonic()
            _quiet.notify_all()


def give_way(longest: float = LONGEST_COURTESY) -> None:
    """Call between pieces of heavy work: waits until light runs have ended and been sent."""
    with _quiet:
        _quiet.wait_for(lambda: not _light_runs, min(longest, LONGEST_COURTESY))
    time.sleep(max(_last_light_run + _TIME_TO_SEND - time.monotonic(), 0))


@contextmanager
def taking_turns() -> Iterator[None]:
    """For a piece of a heavy page. One is shown at a time, and sent before the next starts.

    Streamlit sends everybody's answers from one thread, which busy threads would starve.
    """
    give_way()
    with _turn:
        yield
        time.sleep(_TIME_TO_SEND)
