"""The question "What if the rules were different?": change a rule, guess, and then see."""

from dataclasses import dataclass, replace

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.core.formats.links import read_house, write_house
from take5.core.rules import HOUSE_FIELDS, VARIANTS, Rules
from take5.learning.play.settings import FIRST_IDEA
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.blocks import Blocks, Button, Choice, Group, Heading, Text
from take5.ui.pages.statistics.kept import Kept, Setup
from take5.ui.parts.house import ChangeHouse, house_choices, house_in_words

GUESSES = ("fewer", "same", "more")


class ChangeVariant(Action, frozen=True):
    other: str = ""


class Guess(Action, frozen=True):
    guess: str


@dataclass(frozen=True)
class Question:
    """The changed game has these `house` rules and the variant `other`, by default the table's."""

    house: Rules = FIRST_IDEA
    other: str = ""
    guess: str = ""

    def to_link(self) -> dict[str, str]:
        # A link without any house rule stands for the first idea.
        house = {} if self.house == FIRST_IDEA else write_house(self.house) or {"heads": "printed"}
        return links.versioned(**house, other=self.other, guess=self.guess)

    @classmethod
    def from_link(cls, params: links.Params) -> "Question":
        house = FIRST_IDEA if params.keys().isdisjoint(HOUSE_FIELDS) else read_house(params)
        other = links.read_option(params, "other", VARIANTS, "")
        return cls(house, other, links.read_option(params, "guess", GUESSES, ""))

    def after(self, action: ChangeHouse | ChangeVariant | Guess) -> "Question":
        """Other rules ask for a new guess."""
        match action:
            case ChangeHouse():
                changed = Question(action.applied_to(self.house), self.other)
            case ChangeVariant(other):
                changed = Question(self.house, other)
            case Guess(guess):
                changed = replace(self, guess=guess)
        return self.from_link(changed.to_link())


def what_if_group(question: Question, usual: Setup, seed: int, kept: Kept, t: Translator) -> Group:
    variant, other = usual.variant, question.other or usual.variant
    changed = replace(usual, variant=other, house=question.house)
    names = {name: t(f"variant.{name}.name") for name in VARIANTS}
    asking = [
        Heading(t("what_if.title"), 2),
        house_choices(question.house, t),
        Choice("other", t("house.beside"), names, other, ChangeVariant()),
    ]
    try:
        rules = changed.rules
    except Take5Error as refusal:
        beside: Blocks = [Text(refusal.message(t.lang), "info")]
    else:
        if rules == usual.rules:
            beside = [Text(t("what_if.no_change"), "info")]
        elif question.guess:
            from take5.ui.pages.statistics.simulated import answer  # loads numba

            beside = answer(question.guess, usual, changed, seed, kept, t)
        else:
            guesses = [Button(t(f"what_if.guesses.{name}"), Guess(name)) for name in GUESSES]
            swap = t("what_if.swap", after=names[other], before=names[variant])
            change = f"{swap if other != variant else ''} {house_in_words(rules, t)}".strip()
            beside = [Text(change), Text(t("what_if.guess"), "strong"), Group(guesses, "row")]
    both = Group([Group(asking), Group(beside, key="answer")], "columns")
    return Group([both], "box", key="what_if")
