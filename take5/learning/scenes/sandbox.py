"""The sandbox as a scene, and where every card would land."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Literal, NamedTuple

from take5.core.deal import Deal
from take5.core.landing import Landing, find_landing
from take5.core.sandbox import Sandbox
from take5.learning.scenes.frames import Frame, Scene, after_choice, seat_names, turn_frames
from take5.locales import Translator

_PACE = 0.5  # whoever plays the cards wants to see them move, and can step back to read
_DEAL_PACE = 0.1

Fate = Literal["lands", "takes", "tie", "too_low", "no_end"]


def sandbox_scene(box: Sandbox, t: Translator, *, animate: bool) -> Scene:
    """The last turn, or the cards that wait. With `animate` it plays from the latest change."""
    seats = max(len(box.scores), len(box.waiting))
    names, nobody = seat_names(seats, t), (0,) * seats
    if box.waiting or not box.turns:
        text = t("sandbox.no_cards")
        if box.waiting:
            text = t("sandbox.ready", cards=t.join(box.waiting), count=len(box.waiting))
        frame = Frame(box.rows, text, played=box.waiting, piles=(box.scores + nobody)[:seats])
        return Scene([frame], names)
    turn = box.turns[-1]
    piles = (box.take_back().scores + nobody)[:seats]
    frames = turn_frames(turn, t, piles, reopen_choices=True, show_gaps=True)
    if not box.pending:
        frames[-1] = replace(frames[-1], prompt=t("sandbox.carry_on"))
    start = after_choice(frames, len(turn.choices) - 1) if turn.choices else 0
    return Scene(frames, names, start if animate else len(frames) - 1, autoplay=animate, pace=_PACE)


def first_deal_scene(
    deal: Deal, costs: Mapping[int, tuple[float, float]], t: Translator, *, animate: bool
) -> Scene:
    """A whole deal in a few seconds, and then its start again, where a card can be swapped."""
    start, hand, frames = deal.start_rows, deal.start_hands[0], []
    for number, turn in enumerate(deal.turns, start=1):
        before, after = (replace(deal, turns=deal.turns[:n]) for n in (number - 1, number))
        text = t("worth.turn", turn=number, card=turn.cards[0])
        frame = Frame(turn.start_rows, text, "", turn.cards, before.heads, after.hand(0))
        frames += [frame, replace(frame, rows=turn.rows, played=(), piles=after.heads)]
    rounded = {card: round(cost, 1) for card, (cost, _) in costs.items()}
    notes = {card: "+" * (cost > 0) + t.number(cost, 1) for card, cost in rounded.items()}
    text = t("worth.first", heads=t.heads(deal.heads[0]))
    end = Frame(start, text, t("worth.swap"), piles=deal.heads, hand=hand, playable=hand)
    frames.append(replace(end, card_notes=notes, banner=t("worth.banner") if costs else ""))
    first = 0 if animate else len(frames) - 1
    return Scene(frames, seat_names(deal.players, t, you=0), first, animate, pace=_DEAL_PACE)


class Stretch(NamedTuple):
    """The playable cards from `first` to `last` land alike, if one is played alone now.

    They go to one of `rows`, and take at least `cost` heads.
    """

    first: int
    last: int
    fate: Fate
    rows: tuple[int, ...]
    cost: int


def _fate(landing: Landing, both_ends: bool) -> Fate:
    if not landing.fits:
        return "no_end" if both_ends else "too_low"
    if landing.needs_choice:
        return "tie"
    return "takes" if landing.taken(landing.cheapest) else "lands"


def stretches(box: Sandbox) -> list[Stretch]:
    """The number line from low to high, cut wherever the landing changes."""
    used, both_ends = set(box.taken).union(*box.rows), box.rules.both_ends
    free = [card for card in box.rules.deck if card not in used]
    ends = sorted(row[-1] for row in box.rows)
    found: list[Stretch] = []
    # Cards between the same two row ends land alike, unless they may also go in front.
    for _, alike in groupby(free, None if both_ends else partial(bisect, ends)):
        cards = list(alike)
        landing = find_landing(box.rows, cards[0], box.rules)
        cost = landing.cost(landing.cheapest)
        result = _fate(landing, both_ends), landing.options, cost
        first = found.pop().first if found and found[-1][2:] == result else cards[0]
        found.append(Stretch(first, cards[-1], *result))
    return found
