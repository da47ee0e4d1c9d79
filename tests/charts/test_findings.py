"""Each headline is read as a visitor would read it, and its claim is held against its table.

A sentence that no reader here understands fails the test, so a new one needs a reader.
"""

import re
from itertools import cycle
from math import hypot
from random import Random

import pandas as pd
import pytest

from take5.analysis.deck import sampled_hands
from take5.analysis.distribution import Distribution
from take5.analysis.estimates import Estimate
from take5.analysis.lab.experiments import OPPONENTS, READY, SUBJECTS, Experiment, TipExperiment
from take5.analysis.lab.results import run_experiment, run_trial
from take5.analysis.players import IN_KERNEL
from take5.analysis.statistics import (
    Change,
    comparisons,
    game_study,
    study,
    what_if,
)
from take5.charts.deck import deck_exhibits, growing_sample
from take5.charts.findings import most_wins
from take5.charts.holding import card_exhibit
from take5.charts.lab import advice_conclusion, conclusion, lab_exhibits
from take5.charts.study import (
    change_finding,
    comparison_exhibits,
    game_exhibits,
    heads_exhibit,
    kept_exhibit,
    length_exhibit,
    study_exhibits,
)
from take5.core.rules import VARIANTS, Rules, Variant
from take5.locales import Translator
from take5.ui.pages.lab.tip import trial_exhibit

t = Translator()
TABLES = list(zip((2, 2, 3, 4, 4, 5, 6, 8, 10), cycle(IN_KERNEL), cycle(VARIANTS)))
TABLES += [(2, "highest", "base")]  # hardly a row gets full
WIDEST = 1.8  # the most that a margin grows by for holding over all 104 cards at once
READERS = {}


def reads(*sentences):
    """In a sentence, # is a number, % a percentage, @ a list of names, and * any words."""

    def register(reader):
        for sentence in sentences:
            parts = {"#": r"([\d.,]+)", "%": r"((?:about |over |under |[<>])?[\d.]+)%", "@": "(.+)"}
            pattern = "".join((parts | {"*": ".*"}).get(letter, letter) for letter in sentence)
            READERS[pattern] = reader
        return reader

    return register


def check(sentence, table):
    for pattern, reader in READERS.items():
        if found := re.fullmatch(pattern, sentence):
            return reader(table, *found.groups())
    pytest.fail(f"No reader for: {sentence}")


def fits(text, value):
    """Whether `text` is `value`, rounded as far as it is written."""
    number = re.search(r"[\d.,]+", text)[0].replace(",", "")
    if text.startswith(("over", ">")):
        return value > float(number)
    if text.startswith(("under", "<")):
        return value < float(number)
    assert float(number) or not value, "something reads as nothing"
    return abs(float(number) - value) <= 0.5001 * 10 ** -len(number.partition(".")[2])


def listed(names):
    for name in re.split(", | and ", names.lower()):
        first, _, last = name.partition("–")
        yield from range(int(first), int(last or first) + 1) if first.isdigit() else [name]


def estimates(table, column):
    """Each line's value and margin, by the name in the first column."""
    table = table.set_index(table.columns[0])
    if column == "mean":
        return table["mean"], table["margin"].fillna(0)
    return table[column], (table[f"{column}_high"] - table[f"{column}_low"]) / 2


def leaders(table, column, names, *, top):
    """The best value, once `names` prove to be the best lines and clear of the rest."""
    values, margins = estimates(table, column)
    order = values.sort_values(ascending=not top, kind="stable").index
    names = set(listed(names)) if isinstance(names, str) else set(order[:names])
    assert names == set(order[: len(names)])
    for other in order[len(names) :]:
        assert abs(values[other] - values[order[0]]) > 0.5 * hypot(*margins[[other, order[0]]])
    return values[order[0]]


def level(table, column, names=None):
    """That chance could explain the gap between the lowest and the highest of `names`."""
    values, margins = estimates(table, column)
    values = values[list(listed(names))] if names else values
    assert values.max() - values.min() <= WIDEST * margins[[values.idxmax(), values.idxmin()]].sum()


def mean(table, column):
    return table["heads"] @ table[column]


def share(table, column, low, high):
    return 100 * table[column][table.iloc[:, 0].between(int(low), int(high))].sum()


@reads("The deck has # bull heads. The # has the most: #")
def deck(table, total, card, most):
    heads = table.set_index("card")["heads"]
    assert (heads.sum(), heads.idxmax(), heads.max()) == (int(total), int(card), int(most))


@reads("Just # of the # cards carry % of all bull heads")
def dear_cards(table, cards, deck, part):
    dear = table[table["heads"] > 1]
    assert (dear["cards"].sum(), table["cards"].sum()) == (int(cards), int(deck))
    assert fits(part, 100 * dear["total_heads"].sum() / table["total_heads"].sum())


@reads(
    "A hand holds # bull heads on average. Deal some: will they follow the curve\\?",
    "A hand holds # bull heads on average. Deal more to see the curve grow",
    "A hand holds # bull heads on average. Your * hands average #",
)
def rough_sample(table, exact, own=None):
    assert fits(exact, mean(table, "exact"))
    assert own is None or fits(own, mean(table, "sample"))
    assert (table["sample"] - table["exact"]).abs().sum() > 0.15


@reads("Your * hands follow the curve closely: they average # bull heads, and all hands #")
def close_sample(table, own, exact):
    assert fits(own, mean(table, "sample"))
    assert fits(exact, mean(table, "exact"))
    assert (table["sample"] - table["exact"]).abs().sum() < 0.17


@reads("At least # bull heads?: % of [a-z ]+\\.(?: Yours: # of #\\.)?")
def at_least(table, heads, chance, some=None, hands=None):
    column = "exact" if "exact" in table else "share"
    assert fits(chance, min(share(table, column, heads, 999), 100))
    if hands:
        assert fits(some, share(table, "sample", heads, 999) * int(hands.replace(",", "")) / 100)


@reads("At least # bull heads?: (.+\\))\\.")
def at_least_on_each_curve(table, heads, chances):
    found = re.findall(r"([<>]?[\d.]+)% \((.+?)\)", chances)
    assert [name for _, name in found] == list(table.columns[1:])
    for chance, name in found:
        assert fits(chance, min(share(table, name, heads, 999), 100))


@reads("With # players, % of deals cost # bull heads or more. With # players, % do")
def table_sizes(table, few, with_few, limit, many, with_many):
    assert fits(with_few, share(table, f"{few} players", limit, 999))
    assert fits(with_many, share(table, f"{many} players", limit, 999))


@reads("A deal costs # bull heads with “@”, and # with “@”")
def kept_curves(table, low, cheap, high, dear):
    means = pd.Series({name: mean(table, name) for name in table.columns[1:]})
    assert (means.idxmin(), means.idxmax()) == (cheap, dear)
    assert fits(low, means[cheap])
    assert fits(high, means[dear])
    assert float(low) < float(high)


@reads("Holding one of @ saves about # bull heads a deal. One of @ costs # more")
def held(table, good, saved, bad, extra):
    values, good, bad = table.set_index("card")["mean"], list(listed(good)), list(listed(bad))
    runs = [values.iloc[at : at + len(good)].mean() for at in range(len(values) - len(good) + 1)]
    assert (values[good].mean(), values[bad].mean()) == pytest.approx((min(runs), max(runs)))
    assert fits(saved, -min(runs))
    assert fits(extra, max(runs))


@reads("The bull heads on your own cards (say little: they )?explain % of how much you take")
def printed(table, little, part):
    """tests/analysis/test_holding.py checks the share itself."""
    assert bool(little) == (float(re.search(r"[\d.]+", part)[0]) < 5)


@reads("A deal costs about # bull heads, but % of deals cost # or more")
def deal(table, heads, part, limit):
    assert fits(heads, mean(table, table.columns[1]))
    assert fits(part, share(table, table.columns[1], limit, 999))
    assert int(limit) > float(heads)


@reads(
    "A full row costs about # bull heads",
    "A full row costs about # bull heads. Playing too low costs #",
)
def rows(table, *costs):
    for cost, column in zip(costs, ("full_row", "too_low"), strict=False):
        assert fits(cost, mean(table, column))


@reads("A card that fits nowhere costs about # bull heads")
def too_low(table, cost):
    assert fits(cost, mean(table, "too_low"))


@reads(
    "Turns? @ costs? the most:* about # bull heads",
    "Playing (?:the )?@ costs the most:* about # bull heads",
)
def dearest(table, names, heads):
    assert fits(heads, leaders(table, "mean", names, top=True))


@reads("The # costliest * cost up to about # bull heads each")
def many_dearest(table, count, heads):
    dearest(table, int(count), heads)


@reads(
    "A deal costs least with @ players: about # bull heads each",
    "Playing “@” costs least here: about # bull heads a deal",
    "@ takes the fewest bull heads: about # a deal",
    "@ do best, with no clear difference: about # bull heads a deal",
    "@ take the fewest bull heads, with no clear difference",
)
def cheapest(table, names, heads=None):
    lowest = leaders(table, "mean", names, top=False)
    assert heads is None or fits(heads, lowest)
    level(table, "mean", names)


@reads(
    "@ wins most often: % of *",
    "@ win most often, with no clear difference: % of games for the best of them",
    "@ win most often, with no clear difference",
)
def winners(table, names, part=None):
    most = leaders(table, "wins", names, top=True)
    assert part is None or fits(part, 100 * most)
    level(table, "wins", names)


@reads("No clear difference in who wins a deal", "No clear difference: no strategy wins more *")
def equal_wins(table):
    level(table, "wins")


@reads("No clear difference between *", "Every seat plays *")
def equal_means(table):
    level(table, "mean")


@reads("Too close to call between @(?:\\. Try|, even) *")
def too_close(table, names):
    cheapest(table, names)


@reads("@ wins: it takes about # fewer bull heads a deal than @\\.")
def clear_win(table, best, lead, second):
    values, _ = estimates(table, "mean")
    assert values.sort_values().index[:2].tolist() == [best.lower(), second.lower()]
    assert fits(lead, values[second.lower()] - leaders(table, "mean", best, top=False))


@reads("Each player takes about # bull heads a deal")
def alone(table, heads):
    assert fits(heads, table["mean"].item())


@reads("% of games last # or # deals")
def length(table, part, first, second):
    assert {int(first), int(second)} == set(table.nlargest(2, "share")["deals"])
    assert fits(part, share(table, "share", first, second))


@reads("% of winners end with # to # bull heads")
def winning_scores(table, part, low, high):
    assert int(low) < int(high)
    assert fits(part, share(table, "share", low, high))


@reads("@ takes # to # bull heads in % of its deals")
def spread(table, name, low, high, part):
    assert int(low) < int(high)
    assert fits(part, share(table, name.lower(), low, high))


@reads(
    "A deal costs (slightly )?(fewer|more) bull heads: # instead of #",
    "A game (?:is|lasts) (slightly )?(shorter|longer): # deals instead of #",
)
def changed(table, slightly, way, after, before):
    was, now = table["mean"]
    assert fits(before, was)
    assert fits(after, now)
    assert (float(after) - float(before)) * (1 if way in ("more", "longer") else -1) > 0
    assert abs(now - was) > table["margin"].sum()
    assert bool(slightly) == (abs(now / was - 1) <= 0.05)


@reads("No clear difference in *: # * against #")
def unchanged(table, after, before):
    was, now = table["mean"]
    assert fits(before, was)
    assert fits(after, now)
    assert abs(now - was) <= table["margin"].sum()


def check_all(exhibits, means=None):
    """A headline is held against the `means`, if they are given."""
    for shown in exhibits:
        print(shown.finding, shown.table, sep="\n")  # pytest shows it with a failure
        check(shown.finding, shown.table if means is None else means)
        if shown.probe and shown.probe.param == "at_least":
            for reading in shown.probe.readings:
                check(reading.text, shown.table)


def test_the_deck():
    check_all(deck_exhibits(t))
    check_all(
        growing_sample(sampled_hands(n, n), n, n, t) for n in (0, 1, 10, 100, 300, 1000, 5000)
    )


@pytest.mark.slow
@pytest.mark.parametrize(("players", "strategy", "variant"), TABLES)
def test_a_simulated_table(players, strategy, variant):
    table, usual = (players, strategy, 0, VARIANTS[variant]), VARIANTS[variant].rules(players)
    deals, compared, games = study(*table), comparisons(*table), game_study(*table)
    check_all(study_exhibits(deals, t))
    check_all(card_exhibit(deals, by, t) for by in ("held", "played", "printed"))
    curves = [(f"{size} players", curve) for size, curve in compared.sizes.items()]
    check_all([kept_exhibit(curves, t), kept_exhibit(curves[:1], t)])
    check_all(comparison_exhibits(compared, t))
    check_all(game_exhibits(games, t))
    for changed in (Variant(house=Rules(row_length=6)), VARIANTS["professional"]):
        found = what_if(*table[:3], usual, changed.rules(players))
        shown = heads_exhibit(found, "Usual", "Changed", t)
        means = pd.DataFrame(found.heads)
        assert [mean(shown.table, name) for name in ("Usual", "Changed")] == pytest.approx(
            list(means["mean"])
        )
        check_all([shown], means)
        check_all([length_exhibit(found, "Usual", t)])

    # One table has one mean, whichever chart shows it.
    by_players, _ = estimates(compared.by_players, "mean")
    by_strategy, _ = estimates(compared.by_strategy, "mean")
    assert (
        deals.costs.mean.mean
        == by_players[players]
        == by_strategy[strategy]
        == found.heads.before.mean
    )
    assert games.mean_length == found.usual.length
    assert estimates(games.wins, "wins")[0][strategy] == 1 / players


@pytest.mark.slow
@pytest.mark.parametrize(
    "seed", [*range(40), 158]
)  # the last beats one strategy, but not a worse one
def test_a_lab_run(seed):
    rng = Random(seed)
    seats = tuple(rng.choices(IN_KERNEL, k=rng.choice([2, 2, 3, 4, 6, 10])))
    deals, variant = rng.choice([50, 200, 2_000, 20_000]), rng.choice(list(VARIANTS))
    outcome = run_experiment(Experiment(seats, deals, seed, variant))
    check_all(lab_exhibits(outcome, t))
    check(conclusion(outcome, t), outcome.summary)


@pytest.mark.parametrize("tip", READY)
def test_a_ready_experiment(tip):
    outcome = run_experiment(READY[tip])
    means, _ = estimates(outcome.summary, "mean")
    said = re.match(r"A (good|bad) tip: it \w+ about (\S+)", advice_conclusion(outcome, tip, t))
    assert fits(said[2], (means["random"] - means[tip]) * (1 if said[1] == "good" else -1))


@pytest.mark.parametrize(
    ("tip", "players", "others"), list(zip(SUBJECTS, cycle((2, 4, 10)), cycle(OPPONENTS)))
)
@pytest.mark.parametrize("deals", [100, 10_000])
def test_a_tip_on_trial(tip, players, others, deals):
    trial = TipExperiment(tip, players, others)
    savings = run_trial(trial, deals)
    shown = trial_exhibit(savings, trial, t)
    own, *rivals = shown.table["mean"]
    sentences = re.split(r"(?<=\.) ", shown.finding)
    for sentence, rival, saved in zip(sentences, rivals, savings.saved.values(), strict=True):
        gap = re.search(r"\d+\.\d+", sentence)[0]
        assert fits(gap, abs(rival - own))
        if "no clear difference" in sentence:
            assert abs(rival - own) <= saved.margin + 1e-9
        else:
            assert (rival - own) * (1 if re.search("saves|fewer", sentence) else -1) > saved.margin


def test_a_change_of_any_size_and_certainty():
    rng = Random(0)
    for _ in range(100):
        before, margin = rng.choice([0.04, 3.66, 14.66]), rng.choice([0.001, 0.02, 1])
        after = before * (1 + rng.choice([-1, 1]) * rng.choice([0, 0.002, 0.02, 0.06, 0.9]))
        change = Change(Estimate(before, margin), Estimate(after, margin))
        check(change_finding("what_if.heads", change, t), pd.DataFrame(change))
        curves = [
            (name, Distribution((1,), each, 1)) for name, each in zip("ab", change, strict=True)
        ]
        assert kept_exhibit(curves, t).finding.startswith("No clear") == (change.way == "unclear")


@pytest.mark.parametrize(
    ("after", "margin", "grades"),
    [
        (14.27, 0.01, ["right", "right", "wrong"]),
        (16.0, 0.01, ["wrong", "wrong", "right"]),
        (14.65, 0.01, ["undecided", "right", "undecided"]),
        (16.0, 1.0, ["undecided"] * 3),
    ],
)
def test_a_guess_is_wrong_only_if_the_numbers_say_so(after, margin, grades):
    change = Change(Estimate(14.66, margin), Estimate(after, margin))
    assert [change.check(guess) for guess in ("fewer", "same", "more")] == grades


def test_nearly_all_is_not_about_more_than_nearly_all():
    wins = pd.DataFrame({"strategy": ["careful", "lowest"], "wins": [0.996, 0.004]})
    wins = wins.assign(wins_low=wins["wins"] - 0.002, wins_high=wins["wins"] + 0.002)
    assert most_wins("lab.wins", wins, 2, t)[0] == "Careful wins most often: over 99% of deals"
