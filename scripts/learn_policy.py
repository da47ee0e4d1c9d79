"""Teach the coach's networks, for every kind of table: python -m scripts.learn_policy

"own" plays against itself and some scripted players, and learns to repeat the choices after which
it took few heads (the policy gradient). The coach then plays itself, with "own" in every role, and
the other networks learn to guess its cards; with those it plays again, and they learn from both
rounds. This rewrites take5/analysis/coach/policy.json, without using its weights, in about half an
hour of CPU. Run fit_allowances.py after it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice, product, starmap
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from scripts.networks import Choices, Network, inputs_in_hand, inputs_of
from take5 import Game, Rules, View
from take5.analysis.coach import belief, policy
from take5.analysis.coach.appeals import TRIAL_TRAITS, look_at, position_of
from take5.analysis.coach.samples import play_out
from take5.analysis.kernel import learnt, loops
from take5.analysis.kernel.loops import LANES, Array, Tables
from take5.analysis.kernel.styles import CAREFUL, GREEDY, RANDOM, SKILLED, UNITS
from take5.core.rules import HAND_SIZE, MAX_PLAYERS, MIN_PLAYERS

SEED = 2_000_000
TACTICS_EVERY = 4  # steps or games

STEPS, DECAY = 2_000, 0.003  # each step plays LANES deals
# A card that costs this many heads more is played e times less often. Starting wide keeps a
# network from settling on the first habits that work.
FIRST_LAXITY, LAST_LAXITY = 0.6, 0.18
# Alone, a network would rely on habits that only its copies share.
COMPANY, MOST_COMPANY = (RANDOM, GREEDY, CAREFUL, SKILLED + 4_000), 0.6
SOFTENED = 0.35  # the scores of "own" foresee a strong player's cards best at this size

ROUNDS, BATCHES = (3_000, 18_000), 2  # the coach's choices in each, and the samples for a choice
PASSES, GUESSING_DECAY, AT_ONCE = 150, 0.08, 256  # through all choices, so many of each hand size
CLOSE = 0.08  # a card that is so many heads behind counts e times less as the coach's choice
WIDE = 32  # the units of "second look"

_look_at = lru_cache(maxsize=1)(look_at)  # the same for all seats


class Table(NamedTuple):
    players: int
    both_ends: bool

    def rules(self, number: int) -> Rules:
        deck = Rules() if number % TACTICS_EVERY else Rules.tactics(self.players)
        return Rules(highest_card=deck.highest_card, both_ends=self.both_ends, deals=2)


def dealt(rules: Rules, players: int, step: int) -> Tables:
    t = loops.new_tables(rules, players)
    loops.shuffle(t, SEED, step * LANES, rules.cards_dealt(players))
    loops.start_deals(t, players)
    learnt.set_unplayed(t, learnt.card_bits(rules.deck))
    for row in range(rules.row_count):
        learnt.strike_out(t, t["unplayed"], np.uint64(row))
    return t


def practise(network: Network | None, table: Table, step: int) -> Iterator[Choices]:
    """Each card played is marked with the heads that it saved. Without a network, at random."""
    rules, players, rng = table.rules(step), table.players, np.random.default_rng(step)
    t, styles, turns = dealt(rules, players, step), rng.choice(COMPANY, (players, LANES)), []
    hands = t["cards"][rules.row_count :][: players * HAND_SIZE].reshape(players, HAND_SIZE, LANES)
    is_ours = rng.random((players, LANES)) > rng.uniform(0, MOST_COMPANY, LANES)
    seats, lanes = is_ours.nonzero()
    for turn in range(HAND_SIZE - 1):
        t["style"][:players] = styles
        for seat in range(players):
            loops.choose(t, seat, turn, HAND_SIZE)
        inputs = inputs_of(t, rules, turn).compress(is_ours.ravel(), axis=2)
        logs = network.rate(inputs)[1] if network else 0 * inputs[0]
        picked = (logs + rng.gumbel(size=logs.shape)).argmax(axis=0)
        turns.append((inputs, picked, t["taken"][seats, lanes]))
        front, chosen = (seats, turn, lanes), (seats, turn + picked, lanes)
        hands[front], hands[chosen] = hands[chosen], hands[front]
        loops.play_turn(t, players, turn)
        learnt.note_played(t, turn)
    loops.play_turn(t, players, HAND_SIZE - 1)
    for inputs, picked, before in turns:
        heads = (t["taken"][seats, lanes] - before).astype(np.float32)
        is_picked = np.arange(inputs.shape[1])[:, np.newaxis] == picked
        yield Choices(inputs, is_picked * (heads.mean() - heads))


def learn_to_play(table: Table) -> Array:
    at_random = (c.inputs for step in range(TACTICS_EVERY) for c in practise(None, table, step))
    network = Network(at_random, DECAY)
    for step in range(STEPS):
        share_left = 1 - step / STEPS
        laxity = LAST_LAXITY + (FIRST_LAXITY - LAST_LAXITY) * share_left**2
        network.learn(practise(network, table, step), share_left, laxity)
    return network.in_whole_numbers(SOFTENED)


def coached(table: Table, first: int) -> Iterator[tuple[View, Array]]:
    """Positions from the coach's games, with the heads that it expects for each card."""
    for number in count(first):
        game = Game.new(table.players, SEED + number, table.rules(number))
        while not game.is_over:
            cards = []
            for view in map(game.view, range(table.players)):
                worlds = belief.believe(view).worlds(BATCHES, number).experts_together()
                heads = play_out(view, view.hand, worlds).own.mean(axis=1)
                cards.append(view.hand[heads.argmin()])
                if len(view.hand) > 1:
                    yield view, heads
            game = game.play(cards)
            while game.pending:
                game = game.choose(game.pending.landing.cheapest)


def inputs_in(view: View) -> dict[str, Array]:
    """For each network that guesses the coach's cards."""
    public = _look_at(position_of(view))[2][:, list(view.hand)]
    return {
        "expert": inputs_in_hand(view),
        "glance": public[: -len(TRIAL_TRAITS)],
        "second look": public,
    }


def learn_to_guess(choices: Iterable[tuple[Array, Array]], units: int) -> Array:
    by_size, rng = defaultdict(list), np.random.default_rng(SEED)
    for inputs, heads in choices:
        shares = np.exp((heads.min() - heads) / CLOSE).astype(np.float32)
        by_size[len(heads)].append((inputs, shares / shares.sum()))
    lessons = [
        Choices(*(np.stack(part, axis=-1) for part in zip(*alike, strict=True)))
        for alike in by_size.values()
    ]
    network = Network((lesson.inputs for lesson in lessons), GUESSING_DECAY, units)
    fewest = min(map(len, by_size.values()))
    steps = PASSES * fewest // AT_ONCE
    for step in range(steps):
        some = rng.integers(fewest, size=AT_ONCE)
        parts = (Choices(*(each.take(some, -1) for each in lesson)) for lesson in lessons)
        network.learn(parts, 1 - step / steps)
    return network.in_whole_numbers()


def learn(table: Table) -> dict[str, list[list[int]]]:
    own, choices = learn_to_play(table), []
    networks = dict.fromkeys(("own", "expert", "glance"), own)
    networks["second look"] = np.pad(own, [(0, 0), (0, len(TRIAL_TRAITS))])
    policy.networks()[policy.table_name(*table)] = networks
    for size in ROUNDS:
        for cache in (policy.weights_and_starts, *belief.CACHES, _look_at):
            cache.cache_clear()
        for view, heads in islice(coached(table, len(choices)), size):
            choices.append((inputs_in(view), heads))
        for name, units in {"expert": UNITS, "glance": UNITS, "second look": WIDE}.items():
            networks[name] = learn_to_guess(((its[name], heads) for its, heads in choices), units)
    return {name: weights.tolist() for name, weights in networks.items()}


def write_tables(file: Path, tables: dict[str, Any]) -> None:
    """JSON with each list of numbers on one line."""
    text = re.sub(r"\n(?=-?\d)|(?<=\d)\n", "", json.dumps(tables, indent=0))
    file.write_text(text + "\n", encoding="utf-8")


def main() -> None:
    tables = list(starmap(Table, product(range(MIN_PLAYERS, MAX_PLAYERS + 1), (False, True))))
    with Pool() as pool:
        learnt_at = zip(starmap(policy.table_name, tables), pool.map(learn, tables, 1), strict=True)
    write_tables(policy.POLICY_FILE, dict(learnt_at))


if __name__ == "__main__":
    main()
