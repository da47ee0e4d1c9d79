from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from take5.learning.play.match import Match
from take5.locales import Translator
from take5.ui.frame.qr_code import make_qr_code
from tests.browser.driver import DESKTOP, PHONE, Table, press, running_server
from tests.games import after_turns

pytestmark = pytest.mark.before_streamlit
t = Translator()
POSITION = "/sandbox?v=1&rows=12-55_37_43_58&cards=3"


def open_share(page):
    page.get_by_role("button", name=t("share.label")).click()
    return page.get_by_label(t("share.link"))


def test_the_link_is_copied_and_drawn_as_a_code(visit, server):
    page = visit(POSITION, device=DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    open_share(page)
    image = make_qr_code(server.url + POSITION).image
    expect(page.get_by_alt_text(t("share.code"))).to_have_attribute("src", image)
    page.get_by_role("button", name=t("share.copy")).click()
    expect(page.get_by_text(t("share.copied"))).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == server.url + POSITION
    page.get_by_role("button", name=t("share.large_code")).click()
    assert page.get_by_alt_text(t("share.code")).bounding_box()["width"] > 600
    expect(page.get_by_alt_text(t("share.code"))).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name=t("share.label"))).to_be_focused()


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_button_moves_when_the_code_arrives(visit, device):
    page = visit(POSITION, device=device, own_context=True)
    page.clock.install(time=0)
    page.clock.pause_at(60)  # the code is asked for after a pause
    open_share(page)
    button, code = page.get_by_role("button", name=t("share.svg")), t("share.code")
    expect(page.get_by_alt_text(code)).to_be_hidden()
    button.hover()
    before = button.bounding_box()
    page.clock.resume()
    expect(page.get_by_alt_text(code)).to_be_visible()
    assert button.bounding_box() == pytest.approx(before, abs=1)


def test_a_hint_stays_when_the_code_is_made(visit):
    table = Table(page := visit(f"/play?{Match(after_turns(4), speed='fast').query}"))
    press(page, t("play.hint"))
    with table.answered():
        open_share(page)
    expect(page.get_by_alt_text(t("share.code"))).to_be_visible()
    expect(table.text).to_contain_text("instead of")


def test_a_link_too_long_for_a_code_says_so(visit):
    game = after_turns(90, players=10, deals=9)
    page = visit(f"/play?{Match(game).query}")
    open_share(page)
    expect(page.get_by_text(t("share.too_long"))).to_be_visible()


def test_the_table_is_saved_as_a_picture_and_fills_the_screen(visit):
    page = visit(POSITION, device=DESKTOP)
    open_share(page)
    files = {}
    for kind in ("svg", "png"):
        with page.expect_download() as download:
            page.get_by_role("button", name=t(f"share.{kind}")).click()
        files[kind] = download.value.path().read_bytes()
    cards = ElementTree.fromstring(files["svg"]).findall(".//*[@data-card]")
    assert [int(card.get("data-card")) for card in cards] == [12, 55, 37, 43, 58, 3]
    assert files["png"].startswith(b"\x89PNG")
    page.get_by_role("button", name=t("share.full_screen")).click()
    assert Table(page).row(1).locator(".card").first.bounding_box()["width"] > 100
    expect(page.locator(".felt")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(page.locator(".deck")).to_be_visible()


@pytest.fixture(scope="module")
def hosted(browser):
    """Served where Streamlit Community Cloud serves an app, inside its iframe."""
    with running_server(base="/~/+") as server:
        yield server


@pytest.mark.parametrize(
    ("outer", "inner", "shared"),
    [
        (POSITION, POSITION, POSITION),
        ("/?step=turn", "/?step=turn", "/?step=turn"),
        ("/lesson.html", POSITION, f"/~/+{POSITION}"),
    ],
    ids=["a host's page", "a host's first page", "a page that only embeds the app"],
)
def test_inside_an_iframe_the_link_is_the_public_one(browser, watch, hosted, outer, inner, shared):
    origin = f"http://{urlsplit(hosted.url).netloc}"
    mock = f'<iframe src="{hosted.url}{inner}" width="1200" height="700"></iframe>'
    with browser.new_context(locale="en-GB") as context:
        watch.follow(page := context.new_page())
        page.route(origin + outer, lambda route: route.fulfill(body=mock, content_type="text/html"))
        page.goto(origin + outer)
        expect(open_share(page.frame_locator("iframe"))).to_have_value(origin + shared)


def test_a_pupil_cannot_hand_in_the_link_of_the_page(visit):
    page = visit("/teach?v=1&topics=where&n=1&seed=7")
    Table(page).row(1).press("Enter")
    page.get_by_role("button", name=t("class.finish")).press("Enter")
    share = page.get_by_role("button", name=t("share.label"))
    page.get_by_label(t("class.name")).fill("Sam")
    expect(share).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.get_by_label(t("class.result_link"))).to_be_visible()
    expect(share).to_be_hidden()


def test_a_link_to_this_computer_gets_a_warning(visit):
    page = visit("/teach?v=1&topics=where&n=1&seed=7&show=link")
    page.get_by_text(t("share.only_here")).click()
    expect(page.get_by_text(t("share.only_here_remedy"))).to_be_visible()
    open_share(page := visit(POSITION))
    expect(page.get_by_text(t("share.only_here"))).to_be_visible()
