"""Loads a ghost file. The model is in `_ghost`, because maps and replays hold ghosts too."""

from __future__ import annotations

from mapksy._limits import Limits
from mapksy.gbx._file.container import File
from mapksy.gbx._ghost.model import Ghost
from mapksy.gbx._ghost.part_reader import PartReader
from mapksy.generated.gbx.gbx_ghost_file import GbxGhostFile


def read(data: bytes, limits: Limits) -> Ghost:
    file: File[GbxGhostFile] = File(data, limits, "gbx-ghost")
    return Ghost(PartReader(file), file.body)
