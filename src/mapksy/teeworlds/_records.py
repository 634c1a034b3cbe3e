"""Builds quads and sound sources, and names the numbers in tiles."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Final

from mapksy._errors import WriteError
from mapksy._kaitai.tree import dtype
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._arrays import UNIT, as_bytes, as_fixed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike

_Tile, _Flag = TeeworldsLayer.GameTile, TeeworldsLayer.TileFlag


class TileFlag:
    """The bits of a tile's `flags`. They are plain numbers, which numpy lets `|=` into an array of bytes."""

    FLIP_X: Final = int(_Flag.flip_x)
    FLIP_Y: Final = int(_Flag.flip_y)
    OPAQUE: Final = int(_Flag.opaque)
    ROTATE: Final = int(_Flag.rotate)
    """By 90 degrees clockwise, after any flip."""


class GameTile(IntEnum):
    """Indices of the physics layers. Teeworlds knows those up to `UNHOOKABLE`, and from `SPAWN` to `RIFLE`."""

    AIR = _Tile.air
    SOLID = _Tile.solid
    DEATH = _Tile.death
    UNHOOKABLE = _Tile.unhookable
    NO_LASER = _Tile.no_laser
    HOOK_THROUGH_CUT = _Tile.hook_through_cut
    HOOK_THROUGH = _Tile.hook_through
    JUMP = _Tile.jump
    FREEZE = _Tile.freeze
    TELE_IN_EVIL = _Tile.tele_in_evil
    UNFREEZE = _Tile.unfreeze
    DEEP_FREEZE = _Tile.deep_freeze
    DEEP_UNFREEZE = _Tile.deep_unfreeze
    TELE_IN_WEAPON = _Tile.tele_in_weapon
    TELE_IN_HOOK = _Tile.tele_in_hook
    WALL_JUMP = _Tile.wall_jump
    SOLO_ON = _Tile.solo_on
    SOLO_OFF = _Tile.solo_off
    TELE_IN = _Tile.tele_in
    TELE_OUT = _Tile.tele_out
    SPEEDUP = _Tile.speedup
    TELE_CHECKPOINT_OUT = _Tile.tele_checkpoint_out
    REFILL_JUMPS = _Tile.refill_jumps
    START = _Tile.start
    FINISH = _Tile.finish
    STOP = _Tile.stop
    STOP_BOTH_WAYS = _Tile.stop_both_ways
    STOP_ALL_WAYS = _Tile.stop_all_ways
    MOVER = _Tile.mover
    FAST_MOVER = _Tile.fast_mover
    HOOK_THROUGH_ALL = _Tile.hook_through_all
    HOOK_THROUGH_ONE_WAY = _Tile.hook_through_one_way
    TUNE = _Tile.tune
    SPAWN = _Tile.spawn
    RED_SPAWN = _Tile.red_spawn
    BLUE_SPAWN = _Tile.blue_spawn
    RED_FLAG = _Tile.red_flag
    BLUE_FLAG = _Tile.blue_flag
    ARMOR = _Tile.armor
    HEALTH = _Tile.health
    SHOTGUN = _Tile.shotgun
    GRENADE = _Tile.grenade
    NINJA = _Tile.ninja
    RIFLE = _Tile.rifle
    LASER_FAST_CCW = _Tile.laser_fast_ccw
    LASER_CCW = _Tile.laser_ccw
    LASER_SLOW_CCW = _Tile.laser_slow_ccw
    LASER_STILL = _Tile.laser_still
    LASER_SLOW_CW = _Tile.laser_slow_cw
    LASER_CW = _Tile.laser_cw
    LASER_FAST_CW = _Tile.laser_fast_cw
    LASER_SHORT = _Tile.laser_short
    LASER_MEDIUM = _Tile.laser_medium
    LASER_LONG = _Tile.laser_long
    EXPLODING_BULLET = _Tile.exploding_bullet
    BULLET = _Tile.bullet
    SHOTGUN_ARMOR = _Tile.shotgun_armor
    GRENADE_ARMOR = _Tile.grenade_armor
    NINJA_ARMOR = _Tile.ninja_armor
    RIFLE_ARMOR = _Tile.rifle_armor
    DOOR = _Tile.door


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
