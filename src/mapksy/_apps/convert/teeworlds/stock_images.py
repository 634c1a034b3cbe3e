"""Embeds the external images that the target game lacks, or in which it has other tiles."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from mapksy._apps.check.teeworlds.games import TW07, Game
from mapksy._apps.check.teeworlds.stock_images import (
    COMMON_IMAGES,
    DIFFERENCES,
    STOCK_IMAGES,
    SUFFIX_07,
    changed_tiles_in_use,
)
from mapksy._errors import TargetError
from mapksy.teeworlds import Image, Map

_ONLY_IN_07 = {"easter", "generic_shadows"}
"""Of the games' folders, only that of Teeworlds 0.7 has these names."""
_BLANK_ALPHA = 8
"""A tile whose mean alpha is at most this counts as blank."""


def embed(map_: Map, game: Game, is_from_07: bool, folder: Path | None) -> Iterator[str]:
    """Yields a loss for each needed image that the folder lacks. A folder of the wrong game is a `TargetError`."""
    images = _Folder(folder, is_from_07) if folder else None
    for number, image in enumerate(map_.images):
        if not image.is_external:
            continue
        changed = changed_tiles_in_use(map_, number) if is_from_07 != (game == TW07) else set()
        is_needed = bool(changed) or image.name not in STOCK_IMAGES[game]
        # The games' own images change between releases, and twmap accepts few as external, so embedding is safer.
        is_wanted = is_needed or not (image.name in COMMON_IMAGES or (is_from_07 and game == TW07))
        if is_wanted and images and (found := images.find(image.name, changed)):
            image.pixels = found.pixels
        elif is_needed:
            yield _loss(image.name, game, folder, _origin(is_from_07) if changed else None)


def _loss(name: str, game: Game, folder: Path | None, origin: str | None) -> str:
    problem, wanted = ("has another layout of", f"the one from {origin}") if origin else ("lacks", "it")
    remedy = f"{folder} does not have" if folder else "`--images` can name a folder that has"
    return f"{game.label} {problem} the image {name!r}, which is not embedded; {remedy} {wanted}"


def relies_on_07(map_: Map) -> bool:
    """Whether an external image of the map is missing or different in the other games."""
    return any(
        image.name in STOCK_IMAGES[TW07]
        and (image.name not in COMMON_IMAGES or changed_tiles_in_use(map_, at))
        for at, image in enumerate(map_.images)
        if image.is_external
    )


def _origin(is_07: bool) -> str:
    return "Teeworlds 0.7" if is_07 else "Teeworlds 0.6 or DDNet"


class _Folder:
    """The user's folder of images. Names are looked up in its listing, so a map's text is never part of a path."""

    def __init__(self, path: Path, is_from_07: bool) -> None:
        if not path.is_dir():
            raise TargetError(f"the option images needs a folder, which {path} is not")
        self._path, self._is_from_07 = path, is_from_07
        self._files = {file.stem: file for file in path.iterdir() if file.suffix.lower() == ".png"}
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
                f"{self._path} has the images of {_origin(not self._is_from_07)}, but the map was made for "
                f"{_origin(self._is_from_07)}; give the option images that game's mapres folder"
            )
        return None if changed & drawn & blank else image


def _blank_tiles(image: Image) -> set[int]:
    pixels = image.pixels
    if pixels is None or image.width % 16 or image.height % 16:
        return set()
    alpha = pixels[..., 3].reshape(16, image.height // 16, 16, -1).mean(axis=(1, 3))
    return set(np.flatnonzero(alpha <= _BLANK_ALPHA).tolist())
