"""`Document`, the base class of every loaded file."""

from __future__ import annotations

import io
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from typing import Any

from mapksy._core.file_names import extension_of, require_name_for_saving
from mapksy._core.formats import BY_NAME
from mapksy._core.models import Model
from mapksy._core.sources import PathLike, write_atomically
from mapksy._errors import Finding
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._work import Work, require_within_limit


class Drawable(ABC):
    """Anything that `render` can draw: a document, or a part of one such as a ghost."""

    __slots__ = ()

    @property
    @abstractmethod
    def format(self) -> str:
        """The format's name: "cmap", "ecmap", "gbx", "teeworlds", "gdplace" or "oglr".

        A GBX file that is not a map is "gbx-replay", "gbx-ghost", "gbx-clip" or "gbx-object".
        """

    def _repr_png_(self) -> bytes:
        """The picture that a Jupyter notebook shows."""
        from mapksy._apps.render import render

        render(self, size=800).save(buffer := io.BytesIO(), "PNG")
        return buffer.getvalue()


def limits_of(drawable: Drawable) -> Limits:
    """The limits that the document was loaded with."""
    return getattr(drawable, "_limits", DEFAULT_LIMITS)


def _with_work_limit(method: Callable[[Document], Any]) -> Callable[[Document], Any]:
    @wraps(method)
    def run(self: Document) -> Any:
        with Work(limits_of(self)):
            result = method(self)
            require_within_limit()
            return result

    return run


class Document(Model, Drawable):
    """A loaded file of any format: a map, replay, history or level. `load` returns one of its subclasses."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in ("summary", "to_dict"):
            if not hasattr(method := getattr(cls, name), "__wrapped__"):
                setattr(cls, name, _with_work_limit(method))

    @property
    def raw(self) -> Any:
        """The current content as a tree of Kaitai objects, with the specs' field names. It is None for a text format.

        The tree is a copy, so editing it does not change the document.
        """
        return None

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """Returns the main facts that `mapksy info` prints, starting with "format". It reads no large part."""

    def to_dict(self) -> dict[str, Any]:
        """Returns the content as plain values, which `mapksy dump` prints. Large data is given by size and hash."""
        return super().to_dict()

    def check(self, target: str | None = None) -> list[Finding]:
        """Reads every part of the file, and returns the damage and likely mistakes that it finds.

        For a Teeworlds map, `target` names a game: "ddnet", "teeworlds-0.6", "teeworlds-0.7" or "infclass". An error
        then means that this game refuses the map, cannot read a layer or may crash. Other targets raise `TargetError`.
        """
        from mapksy._apps.check import findings_of

        return findings_of(self, target)

    @abstractmethod
    def to_bytes(self) -> bytes:
        """Returns the bytes that `save` would write. Raises `WriteError` if a value does not fit the format."""

    def save(self, path: PathLike) -> None:
        """Writes the file. An existing file is replaced only when the new one is complete, and keeps its permissions.

        Saving never changes the format, so the extension of another format is a `WriteError`: use `convert` for that.
        A GD Place history is saved as JSON Lines if the name ends in `.jsonl`, and with gzip if it ends in `.gz`.
        """
        require_name_for_saving(path, BY_NAME[self.format])
        write_atomically(path, self._bytes_to_save(extension_of(path)))

    def _bytes_to_save(self, extension: str) -> bytes:
        """A format overrides this if the extension chooses among its own forms."""
        return self.to_bytes()
