"""What the header and the XML say of a map's content. It follows an edit, and is otherwise left as it was."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from mapksy._core.value_lists import FixedList
from mapksy._errors import ParseError
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.spec_constants import bits
from mapksy.gbx._file.text import FileRef, read_file_ref
from mapksy.gbx._map import xml as _xml
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.placed import Placed
from mapksy.gbx._map.values import new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from mapksy.gbx._map.elements import Census

_WITH_FILES = (
    GbxMapScene.TextureMod,
    GbxMapScene.Music,
    GbxMapScene.OldClips,
    GbxMapScene.GlobalClip,
    GbxMapScene.Clips,
)


def _scene_files(file: MapFile) -> Iterator[FileRef | None]:
    """Which ghosts' skins and horns count differs by game: those in clips, and in early 2020 the author's."""
    left_out = None if file.is_maniaplanet else "gbx_ghost"
    pending: list[object] = []
    for cls in _WITH_FILES:
        with suppress(ParseError):  # A damaged chunk cannot be edited, so its files stay in the XML.
            pending += file.find_all(cls)
    if file.is_trackmania_2020:
        pending.append(file.parameter(GbxParameters.Validation))
    for part in pending:
        if isinstance(part, GbxCommon.FileRef):
            yield read_file_ref(part)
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


def _follow(file: MapFile, was: Census, now: Census) -> None:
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


class _Followed:
    """The blocks and items as the header last knew them, and a state to which undoing their edits returns."""

    def __init__(self, census: Census, file: MapFile) -> None:
        self.last = self.first = census
        self.first_dependencies = _xml.dependencies(file)


class Following(Placed):
    __slots__ = ("_followed",)
    _followed: _Followed | None

    def _with_scene(self, census: Census) -> Census:
        return census._replace(files=[*filter(None, _scene_files(self._node)), *census.files])

    def _catch_up(self) -> None:
        """Follows the edits of blocks and items, which are too many to follow one by one."""
        if not (self._opened and self._opened.is_edited):
            return
        followed = self._followed or _Followed(self._elements.census(as_loaded=True), self._node)
        now = self._elements.census()
        if now != followed.last:
            _follow(self._node, self._with_scene(followed.last), self._with_scene(now))
            if now.files == followed.first.files:
                _xml.restore_dependencies(self._node, followed.first_dependencies)
        self._followed, followed.last = followed, now

    @contextmanager
    def _following(self) -> Iterator[None]:
        """Around any other edit of the content."""
        self._catch_up()
        was = self._with_scene(self._elements.census())
        yield
        _follow(self._node, was, self._with_scene(now := self._elements.census()))
        self._followed = _Followed(now, self._node)

    @property
    def dependencies(self) -> list[FileRef]:
        """Each file outside the map: its mod and music, skins, and the pictures and sounds of its clips."""
        return FixedList(_distinct(self._with_scene(self._elements.census()).files).values())

    @property
    def checkpoint_count(self) -> int | None:
        self._catch_up()
        return super().checkpoint_count

    @property
    def xml(self) -> str | None:
        self._catch_up()
        return super().xml
