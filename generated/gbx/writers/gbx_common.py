# Generated from gbx_common.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from mapksy._kaitai.packing import *

GBX_COMMON_0 = gbx_common.GbxCommon
TEXT_1 = gbx_common.GbxCommon.Text
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
BLOB_4 = gbx_common.GbxCommon.Blob
ID_5 = gbx_common.GbxCommon.Id
OPENING_ID_6 = gbx_common.GbxCommon.OpeningId
IDENT_7 = gbx_common.GbxCommon.Ident
FILE_REF_8 = gbx_common.GbxCommon.FileRef
PACK_9 = Struct('<B').pack
VEC2_10 = gbx_common.GbxCommon.Vec2
PACK_11 = Struct('<ff').pack
VEC3_12 = gbx_common.GbxCommon.Vec3
PACK_13 = Struct('<fff').pack
INT3_14 = gbx_common.GbxCommon.Int3
PACK_15 = Struct('<iii').pack
SKIPPED_16 = gbx_common.GbxCommon.Skipped
PLACE_17 = gbx_common.GbxCommon.Place
NULL_REF_18 = gbx_common.GbxCommon.NullRef
PACK_19 = Struct('<i').pack
S4_20 = packer('<i')
ACCOUNT_21 = gbx_common.GbxCommon.Account
CARD_EVENT_22 = gbx_common.GbxCommon.CardEvent

def write_root(o, out):
    if o.__class__ is not GBX_COMMON_0: raise wrong_type(o, 'gbx_common')
    try:
        pass
    except FAULTS as error:
        raise


def write_text(o, out):
    if o.__class__ is not TEXT_1: raise wrong_type(o, 'gbx_common::text')
    if hasattr(o, '_m_value'): del o._m_value
    try:
        f = 'len_data'; i = None
        f = 'data'
        if getattr(o, 'data', None) is not None:
            o.len_data = len(o.data)
        v = o.len_data
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_blob(o, out):
    if o.__class__ is not BLOB_4: raise wrong_type(o, 'gbx_common::blob')
    try:
        f = 'len_data'; i = None
        f = 'data'
        if getattr(o, 'data', None) is not None:
            o.len_data = len(o.data)
        v = o.len_data
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_id(o, out):
    if o.__class__ is not ID_5: raise wrong_type(o, 'gbx_common::id')
    if hasattr(o, '_m_label'): del o._m_label
    try:
        try:
            out += PACK_2(o.word)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['word'])
        f = 'text'; i = None
        if (o.word == 1073741824 or o.word == 2147483648):
            v = o.text
            write_text(v, out)
        elif getattr(o, 'text', None) is not None:
            raise Mismatch('is set, but is stored only if word == 0x40000000 or word == 0x80000000')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_opening_id(o, out):
    if o.__class__ is not OPENING_ID_6: raise wrong_type(o, 'gbx_common::opening_id')
    if hasattr(o, '_m_label'): del o._m_label
    try:
        f = 'version'; i = None
        if getattr(o, 'version', None) is not None:
            v = o.version
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        try:
            out += PACK_2(o.word)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['word'])
        f = 'text'; i = None
        if (o.word == 1073741824 or o.word == 2147483648):
            v = o.text
            write_text(v, out)
        elif getattr(o, 'text', None) is not None:
            raise Mismatch('is set, but is stored only if word == 0x40000000 or word == 0x80000000')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ident(o, out):
    if o.__class__ is not IDENT_7: raise wrong_type(o, 'gbx_common::ident')
    try:
        f = 'name'; i = None
        v = o.name
        write_opening_id(v, out)
        f = 'collection'; i = None
        v = o.collection
        write_id(v, out)
        f = 'author'; i = None
        v = o.author
        write_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_file_ref(o, out):
    if o.__class__ is not FILE_REF_8: raise wrong_type(o, 'gbx_common::file_ref')
    try:
        try:
            out += PACK_9(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['version'])
        f = 'checksum'; i = None
        if (o.version >= 3):
            v = o.checksum
            start = len(out)
            out += v
            if len(out) - start != (32):
                raise wrong_amount(len(out) - start, (32), 'bytes', '32')
        elif getattr(o, 'checksum', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'path'; i = None
        v = o.path
        write_text(v, out)
        f = 'url'; i = None
        if (o.version >= 3 or (o.version >= 1 and o.path.len_data > 0)):
            v = o.url
            write_text(v, out)
        elif getattr(o, 'url', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3 or (version >= 1 and path.len_data > 0)')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vec2(o, out):
    if o.__class__ is not VEC2_10: raise wrong_type(o, 'gbx_common::vec2')
    try:
        try:
            if (total := o.x + o.y) != total: raise ValueError
            out += PACK_11(o.x, o.y)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['x', 'y'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vec3(o, out):
    if o.__class__ is not VEC3_12: raise wrong_type(o, 'gbx_common::vec3')
    try:
        try:
            if (total := o.x + o.y + o.z) != total: raise ValueError
            out += PACK_13(o.x, o.y, o.z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['x', 'y', 'z'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_int3(o, out):
    if o.__class__ is not INT3_14: raise wrong_type(o, 'gbx_common::int3')
    try:
        try:
            out += PACK_15(o.x, o.y, o.z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iii', ['x', 'y', 'z'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skipped(o, out):
    if o.__class__ is not SKIPPED_16: raise wrong_type(o, 'gbx_common::skipped')
    try:
        f = 'magic'; i = None
        o.magic = b'PIKS'
        out += o.magic
        f = 'len_body'; i = None
        f = 'body'
        if getattr(o, 'body', None) is not None:
            o.len_body = len(o.body)
        v = o.len_body
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'body'; i = None
        v = o.body
        start = len(out)
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_place(o, out, p_offset):
    if o.__class__ is not PLACE_17: raise wrong_type(o, 'gbx_common::place')
    o.offset = p_offset
    try:
        pass
    except FAULTS as error:
        raise


def write_null_ref(o, out):
    if o.__class__ is not NULL_REF_18: raise wrong_type(o, 'gbx_common::null_ref')
    try:
        f = 'index'; i = None
        v = o.index
        try: out += PACK_19(v)
        except FAULTS: out += S4_20(v)
        if not (v == -1): raise invalid(v, '_ == (-1)')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_account(o, out):
    if o.__class__ is not ACCOUNT_21: raise wrong_type(o, 'gbx_common::account')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'login'; i = None
        v = o.login
        write_text(v, out)
        f = 'nickname'; i = None
        v = o.nickname
        write_text(v, out)
        f = 'zone'; i = None
        v = o.zone
        write_text(v, out)
        f = 'extra_info'; i = None
        v = o.extra_info
        write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_card_event(o, out, p_is_on_block):
    if o.__class__ is not CARD_EVENT_22: raise wrong_type(o, 'gbx_common::card_event')
    o.is_on_block = p_is_on_block
    try:
        try:
            out += PACK_19(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown_1'])
        f = 'unknown_2'; i = None
        if (o.is_on_block):
            v = o.unknown_2
            try: out += PACK_19(v)
            except FAULTS: out += S4_20(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if is_on_block')
        f = 'name'; i = None
        if (not o.is_on_block):
            v = o.name
            write_id(v, out)
        elif getattr(o, 'name', None) is not None:
            raise Mismatch('is set, but is stored only if not is_on_block')
        f = 'num_models'; i = None
        f = 'models'
        if getattr(o, 'models', None) is not None:
            o.num_models = len(o.models)
        v = o.num_models
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'models'; i = None
        if len(o.models) != max(0, (o.num_models)):
            raise wrong_amount(len(o.models), (o.num_models), 'entries', 'num_models')
        for i, v in enumerate(o.models):
            write_ident(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


