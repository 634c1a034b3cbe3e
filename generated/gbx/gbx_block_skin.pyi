# Generated from gbx_block_skin.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxBlockSkin(nodes.AnyNode):
    class Ref(nodes.AnyNode):
        index: int
        node: GbxBlockSkin
        target: GbxBlockSkin
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def can_hold_node(self) -> bool: ...
        @property
        def next_word(self) -> int | None: ...
    class Chunk(nodes.AnyNode):
        chunk_id: int
        body: GbxBlockSkin.SkinCaption | GbxBlockSkin.Skin | GbxBlockSkin.SkinWithParent | GbxBlockSkin.Foreground | _gbx_common.GbxCommon.Skipped
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def key(self) -> int: ...
    class SkinCaption(nodes.AnyNode):
        text: _gbx_common.GbxCommon.Text
        unknown: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Skin(nodes.AnyNode):
        text: _gbx_common.GbxCommon.Text
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SkinWithParent(nodes.AnyNode):
        text: _gbx_common.GbxCommon.Text
        file: _gbx_common.GbxCommon.FileRef
        parent_file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Foreground(nodes.AnyNode):
        version: int
        file: _gbx_common.GbxCommon.FileRef
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class_id: int
    chunks: list[GbxBlockSkin.Chunk]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
