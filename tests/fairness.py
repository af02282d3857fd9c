"""Whether a sample is fair."""

from math import sqrt


def assert_fits(seen, expected):
    """A chi-squared test, which a fair sample fails less than once in 100,000 times."""
    assert set(seen) == set(expected)
    scale = sum(seen.values()) / sum(expected.values())
    chi_squared = sum((seen[key] - scale * weight) ** 2 / (scale * weight) for key, weight in expected.items())
    assert chi_squared < len(expected) + 6 * sqrt(2 * len(expected))
