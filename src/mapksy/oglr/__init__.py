"""OGLR text levels: a Box, Sphere or Light on each line. The XML that the OGLR editor saves is another format."""

from mapksy.oglr._format import load, load_level
from mapksy.oglr._level import Level, create_object
from mapksy.oglr._objects import Box, Kind, LevelObject, Light, Sphere

__all__ = ["Box", "Kind", "Level", "LevelObject", "Light", "Sphere", "create_object", "load", "load_level"]
