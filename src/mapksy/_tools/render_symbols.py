"""Symbols and text, for the map and its legend."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache

import numpy as np
from PIL import ImageDraw, ImageFont

from mapksy._core.plan import CIRCLE, SQUARE, Key

Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_OUTLINES = {
    "square": SQUARE @ [1.6, 1.6j],
    "circle": CIRCLE @ [1.4, 1.4j],
    "dot": CIRCLE @ [0.95, 0.95j],
    "diamond": np.array([1, 1j, -1, -1j]),
    "arrow": np.array([1.35, -1 + 1j, -0.45, -1 - 1j]),
    "flag": SQUARE @ [1.7, 1.7j],
    "star": np.exp(np.arange(16) * np.pi / 8 * 1j) * np.resize([1.2, 0.6], 16),
}
_SYSTEM_FONTS = ("DejaVuSans.ttf", "Arial Unicode.ttf", "arial.ttf")


def draw_symbol(
    draw: ImageDraw.ImageDraw, key: Key, x: float, y: float, radius: float, heading: float = 0
) -> None:
    """`heading` turns an arrow clockwise from the right."""
    turn = np.exp(heading * 1j) if key.symbol == "arrow" else 1
    points = [(at.real + x, at.imag + y) for at in _OUTLINES[key.symbol] * radius * turn]
    draw.polygon(points, key.color)
    if key.symbol == "flag":
        half = radius * 0.85
        draw.rectangle((x - half, y - half, x, y), "white")
        draw.rectangle((x, y, x + half, y + half), "white")
    draw.line(points + points[:2], (10, 12, 16), max(1, round(radius / 6)), "curve")


@cache
def _system_font() -> str | None:
    for name in _SYSTEM_FONTS:
        try:
            return str(ImageFont.truetype(name).path)
        except OSError:
            continue
    return None


@lru_cache(maxsize=32)
def font(size: float, is_ascii: bool = True) -> Font:
    """Pillow's own font is the same everywhere, but has little beyond ASCII."""
    path = None if is_ascii else _system_font()
    return ImageFont.truetype(path, size * 0.92) if path else ImageFont.load_default(size)


def fitted(text: str, size: float, width: float) -> tuple[str, Font]:
    """Any text as one line that is no wider than `width`, and a font for it."""
    line = " ".join("".join(one if one.isprintable() else " " for one in text[:200]).split())
    if not line.isascii() and not _system_font():
        letters = (one for one in unicodedata.normalize("NFKD", line) if not unicodedata.combining(one))
        line = "".join(letters).encode("ascii", "replace").decode()
    chosen = font(size, line.isascii())
    if chosen.getlength(line) > width:
        while line and chosen.getlength(f"{line}...") > width:
            line = line[:-1]
        line += "..."
    return line, chosen
