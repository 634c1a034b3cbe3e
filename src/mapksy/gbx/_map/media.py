"""MediaTracker clips. They can be removed; `Map.edit` changes what is in them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableMapping
from typing import TYPE_CHECKING, Any, Protocol, Self

from mapksy._core.models import View
from mapksy._core.value_lists import FixedDict, FixedList, LiveValues
from mapksy._errors import WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.nodes import AnyNode
from mapksy.gbx._file.chunks import find_with
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import read_text
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.values import Int3, int3
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from mapksy.generated.gbx.gbx_media_block import GbxMediaBlock
    from mapksy.generated.gbx.gbx_media_clip import GbxMediaClip
    from mapksy.generated.gbx.gbx_media_clip_group import GbxMediaClipGroup
    from mapksy.generated.gbx.gbx_media_track import GbxMediaTrack

_GROUPS = ("in_game", "end_race")
_SLOTS = ("intro", "podium", *_GROUPS, "ambiance", "global")


def _stored(owner: Any, field: str, default: Any = None) -> Any:
    """A field that the many types of chunk of a MediaTracker class have in common."""
    return getattr(find_with(owner, field), field, default)


def _values(stored: Any) -> Any:
    """A key's fields as plain values."""
    if isinstance(stored, list):
        return FixedList(map(_values, stored))
    if isinstance(stored, GbxCommon.Id | GbxCommon.OpeningId):
        return stored.value
    if isinstance(stored, GbxCommon.Text):
        return read_text(stored)
    if not isinstance(stored, AnyNode):
        return getattr(stored, "name", stored)
    fields = vars(stored)
    names = (name for name in stored._ksy.fields if name in fields and not name.startswith(("len_", "num_")))
    return FixedDict((name, _values(fields[name])) for name in names)


class MediaBlock(View):
    """A camera, text, effect or other piece of a track. Times are seconds."""

    __slots__ = ()
    _shown = ("kind", "start", "end")
    _node: GbxMediaBlock

    @property
    def kind(self) -> str | int:
        """A name such as "custom_camera", or the id of a class that we do not know."""
        kind: str | int = _values(self._node.kind)
        return kind

    @property
    def class_name(self) -> str | None:
        """The game's own name, such as "CGameCtnMediaBlockCameraCustom"."""
        return dict(self._node._ksy.original_names).get(str(self.kind))

    @property
    def text(self) -> str | None:
        """What a text block shows, with its $ codes. None in any other block."""
        stored = _stored(self._node, "text") if self.kind == "text" else None
        return read_text(stored) if stored else None

    @property
    def keys(self) -> list[dict[str, Any]]:
        """The keyframes, with the spec's field names. Each has a "time"."""
        return FixedList(map(_values, self._keys()))

    @property
    def start(self) -> float | None:
        return self._edge("start_time", 0)

    @property
    def end(self) -> float | None:
        return self._edge("end_time", -1)

    def _keys(self) -> list[AnyNode]:
        keys: list[AnyNode] = _stored(
            self._node, "keys", _stored(target(_stored(self._node, "effect")), "keys", [])
        )
        return keys

    def _edge(self, name: str, key: int) -> float | None:
        time: float | None = (
            getattr(keys[key], "time", None) if (keys := self._keys()) else _stored(self._node, name)
        )
        return time


def _name(owner: Any, beside: str) -> str:
    part = find_with(owner, beside)
    return read_text(part.name) if part else ""


def _targets(owner: Any, field: str) -> Iterator[AnyNode]:
    return filter(None, map(target, _stored(owner, field, ())))


class Track(View):
    __slots__ = ()
    _shown = ("name", "blocks")
    _node: GbxMediaTrack

    @property
    def name(self) -> str:
        return _name(self._node, "blocks")

    @property
    def blocks(self) -> list[MediaBlock]:
        return FixedList(map(MediaBlock._of, _targets(self._node, "blocks")))


class Clip(View):
    __slots__ = ("_trigger",)
    _shown = ("name", "tracks")
    _node: GbxMediaClip
    _trigger: GbxMediaClipGroup.Trigger | None

    @classmethod
    def _of(cls, node: object, trigger: GbxMediaClipGroup.Trigger | None = None) -> Self:
        clip = super()._of(node)
        clip._trigger = trigger
        return clip

    @property
    def name(self) -> str:
        return _name(self._node, "tracks")

    @property
    def trigger_cells(self) -> list[Int3]:
        """Where an in-game or end-race clip starts. From ManiaPlanet on these are parts of cells."""
        return FixedList(map(int3, self._trigger.cells if self._trigger else ()))

    @property
    def tracks(self) -> list[Track]:
        return FixedList(map(Track._of, _targets(self._node, "tracks")))


class _Map(Protocol):
    @property
    def _node(self) -> MapFile: ...

    def _following(self) -> AbstractContextManager[None]: ...


class _Slot:
    """The clips of one slot: a single clip, or a group that has a trigger for each."""

    def __init__(self, map_: _Map, name: str) -> None:
        self.map, self.name, self.field = map_, name, "clip" if name == "global" else name

    @property
    def holder(self) -> AnyNode | None:
        file = self.map._node
        if self.name == "global":
            return file.find(GbxMapScene.GlobalClip)
        return file.find(GbxMapScene.Clips) or file.find(GbxMapScene.OldClips)

    @property
    def held(self) -> Any:
        return target(getattr(self.holder, self.field, None))

    @property
    def clips(self) -> list[Clip]:
        if self.name not in _GROUPS:
            return [Clip._of(self.held)] if self.held else []
        triggers = dict(enumerate(_stored(self.held, "triggers", ())))
        members = enumerate(map(target, _stored(self.held, "clips", ())))
        return [Clip._of(one, triggers.get(at)) for at, one in members if one]

    @clips.setter
    def clips(self, clips: list[Clip]) -> None:
        own = set(self.clips)
        if len(set(clips) & own) < len(clips):
            raise WriteError(
                "a slot's clips can be removed or reordered; `edit` adds one", f"clips[{self.name!r}]"
            )
        with self.map._following():
            if self.held and not clips:
                setattr(self.holder, self.field, blank(type(getattr(self.holder, self.field))))
            elif clips and self.name in _GROUPS:
                _keep(find_with(self.held, "clips"), clips)


def _keep(group: Any, clips: list[Clip]) -> None:
    """A trigger can wait for another clip, by its number. It is -1 once that clip is gone."""
    was = {target(ref): at for at, ref in enumerate(group.clips)}
    order = [was[clip._node] for clip in clips]
    numbers = {old: new for new, old in enumerate(order)}
    group.clips = [group.clips[at] for at in order]
    group.triggers = [group.triggers[at] for at in order if at < len(group.triggers)]
    for trigger in group.triggers:
        if _values(vars(trigger).get("condition")) in ("already_triggered", "not_already_triggered"):
            trigger.condition_value = float(numbers.get(trigger.condition_value, -1))


class Clips(MutableMapping[str, list[Clip]]):
    """The slots that are in use. A slot can be deleted, and so can the clips in its list."""

    def __init__(self, map_: _Map) -> None:
        self._slots = {name: _Slot(map_, name) for name in _SLOTS}

    def __iter__(self) -> Iterator[str]:
        return iter([name for name, slot in self._slots.items() if slot.held])

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, name: str) -> list[Clip]:
        if not (slot := self._slots[name]).held:
            raise KeyError(name)
        return LiveValues(slot.clips, slot, "clips")

    def __setitem__(self, name: str, clips: Iterable[Clip]) -> None:
        self._slots[name].clips = list(clips)

    def __delitem__(self, name: str) -> None:
        self[name].clear()

    def __repr__(self) -> str:
        return repr(dict(self))
