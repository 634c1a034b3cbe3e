"""The GBX bundles give names as text, with no code but the compiler's."""

import hashlib
import math

import pytest

from codegen import bundle, ksy
from tests.gbx.wire import (
    END,
    ID_VERSION,
    NULL,
    chunk,
    f32,
    new_id,
    node,
    old_id,
    skippable,
    text,
    u8,
    u16,
    u32,
    wrapped,
)
from tests.support import SAMPLES, corpus_path, each_corpus_file, expected


def digest(rows):
    return hashlib.sha256("".join(",".join(map(str, row)) + "\n" for row in rows).encode()).hexdigest()


def thousandths(point):
    return [math.floor(value * 1000 + 0.5) for value in (point.x, point.y, point.z)]


def placed(blocks):
    return [(one.name, one.x, one.y, one.z, one.direction) for one in blocks]


@each_corpus_file("gbx")
@pytest.mark.slow
def test_a_real_map_reads_as_in_gbx_net(name, read):
    file = read("gbx_lzo", corpus_path("gbx", name).read_bytes())
    free = [one for one in file.blocks + file.baked_blocks if one.is_free]
    found = {
        "blocks_sha256": digest(placed(file.blocks)),
        "baked_blocks_sha256": digest(placed(file.baked_blocks)),
        "items_sha256": digest((one.name, *thousandths(one)) for one in file.items),
        "free_blocks_sha256": digest((one.name, *thousandths(one.free_placement)) for one in free),
    }
    assert found == {key: expected("gbx")[name][key] for key in found}


def slots_and_tables(tree, type_, types, found):
    """Adds the texts below a node to `found` in reading order, and yields each table with its own."""
    if "strings" in type_.instances:
        yield tree.strings, (found := [])
    if type_.name in ("gbx_common_id", "gbx_common_opening_id") and hasattr(tree, "text"):
        found.append(tree.text)
    views = [
        one for one in type_.instances.values() if any("strings" in inner.instances for inner in one.types)
    ]
    for field in (*type_.seq, *views):
        value = getattr(tree, field.name, None)
        for one in value if isinstance(value, list) else [value]:
            if inner := types.get(type(one).__name__):
                yield from slots_and_tables(one, inner, types, found)


@each_corpus_file("gbx-other")
@pytest.mark.slow
def test_each_table_lists_what_a_walk_of_the_tree_finds(name, read):
    file = read("gbx_lzo", corpus_path("gbx-other", name).read_bytes())
    types = {ksy.camel(one.name): one for one in ksy.load(bundle.FOLDER / "gbx_lzo.ksy").root.walk()}
    roots = [one for one in (file.header, file.replay, file.ghost, file.clip) if one]
    tables = [
        table for one in roots for table in slots_and_tables(one, types[type(one).__name__], types, None)
    ]
    assert tables
    assert [[one.text for one in table.texts] for table, _ in tables] == [found for _, found in tables]
    assert (file.blocks, file.baked_blocks, file.items) == ([], [], [])


def map_file(*chunks):
    return b"GBX" + u16(6) + b"BUUR" + u32(0x03043000, 0, 9, 0) + b"".join(chunks) + END


def block(name, x, flags=0, *rest):
    return name + u8(1, x, 2, 3) + u32(flags) + b"".join(rest)


def layout(*blocks):
    return chunk(0x0304301F, NULL * 3, text("Map"), NULL * 3, u32(8, 8, 8, 0, 6, len(blocks)), *blocks)


def baked(*blocks):
    return skippable(0x03043048, u32(0, 6, len(blocks)), *blocks, u32(0, 0))


def items(*chunks):
    return skippable(
        0x03043040, u32(0), wrapped(u32(10, len(chunks)), *(node(0x03101000, one) for one in chunks))
    )


def item(model, author, x):
    return chunk(
        0x03101002,
        u32(3),
        model,
        u32(26),
        author,
        f32(1, 2, 3),
        u8(0, 0, 0),
        NULL,
        f32(x, 0, 0),
        NULL,
        u32(0),
    )


@pytest.mark.parametrize("spec", ["gbx", "gbx_lzo"])
@pytest.mark.slow
def test_names_that_are_defined_elsewhere(spec, read):
    data = map_file(
        chunk(0x0304300D, ID_VERSION, new_id("Car"), u32(26), new_id("Nadeo", mark=0x80000000)),
        items(item(ID_VERSION + new_id("Flag"), new_id("Ann"), 5), item(old_id(2), old_id(1), 6)),
        skippable(0x03043051, u32(0), new_id("Title"), text("build")),
        layout(
            block(old_id(3), 0),
            block(new_id("Road"), 1, 0x8000, new_id("Painter"), NULL),
            block(old_id(2, mark=0x80000000), 2),
            block(new_id("Road"), 3),
            block(new_id("Tür"), 4),
            block(old_id(5), 5),
        ),
        baked(block(old_id(7), 6), block(new_id("Grass"), 7), block(old_id(8), 8), block(old_id(1), 9)),
    )
    file = read(spec, data)
    names = ["Title", "Road", "Nadeo", "Road", "Tür", "Painter", "Tür", "Grass", "Grass", "Car"]
    assert placed(file.blocks + file.baked_blocks) == [(name, x, 2, 3, 1) for x, name in enumerate(names)]
    assert [(one.name, one.x, one.yaw, one.roll) for one in file.items] == [
        ("Flag", 5, 1, 3),
        ("Ann", 6, 1, 3),
    ]


@pytest.mark.slow
def test_what_is_no_string_keeps_its_label(read):
    file = read("gbx", map_file(layout(block(old_id(4), 0), block(NULL, 0), block(u32(26), 0)), items(b"")))
    assert [one.name for one in file.blocks + file.items] == ["#4", "", "26", ""]


@pytest.mark.slow
def test_free_blocks_take_their_places_in_order(read):
    free = 0x20000000
    lists = layout(block(NULL, 0, free), block(NULL, 0), block(NULL, 0, free)), baked(block(NULL, 0, free))
    file = read("gbx", map_file(*lists, skippable(0x0304305F, u32(0), f32(*range(18)))))
    assert [one.free_placement and one.free_placement.x for one in file.blocks + file.baked_blocks] == [
        0,
        None,
        6,
        12,
    ]
    assert not any(one.is_free for one in read("gbx", map_file(*lists)).blocks)


@pytest.mark.slow
def test_a_compressed_body_needs_the_lzo_bundle(read):
    data = (SAMPLES / "oval.Map.Gbx").read_bytes()
    assert (read("gbx", data).blocks, bool(read("gbx_lzo", data).blocks)) == ([], True)
