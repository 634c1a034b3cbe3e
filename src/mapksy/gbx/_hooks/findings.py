"""What is wrong or odd in a GBX map."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from mapksy._errors import Finding, MapError, unreadable, warning
from mapksy.gbx._map.facts import Fact, Facts, MedalUnit, password_checksum
from mapksy.gbx._map.model import Map
from mapksy.generated.gbx.gbx_genealogy import GbxGenealogy
from mapksy.generated.gbx.gbx_lightmap import GbxLightmap
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo

_Step = Callable[["Map"], Iterator[Finding] | None]
_COPIED = ["_uid", "name", "map_author", "_author_login", "environment", "decoration", "title_id", "map_type"]
_COPIED += ["author_time", "gold_time", "silver_time", "bronze_time", "_is_lap_race"]


def findings(map_: Map) -> Iterator[Finding]:
    container = map_._node
    undecoded = map_._unreadable()
    yield from (unreadable(error, "undecoded-chunk") for error in undecoded)
    yield from container.links.newer
    lazy_chunks = [partial(_lazy_chunk, cls) for cls in (GbxLightmap, GbxGenealogy)]
    steps: list[_Step] = [_thumbnail, _embedded, *lazy_chunks, _copies, _password, _medals, _placements]
    for step in steps:
        try:
            yield from step(map_) or ()
        except MapError as error:
            if all(error.args != one.args for one in undecoded):
                yield unreadable(error)
    if container.container.trailing:
        yield warning("trailing-bytes", f"{len(container.container.trailing)} bytes follow the body")


def _thumbnail(map_: Map) -> None:
    map_.thumbnail_image()


def _embedded(map_: Map) -> None:
    for asset in map_._embedded_assets():
        asset.content()


def _lazy_chunk(cls: type[Any], map_: Map) -> None:
    for part in map_._chunks.find_all(cls):
        map_._node.open_lazy(part)


def _copies(map_: Map) -> Iterator[Finding]:
    for name in _COPIED:
        fact: Fact[Any] = getattr(Facts, name)
        if len(values := list(dict.fromkeys(one for one in fact.copies(map_._chunks) if one != ""))) > 1:
            copies = f"{values[0]!r} in the body, but {values[-1]!r} in the header or another chunk"
            yield warning("copies-disagree", f"{name.lstrip('_')} is {copies}")


def _password(map_: Map) -> Iterator[Finding]:
    part = map_._chunks.find(GbxMapInfo.PasswordHash)
    if part and part.checksum != password_checksum(part.hash, map_.uid):
        yield warning("password-checksum", "the password's checksum does not match the password and the uid")


def _medals(map_: Map) -> Iterator[Finding]:
    values = [one for one in (map_.gold_time, map_.silver_time, map_.bronze_time) if one is not None]
    if map_.medal_unit == MedalUnit.MS and map_.author_time is not None:
        values.insert(0, map_.author_time)
    if values != sorted(values, reverse=map_.medal_unit == MedalUnit.POINTS):
        yield warning("medal-order", f"the medals are out of order, from best to worst: {values}")


def _placements(map_: Map) -> Iterator[Finding]:
    for name in ("blocks", "items"):
        points = enumerate((*(one.position or ()), *(one.rotation or ())) for one in getattr(map_, name))
        if broken := [at for at, numbers in points if not all(map(math.isfinite, numbers))]:
            yield warning(
                "not-finite", f"{len(broken)} {name} have NaN or infinity in them, first {name}[{broken[0]}]"
            )
