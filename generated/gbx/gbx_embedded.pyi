# Generated from gbx_embedded.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxEmbedded(nodes.AnyNode):
    class Objects(nodes.AnyNode):
        version: int
        num_models: int
        models: list[_gbx_common.GbxCommon.Ident]
        len_zip: int
        zip: bytes
        num_textures: int
        textures: list[_gbx_common.GbxCommon.Text]
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
    version: int
    reserved: int
    len_objects: int
    objects: GbxEmbedded.Objects
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
