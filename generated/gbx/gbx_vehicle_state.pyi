# Generated from gbx_vehicle_state.ksy by `make generate`. Do not edit.

from . import gbx_common as _gbx_common
from mapksy._kaitai import nodes
import builtins
import enum

class GbxVehicleState(nodes.AnyNode):
    class CarState(nodes.AnyNode):
        sample_format: int
        early_motion: GbxVehicleState.EarlyPose
        network_motion: GbxVehicleState.NetworkPose
        motion: GbxVehicleState.Pose
        angular_velocity: GbxVehicleState.PackedVector
        sunrise_drive: GbxVehicleState.SunriseDriveState
        drive: GbxVehicleState.DriveState
        core: GbxVehicleState.VisibleCore
        rest: bytes
        def __init__(self, sample_format: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_early(self) -> bool: ...
        @property
        def is_relayed(self) -> bool: ...
        @property
        def is_sunrise(self) -> bool: ...
        @property
        def is_visible(self) -> bool: ...
    class Pose(nodes.AnyNode):
        position: _gbx_common.GbxCommon.Vec3
        rotation: GbxVehicleState.PackedRotation
        velocity: GbxVehicleState.PackedVector
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EarlyPose(nodes.AnyNode):
        flags: int
        position: _gbx_common.GbxCommon.Vec3
        rotation: GbxVehicleState.CoarseRotation
        velocity: GbxVehicleState.PackedVector
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class NetworkPose(nodes.AnyNode):
        position: list[GbxVehicleState.PackedCoordinate]
        rotation: GbxVehicleState.PackedRotation
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PackedCoordinate(nodes.AnyNode):
        high: int
        low: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def millimetres(self) -> int: ...
    class PackedRotation(nodes.AnyNode):
        angle: int
        heading: int
        pitch: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class CoarseRotation(nodes.AnyNode):
        angle: int
        heading: int
        pitch: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PackedVector(nodes.AnyNode):
        log_length: int
        heading: int
        pitch: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class SunriseDriveState(nodes.AnyNode):
        forward_speed: int
        side_speed: int
        engine_speed: int
        turbo: int
        front_wheel_angle: int
        wheels: bytes
        wheel_flags: int
        unknown: bytes
        steer: int
        gas: int
        brake: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def steer_position(self) -> float: ...
        @property
        def gas_position(self) -> float: ...
        @property
        def brake_position(self) -> float: ...
        @property
        def rpm(self) -> float: ...
        @property
        def ground_fl(self) -> int: ...
        @property
        def ground_fr(self) -> int: ...
        @property
        def ground_rr(self) -> int: ...
        @property
        def ground_rl(self) -> int: ...
    class DriveState(nodes.AnyNode):
        forward_speed: int
        side_speed: int
        engine_speed: int
        wheel_turns: list[int]
        steer: int
        gas: int
        brake: int
        unknown: bytes
        turbo: int
        front_wheel_angle: int
        wheels: list[GbxVehicleState.WheelContact]
        turbo_flags: int
        wheel_flags: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def steer_position(self) -> float: ...
        @property
        def gas_position(self) -> float: ...
        @property
        def brake_position(self) -> float: ...
        @property
        def rpm(self) -> float: ...
        @property
        def ground_fl(self) -> int: ...
        @property
        def ground_fr(self) -> int: ...
        @property
        def ground_rr(self) -> int: ...
        @property
        def ground_rl(self) -> int: ...
    class WheelContact(nodes.AnyNode):
        damper_length: int
        material: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VisibleState(nodes.AnyNode):
        core: GbxVehicleState.VisibleCore
        surface: GbxVehicleState.VisibleSurface
        first_surface: GbxVehicleState.FirstVisibleSurface
        rest: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_first_build(self) -> bool: ...
    class VisibleCore(nodes.AnyNode):
        unknown_1: bytes
        side_speed: int
        engine_speed: int
        wheel_turns: list[int]
        steer: int
        gas: int
        unknown_3: bytes
        brake: int
        unknown_4: bytes
        turbo_time: int
        unknown_5: int
        wheels: list[GbxVehicleState.WheelContact]
        turbo_flags: int
        slip_flags: int
        unknown_6: bytes
        motion: GbxVehicleState.Pose
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def steer_position(self) -> float: ...
        @property
        def gas_position(self) -> float: ...
        @property
        def brake_position(self) -> float: ...
        @property
        def rpm(self) -> float: ...
        @property
        def ground_fl(self) -> int: ...
        @property
        def ground_fr(self) -> int: ...
        @property
        def ground_rr(self) -> int: ...
        @property
        def ground_rl(self) -> int: ...
    class FirstVisibleSurface(nodes.AnyNode):
        unknown_1: bytes
        gear: int
        unknown_2: bytes
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class VisibleSurface(nodes.AnyNode):
        unknown_1: bytes
        contact_flags: int
        unknown_2: bytes
        icing: list[int]
        unknown_3: bytes
        ground_flags: int
        air_control_flags: int
        gear_byte: int
        dirt: list[int]
        unknown_4: int
        wetness: int
        time_factor: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_gear(self) -> bool: ...
        @property
        def gear(self) -> int: ...
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
