# Generated from gbx_clip_file.ksy by `make generate`. Do not edit.

from . import gbx_media_clip as _gbx_media_clip
from mapksy._kaitai import nodes
import builtins
import enum

class GbxClipFile(nodes.AnyNode):
    chunks: list[_gbx_media_clip.GbxMediaClip.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
