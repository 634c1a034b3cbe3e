"""The encodings that people's editors save text in, and wording."""

from __future__ import annotations

import codecs
import json
from datetime import UTC, datetime
from typing import NamedTuple

from mapksy._errors import ParseError


class Encoding(NamedTuple):
    """A codec's name, and the byte order mark that comes before the text."""

    name: str = "utf-8"
    mark: bytes = b""

    def decode(self, data: bytes, stream: str = "the file") -> str:
        try:
            return str(memoryview(data)[len(self.mark) :], self.name, self._errors)
        except UnicodeDecodeError as error:
            offset = len(self.mark) + error.start
            line = data[len(self.mark) : offset].decode(self.name).count("\n") + 1
            cause = f"the text is not valid {self.name.upper()}: {error.reason}"
            raise ParseError(cause, f"line {line}", offset, stream) from None

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.name, self._errors)

    @property
    def _errors(self) -> str:
        return "surrogateescape" if self == WINDOWS else "strict"


WINDOWS = Encoding("cp1252")
"""For a level that is no UTF-8, which released versions read. Any bytes decode as this, and encode as they were."""


def encoding_of(data: bytes) -> Encoding:
    """Released versions read UTF-16 and UTF-32, and save a level with the byte order and mark that it had."""
    name = json.detect_encoding(data).removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        name += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    mark = "\ufeff".encode(name)
    return Encoding(name, mark if data.startswith(mark) else b"")


def start_of(data: bytes, size: int) -> str:
    """The text in the first `size` bytes, for detection. What is broken shows as U+FFFD."""
    encoding = encoding_of(data)
    return data[len(encoding.mark) : size].decode(encoding.name, "replace")


def parse_time(text: str) -> float | datetime:
    """A number, or an ISO date, which is UTC unless it names a zone."""
    try:
        return float(text)
    except ValueError:
        try:
            moment = datetime.fromisoformat(text)
        except ValueError:
            raise ValueError(f"{text!r} is neither a number nor a date such as 2024-11-15T18:30") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
