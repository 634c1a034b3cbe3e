"""The ZIP archive of custom items and blocks inside a map, and the list of the models in it."""

from __future__ import annotations

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from mapksy._errors import MapError, ParseError, WriteError
from mapksy._kaitai.blanks import stores
from mapksy._limits import Limits, spend
from mapksy.gbx._file.text import new_text, read_text
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_embedded import GbxEmbedded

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
_MODEL = re.compile(r"(?:(?:.*?/)??(?:Items|Blocks)/)?(.*\.(?:Item|Block)\.Gbx)", re.IGNORECASE | re.DOTALL)

Entry = zipfile.ZipInfo | bytes
"""A file of the stored archive, or the content of a new one."""


def model_in(name: str) -> str | None:
    """What blocks and items call the model in a file of this name. None for a mesh, shape or texture."""
    found = _MODEL.fullmatch(name.replace("\\", "/"))
    return found[1].replace("/", "\\") if found else None


def key_of(model: str) -> str:
    """The same for all ways to name a model."""
    return model.removesuffix("_CustomBlock").replace("/", "\\").lower()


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
    """The games write UTF-8 without saying so. `metadata_encoding` would refuse an archive with one other name."""
    try:
        return entry.orig_filename.encode("utf-8" if entry.flag_bits & _SAYS_UTF_8 else "cp437").decode()
    except UnicodeDecodeError:
        return entry.orig_filename


class Archive:
    """Files are inflated on each use. After an edit, `store` packs them anew."""

    def __init__(self, objects: GbxEmbedded.Objects | None, limits: Limits) -> None:
        self._data, self.limits, self.is_edited = objects.zip if objects else b"", limits, False
        limits.require("max_zip_entries", self._data.count(b"PK\x01\x02"), "the number of embedded files")
        stored = [(_name(entry), entry) for entry in self._zip.infolist()] if self._data else []
        self._stored: list[tuple[str, zipfile.ZipInfo]] | None = stored
        self.files: dict[str, Entry] = dict(stored)
        self.textures = dict.fromkeys(map(read_text, getattr(objects, "textures", ())))
        self._total = sum(entry.file_size for _, entry in stored)
        self.idents: dict[str, GbxCommon.Ident] = {}
        """By the name of the file that has the model."""
        self.models: dict[str, str] = {}
        """The name of each model's file, by its `key_of`."""
        self._unpaired = self._pair(objects.models if objects else [])

    @cached_property
    def _zip(self) -> zipfile.ZipFile:
        with _explained("zip", 0):
            return zipfile.ZipFile(io.BytesIO(self._data))

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_zip"}

    def _pair(self, idents: list[GbxCommon.Ident]) -> list[GbxCommon.Ident]:
        """In real maps the files of the models come first, in the order of their idents."""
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
        """With each of the stored files that share a name."""
        return list(self.files.items() if self._stored is None else self._stored)

    def read(self, name: str, entry: Entry) -> bytes:
        if isinstance(entry, bytes):
            return entry
        self.limits.require("max_part_size", entry.file_size, f"the size of embedded file {name!r}")
        self.limits.require("max_total_size", self._total, "the size of all embedded files")
        spend(100, "the embedded files", entry.file_size)
        with _explained(name, entry.header_offset):
            if (method := entry.compress_type) not in _BOUNDED_METHODS:
                raise zipfile.BadZipFile(f"compression method {method} is not one that the games use")
            with self._zip.open(entry) as file:
                return file.read(entry.file_size + 1)

    def __getitem__(self, name: str) -> bytes:
        return self.read(name, self.files[name])

    def put(self, name: str, content: bytes, ident: GbxCommon.Ident | None) -> None:
        self.files[name], self.is_edited, self._stored = content, True, None
        if ident:
            self.idents[name], self.models[key_of(ident.name.value)] = ident, name

    def remove(self, names: Iterable[str]) -> None:
        for name in names:
            del self.files[name]
            self.idents.pop(name, None)
            self.is_edited, self._stored = True, None

    def _pack(self) -> bytes:
        """The same files give the same bytes."""
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as packed:
            for name in [*self.idents, *(name for name in self.files if name not in self.idents)]:
                old = self.files[name]
                entry = (
                    zipfile.ZipInfo(name) if isinstance(old, bytes) else zipfile.ZipInfo(name, old.date_time)
                )
                entry.create_system = 0
                packed.writestr(entry, self[name], zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def store(self, objects: GbxEmbedded.Objects) -> None:
        try:
            objects.zip = self._pack() if self.files else b""
        except MapError as error:
            raise WriteError(f"a file that is to stay cannot be read: {error}", "embedded_files") from None
        others = [one for one in self._unpaired if self.files and not self.file_of(one.name.value)]
        objects.models = [*self.idents.values(), *others]
        if stores(objects, "textures"):
            objects.textures = list(map(new_text, self.textures if self.files else ()))
        self.is_edited = False
