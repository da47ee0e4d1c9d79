"""Filling numba's disk cache from a child process, so that a server never has to compile.

Loads no numba. The child is `precompile.py`.
"""

import atexit
import os
import platform
import shutil
import subprocess
import sys
from contextlib import ExitStack, suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp
from threading import Thread

_SOURCES = Path(__file__).resolve().parent
_CHILD = ("-m", "take5.analysis.precompile", "--background")
_RECEIPT = "take5-compiled.txt"  # holds the `_fingerprint` after the last child that succeeded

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


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def _share_a_cache_folder() -> Path:
    """A writable folder, which numba will use in this process and in its children."""
    chosen, beside_sources = os.environ.get("NUMBA_CACHE_DIR"), _SOURCES / "__pycache__"
    in_home = Path(os.path.expanduser("~/.cache/take5"))  # stays relative if there is no home
    if chosen and _is_writable(Path(chosen)):
        folder = Path(chosen).resolve()
    elif _is_writable(beside_sources):
        return beside_sources  # where numba looks by itself
    elif in_home.is_absolute() and _is_writable(in_home):
        folder = in_home
    else:
        folder = Path(mkdtemp(prefix="take5-"))
        _clean_up.callback(shutil.rmtree, folder, ignore_errors=True)
    os.environ["NUMBA_CACHE_DIR"] = str(folder)
    return folder


def _fingerprint(folder: Path) -> bytes:
    """Changes with the machine, the compiler, our sources and the cache's files."""
    files = sorted([*_SOURCES.glob("*.py"), *folder.rglob("*.nb[ic]")])
    stamps = [(str(file), (stat := file.stat()).st_size, stat.st_mtime_ns) for file in files]
    facts = (platform.node(), sys.version, version("numba"), stamps)
    return sha256(repr(facts).encode()).hexdigest().encode()


def _follow(child: subprocess.Popen[str], folder: Path) -> None:
    """If the child fails, this process compiles for itself."""
    global _share_done
    try:
        with child:
            for line in child.stdout or ():
                with suppress(ValueError):  # numba's debugging settings print here too
                    _share_done = float(line)
        if child.returncode == 0:
            with suppress(OSError):
                (folder / _RECEIPT).write_bytes(_fingerprint(folder))
    finally:
        _share_done = None


def start() -> Thread | None:
    """Returns at once, with a thread that ends when the child does, if a child is needed."""
    global _share_done
    try:
        folder = _share_a_cache_folder()
        with suppress(OSError):
            if (folder / _RECEIPT).read_bytes() == _fingerprint(folder):
                return None
        child = subprocess.Popen(
            [sys.executable, *_CHILD],
            cwd=_SOURCES.parents[1],  # a checkout need not be installed
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except OSError:  # nowhere to write, or no processes allowed: compile on first use
        return None
    _clean_up.callback(child.wait)
    _clean_up.callback(child.kill)
    _share_done = 0.0
    follower = Thread(target=_follow, args=(child, folder), name="take5-warm-up", daemon=True)
    follower.start()
    return follower


@atexit.register
def stop() -> None:
    """End the child, and remove the cache if it is a temporary one."""
    _clean_up.close()
