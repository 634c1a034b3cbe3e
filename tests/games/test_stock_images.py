"""The table of stock tiles that differ in Teeworlds 0.7, against the games' own images."""

import numpy as np
import pytest
from PIL import Image

import mapksy
from mapksy._apps.check.teeworlds.stock_images import COMMON_IMAGES, DIFFERENCES
from tests.games.servers import IMAGES, IMAGES_07
from tests.support import corpus_path


def tiles(path):
    """Premultiplied RGBA, by tile, pixel and channel."""
    with Image.open(path) as picture:
        pixels = np.array(picture.convert("RGBA").convert("RGBa").resize((1024, 1024)), np.float32)
    return pixels.reshape(16, 64, 16, 64, 4).swapaxes(1, 2).reshape(256, -1, 4)


def indices(mask):
    return set(np.flatnonzero(mask).tolist())


@pytest.mark.parametrize("name", sorted(COMMON_IMAGES - {"jungle_background"}))
def test_the_table_has_every_tile_that_differs(name):
    """DDNet's images stand for 0.6's. It has retouched jungle_background, which is no tileset."""
    old, new = tiles(IMAGES / f"{name}.png"), tiles(IMAGES_07 / f"{name}.png")
    distance = abs(old - new).max(axis=2)
    assert (distance.mean(axis=1).max() > 16) == (name in DIFFERENCES)
    if name in DIFFERENCES:
        changed, removed, added = DIFFERENCES[name]
        assert changed == indices(distance.max(axis=1) > 32)
        blank_old, blank_new = (indices(one[..., 3].mean(axis=1) <= 8) for one in (old, new))
        assert removed <= blank_new - blank_old and added <= blank_old - blank_new


def test_a_real_map_keeps_its_shadows_in_07(tmp_path):
    source, output = corpus_path("teeworlds", "ptum_infc_headquarter_7c00.map"), tmp_path / "a.map"
    with pytest.raises(mapksy.LossError, match="jungle_main"):
        mapksy.convert(source, output, target="teeworlds-0.7")
    with pytest.raises(mapksy.TargetError, match=r"has the images of Teeworlds 0\.7"):
        mapksy.convert(source, output, target="teeworlds-0.7", images=IMAGES_07, lossy=True)
    mapksy.convert(source, output, target="teeworlds-0.7", images=IMAGES)
    assert "jungle_main" in [image.name for image in mapksy.load(output).images if not image.is_external]


@pytest.mark.parametrize(("own", "other"), [(IMAGES, IMAGES_07), (IMAGES_07, IMAGES)])
def test_each_game_s_maps_are_drawn_with_its_own_images(own, other):
    maps = own.with_name("maps")
    for name in ("dm1", "dm6", "ctf2"):
        mapksy.render(maps / f"{name}.map", view="game", images=own, size=16)
    with pytest.raises(ValueError, match="wrong images"):
        mapksy.render(maps / "dm1.map", view="game", images=other, size=16)
