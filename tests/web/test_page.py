"""In headless Chromium, generated/unpack.html gives what `mapksy unpack` gives, and explains damage."""

import gzip
import json

import pytest

from codegen.page import PAGE
from mapksy._apps.inspect.unpack import unpack
from mapksy.generated.gbx.gbx_file import GbxFile
from tests.languages import inputs
from tests.support import CORPUS, SAMPLES, expected
from tests.web.browser import open_page

OVAL = (SAMPLES / "oval.Map.Gbx").read_bytes()
CANVAS = (SAMPLES / "canvas.json").read_bytes()
RECORDS = list(json.loads(CANVAS).values())
MARKUP = '<img src=x onerror="throw 1">.Gbx'
REAL = [
    path
    for game in ("gbx", "gbx-other")
    for path in inputs.spread(CORPUS / game / one for one in expected(game))
]
GOOD = {path.name: path.read_bytes() for path in (*REAL, *CORPUS.glob("gdplace/beta_history.json"))} | {
    "oval.Map.Gbx": OVAL,
    "trailing.Map.Gbx": OVAL + b"extra",
    "lap.Replay.Gbx": (SAMPLES / "lap.Replay.Gbx").read_bytes(),
    "canvas.json": CANVAS,
    "canvas.json.gz": gzip.compress(CANVAS),
    "wrapped.json": b'{"other": {"a": {}}, "history": ' + CANVAS + b"}",
    "array.json": json.dumps(RECORDS, indent=1).encode(),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)).encode(),
    "odd-keys.json": (
        "{" + ",".join(f'"{9 - at % 3}":{json.dumps(one)}' for at, one in enumerate(RECORDS)) + "}"
    ).encode(),
    MARKUP: OVAL,
}
PLAIN = {"arena.map": "teeworlds.ksy", "tower.cmap": "cmap.ksy"}
STREAM = GbxFile.from_bytes(OVAL).compressed_body
DAMAGED = {
    "cut.Map.Gbx": (
        OVAL[:-50],
        f"{len(STREAM)} bytes are needed and {len(STREAM) - 50} are left",
        ["cut.Map.Gbx.trimmed.ksy", "gbx.ksy"],
    ),
    "lzo.Map.Gbx": (
        inputs.with_stream(OVAL, 9, b"\x1aabcd"),
        "LZO: the data ends early",
        ["gbx.ksy", "lzo.Map.Gbx.trimmed.ksy"],
    ),
    "body.Map.Gbx": (
        inputs.with_stream(OVAL, 8, b"\x19abcdefgh\x11\0\0"),
        "does not allow this value, at byte",
        ["body.Map.Gbx.trimmed.ksy", "body.Map.Gbx.uncompressed", "gbx.ksy"],
    ),
    "cut.json": (CANVAS[:-30], "JSON", []),
    "cut.json.gz": (gzip.compress(CANVAS)[:-30], "gzip data is damaged", []),
    "short.json": (json.dumps([RECORDS[0], RECORDS[0] | {"object": "ab"}]).encode(), "record 2 is not", []),
    "other.json": (b'{"name": "package"}', "has no objKey", []),
    "empty.Gbx": (b"", "This is not a GBX file", []),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("page")


@pytest.fixture(scope="module")
def report(folder):
    """One browser takes all files. The file with markup in its name is the last, so it stays on the page."""
    files = {name: data for name, (data, _, _) in DAMAGED.items()}
    files |= {name: (SAMPLES / name).read_bytes() for name in PLAIN} | GOOD
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "alone.html").write_bytes(PAGE.read_bytes())
    return open_page(folder / "alone.html", *(folder / name for name in files))


def downloads(folder, name):
    return {path.name: path.read_bytes() for path in folder.glob(f"{name}.downloads/*")}


@pytest.mark.parametrize("name", [*GOOD, *PLAIN])
def test_it_gives_what_unpack_gives(name, report, folder, tmp_path):
    unpacked = unpack(folder / name, tmp_path)
    names = {next(iter(unpacked.parts)), *unpacked.bundles} - {name}
    assert report["drops"][name]["state"] == "done", report["drops"][name]
    assert downloads(folder, name) == {one: (tmp_path / one).read_bytes() for one in names}


@pytest.mark.parametrize("name", DAMAGED)
def test_damage_is_explained(name, report, folder):
    _, words, offered = DAMAGED[name]
    assert report["drops"][name]["state"] == "fault"
    assert words in report["drops"][name]["message"]
    assert sorted(downloads(folder, name)) == offered


def test_it_requests_nothing_but_itself(report, folder):
    assert (report["requests"], report["errors"]) == ([(folder / "alone.html").as_uri()], [])


def test_a_name_is_only_text(report):
    assert MARKUP in report["text"]
    assert report["images"] == 0
