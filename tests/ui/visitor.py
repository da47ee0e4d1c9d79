"""A visitor without a browser: it keeps an address and a stored record, as runtime.js does."""

import json
from importlib import import_module
from itertools import count

import msgspec
from msgspec.structs import replace

from take5.ui.frame import blocks
from take5.ui.frame.address import Address, address
from take5.ui.frame.blocks import ScorePad
from take5.ui.frame.exchange import Request, respond


def page_named(name):
    module = import_module(f"take5.ui.pages.{name}")
    return (import_module(".page", module.__name__) if hasattr(module, "__path__") else module).PAGE


def walk(found):
    """Every block, in reading order."""
    for block in filter(None, found):
        yield block
        for part in ("blocks", "items", "buttons"):
            yield from walk(getattr(block, part, ()))


def as_json(value):
    return json.loads(msgspec.json.encode(value))


class Visitor:
    """Nothing but JSON passes between two requests, as if each went to a new server."""

    day = "2026-12-27"

    def __init__(self, page, params=None, *, stored=None, locale="en", tab=0):
        self.stored = {} if stored is None else stored  # share one between two tabs
        self.locale, self.dice = locale, count(1 + 1000 * tab)
        self.open(page, params)

    def open(self, page, params=None, arrival="link"):
        """`params` is a dict or a query."""
        self.at = Address(page, params) if isinstance(params, str) else address(page, params)
        return self._ask(None, arrival)

    def menu(self, page):
        return self.open(page, arrival="menu")

    def back_to(self, earlier):
        return self.open(earlier.page, earlier.query, "history")

    @property
    def offer(self):
        """To undo what the last reply dropped. It can be kept for later."""
        return self.reply.loss and (self.at, self.reply.loss.undo)

    def undo_loss(self, offer=None):
        """As web/runtime/undo.js does."""
        at, undo = offer or self.offer
        if undo.changes:
            return self.do(undo if at == self.at else replace(undo, query=None))
        return self.open(at.page, undo.query, "stay") if at == self.at else self

    def reload(self):
        """Also what a tab does when another has changed a document."""
        return self._ask(None, "stay")

    def do(self, action, **fields):
        return self._ask(as_json(action) | fields)

    def press(self, label, **typed):
        """Press a button or follow a link. `typed` replaces fields of the button's form."""
        control = self.find((blocks.Button, blocks.Link, blocks.Line), label=label)
        if not isinstance(control, blocks.Button):
            return self.open(control.to.page, control.to.query)
        assert control.enabled
        return self.do(control.action, **self._form_values(control) | typed)

    def choose(self, name, value):
        control = self.find((blocks.Choice, blocks.Toggle), name=name)
        return self.do(control.action, **self._form_values(control) | {name: value})

    def tap_card(self, card):
        return self.do(self.table.on_card, card=card)

    def tap_row(self, row, choice=None):
        choice = self.frame.choice if choice is None else choice
        return self.do(self.table.on_row, row=row, choice=choice)

    def enter(self, *entries):
        """Each entry is a deal, a seat and its heads."""
        return self.do(self.find(ScorePad).on_enter, entries=entries)

    def _form_values(self, control):
        for form in self.all(blocks.Form):
            if any(block is control for block in walk(form.blocks)):
                return {b.name: b.value for b in walk(form.blocks) if hasattr(b, "value")}
        return {}

    def _ask(self, action, arrival="link"):
        page, query = self.at.page, self.at.query
        request = Request("id", page, query, self.stored, action, arrival, next(self.dice))
        self.reply = respond(page_named(page), replace(request, locale=self.locale, day=self.day))
        json.loads(self.reply.encoded)
        self.at = self.reply.to
        self.stored.update(as_json(self.reply.stored))
        for name in [name for name, value in self.reply.stored.items() if value is None]:
            del self.stored[name]
        return self.reload() if self.all(blocks.Waiting) else self

    def all(self, kind, **fields):
        found = (block for block in walk(self.reply.blocks) if isinstance(block, kind))
        return [b for b in found if all(getattr(b, k) == v for k, v in fields.items())]

    def find(self, kind, **fields):
        found = self.all(kind, **fields)
        assert found, f"no {kind} with {fields} among {self.labels}"
        return found[0]

    @property
    def params(self):
        return self.at.params

    @property
    def labels(self):
        return [block.label for block in self.all((blocks.Button, blocks.Link))]

    @property
    def text(self):
        return "\n".join(block.text for block in self.all((blocks.Heading, blocks.Text)))

    @property
    def errors(self):
        shown = [block.text for block in self.all(blocks.Text, tone="error")]
        return [self.reply.refusal, *shown] if self.reply.refusal else shown

    @property
    def table(self):
        return self.find(blocks.Table)

    @property
    def frame(self):
        """The table's last frame."""
        return self.table.scene.frames[-1]

    @property
    def rows(self):
        return " / ".join(" ".join(map(str, row)) for row in self.frame.rows)
