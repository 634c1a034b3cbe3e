"""The values that `diff` compares in a replay, ghost, clip file or other GBX object, and the splits of two runs."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from mapksy._apps.diff import gbx as of_map
from mapksy._apps.diff.outline import Fields, Listing, Opaque, or_error, same, show
from mapksy._apps.race_times import clock
from mapksy._core.models import known, public_properties
from mapksy._core.text import counted
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.gbx._replay.object import Object
from mapksy.gbx._replay.replay import Replay, map_uid_of, own_run


def outline(document: ReadOnlyFile) -> Fields:
    cls: type = type(document)
    fields = {name: or_error(_value, document, name) for name in public_properties(cls) if name != "ghost"}
    return fields | ({"icon": or_error(_icon, document)} if isinstance(document, Object) else {})


def splits(old: object, new: object) -> Iterator[tuple[str, str, int | None, int | None]]:
    """For two runs of one map, yields the name, a description and both times of each checkpoint and the finish.

    It yields nothing if all the times are equal.
    """
    if not (isinstance(old, Replay | Ghost) and isinstance(new, Replay | Ghost)):
        return
    uids = [or_error(map_uid_of, one) for one in (old, new)]
    if None not in uids and uids[0] != uids[1]:
        return
    (old_times, old_finish), (new_times, new_finish) = _times(own_run(old)), _times(own_run(new))
    rows = [
        (f"checkpoint {number}", *pair) for number, pair in enumerate(zip_longest(old_times, new_times), 1)
    ]
    rows.append(("finish", old_finish, new_finish))
    if all(before == after for _, before, after in rows):
        return
    for name, before, after in rows:
        text = " -> ".join("none" if time is None else clock(time) for time in (before, after))
        if before is not None and after is not None:
            text += f" ({'-' if after < before else '+'}{clock(abs(after - before))})"
        yield name, text, before, after


def _times(ghost: Ghost | None) -> tuple[list[int], int | None]:
    """The times at the checkpoints before the finish, and the finish time."""
    if ghost is None:
        return [], None
    times, finish = known(ghost, "checkpoints", "time").values()
    return (times[:-1] if times and times[-1] == finish else times or []), finish


def _value(document: ReadOnlyFile, name: str) -> Any:
    value = getattr(document, name)
    match name:
        case "map":
            return value and of_map.outline(value)
        case "ghosts":
            return _ghosts(value)
        case "clips" | "clip":
            return of_map.clips({"replay": value} if name == "clips" else {"file": [value]})
        case "inputs":
            return Opaque.of(ascii(value).encode(), counted(len(value), "change"))
        case "samples":
            return Opaque.of(value.tobytes(), counted(len(value), "sample"))
        case "body":
            return Opaque.of(value)
    return document._plain(name)


def _ghosts(ghosts: list[Ghost]) -> Listing:
    keys = (same("login", "nickname", "time"), same("login", "nickname"), same("vehicle"))
    return Listing("ghosts", ghosts, outline, lambda ghost: f"ghost {show(ghost['nickname'])}", keys)


def _icon(thing: Object) -> Opaque | None:
    image = thing.icon_image()
    return Opaque.of(image.tobytes(), f"{image.width} x {image.height} pixels") if image else None
