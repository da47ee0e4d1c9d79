"""The teacher's screens of /teach."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from take5.core.errors import Take5Error
from take5.locales import LANGUAGES, Translator
from take5.teach.classroom.question_set import MOST_QUESTIONS, TOPICS, QuestionSet
from take5.ui import controls
from take5.ui.address import HOME, Address, address
from take5.ui.blocks import (
    Blocks,
    Button,
    Choice,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Print,
    Share,
    Text,
    Toggle,
    Tools,
)
from take5.ui.classroom import state as classroom
from take5.ui.classroom.paper import draw_paper
from take5.ui.classroom.pupil import draw_pupil, draw_result
from take5.ui.classroom.results import draw_results, paste_form
from take5.ui.classroom.state import NAME, TEACHER_SCREENS, State, link_to
from take5.ui.page import Page
from take5.ui.pictures import Banner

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


def _earlier_sets(state: State, t: Translator) -> Iterator[Link]:
    for record in state.records:
        if record.language or record.handed_in:
            with suppress(Take5Error):  # a damaged record
                chosen = QuestionSet.from_code(record.code)
                topics = " · ".join(t(f"practice.levels.{name}") for name in chosen.topics)
                there = replace(state, chosen=chosen, language=record.language)
                link = link_to(there, "results" if record.handed_in else "link")
                yield Link(
                    f"{t('class.set_number', seed=chosen.seed)}: {topics}", address(NAME, link)
                )


def _start(state: State, t: Translator) -> Blocks:
    earlier = list(_earlier_sets(state, t))
    topics = [Toggle(name, t(f"practice.levels.{name}"), name in _USUAL_TOPICS) for name in TOPICS]
    sizes = controls.numbers(range(1, MOST_QUESTIONS + 1), t)
    languages = {lang: Translator(lang)("language.name") for lang in LANGUAGES}
    settings = [
        Choice("size", t("class.size", limit=MOST_QUESTIONS), sizes, "10"),
        Choice("language", t("nav.language"), languages, t.lang),
    ]
    make = Button(t("class.make"), classroom.MakeSet(), primary=True)
    form = Form([Group(topics, "pair"), Group(settings, "pair"), make], key="set")
    tools = [
        Link(t("class.screen.plan"), address(NAME, {"show": "plan"}), icon="history"),
        Fold(t("class.have_results"), [paste_form(t)], icon="check", key="results"),
        Fold(t("class.earlier"), earlier, True, "steps", key="earlier") if earlier else None,
    ]
    picture = Banner(_PICTURED_HAND, t("class.intro"), seats=8, marks={_PICTURED_HAND[2]: "?"})
    return [Heading(t("nav.teach")), Group([picture, form], "stage"), Tools(tools)]


def _plan(t: Translator) -> Blocks:
    steps = [
        Text(t(f"class.plan.{step}"), lead=t("class.plan.minutes", minutes=minutes))
        for step, minutes in _PLAN.items()
    ]
    tools: list[Link | Print] = [
        Link(t("nav.learn"), Address(HOME), icon="learn"),
        Link(t("nav.play"), Address("play"), icon="play"),
        Link(t("class.plan.example"), address("practice", {"level": "chance"}), icon="puzzle"),
        Print(t("class.print")),
    ]
    return [
        Heading(t("class.plan.title", minutes=sum(_PLAN.values()))),
        Text(t("class.plan.aim"), "lead"),
        Group(steps, "timeline"),
        Tools(tools),
    ]


def _screen(state: State, chosen: QuestionSet, t: Translator) -> Blocks:
    for_class = Translator(state.language or t.lang)
    if state.show == "link":
        link = address(NAME, chosen.to_link() | {"lang": for_class.lang})
        return [
            Heading(t("class.link_title")),
            Text(t("class.link_about", count=chosen.size)),
            Share(link, t("class.screen.link")),
            Text(t("class.self_reported"), "small"),
        ]
    if state.show == "results":
        return [
            Heading(t("class.screen.results")),
            *draw_results(chosen, state.record.handed_in, t),
        ]
    if state.show == "plan":
        return _plan(t)
    paper = draw_paper(chosen, for_class, solved=state.show == "key")
    return [Group([Print(t("class.print"))], "screen_only"), *paper]


def draw(state: State, t: Translator) -> Blocks:
    if state.result:
        return draw_result(state.result, t)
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
        Group([Link(t("class.new_set"), Address(NAME), icon="dice")], "screen_only", key="new"),
    ]


PAGE = Page(
    NAME,
    classroom.ACTIONS,
    classroom.read,
    classroom.update,
    classroom.write,
    draw,
    classroom.screen,
)
