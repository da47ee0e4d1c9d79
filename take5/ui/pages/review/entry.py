"""A deal on its way to the review: as typed or linked, with the rows that were tapped since."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.deal_notation import TypedDeal, parse_deal, row_note
from take5.core.formats.notation import parse_rows
from take5.core.real_deal import RealDeal
from take5.core.rules import BASE_RULES, Rules, Variant
from take5.core.seats import Names, read_names
from take5.core.turn import Pending

_PREFIX = "new_"  # before the deal's fields, to tell them from those of the game behind it


def is_correction(before: RealDeal, after: RealDeal) -> bool:
    """Whether these are one deal: most of its turns are the same, in any order of seats."""
    same = set(map(frozenset, before.turns)) & set(map(frozenset, after.turns))
    return 2 * len(same) > len(before.turns)


def _whole_deck(rules: Rules) -> Rules:
    return replace(rules, highest_card=BASE_RULES.highest_card)


@dataclass(frozen=True)
class DealEntry:
    """`text` has the turns as they were typed, and `tapped` the rows that were asked for."""

    given: RealDeal
    names: Names = ()
    text: str = ""
    tapped: tuple[int, ...] = ()

    @classmethod
    def typed(
        cls, rows: str, text: str, variant: Variant, before: "DealEntry | None"
    ) -> "DealEntry":
        """A correction keeps the tapped rows that still apply."""
        if not rows.strip():
            raise Take5Error("no_start")
        rules = _whole_deck(variant.rules(2))
        start, typed = parse_rows(rows, rules), parse_deal(text, rules)
        players = RealDeal.new(start, typed.turns, rules).players
        deal = RealDeal.new(start, typed.turns, variant.rules(players), typed.choices)
        entry, answers = cls(deal, typed.names, text), before.answers if before else {}
        links.check_link(entry.to_link())
        while entry.question in answers:
            entry = entry.with_row(answers[entry.question])
        return entry

    @cached_property
    def _typed(self) -> TypedDeal:
        return parse_deal(self.text, _whole_deck(self.given.rules))

    @cached_property
    def _stages(self) -> list[RealDeal]:
        """The deal before each tap, and after the last."""
        stages = [self.given.with_taken(self._typed.taken)]
        for row in self.tapped:
            stages.append(stages[-1].choose(row).with_taken(self._typed.taken))
        return stages

    @property
    def deal(self) -> RealDeal:
        return self._stages[-1]

    @property
    def skipped(self) -> list[str]:
        return self._typed.skipped

    @property
    def question(self) -> Pending | None:
        return self._stages[-1].replayed().pending

    @property
    def answers(self) -> dict[Pending | None, int]:
        questions = (deal.replayed().pending for deal in self._stages)
        return dict(zip(questions, self.tapped, strict=False))

    def with_row(self, row: int) -> "DealEntry":
        return replace(self, tapped=(*self.tapped, row))

    def without_last_row(self) -> "DealEntry":
        return replace(self, tapped=self.tapped[:-1])

    def to_link(self) -> dict[str, str]:
        tapped = links.write_cards(row + 1 for row in self.tapped)
        fields = self.given.to_link() | {"names": ",".join(self.names)}
        prefixed = {_PREFIX + name: text for name, text in fields.items() if name != "v"}
        return links.versioned(**prefixed, text=self.text, tapped=tapped)

    @classmethod
    def from_link(cls, params: links.Params) -> "DealEntry":
        if f"{_PREFIX}rows" in params:
            own = (
                name for name in params if name.startswith(_PREFIX) or name in ("text", "tapped")
            )
            params = {name.removeprefix(_PREFIX): params[name] for name in own}
        tapped = links.read_field(params, "tapped", r"[1-4](?:-[1-4]){0,99}", "")
        rows = tuple(int(row) - 1 for row in tapped.split("-") if row)
        deal = RealDeal.from_link(params)
        entry = cls(deal, read_names(params, deal.players), params.get("text", ""), rows)
        try:
            typed = entry._typed
        except Take5Error:  # an earlier release read more layouts, and the link has the turns too
            # The text's notes on rows decided which rows were asked for, so those are asked again.
            unusable = {"text", "tapped"} if re.search(row_note(), entry.text) else {"text"}
            return cls.from_link({key: params[key] for key in params.keys() - unusable})
        if entry.text and tuple(typed.turns) != entry.given.turns:
            raise links.damaged("text", entry.text)
        entry.deal.replayed()  # refuses a row that nobody had to pick
        return entry
