import pytest

from take5.ui.frame import blocks
from take5.ui.frame.actions import ChooseLanguage
from tests.ui.visitor import Visitor

CHOSEN = {
    "sandbox": "v=1&rows=10_20_30_40&ends=both",
    "advisor": "v=1&rows=12_37_43_58&hand=3-44&players=3&opponents=greedy",
    "statistics": "v=1&players=2&strategy=highest&variant=tactics&hands=1000",
    "lab": "v=1&seats=highest-lowest&deals=100&variant=tactics",
    "practice": "",
    "play": "v=1&players=3&seed=1&moves=000111&bots=medium&help=risk",
}


def chosen(visitor):
    return [field.value for field in visitor.all((blocks.Choice, blocks.Toggle))]


@pytest.mark.parametrize("page", CHOSEN)
def test_choices_survive_two_changes_of_language(page):
    visitor = Visitor(page, CHOSEN[page])
    params, values = visitor.params, chosen(visitor)
    for lang in ("nl", "de"):
        visitor.do(ChooseLanguage(lang))
        assert (visitor.params, chosen(visitor)) == (params | {"lang": lang}, values)
        assert (visitor.reply.lang, visitor.errors) == (lang, [])
