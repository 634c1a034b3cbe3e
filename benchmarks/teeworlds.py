"""Teeworlds maps beside twmap, zone lookups beside bare numpy and scalar calls, and scaling."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import twmap

from benchmarks.harness import Case, Side, in_a_fork
from mapksy import teeworlds

LOOKUPS = 1_000_000


def cases(corpus: Path) -> Iterator[Case]:
    folder = corpus / "teeworlds"
    rows = map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    files = [(folder / row["file"]).read_bytes() for row in rows if row["twmap_error"] is None]
    _change_a_tile(teeworlds.Map().to_bytes())  # The first use imports the writers and zlib-ng.
    yield _scaling()
    yield _reading(files)
    yield _saving(files)
    yield _tile_lookups(folder / "ptum_infc_skull_b594.map")
    yield _quad_lookups(folder / "ptum_infc_terraria_4678.map")


def _checksum(indices: Any) -> int:
    return zlib.crc32(indices.tobytes())


def _reading(files: list[bytes]) -> Case:
    def ours() -> list[Any]:
        layers = (layer for data in files for layer in teeworlds.load(data).layers)
        return [layer.indices for layer in layers if isinstance(layer, teeworlds.TileLayer)]

    def theirs() -> list[Any]:
        columns = {"Tiles": 0, "Game": 0, "Front": 0, "Tele": 1, "Switch": 1, "Tune": 1, "Speedup": 2}
        layers = (
            one for data in files for group in twmap.Map.from_bytes(data).groups for one in group.layers
        )
        return [layer.tiles[..., columns[layer.kind()]] for layer in layers if layer.kind() in columns]

    def digest(layers: list[Any]) -> list[int]:
        return [_checksum(indices.astype(np.uint8)) for indices in layers]

    name = f"Teeworlds: load {len(files)} maps and read every tile layer"
    return Case(name, Side("mapksy", ours, digest), Side("twmap", theirs, digest), speed=3)


def _change_a_tile(data: bytes) -> bytes:
    m = teeworlds.load(data)
    assert m.game_layer
    m.game_layer.indices[1, 1] = 2
    return m.to_bytes()


def _saving(files: list[bytes]) -> Case:
    def theirs(data: bytes) -> bytes:
        m = twmap.Map.from_bytes(data)
        tiles = m.game_layer().tiles
        tiles[1, 1, 0] = 2
        m.game_layer().tiles = tiles
        return bytes(m.to_bytes())

    def digest(saved: list[bytes]) -> list[int]:
        return [_checksum(twmap.Map.from_bytes(data).game_layer().tiles[..., 0]) for data in saved]

    return Case(
        f"Teeworlds: load {len(files)} maps, change one tile and save",
        Side("mapksy", lambda: list(map(_change_a_tile, files)), digest),
        Side("twmap", lambda: list(map(theirs, files)), digest),
        speed=5,
    )


def _probes(path: Path) -> tuple[teeworlds.Zone, Any, Any, Any]:
    """The damage zone, and places all over the map, each at a time of its own."""
    m, chance = teeworlds.load(path), np.random.default_rng(1)
    assert m.game_layer
    m.zones["icDamage"].index_at([0], [0])
    xs, ys = (
        chance.uniform(-100, 32 * side + 100, LOOKUPS) for side in (m.game_layer.width, m.game_layer.height)
    )
    return m.zones["icDamage"], xs, ys, chance.uniform(0, 60, LOOKUPS)


def _tile_lookups(path: Path) -> Case:
    zone, xs, ys, _ = _probes(path)
    (layer,) = zone.layers
    assert isinstance(layer, teeworlds.TileLayer)
    grid = np.ascontiguousarray(layer.indices)

    def bare() -> Any:
        columns = np.clip(np.rint(xs).astype(np.intp) // 32, 0, layer.width - 1)
        return grid[np.clip(np.rint(ys).astype(np.intp) // 32, 0, layer.height - 1), columns]

    def digest(found: Any) -> int:
        return _checksum(found.astype(np.int32))

    ours = Side("mapksy", partial(zone.index_at, xs, ys), digest)
    return Case("A million lookups in a tile zone", ours, Side("bare numpy", bare, digest), speed=1 / 2)


def _quad_lookups(path: Path, count: int = 20_000) -> Case:
    """A million scalar calls take minutes, so they get a fiftieth of the points, and the target counts that in."""
    zone, xs, ys, times = _probes(path)
    rows = np.column_stack((xs, ys, times))[:count].tolist()
    return Case(
        "A million lookups in a zone with animated quads",
        Side("mapksy", partial(zone.index_at, xs, ys, times), lambda found: found[:count].tolist()),
        Side(f"{count:,} scalar calls", lambda: [zone.index_at(*row) for row in rows]),
        speed=20 * count / LOOKUPS,
    )


def _scaling() -> Case:
    def build(height: int) -> bytes:
        m, chance = teeworlds.Map(), np.random.default_rng(1)
        assert m.game_layer
        m.game_layer.indices = chance.integers(0, 4, (height, 250)).repeat(8, axis=1)
        return m.to_bytes()

    def side(height: int) -> Side:
        """The map is built in another process, whose freed memory the measured one cannot reuse."""
        data = in_a_fork(Side("building", partial(build, height))).digest
        return Side(f"{2000 * height:,} tiles", partial(_change_a_tile, data), len)

    name = "Teeworlds: load, change and save ten times the tiles"
    return Case(name, side(10_000), side(1000), speed=1 / 12, memory=1 / 12, same=False)
