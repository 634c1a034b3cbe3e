"""`ClipFile`, a file that holds one MediaTracker clip."""

from __future__ import annotations

from typing import Any

from mapksy._core.models import plain
from mapksy._limits import Limits
from mapksy.gbx._file.container import File
from mapksy.gbx._file.text import plain_text
from mapksy.gbx._ghost.read_only_file import ReadOnlyFile
from mapksy.gbx._map.media import Clip
from mapksy.generated.gbx.gbx_clip_file import GbxClipFile


class ClipFile(ReadOnlyFile):
    """A MediaTracker clip that was exported from a map or a replay."""

    __slots__ = ("_file",)
    _file: File[GbxClipFile]
    _shown = ("clip",)

    def __init__(self, file: File[GbxClipFile]) -> None:
        self._file = file

    @property
    def format(self) -> str:
        """Always "gbx-clip"."""
        return "gbx-clip"

    @property
    def clip(self) -> Clip:
        """The clip, with its tracks and blocks."""
        return Clip._of(self._file.body)

    def summary(self) -> dict[str, Any]:
        """The facts that `mapksy info` prints: the name, and the numbers of tracks and blocks."""
        tracks = self.clip.tracks
        counts = {"tracks": len(tracks), "blocks": sum(len(track.blocks) for track in tracks)}
        name = plain(self.clip.name)  # `plain` counts a long name against the work limit.
        return {"format": self.format, "name": plain_text(name)} | counts

    def _repr_png_(self) -> None:  # type: ignore[override]
        """A clip has no picture, so a notebook shows its `repr`."""


def read(data: bytes, limits: Limits) -> ClipFile:
    return ClipFile(File(data, limits, "gbx-clip"))
