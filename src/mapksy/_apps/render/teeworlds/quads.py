"""Draws quads: four-cornered shapes whose colours and texture points are interpolated between the corners."""

from __future__ import annotations

import math

import numpy as np
from PIL import Image, ImageChops

from mapksy._apps.render.plan import Array
from mapksy._apps.render.teeworlds.surface import Surface
from mapksy._apps.render.teeworlds.textures import Texture
from mapksy._work import Unit

_TRIANGLES = ([0, 1, 3], [0, 3, 2])
"""How a client cuts a quad. Zones use the other diagonal."""
_PARALLELOGRAM = [0, 1, 3, 2]
_POSITION, _TEXTURE, _COLOR = slice(0, 2), slice(2, 4), slice(4, 8)


def draw_quads(
    surface: Surface, corners: Array, points: Array, colors: Array, texture: Texture | None
) -> None:
    """Each array is indexed by quad and corner: group coordinates, texture points from 0 to 1, and RGBA to 255."""
    pixels = surface.view.pixels(corners)
    # A pixel belongs to a shape if its centre does, so pixel i is at coordinate i from here on.
    vertices = np.concatenate([pixels - 0.5, points, colors], axis=2)
    low = np.ceil(vertices[..., _POSITION].min(axis=1)).clip(surface.clip[:2], surface.clip[2:])
    high = np.ceil(vertices[..., _POSITION].max(axis=1)).clip(surface.clip[:2], surface.clip[2:])
    vertices = vertices[(high > low).all(axis=1) & (colors[..., 3] >= 0.5).any(axis=1)]
    # If both triangles interpolate alike, drawing them as one shape halves the work.
    bend = abs(vertices[:, 0] + vertices[:, 3] - vertices[:, 1] - vertices[:, 2])
    is_flat = (bend < (0.05, 0.05, 1e-6, 1e-6, 0.5, 0.5, 0.5, 0.5)).all(axis=1)
    for quad, flat in zip(vertices, is_flat.tolist(), strict=True):
        for outline in [_PARALLELOGRAM] if flat else _TRIANGLES:
            _draw_polygon(surface, quad[outline], texture)


def _draw_polygon(surface: Surface, vertices: Array, texture: Texture | None) -> None:
    """Draws a convex polygon. Its first three vertices decide the texture points and colours everywhere."""
    outline = vertices[:, _POSITION].tolist()
    (x0, y0), (x1, y1), (x2, y2) = outline[:3]
    area = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0)
    xs, ys = (
        np.arange(max(math.ceil(min(axis)), low), min(math.ceil(max(axis)), high), dtype=float)
        for axis, low, high in zip(
            zip(*outline, strict=True), surface.clip[:2], surface.clip[2:], strict=True
        )
    )
    surface.view.count_drawing(Unit.TEXTURE, len(xs) * len(ys), shapes=1)
    if abs(area) < 1e-9 or not (len(xs) and len(ys)):
        return
    # Every value at a pixel is the sum of a term for its column and a term for its row.
    first, second = vertices[1] - vertices[0], vertices[2] - vertices[0]
    along_x = (first * (y2 - y0) - second * (y1 - y0)) / area
    along_y = (second * (x1 - x0) - first * (x2 - x0)) / area
    by_column, by_row = np.outer(xs - x0, along_x), np.outer(ys - y0, along_y) + vertices[0]
    layer = _colors(vertices[:, _COLOR], by_column[:, _COLOR], by_row[:, _COLOR])
    if texture:
        level = texture.level(1 / np.hypot(along_x[_TEXTURE], along_y[_TEXTURE]).clip(1e-9))
        texels = _texels(level, by_column[:, _TEXTURE], by_row[:, _TEXTURE])
        layer = texels if vertices[:, _COLOR].min() > 254.5 else ImageChops.multiply(texels, layer)
    mask = layer
    if (inside := _coverage(outline, area, xs, ys)) is not None:
        mask = Image.fromarray(np.asarray(layer.getchannel("A")) * inside)
    surface.picture.paste(layer, (int(xs[0]), int(ys[0])), mask)


def _coverage(outline: list[list[float]], area: float, xs: Array, ys: Array) -> Array | None:
    """A mask of the pixels inside, or None if that is all. A pixel on a shared edge belongs to exactly one side."""
    left, right = np.full(len(ys), xs[0]), np.full(len(ys), xs[-1] + 1)
    for start, end in zip(outline, [*outline[1:], outline[0]], strict=True):
        if start[1] != end[1]:
            (x0, y0), (x1, y1) = sorted((start, end))
            crossing = x0 + (ys - y0) * ((x1 - x0) / (y1 - y0))
            if (end[1] > start[1]) == (area > 0):
                np.minimum(right, crossing, out=right)
            else:
                np.maximum(left, crossing, out=left)
    if left.max() <= xs[0] and right.min() > xs[-1]:
        return None
    columns, starts, ends = (np.ceil(one).clip(-1, 32000).astype(np.int16) for one in (xs, left, right))
    inside: Array = (columns >= starts[:, None]) & (columns < ends[:, None])
    return inside


def _colors(corners: Array, by_column: Array, by_row: Array) -> Image.Image:
    size = len(by_column), len(by_row)
    if (corners == corners[0]).all():
        return Image.new("RGBA", size, tuple(round(part) for part in corners[0].tolist()))
    colors = by_row.astype(np.float32)[:, None].repeat(size[0], axis=1)
    colors += (by_column + 0.5).astype(np.float32)
    return Image.fromarray(colors.clip(0, 255, out=colors).astype(np.uint8))


def _texels(level: Array, by_column: Array, by_row: Array) -> Image.Image:
    """Looks up the nearest texels. As fractions of 2**32, coordinates wrap around as the texture does."""
    columns, rows = ((one % 1 * 2**32).astype(np.int64).astype(np.uint32) for one in (by_column, by_row))
    v_bits, u_bits = (side.bit_length() - 1 for side in level.shape)
    u, v = (np.add.outer(rows[:, axis], columns[:, axis].copy()) for axis in range(2))
    u >>= 32 - u_bits
    v >>= 32 - v_bits
    v <<= u_bits
    v |= u
    return Image.fromarray(level.take(v).view(np.uint8).reshape(*v.shape, 4))
