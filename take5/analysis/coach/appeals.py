"""How much each card appeals to a good player, from what the whole table can see.

Such a player plays a card with a chance in proportion to its appeal. An expert first thinks of what
the others may play: so every card is tried against the cards that look good at a glance, and a
second network takes that into account.
"""

from typing import NamedTuple

import numpy as np

from take5.analysis.coach import policy
from take5.analysis.coach.worlds import any_hands
from take5.analysis.kernel import learnt, loops
from take5.analysis.kernel.loops import LANES, Array, Tables
from take5.analysis.kernel.roll_outs import roll_out
from take5.core.cards import HIGHEST_CARD, Rows
from take5.core.rules import Rules
from take5.core.view import View

SOFTNESS = 45  # a card that `careful` scores this much worse appeals e times less
WHIM = 0.2  # "unusual" adds this to two appeals that each average 1
LEAST_APPEAL = 0.001  # next to a card that scores 0: anyone may surprise
TRIAL_TRAITS = ("heads taken", "their root", "chance to take a row", "heads that the others take")
_CARDS = HIGHEST_CARD + 1


class Position(NamedTuple):
    rows: Rows
    unplayed: bytes  # the cards that were never on the table, in order
    held: int  # by each player
    players: int
    rules: Rules


def position_of(view: View) -> Position:
    unplayed = bytes(sorted(view.unseen + view.hand))
    return Position(view.rows, unplayed, len(view.hand), view.players, view.rules.within_a_deal)


def _appeal(scores: Array, softness: float) -> Array:
    appeals: Array = np.exp(-scores.astype(np.float32) / softness) + LEAST_APPEAL
    return appeals


def _by_network(scores: Array, rules: Rules) -> Array:
    return _appeal(scores - scores[1 : rules.highest_card + 1].mean(), policy.SOFTNESS)


def _try_cards(position: Position, tables: Tables, state: Array, glance: Array) -> Array:
    """`[trait, card]`, scaled like the other traits. A card counts where no one else played it."""
    traits, players = np.zeros((len(TRIAL_TRAITS), _CARDS), np.float32), position.players
    cards = np.frombuffer(position.unplayed, np.uint8)
    held = min(position.held, len(cards) // players)  # a history may have turns that do not fit
    if held < 2:
        return traits
    theirs = any_hands(cards, players - 1, held, 1, glance[np.newaxis]).hands[:, :, :1].copy()
    states, own = np.tile(state, (len(cards), 1, 1)), loops.CODES[cards, np.newaxis]
    log = np.empty((len(cards), 1, players + 1, LANES), np.int16)
    heads, _ = roll_out(tables, states, learnt.card_bits(()), own, True, theirs, 0 * theirs, log)
    is_free = (theirs.reshape(-1, 1, LANES) != own).all(axis=0)
    parts = np.array([is_free, heads[0], heads[0] > 0, heads[1:].sum(axis=0, dtype=np.int16)])
    sums = np.einsum("pcw,cw->pc", parts, parts[0])
    taken, chance, given = sums[1:] / np.maximum(sums[0], 1)
    traits[:, cards] = 8 * taken, 8 * taken**0.5, 32 * chance, 4 * given
    return traits


def look_at(position: Position) -> tuple[Array, Array, Array]:
    """By card: the appeal by `careful` and at a glance, and the inputs for a second look."""
    rows, unplayed, held, players, rules = position
    tables, state = policy.tables_with(rules, players, "glance"), loops.row_state(rows, rules)
    learnt.score_cards(tables, state, learnt.card_bits(unplayed), held - 1)
    careful = _appeal(tables["dislike"][:_CARDS], SOFTNESS)
    glance = _by_network(tables["score"][:_CARDS], rules)
    setting = np.array([policy.setting(rules, players, held - 1)], np.float32).repeat(_CARDS, 0).T
    inputs = [tables["traits"][:, :_CARDS], setting, _try_cards(position, tables, state, glance)]
    return careful, glance, np.vstack(inputs)


def appeals_at(position: Position) -> Array:
    """`[kind, card]`, for "skilled", "unusual", "seasoned" and "expert"."""
    careful, glance, inputs = look_at(position)
    cards = list(position.unplayed or position.rules.deck)
    unusual = careful / careful[cards].mean() + glance / glance[cards].mean() + WHIM
    scores = policy.scores_by("second look", position.rules, position.players, inputs)
    return np.array([careful, unusual, glance, _by_network(scores, position.rules)], np.float32)
