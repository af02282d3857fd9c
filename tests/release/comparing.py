"""How a later answer may differ from the release's.

It may have new keys, fields, notes and optional parameters, its keys in another order, other English, and other digits
where it was simulated.
"""

from math import isclose, sqrt

from release.uses import SAMPLE

_KEYED_BY_DATA = {"cards", "classes", "combos", "five", "needs", "seven", "streets", "tied", "wins_by_hand"}
"""A new key in one of these is another answer, not another field."""

_SHARE = 4 * sqrt(2 * 0.25 / SAMPLE)
"""Four standard errors of the difference between two simulated shares, at their widest."""
_LARGEST_POT = 50
_SIMULATED = {
    **dict.fromkeys(["win", "tie", "equity"], _SHARE),
    **dict.fromkeys(["wins", "ties", "wins_by_hand"], _SHARE * SAMPLE),
    **dict.fromkeys(["expected", "ev", "largest_bet"], _SHARE * _LARGEST_POT),
    "cards": _SHARE * sqrt(48),  # The cards to come share the sample.
    "standard_error": sqrt(0.25 / SAMPLE),
}


def keys_by_place(value, place=()):
    """Each key in a recording, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield (*place, key)
            yield from keys_by_place(item, (*place, key))
    elif isinstance(value, list):
        for item in value:
            yield from keys_by_place(item, place)


def breaches(then, now, *, known=frozenset(), simulated=False):
    """What a program written for `then` would trip on in `now`.

    `known` is the `keys_by_place` of the release's other answers. A key that it gave there and left out here must stay
    out, since a program may ask whether it is present.
    """

    def compare(then, now, place):
        names = [key for key in place if not key.startswith("<")]
        name = names[-1] if names else None
        slack = next((_SIMULATED[key] for key in names if key in _SIMULATED), 0) if simulated else 0
        if type(then) is not type(now):
            kept = False
        elif isinstance(then, dict):
            counted = [key for key in now if key in then or name in _KEYED_BY_DATA or (*place, key) in known]
            if set(counted) != set(then):
                yield f"{'.'.join(place)}: the keys were {list(then)}, and are {list(now)}"
            for key in then.keys() & now.keys():
                yield from compare(then[key], now[key], (*place, key))
            return
        elif isinstance(then, list) and name in ("notes", "offers"):
            kept = set(then) <= set(now) and all(isinstance(item, str) for item in now)
        elif isinstance(then, list) and len(then) == len(now):
            for old, new in zip(then, now, strict=True):
                yield from compare(old, new, place)
            return
        elif place[-1:] == ("<Decimal>",) and slack:
            kept = isclose(float(then), float(now), abs_tol=slack)
        elif isinstance(then, float) or (slack and isinstance(then, int)):
            # A sum taken in another order may differ in its last bits.
            kept = isclose(then, now, rel_tol=1e-12, abs_tol=slack or 1e-13)
            kept &= name != "standard_error" or (then > 0) == (now > 0)
        else:
            kept = then == now
        if not kept:
            yield f"{'.'.join(place)}: was {then!r}, and is {now!r}"

    return list(compare(then, now, ()))


def takes_the_same_calls(then, now):
    """Whether a list of parameters has only gained defaults and optional ones, with any positional among them last."""
    now = [parameter.partition("=")[0] if parameter.partition("=")[0] in then else parameter for parameter in now]
    (positional, keywords), (positional_now, keywords_now) = _split(then), _split(now)
    return (
        positional_now[: len(positional)] == positional
        and [parameter for parameter in keywords_now if parameter in keywords] == keywords
        and all("=" in parameter for parameter in now if parameter not in [*then, "*"])
    )


def _split(parameters):
    star = parameters.index("*") if "*" in parameters else len(parameters)
    return parameters[:star], parameters[star + 1 :]
