"""A GBX map."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, Self

from mapksy._core.editing import Editable
from mapksy._core.fields import list_field
from mapksy._core.models import digest, known
from mapksy._core.value_lists import FixedList
from mapksy._errors import ParseError, StaleDataWarning, WriteError
from mapksy._kaitai import tree
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._file.chunks import find, find_all
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import FileRef
from mapksy.gbx._map import environments
from mapksy.gbx._map.blocks import Block
from mapksy.gbx._map.element_chunks import LISTS
from mapksy.gbx._map.elements import DraftTracker, ElementList, Elements, LoadedLists
from mapksy.gbx._map.header_fields import set_validated
from mapksy.gbx._map.header_sync import HeaderSync
from mapksy.gbx._map.items import Item
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.media import Clip, Clips
from mapksy.gbx._map.settings import Settings
from mapksy.gbx._map.values import Int3, WaypointKind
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

    __slots__ = ("_elements", "_header_sync", "_is_new", "_metadata")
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
        self._node, self._elements, self._is_new, self._metadata = file, Elements(file), False, None
        self._header_sync = HeaderSync(self._elements)

    def _following(self) -> AbstractContextManager[None]:
        return self._header_sync.around_edit()

    @property
    def cell_size(self) -> Int3:
        """The size of a cell in metres, which depends on the environment."""
        return environments.cell_size(self.environment)

    @list_field
    def blocks(self) -> ElementList[Block]:
        """The placed blocks, as a live list."""
        return self._elements.view("blocks")

    @list_field
    def baked_blocks(self) -> ElementList[Block]:
        """The blocks that the game generates from the placed ones, such as clips and grass, from ManiaPlanet on."""
        return self._elements.view("baked_blocks")

    @property
    def unlimiter_blocks(self) -> Sequence[Block]:
        """The blocks of a TMUnlimiter 2 map, whose `blocks` has one placeholder. None can be added or removed."""
        return tuple(self._elements.view("unlimiter_blocks"))

    @list_field
    def items(self) -> ElementList[Item]:
        """The placed items, as a live list. It is empty before ManiaPlanet."""
        return self._elements.view("items")

    def waypoints(self, *kinds: WaypointKind | str) -> list[Block | Item]:
        """The blocks and then the items of these kinds, or of any kind. A `start_finish` is a start and a finish."""
        wanted = set(map(WaypointKind, kinds)) or set(WaypointKind)
        if wanted & {WaypointKind.START, WaypointKind.FINISH}:
            wanted.add(WaypointKind.START_FINISH)
        return self._elements.waypoints(wanted)

    @property
    def dependencies(self) -> list[FileRef]:
        """Each file outside the map: its mod and music, skins, and the pictures and sounds of its clips."""
        return FixedList(self._header_sync.dependencies())

    @property
    def checkpoint_count(self) -> int | None:
        self._header_sync.catch_up()
        return super().checkpoint_count

    @property
    def xml(self) -> str | None:
        self._header_sync.catch_up()
        return super().xml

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

        if errors := self._elements.loaded.errors:
            raise WriteError(
                f"what is in use is not known: {next(iter(errors.values())).cause}", "embedded_files"
            )
        holder = self._node.find(GbxMapInfo.Parameters)
        stock = find(target(holder.block_stock), GbxCollectorList.Stock) if holder else None
        models = [model for name in ("blocks", "items") for model, _ in self._elements.models(name)]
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

        old = self._node
        tracker = DraftTracker(draft := old.draft(snapshot))
        with with_plain_strings(draft.container):
            yield draft.container
        try:
            draft.take_tree()
            tracker.finish()
        except AttributeError as error:
            raise WriteError("has no value, but the format stores one here", error.name or "") from None
        try:
            file = MapFile(draft.write(old.is_compressed), old.limits)
            loaded = LoadedLists(file, self._elements.loaded.map_id)
        except ParseError as error:
            raise WriteError(f"the result cannot be read: {error.cause}", error.field) from None
        if errors := [*file.unreadable(), *loaded.unreadable()][len(self._unreadable()) :]:
            raise WriteError(f"the result cannot be read: {errors[0].cause}", errors[0].field)
        with self._following():
            self._node = file
            self._elements.take_over(loaded, tracker.origins)
            if self._metadata is not None:
                self._metadata._move(file)

    def summary(self) -> dict[str, Any]:
        facts = super().summary() | known(self, "size", "has_password")
        loaded = self._elements.loaded
        for name in LISTS:
            facts[name] = None if name in loaded.errors else self._elements.length(name)
        facts["unlimiter_blocks"] = len(loaded.unlimiter.blocks) or None
        facts["clips"] = {slot: len(clips) for slot, clips in self.clips.items()}
        facts["undecoded_chunks"] = len(self._unreadable()) or None
        return facts

    def _plain(self, name: str) -> Any:
        if name == "embedded_files":
            return {path: digest(data) for path, data in self._embedded_entries()}
        if name == "validation_ghost":
            return (ghost := self.validation_ghost) and ghost.summary()
        with tree.paused_collector:
            return super()._plain(name)

    def to_bytes(self) -> bytes:
        """The file's content. After an edit of a loaded map's blocks or items it gives a `StaleDataWarning`."""
        data = self._write(self.is_compressed)
        if not self._is_new and self._elements.is_track_changed():
            warnings.warn(_STALE, StaleDataWarning, stacklevel=2)
        return data

    def _write(self, compress: bool) -> bytes:
        if self._metadata is not None:
            self._metadata._flush()
        self._header_sync.catch_up()
        self._elements.write_back()
        return self._node.write(compress)

    def _embedded_entries(self) -> Iterator[tuple[str, bytes]]:
        archive = self._node.archive
        return (
            (name, archive.read(name, entry)) for name, entry in archive.entries() if not name.endswith("/")
        )

    def _unreadable(self) -> list[ParseError]:
        errors = [*self._node.unreadable(), *self._elements.loaded.unreadable()]
        return list({error.args: error for error in errors}.values())


def read(data: bytes, limits: Limits) -> Map:
    return Map._of(MapFile(data, limits))
