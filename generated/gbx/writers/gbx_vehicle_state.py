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
PACK_7 = Struct('<H').pack
U2_8 = packer('<H')
PACKED_ROTATION_9 = gbx_vehicle_state.GbxVehicleState.PackedRotation
PACK_10 = Struct('<h').pack
S2_11 = packer('<h')
COARSE_ROTATION_12 = gbx_vehicle_state.GbxVehicleState.CoarseRotation
PACK_13 = Struct('<b').pack
S1_14 = packer('<b')
PACKED_VECTOR_15 = gbx_vehicle_state.GbxVehicleState.PackedVector
SUNRISE_DRIVE_STATE_16 = gbx_vehicle_state.GbxVehicleState.SunriseDriveState
DRIVE_STATE_17 = gbx_vehicle_state.GbxVehicleState.DriveState
WHEEL_CONTACT_18 = gbx_vehicle_state.GbxVehicleState.WheelContact
VISIBLE_CORE_19 = gbx_vehicle_state.GbxVehicleState.VisibleCore
FIRST_VISIBLE_SURFACE_20 = gbx_vehicle_state.GbxVehicleState.FirstVisibleSurface
PACK_21 = Struct('<I').pack
U4_22 = packer('<I')
VISIBLE_SURFACE_23 = gbx_vehicle_state.GbxVehicleState.VisibleSurface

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
        f = 'high'; i = None
        v = o.high
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'low'; i = None
        v = o.low
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_rotation(o, out):
    if o.__class__ is not PACKED_ROTATION_9: raise wrong_type(o, 'gbx_vehicle_state::packed_rotation')
    try:
        f = 'angle'; i = None
        v = o.angle
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'heading'; i = None
        v = o.heading
        try: out += PACK_10(v)
        except FAULTS: out += S2_11(v)
        f = 'pitch'; i = None
        v = o.pitch
        try: out += PACK_10(v)
        except FAULTS: out += S2_11(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_coarse_rotation(o, out):
    if o.__class__ is not COARSE_ROTATION_12: raise wrong_type(o, 'gbx_vehicle_state::coarse_rotation')
    try:
        f = 'angle'; i = None
        v = o.angle
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'heading'; i = None
        v = o.heading
        try: out += PACK_13(v)
        except FAULTS: out += S1_14(v)
        f = 'pitch'; i = None
        v = o.pitch
        try: out += PACK_13(v)
        except FAULTS: out += S1_14(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_packed_vector(o, out):
    if o.__class__ is not PACKED_VECTOR_15: raise wrong_type(o, 'gbx_vehicle_state::packed_vector')
    try:
        f = 'log_length'; i = None
        v = o.log_length
        try: out += PACK_10(v)
        except FAULTS: out += S2_11(v)
        f = 'heading'; i = None
        v = o.heading
        try: out += PACK_13(v)
        except FAULTS: out += S1_14(v)
        f = 'pitch'; i = None
        v = o.pitch
        try: out += PACK_13(v)
        except FAULTS: out += S1_14(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_sunrise_drive_state(o, out):
    if o.__class__ is not SUNRISE_DRIVE_STATE_16: raise wrong_type(o, 'gbx_vehicle_state::sunrise_drive_state')
    if hasattr(o, '_m_steer_position'): del o._m_steer_position
    if hasattr(o, '_m_gas_position'): del o._m_gas_position
    if hasattr(o, '_m_brake_position'): del o._m_brake_position
    if hasattr(o, '_m_rpm'): del o._m_rpm
    try:
        f = 'forward_speed'; i = None
        v = o.forward_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'side_speed'; i = None
        v = o.side_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'engine_speed'; i = None
        v = o.engine_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'turbo'; i = None
        v = o.turbo
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'front_wheel_angle'; i = None
        v = o.front_wheel_angle
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'wheels'; i = None
        v = o.wheels
        start = len(out)
        out += v
        if len(out) - start != (12):
            raise wrong_amount(len(out) - start, (12), 'bytes', '12')
        f = 'wheel_flags'; i = None
        v = o.wheel_flags
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        f = 'steer'; i = None
        v = o.steer
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'gas'; i = None
        v = o.gas
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'brake'; i = None
        v = o.brake
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_drive_state(o, out):
    if o.__class__ is not DRIVE_STATE_17: raise wrong_type(o, 'gbx_vehicle_state::drive_state')
    if hasattr(o, '_m_steer_position'): del o._m_steer_position
    if hasattr(o, '_m_gas_position'): del o._m_gas_position
    if hasattr(o, '_m_brake_position'): del o._m_brake_position
    if hasattr(o, '_m_rpm'): del o._m_rpm
    try:
        f = 'forward_speed'; i = None
        v = o.forward_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'side_speed'; i = None
        v = o.side_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'engine_speed'; i = None
        v = o.engine_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'wheel_turns'; i = None
        if len(o.wheel_turns) != max(0, (4)):
            raise wrong_amount(len(o.wheel_turns), (4), 'entries', '4')
        packed = pack_all('<H', o.wheel_turns)
        out += packed or b''
        for i, v in enumerate(o.wheel_turns if packed is None else ()):
            try: out += PACK_7(v)
            except FAULTS: out += U2_8(v)
        f = 'steer'; i = None
        v = o.steer
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'gas'; i = None
        v = o.gas
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'brake'; i = None
        v = o.brake
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'unknown'; i = None
        v = o.unknown
        start = len(out)
        out += v
        if len(out) - start != (4):
            raise wrong_amount(len(out) - start, (4), 'bytes', '4')
        f = 'turbo'; i = None
        v = o.turbo
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'front_wheel_angle'; i = None
        v = o.front_wheel_angle
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'wheels'; i = None
        if len(o.wheels) != max(0, (4)):
            raise wrong_amount(len(o.wheels), (4), 'entries', '4')
        for i, v in enumerate(o.wheels):
            write_wheel_contact(v, out)
        f = 'turbo_flags'; i = None
        v = o.turbo_flags
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'wheel_flags'; i = None
        v = o.wheel_flags
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_wheel_contact(o, out):
    if o.__class__ is not WHEEL_CONTACT_18: raise wrong_type(o, 'gbx_vehicle_state::wheel_contact')
    try:
        f = 'damper_length'; i = None
        v = o.damper_length
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'material'; i = None
        v = o.material
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_visible_core(o, out):
    if o.__class__ is not VISIBLE_CORE_19: raise wrong_type(o, 'gbx_vehicle_state::visible_core')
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
        f = 'side_speed'; i = None
        v = o.side_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'engine_speed'; i = None
        v = o.engine_speed
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
        f = 'wheel_turns'; i = None
        if len(o.wheel_turns) != max(0, (4)):
            raise wrong_amount(len(o.wheel_turns), (4), 'entries', '4')
        packed = pack_all('<H', o.wheel_turns)
        out += packed or b''
        for i, v in enumerate(o.wheel_turns if packed is None else ()):
            try: out += PACK_7(v)
            except FAULTS: out += U2_8(v)
        f = 'steer'; i = None
        v = o.steer
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'gas'; i = None
        v = o.gas
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'unknown_3'; i = None
        v = o.unknown_3
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        f = 'brake'; i = None
        v = o.brake
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'unknown_4'; i = None
        v = o.unknown_4
        start = len(out)
        out += v
        if len(out) - start != (2):
            raise wrong_amount(len(out) - start, (2), 'bytes', '2')
        f = 'turbo_time'; i = None
        v = o.turbo_time
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'unknown_5'; i = None
        v = o.unknown_5
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'wheels'; i = None
        if len(o.wheels) != max(0, (4)):
            raise wrong_amount(len(o.wheels), (4), 'entries', '4')
        for i, v in enumerate(o.wheels):
            write_wheel_contact(v, out)
        f = 'turbo_flags'; i = None
        v = o.turbo_flags
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'slip_flags'; i = None
        v = o.slip_flags
        try: out += PACK_7(v)
        except FAULTS: out += U2_8(v)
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
    if o.__class__ is not FIRST_VISIBLE_SURFACE_20: raise wrong_type(o, 'gbx_vehicle_state::first_visible_surface')
    try:
        f = 'unknown_1'; i = None
        v = o.unknown_1
        start = len(out)
        out += v
        if len(out) - start != (69):
            raise wrong_amount(len(out) - start, (69), 'bytes', '69')
        f = 'gear'; i = None
        v = o.gear
        try: out += PACK_21(v)
        except FAULTS: out += U4_22(v)
        f = 'unknown_2'; i = None
        v = o.unknown_2
        start = len(out)
        out += v
        if len(out) - start != (20):
            raise wrong_amount(len(out) - start, (20), 'bytes', '20')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_visible_surface(o, out):
    if o.__class__ is not VISIBLE_SURFACE_23: raise wrong_type(o, 'gbx_vehicle_state::visible_surface')
    try:
        f = 'unknown_1'; i = None
        v = o.unknown_1
        start = len(out)
        out += v
        if len(out) - start != (7):
            raise wrong_amount(len(out) - start, (7), 'bytes', '7')
        f = 'contact_flags'; i = None
        v = o.contact_flags
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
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
        f = 'ground_flags'; i = None
        v = o.ground_flags
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'air_control_flags'; i = None
        v = o.air_control_flags
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'gear_byte'; i = None
        v = o.gear_byte
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'dirt'; i = None
        if len(o.dirt) != max(0, (4)):
            raise wrong_amount(len(o.dirt), (4), 'entries', '4')
        packed = pack_all('<H', o.dirt)
        out += packed or b''
        for i, v in enumerate(o.dirt if packed is None else ()):
            try: out += PACK_7(v)
            except FAULTS: out += U2_8(v)
        f = 'unknown_4'; i = None
        v = o.unknown_4
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'wetness'; i = None
        v = o.wetness
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
        f = 'time_factor'; i = None
        v = o.time_factor
        try: out += PACK_3(v)
        except FAULTS: out += U1_4(v)
    except FAULTS as error:
        raise within(error, f, i) from None


