"""What comes out of the printer, read back from Chromium's PDF."""

import io
import re

import pytest
from pypdf import PdfReader

from take5.learning.classroom.question_set import QuestionSet
from take5.learning.classroom.result import Result
from take5.locales import Translator
from tests.browser.driver import DESKTOP, press

t = Translator()
SET = "/teach?v=1&topics=where-cost-pick-who-safe-chance&n=20&seed=7&class_lang=de"


def printed(page, paper):
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper, print_background=True)))
    return [re.sub(r"\s", "", sheet.extract_text()) for sheet in pdf.pages]


def test_the_rules_fill_one_white_sheet_also_from_dark_mode(visit):
    page = visit("/rules?lang=de", device=DESKTOP, color_scheme="dark")
    for paper in ("A4", "Letter"):
        (sheet,) = printed(page, paper)
        assert "6nimmt!" in sheet
    page.emulate_media(media="print")
    colours = page.locator(".words").first.evaluate(
        """node => {
            const behind = [];
            for (let n = node; n; n = n.parentElement)
                behind.push(getComputedStyle(n).backgroundColor);
            return [getComputedStyle(node).color, behind.find(c => c !== "rgba(0, 0, 0, 0)")];
        }"""
    )
    assert colours == ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]


@pytest.mark.parametrize(("show", "ending"), [("worksheet", "Warum?"), ("key", "Antwort:")])
def test_no_question_splits_across_pages(visit, show, ending):
    page = visit(f"{SET}&show={show}", device=DESKTOP, color_scheme="dark")
    titles = [re.sub(r"\s", "", title) for title in page.locator(".exercise h2").all_inner_texts()]
    for paper in ("A4", "Letter"):
        sheets = printed(page, paper)
        starts = [sum(title[:12] in sheet for title in titles) for sheet in sheets]
        assert starts == [sheet.count(ending) for sheet in sheets]
        assert (sum(starts), len(sheets) > 1) == (20, True)


def test_the_credit_never_gets_a_page_to_itself(visit):
    """These six questions just fill a sheet of Letter."""
    topics = "where-cost-pick-who-safe-chance"
    page = visit(f"/teach?v=1&topics={topics}&n=6&seed=7&show=worksheet", device=DESKTOP)
    for paper in ("A4", "Letter"):
        (sheet,) = printed(page, paper)
        assert "WolfgangKramer" in sheet


def test_a_whole_class_is_printed_under_the_teachers_own_date(visit):
    chosen = QuestionSet(("where",), 20, 7)
    names = [f"Pupil{n:02}" for n in range(60)]
    links = [f"result={Result(chosen, n, (0,) * 20, name).token}" for n, name in enumerate(names)]
    page = visit("/teach", device=DESKTOP, timezone_id="Pacific/Auckland", own_context=True)
    page.clock.set_fixed_time("2026-03-14T20:00:00Z")
    press(page, t("class.have_results"))
    page.get_by_label(t("class.paste")).fill("\n".join(links))
    press(page, t("class.mark"))
    for paper in ("A4", "Letter"):
        text = "".join(printed(page, paper))
        assert re.findall(r"Pupil\d\d", text) == names
        assert "15March2026" in text
