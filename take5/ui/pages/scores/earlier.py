"""The earlier games by date, with their players' standings and the evening's chart."""

from itertools import groupby
from statistics import fmean

import pandas as pd

from take5.charts.coaching import evening_exhibit
from take5.core.real_game import BEFORE, RealGame
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import Blocks, Button, Fold, Group, Heading, Line, Sheet, Text
from take5.ui.pages.scores.state import NAME, RemoveGame, Show
from take5.ui.parts.exhibits import exhibit_group
from take5.ui.parts.real_games import RealGames, display_names
from take5.ui.storage.kinds import REAL_GAMES, is_listed

_FEWEST_IN_COMMON = 2  # names, for two games to be of one group
_IN_SIGHT = 5  # games, so that the standings are not far down on a phone


def _seats(game: RealGame) -> dict[str, int]:
    """Of those who play, by name in any letter case."""
    return {game.names[seat].casefold(): seat for seat in game.playing if game.names[seat]}


def _heads(game: RealGame, seat: int) -> list[int]:
    deals = (deal for deal in game.lines if deal != BEFORE and game.is_entered(deal))
    return [game.line(deal)[seat] or 0 for deal in deals]


def _standings(group: list[RealGame], t: Translator) -> Blocks:
    """Of the games that have ended. The most wins come first, and then the fewest heads."""
    sittings: dict[str, list[tuple[RealGame, int]]] = {}
    for game in (game for game in group if game.is_over):
        for name, seat in _seats(game).items():
            sittings.setdefault(name, []).append((game, seat))
    figures = []
    for played in sittings.values():
        (latest, seat), wins = played[0], sum(seat in game.winners for game, seat in played)
        mean = fmean([heads for sitting in played for heads in _heads(*sitting)] or [0])
        figures.append((latest.names[seat], len(played), wins, mean))
    figures.sort(key=lambda line: (-line[2], line[3]))
    columns = [t("column.player"), *(t(f"earlier.{name}") for name in ("games", "wins", "mean"))]
    lines = [(name, str(n), str(wins), t.number(mean, 1)) for name, n, wins, mean in figures]
    title = t("earlier.standings")
    about = Text(t("earlier.about"), "small")
    return [Heading(title, 2), Sheet(title, columns, lines), about] if lines else []


def _evening(evening: list[RealGame], day: str, t: Translator) -> Group | None:
    """Oldest first. Only those who played all its games can be compared."""
    latest = evening[-1]
    names = [name for name in _seats(latest) if all(name in _seats(game) for game in evening)]
    heads = {
        latest.names[_seats(latest)[name]]: [
            0,
            *(n for g in evening for n in _heads(g, _seats(g)[name])),
        ]
        for name in names
    }
    totals = pd.DataFrame(heads).cumsum()
    if len(totals) < 3 or len(names) < _FEWEST_IN_COMMON:  # one deal makes no chart
        return None
    return exhibit_group(evening_exhibit(totals, t.day(day), t), t)


def _line(name: str, game: RealGame, t: Translator) -> Line:
    names = display_names(game, t)
    label = ", ".join(names[seat] for seat in game.playing)
    result = t("progress.result.open")
    if game.is_over:
        winners = [names[seat] for seat in game.winners]
        result = t("earlier.won", count=len(winners), names=t.join(winners))
    note = f"{t('earlier.deals', count=game.deals)} · {result}"
    remove = Button(t("app.remove", name=f"{label}, {note}"), RemoveGame(name))
    return Line(label, note, to=address(NAME, {"id": name}), remove=remove)


def _by_day(lines: list[tuple[str, Line]], t: Translator) -> Group:
    blocks: list[Heading | Line] = []
    for day, of_day in groupby(lines, key=lambda dated: dated[0]):
        blocks += [Heading(t.day(day) or t("earlier.undated"), 2), *(line for _, line in of_day)]
    return Group(blocks, "tight")


def draw_earlier(games: RealGames, t: Translator) -> Blocks:
    """The group is that of the open game, or else of the latest."""
    listed = {name: game for name, game in games.all().items() if is_listed(game)}
    days = {name: games.cells(name).get("day", "") for name in listed}
    order = sorted(listed, key=days.__getitem__, reverse=True)
    top = [
        Heading(t("earlier.title")),
        Group([Button(t("scores.back"), Show(), icon="back")], "row"),
    ]
    if not order:
        return [*top, Text(t("earlier.none"))]
    own = games.id if games.id in listed else order[0]
    names = _seats(listed[own]).keys()
    group = [name for name in order if len(names & _seats(listed[name])) >= _FEWEST_IN_COMMON]
    evening = [listed[name] for name in reversed(group) if days[name] == days[own]]
    figures = [
        *_standings([listed[name] for name in group], t),
        _evening(evening, days[own], t) if evening else None,
    ]
    lines = [(days[name], _line(name, listed[name], t)) for name in order]
    older = Fold(t("play.earlier"), [_by_day(lines[_IN_SIGHT:], t)], icon="history")
    listing = [
        _by_day(lines[:_IN_SIGHT], t),
        older if lines[_IN_SIGHT:] else None,
        Text(t("earlier.limit", most=REAL_GAMES.most), "small"),
    ]
    return [*top, Group([Group(listing), Group(figures)], "columns")]
