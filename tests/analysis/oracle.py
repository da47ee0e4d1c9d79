"""The built-in strategies from their definitions, in plain Python, playing through the core."""

from take5.core.deal import Deal
from take5.core.landing import find_landing


def greedy(rows, hand, rules):
    def dislike(card):
        landing = find_landing(rows, card, rules)
        row = landing.cheapest
        return landing.cost(row), not landing.fits, landing.gaps[row] or 0, card

    return min(hand, key=dislike)


def middle(rows, hand, rules):
    return min(hand, key=lambda card: (abs(card - (1 + rules.highest_card) / 2), card))


PICKERS = {
    "random": lambda rows, hand, rules: hand[0],  # the hand is in its shuffled order
    "lowest": lambda rows, hand, rules: min(hand),
    "highest": lambda rows, hand, rules: max(hand),
    "middle": middle,
    "greedy": greedy,
}


def play(names, deck, rules):
    deal = Deal.from_deck(deck, len(names), rules)
    hands = [deck[4 + 10 * seat : 14 + 10 * seat] for seat in range(len(names))]
    while not deal.is_over:
        cards = []
        for name, hand in zip(names, hands, strict=True):
            cards.append(PICKERS[name](deal.rows, hand, rules))
            hand.remove(cards[-1])
        deal = deal.play(cards)
        deal = deal.with_turn_finished()
    return deal
