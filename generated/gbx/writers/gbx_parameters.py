# Generated from gbx_parameters.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_parameters
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_ghost = Lazy(globals(), 'for_gbx_ghost', '.gbx_ghost')

GBX_PARAMETERS_0 = gbx_parameters.GbxParameters
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_parameters.GbxParameters.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_parameters.GbxParameters.Chunk
SKIPPABLE_6 = gbx_parameters.GbxParameters.Skippable
UNKNOWN_000_7 = gbx_parameters.GbxParameters.Unknown000
S4_8 = packer('<i')
TIPS_9 = gbx_parameters.GbxParameters.Tips
UNKNOWN_002_10 = gbx_parameters.GbxParameters.Unknown002
F4_11 = packer('<f')
UNKNOWN_003_12 = gbx_parameters.GbxParameters.Unknown003
PACK_13 = Struct('<if').pack
MEDALS_14 = gbx_parameters.GbxParameters.Medals
PACK_15 = Struct('<iiiiI').pack
UNKNOWN_005_16 = gbx_parameters.GbxParameters.Unknown005
UNKNOWN_006_17 = gbx_parameters.GbxParameters.Unknown006
UNKNOWN_007_18 = gbx_parameters.GbxParameters.Unknown007
STUNTS_19 = gbx_parameters.GbxParameters.Stunts
PACK_20 = Struct('<ii').pack
GOALS_21 = gbx_parameters.GbxParameters.Goals
PACK_22 = Struct('<iiiiii').pack
VALIDATION_23 = gbx_parameters.GbxParameters.Validation
MAP_TYPE_24 = gbx_parameters.GbxParameters.MapType
WRAPPED_VALIDATION_25 = gbx_parameters.GbxParameters.WrappedValidation
VALIDATION_CONTENT_26 = gbx_parameters.GbxParameters.ValidationContent

def write_root(o, out):
    if o.__class__ is not GBX_PARAMETERS_0: raise wrong_type(o, 'gbx_parameters')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50704384 or v == 604028928): raise invalid(v, '_ == (50704384) or _ == (604028928)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_parameters::ref')
    try:
        try:
            out += PACK_4(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_parameters::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id)
            if False: pass
            elif on == (50704384):
                write_unknown_000(v, out)
            elif on == (50704385):
                write_tips(v, out)
            elif on == (50704386):
                write_unknown_002(v, out)
            elif on == (50704387):
                write_unknown_003(v, out)
            elif on == (50704388):
                write_medals(v, out)
            elif on == (50704389):
                write_unknown_005(v, out)
            elif on == (50704390):
                write_unknown_006(v, out)
            elif on == (50704391):
                write_unknown_007(v, out)
            elif on == (50704392):
                write_stunts(v, out)
            elif on == (50704397):
                write_validation(v, out)
            else:
                write_skippable(v, out, (50704384 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147468 else o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_6: raise wrong_type(o, 'gbx_parameters::skippable')
    o.key = p_key
    try:
        f = 'magic'; i = None
        o.magic = b'PIKS'
        out += o.magic
        f = 'len_body'; i = None
        at_len_body = len(out)
        o.len_body = getattr(o, 'len_body', 0)
        v = o.len_body
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        if isinstance(v, bytes): out += v
        else:
            on = (o.key)
            if False: pass
            elif on == (50704394):
                write_goals(v, out)
            elif on == (50704398):
                write_map_type(v, out)
            elif on == (50704399):
                write_wrapped_validation(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_000(o, out):
    if o.__class__ is not UNKNOWN_000_7: raise wrong_type(o, 'gbx_parameters::unknown_000')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (8)):
            raise wrong_amount(len(o.unknown), (8), 'entries', '8')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tips(o, out):
    if o.__class__ is not TIPS_9: raise wrong_type(o, 'gbx_parameters::tips')
    try:
        f = 'tips'; i = None
        if len(o.tips) != max(0, (4)):
            raise wrong_amount(len(o.tips), (4), 'entries', '4')
        for i, v in enumerate(o.tips):
            for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_002(o, out):
    if o.__class__ is not UNKNOWN_002_10: raise wrong_type(o, 'gbx_parameters::unknown_002')
    try:
        f = 'unknown_1'; i = None
        if len(o.unknown_1) != max(0, (3)):
            raise wrong_amount(len(o.unknown_1), (3), 'entries', '3')
        packed = pack_all('<i', o.unknown_1)
        out += packed or b''
        for i, v in enumerate(o.unknown_1 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (3)):
            raise wrong_amount(len(o.unknown_2), (3), 'entries', '3')
        for i, v in enumerate(o.unknown_2):
            out += F4_11(v)
        f = 'unknown_3'; i = None
        if len(o.unknown_3) != max(0, (10)):
            raise wrong_amount(len(o.unknown_3), (10), 'entries', '10')
        packed = pack_all('<i', o.unknown_3)
        out += packed or b''
        for i, v in enumerate(o.unknown_3 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_003(o, out):
    if o.__class__ is not UNKNOWN_003_12: raise wrong_type(o, 'gbx_parameters::unknown_003')
    try:
        try:
            if (total := o.unknown_2) != total: raise ValueError
            out += PACK_13(o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<if', ['unknown_1', 'unknown_2'])
        f = 'unknown_3'; i = None
        if len(o.unknown_3) != max(0, (4)):
            raise wrong_amount(len(o.unknown_3), (4), 'entries', '4')
        packed = pack_all('<i', o.unknown_3)
        out += packed or b''
        for i, v in enumerate(o.unknown_3 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_medals(o, out):
    if o.__class__ is not MEDALS_14: raise wrong_type(o, 'gbx_parameters::medals')
    try:
        try:
            out += PACK_15(o.bronze_time, o.silver_time, o.gold_time, o.author_time, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiI', ['bronze_time', 'silver_time', 'gold_time', 'author_time', 'unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_005(o, out):
    if o.__class__ is not UNKNOWN_005_16: raise wrong_type(o, 'gbx_parameters::unknown_005')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_006(o, out):
    if o.__class__ is not UNKNOWN_006_17: raise wrong_type(o, 'gbx_parameters::unknown_006')
    try:
        f = 'num_unknowns'; i = None
        f = 'unknowns'
        if getattr(o, 'unknowns', None) is not None:
            o.num_unknowns = len(o.unknowns)
        v = o.num_unknowns
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'unknowns'; i = None
        if len(o.unknowns) != max(0, (o.num_unknowns)):
            raise wrong_amount(len(o.unknowns), (o.num_unknowns), 'entries', 'num_unknowns')
        packed = pack_all('<I', o.unknowns)
        out += packed or b''
        for i, v in enumerate(o.unknowns if packed is None else ()):
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_007(o, out):
    if o.__class__ is not UNKNOWN_007_18: raise wrong_type(o, 'gbx_parameters::unknown_007')
    try:
        try:
            out += PACK_1(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stunts(o, out):
    if o.__class__ is not STUNTS_19: raise wrong_type(o, 'gbx_parameters::stunts')
    try:
        try:
            out += PACK_20(o.time_limit, o.author_score)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['time_limit', 'author_score'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_goals(o, out):
    if o.__class__ is not GOALS_21: raise wrong_type(o, 'gbx_parameters::goals')
    origin = len(out)
    try:
        f = 'tip'; i = None
        v = o.tip
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_22(o.bronze_time, o.silver_time, o.gold_time, o.author_time, o.time_limit, o.author_score)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiii', ['bronze_time', 'silver_time', 'gold_time', 'author_time', 'time_limit', 'author_score'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_validation(o, out):
    if o.__class__ is not VALIDATION_23: raise wrong_type(o, 'gbx_parameters::validation')
    try:
        f = 'ghost'; i = None
        v = o.ghost
        for_gbx_ghost.write_ref(v, out, (True))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_map_type(o, out):
    if o.__class__ is not MAP_TYPE_24: raise wrong_type(o, 'gbx_parameters::map_type')
    origin = len(out)
    try:
        f = 'map_type'; i = None
        v = o.map_type
        for_gbx_common.write_text(v, out)
        f = 'map_style'; i = None
        v = o.map_style
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_1(o.is_validated)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_validated'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_wrapped_validation(o, out):
    if o.__class__ is not WRAPPED_VALIDATION_25: raise wrong_type(o, 'gbx_parameters::wrapped_validation')
    origin = len(out)
    try:
        try:
            out += PACK_1(o.reserved)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['reserved'])
        f = 'len_content'; i = None
        at_len_content = len(out)
        o.len_content = getattr(o, 'len_content', 0)
        v = o.len_content
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'content'; i = None
        v = o.content
        start = len(out)
        write_validation_content(v, out)
        o.len_content = len(out) - start
        packed = U4_2(o.len_content)
        out[at_len_content:at_len_content + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_validation_content(o, out):
    if o.__class__ is not VALIDATION_CONTENT_26: raise wrong_type(o, 'gbx_parameters::validation_content')
    origin = len(out)
    try:
        f = 'ghost'; i = None
        v = o.ghost
        for_gbx_ghost.write_ref(v, out, (False))
    except FAULTS as error:
        raise within(error, f, i) from None


