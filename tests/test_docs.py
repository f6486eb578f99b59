"""The examples in the README and the manual run, and the manual names the whole library."""

import doctest
import re
from pathlib import Path

import pytest

import bohnen

ROOT = Path(__file__).parent.parent
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if page.exists()]
EXAMPLES = {page.name: text for page in PAGES if ">>>" in (text := page.read_text("utf-8"))}


@pytest.mark.parametrize("name", EXAMPLES)
def test_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence is no part of the expected output.
    text = re.sub(r"(?m)^ *```.*$", "", EXAMPLES[name])
    test = doctest.DocTestParser().get_doctest(text, {}, name, name, 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


def test_the_package_docstring_runs():
    results = doctest.testmod(bohnen)
    assert results.attempted and not results.failed


@pytest.mark.parametrize("name", bohnen.__all__)
def test_every_public_name_is_documented(name):
    assert re.search(rf"`{name}\b", (ROOT / "docs/interfaces.md").read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert anchor in anchors, f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = re.findall(r"\| \[.*?\]\(docs/(\w+\.md)\)", (ROOT / "README.md").read_text("utf-8"))
    assert sorted(listed) == sorted(page.name for page in ROOT.glob("docs/*.md"))


def test_pages_that_the_sources_name_exist():
    named = {
        page: source
        for folder in ("src", "tools", "web")
        for source in (ROOT / folder).rglob("*")
        if source.suffix in (".py", ".js", ".c", ".h")
        for page in re.findall(r"\bdocs/\w+\.md", source.read_text("utf-8"))
    }
    assert named
    assert {page: source for page, source in named.items() if not (ROOT / page).exists()} == {}
