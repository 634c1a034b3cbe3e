# Generated from gbx_control_list.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_control_list
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_CONTROL_LIST_0 = gbx_control_list.GbxControlList
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_control_list.GbxControlList.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_control_list.GbxControlList.Chunk
OUTSIDE_REF_6 = gbx_control_list.GbxControlList.OutsideRef
OBJECT_NAME_7 = gbx_control_list.GbxControlList.ObjectName
UNKNOWN_WORD_8 = gbx_control_list.GbxControlList.UnknownWord
NOTHING_HELD_9 = gbx_control_list.GbxControlList.NothingHeld
DATA_SOURCE_10 = gbx_control_list.GbxControlList.DataSource
S4_11 = packer('<i')
BOUNDING_BOX_12 = gbx_control_list.GbxControlList.BoundingBox
UNKNOWN_LABEL_13 = gbx_control_list.GbxControlList.UnknownLabel
STYLE_LINK_14 = gbx_control_list.GbxControlList.StyleLink
CONTAINER_RULES_15 = gbx_control_list.GbxControlList.ContainerRules
PACK_16 = Struct('<II').pack
COLUMN_LIST_17 = gbx_control_list.GbxControlList.ColumnList
LIST_COLUMN_18 = gbx_control_list.GbxControlList.ListColumn
PACK_19 = Struct('<f').pack
LIST_SPACING_20 = gbx_control_list.GbxControlList.ListSpacing
F4_21 = packer('<f')

def write_root(o, out):
    if o.__class__ is not GBX_CONTROL_LIST_0: raise wrong_type(o, 'gbx_control_list')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 117501952): raise invalid(v, '_ == (117501952)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_control_list::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_control_list::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (o.chunk_id)
            if False: pass
            elif on == (167792641):
                write_object_name(v, out)
            elif on == (167792642):
                write_unknown_word(v, out)
            elif on == (167792643):
                for_gbx_common.write_null_ref(v, out)
            elif on == (167792644):
                write_unknown_word(v, out)
            elif on == (167841795):
                write_nothing_held(v, out)
            elif on == (167841796):
                for_gbx_common.write_null_ref(v, out)
            elif on == (167841797):
                write_nothing_held(v, out)
            elif on == (167841798):
                for_gbx_common.write_null_ref(v, out)
            elif on == (117444620):
                write_data_source(v, out)
            elif on == (117444622):
                write_bounding_box(v, out)
            elif on == (117444623):
                write_unknown_label(v, out)
            elif on == (117444624):
                write_style_link(v, out)
            elif on == (117448709):
                write_container_rules(v, out)
            elif on == (117501959):
                write_column_list(v, out)
            elif on == (117501962):
                write_list_spacing(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_outside_ref(o, out):
    if o.__class__ is not OUTSIDE_REF_6: raise wrong_type(o, 'gbx_control_list::outside_ref')
    try:
        try:
            out += PACK_4(o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['index'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_object_name(o, out):
    if o.__class__ is not OBJECT_NAME_7: raise wrong_type(o, 'gbx_control_list::object_name')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_opening_id(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_word(o, out):
    if o.__class__ is not UNKNOWN_WORD_8: raise wrong_type(o, 'gbx_control_list::unknown_word')
    try:
        try:
            out += PACK_4(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_nothing_held(o, out):
    if o.__class__ is not NOTHING_HELD_9: raise wrong_type(o, 'gbx_control_list::nothing_held')
    try:
        f = 'reserved'; i = None
        v = o.reserved
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 0): raise invalid(v, '_ == (0)')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_data_source(o, out):
    if o.__class__ is not DATA_SOURCE_10: raise wrong_type(o, 'gbx_control_list::data_source')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (4)):
            raise wrong_amount(len(o.unknown), (4), 'entries', '4')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_11(v)
        f = 'member'; i = None
        v = o.member
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_bounding_box(o, out):
    if o.__class__ is not BOUNDING_BOX_12: raise wrong_type(o, 'gbx_control_list::bounding_box')
    try:
        f = 'centre'; i = None
        v = o.centre
        for_gbx_common.write_vec3(v, out)
        f = 'half_size'; i = None
        v = o.half_size
        for_gbx_common.write_vec3(v, out)
        f = 'layout'; i = None
        v = o.layout
        write_outside_ref(v, out)
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (2)):
            raise wrong_amount(len(o.unknown), (2), 'entries', '2')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_11(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_label(o, out):
    if o.__class__ is not UNKNOWN_LABEL_13: raise wrong_type(o, 'gbx_control_list::unknown_label')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_style_link(o, out):
    if o.__class__ is not STYLE_LINK_14: raise wrong_type(o, 'gbx_control_list::style_link')
    try:
        f = 'unknown'; i = None
        v = o.unknown
        write_outside_ref(v, out)
        f = 'style'; i = None
        if (o.unknown.index == -1):
            v = o.style
            write_outside_ref(v, out)
        elif getattr(o, 'style', None) is not None:
            raise Mismatch('is set, but is stored only if unknown.index == -1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_container_rules(o, out):
    if o.__class__ is not CONTAINER_RULES_15: raise wrong_type(o, 'gbx_control_list::container_rules')
    try:
        try:
            out += PACK_16(o.accepts_own_controls, o.uses_script)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['accepts_own_controls', 'uses_script'])
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_11(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_column_list(o, out):
    if o.__class__ is not COLUMN_LIST_17: raise wrong_type(o, 'gbx_control_list::column_list')
    try:
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (7)):
            raise wrong_amount(len(o.unknown), (7), 'entries', '7')
        packed = pack_all('<i', o.unknown)
        out += packed or b''
        for i, v in enumerate(o.unknown if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_11(v)
        f = 'num_columns'; i = None
        f = 'columns'
        if getattr(o, 'columns', None) is not None:
            o.num_columns = len(o.columns)
        v = o.num_columns
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'columns'; i = None
        if len(o.columns) != max(0, (o.num_columns)):
            raise wrong_amount(len(o.columns), (o.num_columns), 'entries', 'num_columns')
        for i, v in enumerate(o.columns):
            write_list_column(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_list_column(o, out):
    if o.__class__ is not LIST_COLUMN_18: raise wrong_type(o, 'gbx_control_list::list_column')
    try:
        f = 'member'; i = None
        v = o.member
        for_gbx_common.write_text(v, out)
        try:
            if (total := o.unknown_1) != total: raise ValueError
            out += PACK_19(o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['unknown_1'])
        f = 'style'; i = None
        v = o.style
        write_outside_ref(v, out)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        for_gbx_common.write_opening_id(v, out)
        try:
            out += PACK_1(o.unknown_3)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['unknown_3'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_list_spacing(o, out):
    if o.__class__ is not LIST_SPACING_20: raise wrong_type(o, 'gbx_control_list::list_spacing')
    try:
        f = 'unknown_1'; i = None
        if len(o.unknown_1) != max(0, (3)):
            raise wrong_amount(len(o.unknown_1), (3), 'entries', '3')
        for i, v in enumerate(o.unknown_1):
            out += F4_21(v)
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (2)):
            raise wrong_amount(len(o.unknown_2), (2), 'entries', '2')
        packed = pack_all('<i', o.unknown_2)
        out += packed or b''
        for i, v in enumerate(o.unknown_2 if packed is None else ()):
            try: out += PACK_4(v)
            except FAULTS: out += S4_11(v)
        f = 'style_name'; i = None
        v = o.style_name
        for_gbx_common.write_opening_id(v, out)
        f = 'style'; i = None
        if (o.style_name.word == 4294967295):
            v = o.style
            write_outside_ref(v, out)
        elif getattr(o, 'style', None) is not None:
            raise Mismatch('is set, but is stored only if style_name.word == 0xffffffff')
        f = 'unknown_3'; i = None
        if len(o.unknown_3) != max(0, (2)):
            raise wrong_amount(len(o.unknown_3), (2), 'entries', '2')
        for i, v in enumerate(o.unknown_3):
            out += F4_21(v)
        try:
            out += PACK_1(o.unknown_4)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['unknown_4'])
    except FAULTS as error:
        raise within(error, f, i) from None


