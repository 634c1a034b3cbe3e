"""Celaria, and the start-up of the command line."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import cmt

from benchmarks.harness import Case, Side, in_a_fork
from mapksy import celaria


def _write(path: Path, count: int) -> None:
    m = celaria.Map("Large")
    m.entities = [
        celaria.Block((at % 1000, at // 1000, 5), (4, 4, 1), at % 360, at % 5) for at in range(count)
    ]
    m.save(path)


def ours(path: Path) -> float:
    return sum(entity.position[0] for entity in celaria.load(path).entities)


def theirs(path: Path) -> float:
    return float(sum(entity.position[0] for entity in cmt.decode(path).entities))


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def cases(corpus: Path) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as folder:
        small, large, huge = (Path(folder, f"{count}.cmap") for count in (10, 100_000, 1_000_000))
        for path in (small, large, huge):
            in_a_fork(Side("", partial(_write, path, int(path.stem))))
        ours(small), theirs(small)
        our_side = Side("100,000 entities", partial(ours, large))
        yield Case("Celaria: 100,000 entities", our_side, Side("cmt", partial(theirs, large)), speed=2)
        yield Case(
            "Celaria: 1,000,000 entities", Side("", partial(ours, huge)), our_side, 1 / 12, 1 / 12, same=False
        )
        info = partial(
            _run, Path(sys.executable).with_name("mapksy"), "info", corpus / "celaria" / "a1_Beginning.cmap"
        )
        numpy = Side("`import numpy`", partial(_run, sys.executable, "-c", "import numpy"))
        yield Case("`mapksy info` on a small cmap, whole process", Side("", info), numpy, speed=1 / 1.5)
