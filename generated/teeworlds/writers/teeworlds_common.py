# Generated from teeworlds_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_common
from mapksy._kaitai.packing import *

TEEWORLDS_COMMON_0 = teeworlds_common.TeeworldsCommon
NAME_1 = teeworlds_common.TeeworldsCommon.Name
LONG_NAME_2 = teeworlds_common.TeeworldsCommon.LongName
LETTER_3 = teeworlds_common.TeeworldsCommon.Letter
TEXT_BLOCK_4 = teeworlds_common.TeeworldsCommon.TextBlock
FIXED_POINT_5 = teeworlds_common.TeeworldsCommon.FixedPoint
PACK_6 = Struct('<ii').pack
COLOR_7 = teeworlds_common.TeeworldsCommon.Color
PACK_8 = Struct('<iiii').pack

def write_root(o, out):
    if o.__class__ is not TEEWORLDS_COMMON_0: raise wrong_type(o, 'teeworlds_common')
    try:
        pass
    except FAULTS as error:
        raise


def write_name(o, out):
    if o.__class__ is not NAME_1: raise wrong_type(o, 'teeworlds_common::name')
    try:
        f = 'packed'; i = None
        v = o.packed
        start = len(out)
        out += v
        if len(out) - start != (12):
            raise wrong_amount(len(out) - start, (12), 'bytes', '12')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_long_name(o, out):
    if o.__class__ is not LONG_NAME_2: raise wrong_type(o, 'teeworlds_common::long_name')
    try:
        f = 'packed'; i = None
        v = o.packed
        start = len(out)
        out += v
        if len(out) - start != (32):
            raise wrong_amount(len(out) - start, (32), 'bytes', '32')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_letter(o, out, p_code):
    if o.__class__ is not LETTER_3: raise wrong_type(o, 'teeworlds_common::letter')
    o.code = p_code
    if hasattr(o, '_m_text'): del o._m_text
    try:
        pass
    except FAULTS as error:
        raise


def write_text_block(o, out, p_blocks, p_number):
    if o.__class__ is not TEXT_BLOCK_4: raise wrong_type(o, 'teeworlds_common::text_block')
    o.blocks = p_blocks
    o.number = p_number
    if hasattr(o, '_m_content'): del o._m_content
    try:
        pass
    except FAULTS as error:
        raise


def write_fixed_point(o, out):
    if o.__class__ is not FIXED_POINT_5: raise wrong_type(o, 'teeworlds_common::fixed_point')
    try:
        try:
            out += PACK_6(o.x, o.y)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['x', 'y'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_color(o, out):
    if o.__class__ is not COLOR_7: raise wrong_type(o, 'teeworlds_common::color')
    try:
        try:
            out += PACK_8(o.r, o.g, o.b, o.a)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['r', 'g', 'b', 'a'])
    except FAULTS as error:
        raise within(error, f, i) from None


