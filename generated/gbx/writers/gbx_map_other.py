# Generated from gbx_map_other.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_map_other
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_MAP_OTHER_0 = gbx_map_other.GbxMapOther
UNKNOWN_016_1 = gbx_map_other.GbxMapOther.Unknown016
PACK_2 = Struct('<I').pack
REPLAY_3 = gbx_map_other.GbxMapOther.Replay
UNKNOWN_01B_4 = gbx_map_other.GbxMapOther.Unknown01b
U4_5 = packer('<I')
UNKNOWN_022_6 = gbx_map_other.GbxMapOther.Unknown022
PACK_7 = Struct('<i').pack
CARD_EVENTS_8 = gbx_map_other.GbxMapOther.CardEvents
UNKNOWN_047_9 = gbx_map_other.GbxMapOther.Unknown047
UNKNOWN_04F_10 = gbx_map_other.GbxMapOther.Unknown04f
PACK_11 = Struct('<B').pack
U1_12 = packer('<B')
SUB_MAPS_13 = gbx_map_other.GbxMapOther.SubMaps
UNKNOWN_05A_14 = gbx_map_other.GbxMapOther.Unknown05a
PACK_15 = Struct('<ii').pack

def write_root(o, out):
    if o.__class__ is not GBX_MAP_OTHER_0: raise wrong_type(o, 'gbx_map_other')
    try:
        pass
    except FAULTS as error:
        raise


def write_unknown_016(o, out):
    if o.__class__ is not UNKNOWN_016_1: raise wrong_type(o, 'gbx_map_other::unknown_016')
    try:
        try:
            out += PACK_2(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_replay(o, out):
    if o.__class__ is not REPLAY_3: raise wrong_type(o, 'gbx_map_other::replay')
    try:
        f = 'replay'; i = None
        v = o.replay
        for_gbx_common.write_null_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_01b(o, out):
    if o.__class__ is not UNKNOWN_01B_4: raise wrong_type(o, 'gbx_map_other::unknown_01b')
    try:
        f = 'count'; i = None
        v = o.count
        try: out += PACK_2(v)
        except FAULTS: out += U4_5(v)
        if not (v == 0): raise invalid(v, '_ == (0)')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_022(o, out):
    if o.__class__ is not UNKNOWN_022_6: raise wrong_type(o, 'gbx_map_other::unknown_022')
    try:
        try:
            out += PACK_7(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_card_events(o, out):
    if o.__class__ is not CARD_EVENTS_8: raise wrong_type(o, 'gbx_map_other::card_events')
    try:
        f = 'num_events'; i = None
        f = 'events'
        if getattr(o, 'events', None) is not None:
            o.num_events = len(o.events)
        v = o.num_events
        try: out += PACK_2(v)
        except FAULTS: out += U4_5(v)
        f = 'events'; i = None
        if len(o.events) != max(0, (o.num_events)):
            raise wrong_amount(len(o.events), (o.num_events), 'entries', 'num_events')
        for i, v in enumerate(o.events):
            for_gbx_common.write_card_event(v, out, (False))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_047(o, out):
    if o.__class__ is not UNKNOWN_047_9: raise wrong_type(o, 'gbx_map_other::unknown_047')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'unknown'; i = None
        v = o.unknown
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_04f(o, out):
    if o.__class__ is not UNKNOWN_04F_10: raise wrong_type(o, 'gbx_map_other::unknown_04f')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'reserved'; i = None
        if (o.version < 2):
            v = o.reserved
            try: out += PACK_2(v)
            except FAULTS: out += U4_5(v)
        elif getattr(o, 'reserved', None) is not None:
            raise Mismatch('is set, but is stored only if version < 2')
        f = 'unknown_1'; i = None
        if (o.version < 2):
            v = o.unknown_1
            for_gbx_common.write_blob(v, out)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version < 2')
        f = 'unknown_2'; i = None
        if (o.version == 2):
            v = o.unknown_2
            try: out += PACK_2(v)
            except FAULTS: out += U4_5(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version == 2')
        f = 'unknown_3'; i = None
        if (o.version >= 3):
            v = o.unknown_3
            try: out += PACK_11(v)
            except FAULTS: out += U1_12(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sub_maps(o, out):
    if o.__class__ is not SUB_MAPS_13: raise wrong_type(o, 'gbx_map_other::sub_maps')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'count'; i = None
        v = o.count
        try: out += PACK_2(v)
        except FAULTS: out += U4_5(v)
        if not (v == 0): raise invalid(v, '_ == (0)')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_05a(o, out):
    if o.__class__ is not UNKNOWN_05A_14: raise wrong_type(o, 'gbx_map_other::unknown_05a')
    try:
        try:
            out += PACK_15(o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['unknown_1', 'unknown_2'])
    except FAULTS as error:
        raise within(error, f, i) from None


