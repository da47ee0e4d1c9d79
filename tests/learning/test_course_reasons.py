"""Every card of every position in the course gets a true sentence that names its main cause."""

import re
from typing import NamedTuple

import numpy as np
import pytest

from take5.analysis.coach.by_heads import judge_by_heads
from take5.analysis.coach.playouts import playouts
from take5.analysis.scripted.tips import COURSE, tips_before
from take5.core.cards import heads_in
from take5.learning.lessons.course import STRATEGY_LESSONS
from take5.learning.lessons.record import KEPT_ANSWERS
from take5.locales import LANGUAGES, Translator

t = Translator()


class Seen(NamedTuple):
    """What a learner counts on the table, worked out without the course's code."""

    card: int
    gap: int
    free: int | None  # None if the card is too low
    heads: int


def seen(position, card):
    ends = [(card - row[-1], row) for row in position.rows]
    if position.view.rules.both_ends:
        ends += [(row[0] - card, row) for row in position.rows]
    spots = [Seen(card, gap, 5 - len(row), heads_in(row)) for gap, row in ends if gap > 0]
    too_low = Seen(card, 0, None, min(map(heads_in, position.rows)))
    return min(spots, key=lambda s: (s.gap, 0 if s.free else s.heads), default=too_low)


def can_fill(spot):
    return spot.free is not None and spot.free <= 2 and spot.gap > spot.free


def claims(good, bad):
    """For each tip, the English sentences with their numbers, and whether each is true."""
    risks = f"{bad.card} risks a row with {bad.heads} bull head"
    cheap = f"{good.card} is too low, but the cheapest row has only {good.heads} bull head"
    far = f"{good.card} is far behind a full row"
    is_cheap, is_far = good.free is None and good.heads <= 2, good.free == 0 and good.gap > 20
    return {
        "gap": {
            f"{bad.card} has a gap of {bad.gap}. With {good.card} .* smaller: {good.gap}": (
                0 < good.gap < bad.gap
            ),
            f"{bad.card} is too low.* {good.card} with its gap of {good.gap}": (
                bad.free is None and good.free
            ),
        },
        "full": {
            f"{bad.card} goes to a full row with {bad.heads} .* {good.card} .* with room": (
                bad.free == 0 and good.free
            )
        },
        "count": {
            f"{bad.card} needs the last free place.* {good.card} has more room": (
                bad.free == 1 and bad.gap > 1 and (good.free or 0) > 1
            )
        },
        "high": {
            f"{good.card} is high and its row has room now. Play it before {bad.card}:": (
                good.card >= 80 > bad.card and good.free
            )
        },
        "cheap": {
            f"{risks}.* {cheap}": is_cheap and can_fill(bad) and bad.heads > good.heads,
            f"{bad.card} has a big gap of {bad.gap}. {cheap}": is_cheap and bad.gap > 20,
        },
        "heads": {
            f"{risks}.* The row for {good.card} has only {good.heads} ": (
                can_fill(bad) and bad.heads > good.heads
            )
        },
        "slip": {
            f"{bad.card} and {good.card} both .* gap of {good.gap}, not {bad.gap},": (
                is_far and bad.free == 0 and good.gap > bad.gap
            ),
            f"{bad.card} is too low and risks {bad.heads} .* {far}": is_far and bad.free is None,
            f"{risks}.* {far}": is_far and can_fill(bad),
        },
    }


def taps(tip):
    return [(p, card) for p in STRATEGY_LESSONS[tip].positions for card in p.hand]


def numbers(text):
    return set(re.findall(r"\d+", text))


@pytest.mark.slow
@pytest.mark.parametrize("tip", COURSE)
def test_every_card_gets_a_true_sentence_about_itself_from_the_tip_that_is_named(tip):
    for position, card in taps(tip):
        frame, is_right = position.explanation(card, t), card == position.answer
        if not frame.prompt:  # no tip is named: the test below reads such a sentence
            assert not (is_right and position.shows_its_tip)
            continue
        (named,) = (name for name in COURSE if STRATEGY_LESSONS[name].title(t) in frame.prompt)
        assert named == tip or named in tips_before(tip)
        assert named == tip or not (is_right and position.shows_its_tip)
        assert frame.prompt.startswith("Tip:" if named == tip else "Remember:")
        other = position.tempting if is_right else card
        said = claims(seen(position, position.answer), seen(position, other))[named]
        assert any(true and re.match(text, frame.text) for text, true in said.items()), frame


def blamed(text, good, bad, samples):
    """`[option, sample, turn]`: the heads that the sentence is about, going by its words."""
    is_now = np.arange(samples.heads.shape[2]) == 0
    parts = {
        "it is more often a sixth card": (samples.cards == good) & samples.fits,
        f"If you wait with {good}": samples.cards == good,
        f"Keep {bad} for later": samples.cards == bad,
        f"Keep the low {bad}": samples.cards == bad,
        "is an outer card": samples.cards == good,
        "your other cards": ~is_now,
    }
    return samples.heads * next((part for words, part in parts.items() if words in text), is_now)


@pytest.mark.slow
@pytest.mark.parametrize("tip", STRATEGY_LESSONS)
def test_what_a_reason_names_makes_at_least_half_of_the_difference(tip):
    """In samples other than those that chose the reasons, so within four standard errors."""
    for position, bad in taps(tip):
        view, good = position.view, position.answer
        if bad == good:
            continue
        text = position.explanation(bad, t).text
        judged = {judgement.option: judgement for judgement in judge_by_heads(view)}
        is_as_good = judged[bad].is_among_best or judged[bad].behind <= judged[good].behind
        assert ("about as good" in text) == is_as_good, (position, bad)
        if is_as_good:
            continue
        samples = playouts(view, (good, bad), seed=2026)
        named, total = (
            heads[1].sum(axis=1) - heads[0].sum(axis=1)
            for heads in (blamed(text, good, bad, samples), samples.heads)
        )
        surplus = named - total / 2
        assert surplus.mean() > -4 * surplus.std() / len(surplus) ** 0.5, (position, text)
        for side, card, words in ((0, good, "has only"), (1, bad, "row with \\d")):
            takes = samples.heads[side, :, 0] > 0
            if re.search(words, text) and takes.mean() > 0.1:
                rows = [position.rows[row] for row in samples.rows[side, takes, 0]]
                is_named = [heads_in(row) == seen(position, card).heads for row in rows]
                assert np.mean(is_named) > 0.4, (position, text)


@pytest.mark.slow
@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"en"}))
@pytest.mark.parametrize("tip", STRATEGY_LESSONS)
def test_every_language_gives_the_same_numbers(tip, lang):
    for position, card in taps(tip):
        english, translated = (position.explanation(card, to) for to in (t, Translator(lang)))
        assert numbers(translated.text) == numbers(english.text)


# What someone looks for who follows only the lesson's own words: the more, the better.
LOOKS_FOR = {
    "gap": lambda spot: -spot.gap,
    "full": lambda spot: spot.free or 0,
    "count": lambda spot: spot.free or 0,
    "high": lambda spot: spot.card if spot.free and not (spot.free == 1 < spot.gap) else 0,
    "cheap": lambda spot: -spot.heads if spot.free is None or can_fill(spot) else 0,
    "heads": lambda spot: -spot.heads,
    "slip": lambda spot: 1000 if spot.free else spot.gap,
    "keep": lambda spot: bool(spot.free) and spot.card > 52,
    "edges": lambda spot: bool(spot.free) and not 20 < spot.card < 85,
}


@pytest.mark.parametrize("tip", STRATEGY_LESSONS)
def test_in_every_position_on_offer_the_tip_alone_prefers_no_other_card(tip):
    lesson = STRATEGY_LESSONS[tip]
    assert len(lesson.offered) > KEPT_ANSWERS
    for position in (lesson.positions[number - 1] for number in lesson.offered):
        appeal = {card: LOOKS_FOR[tip](seen(position, card)) for card in position.hand}
        assert appeal[position.answer] == max(appeal.values()), position
