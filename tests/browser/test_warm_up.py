"""A visitor who needs the kernel before it is compiled."""

import shutil

import pytest
from playwright.sync_api import expect

from take5.learning.play.match import Match
from take5.locales import Translator
from tests.browser.driver import ROOT, Table, running_server, settle, use_menu
from tests.games import after_turns

t = Translator()
# Nothing is loaded or compiled while a file says how far the warm-up is.
SLOW_START = """
from pathlib import Path
from numba.core.dispatcher import Dispatcher
from take5.analysis.kernel import warm_up

def load(function, types, real=Dispatcher.compile):
    if Path("share").exists():
        raise warm_up.NotReadyError(float(Path("share").read_text()))
    return real(function, types)

Dispatcher.compile = load
"""


@pytest.mark.cuts_the_line
def test_an_early_visitor_sees_progress_may_leave_and_keeps_their_tap(visit, tmp_path):
    for name in ("pages", ".streamlit"):
        shutil.copytree(ROOT / name, tmp_path / name)
    source = SLOW_START + (ROOT / "app.py").read_text(encoding="utf-8")
    (tmp_path / "app.py").write_text(source, encoding="utf-8")
    (share := tmp_path / "share").write_text("0.4")
    progress = t("app.warming_up", share="40%")
    with running_server(folder=tmp_path) as server:
        table = Table(page := visit(f"/play?{Match(after_turns(4)).query}", server=server))
        notice, hint, hand = page.locator(".notices > .notice"), table.action("Hint"), table.hand
        hint.tap()
        expect(notice).to_have_text(progress)
        use_menu(page, "statistics")
        page.get_by_role("link", name=t("statistics.topic.deal")).tap()  # the deck does not wait
        expect(page.get_by_text(progress)).to_be_visible()
        use_menu(page, "play")
        expect(table.board).to_be_visible()
        settle(page)
        before = table.board.inner_text()
        with table.answered():
            hint.tap()
            expect(notice).to_have_text(progress)
            assert table.hand == hand
            share.unlink()
        expect(notice).to_be_empty()
        expect(page.locator(".refusal")).to_have_count(0)
        assert table.board.inner_text() != before
