"""Redraw the link previews and the icons: `python scripts/preview_pictures.py`.

They have no words, so they serve every language. Needs the `test` extra, and Chromium on PATH.
"""

import io
import sys
from base64 import b64encode
from collections import Counter
from pathlib import Path

import streamlit
from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from take5.core import drawing
from take5.core.cards import HEADS
from take5.learning.lessons.stories import CARD_KINDS
from take5.ui.server.previews import ICON_SIZES, PICTURE_SIZE, PICTURES
from tests.browser import driver

FELT, RED = "#1d5c47", "#c2352b"
MIDDLE = PICTURE_SIZE[0] / 2  # some chats show only the square in the middle
KINDS = [cards[0] for cards in CARD_KINDS.values()]


def card(number: int, x: float, y: float, width: float, turn: float = 0) -> str:
    """Centred on (x, y)."""
    face = drawing.card_face(HEADS[number], str(number))
    face = face.replace("<svg", '<svg x="-25" y="-31" width="50" height="62"')
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({width / 50})">{face}</g>'


def fan() -> str:
    return "".join(
        card(number, MIDDLE + 196 * place, 285 + 16 * place**2, 240, 9 * place)
        for place, number in enumerate(KINDS, start=-2)
    )


def table() -> str:
    """A sixth card on its way to a full row."""
    rows = ((20, 30), (33, 35, 37, 39, 42), (55, 61, 80))
    parts = []
    for line, row in enumerate(rows):
        for slot in range(6):
            x, y = MIDDLE + 152 * (slot - 2.5), 128 + 187 * line
            style = 'fill="#0003"'
            if slot == 5:
                style = 'fill="none" stroke="#ffb4a8" stroke-width="5" stroke-dasharray="14 10"'
            box = f'<rect x="{x - 68}" y="{y - 84}" width="136" height="168" rx="16" {style}/>'
            parts.append(card(row[slot], x, y, 138) if slot < len(row) else box)
    return "".join(parts) + card(45, MIDDLE + 425, 365, 150, 12)


def bars() -> str:
    """How many cards there are of each kind."""
    counts, parts = Counter(HEADS.values()), []
    for place, number in enumerate(KINDS, start=-2):
        x, count = MIDDLE + 190 * place, counts[HEADS[number]]
        height = 300 * count / max(counts.values())
        parts += [
            f'<rect x="{x - 65}" y="{400 - height}" width="130" height="{height}" fill="#ffd75e"/>',
            f'<text x="{x}" y="{384 - height}" fill="#fff" font-size="64" font-weight="700" '
            f'text-anchor="middle">{count}</text>',
            card(number, x, 505, 132),
        ]
    return "".join(parts)


def bull(scale: float) -> str:
    path = f'<use href="#take5-bull" fill="#fff" transform="scale({scale})"/>'
    return f'<svg viewBox="-13 -13 26 26"><circle r="13" fill="{RED}"/>{path}</svg>'


def main() -> None:
    if not driver.CHROMIUM:
        sys.exit("Chromium is not on PATH.")
    font = min(Path(streamlit.__file__).parent.glob("static/static/media/SourceSansVF-Upright*"))
    source = f"url(data:font/woff2;base64,{b64encode(font.read_bytes()).decode()})"
    pictures = {
        "learn": (PICTURE_SIZE, FELT, fan()),
        "sandbox": (PICTURE_SIZE, FELT, table()),
        "statistics": (PICTURE_SIZE, FELT, bars()),
        "favicon": ((48, 48), "none", bull(1)),
        # A phone may cut an icon down to a circle of 80% of its width.
        **{f"icon-{size}": ((size, size), RED, bull(0.8)) for size in ICON_SIZES},
    }
    PICTURES.mkdir(exist_ok=True)
    with driver.running_browser() as browser:
        for name, ((width, height), background, art) in pictures.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_content(
                f"<style>@font-face {{ font-family: app; font-weight: 100 900; src: {source} }}"
                f"body {{ margin: 0; font-family: app; background: {background} }}</style>"
                f'{drawing.BULL_DEFINITION}<svg width="{width}" height="{height}">{art}</svg>'
            )
            page.evaluate("document.fonts.ready")
            shot = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            small = shot.quantize(128, Image.Quantize.FASTOCTREE)
            small.save(PICTURES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
