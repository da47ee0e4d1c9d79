"""What the score pad shows."""

from typing import get_args

from take5.core.rules import BASE_RULES, MAX_PLAYERS, ranks
from take5.core.score_sheet import DECK_HEADS, MOST_DEALS, MOST_HEADS, ScoreSheet
from take5.locales import Translator
from take5.ui.frame.actions import EnterHeads
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    ScorePad,
    Text,
    Toggle,
    Tools,
)
from take5.ui.frame.page import Page
from take5.ui.frame.pictures import Banner, Podium, Standing
from take5.ui.pages.scores import state as scores
from take5.ui.parts.standings import ON_THE_PODIUM, chance_bars, target_choice

_PICTURED_PILE = (8, 25, 40, 66, 55)  # a card for each number of heads


def _names_screen(last: ScoreSheet | None, t: Translator) -> Blocks:
    names = "\n".join(last.names[seat] for seat in last.playing) if last else ""
    fields = [
        Entry("names", t("scores.who"), names, lines=5, example=t("scores.example")),
        target_choice((last.rules if last else BASE_RULES).target, None, t),
        Button(t("scores.start"), scores.Start(), primary=True),
    ]
    way_back = Button(t("scores.back"), scores.Cancel(), icon="back") if last else None
    form = Group([Form(fields, key="start"), way_back])
    picture = Banner(_PICTURED_PILE, t("scores.intro"))
    return [Heading(t("nav.scores")), Group([picture, form], "stage", key="names")]


def _questions(sheet: ScoreSheet, t: Translator) -> Blocks:
    return [
        Group(
            [
                Text(t("scores.doubt", deal=deal + 1, heads=heads, most=DECK_HEADS), "error"),
                Button(t("scores.confirm", deal=deal + 1), scores.ConfirmDeal(deal)),
            ],
            key=f"doubt {deal}",
        )
        for deal, heads in sheet.doubted.items()
    ]


def _players(sheet: ScoreSheet, t: Translator) -> Fold:
    present = [
        Toggle("plays", name, seat not in sheet.left, scores.SetPlaying(seat), key=str(seat))
        for seat, name in enumerate(sheet.names)
    ]
    join = [Entry("name", t("scores.new_player")), Button(t("scores.join"), scores.Join())]
    rename = [
        Entry("names", t("scores.names"), "\n".join(sheet.names), lines=len(sheet.names)),
        Button(t("advisor.rename"), scores.Rename()),
    ]
    inside = [
        Text(t("scores.who_plays_on"), "strong"),
        Group(present, "pair"),
        Form([Group(join, "row")], key="join") if len(sheet.playing) < MAX_PLAYERS else None,
        Text(t("scores.missed_deals"), "small") if sheet.deals else None,
        Form(rename, key="names"),
    ]
    return Fold(t("setting.players"), inside, icon="people", key="players")


def _chances(sheet: ScoreSheet, t: Translator) -> Fold | None:
    totals = sheet.totals
    names = [sheet.names[seat] for seat in totals]
    bars = () if sheet.doubted else chance_bars(names, list(totals.values()), sheet.rules, t)
    return Fold(t("scores.chances"), bars, icon="charts", key="chances") if bars else None


def _options(sheet: ScoreSheet, t: Translator) -> Fold:
    remove = Button(t("scores.remove", deal=len(sheet.deals)), scores.RemoveDeal(), icon="clear")
    inside = [
        target_choice(sheet.rules.target, scores.SetTarget(), t),
        remove if sheet.deals else None,
    ]
    return Fold(t("tool.options"), inside, icon="settings", key="options")


def _result(sheet: ScoreSheet, t: Translator) -> Blocks:
    totals, winners = sheet.totals, [sheet.names[seat] for seat in sheet.winners]
    places = [
        Standing(rank, sheet.names[seat], str(totals[seat])) for seat, rank in ranks(totals).items()
    ]
    is_shared = len(winners) > 1
    won = "play.end.won.others" if is_shared else "play.end.won.other"
    podium = Podium(places[:ON_THE_PODIUM], with_heads=True, celebrates=True)
    beside = [
        Text(t(won, who=t.join(winners), score=min(totals.values()))),
        Button(t("play.again"), scores.PlayAgain(), primary=True),
    ]
    return [
        Heading(t("play.result.shared") if is_shared else t("play.result.other", who=winners[0])),
        Group([podium, Group(beside)], "stage", key="result"),
    ]


def draw(state: scores.State, t: Translator) -> Blocks:
    sheet = state.sheet
    if sheet is None or state.asks_names:
        return _names_screen(sheet, t)
    pad = ScorePad(
        EnterHeads(str(sheet.number)),
        sheet.names,
        sheet.deals,
        sheet.rules.target,
        MOST_HEADS,
        room=0 if sheet.is_over else MOST_DEALS,
        left=sorted(sheet.left),
        doubted=list(sheet.doubted),
    )
    title = Heading(t("nav.scores"), aside=t("scores.ends_at", target=sheet.rules.target))
    new = Button(t("play.new"), scores.NewGame(), icon="dice", key="new")
    return [
        *(_result(sheet, t) if sheet.is_over else [title]),
        *_questions(sheet, t),
        pad,
        Tools([_chances(sheet, t), _players(sheet, t), _options(sheet, t), new]),
    ]


PAGE = Page(
    scores.NAME,
    get_args(scores.ScoresAction),
    scores.read,
    scores.update,
    scores.write,
    draw,
    scores.screen,
    scores.revisit,
    resumes=True,
    lost=scores.lost,
)
