"""Text to seeds, and frames to text, with no effects. Start at reading.py or writing.py.

    bytes → sections, from each opening to its end mark     sections.py
          → pieces, one for each seed                       cutting.py, with notes.py
          → the pieces that are picked                      picking.py
          → a Draft of what each one says                   its format's module
          → a Seed, with the caller's overrides             draft.py

The seed file that people type is the hardest format: table.py cuts its lines into fields, and
seedfile.py and grid.py read them.
"""
