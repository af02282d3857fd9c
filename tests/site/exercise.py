"""Puts the engine through its cases and returns what it said, in CPython and in the browser's runtime alike."""

import json
from importlib import import_module

import runout

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


def missing(modules):
    def fails(module):
        try:
            import_module(module)
        except ImportError as error:
            return f"{module}: {error}"

    return list(filter(None, map(fails, modules)))


def counts(deals):
    return [runout.equity(deal, method="exact").to_dict() for deal in deals]


def readings(cases):
    """One line for each answer or refusal."""
    calls = [
        *[(runout.equity, case["typed"], {}) for case in cases["spellings"] + cases["refusals"]],
        *[(runout.equity, case["deal"], {"method": "simulate", "deals": 1000}) for case in cases["simulated"]],
        *[(runout.describe_range, case["typed"], {}) for case in cases["range-notation"]],
        *[(runout.five, case["cards"], {}) for case in cases["fives"]],
        *[(runout.side_pots, case["deal"], {"stakes": case["stakes"]}) for case in cases["pots"]],
    ]
    return [_said(function, text, **options) for function, text, options in calls]


def grids(tables):
    return [runout.push_or_fold(**table).to_dict() for table in tables]


def reviews(histories):
    files = [text.encode(encoding, "replace") for text in histories for encoding in ENCODINGS]
    return [_said(runout.review, file) for file in files]


def _said(function, *arguments, **options):
    try:
        answer = function(*arguments, **options)
    except runout.DealError as error:
        return f"refused: {error}"
    return repr(answer)


def call(name, argument):
    return json.dumps(globals()[name](json.loads(argument)))
