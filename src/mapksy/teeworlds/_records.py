"""Builds quads and sound sources, and names the numbers in tiles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mapksy._errors import WriteError
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import UNIT, as_bytes, as_fixed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike


_DAMAGE_INDICES = (5, 6, 7)


def _reference(number: int | None, field: str) -> ArrayLike:
    return -1 if number is None else as_fixed(number, field, (), unit=1)


def make_quad(
    corners: ArrayLike,
    *,
    pivot: Sequence[float] | None = None,
    color: ArrayLike = (255, 255, 255, 255),
    index: int = 0,
    damage: int | None = None,
    envelope: int | None = None,
    time_offset: float = 0.0,
) -> np.void:
    """Builds a quad for `QuadLayer.add_quad`, from world units and seconds.

    `corners` are top left, top right, bottom left and bottom right, or just top left and bottom right. `color`
    is one RGBA colour or four. `index` is the zone index. `envelope` is the index in `Map.envelopes` of an
    animation, which turns the quad about `pivot` and runs `time_offset` ahead.

    `damage`, from 0 to 255, is for the indices 5 to 7 of InfClass's zone `icDamage`. The server reads it from the
    first corner's green, so a white quad without `damage` deals 255.
    """
    import numpy as np

    points, colors = as_fixed(corners, "corners", (4, 2), (2, 2)), as_bytes(color, "color", (4,), (4, 4))
    if len(points) == 2:
        points = np.array([(x, y) for y in points[:, 1] for x in points[:, 0]])
    centre = np.rint(points.mean(axis=0)) if pivot is None else as_fixed(pivot, "pivot", (2,))
    quad = np.zeros(1, dtype(TeeworldsLayer.Quad))
    for axis, name in enumerate("xy"):
        quad["corners"][name], quad["pivot"][name] = points[:, axis], centre[axis]
        quad["texture"][name] = [(corner >> axis & 1) * UNIT for corner in range(4)]
    for channel, name in enumerate("rgba"):
        quad["colors"][name] = colors[..., channel]
    if damage is not None:
        if index not in _DAMAGE_INDICES:
            raise WriteError(
                f"index {index} deals no damage; use 5 for everyone, 6 for humans or 7 for the infected",
                "damage",
            )
        quad["colors"]["g"][0, 0] = as_bytes(damage, "damage", ())
    quad["position_envelope"] = _reference(envelope, "envelope")
    quad["position_offset"] = as_fixed(time_offset, "time_offset", (), unit=1000)
    quad["color_envelope"], quad["color_offset"] = -1, as_fixed(index, "index", (), unit=1)
    record: np.void = quad[0]
    return record


def make_source(
    position: Sequence[float],
    *,
    radius: float | None = None,
    size: Sequence[float] | None = None,
    is_looped: bool = True,
    is_panned: bool = True,
    delay: int = 0,
    falloff: int = 80,
    envelope: int | None = None,
    sound_envelope: int | None = None,
) -> np.void:
    """Builds a record for `SoundLayer.sources`, from world units and seconds.

    The sound is heard within a circle of `radius` or a rectangle of `size`. `falloff` is the part of that area with
    full volume, from 0 to 255. `envelope` moves the source and `sound_envelope` sets its volume; both are indices
    in `Map.envelopes`.
    """
    import numpy as np

    if (radius is None) == (size is None):
        raise WriteError("give a radius for a circle, or a size for a rectangle", "radius")
    source = np.zeros(1, dtype(TeeworldsLayer.Source))
    source["position"] = tuple(as_fixed(position, "position", (2,)))
    source["is_looped"], source["is_panned"] = bool(is_looped), bool(is_panned)
    source["delay"] = as_fixed(delay, "delay", (), unit=1)
    source["falloff"] = as_bytes(falloff, "falloff", ())
    source["position_envelope"] = _reference(envelope, "envelope")
    source["sound_envelope"] = _reference(sound_envelope, "sound_envelope")
    if size is None:
        source["shape"], source["width"] = TeeworldsLayer.Shape.circle, as_fixed(radius, "radius", (), unit=1)
    else:
        source["shape"] = TeeworldsLayer.Shape.rectangle
        source["width"], source["height"] = as_fixed(size, "size", (2,))
    if source["width"] < 0 or source["height"] < 0:
        raise WriteError(f"it cannot be negative, as {size or radius!r} is", "size" if size else "radius")
    record: np.void = source[0]
    return record
