"""Text to seeds, and frames to text, with no effects. Start at reading.py or writing.py.

    bytes → pieces, one for each pattern or frame       cutting.py
          → the last piece of each run                  runs.py
          → a Draft of what it says                     titles.py, and then its format's module
          → a Seed, with the caller's overrides         draft.py

The seed file that people type is the hardest format: table.py cuts its lines into fields, and
seedfile.py and grid.py read them.
"""
