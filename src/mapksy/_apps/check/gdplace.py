"""What the event's backend would have refused, and what does not add up. All are warnings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from mapksy._errors import Finding, warning
from mapksy.gdplace._columns import Rows, grouped
from mapksy.gdplace._history import History
from mapksy.gdplace._objects import COLORS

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
    table = rows.table
    order, is_repeat = grouped(table.keys, rows.numbers)
    places, is_placement = np.arange(len(order)), rows.is_placement[order]
    first_of_key = np.maximum.accumulate(np.where(is_repeat, 0, places))
    placed_before = is_placement.cumsum() - is_placement
    is_known = placed_before > placed_before[first_of_key]
    stands = is_repeat & np.roll(is_placement, 1)
    (ends,) = np.nonzero(~is_placement & stands)
    named = np.fromiter(map(table.chunks.__getitem__, rows.numbers[order[ends]].tolist()), object, len(ends))
    is_elsewhere = named != rows.chunks_of_positions(order[ends - 1])
    for code, what, found in (
        ("unknown-deletion", "deletions of an unknown object", ~is_placement & ~is_known),
        (
            "repeated-deletion",
            "deletions of an object that was deleted before",
            ~is_placement & is_known & ~stands,
        ),
        ("wrong-chunk", "deletions that name another chunk than their object's", ends[is_elsewhere]),
        ("repeated-key", "placements with an object key that was used before", is_placement & is_known),
    ):
        yield code, what, order[found]
    order, is_repeat = grouped(table.push_ids, rows.numbers)
    shared = order[is_repeat | np.roll(is_repeat, -1)]
    with_id = shared[
        np.fromiter(map(table.push_ids.__getitem__, rows.numbers[shared].tolist()), bool, len(shared))
    ]
    yield "repeated-push-id", "records that share a push id", with_id
    is_seconds = (rows.times >= 10**9) & (rows.times < 10**10)
    yield "time-in-seconds", "times that look like seconds, not milliseconds", np.flatnonzero(is_seconds)
