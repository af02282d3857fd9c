"""What the page's workers do while nobody is waiting for them."""

import gc
import json
from importlib import import_module

from runout.counting import warm_up
from runout.web import respond

__all__ = ["warm_up"]

_REHEARSED = "AhKh vs QQ+ on Jh8h2c3d"
_LOADED_SOON = ("counting.board_classes.holdem", "counting.simulation", "web.ahead", "web.games", "web.ranges")


def rehearse() -> None:
    """Load all that the calculator's first answer needs, for a snapshot of the memory."""
    for call, arguments in ("editor.deal", {"text": _REHEARSED}), ("calculator.answer", {"deal": _REHEARSED}):
        [*respond(call, json.dumps(arguments))]
    for module in _LOADED_SOON:
        import_module(f"runout.{module}")
    gc.collect()
    gc.freeze()
