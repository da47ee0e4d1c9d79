from collections import Counter
from itertools import combinations, product
from math import comb, prod

import numpy as np
import pytest

from take5 import simulate
from take5.analysis.deck import heads_in_random_cards, sampled_hands
from take5.analysis.simulation import Lineup, play_games
from take5.analysis.statistics import comparisons, game_study, study
from take5.charts.spreads import mean_of
from take5.core.cards import HEADS
from take5.core.rules import VARIANTS, Rules


@pytest.mark.parametrize("size", [1, 2, 3])
def test_exact_chances_match_listing_every_draw(size):
    totals = Counter(map(sum, combinations(HEADS.values(), size)))
    chances = {total: count / totals.total() for total, count in totals.items()}
    assert heads_in_random_cards(size).to_dict() == pytest.approx(chances)


@pytest.mark.parametrize("size", [5, 10])
def test_exact_chances_match_listing_every_mix_of_values(size):
    chances = Counter()
    for mix in product(range(10), range(11), range(9), range(2)):
        if (plain := size - sum(mix)) >= 0:
            ways = prod(map(comb, (76, 9, 10, 8, 1), (plain, *mix)))
            chances[plain + np.dot(mix, (2, 3, 5, 7))] += ways / comb(104, size)
    assert heads_in_random_cards(size).to_dict() == pytest.approx(dict(chances))


def test_a_caller_cannot_spoil_the_cached_chances():
    chances = heads_in_random_cards(5)
    chances.iloc[0] = 9.0
    assert heads_in_random_cards(5).sum() == pytest.approx(1)


def test_a_growing_sample_closes_in():
    tables = [sampled_hands(hands, 0) for hands in (100, 3_000, 100_000)]
    far, near, nearest = ((table["sample"] - table["exact"]).abs().sum() / 2 for table in tables)
    assert far > near > nearest
    assert nearest < 0.01


def test_a_game_ends_with_the_deal_that_reaches_the_target():
    totals = simulate(["random"] * 3, 40, 6)["heads"].to_numpy().reshape(-1, 3).cumsum(axis=0)
    for deal in range(3):
        target = int(totals[deal].max())
        lengths, scores = play_games(Lineup.of(["random"] * 3, Rules(target=target)), 1, 6)
        assert (lengths[0], scores[0].tolist()) == (deal + 1, totals[deal].tolist())


@pytest.mark.parametrize(("players", "strategy"), [(2, "random"), (10, "greedy")])
def test_the_tables_of_a_study_agree(players, strategy):
    found, compared = study(players, strategy, 0), comparisons(players, strategy, 0)
    mean = found.costs.mean.mean
    assert compared.by_players.set_index("players")["mean"][players] == pytest.approx(mean)
    assert mean_of(found.heads, "heads", "share") == pytest.approx(mean)
    assert found.by_turn["mean"].sum() == pytest.approx(mean)
    assert found.by_card["card"].tolist() == list(range(1, 105))
    assert found.by_card["mean"].mean() * 10 == pytest.approx(mean, rel=0.01)
    assert found.by_card["takes"].sum() == found.by_turn["takes"].sum() == sum(found.takes.values())
    for kind, cost in found.row_means.items():
        assert mean_of(found.row_costs, "heads", kind) == pytest.approx(cost.mean)
    assert found.row_costs[["too_low", "full_row", "five"]].sum().tolist() == pytest.approx([1] * 3)
    assert found.row_costs["full_row"][found.row_costs["heads"] < 5].sum() == 0
    games = game_study(players, strategy, 0)
    assert games.lengths["deals"] @ games.lengths["share"] == pytest.approx(games.mean_length.mean)


def test_what_happens_too_rarely_gets_no_figure():
    found = study(2, "greedy", 42, VARIANTS["both"])
    assert found.takes["too_low"] == 1
    assert "too_low" not in found.row_costs
    assert list(found.row_means) == ["full_row"]
    assert found.by_turn["turn"][found.by_turn["margin"].isna()].tolist() == [1, 2]
