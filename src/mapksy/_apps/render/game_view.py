"""What a format provides so that a map can be drawn with its game's own artwork."""

from __future__ import annotations

from typing import Protocol

from PIL import Image

from mapksy._apps.render.plan import Time
from mapksy._apps.render.viewport import Region, Viewport


class GameView(Protocol):
    """The result of `game_view(document, images)` in a format's render module.

    `images` is the user's folder of artwork, or None. All frames of a timelapse come from one object, so it can
    cache its textures. A `time` of None means the format's default moment. A view that can draw many moments
    faster together also has `draw_frames(viewport, times)`.
    """

    @property
    def points_down(self) -> bool:
        """Whether the world's second axis points down in the picture."""

    @property
    def span(self) -> tuple[float, float] | None:
        """The first and last time of a timelapse, or None if the document does not change with time."""

    def whole(self, time: Time | None) -> Region:
        """The region to draw when the user gives none."""

    def draw(self, viewport: Viewport, time: Time | None) -> Image.Image:
        """An RGB picture of exactly the viewport."""
