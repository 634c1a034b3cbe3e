# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_media_common = runtime.Lazy(globals(), 'gbx_media_common', '.gbx_media_common')
gbx_control_list = runtime.Lazy(globals(), 'gbx_control_list', '.gbx_control_list')
gbx_control_effect = runtime.Lazy(globals(), 'gbx_control_effect', '.gbx_control_effect')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMediaOverlay(runtime.AnyNode):
    """The chunks of the blocks that draw something over the scene.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
    
    
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMediaOverlay, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class Caption(runtime.AnyNode):
        """Text, chunk 001.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Caption, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.text = gbx_common.GbxCommon.Text(self._io)
            self.effect = gbx_control_effect.GbxControlEffect.Ref(self._io)


    class CaptionColor(runtime.AnyNode):
        """Text, chunk 002.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.CaptionColor, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.color = gbx_media_common.GbxMediaCommon.Rgb(self._io)


    class GameInterface(runtime.AnyNode):
        """Interface, chunk 000. It shows or hides the race display.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockInterface.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.GameInterface, self).__init__(_io)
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
            self.shows_interface = self._io.read_u4le()
            self.manialink = gbx_common.GbxCommon.Text(self._io)


    class ManialinkPage(runtime.AnyNode):
        """Manialink, chunk 001. It shows a page of the game's own markup.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockManialink.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.ManialinkPage, self).__init__(_io)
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
            self.url = gbx_common.GbxCommon.Text(self._io)


    class Mesh(runtime.AnyNode):
        """Triangles, chunk 001, for both the 2D and the 3D class. Every key moves every vertex.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTriangles.cs
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Mesh, self).__init__(_io)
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
                self.keys.append(GbxMediaOverlay.MeshKey(self._io, self, self._root))

            self.num_frames = self._io.read_u4le()
            if not self.num_frames <= self.num_keys:
                raise kaitaistruct.ValidationGreaterThanError(self.num_keys, self.num_frames, self._io, u"/types/mesh/seq/2")
            self.vertices_per_frame = self._io.read_u4le()
            self.frames = []
            for i in runtime.counted(self._io, self.num_frames):
                self.frames.append(GbxMediaOverlay.VertexFrame(self.vertices_per_frame, self._io, self, self._root))

            self.num_vertex_colors = self._io.read_u4le()
            self.vertex_colors = []
            for i in runtime.counted(self._io, self.num_vertex_colors):
                self.vertex_colors.append(GbxMediaOverlay.Rgba(self._io, self, self._root))

            self.num_triangles = self._io.read_u4le()
            self.triangles = []
            for i in runtime.counted(self._io, self.num_triangles):
                self.triangles.append(GbxMediaOverlay.Triangle(self._io, self, self._root))

            self.unknown = self._io.read_bytes(28)


    class MeshKey(runtime.AnyNode):
        """A keyframe of triangles. Its values are in `frames`."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.MeshKey, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_f4le()


    class Picture(runtime.AnyNode):
        """Image, chunk 000.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Picture, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.effect = gbx_control_effect.GbxControlEffect.Ref(self._io)
            self.file = gbx_common.GbxCommon.FileRef(self._io)


    class Rgba(runtime.AnyNode):
        """A colour and its opacity. Each part is from 0 to 1."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Rgba, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.red = self._io.read_f4le()
            self.green = self._io.read_f4le()
            self.blue = self._io.read_f4le()
            self.alpha = self._io.read_f4le()


    class Triangle(runtime.AnyNode):
        """Three vertex numbers, counted from 0."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.Triangle, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.a = self._io.read_u4le()
            self.b = self._io.read_u4le()
            self.c = self._io.read_u4le()


    class UserInterface(runtime.AnyNode):
        """User interface, chunk 000. Chunk 001 has the span alone.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockUi.chunkl
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.UserInterface, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.controls = gbx_control_list.GbxControlList.Ref(self._io)
            self.start_time = self._io.read_f4le()
            self.end_time = self._io.read_f4le()


    class VertexFrame(runtime.AnyNode):
        """Where the vertices are at one key."""
        def __init__(self, num_positions, _io, _parent=None, _root=None):
            super(GbxMediaOverlay.VertexFrame, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.num_positions = num_positions
            self._read()

        def _read(self):
            self.positions = []
            for i in runtime.counted(self._io, self.num_positions):
                self.positions.append(gbx_common.GbxCommon.Vec3(self._io))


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
