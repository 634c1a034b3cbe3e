"""The game view: a map's design layers as the DDNet client draws them, with the camera in the middle."""

from __future__ import annotations

import math
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured
from PIL import Image

from mapksy._apps.render.plan import Array, Time, table
from mapksy._apps.render.teeworlds.framing import content_box, longest_period, seconds
from mapksy._apps.render.teeworlds.quads import draw_quads
from mapksy._apps.render.teeworlds.surface import Surface
from mapksy._apps.render.teeworlds.textures import Textures
from mapksy._apps.render.teeworlds.tiles import draw_tiles
from mapksy._apps.render.viewport import Region, Viewport
from mapksy._errors import MapError
from mapksy._work import Unit
from mapksy.teeworlds import EnvelopeKind, Group, LayerKind, Map, QuadLayer, TileLayer
from mapksy.teeworlds._arrays import UNIT
from mapksy.teeworlds._map import NOT_A_MAP

_BACKGROUND = (128, 128, 128)
"""DDNet's default `cl_background_color`."""
_SCREEN_AREA, _SCREEN_WIDTH, _SCREEN_HEIGHT = 1150 * 1000, 1500, 1050
"""At the default zoom a screen shows this area in world units, and at most this width and height."""
_MAX_ASPECT = 4
_CHANNELS: dict[EnvelopeKind | int, int] = {EnvelopeKind.SOUND: 1, EnvelopeKind.POSITION: 3}


class Scenery:
    """The `GameView` of a Teeworlds map."""

    points_down = True

    def __init__(self, map_: Map, images: Path | None) -> None:
        if not map_._content.loaded.is_map:
            raise MapError(NOT_A_MAP)
        self._map, game = map_, map_.game_layer
        self._envelopes = dict(enumerate(map_.envelopes))
        self._game_group = next((group for group in map_.groups if game in group.layers), None)
        self._groups = {group: _design_layers(group) for group in map_.groups if not self._is_hidden(group)}
        self._layers = [layer for layers in self._groups.values() for layer in layers]
        self._textures = Textures(map_, {layer.image for layer in self._layers}, images)

    def _is_hidden(self, group: Group) -> bool:
        return group is not self._game_group and group.clipping and min(group.clip[2:]) <= 0

    @cached_property
    def span(self) -> tuple[float, float]:
        used = set[int]()
        for layer in self._layers:
            if isinstance(layer, QuadLayer):
                used.update(layer.quads["position_envelope"].tolist(), layer.quads["color_envelope"].tolist())
            elif layer.color_envelope is not None:
                used.add(layer.color_envelope)
        return 0, longest_period(self._map, used)

    def whole(self, time: Time | None) -> Region:
        """The game layer without its repeated border, widened if the picture would be a thin strip."""
        game = self._map.game_layer
        if game is None or not game.indices.size:
            return 0, 0, _SCREEN_WIDTH, _SCREEN_HEIGHT
        low, high = content_box([game.indices], table([], 2))
        half = np.maximum(high - low, (high - low).max() / _MAX_ASPECT) / 2
        (x0, y0), (x1, y1) = ((low + high) / 2 - half).tolist(), ((low + high) / 2 + half).tolist()
        return x0, y0, x1, y1

    def draw(self, viewport: Viewport, time: Time | None) -> Image.Image:
        picture = Image.new("RGB", (viewport.width, viewport.height), _BACKGROUND)
        surfaces = self._surfaces(picture, viewport)
        quads = sum(len(layer.quads) for layer in surfaces if isinstance(layer, QuadLayer))
        viewport.count_drawing(Unit.FILL, 0, shapes=quads)
        uses = {(layer, name): use for layer in surfaces for name, use in _envelope_uses(layer).items()}
        values = dict(zip(uses, self._values(list(uses.values()), seconds(time)), strict=True))
        for layer, surface in surfaces.items():
            if isinstance(layer, TileLayer):
                self._draw_tile_layer(surface, layer, values[layer, "color"][0])
            else:
                self._draw_quad_layer(surface, layer, values[layer, "position"], values[layer, "color"])
        return picture

    def _surfaces(self, picture: Image.Image, viewport: Viewport) -> dict[TileLayer | QuadLayer, Surface]:
        """The surface of each layer whose group is not clipped away, from back to front."""
        surfaces = {}
        for group, layers in self._groups.items():
            # The game ignores the offset, parallax and clipping of the game layer's group.
            surface = Surface(picture, viewport, (0, 0, *picture.size))
            if group is not self._game_group:
                surface = Surface(picture, _scrolled(viewport, group), _clip(viewport, group))
            left, top, right, bottom = surface.clip
            if left < right and top < bottom:
                surfaces.update(dict.fromkeys(layers, surface))
        return surfaces

    def _draw_tile_layer(self, surface: Surface, layer: TileLayer, factor: Array) -> None:
        color = (np.divide(layer.color, 255) * factor).clip(0, 1)
        if color[3] and layer.tiles.size:
            draw_tiles(surface, layer.tiles, self._textures.get(layer.image), color)

    def _draw_quad_layer(self, surface: Surface, layer: QuadLayer, moves: Array, factors: Array) -> None:
        quads = layer.quads
        if not len(quads):
            return
        x, y, degrees, _ = moves.T
        pivots, corners = ((one["x"] + one["y"] * 1j) / UNIT for one in (quads["pivot"], quads["corners"]))
        turns = np.exp(1j * np.radians(degrees))
        corners = (corners - pivots[:, None]) * turns[:, None] + (pivots + x + y * 1j)[:, None]
        draw_quads(
            surface,
            np.stack([corners.real, corners.imag], axis=2),
            structured_to_unstructured(quads["texture"]) / UNIT,
            (structured_to_unstructured(quads["colors"]) * factors[:, None]).clip(0, 255),
            self._textures.get(layer.image),
        )

    def _values(self, uses: list[_Use], now: float) -> list[Array]:
        """Four values for each envelope number of each use. Each envelope is evaluated once, for all its uses."""
        if not uses:
            return []
        numbers, offsets, defaults = (np.concatenate(column) for column in zip(*uses, strict=True))
        values = defaults[:, None].repeat(4, axis=1)
        for number in self._envelopes.keys() & set(numbers.tolist()):
            envelope, is_own = self._envelopes[number], numbers == number
            if len(envelope.points):
                found = envelope.value_at(now + offsets[is_own] / 1000, as_drawn=True)
                channels = _CHANNELS.get(envelope.kind, 4)
                values[is_own, :channels] = found[:, :channels]
        return np.split(values, np.cumsum([len(one.numbers) for one in uses[:-1]], dtype=int))


class _Use(NamedTuple):
    """The envelopes for the colour or the position of a layer: one for a tile layer, or one for each quad."""

    numbers: Array
    offsets: Array
    defaults: Array
    """The value for a channel, envelope or point that is missing."""


def _envelope_uses(layer: TileLayer | QuadLayer) -> dict[str, _Use]:
    if isinstance(layer, TileLayer):
        number = -1 if layer.color_envelope is None else layer.color_envelope
        return {"color": _Use(np.array([number]), np.array([layer.color_offset]), np.ones(1))}
    quads = layer.quads
    return {
        "color": _Use(quads["color_envelope"], quads["color_offset"], np.ones(len(quads))),
        "position": _Use(quads["position_envelope"], quads["position_offset"], np.zeros(len(quads))),
    }


def _design_layers(group: Group) -> list[TileLayer | QuadLayer]:
    layers = (layer for layer in group.layers if isinstance(layer, TileLayer | QuadLayer))
    return [layer for layer in layers if layer.kind in (LayerKind.TILES, LayerKind.QUADS)]


def _scrolled(viewport: Viewport, group: Group) -> Viewport:
    """The viewport in a group's own coordinates.

    A region that is larger than a screen counts as zoomed out. As in DDNet, a group follows the zoom only as far
    as it follows the camera, so that a background made for one screen still fills the picture.
    """
    low, high = np.reshape(viewport.region, (2, 2))
    width, height = (high - low).tolist()
    zoom = max(1, math.sqrt(width * height / _SCREEN_AREA), width / _SCREEN_WIDTH, height / _SCREEN_HEIGHT)
    following = min(max(*group.parallax, 0), 100) / 100
    half = (high - low) / 2 * (following + (1 - following) / zoom)
    centre = (low + high) / 2 * np.divide(group.parallax, 100) + group.offset
    # Far from the origin, rounding must not leave the region without an area.
    (x0, y0), (x1, y1) = (centre - half).tolist(), np.nextafter(centre + half, np.inf).tolist()
    return viewport._replace(region=(x0, y0, x1, y1))


def _clip(viewport: Viewport, group: Group) -> tuple[int, int, int, int]:
    """The box of pixels in which a group is drawn. Its clip rectangle is in the game's coordinates."""
    if not group.clipping:
        return 0, 0, viewport.width, viewport.height
    x, y, width, height = group.clip
    corners = viewport.pixels(np.array([(x, y), (x + width, y + height)], float))
    left, top, right, bottom = corners.round().clip(0, (viewport.width, viewport.height)).astype(int).flat
    return int(left), int(top), int(right), int(bottom)
