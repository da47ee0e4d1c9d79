"""The score sheet of a game against bots."""

from contextlib import suppress
from dataclasses import replace

from take5.analysis.kernel.warm_up import NotReadyError
from take5.core.game import Game
from take5.locales import Translator
from take5.teach.play_scene import shown_score
from take5.teach.scenes import seat_names
from take5.ui.frame.blocks import Blocks, Fold, Sheet
from take5.ui.pages.play.match import Match
from take5.ui.pages.review.place import played_deals
from take5.ui.parts.standings import chances_to_win, ranks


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
        labels = {seat: names[seat] for seat in ranks(dict(enumerate(game.scores)))}
    lines = [[name, *(cells[seat] for cells in columns.values())] for seat, name in labels.items()]
    return [Sheet(t("play.sheet"), [t("column.player"), *columns], lines), note]
