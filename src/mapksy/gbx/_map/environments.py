"""The environments, which GameBox calls collections.

The numbers and cell sizes are those that GBX.NET lists (Resources/CollectionId.txt and Id.cs), except that 26 has
the name that its maps' own XML gives it. Storm's cells, and those of 15, 16, 28 and 29, are inferred from where
the items of real maps stand, or from their game.
"""

from __future__ import annotations

from mapksy.gbx._map.values import Int3
from mapksy.generated.gbx.gbx_common import GbxCommon

_NAMES = dict(
    enumerate(["Speed", "Alpine", "Rally", "Island", "Bay", "Coast", "Stadium", "Basic", "Plain", "Moon"])
)
_NAMES |= {
    10: "Toy",
    11: "Valley",
    12: "Canyon",
    13: "Lagoon",
    15: "GreenCoast",
    16: "RedIsland",
    17: "TMCommon",
}
_NAMES |= {18: "Canyon4", 19: "Canyon256", 20: "Valley4", 21: "Valley256", 22: "Lagoon4", 23: "Lagoon256"}
_NAMES |= {24: "Stadium4", 25: "Stadium256", 26: "Stadium", 28: "BlueBay", 29: "WhiteShore"}
_NAMES |= {
    100: "History",
    101: "Society",
    102: "Galaxy",
    200: "Gothic",
    201: "Paris",
    202: "Storm",
    203: "Cryo",
}
_NAMES |= {204: "Meteor", 205: "Meteor4", 206: "Meteor256", 299: "SMCommon"}

_CELLS: dict[str | int, Int3] = dict.fromkeys(["Speed", "Desert", "Alpine", "Snow"], Int3(32, 16, 32))
_CELLS |= {
    "Coast": Int3(16, 4, 16),
    "Island": Int3(64, 8, 64),
    "Canyon": Int3(64, 16, 64),
    "Storm": Int3(8, 2, 8),
}
_GROUND: dict[str | int, int] = {"Valley": 5, "Storm": 9, "BlueBay": 5, "RedIsland": 15}


def environment(collection: GbxCommon.Id) -> str | int:
    """The name in a collection slot. A number that we do not know stays a number."""
    is_number = collection.key is None and collection.value
    name: str | int = _NAMES.get(collection.word, collection.word) if is_number else collection.value
    return name


def is_collection(name: str) -> bool:
    return name in _NAMES.values()


def cell_size(name: str | int | None) -> Int3:
    return _CELLS.get(name or "", Int3(32, 8, 32))


def ground_layer(name: str | int | None) -> int:
    """The layer of cells at 0 metres, where the items of real maps show it and the map does not store it."""
    return _GROUND.get(name or "", 0)
