"""The encodings that people's editors save text in, and wording."""

from __future__ import annotations

import codecs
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
"""Any bytes decode as this, and encode to the same bytes again."""

_MARKED = (
    Encoding("utf-8", codecs.BOM_UTF8),
    Encoding("utf-32-le", codecs.BOM_UTF32_LE),  # Its mark starts with that of UTF-16.
    Encoding("utf-32-be", codecs.BOM_UTF32_BE),
    Encoding("utf-16-le", codecs.BOM_UTF16_LE),
    Encoding("utf-16-be", codecs.BOM_UTF16_BE),
)


def encoding_of(data: bytes) -> Encoding:
    """Goes by the byte order mark, or else by the zero byte that an ASCII first character has in UTF-16."""
    for encoding in _MARKED:
        if data.startswith(encoding.mark):
            return encoding
    if len(data) >= 2 and data[:2].count(0) == 1:
        return Encoding("utf-16-le" if data[0] else "utf-16-be")
    return Encoding()


def start_of(data: bytes, size: int) -> str:
    """The text in the first `size` bytes, for detection. What is broken shows as U+FFFD."""
    encoding = encoding_of(data)
    return data[len(encoding.mark) : size].decode(encoding.name, "replace")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
