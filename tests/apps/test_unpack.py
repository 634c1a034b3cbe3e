"""`unpack`: what it writes can be read with the specs beside it, also when the file is broken."""

import csv
import gzip
import json

import lzokay
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapksy
from codegen import ksy
from mapksy import gdplace
from mapksy._apps.inspect.damaged_lzo import salvage
from mapksy._kaitai import tree
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_map import GbxMap
from mapksy.generated.gdplace.gdplace_objects import GdplaceObjects
from tests.apps.helpers import ARENA, CANVAS, OVAL, ROOM, TOWER, cli, files_below, write
from tests.gbx.wire import u32
from tests.support import ROOT, corpus_path, run_cli

BUNDLES = ROOT / "generated" / "specs"
PACKED = OVAL.read_bytes()
STORED = tree.parse(GbxFile, PACKED)
BODY = lzokay.decompress(STORED.compressed_body, STORED.uncompressed_size)
LZO_START = len(PACKED) - len(STORED.compressed_body)


def unpacked(folder, data, status):
    done = cli("unpack", write(folder / "in", data), "-o", folder / "out")
    assert done.exit_code == status, done.stderr
    return files_below(folder / "out"), done


def objects_of(data):
    return [one for page in tree.parse(GdplaceObjects, data).pages for one in page.objects]


@pytest.mark.parametrize(
    ("sample", "spec", "bundle", "suffixes"),
    [
        (TOWER, "celaria/celaria_cmap", "cmap", [""]),
        (OVAL, "gbx/gbx_file", "gbx", [".uncompressed", ".body"]),
        (ARENA, "teeworlds/teeworlds_map", "teeworlds", [""]),
        (CANVAS, "gdplace/gdplace_objects", "gdplace", [".objects", ".csv"]),
    ],
)
def test_it_writes_the_specs_that_a_file_needs(sample, spec, bundle, suffixes, tmp_path):
    files, done = unpacked(tmp_path, sample.read_bytes(), 0)
    top = ksy.load(ROOT / "ksy" / f"{spec}.ksy")
    specs = {one.path.name: one.path.read_bytes() for one in top.closure}
    specs[f"{bundle}.ksy"] = (BUNDLES / f"{bundle}.ksy").read_bytes()
    fastest = "in.trimmed.ksy" if bundle == "gbx" else f"{bundle}.ksy"
    specs.setdefault(fastest, files[fastest])  # tests/bundles/test_trimming.py checks what it holds.
    assert {name: data for name, data in files.items() if name.endswith(".ksy")} == specs
    assert str(tmp_path / "out" / f"{bundle}.ksy") in done.stdout
    assert set(files) - set(specs) == {f"in{suffix}" for suffix in suffixes}
    assert files.get("in", sample.read_bytes()) == sample.read_bytes()
    assert f"  in{suffixes[0]} with {top.path.name}: " in done.stdout
    to_drop = [f"  {tmp_path / 'out' / name}" for name in (f"in{suffixes[0]}", fastest)]
    assert done.stdout.splitlines()[1:3] == to_drop


def test_a_gbx_map_is_decompressed(tmp_path):
    files, done = unpacked(tmp_path, PACKED, 0)
    whole = files["in.uncompressed"]
    assert files["in.body"] == BODY
    assert not GbxFile.from_bytes(whole).is_compressed
    assert mapksy.load(whole).to_dict()["blocks"] == mapksy.load(OVAL).to_dict()["blocks"]
    assert f"with the body at offset {whole.index(BODY)}" in done.stdout


@pytest.mark.parametrize(
    ("data", "least", "message"),
    [
        (PACKED[:-40], len(BODY) // 2, "the data ends early"),
        (PACKED[:-3] + b"\x7f\xff\xff", len(BODY), "the LZO data is damaged"),
        (PACKED[: LZO_START - 8] + u32(9) + PACKED[LZO_START - 4 :], len(BODY), "the LZO data is damaged"),
        (PACKED[: LZO_START - 8] + u32(-1) + PACKED[LZO_START - 4 :], len(BODY), "over the limit"),
    ],
    ids=["cut off", "damaged", "size too small", "size too large"],
)
def test_broken_lzo_gives_what_comes_before_the_fault(data, least, message, tmp_path):
    files, done = unpacked(tmp_path, data, 1)
    assert files["in.body"][:least] == BODY[:least]
    assert files["in.uncompressed"].endswith(files["in.body"])
    assert message in done.stderr


def test_a_broken_header_chunk_does_not_hide_the_body(tmp_path):
    at = PACKED.index(b"<header") - 4
    data = PACKED[:at] + u32(10**6) + PACKED[at + 4 :]
    files, done = unpacked(tmp_path, data, 1)
    assert files["in.body"] == BODY
    assert files["in.uncompressed"].index(BODY) == LZO_START - 8
    assert "header.user_data.chunks" in done.stderr


@pytest.mark.parametrize("data", [PACKED[:3], PACKED[:30], ARENA.read_bytes()[:200], TOWER.read_bytes()[:50]])
def test_a_file_that_breaks_early_is_written_as_it_is(data, tmp_path):
    files, done = unpacked(tmp_path, data, 1)
    assert files["in"] == data
    assert "offset" in done.stderr


@pytest.mark.parametrize("name", ["tmf-by-olmlb.Challenge.Gbx", "tmt-gbxnet-001.Map.Gbx"])
def test_salvage_reads_the_games_own_lzo(name):
    file = tree.parse(GbxFile, corpus_path("gbx", name).read_bytes())
    body = salvage(file.compressed_body, 1 << 24)
    assert body == lzokay.decompress(file.compressed_body, file.uncompressed_size)
    assert tree.parse(GbxMap, body).chunks[-1].chunk_id == 0xFACADE01


@given(st.lists(st.tuples(st.binary(max_size=300), st.integers(1, 90)), max_size=12), st.floats(0, 1))
def test_salvage_gives_a_prefix_of_any_cut_stream(runs, share):
    content = b"".join(piece * times for piece, times in runs) * 2 + b"."
    stored = lzokay.compress(content)
    assert salvage(stored, len(content) + 9) == content
    assert salvage(stored, len(content) // 2) == content[: len(content) // 2]
    assert content.startswith(salvage(stored[: int(len(stored) * share)], len(content)))


def test_a_history_gives_its_objects_and_their_keys(tmp_path):
    files, _ = unpacked(tmp_path, CANVAS.read_bytes(), 0)
    by_key = {one.obj_key: one.object for one in gdplace.load(CANVAS) if one.kind == "placement"}
    rows = list(csv.DictReader(files["in.csv"].decode().splitlines()))
    assert len(rows) == len(objects_of(files["in.objects"])) == len(by_key)
    for row in rows:
        assert files["in.objects"][int(row["offset"]) :].startswith(by_key[row["obj_key"]].to_bytes())


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_cut_off_history_gives_the_objects_before_the_cut(pack, tmp_path):
    texts = (gdplace.encode_object(gdplace.GDObject(1, x, 15)) for x in range(3000))
    records = [
        {"objKey": f"k{x}", "username": "u", "time": x, "object": text} for x, text in enumerate(texts)
    ]
    data = pack(json.dumps(records).encode())
    files, _ = unpacked(tmp_path, data[: len(data) * 3 // 4], 1)
    found = [one.x for one in objects_of(files["in.objects"])]
    assert 1000 < len(found) < 3000
    assert found == list(range(len(found)))


def test_a_text_level_has_no_spec(tmp_path):
    done = cli("unpack", ROOM, "-o", tmp_path / "out")
    assert (done.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "a text level has no Kaitai spec" in done.stderr


def test_other_content_is_replaced_only_with_force(tmp_path):
    assert [cli("unpack", TOWER, "-o", tmp_path).exit_code for _ in range(2)] == [0, 0]
    whole = files_below(tmp_path)
    (tmp_path / "celaria_cmap.ksy").unlink()
    write(tmp_path / "celaria_scene.ksy", b"edited")
    before = files_below(tmp_path)
    done = cli("unpack", TOWER, "-o", tmp_path)
    assert (done.exit_code, files_below(tmp_path)) == (1, before)
    assert "celaria_scene.ksy: it exists; use --force" in done.stderr
    assert (cli("unpack", TOWER, "-o", tmp_path, "--force").exit_code, files_below(tmp_path)) == (0, whole)


def test_it_finds_the_specs_from_any_folder(tmp_path):
    assert run_cli("unpack", TOWER, "-o", "ide", cwd=tmp_path).returncode == 0
    assert (tmp_path / "ide" / "celaria_cmap.ksy").read_text().startswith("meta:")


def test_an_editor_map_gets_its_own_bundle(tmp_path):
    files, _ = unpacked(tmp_path, b"celaria_edi\x04", 1)
    assert ("ecmap.ksy" in files, "cmap.ksy" in files) == (True, False)


def test_specs_writes_the_bundles(tmp_path):
    done = run_cli("specs", "-o", "new/specs", cwd=tmp_path)
    files = files_below(tmp_path / "new" / "specs")
    assert set(files) == {
        f"{name}.ksy" for name in ("cmap", "ecmap", "gbx", "gbx_lzo", "gdplace", "teeworlds")
    }
    assert (done.returncode, files, len(done.stdout.splitlines())) == (0, files_below(BUNDLES), 6)


def test_specs_replaces_an_edited_spec_only_with_force(tmp_path):
    write(tmp_path / "gbx.ksy", b"edited")
    done = cli("specs", "-o", tmp_path)
    assert (done.exit_code, files_below(tmp_path)) == (1, {"gbx.ksy": b"edited"})
    assert "gbx.ksy: it exists; use --force" in done.stderr
    assert (cli("specs", "-o", tmp_path, "--force").exit_code, files_below(tmp_path)) == (
        0,
        files_below(BUNDLES),
    )
