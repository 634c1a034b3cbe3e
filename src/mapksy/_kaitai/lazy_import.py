"""Imports generated modules when they are first used, since a file needs few of them."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import Any

from mapksy._kaitai.nodes import AnyNode


class Lazy:
    """A placeholder for a module in another module's globals. On first use it is replaced by the real module."""

    def __init__(self, scope: dict[str, Any], variable: str, module: str) -> None:
        self._place = scope, variable, module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        scope, variable, module = self._place
        scope[variable] = import_module(module, scope["__package__"])
        return getattr(scope[variable], name)


def companion(cls: type[AnyNode], package: str, prefix: str) -> Any:
    """Imports another piece of generated code for a parser class, such as its writer or its fast reader."""
    return _companion(cls.__module__, package, prefix, cls._ksy.path)


@cache
def _companion(parser: str, package: str, prefix: str, path: tuple[str, ...]) -> Any:
    module = import_module(f"{parser.rpartition('.')[0]}.{package}.{path[0]}")
    return getattr(module, f"{prefix}_{'__'.join(path[1:]) or 'root'}")
