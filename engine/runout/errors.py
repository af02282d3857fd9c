"""The one error that bad input raises."""


class DealError(ValueError):
    """Input that cannot be used. The message names the thing, the place and the fix.

    `where` is the part at fault, such as "seat 2", "board", "dead" or an option's name, and None for the whole input.
    `span` is the offending text as (start, end) in the input, when there is one.
    `unfinished` is true when typing more could still make the input good.
    """

    def __init__(
        self, message: str, *, where: str | None = None, span: tuple[int, int] | None = None, unfinished: bool = False
    ) -> None:
        super().__init__(message)
        self.where = where
        self.span = span
        self.unfinished = unfinished
