# Generated from gbx_block.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_block
from mapksy._kaitai.packing import *

for_gbx_block_skin = Lazy(globals(), 'for_gbx_block_skin', '.gbx_block_skin')
for_gbx_character_physics = Lazy(globals(), 'for_gbx_character_physics', '.gbx_character_physics')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_waypoint = Lazy(globals(), 'for_gbx_waypoint', '.gbx_waypoint')

GBX_BLOCK_0 = gbx_block.GbxBlock
PACK_1 = Struct('<I').pack
U4_2 = packer('<I')
REF_3 = gbx_block.GbxBlock.Ref
PACK_4 = Struct('<i').pack
CHUNK_5 = gbx_block.GbxBlock.Chunk
PLACEMENT_6 = gbx_block.GbxBlock.Placement
PACK_7 = Struct('<BBBBI').pack
BLOCK_8 = gbx_block.GbxBlock.Block
PACK_9 = Struct('<BBBB').pack
PACK_10 = Struct('<H').pack
U2_11 = packer('<H')
S4_12 = packer('<i')
BLOCK_LIST_13 = gbx_block.GbxBlock.BlockList
NODE_LAYOUT_14 = gbx_block.GbxBlock.NodeLayout
LAYOUT_15 = gbx_block.GbxBlock.Layout
BAKED_BLOCKS_16 = gbx_block.GbxBlock.BakedBlocks
PACK_17 = Struct('<Ii').pack
BAKED_CLIPS_18 = gbx_block.GbxBlock.BakedClips
FREE_BLOCKS_19 = gbx_block.GbxBlock.FreeBlocks
FREE_PLACEMENT_20 = gbx_block.GbxBlock.FreePlacement
PACK_21 = Struct('<ffffff').pack

def write_root(o, out):
    if o.__class__ is not GBX_BLOCK_0: raise wrong_type(o, 'gbx_block')
    try:
        f = 'class_id'; i = None
        v = o.class_id
        try: out += PACK_1(v)
        except FAULTS: out += U4_2(v)
        if not (v == 50688000 or v == 604008448): raise invalid(v, '_ == (50688000) or _ == (604008448)')
        f = 'chunks'; i = None
        if not o.chunks: raise Mismatch('must end with an entry where _.chunk_id == 0xfacade01')
        for i, v in enumerate(o.chunks):
            write_chunk(v, out)
            if not (bool(v.chunk_id == 4207599105) == (i == len(o.chunks) - 1)): raise Mismatch('only the last entry may, and must, have _.chunk_id == 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_ref(o, out):
    if o.__class__ is not REF_3: raise wrong_type(o, 'gbx_block::ref')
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
    if o.__class__ is not CHUNK_5: raise wrong_type(o, 'gbx_block::chunk')
    try:
        try:
            out += PACK_1(o.chunk_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['chunk_id'])
        f = 'body'; i = None
        if (o.chunk_id != 4207599105):
            v = o.body
            on = (50688000 + (o.chunk_id & 4095) if o.chunk_id >> 12 == 147463 else o.chunk_id)
            if False: pass
            elif on == (50688002):
                write_placement(v, out)
            else:
                for_gbx_common.write_skipped(v, out)
        elif getattr(o, 'body', None) is not None:
            raise Mismatch('is set, but is stored only if chunk_id != 0xfacade01')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_placement(o, out):
    if o.__class__ is not PLACEMENT_6: raise wrong_type(o, 'gbx_block::placement')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_opening_id(v, out)
        f = 'collection'; i = None
        v = o.collection
        for_gbx_common.write_id(v, out)
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_id(v, out)
        try:
            out += PACK_7(o.direction, o.x, o.y, o.z, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBBBI', ['direction', 'x', 'y', 'z', 'flags'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_block(o, out, p_version):
    if o.__class__ is not BLOCK_8: raise wrong_type(o, 'gbx_block::block')
    o.version = p_version
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_id(v, out)
        try:
            out += PACK_9(o.direction, o.x, o.y, o.z)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBBB', ['direction', 'x', 'y', 'z'])
        f = 'flags'; i = None
        v = o.flags
        on = (o.version)
        if False: pass
        elif on == (0):
            try: out += PACK_10(v)
            except FAULTS: out += U2_11(v)
        else:
            try: out += PACK_1(v)
            except FAULTS: out += U4_2(v)
        f = 'author'; i = None
        if (o.flags & 1998848 != 0) or getattr(o, 'author', None) is not None or getattr(o, 'skin', None) is not None or getattr(o, 'physics', None) is not None or getattr(o, 'waypoint', None) is not None or getattr(o, 'card_events', None) is not None or getattr(o, 'decal', None) is not None or getattr(o, 'decal_intensity', None) is not None or getattr(o, 'decal_variant', None) is not None:
            f = 'author'; i = None
            if (o.flags & 32768 != 0):
                v = o.author
                for_gbx_common.write_id(v, out)
            elif getattr(o, 'author', None) is not None:
                raise Mismatch('is set, but is stored only if flags & 0x8000 != 0')
            f = 'skin'; i = None
            if (o.flags & 32768 != 0):
                v = o.skin
                for_gbx_block_skin.write_ref(v, out)
            elif getattr(o, 'skin', None) is not None:
                raise Mismatch('is set, but is stored only if flags & 0x8000 != 0')
            f = 'physics'; i = None
            if (o.version >= 2 and o.flags & 524288 != 0):
                v = o.physics
                for_gbx_character_physics.write_ref(v, out)
            elif getattr(o, 'physics', None) is not None:
                raise Mismatch('is set, but is stored only if version >= 2 and flags & 0x80000 != 0')
            f = 'waypoint'; i = None
            if (o.version >= 2 and o.flags & 1048576 != 0):
                v = o.waypoint
                for_gbx_waypoint.write_ref(v, out)
            elif getattr(o, 'waypoint', None) is not None:
                raise Mismatch('is set, but is stored only if version >= 2 and flags & 0x100000 != 0')
            f = 'num_card_events'; i = None
            if (o.version >= 2 and o.flags & 262144 != 0):
                f = 'card_events'
                if getattr(o, 'card_events', None) is not None:
                    o.num_card_events = len(o.card_events)
                v = o.num_card_events
                try: out += PACK_1(v)
                except FAULTS: out += U4_2(v)
            f = 'card_events'; i = None
            if (o.version >= 2 and o.flags & 262144 != 0):
                if len(o.card_events) != max(0, (o.num_card_events)):
                    raise wrong_amount(len(o.card_events), (o.num_card_events), 'entries', 'num_card_events')
                for i, v in enumerate(o.card_events):
                    for_gbx_common.write_card_event(v, out, (True))
            elif getattr(o, 'card_events', None) is not None:
                raise Mismatch('is set, but is stored only if version >= 2 and flags & 0x40000 != 0')
            f = 'decal'; i = None
            if (o.version >= 2 and o.flags & 131072 != 0):
                v = o.decal
                for_gbx_common.write_id(v, out)
            elif getattr(o, 'decal', None) is not None:
                raise Mismatch('is set, but is stored only if version >= 2 and flags & 0x20000 != 0')
            f = 'decal_intensity'; i = None
            if (o.version >= 2 and o.flags & 131072 != 0):
                v = o.decal_intensity
                try: out += PACK_4(v)
                except FAULTS: out += S4_12(v)
            elif getattr(o, 'decal_intensity', None) is not None:
                raise Mismatch('is set, but is stored only if version >= 2 and flags & 0x20000 != 0')
            f = 'decal_variant'; i = None
            if (o.version >= 2 and o.flags & 131072 != 0):
                v = o.decal_variant
                try: out += PACK_4(v)
                except FAULTS: out += S4_12(v)
            elif getattr(o, 'decal_variant', None) is not None:
                raise Mismatch('is set, but is stored only if version >= 2 and flags & 0x20000 != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_block_list(o, out, p_version):
    if o.__class__ is not BLOCK_LIST_13: raise wrong_type(o, 'gbx_block::block_list')
    o.version = p_version
    try:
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
        if type(o.blocks) is not list: return out.extend(o.blocks.data)
        for i, v in enumerate(o.blocks):
            write_block(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_node_layout(o, out):
    if o.__class__ is not NODE_LAYOUT_14: raise wrong_type(o, 'gbx_block::node_layout')
    try:
        f = 'ident'; i = None
        v = o.ident
        for_gbx_common.write_ident(v, out)
        f = 'size'; i = None
        v = o.size
        for_gbx_common.write_int3(v, out)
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
            write_ref(v, out)
        try:
            out += PACK_1(o.needs_unlock)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['needs_unlock'])
        f = 'decoration'; i = None
        v = o.decoration
        for_gbx_common.write_ident(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_layout(o, out, p_has_version):
    if o.__class__ is not LAYOUT_15: raise wrong_type(o, 'gbx_block::layout')
    o.has_version = p_has_version
    try:
        f = 'ident'; i = None
        v = o.ident
        for_gbx_common.write_ident(v, out)
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'decoration'; i = None
        v = o.decoration
        for_gbx_common.write_ident(v, out)
        f = 'size'; i = None
        v = o.size
        for_gbx_common.write_int3(v, out)
        try:
            out += PACK_1(o.needs_unlock)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['needs_unlock'])
        f = 'version'; i = None
        if (o.has_version):
            v = o.version
            try: out += PACK_4(v)
            except FAULTS: out += S4_12(v)
        elif getattr(o, 'version', None) is not None:
            raise Mismatch('is set, but is stored only if has_version')
        f = 'block_list'; i = None
        v = o.block_list
        write_block_list(v, out, (o.version if o.has_version else 0))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_baked_blocks(o, out):
    if o.__class__ is not BAKED_BLOCKS_16: raise wrong_type(o, 'gbx_block::baked_blocks')
    try:
        try:
            out += PACK_17(o.version, o.block_version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'block_version'])
        f = 'block_list'; i = None
        v = o.block_list
        write_block_list(v, out, (o.block_version))
        try:
            out += PACK_4(o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['unknown'])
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
            write_baked_clips(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_baked_clips(o, out):
    if o.__class__ is not BAKED_CLIPS_18: raise wrong_type(o, 'gbx_block::baked_clips')
    try:
        f = 'models'; i = None
        if len(o.models) != max(0, (4)):
            raise wrong_amount(len(o.models), (4), 'entries', '4')
        for i, v in enumerate(o.models):
            for_gbx_common.write_ident(v, out)
        f = 'coord'; i = None
        v = o.coord
        for_gbx_common.write_int3(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_free_blocks(o, out):
    if o.__class__ is not FREE_BLOCKS_19: raise wrong_type(o, 'gbx_block::free_blocks')
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'data'; i = None
        v = o.data
        out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_free_placement(o, out):
    if o.__class__ is not FREE_PLACEMENT_20: raise wrong_type(o, 'gbx_block::free_placement')
    try:
        try:
            if (total := o.x + o.y + o.z + o.yaw + o.pitch + o.roll) != total: raise ValueError
            out += PACK_21(o.x, o.y, o.z, o.yaw, o.pitch, o.roll)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffffff', ['x', 'y', 'z', 'yaw', 'pitch', 'roll'])
    except FAULTS as error:
        raise within(error, f, i) from None


