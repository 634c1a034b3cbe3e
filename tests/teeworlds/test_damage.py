"""Whatever the bytes, only a MapError escapes, and soon."""

import random
import subprocess
import sys
import zlib
from contextlib import suppress

import pytest

import mapksy
from mapksy import LimitError, Limits, MapError, ParseError, teeworlds
from mapksy._apps.extract import assets_of
from mapksy._apps.json_text import to_json
from tests.support import ROOT, SAMPLES
from tests.teeworlds import wire
from tests.teeworlds.test_layouts import everything
from tests.teeworlds.wire import Builder, Stored, tiles

SAMPLE = (SAMPLES / "arena.map").read_bytes()
EXTREMES = [0, 1, -1, -2, 2, 3, 4, 5, 9, 10, 255, 65536, 2**31 - 1, -(2**31)]


def use(data):
    """Does all that a user can. A map that loads has to save as it came."""
    try:
        m = mapksy.load(data)
    except MapError:
        return False
    to_json([m.summary(), m.check(), repr([m, m.info, *m.groups, *m.layers, *m.images, *m.sounds])])
    try:
        to_json(m.to_dict())
    except LimitError as error:  # A damaged size can look like a block that is too large.
        assert error.limit == "max_part_size"
    for zone in m.zones.values():
        with suppress(MapError):
            assert (
                zone.index_at(640, 360, 1, as_drawn=True) == zone.index_at([640], 360, [1], as_drawn=True)[0]
            )
    with suppress(MapError):
        [entity.position_at(1) for entity in m.entities], list(assets_of(m))
    assert m.to_bytes() == data
    with suppress(MapError):
        del m.groups[:1], m.images[:1], m.envelopes[:1]
        m.add_entity("new", (0, 0))
        saved = m.to_bytes()
        assert teeworlds.load(saved).to_bytes() == saved
    for edit in (
        m.mirror,
        lambda: m.resize(1, -1),
        m.remove_unused,
        lambda: teeworlds.Map().groups.extend(m.groups),
    ):
        with suppress(MapError):
            edit()
    with suppress(MapError), m.edit():
        pass
    return True


def test_every_cut_fails_on_loading():
    for size in range(len(SAMPLE)):
        with pytest.raises(MapError):
            mapksy.load(SAMPLE[:size])


@pytest.mark.parametrize("data", [SAMPLE, everything().build()], ids=["sample", "everything"])
@pytest.mark.parametrize("where", ["file", "items", "blocks"])
@pytest.mark.slow
def test_mutations(data, where, rounds=120):
    chance, loaded = random.Random(where), 0
    for _ in range(rounds):
        items, blocks = wire.parts(data)
        for _ in range(chance.randint(1, 4)):
            if where == "items":
                values = chance.choice(items)[2]
                at = chance.randrange(len(values) + 1)
                values[at : at + chance.choice([1, 1, 1, 99])] = [chance.choice(EXTREMES)]
            elif where == "blocks":
                number = chance.randrange(len(blocks))
                block, at = blocks[number], chance.randrange(len(blocks[number]) // 4 + 1) * 4
                rest = block[at + 4 :] if chance.random() < 0.8 else b""
                blocks[number] = block[:at] + wire.ints(chance.choice(EXTREMES)) + rest
        mutant = bytearray(wire.datafile(items, blocks))
        if where == "file":
            mutant[chance.randrange(len(mutant))] = chance.randrange(256)
        loaded += use(bytes(mutant))
    assert loaded > rounds / 4


@pytest.mark.parametrize(
    ("block", "words", "stream"),
    [
        (Stored((b"not zlib", 16)), "damaged", "the file"),
        (Stored((zlib.compress(bytes(16))[:-5], 16)), "cut off", "the file"),
        (Stored((zlib.compress(bytes(17)), 16)), "more than the stated 16", "the file"),
        (bytes(15), "15 bytes where 16", "data block 1"),
        (77, "no data block 77", "the file"),
    ],
)
def test_a_broken_block_fails_only_its_own_layer(block, words, stream):
    b = Builder().game()
    b.tile_layer("bad", 2, 2, block)
    m = teeworlds.load(b.build())
    with pytest.raises(ParseError, match=f"layer 'bad'.*{words}") as caught:
        m.layers[1].tiles  # noqa: B018
    assert caught.value.stream == stream
    assert m.game_layer.indices.tolist() == [[0, 1], [2, 3]]
    assert m.check() == [("error", "unreadable-part", str(caught.value))]
    assert m.to_dict()["groups"][0]["layers"][1]["tiles"] == {"error": str(caught.value)}
    assert m.to_bytes() == b.build()
    m.layers[1].tiles = m.game_layer.tiles
    assert teeworlds.load(m.to_bytes()).check() == []


def test_errors_give_their_place():
    b = Builder().game()
    b.block(Stored((b"not zlib", 4)))
    data = b.build()
    (finding,) = teeworlds.load(data).check()
    assert f"datafile.blocks[1], offset {data.index(b'not zlib')} of the file" in finding.message
    b.layer(0, 3, 0, 2, 0x7E57)
    data = b.build()
    with pytest.raises(ParseError) as caught:
        teeworlds.load(data)
    assert caught.value.field == "datafile.items[3].body.quads_block"
    assert caught.value.offset == data.index(wire.ints(0x7E57)) + 4


def test_a_broken_image_does_not_cost_the_other_assets():
    b = Builder().game()
    b.image("short", 2, 2, b"x")
    b.image("fine", 1, 1, b"rgba")
    short, fine = assets_of(teeworlds.load(b.build()))
    assert (fine.name, fine.content()[:4]) == ("images/fine.png", b"\x89PNG")
    with pytest.raises(ParseError, match="1 bytes where 16"):
        short.content()


def test_limits_count_each_part_once():
    b = Builder().game(10, 10, [0] * 100)
    b.tile_layer("twin", 10, 10, 0)
    with pytest.raises(LimitError, match="max_part_size"):
        teeworlds.load(b.build(), Limits(max_part_size=399)).game_layer.tiles  # noqa: B018
    m = teeworlds.load(b.build(), Limits(max_total_size=799))
    assert [m.game_layer.tiles.size for _ in range(3)] == [100] * 3
    assert m.to_bytes() == b.build()
    with pytest.raises(LimitError, match="max_total_size"):
        m.layers[1].tiles  # noqa: B018


def test_limits_bound_entities_and_shared_layers():
    b = Builder().game(10, 10, [192] * 100)
    with pytest.raises(LimitError, match="number of entities"):
        list(teeworlds.load(b.build(), Limits(max_count=99)).entities)
    for _ in range(16):
        b.group()[5:7] = 0, 1
    with pytest.raises(ParseError, match="more than 16 groups"):
        teeworlds.load(b.build())


def bombs():
    """Small files that ask for gigabytes."""
    packer = zlib.compressobj(1)
    megabyte = packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
    zeros = megabyte + megabyte[2:] * 2000
    for width, height, block, version in [
        (2, 2, Stored((zeros, 16)), 3),
        (2, 2, Stored((zeros, 2**31 - 1)), 3),
        (65536, 65536, tiles(0), 3),
        (2**31 - 1, 2**31 - 1, tiles(0), 4),
        (-4, -1, tiles(0, 0, 0, 0), 3),
        (16384, 32768, bytes([1, 0, 255, 0]) * 2**21, 4),
    ]:
        b = Builder().game()
        b.tile_layer("bomb", width, height, block, version=version)
        yield b.build()
    b = Builder().game()
    b.image("bomb", 65536, 16384, b"rgba")
    yield b.build()
    b = Builder().game()
    b.quad_layer("bomb", bytes(152))[4] = 2**31 - 1
    yield b.build()
    for at in (16, 20, 24):
        yield SAMPLE[:at] + wire.ints(2**31 - 1) + SAMPLE[at + 4 :]


CAPPED = """
import resource, mapksy
from tests.teeworlds.test_damage import bombs
files = list(bombs())
in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + (100 << 20),) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
for data in files:
    try:
        print(*(finding.code for finding in mapksy.load(data).check()))
    except mapksy.MapError:
        print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps the memory of a Linux process")
def test_bombs_are_refused_before_they_are_allocated():
    lines = subprocess.check_output([sys.executable, "-c", CAPPED], cwd=ROOT, text=True).splitlines()
    assert lines == ["unreadable-part"] * 8 + ["refused"] * 3
