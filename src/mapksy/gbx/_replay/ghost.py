"""A file of one ghost. Its model is in `_ghost`, since maps and replays hold ghosts too."""

from __future__ import annotations

from mapksy._limits import Limits
from mapksy.gbx._file.container import File
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.views import Opener
from mapksy.generated.gbx.gbx_ghost_file import GbxGhostFile


def read(data: bytes, limits: Limits) -> Ghost:
    file: File[GbxGhostFile] = File(data, limits, "gbx-ghost")
    return Ghost(Opener(file), file.body)
