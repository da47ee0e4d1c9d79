"""What a server does once: before its first visitor, and after loading more code."""

import ctypes
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache
from threading import Lock

from take5.analysis.kernel import warm_up
from take5.ui.server.updates import follow_updates

# A visitor holds about four, and ten while the page loads. macOS may refuse more than this.
OPEN_FILES = 10_240
# M_ARENA_MAX, and M_MMAP_THRESHOLD and M_TRIM_THRESHOLD in bytes.
_MALLOC_OPTIONS = {-8: 1, -3: 260_000, -1: 1_000_000}
_HEAD_START = 3  # seconds for the visitor who woke the server, whose first page needs no kernel

_first_call = Lock()  # never released


def allow_more_open_files() -> None:
    """The default of 256 on macOS is too few for two classes. Windows has no such limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def return_large_arrays() -> None:
    """By default glibc holds on to freed arrays for each thread: 60 MB with a class."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        for option, size in _MALLOC_OPTIONS.items():
            set_option(option, size)


@cache
def _freeze_once(modules: int) -> None:
    gc.freeze()


def spare_loaded_code() -> None:
    """Walking the objects of pandas and numba stops every visitor for a quarter of a second.

    So the garbage collector is told to skip what exists now, but only after new imports: visitors'
    objects are set aside too, and that must not go on for ever.
    """
    _freeze_once(len(sys.modules))


def prepare() -> None:
    """Only the first call does anything, so a plain script may call it on every run."""
    if _first_call.acquire(blocking=False):
        allow_more_open_files()
        return_large_arrays()
        spare_loaded_code()
        warm_up.start_after(_HEAD_START)
        follow_updates()


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    prepare()
    yield
    warm_up.stop()  # after SIGTERM, no exit handler runs
