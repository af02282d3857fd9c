"""One small hand in each site's format, to be edited into the case at hand."""

STARS = """\
PokerStars Hand #7:  Hold'em No Limit ($1/$2 USD) - 2024/05/06 7:08:09 ET
Table 'Test' 6-max Seat #3 is the button
Seat 1: Hero ($50 in chips)
Seat 2: Villain ($80 in chips)
Seat 3: Third ($200 in chips)
Hero: posts small blind $1
Villain: posts big blind $2
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Third: folds
Hero: raises $48 to $50 and is all-in
Villain: calls $48
*** FLOP *** [Jh 8h 2c]
*** TURN *** [Jh 8h 2c] [4s]
*** RIVER *** [Jh 8h 2c 4s] [9d]
*** SHOW DOWN ***
Hero: shows [Ah Kh] (high card Ace)
Villain: shows [Js Tc] (a pair of Jacks)
Villain collected $97 from pot
*** SUMMARY ***
Total pot $100 | Rake $3
Board [Jh 8h 2c 4s 9d]
"""
GG = STARS.replace("PokerStars Hand #", "Poker Hand #RC")
BRACKETS = """\
Table Test (Real Money)
Seat 1: Hero ( $50 )
Seat 2: Villain ( $80 )
Seat 3: Third ( $200 )
Hero posts small blind [$1]
Villain posts big blind [$2]
** Dealing down cards **
Dealt to Hero [ Ah, Kh ]
Third folds
Hero raises [$49]
Villain calls [$48]
** Dealing flop ** [ Jh, 8h, 2c ]
** Dealing turn ** [ 4s ]
** Dealing river ** [ 9d ]
Hero shows [ Ah, Kh ]
Villain shows [ Js, Tc ]
"""
EIGHTS = f"""\
***** 888poker Hand History for Game 7 *****
$1/$2 Blinds No Limit Holdem - *** 06 05 2024 07:08:09
{BRACKETS}** Summary **
Villain collected [ $97 ]
"""
PARTY = f"""\
***** Hand History for Game 7 *****
$200 USD NL Texas Hold'em - Monday, May 06, 07:08:09 CET 2024
{BRACKETS}Villain wins $97 USD from the main pot with a pair of Jacks.
"""
WINAMAX = """\
Winamax Poker - Go Fast "Test" - HandId: #1-7-1 - Holdem no limit (1€/2€) - 2024/05/06 07:08:09 UTC
Table: 'Test' 5-max (real money) Seat #3 is the button
Seat 1: Hero (50€)
Seat 2: Villain (80€)
Seat 3: Third (200€)
Seat 4: Away ()
*** ANTE/BLINDS ***
Hero posts small blind 1€
Villain posts big blind 2€
*** PRE-FLOP ***
Third raises 4€ to 6€
Hero folds
Villain folds
Third collected 9€ from pot
*** SUMMARY ***
Total pot 9€ | No rake
"""
PHH = """\
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
starting_stacks = [50, 80, 200]
actions = [
  "d dh p1 AhKh", "d dh p2 ????", "d dh p3 ????", "p3 f", "p1 cbr 50 # a shove", "p2 cc", "",
  "p1 sm -", "p2 sm JsTc", "d db Jh8h2c", "d db 4s", "d db 9d",
]
"""


def edited(text, *changes):
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


SIDE_POT = """\
PokerStars Hand #8:  Hold'em No Limit ($1/$2 USD) - 2024/05/06 7:10:00 ET
Table 'Test' 6-max Seat #4 is the button
Seat 1: Short ($10 in chips)
Seat 2: Hero ($100 in chips)
Seat 3: Villain ($150 in chips)
Seat 4: Fourth ($200 in chips)
Short: posts small blind $1
Hero: posts big blind $2
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Villain: raises $4 to $6
Fourth: calls $6
Short: raises $4 to $10 and is all-in
Hero: calls $8
Villain: calls $4
Fourth: folds
*** FLOP *** [Jh 8h 2c]
Hero: bets $20
Villain: raises $120 to $140 and is all-in
Hero: calls $70 and is all-in
Uncalled bet ($50) returned to Villain
*** TURN *** [Jh 8h 2c] [4s]
*** RIVER *** [Jh 8h 2c 4s] [5d]
*** SHOW DOWN ***
Hero: shows [Ah Kh] (high card Ace)
Villain: shows [Js Tc] (a pair of Jacks)
Villain collected $171 from side pot
Short: shows [9d 9c] (a pair of Nines)
Villain collected $34.20 from main pot
*** SUMMARY ***
Total pot $216 Main pot $34.20. Side pot $171. | Rake $10.80
Board [Jh 8h 2c 4s 5d]
"""
