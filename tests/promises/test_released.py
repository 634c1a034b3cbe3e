"""What was released keeps working: its names, the files that it wrote, and the examples of its manual."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import mapksy
from tests.manual import run_commands, run_python, with_samples
from tests.support import CORPUS, ROOT, missing, run_cli, strict_json

RELEASE = "74b4893"
TOPICS = [
    "celaria",
    "command-line",
    "editing",
    "gbx",
    "gdplace",
    "limits-and-errors",
    "oglr",
    "other-languages",
]
TOPICS += ["rendering", "replays", "teeworlds", "teeworlds-games", "web-ide"]
PAGES = ["README.md", *(f"docs/{name}.md" for name in TOPICS)]
UPGRADES = {
    # The released sample's human spawns touch the floor, where InfClass cannot use them.
    'print(m.check(target="infclass"))': 'print([f for f in m.check(target="infclass") if f.code != "no-spawn"])',
}
"""Code in the released manual that the changelog tells users to change, and what it becomes."""
RELEASED = CORPUS.parent / "released"


@pytest.fixture
def released():
    if not RELEASED.is_dir():
        missing("the record of the releases (../shared/released) is not here")
    return RELEASED


def test_each_documented_name_is_kept_or_in_the_changelog(released):
    command = [
        sys.executable,
        "-B",
        released / "surface.py",
        released / f"{RELEASE}.txt",
        ROOT / "CHANGELOG.md",
    ]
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


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The manual and the samples of the release, from the git history."""
    command = ["git", "archive", "--format=zip", RELEASE, *PAGES, "samples"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True) if shutil.which("git") else None
    if not done or done.returncode:
        missing(f"needs a git clone that has commit {RELEASE}")
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder := tmp_path_factory.mktemp("release"))
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("name", PAGES)
def test_the_released_manual_still_runs(name, checkout, tmp_path):
    text = (checkout / name).read_text(encoding="utf-8")
    for old, new in UPGRADES.items():
        text = text.replace(old, new)
    (page := tmp_path / Path(name).name).write_text(text, encoding="utf-8")
    run_python(page, with_samples(tmp_path / "python", checkout / "samples"))
    run_commands(page, with_samples(tmp_path / "shell", checkout / "samples"))
