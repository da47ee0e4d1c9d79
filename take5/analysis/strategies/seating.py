"""Strategies as a caller lists them, each with the name that results show. Loads no numba."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from take5.analysis.strategies.built_in import CardPicker, Strategy, find_strategy
from take5.core.errors import Take5Error, as_tuple, quote

Seating = Iterable[str | CardPicker] | Mapping[Any, str | CardPicker]


def _is_same(one: Strategy, other: Strategy) -> bool:
    try:
        return one.pick_card is other.pick_card or bool(one.pick_card == other.pick_card)
    except ValueError:  # objects that hold arrays cannot say whether they are equal
        return False


def _names_in_list(strategies: Iterable[Strategy]) -> list[str]:
    """Different strategies with one name, such as lambdas, are numbered."""
    names: list[str] = []
    by_own_name: dict[str, dict[str, Strategy]] = {}
    for strategy in strategies:
        namesakes = by_own_name.setdefault(strategy.name, {})
        numbered = f"{strategy.name} {len(namesakes) + 1}" if namesakes else strategy.name
        names.append(next((n for n, s in namesakes.items() if _is_same(s, strategy)), numbered))
        namesakes[names[-1]] = strategy
    return names


def _names_in_dict(keys: Iterable[object]) -> list[str]:
    names = [str(key) for key in keys]
    if len(set(names)) < len(names):  # such as 1 and "1"
        raise Take5Error("strategy_name_twice", text=quote(max(names, key=names.count)))
    return names


def named_strategies(given: Seating) -> tuple[Strategy, ...]:
    """A strategy for each entry. A dict's keys become the names."""
    is_dict = isinstance(given, Mapping)
    wanted = given.values() if isinstance(given, Mapping) else as_tuple(given)
    strategies = [find_strategy(each) for each in wanted]
    names = _names_in_dict(given) if is_dict else _names_in_list(strategies)
    return tuple(replace(s, name=name) for s, name in zip(strategies, names, strict=True))
