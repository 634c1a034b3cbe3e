# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_control_list = runtime.Lazy(globals(), 'gbx_control_list', '.gbx_control_list')
gbx_control_effect = runtime.Lazy(globals(), 'gbx_control_effect', '.gbx_control_effect')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaOverlay(runtime.AnyNode):
    """The chunks of the blocks that draw something over the scene.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
    
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaOverlay, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Caption(runtime.AnyNode):
        """Text, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
        """
        SEQ_FIELDS = ["text", "effect"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Caption, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['text']['start'] = self._io.pos()
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.text._read()
            self._debug['text']['end'] = self._io.pos()
            self._debug['effect']['start'] = self._io.pos()
            self.effect = gbx_control_effect.GbxControlEffect.Ref(self._io)
            self.effect._read()
            self._debug['effect']['end'] = self._io.pos()


    class CaptionColor(runtime.AnyNode):
        """Text, chunk 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
        """
        SEQ_FIELDS = ["color"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.CaptionColor, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['color']['start'] = self._io.pos()
            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)
            self.color._read()
            self._debug['color']['end'] = self._io.pos()


    class GameInterface(runtime.AnyNode):
        """Interface, chunk 000. It shows or hides the race display.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockInterface.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "shows_interface", "manialink"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.GameInterface, self).__init__(_io)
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
            self._debug['shows_interface']['start'] = self._io.pos()
            self.shows_interface = self._io.read_u4le()
            self._debug['shows_interface']['end'] = self._io.pos()
            self._debug['manialink']['start'] = self._io.pos()
            self.manialink = gbx_common.GbxCommon.Text(self._io)
            self.manialink._read()
            self._debug['manialink']['end'] = self._io.pos()


    class ManialinkPage(runtime.AnyNode):
        """Manialink, chunk 001. It shows a page of the game's own markup.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockManialink.chunkl
        """
        SEQ_FIELDS = ["version", "start_time", "end_time", "url"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.ManialinkPage, self).__init__(_io)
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
            self._debug['url']['start'] = self._io.pos()
            self.url = gbx_common.GbxCommon.Text(self._io)
            self.url._read()
            self._debug['url']['end'] = self._io.pos()


    class Mesh(runtime.AnyNode):
        """Triangles, chunk 001, for both the 2D and the 3D class. Every key moves every vertex.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTriangles.cs
        """
        SEQ_FIELDS = ["num_keys", "keys", "num_frames", "vertices_per_frame", "frames", "num_vertex_colors", "vertex_colors", "num_triangles", "triangles", "unknown"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Mesh, self).__init__(_io)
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
                _t_keys = GbxMediaOverlay.MeshKey(self._io, self, self._root)
                try:
                    _t_keys._read()
                finally:
                    self.keys.append(_t_keys)
                self._debug['keys']['arr'][i]['end'] = self._io.pos()

            self._debug['keys']['end'] = self._io.pos()
            self._debug['num_frames']['start'] = self._io.pos()
            self.num_frames = self._io.read_u4le()
            self._debug['num_frames']['end'] = self._io.pos()
            if not self.num_frames <= self.num_keys:
                raise kaitaistruct.ValidationGreaterThanError(self.num_keys, self.num_frames, self._io, u"/types/mesh/seq/2")
            self._debug['vertices_per_frame']['start'] = self._io.pos()
            self.vertices_per_frame = self._io.read_u4le()
            self._debug['vertices_per_frame']['end'] = self._io.pos()
            self._debug['frames']['start'] = self._io.pos()
            self._debug['frames']['arr'] = []
            self.frames = []
            for i in runtime.counted(self._io, self.num_frames):
                self._debug['frames']['arr'].append({'start': self._io.pos()})
                _t_frames = GbxMediaOverlay.VertexFrame(self.vertices_per_frame, self._io, self, self._root)
                try:
                    _t_frames._read()
                finally:
                    self.frames.append(_t_frames)
                self._debug['frames']['arr'][i]['end'] = self._io.pos()

            self._debug['frames']['end'] = self._io.pos()
            self._debug['num_vertex_colors']['start'] = self._io.pos()
            self.num_vertex_colors = self._io.read_u4le()
            self._debug['num_vertex_colors']['end'] = self._io.pos()
            self._debug['vertex_colors']['start'] = self._io.pos()
            self._debug['vertex_colors']['arr'] = []
            self.vertex_colors = []
            for i in runtime.counted(self._io, self.num_vertex_colors):
                self._debug['vertex_colors']['arr'].append({'start': self._io.pos()})
                _t_vertex_colors = GbxMediaOverlay.Rgba(self._io, self, self._root)
                try:
                    _t_vertex_colors._read()
                finally:
                    self.vertex_colors.append(_t_vertex_colors)
                self._debug['vertex_colors']['arr'][i]['end'] = self._io.pos()

            self._debug['vertex_colors']['end'] = self._io.pos()
            self._debug['num_triangles']['start'] = self._io.pos()
            self.num_triangles = self._io.read_u4le()
            self._debug['num_triangles']['end'] = self._io.pos()
            self._debug['triangles']['start'] = self._io.pos()
            self._debug['triangles']['arr'] = []
            self.triangles = []
            for i in runtime.counted(self._io, self.num_triangles):
                self._debug['triangles']['arr'].append({'start': self._io.pos()})
                _t_triangles = GbxMediaOverlay.Triangle(self._io, self, self._root)
                try:
                    _t_triangles._read()
                finally:
                    self.triangles.append(_t_triangles)
                self._debug['triangles']['arr'][i]['end'] = self._io.pos()

            self._debug['triangles']['end'] = self._io.pos()
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_bytes(28)
            self._debug['unknown']['end'] = self._io.pos()


    class MeshKey(runtime.AnyNode):
        """A keyframe of triangles. Its values are in `frames`."""
        SEQ_FIELDS = ["time"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.MeshKey, self).__init__(_io)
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


    class Picture(runtime.AnyNode):
        """Image, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
        """
        SEQ_FIELDS = ["effect", "file"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Picture, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['effect']['start'] = self._io.pos()
            self.effect = gbx_control_effect.GbxControlEffect.Ref(self._io)
            self.effect._read()
            self._debug['effect']['end'] = self._io.pos()
            self._debug['file']['start'] = self._io.pos()
            self.file = gbx_common.GbxCommon.FileRef(self._io)
            self.file._read()
            self._debug['file']['end'] = self._io.pos()


    class Rgba(runtime.AnyNode):
        """A colour and its opacity. Each part is from 0 to 1."""
        SEQ_FIELDS = ["red", "green", "blue", "alpha"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Rgba, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['red']['start'] = self._io.pos()
            self.red = self._io.read_f4le()
            self._debug['red']['end'] = self._io.pos()
            self._debug['green']['start'] = self._io.pos()
            self.green = self._io.read_f4le()
            self._debug['green']['end'] = self._io.pos()
            self._debug['blue']['start'] = self._io.pos()
            self.blue = self._io.read_f4le()
            self._debug['blue']['end'] = self._io.pos()
            self._debug['alpha']['start'] = self._io.pos()
            self.alpha = self._io.read_f4le()
            self._debug['alpha']['end'] = self._io.pos()


    class Triangle(runtime.AnyNode):
        """Three vertex numbers, counted from 0."""
        SEQ_FIELDS = ["a", "b", "c"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Triangle, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['a']['start'] = self._io.pos()
            self.a = self._io.read_u4le()
            self._debug['a']['end'] = self._io.pos()
            self._debug['b']['start'] = self._io.pos()
            self.b = self._io.read_u4le()
            self._debug['b']['end'] = self._io.pos()
            self._debug['c']['start'] = self._io.pos()
            self.c = self._io.read_u4le()
            self._debug['c']['end'] = self._io.pos()


    class UserInterface(runtime.AnyNode):
        """User interface, chunk 000. Chunk 001 has the span alone.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockUi.chunkl
        """
        SEQ_FIELDS = ["controls", "start_time", "end_time"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.UserInterface, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['controls']['start'] = self._io.pos()
            self.controls = gbx_control_list.GbxControlList.Ref(self._io)
            self.controls._read()
            self._debug['controls']['end'] = self._io.pos()
            self._debug['start_time']['start'] = self._io.pos()
            self.start_time = self._io.read_f4le()
            self._debug['start_time']['end'] = self._io.pos()
            self._debug['end_time']['start'] = self._io.pos()
            self.end_time = self._io.read_f4le()
            self._debug['end_time']['end'] = self._io.pos()


    class VertexFrame(runtime.AnyNode):
        """Where the vertices are at one key."""
        SEQ_FIELDS = ["positions"]
        def __init__(self, num_positions, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.VertexFrame, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.num_positions = num_positions
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['positions']['start'] = self._io.pos()
            self._debug['positions']['arr'] = []
            self.positions = []
            for i in runtime.counted(self._io, self.num_positions):
                self._debug['positions']['arr'].append({'start': self._io.pos()})
                _t_positions = gbx_common.GbxCommon.Vec3(self._io)
                try:
                    _t_positions._read()
                finally:
                    self.positions.append(_t_positions)
                self._debug['positions']['arr'][i]['end'] = self._io.pos()

            self._debug['positions']['end'] = self._io.pos()


GbxMediaOverlay._ksy = runtime.Layout(('gbx_media_overlay',))
GbxMediaOverlay.Mesh._ksy = runtime.Layout(('gbx_media_overlay', 'mesh'), fields=('num_keys', 'keys', 'num_frames', 'vertices_per_frame', 'frames', 'num_vertex_colors', 'vertex_colors', 'num_triangles', 'triangles', 'unknown'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('bytes', False, 28, 28)))
GbxMediaOverlay.MeshKey._ksy = runtime.Layout(('gbx_media_overlay', 'mesh_key'), fields=('time',), holds=(('<f', False, 0, None),))
GbxMediaOverlay.VertexFrame._ksy = runtime.Layout(('gbx_media_overlay', 'vertex_frame'), params=('num_positions',), fields=('positions',), holds=(('', True, 0, None),))
GbxMediaOverlay.Rgba._ksy = runtime.Layout(('gbx_media_overlay', 'rgba'), fields=('red', 'green', 'blue', 'alpha'), holds=(('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)))
GbxMediaOverlay.Triangle._ksy = runtime.Layout(('gbx_media_overlay', 'triangle'), fields=('a', 'b', 'c'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('<I', False, 0, None)))
GbxMediaOverlay.UserInterface._ksy = runtime.Layout(('gbx_media_overlay', 'user_interface'), fields=('controls', 'start_time', 'end_time'), holds=(('', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None)), links=('controls',), shares_table=True)
GbxMediaOverlay.Picture._ksy = runtime.Layout(('gbx_media_overlay', 'picture'), fields=('effect', 'file'), holds=(('', False, 0, None), ('', False, 0, None)), links=('effect',))
GbxMediaOverlay.Caption._ksy = runtime.Layout(('gbx_media_overlay', 'caption'), fields=('text', 'effect'), holds=(('', False, 0, None), ('', False, 0, None)), links=('effect',), texts=(('text', ('gbx_common', 'text')),))
GbxMediaOverlay.CaptionColor._ksy = runtime.Layout(('gbx_media_overlay', 'caption_color'), fields=('color',), holds=(('', False, 0, None),))
GbxMediaOverlay.ManialinkPage._ksy = runtime.Layout(('gbx_media_overlay', 'manialink_page'), fields=('version', 'start_time', 'end_time', 'url'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), texts=(('url', ('gbx_common', 'text')),))
GbxMediaOverlay.GameInterface._ksy = runtime.Layout(('gbx_media_overlay', 'game_interface'), fields=('version', 'start_time', 'end_time', 'shows_interface', 'manialink'), holds=(('<I', False, 0, None), ('<f', False, 0, None), ('<f', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), texts=(('manialink', ('gbx_common', 'text')),))
