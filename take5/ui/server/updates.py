"""Restarting the server when its files are replaced, as a push to Community Cloud does.

Pages are imported when first opened, so new modules would otherwise meet old ones. A restart costs
visitors nothing: their browsers hold all the state, and repeat what was not answered.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

import streamlit as st

from take5.analysis.kernel import warm_up

_PACKAGE = Path(__file__).parents[2]
_KINDS = (".py", ".js", ".css", ".html", ".json", ".toml")
_LOOK_EVERY = 2  # seconds

Stamp = tuple[int, int] | None


def _stamp(file: str) -> Stamp:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def _stamps() -> dict[str, Stamp]:
    files = []
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = set(folders) - {"__pycache__"}
        files += [os.path.join(folder, name) for name in names if name.endswith(_KINDS)]
    return {file: _stamp(file) for file in files}


def _restart() -> None:
    """In the same process, so that whatever started it sees no exit."""
    print("take5: the app's files have changed, so it restarts.", flush=True)
    warm_up.stop()
    for descriptor in map(int, os.listdir("/dev/fd")):
        if descriptor > 2:  # or Streamlit's listening socket stays open, and the port taken
            with suppress(OSError):
                os.set_inheritable(descriptor, False)
    os.environ["STREAMLIT_SERVER_PORT"] = str(st.get_option("server.port"))
    os.environ["STREAMLIT_SERVER_HEADLESS"] = "true"  # or it opens another tab
    os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


class _Watcher:
    def __init__(self) -> None:
        self.at_start = _stamps()

    def watch(self) -> None:
        """Restarts once the files have changed, and then stayed the same for a moment."""
        before, now = self.at_start, self.at_start
        while now == self.at_start or now != before:
            time.sleep(_LOOK_EVERY)
            before, now = now, _stamps()
        _restart()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """Python asks this before an import. One of a replaced module waits for the restart."""
        if name.startswith("take5."):
            stem = _PACKAGE.joinpath(*name.split(".")[1:])
            for file in (f"{stem}.py", str(stem / "__init__.py")):
                while _stamp(file) != self.at_start.get(file):
                    time.sleep(_LOOK_EVERY)


def follow_updates() -> None:
    if sys.platform != "win32":  # where a process cannot replace itself
        sys.meta_path.insert(0, watcher := _Watcher())
        Thread(target=watcher.watch, name="take5-updates", daemon=True).start()
