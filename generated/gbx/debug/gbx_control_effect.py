# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxControlEffect(runtime.AnyNode):
    """The keys that move, turn, scale and fade a MediaTracker text or image. The
    class has the same id in every game.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlEffectSimi.chunkl
    """

    class BlendMode(IntEnum):
        replace = 0
        multiply = 1
    SEQ_FIELDS = ["class_id", "chunks"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxControlEffect, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['class_id']['start'] = self._io.pos()
        self.class_id = self._io.read_u4le()
        self._debug['class_id']['end'] = self._io.pos()
        if not self.class_id == 117506048:
            raise kaitaistruct.ValidationNotEqualError(117506048, self.class_id, self._io, u"/seq/0")
        self._debug['chunks']['start'] = self._io.pos()
        self._debug['chunks']['arr'] = []
        self.chunks = []
        i = 0
        while True:
            self._debug['chunks']['arr'].append({'start': self._io.pos()})
            _t_chunks = GbxControlEffect.Chunk(self._io, self, self._root)
            try:
                _t_chunks._read()
            finally:
                _ = _t_chunks
                self.chunks.append(_)
            self._debug['chunks']['arr'][len(self.chunks) - 1]['end'] = self._io.pos()
            if _.chunk_id == 4207599105:
                break
            i += runtime.step(self._io)
        self._debug['chunks']['end'] = self._io.pos()


    class Animation(runtime.AnyNode):
        """Chunks 001, 002, 004 and 005."""
        SEQ_FIELDS = ["num_keys", "keys", "is_centered", "color_blend", "is_continuous", "is_interpolated"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxControlEffect.Animation, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxControlEffect.AnimationKey(self.revision, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            self._debug['is_centered']['start'] = self._io.pos()
            self.is_centered = self._io.read_u4le()
            self._debug['is_centered']['end'] = self._io.pos()
            if self.revision >= 4:
                pass
                self._debug['color_blend']['start'] = self._io.pos()
                self.color_blend = KaitaiStream.resolve_enum(GbxControlEffect.BlendMode, self._io.read_s4le())
                self._debug['color_blend']['end'] = self._io.pos()

            if self.revision >= 4:
                pass
                self._debug['is_continuous']['start'] = self._io.pos()
                self.is_continuous = self._io.read_u4le()
                self._debug['is_continuous']['end'] = self._io.pos()

            if self.revision >= 5:
                pass
                self._debug['is_interpolated']['start'] = self._io.pos()
                self.is_interpolated = self._io.read_u4le()
                self._debug['is_interpolated']['end'] = self._io.pos()



    class AnimationKey(runtime.AnyNode):
        """A keyframe of a text or image."""
        SEQ_FIELDS = ["time", "position", "rotation", "scale", "opacity", "depth", "unknown"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxControlEffect.AnimationKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_f4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec2(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = self._io.read_f4le()
            self._debug['rotation']['end'] = self._io.pos()
            self._debug['scale']['start'] = self._io.pos()
            self.scale = gbx_common.GbxCommon.Vec2(self._io)
            self.scale._read()
            self._debug['scale']['end'] = self._io.pos()
            self._debug['opacity']['start'] = self._io.pos()
            self.opacity = self._io.read_f4le()
            self._debug['opacity']['end'] = self._io.pos()
            if self.revision >= 2:
                pass
                self._debug['depth']['start'] = self._io.pos()
                self.depth = self._io.read_f4le()
                self._debug['depth']['end'] = self._io.pos()

            if self.revision >= 4:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self._debug['unknown']['arr'] = []
                self.unknown = []
                for i in runtime.counted(self._io, 4):
                    self._debug['unknown']['arr'].append({'start': self._io.pos()})
                    self.unknown.append(self._io.read_f4le())
                    self._debug['unknown']['arr'][i]['end'] = self._io.pos()

                self._debug['unknown']['end'] = self._io.pos()



    class Chunk(runtime.AnyNode):
        """One chunk of an animation, or the terminator."""
        SEQ_FIELDS = ["chunk_id", "body"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlEffect.Chunk, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['chunk_id']['start'] = self._io.pos()
            self.chunk_id = self._io.read_u4le()
            self._debug['chunk_id']['end'] = self._io.pos()
            if self.chunk_id != 4207599105:
                pass
                self._debug['body']['start'] = self._io.pos()
                _on = self.chunk_id
                if _on == 117506049:
                    pass
                    self.body = GbxControlEffect.Animation(1, self._io, self, self._root)
                    self.body._read()
                elif _on == 117506050:
                    pass
                    self.body = GbxControlEffect.Animation(2, self._io, self, self._root)
                    self.body._read()
                elif _on == 117506052:
                    pass
                    self.body = GbxControlEffect.Animation(4, self._io, self, self._root)
                    self.body._read()
                elif _on == 117506053:
                    pass
                    self.body = GbxControlEffect.Animation(5, self._io, self, self._root)
                    self.body._read()
                else:
                    pass
                    self.body = gbx_common.GbxCommon.Skipped(self._io)
                    self.body._read()
                self._debug['body']['end'] = self._io.pos()



    class Ref(runtime.AnyNode):
        """A reference to an animation, which follows only the first use of its index."""
        SEQ_FIELDS = ["index", "node"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxControlEffect.Ref, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['index']['start'] = self._io.pos()
            self.index = self._io.read_s4le()
            self._debug['index']['end'] = self._io.pos()
            if  ((self.can_hold_node) and (self.next_word == 117506048)) :
                pass
                self._debug['node']['start'] = self._io.pos()
                self.node = GbxControlEffect(self._io, self, self._root)
                self.node._read()
                self._debug['node']['end'] = self._io.pos()



        @property
        def can_hold_node(self):
            if hasattr(self, '_m_can_hold_node'):
                return self._m_can_hold_node

            self._m_can_hold_node =  ((self.index >= 0) and (self._io.size() - self._io.pos() >= 4)) 
            return getattr(self, '_m_can_hold_node', None)

        @property
        def next_word(self):
            if hasattr(self, '_m_next_word'):
                return self._m_next_word

            if self.can_hold_node:
                pass
                _pos = self._io.pos()
                self._io.seek(self._io.pos())
                self._debug['_m_next_word']['start'] = self._io.pos()
                self._m_next_word = self._io.read_u4le()
                self._debug['_m_next_word']['end'] = self._io.pos()
                self._io.seek(_pos)

            return getattr(self, '_m_next_word', None)


GbxControlEffect._ksy = runtime.Layout(('gbx_control_effect',), fields=('class_id', 'chunks'), holds=(('<I', False, 0, None), ('', True, 0, None)), links=('chunks',), allowed=(('class_id', (117506048,)),))
GbxControlEffect.Ref._ksy = runtime.Layout(('gbx_control_effect', 'ref'), fields=('index', 'node'), holds=(('<i', False, 0, None), ('', False, 0, None)), role='node-ref', links=('node',))
GbxControlEffect.Chunk._ksy = runtime.Layout(('gbx_control_effect', 'chunk'), fields=('chunk_id', 'body'), holds=(('<I', False, 0, None), ('', False, 0, None)), links=('body',), cases=((117506049, ('gbx_control_effect', 'animation')), (117506050, ('gbx_control_effect', 'animation')), (117506052, ('gbx_control_effect', 'animation')), (117506053, ('gbx_control_effect', 'animation'))))
GbxControlEffect.Animation._ksy = runtime.Layout(('gbx_control_effect', 'animation'), params=('revision',), fields=('num_keys', 'keys', 'is_centered', 'color_blend', 'is_continuous', 'is_interpolated'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)))
GbxControlEffect.AnimationKey._ksy = runtime.Layout(('gbx_control_effect', 'animation_key'), params=('revision',), fields=('time', 'position', 'rotation', 'scale', 'opacity', 'depth', 'unknown'), holds=(('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', True, 4, 4)))
