"""One deal: the starting cards, the hands, and the turns so far."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, wraps

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error
from take5.core.rules import Rules, check_cards, check_seat
from take5.core.turn import Pending, Turn, resolve
from take5.core.view import View, cards_gone


@dataclass(frozen=True)
class Deal:
    start_rows: Rows
    start_hands: tuple[Cards, ...]
    rules: Rules
    turns: tuple[Turn, ...] = ()

    @classmethod
    def from_deck(cls, deck: Sequence[int], players: int, rules: Rules) -> "Deal":
        """The top cards start the rows; then each seat gets its hand."""
        rows = tuple((card,) for card in sorted(deck[: rules.row_count]))
        tops = map(rules.cards_dealt, range(players))
        hands = tuple(tuple(sorted(deck[top : top + rules.hand_size])) for top in tops)
        return cls(rows, hands, rules)

    def __hash__(self) -> int:
        """Without the turns, which would make a cache slower the longer a game lasts."""
        return hash((self.start_hands, self.rows))

    @property
    def players(self) -> int:
        return len(self.start_hands)

    @property
    def rows(self) -> Rows:
        return self.turns[-1].rows if self.turns else self.start_rows

    @property
    def pending(self) -> Pending | None:
        return self.turns[-1].pending if self.turns else None

    @property
    def is_over(self) -> bool:
        return len(self.turns) == self.rules.hand_size and self.pending is None

    @cached_property
    def heads(self) -> tuple[int, ...]:
        """The heads that each seat has taken in this deal."""
        nothing = (0,) * self.players
        return tuple(map(sum, zip(nothing, *(turn.penalties for turn in self.turns), strict=True)))

    def hand(self, seat: int) -> Cards:
        played = {turn.cards[seat] for turn in self.turns}
        return tuple([card for card in self.start_hands[seat] if card not in played])

    def view(
        self, seat: int, earlier: Iterable[tuple[Turn, ...]] = (), carried: Sequence[int] = ()
    ) -> View:
        """`carried` are the scores after the `earlier` deals, if the caller has added them up."""
        seat, seen = check_seat(seat, self.players), sorted(cards_gone(self.turns, self.rows))
        known = (self.rows, self.hand(seat), self.players, tuple(seen))
        earlier = tuple(earlier)
        before = [carried] if carried else [turn.penalties for deal in earlier for turn in deal]
        scores = tuple(map(sum, zip(self.heads, *before, strict=True)))
        return View.in_deal(*known, self.rules, seat, self.turns, earlier, scores)

    def play(self, cards: Iterable[int]) -> "Deal":
        if self.pending:
            raise Take5Error("choice_due", card=self.pending.card)
        played = check_cards(cards, self.rules)
        if len(played) != self.players:
            raise Take5Error("one_card_each", players=self.players, cards=len(played))
        for seat, card in enumerate(played):
            if card not in self.hand(seat):
                raise Take5Error("not_in_hand", card=card, player=seat + 1)
        return replace(self, turns=(*self.turns, resolve(self.rows, played, (), self.rules)))

    def choose(self, row: int) -> "Deal":
        if not self.turns:
            raise Take5Error("no_choice_due")
        return replace(self, turns=(*self.turns[:-1], self.turns[-1].choose(row)))

    def with_turn_finished(self) -> "Deal":
        """This deal, with the last turn's open choices made for the cheapest row."""
        if not self.pending:
            return self
        return replace(self, turns=(*self.turns[:-1], self.turns[-1].finished()))


def written_once(write: Callable[[Deal], str]) -> Callable[[Deal], str]:
    """The text stays with its deal, so a move in a long game writes only the deal in progress."""
    name = f"{write.__module__}.{write.__name__}"

    @wraps(write)
    def written(deal: Deal) -> str:
        kept: dict[str, str] = vars(deal)
        return kept[name] if name in kept else kept.setdefault(name, write(deal))

    return written
