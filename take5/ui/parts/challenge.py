"""A finished deal as a link for a friend: the same cards, and a score to beat."""

from dataclasses import replace

from take5.core.game import Game
from take5.core.rules import Rules
from take5.learning.play.daily import day_of
from take5.learning.play.match import Match, match_id
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import CopyText, Fold, Group, Text
from take5.ui.storage.documents import Documents

_FOR_PEOPLE = "medium"  # the bots that take the others' seats in a deal from a real table


def _alone(rules: Rules) -> Rules:
    return replace(rules.within_a_deal, deals=1)


def dare(heads: int, t: Translator, to_beat: int | None = None) -> str:
    """An answer has both scores, for a friend whose browser no longer has their own."""
    if to_beat is not None:
        return t("challenge.answer", heads=heads, theirs=to_beat)
    return t("challenge.dare", heads=heads) if heads else t("challenge.dare_at_zero")


def challenge(
    game: Game, number: int, level: str | None, t: Translator, to_beat: int | None = None
) -> Fold | None:
    """For deal `number`, an index, if it is over. The link holds none of the moves.

    A deal with people has no `level`. The day's deal has its own result to pass on.
    """
    deal, level = game.deals[number], level or _FOR_PEOPLE
    if not deal.is_over or day_of(Match(game, level)):
        return None
    fresh = replace(deal, turns=(), rules=_alone(deal.rules))
    match = Match(Game(game.seed, (fresh,)), level, to_beat=deal.heads[0])
    words = dare(deal.heads[0], t, to_beat)
    message = f"{t('app.name')} {words}"
    which = {"deal": number % len(game.deals) + 1, "level": t(f"play.levels.{level}")}
    inside = [
        Text(t("challenge.about", **which, dare=words)),
        CopyText(t("challenge.copy"), message, address("play", match.to_link())),
    ]
    fold = [Group(inside, "after_table")]
    return Fold(t("challenge.label"), fold, icon="send", key="challenge")


def as_played(match: Match, games: Documents[Match]) -> Match:
    """A challenge with cards that the visitor has played to the end opens on that result."""
    fresh = match.game.deal
    if match.to_beat is None or fresh.turns or day_of(match):
        return match
    same = games.get(match_id(match.to_link()))
    for kept in [same] if same else games.all().values():
        for deal in kept.game.deals:
            is_same_deal = replace(deal, turns=(), rules=_alone(deal.rules)) == fresh
            if is_same_deal and deal.is_over and kept.level == match.level:
                return match.with_game(match.game.with_deal(replace(fresh, turns=deal.turns)))
    return match


def verdict(match: Match, t: Translator) -> Text | None:
    """How a finished game compares with the score to beat."""
    own, theirs = match.game.scores[0], match.to_beat
    if theirs is None:
        return None
    outcome = "won" if own < theirs else "tied" if own == theirs else "lost"
    return Text(t(f"challenge.{outcome}", own=t.heads(own), theirs=theirs), "strong")
