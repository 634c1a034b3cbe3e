# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_vehicle_state = runtime.Lazy(globals(), 'gbx_vehicle_state', '.gbx_vehicle_state')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxGhostSamples(runtime.AnyNode):
    """The inflated samples of a ghost, from TrackMania United to ManiaPlanet 4: the
    states of a car or character, one after another.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxGhostSamples, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.state_class_id = self._io.read_u4le()
        if self.state_class_id != 4294967295:
            pass
            self.series = GbxGhostSamples.SampleSeries(self.is_car, self._io, self, self._root)



    class SampleSeries(runtime.AnyNode):
        """The samples, with their sizes and times."""
        def __init__(self, is_car, _io, _parent=None, _root=None):
            super(GbxGhostSamples.SampleSeries, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_car = is_car
            self._read()

        def _read(self):
            self.has_fixed_period = self._io.read_u4le()
            self.unknown_1 = self._io.read_s4le()
            self.sample_period = self._io.read_s4le()
            self.sample_format = self._io.read_u4le()
            self.len_states = self._io.read_u4le()
            self._raw_states = self._io.read_bytes(self.len_states)
            _io__raw_states = runtime.substream(self._io, self._raw_states, False)
            self.states = GbxGhostSamples.StateBuffer(_io__raw_states, self, self._root)
            runtime.finish(_io__raw_states)
            self.num_samples = self._io.read_u4le()
            if self.num_samples > 0:
                pass
                self.ofs_samples = self._io.read_u4le()

            if self.num_samples > 1:
                pass
                self.sample_size = self._io.read_s4le()

            if  ((self.num_samples > 1) and (self.sample_size == -1)) :
                pass
                self.sample_sizes = []
                for i in runtime.counted(self._io, self.num_samples - 1):
                    self.sample_sizes.append(self._io.read_u4le())


            if self.has_fixed_period == 0:
                pass
                self.num_time_steps = self._io.read_u4le()

            if self.has_fixed_period == 0:
                pass
                self.time_steps = []
                for i in runtime.counted(self._io, self.num_time_steps):
                    self.time_steps.append(self._io.read_s4le())


            self.unknown_2 = self._io.read_bytes_full()


        @property
        def samples(self):
            if hasattr(self, '_m_samples'):
                return self._m_samples

            if  ((self.is_car) and (self.num_samples > 0)) :
                pass
                io = self.states._io
                _pos = io.pos()
                io.seek(self.ofs_samples)
                self._raw__m_samples = []
                self._m_samples = []
                for i in runtime.counted(io, self.num_samples):
                    self._raw__m_samples.append(io.read_bytes(((self.states._io.size() - self.states._io.pos()) if i == self.num_samples - 1 else (self.sample_sizes[i] if self.sample_size == -1 else self.sample_size))))
                    _io__raw__m_samples = runtime.substream(io, self._raw__m_samples[i], False)
                    self._m_samples.append(gbx_vehicle_state.GbxVehicleState.CarState(self.sample_format, _io__raw__m_samples))

                io.seek(_pos)

            return getattr(self, '_m_samples', None)


    class StateBuffer(runtime.AnyNode):
        """The bytes of all samples."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxGhostSamples.StateBuffer, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.data = self._io.read_bytes_full()


    @property
    def is_car(self):
        """The states of ShootMania's characters (0x0a401000) have no published layout."""
        return  ((self.state_class_id == 167948288) or (self.state_class_id == 168833024))


GbxGhostSamples._ksy = runtime.Layout(('gbx_ghost_samples',), fields=('state_class_id', 'series'), holds=(('<I', False, 0, None), ('', False, 0, None)), values=('is_car',))
GbxGhostSamples.SampleSeries._ksy = runtime.Layout(('gbx_ghost_samples', 'sample_series'), params=('is_car',), fields=('has_fixed_period', 'unknown_1', 'sample_period', 'sample_format', 'len_states', 'states', 'num_samples', 'ofs_samples', 'sample_size', 'sample_sizes', 'num_time_steps', 'time_steps', 'unknown_2'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', True, 0, None), ('<I', False, 0, None), ('<i', True, 0, None), ('bytes', False, 0, None)), views=('samples',))
GbxGhostSamples.StateBuffer._ksy = runtime.Layout(('gbx_ghost_samples', 'state_buffer'), fields=('data',), holds=(('bytes', False, 0, None),))
