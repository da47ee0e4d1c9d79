"""How much of a deal's result was skill, and how much luck."""

from take5.analysis.grading import Decision, skill_and_luck
from take5.core.game import Game
from take5.locales import Translator
from take5.teach import review_scene as words
from take5.ui.blocks import (
    Blocks,
    Text,
)


def summary_blocks(
    game: Game, decisions: list[Decision], level: str | None, t: Translator
) -> Blocks:
    """For the last deal of `game`. `level` is that of the bots, or None among people."""
    deal = game.deal
    method = Text(t("review.method"), "small")
    if not deal.is_over:
        return [method]
    split = skill_and_luck(decisions, deal.heads[0])
    figures = Text(words.split_in_figures(split, t), "small")
    return [Text(words.split_in_words(split, t), "strong"), figures, method]
