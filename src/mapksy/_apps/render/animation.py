"""Draws all frames of a plan whose polygons appear and disappear, but never move."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mapksy._apps.render.plan import Array, Plan, Shapes
from mapksy._apps.render.stamps import Stamps, composite
from mapksy._apps.render.viewport import Viewport, bounding_boxes, touches

_FINE = 3
"""Each polygon is drawn this many times too large and then shrunk, which smooths its edges."""
_BATCH = 20_000


class Animation(NamedTuple):
    """The result of `animation(document, times)` in a format's render module."""

    plan: Plan
    """Everything that is in any frame. Its layers are `Shapes` with equally many corners, and an RGBA for each."""
    frames: Array
    """For each polygon of each layer, the start and the stop of the frames that show it."""
    captions: Sequence[str]


def paint_frames(animation: Animation, view: Viewport) -> list[Image.Image]:
    layers = [layer for layer in animation.plan.layers if isinstance(layer, Shapes)]
    points = np.concatenate([layer.points for layer in layers], dtype=np.float32)
    shown = np.flatnonzero(touches(bounding_boxes(points), view.region))
    corners = np.empty((len(shown), *points.shape[1:]), np.int32)
    for start in range(0, len(shown), _BATCH):
        corners[start : start + _BATCH] = view.scaled(_FINE).corners(points[shown[start : start + _BATCH]])
    boxes = bounding_boxes(corners) // _FINE
    corners -= boxes[:, :1] * _FINE

    def draw(indices: Array, parts: Array) -> Array:
        """Draws the polygons below each other in one image. A polygon that is cut needs an image of its own."""
        width, height = ((parts[0, 2:] - parts[0, :2]) * _FINE).tolist()
        outlines, tops = corners[indices] - parts[:, None, :2] * _FINE, np.arange(len(indices)) * height
        is_cut = ((outlines < 0) | (outlines >= (width, height))).any(axis=(1, 2))
        outlines[..., 1] += np.where(is_cut, 0, tops)[:, None]
        image = Image.new("L", (width, height * len(indices)))
        pen = ImageDraw.Draw(image)
        for outline, cut, top in zip(
            outlines.reshape(len(indices), -1).tolist(), is_cut, tops.tolist(), strict=True
        ):
            if cut:
                ImageDraw.Draw(own := Image.new("L", (width, height))).polygon(outline, 255)
                image.paste(own, (0, top))
            else:
                pen.polygon(outline, 255)
        return np.asarray(image.reduce(_FINE)).reshape(len(indices), height // _FINE, -1, 1)

    stamps = Stamps(
        boxes=boxes.reshape(-1, 4).astype(np.int64) + np.array((0, 0, 1, 1)),
        looks=corners.reshape(len(shown), 2 * points.shape[1]),
        colors=np.concatenate([layer.colors for layer in layers])[shown],
        is_additive=np.zeros(len(shown), bool),
        frames=animation.frames[shown],
        draw=draw,
    )
    return composite(stamps, view, len(animation.captions), animation.plan.background)
