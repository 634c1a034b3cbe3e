# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_vehicle_state = runtime.Lazy(globals(), 'gbx_vehicle_state', '.gbx_vehicle_state')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGhostSamples(runtime.AnyNode):
    """The inflated samples of a ghost, from TrackMania United to ManiaPlanet 4: the
    states of a car or character, one after another.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
    """
    SEQ_FIELDS = ["state_class_id", "series"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGhostSamples, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['state_class_id']['start'] = self._io.pos()
        self.state_class_id = self._io.read_u4le()
        self._debug['state_class_id']['end'] = self._io.pos()
        if self.state_class_id != 4294967295:
            pass
            self._debug['series']['start'] = self._io.pos()
            self.series = GbxGhostSamples.SampleSeries(self.is_car, self._io, self, self._root)
            self.series._read()
            self._debug['series']['end'] = self._io.pos()



    class SampleSeries(runtime.AnyNode):
        """The samples, with their sizes and times."""
        SEQ_FIELDS = ["has_fixed_period", "unknown_1", "sample_period", "sample_format", "len_states", "states", "num_samples", "ofs_samples", "sample_size", "sample_sizes", "num_time_steps", "time_steps", "unknown_2"]
        def __init__(self, is_car, _io, _parent=None, _root=None):
            super(GbxGhostSamples.SampleSeries, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_car = is_car
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['has_fixed_period']['start'] = self._io.pos()
            self.has_fixed_period = self._io.read_u4le()
            self._debug['has_fixed_period']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['sample_period']['start'] = self._io.pos()
            self.sample_period = self._io.read_s4le()
            self._debug['sample_period']['end'] = self._io.pos()
            self._debug['sample_format']['start'] = self._io.pos()
            self.sample_format = self._io.read_u4le()
            self._debug['sample_format']['end'] = self._io.pos()
            self._debug['len_states']['start'] = self._io.pos()
            self.len_states = self._io.read_u4le()
            self._debug['len_states']['end'] = self._io.pos()
            self._debug['states']['start'] = self._io.pos()
            self._raw_states = self._io.read_bytes(self.len_states)
            _io__raw_states = runtime.substream(self._io, self._raw_states, False)
            self.states = GbxGhostSamples.StateBuffer(_io__raw_states, self, self._root)
            self.states._read()
            runtime.finish(_io__raw_states)
            self._debug['states']['end'] = self._io.pos()
            self._debug['num_samples']['start'] = self._io.pos()
            self.num_samples = self._io.read_u4le()
            self._debug['num_samples']['end'] = self._io.pos()
            if self.num_samples > 0:
                pass
                self._debug['ofs_samples']['start'] = self._io.pos()
                self.ofs_samples = self._io.read_u4le()
                self._debug['ofs_samples']['end'] = self._io.pos()

            if self.num_samples > 1:
                pass
                self._debug['sample_size']['start'] = self._io.pos()
                self.sample_size = self._io.read_s4le()
                self._debug['sample_size']['end'] = self._io.pos()

            if  ((self.num_samples > 1) and (self.sample_size == -1)) :
                pass
                self._debug['sample_sizes']['start'] = self._io.pos()
                self._debug['sample_sizes']['arr'] = []
                self.sample_sizes = []
                for i in runtime.counted(self._io, self.num_samples - 1):
                    self._debug['sample_sizes']['arr'].append({'start': self._io.pos()})
                    self.sample_sizes.append(self._io.read_u4le())
                    self._debug['sample_sizes']['arr'][i]['end'] = self._io.pos()

                self._debug['sample_sizes']['end'] = self._io.pos()

            if self.has_fixed_period == 0:
                pass
                self._debug['num_time_steps']['start'] = self._io.pos()
                self.num_time_steps = self._io.read_u4le()
                self._debug['num_time_steps']['end'] = self._io.pos()

            if self.has_fixed_period == 0:
                pass
                self._debug['time_steps']['start'] = self._io.pos()
                self._debug['time_steps']['arr'] = []
                self.time_steps = []
                for i in runtime.counted(self._io, self.num_time_steps):
                    self._debug['time_steps']['arr'].append({'start': self._io.pos()})
                    self.time_steps.append(self._io.read_s4le())
                    self._debug['time_steps']['arr'][i]['end'] = self._io.pos()

                self._debug['time_steps']['end'] = self._io.pos()

            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_bytes_full()
            self._debug['unknown_2']['end'] = self._io.pos()


        @property
        def samples(self):
            if hasattr(self, '_m_samples'):
                return self._m_samples

            if  ((self.is_car) and (self.num_samples > 0)) :
                pass
                io = self.states._io
                _pos = io.pos()
                io.seek(self.ofs_samples)
                self._debug['_m_samples']['start'] = io.pos()
                self._debug['_m_samples']['io'] = io
                self._debug['_m_samples']['arr'] = []
                self._raw__m_samples = []
                self._m_samples = []
                for i in runtime.counted(io, self.num_samples):
                    self._debug['_m_samples']['arr'].append({'start': io.pos()})
                    self._raw__m_samples.append(io.read_bytes(((self.states._io.size() - self.states._io.pos()) if i == self.num_samples - 1 else (self.sample_sizes[i] if self.sample_size == -1 else self.sample_size))))
                    _io__raw__m_samples = runtime.substream(io, self._raw__m_samples[i], False)
                    _t__m_samples = gbx_vehicle_state.GbxVehicleState.CarState(self.sample_format, _io__raw__m_samples)
                    try:
                        _t__m_samples._read()
                    finally:
                        self._m_samples.append(_t__m_samples)
                    self._debug['_m_samples']['arr'][i]['end'] = io.pos()

                self._debug['_m_samples']['end'] = io.pos()
                io.seek(_pos)

            return getattr(self, '_m_samples', None)


    class StateBuffer(runtime.AnyNode):
        """The bytes of all samples."""
        SEQ_FIELDS = ["data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostSamples.StateBuffer, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes_full()
            self._debug['data']['end'] = self._io.pos()


    @property
    def is_car(self):
        """The states of ShootMania's characters (0x0a401000) have no published layout."""
        return  ((self.state_class_id == 167948288) or (self.state_class_id == 168833024))


GbxGhostSamples._ksy = runtime.Layout(('gbx_ghost_samples',), fields=('state_class_id', 'series'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('is_car',))
GbxGhostSamples.SampleSeries._ksy = runtime.Layout(('gbx_ghost_samples', 'sample_series'), params=('is_car',), fields=('has_fixed_period', 'unknown_1', 'sample_period', 'sample_format', 'len_states', 'states', 'num_samples', 'ofs_samples', 'sample_size', 'sample_sizes', 'num_time_steps', 'time_steps', 'unknown_2'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('bytes', False, 0, None)), views=('samples',))
GbxGhostSamples.StateBuffer._ksy = runtime.Layout(('gbx_ghost_samples', 'state_buffer'), fields=('data',), holds=(('bytes', False, 0, None),))
