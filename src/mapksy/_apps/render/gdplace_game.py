"""Draws a GD Place canvas with the site's sprites.

The order and the blending follow `rust/wasm-lib/src/level.rs` and `render/rectdraw/mod.rs` in PlaceGD/gd-place-2024.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from mapksy._apps.gdplace_timeline import BACKGROUND, Timeline, is_trigger
from mapksy._apps.render.gdplace_sheet import SpriteSheet
from mapksy._apps.render.plan import SQUARE, Array, Plan, Time
from mapksy._apps.render.stamps import Stamps, composite
from mapksy._apps.render.viewport import Region, Viewport, bounding_boxes, frame, touches
from mapksy.gdplace._columns import matrices

_MAIN_OVER_DETAIL = (
    *(
        207,
        208,
        209,
        210,
        212,
        213,
        255,
        256,
        257,
        258,
        260,
        261,
        264,
        265,
        267,
        268,
        269,
        270,
        271,
        272,
        274,
        275,
    ),
    *(
        1697,
        1698,
        1699,
        1849,
        1852,
        2023,
        2024,
        2026,
        2027,
        2028,
        2032,
        2055,
        2867,
        2886,
        2887,
        2889,
        2891,
        2894,
    ),
)
"""The ids whose main sprite lies over their detail sprite."""
_MOST_TO_SMOOTH = 5_000_000
"""A picture of up to this many pixels is drawn twice too large and then shrunk, which smooths it."""
_STEPS = 4
"""A sprite's position is rounded to this many steps in a pixel, so that sprites with equal steps are drawn once."""
_FARTHEST_PIXEL = 1 << 29


class _Sprites(NamedTuple):
    """The sprites of a canvas from back to front, in the world."""

    numbers: Array
    centres: Array
    axes: Array
    """For each sprite, the vectors along its whole width and its whole height."""
    colors: Array
    is_additive: Array
    frames: Array

    def outlines(self) -> Array:
        corners: Array = SQUARE @ self.axes + self.centres[:, None]
        return corners


class CanvasView:
    """The `GameView` of a history or a canvas."""

    points_down = False

    def __init__(self, timeline: Timeline, sheet: SpriteSheet) -> None:
        self._timeline, self._sheet, self.span = timeline, sheet, timeline.span

    def whole(self, time: Time | None) -> Region:
        outlines = self._sprites([time]).outlines()
        return frame([Plan(caption="", layers=[], points_down=False, extent=outlines, margin=0.02)])[0]

    def draw(self, viewport: Viewport, time: Time | None) -> Image.Image:
        return self.draw_frames(viewport, [time])[0]

    def draw_frames(self, viewport: Viewport, times: Sequence[Time | None]) -> list[Image.Image]:
        fine = 2 if viewport.width * viewport.height <= _MOST_TO_SMOOTH else 1
        sprites, view = self._sprites(times), viewport.scaled(fine)
        is_shown = touches(bounding_boxes(sprites.outlines()), view.region)
        stamps = self._stamps(_Sprites(*(column[is_shown] for column in sprites)), view)
        return composite(stamps, viewport, len(times), BACKGROUND, fine)

    def _sprites(self, times: Sequence[Time | None]) -> _Sprites:
        sheet = self._sheet
        objects, frames = self._timeline.objects_over(times)
        # Each object has a lower and an upper sprite. One is its main sprite, and the other its detail sprite.
        is_upper = np.tile([False, True], len(objects))
        objects, frames = objects.repeat(2), frames.repeat(2, axis=0)
        ids = objects["id"].astype(int)
        is_detail = is_upper != np.isin(ids, _MAIN_OVER_DETAIL)
        colors = (
            np.where(is_detail, objects["detail_color"], objects["main_color"]).view(np.uint8).reshape(-1, 5)
        )
        colors[is_trigger(objects)] = (255, 255, 255, 255, 0)  # A trigger's colour is its setting.
        is_additive, numbers = colors[:, 4] == 1, 2 * ids + is_detail
        # Additive sprites come first in their layer. So one that lies over a solid sprite moves to the next layer.
        layers = objects["z_layer"].astype(int) + (is_upper & is_additive & ~np.roll(is_additive, 1))
        order = np.lexsort((objects["z_order"], ~is_additive, sheet.ranks[ids], layers))
        order = order[sheet.sizes[numbers[order]].all(axis=1)]
        objects, numbers = objects[order], numbers[order]
        pixel_axes = (
            np.stack(matrices(objects), axis=1).reshape(-1, 2, 2) * sheet.units[numbers // 2, :, None]
        )
        centres = (
            np.stack([objects["x"], objects["y"]], axis=1) + (sheet.offsets[numbers, None] @ pixel_axes)[:, 0]
        )
        axes = pixel_axes * sheet.sizes[numbers, :, None]
        return _Sprites(numbers, centres, axes, colors[order, :4], is_additive[order], frames[order])

    def _stamps(self, sprites: _Sprites, view: Viewport) -> Stamps:
        x0, y0, x1, y1 = view.region
        axes = sprites.axes * (view.width / (x1 - x0), -view.height / (y1 - y0))
        # Rounding the positions could open gaps between sprites that touch, so each grows by one step.
        lengths = np.hypot(axes[..., 0], axes[..., 1])
        axes *= np.where(lengths > 2, 1 + 1 / (_STEPS * lengths), 1)[..., None]
        steps = np.rint(view.pixels(sprites.centres).clip(-_FARTHEST_PIXEL, _FARTHEST_PIXEL) * _STEPS)
        reach = (abs(axes).sum(axis=1) / 2).clip(max=_FARTHEST_PIXEL)
        low, high = np.rint(steps / _STEPS - reach), np.rint(steps / _STEPS + reach)
        centres = steps / _STEPS - low
        # `inverse` takes a stamp's pixels to the texture, which is shrunk by a power of 2 to be near the stamp's size.
        sizes = self._sheet.sizes[sprites.numbers]
        sizes = np.minimum(sizes, 2 ** np.ceil(np.log2(lengths.clip(1, 1 << 14)))).astype(int)
        (ux, uy), (vx, vy) = axes.transpose(1, 2, 0)
        area = ux * vy - uy * vx
        inverse = np.stack([vy, -vx, uy, -ux], axis=1) * sizes.repeat(2, axis=1) / area[:, None]
        has_area = abs(area) > 1e-6 * lengths.prod(axis=1)
        textures = np.column_stack([sprites.numbers, sprites.is_additive, sizes])

        def draw_one(index: int, box: list[int]) -> Image.Image:
            number, is_additive, width, height = textures[index].tolist()
            (a, b, d, e), (x, y) = inverse[index].tolist(), centres[index].tolist()
            x, y = box[0] - x, box[1] - y
            return self._sheet.texture(number, is_additive, width, height).transform(
                (box[2] - box[0], box[3] - box[1]),
                Image.Transform.AFFINE,
                (a, b, width / 2 + a * x + b * y, d, e, height / 2 + d * x + e * y),
                Image.Resampling.NEAREST if self._sheet.is_pixel_art(number) else Image.Resampling.BILINEAR,
            )

        def draw(indices: Array, parts: Array) -> Array:
            pixels = b"".join(map(Image.Image.tobytes, map(draw_one, indices.tolist(), parts.tolist())))
            return np.frombuffer(pixels, np.uint8).reshape(len(indices), parts[0, 3] - parts[0, 1], -1, 4)

        shapes = np.column_stack([axes.reshape(-1, 4), centres]).astype(np.float32).view(np.int32)
        return Stamps(
            boxes=np.column_stack([low, np.where(has_area[:, None], high, low)]).astype(np.int64),
            looks=np.column_stack([textures[:, :2], shapes]),
            colors=sprites.colors,
            is_additive=sprites.is_additive,
            frames=sprites.frames,
            draw=draw,
        )
