import pytest

from life.engines import tree


@pytest.fixture(autouse=True)
def empty_memos():
    """Empty the quadtree's caches, so that no test depends on what another computed."""
    tree.forget()
