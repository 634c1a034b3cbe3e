# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
from enum import IntEnum
import collections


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
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaEvent, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class CheckpointEvent(runtime.AnyNode):
        """The passing of a checkpoint."""
        SEQ_FIELDS = ["unknown_1", "race_time", "unknown_2"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.CheckpointEvent, self).__init__(_io)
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
            if self.unknown_1 == 0:
                pass
                self._debug['race_time']['start'] = self._io.pos()
                self.race_time = self._io.read_f4le()
                self._debug['race_time']['end'] = self._io.pos()

            if self.unknown_1 == 0:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self._debug['unknown_2']['arr'] = []
                self.unknown_2 = []
                for i in runtime.counted(self._io, 3):
                    self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                    self.unknown_2.append(self._io.read_s4le())
                    self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_2']['end'] = self._io.pos()



    class DisplayFilter(runtime.AnyNode):
        """Event display, chunk 001."""
        SEQ_FIELDS = ["shows_stunts", "shows_checkpoints", "shows_end_of_race", "shows_end_of_lap", "shows_ghost_names"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.DisplayFilter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['shows_stunts']['start'] = self._io.pos()
            self.shows_stunts = self._io.read_u4le()
            self._debug['shows_stunts']['end'] = self._io.pos()
            self._debug['shows_checkpoints']['start'] = self._io.pos()
            self.shows_checkpoints = self._io.read_u4le()
            self._debug['shows_checkpoints']['end'] = self._io.pos()
            self._debug['shows_end_of_race']['start'] = self._io.pos()
            self.shows_end_of_race = self._io.read_u4le()
            self._debug['shows_end_of_race']['end'] = self._io.pos()
            self._debug['shows_end_of_lap']['start'] = self._io.pos()
            self.shows_end_of_lap = self._io.read_u4le()
            self._debug['shows_end_of_lap']['end'] = self._io.pos()
            self._debug['shows_ghost_names']['start'] = self._io.pos()
            self.shows_ghost_names = self._io.read_u4le()
            self._debug['shows_ghost_names']['end'] = self._io.pos()


    class DisplayRule(runtime.AnyNode):
        """Event display, chunk 000. The span is in a chunk of the user interface block."""
        SEQ_FIELDS = ["mode"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.DisplayRule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['mode']['start'] = self._io.pos()
            self.mode = KaitaiStream.resolve_enum(GbxMediaEvent.DisplayMode, self._io.read_s4le())
            self._debug['mode']['end'] = self._io.pos()


    class DisplaySwitch(runtime.AnyNode):
        """Event display, chunk 002."""
        SEQ_FIELDS = ["is_hidden"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.DisplaySwitch, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_hidden']['start'] = self._io.pos()
            self.is_hidden = self._io.read_u4le()
            self._debug['is_hidden']['end'] = self._io.pos()


    class EndOfLap(runtime.AnyNode):
        """The end of a lap."""
        SEQ_FIELDS = ["unknown_1", "race_time", "unknown_2", "unknown_3"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaEvent.EndOfLap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            if self.unknown_1 <= 1:
                pass
                self._debug['race_time']['start'] = self._io.pos()
                self.race_time = self._io.read_f4le()
                self._debug['race_time']['end'] = self._io.pos()

            if self.unknown_1 <= 1:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self._debug['unknown_2']['arr'] = []
                self.unknown_2 = []
                for i in runtime.counted(self._io, 2):
                    self._debug['unknown_2']['arr'].append({'start': self._io.pos()})
                    self.unknown_2.append(self._io.read_s4le())
                    self._debug['unknown_2']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown_2']['end'] = self._io.pos()

            if  ((self.unknown_1 <= 1) and (self.version >= 2)) :
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = self._io.read_s4le()
                self._debug['unknown_3']['end'] = self._io.pos()



    class EndOfRace(runtime.AnyNode):
        """The finish."""
        SEQ_FIELDS = ["unknown_1", "race_time", "unknown_2"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.EndOfRace, self).__init__(_io)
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
            if self.unknown_1 == 0:
                pass
                self._debug['race_time']['start'] = self._io.pos()
                self.race_time = self._io.read_f4le()
                self._debug['race_time']['end'] = self._io.pos()

            if self.unknown_1 == 0:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_s4le()
                self._debug['unknown_2']['end'] = self._io.pos()



    class EventList(runtime.AnyNode):
        """Race events, chunk 003."""
        SEQ_FIELDS = ["start_time", "end_time", "unknown", "num_events", "events"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.EventList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u4le()
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['num_events']['start'] = self._io.pos()
            self.num_events = self._io.read_u4le()
            self._debug['num_events']['end'] = self._io.pos()
            self._debug['events']['start'] = self._io.pos()
            self._debug['events']['arr'] = []
            self.events = []
            for i in runtime.counted(self._io, self.num_events):
                self._debug['events']['arr'].append({'start': self._io.pos()})
                _t_events = GbxMediaEvent.RaceEvent(self._io, self, self._root)
                try:
                    _t_events._read()
                finally:
                    self.events.append(_t_events)
                self._debug['events']['arr'][i]['end'] = self._io.pos()

            self._debug['events']['end'] = self._io.pos()


    class RaceEvent(runtime.AnyNode):
        """One thing that happened in the race."""
        SEQ_FIELDS = ["time", "version", "unknown_1", "unknown_2", "kind", "details"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.RaceEvent, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['version']['start'] = self._io.pos()
            self.version = self._io.read_u1()
            self._debug['version']['end'] = self._io.pos()
            if not self.version >= 1:
                raise kaitaistruct.ValidationLessThanError(1, self.version, self._io, u"/types/race_event/seq/1")
            if self.version <= 2:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_s4le()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_u1()
                self._debug['unknown_2']['end'] = self._io.pos()

            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(GbxMediaEvent.EventKind, self._io.read_s4le())
            self._debug['kind']['end'] = self._io.pos()
            self._debug['details']['start'] = self._io.pos()
            _on = self.kind
            if _on == GbxMediaEvent.EventKind.checkpoint:
                pass
                self.details = GbxMediaEvent.CheckpointEvent(self._io, self, self._root)
                self.details._read()
            elif _on == GbxMediaEvent.EventKind.end_of_lap:
                pass
                self.details = GbxMediaEvent.EndOfLap(self.version, self._io, self, self._root)
                self.details._read()
            elif _on == GbxMediaEvent.EventKind.end_of_race:
                pass
                self.details = GbxMediaEvent.EndOfRace(self._io, self, self._root)
                self.details._read()
            elif _on == GbxMediaEvent.EventKind.stunt:
                pass
                self.details = GbxMediaEvent.Stunt(self._io, self, self._root)
                self.details._read()
            self._debug['details']['end'] = self._io.pos()


    class Stunt(runtime.AnyNode):
        """A scored figure, or a penalty."""
        SEQ_FIELDS = ["figure", "angle", "score", "factor", "is_straight", "unknown", "combo", "total_score"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.Stunt, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['figure']['start'] = self._io.pos()
            self.figure = KaitaiStream.resolve_enum(GbxMediaEvent.StuntFigure, self._io.read_s4le())
            self._debug['figure']['end'] = self._io.pos()
            self._debug['angle']['start'] = self._io.pos()
            self.angle = self._io.read_s4le()
            self._debug['angle']['end'] = self._io.pos()
            self._debug['score']['start'] = self._io.pos()
            self.score = self._io.read_s4le()
            self._debug['score']['end'] = self._io.pos()
            self._debug['factor']['start'] = self._io.pos()
            self.factor = self._io.read_f4le()
            self._debug['factor']['end'] = self._io.pos()
            self._debug['is_straight']['start'] = self._io.pos()
            self.is_straight = self._io.read_u4le()
            self._debug['is_straight']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 3):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_u4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()
            self._debug['combo']['start'] = self._io.pos()
            self.combo = self._io.read_s4le()
            self._debug['combo']['end'] = self._io.pos()
            self._debug['total_score']['start'] = self._io.pos()
            self.total_score = self._io.read_s4le()
            self._debug['total_score']['end'] = self._io.pos()


    class StuntList(runtime.AnyNode):
        """Race events, chunk 000, which knows only stunts."""
        SEQ_FIELDS = ["start_time", "end_time", "unknown", "num_stunts", "stunts"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.StuntList, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u4le()
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['num_stunts']['start'] = self._io.pos()
            self.num_stunts = self._io.read_u4le()
            self._debug['num_stunts']['end'] = self._io.pos()
            self._debug['stunts']['start'] = self._io.pos()
            self._debug['stunts']['arr'] = []
            self.stunts = []
            for i in runtime.counted(self._io, self.num_stunts):
                self._debug['stunts']['arr'].append({'start': self._io.pos()})
                _t_stunts = GbxMediaEvent.TimedStunt(self._io, self, self._root)
                try:
                    _t_stunts._read()
                finally:
                    self.stunts.append(_t_stunts)
                self._debug['stunts']['arr'][i]['end'] = self._io.pos()

            self._debug['stunts']['end'] = self._io.pos()


    class TimedStunt(runtime.AnyNode):
        """A stunt and when it was scored."""
        SEQ_FIELDS = ["time", "details"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEvent.TimedStunt, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['details']['start'] = self._io.pos()
            self.details = GbxMediaEvent.Stunt(self._io, self, self._root)
            self.details._read()
            self._debug['details']['end'] = self._io.pos()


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
