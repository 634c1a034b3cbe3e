"""GBX: against the stock generated parser on the same spec, and against other Python readers."""

from __future__ import annotations

import hashlib
import logging
import pkgutil
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import lzokay

from benchmarks import gbx_peers
from benchmarks.harness import Case, Side, in_a_fork
from mapksy import gbx
from mapksy.generated.gbx import fast
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_map import GbxMap
from samples import make_gbx

LARGEST = "tm2020-stock173691.Map.Gbx"


def names_and_places(source: Path | bytes) -> tuple[int, float]:
    """The length of all names and the sum of all x, of blocks, baked blocks and items."""
    m, letters, total = gbx.load(source), 0, 0.0
    for blocks in (m.blocks, m.baked_blocks):
        for block in blocks:
            letters += len(block.name)
            total += (block.position or block.coord).x
    for item in m.items:
        letters += len(item.model)
        total += item.position.x
    return letters, total


def stock(path: Path) -> tuple[int, float]:
    """As `names_and_places`. Names stay numbers, which spares this side a walk of the tree."""
    file = GbxFile.from_bytes(path.read_bytes())
    body = (
        GbxMap.from_bytes(lzokay.decompress(file.compressed_body, file.uncompressed_size))
        if file.is_compressed
        else file.body
    )
    chunks = {chunk.key & 0xFFF: chunk.body for chunk in body.chunks[:-1]}
    if 0x0F in chunks:
        blocks = [ref.node.chunks[0].body for ref in chunks[0x0F].blocks]
    else:
        blocks = (chunks.get(0x1F) or chunks[0x13]).block_list.blocks
    baked = chunks[0x48].body.block_list.blocks if 0x48 in chunks else []
    free = iter(chunks[0x5F].body.placements) if 0x5F in chunks else None
    words, total = 0, 0.0
    for block in blocks + baked:
        words += block.name.word
        total += (next(free) if free and block.flags & 1 << 29 else block).x
    for item in chunks[0x40].body.content.item_list.items if 0x40 in chunks else ():
        words += item.chunks[0].body.model.word
        total += item.chunks[0].body.x
    return words, total


def our_blocks(path: Path) -> list[gbx_peers.Row]:
    m = gbx.load(path)
    rows = [(block.name, *block.coord) for block in m.blocks]
    for item in m.items:  # The peers skip items.
        _ = item.model, item.position
    return rows


def _hash(result: object) -> str:
    return hashlib.sha256(repr(result).encode()).hexdigest()


def _read_right(
    read: Callable[[Path], Any], reference: Callable[[Path], Any], paths: list[Path]
) -> list[Path]:
    def is_right(path: Path) -> bool:
        try:
            return bool(read(path) == reference(path))
        except (Exception, SystemExit):  # A peer that fails in any way does not read the map.
            return False

    found: list[Path] = in_a_fork(Side("", lambda: list(filter(is_right, paths)))).digest
    return found


def _with_blocks(count: int) -> bytes:
    m = gbx.load(make_gbx.build())
    m.blocks = [
        gbx.Block(f"Block{at % 200}", (at % 48, at // 48 % 40, at // 1920 % 48)) for at in range(count)
    ]
    return m.to_bytes()


def _build(count: int) -> gbx.Map:
    m = gbx.Map()
    for at in range(count):
        m.blocks.append(gbx.Block(f"Block{at % 200}", (at % 48, at // 48 % 40, at // 1920 % 48)))
    return m


def _pop_all(data: bytes) -> None:
    blocks = gbx.load(data).blocks
    while blocks:
        blocks.pop()


def _remove_half(data: bytes) -> None:
    m = gbx.load(data)
    m.blocks = [block for block in m.blocks if block.grid_coord.x % 2]


def _editing_cases() -> Iterator[Case]:
    """Each job takes at most 12 times as long at ten times the size."""
    small, large = (_with_blocks(count) for count in (5_000, 50_000))
    jobs: list[tuple[str, Callable[[Any], object], object, object]] = [
        (
            "build 50,000 blocks one at a time, and save",
            lambda count: len(_build(count).to_bytes()),
            50_000,
            5_000,
        ),
        ("`pop()` 50,000 blocks", _pop_all, large, small),
        ("remove half of 50,000 blocks, as the manual shows", _remove_half, large, small),
    ]
    for name, run, whole, tenth in jobs:
        sides = Side("", partial(run, whole)), Side("5,000 blocks", partial(run, tenth))
        yield Case(f"GBX: {name}", *sides, speed=1 / 12, same=False)


def cases(corpus: Path) -> Iterator[Case]:
    logging.disable(logging.CRITICAL)  # The peers log on every chunk that they do not know.
    paths = sorted((corpus / "gbx").glob("*.Gbx"))
    small = corpus / "gbx" / "tm2020-item-refresh-base.Map.Gbx"
    names_and_places(make_gbx.build()), stock(small), gbx.read_header(small)
    for module in pkgutil.iter_modules(fast.__path__):  # These are imported when a map first needs them.
        import_module(f"{fast.__name__}.{module.name}")

    sides = [
        Side(label, read, lambda result: result[1])
        for label, read in (("", names_and_places), ("the stock parser", stock))
    ]
    on_largest = [side._replace(run=partial(side.run, corpus / "gbx" / LARGEST)) for side in sides]
    yield Case("GBX: every name and place in the largest map", *on_largest, memory=2)
    yield Case(f"The same, in all {len(paths)} maps", *sides, speed=2, inputs=paths)
    for peer, read, speed in (
        ("pygbx", gbx_peers.pygbx_blocks, None),
        ("tmnf-gbx", gbx_peers.tmnf_gbx_blocks, 2),
    ):
        read(corpus / "gbx" / "tmf-example.Challenge.Gbx")
        chosen = _read_right(read, our_blocks, paths)
        name = f"The same, in the {len(chosen)} maps that {peer} reads right"
        yield Case(name, Side("", our_blocks, _hash), Side(peer, read, _hash), speed=speed, inputs=chosen)

    def our_uid(path: Path) -> str | None:
        return gbx.read_header(path).uid

    chosen = _read_right(gbx_peers.tmnf_gbx_header, our_uid, paths)
    name, theirs = f"GBX: `read_header` of {len(chosen)} maps", Side("tmnf-gbx", gbx_peers.tmnf_gbx_header)
    yield Case(name, Side("", our_uid), theirs, speed=5, inputs=chosen)
    large, tenth = (in_a_fork(Side("", partial(_with_blocks, count))).digest for count in (500_000, 50_000))
    sides = (
        Side(label, partial(names_and_places, data))
        for label, data in (("", large), ("50,000 blocks", tenth))
    )
    yield Case("GBX: 500,000 blocks", *sides, speed=1 / 12, memory=1 / 12, same=False)
    yield from _editing_cases()
