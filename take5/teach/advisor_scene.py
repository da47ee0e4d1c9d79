"""The advisor's table: the hand with each card's risk, or a turn that waits for a row."""

from dataclasses import replace

from take5.analysis.coach import judge
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.locales import Translator
from take5.teach.advice import Advice, best_options, reason, recommendation, row_advice
from take5.teach.scenes import Frame, Scene, seat_names, turn_frames


def advice_scene(advice: Advice, asked: int | None, t: Translator) -> Scene:
    """`asked` is the card whose reason the visitor wants; by default the best."""
    view = advice.view
    card = asked if asked and asked in view.hand else best_options(advice.judgements)[0]
    frame = Frame(
        view.rows,
        reason(view, card, t),
        recommendation(advice.judgements, t),
        hand=view.hand,
        focus=(card,),
        card_notes=advice.notes(t),
        playable=view.hand,
    )
    return Scene([frame])


def choice_scene(tracker: Tracker, opponents: str, t: Translator) -> Scene:
    """The coach marks the best row for the visitor; for anyone else, the visitor reports it."""
    view, table = tracker.view, tracker.table
    *frames, last = turn_frames(table.turns[-1], t, table.take_back().scores, view.hand, you=0)
    if view.pending and view.pending.seat == view.seat:
        last = replace(last, row_notes=row_advice(judge(view, 0, opponents), t))
    else:
        last = replace(last, prompt=t("advisor.their_row"))
    return Scene([*frames, last], seat_names(view.players, t, you=0), start=len(frames))


def empty_hand_scene(view: View, t: Translator) -> Scene:
    frame = Frame(view.rows, t("advisor.deal_over" if view.history else "advisor.no_hand"))
    return Scene([frame])
