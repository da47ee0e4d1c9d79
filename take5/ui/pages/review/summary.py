"""How well a deal was played, and how lucky it was."""

from take5.analysis.coach.ruling import ForTheWin
from take5.analysis.review.grading import Decision
from take5.analysis.review.luck import Luck, luck_of
from take5.analysis.review.skill import losses_in, place_in_deal
from take5.charts.skill import skill_in_words
from take5.core.game import Game
from take5.locales import Translator
from take5.teach import luck_words as words
from take5.teach.review_scene import why_for_the_win
from take5.ui.frame.blocks import Blocks, Fold, Sheet, Text, Waiting
from take5.ui.frame.work import compute


def _by_turn(luck: Luck, t: Translator) -> Sheet:
    names = ("column.turn", "column.card", "luck.column.expected", "luck.column.taken")
    lines = [
        (str(number), str(turn.card), t.estimate(*turn.expected, decimals=1), str(turn.heads))
        for number, turn in enumerate(luck.turns, start=1)
    ]
    return Sheet(t("luck.by_turn"), [t(name) for name in names], lines)


def _well_played(decisions: list[Decision], t: Translator) -> Text | None:
    """The first move that gave up saving heads for a better chance to win."""
    for decision in decisions:
        chosen = decision.chosen
        if (
            isinstance(chosen, ForTheWin)
            and chosen is decision.judgements[0]
            and not chosen.saves_heads
        ):
            return Text(
                why_for_the_win(decision, t), lead=t("winning.well_played", turn=decision.turn + 1)
            )
    return None


def summary_blocks(
    game: Game, decisions: list[Decision], level: str | None, t: Translator
) -> Blocks:
    """For the last deal of `game`. `level` is that of the bots, or None among people."""
    margins = Text(t("luck.margins"), "small")
    if not game.deal.is_over:
        return [Fold(t("luck.details"), [margins], icon="info", key="luck")]
    luck = compute(t, luck_of, game.deal, 0, level)
    if isinstance(luck, Waiting):
        return [luck]
    losses = losses_in(decisions)
    skill = skill_in_words(place_in_deal(losses), t, "luck.skill")
    if not losses.easy:  # any card was as good as another
        skill = t("luck.skill.no_choice")
    details = [
        Text(f"{t('progress.skill.how')} {t('luck.skill.one_deal')}", lead=t("luck.lead.skill")),
        Text(words.luck_figures(luck, t), lead=t("luck.lead.luck")),
        _by_turn(luck, t),
        Text(t("luck.method"), "small"),
        Text(words.assumption(luck, t), "small"),
        margins,
    ]
    return [
        Text(words.summary(skill, luck, t), "info"),
        _well_played(decisions, t),
        Fold(t("luck.details"), details, icon="info", key="luck"),
    ]
