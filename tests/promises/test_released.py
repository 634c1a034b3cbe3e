"""What was released keeps working: its names, the files that it wrote, and the examples of its manual."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import mapksy
from tests.manual import run_commands, run_python, with_samples
from tests.support import CORPUS, missing, run_cli, strict_json

HERE = Path(__file__).parent
RELEASES = sorted({page.parent.name for page in HERE.glob("*/*.md")})
RELEASED = CORPUS.parent / "released"


@pytest.fixture
def released():
    if not RELEASED.is_dir():
        missing("the record of the releases (../shared/released) is not here")
    return RELEASED


@pytest.mark.parametrize("release", RELEASES)
def test_the_surface_is_still_there(release, released):
    command = [sys.executable, "-B", released / "surface.py", released / f"{release}.txt"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def changes(old, new, where):
    """A later release may add keys, and change nothing."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            yield from changes(old[key], new.get(key, "<absent>"), f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, f"{where}[{index}]")
    elif os.name == "nt" and isinstance(old, float) and isinstance(new, float):
        if new != pytest.approx(
            old, rel=1e-15, abs=1e-15
        ):  # Its C library rounds a sine's last bit otherwise.
            yield f"{where}: {old!r} became {new!r}"
    elif (type(old), old) != (type(new), new):
        yield f"{where}: {old!r} became {new!r}"


def test_stored_files_open_whole(released):
    rows = [json.loads(line) for line in (released / "stored.jsonl").read_bytes().splitlines()]
    assert {row["file"] for row in rows} == {path.name for path in (released / "stored").iterdir()}
    for row in rows:
        path = released / "stored" / row["file"]
        assert list(changes(row["dump"], strict_json(run_cli("dump", path).stdout), path.name)) == []
        assert path.suffix == ".gz" or mapksy.load(path).to_bytes() == path.read_bytes(), path.name


@pytest.mark.parametrize(
    "page", sorted(HERE.glob("*/*.md")), ids=lambda page: f"{page.parent.name}-{page.stem}"
)
def test_the_released_manual_still_runs(page, tmp_path):
    """A folder for each release has the examples of its manual and its samples. They never change."""
    run_python(page, with_samples(tmp_path / "python", page.parent / "samples"))
    run_commands(page, with_samples(tmp_path / "shell", page.parent / "samples"))
