import ast
from pathlib import Path
from string import Formatter

import pytest

from take5.locales import DEFAULT_LANGUAGE, LANGUAGES, catalogue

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
