"""A review in words and scenes: grades, a turn replayed, a mistake retried, an option's future."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from take5.analysis.coach.advice import ForTheWin, is_for_the_win
from take5.analysis.coach.by_heads import Judgement
from take5.analysis.coach.contrasts import Contrast, contrast
from take5.analysis.coach.verdict import Verdict
from take5.analysis.review.grading import Move, grade_of
from take5.core.deal import Deal
from take5.core.turn import Turn
from take5.core.view import View
from take5.learning.scenes.frames import Frame, Scene, after_choice, seat_names, turn_frames
from take5.learning.scenes.play import last_turn_frames
from take5.learning.words.marks import BEST_MARK, best_options, row_advice
from take5.learning.words.reasons import Comparison, against_best, is_crowded, option_name, reason
from take5.locales import Translator


def option_label(move: Move, option: int, t: Translator) -> str:
    return t("unit.row", row=option + 1) if move.is_row else str(option)


def loss_in_words(judgement: Judgement, t: Translator) -> str:
    if isinstance(judgement, ForTheWin):
        return t("winning.loss", wins=t.estimate(*judgement.wins_lost, decimals=0))
    return t.estimate(*judgement.lag, decimals=1)


def cost_in_words(move: Move, t: Translator) -> str:
    if isinstance(move.chosen, ForTheWin):
        return t("winning.cost", count=round(move.chosen.wins_lost.mean))
    return t("game_review.cost", heads=t.number(move.loss, 1))


def why_for_the_win(move: Move, t: Translator) -> str:
    """Why the coach's choice was better, as a hint would have said it."""
    found = against_best(move.view, move.judgements)
    return reason(found, t) if found else ""


def grade_in_words(judgement: Judgement, t: Translator) -> str:
    is_close = judgement.verdict is Verdict.CLOSE
    return t(f"review.grade.{'close' if is_close else grade_of(judgement)}")


def _judgement_of(move: Move, option: int | None) -> Judgement | None:
    return next((j for j in move.judgements if j.option == option), None)


def _aim(move: Move) -> str:
    """The catalogue section for a retry's texts: "winning" where the chance to win decides."""
    return "winning" if is_for_the_win(move.judgements) else "review"


def _verdict_in_words(move: Move, judgement: Judgement, t: Translator) -> str:
    option = option_name(move.view, judgement.option, t)
    if judgement.verdict is Verdict.CLOSE:
        return t("reason.close_enough")
    name = "fine" if judgement.verdict is Verdict.BEST else "worse"
    return t(f"{_aim(move)}.{name}", grade=grade_in_words(judgement, t), option=option)


def retry_contrast(move: Move, tried: int | None) -> Comparison | None:
    """Compares a right try with the move played, and any other with the coach's choice."""
    judgement, view = _judgement_of(move, tried), move.view
    if judgement is None:
        return None
    if not judgement.is_among_best:
        return against_best(view, move.judgements, tried)
    played = move.chosen.option
    if move.is_about_heads:
        found = contrast(view, judgement.option, played)
        if found.verdict is Verdict.WORSE:
            return found
    return against_best(view, move.judgements, played)


def replay_scene(deal: Deal, turn: int, t: Translator) -> Scene:
    """A turn to watch. It asks for no row, even if the game is waiting for one."""
    until = replace(deal, turns=deal.turns[: turn + 1])
    frames = last_turn_frames(until, until.heads, t)
    return Scene(
        [replace(f, options=(), prompt="") for f in frames], seat_names(deal.players, t, you=0)
    )


def retry_scene(move: Move, tried: int | None, t: Translator, counts_down: bool = False) -> Scene:
    """The position before a move. The coach's answer shows only after a try."""
    view, aim = move.view, _aim(move)
    if view.pending:
        card, row = view.pending.card, move.chosen.option + 1
        text = t("review.retry_row_text", turn=move.turn + 1, card=card, row=row)
        frame = last_turn_frames(move.before, move.before.heads, t)[-1]
        frame = replace(frame, text=text, prompt=t(f"{aim}.retry_row_prompt"))
    else:
        text = t("review.retry_text", turn=move.turn + 1, card=move.card)
        frame = Frame(view.rows, text, t(f"{aim}.retry_prompt"), hand=view.hand, playable=view.hand)
        frame = replace(frame, focus=(move.card,))
    if (judgement := _judgement_of(move, tried)) and (found := retry_contrast(move, tried)):
        why = reason(found, t, brief=move.is_row and is_crowded(view))
        frame = replace(frame, verdict=_verdict_in_words(move, judgement, t), text=why, prompt="")
        if move.is_row:
            frame = replace(frame, row_notes=row_advice(move.judgements, t))
        else:
            stars = dict.fromkeys(best_options(move.judgements), BEST_MARK)
            frame = replace(frame, focus=(judgement.option,), card_notes=stars)
    if needs_scores := is_for_the_win(move.judgements):
        frame = replace(frame, piles=view.scores)
    seats = seat_names(view.players, t, you=0) if move.is_row or needs_scores else ()
    start = view.rules.target if counts_down and needs_scores else None
    return Scene([frame], seats, counts_down_from=start)


def _turn_in_brief(turn: Turn, first: Frame, seat: int, t: Translator) -> list[Frame]:
    piles = tuple(pile + heads for pile, heads in zip(first.piles, turn.penalties, strict=True))
    own = next(event for event in turn.events if event.seat == seat)
    text = t("future.safe", card=own.card, row=own.row + 1)
    return [Frame(turn.rows, text, piles=piles, hand=first.hand, focus=(own.card,))]


def _future_frames(view: View, turns: Sequence[Turn], t: Translator) -> Iterator[Frame]:
    """A turn in which the player takes a row is shown card by card, any other in two pictures."""
    seat, hand, piles = view.seat, view.hand, (0,) * view.players
    for number, turn in enumerate(turns):
        card = turn.cards[seat]
        hand = tuple(held for held in hand if held != card)
        first, *rest = frames = turn_frames(turn, t, piles, hand, you=seat)
        if number == 0 and view.pending:
            yield from frames[after_choice(frames, len(view.history[-1].choices)) - 1 :]
        else:
            yield replace(first, text=t("future.plays", card=card), focus=(card,))
            yield from rest if turn.penalties[seat] else _turn_in_brief(turn, first, seat, t)
        piles = frames[-1].piles


def future_scene(found: Contrast, side: int, t: Translator) -> Scene:
    """One typical rest of the deal after `found.options[side]`. The piles count from now."""
    view, turns = found.view, found.typical[side]
    option = option_name(view, found.options[side], t)
    title = t("future.title", option=option)
    frames = [replace(frame, prompt=title) for frame in _future_frames(view, turns, t)]
    text = t("future.end", count=sum(turn.penalties[view.seat] for turn in turns))
    frames.append(Frame(turns[-1].rows, text, title, piles=frames[-1].piles))
    return Scene(frames, seat_names(view.players, t, you=view.seat), entered=True)
