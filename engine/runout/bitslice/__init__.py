"""Thousands of yes/no facts, whole numbers or random choices in each operation on a Python int. No poker is here."""
