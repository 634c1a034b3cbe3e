"""Reads the specs that ship in the package, and looks up the KSY keys of a parser's classes."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML


def _game(parser: Any) -> str:
    return str(parser.__module__.split(".")[2])


def _read(game: str, spec: str) -> bytes:
    return (files("mapksy.ksy") / game / f"{spec}.ksy").read_bytes()


@cache
def _keys(game: str, spec: str) -> dict[str, Any]:
    keys: dict[str, Any] = YAML(typ="safe").load(_read(game, spec))
    return keys


def spec_name(parser: Any) -> str:
    return f"{parser._ksy.path[0]}.ksy"


def spec_files(parser: Any) -> dict[str, bytes]:
    """The spec of a parser class and all that it imports, by file name."""
    game, specs = _game(parser), [parser._ksy.path[0]]
    for spec in specs:
        start = _read(game, spec).partition(b"\ndoc:")[
            0
        ]  # Parsing every GBX spec in full takes over a second.
        specs += [one for one in YAML(typ="safe").load(start)["meta"].get("imports", ()) if one not in specs]
    return {f"{spec}.ksy": _read(game, spec) for spec in specs}


def bundles() -> dict[str, bytes]:
    """The self-contained specs, by file name."""
    found = sorted((files("mapksy.generated") / "specs").iterdir(), key=lambda path: path.name)
    return {path.name: path.read_bytes() for path in found if path.name.endswith(".ksy")}


def type_keys(parser: Any) -> dict[str, Any]:
    """The KSY keys of a parser class or a node, such as `doc` and `seq`."""
    spec, *inner = parser._ksy.path
    keys = _keys(_game(parser), spec)
    for name in inner:
        keys = keys["types"][name]
    return keys


def field_keys(parser: Any, name: str) -> dict[str, Any]:
    """The KSY keys of a field or instance."""
    keys = type_keys(parser)
    found: dict[str, Any] | None = keys.get("instances", {}).get(name)
    return found or next(field for field in keys["seq"] if field["id"] == name)
