"""Converts a file. A format with options or exports has a module here, with `convert(document, target)`."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.operation import working_on
from mapksy._apps.overwriting import require_unused
from mapksy._apps.per_format import module_for
from mapksy._core.document import Drawable
from mapksy._core.file_names import extension_of, require_name_for_converting
from mapksy._core.formats import BY_NAME
from mapksy._core.sources import PathLike, Source, write_atomically
from mapksy._errors import LossError, TargetError, WriteError
from mapksy._limits import Limits


class Conversion(NamedTuple):
    """The result of `convert`."""

    path: Path
    """The file that was written."""
    losses: tuple[str, ...]
    """A sentence for each thing that was dropped or rounded. It is empty unless you passed `lossy`."""


def convert(
    source: Source | Drawable,
    output: PathLike,
    *,
    version: int | None = None,
    compress: bool | None = None,
    host: bool = False,
    target: str | None = None,
    images: PathLike | None = None,
    mirror: bool = False,
    optimize: bool = False,
    medals: Sequence[float] | None = None,
    inputs: bool = False,
    time: float | datetime | str | None = None,
    user: str | None = None,
    verbatim: bool = False,
    lossy: bool = False,
    force: bool = False,
    limits: Limits | None = None,
) -> Conversion:
    """Saves a file in the format that the extension of `output` names. A `Document` that you pass is not changed.

    - Celaria: `version` chooses the format's version. `medals` sets a cmap's platin, gold, silver and bronze times,
      in seconds.
    - GBX: `compress` chooses whether the body is compressed. `inputs` writes the inputs of a ghost, or of a replay's
      own run, as `.csv` or as a TMInterface script (`.txt`). A run that the script cannot express raises `WriteError`.
    - Teeworlds: `host` leaves out the `#Generated` group. `target` repairs the map so that it passes `check` for that
      game, or raises `WriteError` if that is impossible. `images` is a folder with the images that the game lacks.
      `mirror` and `optimize` first call the map's methods of those names.
    - Celaria and text levels: the extension `.glb` writes a glTF scene.
    - GD Place: `.gmd` writes the final canvas as a Geometry Dash level. With `time` (as in `state_at`) or `user`, any
      output holds the canvas at that time, or the objects that this user placed. `source` can also be a `Canvas`.
    - CSV: text that a spreadsheet would run as a formula gets an apostrophe in front, unless `verbatim` is set.

    An option or extension that does not suit the format raises `TargetError`. If something would be dropped or
    rounded, `LossError` is raised unless `lossy` is set. If `output` exists, `FileExistsError` is raised unless
    `force` is set.
    """
    path = Path(output)
    suffix = extension_of(path)
    folder = None if images is None else Path(images)
    wanted = Target(
        suffix, version, compress, host or None, target, folder, verbatim or None, medals, inputs or None
    )._replace(time=time, user=user, mirror=mirror or None, optimize=optimize or None)
    with working_on(source, limits) as document:
        data, losses = _converted(document, path, wanted)
    if losses and not lossy:
        raise LossError(losses)
    require_unused(path, force)
    write_atomically(path, data)
    return Conversion(path, losses)


def _converted(document: Drawable, path: Path, wanted: Target) -> Converted:
    own = BY_NAME[document.format]
    require_name_for_converting(path, own)
    if wanted.target is not None:
        own.require_target(wanted.target)
    try:
        return convert_document(document, wanted)
    except WriteError as error:
        if error.field in Target._fields:  # The bad value came from an option, not from the file.
            raise TargetError(error.cause) from None
        raise


def convert_document(document: Any, target: Target) -> Converted:
    """Calls the format's `convert`. A format without one takes no options, and is saved as it is."""
    if module := module_for("convert", document.format):
        converted: Converted = module.convert(document, target)
        return converted
    target.allow(BY_NAME[document.format].title)
    return Converted(document.to_bytes())
