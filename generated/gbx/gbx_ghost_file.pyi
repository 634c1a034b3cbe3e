# Generated from gbx_ghost_file.ksy by `make generate`. Do not edit.

from . import gbx_ghost as _gbx_ghost
from mapksy._kaitai import nodes
import builtins
import enum

class GbxGhostFile(nodes.AnyNode):
    chunks: list[_gbx_ghost.GbxGhost.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
