"""Collects the lines of a generated module."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from codegen.ksy import Spec, Type


class Code:
    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.imports: set[str] = set()
        self._lazy: set[str] = set()
        self._constants: dict[str, str] = {}
        self._lines: list[str] = []
        self._depth = 0

    def add(self, *lines: str) -> None:
        self._lines += ["    " * self._depth + line if line else "" for line in lines]

    @contextmanager
    def block(self, head: str) -> Iterator[None]:
        self.add(f"{head}:")
        self._depth += 1
        start = len(self._lines)
        yield
        if len(self._lines) == start:
            self.add("pass")
        self._depth -= 1

    def constant(self, prefix: str, value: str) -> str:
        """The name of a module-level variable that holds `value`."""
        return self._constants.setdefault(value, f"{prefix}_{len(self._constants)}")

    def unpacker(self, layout: str, method: str = "unpack_from") -> str:
        return self.constant("UNPACK", f"Struct({layout!r}).{method}")

    def parser_class(self, type_: Type) -> str:
        self.imports.add(f"from .. import {type_.spec.id}")
        return self.constant(type_.name.upper(), f"{type_.spec.id}.{type_.class_name}")

    def lazy(self, variable: str, module: str) -> str:
        """The name of a module that is imported on first use."""
        self._lazy.add(f"{variable} = Lazy(globals(), {variable!r}, {module!r})")
        return variable

    def lazy_class(self, type_: Type) -> str:
        return f"{self.lazy(f'{type_.spec.id}_', f'..{type_.spec.id}')}.{type_.class_name}"

    def function(self, prefix: str, type_: Type) -> str:
        """The name of a type's generated function, qualified with its module if the type is in another spec."""
        name = f"{prefix}_{type_.symbol}"
        return (
            name
            if type_.spec is self.spec
            else f"{self.lazy(f'for_{type_.spec.id}', f'.{type_.spec.id}')}.{name}"
        )

    def render(self, is_checked: bool = False) -> str:
        head = f"# Generated from {self.spec.id}.ksy by `make generate`. Do not edit."
        head += "" if is_checked else "\n# type: ignore"
        constants = "\n".join(f"{name} = {value}" for value, name in self._constants.items())
        parts = [
            head,
            "\n".join(sorted(self.imports)),
            "\n".join(sorted(self._lazy)),
            constants,
            "\n".join(self._lines),
        ]
        return "\n\n".join(filter(None, parts)) + "\n"
