"""A finished deal's skill and luck in words."""

from take5.analysis.estimates import Estimate
from take5.analysis.review.luck import Luck
from take5.locales import Translator

# Smaller differences are real, but not worth a child's pride or complaint.
_NOTABLE_LUCK = 2.0  # heads in a deal
_NOTABLE_SKILL = 0.1  # heads for each move


def _verdict(extra_heads: Estimate, notable: float = 0.0) -> str:
    if abs(extra_heads.mean) <= max(extra_heads.margin, notable):
        return "even"
    return "bad" if extra_heads.mean > 0 else "good"


def summary(skill: Estimate, luck: Luck, t: Translator) -> str:
    return t(
        "luck.summary",
        count=luck.heads,
        skill=t(f"luck.skill.{_verdict(skill, _NOTABLE_SKILL)}"),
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


def skill_figures(skill: Estimate, t: Translator) -> str:
    verdict = _verdict(skill, _NOTABLE_SKILL)
    if verdict == "even":
        return t("luck.choices.same")
    return t(f"luck.choices.{verdict}", gap=t.estimate(abs(skill.mean), skill.margin))


def assumption(luck: Luck, t: Translator) -> str:
    return t("luck.assumes.fitted" if luck.is_fitted else "luck.assumes.known")
