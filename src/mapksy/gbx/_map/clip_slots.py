"""`Map.clips`: the slots in which a map keeps its MediaTracker clips, and converting a clip for another map."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from functools import partial
from itertools import product
from math import prod
from typing import Any, Protocol, runtime_checkable

from mapksy._core.editing import walk
from mapksy._core.lists import ListChange, Members, ModelList
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.runtime import Undecoded
from mapksy._kaitai.spec_constants import allowed, keys_for
from mapksy._kaitai.tree import node
from mapksy.gbx._file.chunks import NUMBER, content, find_with
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map.header_sync import HeaderSync
from mapksy.gbx._map.map_file import Generation, MapFile
from mapksy.gbx._map.media import Clip, ClipHome, stored
from mapksy.gbx._map.values import Int3, int3, new_point
from mapksy.generated.gbx.gbx_common import GbxCommon
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_media_clip import GbxMediaClip
from mapksy.generated.gbx.gbx_media_clip_group import GbxMediaClipGroup as Group

_GROUPS = ("in_game", "end_race")
"""The slots that hold any number of clips, each with a trigger. Every other slot holds one clip."""
_SLOTS = ("intro", "podium", *_GROUPS, "ambiance", "global")
_WAITING = (Group.TriggerCondition.already_triggered, Group.TriggerCondition.not_already_triggered)
"""The conditions whose value is the index of another clip."""
_FOREVER_CHUNKS = (GbxMediaClip.TrackList, GbxMediaClip.Scene, GbxMediaClip.LocalPlayer)


@runtime_checkable
class _ClipFile(Protocol):
    @property
    def clip(self) -> Clip: ...


def _holder(file: MapFile, slot: str) -> tuple[Any, str]:
    """The chunk that has a slot, or None, and the name of the slot's field."""
    if slot == "global":
        return file.find(GbxMapScene.GlobalClip), "clip"
    return file.find(GbxMapScene.Clips) or file.find(GbxMapScene.OldClips), slot


def _held(file: MapFile, slot: str) -> Any:
    """The clip or group in a slot, or None."""
    return target(getattr(*_holder(file, slot), None))


def _home(file: MapFile) -> ClipHome:
    size = getattr(file.find(GbxMapScene.Clips), "trigger_size", None)
    base_height = 0
    with suppress(ParseError):  # `check` reports the damaged chunk, and the clips are still readable.
        base_height = max(getattr(file.find(GbxMapScene.DecorationHeight), "base_height", 0), 0)
    return ClipHome(file.generation, int3(size) if size else Int3(1, 1, 1), base_height)


def _load(file: MapFile, slot: str) -> list[Clip]:
    held, home = _held(file, slot), _home(file)
    nodes = map(target, stored(held, "clips", ())) if slot in _GROUPS else [held]
    clips = {at: Clip._of(one) for at, one in enumerate(nodes) if one}
    triggers = dict(enumerate(stored(held, "triggers", ()))) if slot in _GROUPS else {}
    ids = {float(at): clip._id for at, clip in clips.items()}
    for at, clip in clips.items():
        clip._source, clip._trigger = home, triggers.get(at)
        if clip._trigger and getattr(clip._trigger, "condition", None) in _WAITING:
            clip._awaited = ids.get(clip._trigger.condition_value)
    return list(clips.values())


def _generation(clip: Clip) -> Generation:
    """The games that a clip is from. If it is not from a map, its chunks tell."""
    if clip._source:
        return clip._source.generation
    if clip._node.chunks[0].chunk_id & ~NUMBER == allowed(GbxMediaClip, "class_id")[1]:
        return Generation.BEFORE_FOREVER
    parts = [content(chunk) for chunk in clip._node.chunks[:-1]]
    if all(isinstance(part, _FOREVER_CHUNKS) for part in parts):
        return Generation.FOREVER
    is_2020 = any(isinstance(part, GbxMediaClip.ClipContent) and part.version for part in parts)
    return Generation.TRACKMANIA_2020 if is_2020 else Generation.MANIAPLANET


def _require_portable(clip: Clip, home: ClipHome) -> None:
    if (generation := _generation(clip)) > home.generation:
        raise ValueError(f"the clip is from {generation.title}, which {home.generation.title} cannot read")
    for part, _ in walk(clip._node):
        body = getattr(part, "body", None)
        if isinstance(body, Undecoded) and body.partial is not None and body.partial._ksy.shares_table:
            raise ValueError("a chunk of the clip was not decoded, and needs the strings of its own file")
        if part._ksy.role == "node-ref" and getattr(part, "index", -1) != -1 and not target(part):
            raise ValueError("the clip refers to a node in another file")


def _trigger_cells(clip: Clip, home: ClipHome, file: MapFile) -> list[GbxCommon.Int3]:
    """The trigger cells that cover the same space in another map, at the same height above the ground."""
    source = clip._source or home
    if min(*source.trigger_size, *home.trigger_size) < 1:
        raise ValueError("a map's trigger_size is less than 1")
    lift = Int3(0, (home.base_height - source.base_height) * home.trigger_size.y, 0)
    cells: dict[tuple[int, ...], None] = {}
    for cell in clip.trigger_cells:
        axes = zip(cell, source.trigger_size, home.trigger_size, lift, strict=True)
        spans = [range(at * new // old + up, -(-(at + 1) * new // old) + up) for at, old, new, up in axes]
        file.limits.require("max_count", len(cells) + prod(map(len, spans)), "the number of trigger cells")
        cells |= dict.fromkeys(product(*spans))
    return [new_point(GbxCommon.Int3, cell) for cell in cells]


def _new_trigger(clip: Clip, revision: int, home: ClipHome, file: MapFile) -> Group.Trigger:
    made = blank(Group.Trigger, revision=revision, cells=_trigger_cells(clip, home, file))
    for name in ("unknown_1", "unknown_2", "condition", "condition_value"):
        if hasattr(clip._trigger, name) and hasattr(made, name):
            setattr(made, name, getattr(clip._trigger, name))
    if getattr(made, "condition", 0) != getattr(clip._trigger, "condition", 0):
        raise ValueError("the clip's trigger has a condition, which this map's triggers cannot store")
    return made


def _new_group(file: MapFile) -> Group:
    """An empty group, with the chunk that the map's game writes."""
    keys = sorted(keys_for(Group.Chunk, Group.ClipList))
    number = keys[min(file.file_ref_version, 1) if file.has_old_ids else -1] & NUMBER
    group = blank(Group, class_id=allowed(Group, "class_id")[file.has_old_ids])
    body = blank(Group.ClipList, revision=number)
    group.chunks.insert(0, node(Group.Chunk, chunk_id=group.class_id + number, body=body))
    return group


def _as_map_node(part: Any) -> GbxMediaClip:
    """The body of a clip file has no class id of its own."""
    if isinstance(part, GbxMediaClip):
        return part
    first = part.chunks[0].chunk_id & ~NUMBER
    class_ids = allowed(GbxMediaClip, "class_id")
    return node(GbxMediaClip, class_id=first if first in class_ids else class_ids[0], chunks=part.chunks)


def _fill_group(group: Group, clips: list[Clip]) -> None:
    """A trigger that waits for a clip which is not in the group gets the index -1."""
    part = find_with(group, "clips")
    indices = {clip._id: at for at, clip in reversed(list(enumerate(clips)))}
    part.clips = [blank(GbxMediaClip.Ref, node=clip._node) for clip in clips]
    part.triggers = [clip._trigger for clip in clips if clip._trigger]
    for clip in clips:
        if clip._trigger and getattr(clip._trigger, "condition", None) in _WAITING:
            clip._trigger.condition_value = float(indices.get(clip._awaited or b"", -1))


class Clips(MutableMapping[str, ModelList[Clip]]):
    """A map's clips, by the slots that are in use. Each value is a live list."""

    def __init__(self, file: MapFile, header: HeaderSync) -> None:
        self._file, self._header = file, header
        self._opened: dict[str, Members[Clip]] = {}
        self._edited: set[str] = set()
        """The slots whose group in the file is out of date until `_flush`."""

    def _list(self, slot: str) -> ModelList[Clip]:
        if slot not in _SLOTS:
            raise KeyError(slot)
        if slot not in self._opened:
            self._opened[slot] = Members(_load(self._file, slot))
        return ModelList(self._opened[slot], Clip, partial(self._on_change, slot, self._opened[slot]))

    def _on_change(self, slot: str, clips: Members[Clip], change: ListChange[Clip]) -> None:
        if clips is not self._opened[slot]:
            raise WriteError(
                "the slot has a new list; get it again from the map's `clips`", f"clips[{slot!r}]"
            )
        file, home = self._file, _home(self._file)
        holder, field = _holder(file, slot)
        if not (clips or _held(file, slot)):
            return
        group = (_held(file, slot) or _new_group(file)) if slot in _GROUPS else None
        try:
            if not hasattr(holder, field):
                raise ValueError("this map's game has no such slot")
            if group is None and len(clips) > 1:
                raise ValueError("this slot holds only one clip")
            for clip in change.added:
                _require_portable(clip, home)
            revision = stored(group, "revision")
            unchecked = () if slot in self._edited else clips
            new = list({*change.added, *(clip for clip in unchecked if not clip._trigger)})
            triggers = [_new_trigger(clip, revision, home, file) if group else None for clip in new]
        except ValueError as error:
            raise WriteError(str(error), f"clips[{slot!r}]") from None
        for clip, trigger in zip(new, triggers, strict=True):
            clip._node, clip._trigger, clip._source = _as_map_node(clip._node), trigger, home
            clip._mark_replaced(False)
        if group and clips and _held(file, slot):
            self._edited.add(slot)
            return
        self._edited.discard(slot)
        with self._header.around_edit():
            if group:
                _fill_group(group, clips)
            ref = type(getattr(holder, field))
            setattr(holder, field, blank(ref, node=group or clips[0]._node) if clips else blank(ref))

    def _flush(self) -> None:
        """Stores the edited lists in the file. Doing that after each edit would take quadratic time."""
        for slot in sorted(self._edited):
            with self._header.around_edit():
                _fill_group(_held(self._file, slot), self._opened[slot])
        self._edited.clear()

    def __iter__(self) -> Iterator[str]:
        return iter([slot for slot in _SLOTS if _held(self._file, slot)])

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, slot: str) -> ModelList[Clip]:
        if slot not in _SLOTS or not _held(self._file, slot):
            raise KeyError(slot)
        return self._list(slot)

    def __setitem__(self, slot: str, clips: Iterable[Clip] | Clip | _ClipFile) -> None:
        """As in a dict, the slot's old list keeps its clips, so that two slots can be swapped. It is read-only then."""
        clips = clips.clip if isinstance(clips, _ClipFile) else clips
        old = self._list(slot)
        if isinstance(clips, ModelList) and clips._members is old._members:
            return
        before = list(old)
        old[:] = [clips] if isinstance(clips, Clip) else clips
        self._opened[slot] = Members(old)
        old._members[:] = before

    def __delitem__(self, slot: str) -> None:
        if slot not in self:
            raise KeyError(slot)
        self[slot] = []

    def setdefault(self, slot: str, default: Iterable[Clip] = ()) -> ModelList[Clip]:
        """The live list of a slot, which gets the clips of `default` if it is not in use."""
        if slot not in self:
            self._list(slot).extend(default)
        return self._list(slot)

    def __repr__(self) -> str:
        return repr(dict(self))

    def _move(self, file: MapFile) -> None:
        """Switches to the file that `edit()` made. The lists stay live, but their clips are new objects."""
        self._file, self._edited = file, set()
        for slot, clips in self._opened.items():
            for clip in clips:
                clip._mark_replaced(True)
            clips.reset(_load(file, slot))
