"""Deals that people played elsewhere, as the Review page links and saves them."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from take5.core.errors import Take5Error
from take5.core.formats import links, saved
from take5.core.game import Game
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

    `numbers` says which deals of the game these are, unless they simply count from 1.
    """

    deal: RealDeal
    names: Names = ()
    earlier: tuple[RealDeal, ...] = ()
    numbers: tuple[int, ...] = ()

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

    @classmethod
    def from_tracker(cls, tracker: Tracker) -> "RealGame":
        earlier, first = {}, tracker.forgotten + 1
        for number, turns in enumerate(tracker.start.earlier, first):
            with suppress(Take5Error):  # followed only in part
                earlier[number] = RealDeal.from_played(turns)
        real = cls(RealDeal.from_played(tracker.table.turns), tracker.names, (*earlier.values(),))
        return real._numbered(links.write_cards([*earlier, first + len(tracker.start.earlier)]))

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
        links.check_link(real.to_link())
        return real

    def seen_from(self, seat: int) -> Game:
        rules = replace(self.deal.rules, deals=len(self.earlier) + 1)
        deals = (replace(deal, rules=rules) for deal in self.deals)
        return Game(0, tuple(deal.seen_from(seat).replayed() for deal in deals))

    def whole_game(self, seat: int) -> Game | None:
        """As a game to the usual target, if these are all its deals so far."""
        rules = self.deal.rules.within_a_deal
        deals = [replace(deal, rules=rules).seen_from(seat).replayed() for deal in self.deals]
        before_last = map(sum, zip(*(deal.heads for deal in deals[:-1]), strict=True))
        if self.numbers or not self.earlier or max(before_last) >= rules.target:
            return None
        return Game(0, tuple(deals))

    def to_file(self) -> str:
        numbers = {"numbers": links.write_cards(self.numbers)} if self.numbers else {}
        return saved.write_game(0, self.seen_from(0).deals, names=",".join(self.names), **numbers)

    def to_link(self) -> dict[str, str]:
        earlier = write_earlier(deal.replayed().turns for deal in self.earlier)
        names, numbers = ",".join(self.names), links.write_cards(self.numbers)
        return self.deal.to_link() | links.versioned(names=names, earlier=earlier, numbers=numbers)

    @classmethod
    def from_link(cls, params: links.Params) -> "RealGame":
        deal = RealDeal.from_link(params)
        earlier = tuple(map(RealDeal.from_played, read_earlier(params, deal.rules)))
        if any(other.players != deal.players for other in earlier):
            raise links.damaged("earlier", params["earlier"])
        deal.replayed()  # refuses a choice that nobody had to make
        real = cls(deal, read_names(params, deal.players), earlier)
        return real._numbered(params.get("numbers", ""))
