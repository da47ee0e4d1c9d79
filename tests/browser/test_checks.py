"""The checks that all browser tests rely on can fail."""

from tests.browser.layout import text_faults
from tests.browser.states import STATES

CARDS = "document.querySelectorAll('.row .card')"
EQUAL_HEADS = "History.prototype.replaceState.call(history, null, '', '?heads=equal')"


def test_a_wrong_card_or_an_error_is_noticed(visit, watch):
    page = visit(STATES["house rules"].path)
    assert watch.cards_seen
    for damage, fault in (
        (f"{CARDS}[0].querySelector('use').remove()", "'bulls': "),
        (f"{CARDS}[1].ariaLabel = 'Card 1, 9 bull heads'", "9 bull heads"),
        ("console.error('Oops')", "error: Oops"),
        ("setTimeout(() => { throw new Error('Oops') })", "uncaught: Error: Oops"),
        (
            f"{EQUAL_HEADS}; {CARDS}[2].dataset.card += ''",
            "has 1 heads",
        ),
    ):
        assert not watch.faults
        page.evaluate(f"async () => {{ {damage}; await new Promise(done => setTimeout(done)) }}")
        assert fault in "".join(watch.faults)
        watch.faults.clear()


def test_text_that_cannot_be_read_is_noticed(visit):
    page = visit("/?step=setup")
    assert not text_faults(page)
    for selector, style, fault in (
        ("h1", "max-width: 30px; white-space: nowrap; overflow: hidden", "is cut off"),
        ("h1", "translate: -40px", "is cut off"),
        (".caption .text", "position: fixed; top: 56px; left: 8px", "overlaps"),
        (".caption .text", "position: fixed; top: 200px; left: 8px", "covers the control"),
        (".notice", "position: fixed; inset: 0 0 auto; height: 40px", "covers the control"),
    ):
        part = page.locator(selector)
        part.evaluate("(part, style) => part.style.cssText = style", style)
        assert fault in "".join(text_faults(page)), style
        part.evaluate("part => part.style.cssText = ''")
