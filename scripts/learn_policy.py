"""Teach two small networks to pick the cards that the coach picks.

Usage: python -m scripts.learn_policy [--games N] FILE...

Adds N games of the coach against itself to the last FILE, learns from all of them, and rewrites
take5/analysis/coach/policy.json. A second run learns from the coach that the first gave:

    python -m scripts.learn_policy --games 300 one.jsonl
    python -m scripts.learn_policy --games 300 one.jsonl two.jsonl
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from take5 import Game, Rules
from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.coach.policy import POLICY_FILE, SOFTNESS, setting
from take5.analysis.kernel import learnt, loops
from take5.analysis.kernel.loops import LANES, Array
from take5.analysis.kernel.styles import CAREFUL, SCORE_SHIFT, TRAITS, UNITS

FIRST_SEED = 2_000_000
TABLES = [
    *[(4, {})] * 12,
    *[(2, {})] * 10,
    *[(3, {}), (5, {}), (7, {})] * 2,
    *[(4, {"highest_card": 44}), (4, {"both_ends": True}), (3, {"both_ends": True})] * 2,
    *[(2, {"highest_card": 24}), (2, {"highest_card": 24, "both_ends": True})] * 2,
    (10, {}),
]
EPOCHS, BATCH, RATE, DECAY = 120, 128, 0.02, 1e-4
CLOSE = 0.2  # a card that is so many heads behind counts e times less as the coach's choice
HELD_OUT = 10  # one choice in so many is kept for the report


class Choices(NamedTuple):
    """From hands of one size."""

    inputs: Array  # `[choice, card, trait or setting]`
    behind: Array  # `[choice, card]`


def self_play(seed: int) -> Iterator[list[object]]:
    players, changes = TABLES[seed % len(TABLES)]
    game, rng = Game.new(players, seed, Rules(deals=4, **changes)), Random(seed)
    while not game.is_over:
        picked = []
        for view in map(game.view, [game.pending.seat] if game.pending else range(players)):
            if len(view.hand) == 1 and not view.pending:
                picked.append(view.hand[0])
                continue
            judged = judge_by_heads(view, rng.getrandbits(63))
            picked.append(judged[0].option)
            if not view.pending:
                yield [players, changes, view.rows, [[j.option, j.behind] for j in judged]]
        game = game.choose(*picked) if game.pending else game.play(picked)


def inputs_of(rules: Rules, players: int, states: Array, hands: Array, is_blind: bool) -> Array:
    """For at most LANES positions, with the traits that the kernel itself sees."""
    (count, held), t, u64 = hands.shape, loops.new_tables(rules, players), np.uint64
    for field, values in zip(("first", "last", "length", "worth"), states.T, strict=True):
        t[field][:, :count] = values
    t["cards"][:held, :count], t["style"] = loops.CODES[hands.T], CAREFUL
    loops.survey(t)
    cards, around = [], np.tile(setting(rules, players, held - 1), (count, 1))
    for slot in range(held):
        loops.rate(t, 0, u64(slot), held - 1, np.int16(CAREFUL))
        learnt.note_traits(t, *map(u64, (slot, slot, slot + 1) if is_blind else (slot, 0, held)))
        cards.append(np.hstack([t["traits"][:, :count].T, around]))
    return np.stack(cards, axis=1, dtype=np.float32)


def read_choices(files: list[Path], is_blind: bool) -> list[Choices]:
    alike, by_size = defaultdict(list), defaultdict(list)
    for line in (line for file in files for line in file.read_text().splitlines()):
        players, changes, rows, judged = json.loads(line)
        alike[players, tuple(changes.items()), len(judged)].append((rows, judged))
    for (players, changes, held), noted in alike.items():
        rules = Rules(**dict(changes))
        for part in (noted[start : start + LANES] for start in range(0, len(noted), LANES)):
            states = np.array([loops.row_state(rows, rules) for rows, _ in part])
            hands, behind = np.moveaxis(np.array([judged for _, judged in part]), 2, 0)
            inputs = inputs_of(rules, players, states, hands.astype(int), is_blind)
            by_size[held].append((inputs, behind.astype(np.float32)))
    return [Choices(*map(np.concatenate, zip(*parts, strict=True))) for parts in by_size.values()]


def softmin(scores: Array) -> Array:
    shares = np.exp(scores.min(axis=1, keepdims=True) - scores)
    return shares / shares.sum(axis=1, keepdims=True)


def train(sample: list[Choices]) -> tuple[Array, Array]:
    """Weights `[input, unit]`, and each unit's part in the score. Adam, on the cross-entropy."""
    rng, every = np.random.default_rng(0), np.vstack([np.vstack(c.inputs) for c in sample])
    constant = len(TRAITS)  # the first input of `setting` is always 1
    centre, spread = every.mean(axis=0), every.std(axis=0)
    centre[constant], spread[spread == 0] = 0, 1
    batches = []
    for inputs, behind in sample:
        for part in np.array_split(rng.permutation(len(inputs)), len(inputs) // BATCH + 1):
            batches.append(
                (np.vstack(inputs[part] - centre) / spread, softmin(behind[part] / CLOSE))
            )
    numbers = rng.normal(0, 0.1, (len(centre) + 1, UNITS)).astype(np.float32)
    weights, parts = numbers[:-1], numbers[-1]
    drift, size, steps = 0 * numbers, 0 * numbers, EPOCHS * len(batches)
    for step in range(1, steps + 1):
        inputs, wanted = batches[rng.integers(len(batches))]
        units = np.maximum(inputs @ weights, 0)
        pull = (wanted - softmin((units @ parts).reshape(wanted.shape))).ravel() / BATCH
        slope = np.vstack([inputs.T @ (np.outer(pull, parts) * (units > 0)), pull @ units])
        slope += DECAY * numbers
        drift += 0.1 * (slope - drift)
        size += 0.01 * (slope**2 - size)
        numbers -= RATE * (1 - step / steps) * drift / (np.sqrt(size / (1 - 0.99**step)) + 1e-8)
    weights = weights / spread[:, np.newaxis]
    weights[constant] -= centre @ weights
    return weights, parts


def report(name: str, scores: list[Array], sample: list[Choices]) -> None:
    """The coach's own card is the first of each choice."""
    surprise = np.concatenate([-np.log(softmin(each)[:, 0]) for each in scores])
    pairs = zip(sample, scores, strict=True)
    lost = np.concatenate([c.behind[range(len(each)), each.argmin(axis=1)] for c, each in pairs])
    print(
        f"{name}, {len(lost)} choices held out: surprise {surprise.mean():.3f},"
        f" same card {(lost == 0).mean():.0%}, heads behind {lost.mean():.3f}"
    )


def learn(name: str, files: list[Path]) -> dict[str, list[object]]:
    sample = read_choices(files, is_blind=name == "reading")
    kept = [np.arange(len(choices.behind)) % HELD_OUT > 0 for choices in sample]
    taught = [Choices(c.inputs[k], c.behind[k]) for c, k in zip(sample, kept, strict=True)]
    held_out = [Choices(c.inputs[~k], c.behind[~k]) for c, k in zip(sample, kept, strict=True)]
    weights, parts = train(taught)
    whole, signs = (weights * abs(parts) * (SOFTNESS << SCORE_SHIFT)).round(), np.sign(parts)
    if max(abs(choices.inputs @ whole).max() for choices in sample) >= 2**15 / 1.2:
        raise OverflowError("A unit comes too near the limit of 16 bits. Raise DECAY.")
    scores = [np.maximum(c.inputs @ whole, 0) @ signs / (SOFTNESS << SCORE_SHIFT) for c in held_out]
    report(name, scores, held_out)
    of_traits, of_setting = np.split(whole.T.astype(int), [len(TRAITS)], axis=1)
    network = {"traits": of_traits, "setting": of_setting, "signs": signs.astype(int)}
    return {key: values.tolist() for key, values in network.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--games", type=int, default=0)
    options = parser.parse_args()
    first = FIRST_SEED + 100_000 * (len(options.files) - 1)
    with options.files[-1].open("a") as file:
        for seed in range(first, first + options.games):
            for choice in self_play(seed):
                print(json.dumps(choice), file=file)
    text = json.dumps(
        {name: learn(name, options.files) for name in ("playing", "reading")}, indent=1
    )
    POLICY_FILE.write_text(re.sub(r"\s+(?=-?\d)|(?<=\d)\s+", "", text) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
