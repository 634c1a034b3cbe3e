"""The errors and findings that mapksy reports."""

from enum import StrEnum
from typing import NamedTuple


class MapError(Exception):
    """The base class of every error about a file or its content."""


class UnknownFormatError(MapError):
    """The file is not in a format that mapksy reads, or not in the format that was asked for."""


class LimitError(MapError):
    """An operation would go past one of the `Limits`. `limit` is its name, such as "max_work"."""

    def __init__(self, message: str, limit: str) -> None:
        super().__init__(message, limit)
        self.limit = limit

    def __str__(self) -> str:
        return str(self.args[0])


class ParseError(MapError):
    """The content is damaged, or has a part that cannot be read.

    `field` is the path of the damaged field, with the specs' names. `offset` is where the field starts, in bytes from
    the start of `stream`, such as "the file", "the GBX body" or "data block 3". `cause` is the reason alone.
    """

    def __init__(self, cause: str, field: str, offset: int, stream: str = "the file") -> None:
        super().__init__(cause, field, offset, stream)
        self.cause, self.field, self.offset, self.stream = cause, field, offset, stream

    def __str__(self) -> str:
        field = f"{self.field}, " if self.field else ""
        return f"{self.cause} (at {field}offset {self.offset} of {self.stream})"


class WriteError(MapError):
    """A value does not fit the format, or an edit cannot be saved. `field` names the attribute."""

    def __init__(self, cause: str, field: str = "") -> None:
        super().__init__(cause, field)
        self.cause, self.field = cause, field

    def __str__(self) -> str:
        return f"cannot write {self.field}: {self.cause}" if self.field else self.cause


class TargetError(WriteError):
    """An option or a file extension does not apply to the format that is being converted or checked."""


class LossError(WriteError):
    """A conversion would drop or round something. `losses` has a sentence for each such thing."""

    def __init__(self, losses: tuple[str, ...]) -> None:
        super().__init__(f"the conversion would lose something: {'; '.join(losses)}")
        self.losses = losses
        self.args = (losses,)


class Severity(StrEnum):
    """How serious a finding is. An error means that mapksy, or the target game, cannot read a part of the file."""

    ERROR = "error"
    WARNING = "warning"


class Finding(NamedTuple):
    """A problem that `check()` found."""

    severity: Severity
    """Whether the problem is an error or a warning."""
    code: str
    """A short name for the kind of problem, such as "unreadable-part". It stays the same between releases."""
    message: str
    """A description for people. Its wording can change."""

    def __str__(self) -> str:
        return f"{self.severity}: {self.message} [{self.code}]"


def explain(error: MapError | OSError) -> str:
    """The error's text without a file name, for a message that already names the file."""
    return (error.strerror or str(error)) if isinstance(error, OSError) else str(error)


def warning(code: str, message: str) -> Finding:
    return Finding(Severity.WARNING, code, message)


def unreadable(error: MapError, code: str = "unreadable-part") -> Finding:
    return Finding(Severity.ERROR, code, str(error))
