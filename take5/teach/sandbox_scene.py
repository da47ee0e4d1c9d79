"""The sandbox as a scene, and where every card would land."""

from bisect import bisect
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from take5.core.landing import find_landing
from take5.core.sandbox import Sandbox
from take5.locales import Translator
from take5.teach.scenes import Frame, Scene, after_choice, seat_names, turn_frames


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
    return Scene(frames, names, start if animate else len(frames) - 1, autoplay=animate)


class Aim(NamedTuple):
    """Where a card would go if played alone now, and the fewest heads that it would take."""

    rows: tuple[int, ...]
    fits: bool
    cost: int


def aims(box: Sandbox) -> dict[int, Aim]:
    """For each card that can be played."""
    used = set(box.taken).union(*box.rows)
    free = [card for card in box.rules.deck if card not in used]
    ends = sorted(row[-1] for row in box.rows)
    found: dict[int, Aim] = {}
    # Cards between the same two row ends land alike, unless they may also go in front.
    for _, alike in groupby(free, None if box.rules.both_ends else partial(bisect, ends)):
        cards = list(alike)
        landing = find_landing(box.rows, cards[0], box.rules)
        aim = Aim(landing.options, landing.fits, landing.cost(landing.cheapest))
        found |= dict.fromkeys(cards, aim)
    return found
