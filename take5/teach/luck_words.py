"""A finished deal's luck in words."""

from take5.analysis.estimates import Estimate
from take5.analysis.review.luck import Luck
from take5.locales import Translator

_NOTABLE_LUCK = 2.0  # heads in a deal; fewer are not worth a child's complaint


def _verdict(extra_heads: Estimate, notable: float = 0.0) -> str:
    if abs(extra_heads.mean) <= max(extra_heads.margin, notable):
        return "even"
    return "bad" if extra_heads.mean > 0 else "good"


def summary(skill: str, luck: Luck, t: Translator) -> str:
    return t(
        "luck.summary",
        count=luck.heads,
        skill=skill,
        luck=t(f"luck.verdict.{_verdict(luck.extra_heads, _NOTABLE_LUCK)}"),
    )


def luck_figures(luck: Luck, t: Translator) -> str:
    extra = luck.extra_heads
    side = {"bad": "more", "good": "fewer", "even": "same"}[_verdict(extra, 0.05)]
    return t(
        f"luck.figures.{side}",
        expected=t.estimate(*luck.expected),
        heads=luck.heads,
        difference=t.estimate(abs(extra.mean), extra.margin),
    )


def assumption(luck: Luck, t: Translator) -> str:
    return t("luck.assumes.fitted" if luck.is_fitted else "luck.assumes.known")
