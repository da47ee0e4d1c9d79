"""What only a browser shows of documents: tabs that follow each other, and what it may refuse."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import Result
from take5.locales import Translator
from tests.browser.driver import Table, address, press, reveal, settle, use_menu

t = Translator()
CLASS = "/teach?v=1&topics=where&n=2&seed=0"
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => { lock.released = true; } };
    locks.push(lock);
    return lock;
};"""
PERSIST = "navigator.storage.persist = async () => (window.wasAsked = true) && %s;"


def type_heads(page, button, *heads):
    page.get_by_role("button", name=button).press("Enter")
    page.keyboard.type("".join(f"{number}\n" for number in heads))
    settle(page)


def expect_totals(page, *totals):
    expect(page.locator(".pad-grid td:last-child")).to_have_text(list(map(str, totals)))


def saved_by(page, label):
    with page.expect_download() as saving:
        page.get_by_text(label, exact=True).first.click()
    return Path(saving.value.path()).read_text(encoding="utf-8")


def collect(page, name):
    result = Result(QuestionSet.from_link(address(page)), len(name), (0, 0), name)
    reveal(field := page.get_by_label(t("class.paste")))
    field.fill(f"result={result.token}")
    press(page, t("class.mark"))


def test_two_tabs_keep_one_sheet_and_a_late_undo_leaves_the_later_deals(visit, server):
    page = visit("/scores?v=1&names=Ann,Bo&heads=5-0")
    type_heads(page, "Ann · Deal 1", 6)
    other = visit("/scores")
    type_heads(other, "Enter deal 2", 10, 20)
    expect_totals(page, 16, 20)
    press(page, t("app.undo"))
    type_heads(page, "Enter deal 3", 1, 2)
    for tab in (page, other):
        expect_totals(tab, 16, 22)
    other.goto(f"{server.url}/scores?v=1&names=Ann,Bo&heads=9-9")
    expect_totals(other, 9, 9)
    other.go_back()
    expect_totals(other, 16, 22)


def test_two_pupils_with_a_tab_each_keep_their_own_answers(visit):
    tabs = {"Ann": visit(CLASS), "Bo": visit(CLASS)}
    for onward in (t("class.next"), t("class.finish")):
        for row, page in enumerate(tabs.values(), start=1):
            with Table(page).answered():
                Table(page).row(row).press("Enter")
            Table(page).to_end()
            press(page, onward)
    for name, page in tabs.items():
        page.reload()
        expect(field := page.get_by_label(t("class.name"))).to_be_empty()
        field.fill(name)
    for pick, (name, page) in enumerate(tabs.items()):
        press(page, t("class.make_link"))
        token = page.get_by_label(t("class.result_link")).input_value().split("result=")[1]
        result = Result.from_token(token)
        assert (result.name, result.picks) == (name, (pick, pick))


@pytest.mark.parametrize("is_granted", [False, True])
def test_open_results_follow_another_tab_and_ask_to_be_saved(visit, is_granted):
    script = PERSIST % str(is_granted).lower()
    page, other = (visit(f"{CLASS}&show=results", script=script) for _ in range(2))
    assert not page.evaluate("window.wasAsked")
    collect(other, "Bo")
    collect(other, "Ann")
    notice = page.locator(".save-results")
    expect(notice).to_contain_text(t("keeping.unfiled", count=2))
    expect(notice.get_by_text(t("keeping.risk"))).to_have_count(0 if is_granted else 1)
    lines = saved_by(page, t("class.csv_commas")).splitlines()[1:]
    assert sorted(line.split(",")[0] for line in lines) == ['"Ann"', '"Bo"']
    assert saved_by(page, t("app.save_backup")).count("result.") == 2
    for tab in (page, other):
        expect(tab.locator(".save-results")).to_contain_text(t("keeping.filed"))


def test_the_screen_stays_awake_while_a_sheet_is_under_way(visit):
    page = visit("/scores", script=WAKE_LOCK)
    held = "locks.filter(lock => !lock.released).length"
    page.get_by_label(t("scores.who")).fill("Ann, Bo")
    assert page.evaluate(held) == 0
    press(page, t("scores.start"))
    assert page.evaluate(held) == 1
    use_menu(page, "rules")
    page.wait_for_function(f"{held} === 0")
    page.go_back()
    page.wait_for_function(f"{held} === 1")
    type_heads(page, "Enter deal 1", 70, 3)
    page.wait_for_function(f"{held} === 0")
