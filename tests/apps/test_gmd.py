"""A GD Place canvas as a Geometry Dash level or a table."""

import base64
import csv
import gzip
import json
import re

import pytest

import mapksy
from mapksy import gdplace
from mapksy._apps.convert.gmd_scales import BUILT_IN_SCALES
from mapksy.gdplace import GDObject
from tests.apps.helpers import CANVAS, cli
from tests.support import corpus_path


def history_of(*objects):
    history = gdplace.History()
    for time, one in enumerate(objects):
        history.place(one, "ada", time)
    return history


def level_in(path):
    packed = re.search(r"<k>k4</k><s>(H4sIAAA.*?)</s>", path.read_text())[1]
    return gzip.decompress(base64.urlsafe_b64decode(packed)).decode().split(";")


def test_the_level_text(tmp_path):
    history = history_of(
        GDObject(211, 45, 15.5, main_color=(0, 255, 0), detail_color=(0, 0, 128, 51, True)),
        GDObject(2531, 0, 0, x_scale_exp=12, x_angle=9, y_angle=63, z_layer=0, z_order=-50),
        GDObject(1, 0, 0, x_angle=-1, y_angle=9, z_layer=8, z_order=-51),
    )
    header, *objects = level_in(mapksy.convert(history, tmp_path / "a.gmd").path)
    white = "21,2,41,1,43,0a0a1a0a0,22,2,42,1,44,0a0a1a0a0"
    assert objects == [
        "1,211,2,45,3,15.5,128,1,129,1,6,0,24,3,25,51,21,2,41,1,43,120a1a1a0a0,22,3,42,1,44,-120a1a0.502a0a0",
        f"1,2531,2,0,3,0,128,3,129,30,5,1,6,315,24,-5,25,1,{white}",
        f"1,1,2,0,3,0,128,1,129,1,131,45,132,5,24,11,25,-1,{white}",
        "",
    ]
    assert header.endswith("|1_255_2_0_3_0_5_0_6_2_7_1_8_1|1_255_2_0_3_0_5_1_6_3_7_0.2_8_1|,kA22,1")


def test_what_the_game_cannot_hold_is_a_loss(tmp_path):
    history = history_of(GDObject(4550, 0, 0), GDObject(1, float("nan"), 0), GDObject(1, 0, 0, z_layer=9))
    with pytest.raises(mapksy.LossError, match=r"triggers.*finite position.*z_layer above 8"):
        mapksy.convert(history, tmp_path / "a.gmd")
    (kept,) = level_in(mapksy.convert(history, tmp_path / "a.gmd", lossy=True).path)[1:-1]
    assert ",24,11," in kept
    assert level_in(mapksy.convert(gdplace.History(), tmp_path / "empty.gmd").path)[1:] == [""]


def test_the_built_in_scales_are_those_of_the_site():
    site = json.loads(corpus_path("gdplace", "site/shared-lib/src/gd/objects.json").read_bytes())
    for text, facts in site.items():
        if int(text) < 4550:
            theirs = facts["builtinScaleX"], facts["builtinScaleY"]
            assert BUILT_IN_SCALES.get(int(text), (1, 1)) == pytest.approx(theirs, rel=1e-6)
    assert len(BUILT_IN_SCALES) == 466


def test_a_moment_and_a_user(tmp_path):
    canvas = gdplace.load(CANVAS).state_at("2024-11-16T18:05").by_user("ada")
    assert 0 < len(canvas) < len(gdplace.load(CANVAS).state_at().by_user("ada"))
    for name in ("a.csv", "a.parquet", "a.gmd", "a.jsonl"):
        result = cli(
            "convert", CANVAS, tmp_path / name, "--time", "2024-11-16T18:05", "--user", "ada", "--lossy"
        )
        assert result.exit_code == 0
        direct = mapksy.convert(canvas, tmp_path / f"canvas-{name}", lossy=True).path
        assert direct.read_bytes() == (tmp_path / name).read_bytes()
    rows = csv.DictReader((tmp_path / "a.csv").read_text("utf-8").splitlines())
    assert (
        [row["obj_key"] for row in rows]
        == list(canvas)
        == list(gdplace.load(tmp_path / "a.jsonl").state_at())
    )
    assert len(level_in(tmp_path / "a.gmd")) == len(canvas) + 2


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--user", "Ada", "did you mean 'ada'"),
        ("--time", "1731780020", "seconds"),
        ("--time", "noon", "neither"),
    ],
)
def test_a_wrong_moment_or_user_is_refused(tmp_path, option, value, words):
    result = cli("convert", CANVAS, tmp_path / "a.csv", option, value)
    assert (result.exit_code, words in result.stderr, list(tmp_path.iterdir())) == (2, True, [])
