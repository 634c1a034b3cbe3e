"""The checks that keep a tool from replacing a user's files without `force`."""

import errno
import os
from pathlib import Path


def require_unused(path: Path, force: bool, *, allow_devices: bool = True) -> None:
    """Raises `FileExistsError` if `path` is a file or a dangling link, unless `force` is set.

    Writing through a dangling link would create a file somewhere else. A device or pipe such as /dev/stdout is
    accepted, because users name one on purpose. Pass `allow_devices=False` for a name that the tool chose.
    """
    is_device = path.exists() and not path.is_file()
    if not force and os.path.lexists(path) and not (is_device and allow_devices):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(path))


def require_folder(path: Path) -> None:
    """Raises `NotADirectoryError` if a file or a dangling link is where an output folder should be."""
    if os.path.lexists(path) and not path.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), os.fspath(path))
