# Generated from the specs' -public-enums by `make generate`. Do not edit.

from enum import IntEnum, StrEnum
from typing import Final


class Mode(StrEnum):
    """How a map is played. A time trial has a finish and medals."""

    FREE_ROAM = "free_roam"
    TIME_TRIAL = "time_trial"


class EntityKind(StrEnum):
    """The six kinds of entity. An `empty` is a tutorial hologram."""

    BLOCK = "block"
    SPHERE = "sphere"
    PLAYER_START = "player_start"
    BARRIER_WALL = "barrier_wall"
    BARRIER_FLOOR = "barrier_floor"
    EMPTY = "empty"


class BlockType(StrEnum):
    """What a block does to the player who touches it."""

    PLAIN = "plain"
    GOAL = "goal"
    JUMP = "jump"
    SPEED = "speed"
    ICE = "ice"
    CHECKPOINT = "checkpoint"
