"""Draws the layers and markers of a plan, and finds the legend entries that are in view."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from mapksy._apps.render.plan import Array, Key, Markers, Plan, Raster, Shapes
from mapksy._apps.render.symbols import font, stamp
from mapksy._apps.render.viewport import Region, Viewport, bounding_boxes, touches
from mapksy._work import Unit, steps_left

_MAX_FILLED = 1.5e9
"""Pixels that the polygons of a picture may cover. With more overlap, it is drawn at a lower resolution."""
_MAX_TESTS = 5e8
"""The same bound for rasters, in the unit of `Raster.cost`."""
_PIXELS_IN_A_TEST, _PIXELS_IN_A_CALL, _PIXELS_IN_A_STAMP = 10, 200, 160_000
"""How many pixels Pillow fills in the time of a raster's test, of a call, and of rendering a symbol or text."""
_BATCH = 20_000
_MAX_TEXTS = 300


def keys_in_view(plan: Plan, region: Region, size: int) -> list[Key]:
    """The legend entries of the markers and layers that show in the region, from front to back."""
    keys = [
        markers.key
        for markers in reversed(plan.markers)
        if touches(bounding_boxes(markers.points[:, None]), region).any()
    ]
    view = Viewport.fitting(region, size, plan.points_down)
    samples = _raster_samples(plan, view)
    for layer in reversed(plan.layers):
        if isinstance(layer, Raster):
            counts = _raster_image(layer, view, samples).histogram()
            keys += [key for row, key in layer.legend.items() if counts[row]]
        elif layer.legend:
            is_shown = touches(bounding_boxes(layer.points), region)
            keys += [key for key, applies in layer.legend.items() if (is_shown & applies).any()]
    return keys


def paint(plan: Plan, view: Viewport, text_size: float) -> Image.Image:
    """Draws the plan up to three times too large and then shrinks it, which smooths the edges."""
    fine = view.scaled(min(3, max(1, int(math.sqrt(2e7 / (view.width * view.height))))))
    visible = {at: _visible(layer, fine) for at, layer in enumerate(plan.layers) if isinstance(layer, Shapes)}
    filled = sum(pixels for _, pixels in visible.values())
    most = min(_MAX_FILLED, _affordable_pixels())
    canvas = fine
    if filled > most:
        canvas = fine.scaled(most / filled if filled > 99 * most else math.sqrt(most / filled))
    samples, line = _raster_samples(plan, canvas), max(1, canvas.width // view.width - 1)
    view.count_drawing(Unit.FILL, min(filled, most) + sum(_costs(plan, visible, canvas, samples, line)))
    image = Image.new("RGB", (canvas.width, canvas.height), plan.background)
    for at, layer in enumerate(plan.layers):
        if isinstance(layer, Shapes):
            _draw_shapes(image, layer, visible[at][0], canvas, line)
        else:
            _draw_raster(image, layer, canvas, samples)
    if canvas != fine:
        image = image.resize((fine.width, fine.height), Image.Resampling.BILINEAR)
    factor = fine.width // view.width
    is_crowded = sum(len(markers.points) for markers in plan.markers) > 80
    for markers in plan.markers:
        _draw_markers(image, markers, fine, text_size * factor * (0.65 if is_crowded else 1))
    return image.reduce(factor)


def _affordable_pixels() -> float:
    """A third of the pixels that the work limit still allows."""
    return max(steps_left() / Unit.FILL.steps_per_size / 3, 1)


def _raster_samples(plan: Plan, view: Viewport) -> float:
    """The number of points at which each costly raster is looked up."""
    tests = sum(layer.cost for layer in plan.layers if isinstance(layer, Raster))
    most = min(_MAX_TESTS, _affordable_pixels() / _PIXELS_IN_A_TEST)
    return min(view.width * view.height / 3, most / max(tests, 1))


def _visible(shapes: Shapes, view: Viewport) -> tuple[Array, float]:
    """The indices of the polygons in view, and about how many pixels they cover."""
    boxes = bounding_boxes(shapes.points)
    inside = touches(boxes, view.region)
    corners = view.pixels(boxes[inside].clip(view.region[:2], view.region[2:]))
    return np.flatnonzero(inside), float(abs(corners[:, 1] - corners[:, 0]).prod(axis=1).sum())


def _draw_shapes(image: Image.Image, shapes: Shapes, indices: Array, view: Viewport, line: int) -> None:
    draw = ImageDraw.Draw(image, "RGBA")
    given = np.asarray(shapes.colors)
    colors = np.broadcast_to(given, (len(shapes.points), given.shape[-1]))
    for start in range(0, len(indices), _BATCH):
        batch = indices[start : start + _BATCH]
        pixels = view.corners(shapes.points[batch])
        corners = pixels.reshape(len(batch), -1).tolist()
        fills = np.nan_to_num(colors[batch], nan=255).clip(0, 255).astype(int)
        has_edge = np.ptp(pixels, axis=1).max(axis=1) > 6 * line if shapes.outlined else np.zeros(len(batch))
        for points, fill, edged in zip(
            corners, zip(*fills.T.tolist(), strict=True), has_edge.tolist(), strict=True
        ):
            draw.polygon(points, fill)
            if edged:  # The outline of an opaque shape is darker. That of a translucent one has its colour.
                shade = 1 if len(fill) == 4 and fill[3] < 200 else 0.55
                draw.line(points + points[:2], tuple(int(part * shade) for part in fill[:3]), line)


def _costs(
    plan: Plan, visible: dict[int, tuple[Array, float]], view: Viewport, samples: float, line: int
) -> Iterator[float]:
    """The work for each part of a plan besides filling its polygons, as a number of pixels."""
    for at, layer in enumerate(plan.layers):
        if isinstance(layer, Raster):
            yield 2 * view.width * view.height + samples * layer.cost * _PIXELS_IN_A_TEST
            continue
        # Pillow tests each edge on each row, and follows a thin line even outside the picture.
        pixels = view.corners(layer.points[visible[at][0]])
        count, corners, _ = pixels.shape
        rows = np.ptp(pixels[..., 1].clip(0, view.height), axis=1).sum()
        length = abs(np.diff(pixels, axis=1)).sum() if layer.outlined and line == 1 else 0
        yield float(count * (6 + corners) * _PIXELS_IN_A_CALL + rows * (20 + corners) + length)
    for markers in plan.markers:
        symbols = 1 if markers.headings is None else min(len(markers.points), 360)
        yield (symbols + min(len(markers.texts or ()), _MAX_TEXTS)) * _PIXELS_IN_A_STAMP


def _raster_image(raster: Raster, view: Viewport, samples: float) -> Image.Image:
    """An image of the raster's palette rows. A costly raster gets only `samples` pixels."""
    if raster.cost:
        view = view.scaled(math.sqrt(samples / (view.width * view.height)))
    columns, rows = view.centres()
    step = max(1, 1_000_000 // view.width)
    bands = [
        raster.lookup(columns[None, :], rows[top : top + step, None]).astype(np.uint8)
        for top in range(0, view.height, step)
    ]
    return Image.fromarray(np.concatenate(bands))


def _draw_raster(image: Image.Image, raster: Raster, view: Viewport, samples: float) -> None:
    layer = _raster_image(raster, view, samples).resize(image.size, Image.Resampling.NEAREST)
    layer.putpalette(raster.palette.astype(np.uint8).tobytes(), "RGBA")
    layer = layer.convert("RGBA")
    image.paste(layer, mask=layer)


def _draw_markers(image: Image.Image, markers: Markers, view: Viewport, size: float) -> None:
    draw, pixels = ImageDraw.Draw(image), view.pixels(markers.points)
    inside = np.flatnonzero(((pixels >= 0) & (pixels <= (view.width, view.height))).all(axis=1))
    radius = size * 0.62
    # Only the first of the markers in one spot is drawn, which bounds their number.
    _, first = np.unique(pixels[inside] // (radius / 2) @ [1, 1j], return_index=True)
    has_texts = bool(markers.texts) and len(first) <= _MAX_TEXTS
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
