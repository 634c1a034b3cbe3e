"""The manual's examples run, and its links lead somewhere."""

import re
import shutil

import pytest

from codegen import api
from tests.manual import examples, pages_in, run_commands, run_python
from tests.support import ROOT, SAMPLES

PAGES = pages_in(ROOT)


def pages_with(language):
    pages = [page for page in PAGES if examples(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pages_with("python")
def test_python_examples(page, tmp_path):
    run_python(page, shutil.copytree(SAMPLES, tmp_path / "samples").parent)


@pages_with("sh")
def test_command_examples(page, tmp_path):
    run_commands(page, shutil.copytree(SAMPLES, tmp_path / "samples").parent)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.fixture(scope="module")
def api_pages():
    return api.render()


@pytest.mark.slow
def test_the_api_reference_gives_types_and_only_usable_constructors(api_pages):
    celaria, gbx = (api_pages[api.FOLDER / name] for name in ("celaria.md", "gbx.md"))
    for entry in ("`sun_vertical: float`", "`mode: Mode | int`", "`ticks_per_second: int` (read-only)"):
        assert f"\n- {entry}: " in celaria
    assert "\n- `position: Vec3`: " in celaria and "`Block(name: str" in gbx
    assert not re.search(r"(?m)^`(Replay|ReplayHeader|Ghost|ClipFile|Object)\(", gbx)
    assert not re.search(r"(?m)^- `\w+`[: ]", celaria + gbx)


@pytest.mark.slow
def test_the_api_reference_is_fresh(api_pages):
    stale = [path.name for path, page in api_pages.items() if path.read_text("utf-8") != page]
    assert stale == [], "run `make api`"
