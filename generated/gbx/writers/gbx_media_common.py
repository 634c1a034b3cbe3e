# Generated from gbx_media_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_common
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_MEDIA_COMMON_0 = gbx_media_common.GbxMediaCommon
SPAN_1 = gbx_media_common.GbxMediaCommon.Span
F4_2 = packer('<f')
RGB_3 = gbx_media_common.GbxMediaCommon.Rgb
QUATERNION_4 = gbx_media_common.GbxMediaCommon.Quaternion
TRANSFORM_5 = gbx_media_common.GbxMediaCommon.Transform
INTENSITY_KEY_6 = gbx_media_common.GbxMediaCommon.IntensityKey
ZLIB_DATA_7 = gbx_media_common.GbxMediaCommon.ZlibData
PACK_8 = Struct('<I').pack
U4_9 = packer('<I')
UNKNOWN_FLOAT_10 = gbx_media_common.GbxMediaCommon.UnknownFloat
UNKNOWN_INTEGER_11 = gbx_media_common.GbxMediaCommon.UnknownInteger
PACK_12 = Struct('<i').pack
S4_13 = packer('<i')

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_COMMON_0: raise wrong_type(o, 'gbx_media_common')
    try:
        pass
    except FAULTS as error:
        raise


def write_span(o, out):
    if o.__class__ is not SPAN_1: raise wrong_type(o, 'gbx_media_common::span')
    try:
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_2(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_rgb(o, out):
    if o.__class__ is not RGB_3: raise wrong_type(o, 'gbx_media_common::rgb')
    try:
        f = 'red'; i = None
        v = o.red
        out += F4_2(v)
        f = 'green'; i = None
        v = o.green
        out += F4_2(v)
        f = 'blue'; i = None
        v = o.blue
        out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_quaternion(o, out):
    if o.__class__ is not QUATERNION_4: raise wrong_type(o, 'gbx_media_common::quaternion')
    try:
        f = 'x'; i = None
        v = o.x
        out += F4_2(v)
        f = 'y'; i = None
        v = o.y
        out += F4_2(v)
        f = 'z'; i = None
        v = o.z
        out += F4_2(v)
        f = 'w'; i = None
        v = o.w
        out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_transform(o, out):
    if o.__class__ is not TRANSFORM_5: raise wrong_type(o, 'gbx_media_common::transform')
    try:
        f = 'rotation'; i = None
        if len(o.rotation) != max(0, (3)):
            raise wrong_amount(len(o.rotation), (3), 'entries', '3')
        for i, v in enumerate(o.rotation):
            for_gbx_common.write_vec3(v, out)
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_intensity_key(o, out):
    if o.__class__ is not INTENSITY_KEY_6: raise wrong_type(o, 'gbx_media_common::intensity_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_2(v)
        f = 'intensity'; i = None
        v = o.intensity
        out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_zlib_data(o, out):
    if o.__class__ is not ZLIB_DATA_7: raise wrong_type(o, 'gbx_media_common::zlib_data')
    try:
        f = 'uncompressed_size'; i = None
        v = o.uncompressed_size
        try: out += PACK_8(v)
        except FAULTS: out += U4_9(v)
        f = 'len_data'; i = None
        f = 'data'
        if getattr(o, 'data', None) is not None:
            o.len_data = len(o.data)
        v = o.len_data
        try: out += PACK_8(v)
        except FAULTS: out += U4_9(v)
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_float(o, out):
    if o.__class__ is not UNKNOWN_FLOAT_10: raise wrong_type(o, 'gbx_media_common::unknown_float')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_integer(o, out):
    if o.__class__ is not UNKNOWN_INTEGER_11: raise wrong_type(o, 'gbx_media_common::unknown_integer')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
    except FAULTS as error:
        raise within(error, f, i) from None


