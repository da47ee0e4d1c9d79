"""Deals in which everyone plays random cards and picks the cheapest row."""

import pandas as pd

from take5.core.chance import shuffled
from take5.core.game import shuffle_deal
from take5.core.rules import BASE_RULES


def random_deals(players: int, deals: int, seed: int) -> pd.DataFrame:
    """Heads taken: a row for each deal, a column for each seat."""
    results = []
    for number in range(deals):
        deal = shuffle_deal(seed, number, players, BASE_RULES)
        orders = (shuffled(hand, seed, "order", number) for hand in deal.start_hands)
        for cards in zip(*orders, strict=True):
            deal = deal.play(cards)
            while deal.pending:
                deal = deal.choose(deal.pending.landing.cheapest)
        results.append(deal.heads)
    return pd.DataFrame(results)
