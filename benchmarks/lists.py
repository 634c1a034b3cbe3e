"""Appending to and popping from the end of lists, each beside a tenth of the entries, so that quadratic time misses."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any

from benchmarks.harness import SAMPLES, Case, Side
from mapksy import celaria, gbx, teeworlds


def _append_and_pop(find: Callable[[Any], Any], document: Any, entry: Any, count: int) -> None:
    """Gets the list from its document for each call, as in `m.info.settings.pop()`."""
    for _ in range(count):
        find(document).append(entry)
    for _ in range(count):
        find(document).pop()


def _pop_tile_entities(count: int) -> None:
    m = teeworlds.Map(1000, count // 10)
    assert m.game_layer
    m.game_layer.indices[:, ::100] = teeworlds.GameTile.SPAWN
    while m.entities:
        m.entities.pop()


def _add_points(count: int) -> None:
    envelope = teeworlds.Envelope()
    for time in range(count):
        envelope.add_point(time, (time, 0))


def cases(corpus: Path) -> Iterator[Case]:
    m = gbx.load(corpus / "gbx" / "tm2020-alive.Map.Gbx")
    m.clips["in_game"], m.metadata["Times"] = [clip := m.clips["intro"][0].copy()], [1]
    text = gbx.load_clip(next((SAMPLES / "clips").iterdir())).clip
    lists: list[tuple[str, Callable[[Any], Any], Any, Any, int]] = [
        ("Teeworlds settings", attrgetter("info.settings"), teeworlds.Map(), "sv_deepfly 0", 20_000),
        ("Celaria medal times", attrgetter("medal_ticks.gold"), celaria.Map(), 100, 250),
        ("GBX off-zones", attrgetter("off_zones"), m, ((0, 0, 0), (1, 1, 1)), 5000),
        ("GBX trigger cells", attrgetter("trigger_cells"), clip, (1, 2, 3), 10_000),
        ("GBX clips", lambda m: m.clips["in_game"], m, text, 500),
        ("entries of a GBX metadata list", lambda m: m.metadata["Times"], m, 7, 10_000),
    ]
    jobs: list[tuple[str, Callable[[int], None], int]] = [
        *(
            (f"append and pop {{:,}} {name}", partial(_append_and_pop, *how), count)
            for name, *how, count in lists
        ),
        ("pop {:,} Teeworlds entity tiles, one in 100 tiles", _pop_tile_entities, 10_000),
        ("add {:,} Teeworlds envelope points", _add_points, 10_000),
    ]
    for name, run, count in jobs:
        run(10)  # This does the imports.
        whole, tenth = (Side(f"{size:,}", partial(run, size)) for size in (count, count // 10))
        yield Case(f"Lists: {name.format(count)}", whole, tenth, speed=1 / 15)
