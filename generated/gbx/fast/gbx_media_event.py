# Generated from gbx_media_event.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_event
from mapksy._kaitai.packing import *

STUNT_LIST_0 = gbx_media_event.GbxMediaEvent.StuntList
UNPACK_1 = Struct('<ffII').unpack_from
TIMED_STUNT_2 = gbx_media_event.GbxMediaEvent.TimedStunt
UNPACK_3 = Struct('<f').unpack_from
EVENT_LIST_4 = gbx_media_event.GbxMediaEvent.EventList
RACE_EVENT_5 = gbx_media_event.GbxMediaEvent.RaceEvent
UNPACK_6 = Struct('<fB').unpack_from
UNPACK_7 = Struct('<i').unpack_from
GBX_MEDIA_EVENT_8 = gbx_media_event.GbxMediaEvent
MEMBER_9 = {int(one): one for one in GBX_MEDIA_EVENT_8.EventKind}.get
CHECKPOINT_EVENT_10 = gbx_media_event.GbxMediaEvent.CheckpointEvent
UNPACK_11 = Struct('<3i').unpack_from
END_OF_LAP_12 = gbx_media_event.GbxMediaEvent.EndOfLap
UNPACK_13 = Struct('<2i').unpack_from
END_OF_RACE_14 = gbx_media_event.GbxMediaEvent.EndOfRace
UNPACK_15 = Struct('<fi').unpack_from
STUNT_16 = gbx_media_event.GbxMediaEvent.Stunt
UNPACK_17 = Struct('<iiifI').unpack_from
MEMBER_18 = {int(one): one for one in GBX_MEDIA_EVENT_8.StuntFigure}.get
UNPACK_19 = Struct('<3I').unpack_from
UNPACK_20 = Struct('<ii').unpack_from

new = object.__new__


def read_stunt_list(r, data, pos, end, origin, root):
    o = new(STUNT_LIST_0)
    o.start_time, o.end_time, o.unknown, o.num_stunts, = UNPACK_1(data, pos)
    pos += 16
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 16)
        o.end_time = unpack_f4('<', data, pos - 12)
    times = (o.num_stunts)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.stunts = []
    for index_0 in range(times):
        item_0, pos = read_timed_stunt(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_timed_stunt(r, data, pos, end, origin, root):
    o = new(TIMED_STUNT_2)
    o.time, = UNPACK_3(data, pos)
    pos += 4
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 4)
    o.details, pos = read_stunt(r, data, pos, end, origin, root)
    return o, pos


def read_event_list(r, data, pos, end, origin, root):
    o = new(EVENT_LIST_4)
    o.start_time, o.end_time, o.unknown, o.num_events, = UNPACK_1(data, pos)
    pos += 16
    if (total := o.start_time + o.end_time) != total:
        o.start_time = unpack_f4('<', data, pos - 16)
        o.end_time = unpack_f4('<', data, pos - 12)
    times = (o.num_events)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.events = []
    for index_0 in range(times):
        item_0, pos = read_race_event(r, data, pos, end, origin, root)
        items_0.append(item_0)
    return o, pos


def read_race_event(r, data, pos, end, origin, root):
    o = new(RACE_EVENT_5)
    o.time, o.version, = UNPACK_6(data, pos)
    pos += 5
    if (total := o.time) != total:
        o.time = unpack_f4('<', data, pos - 5)
    if not (o.version >= 1): raise Irregular
    if o.version > 3: raise Irregular
    if (o.version <= 2):
        o.unknown_1, = UNPACK_7(data, pos)
        pos += 4
    if (o.version >= 3):
        o.unknown_2 = data[pos]
        pos += 1
    n_kind_0, = UNPACK_7(data, pos)
    pos += 4
    o.kind = MEMBER_9(n_kind_0, n_kind_0)
    on = (n_kind_0)
    if on == (0):
        o.details, pos = read_stunt(r, data, pos, end, origin, root)
    elif on == (1):
        node_0 = new(CHECKPOINT_EVENT_10)
        node_0.unknown_1, = UNPACK_7(data, pos)
        pos += 4
        if (node_0.unknown_1 == 0):
            node_0.race_time, = UNPACK_3(data, pos)
            pos += 4
            if (total := node_0.race_time) != total:
                node_0.race_time = unpack_f4('<', data, pos - 4)
            times = (3)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_2 = [*UNPACK_11(data, pos)]
            pos += times * 4
        o.details = node_0
    elif on == (2):
        node_0 = new(END_OF_LAP_12)
        node_0.version = (o.version)
        node_0.unknown_1, = UNPACK_7(data, pos)
        pos += 4
        if (node_0.unknown_1 <= 1):
            node_0.race_time, = UNPACK_3(data, pos)
            pos += 4
            if (total := node_0.race_time) != total:
                node_0.race_time = unpack_f4('<', data, pos - 4)
            times = (2)
            r.left -= times
            if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
            node_0.unknown_2 = [*UNPACK_13(data, pos)]
            pos += times * 4
        if (node_0.unknown_1 <= 1 and node_0.version >= 2):
            node_0.unknown_3, = UNPACK_7(data, pos)
            pos += 4
        o.details = node_0
    elif on == (3):
        node_0 = new(END_OF_RACE_14)
        node_0.unknown_1, = UNPACK_7(data, pos)
        pos += 4
        if (node_0.unknown_1 == 0):
            node_0.race_time, node_0.unknown_2, = UNPACK_15(data, pos)
            pos += 8
            if (total := node_0.race_time) != total:
                node_0.race_time = unpack_f4('<', data, pos - 8)
        o.details = node_0
    return o, pos


def read_stunt(r, data, pos, end, origin, root):
    o = new(STUNT_16)
    n_figure_0, o.angle, o.score, o.factor, o.is_straight, = UNPACK_17(data, pos)
    pos += 20
    if (total := o.factor) != total:
        o.factor = unpack_f4('<', data, pos - 8)
    o.figure = MEMBER_18(n_figure_0, n_figure_0)
    times = (3)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    o.unknown = [*UNPACK_19(data, pos)]
    pos += times * 4
    o.combo, o.total_score, = UNPACK_20(data, pos)
    pos += 8
    return o, pos


