import re

import pytest
from playwright.sync_api import expect

from take5.locales import LANGUAGES, Translator
from take5.teach.lessons import STEPS
from tests.browser.driver import DESKTOP, Table, address, choose_language, settle
from tests.browser.layout import layout_faults


def walk(table, t, press):
    """Go through every frame of every step with `press`, and yield at each."""
    for step in STEPS:
        expect(table.page.locator("h1")).to_have_text(t(f"learn.{step.id}.title"))
        for number, frame in enumerate(step.scene(t).frames):
            if number:
                press()
            assert table.text.text_content() == frame.text
            yield f"{step.id} {number}"
        if step != STEPS[-1]:
            with table.answered():
                press()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_next_alone_shows_everything_and_every_frame_fits_a_phone(visit, lang):
    table = Table(visit(locale=lang))
    frames = walk(table, Translator(lang), table.next.tap)
    assert {frame: faults for frame in frames if (faults := layout_faults(table.page))} == {}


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
    with table.answered():
        page.keyboard.press("ArrowLeft")
    assert address(page) == {"step": STEPS[-2].id}
    assert table.frame == len(STEPS[-2].scene(Translator()).frames) - 1 > 0


def test_play_all_pauses_at_a_row_choice(visit):
    table, t = Table(visit("/?step=undercut")), Translator()
    table.forward()
    play = table.board.get_by_role("button", name=t("table.play"))
    play.tap()
    expect(table.prompt).to_have_text(t("learn.pick"))
    expect(play).to_be_visible()
    assert table.frame == 2


def test_a_wrong_guess_names_the_rule_and_a_right_one_lands_the_card(visit):
    table = Table(visit("/?step=placement"))
    table.forward(2)
    table.row(2).tap()
    expect(table.text).to_contain_text("14 is lower than 37. Rule 1")
    assert table.rows == "12 / 37 / 43 / 58"
    table.row(1).tap()
    expect(table.text).to_contain_text("Right! 14 goes behind 12")
    table.forward()
    table.row(2).tap()
    expect(table.text).to_contain_text(re.compile("gap to 37 is 7.*Rule 2"))
    table.row(3).tap()
    assert table.rows == "12 14 15 / 37 / 43 44 / 58"
    table.back.tap()
    assert table.rows == "12 14 15 / 37 / 43 / 58"


def test_each_undercut_pick_has_its_true_outcome(visit):
    outcomes = {
        1: ("3 9 / 37 / 43 44 / 58 61 68 83", 4),
        2: ("30 36 / 3 9 / 43 44 / 58 61 68 83", 1),
        3: ("30 36 / 37 / 3 9 / 58 61 68 83", 6),
        4: ("30 36 / 37 / 43 44 68 83 / 3 9", 2),
    }
    table = Table(visit("/?step=undercut"))
    table.forward(2)
    choice = table.frame
    for row, (rows, heads) in outcomes.items():
        expect(table.row(2)).to_contain_text(Translator()("learn.documented"))
        with table.answered():
            table.row(row).tap()
        table.to_end()
        assert (table.rows, table.piles) == (rows, [heads, 0, 6, 0])
        assert address(table.page) == {"step": "undercut", "row": str(row)}
        assert layout_faults(table.page) == []
        while table.frame > choice:
            table.back.tap()


def test_an_example_opens_in_the_sandbox(visit):
    page = visit("/?step=overflow")
    page.get_by_role("link", name=Translator()("learn.open_sandbox")).tap()
    expect(page.locator("h1")).to_have_text("Sandbox")
    table = Table(page)
    expect(table.text).to_contain_text("21, 26, 30 and 36 are ready")
    assert table.rows == "12 14 15 / 37 / 43 44 / 58 61"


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
