"""Describes a text level for `diff`."""

from __future__ import annotations

from mapksy._apps.diff.outline import Fields, Listing, all_but, same, show
from mapksy.oglr._level import Level
from mapksy.oglr._objects import LevelObject

_KEYS = (all_but("position"), same("kind", "position"), same("kind", "width", "height", "depth", "radius"))


def outline(level: Level) -> Fields:
    return {"objects": Listing("objects", level.objects, _fields, _label, _KEYS)}


def _fields(one: LevelObject) -> Fields:
    rest = {name: value for name, value in one.to_dict().items() if name not in ("x", "y", "z")}
    return rest | {"position": list(one.position), "color": one.color.lower()}


def _label(one: Fields) -> str:
    return f"{one['color']} {one['kind']} at {show(one['position'])}"
