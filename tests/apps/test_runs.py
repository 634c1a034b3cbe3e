"""The tools, on replays, ghosts, clips and items."""

import csv
import json

import numpy as np
import pyarrow.parquet
import pytest
from PIL import Image

import mapksy
from mapksy import gbx
from mapksy._apps.render import plan_of
from tests.apps.helpers import cli
from tests.gbx import maps, runs
from tests.support import SAMPLES

LAP = SAMPLES / "lap.Replay.Gbx"
FILES = {
    "a.Replay.Gbx": runs.replay(runs.forever_ghost()),
    "b.Ghost.Gbx": runs.ghost_file(runs.modern_ghost()),
    "c.Clip.Gbx": runs.clip_file(),
    "d.Item.Gbx": runs.item(),
}
FORMATS = ["gbx-replay", "gbx-ghost", "gbx-clip", "gbx-object"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


@pytest.mark.parametrize(("name", "format"), [*zip(FILES, FORMATS, strict=True)])
def test_the_commands_take_each_class(folder, name, format):
    assert json.loads(cli("info", "--json", name).stdout)["format"] == format
    assert json.loads(cli("dump", name).stdout)["format"] == format
    assert cli("dump", "--raw", "--lazy", name).exit_code == cli("check", "--strict", name).exit_code == 0
    packed = mapksy.convert(name, f"packed.{name}", compress=True).path
    assert mapksy.load(packed).to_dict() == mapksy.load(name).to_dict()
    assert [change.subject for change in mapksy.diff(name, packed)] == ["file"]
    assert mapksy.convert(packed, f"plain.{name}", compress=False).path.read_bytes() == FILES[name]
    assert "chunk_id" in cli("inspect", packed, "--depth", "4").stdout
    assert cli("unpack", packed, "-o", "out").exit_code == 0
    assert (folder / "out" / f"{packed}.uncompressed").read_bytes() == FILES[name]
    assert (folder / "out" / "gbx.ksy").is_file()


def test_folders_give_them_only_if_asked(folder):
    (folder / "e.Replay.Gbx").write_bytes(FILES["a.Replay.Gbx"][:-9])
    (folder / "f.Map.Gbx").write_bytes(maps.forever())
    for tool in (mapksy.scan, mapksy.check):
        assert [one.format for one in tool(".", workers=1)] == ["gbx"]
        assert [one.format for one in tool(".", all_gbx=True, workers=1)] == [*FORMATS, "gbx-replay", "gbx"]
    assert (cli("check", ".").exit_code, cli("check", "--all-gbx", ".").exit_code) == (0, 1)
    rows = [
        json.loads(line) for line in cli("scan", "--all-gbx", "--format", "jsonl", ".").stdout.splitlines()
    ]
    assert [row["name"] for row in rows[:4]] == ["Me", "Me", "Clip", "Cone"]
    assert (rows[4]["uid"], rows[4]["details"]["time"], rows[4]["error"]) == (maps.UID, 200, None)


def test_extract(folder):
    found, ghost = mapksy.extract("a.Replay.Gbx", "out")
    assert (ghost.name, gbx.load_ghost(ghost.path).checkpoints) == ("ghost-0.Ghost.Gbx", [100, 200])
    assert (found.name, found.path.read_bytes()) == ("map.Map.Gbx", maps.modern())
    (found,) = mapksy.extract("d.Item.Gbx", "out")
    with Image.open(found.path) as icon:
        assert (icon.format, icon.getpixel((0, 1))) == ("PNG", (0, 0, 255, 255))


@pytest.mark.parametrize(
    ("map_file", "name"),
    [(maps.forever(), "map.Challenge.Gbx"), (b"damaged", "map.Map.Gbx")],
    ids=["old", "damaged"],
)
def test_extract_names_the_map_as_its_game_does(folder, map_file, name):
    (found,) = mapksy.extract(runs.replay(map_file=map_file), "out")
    assert (found.name, found.path.read_bytes()) == (name, map_file)


def test_samples_as_tables(folder):
    gap = runs.forever_ghost(runs.series([runs.car_state((0.1, 2, 3)), b""]))
    replay = gbx.load_replay(runs.replay(runs.race(), gap))
    with mapksy.convert(replay, "way.csv").path.open(newline="") as file:
        rows = [[row[name] for name in ("time", "x", "ghost")] for row in csv.DictReader(file)]
    assert rows == [["0", "0.1", "1"], ["100", "", "1"]]
    table = pyarrow.parquet.read_table(mapksy.convert(replay, "way.parquet").path).to_pydict()
    assert (table["time"], table["y"], table["ghost"]) == ([0, 100], [2, None], [1, 1])
    released = "time x y z speed vx vy vz qx qy qz qw ghost"
    assert " ".join(table) == f"{released} steer gas brake gear rpm ground_fl ground_fr ground_rl ground_rr"
    assert (table["steer"], table["gear"]) == ([-1, None], [None, None])


@pytest.mark.parametrize(
    ("source", "output", "words"),
    [
        ("a.Replay.Gbx", "x.Map.Gbx", "`extract` writes"),
        ("d.Item.Gbx", "x.csv", "can only be converted to .gbx"),
    ],
)
def test_convert_refuses(folder, source, output, words):
    with pytest.raises(mapksy.TargetError, match=words):
        mapksy.convert(source, output)


def test_diff():
    slower = runs.replay(runs.forever_ghost(events=runs.EVENTS[:2]), map_file=maps.forever(), time=300)
    lines = list(map(str, mapksy.diff(FILES["a.Replay.Gbx"], slower)))
    assert {"~ time: 200 -> 300", '~ ghost "$f00Mé": inputs 4 changes -> 2 changes'} <= set(lines)
    assert any(line.startswith("~ map.") for line in lines)
    assert [one.subject for one in mapksy.diff(FILES["a.Replay.Gbx"], maps.forever())] == ["format"]


def test_inspect_reaches_into_the_views():
    path = "chunks[1].body.ghosts[0].node.chunks[1].body.body.record.node.chunks[0].body.inflated.entities[0]"
    assert "state_count = 164" in cli("inspect", LAP, f"{path}.columns").stdout


def color_at(picture, x, z):
    (x0, z0, x1, z1), (left, top, right, bottom) = picture.info["region"], picture.info["area"]
    return picture.getpixel(
        (left + (x - x0) / (x1 - x0) * (right - left), top + (z - z0) / (z1 - z0) * (bottom - top))
    )


def test_the_line_is_coloured_by_speed_over_a_grey_map():
    whole, early = mapksy.render(LAP), mapksy.render(LAP, time=3)
    slow, fast, road = color_at(whole, 770, 656), color_at(whole, 740, 848), color_at(whole, 740, 858)
    assert slow[0] < 130 < slow[1] and fast[0] > 230 > 130 > fast[1] and np.ptp(road) < 25 < min(road)
    assert color_at(early, 770, 656) == slow and color_at(early, 740, 848) == road


def test_checkpoint_times_stand_where_they_were_set():
    times = plan_of(gbx.load_replay(LAP), None).markers[-1]
    assert times.texts == ["5.700", "11.500", "16.390"]
    assert times.points == pytest.approx(np.array([(1008, 752), (688, 848), (688, 656)]), abs=6)


def test_what_has_no_line():
    assert mapksy.render(runs.replay(runs.race()), size=300).width <= 300
    with pytest.raises(mapksy.MapError, match="a GBX clip file has no plan view"):
        mapksy.render(runs.clip_file())
