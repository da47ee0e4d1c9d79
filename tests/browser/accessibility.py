"""What axe-core finds on a page."""

from playwright.sync_api import Page

from tests.browser.driver import switch_theme

# The whole page is checked; what counts is our own markup.
_SERIOUS_FAULTS = """async (options) => {
    const {violations} = await axe.run({elementRef: true, resultTypes: ["violations"], ...options});
    const ours = node =>
        node.closest(".take5") || node === document.documentElement;
    return violations.flatMap(rule => rule.nodes
        .filter(node => ["serious", "critical"].includes(node.impact) && ours(node.element))
        .map(node => `${rule.id} at ${node.target}: ${node.failureSummary}`));
}"""
# A theme changes only colours, so the other rules would say the same again.
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}


def serious_faults(page: Page, axe: str) -> list[str]:
    """In light and in dark. The page is left dark."""
    page.evaluate(axe)
    faults = [f"light: {fault}" for fault in page.evaluate(_SERIOUS_FAULTS)]
    switch_theme(page, "dark")
    return faults + [f"dark: {fault}" for fault in page.evaluate(_SERIOUS_FAULTS, _COLOUR_RULES)]
