"""Finding the maps in folders."""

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
    """A file that may be a map, or with `error` a folder that could not be listed."""

    path: str
    """As the user would write it."""
    absolute: str
    """For a worker, whose current folder may be another."""
    is_expected: bool
    """Whether it was asked for by name, or is named like a map."""
    error: OSError | None = None
    wants_all: bool = True
    """Whether the GBX files that are not maps count too."""

    def wanted(self, found: Format) -> Format:
        if not (found.is_map or self.wants_all):
            raise UnknownFormatError(f"this is {found.title}, not a map; in a folder it takes --all-gbx")
        return found

    def is_bystander(self, error: MapError | OSError) -> bool:
        """Whether the failure to read it only says that it is something else, such as a README or a replay."""
        return isinstance(error, UnknownFormatError) and not self.is_expected

    @contextmanager
    def opened(self, limits: Limits) -> Iterator[tuple[BinaryIO, int]]:
        """A file that can seek, and its size."""
        if self.error:
            raise self.error
        with open(self.absolute, "rb") as stored:
            file = stored if stored.seekable() else io.BytesIO(read_all(stored, limits))
            size = file.seek(0, os.SEEK_END)
            file.seek(0)
            yield file, size


def identify(file: BinaryIO) -> Format:
    """The format of a file, from its start. The file is left at its start."""
    start = file.read(_SIGNATURE_SIZE)
    if not any(start.startswith(one.magic) for one in FORMATS):
        start += file.read(_SNIFF_SIZE)
    file.seek(0)
    return detect(start)


def candidates(paths: Paths, all_gbx: bool = False) -> Iterator[Candidate]:
    """Each path that is not a folder, and the files below those that are, in the order of their names."""
    for path in map(os.fsdecode, [paths] if isinstance(paths, str | bytes | os.PathLike) else paths):
        if os.path.isdir(path):
            yield from _walk(path, all_gbx)
        else:
            yield Candidate(path, os.path.abspath(path), True)


def _walk(top: str, all_gbx: bool) -> Iterator[Candidate]:
    """Leaves out hidden names, devices and pipes, and follows no link to a folder, so that it cannot loop."""
    waiting = [(top, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            promised = format_by_name(path)
            is_expected = promised is not None and (promised.is_map or all_gbx)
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
