"""Empty chunks, for a fact that is set on a map with no place for it yet."""

from __future__ import annotations

from mapksy._kaitai.tree import Node, node
from mapksy.gbx._engine.chunks import END, PARAMETERS, Chunks
from mapksy.gbx._engine.links import target
from mapksy.gbx._map.values import new_text
from mapksy.generated.gbx.gbx_header import GbxHeader


def add_thumbnail(chunks: Chunks, comments: str | None) -> None:
    """Games pass over a header chunk that they do not know, so any map can have this one."""
    part = chunks.find("h007") or chunks.add("h007", node(GbxHeader.Thumbnail, trailing=b""))
    part.version, part.jpeg, part.comments = 1, b"", new_text(comments or "")


def add_medals(chunks: Chunks) -> None:
    from mapksy.generated.gbx.gbx_parameters import GbxParameters as Spec

    if (holder := chunks.find("011")) is None:
        return
    owner: Node = target(holder.parameters)
    if owner is None:
        class_id = 0x2400C000 if chunks.has_old_ids else PARAMETERS
        owner = node(Spec, class_id=class_id, chunks=[node(Spec.Chunk, chunk_id=END)])
        holder.parameters = node(Spec.Ref, index=0, node=owner)
    medals = node(Spec.Medals, bronze_time=-1, silver_time=-1, gold_time=-1, author_time=-1, unknown=0)
    at = sum(chunk.key < PARAMETERS + 4 for chunk in owner.chunks)
    owner.chunks.insert(at, node(Spec.Chunk, chunk_id=owner.class_id + 4, body=medals))
