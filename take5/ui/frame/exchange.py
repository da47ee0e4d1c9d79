"""One request from the browser, and its reply.

The request holds all that is known about the visitor, so any server gives the same reply, and
answering it twice does no harm.
"""

import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property, reduce
from operator import or_
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from take5.analysis.kernel.warm_up import NotReadyError
from take5.core.errors import Take5Error
from take5.core.formats.links import Params, read_query, write_query
from take5.locales import DEFAULT_LANGUAGE, Translator, match_language
from take5.ui.frame.actions import Action, ChooseLanguage, LoadBackup, MakeQrCode, TakeBack
from take5.ui.frame.address import Address, address
from take5.ui.frame.backup import Loaded, load_backup
from take5.ui.frame.blocks import Blocks, Heading, Link, Meter, Text
from take5.ui.frame.page import Arrival, Page, Visit
from take5.ui.frame.qr_code import QrCode, make_qr_code
from take5.ui.frame.site import SECTIONS
from take5.ui.storage.documents import Change, changed_lines, taken_back
from take5.ui.storage.kinds import KINDS
from take5.ui.storage.migration import migrated, migration_changes
from take5.ui.storage.stored import Stored, read_stored, to_write

State = TypeVar("State")
History = Literal["replace", "push", "back"]

_LANGUAGE = "lang"
_DAY = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_log = logging.getLogger(__name__)


class Request(Struct, frozen=True):
    """`arrival` is how the visitor got here: the menu resumes a page where it was left."""

    id: str
    page: str
    query: str = ""
    stored: Mapping[str, Any] = field(default_factory=dict)
    action: Mapping[str, Any] | None = None
    arrival: Arrival = "link"
    dice: int = 0
    locale: str = ""
    release: int = 0
    day: str = ""


class Loss(Struct, frozen=True):
    """Work that this reply drops, in words, and the action that brings it back."""

    text: str
    undo: TakeBack


class Reply(Struct, frozen=True, dict=True):
    """`stored` has the fields to write. `refusal` says why the action changed nothing.

    `held` says why there is no answer yet: the browser applies nothing, and soon asks again.
    """

    id: str
    to: Address
    lang: str
    blocks: Blocks
    history: History = "replace"
    stored: Mapping[str, object] = field(default_factory=dict)
    refusal: str = ""
    qr_code: QrCode | None = None
    held: str = ""
    loss: Loss | None = None
    loaded: Loaded | None = None
    shared: Address | None = None

    @cached_property
    def encoded(self) -> bytes:
        """As the browser gets it."""
        return msgspec.json.encode({"reply": replace(self, blocks=[*filter(None, self.blocks)])})


@cache
def _action_type(actions: tuple[type[Action], ...]) -> Any:
    return reduce(or_, actions, ChooseLanguage)


def _history(before: tuple[str, ...], after: tuple[str, ...]) -> History:
    if after == before:
        return "replace"
    return "back" if after == before[: len(after)] else "push"


def cause_of(error: Exception, t: Translator) -> str:
    """What to tell the visitor. A fault of ours goes to the log."""
    if isinstance(error, Take5Error):
        return error.message(t.lang)
    _log.error("A page failed", exc_info=error)
    return t("app.crashed")


def _progress(early: NotReadyError, t: Translator) -> Meter:
    return Meter(t("app.warming_up", share=t.percent(early.share_done)), early.share_done)


def _with_place(stored: Stored, page: str, query: str) -> Stored:
    """A section has its own entry in the menu, so the page's entry keeps the place it had."""
    if any(each["page"] == page and query.startswith(each["query"]) for each in SECTIONS.values()):
        return stored
    places = {name: place for name, place in {**stored.places, page: query}.items() if place}
    return replace(stored, places=places)


def _loss(page: Page[State], before: State, after: State, t: Translator) -> Loss | None:
    """Of work that was in the address alone."""
    if kind := page.lost(before, after):
        return Loss(t(f"lost.{kind}"), TakeBack(query=write_query(page.write(before, Stored())[0])))
    return None


def _displaced(page: Page[State], visit: Visit, state: State, t: Translator) -> Loss | None:
    """The work at the place where the page was left, if a link has led away from it."""
    left = read_query(visit.stored.places.get(page.name, ""))
    if left and left != visit.params:
        with suppress(Take5Error):  # a damaged place holds no work
            return _loss(page, page.read(Visit(left, visit.stored, visit.dice)), state, t)
    return None


def _dropped(action: Action, changes: list[Change], query: str, t: Translator) -> Loss | None:
    """Of work in the record. A document that goes unasked has made room for a new one."""
    if gone := [change for change in changes if not (change.after or action.drops)]:
        return Loss(t(f"lost.oldest.{gone[0].field}"), TakeBack(tuple(gone)))
    if action.drops and any(change.drops for change in changes):
        return Loss(t(f"lost.{action.drops}"), TakeBack(tuple(changes), query))
    return None


def respond(page: Page[State], request: Request) -> Reply:
    """A record of an earlier version is brought up to date first, and a backup is merged in."""
    record = migrated(request.stored)
    about_record = {LoadBackup.__name__: _after_loading, TakeBack.__name__: _after_undoing}
    answer = about_record.get(str((request.action or {}).get("do")), _respond)
    try:
        reply = answer(page, replace(request, stored=record))
    except Exception as error:
        reply = _respond(page, replace(request, stored=record, action=None, arrival="stay"))
        reply = replace(reply, refusal=cause_of(error, Translator(reply.lang)))
    if record is request.stored:
        return reply
    return replace(reply, stored={**migration_changes(request.stored, record), **reply.stored})


def _with_written(page: Page[State], request: Request, written: Mapping[str, object]) -> Reply:
    stored = {**request.stored, **written}
    reply = _respond(page, replace(request, stored=stored, action=None, arrival="stay"))
    return replace(reply, stored={**written, **reply.stored})


def _after_loading(page: Page[State], request: Request) -> Reply:
    backup = load_backup(msgspec.convert(request.action, LoadBackup).content, request.stored)
    reply = _with_written(page, request, backup.written)
    return replace(reply, loaded=backup.told(Translator(reply.lang)))


def _after_undoing(page: Page[State], request: Request) -> Reply:
    undo, before = msgspec.convert(request.action, TakeBack), read_stored(request.stored)
    written = to_write(request.stored, before, taken_back(before, undo.changes, KINDS))
    if undo.query is not None:
        language = {
            name: text for name, text in read_query(request.query).items() if name == _LANGUAGE
        }
        request = replace(request, query=write_query(read_query(undo.query) | language))
    return _with_written(page, request, written)


def _respond(page: Page[State], request: Request) -> Reply:
    before = stored = read_stored(request.stored)
    params, action = read_query(request.query), request.action
    in_link = match_language(params.pop(_LANGUAGE, None))
    is_resumed = request.arrival == "menu" or (page.resumes and not params and not action)
    if is_resumed:
        params = read_query(stored.places.get(page.name, ""))
    qr_code = None
    match action:
        case {"do": ChooseLanguage.__name__, "lang": str(lang)}:
            in_link, action = match_language(lang), None
            stored = replace(stored, language=in_link or "")
        case {"do": MakeQrCode.__name__, "link": str(link)}:
            qr_code, action = make_qr_code(link), None
    known = match_language(stored.language) or match_language(request.locale)
    t = Translator(in_link or known or DEFAULT_LANGUAGE)

    def reply(params: Params, stored: Stored, blocks: Blocks, **more: Any) -> Reply:
        to = address(page.name, {**params, _LANGUAGE: in_link} if in_link else params)
        written = to_write(request.stored, before, stored)
        return Reply(request.id, to, t.lang, blocks, stored=written, qr_code=qr_code, **more)

    def kept(state: State) -> tuple[Params, Stored]:
        record = reduce(lambda so_far, each: each.kept_in(so_far), page.documents(state), stored)
        return page.write(state, record)

    def show(state: State, written: tuple[Params, Stored] | None = None, **more: Any) -> Reply:
        params, record = written or kept(state)
        record = _with_place(record, page.name, write_query(params))
        shared = address(page.name, given) if (given := page.shared(state)) else None
        shown = reply(params, record, page.draw(state, t), shared=shared, **more)
        _ = shown.encoded  # what cannot be sent fails now, while the state before is still at hand
        return shown

    try:
        day = request.day if _DAY.fullmatch(request.day) else ""
        arrival: Arrival = "menu" if is_resumed else "stay" if request.action else request.arrival
        visit = Visit(params, stored, request.dice, day, arrival)
        state = page.read(visit)
        if action is None:
            is_link = page.resumes and arrival == "link"
            return show(state, loss=_displaced(page, visit, state, t) if is_link else None)
        try:
            done = msgspec.convert(action, _action_type(page.actions), strict=False)
            after = page.update(state, done)
            written = kept(after)
            changes = [change for each in page.documents(after) for change in each.changes]
            if done.drops:
                changes += changed_lines(stored, written[1])
            loss = _dropped(done, changes, write_query(params), t) or _loss(page, state, after, t)
            history = _history(page.screen(state), page.screen(after))
            return show(after, written, history=history, loss=loss)
        except NotReadyError as early:
            return show(state, held=_progress(early, t).label)
        except Exception as error:
            return show(state, refusal=cause_of(error, t))
    except NotReadyError as early:
        meter = _progress(early, t)
        return reply(params, stored, [Heading(t(f"nav.{page.name}")), meter], held=meter.label)
    except Exception as error:
        cause, is_damaged = cause_of(error, t), isinstance(error, Take5Error)
        if is_damaged and is_resumed and page.name in stored.places:
            # The visitor did not ask for that place, so open the page as it is the first time.
            fresh = to_write(request.stored, stored, _with_place(stored, page.name, ""))
            answer = _respond(page, replace(request, stored={**request.stored, **fresh}))
            return replace(answer, stored={**fresh, **answer.stored})
        text = t("app.damaged_link", cause=cause) if is_damaged else cause
        way_out = Link(t("app.fresh_start"), Address(page.name), primary=True)
        return reply(params, stored, [Heading(t(f"nav.{page.name}")), Text(text, "error"), way_out])
