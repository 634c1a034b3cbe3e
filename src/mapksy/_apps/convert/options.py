"""The arguments and the result of each format's `convert` function."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mapksy._errors import TargetError


class Target(NamedTuple):
    """The options of a conversion. An option that is None keeps what the source has."""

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
    inputs: bool | None = None
    time: float | datetime | str | None = None
    user: str | None = None
    mirror: bool | None = None
    optimize: bool | None = None

    def allow(self, what: str, *options: str) -> None:
        """Raises `TargetError` if an option is set that is not among `options`."""
        for name in self._fields[1:]:
            if getattr(self, name) is not None and name not in options:
                raise TargetError(f"the option {name} does not apply to {what}; leave it out")


class Converted(NamedTuple):
    """The result of a conversion, with a sentence for each thing that it dropped or rounded."""

    data: bytes
    losses: tuple[str, ...] = ()
