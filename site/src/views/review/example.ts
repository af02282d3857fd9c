/** A made-up hand with calls on two streets, an all-in and a side pot. */
export const EXAMPLE = `PokerStars Hand #1:  Hold'em No Limit ($0.50/$1.00 USD) - 2025/01/01 20:00:00 ET
Table 'Example' 6-max Seat #1 is the button
Seat 1: Hero ($100 in chips)
Seat 2: Short stack ($24 in chips)
Seat 3: Villain ($120 in chips)
Short stack: posts small blind $0.50
Villain: posts big blind $1
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Hero: raises $2 to $3
Short stack: calls $2.50
Villain: raises $9 to $12
Hero: calls $9
Short stack: calls $9
*** FLOP *** [Jh 8h 2c]
Short stack: bets $12 and is all-in
Villain: raises $96 to $108 and is all-in
Hero: calls $88 and is all-in
Uncalled bet ($20) returned to Villain
*** TURN *** [Jh 8h 2c] [4s]
*** RIVER *** [Jh 8h 2c 4s] [9d]
*** SHOW DOWN ***
Villain: shows [Qs Qd] (a pair of Queens)
Hero: shows [Ah Kh] (high card Ace)
Villain collected $150 from side pot
Short stack: shows [Js Tc] (a pair of Jacks)
Villain collected $71 from main pot
*** SUMMARY ***
Total pot $224 Main pot $71. Side pot $150. | Rake $3
Board [Jh 8h 2c 4s 9d]
`;
