import io
import os
import zipfile

import numpy as np
import pytest
from PIL import Image

import mapksy
from mapksy import gbx, teeworlds
from tests.apps.helpers import OVAL, TOWER, cli, files_below, with_embedded, write


def embedded(tmp_path, names, **options):
    """Where each name lands below embedded/, checked by its content."""
    source = with_embedded([(name, f"file {at}") for at, name in enumerate(names)])
    results = mapksy.extract(source, tmp_path / "out", **options)
    assert [one.error for one in results if one.error] == []
    paths = [one.path for one in results if one.name.startswith("embedded/")]
    assert [path.read_text() for path in paths] == [f"file {at}" for at in range(len(names))]
    return [path.relative_to(tmp_path / "out").as_posix().removeprefix("embedded/") for path in paths]


def test_gbx_thumbnail_is_upright_and_the_rest_is_as_stored(tmp_path):
    m = gbx.load(OVAL)
    mapksy.extract(m, tmp_path)
    files = files_below(tmp_path)
    stored, picture = Image.open(io.BytesIO(m.thumbnail)), Image.open(io.BytesIO(files["thumbnail.png"]))
    assert (
        stored.getpixel((0, 0))[0] < 50
        and picture.getpixel((0, 0))[0] > 200 > 50 > picture.getpixel((0, 7))[0]
    )
    assert files["header.xml"].decode() == m.xml


@pytest.mark.parametrize(
    ("name", "path"),
    [
        ("Items/Мост 橋.Item.Gbx", "Items/Мост 橋.Item.Gbx"),
        ("/rooted/a.txt", "rooted/a.txt"),
        ("C:/Users/me/a.txt", "C/Users/me/a.txt"),
        ("C:a.txt", "C_a.txt"),
        ("\\\\server\\share\\a.txt", "server/share/a.txt"),
        ("../../a.txt", "a.txt"),
        ("a\\..\\..\\b.txt", "a/b.txt"),
        ("a/.. /b.txt", "a/b.txt"),
        ("CON", "_CON"),
        ("aux/nul.tar.gz", "_aux/_nul.tar.gz"),
        ("com1 .txt", "_com1 .txt"),
        ("console.txt", "console.txt"),
        ("a.txt:stream", "a.txt_stream"),
        ("a.txt. ", "a.txt"),
        (".git/config", "_git/config"),
        ("a\x1b[2J\n\u202e.txt", "a_[2J__.txt"),
        ("é" * 300 + ".Item.Gbx", "é" * 60 + ".Item.Gbx"),
        pytest.param(
            "d/" * 2000 + "a.txt",
            "d/" * 297 + "a.txt",
            marks=pytest.mark.skipif(os.name == "nt", reason="needs long paths"),
        ),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_name_stays_inside_and_suits_every_system(tmp_path, name, path):
    assert embedded(tmp_path, [name]) == [path]
    assert os.listdir(tmp_path) == ["out"]


@pytest.mark.parametrize(
    ("names", "paths"),
    [
        (["a.txt", "a.txt", "A.TXT", "a-2.txt"], ["a.txt", "a-2.txt", "A-3.TXT", "a-2-2.txt"]),
        (["é", "e\u0301"], ["é", "e\u0301-2"]),
        (["a?", "a*"], ["a_", "a_-2"]),
        (["a", "a/b", "a/c"], ["a", "a-2/b", "a-2/c"]),
        (["a/b", "A", "A/B"], ["a/b", "A-2", "a/B-2"]),
        (["a", ".."], ["a", "embedded-2"]),
    ],
)
def test_names_never_overwrite_each_other(tmp_path, names, paths):
    assert embedded(tmp_path, names) == paths


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_links_in_the_folder_are_not_written_through(tmp_path):
    kept = write(tmp_path / "elsewhere" / "kept", b"kept")
    (tmp_path / "out" / "embedded").mkdir(parents=True)
    (tmp_path / "out/embedded/folder").symlink_to(kept.parent)
    (tmp_path / "out/embedded/soft").symlink_to(kept)
    (tmp_path / "out/embedded/dangling").symlink_to(kept.parent / "new")
    (tmp_path / "out/embedded/hard").hardlink_to(kept)
    names = ["folder/kept", "soft", "dangling", "hard"]
    assert embedded(tmp_path, names, force=True) == ["folder-2/kept", *names[1:]]
    assert files_below(kept.parent) == {"kept": b"kept"}


def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path):
    write(tmp_path / "header.xml", b"mine")
    result = cli("extract", OVAL, "-o", tmp_path)
    assert result.exit_code == 1 and "header.xml: it exists; use --force" in result.stderr
    assert files_below(tmp_path) == {"header.xml": b"mine"}
    result = cli("extract", OVAL, "-o", tmp_path, "--force")
    assert result.exit_code == 0 and (tmp_path / "header.xml").read_bytes().startswith(b"<header")
    assert sorted(result.stdout.splitlines()) == sorted(
        str(tmp_path / name) for name in files_below(tmp_path)
    )


def test_a_broken_asset_costs_no_other(tmp_path):
    m = gbx.load(
        with_embedded([("a", "first"), ("b", "second"), ("c", "third")]).replace(b"second", b"SECOND")
    )
    with m.edit() as tree:
        tree.header.user_data.chunks[3].jpeg = b"not a picture"
    result = cli("extract", write(tmp_path / "m.Map.Gbx", m), "-o", tmp_path / "out")
    files = files_below(tmp_path / "out")
    assert (files["embedded/a"], files["embedded/c"]) == (b"first", b"third")
    assert "header.xml" in files and not {"embedded/b", "thumbnail.png"} & set(files)
    first, second = result.stderr.splitlines()
    assert (
        result.exit_code == 1 and "thumbnail.png: the JPEG" in first and "embedded/b: the ZIP data" in second
    )


def test_a_broken_archive_costs_no_other_part(tmp_path):
    source = with_embedded([("a", "first")]).replace(zipfile.stringEndArchive, b"XXXX")
    errors = {one.name: one.error for one in mapksy.extract(source, tmp_path)}
    assert "ZIP" in errors.pop("embedded") and "header.xml" in errors and not any(errors.values())


def test_a_map_without_files_makes_no_folder(tmp_path):
    result = cli("extract", TOWER, "-o", tmp_path / "out")
    assert (result.exit_code, result.stdout, os.listdir(tmp_path)) == (0, "", [])
    assert "nothing to extract" in result.stderr


def test_the_folder_is_not_a_file(tmp_path):
    with pytest.raises(NotADirectoryError):
        mapksy.extract(OVAL, write(tmp_path / "file", b""))


def test_teeworlds_images_and_sounds(tmp_path):
    m, pixels = teeworlds.Map(), np.arange(24, dtype=np.uint8).reshape(2, 3, 4)
    m.images = [teeworlds.Image(name, pixels) for name in ("broken", "grass", "Grass", "../../up", "")]
    m.images.append(teeworlds.Image("external"))
    m.images[0]._node.width = 300
    m.sounds.append(teeworlds.Sound("wind", b"OggS and more"))
    broken, *others = mapksy.extract(m.to_bytes(), tmp_path)
    assert broken.name == "images/broken.png" and "24 bytes" in broken.error and len(others) == 5
    files = files_below(tmp_path)
    assert files.pop("sounds/wind.opus") == b"OggS and more"
    assert set(files) == {f"images/{name}.png" for name in ("grass", "Grass-2", "up", "unnamed")}
    assert all(np.array_equal(Image.open(io.BytesIO(data)), pixels) for data in files.values())
