"""The record in the browser: kept, shared between tabs, forgotten, and not to be relied on."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from take5.learning.puzzles.kinds import make_puzzle
from take5.locales import Translator
from take5.ui.storage.migration import migrated
from take5.ui.storage.salvage import is_read_whole
from take5.ui.storage.stored import VERSION, Stored
from tests.browser.driver import ROOT, Table, address, press, reveal, settle, stored, use_menu

t = Translator()
SAMPLE = (ROOT / "tests/samples/stored_v1.json").read_text(encoding="utf-8")
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
})"""
FILL = """() => {
    for (let size = 1 << 22, key = 0; size; key++) {
        try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
FORGETTING = ("forget", "cancel", "forget_yes")
# As WebKit does after 100 calls in 10 seconds.
REFUSING = """for (const name of ["pushState", "replaceState"]) {
    const change = History.prototype[name];
    History.prototype[name] = function (...given) {
        if (window.refuses) throw new DOMException("Too often", "SecurityError");
        change.apply(this, given);
    };
}"""
NEWER = json.dumps({"version": VERSION + 1, "places": {"sandbox": ["another shape"]}})


def reopen(page, record=None):
    if record is not None:
        page.evaluate("record => localStorage.setItem('take5', record)", record)
    page.reload()
    settle(page)


def go(page, name):
    with Table(page).answered():
        use_menu(page, name)


def rows_field(page):
    field = page.locator('.field [name="rows"]')
    reveal(field)
    return field


def assert_the_sandbox_works_and_remembers(page):
    press(page, t("sandbox.random"))
    place = address(page)
    rows_field(page).fill("1 2")
    go(page, "rules")
    go(page, "sandbox")
    assert address(page) == place
    expect(rows_field(page)).to_have_value("1 2")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_with_storage_full_or_blocked_the_tab_still_remembers(visit):
    page = visit("/sandbox")
    page.evaluate(FILL)
    assert_the_sandbox_works_and_remembers(page)
    assert "drafts" not in stored(page)
    expect(page.locator(".not-kept")).to_contain_text(t("app.not_kept"))
    with page.expect_download() as saving:
        page.locator(".not-kept").get_by_role("button", name=t("app.save_backup")).click()
    assert "1 2" in Path(saving.value.path()).read_text(encoding="utf-8")
    expect(page.locator(".not-kept.shown")).to_have_count(0)
    page.add_init_script(BLOCKED)
    reopen(page)
    assert_the_sandbox_works_and_remembers(page)


def test_a_newer_record_is_left_whole(visit):
    reopen(page := visit("/sandbox"), NEWER)
    assert_the_sandbox_works_and_remembers(page)
    assert stored(page) == json.loads(NEWER)


def test_a_damaged_record_is_replaced_by_a_sound_one(visit):
    page = visit("/sandbox")
    given = rows_field(page).input_value()
    names = (*Stored.__struct_fields__, "drafts")
    wrong = [{"version": VERSION} | dict.fromkeys(names, value) for value in (None, "text", [1])]
    wrong.append({"version": VERSION, "drafts": {"sandbox.position.rows": [{}, given]}})
    for record in ('{"version": 1, "pla', *map(json.dumps, wrong)):
        page.evaluate("record => localStorage.setItem('take5', record)", record)
        go(page, "rules")
        go(page, "sandbox")
        expect(rows_field(page)).to_have_value(given)
        rows_field(page).fill("1 2")
        assert stored(page)["drafts"] == {"sandbox.position.rows": ["1 2", given]}
        assert stored(page)["places"].keys() == {"sandbox"}


def test_the_frozen_sample_opens_with_its_language_place_and_unsent_text(visit):
    sample = json.loads(SAMPLE)
    reopen(page := visit("/rules"), SAMPLE)
    go(page, "sandbox")
    for _ in ("from the menu", "after a reload"):
        field = page.locator('.field [name="rows"]')
        expect(field).to_be_visible()
        expect(field).to_have_value(sample["drafts"]["sandbox.position.rows"][0])
        assert stored(page) == migrated(sample)
        reopen(page)


def test_two_tabs_that_answer_at_once_both_count(visit):
    links = (urlencode(make_puzzle("cost", seed).to_link()) for seed in (1, 2))
    first, second = (visit(f"/practice?{link}") for link in links)
    before = stored(second)
    with Table(second).answered():
        second.locator(".actions button").first.tap()
    # What the second tab wrote is made to arrive between the first tab's tap and its reply.
    with Table(first).answered():
        first.evaluate(
            """([before, after]) => {
                localStorage.setItem("take5", JSON.stringify(before));
                document.querySelector(".actions button").click();
                localStorage.setItem("take5", JSON.stringify(after));
            }""",
            [before, stored(second)],
        )
    assert stored(first)["practice"]["answered"] == 2


def test_forgetting_leaves_nothing_and_clears_the_other_tabs_too(visit):
    other = visit("/sandbox")
    rows_field(other).fill("my own words")
    reopen(page := visit("/rules?lang=en"), SAMPLE)
    page.locator(".memory summary").press("Enter")
    tap = {name: page.get_by_role("button", name=t(f"app.{name}")) for name in FORGETTING}
    for name in ("forget", "cancel", "forget"):
        tap[name].press("Enter")
    assert list(stored(page)["bot_games"].values()) == json.loads(SAMPLE)["games"]
    tap["forget_yes"].press("Enter")
    for tab in (page, other):
        expect(tab).to_have_title(f"{t('nav.learn')} · {t('app.name')}")
        settle(tab)
        assert address(tab) == {}
    kept = page.evaluate("({ ...localStorage, ...sessionStorage })")
    assert set(json.loads(kept.pop("take5-screens", "{}"))) <= {"rules"}  # every visit keeps those
    assert [key for key in kept if not key.startswith("stActiveTheme")] == []


@pytest.mark.cuts_the_line
def test_a_backup_is_saved_offline_and_loaded_on_an_empty_device(visit):
    reopen(page := visit("/rules?lang=en"), SAMPLE)
    page.locator(".memory summary").click()
    page.context.set_offline(True)
    with page.expect_download() as saving:
        page.get_by_role("button", name=t("app.save_backup")).click()
    page.context.set_offline(False)
    page.evaluate("localStorage.clear()")
    reopen(page)
    page.locator(".memory summary").click()
    for file, outcome in (
        (ROOT / "tests/samples/saved_game_v1.json", "error.backup_is_game"),
        (saving.value.path(), "backup.added"),
        (saving.value.path(), "backup.nothing_new"),
    ):
        page.locator(".memory input").set_input_files(file)
        expect(page.locator(".memory [role=status]")).to_have_text(t(outcome))
    assert is_read_whole(migrated(json.loads(SAMPLE)), {"undo": []} | stored(page))


def test_a_teacher_saves_a_backup_beside_their_sets(visit):
    page = visit("/teach?lang=en")
    press(page, t("class.make"))
    page.goto(page.url.split("?")[0])
    settle(page)
    with page.expect_download() as saving:
        press(page, t("app.save_backup"))
    kept = json.loads(Path(saving.value.path()).read_bytes())["record"]["sets"]
    assert (len(kept), kept) == (1, stored(page)["sets"])


def test_a_refused_change_of_address_hides_no_move_and_outlives_a_reload(visit):
    page = visit("/sandbox")
    page.add_init_script(REFUSING)
    reopen(page)
    shown = address(page)
    page.evaluate("window.refuses = true")
    for _ in range(2):
        press(page, t("sandbox.random"))
    trail = stored(page)["trails"]["sandbox"]
    assert address(page) == shown
    assert len(set(trail["before"])) == 2  # the second tap was sent from where the first led
    reopen(page)
    assert urlencode(address(page)) == trail["here"]
    page.evaluate("window.refuses = true")
    use_menu(page, "rules")
    page.evaluate("window.refuses = false")
    expect(page).to_have_title(f"{t('nav.rules')} · {t('app.name')}")
    page.go_back()
    expect(page).to_have_title(f"{t('nav.sandbox')} · {t('app.name')}")
    assert urlencode(address(page)) == trail["here"]
