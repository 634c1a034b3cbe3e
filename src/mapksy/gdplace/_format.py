"""Detection and loading."""

from __future__ import annotations

import re

from mapksy._core.formats import load_among
from mapksy._core.sources import Source
from mapksy._core.text import start_of
from mapksy._errors import ParseError, UnknownFormatError
from mapksy._limits import Limits
from mapksy.gdplace import _gzip
from mapksy.gdplace._history import History

_START = 1 << 16
_COMMENTS = r"(?:\s++|(?://|\#)[^\r\n]*+|/\*(?s:.*?)\*/)*+"
_JSON = re.compile(rf"{_COMMENTS}(?:[^\r\n{{\[]*+[\r\n]++){{0,3}}\s*+[{{\[]")
"""Comments and a few lines of text may come first, so that the reader can name them in its error."""
_FIELD = re.compile(r"""(?i)[{,\s]["']?(obj_?key|username|time|object|chunk)["']?\s*+:""")
_EMPTY = re.compile(r'\s*+\{\s*+"history"\s*+:\s*+(\{\s*+\}|\[\s*+\])\s*+[,}]')
_CSV = re.compile(r'"?push_id"?[,;\t]"?obj_key')


def load(source: Source, limits: Limits | None = None) -> History:
    """Reads a history from JSON or JSON Lines, also in gzip. Any other format is an `UnknownFormatError`."""
    loaded: History = load_among(source, ("gdplace",), limits)
    return loaded


def sniff(data: bytes) -> bool:
    if data.startswith(_gzip.MAGIC):
        try:
            data = _gzip.start(data)
        except ParseError:
            return True  # No other format comes in gzip, and `read` will report the damage.
    start = start_of(data, _START)
    if not _JSON.match(start):
        return bool(_CSV.match(start))
    fields = {name.lower().replace("_", "") for name in _FIELD.findall(start)}
    if "objkey" in fields or len(fields) >= 3 or _EMPTY.match(start):
        return True
    # In a dump of the whole database, the history can come late.
    return len(data) > _START and '"objKey"' in start_of(data, len(data))


def read(data: bytes, limits: Limits) -> History:
    from mapksy.gdplace._reader import read_table  # These two import numpy.
    from mapksy.gdplace._text import read_text

    data, stream = read_text(data, limits)
    if _CSV.match(start_of(data, 100)):
        raise UnknownFormatError(
            "this is a history exported as CSV, which is not read back; use its JSON form"
        )
    return History._of(*read_table(data, limits, stream), limits)
