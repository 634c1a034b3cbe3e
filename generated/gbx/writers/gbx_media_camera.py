# Generated from gbx_media_camera.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_media_camera
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_media_common = Lazy(globals(), 'for_gbx_media_common', '.gbx_media_common')

GBX_MEDIA_CAMERA_0 = gbx_media_camera.GbxMediaCamera
NUMBERED_GAME_CAMERA_1 = gbx_media_camera.GbxMediaCamera.NumberedGameCamera
F4_2 = packer('<f')
PACK_3 = Struct('<i').pack
S4_4 = packer('<i')
NAMED_GAME_CAMERA_5 = gbx_media_camera.GbxMediaCamera.NamedGameCamera
PACK_6 = Struct('<I').pack
U4_7 = packer('<I')
GAME_CAMERA_8 = gbx_media_camera.GbxMediaCamera.GameCamera
FREE_VIEW_STATE_9 = gbx_media_camera.GbxMediaCamera.FreeViewState
OLD_SIMPLE_CAMERA_10 = gbx_media_camera.GbxMediaCamera.OldSimpleCamera
SIMPLE_CAMERA_11 = gbx_media_camera.GbxMediaCamera.SimpleCamera
SIMPLE_KEY_12 = gbx_media_camera.GbxMediaCamera.SimpleKey
PACK_13 = Struct('<B').pack
U1_14 = packer('<B')
OLD_ORBITAL_CAMERA_15 = gbx_media_camera.GbxMediaCamera.OldOrbitalCamera
ORBITAL_CAMERA_16 = gbx_media_camera.GbxMediaCamera.OrbitalCamera
ORBITAL_KEY_17 = gbx_media_camera.GbxMediaCamera.OrbitalKey
OLD_PATH_CAMERA_18 = gbx_media_camera.GbxMediaCamera.OldPathCamera
PATH_CAMERA_19 = gbx_media_camera.GbxMediaCamera.PathCamera
PATH_KEY_20 = gbx_media_camera.GbxMediaCamera.PathKey
OLD_CUSTOM_CAMERA_21 = gbx_media_camera.GbxMediaCamera.OldCustomCamera
OLD_CUSTOM_KEY_22 = gbx_media_camera.GbxMediaCamera.OldCustomKey
CUSTOM_CAMERA_23 = gbx_media_camera.GbxMediaCamera.CustomCamera
CUSTOM_KEY_24 = gbx_media_camera.GbxMediaCamera.CustomKey
TANGENT_25 = gbx_media_camera.GbxMediaCamera.Tangent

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
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_2(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_2(v)
        f = 'view'; i = None
        v = o.view
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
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
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_2(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_2(v)
        f = 'view_name'; i = None
        v = o.view_name
        for_gbx_common.write_opening_id(v, out)
        f = 'target'; i = None
        v = o.target
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'free_view'; i = None
        if (o.revision >= 4):
            v = o.free_view
            write_free_view_state(v, out)
        elif getattr(o, 'free_view', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 4')
        f = 'unknown_1'; i = None
        if (o.revision >= 5):
            v = o.unknown_1
            try: out += PACK_6(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'unknown_1', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 5')
        f = 'unknown_2'; i = None
        if (o.revision >= 6):
            v = o.unknown_2
            try: out += PACK_6(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'unknown_2', None) is not None:
            raise Mismatch('is set, but is stored only if revision >= 6')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_game_camera(o, out):
    if o.__class__ is not GAME_CAMERA_8: raise wrong_type(o, 'gbx_media_camera::game_camera')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'start_time'; i = None
        v = o.start_time
        out += F4_2(v)
        f = 'end_time'; i = None
        v = o.end_time
        out += F4_2(v)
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
        f = 'target'; i = None
        v = o.target
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'free_view'; i = None
        v = o.free_view
        write_free_view_state(v, out)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'unknown_3'; i = None
        v = o.unknown_3
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'unknown_4'; i = None
        if (o.version >= 1):
            v = o.unknown_4
            out += F4_2(v)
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
    if o.__class__ is not FREE_VIEW_STATE_9: raise wrong_type(o, 'gbx_media_camera::free_view_state')
    try:
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        f = 'fov'; i = None
        v = o.fov
        out += F4_2(v)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        out += F4_2(v)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        out += F4_2(v)
        f = 'near_clip'; i = None
        v = o.near_clip
        out += F4_2(v)
        f = 'far_clip'; i = None
        v = o.far_clip
        out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_simple_camera(o, out):
    if o.__class__ is not OLD_SIMPLE_CAMERA_10: raise wrong_type(o, 'gbx_media_camera::old_simple_camera')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_simple_key(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_simple_camera(o, out):
    if o.__class__ is not SIMPLE_CAMERA_11: raise wrong_type(o, 'gbx_media_camera::simple_camera')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_simple_key(v, out)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'unknown_3'; i = None
        if (o.version >= 2):
            v = o.unknown_3
            try: out += PACK_6(v)
            except FAULTS: out += U4_7(v)
        elif getattr(o, 'unknown_3', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 2')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_simple_key(o, out):
    if o.__class__ is not SIMPLE_KEY_12: raise wrong_type(o, 'gbx_media_camera::simple_key')
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_2(v)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        try: out += PACK_13(v)
        except FAULTS: out += U1_14(v)
        f = 'placement'; i = None
        v = o.placement
        for_gbx_media_common.write_transform(v, out)
        f = 'unknown_2'; i = None
        if len(o.unknown_2) != max(0, (3)):
            raise wrong_amount(len(o.unknown_2), (3), 'entries', '3')
        for i, v in enumerate(o.unknown_2):
            out += F4_2(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_orbital_camera(o, out):
    if o.__class__ is not OLD_ORBITAL_CAMERA_15: raise wrong_type(o, 'gbx_media_camera::old_orbital_camera')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_orbital_key(v, out, (0))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_orbital_camera(o, out):
    if o.__class__ is not ORBITAL_CAMERA_16: raise wrong_type(o, 'gbx_media_camera::orbital_camera')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_orbital_key(v, out, (o.version + 1))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_orbital_key(o, out, p_revision):
    if o.__class__ is not ORBITAL_KEY_17: raise wrong_type(o, 'gbx_media_camera::orbital_key')
    o.revision = p_revision
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_2(v)
        f = 'unknown_1'; i = None
        v = o.unknown_1
        try: out += PACK_13(v)
        except FAULTS: out += U1_14(v)
        f = 'radius'; i = None
        v = o.radius
        out += F4_2(v)
        f = 'longitude'; i = None
        v = o.longitude
        out += F4_2(v)
        f = 'latitude'; i = None
        v = o.latitude
        out += F4_2(v)
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'fov'; i = None
        v = o.fov
        out += F4_2(v)
        f = 'near_clip'; i = None
        v = o.near_clip
        out += F4_2(v)
        f = 'far_clip'; i = None
        v = o.far_clip
        out += F4_2(v)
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
    if o.__class__ is not OLD_PATH_CAMERA_18: raise wrong_type(o, 'gbx_media_camera::old_path_camera')
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_path_key(v, out, (0))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_path_camera(o, out):
    if o.__class__ is not PATH_CAMERA_19: raise wrong_type(o, 'gbx_media_camera::path_camera')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_path_key(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_path_key(o, out, p_version):
    if o.__class__ is not PATH_KEY_20: raise wrong_type(o, 'gbx_media_camera::path_key')
    o.version = p_version
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_2(v)
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        f = 'fov'; i = None
        v = o.fov
        out += F4_2(v)
        f = 'near_clip'; i = None
        if (o.version >= 3):
            v = o.near_clip
            out += F4_2(v)
        elif getattr(o, 'near_clip', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 3')
        f = 'turns_with_anchor'; i = None
        v = o.turns_with_anchor
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'anchor'; i = None
        v = o.anchor
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'is_anchor_visible'; i = None
        v = o.is_anchor_visible
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'target'; i = None
        v = o.target
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'weight'; i = None
        v = o.weight
        out += F4_2(v)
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
    if o.__class__ is not OLD_CUSTOM_CAMERA_21: raise wrong_type(o, 'gbx_media_camera::old_custom_camera')
    o.revision = p_revision
    try:
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_old_custom_key(v, out, (o.revision))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_old_custom_key(o, out, p_revision):
    if o.__class__ is not OLD_CUSTOM_KEY_22: raise wrong_type(o, 'gbx_media_camera::old_custom_key')
    o.revision = p_revision
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_2(v)
        f = 'interpolation'; i = None
        v = o.interpolation
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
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
        f = 'fov'; i = None
        v = o.fov
        out += F4_2(v)
        f = 'turns_with_anchor'; i = None
        v = o.turns_with_anchor
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'anchor'; i = None
        v = o.anchor
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'is_anchor_visible'; i = None
        v = o.is_anchor_visible
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'target'; i = None
        v = o.target
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'unknown_2'; i = None
        if (o.revision == 1):
            if len(o.unknown_2) != max(0, (2)):
                raise wrong_amount(len(o.unknown_2), (2), 'entries', '2')
            for i, v in enumerate(o.unknown_2):
                out += F4_2(v)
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
    if o.__class__ is not CUSTOM_CAMERA_23: raise wrong_type(o, 'gbx_media_camera::custom_camera')
    try:
        f = 'version'; i = None
        v = o.version
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'num_keys'; i = None
        f = 'keys'
        if getattr(o, 'keys', None) is not None:
            o.num_keys = len(o.keys)
        v = o.num_keys
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'keys'; i = None
        if len(o.keys) != max(0, (o.num_keys)):
            raise wrong_amount(len(o.keys), (o.num_keys), 'entries', 'num_keys')
        for i, v in enumerate(o.keys):
            write_custom_key(v, out, (o.version))
    except FAULTS as error:
        raise within(error, f, i) from None


def write_custom_key(o, out, p_version):
    if o.__class__ is not CUSTOM_KEY_24: raise wrong_type(o, 'gbx_media_camera::custom_key')
    o.version = p_version
    try:
        f = 'time'; i = None
        v = o.time
        out += F4_2(v)
        f = 'interpolation'; i = None
        v = o.interpolation
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'turns_with_anchor'; i = None
        v = o.turns_with_anchor
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'anchor'; i = None
        v = o.anchor
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'is_anchor_visible'; i = None
        v = o.is_anchor_visible
        try: out += PACK_6(v)
        except FAULTS: out += U4_7(v)
        f = 'target'; i = None
        v = o.target
        try: out += PACK_3(v)
        except FAULTS: out += S4_4(v)
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
        f = 'fov'; i = None
        v = o.fov
        out += F4_2(v)
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'near_clip'; i = None
        if (o.version >= 1):
            v = o.near_clip
            out += F4_2(v)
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
    if o.__class__ is not TANGENT_25: raise wrong_type(o, 'gbx_media_camera::tangent')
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
        f = 'fov'; i = None
        v = o.fov
        out += F4_2(v)
        f = 'target_position'; i = None
        v = o.target_position
        for_gbx_common.write_vec3(v, out)
        f = 'near_clip'; i = None
        if (o.version >= 1):
            v = o.near_clip
            out += F4_2(v)
        elif getattr(o, 'near_clip', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 1')
    except FAULTS as error:
        raise within(error, f, i) from None


