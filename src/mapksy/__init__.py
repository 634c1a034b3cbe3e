"""Read, edit and save game maps: Celaria, Trackmania, Teeworlds, GD Place and OGLR text levels."""

from importlib import import_module
from typing import TYPE_CHECKING

from mapksy._core.document import Document
from mapksy._core.points import Vec2, Vec3
from mapksy._errors import (
    Finding,
    LimitError,
    LossError,
    MapError,
    ParseError,
    Severity,
    TargetError,
    UnknownFormatError,
    WriteError,
)
from mapksy._limits import Limits
from mapksy._loading import load

if TYPE_CHECKING:
    from mapksy._apps.check import Report, check
    from mapksy._apps.convert import Conversion, convert
    from mapksy._apps.diff import Change, ChangeKind, diff
    from mapksy._apps.extract import Extracted, extract
    from mapksy._apps.render import render, timelapse
    from mapksy._apps.scan import ScanRow, scan

__version__ = "0.3.0"

_TOOLS = {
    "check": ("Report", "check"),
    "convert": ("Conversion", "convert"),
    "diff": ("Change", "ChangeKind", "diff"),
    "extract": ("Extracted", "extract"),
    "render": ("render", "timelapse"),
    "scan": ("ScanRow", "scan"),
}
"""The names that each tool in `mapksy._apps` exports. A tool is imported when one of its names is first used."""

__all__ = [
    "Change",
    "ChangeKind",
    "Conversion",
    "Document",
    "Extracted",
    "Finding",
    "LimitError",
    "Limits",
    "LossError",
    "MapError",
    "ParseError",
    "Report",
    "ScanRow",
    "Severity",
    "TargetError",
    "UnknownFormatError",
    "Vec2",
    "Vec3",
    "WriteError",
    "check",
    "convert",
    "diff",
    "extract",
    "load",
    "render",
    "scan",
    "timelapse",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # So that a type checker still reports a misspelt name.

    def __getattr__(name: str) -> object:
        for module, names in _TOOLS.items():
            if name in names:
                return getattr(import_module(f"mapksy._apps.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
