# Generated from gbx_script_metadata.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_common
from .. import gbx_script_metadata
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_SCRIPT_METADATA_0 = gbx_script_metadata.GbxScriptMetadata
UNPACK_1 = Struct('<II').unpack_from
NODE_2 = gbx_script_metadata.GbxScriptMetadata.Node
CHUNK_3 = gbx_script_metadata.GbxScriptMetadata.Chunk
UNPACK_4 = Struct('<I').unpack_from
METADATA_5 = gbx_script_metadata.GbxScriptMetadata.Metadata
UNPACK_6 = Struct('<i').unpack_from
OWNED_METADATA_7 = gbx_script_metadata.GbxScriptMetadata.OwnedMetadata
UNPACK_8 = Struct('<iI').unpack_from
OWNER_9 = gbx_script_metadata.GbxScriptMetadata.Owner
TEXT_10 = gbx_common.GbxCommon.Text
SCOPE_11 = gbx_script_metadata.GbxScriptMetadata.Scope
COUNT_12 = gbx_script_metadata.GbxScriptMetadata.Count
UNPACK_13 = Struct('<H').unpack_from
VARIABLE_14 = gbx_script_metadata.GbxScriptMetadata.Variable
REFUSAL_15 = gbx_script_metadata.GbxScriptMetadata.Refusal
DATA_TYPE_16 = gbx_script_metadata.GbxScriptMetadata.DataType
MEMBER_17 = {int(one): one for one in GBX_SCRIPT_METADATA_0.TypeKind}.get
MEMBER_18 = gbx_script_metadata.GbxScriptMetadata.Member
VALUE_19 = gbx_script_metadata.GbxScriptMetadata.Value
UNPACK_20 = Struct('<f').unpack_from
VEC2_21 = gbx_common.GbxCommon.Vec2
UNPACK_22 = Struct('<ff').unpack_from
VEC3_23 = gbx_common.GbxCommon.Vec3
UNPACK_24 = Struct('<fff').unpack_from
INT2_25 = gbx_script_metadata.GbxScriptMetadata.Int2
UNPACK_26 = Struct('<ii').unpack_from
INT3_27 = gbx_common.GbxCommon.Int3
UNPACK_28 = Struct('<iii').unpack_from
ENTRY_29 = gbx_script_metadata.GbxScriptMetadata.Entry
SHORT_TEXT_30 = gbx_script_metadata.GbxScriptMetadata.ShortText

new = object.__new__


def read_root(r, data, pos, end, origin, root):
    o = new(GBX_SCRIPT_METADATA_0)
    o.reserved, o.len_node, = UNPACK_1(data, pos)
    pos += 8
    end_0 = pos + (o.len_node)
    if not pos <= end_0 <= end: raise Irregular
    origin_0 = pos
    node_0, pos = read_node(r, data, pos, end_0, origin_0, root)
    if pos != end_0: raise Irregular
    node_0._span = r.io, origin_0, end_0
    o.node = node_0
    return o, pos


def read_node(r, data, pos, end, origin, root):
    o = new(NODE_2)
    outer = r.links
    r.links = o._links = []
    slots = r.slots
    r.slots = {}
    items_0 = o.chunks = []
    while True:
        item_0, pos = read_chunk(r, data, pos, end, origin, root)
        items_0.append(item_0)
        if (item_0.chunk_id == 4207599105): break
        r.left -= 1
        if r.left < 0: raise Irregular
    if r.links: outer.append(o)
    r.links = outer
    r.slots = slots
    return o, pos


def read_chunk(r, data, pos, end, origin, root):
    o = new(CHUNK_3)
    o.chunk_id, = UNPACK_4(data, pos)
    pos += 4
    if (o.chunk_id != 4207599105):
        on = (o.chunk_id)
        if on == (285216768):
            o.body, pos = read_owned_metadata(r, data, pos, end, origin, root)
        elif on == (285220864):
            o.body, pos = read_metadata(r, data, pos, end, origin, root)
        elif True:
            o.body, pos = for_gbx_common.read_skipped(r, data, pos, end, origin, None)
    return o, pos


def read_metadata(r, data, pos, end, origin, root):
    o = new(METADATA_5)
    o.version, = UNPACK_6(data, pos)
    pos += 4
    if not (o.version >= 2): raise Irregular
    if o.version > 6: raise Irregular
    o.scope, pos = read_scope(r, data, pos, end, origin, root, (o.version))
    return o, pos


def read_owned_metadata(r, data, pos, end, origin, root):
    o = new(OWNED_METADATA_7)
    o.version, o.num_owners, = UNPACK_8(data, pos)
    pos += 8
    if not (o.version >= 1): raise Irregular
    if o.version > 5: raise Irregular
    times = (o.num_owners)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.owners = []
    for index_0 in range(times):
        item_0, pos = read_owner(r, data, pos, end, origin, root, (o.version + 1))
        items_0.append(item_0)
    return o, pos


def read_owner(r, data, pos, end, origin, root, p_layout):
    o = new(OWNER_9)
    o.layout = p_layout
    node_0 = new(TEXT_10)
    node_0.len_data, = UNPACK_4(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    o.scope, pos = read_scope(r, data, pos, end, origin, root, (p_layout))
    return o, pos


def read_scope(r, data, pos, end, origin, root, p_layout):
    o = new(SCOPE_11)
    o.layout = p_layout
    if (p_layout >= 5):
        node_0 = new(COUNT_12)
        node_0.layout = (p_layout)
        on = (node_0.layout)
        if on == (2):
            node_0.low, = UNPACK_4(data, pos)
            pos += 4
        elif True:
            node_0.low = data[pos]
            pos += 1
        if (node_0.layout >= 3 and node_0.low >= 128):
            node_0.high, = UNPACK_13(data, pos)
            pos += 2
        o.num_data_types = node_0
    times = (o.num_data_types.value if p_layout >= 5 else 0)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.data_types = []
    for index_0 in range(times):
        item_0, pos = read_data_type(r, data, pos, end, origin, root, (p_layout))
        items_0.append(item_0)
    node_0 = new(COUNT_12)
    node_0.layout = (p_layout)
    on = (node_0.layout)
    if on == (2):
        node_0.low, = UNPACK_4(data, pos)
        pos += 4
    elif True:
        node_0.low = data[pos]
        pos += 1
    if (node_0.layout >= 3 and node_0.low >= 128):
        node_0.high, = UNPACK_13(data, pos)
        pos += 2
    o.num_variables = node_0
    times = (o.num_variables.value)
    r.left -= times
    if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
    items_0 = o.variables = []
    for index_0 in range(times):
        item_0, pos = read_variable(r, data, pos, end, origin, root, (p_layout), (o.data_types))
        items_0.append(item_0)
    return o, pos


def read_variable(r, data, pos, end, origin, root, p_layout, p_data_types):
    o = new(VARIABLE_14)
    o.layout = p_layout
    o.data_types = p_data_types
    o.name, pos = read_short_text(r, data, pos, end, origin, root, (p_layout))
    if (p_layout < 5):
        o.inline_type, pos = read_data_type(r, data, pos, end, origin, root, (p_layout))
    if (p_layout >= 5):
        node_0 = new(COUNT_12)
        node_0.layout = (p_layout)
        on = (node_0.layout)
        if on == (2):
            node_0.low, = UNPACK_4(data, pos)
            pos += 4
        elif True:
            node_0.low = data[pos]
            pos += 1
        if (node_0.layout >= 3 and node_0.low >= 128):
            node_0.high, = UNPACK_13(data, pos)
            pos += 2
        o.type_index = node_0
    if (p_layout >= 5 and o.type_index.value >= member(p_data_types, 'size')):
        node_0 = new(REFUSAL_15)
        node_0.never = data[pos]
        pos += 1
        if not (node_0.never >= 1): raise Irregular
        if not (node_0.never <= 0): raise Irregular
        o.type_not_in_table = node_0
    o.value, pos = read_value(r, data, pos, end, origin, root, (p_layout), (p_data_types[o.type_index.value] if p_layout >= 5 else o.inline_type))
    return o, pos


def read_data_type(r, data, pos, end, origin, root, p_layout):
    o = new(DATA_TYPE_16)
    r.depth -= 1
    if r.depth < 0: raise Irregular
    o.layout = p_layout
    n_kind_0 = data[pos]
    pos += 1
    o.kind = MEMBER_17(n_kind_0, n_kind_0)
    if (p_layout < 3):
        if not data.startswith(b'\x00\x00\x00', pos): raise Irregular
        o.reserved = b'\x00\x00\x00'
        pos += 3
    if (n_kind_0 == 7):
        o.key_type, pos = read_data_type(r, data, pos, end, origin, root, (p_layout))
        o.element_type, pos = read_data_type(r, data, pos, end, origin, root, (p_layout))
    if (n_kind_0 == 15):
        o.num_members = data[pos]
        pos += 1
        node_0 = new(TEXT_10)
        node_0.len_data, = UNPACK_4(data, pos)
        pos += 4
        end_1 = pos + (node_0.len_data)
        if not pos <= end_1 <= end: raise Irregular
        node_0.data = data[pos:end_1]
        pos = end_1
        o.name = node_0
        times = (o.num_members)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.members = []
        for index_0 in range(times):
            item_0, pos = read_member(r, data, pos, end, origin, root, (p_layout))
            items_0.append(item_0)
    r.depth += 1
    return o, pos


def read_member(r, data, pos, end, origin, root, p_layout):
    o = new(MEMBER_18)
    r.depth -= 1
    if r.depth < 0: raise Irregular
    o.layout = p_layout
    node_0 = new(TEXT_10)
    node_0.len_data, = UNPACK_4(data, pos)
    pos += 4
    end_1 = pos + (node_0.len_data)
    if not pos <= end_1 <= end: raise Irregular
    node_0.data = data[pos:end_1]
    pos = end_1
    o.name = node_0
    o.data_type, pos = read_data_type(r, data, pos, end, origin, root, (p_layout))
    if (o.data_type.kind == 0):
        node_0 = new(REFUSAL_15)
        node_0.never = data[pos]
        pos += 1
        if not (node_0.never >= 1): raise Irregular
        if not (node_0.never <= 0): raise Irregular
        o.member_is_empty = node_0
    if (p_layout < 6):
        o.default_value, pos = read_value(r, data, pos, end, origin, root, (p_layout), (o.data_type))
    r.depth += 1
    return o, pos


def read_value(r, data, pos, end, origin, root, p_layout, p_data_type):
    o = new(VALUE_19)
    r.depth -= 1
    if r.depth < 0: raise Irregular
    o.layout = p_layout
    o.data_type = p_data_type
    if (p_data_type.kind == 1):
        on = (p_layout)
        if on == (2):
            o.flag, = UNPACK_4(data, pos)
            pos += 4
        elif True:
            o.flag = data[pos]
            pos += 1
    if (p_data_type.kind == 2):
        o.integer, = UNPACK_6(data, pos)
        pos += 4
    if (p_data_type.kind == 3):
        o.real, = UNPACK_20(data, pos)
        pos += 4
        if (total := o.real) != total:
            o.real = unpack_f4('<', data, pos - 4)
    if (p_data_type.kind == 5):
        o.text, pos = read_short_text(r, data, pos, end, origin, root, (p_layout))
    if (p_data_type.kind == 9):
        node_0 = new(VEC2_21)
        node_0.x, node_0.y, = UNPACK_22(data, pos)
        pos += 8
        if (total := node_0.x + node_0.y) != total:
            node_0.x = unpack_f4('<', data, pos - 8)
            node_0.y = unpack_f4('<', data, pos - 4)
        o.vec2 = node_0
    if (p_data_type.kind == 10):
        node_0 = new(VEC3_23)
        node_0.x, node_0.y, node_0.z, = UNPACK_24(data, pos)
        pos += 12
        if (total := node_0.x + node_0.y + node_0.z) != total:
            node_0.x = unpack_f4('<', data, pos - 12)
            node_0.y = unpack_f4('<', data, pos - 8)
            node_0.z = unpack_f4('<', data, pos - 4)
        o.vec3 = node_0
    if (p_data_type.kind == 14):
        node_0 = new(INT2_25)
        node_0.x, node_0.y, = UNPACK_26(data, pos)
        pos += 8
        o.int2 = node_0
    if (p_data_type.kind == 11):
        node_0 = new(INT3_27)
        node_0.x, node_0.y, node_0.z, = UNPACK_28(data, pos)
        pos += 12
        o.int3 = node_0
    if (p_data_type.kind == 7):
        node_0 = new(COUNT_12)
        node_0.layout = (p_layout)
        on = (node_0.layout)
        if on == (2):
            node_0.low, = UNPACK_4(data, pos)
            pos += 4
        elif True:
            node_0.low = data[pos]
            pos += 1
        if (node_0.layout >= 3 and node_0.low >= 128):
            node_0.high, = UNPACK_13(data, pos)
            pos += 2
        o.num_entries = node_0
    if (p_data_type.kind == 7 and o.num_entries.value > 16 and p_data_type.key_type.is_empty and p_data_type.element_type.is_empty):
        node_0 = new(REFUSAL_15)
        node_0.never = data[pos]
        pos += 1
        if not (node_0.never >= 1): raise Irregular
        if not (node_0.never <= 0): raise Irregular
        o.too_many_empty_entries = node_0
    if (p_data_type.kind == 7):
        times = (o.num_entries.value)
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.entries = []
        for index_0 in range(times):
            item_0, pos = read_entry(r, data, pos, end, origin, root, (p_layout), (p_data_type))
            items_0.append(item_0)
    if (p_data_type.kind == 15):
        times = (member(p_data_type.members, 'size'))
        r.left -= times
        if r.left < 0 or not 0 <= times <= end - pos: raise Irregular
        items_0 = o.members = []
        for index_0 in range(times):
            item_0, pos = read_value(r, data, pos, end, origin, root, (p_layout), (p_data_type.members[index_0].data_type))
            items_0.append(item_0)
    if (not p_data_type.is_storable):
        node_0 = new(REFUSAL_15)
        node_0.never = data[pos]
        pos += 1
        if not (node_0.never >= 1): raise Irregular
        if not (node_0.never <= 0): raise Irregular
        o.kind_not_storable = node_0
    r.depth += 1
    return o, pos


def read_entry(r, data, pos, end, origin, root, p_layout, p_array_type):
    o = new(ENTRY_29)
    r.depth -= 1
    if r.depth < 0: raise Irregular
    o.layout = p_layout
    o.array_type = p_array_type
    if (p_array_type.key_type.kind != 0):
        o.key, pos = read_value(r, data, pos, end, origin, root, (p_layout), (p_array_type.key_type))
    o.value, pos = read_value(r, data, pos, end, origin, root, (p_layout), (p_array_type.element_type))
    r.depth += 1
    return o, pos


def read_short_text(r, data, pos, end, origin, root, p_layout):
    o = new(SHORT_TEXT_30)
    o.layout = p_layout
    node_0 = new(COUNT_12)
    node_0.layout = (p_layout)
    on = (node_0.layout)
    if on == (2):
        node_0.low, = UNPACK_4(data, pos)
        pos += 4
    elif True:
        node_0.low = data[pos]
        pos += 1
    if (node_0.layout >= 3 and node_0.low >= 128):
        node_0.high, = UNPACK_13(data, pos)
        pos += 2
    o.len_data = node_0
    end_0 = pos + (o.len_data.value)
    if not pos <= end_0 <= end: raise Irregular
    o.data = data[pos:end_0]
    pos = end_0
    return o, pos


