"""What a format gives to `unpack` and `inspect`.

Its package has a module `_unpack`. It works from bytes, so that a file which does not load still shows:

- `parts(data, limits) -> list[Part]`: the content in a form that the specs can read;
- `traces(data, limits) -> list[Trace]`: a tree with offsets for each stream that errors count from;
- `explain(trace) -> ParseError | None`, if a traced part has more to resolve than its spec can say;
- `locate(tree, field) -> str`, if an error can name a field by another path than the spec's.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any, NamedTuple

from mapksy._core.errors import MapError
from mapksy._core.formats import Format
from mapksy._core.limits import Limits


class Part(NamedTuple):
    """A file to write. Its name is that of the original, followed by `suffix`."""

    suffix: str
    data: bytes
    root: Any
    """The parser class that reads it, or None for a file that only helps people."""
    about: str


def hooks(format: Format) -> Any:
    return import_module(f"mapksy.{format.package}._unpack")


def load_error(format: Format, data: bytes, limits: Limits) -> MapError | None:
    """Why the file does not load, if it does not."""
    try:
        format.module.read(data, limits)
    except MapError as error:
        return error
    return None
