"""The card artwork as SVG, shared by the app's table and by notebooks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat
from os import PathLike
from pathlib import Path

from take5.core.cards import Rows
from take5.core.errors import Take5Error, quote
from take5.core.rules import BASE_RULES, Rules, check_rows

# A bull's head, 20 wide, centred on the origin. Eyes and nostrils are holes.
BULL_PATH = (
    "M-3.4-4.4C-6.2-4.6-7.6-6.2-7.4-9.4C-10.6-6.4-9.8-2.2-5.6-1.4"
    "L-9-.2C-8 1.8-6.2 2-4.8 1.4L-3.6 5.2C-5.2 8-3.4 9.6 0 9.6"
    "C3.4 9.6 5.2 8 3.6 5.2L4.8 1.4C6.2 2 8 1.8 9-.2L5.6-1.4"
    "C9.8-2.2 10.6-6.4 7.4-9.4C7.6-6.2 6.2-4.6 3.4-4.4Q0-5.8-3.4-4.4Z"
    "M-3.3 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0M1.3 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0"
    "M-2.3 7a.8.8 0 1 0 1.6 0a.8.8 0 1 0-1.6 0M.7 7a.8.8 0 1 0 1.6 0a.8.8 0 1 0-1.6 0"
)
BULL_DEFINITION = (
    '<svg width="0" height="0" style="position:absolute" aria-hidden="true">'
    f'<defs><path id="take5-bull" fill-rule="evenodd" d="{BULL_PATH}"/></defs></svg>'
)
BULL_ICON = (
    '<svg class="bull" viewBox="-10 -10 20 20" width="1em" height="1em" aria-hidden="true">'
    '<use href="#take5-bull" fill="currentColor"/></svg>'
)

# By heads: paper, ink, and how many heads stand above and below the number.
_FACES = {
    0: ("#e3e7e4", "#4a5560", (0, 0)),
    1: ("#fffdf7", "#2b3440", (1, 0)),
    2: ("#cfe8fb", "#0b4778", (2, 0)),
    3: ("#ffe08a", "#5c3d00", (3, 0)),
    4: ("#ffb877", "#5a2800", (2, 2)),
    5: ("#c2352b", "#ffffff", (3, 2)),
    6: ("#98225c", "#ffffff", (3, 3)),
    7: ("#5b2a86", "#ffffff", (4, 3)),
    8: ("#2c2a78", "#ffffff", (4, 4)),
    9: ("#1c1c26", "#ffffff", (5, 4)),
}


def card_face(heads: int, number: str) -> str:
    """A card with this many heads. Needs `BULL_DEFINITION` in the same document."""
    paper, ink, lines = _FACES[heads]
    size = {4: 11, 5: 9}.get(max(lines), 13)
    baseline = 43 if lines[0] and not lines[1] else 40
    bulls = "".join(
        f'<use href="#take5-bull" transform="translate({25 + (i - (count - 1) / 2) * size} {y}) '
        f'scale({size / 21:.2f})"/>'
        for count, y in zip(lines, (10.5, 51.5), strict=True)
        for i in range(count)
    )
    return (
        f'<svg viewBox="0 0 50 62" fill="{ink}" aria-hidden="true" style="display:block">'
        f'<rect x=".5" y=".5" width="49" height="61" rx="6" fill="{paper}" stroke="#0005"/>{bulls}'
        f'<text x="25" y="{baseline}" text-anchor="middle" font-size="26" '
        f'font-weight="800" letter-spacing="-1">{number}</text></svg>'
    )


def _card_html(card: int, rules: Rules, note: str = "") -> str:
    return (
        f'<div data-card="{card}" role="img" aria-label="{card}" style="width:46px;'
        f'text-align:center">{card_face(rules.heads_of(card), str(card))}{note}</div>'
    )


def _line(cells: str) -> str:
    return f'<div style="display:flex;flex-wrap:wrap;gap:4px;align-items:center">{cells}</div>'


def table_html(
    rows: Rows,
    cards: Sequence[int] = (),
    penalties: Sequence[int] = (),
    scores: Sequence[int] = (),
    rules: Rules = BASE_RULES,
) -> str:
    """The rows with their totals. Below them: a hand, or the cards played, or the scores."""
    slot = (
        '<div style="box-sizing:border-box;width:46px;height:57px;border-radius:6px;border:1px {}">'
    )
    lines = [
        _line(
            "".join(_card_html(card, rules) for card in row)
            + (slot.format("solid #fff4") + "</div>") * (rules.row_length - len(row))
            + slot.format("dashed #ffb4a8")
            + f"</div><b>{BULL_ICON} {rules.heads_in(row)}</b>"
        )
        for row in rows
    ]
    notes = [f"{BULL_ICON} {heads}" for heads in penalties] or [""] * len(cards)
    below = "".join(map(_card_html, cards, repeat(rules), notes)) + "".join(
        f'<div style="margin-right:10px">seat {seat}<br><b>{BULL_ICON} {score}</b></div>'
        for seat, score in enumerate(scores)
    )
    if below:
        lines.append(f'<div style="margin-top:10px;max-width:500px">{_line(below)}</div>')
    return (
        '<div style="display:inline-grid;gap:4px;padding:10px;border-radius:12px;color:#fff;'
        f'background:#1d5c47;font-family:Arial,sans-serif">{BULL_DEFINITION}{"".join(lines)}</div>'
    )


def _table_svg(rows: Rows, rules: Rules = BASE_RULES) -> str:
    """The rows with their totals, as a file of its own."""
    parts, step_x, step_y = [], 56, 68
    for line, row in enumerate(rows):
        y = 12 + line * step_y
        for slot in range(rules.row_length + 1):
            at = f'x="{12 + slot * step_x}" y="{y}" width="50" height="62"'
            if slot < len(row):
                face = card_face(rules.heads_of(row[slot]), str(row[slot]))
                parts.append(face.replace("<svg", f'<svg data-card="{row[slot]}" {at}', 1))
            elif slot < rules.row_length:
                parts.append(f'<rect {at} rx="6" opacity=".2"/>')
            else:
                taker = 'fill="none" stroke="#ffb4a8" stroke-width="2" stroke-dasharray="5 4"'
                parts.append(f'<rect {at} rx="6" {taker}/>')
        total_x = 22 + (rules.row_length + 1) * step_x
        parts.append(
            f'<g fill="#fff" transform="translate({total_x} {y + 31})">'
            '<use href="#take5-bull" transform="scale(.85)"/>'
            f'<text x="12" y="7" font-size="20" font-weight="700">{rules.heads_in(row)}</text></g>'
        )
    width, height = 18 + (rules.row_length + 2) * step_x, 18 + len(rows) * step_y
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Arial, sans-serif">{BULL_DEFINITION}'
        f'<rect width="100%" height="100%" rx="12" fill="#1d5c47"/>{"".join(parts)}</svg>'
    )


@dataclass(frozen=True, repr=False)
class Drawing:
    """Rows that show themselves as cards in a notebook, and as text elsewhere."""

    rows: Rows
    rules: Rules = BASE_RULES

    def __repr__(self) -> str:
        return "\n".join(" ".join(f"{card:3}" for card in row) for row in self.rows)

    def _repr_html_(self) -> str:
        return table_html(self.rows, rules=self.rules)

    def to_svg(self) -> str:
        return _table_svg(self.rows, self.rules)

    def save(self, path: str | PathLike[str]) -> None:
        """Write it to a file whose name ends in .svg."""
        if Path(path).suffix.lower() != ".svg":
            raise Take5Error("not_svg", text=quote(Path(path).name))
        Path(path).write_text(self.to_svg(), encoding="utf-8")


def draw(rows: Iterable[Iterable[int]], rules: Rules = BASE_RULES) -> Drawing:
    """The rows as a card table."""
    return Drawing(check_rows(rows, rules), rules)
