"""Base 126 writes bytes as one big-endian number, whose digits are the characters 0 to 125.

Each leading zero byte is one leading NUL, so text and bytes correspond one to one.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

BASE = 126

_NOT_A_DIGIT = re.compile(r"[^\x00-\x7d]")


class BadText(Exception):
    """`text` is not valid base 126. `index` is the position of the first wrong character, or 0."""

    def __init__(self, cause: str, text: str, index: int = 0) -> None:
        self.cause, self.text, self.index = cause, text, index


def encode(data: bytes) -> str:
    number, digits = int.from_bytes(data), bytearray()
    while number:
        number, digit = divmod(number, BASE)
        digits.append(digit)
    return "\0" * (len(data) - len(data.lstrip(b"\0"))) + digits[::-1].decode()


def decode(text: str, size: int) -> bytes:
    """Decodes `text`, which has to give `size` bytes."""
    if bad := _NOT_A_DIGIT.search(text):
        cause = f"character {bad.start() + 1}, {bad[0]!r}, is not a base 126 digit"
        raise BadText(f"{cause}; expected a code from 0 to 125", text, bad.start())
    if len(text) > 2 * size:
        raise BadText(f"expected base 126 text for {size} bytes, found {len(text):,} characters", text)
    number = 0
    for digit in text.encode():
        number = number * BASE + digit
    data = bytes(len(text) - len(text.lstrip("\0"))) + number.to_bytes((number.bit_length() + 7) // 8)
    if len(data) != size:
        raise BadText(f"expected base 126 text for {size} bytes, but it decodes to {len(data)}", text)
    return data


def decode_many(texts: list[str], size: int) -> Any:
    """Does what `decode` does for many texts at once. Each element of the array is the bytes of one text."""
    import numpy as np

    powers = _powers(size)
    places = powers.shape[1]
    joined = bytes(places) + "".join(texts).encode()
    lengths = np.fromiter(map(len, texts), np.int64, len(texts))
    if np.frombuffer(joined, np.uint8).max() < BASE and (lengths <= places).all():
        # Each row is the `places` characters up to the end of a text. Those of the previous text are set to 0.
        windows = np.ndarray(len(joined) - places + 1, f"V{places}", joined, strides=(1,))
        digits = windows[lengths.cumsum()].view(np.uint8).reshape(-1, places)
        short = np.flatnonzero(lengths < places)
        digits[short] *= np.arange(places) >= places - lengths[short, None]
        # The sums are exact, since they stay below 2 ** 53.
        words = np.einsum("wp,np->wn", powers, digits.astype(np.float64)).astype(np.int64)
        for word in range(len(words) - 1, 0, -1):
            words[word - 1] += words[word] >> 32
        data = words.T.astype(">u4", order="C").view(np.uint8)
        if (lengths - _significant(digits) + _significant(data) == size).all():
            return data[:, -size:].view(f"V{size}")[:, 0]
    return np.array([decode(text, size) for text in texts], f"V{size}")  # This raises for the bad text.


@cache
def _powers(size: int) -> Any:
    """The value of each digit position of the longest text, as 32-bit words."""
    import numpy as np

    places, words = len(encode(b"\xff" * size)), size // 4 + 1
    rows = [np.frombuffer((BASE**place).to_bytes(4 * words), ">u4") for place in reversed(range(places))]
    return np.array(rows, np.float64).T.copy()


def _significant(rows: Any) -> Any:
    """The length of each row without its leading zeros."""
    import numpy as np

    return np.strings.str_len(np.ascontiguousarray(rows[:, ::-1]).view(f"S{rows.shape[1]}")[:, 0])
