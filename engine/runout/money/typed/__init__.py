"""The one reader of typed or pasted amounts.

`cuts` finds the items of a list, `readings` gives the values that a field could have, and `forms` chooses among them.
"""
