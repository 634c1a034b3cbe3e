"""The files that the Kaitai Web IDE needs to show a map."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from mapksy._apps.inspect.parts import Part, load_error
from mapksy._apps.inspect.specs import bundles, spec_files
from mapksy._apps.inspect.trimming import trimmed_spec
from mapksy._apps.overwriting import require_folder, require_unused
from mapksy._apps.per_format import module_for
from mapksy._core.formats import detect
from mapksy._core.sources import read_all, write_atomically
from mapksy._errors import MapError
from mapksy._limits import DEFAULT_LIMITS, Limits, for_file
from mapksy._work import Work


class Unpacked(NamedTuple):
    parts: dict[str, Part]
    specs: dict[str, bytes]
    error: MapError | None
    """Why the file does not load. The parts then hold as much as could be had."""
    bundles: dict[str, bytes]
    """The self-contained specs that read the first part, by file name. The first opens fastest in the IDE."""


def unpack(file: Path, folder: Path, force: bool = False, limits: Limits = DEFAULT_LIMITS) -> Unpacked:
    """Writes a file's parts and their specs side by side. Without `force`, no file's content is replaced."""
    data = read_all(file, limits)
    format = detect(data)
    with Work(limits := for_file(limits, len(data))):
        parts: dict[str, Part] = {
            file.name + part.suffix: part for part in module_for("inspect", format.name).parts(data, limits)
        }
        error = load_error(format, data, limits)
    specs = {
        name: text for part in parts.values() if part.root for name, text in spec_files(part.root).items()
    }
    bundle = f"{format.name if format.is_map else format.package}.ksy"
    for_ide = {bundle: bundles()[bundle]}
    if format.package == "gbx":
        first = next(iter(parts.values()))
        for_ide = {f"{file.name}.trimmed.ksy": trimmed_spec(for_ide[bundle], first.data)} | for_ide
    write_files(folder, specs | for_ide | {name: part.data for name, part in parts.items()}, force)
    return Unpacked(parts, specs, error, for_ide)


def write_files(folder: Path, contents: dict[str, bytes], force: bool) -> None:
    """Without `force`, nothing is written if a file has other content."""
    new = {folder / name: content for name, content in contents.items() if not _holds(folder / name, content)}
    require_folder(folder)
    for path in new:
        require_unused(path, force, allow_devices=False)
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in new.items():
        write_atomically(path, content)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
