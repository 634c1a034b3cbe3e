"""Read, edit and save game maps: Celaria, Trackmania, Teeworlds, GD Place and OGLR text levels."""

from mapksy._core.document import Document
from mapksy._core.errors import (
    Finding,
    LimitError,
    MapError,
    ParseError,
    Severity,
    StaleDataWarning,
    UnknownFormatError,
    WriteError,
)
from mapksy._core.formats import load
from mapksy._core.limits import Limits
from mapksy._core.views import Vec2, Vec3

__all__ = [
    "Document",
    "Finding",
    "LimitError",
    "Limits",
    "MapError",
    "ParseError",
    "Severity",
    "StaleDataWarning",
    "UnknownFormatError",
    "Vec2",
    "Vec3",
    "WriteError",
    "load",
]
