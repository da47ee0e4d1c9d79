"""What a page must do on a small screen."""

from pathlib import Path

from playwright.sync_api import Page

_TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text(encoding="utf-8")

_SIDEWAYS = """() => [document.documentElement, document.querySelector("main")]
    .filter(node => node.scrollWidth > node.clientWidth)
    .map(node => `scrolls sideways: ${node.scrollWidth} px`)"""

_SMALL = """(nodes, [wide, high]) => nodes.flatMap(node => {
    const {width, height} = node.getBoundingClientRect();
    // A link of 1 px is for the keyboard only: "Skip to main content".
    const fits = width > wide - 0.01 && height > high - 0.01;
    const small = node.checkVisibility() && width > 1 && !fits;
    const name = node.ariaLabel || node.textContent;
    return small ? [`small target "${name}": ${width} x ${height}`] : [];
})"""

_OFF_SCREEN = """nodes => nodes.flatMap(node => {
    const {left, right, top, bottom} = node.getBoundingClientRect();
    const scrolled = document.querySelector("main").scrollTop;
    const fits = left >= 0 && right <= innerWidth && bottom + scrolled <= innerHeight;
    return fits ? [] : [`${node.className} ends at ${right}, ${bottom + scrolled}`];
})"""

# Ten keys of the deck share a line, as on a phone's keyboard. WCAG 2.2 asks for 24 x 24 px.
_KEY = [30, 27]


def text_faults(page: Page) -> list[str]:
    """Text that overlaps other text, is cut off, or covers a control."""
    return page.evaluate(_TEXT_FAULTS)


def layout_faults(page: Page) -> list[str]:
    """Those, sideways scrolling, targets under 44 px, and a table beyond the first screen."""
    targets = page.locator(".take5 :is(button:not(.key), a[href], summary, select, .pills input)")
    parts = page.locator(".table :is(.felt, .row, .seat, .caption, .control)")
    return [
        *text_faults(page),
        *page.evaluate(_SIDEWAYS),
        *targets.evaluate_all(_SMALL, [44, 44]),
        *page.locator(".key").evaluate_all(_SMALL, _KEY),
        *parts.evaluate_all(_OFF_SCREEN),
    ]
