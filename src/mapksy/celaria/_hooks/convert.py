"""A Celaria map in the other format, or another version."""

from __future__ import annotations

from copy import deepcopy

from mapksy._core.hooks import Converted, Target
from mapksy.celaria import _versions
from mapksy.celaria._map import Map
from mapksy.celaria._versions import ROOTS


def convert(map_: Map, target: Target) -> Converted:
    target.allow("a Celaria map", "version")
    format = next((name for name in ROOTS if target.suffix.endswith(f".{name}")), map_.format)
    root, losses = _versions.convert(deepcopy(map_._root), format, target.version)
    return Converted(map_._write(root), tuple(losses))
