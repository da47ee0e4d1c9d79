"""Why the coach's choice is better than another option, and how each might play out."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from take5.analysis.coach.advice import Judgement
from take5.analysis.coach.ruling import Excused, ForTheWin
from take5.analysis.coach.two_options import Contrast, ExpectedHeads, Trouble, contrast, is_clear
from take5.analysis.coach.verdict import Verdict
from take5.analysis.coach.win_reasons import WinContrast, win_contrast
from take5.analysis.estimates import Estimate
from take5.analysis.odds.risk import odds_columns
from take5.core.turn import Turn
from take5.core.view import View
from take5.locales import Translator
from take5.teach.scenes import Frame, Scene, after_choice, seat_names, turn_frames
from take5.teach.win_words import why_it_wins

_SEATS_IN_A_LINE = 5

Comparison = Contrast | WinContrast


class _Excusing(Contrast):
    """The other option costs heads, but not the chance to win."""


def option_name(view: View, option: int, t: Translator) -> str:
    """As it stands in the middle of a sentence."""
    return t("reason.row", row=option + 1) if view.pending else str(option)


def is_crowded(view: View) -> bool:
    """The seats then need two lines, so a phone has room for a brief reason only."""
    return view.players > _SEATS_IN_A_LINE


def _tempting(view: View, judgements: Sequence[Judgement]) -> int:
    """Of the clearly worse options, the one that looks cheapest now. Failing that, the second."""
    for_the_win = [j for j in judgements if isinstance(j, ForTheWin)]
    if thrifty := [j for j in for_the_win if j.saves_heads and j.verdict is Verdict.WORSE]:
        return thrifty[-1].option
    if view.pending:
        costs = {row: float(view.pending.landing.cost(row)) for row in view.pending.options}
    else:
        heads = odds_columns(view)["expected_heads"]
        costs = {card: round(cost, 1) for card, cost in zip(view.hand, heads, strict=True)}
    worse = (j.option for j in judgements if j.verdict is Verdict.WORSE)
    return min(worse, key=costs.__getitem__, default=judgements[1].option)


def _against(view: View, best: int, other: Judgement, opponents: str) -> Comparison:
    """By heads, unless they do not explain the verdict."""
    if isinstance(other, ForTheWin) and (other.saves_heads or other.verdict is not Verdict.WORSE):
        return win_contrast(view, other.option, opponents)
    found = contrast(view, best, other.option, opponents)
    if isinstance(other, Excused):
        figures = (getattr(found, field.name) for field in fields(found))
        return replace(_Excusing(*figures), verdict=other.verdict)
    if isinstance(other, ForTheWin) and found.verdict is not Verdict.WORSE:
        return win_contrast(view, other.option, opponents)
    return found


def against_best(
    view: View, judgements: Sequence[Judgement], other: int | None = None, opponents: str = "people"
) -> Comparison | None:
    """The coach's choice against `other`, or else against the most tempting option, if any."""
    best, *others = (j.option for j in judgements)
    if not others:
        return None
    if other is None or other not in others:
        other = _tempting(view, judgements)
    return _against(view, best, next(j for j in judgements if j.option == other), opponents)


def _shows(heads: Estimate) -> bool:
    return is_clear(heads) and round(heads.mean, 1) > 0


def _kind_of(saving: ExpectedHeads) -> str:
    """A part that favours the other option is named only beside the part that outweighs it."""
    now, later, _ = saving
    if _shows(now) and _shows(later):
        return "both"
    if _shows(now):
        return "now_despite_later" if _shows(later._replace(mean=-later.mean)) else "now"
    if _shows(later):
        return "later_despite_now" if _shows(now._replace(mean=-now.mean)) else "later"
    return "total"


def _defies_the_odds(found: Contrast) -> bool:
    """Whether the saving in this turn is far more than the risks on the cards would suggest."""
    view, now = found.view, found.saving.now
    if view.pending:
        return False
    heads = dict(zip(view.hand, odds_columns(view)["expected_heads"], strict=True))
    best, other = found.options
    return 4 * (heads[other] - heads[best]) < now.mean - now.margin


def _trouble_in_words(key: str, trouble: Trouble, view: View, t: Translator) -> str:
    if trouble.row is not None:
        return t(f"reason.{key}.row", card=trouble.card, row=trouble.row + 1)
    no_row = "no_end" if view.rules.both_ends else "too_low"
    return t(f"reason.{key}.{no_row if trouble.fits_no_row else 'anywhere'}", card=trouble.card)


def reason(found: Comparison, t: Translator, *, brief: bool = False) -> str:
    """What the coach's choice saves, and when. Unless `brief`, also where those heads come from."""
    view = found.view
    best, other = (option_name(view, option, t) for option in found.options)
    if found.verdict is Verdict.BEST:
        return t("reason.equal", best=best, other=other)
    if found.verdict is Verdict.CLOSE:
        key = "winning.excused" if isinstance(found, _Excusing) else "reason.close"
        return t(key, best=best, other=other)
    if isinstance(found, WinContrast):
        return why_it_wins(found, best, other, t)
    saving = found.saving
    figures = {name: t.number(abs(part.mean), 1) for name, part in saving._asdict().items()}
    kind = _kind_of(saving)
    text = t(f"reason.saves.{kind}", best=best, other=other, **figures)
    trouble = found.stuck or found.risked
    if not (brief or found.stuck) and kind == "now" and _defies_the_odds(found):
        return f"{text} {t('reason.not_random', other=other)}"
    if brief or not trouble:
        return text
    return f"{text} {_trouble_in_words('stuck' if found.stuck else 'risked', trouble, view, t)}"


def _turn_in_brief(turn: Turn, first: Frame, seat: int, t: Translator) -> list[Frame]:
    piles = tuple(pile + heads for pile, heads in zip(first.piles, turn.penalties, strict=True))
    own = next(event for event in turn.events if event.seat == seat)
    text = t("future.safe", card=own.card, row=own.row + 1)
    return [Frame(turn.rows, text, piles=piles, hand=first.hand, focus=(own.card,))]


def _future_frames(view: View, turns: Sequence[Turn], t: Translator) -> Iterator[Frame]:
    """A turn in which the player takes a row is shown card by card, any other in two pictures."""
    seat, hand, piles = view.seat, view.hand, (0,) * view.players
    for number, turn in enumerate(turns):
        card = turn.cards[seat]
        hand = tuple(held for held in hand if held != card)
        first, *rest = frames = turn_frames(turn, t, piles, hand, you=seat)
        if number == 0 and view.pending:
            yield from frames[after_choice(frames, len(view.history[-1].choices)) - 1 :]
        else:
            yield replace(first, text=t("future.plays", card=card), focus=(card,))
            yield from rest if turn.penalties[seat] else _turn_in_brief(turn, first, seat, t)
        piles = frames[-1].piles


def future_scene(found: Contrast, side: int, t: Translator) -> Scene:
    """One typical rest of the deal after `found.options[side]`. The piles count from now."""
    view, turns = found.view, found.typical[side]
    option = option_name(view, found.options[side], t)
    title = t("future.title", option=option)
    frames = [replace(frame, prompt=title) for frame in _future_frames(view, turns, t)]
    text = t("future.end", count=sum(turn.penalties[view.seat] for turn in turns))
    frames.append(Frame(turns[-1].rows, text, title, piles=frames[-1].piles))
    return Scene(frames, seat_names(view.players, t, you=view.seat), entered=True)
