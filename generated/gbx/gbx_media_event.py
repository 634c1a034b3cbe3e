# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaEvent(runtime.AnyNode):
    """The chunks of the two blocks that list and show what happened in a recorded
    race, up to TrackMania Forever.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockEventTrackMania.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockEventTrackMania.cs
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockUiTMSimpleEvtsDisplay.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockUiTMSimpleEvtsDisplay.cs
    """

    class DisplayMode(IntEnum):
        only_target = 0
        always = 1
        never = 2

    class EventKind(IntEnum):
        stunt = 0
        checkpoint = 1
        end_of_lap = 2
        end_of_race = 3

    class StuntFigure(IntEnum):
        none = 0
        straight_jump = 1
        flip = 2
        back_flip = 3
        spin = 4
        aerial = 5
        alley_oop = 6
        roll = 7
        corkscrew = 8
        spin_off = 9
        rodeo = 10
        flip_flap = 11
        twister = 12
        free_style = 13
        spinning_mix = 14
        flipping_chaos = 15
        rolling_madness = 16
        wreck_none = 17
        wreck_straight_jump = 18
        wreck_flip = 19
        wreck_back_flip = 20
        wreck_spin = 21
        wreck_aerial = 22
        wreck_alley_oop = 23
        wreck_roll = 24
        wreck_corkscrew = 25
        wreck_spin_off = 26
        wreck_rodeo = 27
        wreck_flip_flap = 28
        wreck_twister = 29
        wreck_free_style = 30
        wreck_spinning_mix = 31
        wreck_flipping_chaos = 32
        wreck_rolling_madness = 33
        time_penalty = 34
        respawn_penalty = 35
        grind = 36
        reset = 37
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaEvent, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class CheckpointEvent(runtime.AnyNode):
        """The passing of a checkpoint."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.CheckpointEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            if self.unknown_1 == 0:
                pass
                self.race_time = self._io.read_f4le()

            if self.unknown_1 == 0:
                pass
                self.unknown_2 = []
                for i in runtime.counted(self._io, 3):
                    self.unknown_2.append(self._io.read_s4le())




    class DisplayFilter(runtime.AnyNode):
        """Event display, chunk 001."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.DisplayFilter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.shows_stunts = self._io.read_u4le()
            self.shows_checkpoints = self._io.read_u4le()
            self.shows_end_of_race = self._io.read_u4le()
            self.shows_end_of_lap = self._io.read_u4le()
            self.shows_ghost_names = self._io.read_u4le()


    class DisplayRule(runtime.AnyNode):
        """Event display, chunk 000. The span is in a chunk of the user interface block."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.DisplayRule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.mode = KaitaiStream.resolve_enum(GbxMediaEvent.DisplayMode, self._io.read_s4le())


    class DisplaySwitch(runtime.AnyNode):
        """Event display, chunk 002."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.DisplaySwitch, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_hidden = self._io.read_u4le()


    class EndOfLap(runtime.AnyNode):
        """The end of a lap."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaEvent.EndOfLap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            if self.unknown_1 <= 1:
                pass
                self.race_time = self._io.read_f4le()

            if self.unknown_1 <= 1:
                pass
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self.unknown_2.append(self._io.read_s4le())


            if  ((self.unknown_1 <= 1) and (self.version >= 2)) :
                pass
                self.unknown_3 = self._io.read_s4le()



    class EndOfRace(runtime.AnyNode):
        """The finish."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.EndOfRace, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown_1 = self._io.read_s4le()
            if self.unknown_1 == 0:
                pass
                self.race_time = self._io.read_f4le()

            if self.unknown_1 == 0:
                pass
                self.unknown_2 = self._io.read_s4le()



    class EventList(runtime.AnyNode):
        """Race events, chunk 003."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.EventList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.unknown = self._io.read_u4le()
            self.num_events = self._io.read_u4le()
            self.events = []
            for i in runtime.counted(self._io, self.num_events):
                self.events.append(GbxMediaEvent.RaceEvent(self._io, self, self._root))



    class RaceEvent(runtime.AnyNode):
        """One thing that happened in the race."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.RaceEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.version = self._io.read_u1()
            if not self.version >= 1:
                raise kaitaistruct.ValidationLessThanError(1, self.version, self._io, u"/types/race_event/seq/1")
            if self.version <= 2:
                pass
                self.unknown_1 = self._io.read_s4le()

            if self.version >= 3:
                pass
                self.unknown_2 = self._io.read_u1()

            self.kind = KaitaiStream.resolve_enum(GbxMediaEvent.EventKind, self._io.read_s4le())
            _on = self.kind
            if _on == GbxMediaEvent.EventKind.checkpoint:
                pass
                self.details = GbxMediaEvent.CheckpointEvent(self._io, self, self._root)
            elif _on == GbxMediaEvent.EventKind.end_of_lap:
                pass
                self.details = GbxMediaEvent.EndOfLap(self.version, self._io, self, self._root)
            elif _on == GbxMediaEvent.EventKind.end_of_race:
                pass
                self.details = GbxMediaEvent.EndOfRace(self._io, self, self._root)
            elif _on == GbxMediaEvent.EventKind.stunt:
                pass
                self.details = GbxMediaEvent.Stunt(self._io, self, self._root)


    class Stunt(runtime.AnyNode):
        """A scored figure, or a penalty."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.Stunt, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.figure = KaitaiStream.resolve_enum(GbxMediaEvent.StuntFigure, self._io.read_s4le())
            self.angle = self._io.read_s4le()
            self.score = self._io.read_s4le()
            self.factor = self._io.read_f4le()
            self.is_straight = self._io.read_u4le()
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self.unknown.append(self._io.read_u4le())

            self.combo = self._io.read_s4le()
            self.total_score = self._io.read_s4le()


    class StuntList(runtime.AnyNode):
        """Race events, chunk 000, which knows only stunts."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.StuntList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.unknown = self._io.read_u4le()
            self.num_stunts = self._io.read_u4le()
            self.stunts = []
            for i in runtime.counted(self._io, self.num_stunts):
                self.stunts.append(GbxMediaEvent.TimedStunt(self._io, self, self._root))



    class TimedStunt(runtime.AnyNode):
        """A stunt and when it was scored."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.TimedStunt, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.details = GbxMediaEvent.Stunt(self._io, self, self._root)


GbxMediaEvent._ksy = runtime.Layout(('gbx_media_event',))
GbxMediaEvent.StuntList._ksy = runtime.Layout(('gbx_media_event', 'stunt_list'), fields=('start_time', 'end_time', 'unknown', 'num_stunts', 'stunts'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEvent.TimedStunt._ksy = runtime.Layout(('gbx_media_event', 'timed_stunt'), fields=('time', 'details'), holds=(('<f', False, 0, None), ('', False, 0, None)))
GbxMediaEvent.EventList._ksy = runtime.Layout(('gbx_media_event', 'event_list'), fields=('start_time', 'end_time', 'unknown', 'num_events', 'events'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), links=('events',))
GbxMediaEvent.RaceEvent._ksy = runtime.Layout(('gbx_media_event', 'race_event'), fields=('time', 'version', 'unknown_1', 'unknown_2', 'kind', 'details'), holds=(('<f', False, 0, None), ('<B', False, 0, None), ('<i', False, 0, None), ('<B', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)), newest=(('version', 3),), cases=((0, ('gbx_media_event', 'stunt')), (1, ('gbx_media_event', 'checkpoint_event')), (2, ('gbx_media_event', 'end_of_lap')), (3, ('gbx_media_event', 'end_of_race'))), since=(('unknown_2', 3),))
GbxMediaEvent.Stunt._ksy = runtime.Layout(('gbx_media_event', 'stunt'), fields=('figure', 'angle', 'score', 'factor', 'is_straight', 'unknown', 'combo', 'total_score'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<I', True, 3, 3), ('<i', False, 0, None), ('<i', False, 0, None)))
GbxMediaEvent.CheckpointEvent._ksy = runtime.Layout(('gbx_media_event', 'checkpoint_event'), fields=('unknown_1', 'race_time', 'unknown_2'), holds=(('<i', False, 0, None), ('<f', False, 0, None), ('<i', True, 3, 3)))
GbxMediaEvent.EndOfLap._ksy = runtime.Layout(('gbx_media_event', 'end_of_lap'), params=('version',), fields=('unknown_1', 'race_time', 'unknown_2', 'unknown_3'), holds=(('<i', False, 0, None), ('<f', False, 0, None), ('<i', True, 2, 2), ('<i', False, 0, None)), since=(('unknown_3', 2),))
GbxMediaEvent.EndOfRace._ksy = runtime.Layout(('gbx_media_event', 'end_of_race'), fields=('unknown_1', 'race_time', 'unknown_2'), holds=(('<i', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)))
GbxMediaEvent.DisplayRule._ksy = runtime.Layout(('gbx_media_event', 'display_rule'), fields=('mode',), holds=(('<i', False, 0, None),))
GbxMediaEvent.DisplayFilter._ksy = runtime.Layout(('gbx_media_event', 'display_filter'), fields=('shows_stunts', 'shows_checkpoints', 'shows_end_of_race', 'shows_end_of_lap', 'shows_ghost_names'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)))
GbxMediaEvent.DisplaySwitch._ksy = runtime.Layout(('gbx_media_event', 'display_switch'), fields=('is_hidden',), holds=(('<I', False, 0, None),))
