"""What the table shows, frame by frame. The browser only draws these and reports taps."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from take5.core.cards import Cards, Rows
from take5.core.landing import Landing
from take5.core.rules import Rules
from take5.core.turn import Event, Turn
from take5.learning.words import narration
from take5.locales import Translator

FACE_DOWN = 0


@dataclass(frozen=True)
class Frame:
    """One still picture with its sentence. The table animates the difference between two."""

    rows: Rows = ()
    text: str = ""
    prompt: str = ""
    played: tuple[int | None, ...] = ()  # by seat: a card, FACE_DOWN or nothing
    piles: tuple[int, ...] = ()
    hand: Cards = ()
    showcase: Cards = ()  # large cards, in place of the rows
    focus: Cards = ()
    taker: int | None = None  # the seat whose pile gets the cards that leave the rows
    spotlight: tuple[int, ...] = ()  # seats whose score stands out
    row_notes: Mapping[int, str] = field(default_factory=dict)
    card_notes: Mapping[int, str] = field(default_factory=dict)
    guesses: Mapping[int, str | None] = field(default_factory=dict)  # why a row is wrong, or None
    options: tuple[int, ...] = ()  # rows whose tap goes to the server
    meant: int | None = None  # the one of the options that the words point at
    choice: int | None = None  # which of the turn's choices this frame is about
    hides_totals: bool = False
    playable: Cards = ()  # cards whose tap goes to the server
    verdict: str = ""  # in bold before the text, as the prompt is after it
    banner: str = ""  # a line on the felt: above the showcase, or under the hand
    recap: tuple[str, ...] = ()  # what was learnt, ticked off under a cup
    addition: tuple[tuple[int, str], ...] = ()  # heads with their labels; the last is the total

    def totals(self, row_length: int, heads: Sequence[int]) -> list[int]:
        """The heads in each row. A card that is taking the row does not count."""
        return [
            sum(heads[card - 1] for card in row if len(row) <= row_length or card not in self.focus)
            for row in self.rows
        ]


@dataclass(frozen=True)
class Scene:
    """Frames to step through from `start`."""

    frames: Sequence[Frame]
    seats: Sequence[str] = ()
    start: int = 0
    autoplay: bool = False
    entered: bool = False  # the browser scrolls to the table, as it does for autoplay
    pace: float = 1.0  # the share of its caption's reading time that a frame stays
    counts_down_from: int | None = None  # show points left instead of heads taken


def seat_names(players: int, t: Translator, you: int | None = None) -> list[str]:
    return [t("unit.you") if s == you else t.player(s) for s in range(players)]


def _asking(frame: Frame, landing: Landing, rules: Rules, t: Translator) -> Frame:
    guesses = {
        row: None if row in landing.options else narration.why_not(landing, row, rules, t)
        for row in range(rules.row_count)
    }
    prompt = t("guess.prompt", card=landing.card)
    return replace(frame, prompt=prompt, focus=(landing.card,), guesses=guesses)


def _gap_notes(landing: Landing, t: Translator) -> dict[int, str]:
    """The gap to each row that the card fits."""
    return {row: t("table.gap", gap=gap) for row, gap in enumerate(landing.gaps) if gap is not None}


def _choosing(
    frame: Frame, landing: Landing, number: int, turn: Turn, t: Translator, you: int | None
) -> Frame:
    text = narration.why_choose(landing, turn.rules, t, yours=turn.cards.index(landing.card) == you)
    return replace(frame, text=text, focus=(landing.card,), taker=None, choice=number)


def _offering(frame: Frame, landing: Landing, t: Translator) -> Frame:
    """Lets the visitor tap a row on a frame about a choice."""
    prompt = t("table.pick_end" if landing.fits else "table.pick_row")
    return replace(frame, options=landing.options, prompt=prompt)


def _landing_frames(before: Frame, event: Event, t: Translator, you: int | None) -> Iterator[Frame]:
    landing, row = event.landing, event.row
    played = tuple(None if card == event.card else card for card in before.played)
    frame = replace(at_rest(before, ""), played=played, focus=(event.card,))
    if landing.fits:
        rows = (*landing.rows[:row], landing.joined(row), *landing.rows[row + 1 :])
        warning = t("narration.sixth", nth=narration.taking_place(event.rules, t))
        text = narration.why_there(event, t) + (f" {warning}" if event.taken else "")
        yield replace(frame, rows=rows, text=text, row_notes=before.row_notes)
    if event.taken:
        piles = tuple(p + event.heads * (s == event.seat) for s, p in enumerate(before.piles))
        text = narration.what_is_taken(event, t, you)
        yield replace(frame, rows=landing.rows_after(row), text=text, piles=piles, taker=event.seat)


def turn_frames(
    turn: Turn,
    t: Translator,
    piles: Iterable[int] = (),
    hand: Cards = (),
    *,
    you: int | None = None,
    quiz: bool = False,
    reopen_choices: bool = False,
    show_gaps: bool = False,
) -> list[Frame]:
    """A turn from the reveal on. `piles` are the heads before it.

    With `quiz` the visitor may guess each card's row; with `reopen_choices`, pick rows again.
    With `show_gaps`, a card that lands has its gap to each row written on that row.
    """
    heads = tuple(piles)
    heads += (0,) * (len(turn.cards) - len(heads))
    text = t("narration.revealed", cards=t.join(sorted(turn.cards)), count=len(turn.cards))
    frames = [Frame(turn.start_rows, text, played=turn.cards, piles=heads, hand=hand)]
    choices = 0
    for event in turn.events:
        notes = _gap_notes(event.landing, t) if show_gaps else {}
        last = replace(frames[-1], row_notes=notes)
        if event.landing.needs_choice:
            frame = _choosing(last, event.landing, choices, turn, t, you)
            frames.append(_offering(frame, event.landing, t) if reopen_choices else frame)
            choices += 1
        elif quiz:
            # Each question has its own frame, so that ring, gaps and words are about one card.
            is_first = len(frames) == 1
            frame = frames.pop() if is_first else at_rest(last, t("guess.next", card=event.card))
            frames.append(_asking(frame, event.landing, turn.rules, t))
        frames.extend(_landing_frames(last, event, t, you))
    if turn.pending:
        frame = _choosing(at_rest(frames[-1], ""), turn.pending.landing, choices, turn, t, you)
        frames.append(_offering(frame, turn.pending.landing, t))
    return frames


def at_rest(frame: Frame, text: str) -> Frame:
    """The same picture with another sentence and nothing to tap."""
    return Frame(frame.rows, text, played=frame.played, piles=frame.piles, hand=frame.hand)


def after_choice(frames: Sequence[Frame], number: int) -> int:
    """The index of the frame that shows the result of a turn's choice `number`."""
    return next((i + 1 for i, frame in enumerate(frames[:-1]) if frame.choice == number), 0)
