"""A game at a real table: its players, its rules, and each deal's heads or its turns in full.

The score pad, the Advisor and Review show this one record. formats/real_links.py writes it down.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from take5.core.cards import DECK, Cards, heads_in
from take5.core.deal import Deal
from take5.core.errors import Take5Error, whole_number
from take5.core.game import Game
from take5.core.limits import MAX_DEALS
from take5.core.real_deal import RealDeal
from take5.core.rules import BASE_RULES, HAND_SIZE, Rules, check_players, leaders
from take5.core.sandbox import Sandbox
from take5.core.seats import Names, check_names
from take5.core.tracker import Tracker
from take5.core.turn import Turn, resolve
from take5.core.view import GameSoFar

DECK_HEADS = heads_in(DECK)
BEFORE = 0  # in place of a deal's number: the heads from before the first deal on the sheet
# Together these keep a full sheet within a link.
MOST_HEADS = 999
MOST_DEALS = 100
MOST_NAMES = 15  # with those who have left

Line = tuple[int | None, ...]  # a deal's heads by seat; None where nothing is entered
Seats = tuple[int, ...]


@dataclass(frozen=True)
class Played:
    """The turns of one deal, with the cards in the order of `seats`.

    In a deal that the Advisor follows, the first of those seats held `hand` at the start, the cards
    `seen` were gone by then, and the seats had already `taken` so many heads.
    """

    seats: Seats
    table: Sandbox
    hand: Cards = ()
    seen: Cards = ()
    taken: tuple[int, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.table.turns) >= max(len(self.hand), 1) and not self.table.pending

    @property
    def is_whole(self) -> bool:
        """Known from its first card to its last, so that it can be reviewed."""
        from_start = all(len(row) == 1 for row in self.table.start_rows)
        return from_start and self.is_over and len(self.table.turns) == HAND_SIZE

    @property
    def heads(self) -> dict[int, int]:
        parts = zip_longest(self.seats, self.taken, self.table.scores, fillvalue=0)
        return {seat: before + since for seat, before, since in parts}

    def seen_from(self, seat: int) -> Seats:
        """That seat first, if it took part, and the others in their order."""
        return tuple(sorted(self.seats, key=lambda other: (other != seat, other)))

    def turns_for(self, seats: Seats) -> tuple[Turn, ...]:
        if seats == self.seats:
            return self.table.turns
        order = [self.seats.index(seat) for seat in seats]
        return tuple(
            resolve(turn.start_rows, tuple(turn.cards[n] for n in order), turn.choices, turn.rules)
            for turn in self.table.turns
        )

    def as_deal(self, seat: int) -> Deal:
        """A whole one, with that seat first."""
        return RealDeal.from_played(self.turns_for(self.seen_from(seat))).replayed()


@dataclass(frozen=True)
class RealGame:
    """`lines` and `played` are by the deal's number, from 1. A seat's name may be empty.

    `left` has the seats of those who no longer play, and `me` is the visitor's. `confirmed` are the
    deals that are right though they have more heads than the deck. A saved game that was played
    `against_bots` can be reviewed like a real one.
    """

    names: Names
    rules: Rules = BASE_RULES
    lines: Mapping[int, Line] = field(default_factory=dict)
    played: Mapping[int, Played] = field(default_factory=dict)
    left: frozenset[int] = frozenset()
    confirmed: frozenset[int] = frozenset()
    me: int = 0
    against_bots: bool = False

    def __post_init__(self) -> None:
        if len(self.names) > MOST_NAMES or self.deals > MAX_DEALS + 1:
            raise Take5Error("sheet_full", names=MOST_NAMES, deals=MOST_DEALS)
        check_players(len(self.playing))
        check_names(self.names, len(self.names))
        whole_number(self.me, 0, len(self.names) - 1, "seat")

    @property
    def deals(self) -> int:
        """The number of the last deal that was begun."""
        return max((*self.lines, *self.played), default=0)

    @property
    def playing(self) -> Seats:
        return tuple(seat for seat in range(len(self.names)) if seat not in self.left)

    @property
    def own_seat(self) -> int:
        """`me`, or the first who plays if that one has left."""
        return self.playing[0] if self.me in self.left else self.me

    def line(self, deal: int) -> Line:
        return self.lines.get(deal, (None,) * len(self.names))

    def is_entered(self, deal: int) -> bool:
        return all(self.line(deal)[seat] is not None for seat in self.playing)

    @property
    def under_way(self) -> Played | None:
        """The deal that the Advisor is following, unless its heads were entered by hand."""
        last = self.played.get(self.deals)
        return last if last and not last.is_over and not self.is_entered(self.deals) else None

    @property
    def totals(self) -> dict[int, int]:
        """By seat, for those who play. A deal counts once all of them have an entry in it."""
        counted = [self.line(n) for n in self.lines if n == BEFORE or self.is_entered(n)]
        return {seat: sum(line[seat] or 0 for line in counted) for seat in self.playing}

    @property
    def doubted(self) -> dict[int, int]:
        """The deals with more heads than the deck holds, each with that number."""
        sums = {deal: sum(filter(None, line)) for deal, line in self.lines.items()}
        trusted = {BEFORE, *self.confirmed}
        return {n: heads for n, heads in sums.items() if heads > DECK_HEADS and n not in trusted}

    @property
    def is_over(self) -> bool:
        """A deal that is unfinished or in doubt keeps the game open."""
        begun = {*self.lines, self.deals} - {BEFORE}
        is_settled = all(map(self.is_entered, begun)) and not self.doubted
        return is_settled and self.rules.ends_game(self.deals, max(self.totals.values()))

    @property
    def winners(self) -> Seats:
        return leaders(self.totals) if self.is_over else ()

    @property
    def standing(self) -> tuple[dict[int, int], int, int]:
        """The scores at this moment, the deals that are over, and the turns played since."""
        totals, now = self.totals, self.under_way
        if now is None:
            return totals, self.deals - (self.deals > 0 and not self.is_entered(self.deals)), 0
        to_play = max(len(now.hand) - len(now.table.turns), 1)
        scores = {seat: total + now.heads.get(seat, 0) for seat, total in totals.items()}
        return scores, self.deals - 1, HAND_SIZE - to_play

    def _with_heads(self, deal: int, heads: Mapping[int, int | None]) -> "RealGame":
        line = tuple(heads.get(seat, was) for seat, was in enumerate(self.line(deal)))
        if line == self.line(deal):
            return self
        lines = {n: each for n, each in {**self.lines, deal: line}.items() if set(each) != {None}}
        return replace(self, lines=dict(sorted(lines.items())), confirmed=self.confirmed - {deal})

    def with_entry(self, deal: int, seat: int, heads: int) -> "RealGame":
        if deal > max(MOST_DEALS, self.deals):
            raise Take5Error("sheet_full", names=MOST_NAMES, deals=MOST_DEALS)
        if deal < BEFORE or seat not in range(len(self.names)):
            raise Take5Error("entry_out_of_place")
        return self._with_heads(deal, {seat: whole_number(heads, 0, MOST_HEADS, "score")})

    def with_played(self, deal: int, played: Played) -> "RealGame":
        """Its heads land on the sheet when it is over, and leave when a turn is taken back."""
        was, game = self.played.get(deal), replace(self, played={**self.played, deal: played})
        if played.is_over and played != was:
            return game._with_heads(deal, played.heads)
        if was and was.is_over and not played.is_over:
            return game._with_heads(deal, dict.fromkeys(range(len(self.names))))
        return game

    def without_deal(self, deal: int) -> "RealGame":
        game = self._with_heads(deal, dict.fromkeys(range(len(self.names))))
        return replace(game, played={n: each for n, each in self.played.items() if n != deal})

    def with_playing(self, seat: int, plays: bool) -> "RealGame":
        """Missing a deal must not help to win, so it costs what the others took on average."""
        if not plays:
            return replace(self, left=self.left | {seat})
        game = replace(self, left=self.left - {seat})
        for deal, line in self.lines.items():
            if line[seat] is None and self.is_entered(deal):
                taken = [heads for heads in line if heads is not None]
                game = game._with_heads(deal, {seat: int(sum(taken) / len(taken) + 0.5)})
        tipped_over = game.doubted.keys() - self.doubted.keys()  # by a number that nobody took
        return replace(game, confirmed=self.confirmed | tipped_over)

    def joined_by(self, name: str) -> "RealGame":
        seat, lines = len(self.names), {deal: (*line, None) for deal, line in self.lines.items()}
        waiting = replace(self, names=(*self.names, name), lines=lines, left=self.left | {seat})
        return waiting.with_playing(seat, True)

    def for_players(self, players: int) -> "RealGame":
        """Players join or leave at the last seats. The visitor's seat is one that plays."""
        game = replace(self, me=self.own_seat)
        while len(game.playing) < players:
            game = game.joined_by("")
        while len(game.playing) > players:
            game = game.with_playing(max(set(game.playing) - {game.me}), False)
        return game

    def renamed(self, seats: Seats, names: Names) -> "RealGame":
        new = dict(zip(seats, names, strict=False))
        return replace(self, names=tuple(new.get(n, old) for n, old in enumerate(self.names)))

    def again(self) -> "RealGame":
        """A new game with the same players and rules."""
        me = self.playing.index(self.own_seat)
        return RealGame(tuple(self.names[seat] for seat in self.playing), self.rules, me=me)

    def so_far(self, deal: int, seats: Seats) -> GameSoFar:
        """All that the players knew when that deal began, in the order of `seats`."""
        lines = [line for number, line in self.lines.items() if number < deal]
        rules = self.played[deal].table.rules
        earlier = (
            each.turns_for(seats)
            for number, each in sorted(self.played.items())
            if number < deal and each.is_over
            if (sorted(each.seats), each.table.rules) == (sorted(seats), rules)
        )
        scores = tuple(sum(line[seat] or 0 for line in lines) for seat in seats)
        deals_left = self.rules.deals and max(self.rules.deals - deal, 0)
        return GameSoFar(scores, self.rules.target, deals_left, tuple(earlier))

    @property
    def tracker(self) -> Tracker | None:
        """The last deal as the Advisor follows it, if it was followed."""
        last = self.played.get(self.deals)
        if not last or not (last.is_over or self.under_way):
            return None
        so_far, table = self.so_far(self.deals, last.seats), last.table
        rules = replace(table.rules, target=self.rules.target, deals=self.rules.deals)
        hand = last.hand or tuple(turn.cards[0] for turn in table.turns)
        start = Tracker.new(
            table.start_rows, hand, len(last.seats), last.seen, rules, so_far.earlier
        )
        names = check_names((self.names[seat] for seat in last.seats), len(last.seats))
        forgotten = self.deals - 1 - len(start.start.earlier)
        scores = map(sum, zip_longest(so_far.scores, last.taken, fillvalue=0))
        return replace(start, table=table, names=names, forgotten=forgotten).with_scores(scores)

    def tracking(self, tracker: Tracker) -> "RealGame":
        """With the last deal as `tracker` now has it."""
        last, start = self.played[self.deals], tracker.start
        table = replace(last.table, turns=tracker.table.turns)
        played = replace(last, table=table, hand=start.hand, seen=start.seen)
        return self.renamed(last.seats, tracker.names).with_played(self.deals, played)

    def following(self, table: Sandbox, hand: Cards, seen: Cards, players: int) -> "RealGame":
        """From this position on: in the deal under way, or else in the next."""
        game, now = self.for_players(players), self.under_way
        seats = (game.me, *(seat for seat in game.playing if seat != game.me))
        taken = tuple(now.heads.get(seat, 0) for seat in seats) if now else ()
        played = Played(seats, table, hand, seen, taken if any(taken) else ())
        rules = replace(table.rules, target=self.rules.target, deals=self.rules.deals)
        return replace(game, rules=rules).with_played(self.deals + (not now), played)

    @property
    def reviewable(self) -> list[int]:
        return sorted(deal for deal, played in self.played.items() if played.is_whole)

    def as_game(self, seat: int) -> Game:
        """The deals that can be reviewed, with that seat first."""
        return Game(0, tuple(self.played[deal].as_deal(seat) for deal in self.reviewable))

    def as_whole_game(self, seat: int) -> Game | None:
        """If every head on the sheet follows from those deals, and none came after the end."""
        numbers, rules, everyone = self.reviewable, self.rules, range(len(self.names))
        heads = {n: tuple(map(self.played[n].heads.get, everyone)) for n in numbers}
        is_complete = numbers == list(range(1, len(numbers) + 1)) and heads == self.lines
        is_one_variant = {self.played[n].table.rules for n in numbers} == {rules.within_a_deal}
        if len(numbers) < 2 or not is_complete or not is_one_variant or self.left:
            return None
        if rules.ends_game(numbers[-1] - 1, max(self.so_far(numbers[-1], self.playing).scores)):
            return None
        return Game(0, tuple(replace(deal, rules=rules) for deal in self.as_game(seat).deals))


def with_scores_before(game: RealGame, scores: Sequence[int]) -> RealGame:
    """The game, if these were the scores when its last deal began.

    What its earlier deals do not account for goes to the last deal that is missing.
    """
    last, everyone = game.deals, tuple(range(len(game.names)))
    rest = [a - b for a, b in zip(scores, game.so_far(last, everyone).scores, strict=True)]
    lines = dict(game.lines)
    if min(rest) < 0:  # typed scores overrule the turns
        lines, rest = {n: line for n, line in lines.items() if n == last}, list(scores)
    if not any(rest):
        return replace(game, lines=lines)
    missing = max(n for n in range(last) if n not in game.played)
    lines = dict(sorted({**lines, missing: tuple(rest)}.items()))
    return replace(game, lines=lines, confirmed=frozenset({missing} - {BEFORE}))
