"""Attaches the copy of an item to the copy of the block or item that the original is attached to.

The two can join a map in separate calls and in either order, so each object carries a `Link` that its copies share.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mapksy._errors import WriteError
from mapksy.gbx._map.elements.index_references import Attachment, Snapping

_Id = tuple[bytes, str, int]
"""A random prefix, and the list and index that the original object had."""


class Link(NamedTuple):
    """Identifies an object that is one end of an attachment."""

    id: _Id
    supports: tuple[tuple[_Id, Attachment], ...]
    """For an attached item, the id of each object that it is attached to."""


def new_links(attachments: Iterable[Attachment]) -> dict[str, dict[int, Link]]:
    """The links for both ends of these attachments, by list and index."""
    prefix = os.urandom(8)
    links: dict[str, dict[int, Link]] = {"blocks": {}, "items": {}}
    for one in attachments:
        support = (prefix, one.support_list, one.support)
        links[one.support_list].setdefault(one.support, Link(support, ()))
        earlier = item.supports if (item := links["items"].get(one.item)) else ()
        links["items"][one.item] = Link((prefix, "items", one.item), (*earlier, (support, one)))
    return links


class LinkedObjects:
    """The objects with a link that have been in a map. The nth copy of an item belongs to the nth of its support."""

    def __init__(self, snapping: Snapping | None) -> None:
        self._snapping = snapping
        self._loaded_links = new_links(snapping.attachments(snapping.loaded) if snapping else ())
        self._copies: dict[_Id, list[Any]] = {}
        self._loaded: set[Any] = set()
        """`Snapping.update` keeps the attachments of these objects."""
        self._added_items: dict[Any, int] = {}
        """The attached items that were not loaded, each with its index in `_copies`."""
        self._refused: set[_Id] = set()
        """The supports of added items, if the map cannot store that kind of attachment."""

    def open(self, name: str, loaded: Sequence[Any]) -> None:
        """Gives the loaded objects of a list their links."""
        for at, link in self._loaded_links.get(name, {}).items():
            if at < len(loaded):
                loaded[at]._link = link
                self._copies[link.id] = [loaded[at]]
                self._loaded.add(loaded[at])

    def require_room(self, added: Sequence[Any]) -> None:
        """Raises `WriteError` if the objects complete an attachment that the map cannot store."""
        links = [one._link for one in added if one._link]
        if not (links and self._snapping):
            return
        ids = {link.id for link in links}
        refused = {id_ for link in links for id_, one in link.supports if not self._snapping.can_store(one)}
        if ids & self._refused or any(id_ in ids or id_ in self._copies for id_ in refused):
            cause = "this map cannot store an item's attachment; use `merge` with lossy=True to drop it"
            raise WriteError(cause, "items")
        self._refused |= refused

    def add(self, one: Any) -> None:
        """Records an object that has joined the map. It takes the place of a copy that was removed."""
        if (link := one._link) is None or one in (copies := self._copies.setdefault(link.id, [])):
            return
        at = next((at for at, copy in enumerate(copies) if not copy._is_in_map), len(copies))
        copies[at : at + 1] = [one]
        if link.supports and one not in self._loaded:
            self._added_items[one] = at

    def attachments(self, members: Callable[[str], Sequence[Any]]) -> Iterator[Attachment]:
        """The attachments of the added items, with the indices that both ends have now."""
        indices: Mapping[Any, int] = {
            one: at
            for name in (("blocks", "items") if self._added_items else ())
            for at, one in enumerate(members(name))
        }
        for item, number in self._added_items.items():
            for id_, one in item._link.supports if item in indices else ():
                copies = self._copies.get(id_)
                if copies and (support := copies[min(number, len(copies) - 1)]) in indices:
                    yield one._replace(item=indices[item], support=indices[support])
