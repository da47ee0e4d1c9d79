"""The teacher's screens of /teach."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from take5.core.errors import Take5Error
from take5.learning.classroom.marking import count_pupils
from take5.learning.classroom.question_set import MOST_QUESTIONS, TOPICS, QuestionSet
from take5.learning.classroom.record import ClassRecord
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
    Link,
    Print,
    SetLink,
    Share,
    Text,
    Today,
    Toggle,
    Tools,
)
from take5.ui.frame.page import Page
from take5.ui.frame.pictures import Banner
from take5.ui.pages.teach import state as classroom
from take5.ui.pages.teach.paper import draw_paper
from take5.ui.pages.teach.pupil import draw_pupil, draw_result
from take5.ui.pages.teach.results import draw_results, keeping_note, paste_form
from take5.ui.pages.teach.state import NAME, TEACHER_SCREENS, State, link_to, lost
from take5.ui.parts import controls


def title_of(record: ClassRecord, chosen: QuestionSet, t: Translator) -> str:
    return record.title or t("class.set_number", seed=chosen.seed)


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def caption(record: ClassRecord, chosen: QuestionSet, t: Translator) -> str:
    return _dotted(title_of(record, chosen, t), t.day(record.day))


def set_links(state: State, t: Translator) -> Iterator[SetLink]:
    for record in (kept for kept in state.records if kept.is_teachers):
        with suppress(Take5Error):  # a damaged code
            chosen = QuestionSet.from_code(record.code)
            there = replace(state, chosen=chosen)
            topics = (t(f"practice.levels.{name}") for name in chosen.topics)
            pupils = count_pupils(chosen, record.handed_in)
            yield SetLink(
                title_of(record, chosen, t),
                address(NAME, link_to(there, "results" if record.handed_in else "link")),
                about=_dotted(t.day(record.day), t("class.questions", count=chosen.size), *topics),
                tally=t("class.results", count=pupils) if pupils else "",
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
    earlier = list(set_links(state, t))
    topics = [Toggle(name, t(f"practice.levels.{name}"), name in _USUAL_TOPICS) for name in TOPICS]
    sizes = controls.numbers(range(1, MOST_QUESTIONS + 1), t)
    languages = {lang: Translator(lang)("language.name") for lang in LANGUAGES}
    settings = [
        Choice("size", t("class.size", limit=MOST_QUESTIONS), sizes, "10"),
        Choice("language", t("nav.language"), languages, t.lang),
    ]
    make = Button(t("class.make"), classroom.MakeSet(), primary=True)
    form = Form([Group(topics, "pair"), Group(settings, "pair"), Today(), make], key="set")
    tools: list[Link | Fold] = [
        Link(t("class.screen.plan"), address(NAME, {"show": "plan"}), icon="history"),
        Fold(t("class.have_results"), [paste_form(t)], icon="check", key="results"),
    ]
    picture = Banner(_PICTURED_HAND, t("class.intro"), seats=8, marks={_PICTURED_HAND[2]: "?"})
    blocks: Blocks = [Heading(t("nav.teach")), Group([picture, form], "stage"), Tools(tools)]
    if not earlier:
        return blocks
    return [*blocks, Heading(t("class.earlier"), 2), Group(earlier, "tight"), keeping_note(t)]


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
    about_set = Text(caption(state.record, chosen, t), "lead")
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
        results = draw_results(chosen, state.record.handed_in, t)
        return [Heading(t("class.screen.results")), about_set, *results]
    if state.show == "plan":
        return _plan(t)
    paper = draw_paper(chosen, for_class, solved=state.show == "key")
    return [Group([Print(t("class.print"))], "screen_only"), *paper]


def _set_tools(record: ClassRecord, t: Translator) -> Tools:
    title = Entry("title", t("class.title"), record.title, example=t("class.title_example"))
    save = Button(t("class.save_title"), classroom.NameSet(), primary=True)
    naming = Form([title, Today(), save], key=f"title.{record.code}")
    remove = Button(t("class.remove_set"), classroom.RemoveSet(), icon="clear")
    tools = [
        Fold(t("class.name_set"), [naming], icon="edit", key=f"title.{record.title}"),
        Link(t("class.all_sets"), Address(NAME), icon="steps"),
        remove if record.is_teachers else None,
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
        _set_tools(state.record, t),
    ]


PAGE = Page(
    NAME,
    classroom.ACTIONS,
    classroom.read,
    classroom.update,
    classroom.write,
    draw,
    classroom.screen,
    lost=lost,
)
