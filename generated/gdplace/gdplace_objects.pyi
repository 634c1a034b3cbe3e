# Generated from gdplace_objects.ksy by `make generate`. Do not edit.

from . import gdplace_object as _gdplace_object
from mapksy._kaitai import nodes
import builtins
import enum

class GdplaceObjects(nodes.AnyNode):
    class Page(nodes.AnyNode):
        data: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def num_objects(self) -> int: ...
        @property
        def objects(self) -> list[_gdplace_object.GdplaceObject]: ...
    pages: list[GdplaceObjects.Page]
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
