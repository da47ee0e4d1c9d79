"""A deal reads the same however it is laid out, or is refused for its true cause."""

import re
from random import Random

import pytest

from take5 import Rules, Take5Error
from take5.core.formats.deal_notation import format_turns, parse_deal
from take5.core.real_deal import RealDeal
from take5.locales import LANGUAGES, Translator
from tests.core.test_real_deal import ROWS
from tests.core.test_real_deal import TURNS as PAIRS
from tests.damage import damaged_text

TURNS = [
    (a, b, c) for (a, b), c in zip(PAIRS, (80, 71, 85, 72, 86, 73, 99, 74, 87, 20), strict=True)
]
NAMES = ("Ann", "Bo", "Cy")


def lines(form):
    return "\n".join(form.format(*cards, n=n) for n, cards in enumerate(TURNS, start=1))


def by_player(form, gap=" "):
    hands = (gap.join(map(str, hand)) for hand in zip(*TURNS, strict=True))
    return "\n".join(form.format(name, hand) for name, hand in zip(NAMES, hands, strict=True))


PLAIN, CSV = lines("{} {} {}"), lines("{},{},{}")
NAMED = lines("Ann {}, Bo {}, Cy {}")
LAYOUTS = [
    *(
        (f"{header}\n{PLAIN}", NAMES, [])
        for header in (
            "Ann, Bo and Cy",
            "Ann, Bo en Cy",
            "Ann, Bo und Cy.",
            "Ann, Bo, and Cy",
            "Ann Bo Cy",
            "Ann / Bo / Cy",
            "Ann - Bo - Cy",
            "Ann vs Bo vs Cy",
            "Players: Ann, Bo, Cy",
            "Spelers: Ann Bo Cy",
            "Spieler: Ann, Bo & Cy",
            "Names;Ann;Bo;Cy",
            "Friday: Ann, Bo, Cy",
            "Game with Ann, Bo and Cy!",
            "Spel met Ann, Bo en Cy",
            "Spiel mit Ann, Bo und Cy",
            "Deal 1 - Ann, Bo, Cy",
            "Players Ann, Bo, Cy",
            "Players - Ann, Bo, Cy",
            "Ann, Bo, Cy:",
        )
    ),
    *(
        (f"{title}\n{PLAIN}", (), [title])
        for title in (
            "Friday Game Night",
            "Vrijdag Spelletjes Avond",
            "Freitag Spiele Abend",
            "Game with Ann and Bo",
            "Deal 1",
            "Round 2",
            "Speelronde 1",
            "1. Durchgang",
            "14 March 2025",
            "Game 2, deal 3",
            "3 players",
            "Spieleabend bei Oma",
            "Start: 40 7 93 58",
            "Take 5! 2025-03-14",
        )
    ),
    *(
        (f"{PLAIN}\n{footer}", (), [footer])
        for footer in (
            "Total 14 13 13",
            "Totaal: 14 13 2",
            "Summe 0 0 9",
            "Good game!",
            "Bo won with 13",
        )
    ),
    *(
        (lines(mark + " {} {} {}"), (), [])
        for mark in (
            "Round {n}:",
            "Ronde {n}",
            "{n}. Runde:",
            "{n}e beurt",
            "R{n}:",
            "#{n}",
            "- Turn {n} -",
        )
    ),
    *(
        (f"{word};Ann;Bo;Cy\n" + lines("{n};{};{};{}"), NAMES, [])
        for word in ("Round", "Ronde", "Runde", "Nr.", "")
    ),
    ("Ann, Bo, Cy\nSummer Holiday Cup\n" + PLAIN, NAMES, ["Summer Holiday Cup"]),
    ("Ann;Bo;Cy;Opmerking\n" + lines("{};{};{};au"), NAMES, ["Opmerking"]),
    ("Ann,Bo,Cy,Round\n" + lines("{},{},{},{n}"), NAMES, ["Round"]),
    ("Datum;Ronde;Ann;Bo;Cy\n" + lines("14-03;{n};{};{};{}"), NAMES, ["Datum", "Ronde"]),
    ("Ann Zug Bo Cy\n" + lines("{} {n} {} {}"), NAMES, ["Zug"]),
    ("Ann - mum, Li En Tan, Cy\n" + PLAIN, ("Ann - mum", "Li En Tan", "Cy"), []),
    ("ann bo cy\n" + PLAIN, ("ann", "bo", "cy"), []),
    ("Van, Jan van Dijk, Nan\n" + PLAIN, ("Van", "Jan van Dijk", "Nan"), []),
    (lines("Van {} Bo {} Cy {}"), ("Van", "Bo", "Cy"), []),
    (lines("{}, Bo {}, Cy {}"), ("", "Bo", "Cy"), []),
    (lines("Ann: {}, Bo: {}, {}"), ("Ann", "Bo", ""), []),
    (lines("{} (Ann), {} (Bo), {} (Cy)"), NAMES, []),
    (lines("{n} Ann {} Bo {} Cy {}"), NAMES, []),
    (lines("Turn {n}\nAnn {}\nBo {}\nCy {}\n"), NAMES, []),
    ("Ann Bo Cy\n" + lines("{n} {} {} {}"), NAMES, []),
    ("Deal 1\nAnn,Bo,Cy\n" + CSV + "\nTotal,14,13,2", NAMES, ["Deal 1", "Total,14,13,2"]),
    (",,Ann,Bo,Cy\n" + lines(",,{},{},{}"), NAMES, []),
    ("\t\tRound\tAnn\tBo\tCy\n" + lines("\t\t{n}\t{}\t{}\t{}"), NAMES, []),
    ("Ann,Bo,Cy,Notes\n" + CSV, NAMES, ["Notes"]),
    ("Ann,Bo,Cy,Notes\n" + CSV.replace(",85", ",85,ouch, 12 again"), NAMES, ["Notes"]),
    ("Ann Bo Cy Notizen\n" + PLAIN.replace(" 85", " 85 oh nein"), NAMES, ["Notizen"]),
    ("Ann;Mood;Bo;Cy\n" + lines("{};fine;{};{}"), NAMES, ["Mood"]),
    ("Date,Ann,Bo,Cy\n" + lines("2025-03-14,{},{},{}"), NAMES, ["Date"]),
    (
        "| Zug | Ann | Bo | Cy | Punkte |\n|-|-|-|-|-|\n" + lines("| {n} | {} | {} | {} | 1 |"),
        NAMES,
        ["Punkte"],
    ),
    (PLAIN.replace(" 85", " 85 (ouch!)"), (), ["(ouch!)"]),
    (by_player("{}: {}"), NAMES, []),
    ("Runde 1\n" + by_player("{}\t{}", "\t"), NAMES, ["Runde 1"]),
    ("Ann,R,Som\n" + CSV, ("Ann", "R", "Som"), []),
    (lines("Turn {n} of 10: {} {} {}"), (), []),
    (by_player("{} {}", ", "), NAMES, []),
    (by_player("{} - {}", "-"), NAMES, []),
    (by_player("{1}"), (), []),
    (
        "Name,1,2,3,4,5,6,7,8,9,10,Total\n" + by_player("{},{},7", ","),
        NAMES,
        ["Name,1,2,3,4,5,6,7,8,9,10", "Total"],
    ),
]


@pytest.mark.parametrize(("text", "names", "skipped"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_every_layout_gives_the_same_turns(text, names, skipped):
    deal = parse_deal(text, Rules())
    assert (deal.names, deal.turns, deal.skipped) == (names, TURNS, skipped)


def entered(text):
    typed = parse_deal(text, Rules())
    return RealDeal.new(ROWS, typed.turns, Rules(), typed.choices).with_taken(typed.taken)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("41 59 80", "41 59"), "Turn 1: 3 players play 3 cards, not 2"),
        (PLAIN.replace("41 59 80", "41"), "Turn 1: 3 players play 3 cards, not 1"),
        ("Ann, Bo, Cy\n" + PLAIN.replace("59", "5 9"), "Turn 1: 3 players play 3 cards, not 4"),
        (NAMED.replace("Ann 41", "Anne 41"), "Turn 1: “Anne” is not one of"),
        (NAMED.replace("Ann 41", "Ann 4l"), "Turn 1: “4l” is not a card"),
        (NAMED.replace("Cy 20", "Cy 2O"), "Turn 10: “2O” is not a card"),
        ("Deal 1\n" + NAMED.replace(", Cy 80", ""), "Turn 1: 3 players play 3 cards, not 2"),
        ("Ann, Bo\n" + PLAIN, "number of names in “Ann, Bo” is 2"),
        (PLAIN + "\n14 14 2", "10 turns, not 11"),
        (PLAIN.replace("\n", "; "), "not 1. Put each turn on one line"),
        (PLAIN.replace("\n45", "\nAnn takes row 2\n45"), "nothing between the turns"),
        (by_player("{}: {}").replace(" 42", ""), "the line “Ann: 41 43.*” has 9"),
        ("Ann: 1 2 3 4 5 6 8 9 10 11\nBo: 12 13 14 15 16 17 18 19 20 21", "low to high"),
        (PLAIN.replace("41", "41 (takes row 2)"), "Turn 1: It says that row 2 is taken"),
    ],
)
def test_the_odd_line_out_is_blamed(text, message):
    with pytest.raises(Take5Error, match=message):
        entered(text)


TWO = "\n".join(f"{a} {b}" for a, b in PAIRS)


@pytest.mark.parametrize(
    "note",
    [
        "3 (takes row 2) 94",
        "3 94 Ann pakt rij 2",
        "3 (nimmt die 2. Reihe) 94",
        "3 94 (picks row 2)",
        "3 94 (Ann heeft rij 2 gepakt)",
        "3 94 (took row 2, 1 head)",
    ],
)
def test_a_row_that_only_a_pick_can_take_was_picked(note):
    assert entered(TWO.replace("3 94", note)).choices[5] == (1,)


@pytest.mark.parametrize(
    "line",
    [
        "45 (takes row 1) 63 (takes row 4)",
        "45 63 (row 1 is full)",
        "45 63 (Ann heeft rij 1 gepakt)",
        "45 63 (Ann hat Reihe 1 genommen)",
    ],
)
def test_a_full_row_that_is_taken_is_no_pick(line):
    assert entered(TWO.replace("45 63", line)) == entered(TWO)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_slip_in_the_first_turn_is_blamed_on_it_in_every_language(lang):
    t = Translator(lang)
    with pytest.raises(Take5Error) as refusal:
        entered(lines(t("column.turn") + " {n}: {} {} {}").replace("41 59 80", "41 59"))
    assert refusal.value.message(lang).startswith(t.pair(f"{t('column.turn')} 1", ""))


def test_a_column_may_hold_the_rows_that_were_taken():
    text = "Ann,Bo,Row\n" + TWO.replace(" ", ",").replace("3,94", "3,94,2")
    assert entered(text).choices[5] == (1,)


def test_a_note_that_may_be_about_a_full_row_leaves_the_pick_open():
    text = TWO.replace("45 63\n3 94", "3 63 (takes row 4)\n45 94")
    assert entered(text).replayed().pending.card == 3
    assert entered(text.replace("3 63", "3 (takes row 2) 63")).choices[4] == (1,)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "names", [("", "Bo", "Cy"), ("<b>Cy</b>", "Ann and Bo", "R2"), ("Friday", "Turn", "Notes")]
)
def test_any_names_are_read_back(names, lang):
    deal = parse_deal(format_turns(names, TURNS, [()] * 10, Translator(lang)), Rules())
    assert (deal.names, deal.turns, deal.skipped) == (names, TURNS, [])


@pytest.mark.slow
def test_damaged_text_is_refused_or_read_without_inventing_a_card():
    rng, read = Random(0), 0
    for _ in range(600):
        text = damaged_text(rng.choice(LAYOUTS)[0], rng).replace("\ufeff", "")
        try:
            turns = entered(text).turns
        except Take5Error:
            continue
        read += 1
        assert {c for turn in turns for c in turn} <= set(map(int, re.findall(r"\d{1,9}", text)))
    assert read > 30
