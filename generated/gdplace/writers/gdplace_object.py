# Generated from gdplace_object.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gdplace_object
from mapksy._kaitai.packing import *

GDPLACE_OBJECT_0 = gdplace_object.GdplaceObject
PACK_1 = Struct('<HffbbbbBb').pack
COLOR_2 = gdplace_object.GdplaceObject.Color
PACK_3 = Struct('<BBBBB').pack

def write_root(o, out):
    if o.__class__ is not GDPLACE_OBJECT_0: raise wrong_type(o, 'gdplace_object')
    try:
        try:
            if (total := o.x + o.y) != total: raise ValueError
            out += PACK_1(o.id, o.x, o.y, o.x_scale_exp, o.x_angle, o.y_scale_exp, o.y_angle, o.z_layer, o.z_order)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<HffbbbbBb', ['id', 'x', 'y', 'x_scale_exp', 'x_angle', 'y_scale_exp', 'y_angle', 'z_layer', 'z_order'])
        f = 'main_color'; i = None
        v = o.main_color
        write_color(v, out)
        f = 'detail_color'; i = None
        v = o.detail_color
        write_color(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color(o, out):
    if o.__class__ is not COLOR_2: raise wrong_type(o, 'gdplace_object::color')
    try:
        try:
            out += PACK_3(o.r, o.g, o.b, o.opacity, o.blending)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBBBB', ['r', 'g', 'b', 'opacity', 'blending'])
    except FAULTS as error:
        raise within(error, f, i) from None


