"""Reading seeds from bytes, and writing frames as bytes. Start at reading.py or writing.py.

    bytes → sections, cut where a format starts or ends     sections.py
          → pieces, one for each seed                       cutting.py, with notes.py
          → the pieces that are picked                      picking.py
          → a Draft of what each piece says                 its format's module
          → a Seed, with the caller's overrides             draft.py

The seed file that people type is the hardest format: table.py cuts its lines into fields, and
seedfile.py and grid.py read them.
"""
