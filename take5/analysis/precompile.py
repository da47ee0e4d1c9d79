"""Compile all that the app uses into numba's disk cache: `python -m take5.analysis.precompile`."""

import os
import signal
import sys
import time
from threading import Thread

_REPORT_EVERY = 0.25  # seconds
_NICENESS = 5  # pages go first, but a busy server must not starve what its visitors wait for


def use_every_function() -> None:
    """Through the real callers, so that the types are theirs. What most pages need comes first."""
    # Imported here, so that a child has lowered its priority before these seconds of work.
    from take5.analysis.alternatives import CHAINS, might_have_played
    from take5.analysis.coach import judge
    from take5.analysis.lineup import Lineup
    from take5.analysis.simulation import core_deals, heads_taken
    from take5.core.deal import Deal
    from take5.core.rules import BASE_RULES

    built_in = Lineup.of(["random", "greedy"], BASE_RULES).seats
    mixed = Lineup.of([lambda view, _: view.hand[0], "greedy"], BASE_RULES).seats
    judge(Deal.from_deck(BASE_RULES.deck, 2, BASE_RULES).view(0))
    heads_taken(built_in, range(1), 0, BASE_RULES)
    [deal] = core_deals(built_in, range(1), 0, BASE_RULES)
    list(might_have_played(deal, 0, None, CHAINS))
    heads_taken(mixed, range(1), 0, BASE_RULES)


def _report_until_unheard() -> None:
    """The pipe breaks when the server ends, however it ends."""
    while True:
        functions = getattr(sys.modules.get("take5.analysis.compiling"), "FUNCTIONS", ())
        share = sum(bool(each.overloads) for each in functions) / (len(functions) + 1)
        try:
            os.write(sys.stdout.fileno(), f"{share}\n".encode())
        except OSError:
            os._exit(1)
        time.sleep(_REPORT_EVERY)


if __name__ == "__main__":
    if "--background" in sys.argv:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C on the server prints no traceback
        if sys.platform != "win32":
            os.nice(_NICENESS)
        Thread(target=_report_until_unheard, daemon=True).start()
    use_every_function()
