"""Parses one line of a level, and writes an object as a line."""

from __future__ import annotations

import math
import re
from typing import Any, NamedTuple

from mapksy.oglr._objects import CLASSES, NUMBER, QUOTES, LevelObject, is_color

FILLER = re.compile(r"""(?:[\s\ufeff,;]|"")*+(?:"?(?:#|//)|$)|"?sep=.?"?\s*+$""")
"""Matches a line without an object: a comment, a blank line, or the separators that a spreadsheet adds."""

_NUMBER = re.compile(NUMBER)
_HEX_COLOR = r"\#[0-9a-fA-F]{3,8}+"
_QUOTED = r""""(?:[^"]|"")*+"|'[^']*+'|“[^”]*+”|‘[^’]*+’"""
_PLAIN = r"(?:[^{}#/]|/(?!/))"
_WORD = _PLAIN.format(r"\s")
_KIND = re.compile(rf"[\s\ufeff]*+({_QUOTED}|[^\s,;#/]*+)(?=\s*+([,;])|)")
_END = re.compile(r"""(?:[\s,;]|"")*+(?:"?(?:#|//)|$)""")


def _cell_patterns(separator: str, bare: str) -> tuple[re.Pattern[str], ...]:
    """Returns a pattern for any value, and one for the colour, which is the only value that may start with #."""
    return tuple(
        re.compile(rf"{separator}({_QUOTED}|{extra}{bare})") for extra in ("", rf"{_HEX_COLOR}(?=[\s,;])|")
    )


_CELLS = {
    ",": _cell_patterns(r"\s*+,\s*+", _PLAIN.format(",") + "*+"),
    ";": _cell_patterns(r"\s*+;\s*+", _PLAIN.format(";") + "*+"),
    None: _cell_patterns(r"\s++", rf"[^\W\d]{_WORD}*+(?: [^\W\d]{_WORD}*+)*+|{_WORD}++"),
}


class BadLine(Exception):
    """A line that cannot be parsed. `column` counts characters from 0."""

    def __init__(self, cause: str, field: str, column: int) -> None:
        self.cause, self.field, self.column = cause, field, column


class _Cell(NamedTuple):
    """The text of a value without its quotes. `start` and `end` are its columns, including the quotes."""

    text: str
    start: int
    end: int

    @classmethod
    def of(cls, match: re.Match[str]) -> _Cell:
        written = text = match[1].rstrip()
        if text and text[0] in QUOTES and re.fullmatch(_QUOTED, text):
            text = text[1:-1].replace('""', '"') if text[0] == '"' else text[1:-1]
        return cls(text.strip(), match.start(1), match.start(1) + len(written))


def parse_line(line: str) -> LevelObject:
    cls, cells = _split(line)
    return cls._of(map(_value, cls.__match_args__, cells))


def _split(line: str) -> tuple[type[LevelObject], list[_Cell]]:
    """Finds the class and the values. The separator after the object type is the separator of the whole line."""
    match = _KIND.match(line)
    assert match
    kind, patterns, at = _Cell.of(match), _CELLS[match[2]], match.end()
    cls = CLASSES.get(kind.text.lower())
    if cls is None:
        raise _unknown_kind(line, kind)
    names: tuple[str, ...] = cls.__match_args__
    cells: list[_Cell] = []
    while len(cells) <= 2 * len(names):
        at_color = len(cells) == names.index("color")
        match = patterns[at_color].match(line, at)
        if _END.match(line, at) and not (at_color and match and _Cell.of(match).text):
            break
        if not match:
            cause = f"expected a separator or the end of the line, found {line[at : at + 20]!r}"
            raise BadLine(cause, names[min(len(cells), len(names) - 1)], at)
        cells.append(_Cell.of(match))
        at = match.end()
    if len(cells) != len(names):
        raise _wrong_count(cls, cells, line, at)
    return cls, cells


def _unknown_kind(line: str, kind: _Cell) -> BadLine:
    cause = f"expected Box, Sphere or Light, found {(kind.text or line.strip())[:40]!r}"
    if line.startswith("```"):
        cause += "; remove the Markdown code fence"
    elif not re.search(rf"""(?:[\s,;"]{{1,4}}{NUMBER}){{3}}""", line[:200]):
        cause += "; if this is a title or header row, remove it or start it with #"
    return BadLine(cause, "type", kind.start)


def _wrong_count(cls: type[LevelObject], cells: list[_Cell], line: str, end: int) -> BadLine:
    names: tuple[str, ...] = cls.__match_args__
    found = len(cells) if len(cells) <= 2 * len(names) else "many more"
    cause = f"expected {len(names)} values for a {cls.__name__} ({', '.join(names)}), found {found}"
    if len(cells) < len(names):
        for name, cell in zip(names, cells, strict=False):
            try:
                _value(name, cell)
            except BadLine as first:
                return BadLine(f"{cause}; {first.cause}", name, first.column)
        return BadLine(cause, names[len(cells)], end)
    if re.search("[0-9],[0-9]", line[:end]):
        cause += "; if the numbers have decimal commas or thousands separators, write them as in 1234.5"
    return BadLine(cause, f"after {names[-1]}", cells[len(names)].start)


def _value(name: str, cell: _Cell) -> float | str:
    text = cell.text
    found = repr(text[:40]) if text else "nothing"
    if name == "color":
        if not is_color(text):
            raise BadLine(f"expected a color such as red or #ff0000, found {found}", name, cell.start)
        return text.lower() if re.fullmatch("[A-Za-z ]+", text) else text
    if not _NUMBER.fullmatch(text):
        has_comma = re.fullmatch(r"[-+]?[0-9.]*+,[0-9][0-9.,eE+-]*+", text)
        hint = (
            ", which has a decimal comma or thousands separator; write it as in 1234.5" if has_comma else ""
        )
        raise BadLine(f"expected a number, found {found}{hint}", name, cell.start)
    if not math.isfinite(value := float(text)):
        raise BadLine(f"expected a number that a 64-bit float can hold, found {found}", name, cell.start)
    return value


def format_value(name: str, value: Any) -> str:
    if name != "color":
        return repr(float(value))
    return str(value) if re.fullmatch(rf"\w+|{_HEX_COLOR}", value) else '"' + value.replace('"', '""') + '"'


def format_line(one: LevelObject, like: str = "") -> str:
    """Writes a new line, with the same separator as the line `like`."""
    match = _KIND.match(like)
    gap = match and re.match(r"\s*+[,;]?\s*+", like[match.end() :])
    separator = re.sub(" +", " ", (gap and gap[0]) or ", ")
    values = map(format_value, one.__match_args__, one._values())
    return separator.join([CLASSES[one.kind].__name__, *values])


def update_line(line: str, old: tuple[Any, ...], one: LevelObject) -> str:
    """Rewrites the values of a line that have changed. `old` are the values that the line was parsed to."""
    new = one._values()
    changed = [index for index, value in enumerate(new) if value != old[index]]
    cells = _split(line)[1] if changed else []
    for index in reversed(changed):
        text = format_value(one.__match_args__[index], new[index])
        line = line[: cells[index].start] + text + line[cells[index].end :]
    return line
