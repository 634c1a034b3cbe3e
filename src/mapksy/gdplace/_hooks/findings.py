"""What the event's backend would have refused, and what does not add up. All are warnings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from mapksy._errors import Finding, warning
from mapksy.gdplace._canvas import rows_of
from mapksy.gdplace._columns import Rows
from mapksy.gdplace._history import History
from mapksy.gdplace._objects import COLORS

_CANVAS_SIZE = 24_000
_LAST_ID = 4555
_TRACKS = {4554: 16, 4555: 9}
"""The sound and song triggers, and how many tracks each can play. Their main colour holds the track and the pitch."""


def findings(history: History) -> Iterator[Finding]:
    """One finding for each kind of fault, with a count and the first case."""
    rows = rows_of(history._table, history._order)
    for code, what, places in (*_object_faults(rows), *_record_faults(rows)):
        if len(places):
            key = rows.table.keys[rows.numbers[places[0]]]
            yield warning(
                code, f"{what}: {len(places):,}, the first is history[{places[0]}] with key {key!r:.60}"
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
    faults: defaultdict[str, list[int]] = defaultdict(list)
    placed_in: dict[str, str | None] = {}  # None once it is deleted.
    keys = rows.texts(rows.table.keys).tolist()
    records = zip(keys, rows.chunks().tolist(), rows.is_placement.tolist(), strict=True)
    for place, (key, chunk, is_placement) in enumerate(records):
        if is_placement:
            if key in placed_in:
                faults["repeated-key"].append(place)
            placed_in[key] = chunk
        elif key not in placed_in:
            faults["unknown-deletion"].append(place)
        else:
            if placed_in[key] != chunk:
                faults["repeated-deletion" if placed_in[key] is None else "wrong-chunk"].append(place)
            placed_in[key] = None
    ids = rows.texts(rows.table.push_ids).tolist()
    uses = Counter(ids)
    faults["repeated-push-id"] = [place for place, id_ in enumerate(ids) if id_ and uses[id_] > 1]
    for code, what in (
        ("unknown-deletion", "deletions of an unknown object"),
        ("repeated-deletion", "deletions of an object that was deleted before"),
        ("wrong-chunk", "deletions that name another chunk than their object's"),
        ("repeated-key", "placements with an object key that was used before"),
        ("repeated-push-id", "records that share a push id"),
    ):
        yield code, what, faults[code]
    is_seconds = (rows.times >= 10**9) & (rows.times < 10**10)
    yield "time-in-seconds", "times that look like seconds, not milliseconds", np.flatnonzero(is_seconds)
