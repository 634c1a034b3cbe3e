"""Converts between the times that users give and a history's milliseconds since 1970."""

from __future__ import annotations

import operator
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    import numpy as np

Time: TypeAlias = "int | datetime | np.datetime64"
TIMES = range(-(1 << 63), 1 << 63)
"""The times that a history can hold."""
SECONDS = range(10**9, 10**10)
"""The numbers that are more likely seconds (the years 2001 to 2286) than milliseconds (early 1970)."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def milliseconds(time: Any) -> int:
    """Converts an integer, an aware datetime or a `numpy.datetime64`, which is taken as UTC."""
    if isinstance(time, datetime):
        if time.utcoffset() is None:
            raise ValueError("the datetime has no time zone; give it one, such as tzinfo=datetime.UTC")
        return (time - _EPOCH) // timedelta(milliseconds=1)
    if hasattr(time, "dtype") and time.dtype.kind == "M":
        if time != time:
            raise ValueError("NaT is not a time")
        return int(time.astype("datetime64[ms]").astype("int64"))
    if not hasattr(time, "__index__"):
        raise TypeError(f"expected whole milliseconds or a datetime, not {type(time).__name__}")
    return operator.index(time)


def show_time(time: int) -> str:
    """The time as ISO text in UTC, or as a number if no calendar date matches it."""
    try:
        moment = _EPOCH + timedelta(milliseconds=time)
    except OverflowError:
        return f"{time} ms"
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
