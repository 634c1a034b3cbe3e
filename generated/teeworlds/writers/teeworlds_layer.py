# Generated from teeworlds_layer.ksy by `make generate`. Do not edit.
# type: ignore

from .. import teeworlds_layer
from mapksy._kaitai.packing import *

for_teeworlds_common = Lazy(globals(), 'for_teeworlds_common', '.teeworlds_common')

TEEWORLDS_LAYER_0 = teeworlds_layer.TeeworldsLayer
PACK_1 = Struct('<i').pack
S4_2 = packer('<i')
TILE_LAYER_3 = teeworlds_layer.TeeworldsLayer.TileLayer
TILE_4 = teeworlds_layer.TeeworldsLayer.Tile
PACK_5 = Struct('<B').pack
U1_6 = packer('<B')
NUMBERED_TILE_7 = teeworlds_layer.TeeworldsLayer.NumberedTile
SPEEDUP_TILE_8 = teeworlds_layer.TeeworldsLayer.SpeedupTile
PACK_9 = Struct('<h').pack
S2_10 = packer('<h')
OLD_SPEEDUP_TILE_11 = teeworlds_layer.TeeworldsLayer.OldSpeedupTile
OLD_SWITCH_TILE_12 = teeworlds_layer.TeeworldsLayer.OldSwitchTile
SWITCH_TILE_13 = teeworlds_layer.TeeworldsLayer.SwitchTile
QUAD_LAYER_14 = teeworlds_layer.TeeworldsLayer.QuadLayer
QUAD_15 = teeworlds_layer.TeeworldsLayer.Quad
SOUND_LAYER_16 = teeworlds_layer.TeeworldsLayer.SoundLayer
SOURCE_17 = teeworlds_layer.TeeworldsLayer.Source
OLD_SOURCE_18 = teeworlds_layer.TeeworldsLayer.OldSource

def write_root(o, out, p_blocks):
    if o.__class__ is not TEEWORLDS_LAYER_0: raise wrong_type(o, 'teeworlds_layer')
    o.blocks = p_blocks
    try:
        f = 'reserved'; i = None
        v = o.reserved
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'type'; i = None
        v = o.type
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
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
    if o.__class__ is not TILE_LAYER_3: raise wrong_type(o, 'teeworlds_layer::tile_layer')
    o.blocks = p_blocks
    origin = len(out)
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'width'; i = None
        v = o.width
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'height'; i = None
        v = o.height
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'color'; i = None
        v = o.color
        for_teeworlds_common.write_color(v, out)
        f = 'color_envelope'; i = None
        v = o.color_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'color_offset'; i = None
        v = o.color_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'image'; i = None
        v = o.image
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'tiles_block'; i = None
        v = o.tiles_block
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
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
            try: out += PACK_1(v)
            except FAULTS: out += S4_2(v)
        f = 'speedup_block'; i = None
        at_speedup_block = len(out) - origin
        if getattr(o, 'speedup_block', None) is not None:
            v = o.speedup_block
            try: out += PACK_1(v)
            except FAULTS: out += S4_2(v)
        f = 'front_block'; i = None
        at_front_block = len(out) - origin
        if getattr(o, 'front_block', None) is not None:
            v = o.front_block
            try: out += PACK_1(v)
            except FAULTS: out += S4_2(v)
        f = 'switch_block'; i = None
        at_switch_block = len(out) - origin
        if getattr(o, 'switch_block', None) is not None:
            v = o.switch_block
            try: out += PACK_1(v)
            except FAULTS: out += S4_2(v)
        f = 'tune_block'; i = None
        at_tune_block = len(out) - origin
        if getattr(o, 'tune_block', None) is not None:
            v = o.tune_block
            try: out += PACK_1(v)
            except FAULTS: out += S4_2(v)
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
    if o.__class__ is not TILE_4: raise wrong_type(o, 'teeworlds_layer::tile')
    try:
        f = 'index'; i = None
        v = o.index
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'skip'; i = None
        v = o.skip
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'reserved'; i = None
        v = o.reserved
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_numbered_tile(o, out):
    if o.__class__ is not NUMBERED_TILE_7: raise wrong_type(o, 'teeworlds_layer::numbered_tile')
    try:
        f = 'number'; i = None
        v = o.number
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'index'; i = None
        v = o.index
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_speedup_tile(o, out):
    if o.__class__ is not SPEEDUP_TILE_8: raise wrong_type(o, 'teeworlds_layer::speedup_tile')
    try:
        f = 'force'; i = None
        v = o.force
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'max_speed'; i = None
        v = o.max_speed
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'index'; i = None
        v = o.index
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'reserved'; i = None
        v = o.reserved
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'angle'; i = None
        v = o.angle
        try: out += PACK_9(v)
        except FAULTS: out += S2_10(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_speedup_tile(o, out):
    if o.__class__ is not OLD_SPEEDUP_TILE_11: raise wrong_type(o, 'teeworlds_layer::old_speedup_tile')
    try:
        f = 'force'; i = None
        v = o.force
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'max_speed'; i = None
        v = o.max_speed
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'angle'; i = None
        v = o.angle
        try: out += PACK_9(v)
        except FAULTS: out += S2_10(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_switch_tile(o, out):
    if o.__class__ is not OLD_SWITCH_TILE_12: raise wrong_type(o, 'teeworlds_layer::old_switch_tile')
    try:
        f = 'number'; i = None
        v = o.number
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'index'; i = None
        v = o.index
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_switch_tile(o, out):
    if o.__class__ is not SWITCH_TILE_13: raise wrong_type(o, 'teeworlds_layer::switch_tile')
    try:
        f = 'number'; i = None
        v = o.number
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'index'; i = None
        v = o.index
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
        f = 'delay'; i = None
        v = o.delay
        try: out += PACK_5(v)
        except FAULTS: out += U1_6(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_quad_layer(o, out, p_blocks):
    if o.__class__ is not QUAD_LAYER_14: raise wrong_type(o, 'teeworlds_layer::quad_layer')
    o.blocks = p_blocks
    origin = len(out)
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'num_quads'; i = None
        v = o.num_quads
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'quads_block'; i = None
        v = o.quads_block
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'image'; i = None
        v = o.image
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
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
    if o.__class__ is not QUAD_15: raise wrong_type(o, 'teeworlds_layer::quad')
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
        f = 'position_envelope'; i = None
        v = o.position_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'position_offset'; i = None
        v = o.position_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'color_envelope'; i = None
        v = o.color_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'color_offset'; i = None
        v = o.color_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sound_layer(o, out, p_blocks, p_is_old):
    if o.__class__ is not SOUND_LAYER_16: raise wrong_type(o, 'teeworlds_layer::sound_layer')
    o.blocks = p_blocks
    o.is_old = p_is_old
    origin = len(out)
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'num_sources'; i = None
        v = o.num_sources
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'sources_block'; i = None
        v = o.sources_block
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'sound'; i = None
        v = o.sound
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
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
    if o.__class__ is not SOURCE_17: raise wrong_type(o, 'teeworlds_layer::source')
    try:
        f = 'position'; i = None
        v = o.position
        for_teeworlds_common.write_fixed_point(v, out)
        f = 'is_looped'; i = None
        v = o.is_looped
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'is_panned'; i = None
        v = o.is_panned
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'delay'; i = None
        v = o.delay
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'falloff'; i = None
        v = o.falloff
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'position_envelope'; i = None
        v = o.position_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'position_offset'; i = None
        v = o.position_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'sound_envelope'; i = None
        v = o.sound_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'sound_offset'; i = None
        v = o.sound_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'shape'; i = None
        v = o.shape
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'width'; i = None
        v = o.width
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'height'; i = None
        v = o.height
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_source(o, out):
    if o.__class__ is not OLD_SOURCE_18: raise wrong_type(o, 'teeworlds_layer::old_source')
    try:
        f = 'position'; i = None
        v = o.position
        for_teeworlds_common.write_fixed_point(v, out)
        f = 'is_looped'; i = None
        v = o.is_looped
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'delay'; i = None
        v = o.delay
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'radius'; i = None
        v = o.radius
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'position_envelope'; i = None
        v = o.position_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'position_offset'; i = None
        v = o.position_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'sound_envelope'; i = None
        v = o.sound_envelope
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
        f = 'sound_offset'; i = None
        v = o.sound_offset
        try: out += PACK_1(v)
        except FAULTS: out += S4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


