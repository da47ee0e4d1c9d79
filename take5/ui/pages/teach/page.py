"""The teacher's screens of /teach."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from take5.core.errors import Take5Error
from take5.learning.classroom.marking import count_pupils
from take5.learning.classroom.question_set import MOST_QUESTIONS, TOPICS, QuestionSet
from take5.learning.classroom.record import ClassSet
from take5.locales import LANGUAGES, Translator
from take5.ui.frame.address import HOME, Address, address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Choice,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Line,
    Link,
    Print,
    SaveResults,
    Share,
    Text,
    Toggle,
    Tools,
)
from take5.ui.frame.page import Page
from take5.ui.frame.pictures import Banner
from take5.ui.pages.teach import state as classroom
from take5.ui.pages.teach.paper import draw_paper
from take5.ui.pages.teach.pupil import draw_pupil, draw_result
from take5.ui.pages.teach.results import draw_results, paste_form
from take5.ui.pages.teach.state import NAME, TEACHER_SCREENS, State, link_to
from take5.ui.parts import controls


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _title_and_day(state: State, chosen: QuestionSet, t: Translator) -> tuple[str, str]:
    kept = state.sets.get(chosen.code)
    day = state.sets.cells(chosen.code).get("day", "")
    return (kept and kept.title) or t("class.set_number", seed=chosen.seed), t.day(day)


def _set_lines(state: State, t: Translator) -> Iterator[Line]:
    for kept in state.sets.all().values():
        with suppress(Take5Error):  # a damaged code
            chosen = QuestionSet.from_code(kept.code)
            title, day = _title_and_day(state, chosen, t)
            link = link_to(replace(state, chosen=chosen), "results" if kept.handed_in else "link")
            topics = (t(f"practice.levels.{name}") for name in chosen.topics)
            pupils = count_pupils(chosen, kept.handed_in)
            yield Line(
                title,
                _dotted(day, t("class.questions", count=chosen.size), *topics),
                t("class.results", count=pupils) if pupils else "",
                to=address(NAME, link),
            )


_USUAL_TOPICS = ("where", "cost", "chance")
_PICTURED_HAND = (12, 35, 44, 60, 87)
_ICONS = {
    "link": "share",
    "worksheet": "file",
    "key": "check",
    "results": "numbers",
    "plan": "history",
}
_PLAN = {"rules": 8, "play": 10, "guess": 7, "count": 5, "questions": 10, "wrap_up": 5}  # minutes


def _start(state: State, t: Translator) -> Blocks:
    earlier = list(_set_lines(state, t))
    topics = [Toggle(name, t(f"practice.levels.{name}"), name in _USUAL_TOPICS) for name in TOPICS]
    sizes = controls.numbers(range(1, MOST_QUESTIONS + 1), t)
    languages = {lang: Translator(lang)("language.name") for lang in LANGUAGES}
    settings = [
        Choice("size", t("class.size", limit=MOST_QUESTIONS), sizes, "10"),
        Choice("language", t("nav.language"), languages, t.lang),
    ]
    make = Button(t("class.make"), classroom.MakeSet(), primary=True)
    form = Form([Group(topics, "pair"), Group(settings, "pair"), make], key="set")
    tools: list[Link | Fold] = [
        Link(t("class.screen.plan"), address(NAME, {"show": "plan"}), icon="history"),
        Fold(t("class.have_results"), [paste_form(t)], icon="check", key="results"),
    ]
    picture = Banner(_PICTURED_HAND, t("class.intro"), seats=8, marks={_PICTURED_HAND[2]: "?"})
    blocks: Blocks = [Heading(t("nav.teach")), Group([picture, form], "stage"), Tools(tools)]
    if not earlier:
        return blocks
    return [*blocks, Heading(t("class.earlier"), 2), Group(earlier, "tight"), SaveResults()]


def _plan(t: Translator) -> Blocks:
    steps = [
        Text(t(f"class.plan.{step}"), lead=t("class.plan.minutes", minutes=minutes))
        for step, minutes in _PLAN.items()
    ]
    tools: list[Link | Print] = [
        Link(t("nav.learn"), Address(HOME), icon="learn"),
        Link(t("nav.play"), Address("play"), icon="play"),
        Link(t("class.plan.example"), address("practice", {"level": "chance"}), icon="puzzle"),
        Link(
            t("statistics.topic.changes"),
            address("statistics", {"topic": "changes"}),
            icon="charts",
        ),
        Print(t("class.print")),
    ]
    return [
        Heading(t("class.plan.title", minutes=sum(_PLAN.values()))),
        Text(t("class.plan.aim"), "lead"),
        Group(steps, "timeline"),
        Tools(tools),
    ]


def _screen(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    for_class = Translator(state.class_language or t.lang)
    about_set = Text(_dotted(*_title_and_day(state, chosen, t)), "lead")
    if state.show == "link":
        link = address(NAME, chosen.to_link() | {"lang": for_class.lang})
        return [
            Heading(t("class.link_title")),
            about_set,
            Text(t("class.link_about", count=chosen.size)),
            Share(link, t("class.screen.link")),
            Text(t("class.self_reported"), "small"),
        ]
    if state.show == "results":
        results = draw_results(chosen, state.kept_set.handed_in if state.kept_set else (), t)
        return [Heading(t("class.screen.results")), about_set, *results]
    if state.show == "plan":
        return _plan(t)
    paper = draw_paper(chosen, for_class, solved=state.show == "key")
    return [Group([Print(t("class.print"))], "screen_only"), *paper]


def _set_tools(chosen: QuestionSet, kept: ClassSet | None, t: Translator) -> Tools:
    record = kept or ClassSet(chosen.code)
    title = Entry("title", t("class.title"), record.title, example=t("class.title_example"))
    save = Button(t("class.save_title"), classroom.NameSet(), primary=True)
    naming = Form([title, save], key=f"title.{record.code}")
    remove = Button(t("class.remove_set"), classroom.RemoveSet(), icon="clear")
    tools = [
        Fold(t("class.name_set"), [naming], icon="edit", key=f"title.{record.title}"),
        Link(t("class.all_sets"), Address(NAME), icon="steps"),
        remove if kept else None,
    ]
    return Tools(tools, key="set")


def draw(state: State, t: Translator) -> Blocks:
    if state.result:
        return draw_result(state, state.result, t)
    if state.chosen is None:
        return _plan(t) if state.show else _start(state, t)
    if not state.show:
        return draw_pupil(state, state.chosen, t)
    tabs = [
        Link(
            t(f"class.screen.{show}"),
            address(NAME, link_to(state, show)),
            current=show == state.show,
            icon=_ICONS[show],
        )
        for show in TEACHER_SCREENS
    ]
    return [
        Tools(tabs, key="tabs"),
        *_screen(state, state.chosen, t),
        _set_tools(state.chosen, state.kept_set, t),
    ]


PAGE = Page(
    NAME,
    classroom.ACTIONS,
    classroom.read,
    classroom.update,
    classroom.write,
    draw,
    classroom.screen,
    shared=classroom.shared,
    documents=lambda state: [state.sets, state.attempts],
)
