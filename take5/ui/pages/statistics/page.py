"""Questions about the game, grouped in topics. Only the open topic is computed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd

from take5.analysis.deck import dealt_hands, heads_in_hands, sampled_hands
from take5.analysis.estimates import ProgressCallback
from take5.analysis.players import IN_KERNEL
from take5.charts.deck import deck_exhibits, growing_sample
from take5.core.cards import DECK
from take5.core.chance import derive_seed
from take5.core.errors import Take5Error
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
from take5.ui.pages.statistics import kept, what_if
from take5.ui.pages.statistics.kept import DropCurve, KeepCurve, Kept, Setup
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
BY = ("held", "played", "printed")
_PROBES = ("card", "bar", "at_least", "hide")  # the charts write these into the address themselves
_SEEDS = LARGEST_SEED + 1


@dataclass(frozen=True)
class Settings:
    """Without a `seed`, hands are dealt with the visitor's `own`, and all share the simulations.

    `just_dealt` counts the hands of the last tap, which are shown falling into place.
    """

    setup: Setup
    seed: int | None
    own: int
    hands: int
    topic: str
    by: str
    question: Question
    kept: Kept
    probed: tuple[tuple[str, int], ...] = ()
    just_dealt: int = 0

    def to_link(self) -> dict[str, str]:
        setup = self.setup
        link = links.versioned(
            players=setup.players,
            strategy=setup.strategy,
            variant=setup.variant,
            seed=self.seed,
            own=self.own if self.seed is None else None,
            hands=self.hands,
            topic=None if self.topic == TOPICS[0] else self.topic,
            by=None if self.by == BY[0] else self.by,
        )
        link |= kept.to_link(self.kept) | self.question.to_link()
        return link | links.versioned(**dict(self.probed))

    @classmethod
    def from_link(cls, params: links.Params, own: int) -> "Settings":
        links.check_link(params)
        if (hands := links.read_number(params, "hands", 100)) > MOST_HANDS:
            raise links.damaged("hands", params["hands"])
        return cls(
            setup=Setup(
                check_players(links.read_number(params, "players", 4)),
                links.read_option(params, "strategy", IN_KERNEL, "random"),
                links.read_option(params, "variant", VARIANTS, "base"),
            ),
            seed=controls.read_seed(params) if "seed" in params else None,
            own=own % _SEEDS,
            hands=hands,
            topic=links.read_option(params, "topic", TOPICS, TOPICS[0]),
            by=links.read_option(params, "by", BY, BY[0]),
            question=Question.from_link(params),
            kept=kept.from_link(params),
            probed=tuple((at, links.read_number(params, at)) for at in _PROBES if at in params),
        )


class Choose(Action, frozen=True):
    """Each list fills in its own field."""

    players: str = ""
    strategy: str = ""
    variant: str = ""
    by: str = ""


class SetSeed(Action, frozen=True):
    seed: str = ""


class NewDeals(Action, frozen=True):
    pass


class DealHands(Action, frozen=True):
    hands: int


class StartAgain(Action, frozen=True):
    pass


def _own_seed(visit: Visit) -> int:
    """A link may come from a neighbour, so then it counts where this browser left the page."""
    place = links.read_query(visit.stored.places.get("statistics", ""))
    for params in [place] if visit.arrival == "link" else [visit.params, place]:
        with suppress(Take5Error):
            return links.read_number(params, "own")
    return visit.dice


def read(visit: Visit) -> Settings:
    is_fresh = visit.params.keys() <= {"topic"}
    table = links.versioned(**visit.stored.play.table._asdict()) if is_fresh else {}
    return Settings.from_link({**table, **visit.params}, _own_seed(visit))


def update(settings: Settings, action: Action) -> Settings:
    match action:
        case SetSeed(seed) if not seed.strip():
            return replace(settings, seed=None)
        case SetSeed(seed):
            return replace(settings, seed=controls.typed_number(seed, 0, LARGEST_SEED, "seed"))
        case NewDeals():
            fresh = derive_seed(settings.own, "new deals", settings.seed or 0)
            return replace(settings, seed=fresh % _SEEDS)
        case DealHands(hands):
            more = min(max(hands, 0), HANDFULS[-1], MOST_HANDS - settings.hands)
            return replace(settings, hands=settings.hands + more, just_dealt=more)
        case StartAgain():  # a seed that the link names stays, and deals the same hands again
            return replace(settings, hands=0, own=(settings.own + 1) % _SEEDS)
        case ChangeHouse() | ChangeVariant() | Guess():
            return replace(settings, question=settings.question.after(action))
        case KeepCurve() | DropCurve():
            return replace(settings, kept=kept.after(settings.kept, action))
    chosen = {name: getattr(action, name) for name in action.__struct_fields__}
    changed = Settings.from_link(settings.to_link() | links.versioned(**chosen), settings.own)
    # A guess holds for the table at which it was made.
    if changed.setup == settings.setup:
        return changed
    return replace(changed, question=replace(changed.question, guess=""))


def write(settings: Settings, stored: Stored) -> tuple[links.Params, Stored]:
    return settings.to_link(), stored


def lost(before: Settings, after: Settings) -> str:
    if len(after.kept) < len(before.kept):
        return "curve"
    return "hands" if after.hands < before.hands else ""


def _seed_form(seed: int | None, t: Translator) -> Form:
    entry = Entry("seed", t("setting.seed"), "" if seed is None else str(seed), numeric=True)
    use = Button(t("statistics.use_seed"), SetSeed(), primary=True)
    fresh = Button(t("statistics.new_deals"), NewDeals(), icon="dice")
    return Form([Group([entry, use, fresh], "row")], key="seed")


@cache
def _deck_groups(t: Translator) -> tuple[Group, ...]:
    title, pattern = t("statistics.cards.grid"), t("statistics.cards.pattern")
    grid = Group([Heading(title, 2), Text(pattern, "small"), CardRow(tuple(DECK))])
    return *(exhibit_group(exhibit, t) for exhibit in deck_exhibits(t)), grid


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
    return exhibit_group(growing_sample(table, hands, seed, t), t, film=film, controls=[buttons])


def _cards_topic(settings: Settings, t: Translator) -> Blocks:
    cards, values, grid = _deck_groups(t)
    seed, variant = settings.own if settings.seed is None else settings.seed, settings.setup.variant
    dealing = compute(t, _dealing, settings.hands, settings.just_dealt, seed, t)
    note = t("statistics.whole_deck", variant=t(f"variant.{variant}.name"))
    return [
        *in_pairs([cards, values, dealing, grid]),
        None if variant == "base" else Text(note, "info"),
    ]


def _who_plays(setup: Setup, t: Translator) -> Group:
    names = controls.strategy_names(IN_KERNEL, t)
    strategy = Choice("strategy", t("setting.strategy"), names, setup.strategy, Choose())
    return Group([controls.players_choice(setup.players, Choose(), t), strategy], "row", key="who")


def _table_settings(setup: Setup, seed: int | None, t: Translator) -> Fold:
    names = controls.strategy_names(IN_KERNEL, t)
    inside = [
        _who_plays(setup, t),
        Listing([Text(t(f"strategy.{name}.about"), "small", f"{names[name]}:") for name in names]),
        controls.variant_choice(setup.variant, Choose(), t),
        _seed_form(seed, t),
    ]
    return Fold(setup.seats_name(t), inside, icon="settings", key="table")


def _simulated_topic(settings: Settings, t: Translator) -> Blocks:
    from take5.ui.pages.statistics import simulated  # loads numba

    setup, seed = settings.setup, settings.seed or 0
    if settings.topic == "deal":
        views = {name: t(f"statistics.{name}.tab") for name in BY}
        by = Choice("by", t("statistics.by"), views, settings.by, Choose(), "pills")
        choices = _who_plays(setup, t), by
        blocks = simulated.deal_blocks(setup, seed, settings.kept, settings.by, choices, t)
    elif settings.topic == "changes":
        blocks = [
            what_if.what_if_group(settings.question, setup, seed, settings.kept, t),
            Text(t("what_if.unchanged", rules=setup.rules_name(t)), "strong"),
            *simulated.table_blocks(setup, seed, t),
        ]
    else:
        blocks = simulated.game_blocks(setup, seed, t)
    return [_table_settings(setup, settings.seed, t), *blocks]


def _topic_link(settings: Settings, topic: str, t: Translator) -> Link:
    hiding = tuple(pair for pair in settings.probed if pair[0] == "hide")
    there = settings if topic == settings.topic else replace(settings, topic=topic, probed=hiding)
    to = address("statistics", there.to_link())
    return Link(t(f"statistics.topic.{topic}"), to, current=topic == settings.topic)


def draw(settings: Settings, t: Translator) -> Blocks:
    topic = _cards_topic if settings.topic == TOPICS[0] else _simulated_topic
    return [
        Heading(titled(t("statistics.title"), settings.setup.rules, t)),
        Group([_topic_link(settings, name, t) for name in TOPICS], "tabs"),
        *topic(settings, t),
    ]


_ACTIONS = (
    *(Choose, SetSeed, NewDeals, DealHands, StartAgain),
    *(ChangeHouse, ChangeVariant, Guess, KeepCurve, DropCurve),
)
PAGE = Page("statistics", _ACTIONS, read, update, write, draw, lost=lost)
