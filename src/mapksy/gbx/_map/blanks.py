"""Empty chunks, for a fact that is set on a map with no place for it yet."""

from __future__ import annotations

from mapksy._kaitai.tree import Node, node
from mapksy.gbx._engine.chunks import END, insert
from mapksy.gbx._engine.links import target
from mapksy.gbx._engine.text import new_text
from mapksy.gbx._map.file import MapFile
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo


def add_thumbnail(chunks: MapFile, comments: str | None) -> None:
    """Games pass over a header chunk that they do not know, so any map can have this one."""
    part = chunks.find(GbxHeader.Thumbnail) or chunks.add(node(GbxHeader.Thumbnail, trailing=b""))
    part.version, part.jpeg, part.comments = 1, b"", new_text(comments or "")


def add_medals(chunks: MapFile) -> None:
    from mapksy.generated.gbx.gbx_parameters import GbxParameters as Spec

    if (holder := chunks.find(GbxMapInfo.Parameters)) is None:
        return
    owner: Node = target(holder.parameters)
    if owner is None:
        class_id = 0x2400C000 if chunks.has_old_ids else 0x0305B000
        owner = node(Spec, class_id=class_id, chunks=[node(Spec.Chunk, chunk_id=END)])
        holder.parameters = node(Spec.Ref, index=0, node=owner)
    medals = node(Spec.Medals, bronze_time=-1, silver_time=-1, gold_time=-1, author_time=-1, unknown=0)
    insert(owner, medals, owner.class_id)
