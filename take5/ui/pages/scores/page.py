"""What the score pad shows."""

from typing import get_args

from take5.core.draft import PositionDraft
from take5.core.real_game import DECK_HEADS, RealGame
from take5.core.rules import BASE_RULES, MAX_PLAYERS, ranks, variant_name
from take5.locales import Translator
from take5.ui.frame.address import address
from take5.ui.frame.blocks import (
    Blocks,
    Button,
    Entry,
    Fold,
    Form,
    Group,
    Heading,
    Link,
    Menu,
    Text,
    Toggle,
    Tools,
)
from take5.ui.frame.page import Page
from take5.ui.frame.pictures import Banner, Podium, Standing
from take5.ui.pages.scores import state as scores
from take5.ui.pages.scores.earlier import draw_earlier
from take5.ui.parts.controls import other_version, variant_choice
from take5.ui.parts.real_games import RealGames, chances, display_names, review_address, score_pad
from take5.ui.parts.standings import ON_THE_PODIUM, target_choice
from take5.ui.parts.table_guide import checklist, turn_reminder

_PICTURED_PILE = (8, 25, 40, 66, 55)  # a card for each number of heads
_SHORT_TARGET = 22


def _earlier_games(games: RealGames, t: Translator) -> Button | None:
    """The very first game has none to be listed with, until it is over."""
    if len(games.queries) > games.is_kept or (games.open and games.open.is_over):
        return Button(t("earlier.tool"), scores.Show(scores.GAMES), icon="history")
    return None


def _names_screen(games: RealGames, t: Translator, *, is_first: bool) -> Blocks:
    """It offers the names and the target of the open game. A first game is short."""
    last = games.open.again() if games.open else None
    names = "\n".join(filter(None, last.names)) if last else ""
    target = _SHORT_TARGET if is_first else (last.rules if last else BASE_RULES).target
    short = t("first_game.short", target=_SHORT_TARGET, usual=BASE_RULES.target)
    kept = t("first_game.kept", games=t("earlier.tool"))
    fields = [
        Entry("names", t("scores.who"), names, lines=5, example=t("scores.example")),
        target_choice(target, None, t),
        Text(short, "small") if is_first else None,
        Text(kept, "small") if is_first and games.is_kept else None,
        Button(t("scores.start"), scores.Start(), primary=True),
    ]
    way_back = Button(t("scores.back"), scores.Show(), icon="back")
    form = Group([Form(fields, key="start"), way_back if last else _earlier_games(games, t)])
    picture = checklist(t) if is_first else Banner(_PICTURED_PILE, t("scores.intro"))
    title = t("first_game.title" if is_first else "nav.scores")
    return [Heading(title), Group([picture, form], "stage", key="names")]


def _questions(game: RealGame, t: Translator) -> Blocks:
    return [
        Group(
            [
                Text(t("scores.doubt", deal=deal, heads=heads, most=DECK_HEADS), "error"),
                Button(t("scores.confirm", deal=deal), scores.ConfirmDeal(deal), stays_right=True),
            ],
            key=f"doubt {deal}",
        )
        for deal, heads in game.doubted.items()
    ]


def _players(game: RealGame, t: Translator) -> Fold:
    present = [
        Toggle("plays", name, seat not in game.left, scores.SetPlaying(seat), key=str(seat))
        for seat, name in enumerate(display_names(game, t))
    ]
    join = [
        Entry("name", t("scores.new_player")),
        Button(t("scores.join"), scores.Join(), stays_right=True),
    ]
    rename = [
        Entry("names", t("scores.names"), "\n".join(game.names), lines=len(game.names)),
        Button(t("scores.rename"), scores.Rename()),
    ]
    inside = [
        Text(t("scores.who_plays_on"), "strong"),
        Group(present, "pair"),
        Form([Group(join, "row")], key="join") if len(game.playing) < MAX_PLAYERS else None,
        Text(t("scores.missed_deals"), "small") if game.lines else None,
        Form(rename, key="names"),
    ]
    return Fold(t("setting.players"), inside, icon="people", key="players")


def _options(game: RealGame, t: Translator) -> Fold:
    label, action = t("scores.remove", deal=game.deals), scores.RemoveDeal(game.deals)
    inside = [
        target_choice(game.rules.target, scores.SetRules(), t),
        variant_choice(variant_name(game.rules), scores.SetRules(), t),
        Button(label, action, icon="clear", stays_right=True) if game.deals else None,
    ]
    return Fold(t("tool.options"), inside, icon="settings", key="options")


def _to_advisor(games: RealGames, game: RealGame, t: Translator) -> Link:
    """To the deal under way, or else to the entry of the next."""
    draft = {} if game.under_way else PositionDraft.next_deal(game).to_link()
    return Link(t("nav.advisor"), address("advisor", games.reference(**draft)), icon="advisor")


def _tools(games: RealGames, game: RealGame, t: Translator) -> Tools:
    bars = chances(game, t)
    reviews = [Link(t("play.deal", deal=n), review_address(games, n)) for n in game.reviewable]
    return Tools(
        [
            Fold(t("scores.chances"), bars, icon="charts", key="chances") if bars else None,
            None if game.is_over else _to_advisor(games, game, t),
            Menu(t("play.review"), reviews, icon="review") if reviews else None,
            _players(game, t),
            _options(game, t),
            _earlier_games(games, t),
            Button(t("play.new"), scores.Show(scores.NAMES), icon="dice", key="new"),
        ]
    )


def _result(game: RealGame, t: Translator) -> Blocks:
    totals, names = game.totals, display_names(game, t)
    winners = [names[seat] for seat in game.winners]
    places = [
        Standing(rank, names[seat], str(totals[seat])) for seat, rank in ranks(totals).items()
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
    games, game = state.games, state.games.open
    if state.screen == scores.GAMES:
        return draw_earlier(games, t)
    if game is None or state.screen:
        return _names_screen(games, t, is_first=state.screen == scores.FIRST)
    ending = "" if game.rules.deals else t("scores.ends_at", target=game.rules.target)
    title, *result = _result(game, t) if game.is_over else [Heading(t("nav.scores"), aside=ending)]
    return [
        title,
        other_version(games, scores.NAME, t),
        *result,
        *_questions(game, t),
        turn_reminder(t) if state.reminds and not game.is_over else None,
        score_pad(games, t),
        Text(t("scores.followed", deal=game.deals), "small") if game.under_way else None,
        _tools(games, game, t),
    ]


PAGE = Page(
    scores.NAME,
    get_args(scores.ScoresAction),
    scores.read,
    scores.update,
    scores.write,
    draw,
    scores.screen,
    resumes=True,
    documents=lambda state: [state.games],
)
