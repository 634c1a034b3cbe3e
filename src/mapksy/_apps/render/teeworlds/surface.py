"""The picture as one group of layers sees it."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image

from mapksy._apps.render.viewport import Viewport


class Surface(NamedTuple):
    """An RGB picture, the group's own coordinates on it, and the box of pixels that the group may draw in."""

    picture: Image.Image
    view: Viewport
    clip: tuple[int, int, int, int]
