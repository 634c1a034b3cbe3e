# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaEffect, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class Bloom(runtime.AnyNode):
        """Bloom, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBloom.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.Bloom, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.BloomKey(self._io, self, self._root))



    class BloomKey(runtime.AnyNode):
        """A keyframe of bloom."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.BloomKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.intensity = self._io.read_f4le()
            self.sensitivity = self._io.read_f4le()


    class CameraBlend(runtime.AnyNode):
        """Camera blend, chunk 000. It mixes a captured picture into the live one.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraBlend.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraBlend, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.CameraBlendKey(self._io, self, self._root))



    class CameraBlendKey(runtime.AnyNode):
        """A keyframe of a camera blend."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraBlendKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.capture_weight = self._io.read_f4le()


    class CameraMap(runtime.AnyNode):
        """Camera map, chunk 001. Chunk 000 is the span.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraMap.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraMap, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_bytes(61)
            self.file = gbx_common.GbxCommon.FileRef(self._io)


    class CameraScript(runtime.AnyNode):
        """Scripted camera effect, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectScript.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraScript, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.script = gbx_common.GbxCommon.Text(self._io)
            if self.version == 0:
                pass
                self.start_time = self._io.read_f4le()

            if self.version == 0:
                pass
                self.end_time = self._io.read_f4le()

            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.ScriptKey(self._io, self, self._root))



    class CameraShake(runtime.AnyNode):
        """Camera shake, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectShake.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.CameraShake, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.ShakeKey(self._io, self, self._root))



    class ColorFilter(runtime.AnyNode):
        """The settings of a colour effect at one distance."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ColorFilter, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.inversion = self._io.read_f4le()
            self.hue = self._io.read_f4le()
            self.saturation = self._io.read_f4le()
            self.brightness = self._io.read_f4le()
            self.contrast = self._io.read_f4le()
            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            self.unknown = []
            for i in runtime.counted(self._io, 4):
                self.unknown.append(self._io.read_f4le())



    class ColorsBlock(runtime.AnyNode):
        """Colour effect, chunks 000 to 003. It has one filter for near things and one for far things.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxColors.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ColorsBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.ColorsKey(self._io, self, self._root))



    class ColorsKey(runtime.AnyNode):
        """A keyframe of a colour effect."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ColorsKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.intensity = self._io.read_f4le()
            self.depth_blend = self._io.read_f4le()
            self.near_distance = self._io.read_f4le()
            self.far_distance = self._io.read_f4le()
            self.near_filter = GbxMediaEffect.ColorFilter(self._io, self, self._root)
            self.far_filter = GbxMediaEffect.ColorFilter(self._io, self, self._root)


    class DepthBlur(runtime.AnyNode):
        """Depth blur, chunk 001. Depth of field replaced it in ManiaPlanet.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBlurDepth.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthBlur, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.DepthBlurKey(self._io, self, self._root))



    class DepthBlurKey(runtime.AnyNode):
        """A keyframe of depth blur."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthBlurKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.lens_size = self._io.read_f4le()
            self.forces_focus = self._io.read_u4le()
            self.focus_distance = self._io.read_f4le()


    class DepthOfField(runtime.AnyNode):
        """Depth of field, chunks 000 to 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDOF.chunkl
        """
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthOfField, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.DepthOfFieldKey(self.revision, self._io, self, self._root))



    class DepthOfFieldKey(runtime.AnyNode):
        """A keyframe of depth of field."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DepthOfFieldKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.focus_distance = self._io.read_f4le()
            self.lens_size = self._io.read_f4le()
            if self.revision >= 1:
                pass
                self.target = self._io.read_s4le()

            if self.revision >= 2:
                pass
                self.target_position = gbx_common.GbxCommon.Vec3(self._io)



    class DirtyLens(runtime.AnyNode):
        """Dirty lens, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDirtyLens.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.DirtyLens, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(gbx_media_common.GbxMediaCommon.IntensityKey(self._io))



    class Fade(runtime.AnyNode):
        """Fading transition, chunk 000. It covers the picture with one colour.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTransitionFade.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.Fade, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.FadeKey(self._io, self, self._root))

            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            self.unknown = self._io.read_f4le()


    class FadeKey(runtime.AnyNode):
        """A keyframe of a fading transition."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.FadeKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.opacity = self._io.read_f4le()


    class GradingKeys(runtime.AnyNode):
        """Colour grading, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.GradingKeys, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(gbx_media_common.GbxMediaCommon.IntensityKey(self._io))



    class GradingTable(runtime.AnyNode):
        """Colour grading, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.GradingTable, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.file = gbx_common.GbxCommon.FileRef(self._io)


    class HdrBloom(runtime.AnyNode):
        """HDR bloom, chunks 000 to 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBloomHdr.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.HdrBloom, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.HdrBloomKey(self._io, self, self._root))



    class HdrBloomKey(runtime.AnyNode):
        """A keyframe of HDR bloom."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.HdrBloomKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.intensity = self._io.read_f4le()
            self.streak_intensity = self._io.read_f4le()
            self.streak_attenuation = self._io.read_f4le()


    class InertialTracking(runtime.AnyNode):
        """Inertial tracking, chunk 000. The camera lags like one held by hand.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectInertialTracking.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.InertialTracking, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()
            self.is_tracking = self._io.read_u4le()
            self.has_auto_zoom = self._io.read_u4le()
            self.has_auto_focus = self._io.read_u4le()


    class ScriptKey(runtime.AnyNode):
        """A keyframe of the three values that a camera script is given."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ScriptKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.a = self._io.read_f4le()
            self.b = self._io.read_f4le()
            self.c = self._io.read_f4le()


    class ShakeKey(runtime.AnyNode):
        """A keyframe of camera shake."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ShakeKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.intensity = self._io.read_f4le()
            self.speed = self._io.read_f4le()


    class Stereo3d(runtime.AnyNode):
        """3D stereo, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock3dStereo.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.Stereo3d, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.StereoKey(self._io, self, self._root))



    class StereoKey(runtime.AnyNode):
        """A keyframe of 3D stereo."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.StereoKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.separation = self._io.read_f4le()
            self.screen_distance = self._io.read_f4le()


    class ToneMapping(runtime.AnyNode):
        """Tone mapping, chunks 000 to 004.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockToneMapping.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ToneMapping, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaEffect.ToneMappingKey(self._io, self, self._root))



    class ToneMappingKey(runtime.AnyNode):
        """A keyframe of tone mapping."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaEffect.ToneMappingKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.exposure = self._io.read_f4le()
            self.max_hdr = self._io.read_f4le()
            self.light_trail_scale = self._io.read_f4le()
            self.unknown = self._io.read_s4le()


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
