"""What one player knows. A view holds no hidden card and no seed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from take5.core.cards import Cards, Rows
from take5.core.drawing import table_html
from take5.core.errors import Take5Error, as_tuple, check_type, whole_number
from take5.core.limits import MAX_SCORE
from take5.core.rules import BASE_RULES, Rules, check_cards, check_players, check_rows, check_seat
from take5.core.turn import Pending, Turn

Deals = tuple[tuple[Turn, ...], ...]  # each deal's turns


@dataclass(frozen=True, init=False)
class View:
    """The rows, one hand, and the cards `seen` that are in neither.

    `history` has the turns of this deal, the last of which may wait for a choice; `earlier` has
    the turns of each finished deal. `scores` are each seat's heads in the game, this deal included.
    """

    rows: Rows
    hand: Cards
    players: int
    seen: Cards
    rules: Rules
    seat: int
    history: tuple[Turn, ...]
    earlier: Deals
    scores: tuple[int, ...]

    def __init__(
        self,
        rows: Iterable[Iterable[int]],
        hand: Iterable[int],
        players: int = 4,
        seen: Iterable[int] = (),
        rules: Rules = BASE_RULES,
        *,
        seat: int = 0,
        history: Iterable[Turn] = (),
        earlier: Iterable[Iterable[Turn]] = (),
        scores: Iterable[int] | None = None,
    ) -> None:
        table = check_rows(rows, rules)
        held = check_cards(hand, rules, table, any_order=True)
        if len(held) > rules.hand_size:
            raise Take5Error("hand_size", cards=len(held), most=rules.hand_size)
        players = check_players(players)
        turns = _check_turns(history, players)
        gone = set(check_cards(seen, rules, table, any_order=True))
        gone.update(cards_gone(turns, table))
        if clash := gone.intersection(held):
            raise Take5Error("seen_in_hand", card=min(clash))
        vars(self).update(
            rows=table,
            hand=tuple(sorted(held)),
            players=players,
            seen=tuple(sorted(gone)),
            rules=rules,
            seat=check_seat(seat, players),
            history=turns,
            earlier=tuple(_check_turns(deal, players) for deal in as_tuple(earlier)),
            scores=(0,) * players if scores is None else check_scores(scores, players),
        )
        self.require_unseen(min(len(held), 1))

    @classmethod
    def in_deal(
        cls,
        rows: Rows,
        hand: Cards,
        players: int,
        seen: Cards,
        rules: Rules,
        seat: int,
        history: tuple[Turn, ...] | Callable[[], tuple[Turn, ...]],
        earlier: Deals,
        scores: tuple[int, ...] = (),
    ) -> "View":
        """For a deal whose moves were checked as they were made, so nothing is checked again.

        Most strategies never look at `history`, so it may be a function that builds it when asked.
        """
        view = object.__new__(cls)
        fields = vars(view)
        fields.update(rows=rows, hand=hand, players=players, seen=seen, rules=rules, seat=seat)
        fields["earlier"], fields["_history" if callable(history) else "history"] = earlier, history
        fields["scores"] = scores or (0,) * players
        return view

    if not TYPE_CHECKING:  # or a misspelt attribute would pass the type check

        def __getattr__(self, name):
            if name != "history":
                raise AttributeError(f"'View' object has no attribute {name!r}")
            return vars(self).setdefault(name, self._history())

    @property
    def unseen(self) -> Cards:
        """The cards that an opponent could hold."""
        known = set(self.hand).union(self.seen, *self.rows)
        return tuple(card for card in self.rules.deck if card not in known)

    @property
    def pending(self) -> Pending | None:
        return self.history[-1].pending if self.history else None

    @property
    def deals_left(self) -> int | None:
        """After this one, if the game has a fixed number. Those in `earlier` have been played."""
        deals = self.rules.deals
        return None if deals is None else max(deals - len(self.earlier) - 1, 0)

    def require_unseen(self, each: int) -> None:
        """Refuse a view that leaves too few cards for every opponent to hold `each`."""
        needed, left = each * (self.players - 1), len(self.unseen)
        if left < needed:
            raise Take5Error("too_few_unseen", needed=needed, left=left)

    def __hash__(self) -> int:
        """Without the turns, which would make a cache slower the longer a game lasts."""
        return hash((self.rows, self.hand, self.seen, self.seat))

    def __repr__(self) -> str:
        shown = f"rows={self.rows}, hand={self.hand}, players={self.players}, seen={self.seen}"
        return f"View({shown}, seat={self.seat}, turns={len(self.history)})"

    def _repr_html_(self) -> str:
        return table_html(self.rows, self.hand, rules=self.rules)


@dataclass(frozen=True)
class GameSoFar:
    """How a game stood when a deal began, for a deal that is judged apart from its game.

    `deals_left` come after this one, in a game with a fixed number of deals.
    """

    scores: tuple[int, ...]
    target: int = BASE_RULES.target
    deals_left: int | None = None
    earlier: Deals = ()

    def ending(self, rules: Rules, earlier: int) -> Rules:
        """Those rules with this game's end, for a view that knows of so many earlier deals."""
        deals = None if self.deals_left is None else earlier + 1 + self.deals_left
        return replace(rules, target=self.target, deals=deals)


def check_scores(scores: Iterable[int], players: int | None = None) -> tuple[int, ...]:
    checked = tuple(whole_number(score, 0, MAX_SCORE, "score") for score in as_tuple(scores))
    if players not in (None, len(checked)):
        raise Take5Error("score_count", players=players, scores=len(checked))
    return checked


def cards_gone(turns: Iterable[Turn], rows: Rows) -> set[int]:
    """The cards that were on the table in these turns, and are in no row now."""
    shown = {card for turn in turns for cards in (*turn.start_rows, turn.cards) for card in cards}
    return shown.difference(*rows)


def _check_turns(turns: Iterable[Turn], players: int) -> tuple[Turn, ...]:
    checked = as_tuple(turns)
    for turn in checked:
        check_type(turn, Turn)
        if len(turn.cards) != players:
            raise Take5Error("one_card_each", players=players, cards=len(turn.cards))
    return checked
