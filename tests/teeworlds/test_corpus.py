"""Real files, against values from independent readers and from the InfClass server."""

from hashlib import sha256

import numpy as np
import pytest
from zlib_ng import zlib_ng

import mapksy
from mapksy import teeworlds
from tests.support import corpus_path, each_corpus_file, expected
from tests.teeworlds import wire

pytestmark = pytest.mark.slow


def load(name):
    return teeworlds.load(corpus_path("teeworlds", name))


def describe_layer(layer):
    facts = {"kind": layer.kind, "name": layer.name}
    if isinstance(layer, teeworlds.TileLayer):
        digest = sha256(layer.indices.tobytes()).hexdigest()
        return facts | {"width": layer.width, "height": layer.height, "tiles_sha256": digest}
    return facts | ({"quads": len(layer.quads)} if layer.kind == "quads" else {"sources": len(layer.sources)})


def describe(m):
    """A map in the terms of expected.jsonl."""
    info = m.info.to_dict()
    return {
        "info": None if None in info.values() else info,
        "groups": [
            {"name": one.name, "clipping": one.clipping, "layers": list(map(describe_layer, one.layers))}
            for one in m.groups
        ],
        "images": [{"name": one.name, "external": one.is_external} for one in m.images],
        "envelopes": [{"kind": one.kind, "points": len(one.points)} for one in m.envelopes],
        "sounds": [
            {"name": one.name, "bytes": len(one.data), "sha256": sha256(one.data).hexdigest()}
            for one in m.sounds
        ],
        "zones": [name for name in m.zones if name != "teeworlds"],
        "entities": [[one.name, *one.position] for one in m.entities if one.source == "quad"],
    }


@each_corpus_file("teeworlds")
def test_values_and_exact_saving(name):
    data, row = corpus_path("teeworlds", name).read_bytes(), expected("teeworlds")[name]
    m = mapksy.load(data)
    assert m.to_bytes() == data
    found = describe(m)
    assert {key: row.get(key, []) for key in found if key != "info"} | {
        "info": row.get("info", found["info"])
    } == found
    errors = [finding.code for finding in m.check() if finding.severity == "error"]
    assert errors == (["not-a-map"] if row["flavour"] == "teewars" else [])
    assert m.to_bytes() == data

    file, digest = m.raw.datafile, sha256()
    for block in file.blocks:
        digest.update(block.data)
    counts = {"version": file.version, "items": len(file.items), "data_blocks": len(file.blocks)}
    assert counts | {"data_sha256": digest.hexdigest()} == row["datafile"]


@each_corpus_file("teeworlds")
def test_a_map_rebuilt_from_its_models_is_the_same(name, monkeypatch):
    """No stored block, point table or layer range is reused. Runs come out as the game packs them."""

    def stored_number(flags, image):
        """The images are only written anew, so the layers keep their OPAQUE flags."""
        return m.images.index(image)

    data = corpus_path("teeworlds", name).read_bytes()
    m = teeworlds.load(data)
    monkeypatch.setattr("mapksy.teeworlds._data_blocks.BlockBuffer.is_as_stored", lambda part: False)
    monkeypatch.setattr("mapksy.teeworlds._envelopes.Envelope._has_stored_points", lambda envelope: False)
    monkeypatch.setattr("mapksy.teeworlds._opaque_flags.OpaqueFlags._stored_number", stored_number)
    monkeypatch.setattr("zlib_ng.zlib_ng.compress", bytes)
    items, blocks = wire.stored_parts(m.to_bytes())
    old_items, old_blocks = wire.stored_parts(data)
    assert blocks[: len(old_blocks)] == list(map(zlib_ng.decompress, old_blocks))
    if len(blocks) == len(old_blocks):
        assert items == old_items
    else:  # A block that two items share is written once for each.
        assert name == "ptum_250_500_d4b2.map"


PROBED = [name for name, row in expected("teeworlds").items() if "probes" in row]


@pytest.mark.parametrize("as_drawn", [False, True])
@pytest.mark.parametrize("name", PROBED or ["no-corpus"])
def test_probes(name, as_drawn):
    m, row = load(name), expected("teeworlds")[name]
    zones, xs, ys, times, wanted = map(np.array, zip(*row["probes"], strict=True))
    for number, index in row["probes_if_drawn"] if as_drawn else ():
        wanted[number] = index
    scalars = [m.zones[zone].index_at(x, y, time, as_drawn=as_drawn) for zone, x, y, time, _ in row["probes"]]
    assert scalars == wanted.tolist()
    for zone in set(zones.tolist()):
        own = zones == zone
        assert (
            m.zones[zone].index_at(xs[own], ys[own], times[own], as_drawn=as_drawn).tolist()
            == wanted[own].tolist()
        )


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        ("tw05_dm1_9ede.map", {"header-size"}),
        ("ddnet_jamesticmungle_f605.map", {"automapper"}),
        ("ptum_infc_provence_d67b.map", {"item-ids", "long-info"}),
        ("tw07_ctf8_7804.map", {"envelope-order"}),
        ("ptum_infc_normandie_283f.map", {"undeclared-rgb"}),
        ("ptum_infc_the_end_bd38.map", {"broken-name"}),
        ("ptum_250_500_d4b2.map", {"info-not-text", "shared-layer"}),
        ("tw06_infc_eidalfitr_efb0.map", {"missing-envelope"}),
        ("ptum_infc_islands_fec5.map", {"empty-block"}),
        ("mod_infc_newdust_40ee.map", {"unknown-tile-flags"}),
        ("ptum_infc_lunar_outpost_b687.map", {"generated-group"}),
    ],
)
def test_traps_are_found(name, codes):
    assert codes <= {finding.code for finding in load(name).check()}


def test_the_2007_map_is_only_a_container():
    m = load("teewars_dm1_old_0595.map")
    assert "holds no modern map" in m.summary()["note"]
    assert (len(m.groups), m.game_layer, list(m.zones), len(m.entities)) == (0, None, [], 0)


def test_hosting_drops_the_generated_groups_and_their_blocks():
    m = load("ptum_infc_lunar_outpost_b687.map")
    before, size = describe(m), len(m.to_bytes())
    assert m.remove_generated() == 13
    before["groups"] = [group for group in before["groups"] if group["name"] != "#Generated"]
    assert describe(teeworlds.load(m.to_bytes())) == before
    assert len(m.to_bytes()) < size


@each_corpus_file("teeworlds")
def test_one_tile_changes_one_block(name):
    data = corpus_path("teeworlds", name).read_bytes()
    m = teeworlds.load(data)
    if expected("teeworlds")[name]["flavour"] == "teewars":
        assert m.game_layer is None
        return
    m.game_layer.indices[1, 0] ^= 1
    saved = m.to_bytes()
    (items, blocks), (old_items, old_blocks) = wire.stored_parts(saved), wire.stored_parts(data)
    assert items == old_items
    assert sum(new != old for new, old in zip(blocks, old_blocks, strict=True)) == 1
    assert np.array_equal(teeworlds.load(saved).game_layer.indices, m.game_layer.indices)
