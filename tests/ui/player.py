"""Shorthand for a visitor on the Play page, or at a real table."""

from dataclasses import replace

from take5.core.formats.real_links import read_real_file, read_real_game, write_real_game
from take5.learning.play.match import Match, read_match
from tests.ui.visitor import Visitor


def open_game(game, **options):
    return Visitor("play", Match(game, **options).to_link())


def played(game, **options):
    """The visitor plays its last turn themselves, since only a tap stores a game."""
    *earlier, last = (deal for deal in game.deals if deal.turns)
    turn = last.turns[-1]
    before = replace(game, deals=(*earlier, replace(last, turns=last.turns[:-1])))
    visitor = open_game(before, **options).tap_card(turn.cards[0])
    if match_of(visitor).game.pending:
        visitor.tap_row(turn.choices[0])
    assert match_of(visitor).game == game
    return visitor.reload()


def open_review(game):
    return Visitor("play", Match(game).to_link() | {"review": "1"})


def match_of(visitor):
    return read_match(visitor.params)


def game_of(visitor):
    return read_real_game(visitor.params)


def followed(visitor):
    """The deal in the Advisor, as the link to that position alone."""
    return game_of(visitor).tracker.to_link()


def review_link(game):
    """Of a saved game, as Review has it after loading the file."""
    return write_real_game(read_real_file(game.to_json().encode()))


def move(visitor):
    """Pick the first row if one is due, or else play the lowest card."""
    frame = visitor.frame
    if frame.options:
        visitor.tap_row(frame.options[0])
    else:
        visitor.tap_card(frame.playable[0])
    assert not visitor.errors
    return visitor
