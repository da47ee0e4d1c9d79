import re

import pytest
from playwright.sync_api import expect

from take5.learning.lessons.walkthrough import STEPS
from take5.locales import LANGUAGES, Translator
from tests.browser.driver import DESKTOP, Table, address, choose_language, settle
from tests.browser.layout import layout_faults

pytestmark = pytest.mark.before_streamlit
HIDDEN_BY_GAPS = """notes => notes.flatMap(note => {
    const a = note.getBoundingClientRect();
    return [...note.parentNode.querySelectorAll(".card, .sixth")].filter(node => {
        const b = node.getBoundingClientRect();
        return a.left < b.right && b.left < a.right;
    }).map(node => `${note.textContent} hides ${node.ariaLabel}`);
})"""


def walk(table, t, press):
    """Go through every frame of every step with `press`, and yield at each.

    Where a card is to be chosen it is the last, which the keyboard reaches from the first.
    """
    for step in STEPS:
        expect(table.page.locator("h1")).to_have_text(t(f"learn.{step.id}.title"))
        hand = step.scene(t).frames[0].playable
        for number, frame in enumerate(step.scene(t, card=max(hand, default=None)).frames):
            if hand and number == 1:
                expect(table.card(hand[0])).to_be_focused()
                with table.answered():
                    table.card(hand[-1]).press("Enter")
            elif number:
                press()
            assert table.text.text_content() == frame.text
            yield f"{step.id} {number}"
        if step != STEPS[-1]:
            with table.answered():
                press()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_next_alone_shows_everything_and_every_frame_fits_a_phone(visit, lang):
    table = Table(visit(locale=lang))
    gaps, gaps_seen, faults = table.board.locator(".row-note:not(:empty)"), 0, {}
    for frame in walk(table, Translator(lang), table.forward):
        faults[frame] = layout_faults(table.page)
        if frame.startswith("overflow"):  # where a row is full
            gaps_seen += gaps.count()
            faults[frame] += gaps.evaluate_all(HIDDEN_BY_GAPS)
    assert {frame: found for frame, found in faults.items() if found} == {}
    assert gaps_seen


def test_the_keyboard_alone_reaches_the_end(visit):
    page = visit(device=DESKTOP)
    table = Table(page)
    expect(table.next).to_be_visible()
    for _ in range(15):
        page.keyboard.press("Tab")
        if table.next.evaluate("button => button.matches(':focus')"):
            break
    expect(table.next).to_be_focused()
    list(walk(table, Translator(), lambda: page.keyboard.press("Enter")))
    expect(table.action("Play with real cards")).to_be_focused()
    with table.answered():
        page.keyboard.press("ArrowLeft")
    assert address(page) == {"step": STEPS[-2].id}


def test_play_all_carries_on_into_the_next_step_and_pauses_at_a_row_choice(visit):
    table, t = Table(visit("/?step=overflow&frame=99", own_context=True)), Translator()
    play = table.board.get_by_role("button", name=t("table.play"))
    table.page.clock.install()
    play.tap()
    expect(table.text).to_have_text(rule := t("learn.undercut.brief.rule"))
    settle(table.page)
    table.page.clock.fast_forward(1000 * len(rule.split()) // 4)  # 240 words a minute is too fast
    assert table.frame == 0
    table.page.clock.fast_forward(10_000)
    expect(table.prompt).to_have_text(t("learn.pick"))
    expect(play).to_be_visible()
    assert address(table.page) == {"step": "undercut", "at": "2"}
    table.page.reload()  # this clock also hides the browser's timings
    expect(table.prompt).to_have_text(t("learn.pick"))


def test_a_wrong_guess_names_the_rule_and_a_right_one_lands_the_card(visit):
    table = Table(visit("/?step=placement"))
    table.forward(2)
    table.row(2).tap()
    expect(table.text).to_contain_text("14 is lower than 37. Rule 1")
    assert table.rows == "12 / 37 / 43 / 58"
    table.row(1).tap()
    expect(table.text).to_contain_text("Right! 14 goes behind 12")
    table.forward()
    expect(table.board.locator(".card.focus")).to_have_attribute("data-card", "44")
    table.row(2).tap()
    expect(table.text).to_contain_text(re.compile("gap to 37 is 7.*Rule 2"))
    table.row(3).tap()
    assert table.rows == "12 14 15 / 37 / 43 44 / 58"
    expect(table.board.locator(".row-note")).to_have_text(["gap 29", "gap 7", "gap 1", ""])
    table.back.tap()
    assert table.rows == "12 14 15 / 37 / 43 / 58"


def test_the_learner_picks_a_row_and_can_go_back_for_another(visit):
    table = Table(visit("/?step=undercut&frame=3"))
    for row, heads in [(1, 4), (3, 6)]:
        expect(table.row(2)).to_contain_text(Translator()("learn.documented"))
        expect(table.board.locator(".meant")).to_have_attribute("data-row", "1")
        with table.answered():
            table.row(row).tap()
        assert (table.piles[0], address(table.page)["row"]) == (heads, str(row))
        table.back.tap()
        assert layout_faults(table.page) == []


def test_the_full_step_stays_so_at_its_first_frame(visit):
    table = Table(page := visit("/?step=setup&frame=2"))
    table.back.tap()
    page.reload()
    expect(table.text).to_have_text(Translator()("learn.setup.hand"))


def test_switching_language_and_reloading_keep_the_place(visit):
    page, dutch = visit("/?step=placement"), Translator("nl")
    table = Table(page)
    table.forward(3)
    choose_language(page, "nl")
    expect(table.next).to_have_text(dutch("table.next"))
    assert (table.frame, table.rows) == (3, "12 14 / 37 / 43 / 58")
    settle(page)
    page.reload()
    expect(page.locator("h1")).to_have_text(dutch("learn.placement.title"))
    assert (table.frame, table.rows) == (3, "12 14 / 37 / 43 / 58")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_unless_motion_is_reduced(visit, motion, glides):
    page = visit("/?step=placement")
    page.emulate_media(reduced_motion=motion)
    table = Table(page)
    table.forward(2)
    # Pressing and counting in one task, so that no animation can end in between.
    animations = table.next.evaluate(
        "next => (next.click(), next.closest('.table').getAnimations({subtree: true}).length)"
    )
    assert bool(animations) == glides
    assert table.rows == "12 14 / 37 / 43 / 58"


def test_the_next_step_paints_without_the_server(visit):
    page = visit("/?step=turn")
    table = Table(page)
    table.to_end()
    painted = table.next.evaluate(
        "next => (next.click(), document.querySelector('h1').textContent)"
    )
    table.next.evaluate("next => next.click()")
    settle(page)
    assert painted == "Where a card goes"
    assert (address(page), table.frame) == ({"step": "placement", "at": "2"}, 1)


@pytest.mark.parametrize("path", ["/", "/?step=heads&frame=5", "/?step=done"])
def test_a_laptop_shows_the_whole_table_on_the_first_screen(visit, path):
    assert layout_faults(visit(path, device=DESKTOP)) == []
