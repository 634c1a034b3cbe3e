"""`Replay` and `ReplayHeader`."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mapksy._core.models import Model, digest, known
from mapksy._core.sources import Source
from mapksy._core.value_lists import FixedList
from mapksy._errors import ParseError, UnknownFormatError, WriteError
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy._work import Unit
from mapksy.gbx._file.chunks import content
from mapksy.gbx._file.classes import require
from mapksy.gbx._file.container import File
from mapksy.gbx._file.header_chunks import HeaderChunks, read_header_chunks
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import plain_text, read_text
from mapksy.gbx._ghost.model import Ghost, StoredInReplay
from mapksy.gbx._ghost.part_reader import PartReader
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile, none_if_unset
from mapksy.gbx._map.environments import environment
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.media import Clip
from mapksy.gbx._map.model import Map
from mapksy.generated.gbx.gbx_ghost import GbxGhost
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_replay import GbxReplay

_ENTRIES_PER_GHOST = 1000
"""The limits count a ghost as this many list entries, because decoding and checking a ghost is slow."""


class ReplayHeader(Model):
    """The header of a replay, which names the map and the replay's own run.

    Every attribute is None for TrackMania 1.0 and Power Up, whose headers are empty.
    """

    __slots__ = ("_head",)
    _shown = ("nickname", "time", "map_uid")

    def __init__(self, head: HeaderChunks) -> None:
        self._head = head

    @property
    def _run(self) -> GbxHeader.ReplaySummary | None:
        part = self._head.find(GbxHeader.ReplaySummary)
        return part if part and part.has_run else None

    @property
    def time(self) -> int | None:
        """The race time in milliseconds, or None if the run did not finish."""
        time = none_if_unset(self._run.time) if self._run else None
        return self._time_in_xml() if time is None else time

    @property
    def nickname(self) -> str | None:
        """The player's display name, with its `$` style codes."""
        return read_text(self._run.nickname) if self._run else None

    @property
    def login(self) -> str | None:
        """The player's account name. It is None before TrackMania United."""
        return read_text(self._run.login) if self._run and hasattr(self._run, "login") else None

    @property
    def map_uid(self) -> str | None:
        """The `uid` of the map that was driven."""
        return self._run.ident.name.value if self._run else None

    @property
    def environment(self) -> str | int | None:
        """The map's environment, such as "Stadium", or its number if the name is not known."""
        return environment(self._run.ident.collection) if self._run else None

    @property
    def title_id(self) -> str | None:
        """The title pack, such as "TMStadium". It is None before ManiaPlanet."""
        return self._run.title_id.value if self._run and hasattr(self._run, "title_id") else None

    def summary(self) -> dict[str, Any]:
        """The attributes as plain values, with a nickname that has no style codes."""
        facts = {"format": "gbx-replay"} | known(
            self, "time", "nickname", "login", "map_uid", "environment", "title_id"
        )
        return facts | {"nickname": self.nickname and plain_text(self.nickname)}

    def _time_in_xml(self) -> int | None:
        """Turbo stores the time only here. If a run cannot be validated, `best` is just the recording's length."""
        xml = self._head.find(GbxHeader.Xml)
        times = re.search(rb'<times best="(\d{1,9})"([^<>]*)', xml.text.data) if xml else None
        return int(times[1]) if times and b'validable="0"' not in times[2] else None


def read_replay_header(source: Source, limits: Limits | None = None) -> ReplayHeader:
    """Reads only the header of a replay, which is much faster than `load_replay`."""
    head = read_header_chunks(source, limits or DEFAULT_LIMITS)
    require(head.header, "gbx-replay")
    return ReplayHeader(head)


class Replay(ReplayHeader, ReadOnlyFile):
    """A replay of any Trackmania game: a map, and the ghosts that drove on it. It is read-only."""

    __slots__ = ("_file", "_ghosts", "_map")
    _file: File[GbxReplay]

    def __init__(self, file: File[GbxReplay]) -> None:
        super().__init__(file)
        self._file = file
        self._map: Map | None = None
        self._ghosts: list[Ghost] | None = None

    @property
    def format(self) -> str:
        """Always "gbx-replay"."""
        return "gbx-replay"

    @property
    def map(self) -> Map | None:
        """The map, or None if the replay holds none. It is parsed on first use, and can be edited and saved alone."""
        if self._map is None and self._map_bytes:
            self._map = self._load_map()
        return self._map

    @property
    def ghost(self) -> Ghost | None:
        """The replay's own run, which is the one that the header describes. It is None if there are no ghosts."""
        return next((ghost for ghost in self.ghosts if ghost._in_replay.is_own_run), None)

    @property
    def ghosts(self) -> Sequence[Ghost]:
        """All runs in the file's order, including opponents, followed by the ghosts that the replay's clip shows."""
        if self._ghosts is None:
            reader, entity_ids = PartReader(self._file), self._entity_ids()
            lists = self._file.find_all(GbxReplay.GhostList)
            nodes = [*(target(ref) for part in lists for ref in part.ghosts), *self._clip_ghosts()]
            reader.context.add_entries(len(nodes) * _ENTRIES_PER_GHOST)
            reader.context.add_entries(sum(len(node.chunks) for node in nodes if node), unit=Unit.PART)
            ghosts = [
                Ghost(reader, node, StoredInReplay(entity_ids=entity_ids.get(index, ())))
                for index, node in enumerate(nodes)
                if node is not None
            ]
            if own := max(ghosts, key=self._agreement, default=None):
                own._in_replay = own._in_replay._replace(is_own_run=True)
            self._ghosts = ghosts
        return FixedList(self._ghosts)

    @property
    def clips(self) -> Sequence[Clip]:
        """A list with the MediaTracker clip of an edited replay. It is empty for a replay that was not edited."""
        nodes = (target(part.clip) for part in self._file.find_all(GbxReplay.EditedClip))
        return FixedList([Clip._of(node) for node in nodes if node is not None])

    def _agreement(self, ghost: Ghost) -> list[bool]:
        """Whether a ghost has the header's time, login and nickname, in order of importance."""
        header, facts = (known(one, "time", "login", "nickname") for one in (self, ghost))
        return [value is not None and value == facts[name] for name, value in header.items()]

    def _clip_ghosts(self) -> Iterator[GbxGhost | None]:
        blocks = (block for clip in self.clips for track in clip.tracks for block in track.blocks)
        parts = (content(chunk) for block in blocks for chunk in block._node.chunks)
        return (target(part.ghost) for part in parts if hasattr(part, "ghost"))

    def _entity_ids(self) -> dict[int, set[int]]:
        """For each ghost's index, the ids of its entities in the recording of the scene."""
        ids = defaultdict(set)
        for part in self._file.find_all(GbxReplay.EntityLinkList):
            for link in part.links:
                ids[link.ghost_index].add(link.entity_id)
        return ids

    @property
    def _map_bytes(self) -> bytes:
        part = self._file.find(GbxReplay.MapFile)
        return part.file.data if part else b""

    def _load_map(self) -> Map:
        try:
            return Map._of(MapFile(self._map_bytes, self._limits))
        except ParseError as error:
            stream = f"{error.stream} of the replay's map".removeprefix("the file of ")
            raise ParseError(error.cause, error.field, error.offset, stream) from None
        except UnknownFormatError:
            raise ParseError(
                "this is a GBX file, but not a map", "header.class_id", 0, "the replay's map"
            ) from None

    def summary(self) -> dict[str, Any]:
        """The facts that `mapksy info` prints: the header's, and the time of each ghost."""
        ghosts = self.ghosts
        times = [known(ghost, "time")["time"] for ghost in ghosts]
        return super().summary() | {"ghosts": len(ghosts), "ghost_times": times, "clips": len(self.clips)}

    def _plain(self, name: str) -> Any:
        if name == "map" and self.map:
            return self.map.summary() | {"file": digest(self._map_bytes)}
        if name == "ghost" and self.ghost:
            return {"index": self.ghosts.index(self.ghost)}
        return super()._plain(name)

    def _write(self, compress: bool | None) -> bytes:
        if self._map is not None and self._map._write(False) != self._load_map()._write(False):
            raise WriteError("a replay cannot be edited; save the edited map on its own", "map")
        return self._file.write(compress)


def read(data: bytes, limits: Limits) -> Replay:
    return Replay(File(data, limits, "gbx-replay"))


def ghosts_of(document: object) -> Sequence[Ghost]:
    """The ghosts of a replay, a ghost itself, or nothing for another document."""
    if isinstance(document, Replay):
        return document.ghosts
    return [document] if isinstance(document, Ghost) else []


def own_run(document: Replay | Ghost) -> Ghost | None:
    return document.ghost if isinstance(document, Replay) else document


def map_uid_of(document: Replay | Ghost) -> str | None:
    """The uid of the map that was driven. The oldest replays have it only in the map itself."""
    if document.map_uid or isinstance(document, Ghost):
        return document.map_uid
    return document.map.uid if document.map else None
