# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_input_ticks = runtime.Lazy(globals(), 'gbx_input_ticks', '.gbx_input_ticks')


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGhostValidation, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class AntiCheat(runtime.AnyNode):
        """Chunk 023, data for the detection of cheats."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.AntiCheat, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.unknown_1 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_2 = self._io.read_s4le()
            self.unknown_3 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_4 = []
            for i in runtime.counted(self._io, 2):
                self.unknown_4.append(self._io.read_s4le())

            self.unknown_5 = gbx_common.GbxCommon.Text(self._io)
            self.unknown_6 = self._io.read_s4le()
            self.unknown_7 = gbx_common.GbxCommon.Text(self._io)
            if self.version >= 2:
                pass
                self.unknown_8 = self._io.read_u1()

            if self.version >= 2:
                pass
                self.unknown_9 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_9.append(self._io.read_s4le())


            if self.version >= 3:
                pass
                self.unknown_10 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_10.append(self._io.read_u1())




    class DrivenMap(runtime.AnyNode):
        """Chunk 010."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.DrivenMap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.map_uid = gbx_common.GbxCommon.OpeningId(self._io)


    class GameBuild(runtime.AnyNode):
        """The program and computer that recorded the run."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.GameBuild, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.exe_version = gbx_common.GbxCommon.Text(self._io)
            self.exe_checksum = self._io.read_u4le()
            self.os_kind = self._io.read_s4le()
            self.cpu_kind = self._io.read_s4le()


    class InputEvent(runtime.AnyNode):
        """One change of a control."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.InputEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_u4le()
            self.control_index = self._io.read_u1()
            self.value = self._io.read_u4le()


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
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.InputLog, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            self.num_controls = self._io.read_u4le()
            self.controls = []
            for i in runtime.counted(self._io, self.num_controls):
                self.controls.append(gbx_common.GbxCommon.OpeningId(self._io))

            self.num_events = self._io.read_u4le()
            self.unknown_2 = self._io.read_s4le()
            self.events = []
            for i in runtime.counted(self._io, self.num_events):
                self.events.append(GbxGhostValidation.InputEvent(self._io, self, self._root))



    class LongKey(runtime.AnyNode):
        """Chunk 01C, from ManiaPlanet on."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.LongKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.security_key = self._io.read_bytes(32)


    class OldRun(runtime.AnyNode):
        """Chunks 011 and 019, of TrackMania United and Forever."""
        def __init__(self, has_seed, _io, _parent=None, _root=None):
            super(GbxGhostValidation.OldRun, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_seed = has_seed
            self._read()

        def _read(self):
            self.duration = self._io.read_s4le()
            if self.duration != 0:
                pass
                self.inputs = GbxGhostValidation.InputLog(self._io, self, self._root)

            if self.duration != 0:
                pass
                self.game = GbxGhostValidation.GameBuild(self._io, self, self._root)

            if self.duration != 0:
                pass
                self.race_settings = gbx_common.GbxCommon.Text(self._io)

            if  ((self.has_seed) and (self.duration != 0)) :
                pass
                self.seed = self._io.read_s4le()



    class OldSettingsEntry(runtime.AnyNode):
        """Control settings up to version 1."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.OldSettingsEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_s4le())



    class PackedInput(runtime.AnyNode):
        """A player's inputs at every tick, as a stream of bits that is decoded on use."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxGhostValidation.PackedInput, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.input_format = self._io.read_u4le()
            self.unknown = self._io.read_s4le()
            if self.version >= 4:
                pass
                self.start_offset = self._io.read_s4le()

            self.tick_count = self._io.read_u4le()
            self.bits = gbx_common.GbxCommon.Blob(self._io)
            self.bits_end = gbx_common.GbxCommon.Place(self._io.pos(), self._io)


        @property
        def is_trackmania(self):
            return self.input_format > 8

        @property
        def unpacked(self):
            if hasattr(self, '_m_unpacked'):
                return self._m_unpacked

            _pos = self._io.pos()
            self._io.seek(self.bits_end.offset - self.bits.len_data)
            self._raw__m_unpacked = self._io.read_bytes(self.bits.len_data)
            _io__raw__m_unpacked = runtime.substream(self._io, self._raw__m_unpacked, False)
            self._m_unpacked = gbx_input_ticks.GbxInputTicks(self.input_format, self.tick_count, _io__raw__m_unpacked)
            self._io.seek(_pos)
            return getattr(self, '_m_unpacked', None)


    class PackedInputList(runtime.AnyNode):
        """Chunk 01D, the inputs of Shootmania and Trackmania 2020."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.PackedInputList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_packed_inputs = self._io.read_u4le()
            self.packed_inputs = []
            for i in runtime.counted(self._io, self.num_packed_inputs):
                self.packed_inputs.append(GbxGhostValidation.PackedInput(self.version, self._io, self, self._root))



    class Run(runtime.AnyNode):
        """Chunk 025, from ManiaPlanet on."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.Run, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.duration = self._io.read_s4le()
            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self.inputs = GbxGhostValidation.InputLog(self._io, self, self._root)

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self.game = GbxGhostValidation.GameBuild(self._io, self, self._root)

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self.race_settings = gbx_common.GbxCommon.Text(self._io)

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self.seed = self._io.read_s4le()

            if  ((self.version >= 1) or (self.duration != 0)) :
                pass
                self.has_wheel_sensitivity = self._io.read_u4le()



    class RunContext(runtime.AnyNode):
        """Chunk 02D, of Trackmania 2020. It gathers what chunks 025, 028, 02A and 02C hold."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.RunContext, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.has_inputs = self._io.read_u4le()
            if self.has_inputs != 0:
                pass
                self.inputs = GbxGhostValidation.InputLog(self._io, self, self._root)

            self.game = GbxGhostValidation.GameBuild(self._io, self, self._root)
            self.started_at = self._io.read_u4le()
            self.ended_at = self._io.read_u4le()
            self.title_id = gbx_common.GbxCommon.Text(self._io)
            self.title_checksum = self._io.read_bytes(32)
            self.unknown_1 = []
            for i in runtime.counted(self._io, 2):
                self.unknown_1.append(self._io.read_s4le())

            self.seed = self._io.read_s4le()
            self.unknown_2 = self._io.read_s4le()
            self.race_settings = gbx_common.GbxCommon.Text(self._io)


    class SettingsEntry(runtime.AnyNode):
        """Control settings from version 2 on."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxGhostValidation.SettingsEntry, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_u4le()
            self.unknown_2 = self._io.read_u4le()
            self.unknown_3 = self._io.read_u1()
            self.unknown_4 = self._io.read_u4le()
            self.unknown_5 = self._io.read_f4le()
            self.unknown_6 = self._io.read_u4le()
            self.unknown_7 = self._io.read_f4le()
            self.num_unknown_8 = self._io.read_u4le()
            self.unknown_8 = []
            for i in runtime.counted(self._io, self.num_unknown_8):
                self.unknown_8.append(self._io.read_f4le())

            self.unknown_9 = gbx_common.GbxCommon.Text(self._io)
            if self.version >= 3:
                pass
                self.unknown_10 = gbx_common.GbxCommon.Int3(self._io)

            if self.version >= 4:
                pass
                self.unknown_11 = self._io.read_f4le()



    class SettingsList(runtime.AnyNode):
        """Chunk 022, the player's control settings."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.SettingsList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            if self.version <= 1:
                pass
                self.num_old_settings = self._io.read_u4le()

            if self.version <= 1:
                pass
                self.old_settings = []
                for i in runtime.counted(self._io, self.num_old_settings):
                    self.old_settings.append(GbxGhostValidation.OldSettingsEntry(self._io, self, self._root))


            if self.version >= 2:
                pass
                self.num_settings = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.settings = []
                for i in runtime.counted(self._io, self.num_settings):
                    self.settings.append(GbxGhostValidation.SettingsEntry(self.version, self._io, self, self._root))




    class ShortKey(runtime.AnyNode):
        """Chunk 012, of TrackMania United and Forever."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.ShortKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_u4le()
            self.security_key = self._io.read_bytes(16)


    class Title(runtime.AnyNode):
        """Chunk 028, the title pack that was played. It is empty if the run's `duration` is 0."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.Title, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            if self._io.size() > 0:
                pass
                self.title_id = gbx_common.GbxCommon.Text(self._io)

            if self._io.size() > 0:
                pass
                self.title_checksum = self._io.read_bytes(32)



    class WallClock(runtime.AnyNode):
        """Chunk 02C, when the run was driven."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostValidation.WallClock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.started_at = self._io.read_u4le()
            self.ended_at = self._io.read_u4le()


GbxGhostValidation._ksy = runtime.Layout(('gbx_ghost_validation',))
GbxGhostValidation.DrivenMap._ksy = runtime.Layout(('gbx_ghost_validation', 'driven_map'), fields=('map_uid',), holds=(('', False, 0, None),), links=('map_uid',), shares_table=True, texts=(('map_uid', ('gbx_common', 'opening_id')),))
GbxGhostValidation.OldRun._ksy = runtime.Layout(('gbx_ghost_validation', 'old_run'), params=('has_seed',), fields=('duration', 'inputs', 'game', 'race_settings', 'seed'), holds=(('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None)), links=('inputs',), shares_table=True, texts=(('race_settings', ('gbx_common', 'text')),))
GbxGhostValidation.Run._ksy = runtime.Layout(('gbx_ghost_validation', 'run'), fields=('version', 'duration', 'inputs', 'game', 'race_settings', 'seed', 'has_wheel_sensitivity'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None)), newest=(('version', 1),), links=('inputs',), shares_table=True, texts=(('race_settings', ('gbx_common', 'text')),))
GbxGhostValidation.InputLog._ksy = runtime.Layout(('gbx_ghost_validation', 'input_log'), fields=('unknown_1', 'num_controls', 'controls', 'num_events', 'unknown_2', 'events'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('', True, 0, None)), links=('controls',), shares_table=True, texts=(('controls', ('gbx_common', 'opening_id')),))
runtime.accelerate(GbxGhostValidation.InputLog)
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
