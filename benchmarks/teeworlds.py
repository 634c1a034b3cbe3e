"""Teeworlds maps beside twmap, zone lookups beside bare numpy, and scaling."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import twmap

from benchmarks.harness import Case, Side, in_a_fork
from mapksy import teeworlds

LOOKUPS = 1_000_000
_INDEX_COLUMNS = {"Tiles": 0, "Game": 0, "Front": 0, "Tele": 1, "Switch": 1, "Tune": 1, "Speedup": 2}
"""Where twmap has a tile's index, by the kind of layer."""


def cases(corpus: Path) -> Iterator[Case]:
    folder = corpus / "teeworlds"
    rows = map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    files = [(folder / row["file"]).read_bytes() for row in rows if row["twmap_error"] is None]
    _change_a_tile(teeworlds.Map().to_bytes())  # The first use imports the writers and zlib-ng.
    yield _scaling()
    yield _adding_quads()
    yield _popping()
    yield _reading(files)
    yield _saving("change one tile", files, _change_a_tile, ("Game",), speed=5)
    yield _saving("change every tile layer", files, _change_all_layers, tuple(_INDEX_COLUMNS))
    yield _tile_lookups(folder / "ptum_infc_skull_b594.map")
    yield _quad_lookups(folder / "ptum_infc_terraria_4678.map")


def _checksum(indices: Any) -> int:
    return zlib.crc32(indices.tobytes())


def _our_layers(m: teeworlds.Map) -> list[teeworlds.TileLayer]:
    return [layer for layer in m.layers if isinstance(layer, teeworlds.TileLayer)]


def _their_layers(m: Any, kinds: Collection[str] = _INDEX_COLUMNS) -> list[Any]:
    return [layer for group in m.groups for layer in group.layers if layer.kind() in kinds]


def _their_indices(data: bytes, kinds: Collection[str] = _INDEX_COLUMNS) -> list[Any]:
    return [
        layer.tiles[..., _INDEX_COLUMNS[layer.kind()]]
        for layer in _their_layers(twmap.Map.from_bytes(data), kinds)
    ]


def _digest(layers: list[Any]) -> list[int]:
    return [_checksum(indices.astype(np.uint8)) for indices in layers]


def _reading(files: list[bytes]) -> Case:
    ours = Side("", lambda data: [layer.indices for layer in _our_layers(teeworlds.load(data))], _digest)
    name = f"Teeworlds: every tile layer of the {len(files)} maps that twmap opens"
    return Case(name, ours, Side("twmap", _their_indices, _digest), speed=3, inputs=files)


def _change_a_tile(data: bytes) -> bytes:
    m = teeworlds.load(data)
    assert m.game_layer
    m.game_layer.indices[1, 1] = 2
    return m.to_bytes()


def _change_all_layers(data: bytes) -> bytes:
    m = teeworlds.load(data)
    for layer in _our_layers(m):
        layer.indices[1, 1] = 2
    return m.to_bytes()


def _saving(
    what: str,
    files: list[bytes],
    ours: Callable[[bytes], bytes],
    kinds: Collection[str],
    speed: float | None = None,
) -> Case:
    def theirs(data: bytes) -> bytes:
        m = twmap.Map.from_bytes(data)
        for layer in _their_layers(m, kinds):
            tiles = layer.tiles
            tiles[1, 1, _INDEX_COLUMNS[layer.kind()]] = 2
            layer.tiles = tiles
        return bytes(m.to_bytes())

    def digest(saved: bytes) -> list[int]:
        """Without speedups, whose index twmap derives from their force when it saves."""
        return _digest(_their_indices(saved, _INDEX_COLUMNS.keys() - {"Speedup"}))

    name = f"The same maps: load, {what} and save"
    return Case(name, Side("", ours, digest), Side("twmap", theirs, digest), speed=speed, inputs=files)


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


def _quad_lookups(path: Path) -> Case:
    """No other library has such a lookup to compare with."""
    zone, xs, ys, times = _probes(path)
    return Case(
        "A million lookups in a zone with animated quads",
        Side("", partial(zone.index_at, xs, ys, times), len),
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


def _ten_times(name: str, noun: str, run: Callable[[int], bytes], count: int) -> Case:
    ours, other = (Side(f"{size:,} {noun}", partial(run, size), len) for size in (10 * count, count))
    return Case(name, ours, other, speed=1 / 12, same=False)


def _adding_quads() -> Case:
    quad = teeworlds.make_quad([(0, 0), (32, 32)])

    def run(count: int) -> bytes:
        m, layer = teeworlds.Map(), teeworlds.QuadLayer()
        m.groups[0].layers.append(layer)
        for _ in range(count):
            layer.add_quad(quad)
        return m.to_bytes()

    return _ten_times("Teeworlds: add ten times the quads, one at a time, and save", "quads", run, 2000)


def _popping() -> Case:
    def run(count: int) -> bytes:
        m = teeworlds.Map()
        for number in range(count):
            m.add_entity("health", (number, 0))
            m.images.append(teeworlds.Image("sun"))
        m.groups[0].layers += [teeworlds.QuadLayer() for _ in range(count)]
        for _ in range(count):
            m.groups[0].layers.pop()
        for _ in range(count):
            m.entities.pop()
            m.images.pop()
        return m.to_bytes()

    return _ten_times("Teeworlds: add and pop ten times the layers, images and entities", "of each", run, 200)
