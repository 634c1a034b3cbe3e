# Generated from the specs' -public-enums by `make generate`. Do not edit.

from enum import IntEnum, StrEnum
from typing import Final


class Mode(StrEnum):
    """The game mode that a map is made for. Since ManiaPlanet, most maps use `script`."""

    RACE = "race"
    PLATFORM = "platform"
    PUZZLE = "puzzle"
    CRAZY = "crazy"
    SHORTCUT = "shortcut"
    STUNTS = "stunts"
    SCRIPT = "script"


class Color(StrEnum):
    """The colour that the editor paints on a block or item, in Trackmania 2020."""

    NONE = "none"
    WHITE = "white"
    GREEN = "green"
    BLUE = "blue"
    RED = "red"
    BLACK = "black"


class LightmapQuality(StrEnum):
    """How finely the game computes the shadows on a block or item, in Trackmania 2020."""

    NORMAL = "normal"
    HIGH = "high"
    VERY_HIGH = "very_high"
    HIGHEST = "highest"
    LOW = "low"
    VERY_LOW = "very_low"
    LOWEST = "lowest"
