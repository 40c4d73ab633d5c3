"""An editable install puts this folder on Python's path, so that our `tests` are not importable.

The folder links to the two packages that a wheel holds, and type checkers can follow the links.
Python imports this file only where git makes no links, as on Windows.
"""

import sys
from importlib import import_module
from pathlib import Path

root = str(Path(__file__).parent.parent)
sys.path.insert(0, root)
sys.modules.pop("life", None)
import_module("life")  # the real package takes this module's place
sys.path.remove(root)

if __name__ == "__main__":
    import_module("life.__main__").main()
