# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxVehicleState(runtime.AnyNode):
    """Where a car is at one moment, and what it is doing: the content of a ghost's
    samples. "From a to b" says what a field's least and greatest values stand
    for, with even steps between them.
    
    A heading h and a pitch p give the direction (cos h cos p, sin h cos p, sin p).
    
    Instances give the steering, pedals, engine and wheels in their usual units,
    under the same names in every layout. They use only arithmetic, so a program
    can also evaluate them on whole columns of samples.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCar.Sample.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleVis.EntRecordDelta.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxVehicleState, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class CarState(runtime.AnyNode):
        """A sample up to ManiaPlanet (CSceneVehicleCar). A sample can be empty."""
        SEQ_FIELDS = ["early_motion", "network_motion", "motion", "angular_velocity", "sunrise_drive", "drive", "core", "rest"]
        def __init__(self, sample_format, _io, _parent=None, _root=None):
            super(GbxVehicleState.CarState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.sample_format = sample_format
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if  ((self._io.size() > 0) and (self.is_early)) :
                pass
                self._debug['early_motion']['start'] = self._io.pos()
                self.early_motion = GbxVehicleState.EarlyPose(self._io, self, self._root)
                self.early_motion._read()
                self._debug['early_motion']['end'] = self._io.pos()

            if  ((self._io.size() > 0) and (self.is_relayed)) :
                pass
                self._debug['network_motion']['start'] = self._io.pos()
                self.network_motion = GbxVehicleState.NetworkPose(self._io, self, self._root)
                self.network_motion._read()
                self._debug['network_motion']['end'] = self._io.pos()

            if  ((self._io.size() > 0) and ((not (self.is_early))) and ((not (self.is_relayed))) and ((not (self.is_visible)))) :
                pass
                self._debug['motion']['start'] = self._io.pos()
                self.motion = GbxVehicleState.Pose(self._io, self, self._root)
                self.motion._read()
                self._debug['motion']['end'] = self._io.pos()

            if  ((self._io.size() > 0) and ((not (self.is_relayed))) and ((not (self.is_visible)))) :
                pass
                self._debug['angular_velocity']['start'] = self._io.pos()
                self.angular_velocity = GbxVehicleState.PackedVector(self._io, self, self._root)
                self.angular_velocity._read()
                self._debug['angular_velocity']['end'] = self._io.pos()

            if  ((self._io.size() > 0) and (self.is_sunrise)) :
                pass
                self._debug['sunrise_drive']['start'] = self._io.pos()
                self.sunrise_drive = GbxVehicleState.SunriseDriveState(self._io, self, self._root)
                self.sunrise_drive._read()
                self._debug['sunrise_drive']['end'] = self._io.pos()

            if  ((self._io.size() > 0) and (self.sample_format >= 8) and ((not (self.is_relayed))) and ((not (self.is_visible)))) :
                pass
                self._debug['drive']['start'] = self._io.pos()
                self.drive = GbxVehicleState.DriveState(self._io, self, self._root)
                self.drive._read()
                self._debug['drive']['end'] = self._io.pos()

            if  ((self._io.size() > 0) and (self.is_visible)) :
                pass
                self._debug['core']['start'] = self._io.pos()
                self.core = GbxVehicleState.VisibleCore(self._io, self, self._root)
                self.core._read()
                self._debug['core']['end'] = self._io.pos()

            self._debug['rest']['start'] = self._io.pos()
            self.rest = self._io.read_bytes_full()
            self._debug['rest']['end'] = self._io.pos()


        @property
        def is_early(self):
            """Formats 3 to 6 are taken to start as 2 does, since the pose changed with 7."""
            return self.sample_format < 7

        @property
        def is_relayed(self):
            return self.sample_format == 13

        @property
        def is_sunrise(self):
            return self.sample_format == 7

        @property
        def is_visible(self):
            """From format 17 on, the pose comes last, as in Trackmania 2020. No real file has shown it."""
            return self.sample_format >= 17


    class CoarseRotation(runtime.AnyNode):
        """A `packed_rotation` in three bytes."""
        SEQ_FIELDS = ["angle", "heading", "pitch"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.CoarseRotation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['angle']['start'] = self._io.pos()
            self.angle = self._io.read_u1()
            self._debug['angle']['end'] = self._io.pos()
            self._debug['heading']['start'] = self._io.pos()
            self.heading = self._io.read_s1()
            self._debug['heading']['end'] = self._io.pos()
            self._debug['pitch']['start'] = self._io.pos()
            self.pitch = self._io.read_s1()
            self._debug['pitch']['end'] = self._io.pos()


    class DriveState(runtime.AnyNode):
        """The engine, pedals and wheels, from format 8 on. The gear is not recorded.
        From ManiaPlanet on, the pedals take a moment to follow the keys, and
        braking cuts the gas.
        """
        SEQ_FIELDS = ["forward_speed", "side_speed", "engine_speed", "wheel_turns", "steer", "gas", "brake", "unknown", "turbo", "front_wheel_angle", "wheels", "turbo_flags", "wheel_flags"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.DriveState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['forward_speed']['start'] = self._io.pos()
            self.forward_speed = self._io.read_u2le()
            self._debug['forward_speed']['end'] = self._io.pos()
            self._debug['side_speed']['start'] = self._io.pos()
            self.side_speed = self._io.read_u2le()
            self._debug['side_speed']['end'] = self._io.pos()
            self._debug['engine_speed']['start'] = self._io.pos()
            self.engine_speed = self._io.read_u2le()
            self._debug['engine_speed']['end'] = self._io.pos()
            self._debug['wheel_turns']['start'] = self._io.pos()
            self._debug['wheel_turns']['arr'] = []
            self.wheel_turns = []
            for i in runtime.counted(self._io, 4):
                self._debug['wheel_turns']['arr'].append({'start': self._io.pos()})
                self.wheel_turns.append(self._io.read_u2le())
                self._debug['wheel_turns']['arr'][i]['end'] = self._io.pos()

            self._debug['wheel_turns']['end'] = self._io.pos()
            self._debug['steer']['start'] = self._io.pos()
            self.steer = self._io.read_u1()
            self._debug['steer']['end'] = self._io.pos()
            self._debug['gas']['start'] = self._io.pos()
            self.gas = self._io.read_u1()
            self._debug['gas']['end'] = self._io.pos()
            self._debug['brake']['start'] = self._io.pos()
            self.brake = self._io.read_u1()
            self._debug['brake']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_bytes(4)
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['turbo']['start'] = self._io.pos()
            self.turbo = self._io.read_u1()
            self._debug['turbo']['end'] = self._io.pos()
            self._debug['front_wheel_angle']['start'] = self._io.pos()
            self.front_wheel_angle = self._io.read_u1()
            self._debug['front_wheel_angle']['end'] = self._io.pos()
            self._debug['wheels']['start'] = self._io.pos()
            self._debug['wheels']['arr'] = []
            self.wheels = []
            for i in runtime.counted(self._io, 4):
                self._debug['wheels']['arr'].append({'start': self._io.pos()})
                _t_wheels = GbxVehicleState.WheelContact(self._io, self, self._root)
                try:
                    _t_wheels._read()
                finally:
                    self.wheels.append(_t_wheels)
                self._debug['wheels']['arr'][i]['end'] = self._io.pos()

            self._debug['wheels']['end'] = self._io.pos()
            self._debug['turbo_flags']['start'] = self._io.pos()
            self.turbo_flags = self._io.read_u1()
            self._debug['turbo_flags']['end'] = self._io.pos()
            self._debug['wheel_flags']['start'] = self._io.pos()
            self.wheel_flags = self._io.read_u2le()
            self._debug['wheel_flags']['end'] = self._io.pos()


        @property
        def brake_position(self):
            """From 0 to 1."""
            if hasattr(self, '_m_brake_position'):
                return self._m_brake_position

            self._m_brake_position = self.brake / 255.0
            return getattr(self, '_m_brake_position', None)

        @property
        def gas_position(self):
            """From 0 to 1."""
            if hasattr(self, '_m_gas_position'):
                return self._m_gas_position

            self._m_gas_position = self.gas / 255.0
            return getattr(self, '_m_gas_position', None)

        @property
        def ground_fl(self):
            """1 while the front left wheel touches the ground."""
            return self.wheel_flags >> 7 & 1

        @property
        def ground_fr(self):
            """1 while the front right wheel touches the ground."""
            return self.wheel_flags >> 9 & 1

        @property
        def ground_rl(self):
            """1 while the rear left wheel touches the ground."""
            return self.wheel_flags >> 13 & 1

        @property
        def ground_rr(self):
            """1 while the rear right wheel touches the ground."""
            return self.wheel_flags >> 11 & 1

        @property
        def rpm(self):
            """Revolutions a minute."""
            if hasattr(self, '_m_rpm'):
                return self._m_rpm

            self._m_rpm = (self.engine_speed * 30000.0) / 65535.0
            return getattr(self, '_m_rpm', None)

        @property
        def steer_position(self):
            """From -1, fully left, to 1. The game rounds down, so 127 is straight ahead."""
            if hasattr(self, '_m_steer_position'):
                return self._m_steer_position

            self._m_steer_position = ((self.steer - 127) - self.steer // 255) / 127.0
            return getattr(self, '_m_steer_position', None)


    class EarlyPose(runtime.AnyNode):
        """The same in TrackMania 1.0 and Power Up. No source describes it. In the two
        real files, the velocity is that of the positions, and the car faces along it.
        """
        SEQ_FIELDS = ["flags", "position", "rotation", "velocity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.EarlyPose, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()
            if not self.flags == 112:
                raise kaitaistruct.ValidationNotEqualError(112, self.flags, self._io, u"/types/early_pose/seq/0")
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = GbxVehicleState.CoarseRotation(self._io, self, self._root)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['velocity']['start'] = self._io.pos()
            self.velocity = GbxVehicleState.PackedVector(self._io, self, self._root)
            self.velocity._read()
            self._debug['velocity']['end'] = self._io.pos()


    class FirstVisibleSurface(runtime.AnyNode):
        """What follows the pose in a `visible_state` of 162 bytes. It is inferred from real files."""
        SEQ_FIELDS = ["unknown_1", "gear", "unknown_2"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.FirstVisibleSurface, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_bytes(69)
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['gear']['start'] = self._io.pos()
            self.gear = self._io.read_u4le()
            self._debug['gear']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_bytes(20)
            self._debug['unknown_2']['end'] = self._io.pos()


    class NetworkPose(runtime.AnyNode):
        """The same in format 13, as a server relays it, without a velocity."""
        SEQ_FIELDS = ["position", "rotation"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.NetworkPose, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self._debug['position']['arr'] = []
            self.position = []
            for i in runtime.counted(self._io, 3):
                self._debug['position']['arr'].append({'start': self._io.pos()})
                _t_position = GbxVehicleState.PackedCoordinate(self._io, self, self._root)
                try:
                    _t_position._read()
                finally:
                    self.position.append(_t_position)
                self._debug['position']['arr'][i]['end'] = self._io.pos()

            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = GbxVehicleState.PackedRotation(self._io, self, self._root)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()


    class PackedCoordinate(runtime.AnyNode):
        """A coordinate in steps of 2 mm."""
        SEQ_FIELDS = ["high", "low"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.PackedCoordinate, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['high']['start'] = self._io.pos()
            self.high = self._io.read_u1()
            self._debug['high']['end'] = self._io.pos()
            self._debug['low']['start'] = self._io.pos()
            self.low = self._io.read_u2le()
            self._debug['low']['end'] = self._io.pos()


        @property
        def millimetres(self):
            return ((self.high * 65536 + self.low) - 8388608) * 2


    class PackedRotation(runtime.AnyNode):
        """The quaternion (axis sin a, cos a), which turns the car's forward axis z into the world."""
        SEQ_FIELDS = ["angle", "heading", "pitch"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.PackedRotation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['angle']['start'] = self._io.pos()
            self.angle = self._io.read_u2le()
            self._debug['angle']['end'] = self._io.pos()
            self._debug['heading']['start'] = self._io.pos()
            self.heading = self._io.read_s2le()
            self._debug['heading']['end'] = self._io.pos()
            self._debug['pitch']['start'] = self._io.pos()
            self.pitch = self._io.read_s2le()
            self._debug['pitch']['end'] = self._io.pos()


    class PackedVector(runtime.AnyNode):
        """A length and a direction."""
        SEQ_FIELDS = ["log_length", "heading", "pitch"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.PackedVector, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['log_length']['start'] = self._io.pos()
            self.log_length = self._io.read_s2le()
            self._debug['log_length']['end'] = self._io.pos()
            self._debug['heading']['start'] = self._io.pos()
            self.heading = self._io.read_s1()
            self._debug['heading']['end'] = self._io.pos()
            self._debug['pitch']['start'] = self._io.pos()
            self.pitch = self._io.read_s1()
            self._debug['pitch']['end'] = self._io.pos()


    class Pose(runtime.AnyNode):
        """A car's place, rotation and velocity, from TrackMania Sunrise on."""
        SEQ_FIELDS = ["position", "rotation", "velocity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.Pose, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = GbxVehicleState.PackedRotation(self._io, self, self._root)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['velocity']['start'] = self._io.pos()
            self.velocity = GbxVehicleState.PackedVector(self._io, self, self._root)
            self.velocity._read()
            self._debug['velocity']['end'] = self._io.pos()


    class SunriseDriveState(runtime.AnyNode):
        """The engine, wheels and pedals in format 7. No source describes it. In the
        real files, the steering and pedals follow the inputs, and a wheel's contact
        bit follows its damper.
        """
        SEQ_FIELDS = ["forward_speed", "side_speed", "engine_speed", "turbo", "front_wheel_angle", "wheels", "wheel_flags", "unknown", "steer", "gas", "brake"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.SunriseDriveState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['forward_speed']['start'] = self._io.pos()
            self.forward_speed = self._io.read_u2le()
            self._debug['forward_speed']['end'] = self._io.pos()
            self._debug['side_speed']['start'] = self._io.pos()
            self.side_speed = self._io.read_u2le()
            self._debug['side_speed']['end'] = self._io.pos()
            self._debug['engine_speed']['start'] = self._io.pos()
            self.engine_speed = self._io.read_u2le()
            self._debug['engine_speed']['end'] = self._io.pos()
            self._debug['turbo']['start'] = self._io.pos()
            self.turbo = self._io.read_u1()
            self._debug['turbo']['end'] = self._io.pos()
            self._debug['front_wheel_angle']['start'] = self._io.pos()
            self.front_wheel_angle = self._io.read_u1()
            self._debug['front_wheel_angle']['end'] = self._io.pos()
            self._debug['wheels']['start'] = self._io.pos()
            self.wheels = self._io.read_bytes(12)
            self._debug['wheels']['end'] = self._io.pos()
            self._debug['wheel_flags']['start'] = self._io.pos()
            self.wheel_flags = self._io.read_u2le()
            self._debug['wheel_flags']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_bytes(2)
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['steer']['start'] = self._io.pos()
            self.steer = self._io.read_u1()
            self._debug['steer']['end'] = self._io.pos()
            self._debug['gas']['start'] = self._io.pos()
            self.gas = self._io.read_u1()
            self._debug['gas']['end'] = self._io.pos()
            self._debug['brake']['start'] = self._io.pos()
            self.brake = self._io.read_u1()
            self._debug['brake']['end'] = self._io.pos()


        @property
        def brake_position(self):
            """From 0 to 1."""
            if hasattr(self, '_m_brake_position'):
                return self._m_brake_position

            self._m_brake_position = self.brake / 255.0
            return getattr(self, '_m_brake_position', None)

        @property
        def gas_position(self):
            """From 0 to 1."""
            if hasattr(self, '_m_gas_position'):
                return self._m_gas_position

            self._m_gas_position = self.gas / 255.0
            return getattr(self, '_m_gas_position', None)

        @property
        def ground_fl(self):
            """1 while the front left wheel touches the ground."""
            return self.wheel_flags >> 2 & 1

        @property
        def ground_fr(self):
            """1 while the front right wheel touches the ground."""
            return self.wheel_flags >> 4 & 1

        @property
        def ground_rl(self):
            """1 while the rear left wheel touches the ground."""
            return self.wheel_flags >> 8 & 1

        @property
        def ground_rr(self):
            """1 while the rear right wheel touches the ground."""
            return self.wheel_flags >> 6 & 1

        @property
        def rpm(self):
            """Revolutions a minute."""
            if hasattr(self, '_m_rpm'):
                return self._m_rpm

            self._m_rpm = (self.engine_speed * 30000.0) / 65535.0
            return getattr(self, '_m_rpm', None)

        @property
        def steer_position(self):
            """From -1, fully left, to 1. The game rounds down, so 127 is straight ahead."""
            if hasattr(self, '_m_steer_position'):
                return self._m_steer_position

            self._m_steer_position = ((self.steer - 127) - self.steer // 255) / 127.0
            return getattr(self, '_m_steer_position', None)


    class VisibleCore(runtime.AnyNode):
        """The start of a `visible_state`."""
        SEQ_FIELDS = ["unknown_1", "side_speed", "engine_speed", "wheel_turns", "steer", "gas", "unknown_3", "brake", "unknown_4", "turbo_time", "unknown_5", "wheels", "turbo_flags", "slip_flags", "unknown_6", "motion"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.VisibleCore, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_bytes(2)
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['side_speed']['start'] = self._io.pos()
            self.side_speed = self._io.read_u2le()
            self._debug['side_speed']['end'] = self._io.pos()
            self._debug['engine_speed']['start'] = self._io.pos()
            self.engine_speed = self._io.read_u2le()
            self._debug['engine_speed']['end'] = self._io.pos()
            self._debug['wheel_turns']['start'] = self._io.pos()
            self._debug['wheel_turns']['arr'] = []
            self.wheel_turns = []
            for i in runtime.counted(self._io, 4):
                self._debug['wheel_turns']['arr'].append({'start': self._io.pos()})
                self.wheel_turns.append(self._io.read_u2le())
                self._debug['wheel_turns']['arr'][i]['end'] = self._io.pos()

            self._debug['wheel_turns']['end'] = self._io.pos()
            self._debug['steer']['start'] = self._io.pos()
            self.steer = self._io.read_u1()
            self._debug['steer']['end'] = self._io.pos()
            self._debug['gas']['start'] = self._io.pos()
            self.gas = self._io.read_u1()
            self._debug['gas']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_bytes(2)
            self._debug['unknown_3']['end'] = self._io.pos()
            self._debug['brake']['start'] = self._io.pos()
            self.brake = self._io.read_u1()
            self._debug['brake']['end'] = self._io.pos()
            self._debug['unknown_4']['start'] = self._io.pos()
            self.unknown_4 = self._io.read_bytes(2)
            self._debug['unknown_4']['end'] = self._io.pos()
            self._debug['turbo_time']['start'] = self._io.pos()
            self.turbo_time = self._io.read_u1()
            self._debug['turbo_time']['end'] = self._io.pos()
            self._debug['unknown_5']['start'] = self._io.pos()
            self.unknown_5 = self._io.read_u1()
            self._debug['unknown_5']['end'] = self._io.pos()
            self._debug['wheels']['start'] = self._io.pos()
            self._debug['wheels']['arr'] = []
            self.wheels = []
            for i in runtime.counted(self._io, 4):
                self._debug['wheels']['arr'].append({'start': self._io.pos()})
                _t_wheels = GbxVehicleState.WheelContact(self._io, self, self._root)
                try:
                    _t_wheels._read()
                finally:
                    self.wheels.append(_t_wheels)
                self._debug['wheels']['arr'][i]['end'] = self._io.pos()

            self._debug['wheels']['end'] = self._io.pos()
            self._debug['turbo_flags']['start'] = self._io.pos()
            self.turbo_flags = self._io.read_u1()
            self._debug['turbo_flags']['end'] = self._io.pos()
            self._debug['slip_flags']['start'] = self._io.pos()
            self.slip_flags = self._io.read_u2le()
            self._debug['slip_flags']['end'] = self._io.pos()
            self._debug['unknown_6']['start'] = self._io.pos()
            self.unknown_6 = self._io.read_bytes(13)
            self._debug['unknown_6']['end'] = self._io.pos()
            self._debug['motion']['start'] = self._io.pos()
            self.motion = GbxVehicleState.Pose(self._io, self, self._root)
            self.motion._read()
            self._debug['motion']['end'] = self._io.pos()


        @property
        def brake_position(self):
            """From 0 to 1."""
            if hasattr(self, '_m_brake_position'):
                return self._m_brake_position

            self._m_brake_position = self.brake / 255.0
            return getattr(self, '_m_brake_position', None)

        @property
        def gas_position(self):
            """From 0 to 1."""
            if hasattr(self, '_m_gas_position'):
                return self._m_gas_position

            self._m_gas_position = self.gas / 255.0
            return getattr(self, '_m_gas_position', None)

        @property
        def ground_fl(self):
            """1 while the front left wheel touches the ground."""
            return self.slip_flags >> 7 & 1

        @property
        def ground_fr(self):
            """1 while the front right wheel touches the ground."""
            return self.slip_flags >> 9 & 1

        @property
        def ground_rl(self):
            """1 while the rear left wheel touches the ground."""
            return self.slip_flags >> 13 & 1

        @property
        def ground_rr(self):
            """1 while the rear right wheel touches the ground."""
            return self.slip_flags >> 11 & 1

        @property
        def rpm(self):
            """Revolutions a minute."""
            if hasattr(self, '_m_rpm'):
                return self._m_rpm

            self._m_rpm = (self.engine_speed * 30000.0) / 65535.0
            return getattr(self, '_m_rpm', None)

        @property
        def steer_position(self):
            """From -1, fully left, to 1. The game rounds down, so 127 is straight ahead."""
            if hasattr(self, '_m_steer_position'):
                return self._m_steer_position

            self._m_steer_position = ((self.steer - 127) - self.steer // 255) / 127.0
            return getattr(self, '_m_steer_position', None)


    class VisibleState(runtime.AnyNode):
        """A sample of Trackmania 2020 (CSceneVehicleVis). Real files have 103, 107, 116 or 162 bytes."""
        SEQ_FIELDS = ["core", "surface", "first_surface", "rest"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.VisibleState, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['core']['start'] = self._io.pos()
            self.core = GbxVehicleState.VisibleCore(self._io, self, self._root)
            self.core._read()
            self._debug['core']['end'] = self._io.pos()
            if  ((self._io.size() >= 103) and ((not (self.is_first_build)))) :
                pass
                self._debug['surface']['start'] = self._io.pos()
                self.surface = GbxVehicleState.VisibleSurface(self._io, self, self._root)
                self.surface._read()
                self._debug['surface']['end'] = self._io.pos()

            if self.is_first_build:
                pass
                self._debug['first_surface']['start'] = self._io.pos()
                self.first_surface = GbxVehicleState.FirstVisibleSurface(self._io, self, self._root)
                self.first_surface._read()
                self._debug['first_surface']['end'] = self._io.pos()

            self._debug['rest']['start'] = self._io.pos()
            self.rest = self._io.read_bytes_full()
            self._debug['rest']['end'] = self._io.pos()


        @property
        def is_first_build(self):
            """The builds of the year 2020 store whole words after the pose."""
            if hasattr(self, '_m_is_first_build'):
                return self._m_is_first_build

            self._m_is_first_build = self._io.size() == 162
            return getattr(self, '_m_is_first_build', None)


    class VisibleSurface(runtime.AnyNode):
        """What follows the pose in a `visible_state`."""
        SEQ_FIELDS = ["unknown_1", "contact_flags", "unknown_2", "icing", "unknown_3", "ground_flags", "air_control_flags", "gear_byte", "dirt", "unknown_4", "wetness", "time_factor"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.VisibleSurface, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_bytes(7)
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['contact_flags']['start'] = self._io.pos()
            self.contact_flags = self._io.read_u1()
            self._debug['contact_flags']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_bytes(4)
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['icing']['start'] = self._io.pos()
            self._debug['icing']['arr'] = []
            self.icing = []
            for i in runtime.counted(self._io, 4):
                self._debug['icing']['arr'].append({'start': self._io.pos()})
                self.icing.append(self._io.read_u1())
                self._debug['icing']['arr'][i]['end'] = self._io.pos()

            self._debug['icing']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_bytes(4)
            self._debug['unknown_3']['end'] = self._io.pos()
            self._debug['ground_flags']['start'] = self._io.pos()
            self.ground_flags = self._io.read_u1()
            self._debug['ground_flags']['end'] = self._io.pos()
            self._debug['air_control_flags']['start'] = self._io.pos()
            self.air_control_flags = self._io.read_u1()
            self._debug['air_control_flags']['end'] = self._io.pos()
            self._debug['gear_byte']['start'] = self._io.pos()
            self.gear_byte = self._io.read_u1()
            self._debug['gear_byte']['end'] = self._io.pos()
            self._debug['dirt']['start'] = self._io.pos()
            self._debug['dirt']['arr'] = []
            self.dirt = []
            for i in runtime.counted(self._io, 4):
                self._debug['dirt']['arr'].append({'start': self._io.pos()})
                self.dirt.append(self._io.read_u2le())
                self._debug['dirt']['arr'][i]['end'] = self._io.pos()

            self._debug['dirt']['end'] = self._io.pos()
            self._debug['unknown_4']['start'] = self._io.pos()
            self.unknown_4 = self._io.read_u1()
            self._debug['unknown_4']['end'] = self._io.pos()
            self._debug['wetness']['start'] = self._io.pos()
            self.wetness = self._io.read_u1()
            self._debug['wetness']['end'] = self._io.pos()
            self._debug['time_factor']['start'] = self._io.pos()
            self.time_factor = self._io.read_u1()
            self._debug['time_factor']['end'] = self._io.pos()


        @property
        def gear(self):
            """0 is reverse."""
            return self.gear_byte >> 2

        @property
        def has_gear(self):
            """Some tools that write ghosts leave the byte at 0."""
            return self.gear_byte & 3 == 1


    class WheelContact(runtime.AnyNode):
        """A wheel's suspension, and what it runs on."""
        SEQ_FIELDS = ["damper_length", "material"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxVehicleState.WheelContact, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['damper_length']['start'] = self._io.pos()
            self.damper_length = self._io.read_u1()
            self._debug['damper_length']['end'] = self._io.pos()
            self._debug['material']['start'] = self._io.pos()
            self.material = self._io.read_u1()
            self._debug['material']['end'] = self._io.pos()


GbxVehicleState._ksy = runtime.Layout(('gbx_vehicle_state',))
GbxVehicleState.CarState._ksy = runtime.Layout(('gbx_vehicle_state', 'car_state'), params=('sample_format',), fields=('early_motion', 'network_motion', 'motion', 'angular_velocity', 'sunrise_drive', 'drive', 'core', 'rest'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), values=('is_early', 'is_relayed', 'is_sunrise', 'is_visible'))
GbxVehicleState.Pose._ksy = runtime.Layout(('gbx_vehicle_state', 'pose'), fields=('position', 'rotation', 'velocity'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), dtype=[('position', [('x', '<f4'), ('y', '<f4'), ('z', '<f4')]), ('rotation', [('angle', '<u2'), ('heading', '<i2'), ('pitch', '<i2')]), ('velocity', [('log_length', '<i2'), ('heading', '<i1'), ('pitch', '<i1')])])
GbxVehicleState.EarlyPose._ksy = runtime.Layout(('gbx_vehicle_state', 'early_pose'), fields=('flags', 'position', 'rotation', 'velocity'), holds=(('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), allowed=(('flags', (112,)),), dtype=[('flags', '<u1'), ('position', [('x', '<f4'), ('y', '<f4'), ('z', '<f4')]), ('rotation', [('angle', '<u1'), ('heading', '<i1'), ('pitch', '<i1')]), ('velocity', [('log_length', '<i2'), ('heading', '<i1'), ('pitch', '<i1')])])
GbxVehicleState.NetworkPose._ksy = runtime.Layout(('gbx_vehicle_state', 'network_pose'), fields=('position', 'rotation'), holds=(('', True, 3, 3), ('', False, 0, None)), dtype=[('position', [('high', '<u1'), ('low', '<u2')], (3,)), ('rotation', [('angle', '<u2'), ('heading', '<i2'), ('pitch', '<i2')])])
GbxVehicleState.PackedCoordinate._ksy = runtime.Layout(('gbx_vehicle_state', 'packed_coordinate'), fields=('high', 'low'), holds=(('<B', False, 0, None), ('<H', False, 0, None)), values=('millimetres',))
GbxVehicleState.PackedRotation._ksy = runtime.Layout(('gbx_vehicle_state', 'packed_rotation'), fields=('angle', 'heading', 'pitch'), holds=(('<H', False, 0, None), ('<h', False, 0, None), ('<h', False, 0, None)))
GbxVehicleState.CoarseRotation._ksy = runtime.Layout(('gbx_vehicle_state', 'coarse_rotation'), fields=('angle', 'heading', 'pitch'), holds=(('<B', False, 0, None), ('<b', False, 0, None), ('<b', False, 0, None)))
GbxVehicleState.PackedVector._ksy = runtime.Layout(('gbx_vehicle_state', 'packed_vector'), fields=('log_length', 'heading', 'pitch'), holds=(('<h', False, 0, None), ('<b', False, 0, None), ('<b', False, 0, None)), row='<hbb', dtype=[('log_length', '<i2'), ('heading', '<i1'), ('pitch', '<i1')])
GbxVehicleState.SunriseDriveState._ksy = runtime.Layout(('gbx_vehicle_state', 'sunrise_drive_state'), fields=('forward_speed', 'side_speed', 'engine_speed', 'turbo', 'front_wheel_angle', 'wheels', 'wheel_flags', 'unknown', 'steer', 'gas', 'brake'), holds=(('<H', False, 0, None), ('<H', False, 0, None), ('<H', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('bytes', False, 12, 12), ('<H', False, 0, None), ('bytes', False, 2, 2), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)), values=('steer_position', 'gas_position', 'brake_position', 'rpm', 'ground_fl', 'ground_fr', 'ground_rr', 'ground_rl'), bits=(('ground_fl', ('wheel_flags', 4)), ('ground_fr', ('wheel_flags', 16)), ('ground_rr', ('wheel_flags', 64)), ('ground_rl', ('wheel_flags', 256))), dtype=[('forward_speed', '<u2'), ('side_speed', '<u2'), ('engine_speed', '<u2'), ('turbo', '<u1'), ('front_wheel_angle', '<u1'), ('wheels', 'u1', (12,)), ('wheel_flags', '<u2'), ('unknown', 'u1', (2,)), ('steer', '<u1'), ('gas', '<u1'), ('brake', '<u1')])
GbxVehicleState.DriveState._ksy = runtime.Layout(('gbx_vehicle_state', 'drive_state'), fields=('forward_speed', 'side_speed', 'engine_speed', 'wheel_turns', 'steer', 'gas', 'brake', 'unknown', 'turbo', 'front_wheel_angle', 'wheels', 'turbo_flags', 'wheel_flags'), holds=(('<H', False, 0, None), ('<H', False, 0, None), ('<H', False, 0, None), ('<H', True, 4, 4), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('bytes', False, 4, 4), ('<B', False, 0, None), ('<B', False, 0, None), ('', True, 4, 4), ('<B', False, 0, None), ('<H', False, 0, None)), values=('steer_position', 'gas_position', 'brake_position', 'rpm', 'ground_fl', 'ground_fr', 'ground_rr', 'ground_rl'), bits=(('ground_fl', ('wheel_flags', 128)), ('ground_fr', ('wheel_flags', 512)), ('ground_rr', ('wheel_flags', 2048)), ('ground_rl', ('wheel_flags', 8192))), dtype=[('forward_speed', '<u2'), ('side_speed', '<u2'), ('engine_speed', '<u2'), ('wheel_turns', '<u2', (4,)), ('steer', '<u1'), ('gas', '<u1'), ('brake', '<u1'), ('unknown', 'u1', (4,)), ('turbo', '<u1'), ('front_wheel_angle', '<u1'), ('wheels', [('damper_length', '<u1'), ('material', '<u1')], (4,)), ('turbo_flags', '<u1'), ('wheel_flags', '<u2')])
GbxVehicleState.WheelContact._ksy = runtime.Layout(('gbx_vehicle_state', 'wheel_contact'), fields=('damper_length', 'material'), holds=(('<B', False, 0, None), ('<B', False, 0, None)))
GbxVehicleState.VisibleState._ksy = runtime.Layout(('gbx_vehicle_state', 'visible_state'), fields=('core', 'surface', 'first_surface', 'rest'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('bytes', False, 0, None)), values=('is_first_build',))
GbxVehicleState.VisibleCore._ksy = runtime.Layout(('gbx_vehicle_state', 'visible_core'), fields=('unknown_1', 'side_speed', 'engine_speed', 'wheel_turns', 'steer', 'gas', 'unknown_3', 'brake', 'unknown_4', 'turbo_time', 'unknown_5', 'wheels', 'turbo_flags', 'slip_flags', 'unknown_6', 'motion'), holds=(('bytes', False, 2, 2), ('<H', False, 0, None), ('<H', False, 0, None), ('<H', True, 4, 4), ('<B', False, 0, None), ('<B', False, 0, None), ('bytes', False, 2, 2), ('<B', False, 0, None), ('bytes', False, 2, 2), ('<B', False, 0, None), ('<B', False, 0, None), ('', True, 4, 4), ('<B', False, 0, None), ('<H', False, 0, None), ('bytes', False, 13, 13), ('', False, 0, None)), values=('steer_position', 'gas_position', 'brake_position', 'rpm', 'ground_fl', 'ground_fr', 'ground_rr', 'ground_rl'), bits=(('ground_fl', ('slip_flags', 128)), ('ground_fr', ('slip_flags', 512)), ('ground_rr', ('slip_flags', 2048)), ('ground_rl', ('slip_flags', 8192))), dtype=[('unknown_1', 'u1', (2,)), ('side_speed', '<u2'), ('engine_speed', '<u2'), ('wheel_turns', '<u2', (4,)), ('steer', '<u1'), ('gas', '<u1'), ('unknown_3', 'u1', (2,)), ('brake', '<u1'), ('unknown_4', 'u1', (2,)), ('turbo_time', '<u1'), ('unknown_5', '<u1'), ('wheels', [('damper_length', '<u1'), ('material', '<u1')], (4,)), ('turbo_flags', '<u1'), ('slip_flags', '<u2'), ('unknown_6', 'u1', (13,)), ('motion', [('position', [('x', '<f4'), ('y', '<f4'), ('z', '<f4')]), ('rotation', [('angle', '<u2'), ('heading', '<i2'), ('pitch', '<i2')]), ('velocity', [('log_length', '<i2'), ('heading', '<i1'), ('pitch', '<i1')])])])
GbxVehicleState.FirstVisibleSurface._ksy = runtime.Layout(('gbx_vehicle_state', 'first_visible_surface'), fields=('unknown_1', 'gear', 'unknown_2'), holds=(('bytes', False, 69, 69), ('<I', False, 0, None), ('bytes', False, 20, 20)), dtype=[('unknown_1', 'u1', (69,)), ('gear', '<u4'), ('unknown_2', 'u1', (20,))])
GbxVehicleState.VisibleSurface._ksy = runtime.Layout(('gbx_vehicle_state', 'visible_surface'), fields=('unknown_1', 'contact_flags', 'unknown_2', 'icing', 'unknown_3', 'ground_flags', 'air_control_flags', 'gear_byte', 'dirt', 'unknown_4', 'wetness', 'time_factor'), holds=(('bytes', False, 7, 7), ('<B', False, 0, None), ('bytes', False, 4, 4), ('<B', True, 4, 4), ('bytes', False, 4, 4), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None), ('<H', True, 4, 4), ('<B', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)), values=('has_gear', 'gear'), bits=(('gear', ('gear_byte', 252)),), dtype=[('unknown_1', 'u1', (7,)), ('contact_flags', '<u1'), ('unknown_2', 'u1', (4,)), ('icing', '<u1', (4,)), ('unknown_3', 'u1', (4,)), ('ground_flags', '<u1'), ('air_control_flags', '<u1'), ('gear_byte', '<u1'), ('dirt', '<u2', (4,)), ('unknown_4', '<u1'), ('wetness', '<u1'), ('time_factor', '<u1')])
