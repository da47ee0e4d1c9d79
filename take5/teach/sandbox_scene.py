"""The sandbox as a scene, and its map of where every card would land."""

from bisect import bisect
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby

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
        return Scene(
            [frame],
            names,
            actions={"play": t("sandbox.play")} if box.waiting else {},
            primary="play",
        )
    turn = box.turns[-1]
    frames = turn_frames(turn, t, (box.take_back().scores + nobody)[:seats], reopen_choices=True)
    if not box.pending:
        frames[-1] = replace(frames[-1], prompt=t("sandbox.carry_on"))
    start = after_choice(frames, len(turn.choices) - 1) if turn.choices else 0
    return Scene(frames, names, start if animate else len(frames) - 1, autoplay=animate)


@dataclass(frozen=True)
class MapEntry:
    """A card's line on the map. `cost` is None for a card that cannot be played."""

    place: str
    cost: int | None
    spoken: str


@lru_cache(maxsize=4096)
def _entry(card: int, options: tuple[int, ...], fits: bool, cost: int, t: Translator) -> MapEntry:
    rows = "/".join(str(row + 1) for row in options)
    kind = "too_low" if not fits else "tie" if len(options) > 1 else "lands"
    place = t("deck.row_short", row=rows) if fits else t("deck.low_short")
    return MapEntry(
        place, cost, t(f"deck.{kind}", card=card, row=rows, rows=rows, heads=t.heads(cost))
    )


def landing_map(box: Sandbox, t: Translator) -> dict[int, MapEntry]:
    entries = {card: MapEntry("", None, t("deck.in_pile", card=card)) for card in box.taken}
    for number, row in enumerate(box.rows, start=1):
        entries |= {c: MapEntry("", None, t("deck.in_row", card=c, row=number)) for c in row}
    free = [card for card in box.rules.deck if card not in entries]
    ends = sorted(row[-1] for row in box.rows)
    # Cards between the same two row ends land alike, unless they may also go in front.
    for _, alike in groupby(free, None if box.rules.both_ends else partial(bisect, ends)):
        cards = list(alike)
        landing = find_landing(box.rows, cards[0], box.rules)
        outcome = (landing.options, landing.fits, landing.cost(landing.cheapest))
        entries |= {card: _entry(card, *outcome, t) for card in cards}
    return entries
