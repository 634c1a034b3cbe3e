"""Framing a plan, and drawing its layers and markers."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from mapksy._apps.render.plan import Array, Markers, Plan, Raster, Shapes, in_company
from mapksy._apps.render.symbols import font, stamp
from mapksy._limits import spend, steps_left

Region = tuple[float, float, float, float]

FARTHEST = 1e15
"""What lies beyond is not framed. Sums and products of such numbers stay finite."""
_WORK = 1.5e9
"""Pixels that the polygons of a picture may cover. With more overlap, it is drawn coarser."""
_TESTS = 5e8
"""The same for the cost of its rasters."""
_PIXELS_IN_A_STEP, _TESTS_IN_A_STEP = 200, 20
_BATCH = 20_000
_MOST_TEXTS = 300


class View(NamedTuple):
    """A region of the world on a grid of pixels."""

    region: Region
    width: int
    height: int
    points_down: bool

    def scaled(self, factor: float) -> View:
        return self._replace(width=math.ceil(self.width * factor), height=math.ceil(self.height * factor))

    def pixels(self, points: Array) -> Array:
        x0, y0, x1, y1 = self.region
        top, bottom = (y0, y1) if self.points_down else (y1, y0)
        pixels: Array = (points - (x0, top)) * (self.width / (x1 - x0), self.height / (bottom - top))
        return pixels

    def centres(self) -> tuple[Array, Array]:
        """The world's x for each column and y for each row."""
        x0, y0, x1, y1 = self.region
        rows = y0 + (np.arange(self.height) + 0.5) * (y1 - y0) / self.height
        columns = x0 + (np.arange(self.width) + 0.5) * (x1 - x0) / self.width
        return columns, rows if self.points_down else rows[::-1]


def _boxes(polygons: Array) -> Array:
    """The least and the greatest corner. Going corner by corner is several times faster than `min`."""
    corners = list(polygons.swapaxes(0, 1))
    low, high = corners[0].copy(), corners[0].copy()
    for corner in corners[1:]:
        np.minimum(low, corner, out=low)
        np.maximum(high, corner, out=high)
    return np.stack([low, high], axis=1)


def frame(plans: Sequence[Plan]) -> tuple[Region, int]:
    """The region that shows the map, and the number of strays that it leaves out."""
    layers = [one for plan in plans for one in plan.layers]
    parts = [one.points for one in layers if isinstance(one, Shapes) and not one.is_backdrop]
    parts += [one.points[:, None] for plan in plans for one in plan.markers]
    parts = [plan.extent for plan in plans if plan.extent is not None] or parts
    boxes = np.concatenate([np.empty((0, 2, 2)), *map(_boxes, parts)])
    kept = boxes[(abs(boxes) < FARTHEST).all(axis=(1, 2))]
    kept = kept[in_company(kept)]
    if not len(kept):
        return (-8, -5, 8, 5), len(boxes)
    low, high = kept[:, 0].min(axis=0), kept[:, 1].max(axis=0)
    longest = max((high - low).max(), abs(kept).max() * 1e-6)
    longest = longest if longest > 1e-6 else 10.0
    half = (
        np.maximum(high - low, longest / 6 if (high > low).any() else longest) / 2 + longest * plans[0].margin
    )
    low, high = (low + high) / 2 - half, (low + high) / 2 + half
    shown = ((boxes[:, 1] >= low) & (boxes[:, 0] <= high)).all(axis=1)
    return (float(low[0]), float(low[1]), float(high[0]), float(high[1])), int((~shown).sum())


def paint(plan: Plan, view: View, text_size: float) -> Image.Image:
    """Draws larger and then shrinks, which smooths the edges."""
    fine = view.scaled(min(3, max(1, int(math.sqrt(2e7 / (view.width * view.height))))))
    visible = {at: _visible(one, fine) for at, one in enumerate(plan.layers) if isinstance(one, Shapes)}
    work = sum(cost for _, cost in visible.values())
    most = _afforded(_WORK, _PIXELS_IN_A_STEP)
    canvas = (
        fine if work <= most else fine.scaled(most / work if work > 99 * most else math.sqrt(most / work))
    )
    spend(int(min(work, most) / _PIXELS_IN_A_STEP), "the pixels to fill")
    tests = sum(one.cost for one in plan.layers if isinstance(one, Raster))
    places = min(canvas.width * canvas.height / 3, _afforded(_TESTS, _TESTS_IN_A_STEP) / max(tests, 1))
    spend(int(places * tests / _TESTS_IN_A_STEP), "the places to look up")
    image = Image.new("RGB", (canvas.width, canvas.height), plan.background)
    for at, layer in enumerate(plan.layers):
        if isinstance(layer, Shapes):
            _draw_shapes(image, layer, visible[at][0], canvas, max(1, canvas.width // view.width - 1))
        else:
            _draw_raster(image, layer, canvas, places)
    if canvas != fine:
        image = image.resize((fine.width, fine.height), Image.Resampling.BILINEAR)
    factor = fine.width // view.width
    is_crowded = sum(len(markers.points) for markers in plan.markers) > 80
    for markers in plan.markers:
        _draw_markers(image, markers, fine, text_size * factor * (0.65 if is_crowded else 1))
    return image.reduce(factor)


def _afforded(amount: float, in_a_step: int) -> float:
    """No more of it than a third of the steps that are left pay for."""
    left = steps_left()
    return amount if left is None else min(amount, (left // 3 + 1) * in_a_step)


def _visible(shapes: Shapes, view: View) -> tuple[Array, float]:
    """The indices of the polygons in view, and about how many pixels they cover."""
    boxes = _boxes(shapes.points)
    low, high = view.region[:2], view.region[2:]
    inside = np.isfinite(boxes).all(axis=(1, 2)) & ((boxes[:, 1] >= low) & (boxes[:, 0] <= high)).all(axis=1)
    corners = view.pixels(boxes[inside].clip(low, high))
    return np.flatnonzero(inside), float(abs(corners[:, 1] - corners[:, 0]).prod(axis=1).sum())


def _draw_shapes(image: Image.Image, shapes: Shapes, indices: Array, view: View, line: int) -> None:
    draw = ImageDraw.Draw(image, "RGBA")
    given = np.asarray(shapes.colors)
    colors = np.broadcast_to(given, (len(shapes.points), given.shape[-1]))
    for start in range(0, len(indices), _BATCH):
        batch = indices[start : start + _BATCH]
        pixels = view.pixels(shapes.points[batch]).clip(-1e6, 1e6)  # Pillow counts in 32 bits.
        spend(_cost(pixels, view, shapes.outlined and line == 1), "the polygons to draw")
        # Pillow fills both ends of a span, which would make each polygon a pixel too large.
        middles = pixels.mean(axis=1, keepdims=True)
        pixels -= (pixels - middles).clip(-0.499, 0.499)
        corners = np.floor(pixels).astype(int).reshape(len(batch), -1).tolist()
        fills = np.nan_to_num(colors[batch], nan=255).clip(0, 255).astype(int)
        has_edge = (
            abs(pixels - middles).max(axis=(1, 2)) > 3 * line if shapes.outlined else np.zeros(len(batch))
        )
        for points, fill, edged in zip(
            corners, zip(*fills.T.tolist(), strict=True), has_edge.tolist(), strict=True
        ):
            draw.polygon(points, fill)
            if edged:  # An edge is darker than its solid, but shows the full colour of what is seen through.
                shade = 1 if len(fill) == 4 and fill[3] < 200 else 0.55
                draw.line(points + points[:2], tuple(int(part * shade) for part in fill[:3]), line)


def _cost(pixels: Array, view: View, has_thin_edges: bool) -> int:
    """In steps. Pillow tries each edge on each row, and follows a thin line even outside the picture."""
    count, corners, _ = pixels.shape
    rows = np.ptp(pixels[..., 1].clip(0, view.height), axis=1).sum()
    length = abs(np.diff(pixels, axis=1)).sum() if has_thin_edges else 0
    return int(count * (6 + corners) + rows * (20 + corners) / 200 + length / 200)


def _draw_raster(image: Image.Image, raster: Raster, view: View, places: float) -> None:
    spend(view.width * view.height // 100, "the layers to draw")
    if raster.cost:
        view = view.scaled(math.sqrt(places / (view.width * view.height)))
    columns, rows = view.centres()
    step = max(1, 1_000_000 // view.width)
    bands = [
        raster.lookup(columns[None, :], rows[top : top + step, None]).astype(np.uint8)
        for top in range(0, view.height, step)
    ]
    layer = Image.fromarray(np.concatenate(bands)).resize(image.size, Image.Resampling.NEAREST)
    layer.putpalette(raster.palette.astype(np.uint8).tobytes(), "RGBA")
    layer = layer.convert("RGBA")
    image.paste(layer, mask=layer)


def _draw_markers(image: Image.Image, markers: Markers, view: View, size: float) -> None:
    draw, pixels = ImageDraw.Draw(image), view.pixels(markers.points)
    inside = np.flatnonzero(((pixels >= 0) & (pixels <= (view.width, view.height))).all(axis=1))
    radius = size * 0.62
    # Of those that would hide each other one is enough, which bounds their number.
    _, first = np.unique(pixels[inside] // (radius / 2) @ [1, 1j], return_index=True)
    has_texts = bool(markers.texts) and len(first) <= _MOST_TEXTS
    stamps = 1 if markers.headings is None else min(len(first), 360)
    spend(800 * stamps + len(first) * (1000 if has_texts else 25), "the symbols to draw")
    for at in np.sort(inside[first]).tolist():
        heading = 0.0 if markers.headings is None else markers.headings[at]
        heading = (heading if view.points_down else -heading) if math.isfinite(heading) else 0.0
        x, y = pixels[at].tolist()
        symbol = stamp(markers.key, radius, round(math.degrees(heading % math.tau)))
        image.paste(symbol, (round(x) - symbol.width // 2, round(y) - symbol.height // 2), symbol)
        if has_texts:
            place, stroke = (x + radius * 1.4, y), round(size / 10)
            draw.text(
                place,
                markers.texts[at],
                "white",
                font(size * 1.15),
                "lm",
                stroke_width=stroke,
                stroke_fill="black",
            )
