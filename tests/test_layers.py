"""The shape of the source: imports go one way, and the definition stands alone."""

import ast
import subprocess
import sys

import pytest

import life
import life.testing
from tests.support import ROOT

LAYERS = [  # from the bottom up
    {"cells"},
    {"plumbing"},
    {"board"},
    {"rules"},
    {"model", "rule_parsing"},
    {"engines"},
    {"stream"},
    {"formats"},
    {"files"},
    {"analysis", "solve", "verify", "view"},
    {"testing", "pickles"},
    {"cli"},
    {"__init__", "__main__"},
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names}
SOURCES = sorted(str(path.relative_to(ROOT / "life")) for path in (ROOT / "life").rglob("*.py"))


def imports(source):
    for node in ast.walk(ast.parse((ROOT / "life" / source).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_each_layer_imports_only_from_lower_layers():
    for source in SOURCES:
        own = source.split("/")[0].removesuffix(".py")
        used = {name.split(".")[1] for name in imports(source) if name.startswith("life.")}
        upward = {name for name in used - {own} if HEIGHT[name] >= HEIGHT[own]}
        assert not upward, source


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["-c", "import life"], {"typer", "hypothesis"}),
        (["-m", "life", "run"], {"hypothesis", "rich", "PIL", "blessed", "tkinter"}),
    ],
)
def test_startup_does_not_import_libraries_that_it_does_not_need(arguments, unwanted):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True
    )
    loaded = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "life.board" in loaded
    assert not loaded & unwanted


@pytest.mark.parametrize(("module", "page"), [(life, "examples"), (life.testing, "life/testing")])
def test_every_public_name_is_in_the_manual(module, page):
    manual = (ROOT / page / "README.md").read_text("utf-8")
    assert [name for name in module.__all__ if f"`{name}" not in manual] == []
