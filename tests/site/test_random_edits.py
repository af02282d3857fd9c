"""Seeded random edits, against a model of the table and its history.

After each edit the fields must be the model's, and every figure the library's answer for the seat beside it.
"""

import random
from dataclasses import dataclass, replace

import pytest
from browsing import DESKTOP, resize, visit
from editing import ROWS, act, button, field, pick, press, settle, slot
from range_grid import paint, point_in, touch

import runout
from runout.cards import CARD_TEXT

EDITS = {
    **{"type_seat": 3, "type_board": 1, "type_chips": 3, "type_deal": 2, "change_hand_in_deal": 2},
    **{"pick_hand": 3, "swap_board_card": 2, "paint_pair": 3, "add_seat": 2, "remove": 1, "fold": 1},
    **{"back": 6, "forward": 3, "reload": 1, "visit_spot_check": 1, "swipe": 2},
}
"""How often each is tried."""
MOST_SEATS = 4
PAIRS = [rank * 2 for rank in "AKQJT98765432"]
BLANK = ["", ","]
UNREADABLE = ["Zz", "A"]
SHOWN = f"""() => {{
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    const place = (name) => ({{
        cards: all(`.place.${{name}} [data-testid=card]`, (card) => card.dataset.card),
        text: document.querySelector(`.place.${{name}} input`)?.value,
    }});
    return {{
        seats: ({ROWS})(),
        places: [place("board"), place("dead")],
        details: all("main details:not(.sheet *), .pots, .fives, [data-testid=method]", (it) => it.className),
        winners: all(".fives li:has(.badge) .seat-called", (name) => name.textContent),
        chips: all("[aria-label='Expected chips'] tbody td:last-child", (cell) => cell.textContent),
        sheet: document.querySelector(".sheet") !== null,
    }};
}}"""


@dataclass(frozen=True)
class Seat:
    """`cards` are those of a known hand, and `pairs` those of a range."""

    text: str = ""
    chips: str = ""
    cards: tuple = ()
    pairs: frozenset = frozenset()

    def holding(self, cards):
        return Seat("".join(cards), self.chips, tuple(cards))


@dataclass(frozen=True)
class Table:
    seats: tuple
    board: tuple
    dead: tuple = ()
    folded: tuple = ()

    @property
    def dealt(self):
        return [seat for seat in self.seats if seat.text not in BLANK]

    def text(self, seats):
        text = " vs ".join(seat.text for seat in seats) + " on " + "".join(self.board)
        return text + (" dead " + "".join(self.dead) if self.dead else "")

    def with_seat(self, row, seat):
        return replace(self, seats=(*self.seats[:row], seat, *self.seats[row + 1 :]))

    def without(self, row):
        seats = self.seats[:row] + self.seats[row + 1 :]
        return replace(self, seats=seats + (Seat(),) * (2 - len(seats)))


class Player:
    """Makes each edit on the page, and returns the tables that it should add to the history."""

    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)
        hands = [("Ah", "Kh"), ("Js", "Tc"), ("9s", "9d")]
        seats = [Seat(chips=chips).holding(hand) for hand, chips in zip(hands, ["10", "100", "250"], strict=True)]
        self.history, self.at = [Table(tuple(seats), ("Jh", "8h", "2c"))], 0
        self.shown = {"sheet": False}
        visit(page, "#deal=AhKh_vs_JsTc_vs_9s9d_on_Jh8h2c&stakes=10,100,250")

    @property
    def table(self):
        return self.history[self.at]

    def unseen(self, count):
        table = self.table
        seen = {*table.board, *table.dead, *[card for seat in table.seats for card in seat.cards]}
        return self.chance.sample([card for card in CARD_TEXT if card not in seen], count)

    def row(self, fits=lambda _: True):
        fitting = [row for row, seat in enumerate(self.table.seats) if fits(seat)]
        return self.chance.choice(fitting) if fitting else None

    def close_sheet(self):
        if self.shown["sheet"]:
            press(button(self.page.locator(".sheet-head"), "Done"))

    def retype(self, name, text):
        """The focus stays in the field."""
        self.page.evaluate("document.activeElement.blur()")
        target = field(self.page, name)
        if target.input_value() == text:
            return False
        press(target)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text) if text else self.page.keyboard.press("Backspace")
        return True

    def type_seat(self):
        """A seat with no hand comes first, so that most tables have figures."""
        row, pairs = self.row(lambda seat: not (seat.cards or seat.pairs)), self.chance.sample(PAIRS, 2)
        row = self.row() if row is None else row
        old = self.table.seats[row]
        ranged = Seat(",".join(pairs), old.chips, pairs=frozenset(pairs))
        odd = Seat(self.chance.choice(BLANK + UNREADABLE), old.chips)
        seat = self.chance.choice([old.holding(self.unseen(2)), old.holding(self.unseen(2)), ranged, ranged, odd])
        return [self.table.with_seat(row, seat)] * self.retype(f"Seat {row + 1}", seat.text)

    def type_board(self):
        """A phone's board has no field of its own."""
        table = replace(self.table, board=tuple(self.unseen(self.chance.randint(3, 5))))
        if self.page.viewport_size == DESKTOP:
            return [table] * self.retype("Board", "".join(table.board))
        if not all(seat.cards or seat.pairs for seat in table.seats):
            return []
        field(self.page, "Deal").fill(table.text(table.seats))
        self.page.keyboard.press("Enter")
        return [table]

    def type_chips(self):
        row = self.row(lambda seat: not seat.chips)
        row = self.row() if row is None else row
        seat = replace(self.table.seats[row], chips=str(self.chance.randint(1, 300)))
        return [self.table.with_seat(row, seat)] * self.retype(f"Chips in, seat {row + 1}", seat.chips)

    def type_deal(self):
        """The same hands in another order, and perhaps one fewer."""
        seats = [seat for seat in self.table.seats if seat.cards or seat.pairs]
        if len({seat.cards or seat.pairs for seat in seats}) < max(len(seats), 2):
            return []
        seats = tuple(self.chance.sample(seats, self.chance.randint(2, len(seats))))
        return [replace(self.table, seats=seats)] * self.retype("Deal", self.table.text(seats))

    def change_hand_in_deal(self):
        row = self.row(lambda seat: seat.cards)
        if row is None or len(self.table.dealt) < len(self.table.seats):
            return []
        table = self.table.with_seat(row, self.table.seats[row].holding(self.unseen(2)))
        field(self.page, "Deal").fill(table.text(table.seats))
        return [table]

    def visit_spot_check(self):
        press(self.page.get_by_role("link", name="Spot check"))
        settle(self.page)
        self.page.go_back()
        del self.history[self.at + 1 :]
        return []

    def swipe(self):
        """From one of the table's controls. It may scroll, and must change nothing."""
        control = self.chance.choice(self.page.locator(".table :is(button, input)").all())
        control.scroll_into_view_if_needed()
        touch(self.page, point_in(control), by=(0, self.chance.choice([-60, 60])))
        return []

    def pick_hand(self):
        row = self.row(lambda seat: seat.cards or not seat.text)
        if row is None:
            return []
        seat, cards = self.table.seats[row], self.unseen(2)
        press(slot(self.page, f"Seat {row + 1}", 1))
        pick(self.page, *cards)
        half = seat.holding([cards[0], seat.cards[1]]) if seat.cards else Seat(cards[0] + "?", seat.chips)
        return [self.table.with_seat(row, half), self.table.with_seat(row, seat.holding(cards))]

    def swap_board_card(self):
        board = self.table.board
        if len(board) < 4:
            press(slot(self.page, "Board", len(board) + 1))
            pick(self.page, card := self.unseen(1)[0])
            return [replace(self.table, board=(*board, card))]
        at, (card,) = self.chance.randrange(len(board)), self.unseen(1)
        press(slot(self.page, "Board", at + 1))
        press(button(self.page, "Remove card"))
        pick(self.page, card)
        return [replace(self.table, board=(*board[:at], *cards, *board[at + 1 :])) for cards in [(), (card,)]]

    def paint_pair(self):
        row = self.row(lambda seat: seat.pairs)
        if row is None:
            return []
        seat = self.table.seats[row]
        added = self.chance.choice([pair for pair in PAIRS if pair not in seat.pairs])
        press(button(self.page, f"Seat {row + 1}: range grid"))
        paint(self.page, added)
        pairs = seat.pairs | {added}
        text = runout.describe_range(",".join(pairs)).range
        return [self.table.with_seat(row, Seat(text, seat.chips, pairs=pairs))]

    def add_seat(self):
        if len(self.table.seats) == MOST_SEATS:
            return []
        press(button(self.page, "Add seat"))
        return [replace(self.table, seats=(*self.table.seats, Seat()))]

    def remove(self):
        row = self.row(lambda seat: seat.text or len(self.table.seats) > 2)
        if row is None:
            return []
        act(self.page, row + 1, "Remove")
        return [self.table.without(row)]

    def fold(self):
        row = self.row(lambda seat: seat.cards)
        if row is None:
            return []
        table, seat = self.table, self.table.seats[row]
        act(self.page, row + 1, "Fold")
        folded = (*table.folded, seat.chips) if seat.chips else table.folded
        return [replace(table.without(row), dead=table.dead + seat.cards, folded=folded)]

    def back(self):
        return self.travel(-1, self.page.go_back)

    def forward(self):
        return self.travel(1, self.page.go_forward)

    def travel(self, step, go):
        if 0 <= self.at + step < len(self.history):
            self.at += step
            go()
        return []

    def reload(self):
        self.page.reload()
        return []

    def play(self, edit):
        self.close_sheet()
        if added := edit():
            self.history[self.at + 1 :] = added
            self.at = len(self.history) - 1

    def check(self):
        """Returns whether there were figures, and pots, to check."""
        table = self.table
        settle(self.page)
        self.shown = self.page.evaluate(SHOWN)
        shown = self.shown["seats"]
        assert [(row["text"], row["chips"]) for row in shown] == [(seat.text, seat.chips) for seat in table.seats]
        for place, cards in zip(self.shown["places"], [table.board, table.dead], strict=True):
            assert tuple(place["cards"]) == cards
            assert place["text"] == ("".join(cards) if cards and self.page.viewport_size == DESKTOP else None)
        try:
            players = runout.equity(table.text(table.dealt)).players
        except runout.DealError:
            assert [row["figures"] for row in shown] == [[]] * len(shown)
            assert self.shown["details"] == []
            return False, False
        counted = iter([[f"{share:.2%}" for share in (it.equity, it.win, it.tie)] for it in players])
        assert [row["figures"] for row in shown] == [[] if it.text in BLANK else next(counted) for it in table.seats]
        self.check_showdown(players)
        return True, self.check_pots()

    def check_showdown(self, players):
        table = self.table
        over = len(table.board) == 5 and all(seat.cards for seat in table.dealt)
        numbers = [row + 1 for row, seat in enumerate(table.seats) if seat.text not in BLANK]
        winners = [f"Seat {number}" for number, it in zip(numbers, players, strict=True) if over and it.equity]
        assert self.shown["winners"] == winners

    def check_pots(self):
        table = self.table
        shown = self.shown["chips"]
        dealt, spare = table.seats[: len(table.dealt)], table.seats[len(table.dealt) :]
        if list(dealt) != table.dealt or not all(it.chips for it in dealt) or any(it.chips for it in spare):
            assert shown == []
            return False
        settled = runout.side_pots(table.text(dealt), [seat.chips for seat in dealt], folded=table.folded)
        assert [float(chips.replace(",", "")) for chips in shown] == pytest.approx(
            [*map(float, settled.expected)], abs=0.01
        )
        return True


@pytest.mark.parametrize(
    ("seed", "screen"), [(1, None), (2, (360, 640)), (3, (740, 360))], ids=["mouse", "upright", "sideways"]
)
def test_random_edits_show_the_librarys_figures_and_back_gives_the_deal_before(request, seed, screen):
    page = request.getfixturevalue("phone" if screen else "page")
    if screen:
        resize(page, {"width": screen[0], "height": screen[1]})
    player = Player(page, seed)
    edits = [name for name, times in EDITS.items() for _ in range(times)]
    player.chance.shuffle(edits)
    checked = []
    for done, name in enumerate(edits):
        try:
            player.play(getattr(player, name))
            checked.append(player.check())
            # A player mends a table that has no answer, sooner or later.
            if not checked[-1][0] and player.chance.random() < 0.4:
                player.play(player.type_seat)
                checked.append(player.check())
        except AssertionError as error:
            error.add_note(f"After {edits[: done + 1]}, at {page.url}")
            raise
    with_figures, with_pots = map(sum, zip(*checked, strict=True))
    assert with_figures > len(edits) / 4
    assert with_pots > 0
    for _ in range(min(player.at, 5)):
        player.play(player.back)
        player.check()
