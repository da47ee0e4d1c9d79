"""How our numba functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    """Compile on first use, with a disk cache if there is a writable place for one.

    Never `parallel=True`: with two visitors at once it can abort the server. Compiled functions
    call only their own module, because numba's cache misses changes in other files.
    """
    try:
        return cast(F, numba.njit(nogil=True, error_model="numpy", cache=True)(function))
    except RuntimeError:
        return cast(F, numba.njit(nogil=True, error_model="numpy")(function))


def inlined(function: F) -> F:
    """Compile into the caller: a loop that makes a real call cannot use vector instructions."""
    return cast(F, numba.njit(forceinline=True, error_model="numpy")(function))
