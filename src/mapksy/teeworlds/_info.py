"""A map's credits and server settings."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import partial
from operator import itemgetter
from typing import Any

from mapksy._core.codecs import require_type
from mapksy._core.fields import Field
from mapksy._core.value_lists import ValuesField
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._items import Item, or_error
from mapksy.teeworlds._text import decode, encode

_MAX_TEXT = 0xFFFF


def _text_field(field: str, doc: str) -> Field[str | None, str | None]:
    def read(info: Info) -> str | None:
        if not info._has(field):
            return ""
        return decode(info._open(field)) if info._may_be_text(field) else None

    def write(info: Info, text: str | None) -> None:
        if text != or_error(lambda: read(info)):
            data = encode("" if text is None else text, _MAX_TEXT)
            info._set(field, data and data + b"\0")

    return Field(read, write=write, doc=f'{doc} It is "" if absent, and None if the file has no text there.')


class Info(Item):
    """Who made the map, and the settings that it asks a server for."""

    __slots__ = ("__weakref__", "_commands", "_not_utf8")
    author = _text_field("author_block", "The mapper's name.")
    version = _text_field("map_version_block", "The mapper's name for this revision of the map.")
    credits = _text_field("credits_block", "Who else contributed.")
    license = _text_field("license_block", "The map's licence.")

    def __init__(self) -> None:
        self._start(blank(TeeworldsItems.Info))

    def _start(self, node: Any, loaded: LoadedFile | None = None, index: int = 0) -> None:
        super()._start(node, loaded, index)
        self._commands: list[tuple[str, bytes]] | None = None
        """Each setting as text and as stored. The text lacks any bytes that are not UTF-8."""
        self._not_utf8: dict[int, tuple[str, bytes]] = {}
        """The loaded settings that lack bytes, by the `id` of their text. They keep their bytes when they move."""

    def __repr__(self) -> str:
        texts = "".join(f" {name}={text!r}" for name, text in self._texts().items() if text)
        return f"<teeworlds.Info{texts}>"

    def _texts(self) -> dict[str, Any]:
        names = (name for name in self._attribute_names() if name != "settings")
        return {name: or_error(partial(getattr, self, name)) for name in names}

    def _label(self) -> str:
        return "the info"

    def _called(self, attribute: str) -> str:
        return f"info.{attribute}"

    def _has(self, field: str) -> bool:
        return bool(self._buffer(field)) or getattr(self._node, field, -1) >= 0

    def _set(self, field: str, data: bytes) -> None:
        if isinstance(self._node, bytes):
            self._node = blank(TeeworldsItems.Info)
        if data:
            self._put(field, data)
        else:
            self._buffers[field] = None
        setattr(self._node, field, -1)

    def _stored_settings(self) -> list[tuple[str, bytes]]:
        if self._commands is None:
            data = self._open("settings_block") if self._has("settings_block") else b""
            data = buffer.used() if (buffer := self._buffer("settings_block")) else data
            if self._loaded:
                self._loaded.context.add_entries(data.count(0), "the number of settings")
            stored = bytes(data).removesuffix(b"\0").split(b"\0") if data else []
            self._commands = [(decode(one), one) for one in stored]
            # Python shares strings of one character, so their `id` says nothing.
            self._not_utf8 = {
                id(text): (text, one)
                for text, one in self._commands
                if len(text) > 1 and text.encode() != one
            }
        return self._commands

    def _set_settings(self, where: slice, texts: Iterable[str]) -> None:
        """A command that replaces an equal one keeps the old bytes. Different bytes can read as the same text."""
        if isinstance(texts, str):
            raise WriteError(f"expected a list of commands, not the one string {texts[:40]!r}")
        or_error(self._stored_settings)  # Settings that cannot be read can still be replaced.
        commands = self._commands or []
        by_text, new = defaultdict[str, deque[bytes]](deque), []
        for text, data in commands[where]:
            by_text[text].append(data)
        for text in texts:
            if id(require_type(text, str)) in self._not_utf8:
                new.append(self._not_utf8[id(text)])
            else:
                new.append((text, by_text[text].popleft() if by_text[text] else encode(text, _MAX_TEXT)))
        if self._commands is None or new != commands[where]:
            start = where.start or 0
            old_end = _joined(commands[start:])
            commands[where] = new
            self._commands, buffer = commands, self._buffer("settings_block")
            if start and buffer and not buffer.open()[buffer.end() - 1]:  # A file may lack the last NUL.
                buffer.put_at(buffer.end() - len(old_end), _joined(commands[start:]))
            else:
                self._set("settings_block", _joined(commands))

    settings = ValuesField[str, str](
        _stored_settings,
        _set_settings,
        itemgetter(0),
        doc="The commands that a DDNet server runs for this map. Editing the list edits the map.",
    )


def _joined(commands: list[tuple[str, bytes]]) -> bytes:
    return b"".join(data + b"\0" for _, data in commands)
