"""The manual's examples run, its links lead somewhere, and its tables agree with the code."""

import re
import shutil
from collections import Counter
from functools import cache

import pytest

from codegen import api
from mapksy import celaria
from tests.manual import examples, pages_in, run_commands, run_python
from tests.support import ROOT, SAMPLES

PAGES = pages_in(ROOT)
CHECKS = {
    "Every format": ["_apps/check/__init__.py", "_errors.py"],
    "Trackmania": ["_apps/check/gbx*.py", "gbx/_file/string_and_node_tables.py"],
    "Teeworlds": ["_apps/check/teeworlds/*.py"],
    "Celaria": ["_apps/check/celaria.py"],
    "GD Place": ["_apps/check/gdplace.py"],
    "Text levels": ["_apps/check/oglr.py"],
}
"""Each section of docs/findings.md, and the source files that report its findings."""
INDIRECT_CODES = {
    "no-{name}": ["no-start", "no-finish"],
    "missing-{what}": ["missing-image", "missing-envelope", "missing-sound"],
    "runs": ["runs"],
}
"""Strings of the source that become finding codes indirectly, and those codes."""
NOT_CODES = {"node-ref", "string-ref"}


def pages_with(language):
    pages = [page for page in PAGES if examples(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pages_with("python")
def test_python_examples(page, tmp_path):
    run_python(page, shutil.copytree(SAMPLES, tmp_path / "samples").parent)


@pages_with("sh")
@pytest.mark.slow
def test_command_examples(page, tmp_path):
    run_commands(page, shutil.copytree(SAMPLES, tmp_path / "samples").parent)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


@cache
def anchors(page):
    """The anchors that GitHub gives a page's headings. A repeated heading gets -1, -2 and so on."""
    titles = re.findall(r"(?m)^#+ (.*)", prose(page))
    counts = Counter(re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles)
    return {f"{name}-{n}" if n else name for name, count in counts.items() for n in range(count)}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = (page.parent / path).resolve() if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize(
    "page",
    [*PAGES, ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md"],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_links(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", re.sub(r"(?s)`.*?`", "", prose(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def codes_in_source(patterns):
    """Finding codes are the hyphenated strings of the checks, and the first argument of a finding."""
    files = [file for pattern in patterns for file in (ROOT / "src" / "mapksy").glob(pattern)]
    source = "".join(file.read_text("utf-8") for file in files)
    found = {
        *re.findall(r'"([a-z]+(?:-[a-z{][\w{}]*)+)"', source),
        *re.findall(r'(?:warning|[Ff]ault|fault_for|note_for)\(\s*"([a-z]+)"', source),
        *re.findall(r'unreadable\(error, "([a-z]+)"', source),
    }
    found |= {code for code in INDIRECT_CODES if f'"{code}"' in source}
    return {code for one in found - NOT_CODES for code in INDIRECT_CODES.get(one, [one])}


def codes_in_manual():
    """The codes in the first column of the tables of findings, by section."""
    sections = re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", prose(ROOT / "docs" / "findings.md"))
    return {
        title: set(re.findall(r"`(.*?)`", " ".join(re.findall(r"(?m)^\|(.*?)\|", text))))
        for title, text in sections
    }


def test_the_manual_lists_exactly_the_finding_codes_of_each_format():
    assert codes_in_manual() == {title: codes_in_source(patterns) for title, patterns in CHECKS.items()}


def test_every_entry_of_the_api_reference_has_text():
    assert api.entries_without_text() == [], "write a docstring, or `doc=` for a Field"


def test_an_entry_of_the_api_reference_without_text_is_found(monkeypatch):
    for undocumented in (celaria.Map.name, celaria.Map.ticks_per_second, celaria.load, celaria.Sphere):
        monkeypatch.setattr(undocumented, "__doc__", "")
    assert api.entries_without_text() == [
        f"mapksy.celaria.{name}" for name in ("load", "Map.name", "Map.ticks_per_second", "Sphere")
    ]


@pytest.fixture(scope="module")
def api_pages():
    return api.render()


@pytest.mark.slow
def test_the_api_reference_gives_types_and_only_usable_constructors(api_pages):
    pages = "\n".join(api_pages[api.FOLDER / name] for name in ("celaria.md", "gbx.md"))
    for entry in ("`sun_vertical: float`", "`position: Vec3`", "`ticks_per_second: int` (read-only)"):
        assert f"\n- {entry}: " in pages
    assert "\n`Block(name: str" in pages
    assert not re.search(r"(?m)^`(Replay|ReplayHeader|Ghost|ClipFile|Object)\(", pages)
    assert not re.search(r"(?m)^- `\w+`[: ]", pages)


@pytest.mark.slow
def test_the_api_reference_is_fresh(api_pages):
    stale = [path.name for path, page in api_pages.items() if path.read_text("utf-8") != page]
    assert stale == [], "run `make api`"
