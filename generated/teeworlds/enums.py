# Generated from the specs' -public-enums by `make generate`. Do not edit.

from enum import IntEnum, StrEnum
from typing import Final


class EnvelopeKind(StrEnum):
    """What an envelope animates. It can be a sound's volume, a position with a rotation, or a colour."""

    SOUND = "sound"
    POSITION = "position"
    COLOR = "color"


class Curve(StrEnum):
    """How an envelope's value moves from one point to the next."""

    STEP = "step"
    LINEAR = "linear"
    SLOW = "slow"
    FAST = "fast"
    SMOOTH = "smooth"
    BEZIER = "bezier"


class TileFlag:
    """The bits of a tile's `flags`. `ROTATE` turns the tile 90 degrees clockwise, after any flip. They are
    plain numbers, so that numpy accepts them in `|=` on an array of bytes."""

    FLIP_X: Final = 1
    FLIP_Y: Final = 2
    OPAQUE: Final = 4
    ROTATE: Final = 8


class GameTile(IntEnum):
    """The tile indices of the physics layers. Teeworlds knows those up to `UNHOOKABLE`, and from `SPAWN` to
    `RIFLE`. The others are DDNet's."""

    AIR = 0
    SOLID = 1
    DEATH = 2
    UNHOOKABLE = 3
    NO_LASER = 4
    HOOK_THROUGH_CUT = 5
    HOOK_THROUGH = 6
    JUMP = 7
    FREEZE = 9
    TELE_IN_EVIL = 10
    UNFREEZE = 11
    DEEP_FREEZE = 12
    DEEP_UNFREEZE = 13
    TELE_IN_WEAPON = 14
    TELE_IN_HOOK = 15
    WALL_JUMP = 16
    SOLO_ON = 21
    SOLO_OFF = 22
    TELE_IN = 26
    TELE_OUT = 27
    SPEEDUP = 28
    TELE_CHECKPOINT_OUT = 30
    REFILL_JUMPS = 32
    START = 33
    FINISH = 34
    STOP = 60
    STOP_BOTH_WAYS = 61
    STOP_ALL_WAYS = 62
    MOVER = 64
    FAST_MOVER = 65
    HOOK_THROUGH_ALL = 66
    HOOK_THROUGH_ONE_WAY = 67
    TUNE = 68
    SPAWN = 192
    RED_SPAWN = 193
    BLUE_SPAWN = 194
    RED_FLAG = 195
    BLUE_FLAG = 196
    ARMOR = 197
    HEALTH = 198
    SHOTGUN = 199
    GRENADE = 200
    NINJA = 201
    RIFLE = 202
    LASER_FAST_CCW = 203
    LASER_CCW = 204
    LASER_SLOW_CCW = 205
    LASER_STILL = 206
    LASER_SLOW_CW = 207
    LASER_CW = 208
    LASER_FAST_CW = 209
    LASER_SHORT = 210
    LASER_MEDIUM = 211
    LASER_LONG = 212
    EXPLODING_BULLET = 224
    BULLET = 225
    SHOTGUN_ARMOR = 226
    GRENADE_ARMOR = 227
    NINJA_ARMOR = 228
    RIFLE_ARMOR = 229
    DOOR = 240
