"""Deals that people played elsewhere, as the Review page links and saves them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from take5.core import links, saved
from take5.core.errors import Take5Error
from take5.core.game import Game
from take5.core.real_deal import RealDeal
from take5.core.rules import Rules
from take5.core.seats import Names, check_names, read_names
from take5.core.tracker import Tracker, read_earlier, write_earlier


@dataclass(frozen=True)
class RealGame:
    """`deal` may still lack a choice. The coach learns from the whole deals before it."""

    deal: RealDeal
    names: Names = ()
    earlier: tuple[RealDeal, ...] = ()

    @classmethod
    def from_tracker(cls, tracker: Tracker) -> "RealGame":
        earlier = []
        for turns in tracker.start.earlier:
            with suppress(Take5Error):  # followed only in part
                earlier.append(RealDeal.from_played(turns))
        return cls(RealDeal.from_played(tracker.table.turns), tracker.names, tuple(earlier))

    @classmethod
    def from_file(cls, data: bytes) -> "RealGame":
        document = saved.parse_document(data)
        game = Game.from_deals(*saved.read_game(document))
        names = document.get("names", "")
        if not isinstance(names, str):
            raise Take5Error("file_field", text="names")
        rules = Rules(game.rules.highest_card, game.rules.both_ends)
        finished = [RealDeal.from_played(deal.turns) for deal in game.deals if deal.is_over]
        if not finished:
            raise Take5Error("no_whole_deal")
        *earlier, last = (replace(deal, rules=rules) for deal in finished)
        real = cls(last, check_names(names.split(",") if names else (), last.players), (*earlier,))
        links.check_link(real.to_link())
        return real

    def seen_from(self, seat: int) -> Game:
        rules = replace(self.deal.rules, deals=len(self.earlier) + 1)
        deals = (replace(deal, rules=rules) for deal in (*self.earlier, self.deal))
        return Game(0, tuple(deal.seen_from(seat).replayed() for deal in deals))

    def to_file(self) -> str:
        return saved.write_game(0, self.seen_from(0).deals, names=",".join(self.names))

    def to_link(self) -> dict[str, str]:
        earlier = write_earlier(deal.replayed().turns for deal in self.earlier)
        return self.deal.to_link() | links.versioned(names=",".join(self.names), earlier=earlier)

    @classmethod
    def from_link(cls, params: links.Params) -> "RealGame":
        deal = RealDeal.from_link(params)
        earlier = tuple(map(RealDeal.from_played, read_earlier(params, deal.rules)))
        if any(other.players != deal.players for other in earlier):
            raise links.damaged("earlier", params["earlier"])
        deal.replayed()  # refuses a choice that nobody had to make
        return cls(deal, read_names(params, deal.players), earlier)
