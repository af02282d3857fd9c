"""What the worker does while nobody is waiting for it."""

from runout.counting import warm_up

__all__ = ["warm_up"]
