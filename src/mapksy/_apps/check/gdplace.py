"""Warns of objects that the event's backend would have refused, and of records that contradict each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from mapksy._errors import Finding, warning
from mapksy.gdplace._columns import Rows
from mapksy.gdplace._history import History
from mapksy.gdplace._objects import COLORS
from mapksy.gdplace._times import SECONDS

_CANVAS_SIZE = 24_000
_LAST_ID = 4555
_TRACKS = {4554: 16, 4555: 9}
"""The sound and song triggers, and how many tracks each can play. Their main colour holds the track and the pitch."""


def findings(history: History) -> Iterator[Finding]:
    """One finding for each kind of fault, with a count and the first case."""
    rows = Rows(history._table, history._order)
    for code, what, places in (*_object_faults(rows), *_record_faults(rows)):
        if len(places):
            first = np.min(places)
            key = rows.table.keys[rows.numbers[first]]
            yield warning(
                code, f"{what}: {len(places):,}, the first is history[{first}] with key {key!r:.60}"
            )


def _object_faults(rows: Rows) -> Iterator[tuple[str, str, Any]]:
    objects, x, y = rows.objects, rows.position("x"), rows.position("y")
    ids, order, main = objects["id"], objects["z_order"], objects["main_color"]
    is_inside = (x >= 0) & (x <= _CANVAS_SIZE) & (y >= 0) & (y <= _CANVAS_SIZE)
    is_parallel = (objects["x_angle"].astype(int) - objects["y_angle"]) % 36 == 0
    is_sound = np.isin(ids, list(_TRACKS))
    has_no_track = np.any([(ids == id_) & (main["r"] >= count) for id_, count in _TRACKS.items()], axis=0)
    main_blends, detail_blends = (
        (color["r"] | color["g"] | color["b"] == 0) & (color["blending"] == 1)
        for color in (objects[name] for name in COLORS)
    )
    for code, what, is_faulty in (
        ("object-id", f"with an id outside 1 to {_LAST_ID}", (ids == 0) | (ids > _LAST_ID)),
        ("outside-canvas", f"outside the canvas, 0 to {_CANVAS_SIZE}", ~is_inside),
        ("parallel-axes", "whose two axes are parallel", is_parallel),
        ("z-layer", "with a z_layer above 8", objects["z_layer"] > 8),
        ("z-order", "with a z_order outside -50 to 50", (order < -50) | (order > 50)),
        ("black-blending", "with black that blends", (main_blends & ~is_sound) | detail_blends),
        ("sound-trigger", "with no such track or pitch", has_no_track | (is_sound & (main["g"] > 24))),
    ):
        yield code, f"objects {what}", np.flatnonzero(is_faulty & rows.is_placement)


def _record_faults(rows: Rows) -> Iterator[tuple[str, str, Any]]:
    """Replays the history, and yields the indices of the records with each fault."""
    table, numbers = rows.table, rows.numbers.tolist()
    unknown, deleted_again, wrong_chunk, placed_again = (list[int]() for _ in range(4))
    chunk_by_key: dict[str, str | None] = {}  # The chunk is None once the object is deleted.
    for index, (row, chunk) in enumerate(zip(numbers, rows.chunks().tolist(), strict=True)):
        key = table.keys[row]
        if table.is_placement[row]:
            if key in chunk_by_key:
                placed_again.append(index)
            chunk_by_key[key] = chunk
        elif key not in chunk_by_key:
            unknown.append(index)
        else:
            if chunk_by_key[key] != chunk:
                (deleted_again if chunk_by_key[key] is None else wrong_chunk).append(index)
            chunk_by_key[key] = None
    yield "unknown-deletion", "deletions of an unknown object", unknown
    yield "repeated-deletion", "deletions of an object that was deleted before", deleted_again
    yield "wrong-chunk", "deletions that name another chunk than their object's", wrong_chunk
    yield "repeated-key", "placements with an object key that was used before", placed_again
    push_ids = [table.push_ids[row] for row in numbers]
    shared = {push_id for push_id, count in Counter(push_ids).items() if push_id and count > 1}
    yield (
        "repeated-push-id",
        "records that share a push id",
        [at for at, one in enumerate(push_ids) if one in shared],
    )
    is_seconds = (rows.times >= SECONDS.start) & (rows.times < SECONDS.stop)
    yield "time-in-seconds", "times that look like seconds, not milliseconds", np.flatnonzero(is_seconds)
