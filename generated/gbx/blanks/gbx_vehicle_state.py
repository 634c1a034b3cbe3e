# Generated from gbx_vehicle_state.ksy by `make generate`. Do not edit.
# type: ignore

from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_vehicle_state_ = Lazy(globals(), 'gbx_vehicle_state_', '..gbx_vehicle_state')

rules_root = {
}
rules_pose = {
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_vehicle_state_.GbxVehicleState.PackedRotation)),
    'velocity': Rule(lambda o: blank(gbx_vehicle_state_.GbxVehicleState.PackedVector)),
}
rules_early_pose = {
    'flags': Rule(lambda o: (112)),
    'position': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_vehicle_state_.GbxVehicleState.CoarseRotation)),
    'velocity': Rule(lambda o: blank(gbx_vehicle_state_.GbxVehicleState.PackedVector)),
}
rules_network_pose = {
    'position': Rule(lambda o: [blank(gbx_vehicle_state_.GbxVehicleState.PackedCoordinate) for i in range((3))]),
    'rotation': Rule(lambda o: blank(gbx_vehicle_state_.GbxVehicleState.PackedRotation)),
}
rules_packed_coordinate = {
    'high': Rule(lambda o: (0)),
    'low': Rule(lambda o: (0)),
}
rules_packed_rotation = {
    'angle': Rule(lambda o: (0)),
    'heading': Rule(lambda o: (0)),
    'pitch': Rule(lambda o: (0)),
}
rules_coarse_rotation = {
    'angle': Rule(lambda o: (0)),
    'heading': Rule(lambda o: (0)),
    'pitch': Rule(lambda o: (0)),
}
rules_packed_vector = {
    'log_length': Rule(lambda o: (0)),
    'heading': Rule(lambda o: (0)),
    'pitch': Rule(lambda o: (0)),
}
rules_sunrise_drive_state = {
    'forward_speed': Rule(lambda o: (0)),
    'side_speed': Rule(lambda o: (0)),
    'engine_speed': Rule(lambda o: (0)),
    'turbo': Rule(lambda o: (0)),
    'front_wheel_angle': Rule(lambda o: (0)),
    'wheels': Rule(lambda o: bytes((12))),
    'wheel_flags': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: bytes((2))),
    'steer': Rule(lambda o: (0)),
    'gas': Rule(lambda o: (0)),
    'brake': Rule(lambda o: (0)),
}
rules_drive_state = {
    'forward_speed': Rule(lambda o: (0)),
    'side_speed': Rule(lambda o: (0)),
    'engine_speed': Rule(lambda o: (0)),
    'wheel_turns': Rule(lambda o: [(0) for i in range((4))]),
    'steer': Rule(lambda o: (0)),
    'gas': Rule(lambda o: (0)),
    'brake': Rule(lambda o: (0)),
    'unknown': Rule(lambda o: bytes((4))),
    'turbo': Rule(lambda o: (0)),
    'front_wheel_angle': Rule(lambda o: (0)),
    'wheels': Rule(lambda o: [blank(gbx_vehicle_state_.GbxVehicleState.WheelContact) for i in range((4))]),
    'turbo_flags': Rule(lambda o: (0)),
    'wheel_flags': Rule(lambda o: (0)),
}
rules_wheel_contact = {
    'damper_length': Rule(lambda o: (0)),
    'material': Rule(lambda o: (0)),
}
rules_visible_core = {
    'unknown_1': Rule(lambda o: bytes((2))),
    'side_speed': Rule(lambda o: (0)),
    'engine_speed': Rule(lambda o: (0)),
    'wheel_turns': Rule(lambda o: [(0) for i in range((4))]),
    'steer': Rule(lambda o: (0)),
    'gas': Rule(lambda o: (0)),
    'unknown_3': Rule(lambda o: bytes((2))),
    'brake': Rule(lambda o: (0)),
    'unknown_4': Rule(lambda o: bytes((2))),
    'turbo_time': Rule(lambda o: (0)),
    'unknown_5': Rule(lambda o: (0)),
    'wheels': Rule(lambda o: [blank(gbx_vehicle_state_.GbxVehicleState.WheelContact) for i in range((4))]),
    'turbo_flags': Rule(lambda o: (0)),
    'slip_flags': Rule(lambda o: (0)),
    'unknown_6': Rule(lambda o: bytes((13))),
    'motion': Rule(lambda o: blank(gbx_vehicle_state_.GbxVehicleState.Pose)),
}
rules_first_visible_surface = {
    'unknown_1': Rule(lambda o: bytes((69))),
    'gear': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: bytes((20))),
}
rules_visible_surface = {
    'unknown_1': Rule(lambda o: bytes((7))),
    'contact_flags': Rule(lambda o: (0)),
    'unknown_2': Rule(lambda o: bytes((4))),
    'icing': Rule(lambda o: [(0) for i in range((4))]),
    'unknown_3': Rule(lambda o: bytes((4))),
    'ground_flags': Rule(lambda o: (0)),
    'air_control_flags': Rule(lambda o: (0)),
    'gear_byte': Rule(lambda o: (0)),
    'dirt': Rule(lambda o: [(0) for i in range((4))]),
    'unknown_4': Rule(lambda o: (0)),
    'wetness': Rule(lambda o: (0)),
    'time_factor': Rule(lambda o: (0)),
}
