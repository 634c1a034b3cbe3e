# Generated from gbx_unlimiter_parameter.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_unlimiter_parameter
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_UNLIMITER_PARAMETER_0 = gbx_unlimiter_parameter.GbxUnlimiterParameter
PACK_1 = Struct('<IB').pack
PACK_2 = Struct('<B').pack
U1_3 = packer('<B')
PACK_4 = Struct('<I').pack
U4_5 = packer('<I')
F4_6 = packer('<f')
SHORT_FORM_7 = gbx_unlimiter_parameter.GbxUnlimiterParameter.ShortForm
FLOATS_8 = gbx_unlimiter_parameter.GbxUnlimiterParameter.Floats
CURVE_9 = gbx_unlimiter_parameter.GbxUnlimiterParameter.Curve
CURVE_CHUNK_10 = gbx_unlimiter_parameter.GbxUnlimiterParameter.CurveChunk
CURVE_VALUES_11 = gbx_unlimiter_parameter.GbxUnlimiterParameter.CurveValues

def write_root(o, out):
    if o.__class__ is not GBX_UNLIMITER_PARAMETER_0: raise wrong_type(o, 'gbx_unlimiter_parameter')
    if hasattr(o, '_m_is_scaling'): del o._m_is_scaling
    if hasattr(o, '_m_takes_nothing'): del o._m_takes_nothing
    if hasattr(o, '_m_takes_flag'): del o._m_takes_flag
    if hasattr(o, '_m_takes_text'): del o._m_takes_text
    if hasattr(o, '_m_takes_integer'): del o._m_takes_integer
    if hasattr(o, '_m_takes_list'): del o._m_takes_list
    if hasattr(o, '_m_takes_curve'): del o._m_takes_curve
    try:
        try:
            out += PACK_1(o.action, o.operation)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IB', ['action', 'operation'])
        f = 'flag'; i = None
        if (o.action == 117 or o.action == 213):
            v = o.flag
            try: out += PACK_2(v)
            except FAULTS: out += U1_3(v)
        elif getattr(o, 'flag', None) is not None:
            raise Mismatch('is set, but is stored only if takes_flag')
        f = 'text'; i = None
        if (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62) or (o.action == 458) or (o.action == 459)):
            v = o.text
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'text', None) is not None:
            raise Mismatch('is set, but is stored only if takes_text')
        f = 'integer'; i = None
        if ((o.action == 73 or o.action == 111 or o.action == 141 or (o.action == 142) or (o.action == 143) or (o.action == 144) or (o.action == 151) or (o.action == 162) or (o.action == 211) or (o.action == 219) or (o.action == 230) or (o.action == 235) or (o.action == 240) or (o.action == 241) or (o.action == 243) or (o.action == 457)) and (not o.operation == 2)):
            v = o.integer
            try: out += PACK_4(v)
            except FAULTS: out += U4_5(v)
        elif getattr(o, 'integer', None) is not None:
            raise Mismatch('is set, but is stored only if takes_integer and not is_scaling')
        f = 'list'; i = None
        if ((o.action == 181 or o.action == 189 or o.action == 192 or (o.action == 195) or (o.action == 196) or (o.action == 201)) and (not o.operation == 2)):
            v = o.list
            write_floats(v, out)
        elif getattr(o, 'list', None) is not None:
            raise Mismatch('is set, but is stored only if takes_list and not is_scaling')
        f = 'curve'; i = None
        if ((o.action == 9 or o.action == 12 or o.action == 16 or (o.action == 20) or (o.action == 72) or (o.action == 74) or (o.action == 84) or (o.action == 119) or (o.action == 124) or (o.action == 130) or (o.action == 132) or (o.action == 136) or (o.action == 137) or (o.action == 146) or (o.action == 148) or (o.action == 149) or (o.action == 164) or (o.action == 167) or (o.action == 169) or (o.action == 178) or (o.action == 194) or (o.action == 212) or (o.action == 216) or (o.action == 217) or (o.action == 238) or (o.action == 246) or (o.action == 250) or (o.action == 251) or (o.action == 254)) and (not o.operation == 2)):
            v = o.curve
            write_curve(v, out)
        elif getattr(o, 'curve', None) is not None:
            raise Mismatch('is set, but is stored only if takes_curve and not is_scaling')
        f = 'real'; i = None
        if (not ((int(o.action) >= 29 and int(o.action) <= 55 or (int(o.action) >= 259 and int(o.action) <= 452) or (int(o.action) >= 454 and int(o.action) <= 455) or (int(o.action) >= 460)) or (o.action == 117 or o.action == 213) or (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62) or (o.action == 458) or (o.action == 459))) and (o.operation == 2 or not ((o.action == 73 or o.action == 111 or o.action == 141 or (o.action == 142) or (o.action == 143) or (o.action == 144) or (o.action == 151) or (o.action == 162) or (o.action == 211) or (o.action == 219) or (o.action == 230) or (o.action == 235) or (o.action == 240) or (o.action == 241) or (o.action == 243) or (o.action == 457)) or (o.action == 181 or o.action == 189 or o.action == 192 or (o.action == 195) or (o.action == 196) or (o.action == 201)) or (o.action == 9 or o.action == 12 or o.action == 16 or (o.action == 20) or (o.action == 72) or (o.action == 74) or (o.action == 84) or (o.action == 119) or (o.action == 124) or (o.action == 130) or (o.action == 132) or (o.action == 136) or (o.action == 137) or (o.action == 146) or (o.action == 148) or (o.action == 149) or (o.action == 164) or (o.action == 167) or (o.action == 169) or (o.action == 178) or (o.action == 194) or (o.action == 212) or (o.action == 216) or (o.action == 217) or (o.action == 238) or (o.action == 246) or (o.action == 250) or (o.action == 251) or (o.action == 254))))):
            v = o.real
            out += F4_6(v)
        elif getattr(o, 'real', None) is not None:
            raise Mismatch('is set, but is stored only if not (takes_nothing or takes_flag or takes_text) and (is_scaling or not (takes_integer or takes_list or takes_curve))')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_short_form(o, out):
    if o.__class__ is not SHORT_FORM_7: raise wrong_type(o, 'gbx_unlimiter_parameter::short_form')
    if hasattr(o, '_m_takes_text'): del o._m_takes_text
    try:
        try:
            out += PACK_2(o.action)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['action'])
        f = 'len_text'; i = None
        if (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62)):
            f = 'text'
            if getattr(o, 'text', None) is not None:
                o.len_text = len(o.text)
            v = o.len_text
            try: out += PACK_2(v)
            except FAULTS: out += U1_3(v)
        f = 'text'; i = None
        if (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62)):
            v = o.text
            start = len(out)
            out += v
        elif getattr(o, 'text', None) is not None:
            raise Mismatch('is set, but is stored only if takes_text')
        f = 'real'; i = None
        if (not (o.action == 56 or o.action == 57 or o.action == 59 or (o.action == 60) or (o.action == 61) or (o.action == 62))):
            v = o.real
            out += F4_6(v)
        elif getattr(o, 'real', None) is not None:
            raise Mismatch('is set, but is stored only if not takes_text')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_floats(o, out):
    if o.__class__ is not FLOATS_8: raise wrong_type(o, 'gbx_unlimiter_parameter::floats')
    try:
        f = 'num_values'; i = None
        f = 'values'
        if getattr(o, 'values', None) is not None:
            o.num_values = len(o.values)
        v = o.num_values
        try: out += PACK_4(v)
        except FAULTS: out += U4_5(v)
        f = 'values'; i = None
        if len(o.values) != max(0, (o.num_values)):
            raise wrong_amount(len(o.values), (o.num_values), 'entries', 'num_values')
        for i, v in enumerate(o.values):
            out += F4_6(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_curve(o, out):
    if o.__class__ is not CURVE_9: raise wrong_type(o, 'gbx_unlimiter_parameter::curve')
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_curve_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_curve_chunk(o, out):
    if o.__class__ is not CURVE_CHUNK_10: raise wrong_type(o, 'gbx_unlimiter_parameter::curve_chunk')
    try:
        try:
            out += PACK_4(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (83894273):
                write_floats(v, out)
            elif on == (83894275):
                for_gbx_common.write_id(v, out)
            elif on == (83992576):
                write_floats(v, out)
            elif on == (83992577):
                write_curve_values(v, out, (False))
            elif on == (83992578):
                write_curve_values(v, out, (True))
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_curve_values(o, out, p_has_tangents):
    if o.__class__ is not CURVE_VALUES_11: raise wrong_type(o, 'gbx_unlimiter_parameter::curve_values')
    o.has_tangents = p_has_tangents
    try:
        f = 'ys'; i = None
        v = o.ys
        write_floats(v, out)
        try:
            out += PACK_4(o.interpolation)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['interpolation'])
        f = 'has_start_tangent'; i = None
        if (o.has_tangents):
            v = o.has_start_tangent
            try: out += PACK_4(v)
            except FAULTS: out += U4_5(v)
        elif getattr(o, 'has_start_tangent', None) is not None:
            raise Mismatch('is set, but is stored only if has_tangents')
        f = 'has_end_tangent'; i = None
        if (o.has_tangents):
            v = o.has_end_tangent
            try: out += PACK_4(v)
            except FAULTS: out += U4_5(v)
        elif getattr(o, 'has_end_tangent', None) is not None:
            raise Mismatch('is set, but is stored only if has_tangents')
        f = 'start_tangent'; i = None
        if (o.has_tangents):
            v = o.start_tangent
            out += F4_6(v)
        elif getattr(o, 'start_tangent', None) is not None:
            raise Mismatch('is set, but is stored only if has_tangents')
        f = 'end_tangent'; i = None
        if (o.has_tangents):
            v = o.end_tangent
            out += F4_6(v)
        elif getattr(o, 'end_tangent', None) is not None:
            raise Mismatch('is set, but is stored only if has_tangents')
    except FAULTS as error:
        raise within(error, f, i) from None


