import pytest

from life.engines import bits, hashlife, quadtree


@pytest.fixture(autouse=True)
def tables():
    """The memo tables, emptied so that no test leans on another's answers."""
    found = bits.questions, hashlife.future, quadtree.blank, quadtree.bounds, quadtree.in_common
    for table in found:
        table.cache_clear()
    return found
