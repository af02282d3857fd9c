"""Figures and sentences, for the command and the page alike."""

from runout.wording.figures import combos_text, counted, fixed, number, percent, plural, rare_share, signed
from runout.wording.method import Basis, basis_of, basis_of_estimate

__all__ = [
    "Basis",
    "basis_of",
    "basis_of_estimate",
    "combos_text",
    "counted",
    "fixed",
    "number",
    "percent",
    "plural",
    "rare_share",
    "signed",
]
