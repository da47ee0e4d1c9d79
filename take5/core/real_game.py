"""Deals that people played elsewhere, as the Review page links and saves them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, urlencode

from take5.core.errors import Take5Error
from take5.core.formats import links, saved
from take5.core.game import Game
from take5.core.game_so_far import GameSoFar
from take5.core.real_deal import RealDeal
from take5.core.seats import Names, check_names, read_names
from take5.core.tracker import Tracker, read_earlier, write_earlier


def _text_field(document: Mapping[str, object], name: str) -> str:
    if not isinstance(text := document.get(name, ""), str):
        raise Take5Error("file_field", text=name)
    return text


@dataclass(frozen=True)
class RealGame:
    """`deal` may still lack a choice. The coach learns from the whole deals before it.

    `numbers` says which deals of the game these are, unless they simply count from 1. `so_far` is
    how the game stood before `deal`, unless that follows from `earlier` in a game to 66.
    """

    deal: RealDeal
    names: Names = ()
    earlier: tuple[RealDeal, ...] = ()
    numbers: tuple[int, ...] = ()
    so_far: GameSoFar | None = None

    @property
    def deals(self) -> tuple[RealDeal, ...]:
        return (*self.earlier, self.deal)

    @property
    def deal_numbers(self) -> tuple[int, ...]:
        return self.numbers or tuple(range(1, len(self.deals) + 1))

    def _numbered(self, text: str) -> "RealGame":
        """With the numbers in a text such as "2-3-5"."""
        if not text:
            return self
        links.read_field({"numbers": text}, "numbers", r"[1-9]\d{0,19}(?:-[1-9]\d{0,19})*")
        numbers = tuple(map(int, text.split("-")))
        if len(numbers) != len(self.deals) or list(numbers) != sorted(set(numbers)):
            raise links.damaged("numbers", text)
        return self if numbers == self.deal_numbers else replace(self, numbers=numbers)

    @property
    def _by_earlier(self) -> GameSoFar:
        """No scores, if deals are missing."""
        heads = [] if self.numbers else [deal.replayed().heads for deal in self.earlier]
        return GameSoFar(tuple(map(sum, zip((0,) * self.deal.players, *heads, strict=True))))

    def _standing(self, so_far: GameSoFar | None) -> "RealGame":
        matters = so_far and so_far != self._by_earlier and (self.earlier or any(so_far.scores))
        return replace(self, so_far=so_far if matters else None)

    def before_deal(self, number: int, seat: int) -> GameSoFar:
        """Counted back from the last deal. Before a missing one, the scores are unknown."""
        so_far, numbers = self.so_far or self._by_earlier, self.deal_numbers
        for deal in self.earlier[number:]:
            so_far = so_far.before(deal.replayed().heads)
        if numbers[-1] - numbers[number] > len(self.earlier) - number:
            return GameSoFar((0,) * self.deal.players)
        return so_far.seen_from(seat)

    @classmethod
    def from_tracker(cls, tracker: Tracker) -> "RealGame":
        earlier, first = {}, tracker.forgotten + 1
        for number, turns in enumerate(tracker.start.earlier, first):
            with suppress(Take5Error):  # followed only in part
                earlier[number] = RealDeal.from_played(turns)
        real = cls(RealDeal.from_played(tracker.table.turns), tracker.names, (*earlier.values(),))
        real = real._numbered(links.write_cards([*earlier, first + len(tracker.start.earlier)]))
        return real._standing(GameSoFar.of(tracker.view))

    @classmethod
    def from_file(cls, data: bytes) -> "RealGame":
        document = saved.parse_document(data)
        game = Game.from_deals(*saved.read_game(document))
        names, numbers = (_text_field(document, name) for name in ("names", "numbers"))
        rules = game.rules.within_a_deal
        finished = [RealDeal.from_played(deal.turns) for deal in game.deals if deal.is_over]
        if not finished:
            raise Take5Error("no_whole_deal")
        *earlier, last = (replace(deal, rules=rules) for deal in finished)
        real = cls(last, check_names(names.split(",") if names else (), last.players), (*earlier,))
        try:
            real = real._numbered(numbers)
        except Take5Error:
            raise Take5Error("file_field", text="numbers") from None
        if "names" in document:  # saved by this page, whose deals need not be a whole game
            params = dict(parse_qsl(_text_field(document, "so_far")))
            real = real._standing(GameSoFar.from_link(params, last.players))
        else:
            played = replace(game, deals=game.deals[: len(finished)])
            real = real._standing(GameSoFar.of(played.view(0)))
        links.check_link(real.to_link())
        return real

    def seen_from(self, seat: int) -> Game:
        rules = replace(self.deal.rules, deals=len(self.earlier) + 1)
        deals = (replace(deal, rules=rules) for deal in self.deals)
        return Game(0, tuple(deal.seen_from(seat).replayed() for deal in deals))

    def whole_game(self, seat: int) -> Game | None:
        """If these are all the game's deals so far."""
        so_far = self.so_far or self._by_earlier
        if self.numbers or not self.earlier or so_far.scores != self._by_earlier.scores:
            return None
        rules = so_far.ending(self.deal.rules, len(self.earlier))
        if rules.ends_game(len(self.earlier), max(so_far.scores)):
            return None
        return Game(
            0, tuple(replace(d, rules=rules).seen_from(seat).replayed() for d in self.deals)
        )

    def to_file(self) -> str:
        more = {"numbers": links.write_cards(self.numbers)} if self.numbers else {}
        more |= {"so_far": urlencode(self.so_far.to_link())} if self.so_far else {}
        return saved.write_game(0, self.seen_from(0).deals, names=",".join(self.names), **more)

    def to_link(self) -> dict[str, str]:
        earlier = write_earlier(deal.replayed().turns for deal in self.earlier)
        names, numbers = ",".join(self.names), links.write_cards(self.numbers)
        link = self.deal.to_link() | links.versioned(names=names, earlier=earlier, numbers=numbers)
        return link | (self.so_far.to_link() if self.so_far else {})

    @classmethod
    def from_link(cls, params: links.Params) -> "RealGame":
        deal = RealDeal.from_link(params)
        earlier = tuple(map(RealDeal.from_played, read_earlier(params, deal.rules)))
        if any(other.players != deal.players for other in earlier):
            raise links.damaged("earlier", params["earlier"])
        deal.replayed()  # refuses a choice that nobody had to make
        real = cls(deal, read_names(params, deal.players), earlier)
        real = real._numbered(params.get("numbers", ""))
        return real._standing(GameSoFar.from_link(params, deal.players))
