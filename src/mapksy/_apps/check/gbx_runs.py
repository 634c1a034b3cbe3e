"""What is wrong or odd in a replay, ghost, clip file or object."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from mapksy._errors import Finding, MapError, unreadable, warning
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.part_reader import UnknownLayout
from mapksy.gbx._replay.clip import ClipFile
from mapksy.gbx._replay.object import Object
from mapksy.gbx._replay.replay import Replay, ghosts_of


def findings(document: Replay | Ghost | ClipFile | Object) -> Iterator[Finding]:
    found: list[Finding] = []
    if isinstance(document, Object):
        container = document._container
        for name in ("name", "body", "description"):
            found += _reading(partial(getattr, document, name))
        found += _reading(document.icon_image)
    else:
        file = document._file
        container = file.container
        found += [*(unreadable(error, "undecoded-chunk") for error in file.unreadable()), *file.links.newer]
    if isinstance(document, Replay):
        found += _reading(lambda: document.map) or _of_map(document)
    for ghost in ghosts_of(document):
        found += _reading(partial(getattr, ghost, "inputs")) + _reading(partial(getattr, ghost, "samples"))
    if container.trailing:
        found.append(warning("trailing-bytes", f"{len(container.trailing)} bytes follow the body"))
    told: dict[str, Finding] = {}  # A broken part fails each attribute that needs it.
    for one in found:
        told.setdefault(one.message, one)
    return iter(told.values())


def _reading(read: Callable[[], object]) -> list[Finding]:
    try:
        read()
    except UnknownLayout as error:
        return [warning("unknown-layout", str(error))]
    except MapError as error:
        return [unreadable(error)]
    return []


def _of_map(replay: Replay) -> list[Finding]:
    if replay.map is None:
        return []
    found = [one._replace(message=f"in the map: {one.message}") for one in replay.map.check()]
    if replay.map_uid and replay.map.uid and replay.map_uid != replay.map.uid:
        message = f"the header names the map {replay.map_uid!r}, but the replay holds {replay.map.uid!r}"
        found.append(warning("copies-disagree", message))
    return found
