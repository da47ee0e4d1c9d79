"""A player for each kind of opponent but the expert. The coach's allowances are fitted to them."""

from random import Random

from scripts.networks import inputs_in_hand
from take5 import View
from take5.analysis.coach.opponents import KINDS
from take5.analysis.coach.policy import scores_by
from take5.analysis.kernel.styles import SLIP_SCALE
from take5.analysis.scripted.careful import careful_score
from take5.analysis.scripted.simple import greedy
from take5.analysis.strategy import CardPicker
from take5.core.rules import MAX_PLAYERS


def loose(view: View, rng: Random) -> int:
    slips = rng.randrange(SLIP_SCALE) < KINDS["loose"][1]
    return rng.choice(view.hand) if slips else greedy(view, rng)


def skilled(view: View, rng: Random) -> int:
    return min(view.hand, key=lambda card: careful_score(view, card) + rng.gauss(0, 40))


def seasoned(view: View, rng: Random) -> int:
    """The best player we have that does not look ahead: the network "own"."""
    return view.hand[scores_by("own", view.rules, view.players, inputs_in_hand(view)).argmin()]


def unusual(view: View, rng: Random) -> int:
    """Better at a larger table, where a chance to win turns on the best of many opponents."""
    return (seasoned if rng.randrange(MAX_PLAYERS) < view.players else skilled)(view, rng)


_MADE_UP = {player.__name__: player for player in (loose, skilled, seasoned, unusual)}
PARTNERS: list[str | CardPicker] = [_MADE_UP.get(kind, kind) for kind in KINDS if kind != "expert"]
