"""Whether a map that loads can also be played."""

import numpy as np
import pytest

import mapksy
from mapksy import teeworlds
from mapksy.teeworlds import GameTile, TileLayer
from tests.support import SAMPLES, corpus_path, expected
from tests.teeworlds.faulty import GAMES

PLAYABILITY_CODES = {"too-many-spawns", "too-many-pickups", "no-spawn", "no-finish", "no-tele-exit"}
PLAYABILITY_CODES |= {"unknown-zone", "unknown-entity", "ignored-zone"}


def playable(width=20, height=20):
    m = teeworlds.Map(width, height)
    m.game_layer.indices[0, 0] = GameTile.SPAWN
    m.add_entity("icHuman", (100, 100))
    m.add_entity("icInfected", (300, 100))
    return m


def add(m, kind):
    m.groups[0].layers.append(layer := TileLayer(kind, m.game_layer.width, m.game_layer.height, kind=kind))
    return layer


def found(m, target):
    return [finding for finding in m.check(target=target) if finding.code in PLAYABILITY_CODES]


def reported(m, code):
    """The letters of the games whose check reports the code."""
    assert {finding.code for game in GAMES.values() for finding in found(m, game)} <= {code}
    assert found(m, None) == []
    return "".join(letter for letter, game in GAMES.items() if found(m, game))


def test_the_sample_can_be_played_in_every_game():
    assert reported(teeworlds.load(SAMPLES / "arena.map"), None) == reported(playable(), None) == ""


@pytest.mark.parametrize("index", [192, 193, 194])
def test_teeworlds_has_room_for_64_spawns_of_each_kind(index, tmp_path):
    m = playable()
    m.game_layer.indices.flat[:192] = np.repeat([192, 193, 194], 64)
    assert reported(m, None) == ""
    m.game_layer.indices.flat[192:256] = index
    assert reported(m, "too-many-spawns") == "67"
    assert [finding.severity for finding in found(m, "teeworlds-0.6")] == ["error"]
    with pytest.raises(mapksy.LossError, match=r"loses 64 \w+ tiles"):
        mapksy.convert(m, tmp_path / "a.map", target="teeworlds-0.7")
    kept = teeworlds.load(mapksy.convert(m, tmp_path / "a.map", target="teeworlds-0.7", lossy=True).path)
    assert np.bincount(kept.game_layer.indices.flat)[192:].tolist() == [64, 64, 64]
    assert np.count_nonzero(kept.game_layer.indices.flat[192:256]) == 32
    assert mapksy.convert(m, tmp_path / "b.map", target="ddnet").losses == ()


def test_pickups_use_up_teeworlds_object_ids(tmp_path):
    m = playable(129, 128)
    m.game_layer.indices[:, 1:] = GameTile.HEALTH
    assert reported(m, "too-many-pickups") == "67"
    with pytest.raises(mapksy.WriteError, match="16,384 pickups"):
        mapksy.convert(m, tmp_path / "a.map", target="teeworlds-0.6", lossy=True)
    m.game_layer.indices[0, 1] = 0
    assert reported(m, None) == ""


@pytest.mark.parametrize("kind", ["front", "switch"])
def test_only_ddnet_finds_a_spawn_outside_the_game_layer(kind):
    m = playable()
    m.game_layer.indices[0, 0] = 0
    assert reported(m, "no-spawn") == "D67"
    add(m, kind).indices[1, 1] = GameTile.BLUE_SPAWN
    assert reported(m, "no-spawn") == "67"


def test_each_game_looks_in_its_own_game_layer():
    m = playable()
    add(m, "game")
    assert reported(m, "no-spawn") == "D"


def test_infclass_needs_both_of_its_entities():
    m = playable()
    del m.entities[1]
    assert reported(m, "no-spawn") == "I"
    assert "no icInfected entity" in found(m, "infclass")[0].message


@pytest.mark.parametrize(
    ("tile", "y", "is_blocked"), [(1, 289, False), (1, 290, True), (3, 304, True), (2, 304, False)]
)
def test_an_infclass_spawn_needs_30_free_units(tile, y, is_blocked):
    m = playable()
    m.game_layer.indices[10] = tile
    m.entities[0].position = (100, y)
    assert reported(m, "no-spawn") == "I" * is_blocked
    m.add_entity("icHuman", (100, 100))
    assert reported(m, None) == ""


def test_a_race_needs_a_finish():
    m = playable()
    m.game_layer.indices[3, 3] = GameTile.START
    assert reported(m, "no-finish") == "D"
    add(m, "front").indices[4, 4] = GameTile.FINISH
    assert reported(m, None) == ""


@pytest.mark.parametrize(
    ("index", "games"), [(26, "DI"), (10, "DI"), (14, "D"), (15, "D"), (31, ""), (29, "")]
)
def test_a_teleporter_needs_an_exit_with_its_number(index, games):
    m = playable()
    tiles = add(m, "tele").tiles
    tiles["index"][0, :4], tiles["number"][0, :4] = (index, index, 27, 30), (7, 0, 8, 7)
    assert reported(m, "no-tele-exit") == games
    assert all("number 7:" in finding.message for finding in found(m, "ddnet"))
    tiles["number"][0, 2] = 7
    assert reported(m, None) == ""


@pytest.mark.parametrize(
    ("code", "name", "words"),
    [
        ("unknown-zone", "icDamge", "did you mean 'icDamage'?"),
        ("unknown-zone", "ICTELE", "did you mean 'icTele'?"),
        ("unknown-zone", "water", "it knows icDamage, icTele, icBonus"),
        ("ignored-zone", "teeworlds", "use the zone 'icDamage'"),
        ("unknown-entity", "icHeroflag", "did you mean 'icHeroFlag'?"),
        ("unknown-entity", "shotgun", "it knows icHuman"),
    ],
)
def test_infclass_knows_only_its_own_names(code, name, words):
    m = playable()
    for _ in range(2):
        m.add_entity(name, (0, 0)) if code == "unknown-entity" else m.add_zone(name)
    assert reported(m, code) == "I"
    (finding,) = found(m, "infclass")
    assert words in finding.message and finding.severity == "warning"


@pytest.mark.slow
def test_real_infclass_maps_raise_no_false_alarm():
    """One map has a zone that lost its name. In the other, all four spawns of the infected touch the floor.

    InfClass committed that file as "infc_normandie (fake)" and replaced it on the same day. Its later versions pass.
    """
    folder = corpus_path("teeworlds")
    names = [name for name in expected("teeworlds") if name.startswith("ptum_infc")]
    assert {
        (name, one.code) for name in names for one in found(teeworlds.load(folder / name), "infclass")
    } == {
        ("ptum_infc_normandie_283f.map", "no-spawn"),
        ("ptum_infc_islands_fec5.map", "unknown-zone"),
    }
