"""The old names of the parsers in options.py, until the commands have moved."""

from life.cli import options

whole, between, one_of = options.whole_number, options.between, options.one_of
size, cell, box = options.parse_size, options.parse_cell, options.parse_box
columns = options.parse_columns
