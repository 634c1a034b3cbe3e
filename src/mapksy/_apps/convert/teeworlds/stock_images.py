"""Embedding the external images that a game lacks, or has in another layout."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from mapksy._apps.check.teeworlds.games import REDRAWN, STOCK_IMAGES, SUFFIX_07, TW07, Game
from mapksy._errors import TargetError
from mapksy.teeworlds._map import Map

_SIGNS_OF_07 = {"easter", "generic_shadows"}
"""Of the games' folders, only that of Teeworlds 0.7 has these names."""


def embed(map_: Map, game: Game, is_from_07: bool, folder: Path | None) -> Iterator[str]:
    """Yields a loss for each image that the folder does not have."""
    files = _files(folder, is_from_07) if folder else {}
    for image in map_.images:
        is_redrawn = image.name in REDRAWN and is_from_07 != (game == TW07)
        if not image.is_external or (image.name in STOCK_IMAGES[game] and not is_redrawn):
            continue
        if image.name in files:
            image.pixels = files[image.name]
            continue
        how, wanted = "lacks", "it"
        if is_redrawn:
            how, wanted = "has another layout of", f"that of Teeworlds {'0.7' if is_from_07 else '0.6'}"
        remedy = (
            f"{folder} does not have {wanted}"
            if folder
            else f"`--images` can name a folder that has {wanted}"
        )
        yield f"{game.label} {how} the image {image.name!r}, which is not embedded; {remedy}"


def _files(folder: Path, is_from_07: bool) -> dict[str, Path]:
    """The pictures by the names that the map has for them. A map's text never becomes part of a path."""
    if not folder.is_dir():
        raise TargetError(f"the option images needs a folder, which {folder} is not")
    files = {path.stem: path for path in folder.iterdir() if path.suffix.lower() == ".png"}
    of_07 = {name.removesuffix(SUFFIX_07): path for name, path in files.items() if name.endswith(SUFFIX_07)}
    is_other_layout = bool(of_07) if is_from_07 else not of_07 and files.keys() >= _SIGNS_OF_07
    if is_other_layout:
        files = {name: path for name, path in files.items() if name not in REDRAWN}
    return files | of_07 if is_from_07 else files
