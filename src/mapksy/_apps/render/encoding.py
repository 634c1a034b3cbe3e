"""Encodes a picture, or the frames of a timelapse, as an image file."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image

_LAST_FRAME_MS = 1500
_UNCHANGED = 255
"""The transparent index of a GIF, through which the previous frame shows."""
_SAMPLES = 200_000
"""The palette is chosen from at most this many pixels."""


def encode(pictures: Sequence[Image.Image], kind: str) -> bytes:
    """`kind` is Pillow's name of the format. Several pictures make a loop that rests on the last one."""
    options: dict[str, Any] = {}
    if pictures[1:]:
        durations = [picture.info["duration"] for picture in pictures[1:]]
        if kind == "GIF":
            pictures = _gif_frames(pictures)
            options = {"transparency": _UNCHANGED, "disposal": 1, "optimize": False}
        durations.append(max(_LAST_FRAME_MS, *durations))
        options |= {"save_all": True, "append_images": pictures[1:], "duration": durations, "loop": 0}
    pictures[0].save(buffer := io.BytesIO(), kind, quality=90, **options)
    return buffer.getvalue()


def _gif_frames(pictures: Sequence[Image.Image]) -> list[Image.Image]:
    """Converts the frames to one palette. Choosing a palette for each takes far longer than drawing them."""
    palette, frames, before = _palette(pictures), [], np.full(1, _UNCHANGED, np.uint8)
    for picture in pictures:
        indices = np.asarray(picture.quantize(palette=palette, dither=Image.Dither.NONE))
        frames.append(Image.fromarray(indices | (indices == before) * np.uint8(_UNCHANGED)))
        frames[-1].putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
        before = indices
    return frames


def _palette(pictures: Sequence[Image.Image]) -> Image.Image:
    """Samples the first frame and what changes in each other, so that a colour which shows only briefly counts too."""
    changes, before = [], np.zeros(1, "<u4")
    for picture in pictures:
        small = picture.resize((picture.width // 2 + 1, picture.height // 2 + 1), Image.Resampling.NEAREST)
        pixels = np.frombuffer(small.tobytes("raw", "RGBX"), "<u4")
        changes.append(pixels[pixels != before])
        before = pixels
    samples = np.concatenate(changes)
    samples = samples[:: 1 + len(samples) // _SAMPLES]
    # Similar colours count as one, and by the root of their area. Otherwise a sky would take most of the palette.
    _, firsts, counts = np.unique(samples & 0xFCFCFC, return_index=True, return_counts=True)
    row = samples[firsts].repeat(np.sqrt(counts).astype(int))
    image = Image.frombytes("RGB", (len(row), 1), row.tobytes(), "raw", "RGBX")
    # The default method would drop a rare colour, such as that of one small object.
    return image.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=2)
