"""The values of a Teeworlds map that `diff` compares. References are compared by name, since indices shift."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from mapksy._apps.diff.outline import Fields, Listing, Opaque, Tiles, all_but, or_error, same, show
from mapksy._core.lists import ModelList
from mapksy._core.models import plain
from mapksy.teeworlds._arrays import UNIT
from mapksy.teeworlds._item_nodes import Kind
from mapksy.teeworlds._items import Item
from mapksy.teeworlds._layers import Layer
from mapksy.teeworlds._map import Map

_IN_UNITS = ("corners", "pivot", "position")
_LAYER_KEYS = (all_but("name"), same("kind", "name", "image"), same("kind", "name"))
_RESOURCE_KEYS = (same("name"), all_but("name"))


def outline(map_: Map) -> Fields:
    return _Outliner(map_).outline()


class _Outliner:
    def __init__(self, map_: Map) -> None:
        self._map = map_
        lists: dict[str, Iterable[Any]] = {
            "image": map_.images,
            "envelope": map_.envelopes,
            "sound": map_.sounds,
        }
        self._names = {what: _distinct_names(members) for what, members in lists.items()}

    def outline(self) -> Fields:
        map_ = self._map
        info = map_.info.to_dict()
        if isinstance(settings := info["settings"], list):
            commands = [{"command": one} for one in settings]
            info["settings"] = Listing(
                "settings", commands, dict, lambda one: f"setting {show(one['command'])}"
            )
        keys = (_group_shape, same("layers"), all_but("layers"), same("name"))
        envelope_keys = (all_but("name"), same("kind", "name"))
        loaded = map_._content.loaded
        unknown = (one for one in loaded.sections if one.kind == Kind.unknown)
        return {
            "datafile_version": loaded.file.version,
            "info": info,
            "images": Listing("images", map_.images, self._fields, _named("image"), _RESOURCE_KEYS),
            "sounds": Listing("sounds", map_.sounds, self._fields, _named("sound"), _RESOURCE_KEYS),
            "envelopes": Listing(
                "envelopes", map_.envelopes, self._fields, _named("envelope"), envelope_keys, is_numbered=True
            ),
            "groups": Listing("groups", map_.groups, self._fields, _named("group"), keys, is_numbered=True),
        } | {
            f"items of type {one.type_id}": Opaque.of(
                b"".join(loaded.file.items[at].body for at in one.indices)
            )
            for one in unknown
        }

    def _fields(self, item: Item) -> Fields:
        return {name: or_error(self._value, item, name) for name in item._attribute_names()}

    def _value(self, item: Item, name: str) -> Any:
        """Chooses how to compare an attribute from the type of its value."""
        value = getattr(item, name)
        dimensions = getattr(value, "ndim", 0)
        if isinstance(value, ModelList):
            return Listing(name, value, self._fields, _layer_label, _LAYER_KEYS, is_numbered=True)
        if dimensions == 1:
            label, keys = _RECORDS[name]
            return Listing(name, value, self._record, label, keys, is_numbered=name == "quads")
        if dimensions == 2:
            return Tiles(value, "index")
        if dimensions or isinstance(value, bytes):
            return Opaque.of(bytes(value))
        return self._resolved(name, plain(value))

    def _record(self, record: Any) -> Fields:
        fields = {name: _numbers(record[name].tolist(), name in _IN_UNITS) for name in record.dtype.names}
        return {name: self._resolved(name, value) for name, value in fields.items()}

    def _resolved(self, field: str, value: Any) -> Any:
        """Replaces the index in a field such as `color_envelope` with the name of the item that it refers to."""
        names = self._names.get(field.rpartition("_")[2])
        if names is None or not isinstance(value, int):
            return value
        return None if value < 0 else names[value] if value < len(names) else value


def _numbers(value: Any, in_units: bool) -> Any:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_numbers(one, in_units) for one in value]
    return value / UNIT if in_units else value


def _distinct_names(members: Iterable[Any]) -> list[str]:
    names, seen = [], Counter[str]()
    for member in members:
        name = str(or_error(getattr, member, "name")) or "unnamed"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    return names


def _group_shape(group: Fields) -> Hashable:
    layers: list[Layer] = group["layers"].members
    return group["name"], tuple((layer.kind, layer.name) for layer in layers)


def _named(noun: str) -> Callable[[Fields], str]:
    return lambda one: f"{noun} {show(one['name'])}" if one["name"] else noun


def _layer_label(layer: Fields) -> str:
    return _named(f"{layer['kind']} layer")(layer)


def _quad_label(quad: Fields) -> str:
    return f"quad at {show([sum(axis) / 4 for axis in zip(*quad['corners'], strict=True)])}"


def _source_label(source: Fields) -> str:
    return f"source at {show(source['position'])}"


def _point_label(point: Fields) -> str:
    return f"point at {show(point['time'] / 1000)} s"


_RECORDS = {
    "quads": (_quad_label, (same("corners"), _quad_label, all_but("corners", "pivot"))),
    "sources": (_source_label, (same("position"), all_but("position"))),
    "points": (_point_label, (same("time"), all_but("time"))),
}
"""For each kind of record: its label, and the keys that match an old record with a new one."""
