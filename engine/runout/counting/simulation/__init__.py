"""Random deals, for what is too large to count."""

from runout.counting.simulation.method import Simulation, cost_of_deal

__all__ = ["Simulation", "cost_of_deal"]
