"""Embeds the external images that the target game lacks, or in which it has other tiles."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from mapksy._apps.check.teeworlds.games import TW07, Game
from mapksy._apps.check.teeworlds.stock_images import (
    COMMON_IMAGES,
    STOCK_IMAGES,
    changed_tiles_in_use,
)
from mapksy._apps.mapres import ImageFolder, origin
from mapksy.teeworlds import Map


def embed(map_: Map, game: Game, is_from_07: bool, folder: Path | None) -> Iterator[str]:
    """Yields a loss for each needed image that the folder lacks. A folder of the wrong game is a `TargetError`."""
    images = ImageFolder(folder, is_from_07) if folder else None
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
            yield _loss(image.name, game, folder, origin(is_from_07) if changed else None)


def _loss(name: str, game: Game, folder: Path | None, made_for: str | None) -> str:
    problem, wanted = ("has another layout of", f"the one from {made_for}") if made_for else ("lacks", "it")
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
