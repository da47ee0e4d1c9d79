"""How likely is a card to take a row, if the opponents play any unseen cards?

Class links rely on the puzzles and options of the drill "chance", so those must not change.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count, groupby, pairwise
from math import comb
from typing import Self

from take5.analysis.odds.counting import between, exact_odds, possible_plays
from take5.core.cards import Cards, Rows, heads_in
from take5.core.chance import derive_seed, pick
from take5.core.formats import links
from take5.core.landing import find_landing
from take5.core.rules import BASE_RULES, ROW_LENGTH
from take5.core.view import View
from take5.learning.puzzles.base import TablePuzzle
from take5.learning.puzzles.evidence import (
    SAMPLED_TURNS,
    DeckPart,
    SampledTurn,
    SampledTurns,
    sample_turn,
    usual_counts,
)
from take5.learning.scenes.frames import FACE_DOWN, Frame, Scene, seat_names
from take5.locales import Translator

_SETS = "chance_sets"  # the drill with several opponents
_OPPONENTS = ("1", "2", "3")  # with more, a row could be taken and filled again
_BUTTONS = 4
_CARDS_APART = 3  # so that counting one card too many still leads to the right button
_SETS_APART = 10  # the buttons differ by one in so many of all sets
_COUNTABLE = range(4, 19)
_MOST_RUNS = 2


def _runs(cards: Cards) -> list[Cards]:
    """Ascending cards, split where a number is missing."""
    groups = groupby(enumerate(cards), key=lambda pair: pair[1] - pair[0])
    return [tuple(card for _, card in group) for _, group in groups]


@dataclass(frozen=True)
class Chance(TablePuzzle):
    """`cards` is the learner's card. An answer is a number of the opponents' possible plays."""

    opponents: int = 1
    kind = "chance"
    drills = (kind, kind, kind, _SETS)  # sets come last on the way to the next level

    @classmethod
    def make(cls, drill: str, seed: int) -> Self:
        if drill != _SETS:
            return super().make(drill, seed)
        opponents = pick((2, 3), seed, "opponents")
        simple = (cls.make(cls.kind, derive_seed(seed, drill, number)) for number in count())
        puzzles = (replace(puzzle, opponents=opponents) for puzzle in simple)
        return next(puzzle for puzzle in puzzles if puzzle.is_worth_asking(seed))

    @classmethod
    def with_options(cls, rows: Rows, cards: Cards, params: links.Params) -> Self:
        return cls(rows, cards, int(links.read_option(params, "opponents", _OPPONENTS, "1")))

    def to_link(self) -> dict[str, str]:
        several = {"opponents": str(self.opponents)} if self.opponents > 1 else {}
        return super().to_link() | several

    @property
    def drill(self) -> str:
        return self.kind if self.opponents == 1 else _SETS

    @property
    def card(self) -> int:
        return self.cards[0]

    @cached_property
    def view(self) -> View:
        return View(self.rows, self.cards, self.opponents + 1)

    @cached_property
    def plays(self) -> int:
        return possible_plays(self.view)

    @cached_property
    def taking_plays(self) -> int:
        chance, _ = exact_odds(self.rows, self.card, self.view.unseen, self.opponents)
        return int(chance * self.plays)

    @cached_property
    def row(self) -> int | None:
        """Where the card would land alone; None if it is too low."""
        landing = find_landing(self.rows, self.card, BASE_RULES)
        return landing.options[0] if landing.fits else None

    @cached_property
    def deciding(self) -> Cards:
        """The unseen cards that would land just before the learner's."""
        end = 0 if self.row is None else self.rows[self.row][-1]
        return between(self.view.unseen, end, self.card)

    @property
    def needed(self) -> int:
        """The card takes a row if the opponents play exactly so many of the deciding cards."""
        return 0 if self.row is None else ROW_LENGTH - len(self.rows[self.row])

    @property
    def _row_may_vanish(self) -> bool:
        """A too-low card could take the learner's row, so that other cards decide as well."""
        return (
            self.row is not None
            and heads_in(self.rows[self.row]) == min(map(heads_in, self.rows))
            and self.view.unseen[0] < min(row[-1] for row in self.rows)
        )

    @property
    def answers(self) -> frozenset[int]:
        is_fair = not self._row_may_vanish and 0 < self.taking_plays < self.plays
        return frozenset({self.taking_plays} if is_fair else ())

    @property
    def _apart(self) -> int:
        return _CARDS_APART if self.opponents == 1 else self.plays // _SETS_APART

    @property
    def options(self) -> Sequence[int]:
        """The right count and a wrong one, each with its complement, so that none stands out."""
        step = self._apart * pick((-1, 1), self.card, "miscount", *(row[-1] for row in self.rows))
        counts = (self.taking_plays + steps * step for steps in (0, 1, -1, 2, -2))
        pairs = (n for taking in counts for n in (taking, self.plays - taking))
        return sorted(list(dict.fromkeys(n for n in pairs if 0 < n < self.plays))[:_BUTTONS])

    def is_worth_asking(self, seed: int) -> bool:
        return (
            len(self.deciding) in _COUNTABLE
            and len(_runs(self.deciding)) <= _MOST_RUNS
            and self.answers == {self.options[pick(range(_BUTTONS), seed, "place")]}
            and all(high - low >= self._apart for low, high in pairwise(self.options))
        )

    def _in_words(self, plays: int, t: Translator) -> str:
        share = t.percent(plays / self.plays)
        return t("chance.out_of", part=t.number(plays), all=t.number(self.plays), share=share)

    def buttons(self, t: Translator) -> dict[int, str]:
        return {plays: self._in_words(plays, t) for plays in self.options}

    def solution(self, t: Translator) -> str:
        return self._in_words(self.taking_plays, t)

    def _scene(self, texts: list[str], prompt: str, t: Translator, focus: Cards = ()) -> Scene:
        played = (self.card, *[FACE_DOWN] * self.opponents)
        frames = [Frame(self.rows, text, prompt, played, focus=focus) for text in texts]
        return Scene(frames, seat_names(len(played), t, you=0))

    def assumption(self, t: Translator) -> str:
        return t("chance.given", count=self.opponents, unseen=len(self.view.unseen))

    def question(self, t: Translator) -> Scene:
        return self._scene([self.assumption(t)], t("chance.ask", card=self.card), t)

    def explanation(self, answer: int, t: Translator) -> Scene:
        runs = t.join(
            part
            for run in _runs(self.deciding)
            for part in (run if len(run) < 3 else [t("chance.run", low=run[0], high=run[-1])])
        )
        which = t("chance.which", count=len(self.deciding), cards=runs)
        steps = [f"{self._danger(t)} {which}", self._count(t)]
        # Counting sets takes more words than fit on a phone at once.
        texts = steps if self.opponents > 1 else [" ".join(steps)]
        end = () if self.row is None else self.rows[self.row][-1:]
        return self._scene(texts, self.verdict(answer, t), t, (*end, self.card))

    def deck(self, t: Translator) -> list[DeckPart]:
        """The whole deck, split into the parts that the answer counts."""
        others = tuple(card for card in self.view.unseen if card not in self.deciding)
        seen = tuple(sorted(card for row in self.rows for card in row))
        effect = "chance.deck.fill" if self.needed else "chance.deck.save"
        return [
            DeckPart("deciding", t(effect, cards=len(self.deciding)), self.deciding),
            DeckPart("unseen", t("chance.deck.unseen", cards=len(others)), others),
            DeckPart("seen", t("chance.deck.seen", cards=len(seen)), seen),
            DeckPart("own", t("chance.deck.own"), self.cards),
        ]

    def experiment(self, seed: int, t: Translator) -> SampledTurns:
        trials, hits = [], 0
        for number in range(1, SAMPLED_TURNS + 1):
            turn = sample_turn(self.view, self.card, seed, number)
            hit = turn.penalties[0] > 0
            hits += hit
            cards, share = t.join(sorted(turn.cards[1:])), t.percent(hits / number)
            caption = t("chance.try.caption", number=number, cards=cards, hits=hits, share=share)
            trials.append(SampledTurn(hit, hits / number, caption))
        exact = self.taking_plays / self.plays
        fewest, most = usual_counts(exact, SAMPLED_TURNS)
        conclusion = t(
            "chance.try.conclusion",
            card=self.card,
            hits=hits,
            turns=SAMPLED_TURNS,
            share=t.percent(exact),
            fewest=fewest,
            most=most,
        )
        return SampledTurns(
            trials, exact, t("chance.try.exact", chance=self.solution(t)), conclusion
        )

    def _danger(self, t: Translator) -> str:
        if self.row is None:
            return t("chance.too_low", card=self.card)
        key, end = "chance.free" if self.needed else "chance.full", self.rows[self.row][-1]
        return t(key, row=self.row + 1, card=self.card, end=end, count=self.needed)

    def _count(self, t: Translator) -> str:
        deciding, unseen = len(self.deciding), len(self.view.unseen)
        how = "none" if not self.needed else "all" if self.needed == self.opponents else "some"
        return t(
            f"chance.count.{self.drill}.{how}",
            deciding=deciding,
            others=unseen - deciding,
            opponents=self.opponents,
            needed=self.needed,
            ways=t.number(comb(deciding, self.needed)),
            other_ways=t.number(comb(unseen - deciding, self.opponents - self.needed)),
            part=t.number(self.taking_plays),
            all=t.number(self.plays),
        )
