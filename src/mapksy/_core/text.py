"""Turns the bytes of a text file into text, reads a time that a user typed, and words a count."""

from __future__ import annotations

import json
import re
from datetime import UTC, datetime

from mapksy._errors import ParseError


def decode_text(data: bytes, stream: str = "the file", errors: str = "strict") -> tuple[str, str]:
    """Decodes UTF-8, UTF-16 or UTF-32, and returns the text and the codec's name. `errors` is as in `bytes.decode`."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding, errors), encoding
    except UnicodeDecodeError as error:
        offset = len(data) - len(error.object) + error.start
        line = data[:offset].decode(encoding, "replace").count("\n") + 1
        cause = f"the text is not valid {error.encoding.upper()} ({error.reason}); save the file as UTF-8"
        raise ParseError(cause, f"line {line}", offset, stream) from None


def encoded_size(text: str, encoding: str) -> int:
    """The number of bytes that `text` takes at the start of a file. It gives the offset for an error."""
    return len(text.encode(encoding, "replace"))


def start_of(data: bytes, size: int) -> str:
    """The text in the first `size` bytes, for detecting the format. Invalid bytes become U+FFFD."""
    return decode_text(data[:size], errors="replace")[0]


def parse_time(text: str) -> float | datetime:
    """Reads a number or an ISO date. Eight digits are a date, and a date is UTC unless it names a zone."""
    try:
        if not re.fullmatch(r"\s*\d{8}\s*", text):
            return float(text)
    except ValueError:
        pass  # It may be a date.
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise ValueError(f"{text!r} is neither a number nor a date such as 2024-11-15T18:30") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1 block" or "1,200 blocks"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
