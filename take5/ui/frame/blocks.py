"""What a page is made of. `draw` returns these, and web/blocks/blocks.js shows them.

All text is plain text: nothing here is read as HTML or Markdown.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import force_setattr

from take5.core.cards import Cards, Rows
from take5.core.rules import BASE_RULES, Rules
from take5.learning.puzzles.evidence import DeckPart, SampledTurns
from take5.learning.scenes.frames import Scene
from take5.learning.scenes.sandbox import Stretch
from take5.ui.frame.actions import Action
from take5.ui.frame.address import Address


class Block(Struct, frozen=True, tag=True, omit_defaults=True, kw_only=True):
    """A block keeps its focus, and stays open or shut, while its `key` or its place is the same."""

    key: str = ""


Blocks = Sequence[Block | None]  # None is left out, so that a block can be conditional


class Heading(Block, frozen=True):
    """With `steps`, a bar below it shows `done` of them. `spoken` hides it from the eye."""

    text: str
    level: int = 1
    aside: str = ""
    done: int = 0
    steps: int = 0
    spoken: bool = False


class Text(Block, frozen=True):
    """A paragraph. `lead` goes before it in bold."""

    text: str
    tone: Literal["plain", "strong", "lead", "small", "info", "error"] = "plain"
    lead: str = ""


class Listing(Block, frozen=True):
    items: Sequence[Text]
    numbered: bool = False


class Group(Block, frozen=True):
    """`columns` stand side by side on a wide screen. `after_table` waits until all cards lie.

    `tabs` is a strip of links or buttons of equal width, and `pair` has two columns on any screen.
    `stage` is a picture and its controls. `path` holds stops, `figures` diagrams with their texts,
    `checklist` toggles with their pictures, and `answers` and `timeline` texts with leads. On a
    wide screen, `second_aside` has its second block beside the others.
    """

    blocks: Blocks
    layout: Literal[
        "stack",
        "tight",
        "row",
        "tabs",
        "pair",
        "tiles",
        "stage",
        "path",
        "figures",
        "checklist",
        "reminder",
        "answers",
        "timeline",
        "columns",
        "second_aside",
        "box",
        "paper",
        "after_table",
        "screen_only",
        "credit",
    ] = "stack"


class Fold(Block, frozen=True):
    """A section that opens and shuts in the browser. A change of `open` opens or shuts it too."""

    label: str
    blocks: Blocks
    open: bool = False
    icon: str = ""  # here and below, a name in web/runtime/icons.js


class Button(Block, frozen=True):
    """A tap is dropped while another waits for its answer, unless its action `stays_right`."""

    label: str
    action: Action
    primary: bool = False
    enabled: bool = True
    pressed: bool | None = None
    icon: str = ""
    stays_right: bool = False


class Link(Block, frozen=True):
    label: str
    to: Address
    primary: bool = False
    current: bool = False
    icon: str = ""


class Menu(Block, frozen=True):
    label: str
    items: Sequence[Button | Link]
    icon: str = ""


class Form(Block, frozen=True):
    """An action from inside it gets the values of all its fields, each under the field's name.

    Until such an action succeeds, the browser keeps what was typed under the form's `key`.
    If the action has no field of that name, the browser offers to bring the text back.
    Enter presses the primary button, or the only one.
    """

    blocks: Blocks


class Choice(Block, frozen=True):
    """One of `options` (value to label). With an `action`, choosing sends it at once."""

    name: str
    label: str
    options: Mapping[str, str]
    value: str
    action: Action | None = None
    style: Literal["list", "pills", "rows"] = "list"


class Toggle(Block, frozen=True):
    name: str
    label: str
    value: bool
    action: Action | None = None


class Entry(Block, frozen=True):
    """Typed text, in a `Form`. Numbers arrive as text too, so that a refusal can quote them."""

    name: str
    label: str
    value: str = ""
    lines: int = 1
    example: str = ""
    numeric: bool = False


class Upload(Block, frozen=True):
    """Sends `action` with the file as `content: bytes`, or says `too_large` without sending."""

    label: str
    action: Action
    most_bytes: int
    too_large: str


class Download(Block, frozen=True):
    """The file travels with the page, so it can be saved without a connection."""

    label: str
    name: str
    mime: str
    text: str


class Print(Block, frozen=True):
    label: str


class ReadAloud(Block, frozen=True):
    """Switches the voice, which speaks only on a page with this block. See web/table/voice.js."""


class Tools(Block, frozen=True):
    """A quiet row of icons with short labels. Its folds open beneath it, one at a time."""

    items: Sequence[Fold | Button | Link | Menu | Download | Upload | Print | ReadAloud | None]


class Sheet(Block, frozen=True):
    """Figures in columns. The first cell of each line names it."""

    label: str
    columns: Sequence[str]
    lines: Sequence[Sequence[str]]


class Bar(Struct, frozen=True):
    name: str
    figure: str
    share: float  # of the full width
    accent: bool = False


class Bars(Block, frozen=True):
    """A few figures to compare, without the wait for a chart."""

    label: str
    bars: Sequence[Bar]


class Meter(Block, frozen=True):
    label: str
    share: float


class Waiting(Block, frozen=True):
    """Work in progress. The browser asks for the page again until this block is gone."""

    label: str
    share: float


class CardRow(Block, frozen=True):
    cards: Cards
    notes: Mapping[int, str] = field(default_factory=dict)


class MarkedDeck(Block, frozen=True):
    """Every card's number, marked by the part that holds it, with a legend."""

    label: str
    parts: Sequence[DeckPart]


class Samples(Block, frozen=True):
    """Plays the trials whenever they change. `ticks` label the shares, from 1 down to 0."""

    experiment: SampledTurns
    ticks: Sequence[str]


class Share(Block, frozen=True):
    """A link to copy, shown in place of the page's own Share control."""

    to: Address
    label: str
    with_code: bool = True


class CopyText(Block, frozen=True):
    """A button that copies `text` with the link beneath it, and then shows what it copied."""

    label: str
    text: str
    to: Address
    primary: bool = False


class Exercise(Block, frozen=True):
    """A question on paper. `captions` stand under `cards`, and `blanks` are lines to write on."""

    question: str
    given: str
    rows: Rows
    cards: Cards
    captions: Sequence[str]
    choices: Sequence[str]
    solution: str
    reason: str
    blanks: Sequence[str]


class Tray(Struct, frozen=True):
    place: str
    label: str
    cards: Cards


class Editor(Struct, frozen=True):
    """The deck beside a table. Dropping a card sends `on_move` with `card` and `to`.

    `to` is a place as a `Board` names them. `seats` makes the seats such a place. While a place
    is `active`, a tapped card goes straight there. `stretches` say where cards would land;
    the deck keeps room for them unless they are None.
    """

    on_move: Action
    highest: int
    trays: Sequence[Tray] = ()
    seats: Tray | None = None
    active: str = ""
    stretches: Sequence[Stretch] | None = None
    gone: Cards = ()
    locks_rows: bool = False


class House(Struct, frozen=True):
    """What a table must know of house rules to draw them."""

    row_length: int
    heads: tuple[int, ...]

    @classmethod
    def of(cls, rules: Rules) -> "House | None":
        return (
            cls(rules.row_length, rules.heads[: rules.highest_card]) if rules.house_rules else None
        )


class Table(Block, frozen=True):
    """The card table. It keeps its frame until the cards change or one of its own taps is answered.

    `on_card` gets `card`; `on_row` gets `row` and `choice`. `buttons` show on the last frame, or on
    all with `buttons_early`. Stepping past either end follows `previous` or `next`. With
    `frame_param`, the browser keeps the frame's number, from 1, in that parameter of the address;
    the first frame's only if it `names_first_frame`.
    """

    scene: Scene
    buttons: Sequence[Button | Link] = ()
    buttons_early: bool = False
    on_card: Action | None = None
    on_row: Action | None = None
    previous: Address | None = None
    next: Address | None = None
    frame_param: str = ""
    names_first_frame: bool = False
    next_page: Blocks = ()  # what `next` shows, so that the browser can paint it without waiting
    editor: Editor | None = None
    house: House | None = None
    totals: Sequence[Sequence[int]] = ()  # by frame and row; filled in from the scene

    def __post_init__(self) -> None:
        rules = self.house or BASE_RULES
        totals = [frame.totals(rules.row_length, rules.heads) for frame in self.scene.frames]
        force_setattr(self, "totals", totals)


class Line(Block, frozen=True):
    """`sign` stands before it, in a circle, and `aside` at its end, before a way to `remove` it."""

    label: str
    note: str = ""
    aside: str = ""
    sign: str = ""
    remove: Button | None = None
    to: Address | None = None


class LineButton(Button, frozen=True):
    """A line to tap. In a `tiles` group, they stand side by side, each with its `card`."""

    note: str = ""
    aside: str = ""
    card: int = 0


class SaveResults(Block, frozen=True):
    """Asks for a backup while this browser has results that no saved file holds."""


class ScorePad(Block, frozen=True):
    """The browser shows an entry at once, and keeps it until `on_enter` has been answered.

    `first` is the number of the first of the `deals`, and 0 stands for all before deal 1. `room` is
    the number up to which the sheet may grow. The deals that are `fixed` take no entry. Each total
    has a bar that is full at `target`. While the game `is_under_way`, the screen stays awake.
    """

    on_enter: Action
    names: Sequence[str]
    deals: Sequence[Sequence[int | None]]
    target: int
    most_heads: int
    room: int = 0
    left: Sequence[int] = ()
    doubted: Sequence[int] = ()
    first: int = 1
    is_under_way: bool = False
    fixed: Sequence[int] = ()
