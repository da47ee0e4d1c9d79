"""A finished deal as a link for a friend: the same cards, and a score to beat."""

from dataclasses import replace

from take5.core.game import Game
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import CopyText, Fold, Group, Text
from take5.ui.pages.play.daily import day_of
from take5.ui.pages.play.match import Match

_FOR_PEOPLE = "medium"  # the bots that take the others' seats in a deal from a real table


def dare(heads: int, t: Translator) -> str:
    return t("challenge.dare", heads=heads) if heads else t("challenge.dare_at_zero")


def challenge(game: Game, number: int, level: str | None, t: Translator) -> Fold | None:
    """For deal `number`, an index, if it is over. The link holds none of the moves.

    A deal with people has no `level`. The day's deal has its own result to pass on.
    """
    deal, level = game.deals[number], level or _FOR_PEOPLE
    if not deal.is_over or day_of(Match(game, level)):
        return None
    fresh = replace(deal, turns=(), rules=replace(deal.rules.within_a_deal, deals=1))
    match = Match(Game(game.seed, (fresh,)), level, to_beat=deal.heads[0])
    message = f"{t('app.name')} {dare(deal.heads[0], t)}"
    which = {"deal": number % len(game.deals) + 1, "level": t(f"play.levels.{level}")}
    inside = [
        Text(t("challenge.about", **which, dare=dare(deal.heads[0], t))),
        CopyText(t("challenge.copy"), message, address("play", match.to_link())),
    ]
    fold = [Group(inside, "after_table")]
    return Fold(t("challenge.label"), fold, icon="send", key="challenge")


def verdict(match: Match, t: Translator) -> Text | None:
    """How a finished game compares with the score to beat."""
    own, theirs = match.game.scores[0], match.to_beat
    if theirs is None:
        return None
    outcome = "won" if own < theirs else "tied" if own == theirs else "lost"
    return Text(t(f"challenge.{outcome}", own=t.heads(own), theirs=theirs), "strong")
