# Generated from gbx_media_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_common
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_MEDIA_COMMON_0 = gbx_media_common.GbxMediaCommon
SPAN_1 = gbx_media_common.GbxMediaCommon.Span
PACK_2 = Struct('<ff').pack
RGB_3 = gbx_media_common.GbxMediaCommon.Rgb
PACK_4 = Struct('<fff').pack
QUATERNION_5 = gbx_media_common.GbxMediaCommon.Quaternion
PACK_6 = Struct('<ffff').pack
TRANSFORM_7 = gbx_media_common.GbxMediaCommon.Transform
INTENSITY_KEY_8 = gbx_media_common.GbxMediaCommon.IntensityKey
ZLIB_DATA_9 = gbx_media_common.GbxMediaCommon.ZlibData
PACK_10 = Struct('<I').pack
U4_11 = packer('<I')
UNKNOWN_FLOAT_12 = gbx_media_common.GbxMediaCommon.UnknownFloat
PACK_13 = Struct('<f').pack
UNKNOWN_INTEGER_14 = gbx_media_common.GbxMediaCommon.UnknownInteger
PACK_15 = Struct('<i').pack

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_COMMON_0: raise wrong_type(o, 'gbx_media_common')
    try:
        pass
    except FAULTS as error:
        raise


def write_span(o, out):
    if o.__class__ is not SPAN_1: raise wrong_type(o, 'gbx_media_common::span')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_2(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['start_time', 'end_time'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_rgb(o, out):
    if o.__class__ is not RGB_3: raise wrong_type(o, 'gbx_media_common::rgb')
    try:
        try:
            if (total := o.red + o.green + o.blue) != total: raise ValueError
            out += PACK_4(o.red, o.green, o.blue)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['red', 'green', 'blue'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_quaternion(o, out):
    if o.__class__ is not QUATERNION_5: raise wrong_type(o, 'gbx_media_common::quaternion')
    try:
        try:
            if (total := o.x + o.y + o.z + o.w) != total: raise ValueError
            out += PACK_6(o.x, o.y, o.z, o.w)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffff', ['x', 'y', 'z', 'w'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_transform(o, out):
    if o.__class__ is not TRANSFORM_7: raise wrong_type(o, 'gbx_media_common::transform')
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
    if o.__class__ is not INTENSITY_KEY_8: raise wrong_type(o, 'gbx_media_common::intensity_key')
    try:
        try:
            if (total := o.time + o.intensity) != total: raise ValueError
            out += PACK_2(o.time, o.intensity)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'intensity'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_zlib_data(o, out):
    if o.__class__ is not ZLIB_DATA_9: raise wrong_type(o, 'gbx_media_common::zlib_data')
    try:
        try:
            out += PACK_10(o.uncompressed_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['uncompressed_size'])
        f = 'len_data'; i = None
        f = 'data'
        if getattr(o, 'data', None) is not None:
            o.len_data = len(o.data)
        v = o.len_data
        try: out += PACK_10(v)
        except FAULTS: out += U4_11(v)
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_float(o, out):
    if o.__class__ is not UNKNOWN_FLOAT_12: raise wrong_type(o, 'gbx_media_common::unknown_float')
    try:
        try:
            if (total := o.unknown) != total: raise ValueError
            out += PACK_13(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_integer(o, out):
    if o.__class__ is not UNKNOWN_INTEGER_14: raise wrong_type(o, 'gbx_media_common::unknown_integer')
    try:
        try:
            out += PACK_15(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


