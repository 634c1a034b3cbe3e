"""Puts items and blocks together as a datafile."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank, stores
from mapksy._kaitai.tree import node
from mapksy._limits import spend
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile as Datafile

Heads = list[Datafile.Item]


def _wrap(size: int) -> int:
    """A size with its stored error, as a 32-bit sum gives it."""
    return (size + 2**31) % 2**32 - 2**31


def new_head(type_id: int, item_id: int, body: bytes, old: Datafile.Item | None = None) -> Datafile.Item:
    """It keeps the type that the `old` item stated, and the error in its size."""
    size = _wrap(len(body) + (old.stated_size - len(old.body) if old else 0))
    return node(
        Datafile.Item, id=item_id, type_id=old.type_id if old else type_id, stated_size=size, body=body
    )


def new_block(data: bytes | bytearray, is_compressed: bool) -> Datafile.Block:
    from zlib_ng import zlib_ng

    stored = zlib_ng.compress(data) if is_compressed else bytes(data)
    spend(30 + len(stored) // 3, "the data to compress", len(data))
    return node(Datafile.Block, stored=stored, is_compressed=is_compressed, len_inflated=len(data))


def lay_out(
    sections: Sequence[tuple[int, Heads]], blocks: list[Datafile.Block], old: Datafile | None = None
) -> bytes:
    """It keeps the signature, the version and the gaps of an `old` file, and the errors in its stated sizes."""
    kept = ("magic", "version", "reserved_before_items", "reserved_before_blocks", "trailer")
    pattern = old or blank(Datafile)
    file = node(
        Datafile, **{name: getattr(pattern, name) for name in kept}, blocks=blocks, items=[], item_types=[]
    )
    for type_id, items in sections:
        file.item_types.append(
            node(Datafile.ItemType, type_id=type_id, first=len(file.items), count=len(items))
        )
        file.items += items
    sizes = (item.body_start + len(item.body) for item in file.items)
    *file.item_offsets, file.items_end = accumulate(sizes, initial=len(file.reserved_before_items))
    sizes = (len(block.stored) for block in blocks)
    *file.block_offsets, file.blocks_end = accumulate(sizes, initial=len(file.reserved_before_blocks))
    if stores(file, "block_sizes"):
        file.block_sizes = [block.len_inflated for block in blocks]
    file.num_item_types, file.num_items, file.num_blocks = len(sections), len(file.items), len(blocks)
    for stated, right in (("stated_size", "right_size"), ("stated_swap_size", "right_swap_size")):
        error = getattr(old, stated) - getattr(old, right) if old else 0
        # DDNet forgives this one error, if it still fits the number of blocks.
        if old and error and error == -old.len_block_sizes:
            error = -file.len_block_sizes
        setattr(file, stated, _wrap(getattr(file, right) + error))
    return tree.serialize(file)
