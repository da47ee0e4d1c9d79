"""The scenes of the lessons that tell something instead of replaying a turn."""

from dataclasses import replace
from functools import cache

from take5.core.cards import HEADS, Cards
from take5.core.game import Game, shuffle_deal
from take5.core.rules import MIN_PLAYERS, Rules
from take5.learning.lessons.examples import EXAMPLES, PLAYERS
from take5.learning.scenes.frames import FACE_DOWN, Frame, Scene, seat_names
from take5.locales import Translator

CARD_KINDS: dict[str, Cards] = {
    "plain": (1, 52, 104),
    "fives": (5, 15, 25),
    "tens": (10, 20, 100),
    "doubles": (11, 22, 99),
    "worst": (55,),
}
_ONE_OF_EACH = tuple(cards[0] for cards in CARD_KINDS.values())
# Seat 0 plays this hand's 14, 21 and 3 in the three documented turns.
FIRST_HAND = (3, 14, 21, 33, 47, 55, 70, 76, 85, 98)
RECAP = ("nearest", "sixth", "too_low", "fewest")
_SAMPLE_GAME_SEED = 1


def _priced(cards: Cards, text: str) -> Frame:
    return Frame(text=text, showcase=cards, card_notes={card: f"−{HEADS[card]}" for card in cards})


def goal(t: Translator) -> Scene:
    cards = Frame(text=t("learn.goal.cards"), showcase=_ONE_OF_EACH, banner=t("learn.goal.app"))
    return Scene([cards, _priced(_ONE_OF_EACH, t("learn.goal.win"))])


def setup(t: Translator) -> Scene:
    rows = EXAMPLES["placement"].before.rows
    empty = Frame(((),) * len(rows), t("learn.setup.hand"), hand=FIRST_HAND)
    laid = [Frame(rows, t(f"learn.setup.{step}"), hand=FIRST_HAND) for step in ("rows", "room")]
    return Scene([empty, *laid])


def setup_in_brief(t: Translator) -> Scene:
    return Scene([replace(setup(t).frames[-1], text=t("learn.setup.brief"))])


def turn(t: Translator) -> Scene:
    example = EXAMPLES["placement"]
    players = len(example.cards)
    table = Frame(example.before.rows, piles=(0,) * players)
    frames = [
        replace(table, text=t("learn.turn.secret"), played=(FACE_DOWN,) * players),
        replace(table, text=t("learn.turn.reveal"), played=example.cards),
    ]
    return Scene(frames, seat_names(players, t, you=0))


def heads(t: Translator) -> Scene:
    counts = {kind: HEADS[cards[0]] for kind, cards in CARD_KINDS.items()}
    *frames, worst = (
        Frame(text=t(f"learn.heads.{kind}", heads=t.heads(counts[kind])), showcase=cards)
        for kind, cards in CARD_KINDS.items()
    )
    parts = ("fives", "doubles", "worst")
    addition = tuple((counts[kind], t(f"learn.heads.part.{kind}")) for kind in parts)
    return Scene([*frames, replace(worst, addition=addition)])


def heads_in_brief(t: Translator) -> Scene:
    cards = tuple(cards[-1] for cards in CARD_KINDS.values())
    return Scene([_priced(cards, t("learn.heads.brief"))])


@cache
def _sample_game() -> Game:
    game = Game.new(PLAYERS, _SAMPLE_GAME_SEED)
    while not game.is_over:
        if game.pending:
            game = game.choose(game.pending.landing.cheapest)
        else:
            game = game.play(game.deal.hand(seat)[0] for seat in range(game.players))
    return game


def end(t: Translator) -> Scene:
    game = _sample_game()
    names, target = seat_names(game.players, t, you=0), game.rules.target
    first = Frame(game.deals[0].rows, piles=game.deals[0].heads)
    last = Frame(game.rows, piles=game.scores)
    reached = tuple(seat for seat, score in enumerate(game.scores) if score >= target)
    winners = t.join(names[seat] for seat in game.winners)
    won = t("learn.end.winner", winners=winners, score=min(game.scores))
    frames = [
        replace(first, text=t("learn.end.deal")),
        replace(first, text=t("learn.end.again", target=target), rows=game.deals[1].start_rows),
        replace(last, text=t("learn.end.over", target=target), spotlight=reached),
        replace(last, text=won, spotlight=game.winners),
    ]
    return Scene(frames, names)


def end_in_brief(t: Translator) -> Scene:
    scene = end(t)
    first, *_, last = scene.frames
    over = t("learn.end.brief.over", target=_sample_game().rules.target)
    frames = [replace(first, text=t("learn.end.brief.deal")), replace(last, text=over)]
    return replace(scene, frames=frames)


def tactics(t: Translator) -> Scene:
    rules, highest = Rules.tactics(MIN_PLAYERS), Rules.tactics(PLAYERS).highest_card
    deal = shuffle_deal(_SAMPLE_GAME_SEED, 0, MIN_PLAYERS, rules)
    hand, others = deal.start_hands
    deck = t("learn.tactics.deck", players=PLAYERS, highest=highest)
    frames = [
        Frame(text=deck, showcase=(1, highest)),
        Frame(deal.rows, t("learn.tactics.two", highest=rules.highest_card), hand=hand),
        Frame(deal.rows, t("learn.tactics.known", cards=t.join(others)), hand=hand),
    ]
    return Scene(frames)


def done(t: Translator) -> Scene:
    recap = tuple(t(f"learn.done.{rule}") for rule in RECAP)
    return Scene([Frame(text=t("learn.done.text"), recap=recap)])
