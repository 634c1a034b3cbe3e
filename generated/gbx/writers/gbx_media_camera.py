# Generated from gbx_media_camera.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_camera
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_MEDIA_CAMERA_0 = gbx_media_camera.GbxMediaCamera
NUMBERED_GAME_CAMERA_1 = gbx_media_camera.GbxMediaCamera.NumberedGameCamera
PACK_2 = Struct('<ffi').pack
PACK_3 = Struct('<i').pack
S4_4 = packer('<i')
NAMED_GAME_CAMERA_5 = gbx_media_camera.GbxMediaCamera.NamedGameCamera
PACK_6 = Struct('<ff').pack
PACK_7 = Struct('<I').pack
U4_8 = packer('<I')
GAME_CAMERA_9 = gbx_media_camera.GbxMediaCamera.GameCamera
PACK_10 = Struct('<Iff').pack
PACK_11 = Struct('<III').pack
F4_12 = packer('<f')
FREE_VIEW_STATE_13 = gbx_media_camera.GbxMediaCamera.FreeViewState
PACK_14 = Struct('<fffff').pack
OLD_SIMPLE_CAMERA_15 = gbx_media_camera.GbxMediaCamera.OldSimpleCamera
SIMPLE_CAMERA_16 = gbx_media_camera.GbxMediaCamera.SimpleCamera
PACK_17 = Struct('<ii').pack
SIMPLE_KEY_18 = gbx_media_camera.GbxMediaCamera.SimpleKey
PACK_19 = Struct('<fB').pack
OLD_ORBITAL_CAMERA_20 = gbx_media_camera.GbxMediaCamera.OldOrbitalCamera
ORBITAL_CAMERA_21 = gbx_media_camera.GbxMediaCamera.OrbitalCamera
ORBITAL_KEY_22 = gbx_media_camera.GbxMediaCamera.OrbitalKey
PACK_23 = Struct('<fBfff').pack
PACK_24 = Struct('<fff').pack
OLD_PATH_CAMERA_25 = gbx_media_camera.GbxMediaCamera.OldPathCamera
PATH_CAMERA_26 = gbx_media_camera.GbxMediaCamera.PathCamera
PATH_KEY_27 = gbx_media_camera.GbxMediaCamera.PathKey
PACK_28 = Struct('<f').pack
PACK_29 = Struct('<IiIi').pack
OLD_CUSTOM_CAMERA_30 = gbx_media_camera.GbxMediaCamera.OldCustomCamera
OLD_CUSTOM_KEY_31 = gbx_media_camera.GbxMediaCamera.OldCustomKey
PACK_32 = Struct('<fi').pack
PACK_33 = Struct('<fIiIi').pack
CUSTOM_CAMERA_34 = gbx_media_camera.GbxMediaCamera.CustomCamera
CUSTOM_KEY_35 = gbx_media_camera.GbxMediaCamera.CustomKey
PACK_36 = Struct('<fiIiIi').pack
TANGENT_37 = gbx_media_camera.GbxMediaCamera.Tangent

def write_root(o, out):
    if o.__class__ is not GBX_MEDIA_CAMERA_0: raise wrong_type(o, 'gbx_media_camera')
    try:
        pass
    except FAULTS as error:
        raise


def write_numbered_game_camera(o, out, p_revision):
    if o.__class__ is not NUMBERED_GAME_CAMERA_1: raise wrong_type(o, 'gbx_media_camera::numbered_game_camera')
    o.revision = p_revision
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_2(o.start_time, o.end_time, o.view)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ffi', ['start_time', 'end_time', 'view'])
        f = 'target'; i = None
        if (o.revision >= 1):
            v = o.target
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'target', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_named_game_camera(o, out, p_revision):
    if o.__class__ is not NAMED_GAME_CAMERA_5: raise wrong_type(o, 'gbx_media_camera::named_game_camera')
    o.revision = p_revision
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_6(o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ff', ['start_time', 'end_time'])
        f = 'view_name'; i = None
        v = o.view_name
        for_gbx_common.write_opening_id(v, out)
        try:
            out += PACK_3(o.target)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['target'])
        f = 'free_view'; i = None
        if (o.revision >= 4):
            v = o.free_view
            write_free_view_state(v, out)
        elif getattr(o, 'free_view', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 4')
        f = 'unknown_1'; i = None
        if (o.revision >= 5):
            v = o.unknown_1
            try: out += PACK_7(v)
            except FAULTS: out += U4_8(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 5')
        f = 'unknown_2'; i = None
        if (o.revision >= 6):
            v = o.unknown_2
            try: out += PACK_7(v)
            except FAULTS: out += U4_8(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 6')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_game_camera(o, out):
    if o.__class__ is not GAME_CAMERA_9: raise wrong_type(o, 'gbx_media_camera::game_camera')
    try:
        try:
            if (total := o.start_time + o.end_time) != total: raise ValueError
            out += PACK_10(o.version, o.start_time, o.end_time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Iff', ['version', 'start_time', 'end_time'])
        f = 'view_name'; i = None
        if (o.version <= 1):
            v = o.view_name
            for_gbx_common.write_opening_id(v, out)
        elif getattr(o, 'view_name', None) is not None:
            raise Mismatch('is set, but is stored only if version <= 1')
        f = 'view'; i = None
        if (o.version >= 2):
            v = o.view
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'view', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
        try:
            out += PACK_3(o.target)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['target'])
        f = 'free_view'; i = None
        v = o.free_view
        write_free_view_state(v, out)
        try:
            out += PACK_11(o.unknown_1, o.unknown_2, o.unknown_3)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<III', ['unknown_1', 'unknown_2', 'unknown_3'])
        f = 'unknown_4'; i = None
        if (o.version >= 1):
            v = o.unknown_4
            out += F4_12(v)
        elif getattr(o, 'unknown_4', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'unknown_5'; i = None
        if (o.version >= 3):
            v = o.unknown_5
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_5', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_free_view_state(o, out):
    if o.__class__ is not FREE_VIEW_STATE_13: raise wrong_type(o, 'gbx_media_camera::free_view_state')
    try:
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.fov + o.unknown_1 + o.unknown_2 + o.near_clip + o.far_clip) != total: raise ValueError
            out += PACK_14(o.fov, o.unknown_1, o.unknown_2, o.near_clip, o.far_clip)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fffff', ['fov', 'unknown_1', 'unknown_2', 'near_clip', 'far_clip'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_simple_camera(o, out):
    if o.__class__ is not OLD_SIMPLE_CAMERA_15: raise wrong_type(o, 'gbx_media_camera::old_simple_camera')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_simple_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_simple_camera(o, out):
    if o.__class__ is not SIMPLE_CAMERA_16: raise wrong_type(o, 'gbx_media_camera::simple_camera')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_simple_key(v, out)
        try:
            out += PACK_17(o.unknown_1, o.unknown_2)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<ii', ['unknown_1', 'unknown_2'])
        f = 'unknown_3'; i = None
        if (o.version >= 2):
            v = o.unknown_3
            try: out += PACK_7(v)
            except FAULTS: out += U4_8(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_simple_key(o, out):
    if o.__class__ is not SIMPLE_KEY_18: raise wrong_type(o, 'gbx_media_camera::simple_key')
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_19(o.time, o.unknown_1)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fB', ['time', 'unknown_1'])
        f = 'placement'; i = None
        v = o.placement
        for_gbx_media_common.write_transform(v, out)
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (3)):
            raise wrong_amount(len(o.unknown_2), (3), 'entries', '3')
        for i, v in enumerate(o.unknown_2):
            out += F4_12(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_orbital_camera(o, out):
    if o.__class__ is not OLD_ORBITAL_CAMERA_20: raise wrong_type(o, 'gbx_media_camera::old_orbital_camera')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_orbital_key(v, out, (0))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_orbital_camera(o, out):
    if o.__class__ is not ORBITAL_CAMERA_21: raise wrong_type(o, 'gbx_media_camera::orbital_camera')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_orbital_key(v, out, (o.version + 1))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_orbital_key(o, out, p_revision):
    if o.__class__ is not ORBITAL_KEY_22: raise wrong_type(o, 'gbx_media_camera::orbital_key')
    o.revision = p_revision
    try:
        try:
            if (total := o.time + o.radius + o.longitude + o.latitude) != total: raise ValueError
            out += PACK_23(o.time, o.unknown_1, o.radius, o.longitude, o.latitude)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fBfff', ['time', 'unknown_1', 'radius', 'longitude', 'latitude'])
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.fov + o.near_clip + o.far_clip) != total: raise ValueError
            out += PACK_24(o.fov, o.near_clip, o.far_clip)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fff', ['fov', 'near_clip', 'far_clip'])
        f = 'unknown_2'; i = None
        if (o.revision >= 1):
            v = o.unknown_2
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 1')
        f = 'unknown_3'; i = None
        if (o.revision >= 2):
            if len(o.unknown_3) != max(0, (4)):
                raise wrong_amount(len(o.unknown_3), (4), 'entries', '4')
            packed = pack_all('<i', o.unknown_3)
            out += packed or b''
            for i, v in enumerate(o.unknown_3 if packed is None else ()):
                try: out += PACK_3(v)
                except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_path_camera(o, out):
    if o.__class__ is not OLD_PATH_CAMERA_25: raise wrong_type(o, 'gbx_media_camera::old_path_camera')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_path_key(v, out, (0))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_path_camera(o, out):
    if o.__class__ is not PATH_CAMERA_26: raise wrong_type(o, 'gbx_media_camera::path_camera')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_path_key(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_path_key(o, out, p_version):
    if o.__class__ is not PATH_KEY_27: raise wrong_type(o, 'gbx_media_camera::path_key')
    o.version = p_version
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_28(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['time'])
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.fov) != total: raise ValueError
            out += PACK_28(o.fov)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['fov'])
        f = 'near_clip'; i = None
        if (o.version >= 3):
            v = o.near_clip
            out += F4_12(v)
        elif getattr(o, 'near_clip', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        try:
            out += PACK_29(o.turns_with_anchor, o.anchor, o.is_anchor_visible, o.target)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IiIi', ['turns_with_anchor', 'anchor', 'is_anchor_visible', 'target'])
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.weight) != total: raise ValueError
            out += PACK_28(o.weight)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['weight'])
        f = 'unknown_1'; i = None
        v = o.unknown_1
        for_gbx_media_common.write_quaternion(v, out)
        f = 'unknown_2'; i = None
        if (o.version >= 4):
            if len(o.unknown_2) != max(0, (2)):
                raise wrong_amount(len(o.unknown_2), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown_2)
            out += packed or b''
            for i, v in enumerate(o.unknown_2 if packed is None else ()):
                try: out += PACK_3(v)
                except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_custom_camera(o, out, p_revision):
    if o.__class__ is not OLD_CUSTOM_CAMERA_30: raise wrong_type(o, 'gbx_media_camera::old_custom_camera')
    o.revision = p_revision
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_old_custom_key(v, out, (o.revision))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_custom_key(o, out, p_revision):
    if o.__class__ is not OLD_CUSTOM_KEY_31: raise wrong_type(o, 'gbx_media_camera::old_custom_key')
    o.revision = p_revision
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_32(o.time, o.interpolation)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fi', ['time', 'interpolation'])
        f = 'unknown_1'; i = None
        if len(o.unknown_1) != max(0, (2)):
            raise wrong_amount(len(o.unknown_1), (2), 'entries', '2')
        packed = pack_all('<i', o.unknown_1)
        out += packed or b''
        for i, v in enumerate(o.unknown_1 if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.fov) != total: raise ValueError
            out += PACK_33(o.fov, o.turns_with_anchor, o.anchor, o.is_anchor_visible, o.target)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fIiIi', ['fov', 'turns_with_anchor', 'anchor', 'is_anchor_visible', 'target'])
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'unknown_2'; i = None
        if (o.revision == 1):
            if len(o.unknown_2) != max(0, (2)):
                raise wrong_amount(len(o.unknown_2), (2), 'entries', '2')
            for i, v in enumerate(o.unknown_2):
                out += F4_12(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if revision == 1')
        f = 'left_tangent'; i = None
        if (o.revision >= 2):
            v = o.left_tangent
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'left_tangent', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 2')
        f = 'right_tangent'; i = None
        if (o.revision >= 2):
            v = o.right_tangent
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'right_tangent', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_custom_camera(o, out):
    if o.__class__ is not CUSTOM_CAMERA_34: raise wrong_type(o, 'gbx_media_camera::custom_camera')
    try:
        try:
            out += PACK_7(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['version'])
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_7(v)
        except FAULTS: out += U4_8(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_custom_key(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_custom_key(o, out, p_version):
    if o.__class__ is not CUSTOM_KEY_35: raise wrong_type(o, 'gbx_media_camera::custom_key')
    o.version = p_version
    try:
        try:
            if (total := o.time) != total: raise ValueError
            out += PACK_36(o.time, o.interpolation, o.turns_with_anchor, o.anchor, o.is_anchor_visible, o.target)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<fiIiIi', ['time', 'interpolation', 'turns_with_anchor', 'anchor', 'is_anchor_visible', 'target'])
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        try:
            if (total := o.fov) != total: raise ValueError
            out += PACK_28(o.fov)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['fov'])
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'near_clip'; i = None
        if (o.version >= 1):
            v = o.near_clip
            out += F4_12(v)
        elif getattr(o, 'near_clip', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
        f = 'left_tangent'; i = None
        v = o.left_tangent
        write_tangent(v, out, (o.version))
        f = 'right_tangent'; i = None
        v = o.right_tangent
        write_tangent(v, out, (o.version))
        f = 'unknown_1'; i = None
        if (o.version == 2):
            if len(o.unknown_1) != max(0, (2)):
                raise wrong_amount(len(o.unknown_1), (2), 'entries', '2')
            packed = pack_all('<i', o.unknown_1)
            out += packed or b''
            for i, v in enumerate(o.unknown_1 if packed is None else ()):
                try: out += PACK_3(v)
                except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if version == 2')
        f = 'unknown_2'; i = None
        if (o.version >= 4):
            v = o.unknown_2
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tangent(o, out, p_version):
    if o.__class__ is not TANGENT_37: raise wrong_type(o, 'gbx_media_camera::tangent')
    o.version = p_version
    try:
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        f = 'unknown'; i = None
        if (o.version >= 4):
            v = o.unknown
            try: out += PACK_3(v)
            except FAULTS: out += S4_4(v)
        elif getattr(o, 'unknown', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 4')
        try:
            if (total := o.fov) != total: raise ValueError
            out += PACK_28(o.fov)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<f', ['fov'])
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'near_clip'; i = None
        if (o.version >= 1):
            v = o.near_clip
            out += F4_12(v)
        elif getattr(o, 'near_clip', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


