"""Puzzles that are answered by tapping a row."""

from collections.abc import Sequence

from take5.core.chance import pick
from take5.core.landing import Landing, find_landing
from take5.core.rules import BASE_RULES, ROW_COUNT
from take5.core.turn import resolve
from take5.learning.puzzles.base import TablePuzzle
from take5.learning.scenes.frames import Frame, Scene, seat_names
from take5.learning.words import narration
from take5.locales import Translator


class _RowPuzzle(TablePuzzle):
    """`cards` is the one card that the learner plays."""

    @property
    def landing(self) -> Landing:
        return find_landing(self.rows, self.cards[0], BASE_RULES)

    @property
    def options(self) -> Sequence[int]:
        return range(ROW_COUNT)

    def solution(self, t: Translator) -> str:
        numbers = sorted(row + 1 for row in self.answers)
        return t("practice.rows", rows=t.join(numbers), count=len(numbers))

    def label(self, answer: int, t: Translator) -> str:
        return t("unit.row", row=answer + 1)

    def on_paper(self, t: Translator) -> str:
        return t(f"class.ask.{self.kind}", card=self.cards[0])

    def _asking(self, t: Translator, text: str = "", *, hides_totals: bool = False) -> Scene:
        frame = Frame(
            self.rows,
            text,
            t(f"practice.ask.{self.kind}", card=self.cards[0]),
            played=self.cards,
            focus=self.cards,
            options=tuple(self.options),
            hides_totals=hides_totals,
        )
        return Scene([frame], seat_names(1, t, you=0))


class Where(_RowPuzzle):
    """Where does the card go? It has a drill for each of the four rules."""

    kind = "where"
    drills = ("nearest", "ascending", "full_row", "too_low")

    @property
    def answers(self) -> frozenset[int]:
        return frozenset(self.landing.options)

    @property
    def drill(self) -> str:
        landing = self.landing
        if not landing.fits:
            return "too_low"
        if landing.taken(landing.options[0]):
            return "full_row"
        nearest_end = min(self.rows, key=lambda cards: abs(cards[-1] - landing.card))[-1]
        return "ascending" if nearest_end > landing.card else "nearest"

    def drill_after(self, answer: int) -> str:
        """A wrong row counts against the rule that it breaks. Avoiding a full row is rule 3."""
        if answer in self.answers or self.drill == "full_row":
            return self.drill
        return "ascending" if self.landing.gaps[answer] is None else "nearest"

    def question(self, t: Translator) -> Scene:
        return self._asking(t)

    def explanation(self, answer: int, t: Translator) -> Scene:
        landing = self.landing
        if answer in self.answers:
            is_only_row = self.drill == "nearest" and landing.gaps.count(None) == ROW_COUNT - 1
            text = t(f"practice.rule.{'only_row' if is_only_row else self.drill}")
        elif self.drill == "full_row":
            neighbour = landing.neighbour(landing.options[0])
            text = t("practice.no_skipping", card=landing.card, neighbour=neighbour)
        else:
            text = narration.why_not(landing, answer, BASE_RULES, t)
        return self.replay(answer, text, resolve(self.rows, self.cards, (answer,), BASE_RULES), t)


class PickRow(_RowPuzzle):
    """The card is too low: which row costs least? The learner has to count."""

    kind = "pick"
    drills = (kind,)

    @property
    def answers(self) -> frozenset[int]:
        landing = self.landing
        least = landing.cost(landing.cheapest)
        cheapest = frozenset(row for row in landing.options if landing.cost(row) == least)
        return frozenset() if landing.fits or len(cheapest) == ROW_COUNT else cheapest

    def is_worth_asking(self, seed: int) -> bool:
        """In every other puzzle, on average, the shortest row is not the cheapest."""
        is_longer = len(self.rows[self.landing.cheapest]) > min(map(len, self.rows))
        return len(self.answers) == 1 and is_longer == pick((False, True), seed, "longer")

    def question(self, t: Translator) -> Scene:
        return self._asking(t, t("practice.given.pick", card=self.cards[0]), hides_totals=True)

    def explanation(self, answer: int, t: Translator) -> Scene:
        landing = self.landing
        text = t(
            "practice.rule.pick" if answer in self.answers else "practice.dearer",
            row=answer + 1,
            heads=t.heads(landing.cost(answer)),
            least=t.heads(landing.cost(landing.cheapest)),
        )
        return self.replay(answer, text, resolve(self.rows, self.cards, (answer,), BASE_RULES), t)
