"""Saving a map in another form."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.operation import working_on
from mapksy._apps.overwriting import require_unused
from mapksy._apps.per_format import module_for
from mapksy._core.document import Document
from mapksy._core.file_names import extension_of, require_name_for_converting
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import PathLike, Source, write_atomically
from mapksy._errors import LossError, TargetError, WriteError
from mapksy._limits import Limits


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
    suffix = extension_of(path)
    folder = None if images is None else Path(images)
    wanted = Target(suffix, version, compress, host or None, target, folder, verbatim or None, medals)
    with working_on(source, limits) as document:
        data, losses = _converted(document, path, wanted)
    if losses and not lossy:
        raise LossError(losses)
    require_unused(path, force)
    write_atomically(path, data)
    return Conversion(path, losses)


def _converted(document: Document, path: Path, wanted: Target) -> Converted:
    own = BY_NAME[document.format]
    require_name_for_converting(path, own)
    if wanted.target is not None:
        own.require_target(wanted.target)
    try:
        return convert_document(document, wanted)
    except WriteError as error:
        if error.field in Target._fields:  # What does not fit is an option's value.
            raise TargetError(error.cause) from None
        raise


def convert_document(document: Document, target: Target) -> Converted:
    """Calls the format's `convert`. A format without one takes no options, and is saved as it is."""
    if module := module_for("convert", document.format):
        converted: Converted = module.convert(document, target)
        return converted
    target.allow(f"the {document.format} format")
    return Converted(document.to_bytes())
