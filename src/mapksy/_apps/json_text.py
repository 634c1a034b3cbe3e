"""Values and trees in a form that strict JSON can hold."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, IntEnum
from itertools import chain
from operator import length_hint
from typing import Any

from mapksy._limits import spend, steps_left

_SPELLED_OTHERWISE = ("\\ud", '"true":', '"false":', '"null":')
"""What `json` makes of the surrogates and keys that `jsonable` changes."""
_SHORT_TEXT = 48


def jsonable(value: Any) -> Any:
    """Bytes become {"hex": ...}, and floats that are not finite the strings "NaN", "Infinity" and "-Infinity"."""
    if isinstance(value, Enum):
        return value.name if isinstance(value, IntEnum) else value.value
    if isinstance(value, float):
        return value if math.isfinite(value) else json.dumps(value)
    if isinstance(value, str):
        return (
            value if value.isascii() else value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        )
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, bytes):
        return {"hex": value.hex()}
    if isinstance(value, Mapping):
        return {jsonable(str(key)): jsonable(one) for key, one in value.items()}
    return [jsonable(one) for one in value]


def _spend_on_text(value: Any) -> None:
    """Level by level. A long string can grow sixfold, is copied a few times, and may stand in many places."""
    level = [value]
    while level:
        dicts = [one for one in level if isinstance(one, dict)]
        lists = [one for one in level if isinstance(one, list | tuple)]
        texts = chain((one for one in level if isinstance(one, str | bytes)), chain.from_iterable(dicts))
        size = sum(filter(_SHORT_TEXT.__lt__, map(length_hint, texts)))
        spend(sum(map(len, chain(dicts, lists))) // 2, "the JSON text", 24 * size)
        level = [*chain.from_iterable(chain(map(dict.values, dicts), lists))]


def to_json(value: Any, indent: int | None = None, *, is_plain: bool = False) -> str:
    """ASCII only, so that no console can garble it or be driven by it.

    `is_plain` promises that there is no enum in it, as in `to_dict`. Then a large value is rarely walked twice.
    """
    import msgspec

    if steps_left() is not None:
        _spend_on_text(value)
    text = ""
    if is_plain:
        with suppress(ValueError, TypeError):  # A float that is not finite, or a key that is a point.
            text = json.dumps(value, allow_nan=False, default=jsonable)
    if not text or any(sign in text for sign in _SPELLED_OTHERWISE):
        text = json.dumps(jsonable(value), allow_nan=False)
    text = text.replace("\x7f", "\\u007f")
    return text if indent is None else msgspec.json.format(text, indent=indent)
