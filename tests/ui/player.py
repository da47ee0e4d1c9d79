"""Shorthand for a visitor on the Play page."""

from take5.learning.play.match import Match, read_match
from tests.ui.visitor import Visitor


def open_game(game, **options):
    return Visitor("play", Match(game, **options).to_link())


def open_review(game):
    return Visitor("play", Match(game).to_link() | {"review": "1"})


def match_of(visitor):
    return read_match(visitor.params)


def move(visitor):
    """Pick the first row if one is due, or else play the lowest card."""
    frame = visitor.frame
    if frame.options:
        visitor.tap_row(frame.options[0])
    else:
        visitor.tap_card(frame.playable[0])
    assert not visitor.errors
    return visitor
