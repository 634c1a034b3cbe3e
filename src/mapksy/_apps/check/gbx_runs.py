"""Checks a replay, ghost, clip file or other GBX object."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from mapksy._apps.check import gbx_times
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
        _read_attributes(document, ("name", "body", "description"), found)
        with _errors_added_to(found):
            document.icon_image()
    else:
        file = document._file
        container = file.container
        found += [*(unreadable(error, "undecoded-chunk") for error in file.unreadable()), *file.links.newer]
    if isinstance(document, Replay):
        with _errors_added_to(found):
            found += _of_map(document)
    for index, ghost in enumerate(ghosts_of(document)):
        _read_attributes(ghost, ("inputs", "samples"), found)
        with _errors_added_to(found):
            found += gbx_times.of_run(ghost, "the run" if ghost is document else f"ghosts[{index}]")
    if container.trailing:
        found.append(warning("trailing-bytes", f"{len(container.trailing)} bytes follow the body"))
    # A damaged part raises the same error for each attribute that needs it. It is reported once.
    by_message: dict[str, Finding] = {}
    for one in found:
        by_message.setdefault(one.message, one)
    return iter(by_message.values())


@contextmanager
def _errors_added_to(found: list[Finding]) -> Iterator[None]:
    try:
        yield
    except UnknownLayout as error:
        found.append(warning("unknown-layout", str(error)))
    except MapError as error:
        found.append(unreadable(error))


def _read_attributes(model: object, names: tuple[str, ...], found: list[Finding]) -> None:
    for name in names:
        with _errors_added_to(found):
            getattr(model, name)


def _of_map(replay: Replay) -> Iterator[Finding]:
    if replay.map is None:
        return
    yield from (one._replace(message=f"in the map: {one.message}") for one in replay.map.check())
    if replay.map_uid and replay.map.uid and replay.map_uid != replay.map.uid:
        message = f"the header names the map {replay.map_uid!r}, but the replay holds {replay.map.uid!r}"
        yield warning("copies-disagree", message)
