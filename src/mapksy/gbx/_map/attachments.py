"""The skin and waypoint nodes of blocks and items."""

from __future__ import annotations

import re
from copy import copy
from functools import lru_cache

from mapksy._errors import WriteError
from mapksy._kaitai.tree import Node, node
from mapksy.gbx._engine.chunks import END, content, first_with
from mapksy.gbx._engine.links import target
from mapksy.gbx._engine.text import new_file_ref, new_text, read_file_ref, read_text
from mapksy.gbx._map.values import Skin, Waypoint, WaypointKind
from mapksy.generated.gbx.gbx_block_skin import GbxBlockSkin
from mapksy.generated.gbx.gbx_waypoint import GbxWaypoint

_SKIN, _OLD_SKIN, _WAYPOINT = 0x03059000, 0x2403A000, 0x2E009000
_TAGS = {
    "StartFinish": WaypointKind.START_FINISH,
    "Spawn": WaypointKind.START,
    "(Linked)?Checkpoint": WaypointKind.CHECKPOINT,
    "Goal": WaypointKind.FINISH,
}
_NAMES = {
    "StartFinish|Multi[Ll]ap": WaypointKind.START_FINISH,
    "Check[Pp]oint": WaypointKind.CHECKPOINT,
    "Finish": WaypointKind.FINISH,
    # "Start" also names the first piece of a slope, loop or arch.
    "StartLine|^(?!.*(Slope|Loop|Diag|WallRide|Ring|Arch|Curve)).*Start": WaypointKind.START,
}


def kind_of_tag(tag: str) -> WaypointKind | None:
    return next((kind for pattern, kind in _TAGS.items() if re.match(pattern, tag)), None)


@lru_cache(maxsize=1024)
def kind_of_name(name: str) -> WaypointKind | None:
    return next((kind for pattern, kind in _NAMES.items() if re.search(pattern, name[:200])), None)


def read_skin(ref: Node | None) -> Skin | None:
    if (stored := target(ref)) is None:
        return None
    skin = Skin()
    for part in map(content, stored.chunks):
        if hasattr(part, "text"):
            file, parent = (read_file_ref(getattr(part, name, None)) for name in ("file", "parent_file"))
            skin = skin._replace(file=file, parent_file=parent, text=read_text(part.text))
        elif hasattr(part, "file"):
            skin = skin._replace(foreground=read_file_ref(part.file))
    return skin


def new_skin(skin: Skin | None, has_old_ids: bool, version: int) -> Node:
    if skin is None:
        return node(GbxBlockSkin.Ref, index=-1)
    if not isinstance(skin, Skin):
        raise WriteError(f"expected a Skin, not {type(skin).__name__}", "skin")
    class_id = _OLD_SKIN if has_old_ids else _SKIN
    file, parent = new_file_ref(skin.file, version), new_file_ref(skin.parent_file, version)
    parts: dict[int, Node] = {
        2: node(GbxBlockSkin.SkinWithParent, text=new_text(skin.text), file=file, parent_file=parent)
    }
    if skin.foreground:
        parts[3] = node(GbxBlockSkin.Foreground, version=0, file=new_file_ref(skin.foreground, version))
    chunks = [
        node(GbxBlockSkin.Chunk, chunk_id=class_id + number, body=part) for number, part in parts.items()
    ]
    made = node(GbxBlockSkin, class_id=class_id, chunks=[*chunks, node(GbxBlockSkin.Chunk, chunk_id=END)])
    return node(GbxBlockSkin.Ref, index=0, node=made)


def read_waypoint(ref: Node | None) -> Waypoint | None:
    if ref is None or (part := first_with(target(ref), "order")) is None:
        return None
    return Waypoint(read_text(part.tag) if hasattr(part, "tag") else "", part.order)


def new_waypoint(waypoint: Waypoint | None, old: Node | None, inline: bool = False) -> Node:
    """A reference to a waypoint that keeps the other chunks of the one that `old` refers to."""
    cls = GbxWaypoint.InlineRef if inline else GbxWaypoint.Ref
    if waypoint is None:
        return node(cls, index=-1)
    made = copy(target(old)) or node(
        GbxWaypoint, class_id=_WAYPOINT, chunks=[node(GbxWaypoint.Chunk, chunk_id=END)]
    )
    landmark = node(GbxWaypoint.Landmark, version=2, tag=new_text(waypoint.tag), order=waypoint.order)
    others = [chunk for chunk in made.chunks if not isinstance(content(chunk), GbxWaypoint.Landmark)]
    made.chunks = [node(GbxWaypoint.Chunk, chunk_id=made.class_id, body=landmark), *others]
    return node(cls, node=made) if inline else node(cls, index=0, node=made)
