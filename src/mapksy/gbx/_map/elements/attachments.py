"""Reads and builds the skins and waypoints of blocks and items, and tells a waypoint's kind from a name or a tag."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from mapksy._core.codecs import require_type
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import allowed, keys_for, since
from mapksy._kaitai.validate import fit
from mapksy.gbx._file import chunks
from mapksy.gbx._file.columns import twin
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import FileRef, new_file_ref, new_text, read_file_ref, read_text
from mapksy.gbx._map.values import Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_block_skin import GbxBlockSkin
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_item import GbxItem
from mapksy.generated.gbx.gbx_waypoint import GbxWaypoint

_TAGS = {
    "StartFinish": WaypointKind.START_FINISH,
    "Spawn": WaypointKind.START,
    "Checkpoint": WaypointKind.CHECKPOINT,
    "LinkedCheckpoint": WaypointKind.CHECKPOINT,
    "Goal": WaypointKind.FINISH,
}
_NAMES = {
    "Pillar": None,  # The support under a checkpoint is named after it.
    "StartFinish|Multi[Ll]ap": WaypointKind.START_FINISH,
    "Check[Pp]oint": WaypointKind.CHECKPOINT,
    "Finish|^GoalPoint": WaypointKind.FINISH,
    # "Start" also names the first piece of a slope, loop or arch.
    "StartLine|^(?!.*(Slope|Loop|Diag|WallRide|Ring|Arch|Curve)).*Start": WaypointKind.START,
}


def kind_of_tag(tag: str) -> WaypointKind | None:
    return next((kind for start, kind in _TAGS.items() if tag.startswith(start)), None)


@lru_cache(maxsize=1024)
def kind_of_name(name: str) -> WaypointKind | None:
    """The kind that the name of one of the game's models suggests. The first matching pattern decides."""
    return next((kind for pattern, kind in _NAMES.items() if re.search(pattern, name[:200])), None)


def waypoint_of_kind(kind: WaypointKind | None) -> Waypoint | None:
    return next((Waypoint(tag) for tag, one in _TAGS.items() if one == kind), None)


def is_custom(model: str) -> bool:
    """Whether a model is a file, and not one of the game's own."""
    return ".gbx" in model.lower()


def _chunk(spec: type[AnyNode], fields: AnyNode, class_id: int | None = None) -> AnyNode:
    chunk, skippable = vars(spec)["Chunk"], vars(spec).get("Skippable")
    if keys := keys_for(chunk, type(fields)):
        body = fields
    else:
        assert skippable
        keys, body = keys_for(skippable, type(fields)), blank(skippable, body=fields)
    made: AnyNode = blank(
        chunk, chunk_id=class_id + (keys[0] & chunks.NUMBER) if class_id else keys[0], body=body
    )
    return made


def new_node(spec: type[AnyNode], parts: list[AnyNode], class_id: int | None = None) -> Any:
    """A new node of a spec's root type, with a chunk for each of `parts`."""
    made: Any = blank(spec, class_id=class_id) if class_id else blank(spec)
    made.chunks[:0] = [_chunk(spec, part, class_id) for part in parts]
    return made


def new_item(placement: GbxItem.ItemPlacement) -> Any:
    """An item's record, with the chunks that the games give an item of this version."""
    more = [blank(GbxItem.Unknown004), *([blank(GbxItem.Unknown005)] if placement.has_chunk_005 else [])]
    return new_node(GbxItem, [placement, *more])


def item_file(value: FileRef | str) -> GbxCommon.FileRef:
    made: GbxCommon.FileRef = new_file_ref(value, since(GbxCommon.FileRef, "checksum"))
    return fit(GbxItem.ItemPlacement, "skin", made)


def read_skin(ref: GbxBlockSkin.Ref | None) -> Skin | None:
    if (stored := target(ref)) is None:
        return None
    skin = Skin()
    for part in map(chunks.content, stored.chunks):
        if hasattr(part, "text"):
            file, parent = (read_file_ref(getattr(part, name, None)) for name in ("file", "parent_file"))
            skin = skin._replace(file=file, parent_file=parent, text=read_text(part.text))
        elif isinstance(part, GbxBlockSkin.Foreground):
            skin = skin._replace(foreground=read_file_ref(part.file))
    return skin


def new_skin(skin: Skin | None, has_old_ids: bool, version: int) -> GbxBlockSkin.Ref:
    if skin is None:
        return blank(GbxBlockSkin.Ref)
    file, foreground, parent = (new_file_ref(one, version) for one in require_type(skin, Skin)[:3])
    parts: list[AnyNode] = [
        blank(GbxBlockSkin.SkinWithParent, text=new_text(skin.text), file=file, parent_file=parent)
    ]
    if skin.foreground:
        parts.append(blank(GbxBlockSkin.Foreground, file=foreground))
    made = new_node(GbxBlockSkin, parts, allowed(GbxBlockSkin, "class_id")[has_old_ids])
    return blank(GbxBlockSkin.Ref, node=fit(GbxBlockSkin.Ref, "node", made))


def read_waypoint(ref: GbxWaypoint.Ref | GbxWaypoint.InlineRef | None) -> Waypoint | None:
    part = None if ref is None else chunks.find(target(ref), GbxWaypoint.Landmark)
    if part is None or not hasattr(part, "order"):
        return None
    return Waypoint(read_text(part.tag) if hasattr(part, "tag") else "", part.order)


def _waypoint(waypoint: Waypoint, old: GbxWaypoint | None) -> GbxWaypoint:
    """A new waypoint node, which keeps the other chunks of the node that it replaces."""
    order = fit(GbxWaypoint.Landmark, "order", waypoint.order)
    landmark = blank(GbxWaypoint.Landmark, tag=new_text(waypoint.tag), order=order)
    if old is None:
        made: GbxWaypoint = new_node(GbxWaypoint, [landmark, blank(GbxWaypoint.WaypointMetadata)])
        return made
    others = [chunk for chunk in old.chunks if not isinstance(chunks.content(chunk), GbxWaypoint.Landmark)]
    return twin(old, chunks=[_chunk(GbxWaypoint, landmark, old.class_id), *others])


def new_waypoint(waypoint: Waypoint, old: GbxWaypoint.Ref | None) -> GbxWaypoint.Ref:
    return blank(GbxWaypoint.Ref, node=_waypoint(waypoint, target(old)))


def new_inline_waypoint(waypoint: Waypoint | None, old: GbxWaypoint.InlineRef) -> GbxWaypoint.InlineRef:
    if waypoint is None:
        return blank(GbxWaypoint.InlineRef)
    return blank(GbxWaypoint.InlineRef, node=_waypoint(waypoint, target(old)))
