# Generated from gbx_waypoint.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_waypoint
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_script_metadata = Lazy(globals(), 'for_gbx_script_metadata', '.gbx_script_metadata')

GBX_WAYPOINT_0 = gbx_waypoint.GbxWaypoint
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_waypoint.GbxWaypoint.Ref
PACK_4 = Struct('<i').pack
INLINE_REF_5 = gbx_waypoint.GbxWaypoint.InlineRef
S4_6 = packer('<i')
CHUNK_7 = gbx_waypoint.GbxWaypoint.Chunk
SKIPPABLE_8 = gbx_waypoint.GbxWaypoint.Skippable
LANDMARK_9 = gbx_waypoint.GbxWaypoint.Landmark
WAYPOINT_METADATA_10 = gbx_waypoint.GbxWaypoint.WaypointMetadata
PACK_11 = Struct('<II').pack

def write_root(o, out):
    if o.__class__ is not GBX_WAYPOINT_0: raise wrong_type(o, 'gbx_waypoint')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 771788800 or v == 51621888): raise invalid(v, '_ == (771788800) or _ == (51621888)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_waypoint::ref')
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


def write_inline_ref(o, out):
    if o.__class__ is not INLINE_REF_5: raise wrong_type(o, 'gbx_waypoint::inline_ref')
    try:
        f = 'index'; i = None
        if getattr(o, 'index', None) is not None:
            v = o.index
            try: out += PACK_4(v)
            except FAULTS: out += S4_6(v)
        f = 'node'; i = None
        if getattr(o, 'node', None) is not None:
            v = o.node
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_7: raise wrong_type(o, 'gbx_waypoint::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (771788800 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12603 else o.chunk_id)
            if False: pass
            elif on == (771788800):
                write_landmark(v, out)
            else:
                write_skippable(v, out, (771788800 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12603 else o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_8: raise wrong_type(o, 'gbx_waypoint::skippable')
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
            elif on == (771788801):
                write_waypoint_metadata(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_landmark(o, out):
    if o.__class__ is not LANDMARK_9: raise wrong_type(o, 'gbx_waypoint::landmark')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'spawn'; i = None
        if (o.version == 1):
            v = o.spawn
            try: out += PACK_4(v)
            except FAULTS: out += S4_6(v)
        elif getattr(o, 'spawn', None) is not None:
            raise Mismatch('is set, but is stored only if version == 1')
        f = 'tag'; i = None
        if (o.version >= 2):
            v = o.tag
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'tag', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'order'; i = None
        if (o.version >= 1):
            v = o.order
            try: out += PACK_4(v)
            except FAULTS: out += S4_6(v)
        elif getattr(o, 'order', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_waypoint_metadata(o, out):
    if o.__class__ is not WAYPOINT_METADATA_10: raise wrong_type(o, 'gbx_waypoint::waypoint_metadata')
    origin = len(out)
    try:
        try:
            out += PACK_11(o.version, o.has_metadata)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['version', 'has_metadata'])
        f = 'metadata'; i = None
        if (o.has_metadata != 0):
            v = o.metadata
            for_gbx_script_metadata.write_root(v, out)
        elif getattr(o, 'metadata', None) is not None:
            raise Mismatch('is set, but is stored only if has_metadata != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


