# Generated from gbx_ghost_samples.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_ghost_samples
from mapksy._kaitai.packing import *

GBX_GHOST_SAMPLES_0 = gbx_ghost_samples.GbxGhostSamples
PACK_1 = Struct('<I').pack
SAMPLE_SERIES_2 = gbx_ghost_samples.GbxGhostSamples.SampleSeries
PACK_3 = Struct('<IiiI').pack
U4_4 = packer('<I')
PACK_5 = Struct('<i').pack
S4_6 = packer('<i')
STATE_BUFFER_7 = gbx_ghost_samples.GbxGhostSamples.StateBuffer

def write_root(o, out):
    if o.__class__ is not GBX_GHOST_SAMPLES_0: raise wrong_type(o, 'gbx_ghost_samples')
    try:
        try:
            out += PACK_1(o.state_class_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['state_class_id'])
        f = 'series'; i = None
        if (o.state_class_id != 4294967295):
            v = o.series
            write_sample_series(v, out, (o.state_class_id == 167948288 or o.state_class_id == 168833024))
        elif getattr(o, 'series', None) is not None:
            raise Mismatch('is set, but is stored only if state_class_id != 0xffffffff')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sample_series(o, out, p_is_car):
    if o.__class__ is not SAMPLE_SERIES_2: raise wrong_type(o, 'gbx_ghost_samples::sample_series')
    o.is_car = p_is_car
    try:
        try:
            out += PACK_3(o.has_fixed_period, o.unknown_1, o.sample_period, o.sample_format)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IiiI', ['has_fixed_period', 'unknown_1', 'sample_period', 'sample_format'])
        f = 'len_states'; i = None
        at_len_states = len(out)
        o.len_states = getattr(o, 'len_states', 0)
        v = o.len_states
        try: out += PACK_1(v)
        except FAULTS: out += U4_4(v)
        f = 'states'; i = None
        v = o.states
        start = len(out)
        write_state_buffer(v, out)
        o.len_states = len(out) - start
        packed = U4_4(o.len_states)
        out[at_len_states:at_len_states + len(packed)] = packed
        try:
            out += PACK_1(o.num_samples)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['num_samples'])
        f = 'ofs_samples'; i = None
        if (o.num_samples > 0):
            v = o.ofs_samples
            try: out += PACK_1(v)
            except FAULTS: out += U4_4(v)
        elif getattr(o, 'ofs_samples', None) is not None:
            raise Mismatch('is set, but is stored only if num_samples > 0')
        f = 'sample_size'; i = None
        if (o.num_samples > 1):
            v = o.sample_size
            try: out += PACK_5(v)
            except FAULTS: out += S4_6(v)
        elif getattr(o, 'sample_size', None) is not None:
            raise Mismatch('is set, but is stored only if num_samples > 1')
        f = 'sample_sizes'; i = None
        if (o.num_samples > 1 and o.sample_size == -1):
            if len(o.sample_sizes) != max(0, (o.num_samples - 1)):
                raise wrong_amount(len(o.sample_sizes), (o.num_samples - 1), 'entries', 'num_samples - 1')
            packed = pack_all('<I', o.sample_sizes)
            out += packed or b''
            for i, v in enumerate(o.sample_sizes if packed is None else ()):
                try: out += PACK_1(v)
                except FAULTS: out += U4_4(v)
        elif getattr(o, 'sample_sizes', None) is not None:
            raise Mismatch('is set, but is stored only if num_samples > 1 and sample_size == -1')
        f = 'num_time_steps'; i = None
        if (o.has_fixed_period == 0):
            f = 'time_steps'
            if getattr(o, 'time_steps', None) is not None:
                o.num_time_steps = len(o.time_steps)
            v = o.num_time_steps
            try: out += PACK_1(v)
            except FAULTS: out += U4_4(v)
        f = 'time_steps'; i = None
        if (o.has_fixed_period == 0):
            if len(o.time_steps) != max(0, (o.num_time_steps)):
                raise wrong_amount(len(o.time_steps), (o.num_time_steps), 'entries', 'num_time_steps')
            packed = pack_all('<i', o.time_steps)
            out += packed or b''
            for i, v in enumerate(o.time_steps if packed is None else ()):
                try: out += PACK_5(v)
                except FAULTS: out += S4_6(v)
        elif getattr(o, 'time_steps', None) is not None:
            raise Mismatch('is set, but is stored only if has_fixed_period == 0')
        f = 'unknown_2'; i = None
        v = o.unknown_2
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_state_buffer(o, out):
    if o.__class__ is not STATE_BUFFER_7: raise wrong_type(o, 'gbx_ghost_samples::state_buffer')
    origin = len(out)
    try:
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


