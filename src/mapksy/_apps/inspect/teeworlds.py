"""`unpack` and `inspect` for Teeworlds maps. The specs read such a map directly, so nothing needs unpacking."""

from __future__ import annotations

import re

from mapksy._apps.inspect.parts import Part
from mapksy._kaitai import tree
from mapksy._limits import Limits
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap

_IN_ITEM = re.compile(r"datafile\.items\[(\d{1,9})\]\.((\w+).*)")


def parts(data: bytes, limits: Limits) -> list[Part]:
    return [Part("", data, TeeworldsMap, "the file as it is")]


def traces(data: bytes, limits: Limits) -> list[tree.Trace]:
    trace = tree.trace(TeeworldsMap, data, limits)
    for number, block in enumerate(getattr(trace.tree.datafile, "blocks", ())):
        block._io.inflated_name = f"data block {number}"
    return [trace]


def locate(root: TeeworldsMap, field: str) -> str:
    """Converts the path of a field in `datafile.items`, which errors use, to its path under `sections`."""
    match = _IN_ITEM.fullmatch(field)
    if not match or match[2] in TeeworldsDatafile.Item._ksy.fields:
        return field
    for place, kind in enumerate(getattr(root.datafile, "item_types", ())):
        if 0 <= (entry := int(match[1]) - getattr(kind, "first", 0)) < getattr(kind, "count", 0):
            is_inner = (
                kind.type_id == TeeworldsItems.Kind.layer and match[3] not in TeeworldsLayer._ksy.fields
            )
            return f"sections[{place}].entries[{entry}].body.{'body.' * is_inner}{match[2]}"
    return field
