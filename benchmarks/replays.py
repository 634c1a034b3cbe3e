"""Replays: times and inputs against pygbx, and samples against the official parser, which makes a node for each."""

from __future__ import annotations

import hashlib
import logging
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import Case, Side
from mapksy import gbx

Run = tuple[int | None, list[int], list[int]]
"""A ghost's time, its checkpoint times, and the times of its inputs since the first."""


def ours(path: Path) -> Run:
    ghost = gbx.load_replay(path).ghosts[0]  # pygbx also takes the first ghost.
    inputs = ghost.inputs
    return ghost.time, list(ghost.checkpoints), [one.time - inputs[0].time for one in inputs]


def with_pygbx(path: Path) -> Run:
    from pygbx import Gbx, GbxType

    ghost = Gbx(str(path)).get_class_by_id(GbxType.CTN_GHOST)
    inputs = ghost.control_entries
    return ghost.race_time, ghost.cp_times, [one.time - inputs[0].time for one in inputs]


def our_way(path: Path) -> list[float]:
    way: list[float] = gbx.load_replay(path).ghosts[0].samples.x.tolist()
    return way


def stock_way(path: Path) -> list[float]:
    replay: Any = gbx.load_replay(path).raw.replay
    chunks = replay.chunks[2].body.ghosts[0].node.chunks
    samples = next(one for one in chunks if one.key == 0x0303F005).body.inflated.series.samples
    return [one.motion.position.x for one in samples]


def _side(name: str, read: Callable[[Path], object], paths: list[Path]) -> Side:
    _over(read, paths)  # The first calls pay for the imports.
    return Side(name, partial(_over, read, paths), lambda rows: hashlib.sha256(repr(rows).encode()).digest())


def _over(read: Callable[[Path], object], paths: list[Path]) -> list[object]:
    return [read(path) for path in paths]


def cases(corpus: Path) -> Iterator[Case]:
    logging.disable(logging.CRITICAL)  # pygbx logs on every chunk that it does not know.
    longest, *others = sorted((corpus / "gbx-other").glob("tmf-*"), key=lambda path: -path.stat().st_size)
    for what, paths in ((f"{len(others)} short Forever replays", others), ("a run of 43 minutes", [longest])):
        sides = _side("", ours, paths), _side("pygbx", with_pygbx, paths)
        yield Case(f"Replays: times and inputs of {what}", *sides, speed=1)
    sides = _side("", our_way, [longest]), _side("the stock parser", stock_way, [longest])
    yield Case("Replays: the 26,029 samples of that run", *sides, speed=5)
