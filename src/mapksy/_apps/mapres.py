"""A folder of Teeworlds images, from which `convert` and `render` take those that a map was made with."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from mapksy._apps.check.teeworlds.stock_images import DIFFERENCES, SUFFIX_07
from mapksy._errors import TargetError
from mapksy.teeworlds import Image

_ONLY_IN_07 = {"easter", "generic_shadows"}
"""Of the games' folders, only that of Teeworlds 0.7 has these names."""
_BLANK_ALPHA = 8
"""A tile whose mean alpha is at most this counts as blank."""


def origin(is_07: bool) -> str:
    """Names the games that share one layout of the tilesets."""
    return "Teeworlds 0.7" if is_07 else "Teeworlds 0.6 or DDNet"


def png_files(folder: Path) -> dict[str, Path]:
    """A folder's PNG files by name. Look up an image name from a map here, so that it never becomes part of a path."""
    return {file.stem: file for file in folder.iterdir() if file.suffix.lower() == ".png"}


class ImageFolder:
    """The user's folder of images."""

    def __init__(self, path: Path, is_from_07: bool) -> None:
        if not path.is_dir():
            raise TargetError(f"the option images needs a folder, which {path} is not")
        self._path, self._is_from_07 = path, is_from_07
        self._files = png_files(path)
        self._is_ddnet = any(name.endswith(SUFFIX_07) for name in self._files)

    def find(self, name: str, changed: set[int]) -> Image | None:
        """The image that the map was made with, or None. It must have the tiles in `changed`."""
        file = self._files.get(name)
        if self._is_from_07 and self._is_ddnet:
            file = self._files.get(name + SUFFIX_07, None if name in DIFFERENCES else file)
        if file is None:
            return None
        image = Image(name, file)
        if not changed:
            return image
        blank, (_, removed, added) = _blank_tiles(image), DIFFERENCES[name]
        drawn, undrawn = (added, removed) if self._is_from_07 else (removed, added)
        is_07_folder = self._files.keys() >= _ONLY_IN_07 and not self._is_ddnet
        # Every stock tileset leaves tile 0 blank, so other pictures are not judged by their tiles.
        has_other_layout = 0 in blank and drawn <= blank and not undrawn & blank
        if has_other_layout or (is_07_folder and not self._is_from_07):
            raise TargetError(
                f"{self._path} has the images of {origin(not self._is_from_07)}, but the map was made for "
                f"{origin(self._is_from_07)}; give the option images that game's mapres folder"
            )
        return None if changed & drawn & blank else image


def _blank_tiles(image: Image) -> set[int]:
    pixels = image.pixels
    if pixels is None or image.width % 16 or image.height % 16:
        return set()
    alpha = pixels[..., 3].reshape(16, image.height // 16, 16, -1).mean(axis=(1, 3))
    return set(np.flatnonzero(alpha <= _BLANK_ALPHA).tolist())
