from take5.ui.blocks import Button, Fold, Sheet, Table, Text
from take5.ui.comparison import ShowFuture
from tests.ui.visitor import Visitor

REVIEW = "v=1&players=4&seed=11&deals=2&moves=455172341745d510668172320b0062347399888699&review=1"


def examples(visitor):
    return [button for button in visitor.all(Button) if isinstance(button.action, ShowFuture)]


def shown(visitor):
    return [table.key for table in visitor.all(Table) if table.key.startswith("future")]


def test_the_advisor_leads_with_one_sentence_and_folds_the_rest():
    visitor = Visitor("advisor")
    assert ". " not in visitor.frame.text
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
