"""Errors, checks and printing, kept here so that board.py and rules.py are about Life alone."""
