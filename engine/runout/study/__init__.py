"""What is built on the evaluator and the counts."""
