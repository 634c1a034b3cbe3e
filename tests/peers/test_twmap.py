"""twmap, an independent reader, opens edited Teeworlds maps and finds the edits."""

import numpy as np
import PIL.Image
import pytest

import mapksy
from mapksy import teeworlds
from tests.support import SAMPLES, corpus_path, expected

twmap = pytest.importorskip("twmap")

OPENED = [name for name, row in expected("teeworlds").items() if row["oracle"] == "twmap"]


def group_named(theirs, name):
    return [group for group in theirs.groups if group.name == name][-1]


@pytest.mark.parametrize("name", OPENED or ["no-corpus"])
def test_edits(name):
    m = teeworlds.load(corpus_path("teeworlds", name))
    m.info.author = "Zoë"
    m.game_layer.indices[1, :2] = 3, 192
    m.remove_generated()
    if m.images:
        del m.images[0]
    pixels = np.arange(16 * 16 * 4).reshape(16, 16, 4) % 251
    m.images.insert(0, teeworlds.Image("dots", pixels))
    envelope = teeworlds.Envelope("slide")
    envelope.add_point(0, (0, 0))
    envelope.add_point(1.5, (64, 0))
    m.envelopes.insert(0, envelope)
    quad = teeworlds.make_quad([(32, 64), (96, 128)], index=2, envelope=0)
    m.groups.insert(0, teeworlds.Group("first", [teeworlds.QuadLayer("dotted", [quad], image=0)]))
    m.add_zone("icDamage", [[1, 2], [3, 4]])
    m.add_entity("icHuman", (80, 48))

    theirs = twmap.Map.from_bytes(m.to_bytes())
    assert theirs.info.author == "Zoë"
    assert np.array_equal(theirs.game_layer().tiles[..., 0], m.game_layer.indices)
    assert [image.name for image in theirs.images] == [image.name for image in m.images]
    assert np.array_equal(theirs.images[0].data, pixels)
    assert [len(group.layers) for group in theirs.groups] == [len(group.layers) for group in m.groups]
    layers = [layer for group in theirs.groups for layer in group.layers]
    for other, own in zip(layers, m.layers, strict=True):
        if own.kind in ("tiles", "quads"):
            assert (other.name, other.image) == (own.name, own.image)
    assert [len(one.points) for one in theirs.envelopes] == [len(one.points) for one in m.envelopes]
    assert (theirs.envelopes[0].name, theirs.envelopes[0].points[1].time) == ("slide", 1500)
    dotted = layers[0].quads[0]
    assert (dotted.corners, dotted.position_env) == ([(1, 2), (3, 2), (1, 4), (3, 4)], 0)
    assert list(group_named(theirs, "#Zones").layers)[-1].tiles[..., 0].tolist() == [[1, 2], [3, 4]]
    human = [layer for layer in group_named(theirs, "#Entities").layers if layer.name == "icHuman"][-1]
    assert human.quads[len(human.quads) - 1].position == (2.5, 1.5)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name for name in expected("teeworlds") if "teewars" not in name] or ["no-corpus"]
)
def test_conversions_open(name, tmp_path):
    """twmap refuses an external image that Teeworlds lacks, so each one gets a stand-in to embed."""
    m = teeworlds.load(corpus_path("teeworlds", name))
    for image in m.images:
        if image.is_external:
            PIL.Image.new("RGBA", (16, 16), "red").save(tmp_path / f"{image.name}.png")
    for target in ("teeworlds-0.7", "ddnet"):
        done = mapksy.convert(m, tmp_path / f"{target}.map", target=target, images=tmp_path, lossy=True)
        theirs = twmap.Map(str(done.path))
        assert np.array_equal(theirs.game_layer().tiles[..., 0], m.game_layer.indices)


def test_a_map_made_from_nothing():
    path = SAMPLES / "arena.map"
    theirs = twmap.Map(str(path))
    assert np.array_equal(theirs.game_layer().tiles[..., 0], teeworlds.load(path).game_layer.indices)
    assert [layer.name for layer in group_named(theirs, "#Zones").layers] == [
        "icDamage",
        "icDamage",
        "icBonus",
    ]
