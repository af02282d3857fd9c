"""The calls and command lines whose answers are pinned. Every simulation is of `SAMPLE` deals."""

from small_histories import EIGHTS, GG, PARTY, PHH, SIDE_POT, STARS, WINAMAX

SAMPLE = 20_000
HISTORIES = {
    "STARS": STARS,
    "GG": GG,
    "EIGHTS": EIGHTS,
    "PARTY": PARTY,
    "WINAMAX": WINAMAX,
    "PHH": PHH,
    "SIDE_POT": SIDE_POT,
    "SESSION": f"{STARS}\n\nPokerStars Hand #1: Omaha Pot Limit ($1/$2)\nTable 'A' 6-max\n\n\n{SIDE_POT}",
}
_DEALS = "# Friday’s all-ins\nAhKh vs JsTc on Jh8h2c\n\nAhKh vs JsTc on Jh8h2x\nAA vs KK on 2c3d4h5s\n"
FILES = {
    **{f"{name.lower()}.txt": text.encode() for name, text in HISTORIES.items()},
    "deals.txt": _DEALS.encode(),
    "utf16.txt": _DEALS.replace("\n", "\r\n").encode("utf-16"),
    "cp1252.txt": _DEALS.encode("cp1252"),
    "empty.txt": b"",
}

CALLS = """\
equity("AhKh vs JsTc on Jh8h2c")
equity("AhKd vs QhQd", breakdown=True)
equity(deal="A♠ A♥ vs QQ+,AK:0.5 on 2c 7d Th", method="exact", progress=lambda done: None)
equity("AhKh vs ? on Jh8h2c4s dead 9c")
equity("AhKh vs AdKd vs 2c2d on AsKs7c7d3h")
equity("AK vs 5% on Jh8h2c")
equity("AhAd vs ? vs ?", method="simulate", deals=20_000, seed=7, breakdown=True)
equity("AhKh vs QQ+,AKs:0.5", method="simulate", deals=20_000)
equity("AhKh vs JsTc on Kh8h2c")
equity("AhKh vs JsTx")
equity("AhKh vs")
equity("")
equity("AhKh vs JsTc", method="guess")
equity("AhKh vs JsTc", deals=5)
equity("AhKh vs JsTc", seed=-1)
get_equity(["JS", "9S", "KH"], ["AS", "3S"], ["KS", "KD"])
get_equity(board=(), hero=("Ah", "Ad"), villain=("Ks", "Kc"))
get_equity(["JS", "9S", "KH"], ["AS", "JS"], ["KS", "KD"])
describe_range("AA KK QQ AKs:50% A2s-A5s")
describe_range("15%")
describe_range("?")
describe_range("AKs:50")
range_equities("AhKh vs QQ+,AKs:0.5 on Jh8h2c", 1)
range_equities("AKs vs JsTc on Jh8h2c4s")
range_equities("AKs vs JsTc on Jh8h2c4s", seat=2)
range_standing("JJ+,AJs,T9s:0.5", "Jh8h2c", dead="AcKd")
range_standing("22+,A2s+,KQo,76s", "Ah8h8c5d2s")
range_standing("JJ+", "Jh8h")
next_cards("AhKh vs JsTc on Jh8h2c")
next_cards("AhKh vs QQ+ vs AdKd on Jh8h2c4s", method="exact")
next_cards("AhKh vs QQ+ on Jh8h2c4s", method="simulate", deals=20_000, seed=3)
next_cards("AhKh vs JsTc")
spot_check("AhKh vs JsTc on Jh8h2c", 10, 7.5)
spot_check("AhKh vs QQ+,AK on Jh8h2c", pot="10", bet=Decimal("7.5"), call=5, raise_by=20, continues="QQ+")
spot_check("7c2d vs AA on AhKh9s", 10, 10)
spot_check("AhKh vs JsTc on Jh8h2c", 10, 0)
spot_check("AhKh vs QQ+,JTs on Jh8h2c", 10, 0, raise_by=5, continues="QQ+")
spot_check("7c2d vs ? on AhKh9s", 10, 20, method="simulate", deals=20_000, seed=2)
spot_check("AhKh vs JsTc on Jh8h2c", -10, 5)
side_pots("AhKh vs JsTc vs 9d9c on Jh8h2c", "40,100,150")
side_pots("AhKh vs JsTc on Jh8h2c", [40, Decimal("60.5")], folded=[50, "3"], pot=1.5, breakdown=True)
side_pots("JhAd vs QcQd vs AsKd vs 9dJd on 8sQhKs9sTc", "1.38,4,7.18,7.18")
side_pots("AhKh vs AdKd vs 2c3d on AsKs7c7d4h", (5, 5, 5))
side_pots("AhKh vs QQ+ vs ?", "4,10,10", method="simulate", deals=20_000, seed=5)
side_pots("AhKh vs JsTc", "40")
five("Kh9d on 9sThJdQc3s")
five("3c3d on AsAhKdKcQs")
five("Ah 2h 3h 4h 5h")
five("AhKh")
outs(15)
outs(9, unseen=46)
outs(50)
census()
review(STARS)
review(STARS.encode("utf-16"), hero="Villain", calls=True)
review(GG)
review(EIGHTS)
review(PARTY)
review(WINAMAX)
review(PHH)
review(SESSION, calls=True)
review("Not a hand history")
""".splitlines()

COMMAND_LINES = """\
runout
runout help
runout --help
runout -h
runout --version
runout equity --version
runout help equity
runout help range
runout help spot
runout help next
runout help five
runout help outs
runout help census
runout help review
runout equity --help
runout spot -h
runout --help review
runout equty AA vs KK
runout equity
runout equity "AhKh vs JsTc on Jh8h2c"
runout equity "AhKh vs JsTc on Jh8h2c" --json
runout --json equity AhKh vs JsTc on Jh8h2c
runout equity --method=exact AhKh vs --json JsTc --breakdown on Jh8h2c
runout equity --json -- AhKh vs JsTc on Jh8h2c
runout equity "AsAh vs QQ+,AK:0.5 on 2c7dTh dead 3s" --json
runout equity "AhAd vs ? vs ?" --method simulate --deals 20000 --seed 7 --json
runout equity "AhAd vs ?" --method simulate --deals 20,000 --seed 4,294,967,295 --json
runout equity "AhAd vs ?" --method simulate --deals 20_000 --seed 0 --json
runout equity "AhKh vs JsTc on Kh8h2c" --json
runout equity "AhKh vs JsTc" --seed -1
runout equity "AhKh vs JsTc" --deals many
runout equity "AhKh vs JsTc" --method guess
runout equity "AhKh vs JsTc" --no-such-option
runout equity "AhKh vs JsTc vs 9d9c on Jh8h2c" --stakes 40,100,150
runout equity "AhKh vs JsTc vs 9d9c on Jh8h2c" --stakes 40,100,150 --json
runout equity "AhKh vs JsTc on Jh8h2c" --stakes $40,$60.50 --folded 50,3 --pot 1.5 --breakdown --json
runout equity "JhAd vs QcQd vs AsKd vs 9dJd on 8sQhKs9sTc" --stakes 1.38,4,7.18,7.18 --json
runout equity "AhKh vs QQ+ vs ?" --stakes 4,10,10 --method simulate --deals 20000 --json
runout equity "AhKh vs JsTc" --stakes -5,10 --json
runout equity "AhKh vs JsTc" --pot 3
runout equity --file deals.txt
runout equity --file deals.txt --json
runout equity --file utf16.txt --json
runout equity --file - --json < cp1252.txt
runout equity --file - --stakes 10,20 --json < deals.txt
runout equity --file empty.txt --json
runout equity --file missing.txt --json
runout equity AA vs KK --file deals.txt
runout range 15%
runout range 15% --json
runout range AA KK --json QQ AKs:50% A2s-A5s
runout range JJ+,AJs,T9s:0.5 --board Jh8h2c
runout range --board Jh8h2c JJ+,AJs,T9s:0.5 --dead AcKd --json
runout range JJ+ --dead AcKd
runout range AKs:50 --json
runout spot "AhKh vs JsTc on Jh8h2c" --pot 10 --bet 7.5
runout spot --pot 10 AhKh vs JsTc --bet $7.50 on Jh8h2c --json
runout spot "AhKh vs QQ+,AK on Jh8h2c" --pot 10 --bet 7.5 --call 5 --raise 20 --continues QQ+ --json
runout spot "AhKh vs JsTc on Jh8h2c" --pot 1,000 --bet 0 --method exact --json
runout spot "7c2d vs ? on AhKh9s" --pot 10 --bet 20 --method simulate --deals 20000 --seed 2 --json
runout spot "AhKh vs JsTc on Jh8h2c" --pot -10 --bet 5
runout spot "AhKh vs JsTc on Jh8h2c" --pot 10
runout spot "AhKh vs JsTc on Jh8h2c" --pot 10 --bet 5 --raise 20
runout next "AhKh vs JsTc on Jh8h2c"
runout next AhKh vs JsTc on Jh8h2c --json
runout next "AhKh vs QQ+ on Jh8h2c4s" --method simulate --deals 20000 --seed 3 --json
runout next "AhKh vs JsTc"
runout five "Kh9d on 9sThJdQc3s"
runout five Kh9d on 9sThJdQc3s --json
runout five --json Ah 2h 3h 4h 5h Kd
runout five AhKh
runout outs 15
runout outs 15 --json
runout outs --unseen 46 9 --json
runout outs -1
runout outs
runout census --json
runout census extra
runout review stars.txt
runout review stars.txt --json
runout review stars.txt --json --calls --hero Villain
runout review gg.txt --json
runout review gg.txt --json --calls --hero Villain
runout review eights.txt --json
runout review eights.txt --json --calls --hero Villain
runout review party.txt --json
runout review party.txt --json --calls --hero Villain
runout review winamax.txt --json
runout review winamax.txt --json --calls --hero Hero
runout review phh.txt --json
runout review phh.txt --json --calls
runout review --calls - --json < side_pot.txt
runout review session.txt
runout review session.txt --json
runout review session.txt --line 40 --json
runout review session.txt --line 999
runout review stars.txt --hero Nobody --json
runout review missing.txt
runout review empty.txt --json
""".splitlines()
