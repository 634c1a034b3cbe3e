# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaEffect(runtime.AnyNode):
    """The chunks of the blocks that disturb the camera or filter the picture. Motion
    blur has only a span.
    
    Where a field states no unit or range, no source gives one.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFx.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffect.chunkl
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaEffect, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Bloom(runtime.AnyNode):
        """Bloom, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBloom.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.Bloom, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.BloomKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class BloomKey(runtime.AnyNode):
        """A keyframe of bloom."""
        SEQ_FIELDS = ["time", "intensity", "sensitivity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.BloomKey, self).__init__(_io)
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
            self._debug['intensity']['start'] = self._io.pos()
            self.intensity = self._io.read_f4le()
            self._debug['intensity']['end'] = self._io.pos()
            self._debug['sensitivity']['start'] = self._io.pos()
            self.sensitivity = self._io.read_f4le()
            self._debug['sensitivity']['end'] = self._io.pos()


    class CameraBlend(runtime.AnyNode):
        """Camera blend, chunk 000. It mixes a captured picture into the live one.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraBlend.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraBlend, self).__init__(_io)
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
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaEffect.CameraBlendKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class CameraBlendKey(runtime.AnyNode):
        """A keyframe of a camera blend."""
        SEQ_FIELDS = ["time", "capture_weight"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraBlendKey, self).__init__(_io)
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
            self._debug['capture_weight']['start'] = self._io.pos()
            self.capture_weight = self._io.read_f4le()
            self._debug['capture_weight']['end'] = self._io.pos()


    class CameraMap(runtime.AnyNode):
        """Camera map, chunk 001. Chunk 000 is the span.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraMap.chunkl
        """
        SEQ_FIELDS = ["unknown", "file"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraMap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_bytes(61)
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['file']['start'] = self._io.pos()
            self.file = gbx_common.GbxCommon.FileRef(self._io)
            self.file._read()
            self._debug['file']['end'] = self._io.pos()


    class CameraScript(runtime.AnyNode):
        """Scripted camera effect, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectScript.chunkl
        """
        SEQ_FIELDS = ["version", "script", "start_time", "end_time", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraScript, self).__init__(_io)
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
            self._debug['script']['start'] = self._io.pos()
            self.script = gbx_common.GbxCommon.Text(self._io)
            self.script._read()
            self._debug['script']['end'] = self._io.pos()
            if self.version == 0:
                pass
                self._debug['start_time']['start'] = self._io.pos()
                self.start_time = self._io.read_f4le()
                self._debug['start_time']['end'] = self._io.pos()

            if self.version == 0:
                pass
                self._debug['end_time']['start'] = self._io.pos()
                self.end_time = self._io.read_f4le()
                self._debug['end_time']['end'] = self._io.pos()

            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = GbxMediaEffect.ScriptKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class CameraShake(runtime.AnyNode):
        """Camera shake, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectShake.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraShake, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.ShakeKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class ColorFilter(runtime.AnyNode):
        """The settings of a colour effect at one distance."""
        SEQ_FIELDS = ["inversion", "hue", "saturation", "brightness", "contrast", "color", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ColorFilter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['inversion']['start'] = self._io.pos()
            self.inversion = self._io.read_f4le()
            self._debug['inversion']['end'] = self._io.pos()
            self._debug['hue']['start'] = self._io.pos()
            self.hue = self._io.read_f4le()
            self._debug['hue']['end'] = self._io.pos()
            self._debug['saturation']['start'] = self._io.pos()
            self.saturation = self._io.read_f4le()
            self._debug['saturation']['end'] = self._io.pos()
            self._debug['brightness']['start'] = self._io.pos()
            self.brightness = self._io.read_f4le()
            self._debug['brightness']['end'] = self._io.pos()
            self._debug['contrast']['start'] = self._io.pos()
            self.contrast = self._io.read_f4le()
            self._debug['contrast']['end'] = self._io.pos()
            self._debug['color']['start'] = self._io.pos()
            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            self.color._read()
            self._debug['color']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self._debug['unknown']['arr'] = []
            self.unknown = []
            for i in runtime.counted(self._io, 4):
                self._debug['unknown']['arr'].append({'start': self._io.pos()})
                self.unknown.append(self._io.read_f4le())
                self._debug['unknown']['arr'][i]['end'] = self._io.pos()

            self._debug['unknown']['end'] = self._io.pos()


    class ColorsBlock(runtime.AnyNode):
        """Colour effect, chunks 000 to 003. It has one filter for near things and one for far things.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxColors.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ColorsBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.ColorsKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class ColorsKey(runtime.AnyNode):
        """A keyframe of a colour effect."""
        SEQ_FIELDS = ["time", "intensity", "depth_blend", "near_distance", "far_distance", "near_filter", "far_filter"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ColorsKey, self).__init__(_io)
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
            self._debug['intensity']['start'] = self._io.pos()
            self.intensity = self._io.read_f4le()
            self._debug['intensity']['end'] = self._io.pos()
            self._debug['depth_blend']['start'] = self._io.pos()
            self.depth_blend = self._io.read_f4le()
            self._debug['depth_blend']['end'] = self._io.pos()
            self._debug['near_distance']['start'] = self._io.pos()
            self.near_distance = self._io.read_f4le()
            self._debug['near_distance']['end'] = self._io.pos()
            self._debug['far_distance']['start'] = self._io.pos()
            self.far_distance = self._io.read_f4le()
            self._debug['far_distance']['end'] = self._io.pos()
            self._debug['near_filter']['start'] = self._io.pos()
            self.near_filter = GbxMediaEffect.ColorFilter(self._io, self, self._root)
            self.near_filter._read()
            self._debug['near_filter']['end'] = self._io.pos()
            self._debug['far_filter']['start'] = self._io.pos()
            self.far_filter = GbxMediaEffect.ColorFilter(self._io, self, self._root)
            self.far_filter._read()
            self._debug['far_filter']['end'] = self._io.pos()


    class DepthBlur(runtime.AnyNode):
        """Depth blur, chunk 001. Depth of field replaced it in ManiaPlanet.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBlurDepth.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthBlur, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.DepthBlurKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class DepthBlurKey(runtime.AnyNode):
        """A keyframe of depth blur."""
        SEQ_FIELDS = ["time", "lens_size", "forces_focus", "focus_distance"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthBlurKey, self).__init__(_io)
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
            self._debug['lens_size']['start'] = self._io.pos()
            self.lens_size = self._io.read_f4le()
            self._debug['lens_size']['end'] = self._io.pos()
            self._debug['forces_focus']['start'] = self._io.pos()
            self.forces_focus = self._io.read_u4le()
            self._debug['forces_focus']['end'] = self._io.pos()
            self._debug['focus_distance']['start'] = self._io.pos()
            self.focus_distance = self._io.read_f4le()
            self._debug['focus_distance']['end'] = self._io.pos()


    class DepthOfField(runtime.AnyNode):
        """Depth of field, chunks 000 to 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDOF.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthOfField, self).__init__(_io)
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
                _t_keys = GbxMediaEffect.DepthOfFieldKey(self.revision, self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class DepthOfFieldKey(runtime.AnyNode):
        """A keyframe of depth of field."""
        SEQ_FIELDS = ["time", "focus_distance", "lens_size", "target", "target_position"]
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthOfFieldKey, self).__init__(_io)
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
            self._debug['focus_distance']['start'] = self._io.pos()
            self.focus_distance = self._io.read_f4le()
            self._debug['focus_distance']['end'] = self._io.pos()
            self._debug['lens_size']['start'] = self._io.pos()
            self.lens_size = self._io.read_f4le()
            self._debug['lens_size']['end'] = self._io.pos()
            if self.revision >= 1:
                pass
                self._debug['target']['start'] = self._io.pos()
                self.target = self._io.read_s4le()
                self._debug['target']['end'] = self._io.pos()

            if self.revision >= 2:
                pass
                self._debug['target_position']['start'] = self._io.pos()
                self.target_position = gbx_common.GbxCommon.Vec3(self._io)
                self.target_position._read()
                self._debug['target_position']['end'] = self._io.pos()



    class DirtyLens(runtime.AnyNode):
        """Dirty lens, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDirtyLens.chunkl
        """
        SEQ_FIELDS = ["version", "num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DirtyLens, self).__init__(_io)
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
            self._debug['num_keys']['start'] = self._io.pos()
            self.num_keys = self._io.read_u4le()
            self._debug['num_keys']['end'] = self._io.pos()
            self._debug['keys']['start'] = self._io.pos()
            self._debug['keys']['arr'] = []
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self._debug['keys']['arr'].append({'start': self._io.pos()})
                _t_keys = gbx_media_common.GbxMediaCommon.IntensityKey(self._io)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class Fade(runtime.AnyNode):
        """Fading transition, chunk 000. It covers the picture with one colour.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTransitionFade.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys", "color", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.Fade, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.FadeKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            self._debug['color']['start'] = self._io.pos()
            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            self.color._read()
            self._debug['color']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_f4le()
            self._debug['unknown']['end'] = self._io.pos()


    class FadeKey(runtime.AnyNode):
        """A keyframe of a fading transition."""
        SEQ_FIELDS = ["time", "opacity"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.FadeKey, self).__init__(_io)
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
            self._debug['opacity']['start'] = self._io.pos()
            self.opacity = self._io.read_f4le()
            self._debug['opacity']['end'] = self._io.pos()


    class GradingKeys(runtime.AnyNode):
        """Colour grading, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.GradingKeys, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = gbx_media_common.GbxMediaCommon.IntensityKey(self._io)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class GradingTable(runtime.AnyNode):
        """Colour grading, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
        """
        SEQ_FIELDS = ["file"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.GradingTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['file']['start'] = self._io.pos()
            self.file = gbx_common.GbxCommon.FileRef(self._io)
            self.file._read()
            self._debug['file']['end'] = self._io.pos()


    class HdrBloom(runtime.AnyNode):
        """HDR bloom, chunks 000 to 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBloomHdr.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.HdrBloom, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.HdrBloomKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class HdrBloomKey(runtime.AnyNode):
        """A keyframe of HDR bloom."""
        SEQ_FIELDS = ["time", "intensity", "streak_intensity", "streak_attenuation"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.HdrBloomKey, self).__init__(_io)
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
            self._debug['intensity']['start'] = self._io.pos()
            self.intensity = self._io.read_f4le()
            self._debug['intensity']['end'] = self._io.pos()
            self._debug['streak_intensity']['start'] = self._io.pos()
            self.streak_intensity = self._io.read_f4le()
            self._debug['streak_intensity']['end'] = self._io.pos()
            self._debug['streak_attenuation']['start'] = self._io.pos()
            self.streak_attenuation = self._io.read_f4le()
            self._debug['streak_attenuation']['end'] = self._io.pos()


    class InertialTracking(runtime.AnyNode):
        """Inertial tracking, chunk 000. The camera lags like one held by hand.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectInertialTracking.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "is_tracking", "has_auto_zoom", "has_auto_focus"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.InertialTracking, self).__init__(_io)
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
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()
            self._debug['is_tracking']['start'] = self._io.pos()
            self.is_tracking = self._io.read_u4le()
            self._debug['is_tracking']['end'] = self._io.pos()
            self._debug['has_auto_zoom']['start'] = self._io.pos()
            self.has_auto_zoom = self._io.read_u4le()
            self._debug['has_auto_zoom']['end'] = self._io.pos()
            self._debug['has_auto_focus']['start'] = self._io.pos()
            self.has_auto_focus = self._io.read_u4le()
            self._debug['has_auto_focus']['end'] = self._io.pos()


    class ScriptKey(runtime.AnyNode):
        """A keyframe of the three values that a camera script is given."""
        SEQ_FIELDS = ["time", "a", "b", "c"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ScriptKey, self).__init__(_io)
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
            self._debug['a']['start'] = self._io.pos()
            self.a = self._io.read_f4le()
            self._debug['a']['end'] = self._io.pos()
            self._debug['b']['start'] = self._io.pos()
            self.b = self._io.read_f4le()
            self._debug['b']['end'] = self._io.pos()
            self._debug['c']['start'] = self._io.pos()
            self.c = self._io.read_f4le()
            self._debug['c']['end'] = self._io.pos()


    class ShakeKey(runtime.AnyNode):
        """A keyframe of camera shake."""
        SEQ_FIELDS = ["time", "intensity", "speed"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ShakeKey, self).__init__(_io)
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
            self._debug['intensity']['start'] = self._io.pos()
            self.intensity = self._io.read_f4le()
            self._debug['intensity']['end'] = self._io.pos()
            self._debug['speed']['start'] = self._io.pos()
            self.speed = self._io.read_f4le()
            self._debug['speed']['end'] = self._io.pos()


    class Stereo3d(runtime.AnyNode):
        """3D stereo, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock3dStereo.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.Stereo3d, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.StereoKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class StereoKey(runtime.AnyNode):
        """A keyframe of 3D stereo."""
        SEQ_FIELDS = ["time", "separation", "screen_distance"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.StereoKey, self).__init__(_io)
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
            self._debug['separation']['start'] = self._io.pos()
            self.separation = self._io.read_f4le()
            self._debug['separation']['end'] = self._io.pos()
            self._debug['screen_distance']['start'] = self._io.pos()
            self.screen_distance = self._io.read_f4le()
            self._debug['screen_distance']['end'] = self._io.pos()


    class ToneMapping(runtime.AnyNode):
        """Tone mapping, chunks 000 to 004.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockToneMapping.chunkl
        """
        SEQ_FIELDS = ["num_keys", "keys"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ToneMapping, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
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
                _t_keys = GbxMediaEffect.ToneMappingKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()


    class ToneMappingKey(runtime.AnyNode):
        """A keyframe of tone mapping."""
        SEQ_FIELDS = ["time", "exposure", "max_hdr", "light_trail_scale", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ToneMappingKey, self).__init__(_io)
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
            self._debug['exposure']['start'] = self._io.pos()
            self.exposure = self._io.read_f4le()
            self._debug['exposure']['end'] = self._io.pos()
            self._debug['max_hdr']['start'] = self._io.pos()
            self.max_hdr = self._io.read_f4le()
            self._debug['max_hdr']['end'] = self._io.pos()
            self._debug['light_trail_scale']['start'] = self._io.pos()
            self.light_trail_scale = self._io.read_f4le()
            self._debug['light_trail_scale']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_s4le()
            self._debug['unknown']['end'] = self._io.pos()


GbxMediaEffect._ksy = runtime.Layout(('gbx_media_effect',))
GbxMediaEffect.Stereo3d._ksy = runtime.Layout(('gbx_media_effect', 'stereo_3d'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.StereoKey._ksy = runtime.Layout(('gbx_media_effect', 'stereo_key'), fields=('time', 'separation', 'screen_distance'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.ColorsBlock._ksy = runtime.Layout(('gbx_media_effect', 'colors_block'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.ColorsKey._ksy = runtime.Layout(('gbx_media_effect', 'colors_key'), fields=('time', 'intensity', 'depth_blend', 'near_distance', 'far_distance', 'near_filter', 'far_filter'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('', False, 0, None)))
GbxMediaEffect.ColorFilter._ksy = runtime.Layout(('gbx_media_effect', 'color_filter'), fields=('inversion', 'hue', 'saturation', 'brightness', 'contrast', 'color', 'unknown'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None), ('<f', True, 4, 4)))
GbxMediaEffect.DepthBlur._ksy = runtime.Layout(('gbx_media_effect', 'depth_blur'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.DepthBlurKey._ksy = runtime.Layout(('gbx_media_effect', 'depth_blur_key'), fields=('time', 'lens_size', 'forces_focus', 'focus_distance'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.Bloom._ksy = runtime.Layout(('gbx_media_effect', 'bloom'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.BloomKey._ksy = runtime.Layout(('gbx_media_effect', 'bloom_key'), fields=('time', 'intensity', 'sensitivity'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.CameraShake._ksy = runtime.Layout(('gbx_media_effect', 'camera_shake'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.ShakeKey._ksy = runtime.Layout(('gbx_media_effect', 'shake_key'), fields=('time', 'intensity', 'speed'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.Fade._ksy = runtime.Layout(('gbx_media_effect', 'fade'), fields=('num_keys', 'keys', 'color', 'unknown'), holds=(('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.FadeKey._ksy = runtime.Layout(('gbx_media_effect', 'fade_key'), fields=('time', 'opacity'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.DepthOfField._ksy = runtime.Layout(('gbx_media_effect', 'depth_of_field'), params=('revision',), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.DepthOfFieldKey._ksy = runtime.Layout(('gbx_media_effect', 'depth_of_field_key'), params=('revision',), fields=('time', 'focus_distance', 'lens_size', 'target', 'target_position'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None), ('', False, 0, None)))
GbxMediaEffect.ToneMapping._ksy = runtime.Layout(('gbx_media_effect', 'tone_mapping'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.ToneMappingKey._ksy = runtime.Layout(('gbx_media_effect', 'tone_mapping_key'), fields=('time', 'exposure', 'max_hdr', 'light_trail_scale', 'unknown'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<i', False, 0, None)))
GbxMediaEffect.HdrBloom._ksy = runtime.Layout(('gbx_media_effect', 'hdr_bloom'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaEffect.HdrBloomKey._ksy = runtime.Layout(('gbx_media_effect', 'hdr_bloom_key'), fields=('time', 'intensity', 'streak_intensity', 'streak_attenuation'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.CameraMap._ksy = runtime.Layout(('gbx_media_effect', 'camera_map'), fields=('unknown', 'file'), holds=(('bytes', False, 61, 61), ('', False, 0, None)))
GbxMediaEffect.CameraScript._ksy = runtime.Layout(('gbx_media_effect', 'camera_script'), fields=('version', 'script', 'start_time', 'end_time', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 1),), texts=(('script', ('gbx_common', 'text')),))
GbxMediaEffect.ScriptKey._ksy = runtime.Layout(('gbx_media_effect', 'script_key'), fields=('time', 'a', 'b', 'c'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.DirtyLens._ksy = runtime.Layout(('gbx_media_effect', 'dirty_lens'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxMediaEffect.InertialTracking._ksy = runtime.Layout(('gbx_media_effect', 'inertial_tracking'), fields=('version', 'start_time', 'end_time', 'is_tracking', 'has_auto_zoom', 'has_auto_focus'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)), newest=(('version', 0),))
GbxMediaEffect.CameraBlend._ksy = runtime.Layout(('gbx_media_effect', 'camera_blend'), fields=('version', 'num_keys', 'keys'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxMediaEffect.CameraBlendKey._ksy = runtime.Layout(('gbx_media_effect', 'camera_blend_key'), fields=('time', 'capture_weight'), holds=(('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaEffect.GradingTable._ksy = runtime.Layout(('gbx_media_effect', 'grading_table'), fields=('file',), holds=(('', False, 0, None),))
GbxMediaEffect.GradingKeys._ksy = runtime.Layout(('gbx_media_effect', 'grading_keys'), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
