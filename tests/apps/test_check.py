import math
import os
import shutil

import pytest

import mapksy
from mapksy import celaria, gbx, teeworlds
from tests.apps.helpers import ALL_SAMPLES, OVAL, ROOM, TOWER, cli, with_embedded, write
from tests.gbx.maps import modern
from tests.support import strict_json


def codes(paths, **options):
    return {
        os.path.basename(report.path): [finding.code for finding in report.findings]
        for report in mapksy.check(paths, **options)
    }


def test_the_samples_are_clean():
    result = cli("check", "--strict", *ALL_SAMPLES)
    assert (result.exit_code, result.stdout) == (0, "")
    assert result.stderr == "mapksy: checked 5 files: 0 errors, 0 warnings\n"


def test_warnings_fail_only_with_strict(tmp_path):
    path = write(tmp_path / "bare.cmap", celaria.Map("bare"))
    result = cli("check", path)
    assert result.exit_code == 0
    assert f"{path}: warning: the map has no goal block [no-goal]" in result.stdout.splitlines()
    assert cli("check", "--strict", path).exit_code == 1


def test_json_has_a_line_for_each_file(tmp_path):
    empty = write(tmp_path / "empty.map", b"")
    result = cli("check", "--json", TOWER, empty)
    finding = {"severity": "error", "code": "unknown-format", "message": "the file is empty"}
    assert result.exit_code == 1
    assert list(map(strict_json, result.stdout.splitlines())) == [
        {"path": str(TOWER), "format": "cmap", "findings": [], "passes": True},
        {"path": str(empty), "format": None, "findings": [finding], "passes": False},
    ]


def test_a_lazy_part_is_read(tmp_path):
    path = write(tmp_path / "m.Map.Gbx", with_embedded([("a", "content")]).replace(b"content", b"CONTENT"))
    assert mapksy.load(path).summary()["name"] == "Test"
    assert codes(path) == {"m.Map.Gbx": ["unreadable-part"]}


def test_odd_blocks_and_items_are_found_before_and_after_saving():
    m = gbx.Map()
    m.blocks += [
        gbx.Block("In", (0, 9, 0)),
        gbx.Block("Free", position=(1, math.nan, 3)),
        gbx.Block("Out", (48, 9, 0)),
    ]
    m.items += [gbx.Item("Flag8m"), gbx.Item("Flag8m", rotation=(0, 0, math.inf))]
    for one in (m, gbx.load(m.to_bytes())):
        assert [found.message for found in one.check() if found.code in ("not-finite", "out-of-bounds")] == [
            "1 blocks have NaN or infinity in them, first blocks[1]",
            "1 items have NaN or infinity in them, first items[1]",
            "the size (48, 40, 48) leaves out 1 block, first blocks[2], Out at (48, 9, 0)",
        ]


def test_a_folder_gives_its_maps_and_what_is_named_like_one(tmp_path):
    replay = modern().replace((0x03043000).to_bytes(4, "little"), (0x03093000).to_bytes(4, "little"), 1)
    others = {
        "README.md": b"# Maps\n",
        "notes.txt": b"Box 3 has the old maps.\n",
        "manifest.tsv": b"file\tsize\na.map\t12\n",
        "package.json": b'{"name": "maps", "version": "1.0.0"}',
        "site/app.js.map": b'{"version": 3, "mappings": ""}',
        "picture.png": b"\x89PNG\r\n\x1a\n",
        "best.Replay.Gbx": replay,
        "empty": b"",
        ".git/lfs/tower.cmap": TOWER.read_bytes(),
        "._tower.cmap": b"\x00\x05\x16\x07",
    }
    maps = {
        "deep/er/tower.cmap": (TOWER.read_bytes(), []),
        "download.bin": (OVAL.read_bytes(), []),
        "room.txt": (ROOM.read_bytes(), []),
        "tower.map": (TOWER.read_bytes(), ["wrong-extension"]),
        "zeros.MAP": (bytes(100), ["unknown-format"]),
        "replay.Map.Gbx": (replay, ["unknown-format"]),
        "pointer.Gbx": (b"version https://git-lfs.github.com/spec/v1\n", ["unknown-format"]),
        "cut.part": (OVAL.read_bytes()[:-9], ["damaged-file"]),
        "typo.txt": (ROOM.read_bytes() + b"Box, 1, 2\n", ["damaged-file"]),
    }
    for name, data in (others | {name: data for name, (data, _) in maps.items()}).items():
        write(tmp_path / name, data)
    assert codes(tmp_path) == {os.path.basename(name): found for name, (_, found) in maps.items()}
    assert codes([tmp_path / "README.md", tmp_path / "gone"]) == {
        "README.md": ["unknown-format"],
        "gone": ["unreadable-file"],
    }


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_and_pipes_neither_loop_nor_block(tmp_path):
    shutil.copy(TOWER, tmp_path)
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "alias.cmap").symlink_to("tower.cmap")
    (tmp_path / "self.cmap").symlink_to("self.cmap")
    (tmp_path / "dangling").symlink_to("gone")
    os.mkfifo(tmp_path / "pipe.map")
    assert codes(tmp_path) == {"alias.cmap": [], "self.cmap": ["unreadable-file"], "tower.cmap": []}
    assert codes(tmp_path / "loop") == codes(tmp_path)


def test_a_folder_that_cannot_be_listed_is_an_error_and_the_walk_goes_on(tmp_path, monkeypatch):
    write(tmp_path / "locked" / "a.cmap", TOWER.read_bytes())
    shutil.copy(TOWER, tmp_path)
    scandir = os.scandir

    def refusing(path):  # Permissions do not stop root.
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        assert codes(tmp_path) == {"locked": ["unreadable-file"], "tower.cmap": []}


def test_limits_apply():
    assert codes(OVAL, limits=mapksy.Limits(max_file_size=100)) == {OVAL.name: ["over-limit"]}


def test_a_check_that_a_limit_cuts_short_fails_whatever_the_images_are_called(tmp_path):
    m = teeworlds.Map()
    m.images.extend(teeworlds.Image("max_work") for _ in range(50))
    path = write(tmp_path / "m.map", m)
    whole = cli("check", path)
    assert whole.exit_code == 0 and "max_work" in whole.stdout
    statuses = set()
    for steps in (int(1.25**power) for power in range(60)):
        result = cli("check", path, "--limit", f"max_work={steps}")
        statuses.add(result.exit_code)
        if result.stdout != whole.stdout:
            assert result.exit_code == 1 and "(Limits.max_work)" in result.stdout
    assert statuses == {0, 1}


def test_a_folder_without_maps_is_said(tmp_path):
    result = cli("check", tmp_path)
    assert (result.exit_code, result.stderr) == (0, "mapksy: found no maps\n")
