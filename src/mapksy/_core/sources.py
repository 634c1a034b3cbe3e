"""Reads bytes from a path or a file object, and writes files safely."""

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
    """Opens the source as a binary file. A file object that the caller passed in is left open."""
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
    """Reads up to `size` bytes in steps, so that a huge `size` from a damaged file allocates nothing."""
    parts = []
    while size > 0 and (part := file.read(min(size, _STEP))):
        parts.append(part)
        size -= len(part)
    return b"".join(parts)


def read_all(source: Source, limits: Limits) -> bytes:
    """The source's whole content. Raises `LimitError` if it is larger than `max_file_size`."""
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
    """Writes to a temporary file and then renames it, so that a failure leaves the old file as it was."""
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
    temporary = os.path.join(os.path.dirname(target), f".mapksy-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as file:
            if old:
                _copy_permissions(temporary, old)
            yield file
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        is_missing = error.errno == errno.ENOENT and not os.path.isdir(os.path.dirname(target))
        cause = f"{error.strerror}; create its folder first" if is_missing else error.strerror
        raise OSError(error.errno, cause, os.fspath(path)) from None
    finally:
        with suppress(FileNotFoundError, NotADirectoryError):
            os.unlink(temporary)


def _copy_permissions(path: str, old: os.stat_result) -> None:
    """Gives the file the old one's permissions, and its owner and group where the user is allowed to."""
    if sys.platform != "win32":
        for user, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, user, group)
    os.chmod(path, stat.S_IMODE(old.st_mode))
