"""The state of /teach, and what each action does to it."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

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
from take5.learning.classroom.record import Attempt, ClassSet, check_room
from take5.learning.classroom.result import (
    ATTEMPTS,
    Result,
    find_tokens,
    fits,
    likeliest_language,
)
from take5.learning.puzzles.record import answer_code
from take5.locales import LANGUAGES
from take5.ui.frame.actions import Action
from take5.ui.frame.page import Visit
from take5.ui.storage import kinds
from take5.ui.storage.documents import Documents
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


class NameSet(Action, frozen=True):
    title: str = ""


class RemoveSet(Action, frozen=True):
    drops = "class_set"


class PasteResults(Action, frozen=True):
    pasted: str = ""


class RemoveResult(Action, frozen=True):
    drops = "class_result"
    token: str = ""


class RemoveUncounted(Action, frozen=True):
    drops = "class_result"


class AddResult(Action, frozen=True):
    language: str = ""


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
    explanation shows. `result` is set when a result link is open. Each pupil's answers are a
    document of their own, so that two pupils can share a browser.
    """

    dice: int
    sets: Documents[ClassSet]
    attempts: Documents[Attempt]
    chosen: QuestionSet | None = None
    show: str = ""
    language: str = ""
    answered: int | None = None
    result: Result | None = None

    @cached_property
    def kept_set(self) -> ClassSet | None:
        """If this browser is the teacher's."""
        return self.sets.get(self.chosen.code) if self.chosen else None

    @property
    def attempt(self) -> Attempt:
        assert self.chosen
        return self.attempts.open or Attempt(self.chosen.code, self.dice % ATTEMPTS)

    @property
    def own_attempts(self) -> dict[str, Attempt]:
        """All that this browser has at the open set, latest first."""
        return {
            name: each for name, each in self.attempts.all().items() if _is_for(each, self.chosen)
        }

    @property
    def class_language(self) -> str:
        """Empty if neither the link nor this browser knows it."""
        kept = self.kept_set.language if self.kept_set else ""
        return self.language or (kept if kept in LANGUAGES else "")

    def with_set(self, language: str = "", **changes: Any) -> "State":
        """The open set as the teacher's. It keeps the language that it first had."""
        assert self.chosen
        kept, code = self.kept_set, self.chosen.code
        language = (
            (kept and kept.language) or self.language or (language and check_language(language))
        )
        new = replace(kept or ClassSet(code), language=language, **changes)
        if kept is None:
            return replace(self, sets=self.sets.keeping(code, new))
        return replace(self, sets=self.sets.opening({"id": code}, follows=True).changed(new))

    def with_attempt(self, attempt: Attempt) -> "State":
        attempts = self.attempts
        kept = attempts.changed(attempt) if attempts.open else attempts.started(attempt)
        return replace(self, attempts=kept)


def _is_for(attempt: Attempt, chosen: QuestionSet | None) -> bool:
    is_sound = attempt.number in range(ATTEMPTS) and attempt.picks
    return bool(chosen and is_sound and attempt.code == chosen.code and fits(chosen, attempt.picks))


def read(visit: Visit) -> State:
    params, state = (
        visit.params,
        State(visit.dice, visit.documents(kinds.SETS), visit.documents(kinds.ATTEMPTS)),
    )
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
    )
    name = params.get("pupil", "")
    if (attempt := state.attempts.get(name)) and _is_for(attempt, state.chosen):
        state = replace(state, attempts=state.attempts.opening({"id": name}, follows=True))
    number = links.read_number(params, "q", 0)
    return replace(state, answered=number - 1) if 0 < number <= len(state.attempt.picks) else state


def link_to(state: State, show: str) -> dict[str, str]:
    if state.chosen is None:
        return {"show": show} if show else {}
    language = state.class_language if show else state.language
    return state.chosen.to_link() | links.versioned(show=show, class_lang=language)


def write(state: State, stored: Stored) -> tuple[links.Params, Stored]:
    params = {"result": state.result.token} if state.result else link_to(state, state.show)
    if state.attempts.open and not state.show:
        params["pupil"] = state.attempts.id
    if state.answered is not None:
        params["q"] = str(state.answered + 1)
    return params, stored


def shared(state: State) -> links.Params | None:
    """The class link, without this pupil's place in it."""
    return link_to(state, state.show) if state.attempts.open else None


def screen(state: State) -> tuple[str, ...]:
    return (state.show,) if state.show else ()


def _with_results(state: State, tokens: list[str], language: str) -> State:
    """A second copy of a result is kept, so that it is named as one. Further copies add nothing."""
    kept = list(state.kept_set.handed_in if state.kept_set else ())
    for token in tokens:
        if kept.count(token) < 2:
            kept.append(token)
    state = state.with_set(language, handed_in=tuple(kept))
    check_room(state.sets.all().values())
    return replace(state, show="results", result=None)


def _with_new_set(state: State, action: MakeSet) -> State:
    topics = tuple(name for name in TOPICS if getattr(action, name))
    seeds = (number % (LARGEST_SEED + 1) for number in count(state.dice))
    sets = (QuestionSet(topics, action.size, seed, LATEST_EDITION) for seed in seeds)
    chosen = next(new for new in sets if not state.sets.cells(new.code))
    return replace(
        state, chosen=chosen, show="link", language=check_language(action.language)
    ).with_set()


def _answering(state: State, chosen: QuestionSet, action: Answer) -> State:
    """Only the first answer counts, also if another tab gave it."""
    attempt, number = state.attempt, action.question
    if number == len(attempt.picks) < chosen.size:
        tapped = action.row if action.card is None else action.card
        codes = [answer_code(option) for option in chosen.questions[number].options]
        pick = codes.index(action.code or answer_code(tapped))
        state = state.with_attempt(replace(attempt, picks=(*attempt.picks, pick)))
    return replace(state, answered=number if 0 <= number < len(state.attempt.picks) else None)


def update(state: State, action: Action) -> State:
    chosen, kept = state.chosen, state.kept_set
    match action:
        case MakeSet():
            return _with_new_set(state, action)
        case NameSet(title) if chosen:
            return state.with_set(title=title.strip() and clean_name(title))
        case RemoveSet() if kept:
            return State(state.dice, state.sets.without(kept.code), state.attempts.closed())
        case PasteResults(pasted):
            tokens = find_tokens(pasted)
            if not tokens:
                raise Take5Error("no_results")
            state = replace(state, chosen=chosen or likeliest_set(tokens))
            return _with_results(state, tokens, likeliest_language(pasted))
        case AddResult(language) if state.result:
            return _with_results(state, [state.result.token], language)
        case RemoveResult(token) if kept:
            if not token:
                raise Take5Error("no_pupil")
            return state.with_set(handed_in=tuple(without_pupil(kept.handed_in, token)))
        case RemoveUncounted() if chosen and kept:
            counted = Marking.of(chosen, kept.handed_in).results
            return state.with_set(handed_in=tuple(result.token for result in counted))
        case Answer() if chosen:
            return _answering(state, chosen, action)
        case HandIn(name) if state.attempts.open:
            return state.with_attempt(replace(state.attempt, name=clean_name(name)))
        case StartAgain():
            return replace(state, attempts=state.attempts.closed(), answered=None)
    return replace(state, answered=None)
