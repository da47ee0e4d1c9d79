"""What every page does, and that Streamlit can run its script."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec import Raw
from streamlit.testing.v1 import AppTest

from take5.locales import LANGUAGES, Translator
from take5.ui.frame.blocks import Group, Heading
from take5.ui.frame.page import Page
from take5.ui.frame.site import PATHS
from take5.ui.parts.exhibits import Chart
from tests.ui.visitor import Visitor

ROOT = Path(__file__).parents[2]
t = Translator()


def run_script(script):
    app = AppTest.from_file(ROOT / "app.py", default_timeout=120)
    if script != "app.py":
        app.switch_page(script)
    app.run()
    assert not app.exception
    _, *parts = app.get("bidi_component")
    return [json.loads(part.proto.bytes)["reply"] for part in parts]


def errors_in(replies):
    blocks = (block for reply in replies for block in reply["blocks"])
    return [block["text"] for block in blocks if block.get("tone") == "error"]


def test_each_page_has_its_script():
    scripts = [file for file in ROOT.glob("pages/*.py") if "serve(PAGE)" in file.read_text("utf-8")]
    assert {script.stem for script in scripts} == set(PATHS)


@pytest.mark.parametrize(
    ("script", "name"), [("app.py", "learn"), *((f"pages/{name}.py", name) for name in PATHS)]
)
def test_streamlit_runs_a_script_to_its_page(script, name):
    replies = run_script(script)
    assert replies[0]["to"]["page"] == name
    assert replies[0]["blocks"][0]["type"] == "Heading"
    assert not errors_in(replies)


def test_a_page_that_cannot_be_imported_gets_our_message(monkeypatch):
    monkeypatch.setitem(sys.modules, "take5.ui.pages.learn.page", None)
    assert errors_in(run_script("app.py")) == [t("app.crashed")]


@pytest.mark.parametrize(("figure", "errors"), [(Raw(b"{}"), []), (object(), [t("app.crashed")])])
def test_a_chart_stands_in_a_group_and_a_broken_one_gets_our_message(monkeypatch, figure, errors):
    blocks = [Group([Heading("before"), Chart(figure, "a chart")])]
    page = Page("rules", (), bool, max, lambda _, stored: ({}, stored), lambda *_: blocks)
    monkeypatch.setattr("take5.ui.pages.rules.PAGE", page)
    assert errors_in(run_script("pages/rules.py")) == errors


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", PATHS)
def test_a_page_opens_in_the_browsers_language_and_a_reload_changes_nothing(name, lang):
    visitor = Visitor(name, locale=lang)
    assert (visitor.errors, visitor.reply.lang) == ([], lang)
    before = (visitor.at, visitor.text, dict(visitor.stored))
    visitor.reload()
    assert (visitor.at, visitor.text, visitor.stored) == before


@pytest.mark.parametrize("name", sorted(PATHS.keys() - {"rules", "progress"}))  # no parameters
def test_a_damaged_link_says_so_and_does_not_come_back_through_the_menu(name):
    visitor = Visitor(name, "v=1&step=nowhere&kind=none&rows=1_2&players=x&seed=x")
    (message,) = visitor.errors
    assert message.startswith("This link is damaged.")
    assert t("app.fresh_start") in visitor.labels
    assert not visitor.menu("rules").menu(name).errors


def test_the_walkthrough_and_the_sandbox_never_load_numba():
    program = """if True:
        import json, sys
        import take5.ui.server.host
        from take5.learning.lessons.walkthrough import LESSONS
        from tests.ui.visitor import Visitor

        for step in LESSONS:
            assert not Visitor("learn", {"step": step}).errors
        record = open("tests/samples/stored_v1.json", encoding="utf-8")
        sandbox = Visitor("sandbox", stored=json.load(record) | {"language": "en"})
        for label in sys.argv[1:]:
            assert not sandbox.press(label).errors
        assert "numba" not in sys.modules
    """
    labels = [t("app.undo"), t("sandbox.play"), t("sandbox.random")]
    subprocess.run([sys.executable, "-c", program, *labels], cwd=ROOT, check=True)
