"""Writes the enums that the models show, from the `-public-enums` of each game's specs."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import fill

from codegen.ksy import Spec, SpecError, Type, camel

_HEAD = """# Generated from the specs' -public-enums by `make generate`. Do not edit.

from enum import IntEnum, StrEnum
from typing import Final
"""
_STYLES = {
    "names": ("(StrEnum)", '{upper} = "{name}"'),
    "numbers": ("(IntEnum)", "{upper} = {number}"),
    "bits": ("", "{upper}: Final = {number}"),
}
"""For each value of `as`, the bases of the class and the form of a member."""


def generate(specs: list[Spec]) -> str | None:
    """The module for the specs of one game, or None if they have no public enum."""
    classes = [text for spec in specs for type_ in spec.root.walk() for text in _classes(type_)]
    return "\n\n".join([_HEAD, *classes]) if classes else None


def _classes(type_: Type) -> Iterator[str]:
    for enum, keys in type_.keys.get("-public-enums", {}).items():
        if (style := keys.get("as", "names")) not in _STYLES:
            raise SpecError(f"{type_}: `as` is {style!r}, and not one of {', '.join(_STYLES)}")
        bases, member = _STYLES[style]
        lines = [f"class {keys.get('class', camel(enum))}{bases}:"]
        lines += [
            fill(f'"""{keys["doc"].strip()}"""', 110, initial_indent="    ", subsequent_indent="    "),
            "",
        ]
        for name, number in type_.members(enum).items():
            lines.append("    " + member.format(upper=name.upper(), name=name, number=number))
        yield "\n".join(lines) + "\n"
