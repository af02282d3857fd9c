"""Cards as people type and paste them, and hands with their boards."""

import pytest

from runout import DealError
from runout.cards import CARD_TEXT, cards_text
from runout.notation import read_cards, read_hand, read_seat

GLYPHS = dict(zip("shdc", ["🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮", "🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾", "🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎", "🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞"], strict=True))
SYMBOLS = {"c": "♣♧", "d": "♦♢", "h": "♥♡", "s": "♠♤"}


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


def spellings(card):
    rank, suit = card
    yield GLYPHS[suit]["A23456789TJQK".index(rank)]
    for name in [rank, rank.lower(), *["10"] * (rank == "T")]:
        yield from [name + suit, name + suit.upper(), full_width(name + suit), f"{name}\u200b{suit}"]
        for symbol in SYMBOLS[suit]:
            yield from [
                name + symbol,
                symbol + name,
                f"{name}{symbol}\ufe0f",
                f"{symbol}\ufe0e{name}",
                f"{name} {symbol}",
            ]


def test_every_spelling_of_every_card_reads_on_a_board_in_a_hand_and_in_a_range():
    for number, card in enumerate(CARD_TEXT):
        other = CARD_TEXT[(number + 7) % 52]
        for typed in spellings(card):
            assert cards_text(read_cards(typed + other)) == card + other, typed
            assert read_seat(other + typed).seat.text == other + card, typed
            assert read_seat(f"{typed}{other}:0.5").seat == read_seat(f"{card}{other}:0.5").seat, typed


@pytest.mark.parametrize(
    "gap", [*" ,;-/|_\t\n\u00a0\u2009\u202f\u3000\u200b\u2060\u00ad–—−，、·", ", ", " - ", "] [", "', '", "\r\n", ""]
)
def test_anything_that_people_put_between_cards_separates_them(gap):
    assert cards_text(read_cards(f"Jh{gap}10h{gap}2c")) == "JhTh2c"
    assert read_seat(f"Kh{gap}Ah").seat.text == "KhAh"


@pytest.mark.parametrize("ends", ["[]", "()", "{}", "<>", '""', "“”", "【】", "（）", " ."])
def test_cards_may_stand_in_brackets_or_quotes(ends):
    assert read_seat(f"{ends[0]}Kh Ah{ends[1]}").seat.text == "KhAh"


@pytest.mark.parametrize("typed", ["♥J♠8♣2", "J♥8♠2♣", "♥J 8♠ ♣2", "♥ J ♠ 8 ♣ 2", "J ♥ 8 ♠ 2 ♣", "𝐉𝐡 𝟖𝐬 𝟐𝐜"])
def test_each_symbol_goes_with_its_own_rank(typed):
    assert cards_text(read_cards(typed)) == "Jh8s2c"


@pytest.mark.parametrize(
    ("typed", "offending", "fix"),
    [
        ("Jh8h2x", "2x", "c, d, h and s"),
        ("JxTh2c", "Jx", "x is not a suit"),
        ("Jh11c2c", "11c", "Did you mean Jc?"),
        ("Jh Zc 2c", "Zc", "Z is not a rank"),
        ("J82", "J82", "Jh8d2c"),
        ("J82r", "J82r", "a suit of its own"),
        ("hJ h8", "hJ", "Write Jh"),
        ("Jh8h2c turn As", "turn", "no names of streets"),
        ("Jh8h2c ??", "??", "still to come"),
        ("Jh 🂬", "🂬", "Knight"),
        ("Jh 🃏", "🃏", "52 cards"),
        ("Jh Кh", "Кh", "cyrillic"),
        ("Jh ²h", "²h", "superscript"),
        ("J♥️ 8\ufffd", "8", "needs a suit"),
    ],
)
def test_what_is_not_a_card_is_quoted_and_placed_with_a_fix(typed, offending, fix):
    with pytest.raises(DealError) as refusal:
        read_cards(typed)
    assert f'"{offending}" on the board' in str(refusal.value)
    assert fix in str(refusal.value)
    assert typed[slice(*refusal.value.span)] == offending


def test_a_repeated_card_is_refused_at_its_second_place():
    with pytest.raises(DealError, match="Jh is among the dead cards twice") as refusal:
        read_cards("J♥️ 2c 🂻", "dead")
    assert (refusal.value.where, refusal.value.span) == ("dead", (7, 8))


@pytest.mark.parametrize("typed", ["Kh9d on 9sThJdQc3s", "[K♥ 9♦] Board: 9♠ 10♥ J♦ Q♣ 3♠"])
def test_a_hand_on_a_board(typed):
    hand = read_hand(typed)
    assert (cards_text(hand.hole), cards_text(hand.board), hand.notes) == ("Kh9d", "9sThJdQc3s", ())


def test_the_first_two_of_loose_cards_are_the_hole_cards_and_a_note_says_so():
    hand = read_hand("Kh 9d 9s Th Jd Qc 3s")
    assert hand.text == "Kh9d on 9sThJdQc3s"
    assert "Kh9d" in hand.notes[0]


@pytest.mark.parametrize(
    ("typed", "says", "unfinished"),
    [
        ("", "three to five", True),
        ("Kh9d on 9sTh", "three to five", True),
        ("Kh9d on 9sThJ", "needs a suit", True),
        ("Kh9d o", "finish the word", True),
        ("Kh on 9sThJd", "has 1", True),
        ("Kh9d2c on 9sThJd", "has 3", False),
        ("Kh9d on 9sThJdQc3s2c", "Remove 2c", False),
        ("Kh9d9sThJdQc3s2c", "Remove 2c", False),
        ("Kh9d on 9sThKh", "Kh is in the hand and on the board", False),
        ("AKs on 9sThJd", '"AKs" in the hand', False),
        ("Kh9d vs AsAd on 9sThJd", '"AsAd" in seat 2', False),
        ("Kh9d on 9sThJd dead 2c", '"2c" among the dead cards', False),
    ],
)
def test_a_hand_is_two_cards_and_a_board_of_three_to_five(typed, says, unfinished):
    with pytest.raises(DealError, match=says) as refusal:
        read_hand(typed)
    assert refusal.value.unfinished == unfinished
