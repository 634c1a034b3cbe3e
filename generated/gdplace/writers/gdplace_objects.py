# Generated from gdplace_objects.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gdplace_objects
from mapksy._kaitai.packing import *

GDPLACE_OBJECTS_0 = gdplace_objects.GdplaceObjects
PAGE_1 = gdplace_objects.GdplaceObjects.Page

def write_root(o, out):
    if o.__class__ is not GDPLACE_OBJECTS_0: raise wrong_type(o, 'gdplace_objects')
    try:
        f = 'pages'; i = None
        for i, v in enumerate(o.pages):
            start = len(out)
            write_page(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_page(o, out):
    if o.__class__ is not PAGE_1: raise wrong_type(o, 'gdplace_objects::page')
    if hasattr(o, '_m_num_objects'): del o._m_num_objects
    origin = len(out)
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


