import pytest

from life.engines import hashlife, quadtree
from life.engines.questions import questions


@pytest.fixture(autouse=True)
def tables():
    """The memo tables, emptied so that no test leans on another's answers."""
    found = questions, hashlife.future, quadtree.blank, quadtree.bounds, quadtree.in_common
    for table in found:
        table.cache_clear()
    return found
