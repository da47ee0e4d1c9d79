"""A reviewed deal in words and scenes: a turn replayed, or a mistake tried again."""

from dataclasses import replace

from take5.analysis.coach.advice import Judgement
from take5.analysis.coach.ruling import ForTheWin, is_for_the_win
from take5.analysis.coach.two_options import contrast
from take5.analysis.coach.verdict import Verdict
from take5.analysis.review.grading import Decision, grade_of
from take5.core.deal import Deal
from take5.locales import Translator
from take5.teach import advice, reasons
from take5.teach.play_scene import last_turn_frames
from take5.teach.scenes import Frame, Scene, seat_names


def option_name(decision: Decision, option: int, t: Translator) -> str:
    return t("unit.row", row=option + 1) if decision.is_row else str(option)


def loss_in_words(judgement: Judgement, t: Translator) -> str:
    if isinstance(judgement, ForTheWin):
        return t("winning.loss", wins=t.estimate(*judgement.wins_lost, decimals=0))
    return t.estimate(*judgement.lag, decimals=1)


def cost_in_words(decision: Decision, t: Translator) -> str:
    if isinstance(decision.chosen, ForTheWin):
        return t("winning.cost", count=round(decision.chosen.wins_lost.mean))
    return t("game_review.cost", heads=t.number(decision.loss, 1))


def why_for_the_win(decision: Decision, t: Translator) -> str:
    """What a hint would have said."""
    found = reasons.against_best(decision.view, decision.judgements)
    return reasons.reason(found, t) if found else ""


def grade_in_words(judgement: Judgement, t: Translator) -> str:
    is_close = judgement.verdict is Verdict.CLOSE
    return t(f"review.grade.{'close' if is_close else grade_of(judgement)}")


def _judgement_of(decision: Decision, option: int | None) -> Judgement | None:
    return next((j for j in decision.judgements if j.option == option), None)


def _aim(decision: Decision) -> str:
    """The section with the retry's texts, which say so where the chance to win decides."""
    return "winning" if is_for_the_win(decision.judgements) else "review"


def verdict(decision: Decision, judgement: Judgement, t: Translator) -> str:
    option = reasons.option_name(decision.view, judgement.option, t)
    if judgement.verdict is Verdict.CLOSE:
        return t("reason.close_enough")
    name = "fine" if judgement.verdict is Verdict.BEST else "worse"
    return t(f"{_aim(decision)}.{name}", grade=grade_in_words(judgement, t), option=option)


def retry_contrast(decision: Decision, tried: int | None) -> reasons.Comparison | None:
    """A best try is set against the move played, and any other against the coach's choice."""
    judgement, view = _judgement_of(decision, tried), decision.view
    if judgement is None:
        return None
    if not judgement.is_among_best:
        return reasons.against_best(view, decision.judgements, tried)
    played = decision.chosen.option
    if decision.is_about_heads:
        found = contrast(view, judgement.option, played)
        if found.verdict is Verdict.WORSE:
            return found
    return reasons.against_best(view, decision.judgements, played)


def replay_scene(deal: Deal, turn: int, t: Translator) -> Scene:
    """A turn to watch. It asks for no row, even if the game is waiting for one."""
    until = replace(deal, turns=deal.turns[: turn + 1])
    frames = last_turn_frames(until, until.heads, t)
    return Scene(
        [replace(f, options=(), prompt="") for f in frames], seat_names(deal.players, t, you=0)
    )


def retry_scene(
    decision: Decision, tried: int | None, t: Translator, counts_down: bool = False
) -> Scene:
    """The position before a decision. The coach's answer shows only after a try."""
    view, aim = decision.view, _aim(decision)
    if view.pending:
        card, row = view.pending.card, decision.chosen.option + 1
        text = t("review.retry_row_text", turn=decision.turn + 1, card=card, row=row)
        frame = last_turn_frames(decision.before, decision.before.heads, t)[-1]
        frame = replace(frame, text=text, prompt=t(f"{aim}.retry_row_prompt"))
    else:
        text = t("review.retry_text", turn=decision.turn + 1, card=decision.card)
        frame = Frame(view.rows, text, t(f"{aim}.retry_prompt"), hand=view.hand, playable=view.hand)
        frame = replace(frame, focus=(decision.card,))
    if (judgement := _judgement_of(decision, tried)) and (found := retry_contrast(decision, tried)):
        why = reasons.reason(found, t, brief=decision.is_row and reasons.is_crowded(view))
        frame = replace(frame, verdict=verdict(decision, judgement, t), text=why, prompt="")
        if decision.is_row:
            frame = replace(frame, row_notes=advice.row_advice(decision.judgements, t))
        else:
            stars = dict.fromkeys(advice.best_options(decision.judgements), advice.BEST_MARK)
            frame = replace(frame, focus=(judgement.option,), card_notes=stars)
    if needs_scores := is_for_the_win(decision.judgements):
        frame = replace(frame, piles=view.scores)
    seats = seat_names(view.players, t, you=0) if decision.is_row or needs_scores else ()
    start = view.rules.target if counts_down and needs_scores else None
    return Scene([frame], seats, counts_down_from=start)
