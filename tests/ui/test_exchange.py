import json
from dataclasses import replace

import msgspec
import pytest

from take5.core.errors import Take5Error
from take5.core.formats import links
from take5.locales import Translator
from take5.ui.frame.actions import Action
from take5.ui.frame.address import Address
from take5.ui.frame.blocks import Link, Text
from take5.ui.frame.exchange import Request, respond
from take5.ui.frame.page import Page

dutch = Translator("nl")


class Add(Action, frozen=True):
    amount: int


COUNTER = Page(
    "rules",
    (Add,),
    read=lambda visit: links.read_number(visit.params, "n", 0),
    update=lambda n, action: n + action.amount,
    write=lambda n, stored: ({"n": str(n)}, stored),
    draw=lambda n, t: [Text(str(n))],
    screen=lambda n: ("ten or more",) if n >= 10 else (),
)


def ask(page=COUNTER, query="n=1", add=None, **request):
    action = request.pop("action", None if add is None else {"do": "Add", "amount": add})
    return respond(page, Request("id", page.name, query, action=action, locale="nl", **request))


def failing(step, when):
    """The counter, with a step that fails on the number `when`."""

    def broken(first, *rest):
        if first == when or when is None:
            raise RuntimeError("a secret")
        return getattr(COUNTER, step)(first, *rest)

    return replace(COUNTER, **{step: broken})


def test_an_action_gives_the_new_address_and_place_however_often_it_is_sent():
    reply = ask(add=2)
    assert (reply.to.query, reply.stored) == ("n=3", {"places": {"rules": "n=3"}})
    assert ask(add=2) == reply


@pytest.mark.parametrize(
    ("query", "add", "history"), [("n=1", 1, "replace"), ("n=9", 1, "push"), ("n=10", -1, "back")]
)
def test_only_another_screen_is_another_entry_in_the_history(query, add, history):
    assert ask(query=query, add=add).history == history


@pytest.mark.parametrize(
    "page",
    [
        failing("update", 1),
        *(failing(step, 11) for step in ("write", "draw", "screen")),
        replace(COUNTER, draw=lambda n, t: [Text(object() if n == 11 else str(n))]),
    ],
    ids=["update", "write", "draw", "screen", "encoding"],
)
def test_an_action_that_fails_leaves_the_last_good_state(page, caplog):
    assert ask(page, add=10) == msgspec.structs.replace(ask(), refusal=dutch("app.crashed"))
    assert "A page failed" in caplog.text


@pytest.mark.parametrize("arrival", ["link", "menu", "history"])
@pytest.mark.parametrize("step", ["read", "write", "draw"])
def test_a_page_that_fails_says_so_and_keeps_the_address_and_the_record(step, arrival):
    query = "" if arrival == "menu" else "n=1"
    reply = ask(failing(step, None), query, arrival=arrival, stored={"places": {"rules": "n=1"}})
    assert Text(dutch("app.crashed"), "error") in reply.blocks
    assert (reply.to.query, reply.stored) == ("n=1", {})


def test_a_refusal_names_its_cause():
    error = Take5Error("empty_hand")

    def refuse(n, action):
        raise error

    reply = ask(replace(COUNTER, update=refuse), add=1)
    assert (reply.to.query, reply.refusal) == ("n=1", error.message("nl"))


@pytest.mark.parametrize("action", [{}, {"do": "Gone"}, {"do": "Add", "amount": "many"}])
def test_an_action_from_another_release_changes_nothing(action):
    reply = ask(action=action)
    assert (reply.to.query, reply.refusal) == ("n=1", dutch("app.crashed"))


def test_a_damaged_link_offers_a_fresh_start_and_is_not_kept():
    reply = ask(query="n=x")
    assert Link(dutch("app.fresh_start"), Address("rules"), primary=True) in reply.blocks
    assert reply.stored == {}


@pytest.mark.parametrize(("place", "shown"), [("n=7", "7"), ("n=x", "0")])
def test_the_menu_resumes_a_place_unless_it_is_damaged(place, shown):
    reply = ask(query="", arrival="menu", stored={"places": {"rules": place}})
    assert reply.blocks == [Text(shown)]


def test_a_link_wins_over_the_record_and_the_record_over_the_browser():
    stored = {"language": "de", "places": {"rules": "n=7"}}
    reply = ask(query="n=2&lang=en", stored=stored)
    assert (reply.lang, reply.blocks, "language" in reply.stored) == ("en", [Text("2")], False)
    assert (ask(stored=stored).lang, ask(query="lang=xx").lang) == ("de", "nl")


def test_a_reply_travels_whole_and_without_its_empty_places():
    reply = ask(replace(COUNTER, draw=lambda n, t: [Text("a"), None, Text("b")]))
    sent = json.loads(reply.encoded)["reply"]
    assert sent["blocks"] == [{"type": "Text", "text": text} for text in "ab"]
    assert sent["stored"] == reply.stored
