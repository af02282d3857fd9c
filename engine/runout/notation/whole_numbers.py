"""Reading a typed whole number: a count of deals or cards, or a seed."""

import unicodedata

from runout.errors import DealError
from runout.notation.characters import printable
from runout.notation.grammar import pattern

_WHOLE = r"[-+]?(?:\d{1,30}|\d{1,3}(?:[,_ ]\d{2,3}){0,8}[,_ ]\d{3})"


def read_whole(text: str, name: str, *, where: str | None = None) -> int:
    """Digits, which may be grouped in thousands. `name` is what messages call the number, after "the".

    >>> read_whole("50,000", "deals"), read_whole(" 1 000 000", "seed"), read_whole("-7", "seed")
    (50000, 1000000, -7)
    """
    digits = unicodedata.normalize("NFKC", text).strip()
    if not digits:
        raise DealError(f"Write the {name}.", where=where, unfinished=True)
    if not pattern(_WHOLE).fullmatch(digits):
        raise DealError(f'"{printable(text[:40])}" is not a whole number. Write the {name} in digits.', where=where)
    return int(pattern("[, _]").sub("", digits))
