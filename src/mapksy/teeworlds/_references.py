"""The images, envelopes and sounds of a map, and how the references to them follow an edit."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from mapksy._core.lists import ListChange, Members, ModelList
from mapksy._errors import MapError, ParseError
from mapksy.teeworlds._datafile import LoadedFile
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._item_nodes import NUMBERED, Body, Kind
from mapksy.teeworlds._items import FormerUse, Item
from mapksy.teeworlds._resources import Image, Info, Sound

M = TypeVar("M", bound=Item)

_MODELS: dict[Kind, type[Item]] = {
    Kind.info: Info,
    Kind.image: Image,
    Kind.envelope: Envelope,
    Kind.sound: Sound,
}


def load_item(cls: type[M], node: Body, loaded: LoadedFile, index: int, reused: Item | None = None) -> M:
    """The model of an item of a file. An old model can be `reused`, so that whoever holds it sees the new item."""
    item = reused if type(reused) is cls else object.__new__(cls)
    item._start(node, loaded, index)
    return item


def numbers_of(layer: Item, kind: Kind) -> list[int]:
    """No game can read a layer that is broken either. It is saved as it is, and `check` reports it."""
    try:
        return layer._numbers(kind)
    except ParseError:
        return []


class ReferenceTargets(dict[Kind, dict[int, Item | None]]):
    """What the numbers of a layer meant in the map that it left. They mean the same in a copy of the layer."""

    def __deepcopy__(self, memo: dict[int, Any]) -> ReferenceTargets:
        return self


class ResourceLists:
    """The part of a map that its layers point at. It does not keep them alive."""

    def __init__(self, layers: Callable[[], Sequence[Item]]) -> None:
        self._layers = weakref.WeakMethod(layers)
        self._lists: dict[Kind, Members[Any]] = {}
        self.zone_cache: dict[str, Any] = {}
        """What zones have worked out, by name. It is emptied when a list, a name or a size changes."""

    def read(self, loaded: LoadedFile, reused: Mapping[int, Item]) -> None:
        self.loaded = loaded
        self._settled: set[Kind] = set()
        self.zone_cache.clear()
        for kind, held in self._lists.items():
            held.reset(self._load(kind, reused))

    def _load(self, kind: Kind, reused: Mapping[int, Item]) -> list[Item]:
        loaded, cls = self.loaded, _MODELS[kind]
        pairs = zip(loaded.indices(kind), loaded.parse(kind), strict=True)
        items = [load_item(cls, node, loaded, at, reused.get(at)) for at, node in pairs]
        return items or ([Info()] if kind == Kind.info else [])

    def __getitem__(self, kind: Kind) -> Members[Any]:
        if kind not in self._lists:
            self._lists[kind] = Members(self._load(kind, {}))
        return self._lists[kind]

    def layers(self) -> Sequence[Item]:
        return method() if (method := self._layers()) else ()

    def targets(self, layer: Item) -> ReferenceTargets:
        found = ReferenceTargets()
        for kind in NUMBERED:
            with suppress(MapError):  # A layer that cannot be read can still be removed.
                used = sorted(one for one in set(layer._numbers(kind)) if one >= 0)
                found[kind] = {one: self[kind][one] if one < len(self[kind]) else None for one in used}
        return found

    def bring(self, layer: Item, targets: ReferenceTargets) -> None:
        """Makes the numbers of a layer that joins lead to the same things here, or to copies of them."""
        for kind, items in targets.items():
            numbers = layer._numbers(kind)
            moves = {one: self._place(kind, item) for one, item in items.items() if one in numbers}
            layer._set_numbers(kind, [moves.get(one, one) for one in numbers])

    def _place(self, kind: Kind, item: Item | None) -> int:
        held = self[kind]
        if item is None or item in held:
            return held.index(item) if item else -1
        made = item.copy()
        made._adapt_to(self.loaded)
        if not (same := _equal(made, held)):
            resource_list(self, kind).append(made)
        return held.index(same or made)

    def settle(self, kind: Kind, layer: Item, numbers: list[int], count: int) -> list[int]:
        """Clears what led nowhere in the file. A reference that was set ahead of its item is meant to find it."""
        if kind in self._settled or layer._loaded is not self.loaded or max(numbers, default=-1) < count:
            return numbers
        (node,) = self.loaded.parse(Kind.layer, range(layer._index, layer._index + 1))
        stored = load_item(type(layer), node, self.loaded, layer._index)
        dangling = {one for one in numbers_of(stored, kind) if one >= count}
        return [-1 if one in dangling else one for one in numbers]


def _equal(item: Item, among: Iterable[Item]) -> Item | None:
    shown = repr(item)
    if not (alike := [one for one in among if repr(one) == shown]):
        return None
    content = item.to_dict()
    return next((one for one in alike if one.to_dict() == content), None)


def resource_list(resources: ResourceLists, kind: Kind) -> ModelList[Any]:
    """The images, envelopes or sounds. Layers refer to them by index, so each change updates those references."""
    return ModelList(resources[kind], _MODELS[kind], partial(_renumber, resources, kind))


def _renumber(resources: ResourceLists, kind: Kind, change: ListChange[Item]) -> None:
    held, joined = resources[kind], set(change.added)
    before = change.order_before(held)
    must_settle = len(held) > len(resources.loaded.indices(kind))
    is_plain = held[: len(before)] == before and not any(one._former_uses for one in joined)
    is_plain &= kind in resources._settled or not must_settle
    # Read before any change, since a limit can stop it.
    references = {} if is_plain else {layer: numbers_of(layer, kind) for layer in resources.layers()}
    for item in change.added:
        item._adapt_to(resources.loaded)
    # `images[0] = new` passes the old image's layers to the new one. Only half of a swap may be undone later.
    hands_on = change.assigned is not None
    may_return = not hands_on or (change.assigned not in joined and change.assigned in held)
    places = {item: at for at, item in enumerate(held)}
    moves = {at: places.get(item, at if hands_on else -1) for at, item in enumerate(before)}
    left = {at: item for at, item in enumerate(before) if item not in places}
    for at, item in left.items() if joined and not hands_on else ():
        moves[at] = places[same] if (same := _equal(item, change.added)) else -1
    for layer, numbers in references.items():
        numbers = resources.settle(kind, layer, numbers, len(before)) if must_settle else numbers
        for at in left.keys() & numbers if may_return else ():
            uses = [place for place, one in enumerate(numbers) if one == at]
            left[at]._former_uses += (FormerUse(layer, uses, len(numbers), moves[at]),)
        references[layer] = [moves.get(one, one) for one in numbers]
    for item in joined:
        _restore(item, places[item], references)
    for layer, numbers in references.items():
        layer._set_numbers(kind, numbers)
    if must_settle:
        resources._settled.add(kind)
    resources.zone_cache.clear()


def _restore(item: Item, number: int, references: Mapping[Item, list[int]]) -> None:
    """Gives an item that comes back the references that it had, unless they were changed since."""
    for layer, places, total, became in item._former_uses:
        numbers = references.get(layer, [])
        for place in places if len(numbers) == total else ():
            if numbers[place] == became:
                numbers[place] = number
    item._former_uses = ()
