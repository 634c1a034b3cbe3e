"""Describes a history for `diff`, which ignores the shape of the file and the push ids."""

from __future__ import annotations

from collections.abc import Hashable

from mapksy._apps.diff.outline import Fields, Listing, same, show
from mapksy._core.models import plain
from mapksy._core.tree_values import tree_values
from mapksy._kaitai import tree
from mapksy.gdplace._history import History
from mapksy.gdplace._times import show_time
from mapksy.generated.gdplace.gdplace_object import GdplaceObject

_KEYS = (same("kind", "obj_key", "time"), same("kind", "obj_key"))


def outline(history: History) -> Fields:
    table = history._table

    def mark(number: int) -> Hashable:
        row = table.get(number)
        return *row[:5], repr(plain(row.extra or None))

    def fields(number: int) -> Fields:
        row = table.get(number)
        kind = "placement" if row.chunk is None else "deletion"
        found: Fields = {"kind": kind, "obj_key": row.key, "username": row.username, "time": row.time}
        if row.chunk is None:
            stored = tree_values(tree.parse(GdplaceObject, row.data))
            found["object"] = {name: stored[name] for name in GdplaceObject._ksy.fields}
        else:
            found["chunk"] = row.chunk
        return found | {"extra": row.extra or {}}

    def label(record: Fields) -> str:
        what = ""
        if obj := record.get("object"):
            what = f" (id {obj['id']} at {show([obj['x'], obj['y']])})"
        who = f"by {show(record['username'])} at {show_time(record['time'])}"
        return f"{record['kind']} of {record['obj_key']}{what} {who}"

    return {"records": Listing("records", history._order, fields, label, _KEYS, mark)}
