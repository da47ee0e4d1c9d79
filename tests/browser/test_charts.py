import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, address, press, reveal, settle

pytestmark = pytest.mark.before_streamlit
TALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}}


def cards_of(chart):
    return chart.locator(".card").evaluate_all("cards => cards.map(card => +card.dataset.card)")


def chart_under(page, headline):
    return page.locator(".stack:has(> .chart)", has_text=headline).locator(".chart")


@pytest.mark.parametrize("device", [TALL_PHONE, DESKTOP], ids=["phone", "laptop"])
def test_the_first_screen_has_a_chart_whose_bars_show_their_cards(visit, device):
    page = visit("/statistics", device=device, locale="de")
    expect(page.locator(".plotly .barlayer").first).to_be_in_viewport(ratio=1)
    chart = page.locator(".chart").nth(1)
    chart.scroll_into_view_if_needed()
    bar = chart.locator(".bars .point").nth(1).bounding_box()
    (page.touchscreen.tap if "has_touch" in device else page.mouse.click)(
        bar["x"] + 4, bar["y"] + 9
    )
    expect(chart.locator(".card")).to_have_count(9)
    assert cards_of(chart) == [5, 15, 25, 35, 45, 65, 75, 85, 95]
    chart.get_by_role("slider").press("End")
    assert cards_of(chart) == [55]


@pytest.mark.cuts_the_line
def test_the_chance_of_at_least_so_many_is_read_without_a_connection(visit):
    page = visit("/statistics")
    chart = chart_under(page, "How many of the dealt hands")
    page.context.set_offline(True)
    chart.get_by_role("slider").press("Home")
    page.context.set_offline(False)
    expect(chart.locator(".reading")).to_contain_text("At least 10 bull heads: 100")
    first_marked = "({data: [bars]}) => bars.x[bars.selectedpoints[0]]"
    assert chart.locator(".plot").evaluate(first_marked) == 10


def test_a_link_keeps_the_slider(visit):
    page = visit("/statistics?at_least=25")
    chart = chart_under(page, "How many of the dealt hands")
    expect(chart.locator(".reading")).to_contain_text("At least 25 ")
    chart.get_by_role("slider").press("Home")
    page.wait_for_url("**at_least=10*")
    page.reload()
    expect(chart.locator(".reading")).to_contain_text("At least 10 ")


def test_a_thousand_hands_pile_up_on_one_reply(visit):
    page = visit("/statistics?hands=0", reduced_motion="no-preference")
    chart = chart_under(page, "How many of the dealt hands")
    chart.locator(".dealt").evaluate(
        """caption => {
            window.shown = [];
            const note = () => shown.push(document.querySelector(".runtime").dataset.reply);
            new MutationObserver(note).observe(caption, {childList: true});
        }"""
    )
    page.get_by_role("button", name="Deal 1,000").tap()
    expect(chart.locator(".dealt")).to_contain_text("Hand 1,000 holds")
    settle(page)
    assert page.evaluate("[shown.length, new Set(shown).size]") == [30, 1]
    assert sum(chart.locator(".plot").evaluate("plot => plot.data[0].y")) == 1000
    assert (len(cards_of(chart)), address(page)["hands"]) == (10, "1000")


def use_tool(page, name):
    tool = page.locator(".projector button", has_text=name).first
    reveal(tool)
    tool.click()


def test_a_class_guesses_each_new_curve_on_full_screen(visit):
    page = visit("/statistics?topic=deal&players=2&hide=1", device=DESKTOP)
    exhibit = page.locator(".stack:has(> .chart)").first
    headline, bars = exhibit.locator("h2"), exhibit.locator(".barlayer")
    use_tool(page, "Full screen")
    expect(bars).to_be_hidden()
    expect(headline).to_be_hidden()
    assert bars.bounding_box()["width"] > 0.8 * DESKTOP["viewport"]["width"]
    press(page, "Show")
    press(page, "Keep this curve")
    expect(bars).to_be_visible()
    exhibit.get_by_role("combobox", name="Players").select_option("10")
    press(page, "Stop hiding")
    expect(headline).to_contain_text("10 players")
    expect(exhibit.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    press(page, "A game")
    assert "hide" not in address(page)
    expect(page.locator(".curtain")).to_have_count(0)


def test_a_chart_is_saved_as_a_picture_under_its_headline(visit):
    page = visit("/statistics", color_scheme="dark")
    with page.expect_download() as saving:
        use_tool(page, "Save picture")
    assert saving.value.suggested_filename == "take5-statistics-cards.png"
    picture = Image.open(saving.value.path()).convert("RGB")
    top, rest = (picture.crop((0, y, picture.width, y + 100)) for y in (0, 300))
    assert {(255, 255, 255), (32, 38, 44)} <= {colour for _, colour in top.getcolors(10**6)}
    assert (145, 89, 207) in {colour for _, colour in rest.getcolors(10**6)}  # the bar of the 55
