"""Checks that the times of a run agree with each other, and with the map that the run validated."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from mapksy._apps.race_times import clock
from mapksy._errors import Finding, warning
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._map.header_fields import MedalUnit
from mapksy.gbx._map.model import Map


def of_run(ghost: Ghost, name: str) -> Iterator[Finding]:
    """`name` says which ghost a message is about."""
    times = ghost.checkpoints
    for number, (before, after) in enumerate(pairwise(times), 2):
        if after < before:
            order = (
                f"checkpoint {number} at {clock(after)}, before checkpoint {number - 1} at {clock(before)}"
            )
            yield warning("checkpoint-order", f"{name} passes {order}")
            break
    if times and ghost.time is not None and times[-1] != ghost.time:
        message = f"{name} has the time {clock(ghost.time)}, but its last checkpoint is at {clock(times[-1])}"
        yield warning("finish-time", message)


def of_validation(map_: Map) -> Iterator[Finding]:
    if (ghost := map_.validation_ghost) is None:
        return
    author, driven = map_.author_time, ghost.time
    if map_.medal_unit == MedalUnit.MS and author is not None and driven is not None and author != driven:
        message = f"the author time is {clock(author)}, but the validation ghost drove {clock(driven)}"
        yield warning("author-time", message)
    yield from of_run(ghost, "the validation ghost")
