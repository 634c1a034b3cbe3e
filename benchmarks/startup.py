"""The command line as a whole process, where imports take most of the time."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Case, Side


def _command(name: str, path: Path) -> Side:
    words = [sys.executable, "-m", "mapksy", name, path]
    return Side(f"`mapksy {name}`", partial(subprocess.run, words, check=True, capture_output=True), bool)


def cases(corpus: Path) -> Iterator[Case]:
    path = corpus / "gbx" / "tm2020-map2.Map.Gbx"  # Of median size among the Trackmania 2020 maps.
    check, info = _command("check", path), _command("info", path)
    yield Case("`mapksy check` on one 2020 map, whole process", check, info, speed=1 / 1.6, same=False)
