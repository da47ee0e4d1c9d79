"""What a page must do on a small screen."""

from playwright.sync_api import Page

_SIDEWAYS = """() => [document.documentElement, document.querySelector('[data-testid="stMain"]')]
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
    const scrolled = document.querySelector('[data-testid="stMain"]').scrollTop;
    const fits = left >= 0 && right <= innerWidth && bottom + scrolled <= innerHeight;
    return fits ? [] : [`${node.className} ends at ${right}, ${bottom + scrolled}`];
})"""

# Ten keys of the deck share a line, as on a phone's keyboard. WCAG 2.2 asks for 24 x 24 px.
_KEY = [30, 27]


def layout_faults(page: Page) -> list[str]:
    """Sideways scrolling, targets under 44 px, and parts of the table beyond the first screen."""
    targets = page.locator(".take5 :is(button:not(.key), a[href], summary, select, .pills input)")
    parts = page.locator(".table :is(.felt, .row, .seat, .caption, .control)")
    return [
        *page.evaluate(_SIDEWAYS),
        *targets.evaluate_all(_SMALL, [44, 44]),
        *page.locator(".key").evaluate_all(_SMALL, _KEY),
        *parts.evaluate_all(_OFF_SCREEN),
    ]
