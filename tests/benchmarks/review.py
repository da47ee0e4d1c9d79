"""How the review grades three strategies, and the CPU time of a review and of a puzzle.

Usage: python tests/benchmarks/review.py
"""

from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from take5 import Game, Rules, advise, review
from take5.analysis.players import STRATEGIES
from take5.analysis.review.grading import grade_deal
from take5.analysis.review.luck import luck_of
from take5.learning.puzzles.record import ALL_TOPICS, make_puzzle

DEALS = 100
TIMED_DEALS = 30
PUZZLES = 100


def milliseconds(work):
    start = process_time()
    work()
    return 1000 * (process_time() - start)


def play(strategy, seed):
    """A deal against three greedy players, and the view before each card."""
    seats, rng = [STRATEGIES[name] for name in (strategy, *["greedy"] * 3)], Random(seed)
    game, views = Game.new(4, seed, Rules(deals=1)), []
    while not game.is_over:
        views.append(game.view(0))
        game = game.play([pick(game.view(seat), rng) for seat, pick in enumerate(seats)])
        while game.pending:
            seat = game.pending.seat
            game = game.choose(seats[seat].pick_row(game.view(seat), rng))
    return game, views


def main():
    review(play("random", DEALS)[0])  # compiles
    for strategy in ("coach", "greedy", "random"):
        games, views = zip(*(play(strategy, seed) for seed in range(DEALS)), strict=True)
        graded = [grade_deal(game, 0) for game in games]
        print(f"{strategy}: {mean(not d.loss for deal in graded for d in deal):.1%} good")
    games, views = games[:TIMED_DEALS], views[:TIMED_DEALS]
    print(f"review: {median(milliseconds(partial(review, game)) for game in games):.0f} ms")
    for level in ("medium", None):
        times = [milliseconds(partial(luck_of, game.deal, 0, level)) for game in games]
        print(f"luck against {level or 'people'}: {median(times):.0f} ms")
    hints = [sum(milliseconds(partial(advise, view)) for view in ten) for ten in views]
    print(f"ten hints: {median(hints):.0f} ms")
    for topic in ALL_TOPICS[:-1]:
        times = [milliseconds(partial(make_puzzle, topic, seed)) for seed in range(PUZZLES)]
        print(f"{topic}: median {median(times):.1f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
