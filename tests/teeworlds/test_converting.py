"""Converting a map for one game. The results are read with the tests' own reader."""

import pytest
from PIL import Image

import mapksy
from mapksy import LossError, ParseError, TargetError, WriteError, teeworlds
from mapksy._apps.check.teeworlds.stock_images import DIFFERENCES
from tests.apps.helpers import cli, write
from tests.support import SAMPLES, corpus_path, each_corpus_file
from tests.teeworlds import faulty, wire
from tests.teeworlds.faulty import CASES, GAME, GAMES, GRID, RUNS, physics, put, sound
from tests.teeworlds.wire import name, of_type, parts, tiles

ALL = list(GAMES.values())
HOPELESS = {"no game layer": "D67I", "game layer among zones": "I", "a group too many": "I"}
LOSSY = {
    **dict.fromkeys(("a run too few", "short tiles", "no tiles", "short tele", "short tune"), "D67I"),
    **dict.fromkeys(("short quads", "short sources", "short pixels"), "D67I"),
    **dict.fromkeys(("tele flag alone", "speedup flag alone"), "D67I"),
    **dict.fromkeys(("old switches", "padding in front", "padding in speedup", "no plain tiles"), "I"),
    "colour": "D",
    "a smaller second game layer": "I",
    "65 images": "6",
}


@pytest.fixture
def convert(tmp_path):
    """Gives the bytes and the losses."""

    def run(source, target, **options):
        source = source.build() if isinstance(source, wire.Builder) else source
        done = mapksy.convert(source, tmp_path / "out.map", target=target, force=True, lossy=True, **options)
        return done.path.read_bytes(), done.losses

    return run


def pictures(folder, **colors):
    folder.mkdir()
    for title, color in colors.items():
        Image.new("P", (16, 16), color).save(folder / f"{title}.png")
    return folder


def grids(data):
    """The version and the block of each tile layer."""
    return [(one[3], parts(data)[1][one[14]]) for one in of_type(data, wire.LAYER) if one[1] == 2]


@pytest.mark.parametrize("letter", GAMES)
@pytest.mark.parametrize("case", CASES)
def test_each_fault_is_fixed_or_named(case, letter, convert):
    target = GAMES[letter]
    if letter in HOPELESS.get(case, ""):
        with pytest.raises(WriteError, match="converting cannot fix this: the map"):
            convert(faulty.build(case), target)
        return
    data, losses = convert(faulty.build(case), target)
    m = teeworlds.load(data)
    assert [one for one in m.check(target=target) if one.severity == "error"] == []
    assert len(losses) == (letter in LOSSY.get(case, ""))
    assert convert(data, target) == (data, ())


def test_runs_are_written_for_07_and_expanded_for_the_others(convert):
    b = sound()
    b.tile_layer("", 2, 2, RUNS, version=4)
    b.image("sun")
    data, _ = convert(b, "teeworlds-0.7")
    assert grids(data) == [(4, tiles(0, 1, 2, 3)), (4, RUNS)]
    assert [(image[0], image[6:]) for image in of_type(data, wire.IMAGE)] == [(2, [1])]
    for target in ("ddnet", "teeworlds-0.6", "infclass"):
        plain, _ = convert(data, target)
        assert grids(plain) == [(3, tiles(0, 1, 2, 3)), (3, tiles(7, 7, 7, 8))]
        assert [(image[0], image[6:]) for image in of_type(plain, wire.IMAGE)] == [(1, [])]


@pytest.mark.parametrize(("image", "versions"), [("sun", [3, 3, 3]), ("easter", [4, 4, 3])])
def test_ddnet_s_layers_keep_07_maps_plain_unless_they_need_07_s_images(image, versions, convert):
    b = sound()
    b.image(image)
    b.tile_layer("", 2, 2, RUNS, version=4)
    physics(b, 8, GRID)
    data, losses = convert(b, "teeworlds-0.7")
    assert ([version for version, _ in grids(data)], losses) == (versions, ())


@pytest.mark.parametrize("kind", ["front", "speedup", "switch", "tune"])
def test_infclass_gets_no_layer_that_it_would_garble(kind, convert):
    m = teeworlds.Map(4, 4)
    m.groups[0].layers += [teeworlds.TileLayer(one, 4, 4, kind=one) for one in (kind, "tele")]
    assert [one.code for one in m.check(target="infclass")].count("garbled-layer") == 1
    data, (loss,) = convert(m, "infclass")
    assert [layer[6] for layer in of_type(data, wire.LAYER)] == [1, 2] and f"the {kind} layer" in loss


@pytest.mark.parametrize("target", ALL)
def test_references_that_lead_nowhere_become_minus_one(target, convert):
    b = sound()
    b.envelopes([(0, 77, 0, 0, 0), (9, 1, 1, 0, 0)])
    corners = wire.box(0, 0, 1, 1)
    b.quad_layer("", *(wire.quad(corners, envelope=number) for number in (-2, 0, 1)), image=3)
    b.tile_layer("", 2, 2, GRID, envelope=-2, image=-5)
    data, losses = convert(b, target)
    _, quads, grid = of_type(data, wire.LAYER)
    assert parts(data)[1][quads[5]] == b"".join(wire.quad(corners, envelope=number) for number in (-1, 0, -1))
    assert (quads[6], grid[11], grid[13], of_type(data, wire.POINTS)[0][1], losses) == (-1, -1, -1, 1, ())
    b.tile_layer("", 2, 2, GRID, envelope=1)
    assert len(convert(b, target)[1]) == (target != "ddnet")


def test_an_odd_tileset_and_unordered_points_are_losses(convert):
    b = sound()
    b.image("odd", 17, 16, bytes([9, 8, 7, 255]) * 17 * 16)
    b.tile_layer("", 2, 2, GRID, image=0)
    b.envelopes([(5, 1, 0, 0, 0), (4, 1, 0, 0, 0)])
    data, losses = convert(b, "ddnet")
    (image,) = of_type(data, wire.IMAGE)
    assert (image[1:3], parts(data)[1][image[5]]) == ([32, 16], bytes([9, 8, 7, 255]) * 32 * 16)
    assert of_type(data, wire.POINTS)[0][::6] == [5, 5] and len(losses) == 2


@pytest.mark.parametrize(
    ("size", "indices", "extended"),
    [
        ((3, 1), (1, 192, 3), (1, 192, 3, 1, 0, 3)),
        ((1, 2), (1, 192), (1, 1, 192, 0)),
        ((1, 1), (1,), (1,) * 4),
    ],
)
def test_a_thin_layer_gets_its_border_but_no_second_spawn(size, indices, extended, convert):
    data, losses = convert(wire.Builder().game(*size, indices), "ddnet")
    assert (grids(data), losses) == ([(3, tiles(*extended))], ())


def test_a_physics_layer_takes_the_size_of_the_game_layer(convert):
    b = sound()
    physics(b, 2, bytes([1, 26, 2, 26, 3, 27]), width=3, height=1)
    data, losses = convert(b, "infclass")
    tele = of_type(data, wire.LAYER)[1]
    assert (tele[4:6], parts(data)[1][tele[18]]) == ([2, 2], bytes([1, 26, 2, 26, 0, 0, 0, 0]))
    assert losses == ("the tele layer '' loses 1 tile outside the game layer",)
    assert convert(b, "teeworlds-0.6")[1] == ()


def test_a_cut_name_keeps_its_whole_characters(convert):
    assert of_type(convert(faulty.build("cut name"), "ddnet")[0], wire.LAYER)[1][15:17] == name("caf")[:2]


def test_bezier_curves_move_to_where_the_game_has_them(convert):
    b = sound()
    b.envelopes([(0, 5, 0, 0, 0, *range(16)), (900, 1, 1, 0, 0, *range(16, 32))], version=3)
    narrow = [0, 5, 0, 0, 0, 0, 900, 1, 1024, 0, 0, 0]
    data, losses = convert(b, "ddnet")
    assert (of_type(data, wire.POINTS), of_type(data, 0xFFFE), losses) == ([narrow], [list(range(32))], ())
    assert of_type(convert(data, "teeworlds-0.7")[0], wire.POINTS) == of_type(b.build(), wire.POINTS)
    data, losses = convert(b, "teeworlds-0.6")
    assert of_type(data, wire.POINTS) == [[0, 1, *narrow[2:]]]
    assert losses == ("the bezier curves of envelope 0 become straight, as Teeworlds 0.6 has none",)


def test_unused_images_are_the_first_to_go(convert):
    b = sound()
    for number in range(65):
        b.image(str(number), pixels=b"rgba")
    b.quad_layer("", faulty.QUAD, image=64)
    data, losses = convert(b, "teeworlds-0.6")
    m = teeworlds.load(data)
    assert m.images[m.layers[1].image].name == "64"
    assert losses == ("the unused image '63' is left out, as Teeworlds 0.6 has room for 64",)


RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.mark.parametrize(
    ("image", "is_07", "target", "files", "result"),
    [
        ("grass_main", False, "ddnet", {"grass_main": RED}, "external"),
        ("grass_main", True, "teeworlds-0.7", {"grass_main": RED}, "external"),
        ("sun", True, "ddnet", {"sun": RED}, "external"),
        ("ddnet_tiles", False, "teeworlds-0.6", {"ddnet_tiles": RED}, RED),
        ("grass_main", False, "teeworlds-0.7", {"grass_main": RED, "grass_main_0.7": BLUE}, RED),
        ("grass_main", True, "ddnet", {"grass_main": RED, "grass_main_0.7": BLUE}, BLUE),
        ("grass_main", True, "ddnet", {"grass_main": RED}, RED),
        ("winter_main", True, "ddnet", {"winter_main": RED, "grass_main_0.7": BLUE}, "lost"),
        ("jungle_main", False, "teeworlds-0.7", {"jungle_main": RED}, RED),
        ("jungle_main", True, "ddnet", {"jungle_main": RED, "grass_main_0.7": BLUE}, "lost"),
        ("desert_main", False, "teeworlds-0.7", {"desert_main": RED}, "external"),
        ("water", False, "ddnet", {"water": RED}, RED),
        ("water", False, "ddnet", {}, "external"),
        ("../images/mine", False, "ddnet", {"mine": RED}, "lost"),
    ],
)
def test_an_image_is_embedded_if_the_game_needs_it(image, is_07, target, files, result, convert, tmp_path):
    b = sound()
    b.image(image)
    b.tile_layer("", 2, 2, tiles(0, 1, 110, 160), version=4 if is_07 else 3, image=0)
    data, losses = convert(b, target, images=pictures(tmp_path / "images", **files))
    (item,) = of_type(data, wire.IMAGE)
    assert [repr(image) in loss for loss in losses] == [True] * (result == "lost")
    if isinstance(result, str):
        assert item[3] == 1
    else:
        assert (item[1:4], parts(data)[1][item[5]]) == ([16, 16, 0], bytes([*result, 255]) * 256)


def tileset_folder(folder, blank):
    """A desert_main that is red, except for the blank tiles."""
    picture = Image.new("RGBA", (16, 16), "red")
    for index in (0, *blank):
        picture.putpixel((index % 16, index // 16), (0, 0, 0, 0))
    folder.mkdir()
    picture.save(folder / "desert_main.png")
    return folder


@pytest.mark.parametrize("is_07", [False, True])
def test_a_folder_of_the_wrong_game_is_refused(is_07, convert, tmp_path):
    b, target = sound(), "teeworlds-0.6" if is_07 else "teeworlds-0.7"
    b.image("desert_main")
    b.tile_layer("", 2, 2, tiles(1, 1, 8, 92), version=4 if is_07 else 3, image=0)
    _, removed, added = DIFFERENCES["desert_main"]
    right, wrong = (removed, added) if is_07 else (added, removed)
    assert convert(b, target, images=tileset_folder(tmp_path / "right", right))[1] == ()
    with pytest.raises(TargetError, match=f"the map was made for Teeworlds {'0.7' if is_07 else '0.6'}"):
        convert(b, target, images=tileset_folder(tmp_path / "wrong", wrong))
    (loss,) = convert(b, target, images=tileset_folder(tmp_path / "older", [*right, 8, 92]))[1]
    assert "does not have the one from" in loss


def test_the_folder_of_07_is_also_known_by_its_names(convert, tmp_path):
    b = sound()
    b.image("grass_main")
    b.quad_layer("", faulty.QUAD, image=0)
    folder = pictures(tmp_path / "images", grass_main=RED, easter=RED, generic_shadows=RED)
    with pytest.raises(TargetError, match=r"has the images of Teeworlds 0\.7"):
        convert(b, "teeworlds-0.7", images=folder)


def test_a_loss_needs_lossy(tmp_path):
    b = sound()
    b.image("grass_main")
    b.tile_layer("", 2, 2, tiles(0, 0, 0, 110), image=0)
    put(b.items[GAME][2], 14, b.block(tiles(192, 1, 1, 1)))
    source, output = write(tmp_path / "a.map", b.build()), tmp_path / "b.map"
    with pytest.raises(LossError, match="another layout of the image 'grass_main'"):
        mapksy.convert(source, output, target="teeworlds-0.7")
    result = cli("convert", source, output, "--target", "teeworlds-0.7")
    assert (result.exit_code, "--images" in result.stderr, output.exists()) == (1, True, False)
    folder = pictures(tmp_path / "images", grass_main=RED)
    assert cli("convert", source, output, "--target", "teeworlds-0.7", "--images", folder).exit_code == 0
    assert cli("check", "--strict", "--target", "teeworlds-0.7", output).exit_code == 0


def test_what_cannot_be_converted_says_why(convert, tmp_path):
    b = sound()
    put(b.items[GAME][2], 14, 99)
    with pytest.raises(ParseError, match="game layer 'Game': there is no data block 99"):
        convert(b, "ddnet")
    for source, target, options, words in [
        (sound(), "quake", {}, "choose ddnet"),
        (sound(), None, {"images": tmp_path}, "needs a target"),
        (sound(), "ddnet", {"images": tmp_path / "gone"}, "needs a folder"),
    ]:
        with pytest.raises(TargetError, match=words):
            convert(source, target, **options)
    with pytest.raises(TargetError, match="does not apply"):
        mapksy.convert(next(SAMPLES.glob("*.cmap")), tmp_path / "a.cmap", target="ddnet")


def test_the_source_is_not_changed_and_host_goes_with_a_target(convert):
    b = sound()
    b.group("#Generated")
    b.group("#Generated_")
    m = teeworlds.load(b.build())
    assert [one.message[:2] for one in m.check()] == ["2 "]
    assert len(of_type(convert(m, "infclass")[0], wire.GROUP)) == 3
    assert len(of_type(convert(m, "teeworlds-0.7", host=True)[0], wire.GROUP)) == 1
    assert m.to_bytes() == b.build()


def content(m):
    """All that a conversion has to keep. TeeUniverse's envelope -2 means the same as -1."""
    for layer in m.layers:
        for field in ("position_envelope", "color_envelope") if layer.kind == "quads" else ():
            layer.quads[field] = layer.quads[field].clip(-1)
    facts = m.to_dict()
    for image, plain in zip(m.images, facts["images"], strict=True):
        plain["pixels"] = None if image.is_external else image.pixels[..., :3].tobytes()
    return facts


@each_corpus_file("teeworlds")
def test_a_real_map_keeps_its_content(name, convert):
    path = corpus_path("teeworlds", name)
    if path.stat().st_size > 100_000 or name.startswith("teewars"):
        pytest.skip("`make test-games` converts the large maps")
    m = teeworlds.load(path)
    data, _ = convert(path, "ddnet" if name.startswith("tw07") else "teeworlds-0.7")
    found, wanted = content(teeworlds.load(data)), content(m)
    if name.startswith("tw07_ctf8"):  # Their envelope points are garbage, which is repaired.
        del found["envelopes"], wanted["envelopes"]
    assert found == wanted
