"""Draws all frames of a plan whose polygons appear and disappear, but never move.

Each polygon is drawn once. Its edges cut the rows of the picture into runs, in which all pixels lie under the same
polygons. A run's colour is computed for all frames together, and a frame repaints only the runs that have changed.
A pixel is named by one number, which counts along the rows from the top left of the picture.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mapksy._apps.render.plan import Array, Color, Plan, Shapes
from mapksy._apps.render.viewport import Viewport, bounding_boxes, touches
from mapksy._work import Unit

_FINE = 3
"""Each polygon is drawn this many times too large and then shrunk, which smooths its edges."""
_BATCH = 20_000
_BAND_AREA, _BAND_PIXELS = 2_000_000, 30_000_000
"""To bound memory, the picture is made in bands: with about this area of polygons, or pixels in all frames."""
_COLORS_AT_ONCE = 60_000
"""This many colours of runs fit into the processor's cache."""


class Animation(NamedTuple):
    """The result of `animation(document, times)` in a format's render module."""

    plan: Plan
    """Everything that is in any frame. Its layers are `Shapes` with equally many corners, and an RGBA for each."""
    frames: Array
    """For each polygon of each layer, the start and the stop of the frames that show it."""
    captions: Sequence[str]


class _Spans(NamedTuple):
    """Parts of rows that one polygon covers evenly."""

    polygons: Array
    starts: Array
    stops: Array
    coverage: Array
    """How much of each pixel the polygon covers, from 1 to 255."""


def paint_frames(animation: Animation, view: Viewport) -> Iterator[Image.Image]:
    """Yields the same picture for each frame, after updating it. A caller has to copy what it wants to keep."""
    layers = [layer for layer in animation.plan.layers if isinstance(layer, Shapes)]
    points = np.concatenate([layer.points for layer in layers], dtype=np.float32)
    shown = np.flatnonzero(touches(bounding_boxes(points), view.region))
    corners = np.empty((len(shown), *points.shape[1:]), np.int32)
    for start in range(0, len(shown), _BATCH):
        corners[start : start + _BATCH] = view.scaled(_FINE).corners(points[shown[start : start + _BATCH]])
    colors, frames = np.concatenate([layer.colors for layer in layers])[shown], animation.frames[shown]
    boxes = (bounding_boxes(corners) // _FINE).reshape(-1, 4) + np.array((0, 0, 1, 1))

    count, background = len(animation.captions), animation.plan.background
    blank = _packed(np.array(background, np.float32)[:, None])
    changes: list[list[tuple[Array, Array, Array]]] = [[] for _ in range(count)]
    for top, bottom in _bands(boxes, view, count):
        parts = boxes.clip((0, top) * 2, (view.width, bottom) * 2)
        if spans := _draw(corners, parts, (parts != boxes).any(axis=1), view.width):
            starts, lengths, values = _blend(spans, colors, frames, count, background)
            for found, (before, now) in zip(changes, pairwise([blank, *values]), strict=True):
                changed = np.flatnonzero(now != before)
                found.append((starts[changed], lengths[changed], now[changed]))

    pixels = blank.repeat(view.width * view.height)
    picture = Image.frombuffer("RGBA", (view.width, view.height), pixels, "raw", "RGBA", 0, 1)
    for found in changes:
        for starts, lengths, values in found:
            pixels[_ranges(starts, lengths)] = values.repeat(lengths)
        yield picture


def _ranges(starts: Array, lengths: Array) -> Array:
    """The numbers of several ranges, one range after the other."""
    numbers: Array = (starts - lengths.cumsum() + lengths).repeat(lengths)
    return numbers + np.arange(len(numbers))


def _packed(channels: Array) -> Array:
    """Converts arrays of red, green and blue to opaque RGBA pixels, each as one number."""
    red, green, blue = (channels + 0.5).astype(np.int32).view(np.uint32)
    return np.asarray(red | green << 8 | blue << 16 | 255 << 24, "<u4")


def _bands(boxes: Array, view: Viewport, count: int) -> Iterator[tuple[int, int]]:
    """The top and the bottom of each band."""
    left, top, right, bottom = boxes.clip(0, (view.width, view.height) * 2).T
    begun, ended = (np.bincount(row, right - left, view.height + 1) for row in (top, bottom))
    areas = (begun - ended).cumsum()[:-1]
    view.count_drawing(Unit.STAMP, int(areas.sum()))
    shares = np.maximum(areas / _BAND_AREA, count * view.width / _BAND_PIXELS).cumsum().astype(int)
    return pairwise([0, *(np.flatnonzero(np.diff(shares)) + 1).tolist(), view.height])


def _draw(corners: Array, boxes: Array, is_cut: Array, picture_width: int) -> _Spans | None:
    """Draws the part of each polygon that is in its box. Those of similar widths go below each other in one image."""
    sizes = boxes[:, 2:] - boxes[:, :2]
    # A power of 2 above the box's width leaves an empty column, which ends the last span of each row.
    widths, spans = np.where(sizes.all(axis=1), 2 ** np.frexp(sizes[:, 0])[1], 0), []
    for width in np.unique(widths[widths > 0]).tolist():
        alike = np.flatnonzero(widths == width)
        for batch in np.split(alike, range(_BATCH, len(alike), _BATCH)):
            outlines, heights = corners[batch] - boxes[batch, None, :2] * _FINE, sizes[batch, 1]
            coverage = _coverage(outlines, sizes[batch], is_cut[batch], width).reshape(-1)
            edges = np.flatnonzero(np.diff(coverage, prepend=np.uint8(0)) != 0)
            is_covered = coverage[edges[:-1]] > 0
            firsts, lengths = edges[:-1][is_covered], np.diff(edges)[is_covered]
            rows, columns = np.divmod(firsts, width)
            polygons = batch.repeat(heights)[rows]
            starts = _ranges(boxes[batch, 1], heights)[rows] * picture_width + boxes[polygons, 0] + columns
            spans.append((polygons, starts, starts + lengths, coverage[firsts]))
    return _Spans(*map(np.concatenate, zip(*spans, strict=True))) if spans else None


def _coverage(outlines: Array, sizes: Array, is_cut: Array, width: int) -> Array:
    """The rows of each polygon's pixels. Small polygons often look alike, and each look is drawn once."""
    looks, first_of = np.column_stack([outlines.reshape(len(sizes), -1), sizes]), dict[bytes, int]()
    keys = looks.astype(np.int32).view(f"V{4 * looks.shape[1]}").ravel().tolist()
    drawn, numbers = np.unique(
        [first_of.setdefault(key, at) for at, key in enumerate(keys)], return_inverse=True
    )
    rows = _stacked(outlines[drawn], sizes[drawn] * _FINE, is_cut[drawn], width * _FINE)
    tops = sizes[drawn, 1].cumsum() - sizes[drawn, 1]
    return rows.take(_ranges(tops[numbers], sizes[:, 1]), axis=0)


def _stacked(outlines: Array, sizes: Array, is_cut: Array, width: int) -> Array:
    """Draws polygons below each other, and shrinks the image. One that is cut needs an image of its own first."""
    tops = sizes[:, 1].cumsum() - sizes[:, 1]
    image = Image.new("L", (width, int(sizes[:, 1].sum())))
    for at in np.flatnonzero(is_cut).tolist():
        own = Image.new("L", sizes[at].tolist())
        ImageDraw.Draw(own).polygon(outlines[at].ravel().tolist(), 255)
        image.paste(own, (0, int(tops[at])))
    outlines[..., 1] += tops[:, None]
    pen = ImageDraw.Draw(image)
    for outline in outlines.reshape(len(outlines), -1)[~is_cut].tolist():
        pen.polygon(outline, 255)
    return np.asarray(image.reduce(_FINE))


def _blend(
    spans: _Spans, colors: Array, frames: Array, count: int, background: Color
) -> tuple[Array, Array, Array]:
    """Returns the start and the length of each run that a polygon covers, and its pixel value by frame and run."""
    is_edge = np.zeros(spans.stops.max(initial=0) + 1, bool)
    is_edge[spans.starts] = is_edge[spans.stops] = True
    edges, numbers = np.flatnonzero(is_edge), np.empty(len(is_edge), np.int32)
    numbers[edges] = np.arange(len(edges))
    lengths = numbers[spans.stops] - numbers[spans.starts]
    covered, owners = _ranges(numbers[spans.starts], lengths), np.arange(len(lengths)).repeat(lengths)
    # `stacks` has the spans over the first run from back to front, then those over the second run, and so on.
    stacks = owners[np.argsort(covered * len(colors) + spans.polygons[owners])]
    depths = np.bincount(covered)
    firsts, runs = depths.cumsum() - depths, np.argsort(-depths)[: np.count_nonzero(depths)]

    inks, (shown, hidden) = colors.T[:3, None].astype(np.float32), frames.T.astype(np.int16)
    opacities = (colors[spans.polygons, 3] / 255 * spans.coverage / 255).astype(np.float32)
    frame = np.arange(count, dtype=np.int16)[:, None]
    values, step = np.empty((count, len(runs)), "<u4"), _COLORS_AT_ONCE // count
    for start in range(0, len(runs), step):
        some = runs[start : start + step]
        channels = np.empty((3, count, len(some)), np.float32)
        channels[:] = np.array(background, np.float32)[:, None, None]
        # The deepest runs come first, so those that have a polygon at a depth are a slice.
        for depth, end in enumerate(np.searchsorted(-depths[some], -np.arange(depths[some[0]])).tolist()):
            over = stacks[firsts[some[:end]] + depth]
            polygons, behind = spans.polygons[over], channels[..., :end]
            change = inks.take(polygons, axis=2) - behind
            change *= ((shown[polygons] <= frame) & (frame < hidden[polygons])) * opacities[over]
            behind += change
        values[:, start : start + step] = _packed(channels)
    return edges[runs], edges[runs + 1] - edges[runs], values
