"""A real game followed from one seat: a starting position and the turns revealed since."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from take5.core import links
from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error
from take5.core.rules import BASE_RULES, Rules, check_cards
from take5.core.sandbox import Sandbox
from take5.core.view import View


@dataclass(frozen=True)
class Tracker:
    """The visitor sits in seat 0."""

    start: View
    table: Sandbox

    @classmethod
    def new(
        cls, rows: Rows, hand: Cards, players: int, seen: Cards = (), rules: Rules = BASE_RULES
    ) -> "Tracker":
        start = View(rows, hand, players, seen, rules)
        start.require_unseen(len(start.hand))
        return cls(start, Sandbox(start.rows, rules))

    @classmethod
    def from_view(cls, view: View) -> "Tracker":
        """What seat 0 knows in a game that was dealt here."""
        rows = view.history[0].start_rows if view.history else view.rows
        hand = (*view.hand, *(turn.cards[0] for turn in view.history))
        start = View(rows, hand, view.players, rules=view.rules, earlier=view.earlier)
        return cls(start, Sandbox(rows, view.rules, view.history))

    @property
    def view(self) -> View:
        start, turns = self.start, self.table.turns
        hand = set(start.hand).difference(turn.cards[0] for turn in turns)
        return View(self.table.rows, hand, start.players, start.seen, start.rules, history=turns)

    def reveal(self, cards: Cards, choices: Iterable[int] = ()) -> "Tracker":
        """A turn's cards: the visitor's own anywhere, the others' in the same order each turn."""
        view = self.view
        cards = check_cards(cards, view.rules, view.rows)
        if len(cards) != view.players:
            raise Take5Error("one_card_each", players=view.players, cards=len(cards))
        if gone := set(cards).intersection(view.seen):
            raise Take5Error("already_seen", card=min(gone))
        own = [card for card in cards if card in view.hand]
        if len(own) != 1:
            raise Take5Error("one_own_card", cards=len(own))
        others = [card for card in cards if card not in own]
        return replace(self, table=self.table.replay((*own, *others), choices))

    def choose(self, row: int) -> "Tracker":
        return replace(self, table=self.table.choose(row))

    def take_back(self) -> "Tracker":
        return replace(self, table=replace(self.table, turns=self.table.turns[:-1]))

    def to_link(self) -> dict[str, str]:
        return links.versioned(
            rows=links.write_rows(self.start.rows),
            hand=links.write_cards(self.start.hand),
            players=self.start.players,
            seen=links.write_cards(self.start.seen),
            turns=links.write_turns(self.table.turns),
            **links.write_variant(self.start.rules),
        )

    @classmethod
    def from_link(cls, params: links.Params) -> "Tracker":
        links.check_link(params)
        hand, seen = (links.read_cards(params, name) for name in ("hand", "seen"))
        rows, players = links.read_rows(params), links.read_number(params, "players")
        tracker = cls.new(rows, hand, players, seen, links.read_variant(params))
        for cards, choices in links.read_turns(params):
            tracker = tracker.reveal(cards, choices)
        return tracker
