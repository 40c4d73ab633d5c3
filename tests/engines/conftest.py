import pytest

from life.engines import tree


@pytest.fixture(autouse=True)
def empty_memos():
    """So that no test leans on another's answers."""
    tree.forget()
