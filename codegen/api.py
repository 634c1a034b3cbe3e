"""`python -m codegen.api` writes the API reference, from the docstrings of what each package exports."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Iterator
from enum import EnumType
from functools import cache
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "api"
PACKAGES = ["mapksy", *(f"mapksy.{name}" for name in ("celaria", "gbx", "gdplace", "oglr", "teeworlds"))]
_HEAD = "<!-- Generated from the docstrings by `make api`. Do not edit. -->"


def render() -> dict[Path, str]:
    pages = {
        FOLDER / f"{name.rpartition('.')[2]}.md": "\n\n".join(_package(name)) + "\n" for name in PACKAGES
    }
    links = [f"- [`{name}`]({path.name})" for name, path in zip(PACKAGES, pages, strict=True)]
    return pages | {FOLDER / "README.md": "\n".join([_HEAD, "", "# API reference", "", *links, ""])}


def _package(name: str) -> Iterator[str]:
    package = import_module(name)
    yield from (_HEAD, f"# `{name}`", inspect.getdoc(package) or "")
    for short in sorted(package.__all__, key=lambda short: (short[0].isupper(), short)):
        value = getattr(package, short)
        yield f"## {short}"
        if isinstance(value, type):
            yield from filter(None, _class(value, package))
        elif callable(value) and not hasattr(value, "__args__"):
            yield from filter(None, (f"`{short}{_signature(value)}`", inspect.getdoc(value)))
        else:
            yield f"`{_unqualified(repr(value))}`"


def _class(cls: type, package: Any) -> Iterator[str]:
    """What a class has from an exported base is listed there."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("mapksy")]
    public = [import_module("mapksy").Document, *(getattr(package, name) for name in package.__all__)]
    exported = [base for base in ours[1:] if base in public]
    own = [base for base in ours if not any(issubclass(one, base) for one in exported)]
    doc = inspect.cleandoc(cls.__doc__ or "")
    if any("__init__" in vars(base) or "_fields" in vars(base) for base in ours) and not isinstance(
        cls, EnumType
    ):
        yield f"`{cls.__name__}{_signature(cls).removesuffix(' -> None')}`"
    yield "" if doc.startswith(f"{cls.__name__}(") else doc
    if exported:
        yield f"It has all of {', '.join(f'`{base.__name__}`' for base in exported)}."
    if isinstance(cls, EnumType):
        members: dict[str, Any] = dict(cls.__members__)
        yield ", ".join(f"`{name} = {member.value!r}`" for name, member in members.items())
        return
    found = {name: one for base in reversed(own) for name, one in vars(base).items() if name[0] != "_"}
    noted = {name: doc for base in reversed(own) for name, doc in _notes(base).items() if name[0] != "_"}
    rows = [_member(cls, name, found.get(name), noted.get(name, "")) for name in sorted(found | noted)]
    yield "\n".join(rows)


def _member(cls: type, name: str, member: object, doc: str) -> str:
    head = f"`{name}`"
    if isinstance(member, property):
        head, doc = head + " (read-only)" * (member.fset is None), inspect.getdoc(member) or doc
    elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
        method = getattr(cls, name)
        head, doc = f"`{name}{_signature(method)}`", inspect.getdoc(method) or ""
    return f"- {head}: {' '.join(doc.split())}".removesuffix(": ")


@cache
def _notes(cls: type) -> dict[str, str]:
    """The strings that follow a class's attributes, which Python itself does not keep."""
    module = ast.parse(inspect.getsource(import_module(cls.__module__)))
    bodies = [one.body for one in module.body if isinstance(one, ast.ClassDef) and one.name == cls.__name__]
    return {
        ast.unparse(first.target): str(second.value.value)
        for body in bodies
        for first, second in pairwise(body)
        if isinstance(first, ast.AnnAssign)
        and isinstance(second, ast.Expr)
        and isinstance(second.value, ast.Constant)
    }


class _Verbatim(str):
    """An annotation that `inspect` shows as it was written."""

    __repr__ = str.__str__


def _signature(function: Any) -> str:
    def written(annotation: Any) -> Any:
        text = getattr(annotation, "__forward_arg__", annotation)
        return _Verbatim(text) if isinstance(text, str) else text

    found = inspect.signature(function)
    parameters = [one.replace(annotation=written(one.annotation)) for one in found.parameters.values()]
    shown = [one for one in parameters if one.name != "self"]
    return _unqualified(
        str(found.replace(parameters=shown, return_annotation=written(found.return_annotation)))
    )


def _unqualified(text: str) -> str:
    return re.sub(r"mapksy(\.\w+)*\.(?=[A-Z])", "", re.sub(r"<(\w+\.\w+): [^>]*>", r"\1", text))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, page in render().items():
        path.write_bytes(page.encode())
