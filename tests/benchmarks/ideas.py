"""Which ideas make playing to win pay.

Usage: python -m tests.benchmarks.ideas

Champions play games to 66. At each decision a ladder of players, each with one idea more than the
last, picks from the same samples. Fresh samples then say what each pick does to the chance to win.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
import pandas as pd

from take5 import Game, View
from take5.analysis.coach.allowances import allowances_at
from take5.analysis.coach.samples import options_of, sample_outcomes, sample_worlds
from take5.analysis.coach.to_win import deals_after, win_samples
from take5.analysis.estimates import estimate
from take5.analysis.kernel.loops import Array

GAMES = {2: 40, 4: 30, 6: 12}  # by the number of players
OPPONENTS = "people"


def chances(view: View, seed: int, *, deals: Array | None = None, extra: Array | int = 0) -> Array:
    """By option, with `extra` heads for each seat, and `deals` to come whatever is played."""
    outcomes = sample_outcomes(view, seed, OPPONENTS)
    outcomes = outcomes._replace(heads=outcomes.heads + extra)
    deals = deals_after(view, outcomes) if deals is None else deals
    worlds, allowed = sample_worlds(view, seed, OPPONENTS), allowances_at(view)
    return win_samples(view, outcomes, *worlds, deals, allowed).mean(axis=1)


def ladder(view: View, seed: int) -> Iterator[tuple[str, int]]:
    """Each idea, and the place of the option that it picks together with those before it."""
    outcomes = sample_outcomes(view, seed, OPPONENTS)
    own, *others = outcomes.heads.mean(axis=2)
    yield "save heads", (thrifty := own.argmin())
    yield "give the others heads", (own - np.mean(others, axis=0)).argmin()
    deals = deals_after(view, outcomes)
    fixed = deals[[thrifty]]  # the same for every option
    usual = chances(view, seed, deals=fixed)
    one_more = np.eye(view.players, dtype=np.int16)[1:, :, np.newaxis, np.newaxis]
    gains = [chances(view, seed, deals=fixed, extra=head) - usual for head in one_more]
    threats = np.mean(gains, axis=1).clip(1e-9)
    yield "aim at the rivals", (own - np.average(others, axis=0, weights=threats)).argmin()
    is_behind = view.scores[view.seat] > min(view.scores)
    bold = (usual - 1e-6 * own).argmax()
    yield "weigh risks, behind" if is_behind else "weigh risks, ahead", bold
    best, ends = (chances(view, seed) - 1e-6 * own).argmax(), (deals == 0).mean(axis=1)
    is_sooner = (ends[best], deals[bold].mean()) > (ends[bold], deals[best].mean())
    yield "end the game" if is_sooner else "keep the game going", best


def gains_in_game(players: int, seed: int) -> Iterator[tuple[str, bool, float]]:
    """Each idea at each decision, whether someone has 50 heads, and the points gained."""
    game, rng = Game.new(players, seed), Random(seed)

    def decide(seat: int) -> Iterator[tuple[str, bool, float]]:
        view = game.view(seat)
        if len(options := options_of(view)) == 1:
            return options[0]
        ideas, picks = zip(*ladder(view, rng.getrandbits(63)), strict=True)
        gains = 100 * np.diff(chances(view, rng.getrandbits(63))[list(picks)])
        is_late = max(view.scores) >= 50
        yield from ((idea, is_late, gain) for idea, gain in zip(ideas[1:], gains, strict=True))
        return options[picks[-1]]

    while not game.is_over:
        picked = []
        for seat in [game.pending.seat] if game.pending else range(players):
            picked.append((yield from decide(seat)))
        game = game.choose(*picked) if game.pending else game.play(picked)


def main() -> None:
    print("Points of winning chance for one seat in one game, and the part once someone has 50")
    for players, games in GAMES.items():
        lines = [(seed, *line) for seed in range(games) for line in gains_in_game(players, seed)]
        table = pd.DataFrame(lines, columns=["game", "idea", "is_late", "gain"])
        whole, late = (
            part.pivot_table("gain", "game", "idea", "sum", fill_value=0) / players
            for part in (table, table[table["is_late"]])
        )
        whole["all"], late["all"] = whole.sum(axis=1), late.sum(axis=1)
        print(f"{players} players, {games} games")
        for idea, gains in whole.items():
            mean, margin = estimate(gains.to_numpy())
            print(f"  {idea:<24}{mean:5.1f} ± {margin:.1f}{late[idea].mean():7.1f}", flush=True)


if __name__ == "__main__":
    main()
