# Generated from gbx_vehicle_state.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_vehicle_state
from mapksy._kaitai.packing import *

for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')

GBX_VEHICLE_STATE_0 = gbx_vehicle_state.GbxVehicleState
POSE_1 = gbx_vehicle_state.GbxVehicleState.Pose
EARLY_POSE_2 = gbx_vehicle_state.GbxVehicleState.EarlyPose
PACK_3 = Struct('<B').pack
U1_4 = packer('<B')
NETWORK_POSE_5 = gbx_vehicle_state.GbxVehicleState.NetworkPose
PACKED_COORDINATE_6 = gbx_vehicle_state.GbxVehicleState.PackedCoordinate
PACK_7 = Struct('<BH').pack
PACKED_ROTATION_8 = gbx_vehicle_state.GbxVehicleState.PackedRotation
PACK_9 = Struct('<Hhh').pack
COARSE_ROTATION_10 = gbx_vehicle_state.GbxVehicleState.CoarseRotation
PACK_11 = Struct('<Bbb').pack
PACKED_VECTOR_12 = gbx_vehicle_state.GbxVehicleState.PackedVector
PACK_13 = Struct('<hbb').pack
SUNRISE_DRIVE_STATE_14 = gbx_vehicle_state.GbxVehicleState.SunriseDriveState
PACK_15 = Struct('<HHHBB').pack
PACK_16 = Struct('<H').pack
PACK_17 = Struct('<BBB').pack
DRIVE_STATE_18 = gbx_vehicle_state.GbxVehicleState.DriveState
PACK_19 = Struct('<HHH').pack
U2_20 = packer('<H')
PACK_21 = Struct('<BB').pack
WHEEL_CONTACT_22 = gbx_vehicle_state.GbxVehicleState.WheelContact
VISIBLE_CORE_23 = gbx_vehicle_state.GbxVehicleState.VisibleCore
PACK_24 = Struct('<HH').pack
FIRST_VISIBLE_SURFACE_25 = gbx_vehicle_state.GbxVehicleState.FirstVisibleSurface
PACK_26 = Struct('<I').pack
VISIBLE_SURFACE_27 = gbx_vehicle_state.GbxVehicleState.VisibleSurface

def write_root(o, out):
    if o.__class__ is not GBX_VEHICLE_STATE_0: raise wrong_type(o, 'gbx_vehicle_state')
    try:
        pass
    except FAULTS as error:
        raise


def write_pose(o, out):
    if o.__class__ is not POSE_1: raise wrong_type(o, 'gbx_vehicle_state::pose')
    try:
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        write_packed_rotation(v, out)
        f = 'velocity'; i = None
        v = o.velocity
        write_packed_vector(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_early_pose(o, out):
    if o.__class__ is not EARLY_POSE_2: raise wrong_type(o, 'gbx_vehicle_state::early_pose')
    try:
        f = 'flags'; i = None
        v = o.flags
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        if not (v == 112): raise invalid(v, '_ == (112)')
        f = 'position'; i = None
        v = o.position
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        write_coarse_rotation(v, out)
        f = 'velocity'; i = None
        v = o.velocity
        write_packed_vector(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_network_pose(o, out):
    if o.__class__ is not NETWORK_POSE_5: raise wrong_type(o, 'gbx_vehicle_state::network_pose')
    try:
        f = 'position'; i = None
        if len(o.position) != max(0, (3)):
            raise wrong_amount(len(o.position), (3), 'entries', '3')
        for i, v in enumerate(o.position):
            write_packed_coordinate(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        write_packed_rotation(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_coordinate(o, out):
    if o.__class__ is not PACKED_COORDINATE_6: raise wrong_type(o, 'gbx_vehicle_state::packed_coordinate')
    try:
        try:
            out += PACK_7(o.high, o.low)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BH', ['high', 'low'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_rotation(o, out):
    if o.__class__ is not PACKED_ROTATION_8: raise wrong_type(o, 'gbx_vehicle_state::packed_rotation')
    try:
        try:
            out += PACK_9(o.angle, o.heading, o.pitch)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Hhh', ['angle', 'heading', 'pitch'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_coarse_rotation(o, out):
    if o.__class__ is not COARSE_ROTATION_10: raise wrong_type(o, 'gbx_vehicle_state::coarse_rotation')
    try:
        try:
            out += PACK_11(o.angle, o.heading, o.pitch)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<Bbb', ['angle', 'heading', 'pitch'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_vector(o, out):
    if o.__class__ is not PACKED_VECTOR_12: raise wrong_type(o, 'gbx_vehicle_state::packed_vector')
    try:
        try:
            out += PACK_13(o.log_length, o.heading, o.pitch)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<hbb', ['log_length', 'heading', 'pitch'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sunrise_drive_state(o, out):
    if o.__class__ is not SUNRISE_DRIVE_STATE_14: raise wrong_type(o, 'gbx_vehicle_state::sunrise_drive_state')
    if hasattr(o, '_m_steer_position'): del o._m_steer_position
    if hasattr(o, '_m_gas_position'): del o._m_gas_position
    if hasattr(o, '_m_brake_position'): del o._m_brake_position
    if hasattr(o, '_m_rpm'): del o._m_rpm
    try:
        try:
            out += PACK_15(o.forward_speed, o.side_speed, o.engine_speed, o.turbo, o.front_wheel_angle)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<HHHBB', ['forward_speed', 'side_speed', 'engine_speed', 'turbo', 'front_wheel_angle'])
        f = 'wheels'; i = None
        v = o.wheels
        start = len(out)
        out += v
        if len(out) - start != (12):
            raise wrong_amount(len(out) - start, (12), 'bytes', '12')
        try:
            out += PACK_16(o.wheel_flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<H', ['wheel_flags'])
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        try:
            out += PACK_17(o.steer, o.gas, o.brake)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBB', ['steer', 'gas', 'brake'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_drive_state(o, out):
    if o.__class__ is not DRIVE_STATE_18: raise wrong_type(o, 'gbx_vehicle_state::drive_state')
    if hasattr(o, '_m_steer_position'): del o._m_steer_position
    if hasattr(o, '_m_gas_position'): del o._m_gas_position
    if hasattr(o, '_m_brake_position'): del o._m_brake_position
    if hasattr(o, '_m_rpm'): del o._m_rpm
    try:
        try:
            out += PACK_19(o.forward_speed, o.side_speed, o.engine_speed)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<HHH', ['forward_speed', 'side_speed', 'engine_speed'])
        f = 'wheel_turns'; i = None
        if len(o.wheel_turns) != max(0, (4)):
            raise wrong_amount(len(o.wheel_turns), (4), 'entries', '4')
        packed = pack_all('<H', o.wheel_turns)
        out += packed or b''
        for i, v in enumerate(o.wheel_turns if packed is None else ()):
            try: out += PACK_16(v)
            except FAULTS: out += U2_20(v)
        try:
            out += PACK_17(o.steer, o.gas, o.brake)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBB', ['steer', 'gas', 'brake'])
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (4):
            raise wrong_amount(len(out) - start, (4), 'bytes', '4')
        try:
            out += PACK_21(o.turbo, o.front_wheel_angle)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BB', ['turbo', 'front_wheel_angle'])
        f = 'wheels'; i = None
        if len(o.wheels) != max(0, (4)):
            raise wrong_amount(len(o.wheels), (4), 'entries', '4')
        for i, v in enumerate(o.wheels):
            write_wheel_contact(v, out)
        try:
            out += PACK_7(o.turbo_flags, o.wheel_flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BH', ['turbo_flags', 'wheel_flags'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_wheel_contact(o, out):
    if o.__class__ is not WHEEL_CONTACT_22: raise wrong_type(o, 'gbx_vehicle_state::wheel_contact')
    try:
        try:
            out += PACK_21(o.damper_length, o.material)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BB', ['damper_length', 'material'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_visible_core(o, out):
    if o.__class__ is not VISIBLE_CORE_23: raise wrong_type(o, 'gbx_vehicle_state::visible_core')
    if hasattr(o, '_m_steer_position'): del o._m_steer_position
    if hasattr(o, '_m_gas_position'): del o._m_gas_position
    if hasattr(o, '_m_brake_position'): del o._m_brake_position
    if hasattr(o, '_m_rpm'): del o._m_rpm
    try:
        f = 'unknown_1'; i = None
        v = o.unknown_1
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        try:
            out += PACK_24(o.side_speed, o.engine_speed)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<HH', ['side_speed', 'engine_speed'])
        f = 'wheel_turns'; i = None
        if len(o.wheel_turns) != max(0, (4)):
            raise wrong_amount(len(o.wheel_turns), (4), 'entries', '4')
        packed = pack_all('<H', o.wheel_turns)
        out += packed or b''
        for i, v in enumerate(o.wheel_turns if packed is None else ()):
            try: out += PACK_16(v)
            except FAULTS: out += U2_20(v)
        try:
            out += PACK_21(o.steer, o.gas)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BB', ['steer', 'gas'])
        f = 'unknown_3'; i = None
        v = o.unknown_3
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        try:
            out += PACK_3(o.brake)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['brake'])
        f = 'unknown_4'; i = None
        v = o.unknown_4
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        try:
            out += PACK_21(o.turbo_time, o.unknown_5)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BB', ['turbo_time', 'unknown_5'])
        f = 'wheels'; i = None
        if len(o.wheels) != max(0, (4)):
            raise wrong_amount(len(o.wheels), (4), 'entries', '4')
        for i, v in enumerate(o.wheels):
            write_wheel_contact(v, out)
        try:
            out += PACK_7(o.turbo_flags, o.slip_flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BH', ['turbo_flags', 'slip_flags'])
        f = 'unknown_6'; i = None
        v = o.unknown_6
        start = len(out)
        out += v
        if len(out) - start != (13):
            raise wrong_amount(len(out) - start, (13), 'bytes', '13')
        f = 'motion'; i = None
        v = o.motion
        write_pose(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_first_visible_surface(o, out):
    if o.__class__ is not FIRST_VISIBLE_SURFACE_25: raise wrong_type(o, 'gbx_vehicle_state::first_visible_surface')
    try:
        f = 'unknown_1'; i = None
        v = o.unknown_1
        start = len(out)
        out += v
        if len(out) - start != (69):
            raise wrong_amount(len(out) - start, (69), 'bytes', '69')
        try:
            out += PACK_26(o.gear)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['gear'])
        f = 'unknown_2'; i = None
        v = o.unknown_2
        start = len(out)
        out += v
        if len(out) - start != (20):
            raise wrong_amount(len(out) - start, (20), 'bytes', '20')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_visible_surface(o, out):
    if o.__class__ is not VISIBLE_SURFACE_27: raise wrong_type(o, 'gbx_vehicle_state::visible_surface')
    try:
        f = 'unknown_1'; i = None
        v = o.unknown_1
        start = len(out)
        out += v
        if len(out) - start != (7):
            raise wrong_amount(len(out) - start, (7), 'bytes', '7')
        try:
            out += PACK_3(o.contact_flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['contact_flags'])
        f = 'unknown_2'; i = None
        v = o.unknown_2
        start = len(out)
        out += v
        if len(out) - start != (4):
            raise wrong_amount(len(out) - start, (4), 'bytes', '4')
        f = 'icing'; i = None
        if len(o.icing) != max(0, (4)):
            raise wrong_amount(len(o.icing), (4), 'entries', '4')
        packed = pack_all('<B', o.icing)
        out += packed or b''
        for i, v in enumerate(o.icing if packed is None else ()):
            try: out += PACK_3(v)
            except FAULTS: out += U1_4(v)
        f = 'unknown_3'; i = None
        v = o.unknown_3
        start = len(out)
        out += v
        if len(out) - start != (4):
            raise wrong_amount(len(out) - start, (4), 'bytes', '4')
        try:
            out += PACK_17(o.ground_flags, o.air_control_flags, o.gear_byte)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBB', ['ground_flags', 'air_control_flags', 'gear_byte'])
        f = 'dirt'; i = None
        if len(o.dirt) != max(0, (4)):
            raise wrong_amount(len(o.dirt), (4), 'entries', '4')
        packed = pack_all('<H', o.dirt)
        out += packed or b''
        for i, v in enumerate(o.dirt if packed is None else ()):
            try: out += PACK_16(v)
            except FAULTS: out += U2_20(v)
        try:
            out += PACK_17(o.unknown_4, o.wetness, o.time_factor)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BBB', ['unknown_4', 'wetness', 'time_factor'])
    except FAULTS as error:
        raise within(error, f, i) from None


