"""Maps of our own making, in the real servers."""

import pytest

import mapksy
from mapksy import teeworlds
from tests.games.servers import IMAGES, IMAGES_07, SERVERS, TARGETS, assert_loads_where_suited, passes, run
from tests.manual import examples, pages_in, run_commands, run_python, with_samples
from tests.support import ROOT, SAMPLES
from tests.teeworlds import faulty
from tests.teeworlds.test_playable import PLAYABILITY_CODES

SAVING_PAGES = [
    page for page in pages_in(ROOT) if ".map" in "".join(examples(page, "python") + examples(page, "sh"))
]


@pytest.mark.parametrize(
    ("game", "case", "is_crash"),
    [
        ("ddnet", "no game layer", True),
        ("teeworlds-0.7", "no game layer", True),
        ("teeworlds-0.7", "version 2", False),
    ],
)
def test_a_server_can_fail(game, case, is_crash):
    status = run(game, faulty.build(case)).returncode
    assert status != 0 and (status != 255) == is_crash


@pytest.mark.parametrize("case", faulty.CASES)
def test_an_odd_map_that_passes_loads(case):
    data = faulty.build(case)
    assert_loads_where_suited(data, at_least={"teeworlds-0.7"} - faulty.stopped(case))


@pytest.mark.parametrize(("index", "fits", "crashes"), [(192, 64, 16_384), (197, 16_383, 16_385)])
def test_too_many_spawns_or_pickups_crash_teeworlds(index, fits, crashes):
    for count in (fits, crashes):
        m = teeworlds.Map(200, 100)
        m.game_layer.indices.flat[:count] = index
        status = run("teeworlds-0.7", m.to_bytes()).returncode
        assert (passes(m, "teeworlds-0.7"), status == 0) == (count == fits,) * 2


def test_a_conversion_with_too_many_spawns_loads(tmp_path):
    m = teeworlds.Map(200, 100)
    m.game_layer.indices[:] = 194
    done = mapksy.convert(m, tmp_path / "a.map", target="teeworlds-0.7", lossy=True)
    assert_loads_where_suited(done.path.read_bytes(), at_least=["teeworlds-0.7"])


@pytest.mark.parametrize(("game", "images"), [("ddnet", IMAGES), ("teeworlds-0.7", IMAGES_07)])
def test_a_game_s_own_maps_are_playable(game, images):
    paths = sorted(images.with_name("maps").glob("*.map"))
    codes = {finding.code for path in paths for finding in teeworlds.load(path).check(target=game)}
    assert len(paths) > 10 and not codes & PLAYABILITY_CODES


def with_every_layer():
    m = teeworlds.Map(8, 6)
    for kind in ("tiles", "front", "tele", "speedup", "switch", "tune"):
        m.groups[0].layers.append(teeworlds.TileLayer(kind, 8, 6, kind=kind))
    m.groups.append(teeworlds.Group("Empty", [teeworlds.QuadLayer(), teeworlds.SoundLayer()]))
    m.info.author, m.info.settings = "Someone", ["sv_deepfly 0"]
    return m


@pytest.mark.parametrize(
    "make", [teeworlds.Map, with_every_layer, lambda: teeworlds.load(SAMPLES / "arena.map")]
)
def test_a_new_map_suits_every_game(make):
    m = make()
    assert [target for target in TARGETS if passes(m, target)] == TARGETS
    assert_loads_where_suited(m.to_bytes(), at_least=SERVERS)


@pytest.mark.parametrize("page", SAVING_PAGES, ids=lambda page: page.name)
def test_the_manual_s_maps_load(page, tmp_path):
    """Each map that a page's examples leave behind."""
    folder = with_samples(tmp_path, SAMPLES)
    run_python(page, folder)
    run_commands(page, folder)
    maps = {path.read_bytes() for path in folder.rglob("*.map") if path.is_file()}
    assert maps
    for data in maps:
        m = teeworlds.load(data)
        assert all(passes(m, game) for game in SERVERS)
        assert_loads_where_suited(data)
