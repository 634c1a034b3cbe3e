"""How a level's file is laid out, so that saving changes only the lines of what was edited."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mapksy._core.text import WINDOWS, Encoding, encoding_of
from mapksy._errors import ParseError, WriteError
from mapksy._limits import Limits, spend
from mapksy.oglr._objects import LevelObject
from mapksy.oglr._syntax import FILLER, BadLine, format_line, parse_line, update_line

LINE = re.compile(r"(?!\Z)([^\r\n]*+)(\r\n?|\n|)")


class Slot(NamedTuple):
    """An object's line as it was loaded, with the comments and blank lines above it."""

    above: str
    text: str
    end: str
    number: int
    object: LevelObject
    values: tuple[Any, ...]


class Layout(NamedTuple):
    slots: Sequence[Slot] = ()
    below: str = ""
    """What follows the last object."""
    newline: str = "\n"
    encoding: Encoding = Encoding()


def read_layout(data: bytes, limits: Limits) -> Layout:
    encoding = encoding_of(data)
    try:
        text = encoding.decode(data)
    except ParseError:
        if encoding != Encoding():
            raise
        encoding, text = WINDOWS, WINDOWS.decode(data)
    ends = text.count("\n") + text.count("\r") - text.count("\r\n")
    limits.require("max_count", ends + (text[-1:] not in "\r\n"), "the number of lines")
    slots, done, newline = [], 0, ""
    for number, match in enumerate(LINE.finditer(text), 1):
        line, end = match.groups()
        newline = newline or end
        if FILLER.match(line):
            continue
        spend(30, "the objects", 32 * len(line))
        try:
            one = parse_line(line)
        except BadLine as bad:
            offset = len(encoding.encode(text[: match.start() + bad.column]))
            raise ParseError(bad.cause, f"line {number}, {bad.field}", offset) from None
        slots.append(Slot(text[done : match.start()], line, end, number, one, one._values()))
        done = match.end()
    return Layout(slots, text[done:], newline or "\n", encoding)


def write_layout(layout: Layout, objects: Sequence[LevelObject]) -> bytes:
    parts: list[str] = []
    for part in filter(None, _parts(layout, objects)):
        if parts and parts[-1][-1] not in "\r\n":  # The file's last line had no end, and is no longer last.
            parts.append(layout.newline)
        parts.append(part)
    return layout.encoding.encode("".join(parts))


def _parts(layout: Layout, objects: Sequence[LevelObject]) -> Iterator[str]:
    """Comment lines stay where they are, and the objects fill the places between them in their present order."""
    slots, present = layout.slots, set(map(id, objects))
    unwritten = {id(slot.object): slot for slot in slots}
    above, at = [*(slot.above for slot in slots), layout.below], 0
    for index, one in enumerate(objects):
        loaded = unwritten.pop(id(one), None)
        while loaded and id(slots[at].object) not in present:
            yield above[at]
            at += 1
        takes_slot = at < len(slots) and (loaded is not None or id(slots[at].object) not in present)
        if takes_slot or at in (0, len(slots)):
            yield above[at]
            above[at] = ""
        yield _line(layout, index, one, loaded) + (slots[at].end if takes_slot else layout.newline)
        at += takes_slot
    yield from above[at:]


def _line(layout: Layout, index: int, one: LevelObject, loaded: Slot | None) -> str:
    try:
        layout.encoding.encode(one.color)
    except UnicodeEncodeError:
        cause = f"the file's encoding, {layout.encoding.name}, cannot hold {one.color!r:.40}"
        raise WriteError(cause, f"objects[{index}].color") from None
    if loaded:
        return update_line(loaded.text, loaded.values, one)
    return format_line(one, layout.slots[0].text if layout.slots else "")
