# Generated from gdplace_object.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gdplace_object
from mapksy._kaitai.packing import *

GDPLACE_OBJECT_0 = gdplace_object.GdplaceObject
PACK_1 = Struct('<H').pack
U2_2 = packer('<H')
F4_3 = packer('<f')
PACK_4 = Struct('<b').pack
S1_5 = packer('<b')
PACK_6 = Struct('<B').pack
U1_7 = packer('<B')
COLOR_8 = gdplace_object.GdplaceObject.Color

def write_root(o, out):
    if o.__class__ is not GDPLACE_OBJECT_0: raise wrong_type(o, 'gdplace_object')
    try:
        f = 'id'; i = None
        v = o.id
        try: out += PACK_1(v)
        except FAULTS: out += U2_2(v)
        f = 'x'; i = None
        v = o.x
        out += F4_3(v)
        f = 'y'; i = None
        v = o.y
        out += F4_3(v)
        f = 'x_scale_exp'; i = None
        v = o.x_scale_exp
        try: out += PACK_4(v)
        except FAULTS: out += S1_5(v)
        f = 'x_angle'; i = None
        v = o.x_angle
        try: out += PACK_4(v)
        except FAULTS: out += S1_5(v)
        f = 'y_scale_exp'; i = None
        v = o.y_scale_exp
        try: out += PACK_4(v)
        except FAULTS: out += S1_5(v)
        f = 'y_angle'; i = None
        v = o.y_angle
        try: out += PACK_4(v)
        except FAULTS: out += S1_5(v)
        f = 'z_layer'; i = None
        v = o.z_layer
        try: out += PACK_6(v)
        except FAULTS: out += U1_7(v)
        f = 'z_order'; i = None
        v = o.z_order
        try: out += PACK_4(v)
        except FAULTS: out += S1_5(v)
        f = 'main_color'; i = None
        v = o.main_color
        write_color(v, out)
        f = 'detail_color'; i = None
        v = o.detail_color
        write_color(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color(o, out):
    if o.__class__ is not COLOR_8: raise wrong_type(o, 'gdplace_object::color')
    try:
        f = 'r'; i = None
        v = o.r
        try: out += PACK_6(v)
        except FAULTS: out += U1_7(v)
        f = 'g'; i = None
        v = o.g
        try: out += PACK_6(v)
        except FAULTS: out += U1_7(v)
        f = 'b'; i = None
        v = o.b
        try: out += PACK_6(v)
        except FAULTS: out += U1_7(v)
        f = 'opacity'; i = None
        v = o.opacity
        try: out += PACK_6(v)
        except FAULTS: out += U1_7(v)
        f = 'blending'; i = None
        v = o.blending
        try: out += PACK_6(v)
        except FAULTS: out += U1_7(v)
    except FAULTS as error:
        raise within(error, f, i) from None


