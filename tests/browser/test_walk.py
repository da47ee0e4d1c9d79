"""A seeded walk from each state on a phone. After every tap, all text must be readable.

As in every browser test, `watch` meanwhile checks the cards and the console. To walk further, or
elsewhere: `TAKE5_WALK=seed,taps python -m pytest tests/browser/test_walk.py`.
"""

import os
import re
from random import Random

import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from take5.ui.frame.site import PATHS
from tests.browser.accessibility import serious_faults
from tests.browser.driver import Table, open_menu, settle
from tests.browser.layout import layout_faults, text_faults
from tests.browser.states import STATES

SEED, TAPS = map(int, os.environ.get("TAKE5_WALK", "1,5").split(","))

# Fixes the app's dice and the date, and opens no print dialog. A tab's name outlives a reload.
_SEEDED = """
    const { getRandomValues } = Crypto.prototype;
    crypto.getRandomValues = (numbers) => {
        if (!(numbers instanceof Uint32Array)) return getRandomValues.call(crypto, numbers);
        window.name = (Number(window.name || %d) * 48271 + 1) %% 2147483647;
        return numbers.fill(Number(window.name));
    };
    Date.prototype.toLocaleDateString = () => "2026-12-27";
    window.print = () => {};
"""

# First a kind of control and then one of that kind, or the deck's 104 keys would get every tap.
_TAP = """([ofKinds, ofControls, ofOptions]) => {
    const pick = (things, share) => things[Math.floor(share * things.length)];
    const all = ".take5 :is(button, a[href], summary, select, [type=radio], [type=checkbox])";
    const usable = [...document.querySelectorAll(all)].filter(node =>
        node.checkVisibility() && node.ariaDisabled !== "true"
        && !node.closest(".bar, .footer, [download], [target]"));
    const kinds = Map.groupBy(usable, node => node.localName + node.className);
    const control = pick(pick([...kinds.values()], ofKinds) ?? [], ofControls);
    if (!control) return "nothing";
    control.scrollIntoView({block: "center"});
    if (control.localName !== "select") control.click();
    else {
        control.value = pick(control.options, ofOptions).value;
        control.dispatchEvent(new Event("change", {bubbles: true}));
    }
    return control.ariaLabel || control.name || control.textContent;
}"""

# Plotly's clear layer over the bars takes the tap, so a bar is tapped by its place.
_SPOT = """bar => {
    bar.scrollIntoView({block: "center"});
    const {x, y, width, height} = bar.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


class Walk:
    def __init__(self, page, rng):
        self.page, self.rng = page, rng
        self.faults = {}

    def look(self, step):
        settle(self.page)
        for fault in text_faults(self.page):
            self.faults.setdefault(fault, f"after {step}, at {self.page.url}")

    def tap(self):
        name = self.page.evaluate(_TAP, [self.rng.random() for _ in range(3)])
        self.look(f"tapping {name!r}")
        expect(self.page.get_by_text(Translator(self.lang)("app.crashed"))).to_have_count(0)

    def touch_the_charts(self):
        for chart in self.page.locator(".chart:has(> input:not([hidden])):visible").all():
            bars = chart.locator(".bars .point")
            for number in (0, self.rng.randrange(bars.count())):
                self.page.touchscreen.tap(*bars.nth(number).evaluate(_SPOT))
                self.look(f"tapping bar {number}")
            for key in ("End", "Home"):
                chart.get_by_role("slider").press(key)
                self.look(f"sliding to {key}")

    def speak(self, lang):
        with Table(self.page).answered():
            open_menu(self.page)
            self.page.locator(f'.bar .languages [lang="{lang}"]').press("Enter")
        self.look(f"choosing {lang}")

    @property
    def lang(self):
        return self.page.locator("html").get_attribute("lang")


def check_the_first_screen(walk, name):
    page = walk.page
    expect(page.locator("h1")).to_have_count(1)
    expect(page.get_by_role("alert")).to_have_count(0)
    # Streamlit offers its developer menu to visitors on localhost, unless it is turned off.
    for its_own in ("stSidebar", "stMainMenu", "stAppDeployButton"):
        expect(page.get_by_test_id(its_own)).to_have_count(0)
    for lang in sorted(LANGUAGES, key=walk.lang.__eq__):  # its own language last
        walk.speak(lang)
        assert walk.lang == lang
        expect(page).to_have_title(re.compile(re.escape(Translator(lang)(f"nav.{name}"))))
        assert not layout_faults(page), lang


# Each page's own walk goes through Streamlit.
_WALKS = [
    pytest.param(name, marks=[] if name in PATHS else pytest.mark.before_streamlit)
    for name in STATES
]


@pytest.mark.parametrize("name", _WALKS)
def test_every_step_of_a_walk_can_be_read(axe, visit, name):
    rng = Random(f"{SEED} {name}")
    lang = rng.choice(sorted(LANGUAGES))
    page = visit(STATES[name].path, locale=lang, script=_SEEDED % rng.randrange(2**30))
    walk = Walk(page, rng)
    assert walk.lang == lang
    if name in PATHS:
        check_the_first_screen(walk, name)
    STATES[name].reach(page, Translator(lang))
    walk.look("arriving")
    assert not serious_faults(page, axe)
    walk.touch_the_charts()
    for _ in range(TAPS):
        walk.tap()
    assert not walk.faults, "\n".join(f"{fault} {when}" for fault, when in walk.faults.items())
