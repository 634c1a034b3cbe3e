"""The blocks of a map as other Python readers give them: (name, x, y, z), as stored."""

from __future__ import annotations

from pathlib import Path
from typing import Any

Row = tuple[str, int, int, int]


def tmnf_gbx_chunks(path: Path) -> dict[int, dict[str, Any]]:
    from gbx import GbxReader

    file = GbxReader(str(path)).readAll()
    return {
        chunk.id.value & 0xFFF: chunk.data for chunk in (*file.header_chunk_list, *file.main_node.chunk_list)
    }


def tmnf_gbx_blocks(path: Path) -> list[Row]:
    data = tmnf_gbx_chunks(path)[0x1F]
    names = ("blockName", "posX", "posY", "posZ")
    return [tuple(data[f"{name} {at}"] for name in names) for at in range(data["numBlocks"])]


def tmnf_gbx_header(path: Path) -> str | None:
    """The uid. Its reader takes the file whole, then stops after the header."""
    from gbx import Gbx, GbxReader

    reader = GbxReader(str(path))
    reader.gbx = Gbx()
    reader.bytes(3)
    reader.readHeaderGbx()
    return next(
        (chunk.data["trackUID"] for chunk in reader.gbx.header_chunk_list if chunk.id.value & 0xFFF == 3),
        None,
    )


def pygbx_blocks(path: Path) -> list[Row]:
    from pygbx import Gbx, GbxType

    file = Gbx(str(path))
    found = file.get_class_by_id(GbxType.CHALLENGE) or file.get_class_by_id(GbxType.CHALLENGE_OLD)
    return [(block.name, block.position.x, block.position.y, block.position.z) for block in found.blocks]
