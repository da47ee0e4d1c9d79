import pytest

from take5.locales import LANGUAGES, Translator
from take5.teach.lessons import MISTAKES, STEPS
from tests.ui.visitor import PAGES, errors, open_page, rows, scene

t = Translator()


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("page", PAGES)
def test_a_page_runs_to_its_credit(page, lang):
    app = open_page(page, lang=lang)
    assert errors(app) == []
    assert app.session_state["page"] == page
    assert app.caption[-1].value == Translator(lang)("app.credit")


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.id)
def test_a_step_has_its_own_link(step):
    assert scene(open_page("learn", step=step.id))["frames"][0]["text"] == (
        step.scene(t).frames[0].text
    )


def test_the_undercut_has_its_footnote():
    footnote = open_page("learn", step="undercut").caption[0].value
    assert "58" in footnote
    assert "68" in footnote


def test_the_rules_answer_every_mistake():
    text = "".join(block.value for block in open_page("rules").markdown)
    assert all(t(f"mistake.{mistake}.answer") in text for mistake in MISTAKES)


def test_an_unknown_language_falls_back_to_english():
    assert scene(open_page("learn", lang="xx"))["lang"] == "en"


def test_another_language_in_the_address_keeps_the_position():
    app = open_page("sandbox", v="1", rows="10_20_30_40", turns="11")
    app.query_params["lang"] = "nl"
    app.run()
    assert (scene(app)["lang"], rows(app)) == ("nl", "10 11 / 20 / 30 / 40")


@pytest.mark.parametrize(
    ("page", "params"),
    [
        ("learn", {"step": "nowhere"}),
        ("learn", {"step": "undercut", "row": "5"}),
        ("sandbox", {"v": "2", "rows": "1_2_3_4"}),
        ("sandbox", {"v": "1"}),
        ("sandbox", {"v": "1", "rows": "1_2_3"}),
        ("sandbox", {"v": "1", "rows": "1_2_3_105"}),
        ("sandbox", {"v": "1", "rows": "1_2_3_4", "cards": "4"}),
        ("sandbox", {"v": "1", "rows": "1_2_3_4", "turns": "5-"}),
        ("sandbox", {"v": "1", "rows": "1_2_3_4", "turns": "5r1"}),
        ("sandbox", {"v": "1", "rows": "1" * 10_001}),
    ],
)
def test_a_damaged_link_says_so_and_offers_a_fresh_start(page, params):
    app = open_page(page, **params)
    (message,) = errors(app)
    assert message.startswith("This link is damaged.")
    (button,) = app.button
    assert button.label == t("app.fresh_start")
    button.click().run()
    assert errors(app) == []
    assert scene(app)["frames"]


@pytest.mark.parametrize("text", ["**bold**", "<b>bold</b>", ":smile:", "a`*b*`", "a\n\n# b"])
def test_text_from_a_link_stays_text(text):
    (message,) = errors(open_page("learn", step=text))
    _, quoted, _ = message.split("`")
    assert "\n" not in quoted
    assert text[:1] in quoted
