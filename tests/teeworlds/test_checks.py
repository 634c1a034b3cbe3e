"""Each finding, on a map that has only that fault."""

import re
import zlib

import pytest

from mapksy import teeworlds
from tests.support import ROOT
from tests.teeworlds import wire
from tests.teeworlds.wire import Builder, Stored, box, name, quad, tiles

GRID, RUNS, QUAD = tiles(0, 0, 0, 0), bytes([1, 0, 3, 0]), quad(box(0, 0, 1, 1))


def codes(data):
    m = teeworlds.load(data)
    findings = m.check()
    assert m.to_bytes() == data
    assert {finding.severity for finding in findings} <= {"warning"}
    return [finding.code for finding in findings]


def change(values, at, *new):
    values[at : at + len(new)] = new


FAULTS = [
    ("zones-not-clipped", lambda b: b.group("#Zones", clipping=0)),
    ("zones-not-clipped", lambda b: change(b.group("#Zones"), 10, 64, 64)),
    ("generated-group", lambda b: b.group("#Generated")),
    ("entity-layer-kind", lambda b: (b.group("#Entities"), b.tile_layer("x", 2, 2, GRID))),
    ("zone-layer-kind", lambda b: (b.group("#Zones"), b.layer(0, 10, 0, 2, 0, -1, -1, *name("x")))),
    ("zone-runs", lambda b: (b.group("#Zones"), b.tile_layer("x", 2, 2, RUNS, version=4))),
    ("repeated-group", lambda b: (b.group("#Zones"), b.group("#Zones"))),
    ("repeated-group", lambda b: (b.group("#Entities"), b.group("#Entities"))),
    *(
        ("misspelled-group", lambda b, title=title: b.group(title))
        for title in ("#zones", "#Zone", "Zones", "# Zones", "#Zones ", "#Entity", "#GENERATED")
    ),
    ("missing-image", lambda b: b.quad_layer("", QUAD, image=0)),
    ("missing-image", lambda b: b.tile_layer("", 2, 2, GRID, image=3)),
    ("missing-envelope", lambda b: b.tile_layer("", 2, 2, GRID, envelope=0)),
    ("missing-envelope", lambda b: b.quad_layer("", quad(box(0, 0, 1, 1), envelope=0))),
    ("missing-envelope", lambda b: b.quad_layer("", quad(box(0, 0, 1, 1), color_envelope=0))),
    ("missing-sound", lambda b: b.layer(0, 10, 0, 2, 0, -1, 0, *name(""))),
    ("missing-layer", lambda b: change(b.group(), 6, 5)),
    ("missing-points", lambda b: b.item(wire.ENVELOPE, 1, 3, 0, 2, -1)),
    ("empty-envelope", lambda b: b.envelopes([])),
    ("envelope-order", lambda b: b.envelopes([(5, 1, 0, 0, 0), (4, 1, 0, 0, 0)])),
    ("unused-layer", lambda b: b.item(wire.LAYER, 0, 3, 0, 1, 0, -1, -1)),
    ("shared-layer", lambda b: (b.quad_layer("", QUAD), change(b.group(), 5, 1, 1))),
    ("several-game-layers", lambda b: b.game()),
    ("no-game-layer", lambda b: change(b.items[-1][2], 6, 0)),
    ("physics-size", lambda b: b.tile_layer("", 3, 2, bytes(24), flags=2, slots=[b.block(bytes(12))])),
    ("surplus-data", lambda b: change(b.quad_layer("", QUAD, QUAD), 4, 1)),
    ("external-image", lambda b: b.image("mine")),
    ("external-sound", lambda b: b.item(wire.SOUND, 1, 1, b.block(b"x\0"), -1, 0)),
    ("info-not-text", lambda b: b.item(wire.INFO, 1, b.block(bytes(70_000)), -1, -1, -1)),
    ("info-not-text", lambda b: b.item(wire.INFO, 1, 99, -1, -1, -1)),
    ("long-info", lambda b: b.item(wire.INFO, 1, b.block(b"x" * 32 + b"\0"), -1, -1, -1)),
    ("short-item", lambda b: b.item(wire.INFO, 1)),
    ("item-ids", lambda b: b.items.extend([(99, 0, []), (99, 0, [])])),
    ("automapper", lambda b: (b.item(0xFFFE, 0, 0, 7, -1, 0, 0), b.uuid(0xFFFE, wire.AUTOMAPPER_UUID))),
    ("empty-block", lambda b: b.quad_layer("")),
    ("broken-name", lambda b: b.item(wire.IMAGE, 1, 1, 1, 0, b.block(b"caf\xe9\0"), b.block(b"rgba"))),
    ("odd-tileset", lambda b: (b.image("odd", 17, 16, bytes(1088)), b.tile_layer("", 2, 2, GRID, image=0))),
    ("too-many-images", lambda b: [b.image("sun") for _ in range(65)]),
    ("too-many-sounds", lambda b: [b.item(wire.SOUND, 1, 0, b.block(b"x\0"), 0, 16) for _ in range(65)]),
    ("block-size", lambda b: b.block(Stored((zlib.compress(b"abc"), 9)))),
]


@pytest.mark.parametrize(("code", "add"), FAULTS, ids=[code for code, _ in FAULTS])
def test_a_fault_gives_its_finding(code, add):
    b = Builder().game()
    add(b)
    if not b.count(wire.INFO):
        b.item(wire.INFO, 1, -1, -1, -1, -1)
    assert codes(b.build()) == [code]


def test_what_is_allowed_gives_none():
    b = Builder().game()
    for title in ("#Zones", "#Entities", "#Menu", "Stones", "#1"):
        b.group(title)
        b.quad_layer("x", quad(box(0, 0, 1, 1), envelope=-2))
    change(b.quad_layer("empty", QUAD), 4, 0)
    b.item(wire.INFO, 1, -1, -1, -1, -1)
    assert codes(b.build()) == []


def test_sizes_that_the_game_ignores():
    b = Builder().game()
    data = b.build()
    assert codes(b.build(size_error=-4)) == codes(b.build(size_error=2**31 - 999)) == ["header-size"]
    assert codes(data + b"\0") == ["trailing-bytes"]
    version_item = wire.ints(0, 4, 1, 4 << 16)
    assert codes(data.replace(version_item, wire.ints(0, -77, 1, 4 << 16))) == ["item-size"]


def test_the_guide_lists_every_code():
    guide = (ROOT / "docs" / "findings.md").read_text(encoding="utf-8")
    files = (ROOT / "src" / "mapksy" / "_apps" / "check" / "teeworlds").rglob("*.py")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    found = {
        *re.findall(r'(?:Fault|fault_for|note_for|infclass_fault)\(\s*"([a-z-]+)"', source),
        *dict(FAULTS),
    }
    assert len(found) > 50
    assert [code for code in found if f"`{code}`" not in guide] == []
