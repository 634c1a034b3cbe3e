# Generated from gbx_media_event.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_event
from mapksy._kaitai.packing import *

GBX_MEDIA_EVENT_0 = gbx_media_event.GbxMediaEvent
STUNT_LIST_1 = gbx_media_event.GbxMediaEvent.StuntList
PACK_2 = Struct('<ffI').pack
PACK_3 = Struct('<I').pack
U4_4 = packer('<I')
TIMED_STUNT_5 = gbx_media_event.GbxMediaEvent.TimedStunt
PACK_6 = Struct('<f').pack
EVENT_LIST_7 = gbx_media_event.GbxMediaEvent.EventList
RACE_EVENT_8 = gbx_media_event.GbxMediaEvent.RaceEvent
PACK_9 = Struct('<B').pack
U1_10 = packer('<B')
PACK_11 = Struct('<i').pack
S4_12 = packer('<i')
STUNT_13 = gbx_media_event.GbxMediaEvent.Stunt
PACK_14 = Struct('<iiifI').pack
PACK_15 = Struct('<ii').pack
CHECKPOINT_EVENT_16 = gbx_media_event.GbxMediaEvent.CheckpointEvent
F4_17 = packer('<f')
END_OF_LAP_18 = gbx_media_event.GbxMediaEvent.EndOfLap
END_OF_RACE_19 = gbx_media_event.GbxMediaEvent.EndOfRace
DISPLAY_RULE_20 = gbx_media_event.GbxMediaEvent.DisplayRule
DISPLAY_FILTER_21 = gbx_media_event.GbxMediaEvent.DisplayFilter
PACK_22 = Struct('<IIIII').pack
DISPLAY_SWITCH_23 = gbx_media_event.GbxMediaEvent.DisplaySwitch

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_EVENT_0: raise wrong_type(o, 'gbx_media_event')
    try:
        pass
    except FAULTS as error:
        raise


def write_stunt_list(o, out):
    if o.__class__ is not STUNT_LIST_1: raise wrong_type(o, 'gbx_media_event::stunt_list')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_2(o.start_time, o.end_time, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffI', ['start_time', 'end_time', 'unknown'])
        f = 'num_stunts'; i = None
        f = 'stunts'
        if getattr(o, 'stunts', None) is not None:
            o.num_stunts = len(o.stunts)
        v = o.num_stunts
        try: out += PACK_3(v)
        except FAULTS: out += U4_4(v)
        f = 'stunts'; i = None
        if len(o.stunts) != max(0, (o.num_stunts)):
            raise wrong_amount(len(o.stunts), (o.num_stunts), 'entries', 'num_stunts')
        for i, v in enumerate(o.stunts):
            write_timed_stunt(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_timed_stunt(o, out):
    if o.__class__ is not TIMED_STUNT_5: raise wrong_type(o, 'gbx_media_event::timed_stunt')
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_6(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'details'; i = None
        v = o.details
        write_stunt(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_event_list(o, out):
    if o.__class__ is not EVENT_LIST_7: raise wrong_type(o, 'gbx_media_event::event_list')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_2(o.start_time, o.end_time, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffI', ['start_time', 'end_time', 'unknown'])
        f = 'num_events'; i = None
        f = 'events'
        if getattr(o, 'events', None) is not None:
            o.num_events = len(o.events)
        v = o.num_events
        try: out += PACK_3(v)
        except FAULTS: out += U4_4(v)
        f = 'events'; i = None
        if len(o.events) != max(0, (o.num_events)):
            raise wrong_amount(len(o.events), (o.num_events), 'entries', 'num_events')
        for i, v in enumerate(o.events):
            write_race_event(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_race_event(o, out):
    if o.__class__ is not RACE_EVENT_8: raise wrong_type(o, 'gbx_media_event::race_event')
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_6(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'version'; i = None
        v = o.version
        try: out += PACK_9(v)
        except FAULTS: out += U1_10(v)
        if not (v >= 1): raise invalid(v, '_ >= (1)')
        f = 'unknown_1'; i = None
        if (o.version <= 2):
            v = o.unknown_1
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 2')
        f = 'unknown_2'; i = None
        if (o.version >= 3):
            v = o.unknown_2
            try: out += PACK_9(v)
            except FAULTS: out += U1_10(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        try:
            out += PACK_11(o.kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['kind'])
        f = 'details'; i = None
        v = getattr(o, 'details', None)
        on = (o.kind)
        if False: pass
        elif on == (0):
            write_stunt(v, out)
        elif on == (1):
            write_checkpoint_event(v, out)
        elif on == (2):
            write_end_of_lap(v, out, (o.version))
        elif on == (3):
            write_end_of_race(v, out)
        elif v is not None:
            raise Mismatch('is set, but no layout is known for this kind')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stunt(o, out):
    if o.__class__ is not STUNT_13: raise wrong_type(o, 'gbx_media_event::stunt')
    try:
        try:
            if (total := o.factor) != total: raise ValueError
            out += PACK_14(o.figure, o.angle, o.score, o.factor, o.is_straight)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiifI', ['figure', 'angle', 'score', 'factor', 'is_straight'])
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        packed = pack_all('<I', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += U4_4(v)
        try:
            out += PACK_15(o.combo, o.total_score)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['combo', 'total_score'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_checkpoint_event(o, out):
    if o.__class__ is not CHECKPOINT_EVENT_16: raise wrong_type(o, 'gbx_media_event::checkpoint_event')
    try:
        try:
            out += PACK_11(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_1'])
        f = 'race_time'; i = None
        if (o.unknown_1 == 0):
            v = o.race_time
            out += F4_17(v)
        elif getattr(o, 'race_time', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 == 0')
        f = 'unknown_2'; i = None
        if (o.unknown_1 == 0):
            if len(o.unknown_2) != max(0, (3)):
                raise wrong_amount(len(o.unknown_2), (3), 'entries', '3')
            packed = pack_all('<i', o.unknown_2)
            out += packed or b''
            for i, v in enumerate(o.unknown_2 if packed is None else ()):
                try: out += PACK_11(v)
                except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 == 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_end_of_lap(o, out, p_version):
    if o.__class__ is not END_OF_LAP_18: raise wrong_type(o, 'gbx_media_event::end_of_lap')
    o.version = p_version
    try:
        try:
            out += PACK_11(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_1'])
        f = 'race_time'; i = None
        if (o.unknown_1 <= 1):
            v = o.race_time
            out += F4_17(v)
        elif getattr(o, 'race_time', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 <= 1')
        f = 'unknown_2'; i = None
        if (o.unknown_1 <= 1):
            if len(o.unknown_2) != max(0, (2)):
                raise wrong_amount(len(o.unknown_2), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown_2)
            out += packed or b''
            for i, v in enumerate(o.unknown_2 if packed is None else ()):
                try: out += PACK_11(v)
                except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 <= 1')
        f = 'unknown_3'; i = None
        if (o.unknown_1 <= 1 and o.version >= 2):
            v = o.unknown_3
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 <= 1 and version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_end_of_race(o, out):
    if o.__class__ is not END_OF_RACE_19: raise wrong_type(o, 'gbx_media_event::end_of_race')
    try:
        try:
            out += PACK_11(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_1'])
        f = 'race_time'; i = None
        if (o.unknown_1 == 0):
            v = o.race_time
            out += F4_17(v)
        elif getattr(o, 'race_time', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 == 0')
        f = 'unknown_2'; i = None
        if (o.unknown_1 == 0):
            v = o.unknown_2
            try: out += PACK_11(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if unknown_1 == 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_display_rule(o, out):
    if o.__class__ is not DISPLAY_RULE_20: raise wrong_type(o, 'gbx_media_event::display_rule')
    try:
        try:
            out += PACK_11(o.mode)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['mode'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_display_filter(o, out):
    if o.__class__ is not DISPLAY_FILTER_21: raise wrong_type(o, 'gbx_media_event::display_filter')
    try:
        try:
            out += PACK_22(o.shows_stunts, o.shows_checkpoints, o.shows_end_of_race, o.shows_end_of_lap, o.shows_ghost_names)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IIIII', ['shows_stunts', 'shows_checkpoints', 'shows_end_of_race', 'shows_end_of_lap', 'shows_ghost_names'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_display_switch(o, out):
    if o.__class__ is not DISPLAY_SWITCH_23: raise wrong_type(o, 'gbx_media_event::display_switch')
    try:
        try:
            out += PACK_3(o.is_hidden)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_hidden'])
    except FAULTS as error:
        raise within(error, f, i) from None


