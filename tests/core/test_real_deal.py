import json

import pytest

from take5 import Game, Rules, Take5Error, review
from take5.core.formats.deal_notation import format_turns, parse_deal
from take5.core.formats.game_link import read_game_link, write_game_link
from take5.locales import LANGUAGES, Translator

ROWS = [[40], [7], [93], [58]]
TURNS = [
    [41, 59],
    [42, 60],
    [43, 61],
    [44, 62],
    [45, 63],
    [3, 94],
    [8, 95],
    [9, 96],
    [2, 97],
    [10, 98],
]
CHOICES = [0, 3]
TEXT = "\n".join(f"{a} {b}" for a, b in TURNS)


def game():
    return Game.from_turns(ROWS, TURNS, CHOICES)


def parse_turns(text, rules):
    typed = parse_deal(text, rules)
    return typed.names, typed.turns, typed.choices


def test_a_deal_keeps_its_rows_in_the_order_that_they_lay():
    assert game().rows == ((3,), (7, 8, 9, 10), (98,), (2,))
    # 40 to 44, the 45, the 63; and 58 to 62, 93 to 97
    assert (game().scores, game().is_over) == ((11 + 2 + 1, 7 + 6), True)


def test_it_is_saved_linked_and_reviewed_for_any_seat():
    assert Game.from_json(game().to_json()) == game() == read_game_link(write_game_link(game()))
    assert json.loads(game().to_json())["deals"][0]["rows"] == [40, 7, 93, 58]
    assert review(game(), seat=1)["card"].tolist() == [cards[1] for cards in TURNS]


@pytest.mark.parametrize(
    ("rows", "turns", "choices", "message"),
    [
        (ROWS, TURNS, [0], "Turn 9: First pick a row for 2"),
        (ROWS, TURNS, [0, 3, 1], "Rows picked in this deal: 2. Choices given: 3"),
        (ROWS, TURNS, [0, 4], "Turn 9: A choice is a row from 0 to 3"),
        (ROWS, TURNS[:9], CHOICES, "10 turns, not 9"),
        (ROWS, [], [], "10 turns, not 0"),
        (ROWS, [*TURNS[:9], [10, 42]], CHOICES, "Turn 10: 42 was already played in turn 2"),
        (ROWS, [*TURNS[:9], [10, 58]], CHOICES, "Turn 10: 58 is already in row 4"),
        (ROWS, [*TURNS[:9], [10]], CHOICES, "Turn 10: 2 players play 2 cards, not 1"),
        ([[39, 40], *ROWS[1:]], TURNS, CHOICES, "row 1 has 2"),
    ],
)
def test_a_slip_is_named_with_its_turn_and_card(rows, turns, choices, message):
    with pytest.raises(Take5Error, match=message):
        Game.from_turns(rows, turns, choices)


def lines(form):
    return "\n".join(form.format(n=n, a=a, b=b) for n, (a, b) in enumerate(TURNS, start=1))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (TEXT, ()),
        ("Take 5! 2025-03-14\r\n\r\n" + TEXT.replace("\n", "\r\n\r\n"), ()),
        ("last night\n" + TEXT, ()),
        (lines("{n}. {a}, {b}"), ()),
        (lines("{n}) {a} · {b}"), ()),
        (lines("Turn {n}: {a} and {b}"), ()),
        (lines("Zug {n} {a};{b}"), ()),
        ("Ann Bo\n" + TEXT, ("Ann", "Bo")),
        ("Friday\nann;bo\n" + lines("{a};{b};"), ("ann", "bo")),
        ("Beurt\tAnn\tBo\n" + lines("{n}\t{a}\t{b}"), ("Ann", "Bo")),
        ('"","Ann","Bo"\n' + lines('"{n}","{a}.0","{b}"'), ("Ann", "Bo")),
        ("| # | Ann | Bo |\n|---|---|---|\n" + lines("| {n} | {a} | {b} |"), ("Ann", "Bo")),
        ("Turn,Player 1,Player 2\n" + lines("{n},{a},{b}"), ("Player 1", "Player 2")),
        (lines("Ann {a}, Bo {b}").replace("Ann 43, Bo 61", "bo: 61, ANN: 43"), ("Ann", "Bo")),
        (TEXT.replace("41 59", "Ann 41, Bo 59"), ("Ann", "Bo")),
        ("Ann, Bo\n" + TEXT.replace("41 59", "Bo 59, Ann 41"), ("Ann", "Bo")),
    ],
)
def test_turns_as_people_write_them(text, names):
    assert parse_turns(text, Rules()) == (names, list(map(tuple, TURNS)), [()] * 10)


@pytest.mark.parametrize("note", ["3 (row 1) 94", "3 94 rij 1", "3 r1, 94", "3 94, Reihe 1"])
def test_a_picked_row_may_stand_anywhere_on_its_line(note):
    typed = parse_deal(TEXT.replace("3 94", note), Rules())
    assert (typed.turns[5], typed.choices[5]) == ((3, 94), (0,))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines("{n} {a} {b}"), "turns or cards"),
        (lines("{n}. {a} {b}").replace("4. 44 62\n", ""), "“5.” stands where turn 4"),
        (TEXT.replace("43", "4e"), "Turn 3: “4e” is not a card"),
        (TEXT.replace("3 94", "3 94 row 5"), "Turn 6: .*row 5"),
        (lines("Ann {a}, Bo {b}").replace("Bo 61", "Bob 61"), "Turn 3: “Bob” is not one of"),
        (TEXT.replace("41 59\n42 60", "Ann 41, Bo 59\nBo 60, Ann 42"), "every line needs them"),
        (TEXT.replace("41 59", "Ann: 41, Ann: 59"), "“Ann” is there twice"),
    ],
)
def test_doubtful_turns_are_refused(text, message):
    with pytest.raises(Take5Error, match=message):
        parse_turns(text, Rules())


@pytest.mark.parametrize("lang", LANGUAGES)
def test_written_turns_are_read_back(lang):
    turns = game().deal.turns
    typed = (("Ann", "Bo"), [turn.cards for turn in turns], [turn.choices for turn in turns])
    assert parse_turns(format_turns(*typed, Translator(lang)), Rules()) == typed
