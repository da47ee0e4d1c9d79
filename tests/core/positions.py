"""Positions and whole games for the core's tests."""

from hypothesis import strategies as st


@st.composite
def positions(draw):
    """Four legal rows, and one to ten cards that are in none of them."""
    deck = draw(st.lists(st.integers(1, 104), min_size=30, max_size=30, unique=True))
    rows = tuple(tuple(sorted(deck[5 * row :][: draw(st.integers(1, 5))])) for row in range(4))
    return rows, tuple(deck[20:][: draw(st.integers(1, 10))])


def play_lowest(game):
    """One turn in which all play their lowest card and pick the cheapest row."""
    game = game.play([game.view(seat).hand[0] for seat in range(game.players)])
    while game.pending:
        game = game.choose(game.pending.landing.cheapest)
    return game


def play_turns(game, count):
    for _ in range(count):
        game = play_lowest(game)
    return game


def play_out(game):
    while not game.is_over:
        game = play_lowest(game)
    return game
