"""What hypothesis loads when it starts. It is installed beside the package, as `life_plugins`.

The project under test may have a `life.py` of its own, so nothing here is first to import `life`.
"""

import sys


def register_strategies() -> None:
    """So that `st.from_type` knows our types."""
    if "life.stream.frame" in sys.modules:  # then `life` is ours
        import life.testing  # noqa: F401
