"""Describes a Celaria map for `diff`."""

from __future__ import annotations

from mapksy._apps.diff.outline import Fields, Listing, Opaque, all_but, same, show
from mapksy._core.models import public_properties
from mapksy.celaria._entities import Entity
from mapksy.celaria._map import Map

_KEYS = (all_but("position"), same("kind", "position"), same("kind", "block_type", "scale"))


def outline(map_: Map) -> Fields:
    names = (name for name in public_properties(type(map_)) if name != "entities")
    return {name: map_._plain(name) for name in names} | {
        "entities": Listing("entities", map_.entities, Entity.to_dict, _label, _KEYS),
        "trailing bytes": Opaque.of(map_._node.trailer),
    }


def _label(entity: Fields) -> str:
    kind = f"{entity['block_type']} block" if "block_type" in entity else entity["kind"].replace("_", " ")
    return f"{kind} at {show(entity['position'])}"
