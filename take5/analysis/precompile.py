"""Compile all that the app uses into numba's disk cache: `python -m take5.analysis.precompile`."""

import os
import signal
import sys
import time
from pathlib import Path
from threading import Thread

from filelock import FileLock

_REPORT_EVERY = 0.25  # seconds
_NICENESS = 5  # pages go first, but a busy server must not starve what its visitors wait for


def use_every_function() -> None:
    """Through the real callers, so that the types are theirs. What most pages need comes first."""
    # Imported here, so that a child has lowered its priority before these seconds of work.
    # Nothing that loads pandas: a small host has no memory for it in both processes.
    from take5.analysis.coach.by_heads import judge_by_heads
    from take5.analysis.deals import core_deals, heads_taken
    from take5.analysis.kernel.redealing import CHAINS
    from take5.analysis.players import named_strategies
    from take5.analysis.review.other_cards import might_have_played
    from take5.core.deal import Deal
    from take5.core.rules import BASE_RULES

    built_in = named_strategies(["random", "greedy"])
    mixed = named_strategies([lambda view, _: view.hand[0], "greedy"])
    judge_by_heads(Deal.from_deck(BASE_RULES.deck, 2, BASE_RULES).view(0))
    heads_taken(built_in, range(1), 0, BASE_RULES)
    [deal] = core_deals(built_in, range(1), 0, BASE_RULES)
    list(might_have_played(deal, 0, None, CHAINS))
    heads_taken(mixed, range(1), 0, BASE_RULES)


def _report_until_unheard(folder: Path, functions: list[object]) -> None:
    """Counts new index files, whoever writes them. The pipe breaks when the server ends."""
    start = time.time()
    while True:
        done = sum(index.stat().st_mtime > start for index in folder.glob("*.nbi"))
        try:
            os.write(sys.stdout.fileno(), f"{done / (len(functions) + 1)}\n".encode())
        except OSError:
            os._exit(1)
        time.sleep(_REPORT_EVERY)


def main(in_background: bool) -> None:
    if in_background:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C on the server prints no traceback
        if sys.platform != "win32":
            os.nice(_NICENESS)
    from take5.analysis.kernel import loops  # noqa: F401 (so that there is a function to ask)
    from take5.analysis.kernel.compiling import FUNCTIONS

    if not (folder := FUNCTIONS[0].stats.cache_path):
        sys.exit("take5: compiled code cannot be kept. Set NUMBA_CACHE_DIR to a writable folder.")
    if in_background:
        Thread(target=_report_until_unheard, args=(Path(folder), FUNCTIONS), daemon=True).start()
    else:
        print(f"Compiled code is kept in {os.path.abspath(folder)}", flush=True)
    with FileLock(Path(folder, "take5.lock")):  # other replicas wait, and then find it all cached
        use_every_function()


if __name__ == "__main__":
    main("--background" in sys.argv)
