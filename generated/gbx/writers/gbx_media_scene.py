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
F4_5 = packer('<f')
TIME_SPEED_6 = gbx_media_scene.GbxMediaScene.TimeSpeed
SPEED_KEY_7 = gbx_media_scene.GbxMediaScene.SpeedKey
LIGHTMAP_BLOCK_8 = gbx_media_scene.GbxMediaScene.LightmapBlock
SPECTATORS_9 = gbx_media_scene.GbxMediaScene.Spectators
SPECTATORS_KEY_10 = gbx_media_scene.GbxMediaScene.SpectatorsKey
VEHICLE_LIGHT_11 = gbx_media_scene.GbxMediaScene.VehicleLight
PACK_12 = Struct('<i').pack
S4_13 = packer('<i')
CAPTURABLE_COLORING_14 = gbx_media_scene.GbxMediaScene.CapturableColoring
CAPTURABLE_KEY_15 = gbx_media_scene.GbxMediaScene.CapturableKey
BASE_COLORING_16 = gbx_media_scene.GbxMediaScene.BaseColoring
BASE_KEY_17 = gbx_media_scene.GbxMediaScene.BaseKey
PACK_18 = Struct('<h').pack
S2_19 = packer('<h')
SCENERY_20 = gbx_media_scene.GbxMediaScene.Scenery
SCENERY_KEY_21 = gbx_media_scene.GbxMediaScene.SceneryKey
SCENERY_TAPE_22 = gbx_media_scene.GbxMediaScene.SceneryTape
FOG_23 = gbx_media_scene.GbxMediaScene.Fog
FOG_KEY_24 = gbx_media_scene.GbxMediaScene.FogKey
DECAL_LIST_25 = gbx_media_scene.GbxMediaScene.DecalList
DECAL_26 = gbx_media_scene.GbxMediaScene.Decal
OPPONENT_VISIBILITY_27 = gbx_media_scene.GbxMediaScene.OpponentVisibility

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
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'scene_time'; i = None
        v = o.scene_time
        out += F4_5(v)
        f = 'tangent'; i = None
        v = o.tangent
        out += F4_5(v)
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
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'speed'; i = None
        v = o.speed
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_lightmap_block(o, out):
    if o.__class__ is not LIGHTMAP_BLOCK_8: raise wrong_type(o, 'gbx_media_scene::lightmap_block')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_5(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_5(v)
        f = 'unknown'; i = None
        if (o.version >= 1):
            v = o.unknown
            out += F4_5(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_spectators(o, out):
    if o.__class__ is not SPECTATORS_9: raise wrong_type(o, 'gbx_media_scene::spectators')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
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
    if o.__class__ is not SPECTATORS_KEY_10: raise wrong_type(o, 'gbx_media_scene::spectators_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'amount'; i = None
        v = o.amount
        out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_vehicle_light(o, out):
    if o.__class__ is not VEHICLE_LIGHT_11: raise wrong_type(o, 'gbx_media_scene::vehicle_light')
    try:
        f = 'target'; i = None
        v = o.target
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_capturable_coloring(o, out):
    if o.__class__ is not CAPTURABLE_COLORING_14: raise wrong_type(o, 'gbx_media_scene::capturable_coloring')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'unknown'; i = None
        v = o.unknown
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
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
            try: out += PACK_12(v)
            except FAULTS: out += S4_13(v)
        elif getattr(o, 'capturable_index', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_capturable_key(o, out):
    if o.__class__ is not CAPTURABLE_KEY_15: raise wrong_type(o, 'gbx_media_scene::capturable_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'hue'; i = None
        v = o.hue
        out += F4_5(v)
        f = 'gauge'; i = None
        v = o.gauge
        out += F4_5(v)
        f = 'emblem'; i = None
        v = o.emblem
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_base_coloring(o, out):
    if o.__class__ is not BASE_COLORING_16: raise wrong_type(o, 'gbx_media_scene::base_coloring')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'unknown'; i = None
        if (o.version >= 2):
            v = o.unknown
            try: out += PACK_12(v)
            except FAULTS: out += S4_13(v)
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
            try: out += PACK_12(v)
            except FAULTS: out += S4_13(v)
        elif getattr(o, 'base_index', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_base_key(o, out, p_version):
    if o.__class__ is not BASE_KEY_17: raise wrong_type(o, 'gbx_media_scene::base_key')
    o.version = p_version
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'hue'; i = None
        v = o.hue
        out += F4_5(v)
        f = 'intensity'; i = None
        if (o.version >= 1):
            v = o.intensity
            out += F4_5(v)
        elif getattr(o, 'intensity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown'; i = None
        if (o.version >= 2):
            v = o.unknown
            try: out += PACK_18(v)
            except FAULTS: out += S2_19(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scenery(o, out):
    if o.__class__ is not SCENERY_20: raise wrong_type(o, 'gbx_media_scene::scenery')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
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
    if o.__class__ is not SCENERY_KEY_21: raise wrong_type(o, 'gbx_media_scene::scenery_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'unknown'; i = None
        if len(o.unknown) != max(0, (3)):
            raise wrong_amount(len(o.unknown), (3), 'entries', '3')
        for i, v in enumerate(o.unknown):
            out += F4_5(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scenery_tape(o, out):
    if o.__class__ is not SCENERY_TAPE_22: raise wrong_type(o, 'gbx_media_scene::scenery_tape')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'unknown'; i = None
        v = o.unknown
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
        f = 'tape'; i = None
        v = o.tape
        for_gbx_data_tape.write_ref(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_fog(o, out):
    if o.__class__ is not FOG_23: raise wrong_type(o, 'gbx_media_scene::fog')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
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
    if o.__class__ is not FOG_KEY_24: raise wrong_type(o, 'gbx_media_scene::fog_key')
    o.version = p_version
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_5(v)
        f = 'intensity'; i = None
        v = o.intensity
        out += F4_5(v)
        f = 'sky_intensity'; i = None
        v = o.sky_intensity
        out += F4_5(v)
        f = 'distance'; i = None
        v = o.distance
        out += F4_5(v)
        f = 'coefficient'; i = None
        if (o.version >= 1):
            v = o.coefficient
            out += F4_5(v)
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
            out += F4_5(v)
        elif getattr(o, 'cloud_opacity', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        f = 'cloud_speed'; i = None
        if (o.version >= 2):
            v = o.cloud_speed
            out += F4_5(v)
        elif getattr(o, 'cloud_speed', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_decal_list(o, out):
    if o.__class__ is not DECAL_LIST_25: raise wrong_type(o, 'gbx_media_scene::decal_list')
    try:
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_5(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_5(v)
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
    if o.__class__ is not DECAL_26: raise wrong_type(o, 'gbx_media_scene::decal')
    try:
        f = 'placement'; i = None
        v = o.placement
        for_gbx_media_common.write_transform(v, out)
        f = 'scale'; i = None
        v = o.scale
        for_gbx_common.write_vec3(v, out)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        out += F4_5(v)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'unknown_3'; i = None
        v = o.unknown_3
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_opponent_visibility(o, out):
    if o.__class__ is not OPPONENT_VISIBILITY_27: raise wrong_type(o, 'gbx_media_scene::opponent_visibility')
    try:
        f = 'visibility'; i = None
        v = o.visibility
        try: out += PACK_12(v)
        except FAULTS: out += S4_13(v)
    except FAULTS as error:
        raise within(error, f, i) from None


