"""`Map`, which declares a map's attributes. The other modules of this package do the work."""

from __future__ import annotations

import os
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from mapksy._core.codecs import require_type
from mapksy._core.editing import Editable
from mapksy._core.fields import Field, list_field
from mapksy._core.models import digest, known
from mapksy._core.value_lists import FixedList, ValuesField
from mapksy._errors import ParseError, WriteError
from mapksy._kaitai import tree
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._file.chunks import find
from mapksy.gbx._file.editing import with_plain_strings
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import FileRef
from mapksy.gbx._ghost.model import Ghost, validation_ghost
from mapksy.gbx._map import embedded, environments, merging, scene, settings, validation
from mapksy.gbx._map.chunk_fields import file_field
from mapksy.gbx._map.clip_slots import Clips
from mapksy.gbx._map.elements.blocks import Block
from mapksy.gbx._map.elements.draft_tracker import DraftTracker
from mapksy.gbx._map.elements.element_chunks import LISTS
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.elements.lists import ElementList, Elements
from mapksy.gbx._map.elements.loaded_lists import LoadedLists
from mapksy.gbx._map.header_fields import HeaderFields
from mapksy.gbx._map.header_sync import HeaderSync
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.metadata import Metadata
from mapksy.gbx._map.values import Int3, WaypointKind
from mapksy.generated.gbx.gbx_collector_list import GbxCollectorList
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_map_info import GbxMapInfo

if TYPE_CHECKING:
    from mapksy.gbx._map.new import GameName


class Map(HeaderFields, Editable):
    """A map of any Trackmania or ShootMania game. Setting a value changes every copy of it that the file has."""

    __slots__ = (
        "__weakref__",
        "_assigned",
        "_clips",
        "_elements",
        "_header_sync",
        "_metadata",
        "_validation_sync",
        "keep_validation",
    )
    _node: MapFile
    _assigned: set[str]
    """The values that the program has set, of those that saving an edited track would replace."""
    keep_validation: bool
    """Set it to True to save an edited track with its old medals, ghost, uid and lightmap. It is not stored."""
    _resolved_names = frozenset({"value", "key", "target", "has_own_mark"})
    _shown = ("plain_name", "environment", "blocks")

    def __init__(self, name: str = "Unnamed", *, game: GameName = "tm2020", author: str = "") -> None:
        """An empty Stadium map with a fresh uid, for TrackMania Forever, ManiaPlanet 4 or Trackmania 2020."""
        from mapksy.gbx._map.new import empty_file  # It imports the parser of every chunk.

        self._open(MapFile(empty_file(game), DEFAULT_LIMITS), is_new=True)
        self.name, self.map_author, self.author_login = name, author, author
        self.is_compressed, self._uid = True, validation.uid_from(os.urandom(32))

    @classmethod
    def _of(cls, node: Any) -> Self:
        map_ = object.__new__(cls)
        map_._open(node, is_new=False)
        return map_

    def _open(self, file: MapFile, is_new: bool) -> None:
        self._node, self._elements, self._assigned, self.keep_validation = file, Elements(file), set(), False
        self._header_sync = HeaderSync(self._elements)
        self._clips = Clips(file, self._header_sync)
        self._metadata = Metadata(file, self._assigned)
        self._validation_sync = validation.ValidationSync(self, is_new)

    def _set_mod(self, value: FileRef | str | None) -> None:
        with self._header_sync.around_edit():
            settings.set_mod(self._node, value, self.environment)

    def _set_music(self, value: FileRef | str | None) -> None:
        with self._header_sync.around_edit():
            settings.set_music(self._node, value)

    size = file_field(
        settings.size,
        settings.set_size,
        "The size in cells, with y up. Blocks that a smaller size leaves outside stay, and `check` reports them.",
    )
    vehicle = file_field(
        settings.vehicle,
        settings.set_vehicle,
        'A name such as "SnowCar" or "CarRally", or None for the environment\'s own.',
    )
    time_of_day = file_field(
        settings.time_of_day,
        settings.set_time_of_day,
        "The hour, from 0 to 24, or None if the decoration decides. It can be set from ManiaPlanet 4 on.",
    )
    mod = Field(
        lambda map_: settings.mod(map_._node),
        write=_set_mod,
        doc="The archive of textures that replace the environment's, or None. It can also be set to a path or a URL.",
    )
    music = Field(
        lambda map_: settings.music(map_._node),
        write=_set_music,
        doc="The custom music, or None. It can also be set to a path or a URL.",
    )
    thumbnail_camera = file_field(
        scene.thumbnail_camera, scene.set_thumbnail_camera, "The camera that took the thumbnail, or None."
    )
    off_zones = ValuesField[scene.OffZone, tuple[Sequence[int], Sequence[int]]](
        lambda map_: scene.stored_off_zones(map_._node),
        lambda map_, where, boxes: scene.set_off_zones(map_._node, where, boxes),
        scene.read_off_zone,
        doc="The boxes that eliminate a player. They exist from ManiaPlanet on.",
    )

    is_compressed: Field[bool, bool] = file_field(
        lambda file: file.is_compressed,
        lambda file, value: setattr(file, "is_compressed", bool(value)),
        "Whether the body is saved with LZO compression, as the games do. They read both forms.",
    )

    @property
    def build_version(self) -> str | None:
        """The date and version of the game that saved the map. None before ManiaPlanet."""
        return settings.build_version(self._node)

    @property
    def base_height(self) -> int | None:
        """In Stadium, the layer of cells that is at 0 metres. Other environments store 0, and old games None."""
        return settings.base_height(self._node)

    @property
    def has_password(self) -> bool:
        """Whether the game's editor asks for a password to open the map."""
        return settings.has_password(self._node)

    def remove_password(self) -> None:
        """Lets anyone open the map in the game's editor."""
        settings.remove_password(self._node, self.uid)

    @property
    def bot_paths(self) -> Sequence[scene.BotPath]:
        """The routes for computer players, as a read-only list."""
        return scene.bot_paths(self._node)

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

    def merge(self, other: Map, offset: Sequence[int] = (0, 0, 0), lossy: bool = False) -> list[str]:
        """Adds copies of another map's blocks and items, moved by `offset` cells. Heights above the ground are kept.

        Skins, macroblocks, embedded files and the attachments of items come along. What this map's game cannot store
        raises `LossError`, or with `lossy` is dropped and listed in the result. An object that would leave the map
        raises `WriteError`. After an error nothing has changed.
        """
        return merging.merge(self, require_type(other, Map), offset, lossy)

    def move(self, offset: Sequence[int]) -> None:
        """Moves all blocks and items by whole cells. If one would leave the map, this raises `WriteError` instead."""
        merging.move(self, offset)

    @property
    def dependencies(self) -> list[FileRef]:
        """Each file outside the map: its mod and music, skins, and the pictures and sounds of its clips.

        If a chunk that can name such a file is damaged, this raises `ParseError`.
        """
        self._clips._flush()
        return FixedList(self._header_sync.dependencies())

    @property
    def checkpoint_count(self) -> int | None:
        self._clips._flush()
        self._header_sync.catch_up()
        return super().checkpoint_count

    @property
    def xml(self) -> str | None:
        self._clips._flush()
        self._header_sync.catch_up()
        return super().xml

    @property
    def format(self) -> str:
        return "gbx"

    @property
    def metadata(self) -> MutableMapping[str, Any]:
        """The variables that scripts store in the map: bools, numbers, text, points, lists, dicts and `Struct`s.

        Assigning stores a copy. A list, dict or struct that is read from here can be edited in place.
        """
        return self._metadata

    @property
    def clips(self) -> Clips:
        """The MediaTracker clips, as a mapping from each slot that is in use to a live list.

        The slots are "intro", "podium", "in_game", "end_race", "ambiance" and "global". A slot can be set to a clip,
        a list of clips or a `ClipFile`. A clip that is already in a map, a replay or a clip file is copied.
        """
        return self._clips

    @property
    def embedded_files(self) -> MutableMapping[str, bytes]:
        """The custom items and blocks, with their meshes, shapes and textures. A name can be an absolute path."""
        return embedded.EmbeddedFiles(self)

    def remove_unused(self) -> list[str]:
        """Removes the embedded files that nothing in the map uses, and returns their names."""
        if errors := self._elements.loaded.errors:
            raise WriteError(
                f"cannot tell which files are in use: {next(iter(errors.values())).cause}", "embedded_files"
            )
        holder = self._node.find(GbxMapInfo.Parameters)
        stock = find(target(holder.block_stock), GbxCollectorList.Stock) if holder else None
        models = [model for name in ("blocks", "items") for model, _ in self._elements.models(name)]
        models += [self.vehicle or "", *(piece.model.name.value for piece in (stock.pieces if stock else ()))]
        return embedded.remove_unused(self._node, models, (one.path for one in self.dependencies))

    @property
    def validation_ghost(self) -> Ghost | None:
        """The run that set the author time, or None if the map does not keep it."""
        return validation_ghost(self._node)

    def invalidate(self) -> None:
        """Removes the medals, the author's time and score, and the run that validated the map."""
        validation.remove_validation(self)

    def remove_lightmap(self) -> None:
        """Removes the precomputed shadows, which are most of a modern map's size. The game computes them again."""
        validation.remove_lightmap(self)

    def renew_uid(self) -> str:
        """Gives the map a new random uid, and returns it. Servers keep their records by uid."""
        self.uid = uid = validation.uid_from(os.urandom(32))
        return uid

    @property
    def _limits(self) -> Limits:
        return self._node.limits

    @property
    def raw(self) -> GbxFile:
        """A snapshot of the map as the stock Kaitai parser reads it. It is not compressed, so `body` is parsed too."""
        return tree.parse(GbxFile, self._write(False), self._node.limits, stock=True)

    def _snapshot(self) -> bytes:
        return self._write(False)

    @contextmanager
    def _draft(self, snapshot: bytes) -> Iterator[GbxFile]:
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
        with self._header_sync.around_edit(), validation.noting_assignments(self):
            self._node = file
            self._elements.take_over(loaded, tracker.origins)
            self._metadata._move(file)
            self._clips._move(file)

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
            archive = self._node.archive
            return {path: digest(archive.read(path, entry)) for path, entry in archive.entries()}
        if name == "validation_ghost":
            return (ghost := self.validation_ghost) and ghost.summary()
        with tree.paused_collector:
            return super()._plain(name)

    def to_bytes(self) -> bytes:
        """The file's content. Like `save`, this first updates the map as the game's editor would.

        If the blocks, items, laps, vehicle or size have changed, the map loses its validation and lightmap, and gets a
        new uid. If the light has changed, it loses its lightmap. A value that the program has set is kept.
        """
        return self._saved(self.is_compressed)

    def _saved(self, compress: bool) -> bytes:
        with tree.paused_collector:
            self._catch_up()
            with self._validation_sync.saving(self, self.keep_validation):
                return self._node.write(compress)

    def _write(self, compress: bool) -> bytes:
        """The map as it is now. Unlike saving, this leaves the validation alone."""
        self._catch_up()
        return self._node.write(compress)

    def _catch_up(self) -> None:
        """Stores the edits that were made to the objects which the map has given out."""
        self._metadata._flush()
        self._clips._flush()
        self._header_sync.catch_up()
        self._elements.write_back()

    def _unreadable(self) -> list[ParseError]:
        errors = [*self._node.unreadable(), *self._elements.loaded.unreadable()]
        return list({error.args: error for error in errors}.values())


def read(data: bytes, limits: Limits) -> Map:
    return Map._of(MapFile(data, limits))
