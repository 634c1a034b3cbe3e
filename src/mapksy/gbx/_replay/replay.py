"""A replay: a map, and the ghosts that drove on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mapksy._core.models import Model, digest, known
from mapksy._core.sources import Source
from mapksy._core.value_lists import FixedList
from mapksy._errors import ParseError, UnknownFormatError, WriteError
from mapksy._limits import DEFAULT_LIMITS, Limits
from mapksy.gbx._file.chunks import content
from mapksy.gbx._file.classes import require
from mapksy.gbx._file.container import File
from mapksy.gbx._file.header_chunks import HeaderChunks, read_header_chunks
from mapksy.gbx._file.string_and_node_tables import target
from mapksy.gbx._file.text import plain_text, read_text
from mapksy.gbx._ghost.document import ReadOnlyFile, unless_unset
from mapksy.gbx._ghost.model import Ghost, Lent
from mapksy.gbx._ghost.views import Opener
from mapksy.gbx._map.environments import environment
from mapksy.gbx._map.map_file import MapFile
from mapksy.gbx._map.media import Clip
from mapksy.gbx._map.model import Map
from mapksy.generated.gbx.gbx_ghost import GbxGhost
from mapksy.generated.gbx.gbx_header import GbxHeader
from mapksy.generated.gbx.gbx_replay import GbxReplay

_COST_OF_A_GHOST = 1000
"""In list entries. Each can have faults, and locating one walks the whole replay."""


class ReplayHeader(Model):
    """What a listing of replays needs: the best ghost, and the map. The oldest two games have none of it."""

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
        """In milliseconds, or None if the run did not finish."""
        return unless_unset(self._run.time) if self._run else None

    @property
    def nickname(self) -> str | None:
        """With its `$` codes."""
        return read_text(self._run.nickname) if self._run else None

    @property
    def login(self) -> str | None:
        return read_text(self._run.login) if self._run and hasattr(self._run, "login") else None

    @property
    def map_uid(self) -> str | None:
        return self._run.ident.name.value if self._run else None

    @property
    def environment(self) -> str | int | None:
        return environment(self._run.ident.collection) if self._run else None

    @property
    def title_id(self) -> str | None:
        return self._run.title_id.value if self._run and hasattr(self._run, "title_id") else None

    def summary(self) -> dict[str, Any]:
        facts = {"format": "gbx-replay"} | known(
            self, "time", "nickname", "login", "map_uid", "environment", "title_id"
        )
        return facts | {"nickname": self.nickname and plain_text(self.nickname)}


def read_replay_header(source: Source, limits: Limits | None = None) -> ReplayHeader:
    """Reads a replay no further than the end of its header, which is far quicker than `load_replay`."""
    head = read_header_chunks(source, limits or DEFAULT_LIMITS)
    require(head.header, "gbx-replay")
    return ReplayHeader(head)


class Replay(ReplayHeader, ReadOnlyFile):
    """A replay of any Trackmania game. It is read-only."""

    __slots__ = ("_file", "_ghosts", "_map")

    def __init__(self, file: File[GbxReplay]) -> None:
        super().__init__(file)
        self._file = file
        self._map: Map | None = None
        self._ghosts: list[Ghost] | None = None

    @property
    def format(self) -> str:
        return "gbx-replay"

    @property
    def map(self) -> Map | None:
        """The map, which is parsed on first use. It can be edited, and saved on its own."""
        if self._map is None and self._map_bytes:
            self._map = self._load_map()
        return self._map

    @property
    def ghosts(self) -> Sequence[Ghost]:
        """The replay's own, and then those that its clip shows."""
        if self._ghosts is None:
            opener, lent = Opener(self._file), self._lent()
            own = [target(ref) for part in self._file.find_all(GbxReplay.GhostList) for ref in part.ghosts]
            nodes = [*own, *self._shown_ghosts()]
            opener.context.spend(len(nodes) * _COST_OF_A_GHOST)
            self._ghosts = [
                Ghost(opener, node, Lent(at == 0 and bool(own), lent.get(at, ())))
                for at, node in enumerate(nodes)
                if node is not None
            ]
        return FixedList(self._ghosts)

    @property
    def clips(self) -> Sequence[Clip]:
        """What the replay editor made of it: one MediaTracker clip, or none."""
        nodes = (target(part.clip) for part in self._file.find_all(GbxReplay.EditedClip))
        return FixedList([Clip._of(node) for node in nodes if node is not None])

    def _shown_ghosts(self) -> Iterator[GbxGhost | None]:
        blocks = (block for clip in self.clips for track in clip.tracks for block in track.blocks)
        parts = (content(chunk) for block in blocks for chunk in block._node.chunks)
        return (target(part.ghost) for part in parts if hasattr(part, "ghost"))

    def _lent(self) -> dict[int, set[int]]:
        """The entities of the scene's record that are each ghost's car."""
        ids = defaultdict(set)
        for part in self._file.find_all(GbxReplay.EntityLinkList):
            for link in part.links:
                if not link.record_index:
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
                "this is a GBX file, but no map", "header.class_id", 0, "the replay's map"
            ) from None

    def summary(self) -> dict[str, Any]:
        ghosts = self.ghosts
        times = [known(ghost, "time")["time"] for ghost in ghosts]
        return super().summary() | {"ghosts": len(ghosts), "ghost_times": times, "clips": len(self.clips)}

    def _plain(self, name: str) -> Any:
        if name == "map" and self.map:
            return self.map.summary() | {"file": digest(self._map_bytes)}
        return super()._plain(name)

    @property
    def _limits(self) -> Limits:
        return self._file.limits

    def _write(self, compress: bool | None) -> bytes:
        if self._map is not None and self._map._write(False) != self._load_map()._write(False):
            raise WriteError("a replay cannot be edited; save the edited map on its own", "map")
        return self._file.write(compress)


def read(data: bytes, limits: Limits) -> Replay:
    return Replay(File(data, limits, "gbx-replay"))


def ghosts_of(document: object) -> Sequence[Ghost]:
    if isinstance(document, Replay):
        return document.ghosts
    return [document] if isinstance(document, Ghost) else []
