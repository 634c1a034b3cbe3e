"""Keeps the header and its XML in step with the map's content: the dependencies, checkpoints and ghost blocks.

These values are updated only by the difference that an edit makes. Without an edit they stay as they were loaded.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from mapksy._errors import ParseError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import bits
from mapksy.gbx._file.chunks import type_of
from mapksy.gbx._file.text import FileRef, read_file_ref
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.elements.blocks import FIRST_WITH_GHOSTS, GHOST
from mapksy.gbx._map.elements.lists import ALL_LISTS, Elements
from mapksy.gbx._map.elements.rows import Rows
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int3, Waypoint, WaypointKind, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_ghost import GbxGhost
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters

_WITH_FILES = (
    GbxMapScene.TextureMod,
    GbxMapScene.Music,
    GbxMapScene.OldClips,
    GbxMapScene.GlobalClip,
    GbxMapScene.Clips,
)
_GHOST_SKINS = (GbxGhost.Appearance._ksy.path, GbxGhost.Profile._ksy.path)
"""The only chunks inside a clip or a ghost that name files and can stay undecoded."""


class Census(NamedTuple):
    """The facts about the blocks and items that other parts of a map repeat."""

    has_ghost_blocks: bool
    files: list[FileRef]
    """The files of all skins."""
    checkpoints: list[tuple[Int3, Waypoint | None]]
    """The stored cell and the waypoint of each checkpoint."""


class _State(NamedTuple):
    last: Census
    """The census at the last update of the header."""
    first: Census
    """The census before the blocks and items were edited. Undoing the edits restores `first_dependencies`."""
    first_dependencies: bytes


def _census(rows_of: Callable[[str], Rows]) -> Census:
    files: dict[FileRef | None, None] = {}
    checkpoints, has_ghost_blocks = [], False
    for name in ALL_LISTS:
        rows = rows_of(name)
        with suppress(ParseError):  # `check` reports the damaged chunk.
            files |= {file: None for skin in rows.skins()[1].values() if skin for file in skin[:3]}
        if name in ("blocks", "items"):
            found = rows.elements(rows.waypoints({WaypointKind.CHECKPOINT}))
            checkpoints += [(one.cell if name == "items" else one.coord, one.waypoint) for one in found]
        if name == "blocks" and rows.context.version >= FIRST_WITH_GHOSTS:
            has_ghost_blocks = any(flags & GHOST for flags in set(rows.stored("flags")))
    return Census(has_ghost_blocks, list(filter(None, files)), checkpoints)


def _scene_files(file: MapFile) -> Iterator[FileRef | ParseError | None]:
    """The files of the mod, music and clips, and the car skins and horns of the ghosts that the game lists.

    ManiaPlanet lists those of the ghosts in clips, and Trackmania 2020 also those of the validation ghost.
    A damaged chunk that can name files gives its error instead.
    """
    left_out = None if file.is_maniaplanet else "gbx_ghost"
    pending: list[object] = []
    for cls in _WITH_FILES:
        try:
            pending += file.find_all(cls)
        except ParseError as error:
            yield error
    if file.is_trackmania_2020:
        pending.append(file.parameter(GbxParameters.Validation))
    for part in pending:
        if isinstance(part, GbxCommon.FileRef):
            yield read_file_ref(part)
        elif isinstance(part, Undecoded) and type_of(part) in _GHOST_SKINS:
            yield file.errors.locate(part)
        elif isinstance(part, list):
            pending += part
        elif isinstance(part, AnyNode) and part._ksy.path[0] != left_out:
            pending += map(vars(part).get, (*part._ksy.fields, "target"))


def _distinct(files: Iterable[FileRef | None]) -> dict[tuple[str, str], FileRef]:
    return {(one.path, one.url): one for one in files if one}


def _count(census: Census) -> int:
    """Linked checkpoints of one order count as one."""
    linked = [point.order for _, point in census.checkpoints if point and point.tag == "LinkedCheckpoint"]
    return len(census.checkpoints) - len(linked) + len(set(linked))


def _update(file: MapFile, was: Census, now: Census) -> None:
    old, new = _distinct(was.files), _distinct(now.files)
    gone, added = ([one[key] for key in one if key not in other] for one, other in ((old, new), (new, old)))
    _xml.change_dependencies(file, gone, added)
    if was.has_ghost_blocks != now.has_ghost_blocks:
        _xml.set_attributes(file, {"desc.hasghostblocks": int(now.has_ghost_blocks)})
    for part in file.find_all(GbxHeader.Description):
        if was.has_ghost_blocks != now.has_ghost_blocks and hasattr(part, "editor_flags"):
            part.editor_flags = bits(type(part), "has_ghost_blocks").store(
                part.editor_flags, now.has_ghost_blocks
            )
        if _count(was) != _count(now) and hasattr(part, "checkpoint_count"):
            part.checkpoint_count = max(1, part.checkpoint_count + _count(now) - _count(was))
    for listed in file.find_all(GbxMapInfo.Checkpoints) if was.checkpoints != now.checkpoints else ():
        uncounted = {cell for cell, _ in was.checkpoints} - {(one.x, one.y, one.z) for one in listed.cells}
        listed.cells = [
            new_point(GbxCommon.Int3, cell) for cell, _ in now.checkpoints if cell not in uncounted
        ]


class HeaderSync:
    """Remembers the content that the header describes, and updates the header when the content differs."""

    def __init__(self, elements: Elements) -> None:
        self._elements = elements
        self._state: _State | None = None

    @property
    def _file(self) -> MapFile:
        return self._elements.loaded.file

    def _with_scene(self, census: Census) -> Census:
        """A damaged chunk cannot be edited, so it is skipped here, and its files stay in the XML."""
        scene = (one for one in _scene_files(self._file) if isinstance(one, FileRef))
        return census._replace(files=[*scene, *census.files])

    def dependencies(self) -> list[FileRef]:
        """The distinct outside files that the map uses now. Raises `ParseError` if a damaged chunk may name more."""
        for one in _scene_files(self._file):
            if isinstance(one, ParseError):
                raise one
        for name in ALL_LISTS:
            self._elements.view(name)._rows.skins()  # This raises if the list or its skins cannot be read.
        return list(_distinct(self._with_scene(_census(self._elements.rows)).files).values())

    def catch_up(self) -> None:
        """Updates the header after edits of blocks and items, which are too many to handle one by one."""
        if not self._elements.opened:
            return
        if self._state is None:
            loaded = _census(self._elements.loaded.rows)
            self._state = _State(loaded, loaded, _xml.dependencies(self._file))
        state, now = self._state, _census(self._elements.rows)
        if now != state.last:
            _update(self._file, self._with_scene(state.last), self._with_scene(now))
            if now.files == state.first.files:
                _xml.restore_dependencies(self._file, state.first_dependencies)
            self._state = state._replace(last=now)

    @contextmanager
    def around_edit(self) -> Iterator[None]:
        """Updates the header after any other edit of the content, which is made inside the `with` block."""
        self.catch_up()
        before = self._with_scene(_census(self._elements.rows))
        yield
        now = _census(self._elements.rows)
        _update(self._file, before, self._with_scene(now))
        self._state = _State(now, now, _xml.dependencies(self._file))
