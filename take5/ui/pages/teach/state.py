"""The state of /teach, and what each action does to it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count

from msgspec import structs

from take5.core.errors import Take5Error, check_language
from take5.core.formats import links
from take5.core.formats.names import clean_name
from take5.learning.classroom.marking import Marking, likeliest_set, without_pupil
from take5.learning.classroom.question_set import (
    LARGEST_SEED,
    LATEST_EDITION,
    LINK_FIELDS,
    TOPICS,
    QuestionSet,
)
from take5.learning.classroom.record import ClassRecord, check_room
from take5.learning.classroom.result import (
    ATTEMPTS,
    MOST_RESULTS,
    Result,
    find_tokens,
    fits,
    likeliest_language,
)
from take5.learning.puzzles.record import answer_code
from take5.locales import LANGUAGES
from take5.ui.frame.actions import Action
from take5.ui.frame.page import Visit
from take5.ui.storage.stored import Stored

NAME = "teach"
TEACHER_SCREENS = ("link", "worksheet", "key", "results", "plan")


class MakeSet(Action, frozen=True):
    where: bool = False
    cost: bool = False
    pick: bool = False
    who: bool = False
    safe: bool = False
    chance: bool = False
    size: int = 10
    language: str = "en"
    today: str = ""


class NameSet(Action, frozen=True):
    title: str = ""
    today: str = ""


class RemoveSet(Action, frozen=True):
    pass


class PasteResults(Action, frozen=True):
    pasted: str = ""
    today: str = ""


class RemoveResult(Action, frozen=True):
    token: str = ""


class RemoveUncounted(Action, frozen=True):
    pass


class AddResult(Action, frozen=True):
    language: str = ""
    today: str = ""


class Answer(Action, frozen=True):
    """A button sends `code`; the table sends `row` or `card`."""

    question: int
    code: str = ""
    row: int | None = None
    card: int | None = None


class NextQuestion(Action, frozen=True):
    pass


class HandIn(Action, frozen=True):
    name: str = ""


class StartAgain(Action, frozen=True):
    pass


ACTIONS = (
    MakeSet,
    NameSet,
    RemoveSet,
    PasteResults,
    RemoveResult,
    RemoveUncounted,
    AddResult,
    Answer,
    NextQuestion,
    HandIn,
    StartAgain,
)


@dataclass(frozen=True)
class State:
    """Without `chosen` the teacher's form shows, and without `show` the pupil's questions.

    `language` is that of the class, if the link names it. `answered` is the question whose
    explanation shows. `result` is set when a result link is open. `is_arriving` holds until the
    first action, when earlier answers may still be someone else's.
    """

    dice: int
    records: tuple[ClassRecord, ...]
    chosen: QuestionSet | None = None
    show: str = ""
    language: str = ""
    answered: int | None = None
    result: Result | None = None
    is_arriving: bool = False

    @property
    def record(self) -> ClassRecord:
        assert self.chosen
        fresh = ClassRecord(self.chosen.code)
        record = next((kept for kept in self.records if kept.code == fresh.code), fresh)
        is_sound = fits(self.chosen, record.picks) and record.attempt in range(ATTEMPTS)
        return record if is_sound else replace(record, attempt=0, picks=())

    @property
    def class_language(self) -> str:
        """Empty if neither the link nor this browser knows it."""
        assert self.chosen
        code = self.chosen.code
        kept = (r.language for r in self.records if r.code == code and r.language in LANGUAGES)
        return self.language or next(kept, "")

    def keeping(self, record: ClassRecord) -> "State":
        return replace(self, records=record.kept_in(self.records))


def read(visit: Visit) -> State:
    params, state = visit.params, State(visit.dice, visit.stored.classes)
    links.check_link(params)
    if "result" in params:
        result = Result.from_token(params["result"])
        if not result.is_complete:
            raise Take5Error("damaged_result")
        return replace(state, chosen=result.questions, result=result)
    if not params.keys() & {"v", *LINK_FIELDS}:
        return replace(state, show=links.read_option(params, "show", ["plan"], ""))
    state = replace(
        state,
        chosen=QuestionSet.from_link(params),
        show=links.read_option(params, "show", TEACHER_SCREENS, ""),
        language=links.read_option(params, "class_lang", LANGUAGES, ""),
        is_arriving=True,
    )
    number = links.read_number(params, "q", 0)
    return replace(state, answered=number - 1) if 0 < number <= len(state.record.picks) else state


def link_to(state: State, show: str) -> dict[str, str]:
    if state.chosen is None:
        return {"show": show} if show else {}
    language = state.class_language if show else state.language
    return state.chosen.to_link() | links.versioned(show=show, class_lang=language)


def write(state: State, stored: Stored) -> tuple[links.Params, Stored]:
    params = {"result": state.result.token} if state.result else link_to(state, state.show)
    if state.answered is not None:
        params["q"] = str(state.answered + 1)
    return params, structs.replace(stored, classes=state.records)


def screen(state: State) -> tuple[str, ...]:
    return (state.show,) if state.show else ()


def _as_teachers(state: State, today: str, language: str = "") -> ClassRecord:
    """The open set's record. A set keeps the day and the language that it first had."""
    record = state.record
    language = record.language or state.language or (language and check_language(language))
    return replace(record, language=language, day=record.day if record.is_teachers else today)


def _with_results(state: State, tokens: list[str], today: str, language: str) -> State:
    """A second copy of a result is kept, so that it is named as one. Further copies add nothing."""
    kept = list(state.record.handed_in)
    for token in tokens:
        if kept.count(token) < 2:
            kept.append(token)
    if len(kept) > MOST_RESULTS:
        raise Take5Error("too_many_results", limit=MOST_RESULTS)
    state = state.keeping(replace(_as_teachers(state, today, language), handed_in=tuple(kept)))
    check_room(state.records)
    return replace(state, show="results", result=None)


def _with_new_set(state: State, action: MakeSet) -> State:
    topics = tuple(name for name in TOPICS if getattr(action, name))
    seeds = (number % (LARGEST_SEED + 1) for number in count(state.dice))
    sets = (QuestionSet(topics, action.size, seed, LATEST_EDITION) for seed in seeds)
    taken = {record.code for record in state.records}
    chosen = next(new for new in sets if new.code not in taken)
    state = replace(state, chosen=chosen, show="link", language=check_language(action.language))
    return state.keeping(_as_teachers(state, action.today))


def _without_set(state: State) -> State:
    """A pupil's answers on this device stay."""
    record = state.record
    left = ClassRecord(record.code, record.attempt, record.picks, record.name)
    return State(state.dice, left.kept_in(state.records))


def _only(state: State, tokens: Iterable[str]) -> State:
    return state.keeping(replace(state.record, handed_in=tuple(tokens)))


def _answering(state: State, chosen: QuestionSet, action: Answer) -> State:
    """Only the first answer counts, also if another tab gave it."""
    record, number = state.record, action.question
    if number == len(record.picks) < chosen.size:
        tapped = action.row if action.card is None else action.card
        codes = [answer_code(option) for option in chosen.questions[number].options]
        pick = codes.index(action.code or answer_code(tapped))
        attempt = record.attempt if record.picks else state.dice % ATTEMPTS
        state = state.keeping(replace(record, attempt=attempt, picks=(*record.picks, pick)))
    return replace(state, answered=number if 0 <= number < len(state.record.picks) else None)


def update(state: State, action: Action) -> State:
    state, chosen = replace(state, is_arriving=False), state.chosen
    match action:
        case MakeSet():
            return _with_new_set(state, action)
        case NameSet(title, today) if chosen:
            title = title.strip() and clean_name(title)
            return state.keeping(replace(_as_teachers(state, today), title=title))
        case RemoveSet() if chosen:
            return _without_set(state)
        case PasteResults(pasted, today):
            tokens = find_tokens(pasted)
            if not tokens:
                raise Take5Error("no_results")
            state = replace(state, chosen=chosen or likeliest_set(tokens))
            return _with_results(state, tokens, today, likeliest_language(pasted))
        case AddResult(language, today) if state.result:
            return _with_results(state, [state.result.token], today, language)
        case RemoveResult(token) if chosen:
            if not token:
                raise Take5Error("no_pupil")
            return _only(state, without_pupil(state.record.handed_in, token))
        case RemoveUncounted() if chosen:
            return _only(
                state, (r.token for r in Marking.of(chosen, state.record.handed_in).results)
            )
        case Answer() if chosen:
            return _answering(state, chosen, action)
        case HandIn(name) if chosen:
            return state.keeping(replace(state.record, name=clean_name(name)))
        case StartAgain() if chosen:
            return replace(state.keeping(replace(state.record, picks=(), name="")), answered=None)
    return replace(state, answered=None)


def lost(before: State, after: State) -> str:
    kept = {record.code: record for record in after.records}
    open_code = before.chosen.code if before.chosen else None
    for old in before.records:
        new = kept.get(old.code, ClassRecord(old.code))
        if old.code != open_code:
            if old.code not in kept:
                return "class_oldest"
        elif old.is_teachers and after.chosen is None:
            return "class_set"
        elif len(new.handed_in) < len(old.handed_in):
            return "class_result"
        elif len(new.picks) < len(old.picks):
            return "class_answers"
    return ""
