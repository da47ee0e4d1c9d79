"""The built-in strategies' plain lines, playing through the core."""

from random import Random

from take5 import View
from take5.analysis.players import STRATEGIES
from take5.core.deal import Deal


def pick(name, rows, hand, rules, players):
    """The hand is in its shuffled order, which is how the kernel plays at random."""
    if name == "random":
        return hand[0]
    return STRATEGIES[name](View(rows, hand, players, rules=rules), Random(0))


def play(names, deck, rules):
    deal = Deal.from_deck(deck, len(names), rules)
    hands = [deck[4 + 10 * seat : 14 + 10 * seat] for seat in range(len(names))]
    while not deal.is_over:
        cards = []
        for name, hand in zip(names, hands, strict=True):
            cards.append(pick(name, deal.rows, hand, rules, len(names)))
            hand.remove(cards[-1])
        deal = deal.play(cards)
        deal = deal.with_turn_finished()
    return deal
