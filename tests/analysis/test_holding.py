import pytest

from take5 import simulate_turns
from take5.analysis.holding import holding
from take5.core.cards import HEADS
from take5.core.rules import VARIANTS

DEALS = 3_000


@pytest.mark.parametrize(("players", "variant"), [(2, "both"), (4, "base"), (7, "tactics")])
def test_what_a_hand_holds_is_read_back_from_the_cards_it_played(players, variant):
    rules = VARIANTS[variant].rules(players)
    turns = simulate_turns(["careful"] * players, DEALS, 5, rules)
    turns["printed"] = turns["card"].map(HEADS)
    hands = turns.groupby(["deal", "seat"])[["heads", "printed"]].sum()
    found = holding(hands["heads"].to_numpy().reshape(DEALS, players), 5, rules)

    counted = turns[turns["seat"] < 4].join(hands["heads"].rename("total"), on=["deal", "seat"])
    by_card = counted.groupby("card")["total"]
    extra = by_card.mean() - counted["total"].mean()
    assert found.by_card["mean"].tolist() == pytest.approx(extra.tolist())
    assert found.by_card["margin"].tolist() == pytest.approx(list(1.96 * by_card.sem()), rel=0.01)

    first = hands.xs(0, level="seat")
    assert found.explained == pytest.approx(first["heads"].corr(first["printed"]) ** 2)
    for name, mean in zip(found.by_printed["printed"], found.by_printed["mean"], strict=True):
        low, high = map(int, name.replace("+", "–99").split("–"))
        assert mean == pytest.approx(first["heads"][first["printed"].between(low, high)].mean())
