"""How our numba functions are compiled."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from numba.core import event

from take5.analysis.kernel import warm_up

F = TypeVar("F", bound=Callable[..., Any])

FUNCTIONS: list[Any] = []  # all that `compiled` has made
_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_EDITION = crc32(b"".join(source.read_bytes() for source in _SOURCES))


class _LeaveItToTheChild(event.Listener):  # type: ignore[misc]
    """numba tells this when it has not found a function in its cache, and is about to compile."""

    def on_start(self, compiling: event.Event) -> None:
        if compiling.data["dispatcher"] in FUNCTIONS:
            warm_up.refuse_if_under_way()

    def on_end(self, compiling: event.Event) -> None:
        pass


event.register("numba:compile", _LeaveItToTheChild())


def compiled(function: F) -> F:
    """Compile on first use, with a disk cache if there is a writable place for one.

    Never `parallel=True`: with two visitors at once it can abort the server. One that Python calls
    needs a call in `precompile.py` too.
    """
    # The cache goes by this name. It would miss a change in another file that the function calls.
    function.__qualname__ = f"{function.__name__}_{_EDITION:08x}"
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    FUNCTIONS.append(dispatcher)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """Compile into the caller: a loop that makes a real call cannot use vector instructions."""
    return cast(F, numba.njit(forceinline=True, error_model="numpy")(function))
