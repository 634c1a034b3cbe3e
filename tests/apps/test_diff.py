import math
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import mapksy
from mapksy import celaria, gbx, gdplace, oglr
from tests.apps.helpers import ALL_SAMPLES, CANVAS, OVAL, ROOM, TOWER, cli, saved, with_embedded, write
from tests.gbx.maps import modern
from tests.support import ROOT, strict_json

BYTES_DIFFER = "~ file: the bytes differ, but only in layout, compression or a part that is not modelled"


def lines(old, new):
    """Also asserts that an edited document compares as its saved file does."""
    changes = list(map(str, mapksy.diff(old, new)))
    if isinstance(new, gbx.Map):
        new.keep_validation = True
    if isinstance(new, mapksy.Document):
        assert list(map(str, mapksy.diff(old, saved(new)))) == changes
    return changes


def level(*xs):
    return oglr.Level(oglr.Light(x, 0, 0, "red", 1) for x in xs)


@pytest.mark.parametrize("path", ALL_SAMPLES, ids=lambda path: path.name)
def test_a_map_equals_itself(path):
    assert mapksy.diff(mapksy.load(path), mapksy.load(path)) == []
    result = cli("diff", path, path)
    assert (result.exit_code, result.output) == (0, "")


def test_one_inserted_block_is_one_line():
    m = gbx.load(OVAL)
    m.blocks.insert(0, gbx.Block("RoadIceStraight", (1, 2, 3), waypoint="Checkpoint", color="blue"))
    assert lines(OVAL, m) == ["+ block RoadIceStraight at (1, 2, 3)"]
    assert lines(m, OVAL) == ["- block RoadIceStraight at (1, 2, 3)"]
    assert mapksy.diff(OVAL, m)[0].new["color"] == "blue"


def test_gbx_in_a_mappers_terms():
    old = gbx.load(modern())
    old.metadata["Splits"] = [6200, 13100]
    m = gbx.load(old.to_bytes())
    m.name, m.gold_time, m.metadata["Splits"], m.metadata["New"] = "Egg", 19500, [6200], True
    m.blocks[0].grid_coord, m.blocks[1].direction, m.blocks[1].color = (1, 9, 1), 3, "red"
    m.blocks[-1].position = (100, 32, 300)
    m.items[2].rotation = (0.5, 0, 0)
    del m.items[0], m.baked_blocks[0]
    assert lines(old, m) == [
        '~ name: "$f00Test" -> "Egg"',
        "~ gold_time: 20000 -> 19500",
        "~ metadata.Splits: (6200, 13100) -> (6200)",
        "+ metadata.New: true",
        "~ block Start at (10, 9, 20): grid_coord (10, 9, 20) -> (1, 9, 1)",
        '~ block Sign at (11, 9, 20): color "green" -> "red", direction 2 -> 3',
        "~ free block Free at (100, 20, 300): position (100, 20, 300) -> (100, 32, 300)",
        "~ baked_blocks: 2 blocks -> 1 block",
        "- item Flag at (10, 8, 20)",
        "~ item Flag at (50, 8, 60): rotation.yaw 1.5 -> 0.5",
    ]


def test_a_moved_block_is_one_change_even_if_it_goes_last():
    m = gbx.load(modern())
    m.blocks.append(m.blocks.pop(1))
    m.blocks[-1].grid_coord = (5, 5, 5)
    (change,) = mapksy.diff(modern(), m)
    assert (change.kind, change.subject) == ("changed", "block Sign at (11, 9, 20)")
    assert (change.old, change.new) == ({"grid_coord": [11, 9, 20]}, {"grid_coord": [5, 5, 5]})


def test_embedded_files():
    old, new = with_embedded([("a", "1"), ("b", "2"), ("c", "3")]), with_embedded([("a", "x"), ("d", "2")])
    assert lines(old, new) == [
        '- embedded file "c"',
        '~ embedded file "a": data changed (1 byte)',
        '~ embedded file "b": name "b" -> "d"',
    ]


def test_an_unknown_chunk_shows_beside_other_changes():
    old, new = gbx.load(modern()), gbx.load(modern())
    new.comments = "new"
    chunk = next(one for one in new._node.body.chunks if one.key == 0x0304305D)
    chunk.body.body = bytes(len(chunk.body.body) + 1000)
    first, second = lines(old, new)
    assert first.startswith("~ comments:") and second.startswith("~ chunk 0x0304305D: ")


def test_what_is_not_modelled_is_still_a_difference():
    m = gbx.load(OVAL)
    assert lines(ROOM, ROOM.read_bytes() + b"# A comment\n") == [BYTES_DIFFER]
    assert lines(OVAL, OVAL.read_bytes() + b"x") == [BYTES_DIFFER]
    assert lines(TOWER, TOWER.read_bytes() + b"xy") == ["~ trailing bytes: 0 bytes -> 2 bytes"]
    m.is_compressed = False
    assert lines(OVAL, m) == ["~ is_compressed: true -> false"]


@pytest.mark.slow
def test_95000_blocks_take_time_in_proportion():
    def cost(count):
        m = gbx.load(OVAL)
        m.blocks = [gbx.Block("Pillar", (at % 50, at // 2500, at // 50 % 50)) for at in range(count)]
        old = gbx.load(saved(m))
        m.blocks.insert(1, gbx.Block("Start"))
        m.blocks[-2].direction = 1
        start = time.process_time()
        assert [change.kind for change in mapksy.diff(old, m)] == ["changed", "added"]
        return time.process_time() - start

    assert cost(95_000) < 100 * cost(4750)  # 20 in proportion, and 400 for every pair.


def test_celaria_entities_and_nan():
    old, new = celaria.Map("m"), celaria.Map("m")
    for m in (old, new):
        m.sun_vertical = math.nan
        m.entities = [celaria.Sphere((float("nan"), 0, 0)), celaria.Block((1, 2, 3)), celaria.PlayerStart()]
    new.entities[1].block_type, new.entities[2].position = "ice", (0, 0, 0.5)
    new.entities.insert(0, celaria.BarrierWall((9, 9, 9)))
    assert lines(old, new) == [
        '~ plain block at (1, 2, 3): block_type "plain" -> "ice"',
        "~ player start at (0, 0, 0): position (0, 0, 0) -> (0, 0, 0.5)",
        "+ barrier wall at (9, 9, 9)",
    ]


def test_records():
    history = gdplace.load(CANVAS)
    first, second = history[0], history[1]
    second.object.main_color.r, red = 1, second.object.main_color.r
    history.remove(first)
    removed, changed = mapksy.diff(CANVAS, history)
    assert (removed.kind, removed.old["obj_key"]) == ("removed", first.obj_key)
    assert str(removed).startswith(f"- placement of {first.obj_key} (id {first.object.id} at (")
    assert (changed.detail, changed.new) == (f"object.main_color.r {red} -> 1", {"object.main_color.r": 1})


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ((1, 2, 1, 3), (2, 1), ["- red light at (1, 0, 0)", "- red light at (3, 0, 0)"]),
        ((1, 1), (1, 1, 1), ["+ red light at (1, 0, 0)"]),
        ((1, 2, 3), (3, 1, 2), ["~ objects: the order changed"]),
        ((1, 2, 1), (1, 1, 2), ["~ objects: the order changed"]),
        ((1, 2), (2, 1, 3), ["+ red light at (3, 0, 0)", "~ objects: the order changed"]),
        (
            (1.0,),
            (1.000000001,),
            ["~ red light at (1, 0, 0): position [1.0, 0.0, 0.0] -> [1.000000001, 0.0, 0.0]"],
        ),
    ],
)
def test_twins_order_and_small_steps(old, new, changes):
    assert list(map(str, mapksy.diff(level(*old), level(*new)))) == changes


def test_long_text_is_cut_to_where_it_differs():
    old, new = celaria.Map("a" * 200 + "1"), celaria.Map("a" * 200 + "2")
    assert lines(old, new) == [f'~ name: ...{"a" * 20}1" -> ...{"a" * 20}2"']


def test_maps_of_different_games():
    assert lines(TOWER, OVAL) == ['~ format: "cmap" -> "gbx"']


def test_the_command(tmp_path):
    m = celaria.load(TOWER)
    m.name = "\x1b[2J"
    new, cut = write(tmp_path / "new.cmap", m), write(tmp_path / "cut.cmap", TOWER.read_bytes()[:50])
    result = cli("diff", TOWER, new)
    assert (result.exit_code, result.stdout) == (1, '~ name: "Tower" -> "\\x1b[2J"\n')
    change = strict_json(cli("diff", TOWER, new, "--json").stdout)
    assert [change[name] for name in ("kind", "subject", "old", "new")] == [
        "changed",
        "name",
        "Tower",
        m.name,
    ]
    for pair in ((cut, new), (new, cut), (cut, cut)):
        result = cli("diff", *pair)
        assert (result.exit_code, result.stdout) == (1, "") and result.stderr.startswith(f"mapksy: {cut}: ")
    assert [cli("diff", *[new] * count).exit_code for count in (1, 3, 7)] == [2, 2, 2]


@pytest.mark.skipif(not shutil.which("git") or os.name == "nt", reason="needs git and a POSIX shell")
def test_the_documented_git_driver(tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {
        "PATH": path,
        "HOME": str(tmp_path),
        "GIT_CONFIG_NOSYSTEM": "1",
        "PYTHONIOENCODING": "utf-8",
    }

    def shell(script):
        result = subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True)
        assert (result.returncode, result.stderr) == (0, b"")
        return result.stdout.decode().splitlines()

    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    recipe = manual.partition("## Git")[2].split("```")[1].removeprefix("sh")
    for name, sample in (
        ("-a b.cmap", TOWER),
        ("cut.Map.Gbx", OVAL),
        ("gone.map", ROOM),
        ("old.cmap", TOWER),
    ):
        write(tmp_path / name, sample.read_bytes())
    shell(f"git init -q -b main; {recipe}\ngit add .; git -c user.name=a -c user.email=a@b commit -qm first")
    m = celaria.load(TOWER)
    m.name = "Türm"
    for name in ("-a b.cmap", "old.cmap"):
        write(tmp_path / name, m)
    write(tmp_path / "cut.Map.Gbx", b"")
    write(tmp_path / "added.ecmap", celaria.Map(format="ecmap"))
    assert shell("mv old.cmap renamed.cmap; rm gone.map; git add .; git diff --cached") == [
        "diff a/-a b.cmap b/-a b.cmap",
        '~ name: "Tower" -> "Türm"',
        "diff a/added.ecmap b/added.ecmap",
        f"+ a Celaria editor map of {(tmp_path / 'added.ecmap').stat().st_size} bytes",
        "diff a/cut.Map.Gbx b/cut.Map.Gbx",
        "! a side cannot be read: the file is empty",
        "diff a/gone.map b/gone.map",
        f"- a text level of {ROOM.stat().st_size:,} bytes",
        "diff a/old.cmap b/renamed.cmap",
        '~ name: "Tower" -> "Türm"',
    ]
