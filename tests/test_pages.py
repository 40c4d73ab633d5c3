"""The pages are run: what they show is what happens."""

import doctest
import re

import pytest

from tests.support import ROOT, need, shell

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("[a-z]*/**/README.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
DOCTEST = re.compile(r'\n\n +>>> .*?(?=""")', re.DOTALL)
BLOCKS = [(page, *block) for page in PAGES for block in FENCE.findall(page.read_text("utf-8"))]
SESSIONS = sorted({page for page, language, _ in BLOCKS if language == "pycon"})


def blocks(kind):
    found = [(page.parent.name, text) for page, language, text in BLOCKS if language == kind]
    return pytest.mark.parametrize(
        "text", [text for _, text in found], ids=[name for name, _ in found]
    )


def test_every_code_block_is_in_a_known_language():
    unchecked = {"sh", "haskell"}  # installing, interactive and slow commands; the other language
    assert {language for _, language, _ in BLOCKS} == {"console", "pycon", "python"} | unchecked


@blocks("console")
def test_commands_print_what_is_shown(text, tmp_path):
    """A `…` stands for any text."""
    for folder in "examples", "patterns":
        (tmp_path / folder).symlink_to(ROOT / folder)
    if "jq " in text:
        need("jq")
    for entry in re.split(r"(?m)^\$ ", text)[1:]:
        command, _, shown = entry.partition("\n")
        printed = shell(f"exec 2>&1; {command}", tmp_path).stdout
        form = ".*".join(map(re.escape, shown.rstrip().split("…")))
        assert re.fullmatch(form, printed.rstrip(), re.DOTALL), f"$ {command}\n{printed}"


@pytest.mark.parametrize("page", SESSIONS, ids=lambda page: page.parent.name)
def test_python_sessions_print_what_is_shown(page):
    text = "\n".join(text for at, language, text in BLOCKS if (at, language) == (page, "pycon"))
    session = doctest.DocTestParser().get_doctest(text, {}, str(page), None, 0)
    assert doctest.DocTestRunner().run(session).failed == 0


@blocks("python")
def test_quoted_code_is_the_source(text):
    """Doctests may be left out."""
    files = [*ROOT.glob("life/**/*.py"), *ROOT.glob("examples/*.py")]
    sources = (file.read_text("utf-8") for file in files)
    assert any(text in DOCTEST.sub("", source) for source in sources)


def test_every_example_is_run_by_a_page():
    commands = "".join(text for _, language, text in BLOCKS if language == "console")
    examples = [
        path.name for path in (ROOT / "examples").glob("*.*") if path.suffix in (".py", ".sh")
    ]
    assert examples
    assert [name for name in examples if f"examples/{name}" not in commands] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.parent.name)
def test_every_relative_link_leads_to_a_file_that_exists(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
