"""How our numba functions are compiled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from numba.core import caching, event
from numba.extending import intrinsic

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


def _checksum(content: bytes) -> bytes:
    return crc32(content).to_bytes(4)


def _is_whole(path: str) -> bool:
    try:
        content = Path(path).read_bytes()
    except OSError:
        return False
    return len(content) > 4 and content[-4:] == _checksum(content[:-4])


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """numba would run damaged machine code. With a checksum, such a file counts as missing."""

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[BytesIO]:
        yield (content := BytesIO())
        with super()._open_for_write(path) as file:  # pickle ignores what follows its data
            file.write(content.getvalue() + _checksum(content.getvalue()))

    def _load_index(self) -> Any:
        return super()._load_index() if _is_whole(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_whole(self._data_path(name)) else None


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
        dispatcher._cache._cache_file.__class__ = _CheckedFiles
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """Compile into the caller: a loop that makes a real call cannot use vector instructions."""
    return cast(F, numba.njit(forceinline=True, error_model="numpy")(function))


@intrinsic  # type: ignore[untyped-decorator]
def count_bits(_: Any, word: Any) -> Any:
    """`word.bit_count()`, which numba lacks."""
    return numba.int64(word), lambda _, builder, __, arguments: builder.ctpop(arguments[0])
