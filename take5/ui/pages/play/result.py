"""The score sheet of a game against bots, and the screen after it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from take5.analysis.kernel.warm_up import NotReadyError
from take5.analysis.players import BOT_LEVELS, played_by_bot
from take5.core.game import Game
from take5.core.rules import ranks
from take5.learning.play import daily
from take5.learning.play.daily import day_of
from take5.learning.play.match import Match
from take5.learning.scenes.frames import seat_names
from take5.learning.scenes.play import ending, shown_score
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Bar,
    Bars,
    Blocks,
    Button,
    CopyText,
    Fold,
    Group,
    Heading,
    Sheet,
    Text,
    Tools,
    Waiting,
)
from take5.ui.frame.pictures import Podium, Standing
from take5.ui.frame.work import compute
from take5.ui.pages.play import state as play
from take5.ui.parts.challenge import challenge, dare, verdict
from take5.ui.parts.review_place import played_deals
from take5.ui.parts.standings import ON_THE_PODIUM, chances_to_win


def _chances(game: Game, t: Translator) -> tuple[list[str], Fold] | None:
    """As they stood after the last whole deal."""
    finished = game.deals[:-1]
    if game.is_over or not finished or game.rules.house_rules:  # those can take many seconds
        return None
    to_play = game.rules.deals and game.rules.deals - len(finished)
    scores = replace(game, deals=finished).scores
    with suppress(NotReadyError):  # the game goes on without them while the kernel compiles
        return chances_to_win(scores, replace(game.rules, deals=to_play), t)
    return None


def score_sheet(match: Match, t: Translator) -> Blocks:
    """By seat, and by rank once the game is over."""
    game, note = match.game, None
    names, seats = seat_names(game.players, t, you=0), range(game.players)
    # The total comes first, because a phone has room for only a few deals.
    total = t("play.points_left" if match.counts_down else "play.total")
    columns = {total: [shown_score(game, seat, match.counts_down) for seat in seats]}
    if chances := _chances(game, t):
        columns[t("standings.chance")], note = chances
    if game.rules.deals != 1:
        for number, deal in enumerate(game.deals[: played_deals(game)], start=1):
            columns[t("play.deal", deal=number)] = list(map(str, deal.heads))
    labels = dict(enumerate(names))
    if game.is_over:
        labels = {seat: names[seat] for seat in ranks(game.scores)}
    lines = [[name, *(cells[seat] for cells in columns.values())] for seat, name in labels.items()]
    return [Sheet(t("play.sheet"), [t("column.player"), *columns], lines), note]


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


def _title(match: Match, t: Translator) -> str:
    winners = match.game.winners
    if len(winners) > 1:
        return t("play.result.shared")
    return t("play.result.you") if 0 in winners else t("play.result.other", who=t.player(*winners))


def draw_result(match: Match, tools: Tools, t: Translator) -> Blocks:
    """Play again stands above and left of a table's Next, so that a tap too many misses it."""
    game, counts_down = match.game, match.counts_down
    names = seat_names(game.players, t, you=0)
    places = [
        Standing(rank, names[seat], shown_score(game, seat, counts_down))
        for seat, rank in ranks(game.scores).items()
    ]
    podium = Podium(places[:ON_THE_PODIUM], not counts_down, 0 in game.winners)
    if day := day_of(match):
        return daily_result(day, match, _title(match, t), podium, t)
    ways = [
        Button(t("play.again"), play.PlayAgain(), primary=True),
        Button(t("play.review"), play.OpenReview(), icon="review") if match.has_coach else None,
    ]
    standings = Fold(
        t("tool.scores"),
        [Text(ending(game, t, counts_down)), *score_sheet(match, t)],
        open=len(places) > ON_THE_PODIUM,
        icon="scores",
        key="standings",
    )
    send = challenge(game, -1, match.level, t, match.to_beat)
    again = (
        None
        if match.to_beat is None
        else Button(t("challenge.again"), play.TryAgain(), icon="undo")
    )
    return [
        Heading(_title(match, t)),
        podium,
        verdict(match, t),
        Group(ways, "pair", key="result"),
        Tools([standings, send, again, *tools.items]),
    ]
