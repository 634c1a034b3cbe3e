"""Converting a map for one game. The results are read with the tests' own reader."""

import pytest
from PIL import Image

import mapksy
from mapksy import LossError, ParseError, TargetError, WriteError, teeworlds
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
    **dict.fromkeys(("tele flag alone", "speedup flag alone"), "DI"),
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
def test_each_fault_is_mended_or_named(case, letter, convert):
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
    physics(b, 8, GRID)
    b.image("sun")
    data, _ = convert(b, "teeworlds-0.7")
    assert grids(data) == [(4, tiles(0, 1, 2, 3)), (4, RUNS), (3, bytes(16))]
    assert [(image[0], image[6:]) for image in of_type(data, wire.IMAGE)] == [(2, [1])]
    for target in ("ddnet", "teeworlds-0.6", "infclass"):
        plain, _ = convert(data, target)
        assert grids(plain) == [(3, tiles(0, 1, 2, 3)), (3, tiles(7, 7, 7, 8)), (3, bytes(16))]
        assert [(image[0], image[6:]) for image in of_type(plain, wire.IMAGE)] == [(1, [])]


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
        (
            "grass_main",
            False,
            "teeworlds-0.7",
            dict.fromkeys(("grass_main", "easter", "generic_shadows"), RED),
            "lost",
        ),
        ("../images/mine", False, "ddnet", {"mine": RED}, "lost"),
    ],
)
def test_an_image_is_embedded_if_the_game_needs_it(image, is_07, target, files, result, convert, tmp_path):
    b = sound()
    b.image(image)
    b.tile_layer("", 2, 2, GRID, version=4 if is_07 else 3, image=0)
    data, losses = convert(b, target, images=pictures(tmp_path / "images", **files))
    (item,) = of_type(data, wire.IMAGE)
    assert [repr(image) in loss for loss in losses] == [True] * (result == "lost")
    if isinstance(result, str):
        assert item[3] == 1
    else:
        assert (item[1:4], parts(data)[1][item[5]]) == ([16, 16, 0], bytes([*result, 255]) * 256)


def test_a_loss_needs_lossy(tmp_path):
    b = sound()
    b.image("grass_main")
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
    m = teeworlds.load(b.build())
    assert len(of_type(convert(m, "infclass")[0], wire.GROUP)) == 2
    assert len(of_type(convert(m, "teeworlds-0.7", host=True)[0], wire.GROUP)) == 1
    assert m.to_bytes() == b.build()


def content(m):
    """All that a conversion without a loss has to keep."""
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
    assert content(teeworlds.load(data)) == content(m)
