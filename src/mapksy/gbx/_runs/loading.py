"""The model for each format."""

from __future__ import annotations

from collections.abc import Callable

from mapksy._core.document import Document
from mapksy._limits import Limits
from mapksy.gbx._engine.file import File
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.views import Opener
from mapksy.gbx._runs.others import ClipFile, Object
from mapksy.gbx._runs.replay import Replay
from mapksy.generated.gbx.gbx_clip_file import GbxClipFile
from mapksy.generated.gbx.gbx_ghost_file import GbxGhostFile
from mapksy.generated.gbx.gbx_replay import GbxReplay


def _ghost(data: bytes, limits: Limits) -> Ghost:
    file = File(data, limits, lambda _: GbxGhostFile)
    return Ghost(Opener(file), file.body)


READERS: dict[str, Callable[[bytes, Limits], Document]] = {
    "gbx-replay": lambda data, limits: Replay(File(data, limits, lambda _: GbxReplay)),
    "gbx-ghost": _ghost,
    "gbx-clip": lambda data, limits: ClipFile(File(data, limits, lambda _: GbxClipFile)),
    "gbx-object": Object,
}
