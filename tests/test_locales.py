import ast
from pathlib import Path
from string import Formatter

import pytest

from take5.locales import DEFAULT_LANGUAGE, LANGUAGES, Translator, catalogue

ROOT = Path(__file__).parents[1]
ENGLISH = catalogue(DEFAULT_LANGUAGE)
# Which argument of each call is an error's code.
CODE_ARGUMENT = {"Take5Error": 0, "whole_number": 3}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def raised_errors():
    """The code of each error in the source, and the names of the values that it carries."""
    for path in [*ROOT.glob("take5/**/*.py"), *ROOT.glob("pages/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(node.func, "id", None) if isinstance(node, ast.Call) else None
            if name in CODE_ARGUMENT and isinstance(
                code := node.args[CODE_ARGUMENT[name]], ast.Constant
            ):
                given = {"text", "low", "high"} if name == "whole_number" else set()
                yield code.value, given | {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_the_same_keys(lang):
    assert catalogue(lang).keys() == ENGLISH.keys()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_the_same_placeholders(lang):
    for key, text in catalogue(lang).items():
        assert placeholders(text) == placeholders(ENGLISH.get(key, text)), key
        assert all(name.isidentifier() for name in placeholders(text)), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_voice_is_told_how_to_say_the_signs_in_a_sum(lang):
    pairs = dict(line.split(" → ") for line in Translator(lang)("voice.sounds").strip().split("\n"))
    assert set("−+±=×%<>") <= pairs.keys()


def test_a_singular_has_a_plural():
    singulars = [key.removesuffix(".one") for key in ENGLISH if key.endswith(".one")]
    assert [key for key in singulars if f"{key}.other" not in ENGLISH] == []


def test_every_error_has_a_text_that_its_values_can_fill():
    errors = list(raised_errors())
    assert len(errors) > 20
    for code, values in errors:
        text = ENGLISH.get(f"error.{code}") or ENGLISH.get(f"error.{code}.other")
        assert text, code
        assert placeholders(text) <= values, code


@pytest.mark.parametrize(
    ("mean", "margin", "shown"),
    [(1.999, 0.003, "2.0 ± 0.1"), (0, 0, "0.0 ± 0.0"), (9.54, 0.31, "9.5 ± 0.3")],
)
def test_a_margin_shows_at_a_fixed_precision_unless_there_is_none(mean, margin, shown):
    assert Translator().estimate(mean, margin, decimals=1).split() == shown.split()


def test_a_label_loses_its_capital_inside_a_sentence_and_a_name_does_not():
    t = Translator("nl", ("", "", "Bo"))
    assert t.join(map(t.player, range(3))) == "Speler 1, speler 2 en Bo"
    assert "die speler 2 koos" in t("real.which_row", who=t.player(1), card=3)
    assert "die Bo koos" in t("real.which_row", who=t.player(2), card=3)
    assert t("play.end.won.other", who=t.player(1), score=3).startswith("Speler 2 wint")
