# Generated from gbx_item.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_item
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_waypoint = Lazy(globals(), 'for_gbx_waypoint', '.gbx_waypoint')

GBX_ITEM_0 = gbx_item.GbxItem
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
CHUNK_3 = gbx_item.GbxItem.Chunk
SKIPPABLE_4 = gbx_item.GbxItem.Skippable
ITEM_PLACEMENT_5 = gbx_item.GbxItem.ItemPlacement
PACK_6 = Struct('<fffBBB').pack
PACK_7 = Struct('<fff').pack
PACK_8 = Struct('<i').pack
S4_9 = packer('<i')
PACK_10 = Struct('<H').pack
U2_11 = packer('<H')
F4_12 = packer('<f')
UNKNOWN_004_13 = gbx_item.GbxItem.Unknown004
PACK_14 = Struct('<Ii').pack
UNKNOWN_005_15 = gbx_item.GbxItem.Unknown005
ITEMS_16 = gbx_item.GbxItem.Items
PACK_17 = Struct('<iI').pack
ITEMS_CONTENT_18 = gbx_item.GbxItem.ItemsContent
ITEM_LIST_19 = gbx_item.GbxItem.ItemList
STACK_20 = gbx_item.GbxItem.Stack
PACK_21 = Struct('<ii').pack

def write_root(o, out):
    if o.__class__ is not GBX_ITEM_0: raise wrong_type(o, 'gbx_item')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 51384320): raise invalid(v, '_ == (51384320)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_chunk(o, out):
    if o.__class__ is not CHUNK_3: raise wrong_type(o, 'gbx_item::chunk')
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
            elif on == (51384322):
                write_item_placement(v, out)
            else:
                write_skippable(v, out, (o.chunk_id))
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_skippable(o, out, p_key):
    if o.__class__ is not SKIPPABLE_4: raise wrong_type(o, 'gbx_item::skippable')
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
            elif on == (51384324):
                write_unknown_004(v, out)
            elif on == (51384325):
                write_unknown_005(v, out)
            else:
                out += v
        o.len_body = len(out) - start
        packed = U4_2(o.len_body)
        out[at_len_body:at_len_body + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_item_placement(o, out):
    if o.__class__ is not ITEM_PLACEMENT_5: raise wrong_type(o, 'gbx_item::item_placement')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'model'; i = None
        v = o.model
        for_gbx_common.write_opening_id(v, out)
        f = 'collection'; i = None
        v = o.collection
        for_gbx_common.write_id(v, out)
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_id(v, out)
        try:
            if (total := o.yaw + o.pitch + o.roll) != total: raise ValueError
            out += PACK_6(o.yaw, o.pitch, o.roll, o.cell_x, o.cell_y, o.cell_z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fffBBB', ['yaw', 'pitch', 'roll', 'cell_x', 'cell_y', 'cell_z'])
        f = 'anchor'; i = None
        v = o.anchor
        for_gbx_common.write_id(v, out)
        try:
            if (total := o.x + o.y + o.z) != total: raise ValueError
            out += PACK_7(o.x, o.y, o.z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['x', 'y', 'z'])
        f = 'waypoint'; i = None
        v = o.waypoint
        for_gbx_waypoint.write_inline_ref(v, out)
        f = 'unknown_1'; i = None
        if (o.version < 5):
            v = o.unknown_1
            try: out += PACK_8(v)
            except FAULTS: out += S4_9(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version < 5')
        f = 'flags'; i = None
        if (o.version >= 4):
            v = o.flags
            try: out += PACK_10(v)
            except FAULTS: out += U2_11(v)
        elif getattr(o, 'flags', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        f = 'pivot_x'; i = None
        if (o.version >= 5):
            v = o.pivot_x
            out += F4_12(v)
        elif getattr(o, 'pivot_x', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'pivot_y'; i = None
        if (o.version >= 5):
            v = o.pivot_y
            out += F4_12(v)
        elif getattr(o, 'pivot_y', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'pivot_z'; i = None
        if (o.version >= 5):
            v = o.pivot_z
            out += F4_12(v)
        elif getattr(o, 'pivot_z', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'scale'; i = None
        if (o.version >= 6):
            v = o.scale
            out += F4_12(v)
        elif getattr(o, 'scale', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'skin'; i = None
        if (o.version >= 7 and o.flags & 4 != 0):
            v = o.skin
            for_gbx_common.write_file_ref(v, out)
        elif getattr(o, 'skin', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7 and flags & 4 != 0')
        f = 'unknown_2'; i = None
        if (o.version >= 8):
            v = o.unknown_2
            start = len(out)
            out += v
            if len(out) - start != (24):
                raise wrong_amount(len(out) - start, (24), 'bytes', '24')
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 8')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_004(o, out):
    if o.__class__ is not UNKNOWN_004_13: raise wrong_type(o, 'gbx_item::unknown_004')
    origin = len(out)
    try:
        try:
            out += PACK_14(o.version, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_unknown_005(o, out):
    if o.__class__ is not UNKNOWN_005_15: raise wrong_type(o, 'gbx_item::unknown_005')
    origin = len(out)
    try:
        f = 'unknown'; i = None
        v = o.unknown
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_items(o, out):
    if o.__class__ is not ITEMS_16: raise wrong_type(o, 'gbx_item::items')
    try:
        try:
            out += PACK_17(o.version, o.reserved)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iI', ['version', 'reserved'])
        f = 'len_content'; i = None
        at_len_content = len(out)
        o.len_content = getattr(o, 'len_content', 0)
        v = o.len_content
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'content'; i = None
        v = o.content
        start = len(out)
        write_items_content(v, out, (o.version))
        o.len_content = len(out) - start
        packed = U4_2(o.len_content)
        out[at_len_content:at_len_content + len(packed)] = packed
    except FAULTS as error:
        raise within(error, f, i) from None


def write_items_content(o, out, p_version):
    if o.__class__ is not ITEMS_CONTENT_18: raise wrong_type(o, 'gbx_item::items_content')
    o.version = p_version
    origin = len(out)
    try:
        try:
            out += PACK_1(o.list_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['list_version'])
        f = 'item_list'; i = None
        v = o.item_list
        write_item_list(v, out)
        f = 'num_stacks'; i = None
        if (o.version >= 1 and o.version != 5 and (o.version < 8)):
            f = 'stacks'
            if getattr(o, 'stacks', None) is not None:
                o.num_stacks = len(o.stacks)
            v = o.num_stacks
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'stacks'; i = None
        if (o.version >= 1 and o.version != 5 and (o.version < 8)):
            if len(o.stacks) != max(0, (o.num_stacks)):
                raise wrong_amount(len(o.stacks), (o.num_stacks), 'entries', 'num_stacks')
            for i, v in enumerate(o.stacks):
                write_stack(v, out)
        elif getattr(o, 'stacks', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1 and version != 5 and version < 8')
        f = 'num_target_blocks'; i = None
        if (o.version >= 5):
            f = 'target_blocks'
            if getattr(o, 'target_blocks', None) is not None:
                o.num_target_blocks = len(o.target_blocks)
            v = o.num_target_blocks
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'target_blocks'; i = None
        if (o.version >= 5):
            if len(o.target_blocks) != max(0, (o.num_target_blocks)):
                raise wrong_amount(len(o.target_blocks), (o.num_target_blocks), 'entries', 'num_target_blocks')
            packed = pack_all('<i', o.target_blocks)
            out += packed or b''
            for i, v in enumerate(o.target_blocks if packed is None else ()):
                try: out += PACK_8(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'target_blocks', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
        f = 'num_old_target_groups'; i = None
        if (o.version >= 5 and o.version < 7):
            f = 'old_target_groups'
            if getattr(o, 'old_target_groups', None) is not None:
                o.num_old_target_groups = len(o.old_target_groups)
            v = o.num_old_target_groups
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'old_target_groups'; i = None
        if (o.version >= 5 and o.version < 7):
            if len(o.old_target_groups) != max(0, (o.num_old_target_groups)):
                raise wrong_amount(len(o.old_target_groups), (o.num_old_target_groups), 'entries', 'num_old_target_groups')
            packed = pack_all('<i', o.old_target_groups)
            out += packed or b''
            for i, v in enumerate(o.old_target_groups if packed is None else ()):
                try: out += PACK_8(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'old_target_groups', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5 and version < 7')
        f = 'num_target_items'; i = None
        if (o.version >= 6):
            f = 'target_items'
            if getattr(o, 'target_items', None) is not None:
                o.num_target_items = len(o.target_items)
            v = o.num_target_items
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'target_items'; i = None
        if (o.version >= 6):
            if len(o.target_items) != max(0, (o.num_target_items)):
                raise wrong_amount(len(o.target_items), (o.num_target_items), 'entries', 'num_target_items')
            packed = pack_all('<i', o.target_items)
            out += packed or b''
            for i, v in enumerate(o.target_items if packed is None else ()):
                try: out += PACK_8(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'target_items', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'num_target_groups'; i = None
        if (o.version >= 7):
            f = 'target_groups'
            if getattr(o, 'target_groups', None) is not None:
                o.num_target_groups = len(o.target_groups)
            v = o.num_target_groups
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'target_groups'; i = None
        if (o.version >= 7):
            if len(o.target_groups) != max(0, (o.num_target_groups)):
                raise wrong_amount(len(o.target_groups), (o.num_target_groups), 'entries', 'num_target_groups')
            packed = pack_all('<i', o.target_groups)
            out += packed or b''
            for i, v in enumerate(o.target_groups if packed is None else ()):
                try: out += PACK_8(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'target_groups', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
        f = 'num_unknown_target_values'; i = None
        if (o.version >= 5 and o.version != 6):
            f = 'unknown_target_values'
            if getattr(o, 'unknown_target_values', None) is not None:
                o.num_unknown_target_values = len(o.unknown_target_values)
            v = o.num_unknown_target_values
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'unknown_target_values'; i = None
        if (o.version >= 5 and o.version != 6):
            if len(o.unknown_target_values) != max(0, (o.num_unknown_target_values)):
                raise wrong_amount(len(o.unknown_target_values), (o.num_unknown_target_values), 'entries', 'num_unknown_target_values')
            packed = pack_all('<i', o.unknown_target_values)
            out += packed or b''
            for i, v in enumerate(o.unknown_target_values if packed is None else ()):
                try: out += PACK_8(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'unknown_target_values', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5 and version != 6')
        f = 'num_item_targets'; i = None
        if (o.version >= 5):
            f = 'item_targets'
            if getattr(o, 'item_targets', None) is not None:
                o.num_item_targets = len(o.item_targets)
            v = o.num_item_targets
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'item_targets'; i = None
        if (o.version >= 5):
            if len(o.item_targets) != max(0, (o.num_item_targets)):
                raise wrong_amount(len(o.item_targets), (o.num_item_targets), 'entries', 'num_item_targets')
            packed = pack_all('<i', o.item_targets)
            out += packed or b''
            for i, v in enumerate(o.item_targets if packed is None else ()):
                try: out += PACK_8(v)
                except FAULTS: out += S4_9(v)
        elif getattr(o, 'item_targets', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 5')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_item_list(o, out):
    if o.__class__ is not ITEM_LIST_19: raise wrong_type(o, 'gbx_item::item_list')
    try:
        f = 'num_items'; i = None
        f = 'items'
        if getattr(o, 'items', None) is not None:
            o.num_items = len(o.items)
        v = o.num_items
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        f = 'items'; i = None
        if len(o.items) != max(0, (o.num_items)):
            raise wrong_amount(len(o.items), (o.num_items), 'entries', 'num_items')
        if type(o.items) is not list: return out.extend(o.items.data)
        for i, v in enumerate(o.items):
            write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_stack(o, out):
    if o.__class__ is not STACK_20: raise wrong_type(o, 'gbx_item::stack')
    try:
        try:
            out += PACK_21(o.support, o.item)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['support', 'item'])
    except FAULTS as error:
        raise within(error, f, i) from None


