"""Does on saving what the game's editor does after an edit: it removes the validation and the lightmap.

The validation is the proof that the author has driven the track: the medals, the author's time and the run itself.
The lightmap is the precomputed shadows. What is removed is kept aside, and comes back if the edit is undone.
"""

from __future__ import annotations

import hashlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, Protocol

from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank, conform
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.tree import serialize
from mapksy.gbx._file.chunks import find_all, of_type
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map import xml
from mapksy.gbx._map.elements.lists import Elements
from mapksy.gbx._map.header_fields import set_validated
from mapksy.gbx._map.header_sync import HeaderSync
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.metadata import Metadata
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_parameters import GbxParameters

_DRIVEN, _LIGHT = ("laps", "vehicle", "size"), ("decoration", "time_of_day")
_SPLITS = ("Race_AuthorRaceWaypointTimes", "PartyEditor_AuthorCheckpointsTimes")
"""The script variables in which Trackmania 2020 and Turbo keep the author's time at each checkpoint."""
_LIGHTMAP_FIELDS = ("lightmap_version", "lightmap_cache_uid")


class _Map(Protocol):
    """What this module needs of `Map`, besides its public attributes."""

    _node: MapFile
    _elements: Elements
    _header_sync: HeaderSync
    _metadata: Metadata
    _assigned: set[str]


def uid_from(data: bytes) -> str:
    """27 letters, digits and underscores, as the games make them."""
    return b64encode(hashlib.sha256(data).digest(), b"__").decode()[:27]


class _Part(NamedTuple):
    """A part of a map that an edit makes stale."""

    read: Callable[[Any], Any]
    clear: Callable[[Any], object]
    restore: Callable[[Any, Any], object]
    """Takes the map and a result of `read`."""


def _value(name: str, clear: Callable[[Any], object] | None = None) -> _Part:
    """The private fields change a value without recording that the program chose it."""

    def write(map_: _Map, value: object = None) -> None:
        setattr(map_, f"_{name}", value)

    return _Part(lambda map_: getattr(map_, name), clear or write, write)


def _read_uid(map_: Any) -> str | None:
    map_._node.find(GbxMapInfo.PasswordHash)  # Its checksum depends on the uid, so it must not be damaged.
    uid: str | None = map_.uid
    return uid


def _write_uid(map_: Any, uid: str | None) -> None:
    if uid is not None:
        map_._uid = uid


def _clear_score(map_: Any) -> None:
    """The games that do not use the score store 0, also in a map that is not validated."""
    map_._author_score = 0 if map_.author_score == 0 else None


def _flag_holders(file: MapFile) -> list[tuple[Any, str]]:
    kinds = [*file.find_all(GbxHeader.Identity), *file.find_all(GbxMapInfo.Parameters)]
    scripts = find_all(file.parameters, GbxParameters.MapType)
    return [(part, "kind") for part in kinds] + [(part, "is_validated") for part in scripts]


def _read_flags(map_: _Map) -> tuple[str | None, list[int]]:
    return xml.attribute(map_._node, "desc.validated"), [getattr(*one) for one in _flag_holders(map_._node)]


def _clear_flags(map_: Any) -> None:
    if map_.author_time is None:
        set_validated(map_._node, False)


def _restore_flags(map_: _Map, flags: tuple[str | None, list[int]]) -> None:
    if "author_time" not in map_._assigned:
        xml.set_attributes(map_._node, {"desc.validated": flags[0]})
        for (part, name), value in zip(_flag_holders(map_._node), flags[1], strict=False):
            setattr(part, name, value)


def _ghost_holders(file: MapFile) -> list[tuple[Any, type[Any]]]:
    """The nodes whose `body` is a chunk for the validation run, each with the type of that chunk."""
    plain, wrapped = GbxParameters.Validation, GbxParameters.WrappedValidation
    holders: list[tuple[Any, type[Any]]] = [(chunk, plain) for chunk in of_type(file.parameters, plain)]
    return holders + [(chunk.body, wrapped) for chunk in of_type(file.parameters, wrapped)]


def _read_ghost(map_: _Map) -> tuple[list[Any], bytes]:
    return [holder.body for holder, _ in _ghost_holders(map_._node)], xml.dependencies(map_._node)


def _clear_ghost(map_: _Map) -> None:
    for holder, cls in _ghost_holders(map_._node):
        if isinstance(holder.body, Undecoded) or target(getattr(holder.body, "content", holder.body).ghost):
            with map_._header_sync.around_edit():
                holder.body = blank(cls)


def _restore_ghost(map_: _Map, ghost: tuple[list[Any], bytes]) -> None:
    with map_._header_sync.around_edit():
        for (holder, _), body in zip(_ghost_holders(map_._node), ghost[0], strict=False):
            holder.body = body
    xml.restore_dependency_order(map_._node, ghost[1])


def _splits(name: str) -> _Part:
    def read(map_: _Map) -> Any:
        with suppress(ParseError):  # Metadata that cannot be read is saved as it is.
            return list(value) if isinstance(value := map_._metadata.get(name), list) else None
        return None

    def write(map_: _Map, times: list[Any] | None) -> None:
        if times is not None and read(map_) not in (None, times):
            map_._metadata._store(name, times)

    return _Part(read, lambda map_: write(map_, []), write)


def _read_lightmap(map_: _Map) -> tuple[Any, ...]:
    file = map_._node
    headers = [
        {name: getattr(part, name) for name in _LIGHTMAP_FIELDS if hasattr(part, name)}
        for part in file.find_all(GbxHeader.Identity)
    ]
    return [part.data for part in file.find_all(GbxLightmap)], headers, xml.attribute(file, "header.lightmap")


def _clear_lightmap(map_: _Map) -> None:
    file = map_._node
    for part in file.find_all(GbxLightmap):
        part.data = serialize(blank(GbxLightmap.Content, has_version=part.has_version))
    for identity in file.find_all(GbxHeader.Identity):
        for name in _LIGHTMAP_FIELDS:
            vars(identity).pop(name, None)
        conform(identity)
    xml.set_attributes(file, {"header.lightmap": 0})


def _restore_lightmap(map_: _Map, lightmap: tuple[Any, ...]) -> None:
    file, (contents, headers, version) = map_._node, lightmap
    for part, data in zip(file.find_all(GbxLightmap), contents, strict=False):
        part.data = data
    for identity, fields in zip(file.find_all(GbxHeader.Identity), headers, strict=False):
        vars(identity).update(fields)
    xml.set_attributes(file, {"header.lightmap": version})


_VALIDATION = {
    **{name: _value(name) for name in ("author_time", "gold_time", "silver_time", "bronze_time")},
    "author_score": _value("author_score", _clear_score),
    # The flags follow `author_time`, so they come after it.
    "flags": _Part(_read_flags, _clear_flags, _restore_flags),
    "ghost": _Part(_read_ghost, _clear_ghost, _restore_ghost),
    **{f"metadata[{name!r}]": _splits(name) for name in _SPLITS},
}
_PARTS = _VALIDATION | {
    "lightmap": _Part(_read_lightmap, _clear_lightmap, _restore_lightmap),
    "uid": _Part(_read_uid, lambda map_: None, _write_uid),  # `ValidationSync.saving` gives the new one.
}
"""By the names that `Map._assigned` has once the program has set them."""


def remove_validation(map_: _Map) -> None:
    """`Map.invalidate`."""
    for part in _VALIDATION.values():
        part.read(map_)  # If a chunk is damaged, nothing may change.
    for part in _VALIDATION.values():
        part.clear(map_)
    map_._assigned |= _VALIDATION.keys()


def remove_lightmap(map_: _Map) -> None:
    """`Map.remove_lightmap`."""
    _clear_lightmap(map_)
    map_._assigned.add("lightmap")


@contextmanager
def noting_assignments(map_: _Map) -> Iterator[None]:
    """The parts that change inside the `with` block count as set by the program. A ghost never does."""
    names = _PARTS.keys() - {"ghost"}
    before = {name: _or_none(_PARTS[name].read, map_) for name in names}
    yield
    map_._assigned |= {name for name in names if _or_none(_PARTS[name].read, map_) != before[name]}


def _or_none(read: Callable[..., Any], *arguments: object) -> Any:
    try:
        return read(*arguments)
    except ParseError:
        return None


def _settings(map_: _Map, names: tuple[str, ...]) -> list[Any]:
    """A setting in a damaged chunk cannot be set, so it never differs."""
    return [_or_none(getattr, map_, name) for name in names]


def _track(map_: _Map) -> list[Any]:
    """Equal for equal tracks: the driven settings, and how the blocks and items differ from the loaded ones."""
    return [_settings(map_, _DRIVEN), map_._elements.track_changes()]


def _spelt_out(track: list[Any]) -> list[Any]:
    """A result of `_track` in a fixed order, from which the new uid is made."""
    settings, changes = track
    return [settings, {name: sorted(map(ascii, rows.items())) for name, rows in changes.items()}]


class ValidationSync:
    """Remembers the track and the light for which a map's validation, lightmap and uid are right."""

    def __init__(self, map_: _Map, is_new: bool) -> None:
        self._track = None if is_new else [_settings(map_, _DRIVEN), {}]
        """For a new map, its first save decides."""
        self._light = _settings(map_, _LIGHT)
        self._removed: dict[str, Any] = {}

    @contextmanager
    def saving(self, map_: _Map, keep: bool) -> Iterator[None]:
        """Brings the map up to date for a save, which happens inside the `with` block."""
        track = [] if keep else _track(map_)
        if keep or self._track is None:
            stale = set()
        elif track != self._track:
            stale = set(_PARTS)
        else:
            stale = {"lightmap"} if _settings(map_, _LIGHT) != self._light else set()
        was_stale, uid = set(self._removed), _or_none(getattr, map_, "uid")
        self._update(map_, stale)
        if "uid" in self._removed:
            _write_uid(map_, uid_from(ascii([self._removed["uid"], _spelt_out(track)]).encode()))
        try:
            yield
        except WriteError:
            self._update(map_, was_stale)
            _write_uid(map_, uid)
            raise
        if self._track is None and not keep:
            self._track, self._light = track, _settings(map_, _LIGHT)

    def _update(self, map_: _Map, stale: set[str]) -> None:
        """Clears the parts that are stale, and restores those that are right again."""
        names = [name for name in _PARTS if name not in map_._assigned]
        try:
            current = {name: _PARTS[name].read(map_) for name in names if name in stale}
        except ParseError as error:
            cause = f"the edited map is no longer validated, but that cannot be stored: {error.cause}"
            raise WriteError(f"{cause}; to save it anyway, set keep_validation", error.field) from None
        removed, self._removed = current | self._removed, {}
        for name in names:
            if name in stale:
                self._removed[name] = removed[name]
                _PARTS[name].clear(map_)
            elif name in removed:
                _PARTS[name].restore(map_, removed[name])
