import pytest

from life.engines.packed import quadtree


@pytest.fixture(autouse=True)
def empty_memos():
    """Empty the quadtree's caches, so that no test depends on what another computed."""
    quadtree.forget()
