"""GD Place 2024: the history of every object placed on the canvas and deleted from it."""

from mapksy.gdplace._canvas import Canvas
from mapksy.gdplace._format import load
from mapksy.gdplace._history import History, UserCount
from mapksy.gdplace._objects import Color, GDObject, decode_object, encode_object
from mapksy.gdplace._records import Deletion, Placement, RecordKind

__all__ = [
    "Canvas",
    "Color",
    "Deletion",
    "GDObject",
    "History",
    "Placement",
    "RecordKind",
    "UserCount",
    "decode_object",
    "encode_object",
    "load",
]
