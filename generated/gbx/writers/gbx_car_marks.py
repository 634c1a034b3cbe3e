# Generated from gbx_car_marks.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_car_marks
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_CAR_MARKS_0 = gbx_car_marks.GbxCarMarks
PACK_1 = Struct('<II').pack
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
REF_4 = gbx_car_marks.GbxCarMarks.Ref
PACK_5 = Struct('<i').pack
RECORDING_6 = gbx_car_marks.GbxCarMarks.Recording
CHUNK_7 = gbx_car_marks.GbxCarMarks.Chunk
STOP_LIST_8 = gbx_car_marks.GbxCarMarks.StopList
LABEL_9 = gbx_car_marks.GbxCarMarks.Label
STATE_10 = gbx_car_marks.GbxCarMarks.State
SAMPLE_LIST_11 = gbx_car_marks.GbxCarMarks.SampleList
MARK_SAMPLE_12 = gbx_car_marks.GbxCarMarks.MarkSample
PACK_13 = Struct('<ffffff').pack

def write_root(o, out):
    if o.__class__ is not GBX_CAR_MARKS_0: raise wrong_type(o, 'gbx_car_marks')
    try:
        try:
            out += PACK_1(o.version, o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['version', 'list_version'])
        f = 'num_recordings'; i = None
        f = 'recordings'
        if getattr(o, 'recordings', None) is not None:
            o.num_recordings = len(o.recordings)
        v = o.num_recordings
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'recordings'; i = None
        if len(o.recordings) != max(0, (o.num_recordings)):
            raise wrong_amount(len(o.recordings), (o.num_recordings), 'entries', 'num_recordings')
        for i, v in enumerate(o.recordings):
            write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_4: raise wrong_type(o, 'gbx_car_marks::ref')
    try:
        try:
            out += PACK_5(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_recording(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_recording(o, out):
    if o.__class__ is not RECORDING_6: raise wrong_type(o, 'gbx_car_marks::recording')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        if not (v == 168308736): raise invalid(v, '_ == (168308736)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_7: raise wrong_type(o, 'gbx_car_marks::chunk')
    try:
        try:
            out += PACK_2(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (168308738):
                write_stop_list(v, out)
            elif on == (168308739):
                write_label(v, out)
            elif on == (168308740):
                write_state(v, out)
            elif on == (168308742):
                write_sample_list(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stop_list(o, out):
    if o.__class__ is not STOP_LIST_8: raise wrong_type(o, 'gbx_car_marks::stop_list')
    try:
        f = 'num_stops'; i = None
        f = 'stops'
        if getattr(o, 'stops', None) is not None:
            o.num_stops = len(o.stops)
        v = o.num_stops
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'stops'; i = None
        if len(o.stops) != max(0, (o.num_stops)):
            raise wrong_amount(len(o.stops), (o.num_stops), 'entries', 'num_stops')
        packed = pack_all('<I', o.stops)
        out += packed or b''
        for i, v in enumerate(o.stops if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_label(o, out):
    if o.__class__ is not LABEL_9: raise wrong_type(o, 'gbx_car_marks::label')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_state(o, out):
    if o.__class__ is not STATE_10: raise wrong_type(o, 'gbx_car_marks::state')
    try:
        try:
            out += PACK_2(o.is_disabled)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_disabled'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sample_list(o, out):
    if o.__class__ is not SAMPLE_LIST_11: raise wrong_type(o, 'gbx_car_marks::sample_list')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_samples'; i = None
        f = 'samples'
        if getattr(o, 'samples', None) is not None:
            o.num_samples = len(o.samples)
        v = o.num_samples
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'samples'; i = None
        if len(o.samples) != max(0, (o.num_samples)):
            raise wrong_amount(len(o.samples), (o.num_samples), 'entries', 'num_samples')
        for i, v in enumerate(o.samples):
            write_mark_sample(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_mark_sample(o, out):
    if o.__class__ is not MARK_SAMPLE_12: raise wrong_type(o, 'gbx_car_marks::mark_sample')
    try:
        try:
            if (total := o.x + o.y + o.z + o.up_x + o.up_y + o.up_z) != total: raise ValueError
            out += PACK_13(o.x, o.y, o.z, o.up_x, o.up_y, o.up_z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffffff', ['x', 'y', 'z', 'up_x', 'up_y', 'up_z'])
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (16):
            raise wrong_amount(len(out) - start, (16), 'bytes', '16')
    except FAULTS as error:
        raise within(error, f, i) from None


