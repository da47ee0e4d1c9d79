"""The speed of one's own strategy, and the cost of long games.

Usage: python tests/benchmarks/library.py
"""

from time import process_time

from take5 import Game, Rules, review, simulate

DEALS = 600


def low_half(view, rng):
    return rng.choice(view.hand[:5])


def seconds(work):
    start = process_time()
    result = work()
    return process_time() - start, result


def play(deals):
    game = Game.new(4, 1, Rules(deals=deals))
    while not game.is_over:
        game = game.play([game.view(seat).hand[0] for seat in range(4)])
        while game.pending:
            game = game.choose(game.pending.landing.cheapest)
    return game


def measure():
    figures = {}
    for others in ("random", "greedy"):
        seats = [low_half, *[others] * 3]
        simulate(seats, 1)  # compiling is not timed
        runs = [seconds(lambda seats=seats: simulate(seats, DEALS)) for _ in range(3)]
        figures[f"own against {others}, deals a second"] = DEALS / min(time for time, _ in runs)
        figures[f"own against {others}, heads in all"] = int(runs[0][1]["heads"].sum())
    review(play(1))
    for deals in (20, 200):
        figures[f"playing {deals} deals, seconds"], game = seconds(lambda deals=deals: play(deals))
        figures[f"reviewing {deals} deals, seconds"] = seconds(lambda game=game: review(game))[0]
    return figures


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:40}{figure:12,.2f}")
