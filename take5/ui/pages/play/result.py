"""The screen after a game: who won, and the standings."""

from take5.locales import Translator
from take5.teach.play_scene import ending, shown_score
from take5.teach.scenes import seat_names
from take5.ui.frame.blocks import Blocks, Button, Fold, Group, Heading, Text, Tools
from take5.ui.frame.pictures import Podium, Standing
from take5.ui.pages.play import state as play
from take5.ui.pages.play.challenge import challenge, verdict
from take5.ui.pages.play.daily import day_of
from take5.ui.pages.play.daily_result import daily_result
from take5.ui.pages.play.match import Match
from take5.ui.pages.play.scores import score_sheet
from take5.ui.parts.standings import ON_THE_PODIUM, ranks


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
        for seat, rank in ranks(dict(enumerate(game.scores))).items()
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
