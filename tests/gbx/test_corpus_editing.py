"""Edits of every real map."""

import hashlib
from xml.etree import ElementTree

import pytest

import mapksy
from mapksy import gbx
from mapksy.gbx._file.chunks import content
from mapksy.generated.gbx.gbx_item import GbxItem
from tests.gbx.maps import jpeg
from tests.gbx.test_new import ABOUT_THE_TRACK
from tests.support import corpus_path, each_corpus_file, expected

pytestmark = pytest.mark.slow

EDITS = {"name": "Nëw <name>", "uid": "x" * 27, "map_author": "someone", "author_login": "someone"}
EDITS |= {"author_time": 1000, "gold_time": 2000, "silver_time": 2000, "bronze_time": 2000, "comments": "Hi"}
EDITS |= {"mod": gbx.FileRef("Skins\\Mod\\A.zip", "url"), "music": gbx.FileRef("B.ogg")}


def rows(m):
    blocks = [
        (b.name, b.coord, b.direction, b.position, b.color, b.macroblock, b.skin, b.waypoint)
        for b in m.blocks
    ]
    baked = [(b.name, b.position, b.color) for b in m.baked_blocks]
    return (
        blocks,
        baked,
        [(one.model, one.position, one.color, one.macroblock, one.waypoint) for one in m.items],
    )


def snaps(m):
    """For each item, what it is attached to, by value."""
    part = m._node.find(GbxItem.Items)
    table = part and part.content
    if not hasattr(table, "item_targets"):
        return [None] * len(m.items)
    blocks, items = m.blocks, m.items

    def support(row):
        block, item = table.target_blocks[row], getattr(table, "target_items", [-1] * (row + 1))[row]
        return (
            (blocks[block].name, blocks[block].coord)
            if block >= 0
            else items[item].position
            if item >= 0
            else block
        )

    return [None if row < 0 else support(row) for row in table.item_targets]


def kept_bytes(m):
    return [body for body in map(content, m._node.body.chunks) if isinstance(body, bytes)]


@each_corpus_file("gbx")
def test_field_edits(name):
    m = gbx.load(corpus_path("gbx", name))
    before, metadata, kept = rows(m), dict(m.metadata), kept_bytes(m)
    edits = dict(EDITS)
    if not any(one.endswith("024") for one in expected("gbx")[name]["body_chunk_ids"]):
        with pytest.raises(mapksy.WriteError, match="no custom music"):
            m.music = edits.pop("music")
    for field, value in edits.items():
        setattr(m, field, value)
    m.thumbnail, m.metadata["Added"], m.is_compressed = jpeg(), {"a": [1.5]}, False
    m.remove_password()
    data = m.to_bytes()
    again, header = gbx.load(data), gbx.read_header(data)
    assert {field: getattr(again, field) for field in edits} == edits
    assert (again.thumbnail, again.has_password) == (jpeg(), False)
    assert (rows(again), dict(again.metadata), kept_bytes(again)) == (
        before,
        metadata | {"Added": {"a": [1.5]}},
        kept,
    )
    codes = {one.code for one in again.check()}
    assert ("author-time" in codes) == (again.validation_ghost is not None)
    assert codes - {"copies-disagree", "author-time"} == ABOUT_THE_TRACK.get(name.split(".")[0], set())
    if expected("gbx")[name]["header"]["uid"]:
        assert (header.uid, header.name, header.gold_time) == (m.uid, m.name, 2000)
    if header.xml:
        root = ElementTree.fromstring(header.xml)
        assert (root.find("ident").get("name"), root.find("times").get("gold")) == (m.name, "2000")


@each_corpus_file("gbx")
def test_adding_and_removing(name):
    m = gbx.load(corpus_path("gbx", name))
    m.is_compressed, m.keep_validation = False, True
    (blocks, baked, items), attached = rows(m), snaps(m)
    m.blocks.insert(0, gbx.Block("Inserted", (1, 2, 3), 1))
    if m.unlimiter_blocks:
        with pytest.raises(mapksy.WriteError, match="TMUnlimiter 2"):
            m.to_bytes()
        return
    has_items = "0x03043040" in expected("gbx")[name]["body_chunk_ids"]
    if has_items:
        m.items.insert(0, gbx.Item("Inserted", (1, 2, 3), waypoint="Goal"))
    again = gbx.load(m.to_bytes())
    found = rows(again)
    assert (found[0][1:], found[1], found[2][has_items:], snaps(again)[has_items:]) == (
        blocks,
        baked,
        items,
        attached,
    )
    assert (again.blocks[0].name, again.blocks[0].grid_coord) == ("Inserted", (1, 2, 3))
    del again.blocks[0], again.items[:has_items]
    again.keep_validation = True
    row = expected("gbx")[name]
    assert hashlib.sha256(again.to_bytes()[-row["body_length"] :]).hexdigest() == row["body_sha256"]
    del again.blocks[::2], again.items[::2]
    assert rows(gbx.load(again.to_bytes())) == (blocks[1::2], baked, items[1::2])
