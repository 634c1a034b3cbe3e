# Generated from teeworlds_layer.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_layer
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_LAYER_0 = teeworlds_layer.TeeworldsLayer
PACK_1 = Struct('<iii').pack
TILE_LAYER_2 = teeworlds_layer.TeeworldsLayer.TileLayer
PACK_3 = Struct('<iiii').pack
PACK_4 = Struct('<i').pack
S4_5 = packer('<i')
TILE_6 = teeworlds_layer.TeeworldsLayer.Tile
PACK_7 = Struct('<BBBB').pack
NUMBERED_TILE_8 = teeworlds_layer.TeeworldsLayer.NumberedTile
PACK_9 = Struct('<BB').pack
SPEEDUP_TILE_10 = teeworlds_layer.TeeworldsLayer.SpeedupTile
PACK_11 = Struct('<BBBBh').pack
OLD_SPEEDUP_TILE_12 = teeworlds_layer.TeeworldsLayer.OldSpeedupTile
PACK_13 = Struct('<BBh').pack
OLD_SWITCH_TILE_14 = teeworlds_layer.TeeworldsLayer.OldSwitchTile
PACK_15 = Struct('<BBB').pack
SWITCH_TILE_16 = teeworlds_layer.TeeworldsLayer.SwitchTile
QUAD_LAYER_17 = teeworlds_layer.TeeworldsLayer.QuadLayer
QUAD_18 = teeworlds_layer.TeeworldsLayer.Quad
SOUND_LAYER_19 = teeworlds_layer.TeeworldsLayer.SoundLayer
SOURCE_20 = teeworlds_layer.TeeworldsLayer.Source
PACK_21 = Struct('<iiiiiiiiiii').pack
OLD_SOURCE_22 = teeworlds_layer.TeeworldsLayer.OldSource
PACK_23 = Struct('<iiiiiii').pack

def write_root(o, out, p_blocks):
    if o.__class__ is not TEEWORLDS_LAYER_0: raise wrong_type(o, 'teeworlds_layer')
    o.blocks = p_blocks
    try:
        try:
            out += PACK_1(o.reserved, o.type, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iii', ['reserved', 'type', 'flags'])
        f = 'body'; i = None
        v = o.body
        on = (o.type)
        if False: pass
        elif on == (2):
            write_tile_layer(v, out, (o.blocks))
        elif on == (3):
            write_quad_layer(v, out, (o.blocks))
        elif on == (9):
            write_sound_layer(v, out, (o.blocks), (True))
        elif on == (10):
            write_sound_layer(v, out, (o.blocks), (False))
        else:
            out += v
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tile_layer(o, out, p_blocks):
    if o.__class__ is not TILE_LAYER_2: raise wrong_type(o, 'teeworlds_layer::tile_layer')
    o.blocks = p_blocks
    origin = len(out)
    try:
        try:
            out += PACK_3(o.version, o.width, o.height, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['version', 'width', 'height', 'flags'])
        f = 'color'; i = None
        v = o.color
        for_teeworlds_common.write_color(v, out)
        try:
            out += PACK_3(o.color_envelope, o.color_offset, o.image, o.tiles_block)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['color_envelope', 'color_offset', 'image', 'tiles_block'])
        f = 'name'; i = None
        at_name = len(out) - origin
        if getattr(o, 'name', None) is not None:
            if not (o.version >= 3): raise Mismatch('is set, but is stored only if version >= 3')
            v = o.name
            for_teeworlds_common.write_name(v, out)
        f = 'tele_block'; i = None
        at_tele_block = len(out) - origin
        if getattr(o, 'tele_block', None) is not None:
            v = o.tele_block
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'speedup_block'; i = None
        at_speedup_block = len(out) - origin
        if getattr(o, 'speedup_block', None) is not None:
            v = o.speedup_block
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'front_block'; i = None
        at_front_block = len(out) - origin
        if getattr(o, 'front_block', None) is not None:
            v = o.front_block
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'switch_block'; i = None
        at_switch_block = len(out) - origin
        if getattr(o, 'switch_block', None) is not None:
            v = o.switch_block
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'tune_block'; i = None
        at_tune_block = len(out) - origin
        if getattr(o, 'tune_block', None) is not None:
            v = o.tune_block
            try: out += PACK_4(v)
            except FAULTS: out += S4_5(v)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
        f = 'name'; i = None
        if not bool(o.version >= 3 and (len(out) - origin) - at_name >= 12) == (getattr(o, 'name', None) is not None): raise Mismatch('must be set if, and only if, version >= 3 and _io.size - _io.pos >= 12')
        f = 'tele_block'; i = None
        if not bool((len(out) - origin) - at_tele_block >= 4) == (getattr(o, 'tele_block', None) is not None): raise Mismatch('must be set if, and only if, _io.size - _io.pos >= 4')
        f = 'speedup_block'; i = None
        if not bool((len(out) - origin) - at_speedup_block >= 4) == (getattr(o, 'speedup_block', None) is not None): raise Mismatch('must be set if, and only if, _io.size - _io.pos >= 4')
        f = 'front_block'; i = None
        if not bool((len(out) - origin) - at_front_block >= 4) == (getattr(o, 'front_block', None) is not None): raise Mismatch('must be set if, and only if, _io.size - _io.pos >= 4')
        f = 'switch_block'; i = None
        if not bool((len(out) - origin) - at_switch_block >= 4) == (getattr(o, 'switch_block', None) is not None): raise Mismatch('must be set if, and only if, _io.size - _io.pos >= 4')
        f = 'tune_block'; i = None
        if not bool((len(out) - origin) - at_tune_block >= 4) == (getattr(o, 'tune_block', None) is not None): raise Mismatch('must be set if, and only if, _io.size - _io.pos >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tile(o, out):
    if o.__class__ is not TILE_6: raise wrong_type(o, 'teeworlds_layer::tile')
    try:
        try:
            out += PACK_7(o.index, o.flags, o.skip, o.reserved)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBBB', ['index', 'flags', 'skip', 'reserved'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_numbered_tile(o, out):
    if o.__class__ is not NUMBERED_TILE_8: raise wrong_type(o, 'teeworlds_layer::numbered_tile')
    try:
        try:
            out += PACK_9(o.number, o.index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BB', ['number', 'index'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_speedup_tile(o, out):
    if o.__class__ is not SPEEDUP_TILE_10: raise wrong_type(o, 'teeworlds_layer::speedup_tile')
    try:
        try:
            out += PACK_11(o.force, o.max_speed, o.index, o.reserved, o.angle)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBBBh', ['force', 'max_speed', 'index', 'reserved', 'angle'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_speedup_tile(o, out):
    if o.__class__ is not OLD_SPEEDUP_TILE_12: raise wrong_type(o, 'teeworlds_layer::old_speedup_tile')
    try:
        try:
            out += PACK_13(o.force, o.max_speed, o.angle)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBh', ['force', 'max_speed', 'angle'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_switch_tile(o, out):
    if o.__class__ is not OLD_SWITCH_TILE_14: raise wrong_type(o, 'teeworlds_layer::old_switch_tile')
    try:
        try:
            out += PACK_15(o.number, o.index, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBB', ['number', 'index', 'flags'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_switch_tile(o, out):
    if o.__class__ is not SWITCH_TILE_16: raise wrong_type(o, 'teeworlds_layer::switch_tile')
    try:
        try:
            out += PACK_7(o.number, o.index, o.flags, o.delay)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBBB', ['number', 'index', 'flags', 'delay'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_quad_layer(o, out, p_blocks):
    if o.__class__ is not QUAD_LAYER_17: raise wrong_type(o, 'teeworlds_layer::quad_layer')
    o.blocks = p_blocks
    origin = len(out)
    try:
        try:
            out += PACK_3(o.version, o.num_quads, o.quads_block, o.image)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['version', 'num_quads', 'quads_block', 'image'])
        f = 'name'; i = None
        at_name = len(out) - origin
        if getattr(o, 'name', None) is not None:
            if not (o.version >= 2): raise Mismatch('is set, but is stored only if version >= 2')
            v = o.name
            for_teeworlds_common.write_name(v, out)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
        f = 'name'; i = None
        if not bool(o.version >= 2 and (len(out) - origin) - at_name >= 12) == (getattr(o, 'name', None) is not None): raise Mismatch('must be set if, and only if, version >= 2 and _io.size - _io.pos >= 12')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_quad(o, out):
    if o.__class__ is not QUAD_18: raise wrong_type(o, 'teeworlds_layer::quad')
    try:
        f = 'corners'; i = None
        if len(o.corners) != max(0, (4)):
            raise wrong_amount(len(o.corners), (4), 'entries', '4')
        for i, v in enumerate(o.corners):
            for_teeworlds_common.write_fixed_point(v, out)
        f = 'pivot'; i = None
        v = o.pivot
        for_teeworlds_common.write_fixed_point(v, out)
        f = 'colors'; i = None
        if len(o.colors) != max(0, (4)):
            raise wrong_amount(len(o.colors), (4), 'entries', '4')
        for i, v in enumerate(o.colors):
            for_teeworlds_common.write_color(v, out)
        f = 'texture'; i = None
        if len(o.texture) != max(0, (4)):
            raise wrong_amount(len(o.texture), (4), 'entries', '4')
        for i, v in enumerate(o.texture):
            for_teeworlds_common.write_fixed_point(v, out)
        try:
            out += PACK_3(o.position_envelope, o.position_offset, o.color_envelope, o.color_offset)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['position_envelope', 'position_offset', 'color_envelope', 'color_offset'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sound_layer(o, out, p_blocks, p_is_old):
    if o.__class__ is not SOUND_LAYER_19: raise wrong_type(o, 'teeworlds_layer::sound_layer')
    o.blocks = p_blocks
    o.is_old = p_is_old
    origin = len(out)
    try:
        try:
            out += PACK_3(o.version, o.num_sources, o.sources_block, o.sound)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiii', ['version', 'num_sources', 'sources_block', 'sound'])
        f = 'name'; i = None
        at_name = len(out) - origin
        if getattr(o, 'name', None) is not None:
            v = o.name
            for_teeworlds_common.write_name(v, out)
        f = 'unknown_tail'; i = None
        v = o.unknown_tail
        out += v
        f = 'name'; i = None
        if not bool((len(out) - origin) - at_name >= 12) == (getattr(o, 'name', None) is not None): raise Mismatch('must be set if, and only if, _io.size - _io.pos >= 12')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_source(o, out):
    if o.__class__ is not SOURCE_20: raise wrong_type(o, 'teeworlds_layer::source')
    try:
        f = 'position'; i = None
        v = o.position
        for_teeworlds_common.write_fixed_point(v, out)
        try:
            out += PACK_21(o.is_looped, o.is_panned, o.delay, o.falloff, o.position_envelope, o.position_offset, o.sound_envelope, o.sound_offset, o.shape, o.width, o.height)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiiiiiiii', ['is_looped', 'is_panned', 'delay', 'falloff', 'position_envelope', 'position_offset', 'sound_envelope', 'sound_offset', 'shape', 'width', 'height'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_source(o, out):
    if o.__class__ is not OLD_SOURCE_22: raise wrong_type(o, 'teeworlds_layer::old_source')
    try:
        f = 'position'; i = None
        v = o.position
        for_teeworlds_common.write_fixed_point(v, out)
        try:
            out += PACK_23(o.is_looped, o.delay, o.radius, o.position_envelope, o.position_offset, o.sound_envelope, o.sound_offset)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiiiii', ['is_looped', 'delay', 'radius', 'position_envelope', 'position_offset', 'sound_envelope', 'sound_offset'])
    except FAULTS as error:
        raise within(error, f, i) from None


