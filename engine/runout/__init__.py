"""Exact Texas Hold'em equity. The names in `__all__` are the whole public surface; the modules are not part of it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runout.api import equity, get_equity
    from runout.errors import DealError
    from runout.result import Player, Result

__all__ = [
    "DealError",
    "Player",
    "Result",
    "equity",
    "get_equity",
]

# A module is imported on first use, so that the page's first answer does not wait for the rest.
_HOMES = {
    "DealError": "errors",
    "Player": "result",
    "Result": "result",
    "equity": "api",
    "get_equity": "api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'runout' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"runout.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
