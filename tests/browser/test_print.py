"""What comes out of the printer, read back from Chromium's PDF."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.browser.driver import DESKTOP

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
