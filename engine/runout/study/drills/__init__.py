"""Three drills in reading a hand: the questions, how they are dealt, and how they are graded."""
