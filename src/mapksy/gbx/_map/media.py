"""The models of MediaTracker, the games' editor for cutscenes. A clip has tracks, and a track has blocks."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from mapksy._core.fields import Field
from mapksy._core.models import View
from mapksy._core.value_lists import FixedDict, FixedList, ValuesField
from mapksy._errors import WriteError
from mapksy._kaitai.nodes import AnyNode
from mapksy.gbx._file.chunks import find_with
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import new_text, read_text
from mapksy.gbx._map.map_file import Generation
from mapksy.gbx._map.values import Int3, int3, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon

if TYPE_CHECKING:
    from mapksy.generated.gbx.gbx_media_block import GbxMediaBlock
    from mapksy.generated.gbx.gbx_media_clip import GbxMediaClip
    from mapksy.generated.gbx.gbx_media_clip_group import GbxMediaClipGroup
    from mapksy.generated.gbx.gbx_media_track import GbxMediaTrack


def stored(owner: Any, field: str, default: Any = None) -> Any:
    """Reads a field from whichever chunk of a node has it. Each MediaTracker class has many types of chunk."""
    return getattr(find_with(owner, field), field, default)


def _plain_fields(value: Any) -> Any:
    if isinstance(value, list):
        return FixedList(map(_plain_fields, value))
    if isinstance(value, GbxCommon.Id | GbxCommon.OpeningId):
        return value.value
    if isinstance(value, GbxCommon.Text):
        return read_text(value)
    if not isinstance(value, AnyNode):
        return getattr(value, "name", value)
    fields = vars(value)
    names = (name for name in value._ksy.fields if name in fields and not name.startswith(("len_", "num_")))
    return FixedDict((name, _plain_fields(fields[name])) for name in names)


def _require_current(view: View) -> None:
    if hasattr(view._node, "_is_replaced"):
        raise WriteError("`edit()` has replaced this object; get it again from the map's `clips`")


def _set_text(view: View, chunk: Any, field: str, value: str) -> None:
    _require_current(view)
    if chunk is None:
        raise WriteError(f"this {type(view).__name__} stores no {field}")
    if read_text(text := new_text(value)) != read_text(getattr(chunk, field)):
        setattr(chunk, field, text)


class MediaBlock(View):
    """A camera, text, effect or other piece of a track."""

    __slots__ = ()
    _shown = ("kind", "start", "end")
    _node: GbxMediaBlock

    @property
    def kind(self) -> str | int:
        """A name such as "custom_camera", or the id of a class that we do not know."""
        kind: str | int = _plain_fields(self._node.kind)
        return kind

    @property
    def class_name(self) -> str | None:
        """The game's own name for the kind, such as "CGameCtnMediaBlockCameraCustom". None if we do not know it."""
        return dict(self._node._ksy.original_names).get(str(self.kind))

    def _caption(self) -> Any:
        return find_with(self._node, "text") if self.kind == "text" else None

    def _text(self) -> str | None:
        return read_text(caption.text) if (caption := self._caption()) else None

    text: Field[str | None, str] = Field(
        _text,
        write=lambda block, value: _set_text(block, block._caption(), "text", value),
        doc="What a text block shows, with its $ codes. In any other block it is None, and cannot be set.",
    )

    @property
    def keys(self) -> list[dict[str, Any]]:
        """The keyframes, as read-only dicts with the spec's field names. Each has a "time" in seconds."""
        return FixedList(map(_plain_fields, self._keys()))

    @property
    def start(self) -> float | None:
        """When the block starts, in seconds from the start of the clip. None if it stores no time."""
        return self._edge("start_time", 0)

    @property
    def end(self) -> float | None:
        """When the block ends, in seconds from the start of the clip. None if it stores no time."""
        return self._edge("end_time", -1)

    def _keys(self) -> list[AnyNode]:
        """Texts and images keep their keys in a separate node, the effect."""
        keys: list[AnyNode] = stored(
            self._node, "keys", stored(target(stored(self._node, "effect")), "keys", [])
        )
        return keys

    def _edge(self, name: str, key: int) -> float | None:
        keys = self._keys()
        time: float | None = getattr(keys[key], "time", None) if keys else stored(self._node, name)
        return time


def _name(owner: Any, beside: str) -> str:
    part = find_with(owner, beside)
    return read_text(part.name) if part else ""


def _targets(owner: Any, field: str) -> Iterator[AnyNode]:
    return filter(None, map(target, stored(owner, field, ())))


class Track(View):
    """One row of a clip's timeline."""

    __slots__ = ()
    _shown = ("name", "blocks")
    _node: GbxMediaTrack

    @property
    def name(self) -> str:
        """The name that MediaTracker shows."""
        return _name(self._node, "blocks")

    @property
    def blocks(self) -> list[MediaBlock]:
        """The blocks, as a read-only list."""
        return FixedList(map(MediaBlock._of, _targets(self._node, "blocks")))


class ClipHome(NamedTuple):
    """The facts about a map that are needed to convert one of its clips for another map."""

    generation: Generation
    trigger_size: Int3
    """Into how many parts a cell is divided for triggers, along each axis."""
    base_height: int


def _in_a_file() -> None:
    """The `_home` of a clip that a clip file or replay holds. It makes a list take a copy."""


class Clip(View):
    """A cutscene or an effect. In a map it belongs to one of the slots of `Map.clips`."""

    __slots__ = ("__weakref__", "_awaited", "_id", "_source", "_trigger")
    _shown = ("name", "tracks")
    _node: GbxMediaClip
    _trigger: GbxMediaClipGroup.Trigger | None
    _source: ClipHome | None
    """None for the clip of a clip file or a replay."""
    _id: bytes
    """A copy has the same id, so that clips which are copied together still find each other."""
    _awaited: bytes | None
    """The `_id` of the clip that the trigger's condition refers to."""

    @classmethod
    def _of(cls, node: object) -> Self:
        clip = super()._of(node)
        clip._trigger = clip._source = clip._awaited = None
        clip._id, clip._home = os.urandom(8), _in_a_file
        return clip

    def _set_cells(self, where: slice, cells: Iterable[Sequence[int]]) -> None:
        _require_current(self)
        made = [new_point(GbxCommon.Int3, cell) for cell in cells]
        if self._trigger:
            self._trigger.cells[where] = made
        elif made:
            raise WriteError('only a clip in the slot "in_game" or "end_race" has a trigger')

    name: Field[str, str] = Field(
        lambda clip: _name(clip._node, "tracks"),
        write=lambda clip, value: _set_text(clip, find_with(clip._node, "tracks"), "name", value),
        doc="The name that MediaTracker shows.",
    )
    trigger_cells = ValuesField(
        lambda clip: clip._trigger.cells if clip._trigger else [],
        _set_cells,
        int3,
        doc="The cells that start an in-game or end-race clip when the player enters one. Other clips have none. "
        "From ManiaPlanet on these are parts of cells: usually a cell has 3 by 1 by 3.",
    )

    @property
    def tracks(self) -> list[Track]:
        """The tracks, as a read-only list."""
        return FixedList(map(Track._of, _targets(self._node, "tracks")))

    def _mark_replaced(self, is_replaced: bool) -> None:
        """A replaced clip and its blocks refuse edits, which the map would not save."""
        Clip.trigger_cells.forget(self)
        for view in (self, *(block for track in self.tracks for block in track.blocks)):
            vars(view._node).pop("_is_replaced", None)
            if is_replaced:
                vars(view._node)["_is_replaced"] = True
