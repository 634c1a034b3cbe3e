"""`inspect`: its offsets are the file's, and it takes the field of an error as it is."""

import re

import pytest

import mapksy
from mapksy import celaria
from mapksy._apps.inspect.entries import Inspection
from mapksy._apps.inspect.listing import Listing
from mapksy._kaitai import tree
from mapksy.generated.teeworlds.teeworlds_datafile import TeeworldsDatafile
from tests.apps.helpers import ARENA, CANVAS, OVAL, ROOM, TOWER, cli, saved, write
from tests.gbx.maps import MAP, modern
from tests.gbx.wire import chunk, skippable, u32, wrapped

CHUNK_IDS = [one.chunk_id for one in mapksy.load(OVAL).raw.body.chunks]
BLOCKS = f"chunks[{CHUNK_IDS.index(MAP + 0x1F)}].body.block_list.blocks"
LAYERS = "sections[5].entries"


def shown(*arguments, status=0):
    """The lines, with single spaces."""
    done = cli("inspect", *arguments)
    assert done.exit_code == status, done.stderr
    return [" ".join(line.split()) for line in done.stdout.splitlines()]


def changed(data, at, new):
    return data[:at] + new + data[at + len(new) :]


def test_fields_have_offsets_sizes_and_values():
    assert shown(TOWER, "--depth", 1)[:8] == [
        "offset size (offsets count from the start of the file)",
        f"0 {TOWER.stat().st_size} the file: celaria_cmap",
        "0 11 magic = b'celaria_map'",
        "11 1 version = 2",
        "12 1 len_name = 5",
        "13 5 name = b'Tower'",
        "18 1 mode = time_trial (1)",
        "19 1 num_times = 3",
    ]


def test_depth():
    assert shown(TOWER, "gold", "-d", 0)[1:] == ["32 12 gold: list of 3"]
    assert shown(TOWER, "gold", "-d", 1)[2:] == ["32 4 [0] = 680", "36 4 [1] = 1580", "40 4 [2] = 2000"]
    assert shown(TOWER, "gold[-1]")[1:] == ["40 4 gold[2] = 2000"]


def test_bytes_and_docs():
    assert shown(TOWER, "name", "--bytes", "--docs")[1:] == [
        "13 5 name = b'Tower'",
        "# May be empty. Only ASCII has been seen, so the encoding is not known.",
        "54 6f 77 65 72 Tower",
    ]


def test_gbx_strings_are_resolved():
    lines = shown(OVAL, BLOCKS, "-d", 1, "--all")
    assert lines[0] == "offset size (offsets count from the start of the GBX body)"
    blocks = mapksy.load(OVAL).blocks
    assert len({block.name for block in blocks}) < len(blocks)
    assert [line.partition("gbx_block::block ")[2] for line in lines[2:]] == [
        f"{block.name} {tuple(block.coord)}" for block in blocks
    ]


def test_the_field_at_an_offset():
    assert shown(TOWER, "--offset", "0x26")[2:] == ["32 12 gold: list of 3", "36 4 gold[1] = 1580"]
    lines = shown(OVAL, "--offset", 3)
    assert [line for line in lines if "header.version" in line or "chunk_id" in line] == [
        "3 2 header.version = 6",
        "0 4 chunks[0].chunk_id = 50606093 (0x0304300D)",
    ]


def test_long_lists_are_folded(tmp_path):
    level = celaria.load(TOWER)
    level.entities.extend(celaria.Block((x, 0, 0)) for x in range(100))
    path = write(tmp_path / "long.cmap", level)
    lines = shown(path, "scene.entities", "-d", 1)
    assert (len(lines), lines[-2]) == (12, "... 110 more")
    assert lines[-1].endswith("[118]: celaria_scene::entity block (0) plain (0) (99, 0, 0)")
    assert len(shown(path, "scene.entities", "-d", 1, "--all")) == 2 + 119


def test_a_lazy_part_opens_only_on_the_path(tmp_path):
    data = ARENA.read_bytes()
    layers = Inspection(data).find(LAYERS).value
    place, layer = next((at, one.body.body) for at, one in enumerate(layers) if one.body.type.name == "tiles")
    path = f"{LAYERS}[{place}].body.body"
    lines = shown(ARENA, f"{path}.tiles", "-d", 1)
    assert lines[0] == f"offset size (offsets count from the start of data block {layer.tiles_block})"
    assert lines[1] == f"0 {4 * layer.num_tiles} {path}.tiles: list of {layer.num_tiles:,}"

    file = tree.parse(TeeworldsDatafile, data)
    broken = write(
        tmp_path / "a.map", changed(data, file.blocks_start + file.block_offsets[layer.tiles_block], b"?")
    )
    assert "tiles = (lazy)" in shown(broken, path, "-d", 9)
    assert shown(broken, f"{path}.tiles", status=1)[1].startswith("^^^ the zlib data is damaged")


def test_the_objects_of_a_history():
    first = mapksy.load(CANVAS)[0].object
    assert shown(CANVAS, "pages[0].objects[0]", "-d", 0) == [
        "offset size (offsets count from the start of the decoded objects)",
        f"0 26 pages[0].objects[0]: gdplace_object object {first.id} at {first.x:g}, {first.y:g}",
    ]


def test_a_cut_off_body_shows_the_way_to_the_fault(tmp_path):
    path = write(tmp_path / "cut.Gbx", OVAL.read_bytes()[:-200])
    lines = shown(path, "-d", 0, status=1)
    marks = [at for at, line in enumerate(lines) if line.startswith("^^^ the data ends early")]
    assert len(marks) == 2
    assert lines[marks[0] - 1].endswith("? compressed_body = (not read)")
    assert "(offsets count from the start of the GBX body)" in lines[marks[0] + 1]
    assert lines[marks[1] - 1].endswith("= (not read)")
    assert shown(path, f"{BLOCKS}[0].name", "-d", 0, status=1) == shown(OVAL, f"{BLOCKS}[0].name", "-d", 0)


def layer_item_start(data):
    file = tree.parse(TeeworldsDatafile, data)
    index = next(one.first for one in file.item_types if one.type_id == 5)
    return file.items_start + file.item_offsets[index] + 8


BROKEN = {
    "cut cmap": lambda: TOWER.read_bytes()[:300],
    "cut header": lambda: OVAL.read_bytes()[:40],
    "damaged LZO": lambda: OVAL.read_bytes()[:-3] + b"\x7f\xff\xff",
    "unknown chunk": lambda: modern({0x99: chunk(MAP + 0x99, u32(1, 2))}),
    "bad string": lambda: modern({0x51: skippable(MAP + 0x51, u32(0, 0x40000063, 0))}),
    "cut datafile": lambda: ARENA.read_bytes()[:-9],
    "short layer": lambda: changed(ARENA.read_bytes(), layer_item_start(ARENA.read_bytes()) + 4, u32(2)),
}


@pytest.mark.parametrize("kind", BROKEN)
def test_it_takes_the_field_of_an_error(kind, tmp_path):
    path = write(tmp_path / "broken", BROKEN[kind]())
    with pytest.raises(mapksy.ParseError) as caught:
        mapksy.load(path)
    error = caught.value
    head, line, mark = shown(path, error.field, "-d", 0, status=1)[:3]
    assert head.endswith(f"from the start of {error.stream})")
    assert line.startswith(f"{error.offset} ")
    assert mark.startswith("^^^ ") and mark[4:] in error.cause
    assert mark in shown(path, "-d", 0, status=1)


@pytest.mark.parametrize(
    ("number", "content", "end"),
    [
        (0x18, u32(1), "body.body.lap_count"),
        (0x43, wrapped(u32(5)), "body.body.content.terrain.columns[0].next_word"),
        (0x62, u32(0) + bytes(99), "body.body"),
    ],
    ids=["undecoded chunk", "lazy part", "column"],
)
def test_it_takes_the_field_of_a_finding(number, content, end, tmp_path):
    path = write(tmp_path / "a.Gbx", modern({number: skippable(MAP + number, content)}))
    (finding,) = (one for one in mapksy.load(path).check() if one.severity == "error")
    field, offset = re.search(r"\(at (\S+), offset (\d+)", finding.message).groups()
    assert re.fullmatch(rf"chunks\[\d+\]\.{re.escape(end)}", field)
    assert Inspection(path.read_bytes()).find(field).start == int(offset)


def test_it_takes_the_field_of_a_teeworlds_finding(tmp_path):
    data = ARENA.read_bytes()
    at = Inspection(data).find(f"{LAYERS}[0].body.body.quads_block").start
    path = write(tmp_path / "a.map", changed(data, at, u32(999)))
    (finding,) = (one for one in mapksy.load(path).check() if one.severity == "error")
    field, offset = re.search(r"\(at (\S+), offset (\d+)", finding.message).groups()
    assert int(offset) == at
    assert shown(path, field)[1:] == [f"{at} 4 {LAYERS}[0].body.body.quads_block = 999"]


def test_an_undecoded_chunk_shows_what_parsed(tmp_path):
    path = write(tmp_path / "a.Gbx", modern({0x18: skippable(MAP + 0x18, u32(1))}))
    text = "\n".join(shown(path, "-d", 0, status=1))
    assert re.search(
        r"laps \(stays as bytes\).*\n.* is_lap_race = 1\n.* lap_count = \(not read\)\n\^\^\^", text
    )


@pytest.mark.parametrize("sample", [TOWER, OVAL, ARENA, CANVAS], ids=lambda path: path.name)
def test_damage_anywhere_is_shown_or_harmless(sample):
    data = sample.read_bytes()
    for at in range(200, len(data), len(data) // 23):
        for broken in (data[:at], changed(data, at, b"\xff")):
            inspection = Inspection(broken)
            assert len(list(Listing(inspection, 3, True, True).lines())) > 1
            assert inspection.errors or len(broken) == len(data)


def test_text_from_the_file_cannot_drive_the_terminal(tmp_path):
    level = mapksy.load(OVAL)
    level.name = "a\x1b[2Jb"
    done = cli("inspect", write(tmp_path / "a.Gbx", saved(level)), "-d", 5)
    assert "\x1b" not in done.stdout and "a\\x1b[2Jb" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["scene.moon"], "scene has no moon; it has sun_horizontal"),
        (["moon"], "there is no moon; a path starts with one of magic"),
        (["gold[3]"], "gold is a list of 3, and has no [3]"),
        (["gold[x]"], "is not a path"),
        (["--offset", "99999"], "offset 99999 is outside the file"),
        (["--offset", "twelve"], "twelve"),
    ],
)
def test_wrong_usage(arguments, message):
    done = cli("inspect", TOWER, *arguments)
    assert done.exit_code == 2 and message in done.stderr


def test_a_text_level_has_no_spec():
    done = cli("inspect", ROOM)
    assert (done.exit_code, done.stdout) == (1, "")
    assert "a text level has no Kaitai spec" in done.stderr
