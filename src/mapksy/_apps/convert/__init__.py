"""Saving a map in another form."""

from __future__ import annotations

import errno
import mimetypes
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.folders import misnamed_as
from mapksy._apps.operation import working_on
from mapksy._apps.per_format import module_for
from mapksy._core.document import Document
from mapksy._core.formats import BY_NAME, FORMATS, Format
from mapksy._core.sources import PathLike, Source, write_atomically
from mapksy._errors import LossError, TargetError, WriteError
from mapksy._limits import Limits

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_FOREIGN = re.compile(
    r"\.(obj|fbx|gl(tf|b)|stl|dae|ply|blend|usd[acz]?|3ds|bsp|vmf|wad|tm[xj]|gmd|dds|tga|psd|ogg|flac|mkv|exe|dll"
    r"|ya?ml|toml|ini|md|json[5c]|(doc|xls|ppt)x|od[st]|7z|rar|bz2|xz|zst|tgz|db|sqlite3?|sql|np[yz]|pkl|feather|arrow)"
)
"""Well-known formats, beside those that Python's own table has a type for."""


class Conversion(NamedTuple):
    """The file that `convert` wrote, and a sentence for each thing that was dropped or rounded."""

    path: Path
    losses: tuple[str, ...]


def convert(
    source: Source | Document,
    output: PathLike,
    *,
    version: int | None = None,
    compress: bool | None = None,
    host: bool = False,
    target: str | None = None,
    images: PathLike | None = None,
    medals: Sequence[float] | None = None,
    verbatim: bool = False,
    lossy: bool = False,
    force: bool = False,
    limits: Limits | None = None,
) -> Conversion:
    """Saves a map in the form that the extension of `output` and the options ask for. A `Document` is not changed.

    `version` is Celaria's, `compress` is for a GBX body, and `host` leaves `#Generated` out of a Teeworlds map.
    `target` makes a Teeworlds map pass `check` for that game, and `images` is the folder from which to embed the
    images that the game lacks. A map that cannot be mended is a `WriteError`.
    `medals` are a cmap's platin, gold, silver and bronze finish times in seconds. In CSV, text that a spreadsheet
    would run gets an apostrophe in front, with a warning, unless `verbatim`.

    An option or extension that does not go with the format is a `TargetError`. Dropping or rounding anything is
    a `LossError` without `lossy`, and an output that exists a `FileExistsError` without `force`.
    """
    path = Path(output)
    suffix = "".join(path.suffixes[-2 if path.suffix.lower() == ".gz" else -1 :]).lower()
    folder = None if images is None else Path(images)
    wanted = Target(suffix, version, compress, host or None, target, folder, verbatim or None, medals)
    with working_on(source, limits) as document:
        data, losses = _converted(document, path, wanted)
    if losses and not lossy:
        raise LossError(losses)
    if not force and (path.is_file() or (path.is_symlink() and not path.exists())):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), os.fspath(path))
    write_atomically(path, data)
    return Conversion(path, losses)


def _converted(document: Document, path: Path, wanted: Target) -> Converted:
    own = BY_NAME[document.format]
    _require_own(wanted.suffix, own)
    if not own.is_map and (promised := misnamed_as(path, own)):
        hint = "; `extract` writes a replay's map" if promised.is_map and own.name == "gbx-replay" else ""
        raise TargetError(f"{path.name} is a name for {promised.title}, not for {own.title}{hint}")
    if wanted.target is not None:
        own.require_target(wanted.target)
    try:
        return convert_document(document, wanted)
    except WriteError as error:
        if error.field in Target._fields:  # What does not fit is an option's value.
            raise TargetError(error.cause) from None
        raise


def _require_own(suffix: str, own: Format) -> None:
    """An extension that no format uses, such as ".bak", keeps the source's format."""
    if suffix.endswith(_PICTURES):
        raise TargetError(f"{suffix} is for a picture, which `render` makes")
    owners = [one for one in FORMATS if suffix.endswith(one.extensions + one.exports)]
    kin = [*dict.fromkeys(name for one in FORMATS if one.package == own.package for name in one.extensions)]
    kin += own.exports
    if owners and not suffix.endswith(tuple(kin)):
        raise TargetError(f"{suffix} is for {owners[0].title}; {own.title} converts only to {', '.join(kin)}")
    known = mimetypes.MimeTypes().types_map[True].get(suffix, "application/octet-stream")
    if not owners and (known != "application/octet-stream" or _FOREIGN.fullmatch(suffix)):
        raise TargetError(
            f"mapksy does not write {suffix} files; {own.title} converts only to {', '.join(kin)}"
        )


def convert_document(document: Document, target: Target) -> Converted:
    """Calls the format's `convert`. A format without one takes no options, and is saved as it is."""
    if module := module_for("convert", document.format):
        converted: Converted = module.convert(document, target)
        return converted
    target.allow(f"the {document.format} format")
    return Converted(document.to_bytes())
