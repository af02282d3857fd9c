"""Two ranges on every flop."""

from runout.counting.all_flops.boards import FlopCounts, all_deals, cost, count

__all__ = ["FlopCounts", "all_deals", "cost", "count"]
