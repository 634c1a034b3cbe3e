"""Finds the records in a history's JSON, and explains why a file is not valid JSON."""

from __future__ import annotations

import operator
import re
from functools import cache
from typing import Any

import msgspec
import numpy as np
from msgspec import Raw

from mapksy.gdplace._writer import Container

BEFORE_VALUE = b",[{"
"""Every nested JSON value follows one of these, so counting them gives an upper bound on the values."""
_STRING = rb'"(?:[^"\\]|\\.)*+"'
_KEYED = re.compile(rb'\s*\{\s*%b\s*:\s*\{(?:[^{}"]|%b)*?"objKey"\s*:' % (_STRING, _STRING))
_DIALECTS = {
    rb"//|/\*|#": "JSON does not allow comments; remove this one",
    rb"'": "JSON does not allow single quotes; use double quotes",
    rb"[\w$-]+\s*:": "JSON does not allow bare keys; put this key in double quotes",
    rb"```": "expected JSON, found a Markdown code fence; remove it",
    rb"[\x00-\x1f]": "a string holds a raw control character, or lacks its closing quote",
}


class BadJson(Exception):
    """A fault at an offset of the UTF-8 text. `field` names the record and its field, if they are known."""

    def __init__(self, cause: str, offset: int, field: str = "") -> None:
        self.cause, self.offset, self.field = cause, offset, field


class Name(str):
    """A member's name that equals only itself, so that a dict keeps every member of a repeated name."""

    __slots__ = ()
    __hash__, __eq__ = object.__hash__, object.__eq__


class _Probe(msgspec.Struct, rename="camel", gc=False):
    """The members that tell whether a top-level object is a record, a wrapper or keyed records."""

    obj_key: Raw = Raw()
    username: Raw = Raw()
    history: Raw = Raw()


def locate(text: bytes) -> tuple[Container, int, int]:
    """Returns the shape of the file, and the start and end of the JSON that holds the records."""
    if re.match(rb"\s*\[", text):
        return Container("array"), 0, len(text)
    if _KEYED.match(text):
        return Container("keyed"), 0, len(text)
    try:
        first = next(iter(_decoder(_Probe | list[Raw]).decode_lines(text)), None)
    except msgspec.DecodeError as error:
        raise syntax_error(error, text, 0) from None
    if first and not first.obj_key and bytes(first.history)[:1] in (b"{", b"["):
        return _unwrap(text)
    return Container("lines" if not first or first.obj_key or first.username else "keyed"), 0, len(text)


def _unwrap(text: bytes) -> tuple[Container, int, int]:
    """Finds the member "history", and keeps the text of the other members for saving."""
    wrapper, *rest = _decoder(Raw).decode_lines(text)
    if rest:
        raise BadJson("expected the end of the file, found another JSON value", offset_of(rest[0], text))
    members = list(zip(*split(wrapper, "keyed", Name, Raw), strict=True))
    history, *repeats = (value for name, value in members if name == "history")
    if repeats:
        raise BadJson('"history" appears twice', offset_of(repeats[0], text))
    others, start = (
        {name: value.copy() for name, value in members if value is not history},
        offset_of(history, text),
    )
    return (
        Container("keyed" if text.startswith(b"{", start) else "array", others),
        start,
        start + len(history),
    )


def split(text: bytes | Raw, shape: str, key: Any, value: Any) -> tuple[list[Any], list[Any]]:
    """Decodes JSON with the given types, and returns the names and the values of its entries.

    An entry of an array or a line has None for its name. Several containers in a row read as one.
    """
    if shape == "lines":
        values = _decoder(value).decode_lines(text)
        return [None] * len(values), values
    names: list[str | None] = []
    values = []
    for container in _decoder(dict[key, value] | list[value]).decode_lines(text):
        if isinstance(container, dict):
            names += container if key is str else map(str, container)
            values += container.values()
        else:
            names += [None] * len(container)
            values += container
    return names, values


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Without `strict`, a whole time may also be a float or a string, as pandas and spreadsheets write it."""
    return msgspec.json.Decoder(kind, strict=False, dec_hook=operator.call)


def count(text: bytes | memoryview | Raw, marks: bytes) -> int:
    """How often any of the characters `marks` occurs. This is several times faster than `bytes.count`."""
    codes = np.frombuffer(text, np.uint8)
    return sum(int(np.count_nonzero(codes == mark)) for mark in marks)


def offset_of(value: Raw, text: bytes) -> int:
    """Where a value starts. A `Raw` is a view of the text that it was decoded from."""
    return np.frombuffer(value, np.uint8).ctypes.data - np.frombuffer(text, np.uint8).ctypes.data


def syntax_error(error: msgspec.DecodeError, text: bytes, start: int) -> BadJson:
    """Rewords an error that msgspec raised for `text`, which starts at the offset `start` of the file."""
    if isinstance(error, msgspec.ValidationError):  # The value is neither an object nor an array.
        line = re.search(rb"(?m)^[^\s{}\[\]]", text)
        reason, offset = "expected { or [", line.start() if line else len(text)
    elif match := re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error)):
        reason, offset = match[1], int(match[2])
    else:
        return BadJson("the data ends early, inside a JSON value", start + len(text))
    found = text[offset : offset + 100]
    for pattern, cause in _DIALECTS.items():
        if re.match(pattern, found):
            return BadJson(cause, start + offset)
    if not start and not re.search(rb"[{\[]", text[:offset]):
        return BadJson("expected { or [ at the start of the file; remove any title before it", 0)
    shown = found[:20].splitlines()[0].decode(errors="replace") if found else ""
    return BadJson(f"the text is not valid JSON: {reason}, found {shown!r}", start + offset)
