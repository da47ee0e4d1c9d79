"""Questions about the game, grouped in topics. Only the open topic is computed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd

from take5.analysis.deck import dealt_hands, heads_in_hands, sampled_hands
from take5.analysis.estimates import ProgressCallback
from take5.analysis.players import IN_KERNEL
from take5.charts.deck import deck_exhibits, growing_sample
from take5.core.cards import DECK
from take5.core.formats import links
from take5.core.rules import VARIANTS, check_players
from take5.learning.words.narration import titled
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    CardRow,
    Choice,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Listing,
    Text,
)
from take5.ui.frame.page import Page, Visit
from take5.ui.frame.work import compute
from take5.ui.pages.statistics import what_if
from take5.ui.pages.statistics.what_if import ChangeVariant, Guess, Question
from take5.ui.parts import controls
from take5.ui.parts.controls import LARGEST_SEED
from take5.ui.parts.exhibits import Still, exhibit_group, in_pairs
from take5.ui.parts.house import ChangeHouse
from take5.ui.storage.stored import Stored

TOPICS = ("cards", "deal", "changes", "game")
MOST_HANDS = 100_000
_MOST_STILLS = 30
HANDFULS = (1, 10, 1_000)
_PROBES = ("card", "bar", "at_least")  # the charts write these into the address themselves


@dataclass(frozen=True)
class Settings:
    """`just_dealt` counts the hands of the last tap, which are shown falling into place."""

    players: int
    strategy: str
    variant: str
    seed: int
    hands: int
    topic: str
    question: Question
    probed: tuple[tuple[str, int], ...] = ()
    just_dealt: int = 0

    def to_link(self) -> dict[str, str]:
        topic = None if self.topic == TOPICS[0] else self.topic
        table = {"players": self.players, "strategy": self.strategy, "variant": self.variant}
        link = links.versioned(**table, seed=self.seed, hands=self.hands, topic=topic)
        return link | self.question.to_link() | links.versioned(**dict(self.probed))

    @classmethod
    def from_link(cls, params: links.Params) -> "Settings":
        links.check_link(params)
        if (hands := links.read_number(params, "hands", 100)) > MOST_HANDS:
            raise links.damaged("hands", params["hands"])
        return cls(
            players=check_players(links.read_number(params, "players", 4)),
            strategy=links.read_option(params, "strategy", IN_KERNEL, "random"),
            variant=links.read_option(params, "variant", VARIANTS, "base"),
            seed=controls.read_seed(params),
            hands=hands,
            topic=links.read_option(params, "topic", TOPICS, TOPICS[0]),
            question=Question.from_link(params),
            probed=tuple((at, links.read_number(params, at)) for at in _PROBES if at in params),
        )


class Choose(Action, frozen=True):
    """Each list fills in its own field."""

    players: str = ""
    strategy: str = ""
    variant: str = ""


class SetSeed(Action, frozen=True):
    seed: str = ""


class DealHands(Action, frozen=True):
    hands: int


class StartAgain(Action, frozen=True):
    pass


def read(visit: Visit) -> Settings:
    return Settings.from_link(visit.params)


def update(settings: Settings, action: Action) -> Settings:
    match action:
        case SetSeed(seed):
            return replace(settings, seed=controls.typed_number(seed, 0, LARGEST_SEED, "seed"))
        case DealHands(hands):
            more = min(max(hands, 0), HANDFULS[-1], MOST_HANDS - settings.hands)
            return replace(settings, hands=settings.hands + more, just_dealt=more)
        case StartAgain():  # with the same seed, the same hands would come again
            return replace(settings, hands=0, seed=(settings.seed + 1) % (LARGEST_SEED + 1))
        case ChangeHouse() | ChangeVariant() | Guess():
            return replace(settings, question=settings.question.after(action))
    chosen = {name: getattr(action, name) for name in action.__struct_fields__}
    changed = Settings.from_link(settings.to_link() | links.versioned(**chosen))
    # A guess holds for the table at which it was made.
    if changed.to_link() == settings.to_link():
        return changed
    return replace(changed, question=replace(changed.question, guess=""))


def write(settings: Settings, stored: Stored) -> tuple[links.Params, Stored]:
    return settings.to_link(), stored


def lost(before: Settings, after: Settings) -> str:
    return "hands" if after.hands < before.hands else ""


def _seed_form(seed: int, t: Translator) -> Form:
    entry = Entry("seed", t("setting.seed"), str(seed), numeric=True)
    use = Button(t("statistics.use_seed"), SetSeed(), primary=True)
    return Form([Group([entry, use], "row")], key="seed")


@cache
def _deck_groups(t: Translator) -> tuple[Group, ...]:
    cards, values, hands = (exhibit_group(exhibit, t) for exhibit in deck_exhibits(t))
    title, pattern = t("statistics.cards.grid"), t("statistics.cards.pattern")
    grid = Group([Heading(title, 2), Text(pattern, "small"), CardRow(tuple(DECK))])
    return cards, values, hands, grid


def _film(table: pd.DataFrame, new: range, seed: int, t: Translator) -> Iterator[Still]:
    """The chart as it grows by the `new` hands, which are the last of the sample in `table`."""
    hands, heads = dealt_hands(new, seed), table["heads"].to_numpy()
    totals, counts = heads_in_hands(hands), (table["sample"].to_numpy() * new.stop).round()
    for dealt in np.linspace(len(new), 1, min(len(new), _MOST_STILLS), dtype=int)[::-1].tolist():
        to_come = np.bincount(totals[dealt:], minlength=heads[-1] + 1)[heads]
        number, total = t.number(new.start + dealt), t.heads(int(totals[dealt - 1]))
        text = t("statistics.sample.hand", number=number, heads=total)
        cards = tuple(sorted(hands[dealt - 1].tolist()))
        yield Still(int(totals[dealt - 1]), (counts - to_come).astype(int).tolist(), text, cards)


def _dealing_controls(hands: int, t: Translator) -> Group:
    buttons = [
        Button(
            t("statistics.sample.deal", hands=t.number(count)),
            DealHands(count),
            primary=count == HANDFULS[-1],
            enabled=hands < MOST_HANDS,
        )
        for count in HANDFULS
    ]
    again = Button(t("statistics.sample.again"), StartAgain(), enabled=hands > 0)
    return Group([*buttons, again], "row", key="deal")


def _dealing(
    hands: int, just_dealt: int, seed: int, t: Translator, progress: ProgressCallback
) -> Group:
    table, new = sampled_hands(hands, seed), range(max(hands - (just_dealt or 1), 0), hands)
    film, buttons = list(_film(table, new, seed, t)), _dealing_controls(hands, t)
    return exhibit_group(growing_sample(table, hands, t), t, film=film, controls=[buttons])


def _cards_topic(settings: Settings, t: Translator) -> Blocks:
    cards, values, hands, grid = _deck_groups(t)
    dealing = compute(t, _dealing, settings.hands, settings.just_dealt, settings.seed, t)
    note = t("statistics.whole_deck", variant=t(f"variant.{settings.variant}.name"))
    return [
        *in_pairs([cards, values, Group([dealing, hands]), grid]),
        None if settings.variant == "base" else Text(note, "info"),
    ]


def _table_settings(settings: Settings, t: Translator) -> Fold:
    names = controls.strategy_names(IN_KERNEL, t)
    strategy = Choice("strategy", t("setting.strategy"), names, settings.strategy, Choose())
    inside = [
        Group([controls.players_choice(settings.players, Choose(), t), strategy], "row"),
        Listing([Text(t(f"strategy.{name}.about"), "small", f"{names[name]}:") for name in names]),
        controls.variant_choice(settings.variant, Choose(), t),
        _seed_form(settings.seed, t),
    ]
    table = t("statistics.table", players=settings.players, strategy=names[settings.strategy])
    return Fold(table, inside, icon="settings", key="table")


def _simulated_topic(settings: Settings, t: Translator) -> Blocks:
    from take5.ui.pages.statistics.simulated import topic_blocks  # loads numba

    table = settings.players, settings.strategy, settings.seed, VARIANTS[settings.variant]
    asked: Blocks = []
    if settings.topic == "changes":
        question = what_if.what_if_group(settings.question, table[:3], settings.variant, t)
        unchanged = t("what_if.unchanged", rules=what_if.rules_name(settings.variant, t))
        asked = [question, Text(unchanged, "strong")]
    return [_table_settings(settings, t), *asked, *topic_blocks(settings.topic, table, t)]


def _topic_link(settings: Settings, topic: str, t: Translator) -> Link:
    there = settings if topic == settings.topic else replace(settings, topic=topic, probed=())
    to = address("statistics", there.to_link())
    return Link(t(f"statistics.topic.{topic}"), to, current=topic == settings.topic)


def draw(settings: Settings, t: Translator) -> Blocks:
    rules = VARIANTS[settings.variant].rules(settings.players)
    topic = _cards_topic if settings.topic == TOPICS[0] else _simulated_topic
    return [
        Heading(titled(t("statistics.title"), rules, t)),
        Group([_topic_link(settings, name, t) for name in TOPICS], "tabs"),
        *topic(settings, t),
    ]


_ACTIONS = (Choose, SetSeed, DealHands, StartAgain, ChangeHouse, ChangeVariant, Guess)
PAGE = Page("statistics", _ACTIONS, read, update, write, draw, lost=lost)
