"""Converts a text level to glTF. The format does not say so, but y is taken as up, and a position as the centre."""

from __future__ import annotations

from mapksy._apps.convert.gltf import Material, Node, write_scene
from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.level_colors import UNKNOWN, rgb_of
from mapksy.oglr import Box, Level, LevelObject, Light

_LIGHT_SIZE = 0.2


def convert(level: Level, target: Target) -> Converted:
    target.allow("a text level")
    if target.suffix != ".glb":
        return Converted(level.to_bytes())
    return write_scene("level", (_node(index, one) for index, one in enumerate(level)))


def _node(index: int, one: LevelObject) -> Node:
    name, color = f"{one.kind} {index}", one.color.lower()
    rgb = rgb_of(color) or UNKNOWN
    if isinstance(one, Light):
        material = Material(f"{color} light", rgb, glows=True)
        return Node(
            name, "ball", material, one.position, (_LIGHT_SIZE,) * 3, extras={"intensity": one.intensity}
        )
    opacity = 1 - min(max(one.transparency, 0), 1)
    material = Material(color if opacity == 1 else f"{color}, opacity {opacity:g}", rgb, opacity)
    if isinstance(one, Box):
        return Node(name, "box", material, one.position, (one.width, one.height, one.depth))
    return Node(name, "ball", material, one.position, (2 * one.radius,) * 3)
