"""Where bytes come from, and how they are saved."""

from __future__ import annotations

import errno
import io
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from mapksy._limits import Limits

PathLike = str | os.PathLike[str]
Source = PathLike | bytes | bytearray | memoryview | BinaryIO | io.RawIOBase | io.BufferedIOBase

_STEP = 1 << 24


@contextmanager
def opened(source: Source) -> Iterator[BinaryIO]:
    """A binary file at the content's start. It is closed afterwards only if it was opened here."""
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield file
    elif isinstance(source, bytes | bytearray | memoryview):
        yield io.BytesIO(source)
    elif isinstance(source, io.TextIOBase) or not hasattr(source, "read"):
        raise TypeError(f"expected a path, bytes or a file opened with 'rb', not {type(source).__name__}")
    else:
        yield source  # type: ignore[misc]


def read_up_to(file: BinaryIO, size: int) -> bytes:
    """Reads `size` bytes or all that there are, without trusting `size` for an allocation."""
    parts = []
    while size > 0 and (part := file.read(min(size, _STEP))):
        parts.append(part)
        size -= len(part)
    return b"".join(parts)


def read_all(source: Source, limits: Limits) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    else:
        with opened(source) as file:
            size = os.fstat(file.fileno()).st_size if isinstance(source, str | os.PathLike) else 0
            limits.require("max_file_size", size, "the file's size")
            data = file.read(size + 1)
            if len(data) != size:  # A pipe has no size, and a file can grow.
                data += read_up_to(file, limits.max_file_size + 1 - len(data))
    limits.require("max_file_size", len(data), "the file's size")
    return data


def write_atomically(path: PathLike, data: bytes) -> None:
    with writing_atomically(path) as file:
        file.write(data)


@contextmanager
def writing_atomically(path: PathLike) -> Iterator[BinaryIO]:
    """Writes beside the target and renames, so that the old file stays whole if anything fails."""
    target = os.path.realpath(path)
    try:
        old: os.stat_result | None = os.stat(target)
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):  # A device or pipe must not be replaced.
        with open(path, "wb") as file:
            yield file
        return
    if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, "the file is read-only", os.fspath(path))
    draft = os.path.join(os.path.dirname(target), f".mapksy-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            if old:
                _inherit(draft, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(FileNotFoundError, NotADirectoryError):
            os.unlink(draft)


def _inherit(path: str, old: os.stat_result) -> None:
    """The permissions, and as much of the owner and the group as this user may give."""
    if sys.platform != "win32":
        for user, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, user, group)
    os.chmod(path, stat.S_IMODE(old.st_mode))
