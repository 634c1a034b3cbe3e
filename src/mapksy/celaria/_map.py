"""A Celaria map."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, MutableSequence
from enum import StrEnum
from typing import Any

from mapksy._core.document import Document
from mapksy._core.views import (
    FLAG,
    TEXT,
    Codec,
    Field,
    Vec3,
    View,
    ViewList,
    named,
    plain,
    require_model,
    vector,
)
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.tree import node
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.celaria import _versions
from mapksy.celaria._entities import Block, Entity, view_entity
from mapksy.celaria._versions import ERAS, MEDALS, ROOTS
from mapksy.generated.celaria.celaria_scene import CelariaScene

_TICKS = Codec(lambda ticks: ticks, list)


class Mode(StrEnum):
    FREE_ROAM = "free_roam"
    TIME_TRIAL = "time_trial"


class MedalTicks(View):
    """Each medal's times from the start to every checkpoint, with the finish last. The four lists are equally long."""

    __slots__ = ()
    platin = Field[list[int]]("platin", codec=_TICKS)
    gold = Field[list[int]]("gold", codec=_TICKS)
    silver = Field[list[int]]("silver", codec=_TICKS)
    bronze = Field[list[int]]("bronze", codec=_TICKS)

    def __repr__(self) -> str:
        return f"<MedalTicks {' '.join(f'{medal}={getattr(self, medal)}' for medal in MEDALS)}>"


class Map(View, Document):
    """A cmap or ecmap. `Map()` makes an empty one, by default in the newest version that real files prove."""

    __slots__ = ("_limits",)
    _shown = ("format", "version", "name", "entities")
    _limits: Limits

    name = Field[str]("name", codec=TEXT, doc="At most 255 bytes, read and written as UTF-8.")
    mode = Field[Mode | int]("mode", codec=named(Mode, CelariaScene.Mode))
    floor_type = Field[int | None]("floor_type", optional=True, doc="Version 0 only.")
    is_camera_set = Field[bool | None]("is_camera_set", codec=FLAG, optional=True, doc="From ecmap 2.")
    sun_horizontal = Field[float]("scene.sun_horizontal", doc="Degrees.")
    sun_vertical = Field[float]("scene.sun_vertical", doc="Degrees.")
    camera_from: Field[Vec3] = vector("scene.camera_from", doc="Where the preview camera stands.")
    camera_to: Field[Vec3] = vector("scene.camera_to", doc="What the preview camera looks at.")

    def __init__(self, name: str = "", *, format: str = "cmap", version: int | None = None) -> None:
        if format not in ROOTS:
            raise ValueError(f"format is 'cmap' or 'ecmap', not {format!r}")
        version = ERAS[format].default if version is None else version
        scene = node(CelariaScene, sun_horizontal=45.0, sun_vertical=55.0, entities=[])
        scene.camera_from, scene.camera_to = (
            node(CelariaScene.Point, x=at, y=at, z=at) for at in (10.0, 0.0)
        )
        times: dict[str, list[int]] = {medal: [] for medal in MEDALS if format == "cmap"}
        self._node = node(ROOTS[format], version=version, scene=scene, trailer=b"", **times)
        self._limits = DEFAULT_LIMITS
        self.version, self.name, self.mode = version, name, Mode.TIME_TRIAL

    @property
    def format(self) -> str:
        return _versions.format_of(self._node)

    @property
    def version(self) -> int:
        """Setting it rescales the medal ticks. What the new version cannot hold is a `WriteError` on saving."""
        version: int = self._node.version
        return version

    @version.setter
    def version(self, version: int) -> None:
        _versions.set_version(self._node, version)

    @property
    def ticks_per_second(self) -> int:
        return _versions.ticks_per_second(self.version)

    @property
    def medal_ticks(self) -> MedalTicks | None:
        """None for an ecmap."""
        return MedalTicks._of(self._node) if self.format == "cmap" else None

    @property
    def entities(self) -> MutableSequence[Entity]:
        return ViewList(self._node.scene.entities, view_entity, lambda one: require_model(one, Entity)._node)

    @entities.setter
    def entities(self, entities: Iterable[Entity]) -> None:
        self.entities[:] = entities

    @property
    def raw(self) -> Any:
        return tree.parse(type(self._node), self.to_bytes(), self._limits, stock=True)

    def summary(self) -> dict[str, Any]:
        facts: dict[str, Any] = {"format": self.format, "version": self.version, "name": self.name}
        facts["mode"] = plain(self.mode)
        if self.medal_ticks:
            for medal, ticks in self.medal_ticks.to_dict().items():
                facts[f"{medal}_seconds"] = round(ticks[-1] / self.ticks_per_second, 3) if ticks else None
        facts["entities"] = len(self.entities)
        facts["entity_kinds"] = dict(Counter(entity.kind.value for entity in self.entities))
        facts["block_types"] = dict(
            Counter(str(one.block_type) for one in self.entities if isinstance(one, Block))
        )
        return facts

    def to_bytes(self) -> bytes:
        _versions.fit_entities(self._node)
        return self._write(self._node)

    @staticmethod
    def _write(root: tree.Node) -> bytes:
        if hasattr(root, "platin"):
            root.num_times = len(root.platin)
        try:
            return tree.serialize(root)
        except WriteError as error:
            layout = f"{_versions.format_of(root)} {root.version}"
            if error.field.endswith(".kind"):
                raise WriteError(f"{layout} has no barriers", error.field) from None
            if re.search(r"\]\.(scale_)?[xyz]$", error.field) and "integer" in error.cause:
                raise WriteError(f"{error.cause}; {layout} stores lengths in tenths", error.field) from None
            raise
