"""Questions about the game, grouped in topics. Only the open topic is computed."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from typing import Any

from take5.analysis.estimates import ProgressCallback
from take5.analysis.study import comparisons, game_study, sampled_hands, study
from take5.analysis.styles import STYLES
from take5.charts.deck import deck_exhibits, growing_sample
from take5.charts.exhibit import Exhibit
from take5.charts.study import comparison_exhibits, game_exhibits, study_exhibits
from take5.core import links
from take5.core.cards import DECK
from take5.core.rules import VARIANTS, check_players
from take5.locales import Translator
from take5.teach.narration import titled
from take5.ui import controls
from take5.ui.actions import Action
from take5.ui.address import address
from take5.ui.blocks import (
    Block,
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
    Text,
    Waiting,
)
from take5.ui.exhibits import exhibit_blocks
from take5.ui.page import Page, Visit
from take5.ui.stored import Stored
from take5.ui.work import compute

SAMPLES = (10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000)

Exhibits = Callable[[Any, Translator], Iterable[Exhibit]]
# The topics that are simulated at the visitor's table: what to compute, and how to chart it.
_SIMULATED: dict[str, tuple[Callable[..., object], Exhibits]] = {
    "deal": (study, study_exhibits),
    "changes": (comparisons, comparison_exhibits),
    "game": (game_study, game_exhibits),
}
TOPICS = ("cards", *_SIMULATED)


@dataclass(frozen=True)
class Settings:
    players: int
    strategy: str
    variant: str
    seed: int
    hands: int
    topic: str

    def to_link(self) -> dict[str, str]:
        topic = None if self.topic == TOPICS[0] else self.topic
        return links.versioned(**asdict(self) | {"topic": topic})

    @classmethod
    def from_link(cls, params: links.Params) -> "Settings":
        links.check_link(params)
        return cls(
            players=check_players(links.read_number(params, "players", 4)),
            strategy=links.read_option(params, "strategy", STYLES, "random"),
            variant=links.read_option(params, "variant", VARIANTS, "base"),
            seed=controls.read_seed(params),
            hands=int(links.read_option(params, "hands", map(str, SAMPLES), "100")),
            topic=links.read_option(params, "topic", TOPICS, TOPICS[0]),
        )


class Choose(Action, frozen=True):
    """Each list fills in its own field."""

    players: str = ""
    strategy: str = ""
    variant: str = ""
    hands: str = ""


class SetSeed(Action, frozen=True):
    seed: str = ""


def read(visit: Visit) -> Settings:
    return Settings.from_link(visit.params)


def update(settings: Settings, action: Choose | SetSeed) -> Settings:
    if isinstance(action, SetSeed):
        seed = controls.typed_number(action.seed, 0, controls.LARGEST_SEED, "seed")
        return replace(settings, seed=seed)
    chosen = {name: getattr(action, name) for name in action.__struct_fields__}
    return Settings.from_link(settings.to_link() | links.versioned(**chosen))


def write(settings: Settings, stored: Stored) -> tuple[links.Params, Stored]:
    return settings.to_link(), stored


def _seed_form(seed: int, t: Translator) -> Form:
    entry = Entry("seed", t("setting.seed"), str(seed), numeric=True)
    use = Button(t("statistics.use_seed"), SetSeed(), primary=True)
    return Form([Group([entry, use], "row")], key="seed")


@cache
def _deck_blocks(t: Translator) -> Blocks:
    cards, *others = (exhibit_blocks(exhibit, t) for exhibit in deck_exhibits(t))
    question, finding, *chart = cards
    deck = [question, finding, CardRow(tuple(DECK)), Text(t("statistics.cards.pattern")), *chart]
    return (*deck, *(block for blocks in others for block in blocks))


def _sample_blocks(hands: int, seed: int, t: Translator, progress: ProgressCallback) -> list[Block]:
    """Without the question, which stands above the sample's settings."""
    return exhibit_blocks(growing_sample(sampled_hands(hands, seed, progress), hands, t), t)[1:]


def _cards_topic(settings: Settings, t: Translator) -> Blocks:
    sizes = controls.numbers(SAMPLES, t)
    size = Choice("hands", t("setting.sample"), sizes, str(settings.hands), Choose())
    sample = compute(t, _sample_blocks, settings.hands, settings.seed, t)
    note = t("statistics.whole_deck", variant=t(f"variant.{settings.variant}.name"))
    return [
        None if settings.variant == "base" else Text(note, "info"),
        *_deck_blocks(t),
        Heading(t("statistics.sample.question"), 2),
        Group([size, _seed_form(settings.seed, t)], "columns", key="sample"),
        *([sample] if isinstance(sample, Waiting) else sample),
    ]


def _table_settings(settings: Settings, t: Translator) -> Group:
    names = controls.strategy_names(STYLES, t)
    strategy = Choice("strategy", t("setting.strategy"), names, settings.strategy, Choose())
    seats = [
        Group([controls.players_choice(settings.players, Choose(), t), strategy], "row"),
        Text(t(f"strategy.{settings.strategy}.about"), "small"),
    ]
    rules = controls.variant_choice(settings.variant, Choose(), t)
    more = Fold(t("statistics.more"), [rules, _seed_form(settings.seed, t)], key="more")
    return Group([Group(seats), Group([more])], "columns", key="table")


@lru_cache(maxsize=256)
def _finished_blocks(exhibits: Exhibits, results: object, t: Translator) -> Blocks:
    return tuple(block for shown in exhibits(results, t) for block in exhibit_blocks(shown, t))


def _simulated_topic(settings: Settings, t: Translator) -> Blocks:
    task, exhibits = _SIMULATED[settings.topic]
    variant = VARIANTS[settings.variant]
    results = compute(t, task, settings.players, settings.strategy, settings.seed, variant)
    return [
        _table_settings(settings, t),
        *([results] if isinstance(results, Waiting) else _finished_blocks(exhibits, results, t)),
    ]


def _topic_link(settings: Settings, topic: str, t: Translator) -> Link:
    to = address("statistics", replace(settings, topic=topic).to_link())
    return Link(t(f"statistics.topic.{topic}"), to, current=topic == settings.topic)


def draw(settings: Settings, t: Translator) -> Blocks:
    rules = VARIANTS[settings.variant].rules(settings.players)
    topic = _simulated_topic if settings.topic in _SIMULATED else _cards_topic
    return [
        Heading(titled(t("nav.statistics"), rules, t)),
        Group([_topic_link(settings, name, t) for name in TOPICS], "row"),
        *topic(settings, t),
    ]


PAGE = Page("statistics", (Choose, SetSeed), read, update, write, draw)
