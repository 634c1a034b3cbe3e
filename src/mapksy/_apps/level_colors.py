"""The colours that pictures and exports of a text level know. The format itself allows any text as a colour."""

from __future__ import annotations

import re

from PIL import ImageColor

UNKNOWN = (150, 150, 150)
"""The grey that stands for a colour that is not known."""


def rgb_of(text: str) -> tuple[int, int, int] | None:
    """The colour for a CSS name or notation, or None. Spaces and a missing # are forgiven, as in "light blue"."""
    spelling = f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text.replace(" ", "")
    try:
        red, green, blue = ImageColor.getrgb(spelling)[:3]
    except (ValueError, OverflowError):
        return None
    return min(red, 255), min(green, 255), min(blue, 255)
