# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_input_ticks = runtime.Lazy(globals(), 'gbx_input_ticks', '.gbx_input_ticks')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGhostValidation(runtime.AnyNode):
    """The chunks of a ghost that let a game drive the run again and check it: the
    player's inputs, and what they were played on.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.cs
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGhostValidation, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class AntiCheat(runtime.AnyNode):
        """Chunk 023, data for the detection of cheats."""
        SEQ_FIELDS = ["version", "unknown_1", "unknown_2", "unknown_3", "unknown_4", "unknown_5", "unknown_6", "unknown_7", "unknown_8", "unknown_9", "unknown_10"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.AntiCheat, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_1._read()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_s4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_3._read()
            self._debug['unknown_3']['end'] = self._io.pos()
            self._debug['unknown_4']['start'] = self._io.pos()
            self._debug['unknown_4']['arr'] = []
            self.unknown_4 = []
            for i in runtime.counted(self._io, 2):
                self._debug['unknown_4']['arr'].append({'start': self._io.pos()})
                self.unknown_4.append(self._io.read_s4le())
                self._debug['unknown_4']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_4']['end'] = self._io.pos()
            self._debug['unknown_5']['start'] = self._io.pos()
            self.unknown_5 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_5._read()
            self._debug['unknown_5']['end'] = self._io.pos()
            self._debug['unknown_6']['start'] = self._io.pos()
            self.unknown_6 = self._io.read_s4le()
            self._debug['unknown_6']['end'] = self._io.pos()
            self._debug['unknown_7']['start'] = self._io.pos()
            self.unknown_7 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_7._read()
            self._debug['unknown_7']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['unknown_8']['start'] = self._io.pos()
                self.unknown_8 = self._io.read_u1()
                self._debug['unknown_8']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['unknown_9']['start'] = self._io.pos()
                self._debug['unknown_9']['arr'] = []
                self.unknown_9 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_9']['arr'].append({'start': self._io.pos()})
                    self.unknown_9.append(self._io.read_s4le())
                    self._debug['unknown_9']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_9']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_10']['start'] = self._io.pos()
                self._debug['unknown_10']['arr'] = []
                self.unknown_10 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_10']['arr'].append({'start': self._io.pos()})
                    self.unknown_10.append(self._io.read_u1())
                    self._debug['unknown_10']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_10']['end'] = self._io.pos()



    class DrivenMap(runtime.AnyNode):
        """Chunk 010."""
        SEQ_FIELDS = ["map_uid"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.DrivenMap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['map_uid']['start'] = self._io.pos()
            self.map_uid = gbx_common.GbxCommon.OpeningId(self._io)
            self.map_uid._read()
            self._debug['map_uid']['end'] = self._io.pos()


    class GameBuild(runtime.AnyNode):
        """The program and computer that recorded the run."""
        SEQ_FIELDS = ["exe_version", "exe_checksum", "os_kind", "cpu_kind"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.GameBuild, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['exe_version']['start'] = self._io.pos()
            self.exe_version = gbx_common.GbxCommon.Text(self._io)
            self.exe_version._read()
            self._debug['exe_version']['end'] = self._io.pos()
            self._debug['exe_checksum']['start'] = self._io.pos()
            self.exe_checksum = self._io.read_u4le()
            self._debug['exe_checksum']['end'] = self._io.pos()
            self._debug['os_kind']['start'] = self._io.pos()
            self.os_kind = self._io.read_s4le()
            self._debug['os_kind']['end'] = self._io.pos()
            self._debug['cpu_kind']['start'] = self._io.pos()
            self.cpu_kind = self._io.read_s4le()
            self._debug['cpu_kind']['end'] = self._io.pos()


    class InputEvent(runtime.AnyNode):
        """One change of a control."""
        SEQ_FIELDS = ["time", "control_index", "value"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.InputEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_u4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['control_index']['start'] = self._io.pos()
            self.control_index = self._io.read_u1()
            self._debug['control_index']['end'] = self._io.pos()
            self._debug['value']['start'] = self._io.pos()
            self.value = self._io.read_u4le()
            self._debug['value']['end'] = self._io.pos()


        @property
        def position(self):
            """Of `Steer`, `Gas`, `AccelerateReal` and `BrakeReal`, from -65536 to 65536. A positive
            `Steer` is to the left, and a positive `Gas` accelerates. Both are the other way round in
            a log that has an event of `_FakeDontInverseAxis`. No real file has shown `Gas`.
            
            .. seealso::
               Source - https://github.com/donadigo/gbxtools/blob/152cd64/generate_input_file.py
            """
            if hasattr(self, '_m_position'):
                return self._m_position

            self._m_position = ((self.value & 16777215) ^ 8388608) - 8388608
            return getattr(self, '_m_position', None)

        @property
        def race_time(self):
            """Milliseconds from the start. Some replays from servers count from elsewhere: there the
            start is the event of `_FakeIsRaceRunning`.
            """
            if hasattr(self, '_m_race_time'):
                return self._m_race_time

            self._m_race_time = self.time - 100000
            return getattr(self, '_m_race_time', None)


    class InputLog(runtime.AnyNode):
        """Every change of a key, pedal or axis during the run. From TrackMania Forever
        on, `_FakeIsRaceRunning` marks the start and `_FakeFinishLine` the end of each
        lap. The last lap of a finished run ends at the chunk's `duration`.
        """
        SEQ_FIELDS = ["unknown_1", "num_controls", "controls", "num_events", "unknown_2", "events"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.InputLog, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['num_controls']['start'] = self._io.pos()
            self.num_controls = self._io.read_u4le()
            self._debug['num_controls']['end'] = self._io.pos()
            self._debug['controls']['start'] = self._io.pos()
            self._debug['controls']['arr'] = []
            self.controls = []
            for i in runtime.counted(self._io, self.num_controls):
                self._debug['controls']['arr'].append({'start': self._io.pos()})
                _t_controls = gbx_common.GbxCommon.OpeningId(self._io)
                try:
                    _t_controls._read()
                finally:
                    self.controls.append(_t_controls)
                self._debug['controls']['arr'][i]['end'] = self._io.pos()

            self._debug['controls']['end'] = self._io.pos()
            self._debug['num_events']['start'] = self._io.pos()
            self.num_events = self._io.read_u4le()
            self._debug['num_events']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_s4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['events']['start'] = self._io.pos()
            self._debug['events']['arr'] = []
            self.events = []
            for i in runtime.counted(self._io, self.num_events):
                self._debug['events']['arr'].append({'start': self._io.pos()})
                _t_events = GbxGhostValidation.InputEvent(self._io, self, self._root)
                try:
                    _t_events._read()
                finally:
                    self.events.append(_t_events)
                self._debug['events']['arr'][i]['end'] = self._io.pos()

            self._debug['events']['end'] = self._io.pos()


    class LongKey(runtime.AnyNode):
        """Chunk 01C, from ManiaPlanet on."""
        SEQ_FIELDS = ["security_key"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.LongKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['security_key']['start'] = self._io.pos()
            self.security_key = self._io.read_bytes(32)
            self._debug['security_key']['end'] = self._io.pos()


    class OldRun(runtime.AnyNode):
        """Chunks 011 and 019, of TrackMania United and Forever."""
        SEQ_FIELDS = ["duration", "inputs", "game", "race_settings", "seed"]
        def __init__(self, has_seed, _io, _parent=None, _root=None):
            super(GbxGhostValidation.OldRun, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_seed = has_seed
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['duration']['start'] = self._io.pos()
            self.duration = self._io.read_s4le()
            self._debug['duration']['end'] = self._io.pos()
            if self.duration != 0:
                pass
                self._debug['inputs']['start'] = self._io.pos()
                self.inputs = GbxGhostValidation.InputLog(self._io, self, self._root)
                self.inputs._read()
                self._debug['inputs']['end'] = self._io.pos()

            if self.duration != 0:
                pass
                self._debug['game']['start'] = self._io.pos()
                self.game = GbxGhostValidation.GameBuild(self._io, self, self._root)
                self.game._read()
                self._debug['game']['end'] = self._io.pos()

            if self.duration != 0:
                pass
                self._debug['race_settings']['start'] = self._io.pos()
                self.race_settings = gbx_common.GbxCommon.Text(self._io)
                self.race_settings._read()
                self._debug['race_settings']['end'] = self._io.pos()

            if  ((self.has_seed) and (self.duration != 0)) :
                pass
                self._debug['seed']['start'] = self._io.pos()
                self.seed = self._io.read_s4le()
                self._debug['seed']['end'] = self._io.pos()



    class OldSettingsEntry(runtime.AnyNode):
        """Control settings up to version 1."""
        SEQ_FIELDS = ["unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.OldSettingsEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_s4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class PackedInput(runtime.AnyNode):
        """A player's inputs at every tick, as a stream of bits that is decoded on use."""
        SEQ_FIELDS = ["input_format", "unknown", "start_offset", "tick_count", "bits", "bits_end"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxGhostValidation.PackedInput, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['input_format']['start'] = self._io.pos()
            self.input_format = self._io.read_u4le()
            self._debug['input_format']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_s4le()
            self._debug['unknown']['end'] = self._io.pos()
            if self.version >= 4:
                pass
                self._debug['start_offset']['start'] = self._io.pos()
                self.start_offset = self._io.read_s4le()
                self._debug['start_offset']['end'] = self._io.pos()

            self._debug['tick_count']['start'] = self._io.pos()
            self.tick_count = self._io.read_u4le()
            self._debug['tick_count']['end'] = self._io.pos()
            self._debug['bits']['start'] = self._io.pos()
            self.bits = gbx_common.GbxCommon.Blob(self._io)
            self.bits._read()
            self._debug['bits']['end'] = self._io.pos()
            self._debug['bits_end']['start'] = self._io.pos()
            self.bits_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)
            self.bits_end._read()
            self._debug['bits_end']['end'] = self._io.pos()


        @property
        def is_trackmania(self):
            return self.input_format > 8

        @property
        def unpacked(self):
            if hasattr(self, '_m_unpacked'):
                return self._m_unpacked

            _pos = self._io.pos()
            self._io.seek(self.bits_end.offset - self.bits.len_data)
            self._debug['_m_unpacked']['start'] = self._io.pos()
            self._raw__m_unpacked = self._io.read_bytes(self.bits.len_data)
            _io__raw__m_unpacked = runtime.substream(self._io, self._raw__m_unpacked, False)
            self._m_unpacked = gbx_input_ticks.GbxInputTicks(self.input_format, self.tick_count, _io__raw__m_unpacked)
            self._m_unpacked._read()
            self._debug['_m_unpacked']['end'] = self._io.pos()
            self._io.seek(_pos)
            return getattr(self, '_m_unpacked', None)


    class PackedInputList(runtime.AnyNode):
        """Chunk 01D, the inputs of Shootmania and Trackmania 2020."""
        SEQ_FIELDS = ["version", "num_packed_inputs", "packed_inputs"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.PackedInputList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['num_packed_inputs']['start'] = self._io.pos()
            self.num_packed_inputs = self._io.read_u4le()
            self._debug['num_packed_inputs']['end'] = self._io.pos()
            self._debug['packed_inputs']['start'] = self._io.pos()
            self._debug['packed_inputs']['arr'] = []
            self.packed_inputs = []
            for i in runtime.counted(self._io, self.num_packed_inputs):
                self._debug['packed_inputs']['arr'].append({'start': self._io.pos()})
                _t_packed_inputs = GbxGhostValidation.PackedInput(self.version, self._io, self, self._root)
                try:
                    _t_packed_inputs._read()
                finally:
                    self.packed_inputs.append(_t_packed_inputs)
                self._debug['packed_inputs']['arr'][i]['end'] = self._io.pos()

            self._debug['packed_inputs']['end'] = self._io.pos()


    class Run(runtime.AnyNode):
        """Chunk 025, from ManiaPlanet on."""
        SEQ_FIELDS = ["version", "duration", "inputs", "game", "race_settings", "seed", "has_wheel_sensitivity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.Run, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['duration']['start'] = self._io.pos()
            self.duration = self._io.read_s4le()
            self._debug['duration']['end'] = self._io.pos()
            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self._debug['inputs']['start'] = self._io.pos()
                self.inputs = GbxGhostValidation.InputLog(self._io, self, self._root)
                self.inputs._read()
                self._debug['inputs']['end'] = self._io.pos()

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self._debug['game']['start'] = self._io.pos()
                self.game = GbxGhostValidation.GameBuild(self._io, self, self._root)
                self.game._read()
                self._debug['game']['end'] = self._io.pos()

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self._debug['race_settings']['start'] = self._io.pos()
                self.race_settings = gbx_common.GbxCommon.Text(self._io)
                self.race_settings._read()
                self._debug['race_settings']['end'] = self._io.pos()

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self._debug['seed']['start'] = self._io.pos()
                self.seed = self._io.read_s4le()
                self._debug['seed']['end'] = self._io.pos()

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self._debug['has_wheel_sensitivity']['start'] = self._io.pos()
                self.has_wheel_sensitivity = self._io.read_u4le()
                self._debug['has_wheel_sensitivity']['end'] = self._io.pos()



    class RunContext(runtime.AnyNode):
        """Chunk 02D, of Trackmania 2020. It gathers what chunks 025, 028, 02A and 02C hold."""
        SEQ_FIELDS = ["has_inputs", "inputs", "game", "started_at", "ended_at", "title_id", "title_checksum", "unknown_1", "seed", "unknown_2", "race_settings"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.RunContext, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['has_inputs']['start'] = self._io.pos()
            self.has_inputs = self._io.read_u4le()
            self._debug['has_inputs']['end'] = self._io.pos()
            if self.has_inputs != 0:
                pass
                self._debug['inputs']['start'] = self._io.pos()
                self.inputs = GbxGhostValidation.InputLog(self._io, self, self._root)
                self.inputs._read()
                self._debug['inputs']['end'] = self._io.pos()

            self._debug['game']['start'] = self._io.pos()
            self.game = GbxGhostValidation.GameBuild(self._io, self, self._root)
            self.game._read()
            self._debug['game']['end'] = self._io.pos()
            self._debug['started_at']['start'] = self._io.pos()
            self.started_at = self._io.read_u4le()
            self._debug['started_at']['end'] = self._io.pos()
            self._debug['ended_at']['start'] = self._io.pos()
            self.ended_at = self._io.read_u4le()
            self._debug['ended_at']['end'] = self._io.pos()
            self._debug['title_id']['start'] = self._io.pos()
            self.title_id = gbx_common.GbxCommon.Text(self._io)
            self.title_id._read()
            self._debug['title_id']['end'] = self._io.pos()
            self._debug['title_checksum']['start'] = self._io.pos()
            self.title_checksum = self._io.read_bytes(32)
            self._debug['title_checksum']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self._debug['unknown_1']['arr'] = []
            self.unknown_1 = []
            for i in runtime.counted(self._io, 2):
                self._debug['unknown_1']['arr'].append({'start': self._io.pos()})
                self.unknown_1.append(self._io.read_s4le())
                self._debug['unknown_1']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['seed']['start'] = self._io.pos()
            self.seed = self._io.read_s4le()
            self._debug['seed']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_s4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['race_settings']['start'] = self._io.pos()
            self.race_settings = gbx_common.GbxCommon.Text(self._io)
            self.race_settings._read()
            self._debug['race_settings']['end'] = self._io.pos()


    class SettingsEntry(runtime.AnyNode):
        """Control settings from version 2 on."""
        SEQ_FIELDS = ["unknown_1", "unknown_2", "unknown_3", "unknown_4", "unknown_5", "unknown_6", "unknown_7", "num_unknown_8", "unknown_8", "unknown_9", "unknown_10", "unknown_11"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxGhostValidation.SettingsEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_u4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_u4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['unknown_3']['start'] = self._io.pos()
            self.unknown_3 = self._io.read_u1()
            self._debug['unknown_3']['end'] = self._io.pos()
            self._debug['unknown_4']['start'] = self._io.pos()
            self.unknown_4 = self._io.read_u4le()
            self._debug['unknown_4']['end'] = self._io.pos()
            self._debug['unknown_5']['start'] = self._io.pos()
            self.unknown_5 = self._io.read_f4le()
            self._debug['unknown_5']['end'] = self._io.pos()
            self._debug['unknown_6']['start'] = self._io.pos()
            self.unknown_6 = self._io.read_u4le()
            self._debug['unknown_6']['end'] = self._io.pos()
            self._debug['unknown_7']['start'] = self._io.pos()
            self.unknown_7 = self._io.read_f4le()
            self._debug['unknown_7']['end'] = self._io.pos()
            self._debug['num_unknown_8']['start'] = self._io.pos()
            self.num_unknown_8 = self._io.read_u4le()
            self._debug['num_unknown_8']['end'] = self._io.pos()
            self._debug['unknown_8']['start'] = self._io.pos()
            self._debug['unknown_8']['arr'] = []
            self.unknown_8 = []
            for i in runtime.counted(self._io, self.num_unknown_8):
                self._debug['unknown_8']['arr'].append({'start': self._io.pos()})
                self.unknown_8.append(self._io.read_f4le())
                self._debug['unknown_8']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown_8']['end'] = self._io.pos()
            self._debug['unknown_9']['start'] = self._io.pos()
            self.unknown_9 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_9._read()
            self._debug['unknown_9']['end'] = self._io.pos()
            if self.version >= 3:
                pass
                self._debug['unknown_10']['start'] = self._io.pos()
                self.unknown_10 = gbx_common.GbxCommon.Int3(self._io)
                self.unknown_10._read()
                self._debug['unknown_10']['end'] = self._io.pos()

            if self.version >= 4:
                pass
                self._debug['unknown_11']['start'] = self._io.pos()
                self.unknown_11 = self._io.read_f4le()
                self._debug['unknown_11']['end'] = self._io.pos()



    class SettingsList(runtime.AnyNode):
        """Chunk 022, the player's control settings."""
        SEQ_FIELDS = ["version", "num_old_settings", "old_settings", "num_settings", "settings"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.SettingsList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            if self.version <= 1:
                pass
                self._debug['num_old_settings']['start'] = self._io.pos()
                self.num_old_settings = self._io.read_u4le()
                self._debug['num_old_settings']['end'] = self._io.pos()

            if self.version <= 1:
                pass
                self._debug['old_settings']['start'] = self._io.pos()
                self._debug['old_settings']['arr'] = []
                self.old_settings = []
                for i in runtime.counted(self._io, self.num_old_settings):
                    self._debug['old_settings']['arr'].append({'start': self._io.pos()})
                    _t_old_settings = GbxGhostValidation.OldSettingsEntry(self._io, self, self._root)
                    try:
                        _t_old_settings._read()
                    finally:
                        self.old_settings.append(_t_old_settings)
                    self._debug['old_settings']['arr'][i]['end'] = self._io.pos()

                self._debug['old_settings']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['num_settings']['start'] = self._io.pos()
                self.num_settings = self._io.read_u4le()
                self._debug['num_settings']['end'] = self._io.pos()

            if self.version >= 2:
                pass
                self._debug['settings']['start'] = self._io.pos()
                self._debug['settings']['arr'] = []
                self.settings = []
                for i in runtime.counted(self._io, self.num_settings):
                    self._debug['settings']['arr'].append({'start': self._io.pos()})
                    _t_settings = GbxGhostValidation.SettingsEntry(self.version, self._io, self, self._root)
                    try:
                        _t_settings._read()
                    finally:
                        self.settings.append(_t_settings)
                    self._debug['settings']['arr'][i]['end'] = self._io.pos()

                self._debug['settings']['end'] = self._io.pos()



    class ShortKey(runtime.AnyNode):
        """Chunk 012, of TrackMania United and Forever."""
        SEQ_FIELDS = ["unknown", "security_key"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.ShortKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u4le()
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['security_key']['start'] = self._io.pos()
            self.security_key = self._io.read_bytes(16)
            self._debug['security_key']['end'] = self._io.pos()


    class Title(runtime.AnyNode):
        """Chunk 028, the title pack that was played. It is empty if the run's `duration` is 0."""
        SEQ_FIELDS = ["title_id", "title_checksum"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.Title, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self._io.size() > 0:
                pass
                self._debug['title_id']['start'] = self._io.pos()
                self.title_id = gbx_common.GbxCommon.Text(self._io)
                self.title_id._read()
                self._debug['title_id']['end'] = self._io.pos()

            if self._io.size() > 0:
                pass
                self._debug['title_checksum']['start'] = self._io.pos()
                self.title_checksum = self._io.read_bytes(32)
                self._debug['title_checksum']['end'] = self._io.pos()



    class WallClock(runtime.AnyNode):
        """Chunk 02C, when the run was driven."""
        SEQ_FIELDS = ["version", "started_at", "ended_at"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.WallClock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u4le()
            self._debug['version']['end'] = self._io.pos()
            self._debug['started_at']['start'] = self._io.pos()
            self.started_at = self._io.read_u4le()
            self._debug['started_at']['end'] = self._io.pos()
            self._debug['ended_at']['start'] = self._io.pos()
            self.ended_at = self._io.read_u4le()
            self._debug['ended_at']['end'] = self._io.pos()


GbxGhostValidation._ksy = runtime.Layout(('gbx_ghost_validation',))
GbxGhostValidation.DrivenMap._ksy = runtime.Layout(('gbx_ghost_validation', 'driven_map'), fields=('map_uid',), holds=(('', False, 0, None),), links=('map_uid',), shares_table=True, texts=(('map_uid', ('gbx_common', 'opening_id')),))
GbxGhostValidation.OldRun._ksy = runtime.Layout(('gbx_ghost_validation', 'old_run'), params=('has_seed',), fields=('duration', 'inputs', 'game', 'race_settings', 'seed'), holds=(('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None)), links=('inputs',), shares_table=True, texts=(('race_settings', ('gbx_common', 'text')),))
GbxGhostValidation.Run._ksy = runtime.Layout(('gbx_ghost_validation', 'run'), fields=('version', 'duration', 'inputs', 'game', 'race_settings', 'seed', 'has_wheel_sensitivity'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None)), newest=(('version', 1),), links=('inputs',), shares_table=True, texts=(('race_settings', ('gbx_common', 'text')),))
GbxGhostValidation.InputLog._ksy = runtime.Layout(('gbx_ghost_validation', 'input_log'), fields=('unknown_1', 'num_controls', 'controls', 'num_events', 'unknown_2', 'events'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', True, 0, None)), links=('controls',), shares_table=True, texts=(('controls', ('gbx_common', 'opening_id')),))
GbxGhostValidation.InputEvent._ksy = runtime.Layout(('gbx_ghost_validation', 'input_event'), fields=('time', 'control_index', 'value'), holds=(('<I', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None)), values=('race_time', 'position'))
GbxGhostValidation.GameBuild._ksy = runtime.Layout(('gbx_ghost_validation', 'game_build'), fields=('exe_version', 'exe_checksum', 'os_kind', 'cpu_kind'), holds=(('', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None)), texts=(('exe_version', ('gbx_common', 'text')),))
GbxGhostValidation.ShortKey._ksy = runtime.Layout(('gbx_ghost_validation', 'short_key'), fields=('unknown', 'security_key'), holds=(('<I', False, 0, None), ('bytes', False, 16, 16)))
GbxGhostValidation.LongKey._ksy = runtime.Layout(('gbx_ghost_validation', 'long_key'), fields=('security_key',), holds=(('bytes', False, 32, 32),))
GbxGhostValidation.PackedInputList._ksy = runtime.Layout(('gbx_ghost_validation', 'packed_input_list'), fields=('version', 'num_packed_inputs', 'packed_inputs'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 4),))
GbxGhostValidation.PackedInput._ksy = runtime.Layout(('gbx_ghost_validation', 'packed_input'), params=('version',), fields=('input_format', 'unknown', 'start_offset', 'tick_count', 'bits', 'bits_end'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('is_trackmania',), views=('unpacked',), since=(('start_offset', 4),))
GbxGhostValidation.SettingsList._ksy = runtime.Layout(('gbx_ghost_validation', 'settings_list'), fields=('version', 'num_old_settings', 'old_settings', 'num_settings', 'settings'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 4),), since=(('num_settings', 2), ('settings', 2)))
GbxGhostValidation.OldSettingsEntry._ksy = runtime.Layout(('gbx_ghost_validation', 'old_settings_entry'), fields=('unknown',), holds=(('<i', True, 3, 3),))
GbxGhostValidation.SettingsEntry._ksy = runtime.Layout(('gbx_ghost_validation', 'settings_entry'), params=('version',), fields=('unknown_1', 'unknown_2', 'unknown_3', 'unknown_4', 'unknown_5', 'unknown_6', 'unknown_7', 'num_unknown_8', 'unknown_8', 'unknown_9', 'unknown_10', 'unknown_11'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<f', True, 0, None), ('', False, 0, None), ('', False, 0, None), ('<f', False, 0, None)), since=(('unknown_10', 3), ('unknown_11', 4)), texts=(('unknown_9', ('gbx_common', 'text')),))
GbxGhostValidation.AntiCheat._ksy = runtime.Layout(('gbx_ghost_validation', 'anti_cheat'), fields=('version', 'unknown_1', 'unknown_2', 'unknown_3', 'unknown_4', 'unknown_5', 'unknown_6', 'unknown_7', 'unknown_8', 'unknown_9', 'unknown_10'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<i', True, 2, 2), ('', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('<i', True, 2, 2), ('<B', True, 2, 2)), newest=(('version', 3),), since=(('unknown_8', 2), ('unknown_9', 2), ('unknown_10', 3)), texts=(('unknown_1', ('gbx_common', 'text')), ('unknown_3', ('gbx_common', 'text')), ('unknown_5', ('gbx_common', 'text')), ('unknown_7', ('gbx_common', 'text'))))
GbxGhostValidation.Title._ksy = runtime.Layout(('gbx_ghost_validation', 'title'), fields=('title_id', 'title_checksum'), holds=(('', False, 0, None), ('bytes', False, 32, 32)), texts=(('title_id', ('gbx_common', 'text')),))
GbxGhostValidation.WallClock._ksy = runtime.Layout(('gbx_ghost_validation', 'wall_clock'), fields=('version', 'started_at', 'ended_at'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)), newest=(('version', 1),))
GbxGhostValidation.RunContext._ksy = runtime.Layout(('gbx_ghost_validation', 'run_context'), fields=('has_inputs', 'inputs', 'game', 'started_at', 'ended_at', 'title_id', 'title_checksum', 'unknown_1', 'seed', 'unknown_2', 'race_settings'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('bytes', False, 32, 32), ('<i', True, 2, 2), ('<i', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)), links=('inputs',), shares_table=True, texts=(('title_id', ('gbx_common', 'text')), ('race_settings', ('gbx_common', 'text'))))
