"""The mulberry32 generator, with one output in each lane. Its state is only a counter, so no lane waits for another."""

from runout.bitslice.numbers import Number, add, constant, multiply
from runout.bitslice.planes import first_lanes

_STRIDE = 0x6D2B79F5


def mulberry32(seed: int, first: int, count: int) -> Number:
    """Outputs `first` to `first + count - 1` of the generator, counting from 0.

    >>> from runout.bitslice.numbers import to_values
    >>> to_values(mulberry32(1, 0, 2), 2)
    (2693262067, 11749833)
    """
    lanes = first_lanes(count)
    state = _states(seed + (first + 1) * _STRIDE, count)
    mixed = multiply(_xor_shifted(state, 15), _or(state, 1, lanes))
    stirred = add(mixed, multiply(_xor_shifted(mixed, 7), _or(mixed, 61, lanes)))
    return _xor_shifted([a ^ b for a, b in zip(mixed, stirred, strict=True)], 14)


def _states(start: int, count: int) -> Number:
    """The counter in each lane, built by doubling."""
    state, size = constant(start, 32, 1), 1
    while size < count:
        more = first_lanes(min(size, count - size))
        later = add([plane & more for plane in state], constant(size * _STRIDE, 32, more))
        state = [low | high << size for low, high in zip(state, later, strict=True)]
        size *= 2
    return state


def _xor_shifted(number: Number, shift: int) -> Number:
    return [low ^ high for low, high in zip(number, number[shift:], strict=False)] + number[-shift:]


def _or(number: Number, value: int, lanes: int) -> Number:
    return [lanes if value >> digit & 1 else plane for digit, plane in enumerate(number)]
