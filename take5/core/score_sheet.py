"""The scores of a game at a real table: the players, and the heads that each took in each deal."""

from dataclasses import dataclass, replace
from zlib import crc32

from take5.core.cards import DECK, heads_in
from take5.core.errors import Take5Error, whole_number
from take5.core.formats import links
from take5.core.rules import BASE_RULES, Rules, check_players, leaders
from take5.core.seats import Names, check_names

DECK_HEADS = heads_in(DECK)
# Together these keep a full sheet within a link.
MOST_HEADS = 999
MOST_DEALS = 100
MOST_NAMES = 15  # with those who have left

Line = tuple[int | None, ...]  # a deal's heads by seat; None where nothing is entered

_SHEET_NUMBERS = 1_000_000  # for a link without one, which gets it from its names
_NO_ENTRY = "x"
_LINE = rf"(?:\d{{1,3}}|{_NO_ENTRY})(?:-(?:\d{{1,3}}|{_NO_ENTRY}))*"


def _numbers_from_1(indexes: frozenset[int]) -> str:
    return "-".join(str(index + 1) for index in sorted(indexes))


def _read_indexes(params: links.Params, name: str, count: int) -> frozenset[int]:
    indexes = frozenset(number - 1 for number in links.read_cards(params, name))
    if not indexes <= set(range(count)):
        raise links.damaged(name, params[name])
    return indexes


def _read_line(text: str, seats: int) -> Line:
    line = tuple(None if entry == _NO_ENTRY else int(entry) for entry in text.split("-"))
    if len(line) != seats or set(line) == {None}:
        raise links.damaged("heads", text)
    return line


@dataclass(frozen=True)
class ScoreSheet:
    """`left` has the seats of those who no longer play, and `confirmed` the deals that are right
    though they have more heads than the deck. `number` tells this sheet from others."""

    names: Names
    rules: Rules = BASE_RULES
    deals: tuple[Line, ...] = ()
    left: frozenset[int] = frozenset()
    confirmed: frozenset[int] = frozenset()
    number: int = 0

    def __post_init__(self) -> None:
        if len(self.names) > MOST_NAMES or len(self.deals) > MOST_DEALS:
            raise Take5Error("sheet_full", names=MOST_NAMES, deals=MOST_DEALS)
        check_players(len(self.playing))
        check_names(self.names, len(self.names))

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.names)) if seat not in self.left)

    def is_whole(self, line: Line) -> bool:
        return all(line[seat] is not None for seat in self.playing)

    @property
    def totals(self) -> dict[int, int]:
        """By seat, for those who play. A deal counts once all of them have an entry in it."""
        whole = list(filter(self.is_whole, self.deals))
        return {seat: sum(line[seat] or 0 for line in whole) for seat in self.playing}

    @property
    def doubted(self) -> dict[int, int]:
        """The deals with more heads than the deck holds, each with that number."""
        sums = enumerate(sum(filter(None, line)) for line in self.deals)
        return {n: heads for n, heads in sums if heads > DECK_HEADS and n not in self.confirmed}

    @property
    def is_over(self) -> bool:
        """A deal that is unfinished or in doubt keeps the game open."""
        is_settled = all(map(self.is_whole, self.deals)) and not self.doubted
        return is_settled and self.rules.ends_game(len(self.deals), max(self.totals.values()))

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.totals) if self.is_over else ()

    def with_entry(self, deal: int, seat: int, heads: int) -> "ScoreSheet":
        """An entry one past the last deal starts the next."""
        if not (0 <= deal <= len(self.deals) and 0 <= seat < len(self.names)):
            raise Take5Error("entry_out_of_place")
        heads = whole_number(heads, 0, MOST_HEADS, "score")
        line = (*self.deals, (None,) * len(self.names))[deal]
        if line[seat] == heads:
            return self
        changed = (*line[:seat], heads, *line[seat + 1 :])
        deals = (*self.deals[:deal], changed, *self.deals[deal + 1 :])
        return replace(self, deals=deals, confirmed=self.confirmed - {deal})

    def without_last_deal(self) -> "ScoreSheet":
        deals = self.deals[:-1]
        return replace(self, deals=deals, confirmed=self.confirmed - {len(deals)})

    def with_playing(self, seat: int, plays: bool) -> "ScoreSheet":
        """Missing a deal must not help to win, so it costs what the others took on average."""
        if not plays:
            return replace(self, left=self.left | {seat})
        sheet = replace(self, left=self.left - {seat})
        for deal, line in enumerate(self.deals):
            if line[seat] is None and self.is_whole(line):
                taken = [heads for heads in line if heads is not None]
                sheet = sheet.with_entry(deal, seat, int(sum(taken) / len(taken) + 0.5))
        tipped_over = sheet.doubted.keys() - self.doubted.keys()  # by a number that nobody took
        return replace(sheet, confirmed=self.confirmed | tipped_over)

    def joined_by(self, name: str) -> "ScoreSheet":
        seat, deals = len(self.names), tuple((*line, None) for line in self.deals)
        waiting = replace(self, names=(*self.names, name), deals=deals, left=self.left | {seat})
        return waiting.with_playing(seat, True)

    def to_link(self) -> dict[str, str]:
        lines = ((_NO_ENTRY if heads is None else str(heads) for heads in d) for d in self.deals)
        return links.versioned(
            sheet=self.number,
            names=",".join(self.names),
            target=self.rules.target,
            heads="_".join(map("-".join, lines)),
            left=_numbers_from_1(self.left),
            confirmed=_numbers_from_1(self.confirmed),
        )

    @classmethod
    def from_link(cls, params: links.Params) -> "ScoreSheet":
        links.check_link(params)
        names = tuple(links.read_field(params, "names", "[^,]+(?:,[^,]+)*").split(","))
        lines = links.read_field(params, "heads", f"(?:{_LINE}(?:_{_LINE})*)?", "").split("_")
        deals = tuple(_read_line(line, len(names)) for line in lines if line)
        return cls(
            names,
            Rules(target=links.read_number(params, "target", BASE_RULES.target)),
            deals,
            _read_indexes(params, "left", len(names)),
            _read_indexes(params, "confirmed", len(deals)),
            links.read_number(params, "sheet", crc32(params["names"].encode()) % _SHEET_NUMBERS),
        )
