# Generated from gdplace_object.ksy by `make generate`. Do not edit.

from mapksy._kaitai import nodes
import builtins
import enum

class GdplaceObject(nodes.AnyNode):
    class Color(nodes.AnyNode):
        r: int
        g: int
        b: int
        opacity: int
        blending: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_blending(self) -> bool: ...
    id: int
    x: float
    y: float
    x_scale_exp: int
    x_angle: int
    y_scale_exp: int
    y_angle: int
    z_layer: int
    z_order: int
    main_color: GdplaceObject.Color
    detail_color: GdplaceObject.Color
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
