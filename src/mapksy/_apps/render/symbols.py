"""Symbols and text, for the map and its legend."""

from __future__ import annotations

import math
import re
from functools import lru_cache

import numpy as np
from fontpkg.pil import truetype
from PIL import Image, ImageDraw, ImageFont

from mapksy._apps.render.plan import CIRCLE, SQUARE, Color, Key

Font = ImageFont.FreeTypeFont

_FINE = 3
"""Text is drawn this many times too large and then shrunk, which spaces its letters evenly."""
_PIECES = re.compile(r"[0-9]|[^0-9]+")
"""Each digit and each text between digits is cached, since the captions of a timelapse differ only in numbers."""
_OUTLINES = {
    "square": SQUARE @ [1.6, 1.6j],
    "circle": CIRCLE @ [1.4, 1.4j],
    "dot": CIRCLE @ [0.95, 0.95j],
    "diamond": np.array([1, 1j, -1, -1j]),
    "arrow": np.array([1.35, -1 + 1j, -0.45, -1 - 1j]),
    "flag": SQUARE @ [1.7, 1.7j],
    "star": np.exp(np.arange(16) * np.pi / 8 * 1j) * np.resize([1.2, 0.6], 16),
}


def draw_symbol(
    draw: ImageDraw.ImageDraw, key: Key, x: float, y: float, radius: float, heading: float = 0
) -> None:
    """Draws a key's symbol centred on (x, y). `heading` turns an arrow clockwise from the right, in radians."""
    turn = np.exp(heading * 1j) if key.symbol == "arrow" else 1
    points = [(at.real + x, at.imag + y) for at in _OUTLINES[key.symbol] * radius * turn]
    draw.polygon(points, key.color)
    if key.symbol == "flag":
        half = radius * 0.85
        draw.rectangle((x - half, y - half, x, y), "white")
        draw.rectangle((x, y, x + half, y + half), "white")
    draw.line(points + points[:2], (10, 12, 16), max(1, round(radius / 6)), "curve")


@lru_cache(maxsize=512)
def stamp(key: Key, radius: float, degrees: int) -> Image.Image:
    """A symbol in the middle of a transparent square. Pasting it is many times faster than drawing it."""
    reach = math.ceil(radius * 1.6) + 1
    image = Image.new("RGBA", (2 * reach, 2 * reach))
    draw_symbol(ImageDraw.Draw(image), key, reach, reach, radius, math.radians(degrees))
    return image


@lru_cache(maxsize=32)
def font(size: float) -> Font:
    """A font with Latin, Greek and Cyrillic letters. Pillow's default font has little beyond ASCII."""
    found: Font = truetype("Source Sans 3", size)
    return found


@lru_cache(maxsize=256)
def _advance(piece: str, size: float) -> float:
    return font(size * _FINE).getlength(piece) / _FINE


@lru_cache(maxsize=256)
def _lettering(piece: str, size: float) -> tuple[Image.Image, int, int]:
    """The mask of a text, and its left and top as seen from the start of the baseline."""
    large = font(size * _FINE)
    box = np.divide(large.getbbox(piece, anchor="ls"), _FINE)
    left, top, right, bottom = map(int, (*np.floor(box[:2]), *np.floor(box[2:]) + 1))
    mask = Image.new("L", ((right - left) * _FINE, (bottom - top) * _FINE))
    ImageDraw.Draw(mask).text((-left * _FINE, -top * _FINE), piece, 255, large, "ls")
    return mask.reduce(_FINE), left, top


def write_line(image: Image.Image, line: str, size: float, x: float, baseline: float, ink: Color) -> None:
    """Writes a result of `shorten`, from cached pieces."""
    draw = ImageDraw.Draw(image)
    for piece in _PIECES.findall(line):
        mask, left, top = _lettering(piece, size)
        draw.bitmap((round(x) + left, round(baseline) + top), mask, ink)
        x += _advance(piece, size)


def shorten(text: str, size: float, width: float) -> tuple[str, Font]:
    """Returns the text as one printable line that is no wider than `width` pixels, and its font."""

    def fits(line: str) -> bool:
        return sum(_advance(piece, size) for piece in _PIECES.findall(line)) <= width

    line = " ".join("".join(one if one.isprintable() else " " for one in text[:200]).split())
    if not fits(line):
        while line and not fits(f"{line}..."):
            line = line[:-1]
        line += "..."
    return line, font(size)
