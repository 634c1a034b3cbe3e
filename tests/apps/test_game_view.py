"""A Teeworlds map as the game draws it. tests/games/test_client.py compares it with the real client."""

from datetime import UTC, datetime

import numpy as np
import pytest
from PIL import Image

import mapksy
from mapksy import LimitError, Limits, teeworlds
from mapksy._apps.check.teeworlds.stock_images import DIFFERENCES
from mapksy.teeworlds import Envelope, Group, QuadLayer, TileFlag, TileLayer, make_quad
from tests.apps.helpers import cli, write
from tests.support import corpus_path, expected
from tests.teeworlds.faulty import RUNS, sound
from tests.teeworlds.test_converting import tileset_folder
from tests.teeworlds.wire import tiles

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

GREY, WHITE = (128, 128, 128), (255, 255, 255)
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
CORNERS = np.array([[RED, GREEN], [BLUE, YELLOW]]).repeat(8, axis=0).repeat(8, axis=1)


def view(m, region=(0, 0, 320, 320), size=320, **options):
    """By default, one pixel is one world unit."""
    return mapksy.render(m, view="game", region=region, size=size, **options)


def pixels(picture, *places):
    return [picture.getpixel(place) for place in places]


def map_with(*layers, image=None, **group):
    m = teeworlds.Map(10, 10)
    m.groups.append(Group("Design", layers, **group))
    if image is not None:
        m.images.append(teeworlds.Image("own", image))
        m.layers[-1].image = 0
    return m


def box(left, top, right, bottom, color=WHITE, **options):
    return make_quad([(left, top), (right, bottom)], color=(*color, 255)[:4], **options)


def test_the_picture_is_exactly_the_region_and_shows_no_physics():
    m = map_with(QuadLayer("", [box(100, 50, 200, 70, RED)]))
    m.game_layer.indices[:] = 1
    m.add_zone("icDamage", quads=[box(0, 0, 320, 320)])
    picture = view(m, (90, 40, 290, 140), 400)
    assert (picture.size, picture.info) == (
        (400, 200),
        {"region": (90, 40, 290, 140), "area": (0, 0, 400, 200)},
    )
    wanted = np.full((200, 400, 3), GREY)
    wanted[20:60, 20:220] = RED
    assert np.array_equal(picture, wanted)


@pytest.mark.parametrize(
    ("flags", "top"),
    [
        (0, [RED, GREEN]),
        (TileFlag.FLIP_X, [GREEN, RED]),
        (TileFlag.FLIP_Y | TileFlag.OPAQUE, [BLUE, YELLOW]),
        (TileFlag.ROTATE, [BLUE, RED]),
        (TileFlag.ROTATE | TileFlag.FLIP_X, [YELLOW, GREEN]),
    ],
)
def test_a_tile_is_cut_from_its_image_flipped_and_then_turned(flags, top):
    tileset, layer = np.zeros((256, 256, 3), np.uint8), TileLayer("", 4, 4)
    tileset[16:32, 32:48] = CORNERS
    layer.indices[1, 2], layer.tiles["flags"] = 18, flags
    picture = view(map_with(layer, image=tileset))
    assert pixels(picture, (64, 32), (95, 32), (63, 32), (96, 32)) == [*top, GREY, GREY]


def test_border_tiles_repeat_and_take_the_layer_s_colour():
    layer = TileLayer("", 2, 2)
    layer.indices[1, 1], layer.color = 1, (255, 0, 0, 128)
    for reach in (320, 1e6, 1e14):
        picture = view(map_with(layer), (-reach, -reach, reach, reach))
        assert pixels(picture, (319, 319), (319, 0), (0, 319)) == [(192, 64, 64), GREY, GREY]


def test_tiles_smaller_than_a_pixel_are_averaged():
    layer = TileLayer("", 200, 200)
    layer.indices[:, ::2] = 1
    picture = view(map_with(layer), (0, 0, 6400, 6400), 100)
    assert np.asarray(picture)[:, 1:-1] == pytest.approx(191.5, abs=1)


def test_a_quad_s_colours_blend_along_the_client_s_diagonal():
    colors = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)]
    picture = view(map_with(QuadLayer("", [make_quad([(0, 0), (320, 320)], color=colors)])))
    assert np.array(pixels(picture, (160, 160), (319, 0))) == pytest.approx(
        np.array([(127, 0, 128), GREEN]), abs=2
    )


def test_triangles_and_neighbours_neither_overlap_nor_leave_a_gap():
    middle, color = (200.5, 200.5), (255, 255, 255, 128)
    corners = [
        [(0, 0), (160, 0), (0, 160), middle],
        [(160, 0), (320, 0), middle, (320, 160)],
        [(0, 160), middle, (0, 320), (160, 320)],
        [middle, (320, 160), (160, 320), (320, 320)],
    ]
    picture = view(map_with(QuadLayer("", [make_quad(one, color=color) for one in corners])))
    assert picture.getcolors() == [(320 * 320, (192, 192, 192))]


def test_a_quad_s_texture_wraps_and_is_tinted():
    layer = QuadLayer("", [box(0, 0, 320, 320, (255, 128, 255))])
    layer.quads["texture"]["x"] = (-1024, 1024, -1024, 1024)
    picture = view(map_with(layer, image=CORNERS))
    assert pixels(picture, (40, 80), (120, 80), (200, 240), (280, 240)) == [
        RED,
        (0, 128, 0),
        BLUE,
        (255, 128, 0),
    ]


def test_parallax_and_offset_move_a_group_but_not_its_clip():
    m = map_with(QuadLayer("", [box(500, 0, 600, 100)]), parallax=(50, 0))
    m.groups[-1].offset, region = (10, 20), (840, 840, 1160, 1160)
    assert view(m, region).point(lambda value: value > 200).getbbox() == (150, 140, 250, 240)
    m.groups[-1].clipping, m.groups[-1].clip = True, (1000, 0, 50, 1000)
    assert view(m, region).point(lambda value: value > 200).getbbox() == (160, 140, 210, 160)
    m.groups[-1].layers.append(TileLayer("Game", 2, 2, kind="game"))
    assert view(m, (400, 0, 720, 320)).point(lambda value: value > 200).getbbox() == (100, 0, 200, 100)


def test_a_thumbnail_is_the_map_without_its_border_before_a_full_background():
    m = map_with(QuadLayer("", [box(-800, -600, 800, 600, BLUE)]), parallax=(0, 0))
    m.game_layer.resize(900, 700)
    m.game_layer.indices[104:296, 104:496] = 1
    picture = mapksy.render(m, view="game", size=200)
    assert picture.info["region"] == (3200, 3200, 16000, 9600) and picture.getcolors() == [(200 * 100, BLUE)]


def animated():
    quad = box(0, 0, 100, 20, pivot=(0, 0), envelope=0, time_offset=1)
    m = map_with(tiles := TileLayer("", 10, 10), quads := QuadLayer("", [quad]))
    m.envelopes += [Envelope("move"), Envelope("fade", "color"), Envelope("empty", "color")]
    for time, position, color in ((0, (0, 0, 0), (1, 1, 1, 1)), (4, (400, 200, 180), (1, -1, -1, 1))):
        m.envelopes[0].add_point(time, position)
        m.envelopes[1].add_point(time, color)
    tiles.indices[8, 8], tiles.color_envelope, tiles.color_offset = 1, 1, 2000
    quads.quads["color_envelope"] = 2
    return m


def test_envelopes_move_turn_and_tint_with_their_offsets():
    m = animated()
    assert pixels(view(m, time=1), (190, 190), (210, 110), (270, 270)) == [WHITE, GREY, RED]
    assert view(m, time=2).getpixel((270, 270)) == WHITE
    frames = mapksy.timelapse(m, view="game", region=(0, 0, 320, 320), size=320, frames=5)
    assert frames[1].tobytes() == view(m, time=1).tobytes() != frames[0].tobytes()
    with pytest.raises(ValueError, match="in seconds"):
        view(m, time=datetime.now(UTC))
    with pytest.raises(ValueError, match="nothing in this file changes"):
        mapksy.timelapse(map_with(), view="game")


def test_an_external_image_comes_from_the_folder(tmp_path):
    m = map_with(QuadLayer("", [box(0, 0, 320, 320)]))
    m.images += [teeworlds.Image("unused"), teeworlds.Image("sun")]
    m.layers[-1].image = 1
    source, output = write(tmp_path / "a.map", m), tmp_path / "out.png"
    for options in ([], ["--images", tmp_path]):
        result = cli("render", source, "-o", output, "--view", "game", *options)
        assert result.exit_code == 2 and "--images" in result.stderr and "image 'sun'" in result.stderr
    (tmp_path / "sun.png").write_text("no picture")
    with pytest.raises(ValueError, match=r"wrong images: .*sun\.png cannot be read as a picture"):
        view(m, images=tmp_path)
    Image.new("RGB", (3, 5), RED).save(tmp_path / "sun.png")
    assert cli("render", source, "-o", output, "--view", "game", "--images", tmp_path).exit_code == 0
    with Image.open(output) as written:
        assert written.getcolors() == [(1200 * 1200, RED)]


@pytest.mark.parametrize(("is_07", "color"), [(False, RED), (True, BLUE)])
def test_a_07_map_takes_ddnet_s_copies_of_its_images(is_07, color, tmp_path):
    Image.new("RGB", (16, 16), RED).save(tmp_path / "grass_main.png")
    Image.new("RGB", (16, 16), BLUE).save(tmp_path / "grass_main_0.7.png")
    b = sound()
    b.image("grass_main")
    b.tile_layer("", 2, 2, RUNS if is_07 else bytes([1, 0, 0, 0] * 4), version=3 + is_07, image=0)
    assert view(b.build(), images=tmp_path).getpixel((9, 9)) == pytest.approx(color, abs=4)


@pytest.mark.parametrize("is_07", [False, True])
def test_the_other_game_s_tileset_is_refused_if_a_drawn_tile_differs(is_07, tmp_path):
    def drawing(*indices):
        b = sound()
        b.image("desert_main")
        b.tile_layer("", 2, 2, tiles(*indices), version=3 + is_07, image=0)
        return b.build()

    _, removed, added = DIFFERENCES["desert_main"]
    right, wrong = (removed, added) if is_07 else (added, removed)
    folder = tileset_folder(tmp_path / "right", right)
    other = tileset_folder(tmp_path / "wrong", wrong)
    assert view(drawing(1, 1, 1, 1), images=other) == view(drawing(1, 1, 1, 1), images=folder)
    assert view(drawing(1, 1, 8, 92), images=folder) != view(drawing(1, 1, 0, 0), images=folder)
    with pytest.raises(
        ValueError, match=f"wrong images: .* was made for Teeworlds {'0.7' if is_07 else '0.6'}"
    ):
        view(drawing(1, 1, 8, 92), images=other)
    with pytest.raises(ValueError, match="draws tiles that 'desert_main'"):
        view(drawing(1, 1, 8, 92), images=tileset_folder(tmp_path / "older", [*right, 8, 92]))


@pytest.mark.parametrize(
    "region", [(0, 0, 1e-5, 1e-5), (-9e14, 0, 9e14, 1), (9e14, 9e14, 9e14 + 1, 9e14 + 1)]
)
@pytest.mark.parametrize("parallax", [0, 100, -(2**31), 2**31 - 1])
def test_extreme_numbers_give_a_picture(region, parallax):
    far, tiles = 2**21 - 1, TileLayer("", 2, 2)
    tiles.indices[:] = 1
    quads = [box(-far, -far, far, far), box(0, 0, 0, 9), make_quad([(0, 0), (far, 1), (1, far), (-far, 0)])]
    m = map_with(tiles, QuadLayer("", quads), image=CORNERS, parallax=(parallax, parallax))
    assert max(view(m, region, 64).size) == 64


def test_overdraw_counts_against_the_limits():
    m = map_with(QuadLayer("", [box(0, 0, 320, 320)] * 300))
    with pytest.raises(LimitError) as caught:
        view(m, limits=Limits(max_work=100_000))
    assert caught.value.limit == "max_work"


@pytest.mark.slow
def test_real_maps_render_within_the_limits_for_uploads(tmp_path):
    folder = corpus_path("teeworlds")
    for name in [name for name in expected("teeworlds") if "teewars" not in name][::5]:
        m = teeworlds.load(folder / name, Limits.uploads())
        (images := tmp_path / name).mkdir()
        for image in m.images:
            Image.fromarray(CORNERS.astype(np.uint8)).save(images / f"{image.name or 'none'}.png")
        assert mapksy.render(m, view="game", images=images).getcolors(1) is None, name
