"""Adds the casts that C# needs and the compiler does not write. They change no value in any target.

In C#, a number with an `if` is nullable, and so cannot be a size, a position or an argument. An index must be a
plain `int`. The compiler also omits the brackets when it converts a computed number to an enum. The source specs
cannot have these casts, because the writers compute `len_x` only from a plain `size: len_x`.
"""

from __future__ import annotations

import re

from codegen import ksy
from codegen.bundle.flatten import Keys

_NUMBER = re.compile(r"[usf][1248]")
_PATH = re.compile(r"\w+(?:\s*\.(?:as<\w+>|\w+))*")
_INDEX = re.compile(r"(?<=[\w\])])\[((?:[^][]|\[[^][]*\])+)\]")


def add_casts(bundle: Keys) -> None:
    for type_ in (bundle, *bundle["types"].values()):
        caster = _Caster(bundle, type_)
        for field in _members(type_).values():
            caster.cast_field(field)


def _members(type_: Keys) -> dict[str, Keys]:
    named = {field["id"]: field for field in (*type_.get("params", ()), *type_.get("seq", ()))}
    return {**named, **type_.get("instances", {})}


def _cast(text: str, kind: str) -> str:
    if re.fullmatch(r"\(.*\)\.as<\w+>", text, re.DOTALL):
        return text
    return f"{text}.as<{kind}>" if _PATH.fullmatch(text) else f"({text}).as<{kind}>"


class _Caster:
    def __init__(self, bundle: Keys, owner: Keys) -> None:
        self.bundle, self.owner = bundle, owner

    def operands(self, text: str) -> list[Keys]:
        """The fields that the paths of an expression end on."""
        return [self.follow(self.owner, path)[0] for path in _PATH.findall(_INDEX.sub("", text))]

    def follow(self, holder: Keys, path: str) -> tuple[Keys, Keys]:
        """The field that a path ends on, and its type. Both are empty if the path cannot be resolved."""
        field = Keys()
        for step in re.split(r"\s*\.", path):
            if step.startswith("as<"):
                field = {"type": step[3:-1]}
            elif step in _members(holder) or step not in ("first", "last"):
                field = _members(holder).get(step, {})
            if _PATH.fullmatch(alias := _INDEX.sub("", str(field.get("value", "")))):
                holder = self.follow(holder, alias)[1]
            else:
                name = re.split(r"\W", str(field.get("type")))[0]
                holder = self.bundle if step == "_root" else self.bundle["types"].get(name, {})
        return field, holder

    def may_be_null(self, text: str) -> bool:
        return any("if" in field and "repeat" not in field for field in self.operands(text))

    def is_wide(self, text: str) -> bool:
        """Whether an expression uses a number that does not fit an `int`, directly or through an instance."""
        picked = [_members(self.owner).get(path, {}).get("value", "") for path in _PATH.findall(text)]
        fields = [field for one in (text, *picked) for field in self.operands(str(one))]
        return any(field.get("type") in ("u4", "u8", "s8") for field in fields)

    def cast_field(self, field: Keys) -> None:
        for key in ("io", "pos", "size", "value", "repeat-expr", "if"):
            if isinstance(field.get(key), str):
                field[key] = self.cast_indices(field[key])
                if key in ("pos", "size") and self.may_be_null(field[key]):
                    field[key] = _cast(field[key], "s8")
        if "enum" in field and "value" in field and not _PATH.fullmatch(str(field["value"])):
            field["value"] = _cast(field["value"], "s4")
        if isinstance(kind := field.get("type"), dict):
            kind["cases"] = {key: self.cast_arguments(use) for key, use in kind["cases"].items()}
        elif kind:
            field["type"] = self.cast_arguments(kind)

    def cast_indices(self, text: str) -> str:
        def cast(match: re.Match[str]) -> str:
            index = self.cast_indices(match[1])
            return f"[{_cast(index, 's4') if self.is_wide(index) or self.may_be_null(index) else index}]"

        return _INDEX.sub(cast, text)

    def cast_arguments(self, use: str) -> str:
        use = self.cast_indices(use)
        name, _, rest = use.strip().partition("(")
        if not rest:
            return use
        before = list(ksy.split_arguments(rest[:-1]))
        after = [
            _cast(text, param["type"])
            if _NUMBER.fullmatch(param.get("type", "")) and "enum" not in param and self.may_be_null(text)
            else text
            for text, param in zip(before, self.bundle["types"][name]["params"], strict=True)
        ]
        return use if after == before else f"{name}({', '.join(after)})"
