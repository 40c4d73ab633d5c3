"""How a Board and a Rule behave as Python values: checked, printed and pickled.

It is kept here so that board.py and rules.py can be about Life alone.
"""
