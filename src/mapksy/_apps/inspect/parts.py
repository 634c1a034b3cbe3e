"""What `unpack` and `inspect` share."""

from typing import Any, NamedTuple

from mapksy._core.formats import Format
from mapksy._errors import MapError
from mapksy._limits import Limits


class Part(NamedTuple):
    """A file that `unpack` writes. Its name is the original file's name, followed by `suffix`."""

    suffix: str
    data: bytes
    root: Any
    """The parser class that reads the part, or None for a file that is only for people to read."""
    about: str


def load_error(format: Format, data: bytes, limits: Limits) -> MapError | None:
    """The error from loading the file, or None if it loads."""
    try:
        format.read(data, limits)
    except MapError as error:
        return error
    return None
