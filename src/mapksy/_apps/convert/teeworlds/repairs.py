"""The edits that fit a map to a game. Each yields a sentence for what it drops or rounds."""

from __future__ import annotations

from collections.abc import Iterator, MutableSequence
from typing import Any

import numpy as np

from mapksy._apps.check.teeworlds.games import DDNET, INFCLASS, MAX_RESOURCES, TW06, TW07, Game
from mapksy._apps.check.teeworlds.layers import overreads
from mapksy._apps.check.teeworlds.saved_map import TileKind
from mapksy._apps.check.teeworlds.tiles import MIN_SIDE, flag_effects
from mapksy._core.text import counted
from mapksy._errors import ParseError
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.teeworlds._layers import LayerKind, TileLayer
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._records import GameTile
from mapksy.teeworlds._versions import set_image_version, set_runs, set_wide_points

_Curve = TeeworldsEnvelope.Curve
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
    """Raises the error of the game layer, without which nothing is left to play."""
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


def fit_resources(map_: Map, game: Game) -> Iterator[str]:
    images = map_.images
    if game == TW06 and (excess := len(images) - MAX_RESOURCES) > 0:
        used = {getattr(layer, "image", None) for layer in map_.layers}
        dropped = sorted(range(len(images)), key=lambda at: (at in used, -at))[:excess]
        for at in sorted(dropped, reverse=True):
            kind = "image" if at in used else "unused image"
            yield f"the {kind} {images.pop(at).name!r} is left out, as {game.label} has room for {MAX_RESOURCES}"
    for image in images:
        if not image.is_external:
            image.pixels = image.pixels  # Which stores them as RGBA.
        set_image_version(image, 2 if game == TW07 else 1)


def drop_game_layers(map_: Map, game: Game) -> Iterator[str]:
    """Only those on which InfClass would crash."""
    if game == INFCLASS and (played := map_.game_layer):
        for group in map_.groups:
            for layer in list(group.layers):
                if isinstance(layer, TileLayer) and layer.kind == LayerKind.GAME:
                    if not overreads(layer._fields, played._fields):
                        return
                    group.layers.remove(layer)
                    yield f"{layer._label()} is left out, as {game.label} plays on a smaller one"


def fit_tile_layers(map_: Map, game: Game) -> Iterator[str]:
    layers = [layer for layer in map_.layers if isinstance(layer, TileLayer)]
    for layer in layers:
        if game in flag_effects(fields := layer._fields):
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
    for one in map_._content.all_layers():
        if isinstance(one, TileLayer):
            set_runs(one, game == TW07)


def _extend(layer: TileLayer) -> None:
    """The games repeat a layer's border for ever, so a copy of it changes nothing. Entities are not repeated."""
    height, width = layer.tiles.shape
    layer.resize(max(width, MIN_SIDE), max(height, MIN_SIDE))
    border = layer.tiles.copy()
    if layer.kind != LayerKind.TILES:
        border["index"][border["index"] >= GameTile.SPAWN] = 0
    if height == 1:
        layer.tiles[1] = border[1] = border[0]
    if width == 1:
        layer.tiles[:, 1] = border[:, 0]


def _resize(layer: TileLayer, width: int, height: int) -> Iterator[str]:
    if (layer.width, layer.height) != (width, height):
        before = np.count_nonzero(layer.indices)
        layer.resize(width, height)
        if lost := int(before - np.count_nonzero(layer.indices)):
            yield f"{layer._label()} loses {counted(lost, 'tile')} outside the game layer"


def fit_envelopes(map_: Map, game: Game) -> Iterator[str]:
    """Like 0.7's editor, it writes wide points only where they are needed."""
    has_handles = False
    for number, envelope in enumerate(map_.envelopes):
        points = envelope.points
        is_bezier = points["curve"] == _Curve.bezier
        if game in (TW06, INFCLASS):
            if is_bezier[:-1].any():
                yield f"the bezier curves of envelope {number} become straight, as {game.label} has none"
            points["curve"][is_bezier], points["handles"] = _Curve.linear, 0
        has_handles |= is_bezier.any() or any(points["handles"].tobytes())
    set_wide_points(map_, game == TW07 and bool(has_handles))
