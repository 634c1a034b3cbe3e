"""The manual's examples run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, SAMPLES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def pages_with(language):
    pages = [page for page in PAGES if examples(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


@pytest.fixture
def folder(tmp_path):
    """The samples, both at hand and under samples/."""
    for target in (tmp_path, tmp_path / "samples"):
        shutil.copytree(
            SAMPLES, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.py", "__pycache__")
        )
    return tmp_path


@pages_with("python")
def test_python_examples(page, folder):
    """A page's examples are one script. A comment after `print(...)` that starts with `->` is its output."""
    script = "\n".join(examples(page, "python"))
    (folder / "example.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "example.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert [line for line in re.findall(r"# -> (.*)", script) if line not in done.stdout.splitlines()] == []


@pages_with("sh")
def test_command_examples(page, folder):
    """A command may report a difference or a finding, but not wrong usage, a missing file or a traceback."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    lines = [
        line for block in examples(page, "sh") for line in block.splitlines() if line.startswith("mapksy ")
    ]
    for line in lines:
        done = subprocess.run(
            line, shell=True, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True
        )
        assert done.returncode in (0, 1) and not re.search(rb"Traceback|No such file", done.stderr), line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links(page):
    targets = re.findall(
        r"\]\((?!https?:|#)([^)#]+)", re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text("utf-8"))
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []
