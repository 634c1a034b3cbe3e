"""Writes GD Place objects as a Geometry Dash level (`.gmd`).

A level is a header and a list of objects, each written as "key,value,key,value". The meaning of the keys comes from
the site's importer, `rust/the-nexus/src/gen/countdown_digits.rs` in PlaceGD/gd-place-2024.
"""

from __future__ import annotations

import base64
import colorsys
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from mapksy._apps.convert.gmd_scales import BUILT_IN_SCALES
from mapksy._apps.convert.options import Converted
from mapksy._apps.gdplace_timeline import BACKGROUND, is_trigger
from mapksy._core.text import counted
from mapksy.gdplace import _gzip
from mapksy.gdplace._objects import scale

_FILE = (
    '<?xml version="1.0"?><plist version="1.0" gjver="2.0"><dict>'
    "<k>kCEK</k><i>4</i><k>k2</k><s>GD Place</s><k>k4</k><s>{level}</s></dict></plist>"
)
_FRONT_LAYER = 8
_FIRST_CHANNEL = 2
"""The site's importer reads the end of the channel list as a black channel 1, so that number is not used."""
_BACKGROUND_CHANNEL = 1000


def write_level(objects: Any) -> Converted:
    """`objects` is an array with the dtype of the object spec, in the order of placing."""
    triggers, has_position = is_trigger(objects), np.isfinite(objects["x"]) & np.isfinite(objects["y"])
    objects = objects[has_position & ~triggers]
    losses = (
        (triggers, "the site's own triggers have no equivalent in the game and are dropped"),
        (~has_position, "objects without a finite position are dropped"),
        (
            objects["z_layer"] > _FRONT_LAYER,
            f"objects with a z_layer above {_FRONT_LAYER} move to that layer",
        ),
    )
    channels = _Channels()
    columns = (
        [f"1,{id_},2,{x:.9g},3,{y:.9g}" for id_, x, y in objects[["id", "x", "y"]].tolist()],
        _formatted(objects[["id", "x_scale_exp", "y_scale_exp"]], _scale),
        _formatted(objects[["x_angle", "y_angle"]], _rotation),
        _formatted(objects[["z_layer", "z_order"]], _depth),
        _formatted(objects["main_color"], lambda *color: "21,{},41,1,43,{}".format(*channels.use(*color))),
        _formatted(objects["detail_color"], lambda *color: "22,{},42,1,44,{}".format(*channels.use(*color))),
    )
    header = f"kS38,{channels.definitions()},kA22,1"  # kA22 makes it a platformer level.
    level = ";".join([header, *map(",".join, zip(*columns, strict=True)), ""])
    packed = base64.urlsafe_b64encode(_gzip.compress(level.encode())).decode()
    sentences = tuple(f"{loss} ({counted(int(mask.sum()), 'object')})" for mask, loss in losses if mask.any())
    return Converted(_FILE.format(level=packed).encode(), sentences)


def _formatted(fields: Any, format_one: Callable[..., str]) -> list[str]:
    """Formats each row of a structured array. Each distinct row is formatted only once."""
    rows = fields.tolist()
    texts = {row: format_one(*row) for row in dict.fromkeys(rows)}
    return [texts[row] for row in rows]


def _scale(object_id: int, x_exponent: int, y_exponent: int) -> str:
    x, y = BUILT_IN_SCALES.get(object_id, (1, 1))
    return f"128,{x * scale(x_exponent):.7g},129,{y * scale(y_exponent):.7g}"


def _rotation(x_angle: int, y_angle: int) -> str:
    """The game's angles are clockwise degrees. It has one key for a rotation, and two others for skewed axes."""
    x_turn, between = -5 * x_angle % 360, 5 * (y_angle - x_angle) % 360
    if between == 90:
        return f"6,{x_turn}"
    if between == 270:
        return f"5,1,6,{x_turn}"  # Key 5 flips the y axis.
    return f"131,{(90 - 5 * y_angle) % 360},132,{x_turn}"


def _depth(layer: int, order: int) -> str:
    """The game reads an order of 0 as "this object's default", so all orders are shifted to avoid it."""
    return f"24,{2 * min(layer, _FRONT_LAYER) - 5},25,{order + 51 if order > -51 else order + 50}"


class _Channels:
    """The level's colour channels. The game has under 1,000 of them, and a canvas can have more colours than that.

    So each channel is pure red with one opacity and blending, and an object shifts it to its own colour in HSV.
    """

    def __init__(self) -> None:
        self._numbers: dict[tuple[int, bool], int] = {}

    def use(self, red: int, green: int, blue: int, opacity: int, blending: int) -> tuple[int, str]:
        """Returns the channel and the HSV shift for a colour."""
        number = self._numbers.setdefault((opacity, blending == 1), _FIRST_CHANNEL + len(self._numbers))
        turns, saturation, value = colorsys.rgb_to_hsv(red / 255, green / 255, blue / 255)
        hue = (360 * turns + 180) % 360 - 180
        # The game's editor writes whole degrees. Decimals are used only where rounding would change the colour.
        error = abs(hue - round(hue)) / 60 * saturation * value * 255
        return number, f"{round(hue, 0 if error <= 0.5 else 2):g}a{saturation:.4g}a{value:.4g}a0a0"

    def definitions(self) -> str:
        # Opacity is rounded up, because a reader may multiply it by 255 and cut off the fraction.
        red = [
            f"1_255_2_0_3_0_5_{int(blending)}_6_{number}_7_{math.ceil(opacity / 255 * 1e5) / 1e5:g}_8_1|"
            for (opacity, blending), number in self._numbers.items()
        ]
        return "1_{}_2_{}_3_{}_6_{}_7_1_8_1|".format(*BACKGROUND, _BACKGROUND_CHANNEL) + "".join(red)
