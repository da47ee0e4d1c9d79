"""Seeded randomness that no library upgrade can change: links depend on it."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from take5.core.errors import whole_number
from take5.core.limits import MAX_SEED

T = TypeVar("T")


def check_seed(seed: object) -> int:
    return whole_number(seed, 0, MAX_SEED, "seed")


def derive_seed(seed: int, purpose: str, *place: int) -> int:
    """A seed for one purpose at one place (deal, turn, seat), unrelated to all others."""
    name = " ".join(map(str, (seed, purpose, *place)))
    return int.from_bytes(blake2b(name.encode(), digest_size=8).digest(), "big") >> 1


def pick(options: Sequence[T], seed: int, purpose: str, *place: int) -> T:
    return options[derive_seed(seed, purpose, *place) % len(options)]


def shuffled(cards: Iterable[int], seed: int, purpose: str, *place: int) -> list[int]:
    return sorted(cards, key=lambda card: derive_seed(seed, purpose, *place, card))
