"""Pixels at known places, for each format, and what the command does with its options."""

import io
import math
import shutil
import time
from datetime import UTC, datetime
from importlib.metadata import distribution

import numpy as np
import pytest
from PIL import Image

import mapksy
from mapksy import celaria, gbx, gdplace, oglr, teeworlds
from mapksy._apps.render import plan_of
from mapksy._apps.render.plan import CHECKPOINT, FINISH, START
from mapksy._apps.render.symbols import font
from tests.apps.pictures import legend
from tests.gbx.maps import modern
from tests.support import SAMPLES, corpus_path, expected, run_cli

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

EMPTY, CANVAS = (24, 28, 36), (30, 48, 88)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
DEATH, INFECTION, HUMAN = (178, 59, 62), (81, 156, 59), (235, 240, 255)
UNBUILT = {"tm2020-seed-void.Map.Gbx", "tm2020-item-refresh-base.Map.Gbx", "teewars_dm1_old_0595.map"}
MENU_THEMES = {
    "tw06_winter_day_b806.map",
    "ddnet_newyear_0013.map",
    "tw07_heavens_day_44ce.map",
    "ddnet_autumn_night_e3a5.map",
}
ODD = (math.nan, math.inf, -math.inf, 1e300, 1e12, 1e6)


def at(picture, x, y, *, up=False):
    """The colour at a place in the world. The second axis points down, unless `up`."""
    (x0, y0, x1, y1), (left, top, right, bottom) = picture.info["region"], picture.info["area"]
    assert x0 < x < x1 and y0 < y < y1
    down = ((y1 - y) if up else (y - y0)) / (y1 - y0)
    return picture.getpixel(
        (int(left + (x - x0) / (x1 - x0) * (right - left)), int(top + down * (bottom - top)))
    )


def draw(document, **options):
    return mapksy.render(document, **{"size": 500} | options)


def celaria_map(*entities, name="Test"):
    m = celaria.Map(name)
    m.entities = entities
    return m


def gbx_map(*blocks, items=()):
    m = gbx.load(modern({0x5D: None}))
    m.blocks, m.items = blocks, items
    return m


def history(*objects):
    made = gdplace.History()
    for number, one in enumerate(objects, 1):
        made.place(one, "ada", 1000 * number)
    return made


def square(x, y, color, **fields):
    return gdplace.GDObject(211, x, y, main_color=color, **fields)


def test_celaria_blocks_are_turned_shaded_and_stacked():
    picture = draw(
        celaria_map(
            celaria.Block((0, 0, 9), (40, 4, 2), 45),
            celaria.Block((0, 0, 1), (12, 12, 2)),
            celaria.Block((30, 0, 5), (8, 8, 2), block_type="ice"),
        )
    )
    assert at(picture, 10, -10) == at(picture, 0, 0) == (238, 240, 245)
    assert at(picture, 10, 10) == EMPTY
    assert at(picture, 4.5, 4.5) == (62, 72, 94)
    assert at(picture, 30, 0) == (110, 205, 245)


def test_celaria_marks_its_course_and_frames_it_without_the_sky():
    picture = draw(
        celaria_map(
            celaria.PlayerStart((0, 0, 2)),
            celaria.Block((20, 0, 1), (20, 20, 2), block_type="checkpoint"),
            celaria.Block((50, 0, 1), (20, 20, 2), block_type="goal"),
            *(celaria.Block((x, 200, 90), (9, 9, 9)) for x in (-200, 0, 200)),
        )
    )
    assert (at(picture, 0, 0), at(picture, 20, 6), at(picture, 50, 6)) == (START, CHECKPOINT, FINISH)
    assert picture.info["region"][3] < 20


def test_gbx_roads_are_shaded_by_height_and_waypoints_marked():
    picture = draw(
        gbx_map(
            gbx.Block("RoadTechStart", (0, 9, 0), waypoint="Spawn"),
            gbx.Block("RoadTechStraight", (0, 9, 1)),
            gbx.Block("RoadTechCheckpoint", (2, 10, 1), waypoint="Checkpoint"),
            gbx.Block("RoadTechStraight", (4, 12, 1), 1),
            gbx.Block("StructurePillar", (2, 9, 0)),
            gbx.Block("DecoWallBase", (3, 9, 0)),
        )
    )
    assert (at(picture, 16, 16), at(picture, 80, 48)) == (START, CHECKPOINT)
    assert (at(picture, 16, 35), at(picture, 2, 48)) == ((50, 95, 200), EMPTY)
    assert (at(picture, 131, 48), at(picture, 144, 34)) == ((255, 160, 70), EMPTY)
    assert (at(picture, 80, 16), at(picture, 112, 16)) == (EMPTY, (82, 86, 98))


@pytest.mark.parametrize("direction", range(4))
def test_gbx_curve_lies_so_that_it_joins_its_neighbours(direction):
    roads = gbx.Block("RoadTechStraight", (7, 9, 8)), gbx.Block("RoadTechStraight", (4, 9, 5), 1)
    picture = draw(gbx_map(gbx.Block("RoadTechCurve3", (5, 9, 5), direction), *roads))
    middle = 2.5 * 32 / math.sqrt(2)
    assert at(picture, 5 * 32 + middle, 8 * 32 - middle) == (150, 225, 190)
    assert at(picture, 5.5 * 32, 7.5 * 32) == at(picture, 7.8 * 32, 5.2 * 32) == EMPTY


def test_gbx_slope_is_as_long_as_the_gap_to_the_next_road():
    blocks = [("RoadTechStraight", 0), ("RoadTechSlopeStart2x1", 1), ("RoadTechStraight", 3)]
    picture = draw(gbx_map(*(gbx.Block(name, (0, 9, z)) for name, z in blocks)))
    assert at(picture, 16, 2.5 * 32) == (150, 225, 190)


def test_gbx_free_blocks_and_items_follow_their_yaw():
    free = gbx.Block("PlatformTechBase", position=(100, 8, 100), rotation=(math.pi / 4, 0, 0))
    start = gbx.Item("GateStart", (80, 8, 100), (math.pi / 2, 0, 0), waypoint="Spawn")
    picture = draw(gbx_map(free, items=[gbx.Item("Lamp", (120, 8, 140), (math.pi / 4, 0, 0)), start]))
    assert (at(picture, 142, 100), at(picture, 102, 128)) == ((150, 225, 190), EMPTY)
    assert (at(picture, 122.7, 140), at(picture, 122.1, 142.1)) == ((176, 150, 140), EMPTY)
    assert at(picture, 80, 100) == START


def test_text_level_shows_colours_height_and_transparency():
    level = oglr.Level()
    oglr.create_object(level, "Sphere", 0, 3, 0, 1, "Red", 0)
    oglr.create_object(level, "Box", 0, 0, 0, 4, 1, 8, "#0000ff", 0)
    oglr.create_object(level, "Box", 0, 3, 3, 2, 2, 1, "red", 0.5)
    oglr.create_object(level, "Box", 4, 3, 0, 1, 2, 1, "no-such-colour", 0)
    oglr.create_object(level, "Light", 4, 0, -3, "lime", 1)
    picture = draw(level)
    assert (at(picture, 0, 0), at(picture, 0.9, 0.9), at(picture, 0, -3)) == (RED, (0, 0, 170), (0, 0, 170))
    assert at(picture, 0, 3) == pytest.approx((127, 0, 85), abs=2)
    assert (at(picture, 4, 0), at(picture, 4, -3)) == ((150, 150, 150), GREEN)


def test_gd_objects_follow_their_transforms_layers_and_opacity():
    picture = draw(
        history(
            square(0, 0, RED, z_layer=5),
            square(0, 0, BLUE, x_scale_exp=24, x_angle=9, y_angle=27),
            square(100, 0, (255, 255, 255, 51)),
        )
    )
    assert [at(picture, *place, up=True) for place in ((0, 0), (35, 35), (35, -35))] == [RED, BLUE, CANVAS]
    assert at(picture, 100, 0, up=True) == pytest.approx((75, 89, 121), abs=1)


def test_gd_time_region_and_timelapse():
    made = history(square(0, 0, RED), square(90, 0, GREEN))
    made.delete(made[0], "ben", 3000)

    def both(picture):
        return at(picture, 0, 0, up=True), at(picture, 90, 0, up=True)

    region, states = (120, 50, -30, -50), [(RED, CANVAS), (RED, GREEN), (CANVAS, GREEN)]
    moments = (1999, datetime.fromtimestamp(2, UTC), None)
    assert [both(draw(made, time=moment, region=region)) for moment in moments] == states
    assert draw(made, region=region).info["region"] == (-30, -50, 120, 50)
    frames = mapksy.timelapse(made, frames=3, size=300)
    assert [both(frame) for frame in frames] == states
    assert len({frame.size for frame in frames}) == 1


def arena():
    """A floor, a zone of tiles, and a zone and an entity that move 160 units right in 4 seconds."""
    m = teeworlds.Map(20, 10)
    m.game_layer.indices[8, :3], m.game_layer.indices[7, 10] = (1, 2, 3), 192
    m.envelopes.append(slide := teeworlds.Envelope())
    for seconds, x in ((0, 0), (4, 160), (8, 0)):
        slide.add_point(seconds, [x])
    m.add_zone("icDamage").indices[5, 1] = 4
    m.add_zone("icDamage", quads=[teeworlds.make_quad([(32, 32), (96, 96)], index=1, envelope=0)])
    m.add_entity("icHuman", (400, 100), envelope=0)
    return m


def test_teeworlds_shows_tiles_zones_by_index_and_entities():
    picture = draw(arena())
    floor = [at(picture, 16 + 32 * column, 272) for column in range(4)]
    assert floor == [(128, 112, 90), (225, 60, 60), (112, 124, 142), EMPTY]
    assert (at(picture, 48, 176), at(picture, 64, 64)) == (INFECTION, DEATH)
    assert (at(picture, 336, 240), at(picture, 400, 100)) == (START, HUMAN)
    assert picture.info["region"] == (0, 0, 640, 320)


def test_a_teeworlds_plan_leaves_out_repeated_border_and_a_distant_rim():
    m = teeworlds.Map(200, 200)
    m.game_layer.indices[50, 50:60], m.game_layer.indices[-1] = 1, 2
    m.add_zone("icDamage").indices[60, 55] = 1
    m.add_zone("icBonus", quads=[teeworlds.make_quad([(-9999, 1296), (9999, 1400)], index=1)])
    m.add_entity("icHuman", (2248, 1600))
    assert np.divide(draw(m).info["region"], 32).tolist() == [46, 36, 75, 65]


def test_teeworlds_zones_and_entities_move_with_time():
    m = arena()
    for picture in (draw(m, time=4), mapksy.timelapse(m, frames=3, size=500)[1]):
        assert [at(picture, x, 64) for x in (64, 224)] == [EMPTY, DEATH]
        assert [at(picture, x, 100) for x in (400, 560)] == [EMPTY, HUMAN]
    with pytest.raises(ValueError, match="in seconds"):
        draw(m, time=datetime.now(UTC))
    with pytest.raises(ValueError, match="nothing in this file changes"):
        mapksy.timelapse(teeworlds.Map())


def test_teeworlds_map_with_many_zones_names_and_quads_stays_bounded():
    m = teeworlds.Map(4, 4)
    m.add_zone("z", quads=[teeworlds.make_quad([(0, 0), (64, 128)], index=-n) for n in range(1, 400)])
    for number in range(60):
        m.add_zone(f"é{number}")
        m.add_entity(f"entity\n{number}", (2e6, number))
    picture = draw(m, size=200)
    assert max(picture.size) <= 200 and at(picture, 96, 64) == EMPTY != at(picture, 32, 64)


def test_edges_are_smooth():
    picture = draw(history(square(0, 0, RED, x_angle=4, y_angle=22)))
    assert len(picture.crop(picture.info["area"]).getcolors()) > 5


def held(odd):
    """The nearest that a 32-bit float, and that a text level, can hold."""
    return 3e38 if odd == 1e300 else odd, odd if math.isfinite(odd) else math.copysign(1.7e308, odd)


@pytest.mark.parametrize("odd", ODD)
def test_a_stray_does_not_shrink_the_map(odd):
    row = [(x, 0, 0) for x in (0, 30, 60)]
    single, finite = held(odd)
    documents = (
        celaria_map(
            *(celaria.Block(one, (20, 20, 2)) for one in (*row, (odd, odd, odd))),
            celaria.PlayerStart((odd, 0, 0), single),
        ),
        history(*(square(x, y, RED) for x, y, _ in (*row, (single, single, 0)))),
        oglr.Level(oglr.Box(*one, 20, 2, 20, "red", 0) for one in (*row, (finite,) * 3)),
        gbx_map(
            *(gbx.Block("PlatformTechBase", position=one) for one in (*row, (single,) * 3)),
            items=[gbx.Item("Gate", (single,) * 3, (single,) * 3, waypoint="Spawn")],
        ),
    )
    for document in documents:
        picture = draw(document)
        assert picture.info["region"][2] < 120 and max(picture.size) <= 500
        assert at(picture, 35, 5) not in (EMPTY, CANVAS)


@pytest.mark.parametrize("odd", [*ODD, 0, -5, 1e-300])
def test_any_size_or_angle_gives_a_bounded_picture(odd):
    single, far = held(odd)
    for document in (
        celaria_map(
            celaria.Block((0, 0, 0), (odd, 1, odd), single), celaria.Block((odd, 0, 0), block_type="goal")
        ),
        oglr.Level([oglr.Sphere(0, 0, 0, far, "red", far), oglr.Light(far, 0, 0, "rgb(999,0,0)", far)]),
    ):
        assert max(draw(document, size=200).size) <= 200


def test_heaps_of_large_shapes_are_drawn_in_bounded_time():
    level, start = oglr.Level([oglr.Box(0, 0, 0, 9, 1, 9, "red", 0.5)] * 20_000), time.process_time()
    assert at(mapksy.render(level), 0, 0)[0] > 250
    assert time.process_time() - start < 30


@pytest.mark.parametrize("make", [celaria_map, gbx_map, history, oglr.Level, teeworlds.Map])
def test_an_empty_map_gives_a_picture(make):
    picture = draw(make())
    assert len(picture.crop(picture.info["area"]).getcolors()) == 1
    assert len(picture.getcolors(1 << 16)) > 20


@pytest.mark.parametrize("name", ["two\nlines\x1b[31m", "W" * 255, "Ёлка 地图 \u202e", ""])
def test_any_title_stays_in_its_line(name):
    plain, titled = (np.array(draw(celaria_map(celaria.Block(), name=one))) for one in ("x", name))
    rows, columns = np.nonzero((plain != titled).any(axis=2))
    assert rows.max() < 26 and columns.max() < plain.shape[1] - 4


@pytest.mark.parametrize(
    "options",
    [
        {"size": 0},
        {"size": 10**6},
        {"region": (0, 0, 1)},
        {"region": (0, 0, 0, 1)},
        {"region": (0, 0, 1, math.nan)},
        {"time": math.inf},
        {"view": "side"},
        {"images": SAMPLES},
        {"images": SAMPLES / "canvas.json", "view": "game"},
        {"time": datetime(2024, 1, 1)},
    ],
)
def test_wrong_options_are_named(options):
    with pytest.raises(ValueError, match=f"wrong {next(iter(options))}"):
        mapksy.render(SAMPLES / "canvas.json", **options)


def test_a_format_without_a_game_view_says_so():
    for function in (mapksy.render, mapksy.timelapse):
        with pytest.raises(ValueError, match=r"wrong view: a Celaria .* has no game view"):
            function(SAMPLES / "tower.cmap", view="game")


def test_the_legend_lists_only_what_is_in_view():
    tower = celaria_map(
        celaria.Block((0, 0, 0), (8, 8, 2), block_type="ice"),
        celaria.Block((50, 0, -9), (8, 8, 2), block_type="jump"),
        celaria.PlayerStart((50, 0, 2)),
    )
    assert legend(plan_of(tower, None), (-9, -9, 60, 9)) == ["start", "jump", "ice"]
    assert legend(plan_of(tower, None), (-9, -9, 9, 9)) == ["ice"]
    assert legend(plan_of(arena(), 0), (0, 200, 60, 320)) == ["ground", "death"]
    assert [legend(plan_of(arena(), time), (200, 0, 300, 99)) for time in (0, 4)] == [
        [],
        ["icDamage 1: death"],
    ]
    without, with_legend = (draw(tower, region=(x, -2, x + 18, 2)) for x in (20, -9))
    assert without.height < with_legend.height


def test_a_timelapse_has_the_legend_of_all_its_frames():
    options = {"region": (230, 0, 300, 10), "size": 300}
    m = arena()
    m.zones["icDamage"].layers[1].quads["corners"]["y"][0, :2] = 0
    assert draw(m, **options).height < draw(m, time=4, **options).height
    assert {frame.size for frame in mapksy.timelapse(m, frames=3, **options)} == {
        draw(m, time=4, **options).size
    }


def test_titles_have_latin_greek_and_cyrillic_letters():
    shapes = [bytes(font(20).getmask(letter)) for letter in "ßŁőΩλЖёї地"]
    assert len(set(shapes)) == len(shapes) and shapes[-1] == bytes(font(20).getmask("图"))


@pytest.mark.slow
def test_the_font_can_be_installed_under_a_path_with_brackets(tmp_path):
    folder = tmp_path / "maps [old]"
    for file in [file for name in ("fontpkg", "fontpkg-source-sans-3") for file in distribution(name).files]:
        if ".." not in file.parts and file.suffix != ".pyc":
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), folder / file)
    source = shutil.copy(SAMPLES / "tower.cmap", folder)
    environment = {"PYTHONPATH": str(folder), "PYTHONVERBOSE": "1"}
    done = run_cli("render", source, "-o", folder / "[1].png", "--size", 500, env=environment)
    assert done.returncode == 0 and str(folder / "fontpkg_source_sans_3") in done.stderr
    with Image.open(folder / "[1].png") as written:
        assert written.tobytes() == draw(source).tobytes()


def test_a_notebook_shows_the_picture():
    document = mapksy.load(SAMPLES / "tower.cmap")
    assert Image.open(io.BytesIO(document._repr_png_())).tobytes() == draw(document, size=800).tobytes()


@pytest.mark.parametrize("game", ["celaria", "gbx", "gdplace", "teeworlds"])
@pytest.mark.slow
def test_every_real_map_renders(game):
    folder, blank = corpus_path(game), []
    for name in list(expected(game)) or ["beta_history.json"]:
        picture = draw(folder / name, size=300)
        assert max(picture.size) <= 300
        if picture.crop(picture.info["area"]).getcolors(1):
            blank.append(name)
    assert set(blank) <= UNBUILT | MENU_THEMES


def test_command_writes_the_picture_and_replaces_it_only_when_told(tmp_path):
    source, out = SAMPLES / "canvas.json", tmp_path / "a b.png"
    out.write_bytes(b"mine")
    refused = run_cli("render", source, "-o", out)
    assert (refused.returncode, out.read_bytes()) == (1, b"mine") and "--force" in refused.stderr
    options = ("--time", "2024-11-16T18:05", "--region", "-10,0,500,300", "--size", 300)
    assert run_cli("render", source, "-o", out, "--force", *options).returncode == 0
    wanted = draw(source, time=datetime(2024, 11, 16, 18, 5, tzinfo=UTC), region=(-10, 0, 500, 300), size=300)
    with Image.open(out) as written:
        assert written.tobytes() == wanted.tobytes()
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("suffix", [".gif", ".png", ".webp"])
def test_command_writes_a_timelapse(tmp_path, suffix):
    out = tmp_path / f"out{suffix}"
    assert (
        run_cli(
            "render", SAMPLES / "canvas.json", "-o", out, "--timelapse", "--frames", 5, "--size", 300
        ).returncode
        == 0
    )
    with Image.open(out) as written:
        assert written.n_frames == 5


@pytest.mark.parametrize(
    ("name", "options", "status", "words"),
    [
        ("tower.cmap", ["--region", "1,2,3"], 2, "four numbers"),
        ("tower.cmap", ["--region", "a,b,c,d"], 2, "four numbers"),
        ("tower.cmap", ["--time", "3"], 2, "does not change with time"),
        ("tower.cmap", ["--view", "game"], 2, "has no game view"),
        ("arena.map", ["--view", "game", "--images", "nowhere"], 2, "--images: nowhere is not a folder"),
        ("tower.cmap", ["--timelapse"], 2, "does not change with time"),
        ("tower.cmap", ["-o", "out.bmp"], 2, ".png"),
        ("canvas.json", ["--time", "noon"], 2, "neither a number nor a date"),
        ("canvas.json", ["--frames", "1"], 2, "from 2 to"),
        ("make_gbx.py", [], 1, "not a format"),
        ("missing.cmap", [], 1, "No such file"),
    ],
)
def test_command_fails_with_a_message_and_writes_nothing(tmp_path, name, options, status, words):
    result = run_cli("render", SAMPLES / name, "-o", "out.png", *options, cwd=tmp_path)
    assert result.returncode == status and words in result.stderr and "Traceback" not in result.stderr
    assert not list(tmp_path.iterdir())
