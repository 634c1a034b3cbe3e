# Generated from teeworlds_envelope.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_envelope
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_ENVELOPE_0 = teeworlds_envelope.TeeworldsEnvelope
PACK_1 = Struct('<iiii').pack
PACK_2 = Struct('<i').pack
S4_3 = packer('<i')
POINT_TABLE_4 = teeworlds_envelope.TeeworldsEnvelope.PointTable
HANDLE_TABLE_5 = teeworlds_envelope.TeeworldsEnvelope.HandleTable
POINT_6 = teeworlds_envelope.TeeworldsEnvelope.Point
PACK_7 = Struct('<ii').pack
WIDE_POINT_8 = teeworlds_envelope.TeeworldsEnvelope.WidePoint
HANDLES_9 = teeworlds_envelope.TeeworldsEnvelope.Handles

def write_root(o, out):
    if o.__class__ is not TEEWORLDS_ENVELOPE_0: raise wrong_type(o, 'teeworlds_envelope')
    try:
        try:
            out += PACK_1(o.version, o.channels, o.first, o.count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['version', 'channels', 'first', 'count'])
        f = 'reserved'; i = None
        if getattr(o, 'reserved', None) is not None:
            v = o.reserved
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'name'; i = None
        if getattr(o, 'name', None) is not None:
            v = o.name
            for_teeworlds_common.write_long_name(v, out)
        f = 'is_synchronized'; i = None
        if getattr(o, 'is_synchronized', None) is not None:
            if not (o.version >= 2): raise Mismatch('is set, but is stored only if version >= 2')
            v = o.is_synchronized
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_point_table(o, out, p_is_wide):
    if o.__class__ is not POINT_TABLE_4: raise wrong_type(o, 'teeworlds_envelope::point_table')
    o.is_wide = p_is_wide
    try:
        f = 'points'; i = None
        if (not o.is_wide):
            for i, v in enumerate(o.points):
                write_point(v, out)
        elif getattr(o, 'points', None) is not None:
            raise Mismatch('is set, but is stored only if not is_wide')
        f = 'wide_points'; i = None
        if (o.is_wide):
            for i, v in enumerate(o.wide_points):
                write_wide_point(v, out)
        elif getattr(o, 'wide_points', None) is not None:
            raise Mismatch('is set, but is stored only if is_wide')
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_handle_table(o, out):
    if o.__class__ is not HANDLE_TABLE_5: raise wrong_type(o, 'teeworlds_envelope::handle_table')
    try:
        f = 'handles'; i = None
        for i, v in enumerate(o.handles):
            write_handles(v, out)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_point(o, out):
    if o.__class__ is not POINT_6: raise wrong_type(o, 'teeworlds_envelope::point')
    try:
        try:
            out += PACK_7(o.time, o.curve)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['time', 'curve'])
        f = 'values'; i = None
        if len(o.values) != max(0, (4)):
            raise wrong_amount(len(o.values), (4), 'entries', '4')
        packed = pack_all('<i', o.values)
        out += packed or b''
        for i, v in enumerate(o.values if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_wide_point(o, out):
    if o.__class__ is not WIDE_POINT_8: raise wrong_type(o, 'teeworlds_envelope::wide_point')
    try:
        try:
            out += PACK_7(o.time, o.curve)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['time', 'curve'])
        f = 'values'; i = None
        if len(o.values) != max(0, (4)):
            raise wrong_amount(len(o.values), (4), 'entries', '4')
        packed = pack_all('<i', o.values)
        out += packed or b''
        for i, v in enumerate(o.values if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'handles'; i = None
        v = o.handles
        write_handles(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_handles(o, out):
    if o.__class__ is not HANDLES_9: raise wrong_type(o, 'teeworlds_envelope::handles')
    try:
        f = 'in_time'; i = None
        if len(o.in_time) != max(0, (4)):
            raise wrong_amount(len(o.in_time), (4), 'entries', '4')
        packed = pack_all('<i', o.in_time)
        out += packed or b''
        for i, v in enumerate(o.in_time if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'in_value'; i = None
        if len(o.in_value) != max(0, (4)):
            raise wrong_amount(len(o.in_value), (4), 'entries', '4')
        packed = pack_all('<i', o.in_value)
        out += packed or b''
        for i, v in enumerate(o.in_value if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'out_time'; i = None
        if len(o.out_time) != max(0, (4)):
            raise wrong_amount(len(o.out_time), (4), 'entries', '4')
        packed = pack_all('<i', o.out_time)
        out += packed or b''
        for i, v in enumerate(o.out_time if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
        f = 'out_value'; i = None
        if len(o.out_value) != max(0, (4)):
            raise wrong_amount(len(o.out_value), (4), 'entries', '4')
        packed = pack_all('<i', o.out_value)
        out += packed or b''
        for i, v in enumerate(o.out_value if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += S4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


