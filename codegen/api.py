"""`python -m codegen.api` writes the API reference, from the docstrings and types of what each package exports."""

from __future__ import annotations

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import EnumType
from functools import cache, cached_property
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from codegen.api_types import ROOT, inferred_types
from mapksy._core.fields import Field

FOLDER = ROOT / "docs" / "api"
PACKAGES = ["mapksy", *(f"mapksy.{name}" for name in ("celaria", "gbx", "gdplace", "oglr", "teeworlds"))]
_HEAD = "<!-- Generated from the docstrings by `make api`. Do not edit. -->"
_NOT_FOR_USERS = {"mapksy.celaria.Entity", "mapksy.gbx.Object"}
"""Classes that users must not construct, although their parameters have public types."""


@dataclass
class Entry:
    """One public name: something that a package exports, or a member of an exported class."""

    path: str
    """The full name, such as "mapksy.gbx.Map.name"."""
    text: str
    code: str = ""
    """A signature, or a name with its type. For an attribute without an annotation, it is empty until `render`."""
    is_read_only: bool = False
    notes: list[str] = field(default_factory=list)
    members: list[Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]


class _Declaration(NamedTuple):
    """What the source says about a variable. Python itself does not keep the string that follows one."""

    annotation: str = ""
    text: str = ""


def entries_without_text() -> list[str]:
    exports = [entry for package in PACKAGES for entry in _exports(package)]
    return [one.path for entry in exports for one in (entry, *entry.members) if not one.text.strip()]


def render() -> dict[Path, str]:
    """The content of each page."""
    exports = {package: _exports(package) for package in PACKAGES}
    untyped = [
        one for entries in exports.values() for entry in entries for one in entry.members if not one.code
    ]
    types = inferred_types([member.path for member in untyped])
    for member in untyped:
        member.code = f"{member.name}: {types[member.path]}"
    pages = {
        FOLDER / f"{package.rpartition('.')[2]}.md": "\n\n".join(filter(None, _page(package, entries))) + "\n"
        for package, entries in exports.items()
    }
    links = [f"- [`{name}`]({path.name})" for name, path in zip(PACKAGES, pages, strict=True)]
    return pages | {FOLDER / "README.md": "\n".join([_HEAD, "", "# API reference", "", *links, ""])}


def _page(package: str, entries: list[Entry]) -> Iterator[str]:
    yield from (_HEAD, f"# `{package}`", inspect.getdoc(import_module(package)) or "")
    for entry in entries:
        yield from (f"## {entry.name}", entry.code and f"`{entry.code}`", entry.text, *entry.notes)
        yield "\n".join(
            f"- `{one.code}`{' (read-only)' * one.is_read_only}: {' '.join(one.text.split())}"
            for one in entry.members
        )


def _exports(package_name: str) -> list[Entry]:
    """Functions come first, and then the classes."""
    package, entries = import_module(package_name), []
    for name in sorted(package.__all__, key=lambda name: (name[0].isupper(), name)):
        path, value = f"{package_name}.{name}", getattr(package, name)
        if isinstance(value, type):
            entries.append(_class(path, value, package))
        elif inspect.isfunction(value):
            entries.append(Entry(path, inspect.getdoc(value) or "", f"{name}{_signature(value)}"))
        else:
            found = (_declarations(module).get(name) for module in _loaded_modules(package_name))
            text = next((one.text for one in found if one), "")
            entries.append(Entry(path, text, f"{name} = {_unqualified(repr(value))}"))
    return entries


def _class(path: str, cls: type, package: ModuleType) -> Entry:
    """Members that a class inherits from an exported base are listed under that base."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("mapksy")]
    public = [import_module("mapksy").Document, *(getattr(package, name) for name in package.__all__)]
    exported = [base for base in ours[1:] if base in public]
    own = [base for base in reversed(ours) if not any(issubclass(one, base) for one in exported)]
    text = inspect.cleandoc(cls.__doc__ or "")
    # A named tuple or dataclass without a docstring gets its signature as one.
    entry = Entry(path, "" if text.startswith(f"{cls.__name__}(") else text)
    if exported:
        entry.notes.append(f"It inherits from {', '.join(f'`{base.__name__}`' for base in exported)}.")
    declared = {
        name: one for base in own for name, one in _declarations(base.__module__, base.__name__).items()
    }
    # A class that has only constants is listed like an enum.
    constants = {name: getattr(cls, name) for name, one in declared.items() if one.annotation == "Final"}
    if isinstance(cls, EnumType):
        members: dict[str, Any] = dict(cls.__members__)
        constants = {name: member.value for name, member in members.items()}
    if constants.keys() >= declared.keys() and constants:
        entry.notes.append(", ".join(f"`{name} = {value!r}`" for name, value in constants.items()))
        return entry
    if any("__init__" in vars(base) or "_fields" in vars(base) for base in ours) and _can_construct(
        path, cls
    ):
        entry.code = f"{cls.__name__}{_signature(cls).removesuffix(' -> None')}"
    names = {*declared, *(name for base in own for name in vars(base))}
    entry.members = [
        _member(f"{path}.{name}", cls, declared.get(name, _Declaration()))
        for name in sorted(names)
        if not name.startswith("_")
    ]
    return entry


def _can_construct(path: str, cls: type) -> bool:
    """Users cannot call a constructor that needs an object of an internal class."""
    if inspect.isabstract(cls) or path in _NOT_FOR_USERS:
        return False
    required = [one for one in inspect.signature(cls).parameters.values() if one.default is one.empty]
    mentioned = {word for one in required for word in re.findall(r"\w+", _written(one.annotation))}
    return not mentioned & _internal_classes()


@cache
def _internal_classes() -> set[str]:
    exported = {name for package in PACKAGES for name in import_module(package).__all__}
    return {
        name
        for module in _loaded_modules("mapksy")
        for name, value in vars(sys.modules[module]).items()
        if isinstance(value, type) and value.__module__ == module and name not in exported
    }


def _loaded_modules(package: str) -> list[str]:
    return sorted(name for name in sys.modules if name.startswith(f"{package}."))


def _member(path: str, cls: type, declared: _Declaration) -> Entry:
    entry = Entry(path, declared.text)
    member, annotation = inspect.getattr_static(cls, entry.name, None), declared.annotation
    if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
        method = getattr(cls, entry.name)
        return Entry(path, inspect.getdoc(method) or "", f"{entry.name}{_signature(method)}")
    if isinstance(member, Field):
        entry.text, annotation = inspect.cleandoc(member.__doc__ or declared.text), ""
    elif isinstance(member, property | cached_property):
        getter: Any = member.fget if isinstance(member, property) else member.func
        entry.text = inspect.getdoc(member) or declared.text
        entry.is_read_only = getattr(member, "fset", None) is None
        annotation = _written(getattr(getter, "__annotations__", {}).get("return", ""))
    annotation = re.sub(r"^(?:ClassVar|Final)\[(.*)\]$", r"\1", annotation)
    entry.code = annotation and f"{entry.name}: {_unqualified(annotation)}"
    return entry


@cache
def _declarations(module: str, class_name: str | None = None) -> dict[str, _Declaration]:
    """The variables of a module, or of a class in that module."""
    path = getattr(sys.modules[module], "__file__", None)
    body = ast.parse(Path(path).read_text("utf-8")).body if path else []
    if class_name:
        body = next(
            (one.body for one in body if isinstance(one, ast.ClassDef) and one.name == class_name), []
        )
    found = {}
    for statement, after in pairwise([*body, ast.Pass()]):
        text = ""
        if isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant):
            text = inspect.cleandoc(str(after.value.value))
        if isinstance(statement, ast.AnnAssign):
            found[ast.unparse(statement.target)] = _Declaration(ast.unparse(statement.annotation), text)
        elif isinstance(statement, ast.Assign) and text:
            found[ast.unparse(statement.targets[0])] = _Declaration("", text)
    return found


def _written(annotation: Any) -> str:
    """An annotation as text, whether or not Python has evaluated it."""
    annotation = getattr(annotation, "__forward_arg__", annotation)
    return annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)


class _Verbatim(str):
    """An annotation that `inspect` shows without quotes."""

    __repr__ = str.__str__


def _signature(function: Any) -> str:
    def verbatim(annotation: Any) -> Any:
        return annotation if annotation is inspect.Signature.empty else _Verbatim(_written(annotation))

    found = inspect.signature(function)
    parameters = [one.replace(annotation=verbatim(one.annotation)) for one in found.parameters.values()]
    shown = [one for one in parameters if one.name != "self"]
    return _unqualified(
        str(found.replace(parameters=shown, return_annotation=verbatim(found.return_annotation)))
    )


def _unqualified(text: str) -> str:
    text = re.sub(r"<(\w+\.\w+): [^>]*>", r"\1", text)  # An enum member as a default value.
    return re.sub(r"\b(mapksy|collections|pathlib|_\w+)(\.\w+)*\.(?=[A-Z])", "", text)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for page, content in render().items():
        page.write_bytes(content.encode())
