"""The images that come with each game, and the tiles in which Teeworlds 0.7's differ from the others'."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from mapksy._apps.check.teeworlds.games import DDNET, INFCLASS, TW06, TW07
from mapksy._errors import ParseError
from mapksy.teeworlds import LayerKind, Map, QuadLayer, TileLayer


def _names(**themes: str) -> set[str]:
    return {f"{theme}_{name}" for theme, names in themes.items() for name in names.split()}


COMMON_IMAGES = {"moon", "mountains", "snow", "stars", "sun"} | _names(
    bg="cloud1 cloud2 cloud3",
    desert="doodads main mountains mountains2 sun",
    generic="deathtiles unhookable",
    grass="doodads main",
    jungle="background deathtiles doodads main midground unhookables",
    winter="doodads main mountains mountains2 mountains3",
)
"""The images that every game has."""
SUFFIX_07 = "_0.7"
"""DDNet has some of 0.7's images, under names with this ending."""
_COPIED_FROM_07 = "easter generic_shadows generic_unhookable grass_doodads grass_main winter_main"
STOCK_IMAGES = {
    TW06: COMMON_IMAGES,
    INFCLASS: COMMON_IMAGES,
    TW07: COMMON_IMAGES | {"easter", "generic_lamps", "generic_shadows", "light"},
    DDNET: COMMON_IMAGES
    | {name + SUFFIX_07 for name in _COPIED_FROM_07.split()}
    | {"basic_freeze", "ddmax_freeze", "entities", "fadeout", "light", "snow_mountain", "water"}
    | {"mixed_tiles", "round_tiles"}
    | _names(
        ddnet="grass start tiles walls",
        desert="background mountains_new_background mountains_new_foreground",
        font="teeworlds teeworlds_alt",
        generic="clear lamps",
    ),
}


class Difference(NamedTuple):
    """How a tileset of Teeworlds 0.7 differs from the one of the same name in 0.6 and DDNet, as tile indices."""

    changed: frozenset[int]
    removed: frozenset[int]
    """The changed tiles that are blank in 0.7."""
    added: frozenset[int]
    """The changed tiles that are blank in 0.6."""


def _difference(changed: str, removed: str = "", added: str = "") -> Difference:
    def indices(text: str) -> frozenset[int]:
        spans = [[int(end) for end in span.split("-")] for span in text.split()]
        return frozenset(index for span in spans for index in range(span[0], span[-1] + 1))

    return Difference(indices(changed), indices(removed), indices(added))


_SHADOWS = "76-78 92-93 108-110 124-125 140-142 156-157"
DIFFERENCES = {
    "desert_main": _difference(
        "8-15 24-31 40-47 56-63 72-78 91-94 108-109 124-126 140-141 156-158 172-173",
        removed="92-94 108-109 124-126 140-141 156-158 172-173",
        added="8-15 24-31 40-47 56-63 72-78",
    ),
    "generic_unhookable": _difference(
        "1-6 8-13 16-29 32-45 48-61 64-77 80-93 96 98-101 103 105-108 112-117 119-124 129-134 144-150 "
        "160-166 176-182 192-198 208-214 224-229 240-245",
        added="54 61 100-101 107-108 116-117 123-124 228-229 244-245",
    ),
    "grass_doodads": _difference(
        "1-13 15-31 33-50 52-53 55-57 60-61 64-95 102-110 117-127 133-143 150-152 154-159 166-168 171-174 "
        "182-189 198-207 213-223 232-239 248-255",
        removed="35 42-44 52-53 57 60 66-67 74-77 92 102 106 117 127 133 150 166 172 202-203 232 248",
        added="8-9 12-13 15-16 28-29 31 46-50 55 71 78-79 88-90 95 105 121 137 152 155-156 159 168 184-185 "
        "188-189 198-200 213-215",
    ),
    "grass_main": _difference(
        "14-15 30-31 46-47 61-63 69-70 76-78 83 85-86 92-93 96-102 108-110 112-118 124-125 128-134 140-142 "
        "144-150 156-157 160-166",
        removed=_SHADOWS,
        added="14-15 30-31 46-47 61-63 83 85-86 96-102 112-118 128-134 144-150 160-166",
    ),
    "jungle_main": _difference(_SHADOWS, removed=_SHADOWS),
    "winter_main": _difference(
        "95 160-163 165-207 209-218 220-222 224-255",
        removed="180 209-212 231",
        added="95 160-163 165-167 171-173 175-176 181 188-189 191-192 204-207 213-214 217-218 220-222 233 "
        "235-239 241-245",
    ),
}
"""Found by comparing all stock images tile by tile, which `tests/games/test_stock_images.py` repeats.

The other images differ at most in resolution or drawing style.
"""


def changed_tiles_in_use(map_: Map, number: int) -> set[int]:
    """The tiles of image `number` that the map draws and that differ in 0.7. A quad counts as drawing all."""
    difference = DIFFERENCES.get(map_.images[number].name)
    if difference is None:
        return set()
    is_used = np.zeros(256, bool)
    for layer in map_.layers:
        try:
            if isinstance(layer, QuadLayer) and layer.image == number and len(layer.quads):
                is_used[:] = True
            elif isinstance(layer, TileLayer) and layer.image == number and layer.kind == LayerKind.TILES:
                is_used[layer.indices] = True
        except ParseError:  # The rules for layers report it, and no game draws it.
            continue
    return {index for index in difference.changed if is_used[index]}
