"""A real game followed from one seat: a starting position and the turns revealed since."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from take5.core.cards import Cards, Rows
from take5.core.errors import Take5Error, quote
from take5.core.formats import links
from take5.core.formats.tokens import words
from take5.core.limits import MAX_DEALS, MAX_SCORE, REMEMBERED_DEALS
from take5.core.rules import BASE_RULES, Rules, check_cards, refuse_house_rules
from take5.core.sandbox import Sandbox
from take5.core.seats import NamedCards, Names, cards_by_seat, check_names, read_names
from take5.core.turn import Turn
from take5.core.view import Deals, View, check_scores


def write_earlier(deals: Iterable[Sequence[Turn]]) -> str:
    """Each deal's starting rows, "~" and its turns, with "." between deals."""
    return ".".join(f"{links.write_rows(d[0].start_rows)}~{links.write_turns(d)}" for d in deals)


def read_earlier(params: links.Params, rules: Rules) -> Deals:
    texts = [text for text in params.get("earlier", "").split(".") if text]
    if len(texts) > MAX_DEALS:
        raise links.damaged("earlier", params["earlier"])
    deals = []
    for text in texts:
        rows, _, turns = text.partition("~")
        box = Sandbox.new(links.read_rows({"rows": rows}), rules)
        for cards, choices in links.read_turns({"turns": turns}):
            box = box.replay(cards, choices)
        if box.pending or not box.turns:
            raise links.damaged("earlier", text)
        deals.append(box.turns)
    return tuple(deals)


@dataclass(frozen=True)
class Tracker:
    """The visitor sits in seat 0. `carried` are the scores at `start`, if anyone had heads.

    `forgotten` counts the game's deals before those that `start` remembers.
    """

    start: View
    table: Sandbox
    names: Names = ()
    carried: tuple[int, ...] = ()
    forgotten: int = 0

    @classmethod
    def new(
        cls,
        rows: Rows,
        hand: Cards,
        players: int,
        seen: Cards = (),
        rules: Rules = BASE_RULES,
        earlier: Deals = (),
    ) -> "Tracker":
        start = View(rows, hand, players, seen, rules, earlier=earlier[-REMEMBERED_DEALS:])
        start.require_unseen(len(start.hand))
        return cls(start, Sandbox(start.rows, rules), forgotten=len(earlier) - len(start.earlier))

    @classmethod
    def from_view(cls, view: View) -> "Tracker":
        """All that seat 0 knows in a game that was dealt here, so that the advice is the same."""
        rows = view.history[0].start_rows if view.history else view.rows
        hand = (*view.hand, *(turn.cards[0] for turn in view.history))
        in_deal = zip(view.scores, *(turn.penalties for turn in view.history), strict=True)
        scores = [max(score - sum(taken), 0) for score, *taken in in_deal]
        rules = view.rules if view.earlier or any(scores) else view.rules.within_a_deal
        tracker = cls.new(rows, hand, view.players, rules=rules, earlier=view.earlier)
        return replace(tracker.with_scores(scores), table=Sandbox(rows, rules, view.history))

    @property
    def view(self) -> View:
        start, turns = self.start, self.table.turns
        hand = set(start.hand).difference(turn.cards[0] for turn in turns)
        rules = start.rules
        if rules.deals:  # a view counts the deals played by those that it remembers
            rules = replace(rules, deals=max(rules.deals - self.forgotten, 1))
        known = (self.table.rows, hand, start.players, start.seen, rules)
        scores = (min(score, MAX_SCORE) for score in self.scores)
        return View(*known, history=turns, earlier=start.earlier, scores=scores)

    @property
    def scores(self) -> tuple[int, ...]:
        nothing = (0,) * self.start.players
        return tuple(map(sum, zip_longest(nothing, self.carried, self.table.scores, fillvalue=0)))

    @property
    def deal_is_over(self) -> bool:
        return 0 < len(self.table.turns) == len(self.start.hand) and not self.table.pending

    def with_scores(self, scores: Iterable[int]) -> "Tracker":
        """With these scores from before the followed turns."""
        carried = check_scores(scores, self.start.players)
        return replace(self, carried=carried if any(carried) else ())

    def corrected(self, hand: Cards, seen: Cards) -> "Tracker":
        """The same turns, as if the hand and the cards that are gone had been these all along."""
        start, turns = self.start, self.table.turns
        whole_hand = (*hand, *(turn.cards[0] for turn in turns))
        before = tuple(set(seen).difference(self.table.taken))
        fresh = self.new(start.rows, whole_hand, start.players, before, start.rules, start.earlier)
        tracker = replace(self, start=fresh.start, table=fresh.table)
        for turn in turns:
            tracker = tracker.reveal(turn.cards, turn.choices)
        return tracker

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

    def reveal_named(self, typed: NamedCards) -> "Tracker":
        """The first turn with names seats the players. After that, a name keeps its seat.

        The visitor's own card needs no name, or may be called "me".
        """
        unnamed = self.reveal(tuple(card for _, card in typed))
        own = unnamed.table.turns[-1].cards[0]
        own_first = sorted(typed, key=lambda pair: pair[1] != own)
        for name, card in own_first:
            if re.fullmatch(words("me"), name or ""):
                if card != own:
                    raise Take5Error("not_in_your_hand", card=card)
                own_first[0] = (None, own)
        names = self.names or check_names((name or "" for name, _ in own_first), len(typed))
        if (name := own_first[0][0]) and not names[0]:
            names = check_names((name, *names[1:]), len(names))
        cards = cards_by_seat(own_first, names)
        if cards[0] != own:
            raise Take5Error("not_their_card", text=quote(name or names[0]), card=own)
        return replace(self.reveal(cards), names=names)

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
            **links.write_rules(self.start.rules),
            names=",".join(self.names),
            scores=links.write_cards(self.carried),
            earlier=write_earlier(self.start.earlier),
            forgotten=self.forgotten or None,
        )

    @classmethod
    def from_link(cls, params: links.Params) -> "Tracker":
        links.check_link(params)
        hand, seen = (links.read_cards(params, name) for name in ("hand", "seen"))
        rows, players = links.read_rows(params), links.read_number(params, "players")
        refuse_house_rules(rules := links.read_rules(params))
        tracker = cls.new(rows, hand, players, seen, rules, read_earlier(params, rules))
        if scores := links.read_scores(params):
            tracker = tracker.with_scores(scores)
        for cards, choices in links.read_turns(params):
            tracker = tracker.reveal(cards, choices)
        forgotten = tracker.forgotten + links.read_number(params, "forgotten", 0)
        return replace(tracker, names=read_names(params, players), forgotten=forgotten)
