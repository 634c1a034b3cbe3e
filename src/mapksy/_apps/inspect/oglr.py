"""`unpack` and `inspect` refuse a text level, because it has no Kaitai spec."""

from __future__ import annotations

from typing import NoReturn

from mapksy._errors import UnknownFormatError
from mapksy._limits import Limits


def parts(data: bytes, limits: Limits) -> NoReturn:
    raise UnknownFormatError("a text level has no Kaitai spec; open it in an editor, or use `mapksy check`")


traces = parts
