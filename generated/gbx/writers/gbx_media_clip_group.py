# Generated from gbx_media_clip_group.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_clip_group
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_clip = Lazy(globals(), 'for_gbx_media_clip', '.gbx_media_clip')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_MEDIA_CLIP_GROUP_0 = gbx_media_clip_group.GbxMediaClipGroup
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_media_clip_group.GbxMediaClipGroup.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_media_clip_group.GbxMediaClipGroup.Chunk
SKIPPABLE_6 = gbx_media_clip_group.GbxMediaClipGroup.Skippable
CLIP_LIST_7 = gbx_media_clip_group.GbxMediaClipGroup.ClipList
TRIGGER_8 = gbx_media_clip_group.GbxMediaClipGroup.Trigger
S4_9 = packer('<i')
F4_10 = packer('<f')

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_CLIP_GROUP_0: raise wrong_type(o, 'gbx_media_clip_group')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50831360 or v == 604467200): raise invalid(v, '_ == (50831360) or _ == (604467200)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_media_clip_group::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_media_clip_group::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id)
            if False: pass
            elif on == (50831361):
                write_clip_list(v, out, (1))
            elif on == (50831362):
                write_clip_list(v, out, (2))
            elif on == (50831363):
                write_clip_list(v, out, (3))
            else:
                write_skippable(v, out, (50831360 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147575 else o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_6: raise wrong_type(o, 'gbx_media_clip_group::skippable')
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
            elif on == (50831364):
                for_gbx_media_common.write_unknown_integer(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_list(o, out, p_revision):
    if o.__class__ is not CLIP_LIST_7: raise wrong_type(o, 'gbx_media_clip_group::clip_list')
    o.revision = p_revision
    try:
        try:
            out += PACK_1(o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['list_version'])
        f = 'num_clips'; i = None
        f = 'clips'
        if getattr(o, 'clips', None) is not None:
            o.num_clips = len(o.clips)
        v = o.num_clips
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'clips'; i = None
        if len(o.clips) != max(0, (o.num_clips)):
            raise wrong_amount(len(o.clips), (o.num_clips), 'entries', 'num_clips')
        for i, v in enumerate(o.clips):
            for_gbx_media_clip.write_ref(v, out)
        f = 'num_triggers'; i = None
        f = 'triggers'
        if getattr(o, 'triggers', None) is not None:
            o.num_triggers = len(o.triggers)
        v = o.num_triggers
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'triggers'; i = None
        if len(o.triggers) != max(0, (o.num_triggers)):
            raise wrong_amount(len(o.triggers), (o.num_triggers), 'entries', 'num_triggers')
        for i, v in enumerate(o.triggers):
            write_trigger(v, out, (o.revision))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_trigger(o, out, p_revision):
    if o.__class__ is not TRIGGER_8: raise wrong_type(o, 'gbx_media_clip_group::trigger')
    o.revision = p_revision
    try:
        f = 'unknown_1'; i = None
        if (o.revision >= 3):
            if len(o.unknown_1) != max(0, (4)):
                raise wrong_amount(len(o.unknown_1), (4), 'entries', '4')
            packed = pack_all('<i', o.unknown_1)
            out += packed or b''
            for i, v in enumerate(o.unknown_1 if packed is None else ()):
                try: out += PACK_4(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 3')
        f = 'condition'; i = None
        if (o.revision >= 3):
            v = o.condition
            try: out += PACK_4(v)
            except FAULTS: out += S4_9(v)
        elif getattr(o, 'condition', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 3')
        f = 'condition_value'; i = None
        if (o.revision >= 3):
            v = o.condition_value
            out += F4_10(v)
        elif getattr(o, 'condition_value', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 3')
        f = 'num_cells'; i = None
        f = 'cells'
        if getattr(o, 'cells', None) is not None:
            o.num_cells = len(o.cells)
        v = o.num_cells
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'cells'; i = None
        if len(o.cells) != max(0, (o.num_cells)):
            raise wrong_amount(len(o.cells), (o.num_cells), 'entries', 'num_cells')
        for i, v in enumerate(o.cells):
            for_gbx_common.write_int3(v, out)
        f = 'unknown_2'; i = None
        if (o.revision == 2):
            if len(o.unknown_2) != max(0, (4)):
                raise wrong_amount(len(o.unknown_2), (4), 'entries', '4')
            packed = pack_all('<i', o.unknown_2)
            out += packed or b''
            for i, v in enumerate(o.unknown_2 if packed is None else ()):
                try: out += PACK_4(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if revision == 2')
    except FAULTS as error:
        raise within(error, f, i) from None


