"""What each format's `assets` function yields."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from mapksy._errors import MapError


class Asset(NamedTuple):
    """A file inside a map. `name` is a relative path that comes from the map, and must not be trusted."""

    name: str
    data: bytes | MapError
    """The content, or the error from reading it, so that one broken file does not hide the others."""

    @classmethod
    def reading(cls, name: str, read: Callable[..., bytes], *arguments: Any) -> Self:
        try:
            return cls(name, read(*arguments))
        except MapError as error:
            return cls(name, error)

    def content(self) -> bytes:
        if isinstance(self.data, MapError):
            raise self.data
        return self.data
