"""Saves the files inside a map. A format that holds files has a module here, with `assets(document)`."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mapksy._apps.extract.asset import Asset
from mapksy._apps.extract.filenames import Namer
from mapksy._apps.operation import working_on
from mapksy._apps.overwriting import require_folder, require_unused
from mapksy._apps.per_format import module_for
from mapksy._core.document import Document
from mapksy._core.sources import PathLike, Source, write_atomically
from mapksy._errors import MapError, explain
from mapksy._limits import Limits
from mapksy._work import Unit, spend


class Extracted(NamedTuple):
    """The result of `extract` for one file inside the map."""

    name: str
    """The file's name inside the map."""
    path: Path | None
    """Where the file was saved, or None if it could not be."""
    error: str | None = None
    """Why the file could not be read or saved, or None if it was saved."""


def extract(
    source: Source | Document, directory: PathLike, *, force: bool = False, limits: Limits | None = None
) -> list[Extracted]:
    """Saves a map's pictures, sounds and embedded files below `directory`, which is created if needed.

    File names are made safe and unique, so nothing is written outside `directory`. If one file cannot be read or
    written, its result has an `error` and the others are still saved. If a file already exists and `force` is not set,
    `FileExistsError` is raised before anything is written.
    """
    root = Path(directory)
    with working_on(source, limits) as document:
        require_folder(root)
        namer, plan = Namer(root), []
        for asset in assets_of(document):
            folders = asset.name.count("/") + asset.name.count("\\")
            spend(Unit.FILE, folders + 1, len(asset.data) if isinstance(asset.data, bytes) else 0)
            plan.append((asset, namer.path_for(asset.name)))
    for asset, path in plan:
        if isinstance(asset.data, bytes):
            require_unused(path, force, allow_devices=False)
    return [_write(asset, path, force) for asset, path in plan]


def _write(asset: Asset, path: Path, force: bool) -> Extracted:
    if isinstance(asset.data, MapError):
        return Extracted(asset.name, None, explain(asset.data))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if force and (path.is_symlink() or not path.is_file()):
            path.unlink(missing_ok=True)  # A link is replaced, not written through.
        write_atomically(path, asset.data)
    except OSError as error:
        return Extracted(asset.name, None, f"{error.filename or path}: {explain(error)}")
    return Extracted(asset.name, path)


def assets_of(document: Document) -> Iterator[Asset]:
    """The files inside a document, from the format's `assets`."""
    module = module_for("extract", document.format)
    return iter(module.assets(document) if module else ())
