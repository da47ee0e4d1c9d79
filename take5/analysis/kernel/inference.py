"""What an opponent's public plays say about their kind and about the cards they still hold.

In each turn so far, an opponent either played the card that their kind prefers, or a random one.
Each possible combination of those is a *case*. In a turn where they played their favourite, they
held no card that they would like better. So a case rules out some unseen cards, and the rest are
kept as a bit for each card, in two 64-bit words.
"""

from typing import Any

import numpy as np
from numpy import float32 as f32
from numpy import uint64 as u64

from take5.analysis.kernel.compiling import compiled, count_bits, inlined
from take5.analysis.kernel.loops import LANES, Array
from take5.analysis.kernel.styles import RANDOM, SEEDS, SKILLED, SLIP_SCALE

_SERVED = 129  # more cards than any mask allows


@compiled
def weigh_cases(
    ranks: Array, plays: Array, slips: Array, unseen: Array, held: int, weights: Array, masks: Array
) -> None:
    """Fill `weights[opponent, kind, case]`, the likelihoods of `plays[turn, opponent]`, and masks.

    `ranks[turn, kind, card]` is each kind's order of preference; opponents still hold `held` cards.
    """
    turns, opponents = plays.shape
    # By number of allowed cards: the chance that a random hand holds only those.
    fits = np.ones(len(unseen) + 1)
    for allowed in range(len(fits)):
        for drawn in range(held):
            fits[allowed] *= max(allowed - drawn, 0) / (len(unseen) - drawn)
    for opponent in range(opponents):
        for kind in range(len(slips)):
            weight, mask, slip = (
                weights[opponent, kind],
                masks[opponent, kind],
                slips[kind] / SLIP_SCALE,
            )
            weight[0] = 1.0
            for card in unseen:
                mask[0, card >> 6] |= u64(1) << u64(card & 63)
            for turn in range(turns):
                rank, follows = ranks[turn, kind], 1.0 - slip
                played = rank[plays[turn, opponent]]
                for later in range(turn + 1, turns):
                    follows *= rank[plays[later, opponent]] > played
                low = high = u64(0)
                for card in unseen:
                    bit = u64(rank[card] > played) << u64(card & 63)
                    low, high = (low | bit, high) if card < 64 else (low, high | bit)
                for case in range(1 << turn):
                    followed = case | 1 << turn
                    weight[followed] = weight[case] * follows
                    mask[followed, 0], mask[followed, 1] = (
                        mask[case, 0] & low,
                        mask[case, 1] & high,
                    )
                    weight[case] *= slip / (held + turns - turn)
            for case in range(1 << turns):
                if weight[case]:
                    weight[case] *= fits[count_bits(mask[case, 0]) + count_bits(mask[case, 1])]


@inlined
def _roll(state: Any) -> Any:
    """The next state of a 64-bit linear congruential generator; use its high bits."""
    return state * u64(6364136223846793005) + u64(1442695040888963407)


@inlined
def _lead_by_appeal(pool: Array, first: int, held: int, appeals: Array, state: Any) -> None:
    """Swap a card to the front of the hand that starts at `first`."""
    total = so_far = f32(0)
    for place in range(u64(first), u64(first + held)):
        total += appeals[u64(pool[place] >> 7)]
    point, led = f32(np.int64(state >> u64(40))) * f32(2.0**-24) * total, u64(first)
    for place in range(u64(first), u64(first + held - 1)):
        so_far += appeals[u64(pool[place] >> 7)]
        led += u64(so_far <= point)
    pool[first], pool[led] = pool[led], pool[first]


@compiled
def sample_worlds(
    cumulative: Array,
    masks: Array,
    kinds: Array,
    appeals: Array,
    codes: Array,
    held: int,
    batches: int,
    seed: int,
) -> tuple[Array, Array, Array]:
    """Hands and styles for `roll_out`, from the unseen `codes`, and kinds `[opponent, world]`.

    Each opponent gets one of the `kinds`, as in `opponents.KINDS`, and a case, both by
    `cumulative[opponent]`, and then cards that it allows.
    The most constrained is served first; one who finds too few takes other unseen cards.
    A kind picks its first card by `appeals[kind, card]`, unless `appeals[kind, 0]` is 0.
    """
    opponents, _, cases, _ = masks.shape
    hands = np.empty((batches, opponents, held, LANES), np.int16)
    styles, drawn = np.empty_like(hands), np.empty((opponents, batches * LANES), np.int16)
    pool, state = codes.copy(), u64(seed)
    wanted, room = np.empty((opponents, 2), u64), np.empty(opponents, np.int64)
    for batch in range(batches):
        for lane in range(LANES):
            for opponent in range(opponents):
                state = _roll(state)
                point = (state >> u64(11)) * 2.0**-53 * cumulative[opponent, -1]
                found, left = u64(0), u64(cumulative.shape[1])
                while left > 1:  # a binary search; a branch here would be mispredicted
                    half = left >> u64(1)
                    found += half * u64(cumulative[opponent, found + half - u64(1)] <= point)
                    left -= half
                index = np.int64(found)
                kind, case = index // cases, index % cases
                drawn[opponent, batch * LANES + lane] = kind
                low, high = masks[opponent, kind, case, 0], masks[opponent, kind, case, 1]
                wanted[opponent, 0], wanted[opponent, 1] = low, high
                room[opponent] = count_bits(low) + count_bits(high)
                for turn in range(held):
                    state = _roll(state)
                    follows = np.int64(state >> u64(58)) >= kinds[kind, 1]
                    style = kinds[kind, 0] if follows else kinds[kind, 2]
                    style += (style >= SKILLED) * np.int64(state >> u64(40) & u64(SEEDS - 1))
                    styles[batch, opponent, turn, lane] = style
            dealt = 0
            for _ in range(opponents):
                opponent = 0
                for other in range(opponents):
                    opponent = other if room[other] < room[opponent] else opponent
                room[opponent] = _SERVED
                first, end = dealt, len(pool)  # refused cards gather beyond `end`
                while dealt < first + held:
                    state, choosy = _roll(state), dealt < end
                    span = (end if choosy else len(pool)) - dealt
                    place = dealt + np.int64((state >> u64(32)) * u64(span) >> u64(32))
                    code = pool[u64(place)]
                    allowed = wanted[opponent, u64(code >> 13)] >> u64(code >> 7 & 63) & u64(1)
                    refused = int(choosy & (allowed == 0))
                    target = u64(end - 1 if refused else dealt)
                    pool[u64(place)], pool[target] = pool[target], code
                    end, dealt = end - refused, dealt + 1 - refused
                kind = drawn[opponent, batch * LANES + lane]
                if appeals[kind, 0]:
                    state = _roll(state)
                    _lead_by_appeal(pool, first, held, appeals[kind], state)
                    styles[batch, opponent, 0, lane] = RANDOM  # which plays the front card
                for slot in range(held):
                    hands[batch, opponent, slot, lane] = pool[first + slot]
    return hands, styles, drawn
