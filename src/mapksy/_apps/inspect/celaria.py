"""`unpack` and `inspect` for a Celaria map, which the specs read without any unpacking."""

from __future__ import annotations

from typing import Any

from mapksy._apps.inspect.parts import Part
from mapksy._core.formats import BY_NAME
from mapksy._kaitai import tree
from mapksy._limits import Limits
from mapksy.celaria._versions import ROOTS


def _root(data: bytes) -> Any:
    return ROOTS["cmap" if BY_NAME["cmap"].matches(data) else "ecmap"]


def parts(data: bytes, limits: Limits) -> list[Part]:
    return [Part("", data, _root(data), "the file as it is")]


def traces(data: bytes, limits: Limits) -> list[tree.Trace]:
    return [tree.trace(_root(data), data, limits)]
