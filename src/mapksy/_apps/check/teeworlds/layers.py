"""Rules for groups and their layers. The games ignore a layer that is in no group."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from mapksy._apps.check.teeworlds.games import (
    CANNOT_READ,
    CRASHES,
    DDNET,
    INFCLASS,
    REFUSES,
    TW06,
    TW07,
    UNCHECKED,
    Effect,
    Effects,
    Fault,
    fault_for,
    note_for,
)
from mapksy._apps.check.teeworlds.saved_map import Layer, SavedMap, TileKind, name_of, present, size_of
from mapksy._core.text import counted
from mapksy._errors import MapError
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._groups import ENTITIES, ZONES
from mapksy.teeworlds._item_nodes import grid_field

PLAIN = (TileKind.tiles, TileKind.game)
GARBLED_BY_INFCLASS = ("front", "speedup", "switch", "tune")
"""InfClass copies these layers for its clients without their tiles, so that they refer to other data blocks."""
_IGNORES = Effect("ignores it")
_WHICH_GAME_LAYER = {
    DDNET: Effect("takes the last"),
    TW06: Effect("takes the first of the last group that has one"),
    TW07: Effect("takes the first (up to 0.7.5, of the last group that has one)"),
    INFCLASS: Effect("plays on the last and shows the first"),
}


def broken_name(name: bytes, label: str, effects: Effects) -> Iterator[Fault]:
    if name.decode("utf-8", "ignore").encode() != name:
        yield Fault("broken-name", f"the name of {label} is not UTF-8, or is cut inside a character", effects)


def groups(saved: SavedMap) -> Iterator[Fault]:
    for number, group in enumerate(saved.groups):
        yield from broken_name(name_of(group), f"group {number}", {})
        if not 0 <= group.first <= group.first + group.count <= len(saved.layers):
            effects = {DDNET: REFUSES, **(UNCHECKED if group.count > 0 else {})}
            yield Fault("missing-layer", f"group {number} lists layers that do not exist", effects)
    for index, count in Counter(
        index for group in saved.groups for index in saved.layer_range(group)
    ).items():
        if count > 1:
            yield Fault("shared-layer", f"{saved.layers[index].label} is in {count} groups", {DDNET: REFUSES})
    if count := sum(layer.group is None for layer in saved.layers):
        yield Fault("unused-layer", f"{count} layer(s) are in no group")
    if count := sum(group.version != 3 for group in saved.groups):
        hidden = Effect("leaves their layers out of what players see")
        yield note_for("old-group", f"{counted(count, 'group')} without version 3", {INFCLASS: hidden})


def game_layers(saved: SavedMap) -> Iterator[Fault]:
    remedy = 'add a `TileLayer` of the kind "game"'
    played = [grid for layer, grid in saved.game_layers if not layer.is_in(ZONES, ENTITIES)]
    if not saved.game_layers:
        effects = {DDNET: REFUSES, **UNCHECKED, INFCLASS: REFUSES}
        yield Fault("no-game-layer", "the map has no game layer", effects, remedy)
    elif not played:
        message = f"the map has no game layer outside {ZONES} and {ENTITIES}"
        yield Fault("no-game-layer", message, {INFCLASS: CRASHES}, "move it to another group")
    if (count := len(saved.game_layers)) > 1:
        crash = {INFCLASS: CRASHES} if played and overreads(saved.game_layers[0][1], played[-1]) else {}
        message = f"the map has {count} game layers"
        yield Fault("several-game-layers", message, _WHICH_GAME_LAYER | crash, "keep one")


def overreads(first: TeeworldsLayer.TileLayer, played: TeeworldsLayer.TileLayer) -> bool:
    """Whether InfClass reads past the game layer that it plays on, since it uses the size of the first one."""
    return (first.height - 1) * played.width + first.width > played.width * played.height


def _records(body: object) -> tuple[str, int, int, Any] | None:
    """For a quad or sound layer: the name of its records, their count, their block and their spec type."""
    if isinstance(body, TeeworldsLayer.QuadLayer):
        return "quads", body.num_quads, body.quads_block, TeeworldsLayer.Quad
    if isinstance(body, TeeworldsLayer.SoundLayer):
        record = TeeworldsLayer.OldSource if body.is_old else TeeworldsLayer.Source
        return "sources", body.num_sources, body.sources_block, record
    return None


def layer_blocks(saved: SavedMap) -> Iterator[int]:
    """The blocks in which DDNet looks for tiles, quads and sound sources."""
    yield from (getattr(grid, grid_field(grid)) for _, grid in saved.grids)
    for layer in saved.layers:
        if layer.group and (records := _records(layer.item.body)) and records[1] > 0:
            yield records[2]


def quads_and_sources(saved: SavedMap) -> Iterator[Fault]:
    for layer in saved.layers:
        if records := _records(layer.item.body):
            yield from broken_name(name_of(layer.item.body), layer.label, {})
            yield from _record_layer(saved, layer, *records)
        elif isinstance(layer.item.body, bytes):
            yield Fault("unknown-layer", f"a layer has the unknown type {layer.item.type}")


def _record_layer(
    saved: SavedMap, layer: Layer, name: str, count: int, number: int, record: Any
) -> Iterator[Fault]:
    readers = {TeeworldsLayer.Quad: UNCHECKED, TeeworldsLayer.Source: {INFCLASS: CRASHES}}
    effects = {DDNET: CANNOT_READ, **readers[record]} if layer.group and record in readers else {}
    if count < 0 and effects:
        yield fault_for("negative-count", f"{layer.label} counts {count} {name}", {INFCLASS: CRASHES})
    if count <= 0 and not 0 <= number < saved.file.num_blocks:
        return
    try:
        size = len(saved.block(number, count * size_of(record)))
    except MapError as error:
        reading = (effects, layer.reader(name)) if count > 0 else ({}, None)
        yield from present(saved.unreadable(layer.label, error, *reading))
        return
    # DDNet's editor gives an empty layer one spare record.
    if size > max(count, 1) * size_of(record):
        yield surplus(layer, size - max(count, 0) * size_of(record), {})


def surplus(layer: Layer, size: int, effects: Effects) -> Fault:
    return Fault("surplus-data", f"the block of {layer.label} has {size:,} bytes more than it needs", effects)


def ddnet_layers(saved: SavedMap) -> Iterator[Fault]:
    for layer in saved.layers:
        body, message = layer.item.body, f"{layer.label} is a DDNet feature"
        is_physics = isinstance(body, TeeworldsLayer.TileLayer) and body.kind not in PLAIN
        if is_physics or isinstance(body, TeeworldsLayer.SoundLayer):
            remedy = "make sure that the map plays without it"
            yield note_for("ignored-layer", message, dict.fromkeys((TW06, TW07), _IGNORES), remedy)
        if isinstance(body, TeeworldsLayer.TileLayer) and body.kind.name in GARBLED_BY_INFCLASS:
            yield note_for("garbled-layer", message, {INFCLASS: Effect("sends it to its clients garbled")})


def references(saved: SavedMap) -> Iterator[Fault]:
    counts = {"image": len(saved.images), "envelope": len(saved.envelopes), "sound": len(saved.sounds)}
    for layer in saved.layers:
        body = layer.item.body
        used = {what: getattr(body, what.replace("envelope", "color_envelope"), -1) for what in counts}
        if (records := _records(body)) and records[1] > 0:
            _, count, number, record = records
            with suppress(MapError):  # `quads_and_sources` reports it.
                content = saved.block(number, count * size_of(record))
                array = np.frombuffer(content, dtype(record), count)
                used["envelope"] = max(array[name].max() for name in record._ksy.fields if "envelope" in name)
        for what, last in used.items():
            if last >= counts[what]:
                message = f"{layer.label} refers to {what} {last}, but the map has {counts[what]}"
                yield Fault(f"missing-{what}", message)
