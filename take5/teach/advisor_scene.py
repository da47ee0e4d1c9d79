"""The advisor's table: the hand with each card's risk, or a turn that waits for a row."""

from dataclasses import replace

from take5.analysis.coach.ruling import rule_on
from take5.analysis.odds.risk import ways_to_take
from take5.core.tracker import Tracker
from take5.core.view import View
from take5.locales import Translator
from take5.teach.advice import Advice, recommendation, row_advice
from take5.teach.reasons import against_best, reason
from take5.teach.risks import risk_in_words
from take5.teach.scenes import Frame, Scene, seat_names, turn_frames


def advice_scene(advice: Advice, asked: int | None, t: Translator) -> Scene:
    """The best card, then one sentence. A card that the visitor `asked` about gets a second."""
    view, found = advice.view, advice.about(asked)
    card = asked if asked and asked in view.hand else advice.judgements[0].option
    if found:
        text = reason(found, t, brief=card != asked)
    else:
        text = risk_in_words(view, card, ways_to_take(view)[card], t)
    frame = Frame(
        view.rows,
        text,
        verdict=recommendation(view, advice.judgements, t),
        hand=view.hand,
        focus=(card,),
        card_notes=advice.notes(t),
        playable=view.hand,
        banner=t("table.chances"),
    )
    return Scene([frame])


def choice_scene(tracker: Tracker, opponents: str, t: Translator) -> Scene:
    """The coach marks the best row for the visitor; for anyone else, the visitor reports it."""
    view, table = tracker.view, tracker.table
    *frames, last = turn_frames(table.turns[-1], t, table.take_back().scores, view.hand, you=0)
    if view.pending and view.pending.seat == view.seat:
        judgements = rule_on(view, opponents)
        last = replace(last, row_notes=row_advice(judgements, t))
        if found := against_best(view, judgements, opponents=opponents):
            verdict = recommendation(view, judgements, t)
            last = replace(last, verdict=verdict, text=reason(found, t, brief=True))
    else:
        last = replace(last, prompt=t("advisor.their_row"))
    return Scene([*frames, last], seat_names(view.players, t, you=0), start=len(frames))


def empty_hand_scene(view: View, t: Translator) -> Scene:
    frame = Frame(view.rows, t("advisor.no_hand"))
    return Scene([frame])
