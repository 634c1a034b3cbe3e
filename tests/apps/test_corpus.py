"""check, scan, extract, convert and diff over every real file."""

import os
from pathlib import PureWindowsPath

import pytest

import mapksy
from tests.apps.helpers import cli, files_below
from tests.support import corpus_path, expected

pytestmark = pytest.mark.slow

GAMES = ("celaria", "gbx", "teeworlds", "gdplace")
UNREADABLE = {"teewars_dm1_old_0595.map"}


def names(game):
    return ["beta_history.json"] if game == "gdplace" else sorted(expected(game))


@pytest.mark.parametrize("game", GAMES)
def test_check_finds_no_error(game):
    reports = {os.path.basename(one.path): one for one in mapksy.check(corpus_path(game), workers=1)}
    assert list(reports) == names(game)
    assert {name for name, report in reports.items() if not report.passes()} <= UNREADABLE


@pytest.mark.parametrize("game", GAMES)
def test_scan_lists_the_maps_and_nothing_else(game):
    lines = cli("scan", corpus_path(game), "-j", 1).stdout.splitlines()[1:]
    assert len(lines) == len(names(game))
    for name, line in zip(names(game), lines, strict=True):
        assert line.endswith(name) or name in UNREADABLE


@pytest.mark.parametrize("game", GAMES)
def test_extract_convert_and_diff(game, tmp_path):
    folder, previous = corpus_path(game), None
    for name in sorted(set(names(game)) - UNREADABLE):
        document, out = mapksy.load(folder / name), tmp_path / "out"
        results = mapksy.extract(document, out)
        assert not any(one.error for one in results) and len(files_below(out)) == len(results), name
        for one in results:
            assert not PureWindowsPath(one.path.relative_to(out)).drive
            one.path.unlink()
        copy = mapksy.convert(document, tmp_path / name).path
        assert mapksy.diff(document, copy) == [], name
        copy.unlink()
        if (folder / name).stat().st_size < 100_000:  # Two large maps differ in 100,000 lines.
            assert previous is None or len(list(map(str, mapksy.diff(previous, document)))) > 0, name
            previous = document


def test_other_gbx_classes_are_checked_but_are_no_maps():
    for name, format in (
        ("mp4.Clip", "gbx-clip"),
        ("tm2020.Item", "gbx-object"),
        ("tmf.Replay", "gbx-replay"),
    ):
        (report,) = mapksy.check(path := corpus_path("gbx", "other-classes") / f"{name}.Gbx")
        assert (report.format, report.findings) == (format, ())
        with pytest.raises(mapksy.UnknownFormatError, match="not a map"):
            mapksy.load(path, "gbx")
