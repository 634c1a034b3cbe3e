"""The ZIP archive of custom items and blocks inside a map, and the list of the models in it."""

from __future__ import annotations

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from mapksy._errors import MapError, ParseError, WriteError
from mapksy._kaitai.blanks import stores
from mapksy._kaitai.spec_constants import allowed
from mapksy._kaitai.streams import Context, Stream
from mapksy._limits import Limits
from mapksy.gbx._file import reading
from mapksy.gbx._file.lzo import decompress
from mapksy.gbx._file.text import decode_text, new_text, read_text
from mapksy.gbx._map.values import WaypointKind
from mapksy.generated.gbx.gbx_collector import GbxCollector
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded
from mapksy.generated.gbx.gbx_file import GbxFile

_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_SAYS_UTF_8 = 1 << 11
_WAYPOINT_CHUNK_SIZE = 12
_MODEL = re.compile(
    r"(?:(?:.*?/)??(Items|Blocks|ClubItems)/)?(.*\.(?:Item|Block)\.Gbx)", re.IGNORECASE | re.DOTALL
)

Entry = zipfile.ZipInfo | bytes
"""An entry of the stored archive, or the content of a new file."""


def _as_shown(name: str) -> str:
    """A file's name as blocks and items show it, with U+FFFD for invalid bytes."""
    return decode_text(name.encode("utf-8", "surrogateescape"))


def model_in(name: str) -> str | None:
    """The name by which blocks and items refer to the model in this file, or None for a mesh, shape or texture."""
    if (found := _MODEL.fullmatch(name.replace("\\", "/"))) is None:
        return None
    folder, path = map(_as_shown, found.groups(""))
    return ("club:" if folder.lower() == "clubitems" else "") + path.replace("/", "\\")


def key_of(model: str) -> str:
    """A key that is equal for all spellings of a model's name."""
    return _as_shown(model).removesuffix("_CustomBlock").replace("/", "\\").lower()


def base_name(path: str) -> str:
    return key_of(path).rpartition("\\")[2]


@contextmanager
def _explained(name: str, offset: int) -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise ParseError(
            f"the ZIP data is damaged: {error}", name, offset, "the embedded ZIP archive"
        ) from None


def _name(entry: zipfile.ZipInfo) -> str:
    """The games write UTF-8 without the flag for it. Invalid bytes become surrogates, as in `os.listdir`."""
    stored = entry.orig_filename.encode("utf-8" if entry.flag_bits & _SAYS_UTF_8 else "cp437")
    return stored.decode("utf-8", "surrogateescape")


class _RawNameInfo(zipfile.ZipInfo):
    """An entry whose name is written with the bytes that it had. zipfile has no public way to do that."""

    def _encodeFilenameFlags(self) -> tuple[bytes, int]:
        return self.filename.encode("utf-8", "surrogateescape"), self.flag_bits & ~_SAYS_UTF_8


def _waypoint_kind(body: bytes, limits: Limits) -> WaypointKind | None:
    (chunk_id,) = allowed(GbxCollector.WaypointChunk, "chunk_id")
    start = body.rfind(chunk_id.to_bytes(4, "little"))
    if start < 0 or len(body) < start + _WAYPOINT_CHUNK_SIZE:
        return None
    part = GbxCollector.WaypointChunk(Stream(body[start:], Context(limits), "the embedded file"))
    name = getattr(getattr(part, "waypoint_type", None), "name", "")
    return WaypointKind.__members__.get(name.upper())


class Archive:
    """The embedded files of a map. A file is decompressed each time it is read. `store` saves edits."""

    def __init__(self, objects: GbxEmbedded.Objects | None, limits: Limits) -> None:
        self._data, self.limits, self.is_edited = objects.zip if objects else b"", limits, False
        limits.require("max_zip_entries", self._data.count(b"PK\x01\x02"), "the number of embedded files")
        stored = [(_name(entry), entry) for entry in self._zip.infolist()] if self._data else []
        self._stored: list[tuple[str, zipfile.ZipInfo]] | None = stored
        self.files: dict[str, Entry] = dict(stored)
        self.textures = dict.fromkeys(map(read_text, getattr(objects, "textures", ())))
        self._total = sum(entry.file_size for _, entry in stored)
        self.idents: dict[str, GbxCommon.Ident] = {}
        """The name, environment and author of each model, by the name of its file."""
        self.models: dict[str, str] = {}
        """The name of each model's file, by the `key_of` the model."""
        self.references: dict[str, set[str]] = {}
        """A cache of the files that each file refers to."""
        self._waypoint_kinds: dict[str, WaypointKind | None] = {}
        self._unpaired = self._pair(objects.models if objects else [])

    @cached_property
    def _zip(self) -> zipfile.ZipFile:
        with _explained("zip", 0):
            return zipfile.ZipFile(io.BytesIO(self._data))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_zip"}

    def _pair(self, idents: list[GbxCommon.Ident]) -> list[GbxCommon.Ident]:
        """Finds the file of each ident, and returns those without one. Real maps store both in the same order."""
        self.models = {key_of(model): name for name in self.files if (model := model_in(name))}
        in_order, unpaired = dict(enumerate(self.files)), []
        for at, ident in enumerate(idents):
            model = key_of(ident.name.value)
            name = self.models.get(model) or in_order.get(at, "")
            if name and base_name(name) == base_name(model) and name not in self.idents:
                self.idents[name], self.models[model] = ident, name
            else:
                unpaired.append(ident)
        return unpaired

    def file_of(self, model: str) -> str | None:
        name = self.models.get(key_of(model))
        return name if name in self.files else None

    def entries(self) -> list[tuple[str, Entry]]:
        """Every file with its name, without folders. In an archive that was not edited, a name can be repeated."""
        entries = self.files.items() if self._stored is None else self._stored
        return [(name, entry) for name, entry in entries if not name.endswith("/")]

    def read(self, name: str, entry: Entry) -> bytes:
        if isinstance(entry, bytes):
            return entry
        self.limits.require("max_total_size", self._total, "the size of all embedded files")
        Context(self.limits).add_inflated(entry.file_size, f"embedded file {name!r}")
        with _explained(name, entry.header_offset):
            if (method := entry.compress_type) not in _BOUNDED_METHODS:
                raise zipfile.BadZipFile(f"compression method {method} is not one that the games use")
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)

    def __getitem__(self, name: str) -> bytes:
        return self.read(name, self.files[name])

    def body(self, name: str) -> bytes:
        """The decompressed body of an embedded GBX file."""
        data = self[name]
        file = reading.read(GbxFile, data, self.limits)[0]
        return decompress(file, data, self.limits) if file.is_compressed else data

    def waypoint_kind(self, model: str) -> WaypointKind | None:
        """Whether the file of a model says that it is a start, checkpoint or finish."""
        if (name := self.file_of(model)) and name not in self._waypoint_kinds:
            self._waypoint_kinds[name] = None
            with suppress(ParseError):  # A file that cannot be read says nothing.
                self._waypoint_kinds[name] = _waypoint_kind(self.body(name), self.limits)
        return self._waypoint_kinds.get(name or "")

    def put(self, name: str, content: bytes, ident: GbxCommon.Ident | None) -> None:
        self.files[name], self.is_edited, self._stored = content, True, None
        self._waypoint_kinds.pop(name, None)
        self.references.clear()
        if ident:
            self.idents[name], self.models[key_of(ident.name.value)] = ident, name

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            del self.files[name]
            self.idents.pop(name, None)
            self.references.clear()
            self.is_edited, self._stored = True, None

    def _pack(self) -> bytes:
        """Builds the ZIP data, with the models first. The same files always give the same bytes."""
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as packed:
            for name in [*self.idents, *(name for name in self.files if name not in self.idents)]:
                old = self.files[name]
                cls = zipfile.ZipInfo if name.isprintable() else _RawNameInfo
                entry = cls(name) if isinstance(old, bytes) else cls(name, old.date_time)
                entry.create_system = 0
                packed.writestr(entry, self[name], zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def store(self, objects: GbxEmbedded.Objects) -> None:
        try:
            objects.zip = self._pack() if self.files else b""
        except MapError as error:
            raise WriteError(
                f"a file that has to be kept cannot be read: {error}", "embedded_files"
            ) from None
        others = [one for one in self._unpaired if self.files and not self.file_of(one.name.value)]
        objects.models = [*self.idents.values(), *others]
        if stores(objects, "textures"):
            objects.textures = list(map(new_text, self.textures if self.files else ()))
        self.is_edited = False
