"""MediaTracker clips, read-only. `Map.raw` has every field of them."""

from __future__ import annotations

from typing import Any

from mapksy._core.views import View
from mapksy._kaitai.tree import Node
from mapksy.gbx._engine.chunks import content, first_with
from mapksy.gbx._engine.links import target
from mapksy.gbx._engine.text import read_text
from mapksy.gbx._map.file import MapFile
from mapksy.gbx._map.values import Int3, int3
from mapksy.generated.gbx.gbx_map_scene import GbxMapScene
from mapksy.generated.gbx.gbx_media_block import GbxMediaBlock

_CLASS_NAMES = dict(GbxMediaBlock._ksy.original_names)


def _targets(holder: Node | None, field: str) -> list[Node]:
    return [found for found in map(target, getattr(holder, field, ())) if found is not None]


def _values(stored: Any) -> Any:
    """A key's fields as plain values."""
    if isinstance(stored, list):
        return [_values(one) for one in stored]
    if not hasattr(stored, "_ksy"):
        return getattr(stored, "name", stored)
    if stored._ksy.role == "string-ref":
        return stored.value
    if stored._ksy.path[-1] == "text":
        return read_text(stored)
    names = (name for name in stored._ksy.fields if not name.startswith(("len_", "num_")))
    return {name: _values(getattr(stored, name)) for name in names if hasattr(stored, name)}


class MediaBlock(View):
    """A camera, text, effect or other piece of a track. Times are seconds."""

    __slots__ = ()
    _shown = ("kind", "start", "end")

    @property
    def kind(self) -> str | int:
        """A name such as "custom_camera", or the id of a class that we do not know."""
        kind = self._node.kind
        return str(kind.name) if hasattr(kind, "name") else int(kind)

    @property
    def class_name(self) -> str | None:
        """The game's own name, such as "CGameCtnMediaBlockCameraCustom"."""
        name: str | None = _CLASS_NAMES.get(str(self.kind))
        return name

    @property
    def keys(self) -> list[dict[str, Any]]:
        """The keyframes, with the spec's field names. Each has a "time"."""
        keys: list[dict[str, Any]] = _values(self._keys())
        return keys

    @property
    def start(self) -> float | None:
        return self._edge("start_time", 0)

    @property
    def end(self) -> float | None:
        return self._edge("end_time", -1)

    def _keys(self) -> list[Node]:
        effect = target(getattr(first_with(self._node, "effect"), "effect", None))
        keys: list[Node] = getattr(first_with(self._node, "keys") or first_with(effect, "keys"), "keys", [])
        return keys

    def _edge(self, name: str, key: int) -> float | None:
        if keys := self._keys():
            return getattr(keys[key], "time", None)
        return getattr(first_with(self._node, name), name, None)


class Track(View):
    __slots__ = ()
    _shown = ("name", "blocks")

    @property
    def name(self) -> str:
        part = first_with(self._node, "blocks")
        return read_text(part.name) if part else ""

    @property
    def blocks(self) -> list[MediaBlock]:
        return [MediaBlock._of(block) for block in _targets(first_with(self._node, "blocks"), "blocks")]


class Clip(View):
    __slots__ = ("_trigger",)
    _shown = ("name", "tracks")
    _trigger: Node | None

    @property
    def name(self) -> str:
        part = first_with(self._node, "tracks")
        return read_text(part.name) if part else ""

    @property
    def trigger_cells(self) -> list[Int3]:
        """Where an in-game or end-race clip starts. From ManiaPlanet on these are parts of cells."""
        return [int3(cell) for cell in getattr(self._trigger, "cells", ())]

    @property
    def tracks(self) -> list[Track]:
        return [Track._of(track) for track in _targets(first_with(self._node, "tracks"), "tracks")]


def clips(chunks: MapFile) -> dict[str, list[Clip]]:
    holder = chunks.find(GbxMapScene.Clips) or chunks.find(GbxMapScene.OldClips)
    refs = {
        slot: getattr(holder, slot, None) for slot in ("intro", "podium", "in_game", "end_race", "ambiance")
    }
    found = {}
    for slot, ref in (refs | {"global": getattr(chunks.find(GbxMapScene.GlobalClip), "clip", None)}).items():
        if (stored := target(ref)) is not None:
            members = [(stored, None)]
            if slot in ("in_game", "end_race"):
                group = next((part for part in map(content, stored.chunks) if hasattr(part, "clips")), None)
                triggers = dict(enumerate(getattr(group, "triggers", ())))
                members = [
                    (target(one), triggers.get(at)) for at, one in enumerate(getattr(group, "clips", ()))
                ]
            found[slot] = [clip_of(*member) for member in members if member[0] is not None]
    return found


def clip_of(stored: Node, trigger: Node | None = None) -> Clip:
    clip = Clip._of(stored)
    clip._trigger = trigger
    return clip
