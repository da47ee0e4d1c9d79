"""What a page must do on a small screen."""

from playwright.sync_api import Page

_SIDEWAYS = """() => [document.documentElement, document.querySelector('[data-testid="stMain"]')]
    .filter(node => node.scrollWidth > node.clientWidth)
    .map(node => `scrolls sideways: ${node.scrollWidth} px`)"""

_SMALL = """nodes => nodes.flatMap(node => {
    const {width, height} = node.getBoundingClientRect();
    // A link of 1 px is for the keyboard only: "Skip to main content".
    const small = node.checkVisibility() && width > 1 && Math.min(width, height) < 43.99;
    const name = node.ariaLabel || node.textContent;
    return small ? [`small target "${name}": ${width} x ${height}`] : [];
})"""

_OFF_SCREEN = """nodes => nodes.flatMap(node => {
    const {left, right, top, bottom} = node.getBoundingClientRect();
    const scrolled = document.querySelector('[data-testid="stMain"]').scrollTop;
    const fits = left >= 0 && right <= innerWidth && bottom + scrolled <= innerHeight;
    return fits ? [] : [`${node.className} ends at ${right}, ${bottom + scrolled}`];
})"""


def layout_faults(page: Page) -> list[str]:
    """Sideways scrolling, targets under 44 px, and parts of the table beyond the first screen."""
    targets = page.locator(".take5 :is(button, a[href], summary, select)")
    parts = page.locator(".table :is(.felt, .row, .seat, .caption, .control)")
    return [
        *page.evaluate(_SIDEWAYS),
        *targets.evaluate_all(_SMALL),
        *parts.evaluate_all(_OFF_SCREEN),
    ]
