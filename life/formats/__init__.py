"""Text to seeds, and frames to text, with no effects. Each format has a module.

bytes → cutting.py → pieces → runs.py → the last of each run → reading.py → Seed
frames → writing.py → bytes
"""
