"""The manual's links, and the pages that the code names, lead somewhere."""

import re

import pytest
from support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / name if name else page
        assert target.is_file(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_each_page_that_is_named_exists():
    for path in [*PAGES, ROOT / "Dockerfile", *ROOT.glob("src/**/*.py")]:
        for name in re.findall(r"docs/[\w-]+\.md", path.read_text("utf-8")):
            assert (ROOT / name).is_file(), f"{path} names {name}"


def test_each_module_that_the_architecture_page_names_exists():
    modules = [path.as_posix() for path in [*ROOT.glob("src/**/*.py"), *ROOT.glob("tests/**/*.py")]]
    modules += [path.as_posix() for path in ROOT.glob("scripts/*.py")]
    names = re.findall(r"`([\w/]+\.py)`", prose(ROOT / "docs/architecture.md"))
    assert names
    assert [name for name in names if not any(m.endswith(f"/{name}") for m in modules)] == []
