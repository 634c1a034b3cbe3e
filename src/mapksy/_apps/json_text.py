"""Writes values as strict JSON."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from enum import Enum, IntEnum
from typing import Any


def to_json(value: Any) -> str:
    """One line of JSON. It has only printable ASCII, so it is safe on every console."""
    return json.dumps(jsonable(value), allow_nan=False, check_circular=False)


def jsonable(value: Any) -> Any:
    """Converts a value to the types that JSON has.

    Bytes become {"hex": ...}, floats that are not finite become "NaN", "Infinity" and "-Infinity", and an unpaired
    surrogate in a text becomes U+FFFD.
    """
    if value is None or type(value) in (int, bool):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if isinstance(value, Enum):
        return value.name if isinstance(value, IntEnum) else value.value
    if isinstance(value, str):
        return _valid_text(value)
    if isinstance(value, int):
        return value
    if isinstance(value, bytes):
        return {"hex": value.hex()}
    if isinstance(value, Mapping):
        return {_valid_text(str(key)): jsonable(one) for key, one in value.items()}
    return list(map(jsonable, value))


def _valid_text(text: str) -> str:
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
