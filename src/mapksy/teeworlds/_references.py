"""A map's lists of images, envelopes and sounds. Layers refer to them by index, so an edit updates the layers."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from mapksy._core.lists import ListChange, Members, ModelList
from mapksy._errors import MapError, ParseError
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._info import Info
from mapksy.teeworlds._item_nodes import NUMBERED, Kind
from mapksy.teeworlds._items import FormerUse, Item
from mapksy.teeworlds._resources import Image, Sound

_MODELS: dict[Kind, type[Item]] = {
    Kind.info: Info,
    Kind.image: Image,
    Kind.envelope: Envelope,
    Kind.sound: Sound,
}


class ReferenceTargets(dict[Kind, dict[int, Item | None]]):
    """The items that a layer's numbers referred to in the map that it came from. Copies of the layer share this."""

    def __deepcopy__(self, memo: dict[int, Any]) -> ReferenceTargets:
        return self


class ResourceLists:
    """A map's info, images, envelopes and sounds, by kind. It refers to the layers weakly, to avoid a cycle."""

    def __init__(self, layers: Callable[[], Sequence[Item]]) -> None:
        self._layers = weakref.WeakMethod(layers)
        self._lists: dict[Kind, Members[Any]] = {kind: Members() for kind in _MODELS}
        self.zone_cache: dict[str, Any] = {}
        """The shapes of each zone, by name. It is cleared when a list, a name or a size changes."""

    def read(self, loaded: LoadedFile, reused: Mapping[int, Item]) -> None:
        """Fills the lists from a file. `reused` has existing models for some items, by item index."""
        self.loaded = loaded
        self._cleaned: set[Kind] = set()
        self.zone_cache.clear()
        for kind, cls in _MODELS.items():
            pairs = zip(loaded.indices(kind), loaded.parse(kind), strict=True)
            self._lists[kind].reset(
                cls._load(node, loaded, index, reused.get(index)) for index, node in pairs
            )
        if not self[Kind.info]:
            self[Kind.info].reset([Info()])

    def __getitem__(self, kind: Kind) -> Members[Any]:
        return self._lists[kind]

    def editable(self, kind: Kind) -> ModelList[Any]:
        """Returns the images, envelopes or sounds as a list whose edits update the layers."""
        return ModelList(self[kind], _MODELS[kind], partial(self._renumber, kind))

    def get(self, kind: Kind, number: int) -> Any:
        """Returns the item that a reference leads to, or None."""
        return self[kind][number] if 0 <= number < len(self[kind]) else None

    def targets(self, layer: Item) -> ReferenceTargets:
        """Returns the items that a layer of this map refers to."""
        found = ReferenceTargets()
        for kind in NUMBERED:
            with suppress(MapError):  # A layer that cannot be read can still be removed.
                found[kind] = {
                    one: self.get(kind, one) for one in sorted(set(layer._numbers(kind))) if one >= 0
                }
        return found

    def import_targets(self, layer: Item, targets: ReferenceTargets) -> None:
        """Points a new layer's references at the same items in this map, and adds copies of those that it lacks."""
        for kind, items in targets.items():
            numbers = layer._numbers(kind)
            moves = {one: self.number_for(kind, item) for one, item in items.items() if one in numbers}
            layer._set_numbers(kind, [moves.get(one, one) for one in numbers])

    def number_for(self, kind: Kind, item: Item | None) -> int:
        """Returns the index of the item or of an equal one. If there is neither, it appends a copy."""
        items = self[kind]
        if item is None or item in items:
            return items.index(item) if item else -1
        made = item.copy()
        made._adapt_to(self.loaded)
        if not (same := _find_equal(made, items)):
            self.editable(kind).append(made)
        return items.index(same or made)

    def _renumber(self, kind: Kind, change: ListChange[Item]) -> None:
        """Updates the layers' references after a change of the list. It looks only at the changed part."""
        items, growth = self[kind], len(change.added) - len(change.removed)
        count = len(items) - growth
        old = {at: item for where, some in change.undo for at, item in enumerate(some, where.start)}
        new = {item: at for where, _ in change.undo for at, item in enumerate(items[where], where.start)}
        shifted = range(max(where.start + len(some) for where, some in change.undo), count)
        must_clean = len(items) > len(self.loaded.indices(kind)) and kind not in self._cleaned
        is_affected = old or shifted or must_clean or any(item._former_uses for item in change.added)
        layers = method() if is_affected and (method := self._layers()) else ()
        # A limit can still stop this, so it comes before any change.
        references = {layer: _readable_numbers(layer, kind) for layer in layers}
        for item in change.added:
            item._adapt_to(self.loaded)

        moves = {
            at: new[item] if item in new else _successor(item, at, change, new) for at, item in old.items()
        }
        removed = {at: item for at, item in old.items() if item not in new}
        # After `images[0] = other` the layers belong to `other` for good, unless that was a step of a swap.
        value = change.assigned
        is_moved = value and value not in change.added and value._home and value._home() is items
        may_return = value is None or is_moved or items.originals
        for layer, numbers in references.items():
            numbers = self._without_dangling(kind, layer, numbers, count) if must_clean else numbers
            for at in removed.keys() & numbers if may_return else ():
                places = [place for place, one in enumerate(numbers) if one == at]
                removed[at]._former_uses += (FormerUse(layer, places, len(numbers), moves[at]),)
            references[layer] = [one + growth if one in shifted else moves.get(one, one) for one in numbers]
        for item in change.added:
            _restore_uses(item, new[item], references)
        for layer, numbers in references.items():
            layer._set_numbers(kind, numbers)
        if must_clean:
            self._cleaned.add(kind)
        self.zone_cache.clear()

    def _without_dangling(self, kind: Kind, layer: Item, numbers: list[int], count: int) -> list[int]:
        """Clears the references that led nowhere in the file, so that a new item does not capture them.

        A reference that the user set before adding its item is kept.
        """
        if layer._loaded is not self.loaded or max(numbers, default=-1) < count:
            return numbers
        stored = layer._load(self.loaded.parse_item(Kind.layer, layer._index), self.loaded, layer._index)
        dangling = {one for one in _readable_numbers(stored, kind) if one >= count}
        return [-1 if one in dangling else one for one in numbers]


def _readable_numbers(layer: Item, kind: Kind) -> list[int]:
    """A damaged layer has no references to update. It is saved as it is, and `check` reports it."""
    try:
        return layer._numbers(kind)
    except ParseError:
        return []


def _successor(removed: Item, index: int, change: ListChange[Item], new: Mapping[Item, int]) -> int:
    """Returns the number that replaces a removed item's: the item assigned in its place, an equal one, or -1."""
    if change.assigned is not None:
        return index
    return new[same] if change.added and (same := _find_equal(removed, change.added)) else -1


def _find_equal(item: Item, among: Iterable[Item]) -> Item | None:
    shown = repr(item)
    if not (alike := [one for one in among if repr(one) == shown]):
        return None
    content = item.to_dict()
    return next((one for one in alike if one.to_dict() == content), None)


def _restore_uses(item: Item, number: int, references: Mapping[Item, list[int]]) -> None:
    """Gives an item that is added again its former references, except those that were changed meanwhile."""
    for layer, places, total, became in item._former_uses:
        numbers = references.get(layer, [])
        for place in places if len(numbers) == total else ():
            if numbers[place] == became:
                numbers[place] = number
    item._former_uses = ()
