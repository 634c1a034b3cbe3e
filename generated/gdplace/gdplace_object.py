# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GdplaceObject(runtime.AnyNode):
    """A Geometry Dash object as the GD Place 2024 event stored it: 26 bytes, which
    the site calls `GDObjectOpt`. A history holds them as base 126 text in JSON.
    This spec takes the decoded bytes.
    
    The limits in the field docs are those that the event's backend enforced.
    Bytes outside them still have a meaning, so nothing is validated here.
    
    The transform is two axes, each with a length and a direction. As a matrix,
    `ix = cos(5° * x_angle) * 2 ** (x_scale_exp / 12)`, `iy` is the same with the
    sine, and `jx` and `jy` follow alike from the y fields.
    
    .. seealso::
       Source - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/rust/wasm-lib/src/object.rs
    
    
    .. seealso::
       Source - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/functions/src/object.ts
    
    
    .. seealso::
       Source - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/shared-lib/src/gd.ts
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GdplaceObject, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.id = self._io.read_u2le()
        self.x = self._io.read_f4le()
        self.y = self._io.read_f4le()
        self.x_scale_exp = self._io.read_s1()
        self.x_angle = self._io.read_s1()
        self.y_scale_exp = self._io.read_s1()
        self.y_angle = self._io.read_s1()
        self.z_layer = self._io.read_u1()
        self.z_order = self._io.read_s1()
        self.main_color = GdplaceObject.Color(self._io, self, self._root)
        self.detail_color = GdplaceObject.Color(self._io, self, self._root)


    class Color(runtime.AnyNode):
        """One of the 148 colours of the site's palette, and how it is drawn."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GdplaceObject.Color, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.r = self._io.read_u1()
            self.g = self._io.read_u1()
            self.b = self._io.read_u1()
            self.opacity = self._io.read_u1()
            self.blending = self._io.read_u1()


        @property
        def is_blending(self):
            return self.blending == 1


GdplaceObject._ksy = runtime.Layout(('gdplace_object',), fields=('id', 'x', 'y', 'x_scale_exp', 'x_angle', 'y_scale_exp', 'y_angle', 'z_layer', 'z_order', 'main_color', 'detail_color'), holds=(('<H', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<b', False, 0, None), ('<b', False, 0, None), ('<b', False, 0, None), ('<b', False, 0, None), ('<B', False, 0, None), ('<b', False, 0, None), ('', False, 0, None), ('', False, 0, None)), dtype=[('id', '<u2'), ('x', '<f4'), ('y', '<f4'), ('x_scale_exp', '<i1'), ('x_angle', '<i1'), ('y_scale_exp', '<i1'), ('y_angle', '<i1'), ('z_layer', '<u1'), ('z_order', '<i1'), ('main_color', [('r', '<u1'), ('g', '<u1'), ('b', '<u1'), ('opacity', '<u1'), ('blending', '<u1')]), ('detail_color', [('r', '<u1'), ('g', '<u1'), ('b', '<u1'), ('opacity', '<u1'), ('blending', '<u1')])])
GdplaceObject.Color._ksy = runtime.Layout(('gdplace_object', 'color'), fields=('r', 'g', 'b', 'opacity', 'blending'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)), values=('is_blending',), row='<BBBBB', dtype=[('r', '<u1'), ('g', '<u1'), ('b', '<u1'), ('opacity', '<u1'), ('blending', '<u1')])
