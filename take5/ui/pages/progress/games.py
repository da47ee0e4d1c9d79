"""A game of the history in words."""

from take5.analysis.strategies.built_in import BOT_LEVELS
from take5.locales import Translator
from take5.teach.progress.history import HINT, UNDO, GameLog
from take5.ui.frame.blocks import Blocks, Fold, Group, Heading
from take5.ui.frame.lines import Line

_IN_SIGHT = 5


def result_in_words(rank: int, is_shared: bool, players: int, t: Translator) -> str:
    if rank == 1:
        return t("progress.result.shared_win" if is_shared else "progress.result.won")
    return (
        t("progress.result.place", rank=rank, players=players)
        if rank
        else t("progress.result.open")
    )


def helps_in_words(game: GameLog, t: Translator) -> list[str]:
    """In a game of more deals, it says in which."""
    words = []
    for letter, name in ((HINT, "hints"), (UNDO, "undo")):
        numbers = [number for number, deal in enumerate(game.deals, 1) if letter in deal.helps]
        if numbers and len(game.deals) > 1:
            words.append(t(f"progress.{name}_in", count=len(numbers), deals=t.join(numbers)))
        elif numbers:
            words.append(t(f"progress.{name}"))
    return words


def _line(game: GameLog, t: Translator) -> Line:
    label = t("progress.people", players=game.players)
    if game.opponents in BOT_LEVELS:
        label = t("play.against", count=game.players - 1, level=t(f"play.levels.{game.opponents}"))
    heads = t.heads(sum(deal.heads or 0 for deal in game.deals))
    if len(game.deals) > 1:
        heads = t("progress.heads_in", heads=heads, count=len(game.finished))
    note = " · ".join(filter(None, [t.day(game.day), heads, *helps_in_words(game, t)]))
    return Line(label, note, result_in_words(game.rank, game.is_shared, game.players, t))


def games_group(games: list[GameLog], t: Translator) -> Group:
    lines = [_line(game, t) for game in reversed(games)]
    ended = [game for game in games if game.rank]
    wins = t("progress.wins", won=sum(game.rank == 1 for game in ended), games=len(ended))
    earlier = Fold(t("play.earlier"), [Group(lines[_IN_SIGHT:], "tight")], icon="history")
    blocks: Blocks = [
        Heading(t("progress.games"), 2, wins if ended else ""),
        Group(lines[:_IN_SIGHT], "tight"),
        earlier if lines[_IN_SIGHT:] else None,
    ]
    return Group(blocks, key="games")
