"""The environments, which GameBox calls collections.

The cell sizes are those that GBX.NET lists (Id.cs). Storm's, and those of Trackmania 2020's newer environments, are
inferred from where the items of real maps stand, or from their game.
"""

from __future__ import annotations

from mapksy.gbx._map.values import Int3
from mapksy.generated.gbx.gbx_common import GbxCommon

_NAMES: dict[int, str] = {
    GbxCommon.CollectionId[one]: name
    for one, name in GbxCommon._ksy.original_names
    if one in GbxCommon.CollectionId.__members__
}
_CELLS: dict[str | int, Int3] = {
    **dict.fromkeys(["Speed", "Desert", "Alpine", "Snow"], Int3(32, 16, 32)),
    "Coast": Int3(16, 4, 16),
    "Island": Int3(64, 8, 64),
    "Canyon": Int3(64, 16, 64),
    "Storm": Int3(8, 2, 8),
}
_GROUND: dict[str | int | None, int] = {
    **dict.fromkeys(["Valley", "BlueBay", "GreenCoast"], 5),
    **dict.fromkeys(["Canyon", "RedIsland", "WhiteShore"], 15),
    "Stadium": 8,
    "Storm": 9,
}


def environment(collection: GbxCommon.Id) -> str | int:
    """The name of the environment in a collection slot. An unknown number stays a number."""
    is_number = collection.key is None and collection.value
    name: str | int = _NAMES.get(collection.word, collection.word) if is_number else collection.value
    return name


def is_collection(name: str) -> bool:
    return name in _NAMES.values()


def cell_size(name: str | int | None) -> Int3:
    return _CELLS.get(name or "", Int3(32, 8, 32))


def ground_layer(name: str | int | None) -> int | None:
    """The layer of cells at 0 metres from ManiaPlanet on, as real items and runs show it, or None if none does."""
    return _GROUND.get(name)
