"""Counts before the flop is complete, with a lane for each class of boards. Each family of games has its method."""
