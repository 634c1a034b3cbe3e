# Generated from gbx_media_track.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_track
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_block = Lazy(globals(), 'for_gbx_media_block', '.gbx_media_block')

GBX_MEDIA_TRACK_0 = gbx_media_track.GbxMediaTrack
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_media_track.GbxMediaTrack.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_media_track.GbxMediaTrack.Chunk
TRACK_BLOCKS_6 = gbx_media_track.GbxMediaTrack.TrackBlocks
KEEP_PLAYING_7 = gbx_media_track.GbxMediaTrack.KeepPlaying
LOCK_8 = gbx_media_track.GbxMediaTrack.Lock
FLAGS_9 = gbx_media_track.GbxMediaTrack.Flags
PACK_10 = Struct('<II').pack
PLAYBACK_11 = gbx_media_track.GbxMediaTrack.Playback
PACK_12 = Struct('<IIII').pack
F4_13 = packer('<f')

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_TRACK_0: raise wrong_type(o, 'gbx_media_track')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50823168 or v == 50835456 or v == 604377088 or (v == 604381184)): raise invalid(v, '_ == (50823168) or _ == (50835456) or _ == (604377088) or _ == (604381184)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_media_track::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_media_track::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50823168 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 12411 or o.chunk_id >> 12 == 147553 or o.chunk_id >> 12 == 147554 else o.chunk_id)
            if False: pass
            elif on == (50823169):
                write_track_blocks(v, out)
            elif on == (50823170):
                write_keep_playing(v, out)
            elif on == (50823171):
                write_lock(v, out)
            elif on == (50823172):
                write_flags(v, out)
            elif on == (50823173):
                write_playback(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_track_blocks(o, out):
    if o.__class__ is not TRACK_BLOCKS_6: raise wrong_type(o, 'gbx_media_track::track_blocks')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_1(o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['list_version'])
        f = 'num_blocks'; i = None
        f = 'blocks'
        if getattr(o, 'blocks', None) is not None:
            o.num_blocks = len(o.blocks)
        v = o.num_blocks
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'blocks'; i = None
        if len(o.blocks) != max(0, (o.num_blocks)):
            raise wrong_amount(len(o.blocks), (o.num_blocks), 'entries', 'num_blocks')
        for i, v in enumerate(o.blocks):
            for_gbx_media_block.write_ref(v, out)
        try:
            out += PACK_4(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_keep_playing(o, out):
    if o.__class__ is not KEEP_PLAYING_7: raise wrong_type(o, 'gbx_media_track::keep_playing')
    try:
        try:
            out += PACK_1(o.keeps_playing)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['keeps_playing'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_lock(o, out):
    if o.__class__ is not LOCK_8: raise wrong_type(o, 'gbx_media_track::lock')
    try:
        try:
            out += PACK_1(o.is_read_only)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['is_read_only'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_flags(o, out):
    if o.__class__ is not FLAGS_9: raise wrong_type(o, 'gbx_media_track::flags')
    try:
        try:
            out += PACK_10(o.keeps_playing, o.is_read_only)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['keeps_playing', 'is_read_only'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_playback(o, out):
    if o.__class__ is not PLAYBACK_11: raise wrong_type(o, 'gbx_media_track::playback')
    try:
        try:
            out += PACK_12(o.version, o.keeps_playing, o.is_read_only, o.is_cycling)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IIII', ['version', 'keeps_playing', 'is_read_only', 'is_cycling'])
        f = 'cycle_start'; i = None
        if (o.version >= 1):
            v = o.cycle_start
            out += F4_13(v)
        elif getattr(o, 'cycle_start', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'cycle_end'; i = None
        if (o.version >= 1):
            v = o.cycle_end
            out += F4_13(v)
        elif getattr(o, 'cycle_end', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


