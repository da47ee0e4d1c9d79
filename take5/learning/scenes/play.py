"""A game against bots as a scene. It is built from seat 0's view and the revealed cards only."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from take5.analysis.coach.advice import judge
from take5.analysis.review.grading import grade_of
from take5.core.deal import Deal
from take5.core.game import Game
from take5.core.landing import find_landing
from take5.core.view import View
from take5.learning.scenes.frames import Frame, Scene, after_choice, seat_names, turn_frames
from take5.learning.words.marks import best_options, recommendation, risk_notes, row_advice
from take5.learning.words.narration import titled
from take5.learning.words.reasons import Comparison, against_best, is_crowded, reason
from take5.locales import Translator


@dataclass(frozen=True)
class LastTap:
    """What the player just did, which decides where the scene starts and what it adds."""

    played: bool = False
    chose: int | None = None  # picked a row: which of the turn's row choices that was
    hint: bool = False
    warned: int | None = None  # tapped this card or row, and was stopped by the blunder warning

    @property
    def is_move(self) -> bool:
        return self.played or self.chose is not None


def _about(seats: Sequence[int], key: str, players: int, t: Translator, **values: object) -> str:
    """A sentence about these seats. Its verb depends on whether the player is one of them."""
    alone, together = ("you", "you_and_others") if 0 in seats else ("other", "others")
    names = seat_names(players, t, you=0)
    who = t.join(names[seat] for seat in seats)
    return t(f"{key}.{alone if len(seats) == 1 else together}", who=who, **values)


def shown_score(game: Game, seat: int, counts_down: bool) -> str:
    """The number beside that seat on the table: its bull heads, or the points that it has left."""
    heads = game.scores[seat]
    return str(game.rules.target - heads if counts_down else heads).replace("-", "\u2212")


def ending(game: Game, t: Translator, counts_down: bool = False) -> str:
    """Why the game is over, and who won."""
    scores, rules = game.scores, game.rules
    words = "play.end_down" if counts_down else "play.end"
    if rules.deals:
        why = t("play.end.deals", count=rules.deals)
    else:
        out = [seat for seat, score in enumerate(scores) if score >= rules.target]
        worst = shown_score(game, out[0], counts_down)
        why = _about(out, f"{words}.target", game.players, t, target=rules.target, score=worst)
    best = shown_score(game, game.winners[0], counts_down)
    return f"{why} {_about(game.winners, f'{words}.won', game.players, t, score=best)}"


def is_blunder(view: View, option: int) -> bool:
    return any(j.option == option and grade_of(j) == "blunder" for j in judge(view))


def explained(game: Game, tap: LastTap) -> Comparison | None:
    """The two options that a hint or a warning is about."""
    if game.is_over or (not tap.hint and tap.warned is None):
        return None
    view = game.view(0)
    return against_best(view, judge(view), tap.warned)


def _card_notes(view: View, helps: Collection[str], t: Translator) -> dict[int, str]:
    notes = risk_notes(view, t) if "risk" in helps else {}
    for card in view.hand if "landing" in helps else ():
        landing = find_landing(view.rows, card, view.rules)
        rows = "/".join(str(row + 1) for row in landing.options)
        place = t("play.note.row", row=rows) if landing.fits else t("play.note.low")
        notes[card] = f"{place}\n{notes[card]}" if card in notes else place
    return notes


def _pick_a_card(game: Game, helps: Collection[str], t: Translator) -> Frame:
    view = game.view(0)
    turns = game.rules.hand_size
    turn = t("play.turn", deal=len(game.deals), turn=len(view.history) + 1, turns=turns)
    return Frame(
        view.rows,
        titled(turn, game.rules, t),
        t("play.pick"),
        piles=game.scores,
        hand=view.hand,
        playable=view.hand,
        card_notes=_card_notes(view, helps, t),
    )


def _coached(frame: Frame, found: Comparison, warned: int | None, t: Translator) -> Frame:
    """Adds the warning, or else the hint, to the frame on which the player chooses."""
    view = found.view
    frame = replace(frame, text=reason(found, t, brief=is_crowded(view)))
    if warned is not None:
        if view.pending:
            return replace(frame, prompt=t("reason.row_warning", row=warned + 1))
        return replace(frame, prompt=t("play.warning", card=warned), focus=(warned,))
    judgements = judge(view)
    frame = replace(frame, prompt=recommendation(view, judgements, t))
    if view.pending:
        return replace(frame, row_notes=row_advice(judgements, t))
    return replace(frame, focus=best_options(judgements))


def last_turn_frames(deal: Deal, scores: tuple[int, ...], t: Translator) -> list[Frame]:
    """The deal's latest turn for seat 0. `scores` include it."""
    if not deal.turns:
        return []
    turn = deal.turns[-1]
    before = [score - heads for score, heads in zip(scores, turn.penalties, strict=True)]
    return turn_frames(turn, t, before, deal.hand(0), you=0)


def play_scene(
    game: Game, between_deals: bool, helps: Collection[str], tap: LastTap, t: Translator
) -> Scene:
    deal = game.deals[-2] if between_deals else game.deal
    frames = last_turn_frames(deal, game.scores, t)
    if deal.is_over:
        text = t("play.deal_over", deal=len(game.deals) - 1, count=deal.heads[0])
        text = ending(game, t, "countdown" in helps) if game.is_over else text
        frames.append(Frame(deal.rows, text, piles=game.scores, spotlight=game.winners))
    elif not game.pending:
        frames.append(_pick_a_card(game, helps, t))
    if not deal.is_over and (found := explained(game, tap)):
        frames[-1] = _coached(frames[-1], found, tap.warned, t)
    start = 0 if tap.played else len(frames) - 1
    if tap.chose is not None:
        start = after_choice(frames, tap.chose)
    return Scene(frames, seat_names(game.players, t, you=0), start, autoplay=tap.is_move)
