# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_clip_group = runtime.Lazy(globals(), 'gbx_media_clip_group', '.gbx_media_clip_group')
gbx_media_clip = runtime.Lazy(globals(), 'gbx_media_clip', '.gbx_media_clip')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMapScene(runtime.AnyNode):
    """The small chunks of a map's body that hold its textures, music, light, cut scenes and thumbnail camera.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    """

    class Palette(IntEnum):
        classic = 0
        stunt = 1
        red = 2
        orange = 3
        yellow = 4
        lime = 5
        green = 6
        cyan = 7
        blue = 8
        purple = 9
        pink = 10
        white = 11
        black = 12
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMapScene, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Clips(runtime.AnyNode):
        """Chunk 049: the MediaTracker clips from ManiaPlanet on."""
        SEQ_FIELDS = ["version", "intro", "podium", "in_game", "end_race", "ambiance", "trigger_size"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.Clips, self).__init__(_io)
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
            self._debug['intro']['start'] = self._io.pos()
            self.intro = gbx_media_clip.GbxMediaClip.Ref(self._io)
            self.intro._read()
            self._debug['intro']['end'] = self._io.pos()
            self._debug['podium']['start'] = self._io.pos()
            self.podium = gbx_media_clip.GbxMediaClip.Ref(self._io)
            self.podium._read()
            self._debug['podium']['end'] = self._io.pos()
            self._debug['in_game']['start'] = self._io.pos()
            self.in_game = gbx_media_clip_group.GbxMediaClipGroup.Ref(self._io)
            self.in_game._read()
            self._debug['in_game']['end'] = self._io.pos()
            self._debug['end_race']['start'] = self._io.pos()
            self.end_race = gbx_media_clip_group.GbxMediaClipGroup.Ref(self._io)
            self.end_race._read()
            self._debug['end_race']['end'] = self._io.pos()
            if self.version >= 2:
                pass
                self._debug['ambiance']['start'] = self._io.pos()
                self.ambiance = gbx_media_clip.GbxMediaClip.Ref(self._io)
                self.ambiance._read()
                self._debug['ambiance']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['trigger_size']['start'] = self._io.pos()
                self.trigger_size = gbx_common.GbxCommon.Int3(self._io)
                self.trigger_size._read()
                self._debug['trigger_size']['end'] = self._io.pos()



    class ColorPalette(runtime.AnyNode):
        """Chunk 06C: the shades that the colours of chunk 062 stand for."""
        SEQ_FIELDS = ["version", "palette"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.ColorPalette, self).__init__(_io)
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
            self._debug['palette']['start'] = self._io.pos()
            self.palette = KaitaiStream.resolve_enum(GbxMapScene.Palette, self._io.read_u1())
            self._debug['palette']['end'] = self._io.pos()


    class Daylight(runtime.AnyNode):
        """Chunk 056, and chunk 06B, which has no version."""
        SEQ_FIELDS = ["version", "unknown_1", "time_of_day", "unknown_2", "is_dynamic", "day_duration"]
        def __init__(self, has_version, _io, _parent=None, _root=None):
            super(GbxMapScene.Daylight, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_version = has_version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.has_version:
                pass
                self._debug['version']['start'] = self._io.pos()
                self.version = self._io.read_u4le()
                self._debug['version']['end'] = self._io.pos()

            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_s4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['time_of_day']['start'] = self._io.pos()
            self.time_of_day = self._io.read_s4le()
            self._debug['time_of_day']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_s4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['is_dynamic']['start'] = self._io.pos()
            self.is_dynamic = self._io.read_u4le()
            self._debug['is_dynamic']['end'] = self._io.pos()
            self._debug['day_duration']['start'] = self._io.pos()
            self.day_duration = self._io.read_s4le()
            self._debug['day_duration']['end'] = self._io.pos()


    class Decals(runtime.AnyNode):
        """Chunk 034. It is empty in every real map."""
        SEQ_FIELDS = ["len_data", "data"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.Decals, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['len_data']['start'] = self._io.pos()
            self.len_data = self._io.read_u4le()
            self._debug['len_data']['end'] = self._io.pos()
            self._debug['data']['start'] = self._io.pos()
            self.data = self._io.read_bytes(self.len_data)
            self._debug['data']['end'] = self._io.pos()


    class DecorationHeight(runtime.AnyNode):
        """Chunk 052."""
        SEQ_FIELDS = ["version", "base_height"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.DecorationHeight, self).__init__(_io)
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
            self._debug['base_height']['start'] = self._io.pos()
            self.base_height = self._io.read_s4le()
            self._debug['base_height']['end'] = self._io.pos()


    class GlobalClip(runtime.AnyNode):
        """Chunk 026. It is empty in every real map."""
        SEQ_FIELDS = ["clip"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.GlobalClip, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['clip']['start'] = self._io.pos()
            self.clip = gbx_media_clip.GbxMediaClip.Ref(self._io)
            self.clip._read()
            self._debug['clip']['end'] = self._io.pos()


    class Music(runtime.AnyNode):
        """Chunk 024."""
        SEQ_FIELDS = ["file"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.Music, self).__init__(_io)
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


    class OldClips(runtime.AnyNode):
        """Chunk 021: the MediaTracker clips up to TrackMania Forever. Chunk 020 has two more slots."""
        SEQ_FIELDS = ["intro", "unknown_1", "unknown_2", "in_game", "end_race"]
        def __init__(self, has_extra_slots, _io, _parent=None, _root=None):
            super(GbxMapScene.OldClips, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_extra_slots = has_extra_slots
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['intro']['start'] = self._io.pos()
            self.intro = gbx_media_clip.GbxMediaClip.Ref(self._io)
            self.intro._read()
            self._debug['intro']['end'] = self._io.pos()
            if self.has_extra_slots:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = gbx_media_clip.GbxMediaClip.Ref(self._io)
                self.unknown_1._read()
                self._debug['unknown_1']['end'] = self._io.pos()

            if self.has_extra_slots:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = gbx_media_clip.GbxMediaClip.Ref(self._io)
                self.unknown_2._read()
                self._debug['unknown_2']['end'] = self._io.pos()

            self._debug['in_game']['start'] = self._io.pos()
            self.in_game = gbx_media_clip_group.GbxMediaClipGroup.Ref(self._io)
            self.in_game._read()
            self._debug['in_game']['end'] = self._io.pos()
            self._debug['end_race']['start'] = self._io.pos()
            self.end_race = gbx_media_clip_group.GbxMediaClipGroup.Ref(self._io)
            self.end_race._read()
            self._debug['end_race']['end'] = self._io.pos()


    class OldThumbnailCamera(runtime.AnyNode):
        """Chunk 028: where the thumbnail is taken from, and the comments. Chunk 027 has no comments."""
        SEQ_FIELDS = ["has_camera", "unknown", "rotation_matrix", "position", "field_of_view", "near_clip", "far_clip", "comments"]
        def __init__(self, has_comments, _io, _parent=None, _root=None):
            super(GbxMapScene.OldThumbnailCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_comments = has_comments
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['has_camera']['start'] = self._io.pos()
            self.has_camera = self._io.read_u4le()
            self._debug['has_camera']['end'] = self._io.pos()
            if self.has_camera != 0:
                pass
                self._debug['unknown']['start'] = self._io.pos()
                self.unknown = self._io.read_u1()
                self._debug['unknown']['end'] = self._io.pos()

            if self.has_camera != 0:
                pass
                self._debug['rotation_matrix']['start'] = self._io.pos()
                self._debug['rotation_matrix']['arr'] = []
                self.rotation_matrix = []
                for i in runtime.counted(self._io, 3):
                    self._debug['rotation_matrix']['arr'].append({'start': self._io.pos()})
                    _t_rotation_matrix = gbx_common.GbxCommon.Vec3(self._io)
                    try:
                        _t_rotation_matrix._read()
                    finally:
                        self.rotation_matrix.append(_t_rotation_matrix)
                    self._debug['rotation_matrix']['arr'][i]['end'] = self._io.pos()

                self._debug['rotation_matrix']['end'] = self._io.pos()

            if self.has_camera != 0:
                pass
                self._debug['position']['start'] = self._io.pos()
                self.position = gbx_common.GbxCommon.Vec3(self._io)
                self.position._read()
                self._debug['position']['end'] = self._io.pos()

            if self.has_camera != 0:
                pass
                self._debug['field_of_view']['start'] = self._io.pos()
                self.field_of_view = self._io.read_f4le()
                self._debug['field_of_view']['end'] = self._io.pos()

            if self.has_camera != 0:
                pass
                self._debug['near_clip']['start'] = self._io.pos()
                self.near_clip = self._io.read_f4le()
                self._debug['near_clip']['end'] = self._io.pos()

            if self.has_camera != 0:
                pass
                self._debug['far_clip']['start'] = self._io.pos()
                self.far_clip = self._io.read_f4le()
                self._debug['far_clip']['end'] = self._io.pos()

            if self.has_comments:
                pass
                self._debug['comments']['start'] = self._io.pos()
                self.comments = gbx_common.GbxCommon.Text(self._io)
                self.comments._read()
                self._debug['comments']['end'] = self._io.pos()



    class TextureMod(runtime.AnyNode):
        """Chunk 019: the "mod", an archive of textures that replace the environment's."""
        SEQ_FIELDS = ["file"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.TextureMod, self).__init__(_io)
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


    class ThumbnailCamera(runtime.AnyNode):
        """Chunks 02D and 036: where the thumbnail is taken from, and the comments."""
        SEQ_FIELDS = ["position", "pitch", "yaw", "roll", "field_of_view", "unknown_1", "unknown_2", "near_clip", "far_clip", "comments"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.ThumbnailCamera, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['position']['start'] = self._io.pos()
            self.position = gbx_common.GbxCommon.Vec3(self._io)
            self.position._read()
            self._debug['position']['end'] = self._io.pos()
            self._debug['pitch']['start'] = self._io.pos()
            self.pitch = self._io.read_f4le()
            self._debug['pitch']['end'] = self._io.pos()
            self._debug['yaw']['start'] = self._io.pos()
            self.yaw = self._io.read_f4le()
            self._debug['yaw']['end'] = self._io.pos()
            self._debug['roll']['start'] = self._io.pos()
            self.roll = self._io.read_f4le()
            self._debug['roll']['end'] = self._io.pos()
            self._debug['field_of_view']['start'] = self._io.pos()
            self.field_of_view = self._io.read_f4le()
            self._debug['field_of_view']['end'] = self._io.pos()
            self._debug['unknown_1']['start'] = self._io.pos()
            self.unknown_1 = self._io.read_f4le()
            self._debug['unknown_1']['end'] = self._io.pos()
            self._debug['unknown_2']['start'] = self._io.pos()
            self.unknown_2 = self._io.read_f4le()
            self._debug['unknown_2']['end'] = self._io.pos()
            self._debug['near_clip']['start'] = self._io.pos()
            self.near_clip = self._io.read_f4le()
            self._debug['near_clip']['end'] = self._io.pos()
            self._debug['far_clip']['start'] = self._io.pos()
            self.far_clip = self._io.read_f4le()
            self._debug['far_clip']['end'] = self._io.pos()
            self._debug['comments']['start'] = self._io.pos()
            self.comments = gbx_common.GbxCommon.Text(self._io)
            self.comments._read()
            self._debug['comments']['end'] = self._io.pos()


    class WorldDistortion(runtime.AnyNode):
        """Chunk 059."""
        SEQ_FIELDS = ["version", "distortion", "bitmap", "unknown_1", "unknown_2", "unknown_3"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapScene.WorldDistortion, self).__init__(_io)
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
            self._debug['distortion']['start'] = self._io.pos()
            self.distortion = gbx_common.GbxCommon.Vec3(self._io)
            self.distortion._read()
            self._debug['distortion']['end'] = self._io.pos()
            if self.version == 0:
                pass
                self._debug['bitmap']['start'] = self._io.pos()
                self.bitmap = gbx_common.GbxCommon.NullRef(self._io)
                self.bitmap._read()
                self._debug['bitmap']['end'] = self._io.pos()

            if self.version >= 1:
                pass
                self._debug['unknown_1']['start'] = self._io.pos()
                self.unknown_1 = self._io.read_u4le()
                self._debug['unknown_1']['end'] = self._io.pos()
                if not self.unknown_1 == 0:
                    raise kaitaistruct.ValidationNotEqualError(0, self.unknown_1, self._io, u"/types/world_distortion/seq/3")

            if self.version >= 3:
                pass
                self._debug['unknown_2']['start'] = self._io.pos()
                self.unknown_2 = self._io.read_f4le()
                self._debug['unknown_2']['end'] = self._io.pos()

            if self.version >= 3:
                pass
                self._debug['unknown_3']['start'] = self._io.pos()
                self.unknown_3 = self._io.read_f4le()
                self._debug['unknown_3']['end'] = self._io.pos()


GbxMapScene._ksy = runtime.Layout(('gbx_map_scene',))
GbxMapScene.TextureMod._ksy = runtime.Layout(('gbx_map_scene', 'texture_mod'), fields=('file',), holds=(('', False, 0, None),))
GbxMapScene.Music._ksy = runtime.Layout(('gbx_map_scene', 'music'), fields=('file',), holds=(('', False, 0, None),))
GbxMapScene.OldClips._ksy = runtime.Layout(('gbx_map_scene', 'old_clips'), params=('has_extra_slots',), fields=('intro', 'unknown_1', 'unknown_2', 'in_game', 'end_race'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), links=('intro', 'unknown_1', 'unknown_2', 'in_game', 'end_race'), shares_table=True)
GbxMapScene.GlobalClip._ksy = runtime.Layout(('gbx_map_scene', 'global_clip'), fields=('clip',), holds=(('', False, 0, None),), links=('clip',), shares_table=True)
GbxMapScene.Clips._ksy = runtime.Layout(('gbx_map_scene', 'clips'), fields=('version', 'intro', 'podium', 'in_game', 'end_race', 'ambiance', 'trigger_size'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), newest=(('version', 2),), links=('intro', 'podium', 'in_game', 'end_race', 'ambiance'), shares_table=True, since=(('ambiance', 2), ('trigger_size', 1)))
GbxMapScene.OldThumbnailCamera._ksy = runtime.Layout(('gbx_map_scene', 'old_thumbnail_camera'), params=('has_comments',), fields=('has_camera', 'unknown', 'rotation_matrix', 'position', 'field_of_view', 'near_clip', 'far_clip', 'comments'), holds=(('<I', False, 0, None), ('<B', False, 0, None), ('', True, 3, 3), ('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None)), texts=(('comments', ('gbx_common', 'text')),))
GbxMapScene.ThumbnailCamera._ksy = runtime.Layout(('gbx_map_scene', 'thumbnail_camera'), fields=('position', 'pitch', 'yaw', 'roll', 'field_of_view', 'unknown_1', 'unknown_2', 'near_clip', 'far_clip', 'comments'), holds=(('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None)), texts=(('comments', ('gbx_common', 'text')),))
GbxMapScene.Decals._ksy = runtime.Layout(('gbx_map_scene', 'decals'), fields=('len_data', 'data'), holds=(('<I', False, 0, None), ('bytes', False, 0, None)))
GbxMapScene.DecorationHeight._ksy = runtime.Layout(('gbx_map_scene', 'decoration_height'), fields=('version', 'base_height'), holds=(('<I', False, 0, None), ('<i', False, 0, None)), newest=(('version', 0),))
GbxMapScene.Daylight._ksy = runtime.Layout(('gbx_map_scene', 'daylight'), params=('has_version',), fields=('version', 'unknown_1', 'time_of_day', 'unknown_2', 'is_dynamic', 'day_duration'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('<i', False, 0, None)), newest=(('version', 3),))
GbxMapScene.WorldDistortion._ksy = runtime.Layout(('gbx_map_scene', 'world_distortion'), fields=('version', 'distortion', 'bitmap', 'unknown_1', 'unknown_2', 'unknown_3'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)), newest=(('version', 3),), links=('bitmap',), since=(('unknown_1', 1), ('unknown_2', 3), ('unknown_3', 3)), allowed=(('unknown_1', (0,)),))
GbxMapScene.ColorPalette._ksy = runtime.Layout(('gbx_map_scene', 'color_palette'), fields=('version', 'palette'), holds=(('<I', False, 0, None), ('<B', False, 0, None)), newest=(('version', 0),))
