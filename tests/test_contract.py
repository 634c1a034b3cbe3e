"""What holds for every format."""

import gc
import io
import os
import pickle
import subprocess
import sys
import warnings
import weakref
from copy import deepcopy
from importlib import import_module

import psutil
import pytest

import mapksy
from mapksy import celaria
from tests.support import SAMPLES

FORMATS = {
    "cmap": ("celaria", (SAMPLES / "tower.cmap").read_bytes()),
    "ecmap": ("celaria", celaria.Map("Draft", format="ecmap").to_bytes()),
    "gbx": ("gbx", (SAMPLES / "oval.Map.Gbx").read_bytes()),
    "teeworlds": ("teeworlds", (SAMPLES / "arena.map").read_bytes()),
    "gdplace": ("gdplace", (SAMPLES / "canvas.json").read_bytes()),
    "oglr": ("oglr", (SAMPLES / "room.txt").read_bytes()),
}
each_format = pytest.mark.parametrize("format", FORMATS)


class Trickle(io.RawIOBase):
    """Like a socket: it cannot seek, and gives a few bytes at a time."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[:3])


def cut(format):
    data = FORMATS[format][1]
    return data + b"\nBox, 1, 2\n" if format == "oglr" else data[: len(data) // 2]


@each_format
def test_every_kind_of_source_whatever_its_name(format, tmp_path):
    data, path = FORMATS[format][1], tmp_path / "моя карта 地图.PNG"
    path.write_bytes(data)
    with path.open("rb") as file:
        sources = [
            path,
            str(path),
            data,
            bytearray(data),
            memoryview(data),
            io.BytesIO(data),
            Trickle(data),
            file,
        ]
        documents = [mapksy.load(source) for source in sources]
        assert not file.closed
    assert {(one.format, one.to_bytes()) for one in documents} == {(format, data)}


def test_a_header_is_read_from_a_trickle():
    assert import_module("mapksy.gbx").read_header(Trickle(FORMATS["gbx"][1])).plain_name == "Oval"


@each_format
def test_a_package_loads_its_own_format_and_refuses_the_others(format):
    package, data = FORMATS[format]
    load = import_module(f"mapksy.{package}").load
    assert type(load(data)) is type(mapksy.load(data, format))
    for other, (other_package, other_data) in FORMATS.items():
        if other != format:
            with pytest.raises(mapksy.UnknownFormatError, match=r"this is an? .*, not an? "):
                mapksy.load(other_data, format) if other_package == package else load(other_data)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n", "PNG"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", "Git LFS"),
        (b"Dear diary,\n", "not a format that mapksy reads"),
        (bytes(range(256)), "not a format that mapksy reads"),
    ],
)
def test_what_is_not_a_map(data, words):
    with pytest.raises(mapksy.UnknownFormatError, match=words):
        mapksy.load(data)


def test_wrong_arguments_are_not_map_errors(tmp_path):
    with pytest.raises(FileNotFoundError):
        mapksy.load(tmp_path / "absent")
    with pytest.raises(TypeError, match="'rb'"):
        mapksy.load(io.StringIO("Box"))
    with pytest.raises(ValueError, match="unknown format"):
        mapksy.load(b"", format="quake")


@each_format
def test_errors_have_a_place_and_survive_pickling(format):
    with pytest.raises(mapksy.ParseError) as caught:
        mapksy.load(cut(format))
    error = caught.value
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, mapksy.MapError) and error.field and 0 <= error.offset <= len(cut(format))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_every_error_descends_from_one_and_survives_pickling():
    errors = [
        mapksy.UnknownFormatError("a"),
        mapksy.LimitError("b", "max_count"),
        mapksy.WriteError("c", "d"),
    ]
    errors += [mapksy.ParseError("e", "f", 1), mapksy.TargetError("g"), mapksy.LossError(("h", "i"))]
    assert {type(error).__name__ for error in errors} | {"MapError"} == {
        n for n in mapksy.__all__ if "Error" in n
    }
    for error in errors:
        copy = pickle.loads(pickle.dumps(error))
        assert (isinstance(copy, mapksy.MapError), type(copy), str(copy)) == (True, type(error), str(error))


@each_format
def test_the_common_surface(format, tmp_path):
    document = mapksy.load(FORMATS[format][1])
    assert len(repr(document)) < 120 and "0x" not in repr(document)
    assert (
        next(iter(document.summary().items()))
        == ("format", format)
        == ("format", document.to_dict()["format"])
    )
    assert (document.raw is None) == (format in ("gdplace", "oglr"))
    assert [one for one in document.check() if one.severity == "error"] == []
    document.save(tmp_path / "saved")
    (row,) = mapksy.scan([tmp_path / "saved"])
    assert (row.format, pickle.loads(pickle.dumps(row))) == (format, row)


@each_format
def test_the_size_limit(format):
    data = FORMATS[format][1]
    assert mapksy.load(data, limits=mapksy.Limits(max_file_size=len(data))).format == format
    for source in (data, Trickle(data)):
        with pytest.raises(mapksy.LimitError, match="max_file_size"):
            mapksy.load(source, limits=mapksy.Limits(max_file_size=len(data) - 1))


@each_format
@pytest.mark.parametrize("is_collecting", [True, False])
def test_nothing_is_left_open_or_changed(format, is_collecting, tmp_path):
    def state():
        files = psutil.Process().open_files() if os.name == "nt" else os.listdir("/dev/fd")
        return (
            gc.isenabled(),
            gc.get_threshold(),
            sys.getrecursionlimit(),
            os.getcwd(),
            len(files),
            warnings.filters[:],
        )

    good, bad = tmp_path / "good", tmp_path / "bad"
    good.write_bytes(FORMATS[format][1])
    bad.write_bytes(cut(format))
    mapksy.load(good).check()  # Importing numpy adds warning filters.
    (gc.enable if is_collecting else gc.disable)()
    try:
        before = state()
        document = mapksy.load(good)
        document.check(), document.to_dict(), document.save(good)
        with pytest.raises(mapksy.MapError) as _kept:
            mapksy.load(bad)
        assert state() == before
    finally:
        gc.enable()


@pytest.mark.parametrize(("format", "name"), [("cmap", "entities"), ("gbx", "blocks")])
def test_a_dropped_map_is_freed_without_the_collector(format, name):
    gc.disable()
    try:
        document = mapksy.load(FORMATS[format][1])
        element = weakref.ref(getattr(document, name)[0]._node)
        assert element() is not None
        del document
        assert element() is None
    finally:
        gc.enable()


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions and links")
def test_saving_keeps_permissions_and_follows_a_link(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_bytes(b"old")
    target.chmod(0o640)
    link.symlink_to(target)
    celaria.Map("New").save(link)
    assert (mapksy.load(target).name, target.stat().st_mode & 0o777, link.is_symlink()) == (
        "New",
        0o640,
        True,
    )


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "m.cmap").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*m\.cmap"):
        celaria.Map().save(path)
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"old"]


def loaded_by(code):
    command = [sys.executable, "-c", f"import sys\n{code}\nprint(*sys.modules, file=sys.stderr)"]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_importing_is_light():
    assert not loaded_by("import mapksy") & {
        "kaitaistruct",
        "mapksy.generated",
        "numpy",
        "PIL",
        "rich",
        "click",
    }


@pytest.mark.parametrize("name", ["tower.cmap", "oval.Map.Gbx", "arena.map", "room.txt"])
def test_info_is_light(name):
    run = f"sys.argv[1:] = 'info', {str(SAMPLES / name)!r}\nimport mapksy.cli\n"
    run += "try: mapksy.cli.main()\nexcept SystemExit as end: assert not end.code"
    assert not loaded_by(run) & {"numpy", "PIL", "rich"}


@pytest.mark.parametrize("package", ["", ".celaria", ".gbx", ".teeworlds", ".gdplace", ".oglr"])
def test_what_is_public_is_listed(package):
    module = import_module(f"mapksy{package}")
    ours = {
        name for name in dir(module) if getattr(getattr(module, name), "__module__", "").startswith("mapksy")
    }
    assert {name for name in ours if not name.startswith("_")} <= set(module.__all__) <= set(dir(module))


@each_format
@pytest.mark.parametrize(
    "clone", [deepcopy, lambda one: pickle.loads(pickle.dumps(one))], ids=["copy", "pickle"]
)
def test_a_document_can_be_copied(format, clone):
    document = mapksy.load(FORMATS[format][1])
    document.to_dict()
    copied = clone(document)
    assert (copied.to_dict(), copied.to_bytes()) == (document.to_dict(), FORMATS[format][1])
