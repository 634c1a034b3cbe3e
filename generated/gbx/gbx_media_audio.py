# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaAudio(runtime.AnyNode):
    """The chunks of the blocks that play a sound or change the game's volume.
    
    Where a field states no unit or range, no source gives one.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSound.chunkl
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockMusicEffect.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaAudio, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class OldPlayback(runtime.AnyNode):
        """Sound, chunk 002."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaAudio.OldPlayback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.play_count = self._io.read_s4le()
            self.is_looping = self._io.read_u4le()


    class OldSound(runtime.AnyNode):
        """Sound, chunk 001."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaAudio.OldSound, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.file = gbx_common.GbxCommon.FileRef(self._io)
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaAudio.SoundKey(0, self._io, self, self._root))



    class Playback(runtime.AnyNode):
        """Sound, chunk 003."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaAudio.Playback, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.play_count = self._io.read_s4le()
            self.is_looping = self._io.read_u4le()
            self.is_music = self._io.read_u4le()
            if self.version >= 1:
                pass
                self.stops_with_clip = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.drives_speech = self._io.read_u4le()

            if self.version >= 2:
                pass
                self.speech_target = self._io.read_s4le()



    class Sound(runtime.AnyNode):
        """Sound, chunk 004. Its version comes after the file."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaAudio.Sound, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.file = gbx_common.GbxCommon.FileRef(self._io)
            self.version = self._io.read_u4le()
            self.num_keys = self._io.read_u4le()
            self.keys = []
            for i in runtime.counted(self._io, self.num_keys):
                self.keys.append(GbxMediaAudio.SoundKey(self.version, self._io, self, self._root))



    class SoundKey(runtime.AnyNode):
        """A keyframe of a sound."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxMediaAudio.SoundKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.volume = self._io.read_f4le()
            self.pan = self._io.read_f4le()
            if self.version >= 1:
                pass
                self.position = gbx_common.GbxCommon.Vec3(self._io)



    class VolumeKey(runtime.AnyNode):
        """A keyframe of the game's volumes. 0 is silent and 1 is normal."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaAudio.VolumeKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.revision = revision
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()
            self.music_volume = self._io.read_f4le()
            if self.revision >= 1:
                pass
                self.sound_volume = self._io.read_f4le()



    class Volumes(runtime.AnyNode):
        """Music volume, chunks 000 and 001."""
        def __init__(self, revision, _io, _parent=None, _root=None):
            super(GbxMediaAudio.Volumes, self).__init__(_io)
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
                self.keys.append(GbxMediaAudio.VolumeKey(self.revision, self._io, self, self._root))


GbxMediaAudio._ksy = runtime.Layout(('gbx_media_audio',))
GbxMediaAudio.Volumes._ksy = runtime.Layout(('gbx_media_audio', 'volumes'), params=('revision',), fields=('num_keys', 'keys'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMediaAudio.VolumeKey._ksy = runtime.Layout(('gbx_media_audio', 'volume_key'), params=('revision',), fields=('time', 'music_volume', 'sound_volume'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaAudio.OldSound._ksy = runtime.Layout(('gbx_media_audio', 'old_sound'), fields=('file', 'num_keys', 'keys'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)))
GbxMediaAudio.OldPlayback._ksy = runtime.Layout(('gbx_media_audio', 'old_playback'), fields=('play_count', 'is_looping'), holds=(('<i', False, 0, None), ('<I', False, 0, None)))
GbxMediaAudio.Playback._ksy = runtime.Layout(('gbx_media_audio', 'playback'), fields=('version', 'play_count', 'is_looping', 'is_music', 'stops_with_clip', 'drives_speech', 'speech_target'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None)), newest=(('version', 2),), since=(('stops_with_clip', 1), ('drives_speech', 2), ('speech_target', 2)))
GbxMediaAudio.Sound._ksy = runtime.Layout(('gbx_media_audio', 'sound'), fields=('file', 'version', 'num_keys', 'keys'), holds=(('', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 1),))
GbxMediaAudio.SoundKey._ksy = runtime.Layout(('gbx_media_audio', 'sound_key'), params=('version',), fields=('time', 'volume', 'pan', 'position'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None)), since=(('position', 1),))
