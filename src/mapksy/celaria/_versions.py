"""Converts a map's tree to another format or version."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from numbers import Integral
from typing import Any

from mapksy._errors import WriteError
from mapksy._kaitai import spec_constants
from mapksy._kaitai.blanks import blank, conform, stores
from mapksy._kaitai.tree import node
from mapksy.celaria._entities import LENGTHS, to_tenths
from mapksy.generated.celaria.celaria_cmap import CelariaCmap
from mapksy.generated.celaria.celaria_ecmap import CelariaEcmap
from mapksy.generated.celaria.celaria_scene import CelariaScene

Root = CelariaCmap | CelariaEcmap
ROOTS: dict[str, type[Root]] = {"cmap": CelariaCmap, "ecmap": CelariaEcmap}
MEDALS = ("platin", "gold", "silver", "bronze")
_SHARED = ("name", "mode", "floor_type", "scene", "trailer")
_KINDS = CelariaScene.EntityKind
_BARRIERS = (_KINDS.barrier_wall, _KINDS.barrier_floor)


def format_of(root: Root) -> str:
    return "cmap" if isinstance(root, CelariaCmap) else "ecmap"


def ticks_per_second(version: int) -> int:
    return node(CelariaCmap, version=version).ticks_per_second


def set_version(root: Root, version: int) -> list[str]:
    """Changes the version, the header's fields and the unit of the ticks. Returns a sentence for each loss."""
    newest, losses = spec_constants.newest(type(root)), list[str]()
    if not isinstance(version, Integral) or version not in range(newest + 1):
        raise WriteError(f"{format_of(root)} has versions 0 to {newest}, not {version!r}", "version")
    old_fields = vars(root).copy()
    if isinstance(root, CelariaCmap):
        new, old = ticks_per_second(version), ticks_per_second(root.version)
        if any(ticks * new % old for medal in MEDALS for ticks in getattr(root, medal)):
            losses.append(f"medal times are rounded to 1/{new} s")
        for medal in MEDALS:
            getattr(root, medal)[:] = [(2 * ticks * new + old) // (2 * old) for ticks in getattr(root, medal)]
    root.version = int(version)
    conform(root)
    losses[:0] = _dropped(old_fields, root)
    for entity in root.scene.entities:
        fit_entity(entity, root)
    return losses


def _dropped(old: dict[str, Any], root: Root) -> Iterator[str]:
    if any(old.get(medal) for medal in MEDALS) and not isinstance(root, CelariaCmap):
        yield "medal times are dropped, since an ecmap has none"
    if old.get("floor_type") and not hasattr(root, "floor_type"):
        yield "the floor type is dropped"
    if old.get("is_camera_set") == 0 and not hasattr(root, "is_camera_set"):
        yield "the mark that the camera is a placeholder is dropped"


@cache
def _version_facts(format: str, version: int) -> Root:
    """An empty node of this version, whose instances say what the version stores."""
    return node(ROOTS[format], version=version)


def fit_entity(entity: CelariaScene.Entity, root: Root) -> None:
    """Converts a new entity, or one from another version, to the map's layout. Its lengths keep their values."""
    facts = _version_facts(format_of(root), root.version)
    if entity.is_integer != facts.is_integer:
        for name in LENGTHS:
            if (length := getattr(entity, name, None)) is not None:
                setattr(entity, name, to_tenths(length) if facts.is_integer else length / 10)
    entity.version, entity.is_integer, entity.has_barriers = (
        facts.version,
        facts.is_integer,
        facts.has_barriers,
    )
    if stores(entity, "reserved") != hasattr(entity, "reserved"):
        conform(entity)


def convert(root: Root, format: str, version: int | None) -> tuple[Root, list[str]]:
    """Returns the tree in another format or version, and a sentence for each loss. `root` is used up."""
    losses: list[str] = []
    if format != format_of(root):
        old, made = vars(root), blank(ROOTS[format])
        made.version = made.version if version is None else version
        vars(made).update({name: old[name] for name in _SHARED if name in old})
        root = conform(made)
        losses += _dropped(old, root)
    losses += set_version(root, root.version if version is None else version)
    entities = root.scene.entities
    barriers = sum(entity.kind in _BARRIERS for entity in entities)
    if barriers and not _version_facts(format_of(root), root.version).has_barriers:
        entities[:] = [entity for entity in entities if entity.kind not in _BARRIERS]
        losses.append(f"{barriers} barrier(s) are dropped, since {format} {root.version} has none")
    if rounded := sum(_round_lengths(entity) for entity in entities if entity.is_integer):
        losses.append(f"the lengths of {rounded} entities are rounded to tenths of a unit")
    return root, losses


def _round_lengths(entity: CelariaScene.Entity) -> bool:
    lengths = {name: getattr(entity, name, 0) for name in LENGTHS}
    inexact = {name: one for name, one in lengths.items() if isinstance(one, float) and math.isfinite(one)}
    for name, tenths in inexact.items():
        setattr(entity, name, round(tenths))
    return bool(inexact)
