"""The edits that adapt a map to a game. Each function yields a sentence for everything that it drops or rounds."""

from __future__ import annotations

from collections.abc import Iterator, MutableSequence
from typing import Any

import numpy as np
import PIL.Image

from mapksy._apps.check.teeworlds.games import DDNET, INFCLASS, MAX_RESOURCES, TW06, TW07, Game
from mapksy._apps.check.teeworlds.layers import GARBLED_BY_INFCLASS, overreads
from mapksy._apps.check.teeworlds.playable import MAX_SPAWNS, SPAWNS, played_layer
from mapksy._apps.check.teeworlds.saved_map import TileKind
from mapksy._apps.check.teeworlds.tiles import MIN_SIDE, flag_effects
from mapksy._core.text import counted
from mapksy._errors import ParseError
from mapksy.generated.teeworlds.enums import GameTile
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds._arrays import window
from mapksy.teeworlds._entities import TILE_NAMES
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._record_layers import QuadLayer
from mapksy.teeworlds._transforms import reserve_tiles

_Curve, _Kind = TeeworldsEnvelope.Curve, TeeworldsItems.Kind
_CONTENT = ("name", "tiles", "quads", "sources", "pixels", "data")
_NO_TEXTS = {"author": "", "version": "", "credits": "", "license": "", "settings": ()}


def _damage(part: object, *attributes: str) -> ParseError | None:
    try:
        for attribute in attributes:
            getattr(part, attribute, None)
    except ParseError as error:
        return error
    return None


def drop_unreadable(map_: Map) -> Iterator[str]:
    """Removes damaged layers, images, sounds and texts. A damaged game layer raises its `ParseError` instead."""
    lists: list[MutableSequence[Any]] = [group.layers for group in map_.groups]
    lists += [map_._content.ungrouped_layers, map_.images, map_.sounds]
    for parts in lists:
        for part in list(parts):
            if error := _damage(part, *_CONTENT):
                if part is map_.game_layer:
                    raise error
                parts.remove(part)
                yield f"a part that cannot be read is left out: {error}"
    for name, empty in _NO_TEXTS.items():
        if error := _damage(map_.info, name):
            setattr(map_.info, name, empty)
            yield f"the info's {name} cannot be read, and is left out: {error}"
        elif getattr(map_.info, name) is None:  # The field refers to some other block, so no text is lost.
            setattr(map_.info, name, empty)


def drop_excess_images(map_: Map, game: Game) -> Iterator[str]:
    """Removes the images that 0.6 has no room for, unused ones first."""
    images = map_.images
    if game == TW06 and (excess := len(images) - MAX_RESOURCES) > 0:
        used = {getattr(layer, "image", None) for layer in map_.layers}
        dropped = sorted(range(len(images)), key=lambda at: (at in used, -at))[:excess]
        for at in sorted(dropped, reverse=True):
            kind = "image" if at in used else "unused image"
            yield f"the {kind} {images.pop(at).name!r} is left out, as {game.label} has room for {MAX_RESOURCES}"


def fit_tilesets(map_: Map) -> Iterator[str]:
    """Scales up the images of tile layers that cannot be cut into 16 by 16 equal tiles."""
    used = {layer.image for layer in map_.layers if isinstance(layer, TileLayer)}
    for number, image in enumerate(map_.images):
        size = image.width + -image.width % 16, image.height + -image.height % 16
        if number in used and size != (image.width, image.height) and (pixels := image.pixels) is not None:
            yield f"the tileset {image.name!r} is scaled to {size[0]} by {size[1]}, which are multiples of 16"
            image.pixels = PIL.Image.fromarray(pixels).resize(size, PIL.Image.Resampling.BILINEAR)


def clear_dangling_references(map_: Map, game: Game) -> Iterator[str]:
    """Sets references that lead nowhere, such as TeeUniverse's envelope -2, to the usual -1."""
    counts = {
        _Kind.image: len(map_.images),
        _Kind.envelope: len(map_.envelopes),
        _Kind.sound: len(map_.sounds),
    }
    for layer in map_._content.all_layers():
        if game != DDNET and _last_color_envelope(layer) >= counts[_Kind.envelope]:
            yield f"{layer._label()} loses a colour envelope that does not exist, so {game.label} now shows it"
        for kind, count in counts.items():
            layer._set_numbers(
                kind, [number if 0 <= number < count else -1 for number in layer._numbers(kind)]
            )


def _last_color_envelope(layer: Layer) -> int:
    """Teeworlds hides a layer or quad whose colour envelope does not exist, and DDNet shows it."""
    if isinstance(layer, QuadLayer):
        return int(layer.quads["color_envelope"].max(initial=-1))
    if isinstance(layer, TileLayer) and layer.kind == LayerKind.TILES and layer.color_envelope is not None:
        return layer.color_envelope
    return -1


def drop_game_layers(map_: Map, game: Game) -> Iterator[str]:
    """Removes the spare game layers that would crash InfClass."""
    if game == INFCLASS and (played := map_.game_layer):
        for group in map_.groups:
            for layer in list(group.layers):
                if isinstance(layer, TileLayer) and layer.kind == LayerKind.GAME:
                    if not overreads(layer._fields, played._fields):
                        return
                    group.layers.remove(layer)
                    yield f"{layer._label()} is left out, as {game.label} plays on a smaller one"


def drop_garbled_layers(map_: Map, game: Game) -> Iterator[str]:
    """Removes the physics layers that InfClass would send to its clients garbled."""
    for group in map_.groups if game == INFCLASS else ():
        for layer in [layer for layer in group.layers if layer.kind in GARBLED_BY_INFCLASS]:
            group.layers.remove(layer)
            yield f"{layer._label()} is left out, as {game.label} would send it to its clients garbled"


def drop_excess_spawns(map_: Map, game: Game) -> Iterator[str]:
    """Keeps as many spawns of each kind as Teeworlds has room for, chosen evenly in the order of the rows."""
    if game in (TW06, TW07) and (layer := played_layer(map_, game)):
        for index in SPAWNS:
            rows, columns = np.nonzero(layer.indices == index)
            if (count := len(rows)) > MAX_SPAWNS:
                dropped = np.delete(np.arange(count), np.arange(MAX_SPAWNS) * count // MAX_SPAWNS)
                layer.tiles[rows[dropped], columns[dropped]] = 0
                tiles = counted(len(dropped), f"{TILE_NAMES[index]} tile")
                yield f"the game layer loses {tiles}, as {game.label} has room for {MAX_SPAWNS}"


def fit_tile_layers(map_: Map, game: Game) -> Iterator[str]:
    """Adapts the flags, colour, padding and size of each tile layer."""
    layers = [layer for layer in map_.layers if isinstance(layer, TileLayer)]
    for layer in layers:
        if flag_effects(fields := layer._fields):
            yield f"{layer._label()} loses the flags {fields.flags}, which are probably a mod's"
            fields.flags &= ~sum(TileKind) | fields.kind
        if (
            game == DDNET
            and layer.kind == LayerKind.TILES
            and not 0 <= min(layer.color) <= max(layer.color) <= 255
        ):
            yield f"the colour {layer.color} of {layer._label()} is clamped to 0 to 255"
            layer.color = np.clip(layer.color, 0, 255).tolist()
        for name in {"skip", "reserved"}.intersection(layer.tiles.dtype.names or ()):
            layer.tiles[name] = 0
        if min(layer.width, layer.height) < (MIN_SIDE if game == DDNET else 1):
            _extend(layer)
    game_layers = [layer for layer in layers if layer.kind == LayerKind.GAME]
    if played := {DDNET: game_layers[-1] if game_layers else None, INFCLASS: map_.game_layer}.get(game):
        for layer in layers:
            if layer.kind not in (LayerKind.TILES, LayerKind.GAME):
                yield from _resize(layer, played.width, played.height)


def _extend(layer: TileLayer) -> None:
    """Grows a layer to 2 by 2 by repeating its border, as the games do anyway. Entities are not repeated."""
    height, width = layer.tiles.shape
    size = max(width, MIN_SIDE), max(height, MIN_SIDE)
    reserve_tiles(layer, *size)
    tiles = window(layer.tiles, 0, 0, *size, repeats_edge=True)
    if layer.kind != LayerKind.TILES:
        for added in (tiles["index"][height:], tiles["index"][:, width:]):
            added[added >= GameTile.SPAWN] = 0
    layer.tiles = tiles


def _resize(layer: TileLayer, width: int, height: int) -> Iterator[str]:
    if (layer.width, layer.height) != (width, height):
        before = np.count_nonzero(layer.indices)
        reserve_tiles(layer, width, height)
        layer.resize(width, height)
        if lost := int(before - np.count_nonzero(layer.indices)):
            yield f"{layer._label()} loses {counted(lost, 'tile')} outside the game layer"


def fit_envelopes(map_: Map, game: Game) -> Iterator[str]:
    """Puts points in order of time, and makes linear the curves that the game treats as linear anyway."""
    for number, envelope in enumerate(map_.envelopes):
        points = envelope.points
        if ((times := np.maximum.accumulate(points["time"].clip(0))) != points["time"]).any():
            yield f"the points of envelope {number} get new times, as theirs are negative or out of order"
            points["time"] = times
        points["curve"][~np.isin(points["curve"], list(_Curve))] = _Curve.linear
        if game in (TW06, INFCLASS):
            is_bezier = points["curve"] == _Curve.bezier
            if is_bezier[:-1].any():
                yield f"the bezier curves of envelope {number} become straight, as {game.label} has none"
            points["curve"][is_bezier], points["handles"] = _Curve.linear, 0
