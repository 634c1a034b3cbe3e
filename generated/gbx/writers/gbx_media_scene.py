# Generated from gbx_media_scene.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_scene
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_data_tape = Lazy(globals(), 'for_gbx_data_tape', '.gbx_data_tape')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_MEDIA_SCENE_0 = gbx_media_scene.GbxMediaScene
TIME_REMAP_1 = gbx_media_scene.GbxMediaScene.TimeRemap
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
TIME_KEY_4 = gbx_media_scene.GbxMediaScene.TimeKey
PACK_5 = Struct('<fff').pack
TIME_SPEED_6 = gbx_media_scene.GbxMediaScene.TimeSpeed
SPEED_KEY_7 = gbx_media_scene.GbxMediaScene.SpeedKey
PACK_8 = Struct('<ff').pack
LIGHTMAP_BLOCK_9 = gbx_media_scene.GbxMediaScene.LightmapBlock
PACK_10 = Struct('<Iff').pack
F4_11 = packer('<f')
SPECTATORS_12 = gbx_media_scene.GbxMediaScene.Spectators
SPECTATORS_KEY_13 = gbx_media_scene.GbxMediaScene.SpectatorsKey
VEHICLE_LIGHT_14 = gbx_media_scene.GbxMediaScene.VehicleLight
PACK_15 = Struct('<i').pack
CAPTURABLE_COLORING_16 = gbx_media_scene.GbxMediaScene.CapturableColoring
PACK_17 = Struct('<Ii').pack
S4_18 = packer('<i')
CAPTURABLE_KEY_19 = gbx_media_scene.GbxMediaScene.CapturableKey
PACK_20 = Struct('<fffi').pack
BASE_COLORING_21 = gbx_media_scene.GbxMediaScene.BaseColoring
BASE_KEY_22 = gbx_media_scene.GbxMediaScene.BaseKey
PACK_23 = Struct('<h').pack
S2_24 = packer('<h')
SCENERY_25 = gbx_media_scene.GbxMediaScene.Scenery
SCENERY_KEY_26 = gbx_media_scene.GbxMediaScene.SceneryKey
PACK_27 = Struct('<f').pack
SCENERY_TAPE_28 = gbx_media_scene.GbxMediaScene.SceneryTape
FOG_29 = gbx_media_scene.GbxMediaScene.Fog
FOG_KEY_30 = gbx_media_scene.GbxMediaScene.FogKey
PACK_31 = Struct('<ffff').pack
DECAL_LIST_32 = gbx_media_scene.GbxMediaScene.DecalList
DECAL_33 = gbx_media_scene.GbxMediaScene.Decal
PACK_34 = Struct('<fIi').pack
OPPONENT_VISIBILITY_35 = gbx_media_scene.GbxMediaScene.OpponentVisibility

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_SCENE_0: raise wrong_type(o, 'gbx_media_scene')
    try:
        pass
    except FAULTS as error:
        raise


def write_time_remap(o, out):
    if o.__class__ is not TIME_REMAP_1: raise wrong_type(o, 'gbx_media_scene::time_remap')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_time_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_time_key(o, out):
    if o.__class__ is not TIME_KEY_4: raise wrong_type(o, 'gbx_media_scene::time_key')
    try:
        try:
            if (total := o.time + o.scene_time + o.tangent) != total: raise ValueError
            out += PACK_5(o.time, o.scene_time, o.tangent)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['time', 'scene_time', 'tangent'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_time_speed(o, out):
    if o.__class__ is not TIME_SPEED_6: raise wrong_type(o, 'gbx_media_scene::time_speed')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_speed_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_speed_key(o, out):
    if o.__class__ is not SPEED_KEY_7: raise wrong_type(o, 'gbx_media_scene::speed_key')
    try:
        try:
            if (total := o.time + o.speed) != total: raise ValueError
            out += PACK_8(o.time, o.speed)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'speed'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_lightmap_block(o, out):
    if o.__class__ is not LIGHTMAP_BLOCK_9: raise wrong_type(o, 'gbx_media_scene::lightmap_block')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_10(o.version, o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Iff', ['version', 'start_time', 'end_time'])
        f = 'unknown'; i = None
        if (o.version >= 1):
            v = o.unknown
            out += F4_11(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_spectators(o, out):
    if o.__class__ is not SPECTATORS_12: raise wrong_type(o, 'gbx_media_scene::spectators')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_spectators_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_spectators_key(o, out):
    if o.__class__ is not SPECTATORS_KEY_13: raise wrong_type(o, 'gbx_media_scene::spectators_key')
    try:
        try:
            if (total := o.time + o.amount) != total: raise ValueError
            out += PACK_8(o.time, o.amount)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'amount'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vehicle_light(o, out):
    if o.__class__ is not VEHICLE_LIGHT_14: raise wrong_type(o, 'gbx_media_scene::vehicle_light')
    try:
        try:
            out += PACK_15(o.target)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['target'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_capturable_coloring(o, out):
    if o.__class__ is not CAPTURABLE_COLORING_16: raise wrong_type(o, 'gbx_media_scene::capturable_coloring')
    try:
        try:
            out += PACK_17(o.version, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_capturable_key(v, out)
        f = 'capturable_index'; i = None
        if (o.version >= 1):
            v = o.capturable_index
            try: out += PACK_15(v)
            except FAULTS: out += S4_18(v)
        elif getattr(o, 'capturable_index', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_capturable_key(o, out):
    if o.__class__ is not CAPTURABLE_KEY_19: raise wrong_type(o, 'gbx_media_scene::capturable_key')
    try:
        try:
            if (total := o.time + o.hue + o.gauge) != total: raise ValueError
            out += PACK_20(o.time, o.hue, o.gauge, o.emblem)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fffi', ['time', 'hue', 'gauge', 'emblem'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_base_coloring(o, out):
    if o.__class__ is not BASE_COLORING_21: raise wrong_type(o, 'gbx_media_scene::base_coloring')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'unknown'; i = None
        if (o.version >= 2):
            v = o.unknown
            try: out += PACK_15(v)
            except FAULTS: out += S4_18(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_base_key(v, out, (o.version))
        f = 'base_index'; i = None
        if (o.version >= 1):
            v = o.base_index
            try: out += PACK_15(v)
            except FAULTS: out += S4_18(v)
        elif getattr(o, 'base_index', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_base_key(o, out, p_version):
    if o.__class__ is not BASE_KEY_22: raise wrong_type(o, 'gbx_media_scene::base_key')
    o.version = p_version
    try:
        try:
            if (total := o.time + o.hue) != total: raise ValueError
            out += PACK_8(o.time, o.hue)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['time', 'hue'])
        f = 'intensity'; i = None
        if (o.version >= 1):
            v = o.intensity
            out += F4_11(v)
        elif getattr(o, 'intensity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown'; i = None
        if (o.version >= 2):
            v = o.unknown
            try: out += PACK_23(v)
            except FAULTS: out += S2_24(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scenery(o, out):
    if o.__class__ is not SCENERY_25: raise wrong_type(o, 'gbx_media_scene::scenery')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_scenery_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scenery_key(o, out):
    if o.__class__ is not SCENERY_KEY_26: raise wrong_type(o, 'gbx_media_scene::scenery_key')
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_27(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        for i, v in enumerate(o.unknown):
            out += F4_11(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scenery_tape(o, out):
    if o.__class__ is not SCENERY_TAPE_28: raise wrong_type(o, 'gbx_media_scene::scenery_tape')
    try:
        try:
            out += PACK_17(o.version, o.unknown)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Ii', ['version', 'unknown'])
        f = 'tape'; i = None
        v = o.tape
        for_gbx_data_tape.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fog(o, out):
    if o.__class__ is not FOG_29: raise wrong_type(o, 'gbx_media_scene::fog')
    try:
        try:
            out += PACK_2(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_fog_key(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fog_key(o, out, p_version):
    if o.__class__ is not FOG_KEY_30: raise wrong_type(o, 'gbx_media_scene::fog_key')
    o.version = p_version
    try:
        try:
            if (total := o.time + o.intensity + o.sky_intensity + o.distance) != total: raise ValueError
            out += PACK_31(o.time, o.intensity, o.sky_intensity, o.distance)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffff', ['time', 'intensity', 'sky_intensity', 'distance'])
        f = 'coefficient'; i = None
        if (o.version >= 1):
            v = o.coefficient
            out += F4_11(v)
        elif getattr(o, 'coefficient', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'color'; i = None
        if (o.version >= 1):
            v = o.color
            for_gbx_media_common.write_rgb(v, out)
        elif getattr(o, 'color', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'cloud_opacity'; i = None
        if (o.version >= 2):
            v = o.cloud_opacity
            out += F4_11(v)
        elif getattr(o, 'cloud_opacity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'cloud_speed'; i = None
        if (o.version >= 2):
            v = o.cloud_speed
            out += F4_11(v)
        elif getattr(o, 'cloud_speed', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_decal_list(o, out):
    if o.__class__ is not DECAL_LIST_32: raise wrong_type(o, 'gbx_media_scene::decal_list')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_8(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['start_time', 'end_time'])
        f = 'num_files'; i = None
        f = 'files'
        if getattr(o, 'files', None) is not None:
            o.num_files = len(o.files)
        v = o.num_files
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'files'; i = None
        if len(o.files) != max(0, (o.num_files)):
            raise wrong_amount(len(o.files), (o.num_files), 'entries', 'num_files')
        for i, v in enumerate(o.files):
            for_gbx_common.write_file_ref(v, out)
        f = 'num_decals'; i = None
        f = 'decals'
        if getattr(o, 'decals', None) is not None:
            o.num_decals = len(o.decals)
        v = o.num_decals
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'decals'; i = None
        if len(o.decals) != max(0, (o.num_decals)):
            raise wrong_amount(len(o.decals), (o.num_decals), 'entries', 'num_decals')
        for i, v in enumerate(o.decals):
            write_decal(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_decal(o, out):
    if o.__class__ is not DECAL_33: raise wrong_type(o, 'gbx_media_scene::decal')
    try:
        f = 'placement'; i = None
        v = o.placement
        for_gbx_media_common.write_transform(v, out)
        f = 'scale'; i = None
        v = o.scale
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.unknown_1) != total: raise ValueError
            out += PACK_34(o.unknown_1, o.unknown_2, o.unknown_3)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fIi', ['unknown_1', 'unknown_2', 'unknown_3'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_opponent_visibility(o, out):
    if o.__class__ is not OPPONENT_VISIBILITY_35: raise wrong_type(o, 'gbx_media_scene::opponent_visibility')
    try:
        try:
            out += PACK_15(o.visibility)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['visibility'])
    except FAULTS as error:
        raise within(error, f, i) from None


