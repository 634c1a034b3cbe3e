"""Loads a Celaria map."""

from __future__ import annotations

from mapksy._core.formats import BY_NAME, load_among
from mapksy._core.sources import Source
from mapksy._kaitai import tree
from mapksy._limits import Limits
from mapksy._work import Unit, spend
from mapksy.celaria._map import Map
from mapksy.celaria._versions import ROOTS


def load(source: Source, limits: Limits | None = None) -> Map:
    """Reads a cmap or an ecmap. Any other format is an `UnknownFormatError`."""
    loaded: Map = load_among(source, ROOTS, limits)
    return loaded


def read(data: bytes, limits: Limits) -> Map:
    root = ROOTS["cmap" if BY_NAME["cmap"].matches(data) else "ecmap"]
    loaded = object.__new__(Map)
    loaded._adopt_tree(tree.detach(tree.parse(root, data, limits)), limits)
    spend(Unit.PART, len(loaded.entities))
    return loaded
