"""Real maps in the real servers: as they are, after each kind of edit, after random edits, and converted."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import mapksy
from mapksy import MapError, teeworlds
from tests.games.edits import RASH_EDITS, SOUND_EDITS
from tests.games.servers import (
    IMAGES,
    SERVERS,
    TARGETS,
    assert_loads,
    assert_loads_where_suited,
    passes,
    suited,
)
from tests.support import CORPUS, SAMPLES, corpus_path

NO_MAP = "teewars_dm1_old_0595.map"
MAPS = [path for path in sorted(CORPUS.glob("teeworlds*/*.map")) if path.name != NO_MAP]
SMALL_MAPS = [path for path in MAPS if path.stat().st_size < 100_000]


def each(paths):
    return pytest.mark.parametrize("path", paths or [None], ids=lambda path: path and path.name)


def load(path):
    corpus_path("teeworlds")
    return teeworlds.load(path)


@each(MAPS)
def test_a_map_that_passes_loads(path):
    assert_loads_where_suited(load(path).to_bytes())


@pytest.mark.parametrize("edit", SOUND_EDITS, ids=lambda edit: edit.__name__)
def test_an_edit_keeps_a_map_fit_for_its_games(edit):
    """Each edit gets its own choice of maps, from every flavour."""
    corpus_path("teeworlds")
    chance, flavours = Random(edit.__name__), {}
    for path in SMALL_MAPS:
        flavours.setdefault(path.name.split("_")[0], []).append(path)
    for path in [one for same in flavours.values() for one in chance.sample(same, min(len(same), 2))]:
        print(path.name)
        m = load(path)
        targets, servers = {target for target in TARGETS if passes(m, target)}, suited(m)
        edit(m, chance)
        assert {target for target in TARGETS if passes(m, target)} >= targets
        assert_loads_where_suited(m.to_bytes(), at_least=servers)


@each(MAPS)
@pytest.mark.parametrize("target", TARGETS)
def test_a_converted_map_loads(path, target, tmp_path):
    """The 0.6 and InfClass servers are not in Debian. What they get is plain enough for Teeworlds 0.7."""
    done = mapksy.convert(load(path), tmp_path / "a.map", target=target, images=IMAGES, lossy=True)
    assert passes(teeworlds.load(done.path), target)
    assert_loads(target if target in SERVERS else "teeworlds-0.7", done.path.read_bytes())


@pytest.mark.parametrize("seed", range(8))
def test_what_still_passes_after_random_edits_loads(seed):
    chance, outcomes = Random(seed), Counter()
    for _ in range(15):
        path = chance.choice([SAMPLES / "arena.map", *chance.sample(SMALL_MAPS, min(len(SMALL_MAPS), 4))])
        m = teeworlds.load(path)
        before = suited(m)
        edits = chance.choices(SOUND_EDITS, k=chance.randint(1, 5)) + chance.choices(RASH_EDITS, k=2)
        for edit in chance.sample(edits, len(edits) - chance.randrange(2)):
            print(path.name, edit.__name__)
            with suppress(MapError):  # An edit can be refused, and has to leave a map that is as sound.
                if m.game_layer:
                    edit(m, chance)
        after = suited(m)
        for game in sorted(before & after):
            assert_loads(game, m.to_bytes())
        outcomes.update(game in after for game in before)
    assert outcomes[True] and outcomes[False], "the edits have to keep some maps, and spoil some"
