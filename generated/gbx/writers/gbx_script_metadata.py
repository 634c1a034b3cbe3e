# Generated from gbx_script_metadata.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_script_metadata
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_SCRIPT_METADATA_0 = gbx_script_metadata.GbxScriptMetadata
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
NODE_3 = gbx_script_metadata.GbxScriptMetadata.Node
CHUNK_4 = gbx_script_metadata.GbxScriptMetadata.Chunk
METADATA_5 = gbx_script_metadata.GbxScriptMetadata.Metadata
PACK_6 = Struct('<i').pack
S4_7 = packer('<i')
OWNED_METADATA_8 = gbx_script_metadata.GbxScriptMetadata.OwnedMetadata
OWNER_9 = gbx_script_metadata.GbxScriptMetadata.Owner
SCOPE_10 = gbx_script_metadata.GbxScriptMetadata.Scope
VARIABLE_11 = gbx_script_metadata.GbxScriptMetadata.Variable
DATA_TYPE_12 = gbx_script_metadata.GbxScriptMetadata.DataType
PACK_13 = Struct('<B').pack
U1_14 = packer('<B')
MEMBER_15 = gbx_script_metadata.GbxScriptMetadata.Member
VALUE_16 = gbx_script_metadata.GbxScriptMetadata.Value
F4_17 = packer('<f')
ENTRY_18 = gbx_script_metadata.GbxScriptMetadata.Entry
COUNT_19 = gbx_script_metadata.GbxScriptMetadata.Count
PACK_20 = Struct('<H').pack
U2_21 = packer('<H')
SHORT_TEXT_22 = gbx_script_metadata.GbxScriptMetadata.ShortText
REFUSAL_23 = gbx_script_metadata.GbxScriptMetadata.Refusal
INT2_24 = gbx_script_metadata.GbxScriptMetadata.Int2
PACK_25 = Struct('<ii').pack

def write_root(o, out):
    if o.__class__ is not GBX_SCRIPT_METADATA_0: raise wrong_type(o, 'gbx_script_metadata')
    try:
        try:
            out += PACK_1(o.reserved)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['reserved'])
        f = 'len_node'; i = None
        at_len_node = len(out)
        o.len_node = getattr(o, 'len_node', 0)
        v = o.len_node
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'node'; i = None
        v = o.node
        start = len(out)
        write_node(v, out)
        o.len_node = len(out) - start
        packed = U4_2(o.len_node)
        out[at_len_node:at_len_node + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_node(o, out):
    if o.__class__ is not NODE_3: raise wrong_type(o, 'gbx_script_metadata::node')
    origin = len(out)
    try:
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_4: raise wrong_type(o, 'gbx_script_metadata::chunk')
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
            elif on == (285216768):
                write_owned_metadata(v, out)
            elif on == (285220864):
                write_metadata(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_metadata(o, out):
    if o.__class__ is not METADATA_5: raise wrong_type(o, 'gbx_script_metadata::metadata')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += S4_7(v)
        if not (v >= 2): raise invalid(v, '_ >= (2)')
        f = 'scope'; i = None
        v = o.scope
        write_scope(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_owned_metadata(o, out):
    if o.__class__ is not OWNED_METADATA_8: raise wrong_type(o, 'gbx_script_metadata::owned_metadata')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += S4_7(v)
        if not (v >= 1): raise invalid(v, '_ >= (1)')
        f = 'num_owners'; i = None
        f = 'owners'
        if getattr(o, 'owners', None) is not None:
            o.num_owners = len(o.owners)
        v = o.num_owners
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'owners'; i = None
        if len(o.owners) != max(0, (o.num_owners)):
            raise wrong_amount(len(o.owners), (o.num_owners), 'entries', 'num_owners')
        for i, v in enumerate(o.owners):
            write_owner(v, out, (o.version + 1))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_owner(o, out, p_layout):
    if o.__class__ is not OWNER_9: raise wrong_type(o, 'gbx_script_metadata::owner')
    o.layout = p_layout
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'scope'; i = None
        v = o.scope
        write_scope(v, out, (o.layout))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scope(o, out, p_layout):
    if o.__class__ is not SCOPE_10: raise wrong_type(o, 'gbx_script_metadata::scope')
    o.layout = p_layout
    try:
        f = 'num_data_types'; i = None
        if (o.layout >= 5):
            v = o.num_data_types
            write_count(v, out, (o.layout))
        elif getattr(o, 'num_data_types', None) is not None:
            raise Mismatch('is set, but is stored only if layout >= 5')
        f = 'data_types'; i = None
        if len(o.data_types) != max(0, (o.num_data_types.value if o.layout >= 5 else 0)):
            raise wrong_amount(len(o.data_types), (o.num_data_types.value if o.layout >= 5 else 0), 'entries', 'layout >= 5 ? num_data_types.value : 0')
        for i, v in enumerate(o.data_types):
            write_data_type(v, out, (o.layout))
        f = 'num_variables'; i = None
        v = o.num_variables
        write_count(v, out, (o.layout))
        f = 'variables'; i = None
        if len(o.variables) != max(0, (o.num_variables.value)):
            raise wrong_amount(len(o.variables), (o.num_variables.value), 'entries', 'num_variables.value')
        for i, v in enumerate(o.variables):
            write_variable(v, out, (o.layout), (o.data_types))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_variable(o, out, p_layout, p_data_types):
    if o.__class__ is not VARIABLE_11: raise wrong_type(o, 'gbx_script_metadata::variable')
    o.layout = p_layout
    o.data_types = p_data_types
    if hasattr(o, '_m_data_type'): del o._m_data_type
    try:
        f = 'name'; i = None
        v = o.name
        write_short_text(v, out, (o.layout))
        f = 'inline_type'; i = None
        if (o.layout < 5):
            v = o.inline_type
            write_data_type(v, out, (o.layout))
        elif getattr(o, 'inline_type', None) is not None:
            raise Mismatch('is set, but is stored only if layout < 5')
        f = 'type_index'; i = None
        if (o.layout >= 5):
            v = o.type_index
            write_count(v, out, (o.layout))
        elif getattr(o, 'type_index', None) is not None:
            raise Mismatch('is set, but is stored only if layout >= 5')
        f = 'type_not_in_table'; i = None
        if (o.layout >= 5 and o.type_index.value >= member(o.data_types, 'size')):
            v = o.type_not_in_table
            write_refusal(v, out)
        elif getattr(o, 'type_not_in_table', None) is not None:
            raise Mismatch('is set, but is stored only if layout >= 5 and type_index.value >= data_types.size')
        f = 'value'; i = None
        v = o.value
        write_value(v, out, (o.layout), (o.data_types[o.type_index.value] if o.layout >= 5 else o.inline_type))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_data_type(o, out, p_layout):
    if o.__class__ is not DATA_TYPE_12: raise wrong_type(o, 'gbx_script_metadata::data_type')
    o.layout = p_layout
    if hasattr(o, '_m_is_empty'): del o._m_is_empty
    if hasattr(o, '_m_is_storable'): del o._m_is_storable
    try:
        try:
            out += PACK_13(o.kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['kind'])
        f = 'reserved'; i = None
        if (o.layout < 3):
            o.reserved = b'\x00\x00\x00'
            out += o.reserved
        f = 'key_type'; i = None
        if (o.kind == 7):
            v = o.key_type
            write_data_type(v, out, (o.layout))
        elif getattr(o, 'key_type', None) is not None:
            raise Mismatch('is set, but is stored only if kind == type_kind::array')
        f = 'element_type'; i = None
        if (o.kind == 7):
            v = o.element_type
            write_data_type(v, out, (o.layout))
        elif getattr(o, 'element_type', None) is not None:
            raise Mismatch('is set, but is stored only if kind == type_kind::array')
        f = 'num_members'; i = None
        if (o.kind == 15):
            f = 'members'
            if getattr(o, 'members', None) is not None:
                o.num_members = len(o.members)
            v = o.num_members
            try: out += PACK_13(v)
            except FAULTS: out += U1_14(v)
        f = 'name'; i = None
        if (o.kind == 15):
            v = o.name
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'name', None) is not None:
            raise Mismatch('is set, but is stored only if kind == type_kind::structure')
        f = 'members'; i = None
        if (o.kind == 15):
            if len(o.members) != max(0, (o.num_members)):
                raise wrong_amount(len(o.members), (o.num_members), 'entries', 'num_members')
            for i, v in enumerate(o.members):
                write_member(v, out, (o.layout))
        elif getattr(o, 'members', None) is not None:
            raise Mismatch('is set, but is stored only if kind == type_kind::structure')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_member(o, out, p_layout):
    if o.__class__ is not MEMBER_15: raise wrong_type(o, 'gbx_script_metadata::member')
    o.layout = p_layout
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'data_type'; i = None
        v = o.data_type
        write_data_type(v, out, (o.layout))
        f = 'member_is_empty'; i = None
        if (o.data_type.kind == 0):
            v = o.member_is_empty
            write_refusal(v, out)
        elif getattr(o, 'member_is_empty', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::nothing')
        f = 'default_value'; i = None
        if (o.layout < 6):
            v = o.default_value
            write_value(v, out, (o.layout), (o.data_type))
        elif getattr(o, 'default_value', None) is not None:
            raise Mismatch('is set, but is stored only if layout < 6')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_value(o, out, p_layout, p_data_type):
    if o.__class__ is not VALUE_16: raise wrong_type(o, 'gbx_script_metadata::value')
    o.layout = p_layout
    o.data_type = p_data_type
    try:
        f = 'flag'; i = None
        if (o.data_type.kind == 1):
            v = o.flag
            on = (o.layout)
            if False: pass
            elif on == (2):
                try: out += PACK_1(v)
                except FAULTS: out += U4_2(v)
            else:
                try: out += PACK_13(v)
                except FAULTS: out += U1_14(v)
        elif getattr(o, 'flag', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::boolean')
        f = 'integer'; i = None
        if (o.data_type.kind == 2):
            v = o.integer
            try: out += PACK_6(v)
            except FAULTS: out += S4_7(v)
        elif getattr(o, 'integer', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::integer')
        f = 'real'; i = None
        if (o.data_type.kind == 3):
            v = o.real
            out += F4_17(v)
        elif getattr(o, 'real', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::real')
        f = 'text'; i = None
        if (o.data_type.kind == 5):
            v = o.text
            write_short_text(v, out, (o.layout))
        elif getattr(o, 'text', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::text')
        f = 'vec2'; i = None
        if (o.data_type.kind == 9):
            v = o.vec2
            for_gbx_common.write_vec2(v, out)
        elif getattr(o, 'vec2', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::vec2')
        f = 'vec3'; i = None
        if (o.data_type.kind == 10):
            v = o.vec3
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'vec3', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::vec3')
        f = 'int2'; i = None
        if (o.data_type.kind == 14):
            v = o.int2
            write_int2(v, out)
        elif getattr(o, 'int2', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::int2')
        f = 'int3'; i = None
        if (o.data_type.kind == 11):
            v = o.int3
            for_gbx_common.write_int3(v, out)
        elif getattr(o, 'int3', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::int3')
        f = 'num_entries'; i = None
        if (o.data_type.kind == 7):
            v = o.num_entries
            write_count(v, out, (o.layout))
        elif getattr(o, 'num_entries', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::array')
        f = 'too_many_empty_entries'; i = None
        if (o.data_type.kind == 7 and o.num_entries.value > 16 and o.data_type.key_type.is_empty and o.data_type.element_type.is_empty):
            v = o.too_many_empty_entries
            write_refusal(v, out)
        elif getattr(o, 'too_many_empty_entries', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::array and num_entries.value > 16 and data_type.key_type.is_empty and data_type.element_type.is_empty')
        f = 'entries'; i = None
        if (o.data_type.kind == 7):
            if len(o.entries) != max(0, (o.num_entries.value)):
                raise wrong_amount(len(o.entries), (o.num_entries.value), 'entries', 'num_entries.value')
            for i, v in enumerate(o.entries):
                write_entry(v, out, (o.layout), (o.data_type))
        elif getattr(o, 'entries', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::array')
        f = 'members'; i = None
        if (o.data_type.kind == 15):
            if len(o.members) != max(0, (member(o.data_type.members, 'size'))):
                raise wrong_amount(len(o.members), (member(o.data_type.members, 'size')), 'entries', 'data_type.members.size')
            for i, v in enumerate(o.members):
                write_value(v, out, (o.layout), (o.data_type.members[i].data_type))
        elif getattr(o, 'members', None) is not None:
            raise Mismatch('is set, but is stored only if data_type.kind == type_kind::structure')
        f = 'kind_not_storable'; i = None
        if (not o.data_type.is_storable):
            v = o.kind_not_storable
            write_refusal(v, out)
        elif getattr(o, 'kind_not_storable', None) is not None:
            raise Mismatch('is set, but is stored only if not data_type.is_storable')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_entry(o, out, p_layout, p_array_type):
    if o.__class__ is not ENTRY_18: raise wrong_type(o, 'gbx_script_metadata::entry')
    o.layout = p_layout
    o.array_type = p_array_type
    try:
        f = 'key'; i = None
        if (o.array_type.key_type.kind != 0):
            v = o.key
            write_value(v, out, (o.layout), (o.array_type.key_type))
        elif getattr(o, 'key', None) is not None:
            raise Mismatch('is set, but is stored only if array_type.key_type.kind != type_kind::nothing')
        f = 'value'; i = None
        v = o.value
        write_value(v, out, (o.layout), (o.array_type.element_type))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_count(o, out, p_layout):
    if o.__class__ is not COUNT_19: raise wrong_type(o, 'gbx_script_metadata::count')
    o.layout = p_layout
    if hasattr(o, '_m_value'): del o._m_value
    try:
        f = 'low'; i = None
        v = o.low
        on = (o.layout)
        if False: pass
        elif on == (2):
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        else:
            try: out += PACK_13(v)
            except FAULTS: out += U1_14(v)
        f = 'high'; i = None
        if (o.layout >= 3 and o.low >= 128):
            v = o.high
            try: out += PACK_20(v)
            except FAULTS: out += U2_21(v)
        elif getattr(o, 'high', None) is not None:
            raise Mismatch('is set, but is stored only if has_high')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_short_text(o, out, p_layout):
    if o.__class__ is not SHORT_TEXT_22: raise wrong_type(o, 'gbx_script_metadata::short_text')
    o.layout = p_layout
    if hasattr(o, '_m_value'): del o._m_value
    try:
        f = 'len_data'; i = None
        v = o.len_data
        write_count(v, out, (o.layout))
        f = 'data'; i = None
        v = o.data
        start = len(out)
        out += v
        if len(out) - start != (o.len_data.value):
            raise wrong_amount(len(out) - start, (o.len_data.value), 'bytes', 'len_data.value')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_refusal(o, out):
    if o.__class__ is not REFUSAL_23: raise wrong_type(o, 'gbx_script_metadata::refusal')
    try:
        f = 'never'; i = None
        v = o.never
        try: out += PACK_13(v)
        except FAULTS: out += U1_14(v)
        if not (v >= 1): raise invalid(v, '_ >= (1)')
        if not (v <= 0): raise invalid(v, '_ <= (0)')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_int2(o, out):
    if o.__class__ is not INT2_24: raise wrong_type(o, 'gbx_script_metadata::int2')
    try:
        try:
            out += PACK_25(o.x, o.y)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['x', 'y'])
    except FAULTS as error:
        raise within(error, f, i) from None


