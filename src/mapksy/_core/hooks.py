"""What the tools ask of a format.

The package that a `Format` names as its `hooks` has a module for each, with a function of the same name. They are
imported on first use, and a model imports none of them.

- `findings(document)`, for `Document.check`. If the format has `targets`, it takes one as well, and the module's
  `targets(data, limits)` says quickly which of them a file suits;
- `plan(document, time)`, `outline(document)`, `assets(document)` and `convert(document, target)`, as below. A format
  can leave these out;
- `unpack`, which works from bytes, so that a file which does not load still shows. Its functions are:
  - `parts(data, limits) -> list[Part]`: the content in a form that the specs can read;
  - `traces(data, limits) -> list[Trace]`: a tree with offsets for each stream that errors count from;
  - `explain(trace) -> ParseError | None`, if a traced part has more to resolve than its spec can say;
  - `locate(tree, field) -> str`, if an error can name a field by another path than the spec's.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from mapksy._core.document import Document, Drawable
from mapksy._core.formats import BY_NAME, Format
from mapksy._errors import MapError, TargetError
from mapksy._limits import Limits

if TYPE_CHECKING:
    from pathlib import Path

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
    target: str | None = None
    """The game, one of the format's `targets`."""
    images: Path | None = None
    verbatim: bool | None = None
    medals: Sequence[float] | None = None

    def allow(self, what: str, *options: str) -> None:
        """Refuses the options that are set and not named."""
        for name in self._fields[1:]:
            if getattr(self, name) is not None and name not in options:
                raise TargetError(f"the option {name} does not apply to {what}")


class Converted(NamedTuple):
    """The result of a conversion, with a sentence for each thing that it dropped or rounded."""

    data: bytes
    losses: tuple[str, ...] = ()


class Part(NamedTuple):
    """A file that `unpack` writes. Its name is that of the original, followed by `suffix`."""

    suffix: str
    data: bytes
    root: Any
    """The parser class that reads it, or None for a file that only helps people."""
    about: str


def _function(document: Drawable, name: str) -> Any:
    format = BY_NAME[document.format]
    return getattr(format.hook(name), name) if format.has_hook(name) else None


def plan(document: Drawable, time: Time | None) -> Plan:
    """The map seen flat. A format that knows no time ignores it, and leaves `Plan.span` unset."""
    function: Callable[[Drawable, Time | None], Plan] | None = _function(document, "plan")
    if function is None:
        raise MapError(f"the {document.format} format has no plan view")
    return function(document, time)


def outline(document: Document) -> dict[str, Any]:
    """What `diff` compares. `mapksy._core.outline` has the types for lists of things and for tiles."""
    function: Callable[[Document], dict[str, Any]] | None = _function(document, "outline")
    return function(document) if function else document.to_dict()


def assets(document: Document) -> Iterator[Asset]:
    function = _function(document, "assets")
    return iter(function(document) if function else ())


def convert(document: Document, target: Target) -> Converted:
    """Called only with a suffix that belongs to no other format's package."""
    function: Callable[[Document, Target], Converted] | None = _function(document, "convert")
    if function:
        return function(document, target)
    target.allow(f"the {document.format} format")
    return Converted(document.to_bytes())


def load_error(format: Format, data: bytes, limits: Limits) -> MapError | None:
    """Why the file does not load, if it does not."""
    try:
        format.module.read(data, limits)
    except MapError as error:
        return error
    return None
