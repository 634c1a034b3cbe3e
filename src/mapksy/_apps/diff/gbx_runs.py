"""A replay, ghost, clip file or object as `diff` compares it."""

from __future__ import annotations

from typing import Any

from mapksy._apps.diff import gbx as of_map
from mapksy._apps.diff.outline import Fields, Listing, Opaque, or_error, same, show
from mapksy._core.models import public_properties
from mapksy._core.text import counted
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.gbx._replay.object import Object


def outline(document: ReadOnlyFile) -> Fields:
    cls: type = type(document)
    fields = {name: or_error(_value, document, name) for name in public_properties(cls) if name != "ghost"}
    return fields | ({"icon": or_error(_icon, document)} if isinstance(document, Object) else {})


def _value(document: ReadOnlyFile, name: str) -> Any:
    value = getattr(document, name)
    match name:
        case "map":
            return value and of_map.outline(value)
        case "ghosts":
            return _ghosts(value)
        case "clips" | "clip":
            return of_map.clips({"replay": value} if name == "clips" else {"file": [value]})
        case "inputs":
            return Opaque.of(ascii(value).encode(), counted(len(value), "change"))
        case "samples":
            return Opaque.of(value.tobytes(), counted(len(value), "sample"))
        case "body":
            return Opaque.of(value)
    return document._plain(name)


def _ghosts(ghosts: list[Ghost]) -> Listing:
    keys = (same("login", "nickname", "time"), same("login", "nickname"), same("vehicle"))
    return Listing("ghosts", ghosts, outline, lambda ghost: f"ghost {show(ghost['nickname'])}", keys)


def _icon(thing: Object) -> Opaque | None:
    image = thing.icon_image()
    return Opaque.of(image.tobytes(), f"{image.width} x {image.height} pixels") if image else None
