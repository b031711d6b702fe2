"""Every link in the docs, and every page that the source names, leads somewhere."""

import re
import subprocess

from tests.support.checkout import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("deploy/**/*.md")]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.S | re.M)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(start, link):
    path, _, anchor = link.partition("#")
    target = start.parent / path if path else start
    return target.exists() and (not anchor or anchor in anchors(target))


def links(page):
    return re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))


def test_every_relative_link_and_anchor_exists():
    found = [(page, link) for page in PAGES for link in links(page)]
    assert found
    assert [f"{page.relative_to(ROOT)}: {link}" for page, link in found if not resolves(page, link)] == []


def test_every_page_that_the_source_names_exists():
    # Released migrations and fixtures are never edited, so they may name a page that has moved.
    frozen = [":!*/migrations/*", ":!tests/compatibility/released"]
    command = ["git", "grep", "-IoE", r"docs/[a-z/.-]+\.(md|json|webp)(#[a-z0-9_-]+)?", "--", *frozen]
    uses = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    assert [use for use in uses if not resolves(ROOT / "README.md", use.split(":")[1])] == []


def test_the_readme_lists_every_page_that_is_not_one_games():
    linked = {ROOT / link.partition("#")[0] for link in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/*/*.md")) - linked == set()
