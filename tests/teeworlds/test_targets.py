"""Checking a map for one game."""

import json

import pytest

import mapksy
from mapksy import Limits, TargetError, teeworlds
from mapksy._apps.check.teeworlds.games import Game
from mapksy._core.formats import BY_NAME
from tests.apps.helpers import cli, write
from tests.support import CORPUS, SAMPLES, corpus_path
from tests.teeworlds import faulty, wire
from tests.teeworlds.faulty import CASES, GAMES, RUNS, sound

ALL = list(GAMES.values())
VERDICTS = [
    (path.parent.name, json.loads(line))
    for path in sorted(CORPUS.glob("teeworlds*/ddnet.jsonl"))
    for line in path.read_text(encoding="utf-8").splitlines()
]


def errors(m, target):
    return [one for one in m.check(target=target) if one.severity == "error"]


def loading_findings(data, target):
    """The maps here have no spawns, which test_playable.py covers."""
    return [one for one in teeworlds.load(data).check(target=target) if one.code != "no-spawn"]


def codes(b, target):
    return [one.code for one in loading_findings(b.build(), target)]


@pytest.mark.parametrize("case", CASES)
def test_a_fault_stops_exactly_its_games(case, tmp_path):
    path, code = write(tmp_path / "a.map", faulty.build(case)), CASES[case][0]
    m = teeworlds.load(path)
    for game in Game:
        found = errors(m, game.value)
        assert code in [one.code for one in found] if game in faulty.stopped(case) else not found, game
        assert all(f": {game.label} " in one.message and "; " in one.message for one in found)
    assert (code, "error" if code == "unreadable-part" else "warning") in [
        (one.code, one.severity) for one in m.check()
    ]


@pytest.mark.parametrize(
    ("data", "is_refused"),
    [
        (sound().build(size_error=-4), False),
        (sound().build(size_error=-8), True),
        (sound().build(size_error=-4, version=3), True),
        (sound().build() + b"\0", True),
        (sound().build().replace(wire.ints(0, 4, 1, 1 << 16), wire.ints(0, 8, 1, 1 << 16)), True),
        (sound().build().replace(wire.ints(5 << 16, 72), wire.ints(9 << 16, 72)), True),
    ],
    ids=["the old sum", "another sum", "the old sum in version 3", "trailer", "item size", "item type"],
)
def test_only_ddnet_minds_the_tables(data, is_refused):
    m = teeworlds.load(data)
    assert [game for game in ALL if errors(m, game)] == ["ddnet"] * is_refused
    assert len(m.check()) == 1


def test_a_message_says_who_refuses_and_how_to_fix_it():
    (finding,) = loading_findings(faulty.build("one row"), "ddnet")
    assert finding.message == (
        "the tiles layer '' is 4 by 1, under 2 by 2: DDNet refuses the map; "
        "`mapksy convert --target ddnet` fixes that"
    )


def test_another_game_s_objection_is_left_out():
    assert loading_findings(faulty.build("runs"), "teeworlds-0.7") == []
    assert loading_findings(faulty.build("one row"), "infclass") == []


def test_only_a_ptum_map_is_warned_of_what_infclass_alone_needs():
    b = wire.Builder().game()
    assert (codes(b, None), codes(b, "infclass")) == ([], ["no-info"])


@pytest.mark.parametrize(
    ("image", "is_07", "code", "games"),
    [
        ("sun", False, "", ""),
        ("grass_main", False, "image-layout", "7"),
        ("grass_main", True, "image-layout", "D6I"),
        ("jungle_main", False, "image-layout", "7"),
        ("desert_main", True, "", ""),
        ("generic_lamps", True, "external-image", "6I"),
        ("easter", True, "external-image", "D6I"),
        ("ddnet_tiles", False, "external-image", "67I"),
    ],
)
def test_each_game_has_images_of_its_own(image, is_07, code, games):
    b = sound()
    b.image(image)
    b.tile_layer("", 2, 2, wire.tiles(0, 1, 2, 110), version=4 if is_07 else 3, image=0)
    assert {game: codes(b, game) for game in ALL} == {GAMES[one]: [code] * (one in games) for one in GAMES}


def test_a_check_in_memory_is_that_of_the_saved_file():
    m = teeworlds.Map(4, 4)
    m.groups[0].layers.append(teeworlds.TileLayer("row", 10, 1))
    m.groups[0].layers.append(teeworlds.TileLayer("Tele", 3, 3, kind="tele"))
    assert [one.code for one in errors(m, "ddnet")] == ["small-layer", "physics-size"]
    for target in (None, *ALL):
        assert m.check(target=target) == teeworlds.load(m.to_bytes()).check(target=target)


def test_a_map_over_a_limit_does_not_pass():
    b = sound()
    b.tile_layer("", 2, 2, RUNS, version=4)
    m = teeworlds.load(b.build(), Limits(max_total_size=20))
    assert ["max_total_size" in one.message for one in errors(m, "teeworlds-0.7")] == [True]


def test_info_does_not_inflate_a_layer_or_judge_the_map(tmp_path):
    b = sound()
    b.tile_layer("", 4096, 4096, wire.Stored((b"no zlib", 4 << 24)))
    facts = json.loads(cli("info", "--json", write(tmp_path / "a.map", b.build())).stdout)
    assert facts["layers"] == 2 and not facts.keys() & {"games", "error"}
    assert errors(teeworlds.load(b.build()), "ddnet")


def test_the_command(tmp_path):
    path = write(tmp_path / "a.map", faulty.build("one row"))
    assert [cli("check", path, *more).exit_code for more in ([], ["--target", "infclass"])] == [0, 0]
    result = cli("check", path, "--target", "ddnet")
    assert result.exit_code == 1 and "error: the tiles layer" in result.stdout
    assert cli("check", path, "--target", "quake").exit_code == 2


def test_a_target_is_for_teeworlds_maps():
    assert BY_NAME["teeworlds"].targets == tuple(Game)
    with pytest.raises(TargetError, match="choose ddnet"):
        teeworlds.Map().check(target="0.6")
    (other,) = SAMPLES.glob("*.cmap")
    with pytest.raises(TargetError, match="does not apply to a Celaria map"):
        mapksy.load(other).check(target="ddnet")
    (report,) = mapksy.check(other, target="ddnet")
    assert [(one.severity, one.code) for one in report.findings] == [("error", "wrong-game")]


@pytest.mark.parametrize(
    ("folder", "verdict"), VERDICTS or [("teeworlds", None)], ids=lambda one: str(one)[:40]
)
def test_ddnet_s_own_loader_agrees(folder, verdict):
    m = teeworlds.load(corpus_path(folder) / verdict["file"])
    assert (not errors(m, "ddnet")) == verdict["ddnet_loads"]
    assert verdict["ddnet_loads"] or m.check()
