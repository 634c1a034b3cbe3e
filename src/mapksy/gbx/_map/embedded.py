"""The files of a map's custom items and blocks: editing them, and which of them a model needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, MutableMapping
from copy import deepcopy

from mapksy._errors import MapError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.streams import Context, Stream
from mapksy._kaitai.tracing import FAULTS
from mapksy.gbx._file import reading
from mapksy.gbx._file.header_chunks import read_header_chunks
from mapksy.gbx._file.lzo import decompress
from mapksy.gbx._file.string_and_node_tables import Broken, Resolver, new_id
from mapksy.gbx._map.archive import Archive, base_name, key_of, model_in
from mapksy.gbx._map.chunk_fields import OverFile
from mapksy.gbx._map.map_file import MapFile
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_collector import GbxCollector
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_file import GbxFile

_LAST_PART = re.compile(rb"[^\x00-\x1f\\/]*")
_TEXTURE_SUFFIX = re.compile(rb"(?<=.)(_[a-z]{1,2})?\.[^.]*$")
_LONGEST_NAME = 260


class EmbeddedFiles(MutableMapping[str, bytes]):
    """Names as stored, which can be absolute paths, to contents. The map's list of models follows an edit."""

    def __init__(self, map_: OverFile) -> None:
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
        if not (isinstance(name, str) and name.isprintable() and 0 < len(name) <= _LONGEST_NAME * 4):
            raise WriteError('expected a path, such as "Items/Pole.Item.Gbx"', field)
        if not isinstance(content, bytes | bytearray | memoryview):
            raise WriteError(f"expected bytes, not {type(content).__name__}", field)
        _require_room(file, field)
        name = name if name in self else name.replace("\\", "/")
        file.archive.put(name, bytes(content), _ident(file, name, bytes(content)))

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
    """The path names a model, and its header gives the environment and author. Without one they stay as they were."""
    old, layout = file.archive.idents.get(name), file.find(GbxBlock.Layout)
    if (model := old.name.value if old else model_in(name)) is None:
        return None
    try:
        part = read_header_chunks(content, file.limits).find(GbxCollector.CatalogChunk)
        if own := GbxCommon.Ident(Stream(part.data, Context(file.limits), name)) if part else None:
            Resolver().visit(own)
    except (MapError, Broken, *FAULTS):
        own = None
    like = own or old or (layout.ident if layout else blank(GbxCommon.Ident))
    slot = new_id(model, cls=GbxCommon.OpeningId)
    return blank(GbxCommon.Ident, name=slot, collection=like.collection, author=like.author)


def _text_of(archive: Archive, name: str) -> bytes:
    """The bytes in which a file can name others, in lower case."""
    if not name.lower().endswith(".gbx"):
        return b""
    data = archive[name]
    file = reading.read(GbxFile, data, archive.limits)[0]
    return (data + decompress(file, data, archive.limits) if file.is_compressed else data).lower()


def _named_by(archive: Archive, name: str) -> Iterator[str]:
    """An item names its mesh and shapes by their files, and a mesh its textures without suffix, such as `_D.dds`.

    Of several files with such a name, it means those in its own folder, if there are any.
    """
    text, folder = _text_of(archive, name), key_of(name).rpartition("\\")[0]
    ends = (_LAST_PART.match(part[:-_LONGEST_NAME:-1]) for part in text.split(b".gbx")[:-1])
    named = {end[0][::-1] + b".gbx" for end in ends if end}
    found: dict[str, list[str]] = {}
    for other in archive.files if text else ():
        base = other.replace("\\", "/").rpartition("/")[2].encode().lower()
        if base in named if base.endswith(b".gbx") else base and _TEXTURE_SUFFIX.sub(b"", base) in text:
            found.setdefault(base_name(other), []).append(other)
    for last, alike in found.items():
        yield from [one for one in alike if key_of(one) == f"{folder}\\{last}"] or alike


def _needed(archive: Archive, names: Iterable[str]) -> tuple[list[str], bool]:
    """These files and all that they lead to, and whether each of them could be read."""
    needed, is_sure = list(dict.fromkeys(names)), True
    seen = set(needed)
    for name in needed:
        try:
            more = set(_named_by(archive, name)) - seen
        except MapError:
            stem = key_of(name).rsplit(".", 2)[0] + "."
            more, is_sure = {one for one in archive.files if key_of(one).startswith(stem)} - seen, False
        needed += sorted(more)
        seen |= more
    return needed, is_sure


def bring(source: MapFile, target: MapFile, model: str) -> None:
    """Copies the files of a custom item or block to another map, unless that has a model of this name."""
    if (name := source.archive.file_of(model)) and not target.archive.file_of(model):
        _require_room(target, "embedded_files")
        old, new = source.archive, target.archive
        files = {one: old[one] for one in _needed(old, [name])[0] if one not in new.files}
        for one, content in files.items():
            new.put(one, content, deepcopy(old.idents.get(one)) or _ident(target, one, content))
        new.textures |= old.textures


def remove_unused(file: MapFile, models: list[str], paths: Iterable[str]) -> list[str]:
    """Drops models, meshes and shapes that nothing in use leads to, and other files that only they lead to."""
    archive, named = file.archive, set(map(base_name, paths))
    used = [name for name in map(archive.file_of, models) if name]
    named |= {base_name(model) for model in models if not archive.file_of(model)}
    kept, is_sure = _needed(archive, [*used, *(name for name in archive.files if base_name(name) in named)])
    suffixes = (".item.gbx", ".block.gbx", ".mesh.gbx", ".shape.gbx")[: None if is_sure else 2]
    unused = [name for name in archive.files.keys() - kept if name.lower().endswith(suffixes)]
    gone = set(_needed(archive, unused)[0] if is_sure else unused) - set(kept)
    archive.remove(names := [name for name in archive.files if name in gone])
    return names
