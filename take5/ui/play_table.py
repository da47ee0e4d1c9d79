"""A game in progress: the table, the score sheet and the player's helps."""

from dataclasses import replace
from functools import partial
from html import escape

import pandas as pd
import streamlit as st

from take5.analysis.bots import let_bots_choose, play_against_bots
from take5.core.notation import format_cards
from take5.locales import Translator
from take5.teach.narration import titled
from take5.teach.play_scene import Moment, is_blunder, play_scene
from take5.teach.scenes import seat_names
from take5.ui import address, forms
from take5.ui.component import Tap
from take5.ui.match import HELPS, PACES, Match, new_game
from take5.ui.table import show_table
from take5.ui.work import thinking


def _after_tap(match: Match, tap: Tap, warned: int | None) -> tuple[Match, Moment]:
    game, kind = match.game, tap["kind"]
    if kind == "card":
        card = tap["card"]
        if "warning" in match.helps and card != warned and is_blunder(game.view(0), card):
            return match, Moment(warned=card)
        return match.with_game(play_against_bots(game, card, match.level)), Moment(played=True)
    if kind == "row":
        chosen = let_bots_choose(game.choose(tap["row"]), match.level)
        return match.with_game(chosen), Moment(chose=len(game.deal.turns[-1].choices))
    if kind == "undo":
        earlier = game.with_deal(replace(game.deal, turns=game.deal.turns[:-1]))
        return replace(match, game=earlier, dealt_in=True), Moment()
    if kind == "again":
        return match.with_game(new_game(game.players, game.rules)), Moment()
    if kind == "review":
        return replace(match, reviewing=match.played_deals - 1), Moment()
    if kind == "next_deal":
        return replace(match, dealt_in=True), Moment()
    return match, Moment(hint=True)


def _keep_tap(tap: Tap) -> None:
    address.screen()["tap"] = tap


def advance(match: Match, t: Translator) -> Match:
    """Carry out the latest tap. Not done in its callback, where a slow first move shows nothing."""
    screen = address.screen()
    if "tap" not in screen and not (match.game.pending and match.game.pending.seat):
        return match
    with thinking(t, with_coach=match.level == "hard" or "warning" in match.helps):
        match, moment = replace(match, game=let_bots_choose(match.game, match.level)), Moment()
        if "tap" in screen:
            match, moment = _after_tap(match, screen["tap"], screen.get("moment", moment).warned)
        match.show(moment=moment)
    return match


def _show_score_sheet(match: Match, t: Translator) -> None:
    game = match.game
    played = enumerate(game.deals[: match.played_deals], start=1)
    # The total comes first, because a phone has room for only a few deals.
    sheet = {t("column.player"): seat_names(game.players, t, you=0), t("play.total"): game.scores}
    if "countdown" in match.helps:
        sheet[t("play.points_left")] = [game.rules.target - score for score in game.scores]
    deals = {t("play.deal", deal=number): deal.heads for number, deal in played}
    st.table(pd.DataFrame(sheet | deals), hide_index=True)


def _show_helps(match: Match, t: Translator) -> None:
    def keep() -> None:
        state = st.session_state
        helps = tuple(name for name in HELPS if state[f"help_{name}"])
        address.write(replace(match, helps=helps, speed=state["speed"]).to_link())

    forms.follow("play", {"speed": match.speed} | {f"help_{h}": h in match.helps for h in HELPS})
    st.segmented_control(
        t("play.speed"),
        list(PACES),
        required=True,
        format_func=lambda speed: t(f"play.speeds.{speed}"),
        key=forms.relabelled("speed", t),
        on_change=keep,
    )
    for name in HELPS:
        st.toggle(
            t(f"play.helps.{name}", target=match.game.rules.target),
            key=f"help_{name}",
            on_change=keep,
        )


def show_game(match: Match, t: Translator) -> None:
    game, moment = match.game, address.screen().get("moment", Moment())
    with thinking(t, with_coach=moment.hint):
        scene = play_scene(game, match.between_deals, match.helps, moment, t)
    position = (game.seed, len(game.deals), len(game.deal.turns), game.rows, match.between_deals)
    start = game.rules.target if "countdown" in match.helps else None
    show_table(
        replace(scene, pace=PACES[match.speed], counts_down_from=start), t, position, _keep_tap
    )
    st.html(f'<h1 class="spoken">{escape(titled(t("play.title"), game.rules, t))}</h1>')
    deal_is_over = game.is_over or match.between_deals
    with st.container():
        if "seen" in match.helps and not deal_is_over:
            st.write(t("play.seen", cards=format_cards(game.view(0).seen) or t("deck.empty")))
        if "risk" in match.helps and not deal_is_over:
            st.caption(t("play.risk_sampled" if game.rules.both_ends else "play.risk_exact"))
    with st.expander(t("play.sheet"), expanded=deal_is_over):
        _show_score_sheet(match, t)
        if match.played_deals:
            reviewing = replace(match, reviewing=match.played_deals - 1)
            st.button(t("play.review"), key="review", on_click=reviewing.show)
    with st.expander(t("play.settings"), key="settings"):
        _show_helps(match, t)
    st.button(t("play.new"), key="new", on_click=partial(match.show, setup=True))
