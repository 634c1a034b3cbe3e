"""Running the examples of a manual."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def pages_in(root):
    return [root / "README.md", *sorted((root / "docs").rglob("*.md"))]


def examples(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def with_samples(folder, samples):
    """The samples, both at hand and under samples/."""
    for target in (folder, folder / "samples"):
        shutil.copytree(
            samples, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.py", "__pycache__")
        )
    return folder


def run_python(page, folder):
    """A page's examples are one script. A comment after `print(...)` that starts with `->` is its output."""
    script = "\n".join(examples(page, "python"))
    (folder / "example.py").write_text(script, encoding="utf-8")
    command = [sys.executable, "-X", "utf8", "example.py"]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{page.name}: {done.stderr}"
    wrong = [line for line in re.findall(r"# -> (.*)", script) if line not in done.stdout.splitlines()]
    assert not wrong, f"{page.name}: expected {wrong} in {done.stdout}"


def run_commands(page, folder):
    """A command may report a difference or a finding, but not wrong usage, a missing file or a traceback."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    lines = [
        line for block in examples(page, "sh") for line in block.splitlines() if line.startswith("mapksy ")
    ]
    for line in lines:
        command = (
            [sys.executable, "-m", *shlex.split(line, comments=True)]
            if os.name == "nt"
            else ["sh", "-c", line]
        )
        done = subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True)
        assert done.returncode in (0, 1) and not re.search(rb"Traceback|No such file", done.stderr), (
            line,
            done.stderr,
        )
