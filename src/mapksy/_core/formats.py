"""The list of formats, and how a file's format is detected from its content."""

from collections.abc import Collection
from importlib import import_module
from typing import Any, NamedTuple

from mapksy._core.sources import Source, read_all
from mapksy._errors import ParseError, TargetError, UnknownFormatError
from mapksy._limits import DEFAULT_LIMITS, Limits, for_file
from mapksy._work import Work


class Format(NamedTuple):
    """Describes one format. Its package has a module `_format`, which is imported on first use and has:

    - `read(data, limits) -> Document`;
    - `sniff(data) -> bool`, if the format has no `magic`. It looks only at the start of the data;
    - `choose(data, among) -> str`, if several formats share its `magic`. It returns the format's name or raises.
    """

    name: str
    title: str
    """The name to use in messages, with its article, such as "a GBX map"."""
    package: str
    extensions: tuple[str, ...]
    magic: tuple[bytes, ...] = ()
    names: str = ""
    """A regular expression for the file names, in lower case, that only this format uses."""
    exports: tuple[str, ...] = ()
    """The extensions that `convert` can export to, but that mapksy cannot read back."""
    targets: tuple[str, ...] = ()
    """The games that a map can be checked for and converted to, if several read the format."""
    is_map: bool = True
    """If False, `check` and `scan` skip such files in folders, unless `all_gbx` is set."""

    @property
    def module(self) -> Any:
        return import_module(f"mapksy.{self.package}._format")

    def read(self, data: bytes, limits: Limits) -> Any:
        """Parses a file of this format into its document."""
        with Work(limits := for_file(limits, len(data))):
            return self.module.read(data, limits)

    def require_target(self, target: str) -> None:
        if not self.targets:
            raise TargetError(f"the option target does not apply to {self.title}; it is for Teeworlds maps")
        if target not in self.targets:
            raise TargetError(f"{target!r} is not a known game; choose {', '.join(self.targets)}")

    def matches(self, data: bytes) -> bool:
        return data.startswith(self.magic) if self.magic else bool(self.module.sniff(data))


def _other_gbx(kind: str, title: str, names: str, exports: tuple[str, ...] = ()) -> Format:
    return Format(f"gbx-{kind}", title, "gbx", (".gbx",), (b"GBX",), names, exports, is_map=False)


_TABLES = (".csv", ".parquet")
_NOT_A_SOURCE_MAP = r"(?<!\.[jt]s)(?<!\.[cm]js)(?<!\.css)\.map$"
FORMATS = (
    Format("cmap", "a Celaria map", "celaria", (".cmap",), (b"celaria_map",), r"\.cmap$", (".glb",)),
    Format(
        "ecmap", "a Celaria editor map", "celaria", (".ecmap",), (b"celaria_edi",), r"\.ecmap$", (".glb",)
    ),
    Format("gbx", "a GBX map", "gbx", (".gbx",), (b"GBX",), r"(\.map|\.challenge|^[^.]*)\.gbx$"),
    Format(
        "teeworlds",
        "a Teeworlds map",
        "teeworlds",
        (".map",),
        (b"DATA", b"ATAD"),
        _NOT_A_SOURCE_MAP,
        targets=("ddnet", "teeworlds-0.6", "teeworlds-0.7", "infclass"),
    ),
    Format("oglr", "a text level", "oglr", (".txt", ".oglr", ".level"), names=r"\.oglr$", exports=(".glb",)),
    Format(
        "gdplace",
        "a GD Place history",
        "gdplace",
        (".json", ".jsonl", ".ndjson", ".gz"),
        exports=(*_TABLES, ".gmd"),
    ),
    _other_gbx("replay", "a GBX replay", r"\.replay\.gbx$", (*_TABLES, ".txt")),
    _other_gbx("ghost", "a GBX ghost", r"\.ghost\.gbx$", (*_TABLES, ".txt")),
    _other_gbx("clip", "a GBX clip file", r"\.clip\.gbx$"),
    _other_gbx("object", "a GBX object", r"\.(item|block|macroblock)\.gbx$"),
)
BY_NAME = {one.name: one for one in FORMATS}
_UNIQUE_MAGIC = {one.magic for one in FORMATS if sum(other.magic == one.magic for other in FORMATS) == 1}

_UNSUPPORTED = {
    b"version https://git-lfs": "a Git LFS pointer, not the file itself; fetch that with `git lfs pull`",
    b"PK\x03\x04": "a ZIP archive; unpack it first",
    b"\x89PNG": "a PNG image, not a map",
    b"\xff\xd8\xff": "a JPEG image, not a map",
    b"<?xml": "XML, which mapksy does not read (the OGLR editor's own levels are XML)",
}


def detect(data: bytes, among: Collection[str] = ()) -> Format:
    """Returns the format of `data`, or raises `UnknownFormatError`.

    If `among` names formats, any other is refused. Text that no format recognizes is then read as the text format
    among them, so that its parser can say what is wrong.
    """
    if unknown := set(among) - set(BY_NAME):
        raise ValueError(f"unknown format {unknown.pop()!r}; choose from {', '.join(BY_NAME)}")
    wanted = [BY_NAME[name] for name in among]
    if len(wanted) == 1 and wanted[0].magic in _UNIQUE_MAGIC and data.startswith(wanted[0].magic):
        return wanted[0]
    for start, what in _UNSUPPORTED.items():
        if data[:32].removeprefix(b"\xef\xbb\xbf").startswith(start):
            raise UnknownFormatError(f"this is {what}")
    found = next((one for one in FORMATS if one.matches(data)), None)
    if found and found.magic and found.magic not in _UNIQUE_MAGIC:
        found = BY_NAME[found.module.choose(data, among)]
    if found and wanted and found not in wanted:
        raise UnknownFormatError(f"this is {found.title}, not {wanted[0].title}")
    if found := found or next((one for one in wanted if not one.magic), None):
        return found
    if not data:
        raise UnknownFormatError("the file is empty")
    for one in wanted or FORMATS:
        if any(magic.startswith(data) for magic in one.magic):
            raise ParseError(
                f"the data ends early, inside what may be the signature of {one.title}", "magic", 0
            )
    expected = wanted[0].title if wanted else "a format that mapksy reads"
    raise UnknownFormatError(f"this is not {expected}; it starts with {repr(data[:12])[1:]}")


def load_among(source: Source, among: Collection[str], limits: Limits | None) -> Any:
    """Loads a file whose format is one of `among`, or of any format if `among` is empty."""
    limits = limits or DEFAULT_LIMITS
    data = read_all(source, limits)
    return detect(data, among).read(data, limits)
