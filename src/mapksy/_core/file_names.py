"""What a file's name says about its format, and which names `save` and `convert` accept."""

from __future__ import annotations

import mimetypes
import os
import re
from pathlib import PurePath

from mapksy._core.formats import FORMATS, Format
from mapksy._core.sources import PathLike
from mapksy._errors import TargetError

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
_WELL_KNOWN = (
    r"\.(obj|fbx|gl(tf|b)|stl|dae|ply|blend|usd[acz]?|3ds|bsp|vmf|wad|tm[xj]|gmd|dds|tga|psd|webp|ogg|flac|mkv|exe|dll"
    r"|ya?ml|toml|ini|md|json[5c]|(doc|xls|ppt)x|od[st]|7z|rar|bz2|xz|zst|tgz|db|sqlite3?|sql|np[yz]|pkl|feather|arrow"
    r"|parquet)"
)
"""Extensions of well-known formats that Python's `mimetypes` table may lack."""


def extension_of(path: PathLike) -> str:
    """The extension in lower case, such as ".cmap". For gzip it includes the one before, as in ".jsonl.gz"."""
    suffixes = PurePath(os.fsdecode(path).lower()).suffixes
    return "".join(suffixes[-2:] if suffixes[-1:] == [".gz"] else suffixes[-1:])


def format_by_name(path: PathLike) -> Format | None:
    """The format that the file's name stands for, or None if it does not stand for exactly one."""
    name = os.path.basename(os.fsdecode(path)).lower()
    return next((one for one in FORMATS if one.names and re.search(one.names, name)), None)


def misnamed_as(path: PathLike, actual: Format) -> Format | None:
    """The format that the name stands for, if it is not `actual`. A plain `.Gbx` suits every GBX file."""
    named = format_by_name(path)
    is_plain = not actual.is_map and re.fullmatch(r"[^.]*\.gbx", os.path.basename(os.fsdecode(path)).lower())
    return None if named == actual or is_plain else named


def require_name_for_saving(path: PathLike, own: Format) -> None:
    """Raises `TargetError` if the name stands for any other format than `own`."""
    if problem := _problem(path, own, own.extensions, "be saved as"):
        raise TargetError(
            f"{problem}; `save` keeps the format, and `convert` changes it where that is possible"
        )


def require_name_for_converting(path: PathLike, own: Format) -> None:
    """Raises `TargetError` if the name stands for a format that `own` cannot be converted to."""
    related = [extension for one in FORMATS if one.package == own.package for extension in one.extensions]
    allowed = tuple(dict.fromkeys([*related, *own.exports]))
    if problem := _problem(path, own, allowed, "be converted to"):
        raise TargetError(problem)


def _problem(path: PathLike, own: Format, allowed: tuple[str, ...], verb: str) -> str | None:
    """Why `own` must not be written under this name. An extension that no format uses, such as ".bak", is fine."""
    named = misnamed_as(path, own)
    if named and named.extensions == own.extensions:  # The kinds of GBX file all end in .Gbx.
        hint = " (`extract` writes a replay's map)" if named.is_map and own.name == "gbx-replay" else ""
        return f"{os.path.basename(path)} is a name for {named.title}, not for {own.title}{hint}"
    extension = extension_of(path)
    if ".gz" in allowed:
        extension = extension.removesuffix(".gz")
    if extension in allowed or not _is_known(extension):
        return None
    hint = ""
    if extension in _PICTURES:
        hint = " (`render` draws a picture)"
    elif extension == ".json":
        hint = " (`mapksy dump` prints the content as JSON)"
    return f"{own.title} can only {verb} {', '.join(allowed)}, not {extension}{hint}"


def _is_known(extension: str) -> bool:
    if any(extension.endswith(one.extensions + one.exports) for one in FORMATS):
        return True
    media_type = mimetypes.MimeTypes().types_map[True].get(extension, "application/octet-stream")
    return media_type != "application/octet-stream" or bool(re.fullmatch(_WELL_KNOWN, extension))
