# Generated from gbx_block_skin.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block_skin
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_BLOCK_SKIN_0 = gbx_block_skin.GbxBlockSkin
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_block_skin.GbxBlockSkin.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_block_skin.GbxBlockSkin.Chunk
SKIN_CAPTION_6 = gbx_block_skin.GbxBlockSkin.SkinCaption
SKIN_7 = gbx_block_skin.GbxBlockSkin.Skin
SKIN_WITH_PARENT_8 = gbx_block_skin.GbxBlockSkin.SkinWithParent
FOREGROUND_9 = gbx_block_skin.GbxBlockSkin.Foreground

def write_root(o, out):
    if o.__class__ is not GBX_BLOCK_SKIN_0: raise wrong_type(o, 'gbx_block_skin')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50696192 or v == 604217344): raise invalid(v, '_ == (50696192) or _ == (604217344)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_block_skin::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_block_skin::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50696192 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147514 else o.chunk_id)
            if False: pass
            elif on == (50696192):
                write_skin_caption(v, out)
            elif on == (50696193):
                write_skin(v, out)
            elif on == (50696194):
                write_skin_with_parent(v, out)
            elif on == (50696195):
                write_foreground(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skin_caption(o, out):
    if o.__class__ is not SKIN_CAPTION_6: raise wrong_type(o, 'gbx_block_skin::skin_caption')
    try:
        f = 'text'; i = None
        v = o.text
        for_gbx_common.write_text(v, out)
        f = 'unknown'; i = None
        v = o.unknown
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skin(o, out):
    if o.__class__ is not SKIN_7: raise wrong_type(o, 'gbx_block_skin::skin')
    try:
        f = 'text'; i = None
        v = o.text
        for_gbx_common.write_text(v, out)
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skin_with_parent(o, out):
    if o.__class__ is not SKIN_WITH_PARENT_8: raise wrong_type(o, 'gbx_block_skin::skin_with_parent')
    try:
        f = 'text'; i = None
        v = o.text
        for_gbx_common.write_text(v, out)
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
        f = 'parent_file'; i = None
        v = o.parent_file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_foreground(o, out):
    if o.__class__ is not FOREGROUND_9: raise wrong_type(o, 'gbx_block_skin::foreground')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_file_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


