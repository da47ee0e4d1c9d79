"""What follows the day's deal: what the bots take with the same cards, and a result to pass on."""

from collections.abc import Callable
from datetime import date

from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.strategies.bots import played_by_bot
from take5.analysis.strategies.built_in import BOT_LEVELS
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Bar,
    Bars,
    Blocks,
    Button,
    CopyText,
    Group,
    Heading,
    Text,
    Tools,
    Waiting,
)
from take5.ui.frame.pictures import Podium
from take5.ui.frame.work import compute
from take5.ui.pages.play import daily
from take5.ui.pages.play import state as play
from take5.ui.pages.play.challenge import dare, verdict
from take5.ui.pages.play.match import Match

_SAFE_TURN, _COSTLY_TURN = "○", "●"


def _heads_by_level(day: date, progress: Callable[[float], None]) -> dict[str, int]:
    """What each bot takes in the visitor's seat."""
    heads = {}
    for level in BOT_LEVELS:
        heads[level] = played_by_bot(daily.daily_match(day).game, level, daily.LEVEL).scores[0]
        progress(len(heads) / len(BOT_LEVELS))
    return heads


def _beside_the_bots(day: date, match: Match, t: Translator) -> Blocks:
    try:
        heads = compute(t, _heads_by_level, day)
    except NotReadyError:  # the result must not wait for the compiler
        return [Text(t("daily.bots_not_yet"), "small")]
    if isinstance(heads, Waiting):
        return [heads]
    bots = [(t("daily.bot", level=t(f"play.levels.{name}")), n) for name, n in heads.items()]
    first = daily.counted(match)
    people = [(t("unit.you"), (first or match).game.scores[0])]
    if first and not match.is_first_try:
        people.append((t("daily.practice"), match.game.scores[0]))
    if first and match.to_beat is not None:
        people.append((t("challenge.friend"), match.to_beat))
    lines = sorted([*people, *bots], key=lambda line: line[1])
    most = max(lines[-1][1], 1)
    bars = [Bar(name, str(n), n / most, name == t("unit.you")) for name, n in lines]
    title = t("daily.with_your_cards")
    return [Text(title, "strong"), Bars(title, bars), Text(t("daily.luck"), "small")]


def _result_to_copy(day: date, match: Match, t: Translator) -> CopyText | None:
    """The first try, once it is over. A dot for each turn tells no card."""
    if not (first := daily.counted(match)):
        return None
    heads, turns = first.game.scores[0], first.game.deal.turns
    dots = "".join(_COSTLY_TURN if turn.penalties[0] else _SAFE_TURN for turn in turns)
    title = t("daily.message", app=t("app.name"), day=t.day(day.isoformat()))
    link = address("play", daily.link_for_others(match))
    return CopyText(
        t("daily.copy"), f"{title}\n{dots}\n{dare(heads, t, match.to_beat)}", link, primary=True
    )


def _counting_note(match: Match, t: Translator) -> Text:
    """For a finished try that is not the first."""
    if first := daily.counted(match):
        return Text(t("daily.first_counts", heads=t.heads(first.game.scores[0])))
    return Text(t("daily.not_counted"))


def daily_result(day: date, match: Match, title: str, podium: Podium, t: Translator) -> Blocks:
    beside = [
        verdict(match, t) if match.is_first_try else _counting_note(match, t),
        _result_to_copy(day, match, t),
        *_beside_the_bots(day, match, t),
    ]
    tools = [
        Button(t("play.review"), play.OpenReview(), icon="review"),
        Button(t("daily.again"), play.TryAgain(), icon="undo"),
        Button(t("play.new"), play.NewGame(), icon="dice"),
    ]
    return [
        Heading(title, aside=t.day(day.isoformat())),
        Group([podium, Group(beside)], "stage", key="daily"),
        Tools(tools, key="daily"),
    ]
