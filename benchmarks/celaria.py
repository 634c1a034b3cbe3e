"""Celaria, and the start-up of the command line."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Iterator, MutableSequence
from functools import partial
from pathlib import Path
from typing import Any

import cmt

from benchmarks.harness import Case, Side, in_a_fork
from mapksy import celaria, oglr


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


def add_checkpoints(count: int) -> Side:
    def run() -> None:
        entities = celaria.Map().entities
        for _ in range(count):
            entities.append(celaria.Block(block_type="checkpoint"))

    return Side(f"{count:,}", run)


def pop_all(entries: MutableSequence[Any], entry: Any, count: int) -> Side:
    return Side(
        f"{count:,}",
        lambda: len([entries.pop() for _ in range(count)]),
        prepare=lambda: entries.extend([entry] * count),
    )


def _editing() -> Iterator[Case]:
    """Each job is compared with a tenth of itself, so that a quadratic one misses."""
    yield Case("Celaria: append 5,000 checkpoints", *map(add_checkpoints, (5000, 500)), speed=1 / 15)
    for name, entries, entry in (
        ("Celaria: pop 10,000 checkpoints", celaria.Map().entities, celaria.Block(block_type="checkpoint")),
        ("Text level: pop 10,000 objects", oglr.Level().objects, oglr.Light(0, 0, 0, "red", 1)),
        ("Text level: pop 10,000 lights", oglr.Level()["light"], oglr.Light(0, 0, 0, "red", 1)),
    ):
        yield Case(
            name, *(pop_all(entries, entry, count) for count in (10_000, 1000)), speed=1 / 15, same=False
        )


def cases(corpus: Path) -> Iterator[Case]:
    yield from _editing()
    with tempfile.TemporaryDirectory() as folder:
        small, large, huge = (Path(folder, f"{count}.cmap") for count in (10, 100_000, 1_000_000))
        for path in (small, large, huge):
            in_a_fork(Side("", partial(_write, path, int(path.stem))))
        ours(small), theirs(small)
        our_side = Side("100,000 entities", partial(ours, large))
        yield Case("Celaria: 100,000 entities", our_side, Side("cmt", partial(theirs, large)), speed=1)
        yield Case(
            "Celaria: 1,000,000 entities", Side("", partial(ours, huge)), our_side, 1 / 12, 1 / 12, same=False
        )
        info = partial(
            _run, Path(sys.executable).with_name("mapksy"), "info", corpus / "celaria" / "a1_Beginning.cmap"
        )
        numpy = Side("`import numpy`", partial(_run, sys.executable, "-c", "import numpy"))
        yield Case("`mapksy info` on a small cmap, whole process", Side("", info), numpy, speed=1 / 1.5)
