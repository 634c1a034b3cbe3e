"""A Celaria map."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from mapksy._core.codecs import FLAG, TEXT, VEC3, named
from mapksy._core.editing import Editable
from mapksy._core.field_paths import path, together
from mapksy._core.fields import Field, list_field
from mapksy._core.lists import ListChange, ModelList
from mapksy._core.models import View, plain
from mapksy._core.value_lists import ValuesField
from mapksy._errors import WriteError
from mapksy._kaitai import tree
from mapksy._kaitai.blanks import blank
from mapksy._kaitai.undo import undone_on_error
from mapksy._kaitai.validate import fit, require_length
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.celaria import _versions
from mapksy.celaria._checkpoints import EntityMembers
from mapksy.celaria._entities import Block, Entity, view_entities
from mapksy.celaria._versions import MEDALS, ROOTS, Root
from mapksy.generated.celaria.celaria_cmap import CelariaCmap
from mapksy.generated.celaria.celaria_ecmap import CelariaEcmap
from mapksy.generated.celaria.celaria_scene import CelariaScene
from mapksy.generated.celaria.enums import Mode

_cmap, _ecmap = path(CelariaCmap), path(CelariaEcmap)
_from, _to = _cmap.scene.camera_from, _cmap.scene.camera_to


def _ticks_field(medal: str, doc: str) -> ValuesField[int, int]:
    def splice(ticks: MedalTicks, where: slice, values: Iterable[int]) -> None:
        stored, new = getattr(ticks._node, medal), fit(CelariaCmap, medal, values)
        require_length(CelariaCmap, medal, len(stored) - len(range(len(stored))[where]) + len(list(new)))
        stored[where] = new

    return ValuesField(lambda ticks: getattr(ticks._node, medal), splice, doc=doc)


class MedalTicks(View):
    """For each medal, the ticks from the start to every checkpoint and then to the finish.

    The four lists have to be equally long when the map is saved. `Map.ticks_per_second` gives the unit.
    """

    __slots__ = ()
    platin = _ticks_field("platin", "The times for the platinum medal, which is the best, in ticks.")
    gold = _ticks_field("gold", "The times for the gold medal, in ticks.")
    silver = _ticks_field("silver", "The times for the silver medal, in ticks.")
    bronze = _ticks_field("bronze", "The times for the bronze medal, in ticks.")

    def __repr__(self) -> str:
        return f"<celaria.MedalTicks {' '.join(f'{medal}={getattr(self, medal)}' for medal in MEDALS)}>"


class Map(View, Editable):
    """A cmap or ecmap. `Map()` makes an empty one, by default in the newest version that real files prove."""

    __slots__ = ("_entities", "_limits")
    _node: Root
    _shown = ("format", "version", "name", "entities")
    _entities: EntityMembers
    _limits: Limits

    name = Field(_cmap.name, TEXT, doc="The map's name, of at most 255 bytes in UTF-8.")
    mode = Field(
        _cmap.mode, named(Mode, CelariaScene.Mode), doc="How the map is played. An unknown mode is a number."
    )
    floor_type = Field(
        _cmap.floor_type, optional=True, doc="The number of the floor's type. It is None after version 0."
    )
    is_camera_set = Field(
        _ecmap.is_camera_set,
        FLAG,
        optional=True,
        doc="Whether the author placed the preview camera. It is None in a cmap, and before ecmap 2.",
    )
    sun_horizontal = Field(_cmap.scene.sun_horizontal, doc="The sun's horizontal angle, in degrees.")
    sun_vertical = Field(_cmap.scene.sun_vertical, doc="The sun's vertical angle, in degrees.")
    camera_from = Field(together(_from.x, _from.y, _from.z), VEC3, doc="Where the preview camera stands.")
    camera_to = Field(together(_to.x, _to.y, _to.z), VEC3, doc="The point that the preview camera looks at.")

    def __init__(self, name: str = "", *, format: str = "cmap", version: int | None = None) -> None:
        if format not in ROOTS:
            raise ValueError(f"format is 'cmap' or 'ecmap', not {format!r}")
        self._adopt_tree(blank(ROOTS[format]), DEFAULT_LIMITS)
        self.version = self.version if version is None else version
        self.name = name
        self.mode = Mode.TIME_TRIAL

    def _adopt_tree(self, root: Root, limits: Limits) -> None:
        self._node, self._limits = root, limits
        with tree.paused_collector:
            self._entities = EntityMembers(view_entities(root.scene.entities))

    @property
    def _root(self) -> Root:
        """The tree, with the entities as they are now."""
        self._node.scene.entities = [entity._node for entity in self._entities]
        return self._node

    @property
    def format(self) -> str:
        """Either "cmap" or "ecmap"."""
        return _versions.format_of(self._node)

    version = Field[int, int](
        lambda map_: map_._node.version,
        write=lambda map_, version: _versions.set_version(map_._root, version),
        doc="The file's version. Setting it rescales the medal ticks. Saving refuses what the new one cannot hold.",
    )

    @property
    def ticks_per_second(self) -> int:
        """The unit of the medal times: 60 in version 0, and 100 in later versions."""
        return _versions.ticks_per_second(self.version)

    @property
    def medal_ticks(self) -> MedalTicks | None:
        """The medal times. An ecmap has none, and gives None."""
        return MedalTicks._of(self._node) if self.format == "cmap" else None

    @list_field
    def entities(self) -> ModelList[Entity]:
        """The blocks, spheres, starts, barriers and holograms, in the order of the file."""
        return ModelList(self._entities, Entity, self._entities_changed)

    def _entities_changed(self, change: ListChange[Entity]) -> None:
        if any(entity._fixed_id() is not None for entity in change.removed):
            self._entities.forget_ids()
        for entity in change.added:
            _versions.fit_entity(entity._node, self._node)
            self._entities.note_id(entity._fixed_id())
        for entity in change.added:
            if isinstance(entity, Block) and getattr(entity, "_needs_id", False):
                entity._take_id()

    @property
    def raw(self) -> Any:
        """A snapshot of the map as the stock Kaitai parser reads it. Editing it changes nothing."""
        return tree.parse(type(self._node), self.to_bytes(), self._limits, stock=True)

    @contextmanager
    def _draft(self, snapshot: bytes) -> Iterator[Root]:
        """The draft is the map's own tree, so the entities can be edited through either."""
        root: Any = self._root
        stored_name, nodes_before = root.name, list(root.scene.entities)
        views = {id(one._node): one for one in self._entities}
        self._entities.forget_ids()
        try:
            with undone_on_error(root):
                root.name = TEXT.load(stored_name)
                yield root
                name, root.name = root.name, stored_name
                self.name = name
                if (nodes_in_map := [one._node for one in self._entities]) != nodes_before:
                    if root.scene.entities not in (nodes_before, nodes_in_map):
                        raise WriteError(
                            "entities were added or removed both in the tree and in the map", "entities"
                        )
                    root.scene.entities, views = nodes_in_map, {id(one._node): one for one in self._entities}
                self._write(root)
        finally:
            self._entities.forget_ids()
        pairs = [(views.pop(id(new._node), None), new) for new in view_entities(root.scene.entities)]
        self._entities.reset(old if old and type(old) is type(new) else new.copy() for old, new in pairs)

    def summary(self) -> dict[str, Any]:
        """The name, the mode, the finish times and the number of entities of each kind."""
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
        """The file's content. A value that this version cannot store is a `WriteError`."""
        return self._write(self._root)

    @staticmethod
    def _write(root: Root) -> bytes:
        if isinstance(root, CelariaCmap):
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
