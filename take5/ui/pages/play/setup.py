"""The screens before a game: the set-up, and the question before a game is replaced."""

from msgspec import structs

from take5.analysis.players import BOT_LEVELS
from take5.core.formats import saved
from take5.core.limits import MAX_FILE_BYTES
from take5.core.rules import MAX_PLAYERS, VARIANTS
from take5.learning.play.daily import day_of
from take5.learning.play.match import Match
from take5.learning.play.settings import HOUSE, LENGTHS, PlaySettings
from take5.learning.progress.history import History
from take5.learning.words.narration import titled
from take5.locales import Translator
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import (
    Block,
    Blocks,
    Button,
    Choice,
    Fold,
    Group,
    Heading,
    Line,
    Link,
    Text,
    Tools,
    Upload,
)
from take5.ui.frame.pictures import Banner
from take5.ui.pages.play.state import Configure, Load, Start
from take5.ui.parts.controls import numbers, variant_choice
from take5.ui.parts.history import game_id, place_in, result_in_words
from take5.ui.parts.house import house_choices
from take5.ui.parts.standings import USUAL_TARGETS
from take5.ui.storage.documents import Documents

USUAL_DEALS = (2, 3, 4, 5, 10)
_PICTURED_HAND = (3, 15, 30, 44, 55, 72, 85)


def describe(match: Match, t: Translator) -> str:
    """Enough to tell one game from another."""
    game = match.game
    turns = game.rules.hand_size
    turn = min(len(game.deal.turns) + (game.pending is None), turns)
    where = t("play.turn", deal=len(game.deals), turn=turn, turns=turns)
    where = t("play.finished") if game.is_over else where
    table = t("play.against", count=game.players - 1, level=t(f"play.levels.{match.level}"))
    if day := day_of(match):
        table = f"{t('nav.daily')}, {t.day(day.isoformat())}"
    return titled(f"{where} · {table}", game.rules, t)


def _earlier(name: str, match: Match, history: History, t: Translator) -> Line:
    """A game has a date once a deal of it is finished."""
    game, log = match.game, history.find(game_id(match.game))
    note = [t.day(log.day) if log else "", t.heads(game.scores[0])]
    result = result_in_words(*place_in(game.scores), game.players, t) if game.is_over else ""
    to = address("play", {"id": name})
    return Line(describe(match, t), " · ".join(filter(None, note)), result, to=to)


def load_control(t: Translator) -> Upload:
    too_large = saved.too_large().message(t.lang)
    return Upload(t("play.load"), Load(), MAX_FILE_BYTES, too_large)


def _presets(name: str, usual: tuple[int, ...], value: int, t: Translator) -> Choice:
    """A link or an earlier game may bring a value that is not among the usual ones."""
    options = numbers(sorted({*usual, value}), t)
    return Choice(name, t(f"play.{name}"), options, str(value), Configure(), "pills", key=name)


def _variants(settings: PlaySettings, t: Translator) -> tuple[Choice, Block | None]:
    """The list of rules, and what goes with the choice. House rules bring lists of their own."""
    names = {name: t(f"variant.{name}.name") for name in (*VARIANTS, HOUSE)}
    chosen = HOUSE if settings.with_house else settings.variant
    choice = Choice("variant", t("variant.label"), names, chosen, Configure())
    printed, about = variant_choice(settings.variant, Configure(), t).blocks
    if not settings.with_house:
        return choice, about
    assert isinstance(printed, Choice)
    beside = structs.replace(printed, name="beside_house", label=t("house.beside"))
    no_coach = Text(t("house.no_coach"), "small")
    return choice, Group([house_choices(settings.house_rules, t), beside, about, no_coach], "box")


def _options(settings: PlaySettings, t: Translator) -> Blocks:
    levels = {name: t(f"play.levels.{name}") for name in settings.levels}
    lengths = {name: t(f"play.lengths.{name}") for name in LENGTHS}
    ends = {
        "fixed": _presets("deals", USUAL_DEALS, settings.deals, t),
        "target": _presets("target", USUAL_TARGETS, settings.target, t),
    }
    sizes = numbers(range(1, MAX_PLAYERS), t)
    bots = Choice("bots", t("play.bots"), sizes, str(settings.bots), Configure())
    variant, about_variant = _variants(settings, t)
    return [
        Group([bots, variant], "pair", key="table"),
        about_variant,
        Choice("level", t("play.level"), levels, settings.offered_level, Configure(), "pills"),
        Choice("length", t("play.length"), lengths, settings.length, Configure(), "pills"),
        ends.get(settings.length),
    ]


def draw_setup(
    settings: PlaySettings, games: Documents[Match], history: History, t: Translator
) -> Blocks:
    kept = games.all()
    latest = next((name for name, match in kept.items() if not match.game.is_over), None)
    offer = None
    if latest:
        resume = Link(t("play.continue"), address("play", {"id": latest}), primary=True)
        offer = Group([resume, Text(describe(kept[latest], t), "small")], "box", key="continue")
    about_bots = t(
        "play.level_about",
        level=t(f"play.levels.{settings.offered_level}"),
        how=t(f"strategy.{BOT_LEVELS[settings.offered_level]}.about"),
    )
    start = Button(t("play.start"), Start(), primary=latest is None, key="start")
    choices = Group([offer, *_options(settings, t), start])
    earlier = [_earlier(name, match, history, t) for name, match in kept.items() if name != latest]
    progress = Link(t("course.finished"), Address("progress"), icon="progress")
    fold = Fold(
        t("play.earlier"), [Group(earlier, "tight"), progress], icon="history", key="earlier"
    )
    return [
        Heading(t("play.title")),
        Group([Banner(_PICTURED_HAND, about_bots, settings.bots), choices], "stage", key="setup"),
        Tools([fold if earlier else None, load_control(t)], key="setup"),
    ]
