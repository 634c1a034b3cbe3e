"""A GBX map."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from mapksy._core.editing import Editable
from mapksy._core.models import digest, known
from mapksy._errors import ParseError, StaleDataWarning, WriteError
from mapksy._kaitai import tree
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._file.chunks import find, find_all
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._map.element_chunks import LISTS
from mapksy.gbx._map.header_fields import set_validated
from mapksy.gbx._map.loaded import Loaded
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.media import Clip, Clips
from mapksy.gbx._map.settings import Settings
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo
from mapksy.generated.gbx.gbx_parameters import GbxParameters

if TYPE_CHECKING:
    from mapksy.gbx._ghost.model import Ghost
    from mapksy.gbx._map.metadata import Metadata
    from mapksy.gbx._map.new import GameName

_STALE = "blocks or items were edited: the lightmap, baked blocks and validation are stale until the game renews them"
_AUTHOR_SPLITS = "Race_AuthorRaceWaypointTimes"


class Map(Settings, Editable):
    """A map of any Trackmania or ShootMania game. Setting a fact changes every copy of it, the XML's too."""

    __slots__ = ("_is_new", "_metadata")
    _metadata: Metadata | None
    _resolved_names = frozenset({"value", "key", "target", "has_own_mark"})
    _shown = ("plain_name", "environment", "blocks")

    def __init__(self, name: str = "Unnamed", *, game: GameName = "tm2020", author: str = "") -> None:
        """An empty Stadium map with a fresh uid, for TrackMania Forever, ManiaPlanet 4 or Trackmania 2020."""
        from mapksy.gbx._map.new import empty_file

        self._open(MapFile(empty_file(game), DEFAULT_LIMITS))
        self.name, self.map_author, self.author_login = name, author, author
        self.is_compressed = self._is_new = True
        self.renew_uid()

    @classmethod
    def _of(cls, node: Any) -> Self:
        map_ = object.__new__(cls)
        map_._open(node)
        return map_

    def _open(self, file: MapFile) -> None:
        self._node, self._loaded, self._is_new = file, Loaded(file), False
        self._opened = self._followed = self._metadata = None

    @property
    def format(self) -> str:
        return "gbx"

    @property
    def is_compressed(self) -> bool:
        """Whether the body is saved with LZO, as the games do. They read both forms."""
        return self._node.is_compressed

    @is_compressed.setter
    def is_compressed(self, value: bool) -> None:
        self._node.is_compressed = bool(value)

    @property
    def metadata(self) -> MutableMapping[str, Any]:
        """Script variables by name: bools, numbers, text, points, lists, dicts and `Struct`s."""
        from mapksy.gbx._map.metadata import Metadata

        if self._metadata is None:
            self._metadata = Metadata(self._node)
        return self._metadata

    @property
    def clips(self) -> MutableMapping[str, list[Clip]]:
        """MediaTracker clips by the slots in use: intro, podium, in_game, end_race, ambiance and global."""
        return Clips(self)

    @property
    def embedded_files(self) -> MutableMapping[str, bytes]:
        """The custom items and blocks, with their meshes, shapes and textures. A name can be an absolute path."""
        from mapksy.gbx._map.embedded import EmbeddedFiles

        return EmbeddedFiles(self)

    def remove_unused(self) -> list[str]:
        """Drops the embedded files that are shown to be unused, and returns their names."""
        from mapksy.gbx._map.embedded import remove_unused
        from mapksy.generated.gbx.gbx_collector_list import GbxCollectorList

        if errors := self._loaded.errors:
            raise WriteError(
                f"what is in use is not known: {next(iter(errors.values())).cause}", "embedded_files"
            )
        holder = self._node.find(GbxMapInfo.Parameters)
        stock = find(target(holder.block_stock), GbxCollectorList.Stock) if holder else None
        models = [*self._elements.block_names(), *(model for model, _ in self._elements.item_models())]
        models += [self.vehicle or "", *(piece.model.name.value for piece in (stock.pieces if stock else ()))]
        return remove_unused(self._node, models, (one.path for one in self.dependencies))

    @property
    def validation_ghost(self) -> Ghost | None:
        """The run that set the author time, if the map keeps it."""
        from mapksy.gbx._ghost.model import validation_ghost

        return validation_ghost(self._node)

    def invalidate(self) -> None:
        """Removes the medals, the author's time and score, and the run that validated the map."""
        file = self._node
        holders: list[GbxParameters.Validation | GbxParameters.ValidationContent]
        holders = [*find_all(file.parameters, GbxParameters.Validation)]
        if wrapped := file.parameter(GbxParameters.WrappedValidation):
            holders.append(wrapped.content)
        has_splits = bool(self.metadata.get(_AUTHOR_SPLITS))
        self.author_time = self.gold_time = self.silver_time = self.bronze_time = None
        if self.author_score:
            self.author_score = None
        with self._following():
            for holder in holders:
                holder.ghost = tree.node(type(holder.ghost), index=-1)
        if has_splits:
            self.metadata[_AUTHOR_SPLITS] = []
        set_validated(file, False)

    @property
    def _limits(self) -> Limits:
        return self._node.limits

    @property
    def raw(self) -> GbxFile:
        """The tree of the file as it would be without compression, so that `body` is parsed too."""
        return tree.parse(GbxFile, self._write(False), self._node.limits, stock=True)

    def _snapshot(self) -> bytes:
        return self._write(False)

    @contextmanager
    def _draft(self, snapshot: bytes) -> Iterator[GbxFile]:
        from mapksy.gbx._file.editing import with_plain_strings
        from mapksy.gbx._map.tracking import Tracker

        old = self._node
        tracker = Tracker(self._elements, draft := old.draft(snapshot))
        with with_plain_strings(draft.container):
            yield draft.container
        try:
            draft.take_tree()
            tracker.follow()
        except AttributeError as error:
            raise WriteError("has no value, but the format stores one here", error.name or "") from None
        try:
            file = MapFile(draft.write(old.is_compressed), old.limits)
            loaded = Loaded(file)
        except ParseError as error:
            raise WriteError(f"the result cannot be read: {error.cause}", error.field) from None
        if errors := [*file.unreadable(), *loaded.unreadable()][len(self._unreadable()) :]:
            raise WriteError(f"the result cannot be read: {errors[0].cause}", errors[0].field)
        with self._following():
            self._opened, self._node, self._loaded = tracker.hand_over(loaded), file, loaded
            if self._metadata is not None:
                self._metadata._move(file)

    def summary(self) -> dict[str, Any]:
        facts = super().summary() | known(self, "size", "has_password")
        loaded, opened = self._loaded, self._opened.opened if self._opened else {}
        for name in LISTS:
            members = opened[name].order if name in opened else loaded.lists[name]
            facts[name] = None if name in loaded.errors else len(members)
        facts["unlimiter_blocks"] = len(loaded.unlimiter.blocks) or None
        facts["clips"] = {slot: len(clips) for slot, clips in self.clips.items()}
        facts["undecoded_chunks"] = len(self._unreadable()) or None
        return facts

    def _plain(self, name: str) -> Any:
        if name == "embedded_files":
            return {path: digest(data) for path, data in self._embedded_entries()}
        if name == "validation_ghost":
            return (ghost := self.validation_ghost) and ghost.summary()
        return super()._plain(name)

    def to_bytes(self) -> bytes:
        """The file's content. After an edit of a loaded map's blocks or items it gives a `StaleDataWarning`."""
        data = self._write(self.is_compressed)
        if self._opened and self._opened.is_reshaped and not self._is_new:
            warnings.warn(_STALE, StaleDataWarning, stacklevel=2)
        return data

    def _write(self, compress: bool) -> bytes:
        if self._metadata is not None:
            self._metadata._flush()
        if self._opened:
            self._catch_up()
            self._opened.gather()
        return self._node.write(compress)

    def _embedded_entries(self) -> Iterator[tuple[str, bytes]]:
        archive = self._node.archive
        return (
            (name, archive.read(name, entry)) for name, entry in archive.entries() if not name.endswith("/")
        )

    def _unreadable(self) -> list[ParseError]:
        errors = [*self._node.unreadable(), *self._loaded.unreadable()]
        return list({error.args: error for error in errors}.values())


def read(data: bytes, limits: Limits) -> Map:
    return Map._of(MapFile(data, limits))
