import json
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from take5 import Rules, Take5Error, parse_cards, parse_rows
from take5.core.errors import can_be_shown
from take5.core.formats.notation import format_cards, format_rows, parse_seats
from take5.locales import LANGUAGES
from tests.core.positions import positions
from tests.damage import damaged_text

ROWS = ((12, 14, 15), (37,), (43, 44), (58, 61))
LINES = "12 14 15\n37\n43 44\n58 61"
LABELLED = "Row 1: 12 14 15\nRow 2: 37\nRow 3: 43 44\nRow 4: 58 61"


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        LABELLED,
        "12 14 15 / 37 / 43 44 / 58 61",
        "12,14,15|37|43,44|58,61",
        "12-14-15/37/43–44/58 - 61",
        "12;14;15\r\n37;;\r\n43;44;\r\n58;61;\r\n;;\r\n",
        "12 14 15; 37; 43 44; 58 61",
        "12, 14, 15; 37; 43, 44; 58, 61;",
        "12 14 15, 37, 43 44, 58 61",
        "12, 14, 15 - 37 - 43, 44 - 58, 61",
        "12 14 15\t37\t43 44\t58 61",
        "12\t14\t15\n37\t\t\n43\t44\t\n58\t61\t\n",
        "12.0,14.0,15.0\n37.0,,\n43.0,44.0,\n58.0,61.0,",
        '"12","14","15"\n"37"\n"43","44"\n"58","61"',
        "[12 14 15] [37] [43 44] [58 61]",
        "[12] [14] [15]\n[37]\n[43] [44]\n[58] [61]",
        str(ROWS),
        str(ROWS)[1:],
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2),
        "\ufeff12\u00a014 15\n\n37\n \n43\u200b 44\n58 61\n",
        "12, 14 and 15 / 37 / 43 & 44 / 58 61",
        "12 14 15 · 37 · 43 44 · 58 61",
        "12 · 14 · 15 / 37 / 43 · 44 / 58 · 61",
        "1) [12 14 15] 2) [37] 3) [43 44] 4) [58 61]",
        "12 14 15、37、43 44、58 61",
        "1) 12 14 15 2) 37 3) 43 44 4) 58 61",
        "Line 2: 37\nLine 1: 12 14 15\nLine 3: 43 44\nLine 4: 58 61",
        "Take 5: [[12, 14, 15], [37], [43, 44], [58, 61]]",
        "Turn 3\n[[12, 14, 15], [37], [43, 44], [58, 61]]",
        "Rows: 12 14 15 / 37 / 43 44 / 58 61",
        "- 12 14 15\n- 37\n- 43 44\n- 58 61",
        "1. 12 14 15\n2. 37\n3. 43 44\n4. 58 61",
        "1) 12 14 15\n2) 37\n3) 43 44\n4) 58 61",
        "A: 12 14 15\nB: 37\nC: 43 44\nD: 58 61",
        "Rij 1: 12 14 15\nRij 2: 37\nRij 3: 43 44\nRij 4: 58 61",
        "row 1 12 14 15, row 2 37, row 3 43 44, row 4 58 61",
        "R1: 12 14 15 | R2: 37 | R3: 43 44 | R4: 58 61",
        "Row 4: 58 61\nRow 2: 37\nRow 3: 43 44\nRow 1: 12 14 15",
        "Row 1 : 12 14 15\n37\n43 44\n58 61",
        LABELLED.replace(": ", ":\n"),
        "Take 5!\n\n" + LINES,
        "6 nimmt!, turn 3\n" + LABELLED,
        "Friday 2025-03-14 20:30\n" + LINES,
        "Card 1,Card 2,Card 3\n12,14,15\n37,,\n43,44,\n58,61,",
        "Row;Card 1;Card 2;Card 3\n1;12;14;15\n2;37;;\n3;43;44;\n4;58;61;",
        "Row,Cards\n2,37\n1,12 14 15\n3,43 44\n4,58 61",
        "Row 1\tRow 2\tRow 3\tRow 4\n12\t37\t43\t58\n14\t\t44\t61\n15",
        ",Row 2,Row 1,Row 3,Row 4\n,37,12,43,58\n,,14,44,61\n,,15,,",
        'Row 1,Row 2,Row 3,Row 4\n"12,14,15",37,"43,44","58,61"',
        "| Row | Cards |\n|---|---|\n| 1 | 12 14 15 |\n| 2 | 37 |\n| 3 | 43 44 |\n| 4 | 58 61 |",
    ],
)
def test_rows_as_people_write_them(text):
    assert parse_rows(text) == ROWS


@pytest.mark.parametrize(
    "text",
    ["12 37 43 58", "12,37, 43,58", "12-37-43-58", "[12, 37, 43, 58]", "12, 37, 43 and 58"],
)
def test_four_bare_numbers_are_four_rows(text):
    assert parse_rows(text) == ((12,), (37,), (43,), (58,))


def test_low_first_cards_are_not_taken_for_row_numbers():
    assert parse_rows("1 12\n2 37\n3 43\n4 58") == ((1, 12), (2, 37), (3, 43), (4, 58))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0 / 37 / 43 / 58", "0 is not a card"),
        ("12 / 37 / 43 / 105", "105 is not a card"),
        ("12.5 / 37 / 43 / 58", "“12.5” is not a card"),
        ("12.5\n37\n43\n58", "“12.5” is not a card"),
        ("-12 / 37 / 43 / 58", "“-12” is not a card"),
        ("12 / 37 / 43 / 5B", "“5B” is not a card"),
        ("12 / 58 / 43 / 58", "58 is already in row 2"),
        ("12 12 / 37 / 43 / 58", "12 is there twice"),
        ("14 12 / 37 / 43 / 58", "12 comes after 14"),
        ("12 / / 43 / 58", "Row 2 is empty"),
        ("[[12], [], [43], [58]]", "Row 2 is empty"),
        ("Row 1: 12\nRow 2:\nRow 3: 43\nRow 4: 58", "Row 2 is empty"),
        ("1 2 3 4 5 6 / 37 / 43 / 58", "Row 1 has 6 cards"),
        ("12 / 37 / 43", "there are 3"),
        ("12 / 37 / 43 / 58 / 70", "there are 5"),
        ("", "there are 0"),
    ],
)
def test_what_is_wrong_is_named(text, message):
    with pytest.raises(Take5Error, match=message):
        parse_rows(text)


@pytest.mark.parametrize(
    "text",
    [
        "12 14; 37; 43",
        "12 14, 37, 43",
        "12,14;37,43;58,61",
        "[12 14] [37] [43]",
        "[[12,\n14],\n[37],\n[43]]",
        "12 / 37\n43\n58\n70",
        "12\n37\n43\nHand: 3 9",
        "12 / 37 / 43 / 58 played 61 70",
        "12 / 37 / 43 / 58, Ann: 61",
        "My table 12 / 37 / 43 / 58\n3 9 68 83",
        LABELLED + "\nHand: 68 83",
        LABELLED + "\n68 83",
        LABELLED + " / 68",
        LABELLED.replace("Row 2", "Row 1"),
        "row 3 9\n37\n43\n58",
        "row 5 12 / row 6 37 / row 7 43 / row 8 58",
        "Row 1: 12 37 43 58",
        ",Cards\n1,12\n2,37\n3,43\n4,58",
        "[5] 20 30\n37\n43\n58",
        "Row,Card\n,12\n2,37\n3,43\n4,58",
        "Row 1,Row 2,Row 3,Row 4\n12,37,43,58,70",
    ],
)
def test_doubtful_rows_are_refused_not_guessed(text):
    with pytest.raises(Take5Error):
        parse_rows(text)


@pytest.mark.parametrize(
    "text",
    [
        "9 3 68 83",
        "9, 3, 68 and 83.",
        "9;3;68;83;;",
        "9-3-68-83",
        "[9, 3, 68, 83]",
        "9\t3\t68\t83\r\n",
        "Take 5!\n\n9\n3\n68\n83",
        "Hand: 9 3 68 83",
        "9 · 3 · 68 · 83",
        "9. 3. 68. 83",
        "(9, 3) (68, 83)",
        "1) 9 2) 3 3) 68 4) 83",
        "1. 9 2. 3 3. 68 4. 83",
        "(1) 9 (2) 3 (3) 68 (4) 83",
        "1:9\n2:3\n3:68\n4:83",
        "Kaarten: 1) 9, 2) 3, 3) 68 en 4) 83",
        "Team 1: 9 Team 2: 3 Team 3: 68 Team 4: 83",
        "# Friday\n9 3 68 83",
        "Ann: 9, Bo: 3, Player 3: 68, Player 4: 83",
        "1. 9\n2. 3\n3. 68\n4. 83",
        "Card 1,Card 2,Card 3,Card 4\n9,3,68,83",
        "Player,Card\n1,9\n2,3\n3,68\n4,83",
    ],
)
def test_cards_keep_their_order(text):
    assert parse_cards(text) == (9, 3, 68, 83)


def test_no_text_is_no_cards():
    assert parse_cards(" \n") == ()


@pytest.mark.parametrize(
    "text",
    ["0", "105", "12.5", "1.000", "3 -9", "3 3", "3 nine", "1e2", "3²", "Hand 2\n3 9", "NaN\n3"],
)
def test_bad_cards_are_refused(text):
    with pytest.raises(Take5Error):
        parse_cards(text)


def test_a_shorter_deck_has_fewer_cards():
    with pytest.raises(Take5Error, match="1 to 24"):
        parse_cards("25", Rules.tactics(2))


@pytest.mark.parametrize("gap", [" ", "\t", ",", ";", " | "])
class TestNumberedColumn:
    @pytest.mark.parametrize(
        "heading",
        ["Row Cards", "Rij Kaarten", "Reihe Karten", "ROW CARDS", "# Cards", "Nr. Karten"],
    )
    def test_of_rows(self, heading, gap):
        text = f"{heading}\n1 20 24\n2 31\n3 47 49\n4 66".replace(" ", gap)
        assert parse_rows(text) == ((20, 24), (31,), (47, 49), (66,))

    @pytest.mark.parametrize("heading", ["Seat Card", "Speler Kaart", "Platz Karte", "Name Card"])
    def test_of_seats(self, heading, gap):
        assert parse_cards(f"{heading}\n1 30\n2 40".replace(" ", gap)) == (30, 40)

    def test_of_cards(self, gap):
        assert parse_cards("Card Card\n1 30\n2 40".replace(" ", gap)) == (1, 30, 2, 40)


@pytest.mark.parametrize(
    ("parse", "text", "code", "quoted"),
    [
        (parse_rows, "l2\n14\n37\n43\n58", "not_a_number", "l2"),
        (parse_rows, "x2\n14\n37\n43\n58", "not_a_number", "x2"),
        (parse_rows, "Vrijdag\nlO\n14\n37\n43\n58", "not_a_number", "lO"),
        (parse_rows, "−12 / 37 / 43 / 58", "not_a_number", "−12"),
        (parse_rows, "12 / 37 / 43 / Take 5", "not_a_number", "Take 5"),
        (parse_rows, "Stapel Karten\n1 20\n2 31\n3 47\n4 66", "doubtful_column", "Stapel Karten"),
        (parse_rows, "Rij Kaarten\n1 20\n2 31\n2 47\n4 66", "doubtful_column", "Rij Kaarten"),
        (parse_rows, "Reihe 1: 12\nReihe 2: 37\n43\nReihe 5: 58", "row_label", "Reihe 5:"),
        (parse_rows, "12\n37\n43 4) 58", "row_label", "4)"),
        (parse_cards, "take 5, 9, 68", "not_a_number", "take 5"),
        (parse_cards, "6 nimmt, 9, 68", "not_a_number", "6 nimmt"),
        (parse_cards, "take 5, Bo 9", "not_a_number", "take 5"),
        (parse_cards, "from 3 to 9", "not_a_number", "to"),
        (parse_cards, "von 3 bis 9", "not_a_number", "bis"),
        (parse_cards, "Ann 30, Bo", "name_without_card", "Bo"),
        (parse_cards, "Ann: 30 Bo 9: 12", "doubtful_number", "Bo 9:"),
        (parse_cards, "30, Bo 9:", "doubtful_number", "Bo 9:"),
        (parse_cards, "Friday 3\nAnn 30, Bo 12", "doubtful_number", "Friday 3"),
        (parse_cards, "Ann 1, Bo 2\n30, 40", "name_without_card", "Ann"),
        (parse_cards, "Ann 30, ann 12", "name_without_card", "Ann"),
        (parse_cards, "Beurt 3\nAnn 30\nBo 12", "name_without_card", "Beurt"),
        (parse_cards, "1) 30 3) 40", "list_number", "3)"),
        (parse_cards, "1) 30 2)", "list_number", "2)"),
        (parse_cards, "1. 30\n2.", "list_number", "2."),
        (parse_cards, "(1) 30 (2)", "list_number", "(2)"),
        (parse_cards, "Seat Card\n2 30\n1 40", "doubtful_column", "Seat Card"),
        (parse_cards, "Card,Seat\n30,1\n12,2", "doubtful_column", "Card,Seat"),
        (parse_cards, "Karte Hornochsen\n30 3\n12 1", "doubtful_column", "Karte Hornochsen"),
        (parse_cards, "Name,Card\nAnn,\nBo,12\nCy,9", "name_without_card", "Ann"),
        (parse_cards, "Ann 30\nBo 12\nTotaal 42", "name_without_card", "Totaal"),
        (parse_cards, "30 1) 40", "list_number", "1)"),
        (parse_cards, "2. 30\n3. 40", "list_number", "2."),
        (parse_cards, "Seat Card\n1 30\n3 40", "doubtful_column", "Seat Card"),
        (parse_cards, "Ann,Bo\n1,30\n2,40", "doubtful_column", "Ann,Bo"),
    ],
)
def test_a_refusal_quotes_what_was_typed(parse, text, code, quoted):
    with pytest.raises(Take5Error) as caught:
        parse(text)
    assert (caught.value.code, caught.value.values["text"]) == (code, quoted)
    assert all(quoted in caught.value.message(lang) for lang in LANGUAGES)


def test_a_list_number_without_cards_is_not_a_card():
    with pytest.raises(Take5Error, match="Row 4 is empty"):
        parse_rows("1) 12\n2) 37\n3) 43\n4) ")


@pytest.mark.parametrize(
    "text",
    [
        "Ann: 30, Bo: 12",
        "Ann 30, Bo 12",
        "Ann 30 Bo 12",
        "Ann: 30 und Bo 12",
        "Ann played 30 and Bo played 12",
        "Ann:\n30\nBo:\n12",
        "Turn 3: Ann 30, Bo 12",
        "1. Ann 30\n2. Bo 12",
        "Name,Card\nAnn,30\nBo,12",
        "Seat Name Card\n1 Ann 30\n2 Bo 12",
        '{"Ann": 30, "Bo": 12}',
    ],
)
def test_names_stay_with_their_cards(text):
    assert parse_seats(text) == (("Ann", 30), ("Bo", 12))
    assert parse_cards(text) == (30, 12)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Mary Ann 30, Jan-Zoe\u0308 12", ["Mary Ann", "Jan-Zoë"]),
        ("Player 2: 30, Player 1: 12", ["Player 2", "Player 1"]),
        ("30, Bo: 12", [None, "Bo"]),
        ("Ann: 30 12", [None, None]),
        ("Card 1: 30, Card 2: 12", [None, None]),
    ],
)
def test_a_name_belongs_to_one_card(text, names):
    assert parse_seats(text) == tuple(zip(names, (30, 12), strict=True))


NEAR_MISSES = ["l2\n14\n37\n43\n58", "Ann 1, Bo 2\n30, 40"]
# The only numbers in the texts below that are not cards, by role.
ROLES = re.compile(
    r"""  (?:row|rij|reihe|(?<![a-z])r)[ _]?\#?\d(?!\d)   # a row label
        | (?<!\d)\d\d?\ ?[:)]                           # a list number, or the end of a caption
        | (?<=\d)\.0{1,2}(?!\d)                          # the decimals of 12.0
    """,
    re.IGNORECASE | re.VERBOSE,
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parse", "texts"),
    [
        (parse_rows, [LINES, LABELLED, "12, 14; 37; 43; 58", "1) 12 2) 37 3) 43 4) 58 61"]),
        (parse_cards, ["9\n3\n68", "Ann: 9, Bo: 3", "Ann 9, Bo 3\nCy 68", "1) 9 2) 3 3) 68"]),
    ],
)
def test_no_number_is_dropped_or_invented(parse, texts):
    def numbers(text):
        return Counter(map(int, re.findall(r"\d+", text)))

    rng, read = Random(0), 0
    for _ in range(3_000):
        text = damaged_text(rng.choice([*texts, *NEAR_MISSES]), rng).replace("\ufeff", "")
        try:
            cards = numbers(str(parse(text)))
        except Take5Error:
            continue
        read += 1
        assert cards <= numbers(text), text
        title, *rest = text.strip().splitlines() or [""]
        if parse is parse_rows and re.match(r"\W*[a-z].*?(?<=[a-z]{2})", title, re.I) and rest:
            text = "\n".join(rest)
        assert numbers(ROLES.sub(" ", text)) <= cards, text
    assert read > 300


@given(positions())
def test_written_positions_are_read_back(position):
    rows, cards = position
    assert parse_rows(format_rows(rows)) == parse_rows(str(rows)) == rows
    assert parse_cards(format_cards(cards)) == cards


PIECES = [*'0123456789 ,;/|-.:\t\n\r\0[]()"#a²٣', "Row ", "Row 1", "Row 2", "and", "hand", "12 "]


@pytest.mark.parametrize("parse", [parse_rows, parse_cards])
class TestAnyText:
    @given(text=st.text() | st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
    @pytest.mark.slow
    def test_is_read_or_refused_with_a_message(self, parse, text):
        try:
            parse(text)
        except Take5Error as error:
            assert_readable(error)

    def test_over_the_limit_is_refused(self, parse):
        with pytest.raises(Take5Error, match="too long"):
            parse(" " * 10_001)


def assert_readable(error):
    assert can_be_shown(str(error))
    assert len(str(error)) < 200


@pytest.mark.parametrize(
    ("text", "lang", "start"),
    [
        ("Ann 1, Bo 2\n30, 40", "en", "Is “Ann” a name? Then give everyone a different name"),
        ("take 5, 9", "en", "“take 5” is not a card."),
        ("take 5, 9", "de", "„take 5“ ist keine Karte."),
    ],
)
def test_typed_words_are_set_off_from_the_message(text, lang, start):
    with pytest.raises(Take5Error) as caught:
        parse_cards(text)
    assert caught.value.message(lang).startswith(start)


@pytest.mark.parametrize(
    "text",
    [
        "55 (7), 10 (3), 22 (5)",
        "55(7) 10(3) 22(5)",
        "55 [7] 10 [3] 22 [5]",
        "[55] (7) [10] (3) [22] (5)",
        "55 (7 bull heads), 10 (3 runderkoppen), 22 (5 Hornochsen)",
        "55=7 10=3 22=5",
        "7* 55, 3* 10, 5* 22",
        "55 10 22 (15 heads)",
        "3 cards: 55 10 22",
        "Turn 3 of 10: 55 10 22",
        "Zug 3 von 10:\n55 10 22",
        "Beurt 3/10: 55 10 22",
        "[15] 55 10 22",
        "55 (+7) 10 (+3) 22 (+5)",
        "3 left: 55 10 22",
        "3 Handkarten: 55 10 22",
        "3 stuks: 55 10 22",
        "3-card hand: 55 10 22",
        "55 (7 Hornochsen), 10 (3 Hornochsen), 22 (5 Hornochsen)",
        "55 (7 koppen), 10 (3 koppen), 22 (5 koppen)",
        "8. Zug: 55 10 22",
        "8e beurt: 55 10 22",
        "8th turn: 55 10 22",
        "*55 10 22*",
        "Ann: 55, Bo: 10, Som: 22",
        "3 Karten\n55 10 22",
        "55 10 22 (3 kaarten)",
        "Hand (3): 55 10 22",
        "Hand (3 cards): 55 10 22",
        "3 players: 55 10 22",
        "55 (7 🐮), 10 (3🐂), 22",
    ],
)
def test_heads_and_counts_are_not_cards(text):
    assert parse_cards(text) == (55, 10, 22)


@pytest.mark.parametrize(
    "text",
    [
        "|5* 99|\n|2* 15|\n|4* 20 21|\n|7* 55|",
        "99 (5) / 15 (2) / 20 21 (4) / 55 (7)",
        "99 (5)\n15 (2)\n20 (3) 21 (1)\n55 (7)",
        "Zweite Reihe: 15\nErste Reihe: 99\nDritte Reihe: 20 21\nVierte Reihe: 55",
        "Reihe 1 (99)\nReihe 2 (15)\nReihe 3 (20, 21)\nReihe 4 (55)",
        "[5] 99\n[2] 15\n[4] 20 21\n[7] 55",
        "2 Reihe: 15\n1 Reihe: 99\n3 Reihe: 20 21\n4 Reihe: 55",
        "Turn 3 of 10:\n99\n15\n20 21\n55",
        "Turn 3 of 10: 99 / 15 / 20 21 / 55",
        "*99*\n*15*\n*20 21*\n*55*",
        "4 rows: 99 / 15 / 20 21 / 55",
        "Row 1 (5 heads): 99\nRow 2 (2 heads): 15\nRow 3 (2 cards): 20 21\nRow 4 (7): 55",
        "2. Reihe: 15\n1. Reihe: 99\n3. Reihe: 20 21\n4. Reihe: 55",
        "1e rij 99, 2e rij 15, 3e rij 20 21, 4e rij 55",
        "1st row: 99 = 5\n2nd row: 15 = 2\n3rd row: 20 21 = 4\n4th row: 55 = 7",
        "Row 1 = 99\nRow 2 = 15\nRow 3 = 20 21\nRow 4 = 55",
    ],
)
def test_rows_with_their_heads_or_ordinals(text):
    assert parse_rows(text) == ((99,), (15,), (20, 21), (55,))


@pytest.mark.parametrize(
    ("parse", "text", "code"),
    [
        (parse_cards, "55 (7), 10 (4)", "heads_differ"),
        (parse_cards, "5 cards: 20 30 68 70", "count_differs"),
        (parse_cards, "55 7, 10 3, 22 5", "heads_or_card"),
        (parse_cards, "55 10 22 (3/10)", "doubtful_number"),
        (parse_cards, "55* 10 22", "heads_or_card"),
        pytest.param(parse_cards, "[1] 2 " * 1_600, "doubtful_number", id="many"),
        (parse_cards, "[5] 20 30", "heads_differ"),
        (parse_cards, "Ann: 30, Bo: 12, Total: 42", "doubtful_number"),
        (parse_cards, "(55, 7), (10, 3)", "heads_or_card"),
        (parse_cards, "55 7 10 3 22 5", "heads_or_card"),
        (parse_cards, "5 left: 20 30 68 70", "count_differs"),
        (parse_cards, "55 10 22\nTotal: 15", "doubtful_number"),
        (parse_cards, "55 10 22, Punkte: 15", "doubtful_number"),
        (parse_cards, "Beurt: 3\n55 10 22", "doubtful_number"),
        (parse_cards, "Players: 4, hand: 55 10 22", "doubtful_number"),
        (parse_cards, "55/7 10/3", "heads_or_card"),
        (parse_cards, "3* 30 44", "heads_or_card"),
        (parse_rows, "5 99\n2 15\n3 20\n7 55", "heads_or_card"),
        (parse_rows, "5* 99\n3* 15\n1* 21\n7* 55", "heads_differ"),
        (parse_cards, "3, to 9", "not_a_number"),
        (parse_cards, "3, not 9", "name_without_card"),
        (parse_cards, "30 Bo 12", "name_without_card"),
    ],
)
def test_a_number_that_may_be_no_card_is_refused(parse, text, code):
    with pytest.raises(Take5Error) as caught:
        parse(text)
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Van 30, Von 12, Cy 9", ["Van", "Von", "Cy"]),
        ("30, Bo 12, Cy 9", [None, "Bo", "Cy"]),
        ("ann 30, 12 and cy 9", ["ann", None, "cy"]),
        ("Ann: 30\nBo: 12\n9", ["Ann", "Bo", None]),
        ("30 Ann, 12 Bo, 9", ["Ann", "Bo", None]),
    ],
)
def test_one_card_may_go_unnamed(text, names):
    assert parse_seats(text) == tuple(zip(names, (30, 12, 9), strict=True))


@pytest.mark.parametrize("caption", ["Cards:", "Karten:", "Hand", "Left:", "Cards in my hand:"])
@pytest.mark.parametrize("cards", ["20 30 40", "20\n30\n40", "20, 30"])
def test_a_number_above_a_list_is_no_card(caption, cards):
    with pytest.raises(Take5Error, match=f"whether the number in “{caption}:? 3” is a card"):
        parse_cards(f"{caption} 3\n{cards}")


@pytest.mark.parametrize("caption", ["Cards:", "Rows:", "Total:", "Beurt:"])
def test_a_number_above_too_few_rows_is_no_row(caption):
    with pytest.raises(Take5Error, match=f"whether the number in “{caption} 3” is a card"):
        parse_rows(f"{caption} 3\n20\n30\n40")


@pytest.mark.parametrize("form", ["[{}] {}", "({}) {}", "{{{}}} {}", "{}* {}", "{} {}", "{} | {}"])
@pytest.mark.parametrize("wrong", range(4))
def test_heads_before_every_row_are_no_cards_if_one_is_miscounted(form, wrong):
    rows, heads = ("20 30", "37", "44 45", "55"), [6, 1, 7, 7]
    heads[wrong] += 8
    with pytest.raises(Take5Error, match="bull heads"):
        parse_rows("\n".join(map(form.format, heads, rows)))
