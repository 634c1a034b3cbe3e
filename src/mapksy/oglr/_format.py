"""Detection and loading."""

from __future__ import annotations

import re
from itertools import islice

from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._core.text import start_of
from mapksy._kaitai.tree import paused_collector
from mapksy._limits import Limits
from mapksy.oglr._layout import LINE, read_layout
from mapksy.oglr._level import EMPTY_MARK, Level
from mapksy.oglr._objects import NUMBER
from mapksy.oglr._syntax import FILLER

_GAP = r"""[\s,;"'“”]++"""
_OBJECT_LINE = re.compile(
    rf"""(?ix) [\s\ufeff"'“]*+ (?:
        (?:box|sphere|light) ["'”]? (?: \s*+[,;] (?: .*\d | \s*+$ | (?:[^,;]*+[,;]){{4}} ) | (?:{_GAP}{NUMBER}){{2}} )
      | \w++ (?:{_GAP}{NUMBER}){{3,6}} {_GAP} [a-z]++ {_GAP} {NUMBER} \s*+$  # Any word, with a level's values.
    )"""
)


def load(source: Source, limits: Limits | None = None) -> Level:
    """Reads a text level. Any other format is an `UnknownFormatError`."""
    loaded: Level = load_among(source, ("oglr",), limits)
    return loaded


def load_level(path: Source, limits: Limits | None = None) -> Level:
    """The same as `load`, under the name that the format's description uses."""
    return load(path, limits)


def sniff(data: bytes) -> bool:
    """One object among the first lines is enough, so that the reader can report a title or a broken line."""
    start = start_of(data, 1 << 20)
    lines = (match[1][:500] for match in LINE.finditer(start) if not FILLER.match(match[1]))
    return start.rstrip() == EMPTY_MARK or any(map(_OBJECT_LINE.match, islice(lines, 8)))


def read(data: bytes, limits: Limits) -> Level:
    with paused_collector:
        layout = read_layout(data, limits)
    level = Level(line.object for line in layout.lines)
    level._layout, level._limits = layout, limits
    return level
