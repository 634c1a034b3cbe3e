"""Every object of an exported Geometry Dash level, as gmdkit reads it."""

import colorsys
import json
import math
import random

import pytest

import mapksy
from mapksy import gdplace
from tests.support import corpus_path

Level = pytest.importorskip("gmdkit.models.level").Level


def matrix_of(read):
    turn = read.get(6, 0)
    x_angle, y_angle = math.radians(-turn - read.get(132, 0)), math.radians(90 - turn - read.get(131, 0))
    x_scale, y_scale = read[128], -read[129] if read.get(5) else read[129]
    return [
        length * f(angle)
        for length, angle in ((x_scale, x_angle), (y_scale, y_angle))
        for f in (math.cos, math.sin)
    ]


def color_of(channel, shift):
    hue, saturation, value = colorsys.rgb_to_hsv(channel[1], channel[2], channel[3])
    rgb = colorsys.hsv_to_rgb((hue + shift.hue / 360) % 1, saturation * shift.saturation, value * shift.value)
    return pytest.approx(rgb, abs=0.6), int(channel[7] * 255), channel[5]


def require_same(history, path, scales):
    level = Level.from_file(mapksy.convert(history, path, lossy=True).path)
    channels = {channel[6]: channel for channel in level.start["kS38"]}
    ours = [one.object for one in history.state_at().values() if one.object.id < 4550]
    assert len(level.objects) == len(ours) > 1000 and all(2 <= number <= 1000 for number in channels)
    for read, obj in zip(level.objects, ours, strict=True):
        assert (read[1], read[24], read[25]) == (obj.id, 2 * obj.z_layer - 5, obj.z_order + 51)
        assert (read[2], read[3]) == pytest.approx(obj.position, rel=1e-8)
        x, y = scales.get(obj.id, (1, 1))
        assert matrix_of(read) == pytest.approx([obj.ix * x, obj.iy * x, obj.jx * y, obj.jy * y], abs=1e-4)
        for color, channel, enabled, shift in ((obj.main_color, 21, 41, 43), (obj.detail_color, 22, 42, 44)):
            assert read[enabled] and channels[read[channel]][6] != 1000
            assert ((color.r, color.g, color.b), color.opacity, color.blending) == color_of(
                channels[read[channel]], read[shift]
            )


@pytest.mark.slow
def test_the_test_event(tmp_path):
    site = json.loads(corpus_path("gdplace", "site/shared-lib/src/gd/objects.json").read_bytes())
    scales = {int(text): (one["builtinScaleX"], one["builtinScaleY"]) for text, one in site.items()}
    require_same(gdplace.load(corpus_path("gdplace", "beta_history.json")), tmp_path / "beta.gmd", scales)


@pytest.mark.slow
def test_more_colors_than_channels_and_any_transform(tmp_path):
    pick, history = random.Random(1).randrange, gdplace.History()
    for time in range(1200):
        colors = [(*(pick(256) for _ in range(4)), pick(2) == 1) for _ in range(2)]
        axes = pick(-12, 13), pick(-128, 128), pick(-12, 13), pick(-128, 128)
        history.place(
            gdplace.GDObject(1, pick(9999) / 7, 3, *axes, pick(9), pick(-50, 51), *colors), "ada", time
        )
    require_same(history, tmp_path / "random.gmd", {})
