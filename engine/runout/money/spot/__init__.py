"""The spot check: the price of a call, and what folding, calling and raising are each worth."""
