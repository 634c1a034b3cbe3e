"""GD Place with sprites, one user's objects, and timelapses."""

import io
import json
import random

import numpy as np
import pytest
from PIL import Image, ImageSequence

import mapksy
from mapksy import gdplace
from mapksy._apps.render import animation, stamps
from mapksy._apps.render.encoding import encode
from mapksy.gdplace import GDObject
from tests.apps.helpers import CANVAS, TOWER, cli
from tests.support import SAMPLES, corpus_path

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

BACKGROUND = (4, 24, 46)
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SQUARE, CORNER, PAIR, STRETCHED, MAIN_ON_TOP, EARLY_SHEET, HALF_CLEAR = 1, 2, 3, 4, 207, 5, 6


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A clone of the site with three sprites of 10 by 10 units: white, white with a red top left, and half clear."""
    folder, sheet = tmp_path_factory.mktemp("site"), Image.new("RGBA", (120, 40), "white")
    sheet.paste("red", (40, 0, 60, 20))
    sheet.paste((255, 255, 255, 128), (80, 0, 120, 40))
    white, corner, clear = ({"pos": [left, 0], "size": [40, 40], "offset": [0, 0]} for left in (0, 40, 80))
    main = dict.fromkeys((SQUARE, PAIR, STRETCHED, MAIN_ON_TOP, EARLY_SHEET), white) | {
        CORNER: corner,
        HALF_CLEAR: clear,
    }
    detail = {PAIR: white | {"offset": [20, 20]}, MAIN_ON_TOP: white}
    objects = {STRETCHED: {"builtinScaleX": 4, "builtinScaleY": 0.5}, EARLY_SHEET: {"sheet": "PixelSheet01"}}
    for name in ("src/assets", "shared-lib/src/gd"):
        (folder / name).mkdir(parents=True)
    sheet.save(folder / "src/assets/spritesheet.png")
    (folder / "shared-lib/src/gd/spritesheet.json").write_text(
        json.dumps({"main_sprites": main, "detail_sprites": detail})
    )
    (folder / "shared-lib/src/gd/objects.json").write_text(json.dumps(objects))
    return folder


def history_of(*objects):
    history = gdplace.History()
    for time, one in enumerate(objects):
        history.place(one, "ada", time)
    return history


def colors_at(site, objects, *points):
    """The picture has 2 pixels to a unit, with the origin in its middle."""
    picture = mapksy.render(
        history_of(*objects), view="game", images=site, region=(-25, -25, 25, 25), size=100
    )
    assert (picture.size, picture.info["area"]) == ((100, 100), (0, 0, 100, 100))
    return [picture.getpixel((int(50 + 2 * x), int(50 - 2 * y))) for x, y in points]


@pytest.mark.parametrize(
    ("x_angle", "y_angle", "red"), [(0, 18, (-3, 3)), (18, 36, (-3, -3)), (36, 18, (3, 3)), (0, 9, (-0.5, 2))]
)
def test_a_sprite_follows_its_objects_axes(site, x_angle, y_angle, red):
    objects = [GDObject(CORNER, 0, 0, x_angle=x_angle, y_angle=y_angle)]
    assert colors_at(site, objects, red, (-red[0], -red[1]), (0, 7)) == [RED, WHITE, BACKGROUND]


def test_scales_offsets_and_detail_colors(site):
    stretched = [GDObject(STRETCHED, 0, 0, y_scale_exp=12)]
    assert colors_at(site, stretched, (19, 4), (21, 0), (0, 6)) == [WHITE, BACKGROUND, BACKGROUND]
    pair = [GDObject(PAIR, 0, 0, main_color=RED, detail_color=GREEN)]
    assert colors_at(site, pair, (-3, 3), (3, -3), (8, -8), (8, 8)) == [RED, GREEN, GREEN, BACKGROUND]
    assert colors_at(site, [GDObject(MAIN_ON_TOP, 0, 0, main_color=RED, detail_color=GREEN)], (0, 0)) == [RED]


@pytest.mark.parametrize(
    ("first", "second", "color"),
    [
        ({}, {}, BLUE),
        ({"z_order": 1}, {}, RED),
        ({"z_layer": 5}, {"z_order": 9}, RED),
        ({}, {"id": EARLY_SHEET, "z_order": 9}, RED),
        ({}, {"main_color": (0, 0, 255, 51)}, (204, 0, 51)),
        ({}, {"main_color": (0, 0, 255, 255, True)}, RED),
        ({}, {"main_color": (255, 0, 255, 102, True), "z_layer": 5}, (255, 0, 41)),
        ({}, {"id": HALF_CLEAR, "main_color": (0, 0, 255, 255, True), "z_layer": 5}, (255, 0, 64)),
        ({}, {"id": PAIR, "detail_color": (255, 0, 0, 255, True)}, (255, 0, 255)),
        ({}, {"id": 9999}, RED),
        ({}, {"y_angle": 0}, RED),
        ({}, {"x": float("nan")}, RED),
        ({}, {"x": 3e38, "x_scale_exp": 127}, RED),
        ({}, {"x_scale_exp": 127, "y_scale_exp": 127}, BLUE),
    ],
)
def test_order_opacity_and_blending(site, first, second, color):
    place = {"id": SQUARE, "x": 0, "y": 0}
    objects = (
        GDObject(**place | {"main_color": RED} | first),
        GDObject(**place | {"main_color": BLUE} | second),
    )
    assert colors_at(site, objects, (2, -2)) == [color]


def test_sprites_that_touch_leave_no_gap(site):
    wall = history_of(*(GDObject(SQUARE, 10 * x, 10 * y) for x in range(-8, 9) for y in range(-8, 9)))
    picture = mapksy.render(wall, view="game", images=site, region=(-50, -50, 57, 57), size=61)
    assert picture.getcolors() == [(61 * 61, WHITE)]


@pytest.mark.parametrize("folder", [None, SAMPLES])
def test_the_game_view_says_which_folder_it_needs(folder):
    with pytest.raises(ValueError, match=r"clone of https://github\.com/PlaceGD"):
        mapksy.render(CANVAS, view="game", images=folder)


@pytest.mark.slow
def test_the_test_event_with_the_real_sprites():
    """A participant built a yellow face here."""
    history, real = gdplace.load(corpus_path("gdplace", "beta_history.json")), corpus_path("gdplace", "site")
    picture = mapksy.render(history, view="game", images=real, region=(3220, 1270, 3300, 1350), size=80)
    red, green, blue = np.median(np.asarray(picture).reshape(-1, 3), axis=0)
    assert min(red, green) > 150 > blue


def busy_history():
    pick, history = random.Random(1).randrange, gdplace.History()
    for time in range(150):
        color, turn = (pick(256), pick(256), pick(256), (255, 120)[pick(2)], pick(5) == 0), pick(72)
        obj = GDObject(SQUARE, pick(300), pick(200), pick(12), turn, 0, turn + 18, pick(3), pick(3), color)
        history.place(obj, ("ada", "ben")[pick(2)], time)
        if (old := history[pick(len(history))]).kind == "placement" and pick(2):
            history.delete(old, "ben", time)
    history.append(gdplace.Placement(history[0].obj_key, "ben", 100, GDObject(4550, 400, 100, z_order=9)))
    return history


@pytest.mark.parametrize("user", [None, "ada"])
@pytest.mark.parametrize("view", ["plan", "game"])
def test_each_frame_of_a_timelapse_is_the_still_of_its_moment(site, view, user, monkeypatch):
    monkeypatch.setattr(stamps, "_BAND_PIXELS", 50_000)
    monkeypatch.setattr(animation, "_BAND_AREA", 50_000)
    monkeypatch.setattr(animation, "_COLORS_AT_ONCE", 1000)
    history = busy_history()
    options = {"view": view, "user": user, "region": (20, 10, 280, 170), "size": 300}
    options["images"] = site if view == "game" else None
    frames = mapksy.timelapse(history, frames=4, start=20, end=140, **options)
    for time, frame in zip((20, 60, 100, 140), frames, strict=True):
        still = mapksy.render(history, time=time, **options)
        difference = abs(np.asarray(frame, int) - np.asarray(still, int))
        assert difference.mean() < 0.7 and difference.max() < (90 if view == "plan" else 2)
        top = frame.info["area"][1]
        assert not difference[:top].any()


@pytest.mark.parametrize("region", [(-1000, -1000, -900, -900), (0, 0, 1e7, 1e7), (150, 100, 151, 101)])
def test_a_timelapse_of_nothing_of_specks_and_of_one_spot(region):
    history, options = busy_history(), {"region": region, "size": 200}
    last, still = mapksy.timelapse(history, frames=3, **options)[-1], mapksy.render(history, **options)
    assert abs(np.asarray(last, int) - np.asarray(still, int)).mean() < 0.7


def test_the_gif_shows_each_frame_and_a_color_that_lasts_for_one(tmp_path):
    history = gdplace.History()
    for time, color in enumerate((RED, GREEN, BLUE, WHITE)):
        placed = history.place(GDObject(211, 40 * time, 0, main_color=color), "ada", time)
        history.delete(placed, "ada", time + 1 if color == GREEN else 4)
    history.save(path := tmp_path / "history.json")
    assert cli("render", path, "-o", tmp_path / "a.gif", "--frames", 5, "--size", 300).exit_code == 0
    with Image.open(tmp_path / "a.gif") as written:
        shown = [np.asarray(one.convert("RGB"), int) for one in ImageSequence.Iterator(written)]
    for found, frame in zip(shown, mapksy.timelapse(path, frames=5, size=300), strict=True):
        assert abs(found - np.asarray(frame)).max() < 32
    assert [bool((one == GREEN).all(axis=2).any()) for one in shown] == [False, True, False, False, False]


def test_one_users_objects_are_drawn_as_their_canvas():
    history, options = gdplace.load(CANVAS), {"region": (0, 0, 600, 400), "size": 300}
    pictures = [
        mapksy.render(history, user="ada", time="2024-11-16T18:05", **options),
        mapksy.render(history.state_at("2024-11-16T18:05").by_user("ada"), **options),
        mapksy.render(history, time="2024-11-16T18:05", **options),
    ]
    by_option, by_canvas, of_all = (one.crop(one.info["area"]) for one in pictures)
    assert by_option == by_canvas != of_all


def test_the_command_takes_a_start_an_end_and_a_rate(tmp_path):
    times = "--start", "2024-11-16T18:01", "--end", "2024-11-16T18:05"
    assert (
        cli(
            "render", CANVAS, "-o", tmp_path / "a.gif", *times, "--fps", 4, "--frames", 3, "--size", 200
        ).exit_code
        == 0
    )
    with Image.open(tmp_path / "a.gif") as written:
        assert (written.n_frames, written.info["duration"]) == (3, 250)


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (CANVAS, ("--user", "adda"), "did you mean 'ada'"),
        (CANVAS, ("--start", "2030-01-01"), "start before it ends"),
        (CANVAS, ("--end", "1731780020"), "seconds"),
        (CANVAS, ("--time", "1731780020"), "seconds"),
        (CANVAS, ("--fps", "0"), "from 0.1 to 50"),
        (TOWER, ("--user", "ada"), "has no users"),
        (SAMPLES / "lap.Replay.Gbx", ("--start", "2024-11-16"), "number of seconds"),
    ],
)
def test_a_wrong_option_is_named(tmp_path, source, options, words):
    result = cli("render", source, "-o", tmp_path / "a.gif", *options)
    assert (result.exit_code, options[0] in result.stderr, words in result.stderr) == (2, True, True)


def test_a_gif_keeps_the_color_of_one_small_object_among_many_others():
    pixels = np.random.default_rng(1).integers(0, 256, (200, 200, 3), np.uint8)
    pixels[..., 2] //= 4
    pixels[:4, :4] = purple = (100, 0, 220)
    frames = [Image.new("RGB", (200, 200)), Image.fromarray(pixels)]
    frames[1].info["duration"] = 100
    with Image.open(io.BytesIO(encode(frames, "GIF"))) as written:
        written.seek(1)
        assert written.convert("RGB").getpixel((1, 1)) == pytest.approx(purple, abs=8)
