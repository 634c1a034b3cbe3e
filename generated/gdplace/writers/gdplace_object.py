# Generated from gdplace_object.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gdplace_object
from mapksy._kaitai.packing import *

GDPLACE_OBJECT_0 = gdplace_object.GdplaceObject
U2_1 = packer('<H')
F4_2 = packer('<f')
S1_3 = packer('<b')
U1_4 = packer('<B')
COLOR_5 = gdplace_object.GdplaceObject.Color

def write_root(o, out):
    if o.__class__ is not GDPLACE_OBJECT_0: raise wrong_type(o, 'gdplace_object')
    try:
        f = 'id'; i = None
        v = o.id
        out += U2_1(v)
        f = 'x'; i = None
        v = o.x
        out += F4_2(v)
        f = 'y'; i = None
        v = o.y
        out += F4_2(v)
        f = 'x_scale_exp'; i = None
        v = o.x_scale_exp
        out += S1_3(v)
        f = 'x_angle'; i = None
        v = o.x_angle
        out += S1_3(v)
        f = 'y_scale_exp'; i = None
        v = o.y_scale_exp
        out += S1_3(v)
        f = 'y_angle'; i = None
        v = o.y_angle
        out += S1_3(v)
        f = 'z_layer'; i = None
        v = o.z_layer
        out += U1_4(v)
        f = 'z_order'; i = None
        v = o.z_order
        out += S1_3(v)
        f = 'main_color'; i = None
        v = o.main_color
        write_color(v, out)
        f = 'detail_color'; i = None
        v = o.detail_color
        write_color(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color(o, out):
    if o.__class__ is not COLOR_5: raise wrong_type(o, 'gdplace_object::color')
    if hasattr(o, '_m_is_blending'): del o._m_is_blending
    try:
        f = 'r'; i = None
        v = o.r
        out += U1_4(v)
        f = 'g'; i = None
        v = o.g
        out += U1_4(v)
        f = 'b'; i = None
        v = o.b
        out += U1_4(v)
        f = 'opacity'; i = None
        v = o.opacity
        out += U1_4(v)
        f = 'blending'; i = None
        v = o.blending
        out += U1_4(v)
    except FAULTS as error:
        raise within(error, f, i) from None


