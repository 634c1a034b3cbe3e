"""Moves a whole track, and merges one map's track into another map."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import index
from typing import Any, Protocol

from mapksy._core.text import counted
from mapksy._errors import LossError, WriteError
from mapksy.gbx._map import embedded
from mapksy.gbx._map.elements import attachments
from mapksy.gbx._map.elements.blocks import FIRST_WITH_GHOSTS, Block
from mapksy.gbx._map.elements.convert_element import converted
from mapksy.gbx._map.elements.item_links import new_links
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.list_context import ListContext, new_map_id
from mapksy.gbx._map.elements.lists import Elements
from mapksy.gbx._map.values import Int3

_DROPPABLE: dict[str, tuple[str, object]] = {
    "color": ("color", "none"),
    "lightmap_quality": ("lightmap_quality", "normal"),
    "animation_offset": ("animation_offset", 0),
    "skin": ("skin", None),
    "waypoint": ("waypoint", None),
    "scale": ("scale", None),
    **dict.fromkeys(("pivot_x", "pivot_y", "pivot_z"), ("pivot", None)),
}
"""By the field that a conversion's error names: the attribute that can be dropped, and its value then."""


class _Map(Protocol):
    """The parts of a `Map` that are used here."""

    @property
    def _elements(self) -> Elements: ...
    @property
    def size(self) -> Int3 | None: ...


def _cells(offset: Sequence[int]) -> Int3:
    try:
        x, y, z = map(index, offset)
    except (TypeError, ValueError):
        raise WriteError(f"expected three whole numbers of cells, not {offset!r:.60}", "offset") from None
    return Int3(x, y, z)


def _cell(one: Block | Item, context: ListContext) -> tuple[float, ...]:
    """Where an object is in the cells of a list, which need not be its own. Only a grid block has whole numbers."""
    if isinstance(one, Block) and not one.is_free:
        return one.grid_coord + Int3(0, context.layers_above(one._context), 0)
    assert one.position and context.cell_size
    x, y, z = (length / size for length, size in zip(one.position, context.cell_size, strict=True))
    return x, y + (context.ground or 0), z


def _is_inside(cell: Iterable[float], size: Int3 | None) -> bool:
    return size is None or all(0 <= at < side for at, side in zip(cell, size, strict=True))


def _require_inside(objects: Iterable[Block | Item], offset: Int3, source: _Map, target: _Map) -> None:
    """Raises `WriteError` if an object would leave the map. One that is outside its own map may stay outside."""
    context, old_size, size = target._elements.rows("blocks").context, source.size, target.size
    leaving = [
        one
        for one in objects
        if not _is_inside(offset + _cell(one, context), size)
        and _is_inside(_cell(one, one._context), old_size)
    ]
    if leaving and size:
        cause = f"{counted(len(leaving), 'object')} would leave the map's {tuple(size)} cells, first {leaving[0]!r}"
        raise WriteError(f"{cause}; use another offset or a larger size", "offset")


def _shift(objects: Iterable[Block | Item], offset: Int3) -> None:
    for one in objects:
        if isinstance(one, Block) and not one.is_free:
            one.grid_coord += offset
        elif any(offset):
            size = one._context.cell_size
            assert one.position and size
            one.position += [cells * length for cells, length in zip(offset, size, strict=True)]


def _blocks_of(map_: _Map) -> Sequence[Block]:
    """A TMUnlimiter 2 map has its blocks in a list of their own, and only a placeholder in the usual one."""
    return map_._elements.view("unlimiter_blocks") or map_._elements.view("blocks")


def move(map_: _Map, offset: Sequence[int]) -> None:
    """`Map.move`."""
    cells, objects = _cells(offset), [*_blocks_of(map_), *map_._elements.view("items")]
    _require_inside(objects, cells, map_, map_)
    # If a cell cannot be stored, this trial fails before anything has changed.
    _shift([one.copy() for one in objects], cells)
    _shift(objects, cells)


class _Merger:
    """Makes copies of another map's objects that fit a map, and counts what the copies lack."""

    def __init__(self, target: Elements, offset: Int3) -> None:
        self.target, self.offset = target, offset
        self.losses = Counter[tuple[str, str]]()
        """Keyed by a sentence with `{}` for the count, and by the noun that is counted."""
        self._map_id = new_map_id()
        self._model_errors: dict[str, str | None] = {}

    def copies(self, name: str, objects: Sequence[Any]) -> dict[int, Any]:
        """The copies for the list `name`, by the index of their originals."""
        noun = name.removesuffix("s")
        if not objects:
            return {}
        try:
            context = self.target.context_for_adding(name)
        except WriteError as error:
            self.losses[f"{{}}: {error.cause}", noun] += len(objects)
            return {}
        # With a new map id, each merge gets macroblocks of its own, even a second one of the same map.
        source = replace(objects[0]._context, map_id=self._map_id)
        lift = context.layers_above(source)
        source = replace(source, ground=context.ground) if lift else source
        made = {}
        for at, one in enumerate(objects):
            if problem := self._problem(one, context):
                self.losses[problem, noun] += 1
                continue
            made[at] = copy = one.copy()
            copy._context = source
            on_grid = isinstance(copy, Block) and not copy.is_free
            _shift([copy], self.offset + Int3(0, lift if on_grid else 0, 0))
            self._drop_attributes(copy, context, noun)
        return made

    def _problem(self, one: Block | Item, context: ListContext) -> str | None:
        """Why the map cannot hold an object at all."""
        if isinstance(one, Block):
            if one.is_free and "_placement" in context.fixed:
                return "{} off the grid: this map's game has no free blocks"
            if not one.is_free and one._context.cell_size != context.cell_size:
                return "{} on the grid: the cells of the two maps differ in size"
        model, source = one._model, one._context.file
        if attachments.is_custom(model) and source and model not in self._model_errors:
            self._model_errors[model] = None
            try:
                embedded.missing_files(source, self.target.loaded.file, model)
            except WriteError as error:
                self._model_errors[model] = f"{{}} with a custom model: {error.cause}"
        return self._model_errors.get(model)

    def _drop_attributes(self, copy: Any, context: ListContext, noun: str) -> None:
        lost: dict[str, object] = {}
        if "_macroblock" in context.fixed and copy.macroblock is not None:
            lost["macroblock"] = copy.macroblock = None
        if isinstance(copy, Block) and copy.is_ghost and context.version < FIRST_WITH_GHOSTS:
            lost["is_ghost"] = copy.is_ghost = False
        while True:
            try:
                converted(copy, context)
                break
            except WriteError as error:
                name, value = _DROPPABLE.get(error.field, ("", None))
                if not name or name in lost:
                    raise
                setattr(copy, name, lost.setdefault(name, value))
        self.losses.update((f"the `{name}` of {{}}", noun) for name in lost)

    def link(self, source: Elements, copies: dict[str, dict[int, Any]]) -> None:
        """Gives the copies links of their own, for the attachments between them that the map can store."""
        source.write_back()
        ours, theirs = self.target.loaded.snapping, source.loaded.snapping
        kept = []
        for one in theirs.attachments(vars(theirs.content)) if theirs else ():
            if one.item in copies["items"] and one.support in copies[one.support_list]:
                if ours and ours.can_store(one):
                    kept.append(one)
                else:
                    self.losses["{} of an item to a block or item", "attachment"] += 1
        for name, links in new_links(kept).items():
            for at, copy in copies[name].items():
                copy._link = links.get(at)


def merge(map_: _Map, other: _Map, offset: Sequence[int], lossy: bool) -> list[str]:
    """`Map.merge`."""
    target, cells = map_._elements, _cells(offset)
    if target.loaded.unlimiter.refusal:
        raise WriteError(target.loaded.unlimiter.refusal, "blocks")
    target.view("items")  # If this map's items cannot be read, that is an error and no loss.
    objects: dict[str, list[Any]] = {
        "blocks": [*_blocks_of(other)],
        "items": [*other._elements.view("items")],
    }
    _require_inside([*objects["blocks"], *objects["items"]], cells, other, map_)
    merger = _Merger(target, cells)
    copies = {name: merger.copies(name, members) for name, members in objects.items()}
    merger.link(other._elements, copies)
    losses = [text.replace("{}", counted(count, noun), 1) for (text, noun), count in merger.losses.items()]
    if losses and not lossy:
        raise LossError(tuple(losses))
    for name, made in copies.items():
        target.view(name).extend(made.values())
    return losses
