"""What keeps taps quick when a whole class shares one process. The load benchmark measures it."""

import gc
import os
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

_LONGEST_COURTESY = 0.05  # seconds; a stream of light runs must not stall a heavy one for good

_light_runs = 0
_quiet = threading.Condition()


@cache
def tune_process() -> None:
    # Python's default lets a busy thread keep a light run waiting 5 ms at every element it sends.
    sys.setswitchinterval(0.001)
    # Streamlit leaves Nagle's algorithm on and has no option for it, which holds the second half of
    # an answer back for 40 ms. New connections inherit the setting from the listening socket.
    for candidate in gc.get_objects():
        if type(candidate) is socket.socket:
            with suppress(OSError):
                candidate.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def lower_thread_priority() -> None:
    if sys.platform == "linux":  # elsewhere this would apply to the whole process
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 19)


@contextmanager
def right_of_way() -> Iterator[None]:
    """Mark a light run, for which heavy ones pause."""
    global _light_runs
    with _quiet:
        _light_runs += 1
    try:
        yield
    finally:
        with _quiet:
            _light_runs -= 1
            _quiet.notify_all()


def give_way() -> None:
    """Call between pieces of heavy work."""
    with _quiet:
        _quiet.wait_for(lambda: not _light_runs, _LONGEST_COURTESY)
