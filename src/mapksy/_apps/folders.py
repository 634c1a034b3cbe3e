"""Finds the files that `check` and `scan` work on."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple

from mapksy._core.file_names import format_by_name
from mapksy._core.formats import FORMATS, Format, detect
from mapksy._core.sources import PathLike, read_all
from mapksy._errors import MapError, UnknownFormatError
from mapksy._limits import Limits

Paths = PathLike | Iterable[PathLike]

_SIGNATURE_SIZE, _SNIFF_SIZE = 64, 1 << 20


class Candidate(NamedTuple):
    """A file that may be a map. If `error` is set, it is a folder that could not be listed."""

    path: str
    """The path as the user gave it, for results and messages."""
    absolute: str
    """The path to open, since a worker may have another current folder."""
    is_expected: bool
    """Whether the user named the file, or its name is that of a map. If so, it must be readable."""
    error: OSError | None = None
    wants_all: bool = True
    """Whether to include GBX files that are not maps."""

    def require_wanted(self, found: Format) -> Format:
        """Returns `found`, or raises `UnknownFormatError` for a GBX file that should be left out."""
        if not (found.is_map or self.wants_all):
            raise UnknownFormatError(f"this is {found.title}, not a map; use --all-gbx to include it")
        return found

    def should_skip(self, error: MapError | OSError) -> bool:
        """Whether the error only means that this is some other kind of file, such as a README."""
        return isinstance(error, UnknownFormatError) and not self.is_expected

    @contextmanager
    def opened(self, limits: Limits) -> Iterator[tuple[BinaryIO, int]]:
        """Opens the file, and gives its size. A pipe is read into memory, so that the caller can seek."""
        if self.error:
            raise self.error
        with open(self.absolute, "rb") as stored:
            file = stored if stored.seekable() else io.BytesIO(read_all(stored, limits))
            size = file.seek(0, os.SEEK_END)
            file.seek(0)
            yield file, size


def identify(file: BinaryIO) -> Format:
    """Detects the format from the start of the file, and rewinds the file."""
    start = file.read(_SIGNATURE_SIZE)
    if not any(start.startswith(one.magic) for one in FORMATS):
        start += file.read(_SNIFF_SIZE)
    file.seek(0)
    return detect(start)


def candidates(paths: Paths, all_gbx: bool = False) -> Iterator[Candidate]:
    """Yields each path that is a file, and the files below each folder, sorted by name."""
    for path in map(os.fsdecode, [paths] if isinstance(paths, str | bytes | os.PathLike) else paths):
        if os.path.isdir(path):
            yield from _walk(path, all_gbx)
        else:
            yield Candidate(path, os.path.abspath(path), True)


def _walk(top: str, all_gbx: bool) -> Iterator[Candidate]:
    """Skips hidden names, devices and pipes. Links to folders are not followed, since they can form a loop."""
    waiting = [(top, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            named = format_by_name(path)
            is_expected = named is not None and (named.is_map or all_gbx)
            if os.path.isfile(path) or (is_expected and not os.path.exists(path)):
                yield Candidate(path, os.path.abspath(path), is_expected, wants_all=all_gbx)
            continue
        try:
            with os.scandir(path) as entries:
                found = [
                    (one.path, one.is_dir(follow_symlinks=False)) for one in entries if one.name[0] != "."
                ]
        except OSError as error:
            yield Candidate(path, os.path.abspath(path), True, error)
        else:
            waiting += sorted(found, reverse=True)
