"""The picture as one group of layers sees it."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image

from mapksy._apps.render.viewport import Viewport
from mapksy._work import Unit, spend

_PASSES, _PIXELS_IN_A_CALL = 2.5, 24_000
"""A textured pixel takes as long as this many plain ones, and starting to draw anything takes that many."""
_COUNTED_PIXELS = 1200 * 900
"""A larger picture counts as this size against the limits, since the user chose it and not the file."""


class Surface(NamedTuple):
    """An RGB picture, the group's own coordinates on it, and the box of pixels that the group may draw in."""

    picture: Image.Image
    view: Viewport
    clip: tuple[int, int, int, int]

    def spend(self, pixels: int) -> None:
        """Counts the work of drawing this many pixels."""
        share = min(1, _COUNTED_PIXELS / (self.view.width * self.view.height))
        spend(Unit.PIXEL, _PIXELS_IN_A_CALL + pixels * share * _PASSES)
