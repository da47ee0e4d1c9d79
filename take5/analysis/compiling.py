"""How our numba functions are compiled."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from numba.core.serialize import dumps

from take5.analysis import warm_up

F = TypeVar("F", bound=Callable[..., Any])

FUNCTIONS: list[Any] = []  # all that `compiled` has made


class _CheckedFiles:
    """Stands in for one function's cache files. What is damaged counts as not compiled yet.

    numba would raise on every call, or run damaged machine code, and has no public hook for this.
    """

    def __init__(self, files: Any) -> None:
        self.files, self.flush = files, files.flush

    def _label(self, key: object) -> object:
        """Two writers at once, or one that is killed, can leave the index naming other code."""
        return key, self.files._source_stamp

    def load(self, key: object) -> object:
        with suppress(Exception):  # unpickling garbage can raise anything
            checksum, packed = self.files.load(key)
            if crc32(packed) == checksum:
                label, code = pickle.loads(packed)
                if label == self._label(key):
                    return code
        warm_up.refuse_if_under_way()
        return None

    def save(self, key: object, code: object) -> None:
        packed = dumps((self._label(key), code))
        with suppress(OSError):  # a full disk costs only time
            try:
                self.files.save(key, (crc32(packed), packed))
            except Exception:  # saving reads the index first
                self.flush()
                self.files.save(key, (crc32(packed), packed))


def compiled(function: F) -> F:
    """Compile on first use, with a disk cache if there is a writable place for one.

    Never `parallel=True`: with two visitors at once it can abort the server. Compiled functions
    call only their own module, because numba's cache misses changes in other files. One that
    Python calls needs a call in `precompile.py` too.
    """
    dispatcher = numba.njit(nogil=True, error_model="numpy")(function)
    FUNCTIONS.append(dispatcher)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
        dispatcher._cache._cache_file = _CheckedFiles(dispatcher._cache._cache_file)
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """Compile into the caller: a loop that makes a real call cannot use vector instructions."""
    return cast(F, numba.njit(forceinline=True, error_model="numpy")(function))
