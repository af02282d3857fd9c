"""The one way from a result to data that JSON can hold."""

from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from decimal import Decimal

_PLAIN = (str, float, int, type(None))
_SEQUENCES = (tuple, list)


class PlainData:
    """The base of a result's dataclass."""

    _OPTIONAL: ClassVar[tuple[str, ...]] = ()
    """Fields that are left out of the data when all of them are None."""

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data, ready for JSON."""
        fields = vars(self)
        left_out = self._OPTIONAL if all(fields[name] is None for name in self._OPTIONAL) else ()
        return {name: _as_data(value) for name, value in fields.items() if name not in left_out}


def json_number(amount: "Decimal") -> float:
    """The amount as JSON writes it: 40 and not 40.0."""
    whole = int(amount)
    return whole if amount == whole else float(amount)


def _as_data(value: Any) -> object:
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, _SEQUENCES):
        return [_as_data(item) for item in value]
    if isinstance(value, dict):
        return {key: _as_data(item) for key, item in value.items()}
    return value.to_dict() if isinstance(value, PlainData) else json_number(value)
