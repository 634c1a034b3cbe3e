import csv
import gzip
import os
import pickle

import pyarrow.parquet
import pytest

import mapksy
from mapksy import celaria, gbx, gdplace, teeworlds
from tests.apps.helpers import ALL_SAMPLES, ARENA, CANVAS, OVAL, ROOM, TOWER, cli, write


def test_a_loss_is_named_and_needs_a_flag(tmp_path):
    output = tmp_path / "tower.ecmap"
    loss = f"mapksy: {TOWER}: medal times are dropped, since an ecmap has none\n"
    result = cli("convert", TOWER, output)
    assert result.exit_code == 1 and not output.exists()
    assert result.stderr == f"{loss}mapksy: nothing was written; pass --lossy to accept that\n"
    result = cli("convert", TOWER, output, "--lossy")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", loss)
    assert mapksy.convert(output, tmp_path / "back.CMAP", medals=(1, 2, 3, 4)) == (tmp_path / "back.CMAP", ())
    before, editor, after = map(celaria.load, (TOWER, output, tmp_path / "back.CMAP"))
    assert (editor.format, after.format) == ("ecmap", "cmap")
    assert after.to_dict()["entities"] == before.to_dict()["entities"]


def test_the_library_raises_the_losses(tmp_path):
    with pytest.raises(mapksy.LossError, match="medal times") as caught:
        mapksy.convert(TOWER, tmp_path / "a.ecmap")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.losses, str(copy)) == (caught.value.losses, str(caught.value))


def test_a_version_rescales_ticks_and_leaves_the_document_alone(tmp_path):
    m = celaria.Map("m")
    m.medal_ticks.platin, m.medal_ticks.gold, m.medal_ticks.silver, m.medal_ticks.bronze = (
        [100],
        [200],
        [300],
        [400],
    )
    mapksy.convert(m, tmp_path / "old.cmap", version=0)
    assert (m.version, m.medal_ticks.gold) == (2, [200])
    assert celaria.load(tmp_path / "old.cmap").medal_ticks.gold == [120]
    assert cli("convert", tmp_path / "old.cmap", tmp_path / "new.cmap", "--version", 2).exit_code == 0
    assert (tmp_path / "new.cmap").read_bytes() == m.to_bytes()


def test_gbx_compression(tmp_path):
    plain, packed = tmp_path / "plain.Map.Gbx", tmp_path / "packed.Challenge.Gbx"
    assert cli("convert", OVAL, plain, "--no-compress").exit_code == 0
    assert cli("convert", plain, packed, "--compress").exit_code == 0
    assert b"RoadTechCheckpoint" in plain.read_bytes() and not gbx.load(plain).is_compressed
    assert packed.read_bytes() == OVAL.read_bytes()


def test_a_history_as_tables_and_lines(tmp_path):
    names = [record.username for record in gdplace.load(CANVAS)]
    for name in ("a.csv", "a.parquet", "v1.2.jsonl.gz"):
        assert cli("convert", CANVAS, tmp_path / name).exit_code == 0
    with open(tmp_path / "a.csv", encoding="utf-8", newline="") as file:
        assert [row["username"] for row in csv.DictReader(file)] == names
    assert pyarrow.parquet.read_table(tmp_path / "a.parquet")["username"].to_pylist() == names
    assert gzip.decompress((tmp_path / "v1.2.jsonl.gz").read_bytes()).count(b"\n") == len(names)
    assert list(gdplace.load(tmp_path / "v1.2.jsonl.gz")) == list(gdplace.load(CANVAS))


@pytest.mark.parametrize("path", ALL_SAMPLES, ids=lambda path: path.name)
def test_without_options_a_file_is_copied(tmp_path, path):
    for name in (path.name, "copy"):
        assert mapksy.convert(path, tmp_path / name).path.read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("source", "output", "options", "words"),
    [
        (TOWER, "a.Map.Gbx", (), "a Celaria map can only be converted to .cmap, .ecmap, .glb, not .gbx"),
        (OVAL, "a.map", (), "converted to .gbx, not .map"),
        (OVAL, "a.csv", (), "not .csv"),
        (ARENA, "a.png", (), "`render`"),
        (ROOM, "a.json", (), "`mapksy dump`"),
        (OVAL, "a.json", (), "`mapksy dump`"),
        (OVAL, "a.Replay.Gbx", (), "a name for a GBX replay"),
        (CANVAS, "a.xlsx", (), "history can only be converted to .json"),
        (TOWER, "a.cmap", ("--no-compress",), "compress does not apply"),
        (TOWER, "a.cmap", ("--version", "9"), "versions 0 to 3"),
        (OVAL, "a.Gbx", ("--host",), "host does not apply"),
        (ARENA, "a.map", ("--version", "0"), "version does not apply"),
    ],
)
def test_what_does_not_go_with_the_format_is_wrong_usage(tmp_path, source, output, options, words):
    result = cli("convert", source, tmp_path / output, *options)
    assert result.exit_code == 2 and words in result.stderr and os.listdir(tmp_path) == []


@pytest.mark.parametrize(
    ("source", "names"),
    [
        (TOWER, "t.ecmap t.ECMAP t.csv t.map t.Map.Gbx t.json t.png t.cmap.gz t.obj"),
        (OVAL, "x.Replay.Gbx x.ghost.gbx x.Item.Gbx x.csv x.map x.json"),
        (ARENA, "a.cmap a.Gbx a.txt a.zip"),
        (CANVAS, "h.csv h.csv.gz h.parquet h.map"),
        (ROOM, "r.json r.csv r.cmap"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_save_refuses_the_name_of_another_format(tmp_path, source, names):
    document = mapksy.load(source)
    for name in names.split():
        with pytest.raises(mapksy.WriteError, match="`convert`"):
            document.save(tmp_path / name)
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("source", ALL_SAMPLES, ids=lambda path: path.name)
def test_save_takes_its_own_extension_and_those_of_no_format(tmp_path, source):
    for name in (
        source.name.upper(),
        f"v1.2{source.suffix}",
        "plain",
        f"{source.name}.bak",
        "a.tmp",
        "a.bin",
    ):
        mapksy.load(source).save(tmp_path / name)
        assert (tmp_path / name).read_bytes() == source.read_bytes()


def test_only_force_overwrites_even_in_place(tmp_path):
    path = write(tmp_path / "oval.Map.Gbx", OVAL.read_bytes())
    result = cli("convert", path, path, "--no-compress")
    assert result.exit_code == 1 and "--force" in result.stderr and path.read_bytes() == OVAL.read_bytes()
    assert cli("convert", path, path, "--no-compress", "--force").exit_code == 0
    assert not gbx.load(path).is_compressed and os.listdir(tmp_path) == [path.name]


def test_an_output_that_cannot_be_written_is_named(tmp_path):
    result = cli("convert", TOWER, tmp_path / "gone" / "a.cmap")
    assert (result.exit_code, result.stderr) == (
        1,
        f"mapksy: {tmp_path / 'gone' / 'a.cmap'}: No such file or directory; create its folder first\n",
    )


def test_host_leaves_out_what_a_server_generated(tmp_path):
    m = teeworlds.load(ARENA)
    m.groups.append(teeworlds.Group("#Generated", [teeworlds.TileLayer("Zones", 4, 4)]))
    result = cli("convert", write(tmp_path / "served.map", m), tmp_path / "hosted.map", "--host")
    assert (result.exit_code, result.output) == (0, "")
    assert teeworlds.load(tmp_path / "hosted.map").to_dict() == teeworlds.load(ARENA).to_dict()


@pytest.mark.parametrize(
    "name", ["x.obj", "x.FBX", "x.xml", "x.zip", "x.pdf", "x.html", "x.yaml", "x.xlsx", "x.mp4"]
)
def test_a_well_known_extension_is_refused(name, tmp_path):
    result = cli("convert", TOWER, tmp_path / name)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, []) and ".cmap, .ecmap" in result.stderr


def test_an_ecmap_takes_medal_times(tmp_path):
    draft = celaria.Map(format="ecmap")
    draft.entities.append(celaria.Block(block_type="checkpoint"))
    draft.save(source := tmp_path / "draft.ecmap")
    result = cli("convert", source, tmp_path / "bare.cmap")
    assert result.exit_code == 1 and "the cmap has no medal times" in result.stderr
    result = cli("convert", source, tmp_path / "timed.cmap", "--medals", "20,25.5,30,40")
    assert (result.stderr, mapksy.load(tmp_path / "timed.cmap").medal_ticks.gold) == ("", [1275, 2550])
    for medals in ("20,25", "40,30,25,20", "1,2,3,nan", "fast"):
        assert cli("convert", source, tmp_path / "bad.cmap", "--medals", medals).exit_code == 2


def test_csv_says_what_it_guarded_and_verbatim_guards_nothing(tmp_path):
    history = mapksy.load(CANVAS)
    history[0].username = "-ada"
    history.save(source := tmp_path / "h.json")
    for options, mark in (((), "'"), (("--verbatim",), "")):
        result = cli("convert", source, tmp_path / "h.csv", "--force", *options)
        rows = list(csv.DictReader((tmp_path / "h.csv").read_text("utf-8").splitlines()))
        assert [row["obj_key"] for row in rows] == [record.obj_key for record in history]
        assert rows[0]["username"] == f"{mark}-ada"
        assert ("cell(s) got an apostrophe" in result.stderr and "--verbatim" in result.stderr) == bool(mark)
