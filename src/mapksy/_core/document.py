"""The surface that every format offers to users and tools."""

from __future__ import annotations

import io
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._core.errors import Finding, MapError, TargetError
from mapksy._core.sources import PathLike, write_atomically

if TYPE_CHECKING:
    from mapksy._core.plan import Plan, Time


class Asset(NamedTuple):
    """A file inside a map. `name` is a relative path as the map suggests it, and is not to be trusted."""

    name: str
    data: bytes | MapError
    """Or why it cannot be read, so that one broken file does not hide those after it."""

    @classmethod
    def reading(cls, name: str, read: Callable[..., bytes], *arguments: Any) -> Asset:
        try:
            return cls(name, read(*arguments))
        except MapError as error:
            return cls(name, error)

    def content(self) -> bytes:
        if isinstance(self.data, MapError):
            raise self.data
        return self.data


class Target(NamedTuple):
    """What a conversion should give. None means as the source has it."""

    suffix: str
    """The output's extensions in lower case, such as ".cmap" or ".jsonl.gz"."""
    version: int | None = None
    compress: bool | None = None
    host: bool | None = None

    def allow(self, what: str, *options: str) -> None:
        """Refuses the options that are set and not named."""
        for name in self._fields[1:]:
            if getattr(self, name) is not None and name not in options:
                raise TargetError(f"the option {name} does not apply to {what}")


class Converted(NamedTuple):
    """The result of a conversion, with a sentence for each thing that it dropped or rounded."""

    data: bytes
    losses: tuple[str, ...] = ()


class Document(ABC):
    """A loaded map, history or level."""

    __slots__ = ()

    @property
    @abstractmethod
    def format(self) -> str:
        """One of "cmap", "ecmap", "gbx", "teeworlds", "gdplace" and "oglr"."""

    @property
    def raw(self) -> Any:
        """A snapshot of the current content as the stock Kaitai parser reads it. Editing it changes nothing.

        It is None for a text format.
        """
        return None

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """The headline facts that `mapksy info` prints. It starts with "format" and opens no large part."""

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The model as plain values, which `mapksy dump` prints. Bulk data is given by size and hash."""

    @abstractmethod
    def check(self) -> list[Finding]:
        """Reads every part, lazy ones too, and lists what is wrong or odd."""

    @abstractmethod
    def to_bytes(self) -> bytes:
        """The file's content. Raises `WriteError` if a value does not fit the format."""

    def save(self, path: PathLike) -> None:
        """Writes the file. An existing one is replaced only once the new one is whole, and keeps its permissions."""
        write_atomically(path, self.to_bytes())

    def _plan(self, time: Time | None) -> Plan:
        """The map seen flat. A format that knows no time ignores it, and leaves `Plan.span` unset."""
        raise MapError(f"the {self.format} format has no plan view")

    def _repr_png_(self) -> bytes:
        """What a notebook shows."""
        import mapksy

        mapksy.render(self, size=800).save(buffer := io.BytesIO(), "PNG")
        return buffer.getvalue()

    def _outline(self) -> dict[str, Any]:
        """What `diff` compares. `mapksy._core.outline` has the types for lists of things and for tiles."""
        return self.to_dict()

    def _assets(self) -> Iterator[Asset]:
        return iter(())

    def _convert(self, target: Target) -> Converted:
        """Called only with a suffix that belongs to no other format's package."""
        target.allow(f"the {self.format} format")
        return Converted(self.to_bytes())
