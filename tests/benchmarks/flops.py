"""How a range flops, and equity on every flop and for each combo. Each is a whole command, in a new process."""

from timing import in_a_new_process

COMMANDS = [
    ("range", "?", "--flops"),
    ("flops", "40% vs 45%"),
    ("flops", "? vs ?"),
    ("flops", "AhKh vs 45%"),
    ("flops", "40% vs 45% dead 2c3d4h"),
    ("combos", "40% vs 45% on Ks8h5h"),
]


def measure():
    for command, text, *options in COMMANDS:
        code = f"import runout.cli; assert runout.cli.main({[command, text, *options, '--json']}) == 0"
        yield " ".join(["`runout", command, f'"{text}"', *options]) + "`", in_a_new_process(code)
