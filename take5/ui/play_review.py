"""The review of one deal."""

from dataclasses import replace

import pandas as pd
import streamlit as st

from take5.analysis.grading import Decision, grade_deal, grade_of, heads_over_turns, skill_and_luck
from take5.charts.review import race_exhibit
from take5.core.deal import Deal
from take5.core.tracker import Tracker
from take5.locales import Translator
from take5.teach import review_scene as words
from take5.teach.scenes import seat_names
from take5.ui import address, forms
from take5.ui.component import Tap
from take5.ui.exhibits import show_exhibit
from take5.ui.match import Match
from take5.ui.navigation import link_button
from take5.ui.table import show_table
from take5.ui.work import compute

_MISTAKES_TO_RETRY = 3


def _show_mistakes(decisions: list[Decision], t: Translator) -> None:
    st.header(t("review.mistakes"))
    worst = sorted((d for d in decisions if d.loss), key=lambda d: -d.loss)[:_MISTAKES_TO_RETRY]
    if not worst:
        st.success(t("review.no_mistakes"))
        return
    labels = [t("review.row_turn" if d.is_row else "review.turn", turn=d.turn + 1) for d in worst]
    forms.follow("mistake", {"mistake": 0, "mistake_among": (worst[0].view.rows, len(worst))})
    index = (
        st.segmented_control(
            t("review.which"),
            range(len(worst)),
            required=True,
            format_func=labels.__getitem__,
            key=forms.relabelled("mistake", t),
        )
        or 0
    )
    decision = worst[index]

    def on_tap(tap: Tap) -> None:
        address.screen()[f"tried_{index}"] = tap["row" if decision.is_row else "card"]

    scene = words.retry_scene(decision, address.screen().get(f"tried_{index}"), t)
    show_table(scene, t, (index, decision.view.rows), on_tap, key="retry")
    link_button("advisor", t("review.to_advisor"), Tracker.from_deal(decision.before).to_link())


def _show_replay(deal: Deal, decisions: list[Decision], t: Translator) -> None:
    st.header(t("review.replay"))
    forms.follow("turn", {"turn": 0, "turn_among": (deal.start_rows, len(deal.turns))})
    turn = st.pills(
        t("column.turn"),
        range(len(deal.turns)),
        required=True,
        label_visibility="collapsed",
        format_func=lambda n: t("review.turn", turn=n + 1),
        key=forms.relabelled("turn", t),
    )
    scene = words.replay_scene(deal, turn or 0, t)
    frames = [replace(frame, options=(), prompt="") for frame in scene.frames]
    show_table(replace(scene, frames=frames), t, (turn, deal.start_rows), key="replay")
    with st.expander(t("review.all")):
        sheet = [
            (
                d.turn + 1,
                words.option_name(d, d.chosen.option, t),
                words.option_name(d, d.judgements[0].option, t),
                t(f"review.grade.{grade_of(d.chosen)}"),
                words.loss_in_words(d.chosen, t) if d.loss else "–",
            )
            for d in decisions
        ]
        columns = [t(f"column.{name}") for name in ("turn", "you", "coach", "grade", "loss")]
        st.table(pd.DataFrame(sheet, columns=columns), hide_index=True)


def show_review(match: Match, number: int, t: Translator) -> None:
    deal = match.game.deals[number]
    st.title(t("review.title", deal=number + 1))
    with st.container(horizontal=True, gap="xsmall"):
        st.button(t("review.back"), key="back", on_click=replace(match, reviewing=None).show)
        for other in range(match.played_deals):
            if other != number:
                there = replace(match, reviewing=other)
                st.button(t("play.deal", deal=other + 1), key=f"deal_{other}", on_click=there.show)
    decisions = compute(
        t, grade_deal, replace(match.game, deals=match.game.deals[: number + 1]), number
    )
    if deal.is_over:
        split = skill_and_luck(decisions, deal.heads[0])
        st.markdown(f"**{words.split_in_words(split, t)}**")
        st.caption(words.split_in_figures(split, t))
    _show_mistakes(decisions, t)
    st.caption(t("review.method"))
    show_exhibit(race_exhibit(heads_over_turns(deal), seat_names(deal.players, t, you=0), t), t)
    _show_replay(deal, decisions, t)
