import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from take5 import Rules, Take5Error, parse_cards, parse_rows
from take5.core.formats.deal_notation import parse_deal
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


def sentences(lang):
    """The texts that people read, with a 0 for each value."""
    patterns = ("input.", "language.singular", "voice.sounds")
    return {
        key: re.sub(r"\{\w+\}", "0", re.sub(r"\{\w+:[^|]*\|([^}]*)\}", r"0 \1", text))
        for key, text in catalogue(lang).items()
        if not key.startswith(patterns)
    }


def matching(lang, pattern):
    return [key for key, text in sentences(lang).items() if re.search(pattern, text)]


@pytest.mark.parametrize(
    ("lang", "other_words"),
    [
        ("en", r"\b[Rr]ounds?\b|[Dd]ear(er|est)|(?<![Bb]ull )\b[Hh]eads in|[Ss]tudent"),
        ("nl", r"\b[Rr]ondes?\b|\b[Kk]oppen|[Pp]otje|[Pp]artij|terug ?(te |ge)n[eo]men"),
        ("de", r"Partie|Runde|Fragens|Diagramm|\bOchsen|zurück(zu|ge)n[eo][hm]men"),
        ("fr", r"[Rr]angée|\bbots?\b|[Tt]êtes?\b(?! de bœuf)|\b[Vv]otre\b"),
    ],
)
def test_one_thing_has_one_word(lang, other_words):
    assert matching(lang, other_words) == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "keys",
    [
        ("table.back", "app.undo", "app.redo", "app.cancel"),
        ("play.hint", "trial.tip_label"),
        ("advisor.blank", "app.forget"),
    ],
)
def test_two_things_have_two_words(lang, keys):
    assert len({catalogue(lang)[key] for key in keys}) == len(keys)


def test_french_has_a_no_break_space_before_its_signs_and_inside_its_quotes():
    assert matching("fr", r"[^\xa0]([!?;%»]|:(?!//|\d))|«[^\xa0]|[“”\"']") == [
        "app.credit",  # "Take 5!" and "6 nimmt!" are names
        "learn.undercut.footnote",
    ]
    t = Translator("fr")
    assert (t.pair("Zoé", 3), t.percent(0.125, 1)) == ("Zoé\xa0: 3", "12,5\xa0%")


def test_french_counts_all_below_two_as_singular():
    t = Translator("fr")
    assert [t.heads(count).split()[1] for count in (0, 1, 2, 10)] == 2 * ["tête"] + 2 * ["têtes"]
    for mean, word in [(0.4, "tête"), (1.5, "tête"), (-1.9, "tête"), (2, "têtes"), (1e3, "têtes")]:
        for shown in (t.number(mean, 1), t.estimate(mean, 0.3)):
            assert f"{shown} {word} de bœuf" in t("trial.tip.saves", heads=shown)
    assert Translator().heads(0) == "0 bull heads"


def test_a_text_that_says_one_in_words_is_not_used_for_none():
    assert Translator("fr")("chance.which", count=0, cards="").startswith("0 carte cachée")


@pytest.mark.parametrize(
    "text",
    [
        "Série 2\u202f: 37\nSérie 1\xa0: 12 14\nserie 4 : 58\nSÉRIE 3 : 43",
        "rangée 2 37 rangée 1 12 14 rangée 3 43 rangée 4 58",
        "2e ligne : 37\n1re ligne : 12 14\n3ème ligne : 43\n4e ligne : 58",
        "Série n°2 : 37\nSérie n° 1 : 12 14\nSérie n°3 : 43\nSérie n°4 : 58",
        "Deuxième série : 37\nPremière série : 12 14\nTroisième série : 43\nQuatrième série : 58",
        "6 qui prend !\nTour 3 sur 10 :\n12 14 / 37 / 43 / 58",
        "12 14 (2 têtes de bœuf)\n37 (1 tête de boeuf)\n43 (1 tête)\n58 (1 tête)",
    ],
)
def test_rows_typed_in_french(text):
    assert parse_rows(text) == ((12, 14), (37,), (43,), (58,))


def test_cards_typed_in_french():
    assert parse_cards("Léa : 30, Zoé : 12 et moi « 9 »") == (30, 12, 9)
    for doubtful in ("de 3 à 9", "3 cartes : 3 9"):
        with pytest.raises(Take5Error):
            parse_cards(doubtful)


def test_a_deal_typed_in_french():
    turns = [f"Tour {n} : {n + 20} {n + 40}" for n in range(1, 11)]
    turns[1] += " (Zoé ramasse la série 2)"
    deal = parse_deal("\n".join(["Partie du dimanche", "Joueurs : Léa et Zoé", *turns]), Rules())
    assert (list(deal.names), deal.turns[1]) == (["Léa", "Zoé"], (22, 42))
    assert 1 in (*deal.choices[1], *deal.taken[1])
