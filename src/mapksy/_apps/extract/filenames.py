"""Turns the names inside a map into paths that are safe and unique on Windows, macOS and Linux."""

from __future__ import annotations

import os
import re
import sys
import unicodedata
from collections import Counter
from pathlib import Path

_UNSAFE = re.compile('[<>:"|?*\x00-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_EXTENSIONS = re.compile(r"(?<=.)(\.[A-Za-z0-9]{1,8}){1,2}$")
_PART_BYTES, _PATH_BYTES = 120, 600


def _split(name: str) -> tuple[str, str]:
    match = _EXTENSIONS.search(name)
    return (name[: match.start()], match[0]) if match else (name, "")


def _safe_part(part: str) -> str:
    encoding = sys.getfilesystemencoding()
    part = _UNSAFE.sub("_", part.encode(encoding, "replace").decode(encoding)).strip(" ").rstrip(". ")
    stem, extensions = _split(re.sub(r"^\.", "_", part))  # A hidden name could be ".git".
    if len(encoded := stem.encode()) > _PART_BYTES:
        stem = encoded[:_PART_BYTES].decode(errors="ignore").rstrip(". ")
    return f"{'_' if _DEVICE.match(stem) else ''}{stem}{extensions}"


def _safe_parts(name: str) -> list[str]:
    """Splits a name into safe parts. A drive becomes a folder, `..` is dropped, and so are folders of a long path."""
    parts = [_safe_part(re.sub(r"^([A-Za-z]):$", r"\1", part)) for part in re.split(r"[/\\]", name)]
    first, *rest = [part for part in parts if part] or ["unnamed"]
    kept, size = [], 0
    for part in reversed(rest):
        if (size := size + len(part.encode()) + 1) > _PATH_BYTES:
            break
        kept.append(part)
    return [first, *reversed(kept)]


def _folded(name: str) -> str:
    """A key that is equal for names that some file system treats as the same."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name).upper().casefold())


class Namer:
    """Chooses paths below `root`. A name that is taken gets a number: "a.png", then "a-2.png".

    A name also counts as taken if a folder is needed and the disk has a file or link there, or the other way round.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folders: dict[tuple[Path, str], Path] = {}
        self._taken: set[tuple[Path, str]] = set()
        self._tries: Counter[tuple[Path, str]] = Counter()

    def path_for(self, name: str) -> Path:
        *folders, file = _safe_parts(name)
        parent = self._root
        for folder in folders:
            key = parent, _folded(folder)
            if key not in self._folders:
                self._folders[key] = self._take(parent, folder, is_folder=True)
            parent = self._folders[key]
        return self._take(parent, file, is_folder=False)

    def _take(self, parent: Path, wanted: str, is_folder: bool) -> Path:
        (stem, extensions), key = _split(wanted), (parent, _folded(wanted))
        while True:
            self._tries[key] += 1
            path = parent / (wanted if self._tries[key] == 1 else f"{stem}-{self._tries[key]}{extensions}")
            fits = not os.path.lexists(path) or _is_real_folder(path) == is_folder
            if fits and (parent, _folded(path.name)) not in self._taken:
                self._taken.add((parent, _folded(path.name)))
                return path


def _is_real_folder(path: Path) -> bool:
    """Whether the path is a folder, and not a link or a Windows junction to one."""
    return path.is_dir() and not path.is_symlink() and path.resolve().parent == path.parent.resolve()
