"""Fills the tables of `docs/reference/` from the specs. It needs no compiler.

A page is written by hand, except between `<!-- tables: PATTERN ... -->` and `<!-- end of tables -->`. The patterns
choose specs by id, and every spec has to be on exactly one page.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from codegen import ksy
from codegen.ksy import Field, Kind, Number, Spec, SpecError, Type, Use

REFERENCE = ksy.ROOT / "docs" / "reference"
_TABLES = re.compile(r"(?s)(<!-- tables: (.*?) -->\n).*?(<!-- end of tables -->)")
_NOTE = "<!-- Generated from the specs by `make generate`. Do not edit. -->"


def render(specs: list[Spec], folder: Path = REFERENCE) -> dict[Path, str]:
    """The text of each reference page, with its tables regenerated."""
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.md"))}
    pages: dict[Spec, Path] = {}
    for spec in specs:
        homes = [
            path
            for path, text in texts.items()
            for one in _TABLES.finditer(text)
            if spec in _chosen(one, specs)
        ]
        if len(homes) != 1:
            raise SpecError(
                f"{spec.id} is on {len(homes)} pages of {folder.name}/; name it in one `tables:` line"
            )
        pages[spec] = homes[0]

    def fill(match: re.Match[str]) -> str:
        lines = (line for spec in _chosen(match, specs) for line in _Page(pages, pages[spec]).spec(spec))
        return "\n".join([match[1] + _NOTE, "", *lines, match[3]])

    return {path: _TABLES.sub(fill, text) for path, text in texts.items()}


def _chosen(match: re.Match[str], specs: list[Spec]) -> list[Spec]:
    found = (spec for pattern in match[2].split() for spec in specs if fnmatchcase(spec.id, pattern))
    return list(dict.fromkeys(found))


class _Page:
    def __init__(self, pages: dict[Spec, Path], path: Path) -> None:
        self.pages, self.path = pages, path

    def spec(self, spec: Spec) -> Iterator[str]:
        urls = [ref.split()[0] for ref in ksy.as_list(spec.keys["doc-ref"])]
        sources = ", ".join(f"[{url.rpartition('/')[2]}]({url})" for url in urls)
        yield from (f"### `{spec.id}`", "")
        file = f"[{spec.path.name}](../../ksy/{spec.game}/{spec.path.name})"
        yield from (f"{spec.meta['title']}, from {file}. Sources: {sources}.", "")
        for type_ in spec.root.walk():
            yield from self.type(type_)

    def type(self, type_: Type) -> Iterator[str]:
        keys = type_.keys
        if type_.parent:
            yield from (f"#### `{type_}`", "")
        notes = ["**Not seen in a real file.**"] if keys.get("-unseen") else []
        notes += [keys["doc"].strip(), *_remarks(keys)]
        yield from (" ".join(notes), "")
        rows: list[tuple[str, ...]] = [
            (f"*`{one['id']}`*", "parameter", "", one.get("doc", "")) for one in keys.get("params", ())
        ]
        rows += map(self.row, (*type_.seq, *type_.instances.values()))
        yield from _table(("Field", "Type", "Present if", "Notes"), rows)
        for name, members in keys.get("enums", {}).items():
            yield from _table((f"`{name}`", "Name", "Notes"), [_member(*one) for one in members.items()])

    def row(self, field: Field) -> tuple[str, ...]:
        keys = field.keys
        notes = [keys.get("doc", ""), *_remarks(keys)]
        if "valid" in keys:
            notes.append(f"Valid if {' and '.join(map(_code, field.checks))}.")
        name = f"`{field.name}`" if field in field.owner.seq else f"*`{field.name}`*"
        return name, self.layout(field), _code(keys["if"]) if "if" in keys else "", " ".join(notes)

    def layout(self, field: Field) -> str:
        keys = field.keys
        if "value" in keys:
            parts = [f"= {_code(keys['value'])}"]
        elif field.contents is not None:
            parts = [_code(repr(field.contents)[1:])]
        elif field.switch_on:
            cases = (f"{_case(key)}: {self.kind(kind)}" for key, kind in field.cases.items())
            parts = ["<br>".join([f"by {_code(field.switch_on)}:", *cases])]
        else:
            parts = [self.kind(field.cases["_"])]
        for key, words in _QUALIFIERS.items():
            if key in keys:
                parts.append(words.format(_code(keys[key])))
        if keys.get("repeat") == "eos":
            parts.append("repeated to the end")
        return ("<br>" if field.switch_on else ", ").join(parts)

    def kind(self, kind: Kind) -> str:
        if not isinstance(kind, Use):
            return kind.name if isinstance(kind, Number) else kind
        page = self.pages[kind.type.spec]
        link = f"[{kind.type.name}]({'' if page == self.path else page.name}#{''.join(kind.type.path)})"
        return f"{link} with {_code(', '.join(kind.args))}" if kind.args else link


_QUALIFIERS = {
    "enum": "enum {}",
    "encoding": "in {}",
    "size": "size {}",
    "size-eos": "to the end",
    "process": "through {}",
    "pos": "at {}",
    "io": "of {}",
    "repeat-expr": "{} times",
    "repeat-until": "repeated until {}",
}


def _remarks(keys: dict[str, Any]) -> Iterator[str]:
    if "-string-table" in keys:
        yield "It has a string table of its own."
    if "-newest" in keys:
        yield f"Known up to {keys['-newest']}."
    if "-orig-id" in keys:
        names = ksy.as_list(keys["-orig-id"])
        yield f"Original name{'s' if len(names) > 1 else ''}: {', '.join(map(_code, names))}."


def _member(value: int, member: Any) -> tuple[str, ...]:
    keys = member if isinstance(member, dict) else {"id": member}
    return _case(str(value)), f"`{keys['id']}`", " ".join([keys.get("doc", ""), *_remarks(keys)])


def _case(key: str) -> str:
    if key.isdigit() and int(key) > 0xFFFF:
        return f"`0x{int(key):08X}`"
    return "other" if key == "_" else f"`{key.rpartition('::')[2]}`"


def _table(head: tuple[str, ...], rows: list[tuple[str, ...]]) -> Iterator[str]:
    if rows:
        for row in (head, ("---",) * len(head), *rows):
            yield "| " + " | ".join(_line(cell).replace("|", "\\|") for cell in row) + " |"
        yield ""


def _code(value: object) -> str:
    return f"`{_line(ksy.source(value))}`"


def _line(text: str) -> str:
    return " ".join(text.split())
