# Generated from gbx_entity_record.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_entity_record
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_ENTITY_RECORD_0 = gbx_entity_record.GbxEntityRecord
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_entity_record.GbxEntityRecord.Ref
PACK_4 = Struct('<i').pack
S4_5 = packer('<i')
CHUNK_6 = gbx_entity_record.GbxEntityRecord.Chunk
CONTENT_7 = gbx_entity_record.GbxEntityRecord.Content
TIMELINE_8 = gbx_entity_record.GbxEntityRecord.Timeline
PACK_9 = Struct('<B').pack
ENTITY_TYPE_10 = gbx_entity_record.GbxEntityRecord.EntityType
NOTICE_TYPE_11 = gbx_entity_record.GbxEntityRecord.NoticeType
ENTITY_12 = gbx_entity_record.GbxEntityRecord.Entity
SAMPLE_13 = gbx_entity_record.GbxEntityRecord.Sample
ENTITY_EVENT_14 = gbx_entity_record.GbxEntityRecord.EntityEvent
NOTICE_15 = gbx_entity_record.GbxEntityRecord.Notice
RECORDING_HEAD_16 = gbx_entity_record.GbxEntityRecord.RecordingHead
PACK_17 = Struct('<ii').pack
ENTITY_HEAD_18 = gbx_entity_record.GbxEntityRecord.EntityHead
PACK_19 = Struct('<IIii').pack
STATE_STAMP_20 = gbx_entity_record.GbxEntityRecord.StateStamp
PACK_21 = Struct('<iI').pack
STATE_COLUMNS_22 = gbx_entity_record.GbxEntityRecord.StateColumns
ENTITY_TAIL_23 = gbx_entity_record.GbxEntityRecord.EntityTail
MODULE_RECORD_24 = gbx_entity_record.GbxEntityRecord.ModuleRecord
MODULE_STATE_25 = gbx_entity_record.GbxEntityRecord.ModuleState

def write_root(o, out):
    if o.__class__ is not GBX_ENTITY_RECORD_0: raise wrong_type(o, 'gbx_entity_record')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 152170496): raise invalid(v, '_ == (152170496)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out, p_has_index):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_entity_record::ref')
    o.has_index = p_has_index
    try:
        f = 'index'; i = None
        if getattr(o, 'index', None) is not None:
            v = o.index
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_6: raise wrong_type(o, 'gbx_entity_record::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (152170496):
                write_content(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_content(o, out):
    if o.__class__ is not CONTENT_7: raise wrong_type(o, 'gbx_entity_record::content')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'plain'; i = None
        if (o.version <= 4):
            v = o.plain
            write_timeline(v, out, (o.version))
        elif getattr(o, 'plain', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 4')
        f = 'compressed'; i = None
        if (o.version >= 5):
            v = o.compressed
            for_gbx_media_common.write_zlib_data(v, out)
        elif getattr(o, 'compressed', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'compressed_end'; i = None
        v = o.compressed_end
        for_gbx_common.write_place(v, out, v.offset)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_timeline(o, out, p_version):
    if o.__class__ is not TIMELINE_8: raise wrong_type(o, 'gbx_entity_record::timeline')
    o.version = p_version
    try:
        f = 'start_time'; i = None
        if (o.version >= 1):
            v = o.start_time
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'start_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'end_time'; i = None
        if (o.version >= 1):
            v = o.end_time
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'end_time', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'num_entity_types'; i = None
        f = 'entity_types'
        if getattr(o, 'entity_types', None) is not None:
            o.num_entity_types = len(o.entity_types)
        v = o.num_entity_types
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'entity_types'; i = None
        if len(o.entity_types) != max(0, (o.num_entity_types)):
            raise wrong_amount(len(o.entity_types), (o.num_entity_types), 'entries', 'num_entity_types')
        for i, v in enumerate(o.entity_types):
            write_entity_type(v, out)
        f = 'num_notice_types'; i = None
        if (o.version >= 2):
            f = 'notice_types'
            if getattr(o, 'notice_types', None) is not None:
                o.num_notice_types = len(o.notice_types)
            v = o.num_notice_types
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'notice_types'; i = None
        if (o.version >= 2):
            if len(o.notice_types) != max(0, (o.num_notice_types)):
                raise wrong_amount(len(o.notice_types), (o.num_notice_types), 'entries', 'num_notice_types')
            for i, v in enumerate(o.notice_types):
                write_notice_type(v, out, (o.version))
        elif getattr(o, 'notice_types', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        try:
            out += PACK_9(o.has_entities)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['has_entities'])
        f = 'entities'; i = None
        if (o.has_entities != 0):
            if not o.entities: raise Mismatch('must end with an entry where _.has_next == 0')
            for i, v in enumerate(o.entities):
                write_entity(v, out, (o.version))
                if not (bool(v.has_next == 0) == (i == len(o.entities) - 1)): raise Mismatch('only the last entry may, and must, have _.has_next == 0')
        elif getattr(o, 'entities', None) is not None:
            raise Mismatch('is set, but is stored only if has_entities != 0')
        f = 'notices'; i = None
        if (o.version >= 3):
            if not o.notices: raise Mismatch('must end with an entry where _.is_present == 0')
            for i, v in enumerate(o.notices):
                write_notice(v, out)
                if not (bool(v.is_present == 0) == (i == len(o.notices) - 1)): raise Mismatch('only the last entry may, and must, have _.is_present == 0')
        elif getattr(o, 'notices', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_type(o, out):
    if o.__class__ is not ENTITY_TYPE_10: raise wrong_type(o, 'gbx_entity_record::entity_type')
    try:
        try:
            out += PACK_1(o.state_class_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['state_class_id'])
        f = 'unknown_1'; i = None
        if len(o.unknown_1) != max(0, (3)):
            raise wrong_amount(len(o.unknown_1), (3), 'entries', '3')
        packed = pack_all('<i', o.unknown_1)
        out += packed or b''
        for i, v in enumerate(o.unknown_1 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        for_gbx_common.write_blob(v, out)
        try:
            out += PACK_4(o.unknown_3)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_3'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_notice_type(o, out, p_version):
    if o.__class__ is not NOTICE_TYPE_11: raise wrong_type(o, 'gbx_entity_record::notice_type')
    o.version = p_version
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (2)):
            raise wrong_amount(len(o.unknown), (2), 'entries', '2')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'state_class_id'; i = None
        if (o.version >= 4):
            v = o.state_class_id
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'state_class_id', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity(o, out, p_version):
    if o.__class__ is not ENTITY_12: raise wrong_type(o, 'gbx_entity_record::entity')
    o.version = p_version
    try:
        try:
            out += PACK_1(o.type_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['type_index'])
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'samples'; i = None
        if not o.samples: raise Mismatch('must end with an entry where _.is_present == 0')
        for i, v in enumerate(o.samples):
            write_sample(v, out)
            if not (bool(v.is_present == 0) == (i == len(o.samples) - 1)): raise Mismatch('only the last entry may, and must, have _.is_present == 0')
        try:
            out += PACK_9(o.has_next)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['has_next'])
        f = 'events'; i = None
        if (o.version >= 2):
            if not o.events: raise Mismatch('must end with an entry where _.is_present == 0')
            for i, v in enumerate(o.events):
                write_entity_event(v, out)
                if not (bool(v.is_present == 0) == (i == len(o.events) - 1)): raise Mismatch('only the last entry may, and must, have _.is_present == 0')
        elif getattr(o, 'events', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sample(o, out):
    if o.__class__ is not SAMPLE_13: raise wrong_type(o, 'gbx_entity_record::sample')
    try:
        try:
            out += PACK_9(o.is_present)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['is_present'])
        f = 'time'; i = None
        if (o.is_present != 0):
            v = o.time
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'time', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
        f = 'state'; i = None
        if (o.is_present != 0):
            v = o.state
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'state', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_event(o, out):
    if o.__class__ is not ENTITY_EVENT_14: raise wrong_type(o, 'gbx_entity_record::entity_event')
    try:
        try:
            out += PACK_9(o.is_present)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['is_present'])
        f = 'type_index'; i = None
        if (o.is_present != 0):
            v = o.type_index
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'type_index', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
        f = 'time'; i = None
        if (o.is_present != 0):
            v = o.time
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'time', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
        f = 'state'; i = None
        if (o.is_present != 0):
            v = o.state
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'state', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_notice(o, out):
    if o.__class__ is not NOTICE_15: raise wrong_type(o, 'gbx_entity_record::notice')
    try:
        try:
            out += PACK_9(o.is_present)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['is_present'])
        f = 'unknown'; i = None
        if (o.is_present != 0):
            if len(o.unknown) != max(0, (2)):
                raise wrong_amount(len(o.unknown), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown)
            out += packed or b''
            for i, v in enumerate(o.unknown if packed is None else ()):
                try: out += PACK_4(v)
                except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
        f = 'state'; i = None
        if (o.is_present != 0):
            v = o.state
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'state', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_recording_head(o, out, p_version):
    if o.__class__ is not RECORDING_HEAD_16: raise wrong_type(o, 'gbx_entity_record::recording_head')
    o.version = p_version
    try:
        try:
            out += PACK_17(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['start_time', 'end_time'])
        f = 'num_entity_types'; i = None
        f = 'entity_types'
        if getattr(o, 'entity_types', None) is not None:
            o.num_entity_types = len(o.entity_types)
        v = o.num_entity_types
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'entity_types'; i = None
        if len(o.entity_types) != max(0, (o.num_entity_types)):
            raise wrong_amount(len(o.entity_types), (o.num_entity_types), 'entries', 'num_entity_types')
        for i, v in enumerate(o.entity_types):
            write_entity_type(v, out)
        f = 'num_notice_types'; i = None
        f = 'notice_types'
        if getattr(o, 'notice_types', None) is not None:
            o.num_notice_types = len(o.notice_types)
        v = o.num_notice_types
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'notice_types'; i = None
        if len(o.notice_types) != max(0, (o.num_notice_types)):
            raise wrong_amount(len(o.notice_types), (o.num_notice_types), 'entries', 'num_notice_types')
        for i, v in enumerate(o.notice_types):
            write_notice_type(v, out, (o.version))
        try:
            out += PACK_9(o.has_entities)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['has_entities'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_head(o, out, p_version):
    if o.__class__ is not ENTITY_HEAD_18: raise wrong_type(o, 'gbx_entity_record::entity_head')
    o.version = p_version
    try:
        try:
            out += PACK_19(o.type_index, o.entity_id, o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IIii', ['type_index', 'entity_id', 'start_time', 'end_time'])
        f = 'unknown'; i = None
        if (o.version >= 6):
            v = o.unknown
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_state_stamp(o, out):
    if o.__class__ is not STATE_STAMP_20: raise wrong_type(o, 'gbx_entity_record::state_stamp')
    try:
        try:
            out += PACK_21(o.time, o.state_size)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iI', ['time', 'state_size'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_state_columns(o, out):
    if o.__class__ is not STATE_COLUMNS_22: raise wrong_type(o, 'gbx_entity_record::state_columns')
    try:
        try:
            out += PACK_1(o.state_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['state_count'])
        f = 'state_size'; i = None
        if (o.state_count > 0):
            v = o.state_size
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        elif getattr(o, 'state_size', None) is not None:
            raise Mismatch('is set, but is stored only if state_count > 0')
        f = 'time_steps'; i = None
        if (o.state_count > 0):
            v = o.time_steps
            start = len(out)
            out += v
            if len(out) - start != (o.state_count * 4):
                raise wrong_amount(len(out) - start, (o.state_count * 4), 'bytes', 'state_count * 4')
        elif getattr(o, 'time_steps', None) is not None:
            raise Mismatch('is set, but is stored only if state_count > 0')
        f = 'differences'; i = None
        if (o.state_count > 0):
            if len(o.differences) != max(0, (o.state_size)):
                raise wrong_amount(len(o.differences), (o.state_size), 'entries', 'state_size.as<s4>')
            for i, v in enumerate(o.differences):
                start = len(out)
                out += v
                if len(out) - start != (o.state_count):
                    raise wrong_amount(len(out) - start, (o.state_count), 'bytes', 'state_count.as<s4>')
        elif getattr(o, 'differences', None) is not None:
            raise Mismatch('is set, but is stored only if state_count > 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entity_tail(o, out):
    if o.__class__ is not ENTITY_TAIL_23: raise wrong_type(o, 'gbx_entity_record::entity_tail')
    try:
        try:
            out += PACK_9(o.has_next)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['has_next'])
        f = 'events'; i = None
        if not o.events: raise Mismatch('must end with an entry where _.is_present == 0')
        for i, v in enumerate(o.events):
            write_entity_event(v, out)
            if not (bool(v.is_present == 0) == (i == len(o.events) - 1)): raise Mismatch('only the last entry may, and must, have _.is_present == 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_module_record(o, out, p_version):
    if o.__class__ is not MODULE_RECORD_24: raise wrong_type(o, 'gbx_entity_record::module_record')
    o.version = p_version
    try:
        f = 'states'; i = None
        if not o.states: raise Mismatch('must end with an entry where _.is_present == 0')
        for i, v in enumerate(o.states):
            write_module_state(v, out, (o.version))
            if not (bool(v.is_present == 0) == (i == len(o.states) - 1)): raise Mismatch('only the last entry may, and must, have _.is_present == 0')
        f = 'period'; i = None
        if (o.version >= 10):
            v = o.period
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'period', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 10')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_module_state(o, out, p_version):
    if o.__class__ is not MODULE_STATE_25: raise wrong_type(o, 'gbx_entity_record::module_state')
    o.version = p_version
    try:
        try:
            out += PACK_9(o.is_present)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['is_present'])
        f = 'unknown_1'; i = None
        if (o.is_present != 0):
            v = o.unknown_1
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
        f = 'state'; i = None
        if (o.is_present != 0):
            v = o.state
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'state', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0')
        f = 'unknown_2'; i = None
        if (o.is_present != 0 and o.version >= 9):
            v = o.unknown_2
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if is_present != 0 and version >= 9')
    except FAULTS as error:
        raise within(error, f, i) from None


