# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_waypoint = runtime.Lazy(globals(), 'gbx_waypoint', '.gbx_waypoint')
gbx_collector_list = runtime.Lazy(globals(), 'gbx_collector_list', '.gbx_collector_list')
gbx_parameters = runtime.Lazy(globals(), 'gbx_parameters', '.gbx_parameters')


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMapInfo(runtime.AnyNode):
    """The small chunks of a map's body that say what it is, who made it and how it is played.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    """
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMapInfo, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        pass


    class Author(runtime.AnyNode):
        """Chunk 042."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Author, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.author = gbx_common.GbxCommon.Account(self._io)


    class BotPath(runtime.AnyNode):
        """The route of a ShootMania bot."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.BotPath, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.clan = self._io.read_s4le()
            self.num_points = self._io.read_u4le()
            self.points = []
            for i in runtime.counted(self._io, self.num_points):
                self.points.append(gbx_common.GbxCommon.Vec3(self._io))

            self.is_flying = self._io.read_u4le()
            self.waypoint = gbx_waypoint.GbxWaypoint.Ref(self._io)
            self.is_autonomous = self._io.read_u4le()


    class BotPaths(runtime.AnyNode):
        """Chunk 053."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.BotPaths, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.num_paths = self._io.read_u4le()
            self.paths = []
            for i in runtime.counted(self._io, self.num_paths):
                self.paths.append(GbxMapInfo.BotPath(self._io, self, self._root))



    class Checkpoints(runtime.AnyNode):
        """Chunk 017."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Checkpoints, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_cells = self._io.read_u4le()
            self.cells = []
            for i in runtime.counted(self._io, self.num_cells):
                self.cells.append(gbx_common.GbxCommon.Int3(self._io))



    class Laps(runtime.AnyNode):
        """Chunk 018."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Laps, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_lap_race = self._io.read_u4le()
            self.lap_count = self._io.read_s4le()


    class MapName(runtime.AnyNode):
        """Chunk 012, in TrackMania 1.0."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.MapName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)


    class Objectives(runtime.AnyNode):
        """Chunk 04B: what to do for each medal, in words."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Objectives, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.author = gbx_common.GbxCommon.Text(self._io)
            self.gold = gbx_common.GbxCommon.Text(self._io)
            self.silver = gbx_common.GbxCommon.Text(self._io)
            self.bronze = gbx_common.GbxCommon.Text(self._io)


    class OffZone(runtime.AnyNode):
        """A box, by two opposite corners."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.OffZone, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.first_corner = gbx_common.GbxCommon.Int3(self._io)
            self.last_corner = gbx_common.GbxCommon.Int3(self._io)


    class OffZones(runtime.AnyNode):
        """Chunk 050: the places that eliminate a player."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.OffZones, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.trigger_size = gbx_common.GbxCommon.Int3(self._io)
            self.num_zones = self._io.read_u4le()
            self.zones = []
            for i in runtime.counted(self._io, self.num_zones):
                self.zones.append(GbxMapInfo.OffZone(self._io, self, self._root))



    class Origin(runtime.AnyNode):
        """Chunk 023, where the target equals the origin, and chunk 025."""
        def __init__(self, has_target, _io, _parent=None, _root=None):
            super(GbxMapInfo.Origin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_target = has_target
            self._read()

        def _read(self):
            self.origin = gbx_common.GbxCommon.Vec2(self._io)
            if self.has_target:
                pass
                self.target = gbx_common.GbxCommon.Vec2(self._io)



    class Parameters(runtime.AnyNode):
        """Chunk 011."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Parameters, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.block_stock = gbx_collector_list.GbxCollectorList.Ref(self._io)
            self.parameters = gbx_parameters.GbxParameters.Ref(self._io)
            self.kind = KaitaiStream.resolve_enum(gbx_common.GbxCommon.MapKind, self._io.read_s4le())


    class Password(runtime.AnyNode):
        """Chunk 014: the editor password, up to TrackMania United."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Password, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.unknown = self._io.read_u4le()
            self.password = gbx_common.GbxCommon.Text(self._io)


    class PasswordHash(runtime.AnyNode):
        """Chunk 029: the editor password, from TrackMania Forever on.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L653
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.PasswordHash, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.hash = self._io.read_bytes(16)
            self.checksum = self._io.read_u4le()


    class PlayMode(runtime.AnyNode):
        """Chunk 01C."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.PlayMode, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.mode = KaitaiStream.resolve_enum(gbx_common.GbxCommon.PlayMode, self._io.read_s4le())


    class SimpleEditor(runtime.AnyNode):
        """Chunk 02A."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.SimpleEditor, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.is_simple = self._io.read_u4le()


    class Title(runtime.AnyNode):
        """Chunk 051: the title pack and the build of the game that saved the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Title, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.version = self._io.read_u4le()
            self.title_id = gbx_common.GbxCommon.OpeningId(self._io)
            self.build_version = gbx_common.GbxCommon.Text(self._io)


    class Vehicle(runtime.AnyNode):
        """Chunk 00D."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Vehicle, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.model = gbx_common.GbxCommon.Ident(self._io)


GbxMapInfo._ksy = runtime.Layout(('gbx_map_info',))
GbxMapInfo.Vehicle._ksy = runtime.Layout(('gbx_map_info', 'vehicle'), fields=('model',), holds=(('', False, 0, None),), links=('model',), shares_table=True)
GbxMapInfo.Parameters._ksy = runtime.Layout(('gbx_map_info', 'parameters'), fields=('block_stock', 'parameters', 'kind'), holds=(('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None)), links=('block_stock', 'parameters'), shares_table=True)
GbxMapInfo.MapName._ksy = runtime.Layout(('gbx_map_info', 'map_name'), fields=('name',), holds=(('', False, 0, None),), texts=(('name', ('gbx_common', 'text')),))
GbxMapInfo.Password._ksy = runtime.Layout(('gbx_map_info', 'password'), fields=('unknown', 'password'), holds=(('<I', False, 0, None), ('', False, 0, None)), texts=(('password', ('gbx_common', 'text')),))
GbxMapInfo.Checkpoints._ksy = runtime.Layout(('gbx_map_info', 'checkpoints'), fields=('num_cells', 'cells'), holds=(('<I', False, 0, None), ('', True, 0, None)))
GbxMapInfo.Laps._ksy = runtime.Layout(('gbx_map_info', 'laps'), fields=('is_lap_race', 'lap_count'), holds=(('<I', False, 0, None), ('<i', False, 0, None)))
GbxMapInfo.PlayMode._ksy = runtime.Layout(('gbx_map_info', 'play_mode'), fields=('mode',), holds=(('<i', False, 0, None),))
GbxMapInfo.Origin._ksy = runtime.Layout(('gbx_map_info', 'origin'), params=('has_target',), fields=('origin', 'target'), holds=(('', False, 0, None), ('', False, 0, None)))
GbxMapInfo.PasswordHash._ksy = runtime.Layout(('gbx_map_info', 'password_hash'), fields=('hash', 'checksum'), holds=(('bytes', False, 16, 16), ('<I', False, 0, None)))
GbxMapInfo.SimpleEditor._ksy = runtime.Layout(('gbx_map_info', 'simple_editor'), fields=('is_simple',), holds=(('<I', False, 0, None),))
GbxMapInfo.Author._ksy = runtime.Layout(('gbx_map_info', 'author'), fields=('version', 'author'), holds=(('<I', False, 0, None), ('', False, 0, None)), newest=(('version', 1),), links=('author',))
GbxMapInfo.Objectives._ksy = runtime.Layout(('gbx_map_info', 'objectives'), fields=('author', 'gold', 'silver', 'bronze'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), texts=(('author', ('gbx_common', 'text')), ('gold', ('gbx_common', 'text')), ('silver', ('gbx_common', 'text')), ('bronze', ('gbx_common', 'text'))))
GbxMapInfo.OffZones._ksy = runtime.Layout(('gbx_map_info', 'off_zones'), fields=('version', 'trigger_size', 'num_zones', 'zones'), holds=(('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 0),))
GbxMapInfo.OffZone._ksy = runtime.Layout(('gbx_map_info', 'off_zone'), fields=('first_corner', 'last_corner'), holds=(('', False, 0, None), ('', False, 0, None)))
GbxMapInfo.Title._ksy = runtime.Layout(('gbx_map_info', 'title'), fields=('version', 'title_id', 'build_version'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None)), newest=(('version', 0),), links=('title_id',), shares_table=True, texts=(('title_id', ('gbx_common', 'opening_id')), ('build_version', ('gbx_common', 'text'))))
GbxMapInfo.BotPaths._ksy = runtime.Layout(('gbx_map_info', 'bot_paths'), fields=('version', 'num_paths', 'paths'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), newest=(('version', 3),), links=('paths',))
GbxMapInfo.BotPath._ksy = runtime.Layout(('gbx_map_info', 'bot_path'), fields=('clan', 'num_points', 'points', 'is_flying', 'waypoint', 'is_autonomous'), holds=(('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('<I', False, 0, None)), links=('waypoint',))
