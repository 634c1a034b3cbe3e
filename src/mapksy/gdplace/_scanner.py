"""JSON as people save it, one token at a time, with the place of every fault.

Beyond JSON, it takes comments, trailing commas, single quotes and bare keys. A JSON5 library cannot take its place:
released versions load `#` comments, bare push ids, repeated keys and files joined end to end, and locate each value.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from mapksy._limits import Limits, spend

_GAP = re.compile(rb"[ \t\r\n]*+((?:(?://|#)[^\r\n]*+|/\*(?s:.*?)\*/|[ \t\r\n]++)*+)")
_STRING = re.compile(rb"""(?s)"(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'""")
_WORD = re.compile(rb"[\w+.-]++")
_CONTROL = re.compile(rb"[\x00-\x1f]")
_IN_SINGLE_QUOTES = re.compile(rb'(?s)\\.|"')
_AS_JSON = {b"\\'": b"'", b'"': b'\\"', b"\\x": b"\\u00"}
_CLOSING = {b"{": b"}", b"[": b"]"}


class BadJson(Exception):
    """`at` is an offset into the scanner's text. `field` is filled in on the way out."""

    def __init__(self, cause: str, at: int, field: str = "") -> None:
        self.cause, self.at, self.field = cause, at, field


class Scanner:
    """`text` is UTF-8, and `at` the offset of what comes next."""

    def __init__(self, text: bytes, at: int, limits: Limits) -> None:
        self.text, self.at, self.limits = text, at, limits
        self.saw_comment = False
        self.entries = 0

    def peek(self) -> bytes:
        """Moves to the next token, and gives its first byte."""
        spend(3, "the JSON that is read token by token")
        gap = _GAP.match(self.text, self.at)
        assert gap
        self.at = gap.end()
        self.saw_comment |= gap.start(1) < self.at
        return self.text[self.at : self.at + 1]

    def take(self, token: bytes) -> bool:
        is_next = self.peek() == token
        self.at += is_next
        return is_next

    def expected(self, what: str) -> BadJson:
        if not self.peek():
            return BadJson(f"the data ends early: expected {what}", self.at)
        found = self.text[self.at : self.at + 20].splitlines()[0].decode(errors="replace")
        hint = "; remove the Markdown code fence" if found.startswith("```") else ""
        return BadJson(f"expected {what}, found {found!r}{hint}", self.at)

    def entries_of(self, opening: bytes) -> Iterator[None]:
        """Stops before each entry of an object or array. The caller reads one entry or more."""
        closing = _CLOSING[opening]
        if not self.take(opening):
            raise self.expected("an object" if opening == b"{" else "an array")
        while not self.take(closing):
            yield None
            if not self.take(b",") and self.peek() != closing:
                raise self.expected(f"a comma or {closing.decode()}")

    def key(self) -> str:
        """A member's name, and the colon."""
        if self.peek() in (b'"', b"'"):
            name = self._string()
        elif word := _WORD.match(self.text, self.at):
            name, self.at = word[0].decode(), word.end()
        else:
            raise self.expected("a name in quotes")
        if not self.take(b":"):
            raise self.expected("a colon")
        return name

    def value(self, depth: int = 1) -> Any:
        self.entries += 1
        self.limits.require("max_count", self.entries, "the number of JSON values in one record or wrapper")
        first = self.peek()
        if first in (b'"', b"'"):
            return self._string()
        if first in _CLOSING:
            self.limits.require("max_depth", depth + 1, "the nesting of the JSON")
            if first == b"{":
                return {self.key(): self.value(depth + 1) for _ in self.entries_of(first)}
            return [self.value(depth + 1) for _ in self.entries_of(first)]
        word = _WORD.match(self.text, self.at)
        try:
            value = msgspec.json.decode(word[0] if word else b"")
        except ValueError:
            raise self.expected("a JSON value") from None
        self.at = word.end() if word else self.at
        return value

    def _string(self) -> str:
        match = _STRING.match(self.text, self.at)
        if not match:
            raise BadJson("the data ends early, inside a string", self.at)
        token = match[0]
        if token[:1] == b"'":
            spend(token.count(b'"') + token.count(b"\\"), "the escapes in a string")
            token = b'"%b"' % _IN_SINGLE_QUOTES.sub(lambda part: _AS_JSON.get(part[0], part[0]), token[1:-1])
        try:
            text: str = msgspec.json.decode(token)
        except ValueError:
            if token.decode(errors="ignore").encode() != token:
                raise BadJson("the text is not valid UTF-8; save the file as UTF-8", self.at) from None
            if control := _CONTROL.search(match[0]):
                cause = (
                    f"expected a closing quote or an escape, found the raw character {control[0].decode()!r}"
                )
                raise BadJson(cause, self.at + control.start()) from None
            raise BadJson(
                "the string has an escape that is not valid, or half of a surrogate pair", self.at
            ) from None
        self.at = match.end()
        return text
