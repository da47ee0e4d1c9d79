from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.review.grading import grade_of
from take5.learning.play.match import read_match
from take5.ui.frame.blocks import Button, Fold, Sheet, Table, Text
from take5.ui.parts.comparison import ShowFuture
from tests.ui.visitor import Visitor

REVIEW = "v=1&players=4&seed=11&deals=2&moves=455172341745d510668172320b0062347399888699&review=1"


def examples(visitor):
    return [button for button in visitor.all(Button) if isinstance(button.action, ShowFuture)]


def shown(visitor):
    return [table.key for table in visitor.all(Table) if table.key.startswith("future")]


def test_the_advisor_leads_with_the_verdict_then_one_sentence_and_folds_the_rest():
    visitor = Visitor(
        "advisor", "rows=8-19_27-31-36-43_58-61_72-80-85&hand=5-23-47-55-66-90&players=4"
    )
    verdict, sentence = visitor.frame.verdict, visitor.frame.text
    assert (verdict, visitor.frame.prompt) == ("Equally good: 90 and 66.", "")
    assert sentence.startswith("With 90 ")
    assert ". " not in sentence
    assert not any(fold.open for fold in visitor.all(Fold))
    assert len([block for block in visitor.reply.blocks if isinstance(block, Text)]) <= 2
    sheet = visitor.find(Sheet, label="Bull heads")
    assert all("±" in cell for line in sheet.lines for cell in line[1:])


def test_the_advisor_shows_a_continuation_on_request_until_another_card_is_tapped():
    visitor = Visitor("advisor").tap_card(55)
    assert not shown(visitor)
    visitor.press("Example with 55").reload()
    assert visitor.find(Table, key="future_other").scene.frames[0].played[0] == 55
    assert visitor.find(Fold, key="compare").open
    assert shown(visitor.do(examples(visitor)[0].action)) == ["future_best"]
    assert not shown(visitor.tap_card(47))


def test_the_review_offers_continuations_only_after_a_try():
    visitor = Visitor("play", REVIEW)
    assert not examples(visitor)
    visitor.tap_card(visitor.frame.focus[0])
    assert shown(visitor.do(examples(visitor)[1].action).reload()) == ["future_other"]
    assert not shown(visitor.choose("mistake", "0"))


def test_the_advisor_compares_rows_for_the_visitor_only():
    position = "v=1&rows=11-22-33-44-55_57_101-102_90-100&hand=3-58&players=2&turns="
    assert not examples(Visitor("advisor", position + "58-4"))
    visitor = Visitor("advisor", position + "3-104").press("Example with row 2")
    assert visitor.find(Table, key="future_other").scene.frames[-1].piles[0] > 20


def test_a_row_that_is_a_blunder_takes_a_second_tap():
    query = "v=1&players=5&seed=337000001&target=40&moves=78779999964746480003d05355&bots=hard"
    visitor = Visitor("play", query + "&help=warning")
    waiting, first_tap = visitor.params, visitor.table.on_row
    best, *_, worst = judge_by_heads(read_match(waiting).game.view(0))
    assert grade_of(worst) == "blunder"
    visitor.tap_row(worst.option).do(first_tap, row=worst.option)  # sent again after a cut
    assert visitor.params == waiting
    assert f"Tap row {worst.option + 1} again" in visitor.frame.prompt
    assert f"row {best.option + 1} instead of row {worst.option + 1}" in visitor.frame.text
    assert visitor.find(Fold, key="compare")
    assert visitor.tap_row(worst.option).params != waiting
    assert Visitor("play", waiting).tap_row(best.option).params != waiting
    assert Visitor("play", query).tap_row(worst.option).params["moves"] != waiting["moves"]
