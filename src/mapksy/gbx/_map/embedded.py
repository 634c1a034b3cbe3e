"""Edits the embedded files of a map, and finds the meshes, shapes and textures that a custom model needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, MutableMapping
from copy import deepcopy
from typing import Any, Protocol

from mapksy._errors import MapError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.streams import Context, Stream
from mapksy._kaitai.tracing import FAULTS
from mapksy.gbx._file.header_chunks import read_header_chunks
from mapksy.gbx._file.string_and_node_tables import ResolveError, Resolver, new_id
from mapksy.gbx._map.archive import Archive, base_name, key_of, model_in
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_collector import GbxCollector
from mapksy.generated.gbx.gbx_common import GbxCommon

_LAST_PART = re.compile(rb"[^\x00-\x1f\\/]*")
_TEXTURE_SUFFIX = re.compile(rb"(?<=.)(_[a-z]{1,2})?\.[^.]*$")
_LONGEST_NAME = 260


class _Map(Protocol):
    """The parts of a `Map` that are used here. `edit()` replaces its file, so they are looked up on each use."""

    @property
    def _node(self) -> MapFile: ...
    @property
    def _elements(self) -> Any: ...


class EmbeddedFiles(MutableMapping[str, bytes]):
    """The content of each embedded file, by its stored name, which can be an absolute path.

    Adding a model's file updates the map's list of models, and the blocks and items that already use the model.
    """

    def __init__(self, map_: _Map) -> None:
        self._map = map_
        len(self)  # A damaged archive raises here.

    @property
    def _archive(self) -> Archive:
        return self._map._node.archive

    def __iter__(self) -> Iterator[str]:
        return iter(self._archive.files)

    def __len__(self) -> int:
        return len(self._archive.files)

    def __contains__(self, name: object) -> bool:
        return name in self._archive.files

    def __getitem__(self, name: str) -> bytes:
        return self._archive[name]

    def __setitem__(self, name: str, content: bytes) -> None:
        file, field = self._map._node, f"embedded_files[{name!r:.80}]"
        is_path = isinstance(name, str) and (name.isprintable() or name in self)
        if not (is_path and 0 < len(name) <= _LONGEST_NAME * 4):
            raise WriteError('expected a path, such as "Items/Pole.Item.Gbx"', field)
        if not isinstance(content, bytes | bytearray | memoryview):
            raise WriteError(f"expected bytes, not {type(content).__name__}", field)
        _require_room(file, field)
        name = name if name in self else name.replace("\\", "/")
        old = file.archive.idents.get(name)
        file.archive.put(name, bytes(content), ident := _ident(file, name, bytes(content)))
        if ident:
            self._map._elements.update_users({key_of(ident.name.value): old.author.value if old else None})

    def __delitem__(self, name: str) -> None:
        self._archive.remove([name])

    def clear(self) -> None:
        self._archive.remove(list(self))

    def __repr__(self) -> str:
        return f"<gbx.EmbeddedFiles {len(self)}>"


def _require_room(file: MapFile, field: str) -> None:
    if not file.is_maniaplanet:
        raise WriteError("games before ManiaPlanet have no custom items or blocks", field)


def _ident(file: MapFile, name: str, content: bytes) -> GbxCommon.Ident | None:
    """The ident of the model in a file, or None if the file is no model.

    The path gives the name, and the file's header the environment and author. If the header cannot be read, they are
    those of the file that it replaces, or else the map's.
    """
    old, layout = file.archive.idents.get(name), file.find(GbxBlock.Layout)
    if (model := old.name.value if old else model_in(name)) is None:
        return None
    try:
        part = read_header_chunks(content, file.limits).find(GbxCollector.CatalogChunk)
        if own := GbxCommon.Ident(Stream(part.data, Context(file.limits), name)) if part else None:
            Resolver().visit(own)
    except (MapError, ResolveError, *FAULTS):
        own = None
    like = own or old or (layout.ident if layout else blank(GbxCommon.Ident))
    slot = new_id(model, cls=GbxCommon.OpeningId)
    return blank(GbxCommon.Ident, name=slot, collection=like.collection, author=like.author)


def _text_of(archive: Archive, name: str) -> bytes:
    """The bytes in which a file can name other files, in lower case."""
    return (archive[name] + archive.body(name)).lower() if name.lower().endswith(".gbx") else b""


def _named_by(archive: Archive, name: str) -> Iterator[str]:
    """The files that a file refers to.

    An item names the files of its mesh and shapes. A mesh names its textures without a suffix such as `_D.dds`.
    If several files have such a name, those in the same folder are preferred.
    """
    text, folder = _text_of(archive, name), key_of(name).rpartition("\\")[0]
    ends = (_LAST_PART.match(part[:-_LONGEST_NAME:-1]) for part in text.split(b".gbx")[:-1])
    named = {end[0][::-1] + b".gbx" for end in ends if end}
    found: dict[str, list[str]] = {}
    for other in archive.files if text else ():
        base = other.replace("\\", "/").rpartition("/")[2].encode("utf-8", "surrogateescape").lower()
        if base in named if base.endswith(b".gbx") else base and _TEXTURE_SUFFIX.sub(b"", base) in text:
            found.setdefault(base_name(other), []).append(other)
    for last, alike in found.items():
        yield from [one for one in alike if key_of(one) == f"{folder}\\{last}"] or alike


def _needed(archive: Archive, names: Iterable[str]) -> tuple[list[str], bool]:
    """These files with all that they refer to, directly or not, and whether every one of them could be read."""
    needed, is_sure = list(dict.fromkeys(names)), True
    seen = set(needed)
    for name in needed:
        try:
            if name not in archive.references:
                archive.references[name] = set(_named_by(archive, name))
            more = archive.references[name] - seen
        except MapError:
            stem = key_of(name).rsplit(".", 2)[0] + "."
            more, is_sure = {one for one in archive.files if key_of(one).startswith(stem)} - seen, False
        needed += sorted(more)
        seen |= more
    return needed, is_sure


def missing_files(source: MapFile, target: MapFile, model: str) -> dict[str, bytes]:
    """The files of a custom model that another map lacks. Raises `WriteError` if that map cannot take them."""
    old, new = source.archive, target.archive
    if (name := old.file_of(model)) is None:
        return {}
    _require_room(target, "embedded_files")
    missing, names = {}, {key_of(one): one for one in new.files}
    for one in _needed(old, [name])[0]:
        rival = (new.file_of(model) if one == name else None) or names.get(key_of(one))
        if rival is None:
            missing[one] = old[one]
        elif new[rival] != old[one]:
            cause = f"the two maps embed different files as {one!r}; delete or replace one of them first"
            raise WriteError(cause, "embedded_files")
    return {} if new.file_of(model) else missing


def copy_models(models: Iterable[tuple[MapFile, str]], target: MapFile) -> list[str]:
    """Embeds custom models from other maps, and returns those that are new. After an error nothing has changed."""
    files: dict[str, tuple[bytes, Archive]] = {}
    added = []
    for source, model in models:
        for name, content in missing_files(source, target, model).items():
            if files.setdefault(name, (content, source.archive))[0] != content:
                raise WriteError(f"the objects come with different files named {name!r}", "embedded_files")
            added.append(model)
    for name, (content, archive) in files.items():
        target.archive.put(name, content, deepcopy(archive.idents.get(name)) or _ident(target, name, content))
        target.archive.textures |= archive.textures
    return added


def remove_unused(file: MapFile, models: list[str], paths: Iterable[str]) -> list[str]:
    """Removes the models, meshes and shapes that nothing in use refers to, and the files that only they refer to."""
    archive, named = file.archive, set(map(base_name, paths))
    used = [name for name in map(archive.file_of, models) if name]
    # Names with invalid bytes can look alike, so all files that such a model may mean are kept.
    named |= {base_name(model) for model in models if "\ufffd" in model or not archive.file_of(model)}
    kept, is_sure = _needed(archive, [*used, *(name for name in archive.files if base_name(name) in named)])
    suffixes = (".item.gbx", ".block.gbx", ".mesh.gbx", ".shape.gbx")[: None if is_sure else 2]
    unused = [name for name in archive.files.keys() - kept if name.lower().endswith(suffixes)]
    gone = set(_needed(archive, unused)[0] if is_sure else unused) - set(kept)
    archive.remove(names := [name for name in archive.files if name in gone])
    return names
