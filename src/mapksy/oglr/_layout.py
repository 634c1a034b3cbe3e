"""Remembers the lines of a level's file, so that saving changes only the lines of edited objects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mapksy._core.text import decode_text, encoded_size
from mapksy._errors import ParseError
from mapksy._limits import Limits
from mapksy._work import Unit, spend
from mapksy.oglr._objects import LevelObject
from mapksy.oglr._syntax import FILLER, BadLine, format_line, parse_line, update_line

LINE = re.compile(r"(?!\Z)([^\r\n]*+)(\r\n?|\n|)")
INVALID_BYTE = re.compile("[\udc80-\udcff]")
"""Python's "surrogateescape" decodes a byte that is not UTF-8 to one of these, and encodes it back unchanged."""


class LoadedLine(NamedTuple):
    """An object's line as it was loaded, with the comments and blank lines above it."""

    above: str
    text: str
    end: str
    number: int
    object: LevelObject
    values: tuple[Any, ...]


class Layout(NamedTuple):
    """Everything about a level's file except the current values of its objects."""

    lines: Sequence[LoadedLine] = ()
    below: str = ""
    """The text after the last object."""
    newline: str = "\n"
    encoding: str = "utf-8"
    source: bytes = b""
    """The file as it was loaded."""


def read_layout(data: bytes, limits: Limits) -> Layout:
    text, encoding = decode_text(data, errors="surrogateescape")
    ends = text.count("\n") + text.count("\r") - text.count("\r\n")
    limits.require("max_count", ends + (text[-1:] not in "\r\n"), "the number of lines")
    spend(Unit.LEVEL_TEXT, size=len(text))
    lines, done, newline = [], 0, ""
    for number, match in enumerate(LINE.finditer(text), 1):
        line, end = match.groups()
        newline = newline or end
        if FILLER.match(line):
            continue
        try:
            one = parse_line(INVALID_BYTE.sub("\ufffd", line))
        except BadLine as bad:
            hint = (
                "; the line is not valid UTF-8, so save the file as UTF-8"
                if INVALID_BYTE.search(line)
                else ""
            )
            offset = encoded_size(text[: match.start() + bad.column], encoding)
            raise ParseError(bad.cause + hint, f"line {number}, {bad.field}", offset) from None
        lines.append(LoadedLine(text[done : match.start()], line, end, number, one, one._values()))
        done = match.end()
    return Layout(lines, text[done:], newline or "\n", encoding, data)


def write_layout(layout: Layout, objects: Sequence[LevelObject]) -> bytes:
    parts: list[str] = []
    for part in filter(None, _parts(layout, objects)):
        if parts and parts[-1][-1] not in "\r\n":  # The file's last line had no end, and is no longer last.
            parts.append(layout.newline)
        parts.append(part)
    text = "".join(parts)
    if text == layout.source.decode(layout.encoding, "surrogateescape"):
        return layout.source  # Encoding the text again could change the byte order of UTF-16.
    return text.encode(
        layout.encoding, "surrogateescape" if layout.encoding.startswith("utf-8") else "replace"
    )


def _parts(layout: Layout, objects: Sequence[LevelObject]) -> Iterator[str]:
    """Yields the file's text. Comment lines stay where they are, and the objects fill the lines between them."""
    lines, present = layout.lines, set(map(id, objects))
    unwritten = {id(line.object): line for line in lines}
    above, at = [*(line.above for line in lines), layout.below], 0
    for one in objects:
        loaded = unwritten.pop(id(one), None)
        while loaded and id(lines[at].object) not in present:
            yield above[at]
            at += 1
        takes_line = at < len(lines) and (loaded is not None or id(lines[at].object) not in present)
        if takes_line or at in (0, len(lines)):
            yield above[at]
            above[at] = ""
        yield _line(layout, one, loaded) + (lines[at].end if takes_line else layout.newline)
        at += takes_line
    yield from above[at:]


def _line(layout: Layout, one: LevelObject, loaded: LoadedLine | None) -> str:
    if loaded:
        return update_line(loaded.text, loaded.values, one)
    return format_line(one, layout.lines[0].text if layout.lines else "")
