# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_waypoint = runtime.Lazy(globals(), 'gbx_waypoint', '.gbx_waypoint')
gbx_collector_list = runtime.Lazy(globals(), 'gbx_collector_list', '.gbx_collector_list')
gbx_parameters = runtime.Lazy(globals(), 'gbx_parameters', '.gbx_parameters')
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxMapInfo(runtime.AnyNode):
    """The small chunks of a map's body that say what it is, who made it and how it is played.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    """
    SEQ_FIELDS = []
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxMapInfo, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        pass


    class Author(runtime.AnyNode):
        """Chunk 042."""
        SEQ_FIELDS = ["version", "author"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Author, self).__init__(_io)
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
            self._debug['author']['start'] = self._io.pos()
            self.author = gbx_common.GbxCommon.Account(self._io)
            self.author._read()
            self._debug['author']['end'] = self._io.pos()


    class BotPath(runtime.AnyNode):
        """The route of a ShootMania bot."""
        SEQ_FIELDS = ["clan", "num_points", "points", "is_flying", "waypoint", "is_autonomous"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.BotPath, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['clan']['start'] = self._io.pos()
            self.clan = self._io.read_s4le()
            self._debug['clan']['end'] = self._io.pos()
            self._debug['num_points']['start'] = self._io.pos()
            self.num_points = self._io.read_u4le()
            self._debug['num_points']['end'] = self._io.pos()
            self._debug['points']['start'] = self._io.pos()
            self._debug['points']['arr'] = []
            self.points = []
            for i in runtime.counted(self._io, self.num_points):
                self._debug['points']['arr'].append({'start': self._io.pos()})
                _t_points = gbx_common.GbxCommon.Vec3(self._io)
                try:
                    _t_points._read()
                finally:
                    self.points.append(_t_points)
                self._debug['points']['arr'][i]['end'] = self._io.pos()

            self._debug['points']['end'] = self._io.pos()
            self._debug['is_flying']['start'] = self._io.pos()
            self.is_flying = self._io.read_u4le()
            self._debug['is_flying']['end'] = self._io.pos()
            self._debug['waypoint']['start'] = self._io.pos()
            self.waypoint = gbx_waypoint.GbxWaypoint.Ref(self._io)
            self.waypoint._read()
            self._debug['waypoint']['end'] = self._io.pos()
            self._debug['is_autonomous']['start'] = self._io.pos()
            self.is_autonomous = self._io.read_u4le()
            self._debug['is_autonomous']['end'] = self._io.pos()


    class BotPaths(runtime.AnyNode):
        """Chunk 053."""
        SEQ_FIELDS = ["version", "num_paths", "paths"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.BotPaths, self).__init__(_io)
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
            self._debug['num_paths']['start'] = self._io.pos()
            self.num_paths = self._io.read_u4le()
            self._debug['num_paths']['end'] = self._io.pos()
            self._debug['paths']['start'] = self._io.pos()
            self._debug['paths']['arr'] = []
            self.paths = []
            for i in runtime.counted(self._io, self.num_paths):
                self._debug['paths']['arr'].append({'start': self._io.pos()})
                _t_paths = GbxMapInfo.BotPath(self._io, self, self._root)
                try:
                    _t_paths._read()
                finally:
                    self.paths.append(_t_paths)
                self._debug['paths']['arr'][i]['end'] = self._io.pos()

            self._debug['paths']['end'] = self._io.pos()


    class Checkpoints(runtime.AnyNode):
        """Chunk 017."""
        SEQ_FIELDS = ["num_cells", "cells"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Checkpoints, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_cells']['start'] = self._io.pos()
            self.num_cells = self._io.read_u4le()
            self._debug['num_cells']['end'] = self._io.pos()
            self._debug['cells']['start'] = self._io.pos()
            self._debug['cells']['arr'] = []
            self.cells = []
            for i in runtime.counted(self._io, self.num_cells):
                self._debug['cells']['arr'].append({'start': self._io.pos()})
                _t_cells = gbx_common.GbxCommon.Int3(self._io)
                try:
                    _t_cells._read()
                finally:
                    self.cells.append(_t_cells)
                self._debug['cells']['arr'][i]['end'] = self._io.pos()

            self._debug['cells']['end'] = self._io.pos()


    class Laps(runtime.AnyNode):
        """Chunk 018."""
        SEQ_FIELDS = ["is_lap_race", "lap_count"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Laps, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_lap_race']['start'] = self._io.pos()
            self.is_lap_race = self._io.read_u4le()
            self._debug['is_lap_race']['end'] = self._io.pos()
            self._debug['lap_count']['start'] = self._io.pos()
            self.lap_count = self._io.read_s4le()
            self._debug['lap_count']['end'] = self._io.pos()


    class MapName(runtime.AnyNode):
        """Chunk 012, in TrackMania 1.0."""
        SEQ_FIELDS = ["name"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.MapName, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['name']['start'] = self._io.pos()
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.name._read()
            self._debug['name']['end'] = self._io.pos()


    class Objectives(runtime.AnyNode):
        """Chunk 04B: what to do for each medal, in words."""
        SEQ_FIELDS = ["author", "gold", "silver", "bronze"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Objectives, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['author']['start'] = self._io.pos()
            self.author = gbx_common.GbxCommon.Text(self._io)
            self.author._read()
            self._debug['author']['end'] = self._io.pos()
            self._debug['gold']['start'] = self._io.pos()
            self.gold = gbx_common.GbxCommon.Text(self._io)
            self.gold._read()
            self._debug['gold']['end'] = self._io.pos()
            self._debug['silver']['start'] = self._io.pos()
            self.silver = gbx_common.GbxCommon.Text(self._io)
            self.silver._read()
            self._debug['silver']['end'] = self._io.pos()
            self._debug['bronze']['start'] = self._io.pos()
            self.bronze = gbx_common.GbxCommon.Text(self._io)
            self.bronze._read()
            self._debug['bronze']['end'] = self._io.pos()


    class OffZone(runtime.AnyNode):
        """A box, by two opposite corners."""
        SEQ_FIELDS = ["first_corner", "last_corner"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.OffZone, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['first_corner']['start'] = self._io.pos()
            self.first_corner = gbx_common.GbxCommon.Int3(self._io)
            self.first_corner._read()
            self._debug['first_corner']['end'] = self._io.pos()
            self._debug['last_corner']['start'] = self._io.pos()
            self.last_corner = gbx_common.GbxCommon.Int3(self._io)
            self.last_corner._read()
            self._debug['last_corner']['end'] = self._io.pos()


    class OffZones(runtime.AnyNode):
        """Chunk 050: the places that eliminate a player."""
        SEQ_FIELDS = ["version", "trigger_size", "num_zones", "zones"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.OffZones, self).__init__(_io)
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
            self._debug['trigger_size']['start'] = self._io.pos()
            self.trigger_size = gbx_common.GbxCommon.Int3(self._io)
            self.trigger_size._read()
            self._debug['trigger_size']['end'] = self._io.pos()
            self._debug['num_zones']['start'] = self._io.pos()
            self.num_zones = self._io.read_u4le()
            self._debug['num_zones']['end'] = self._io.pos()
            self._debug['zones']['start'] = self._io.pos()
            self._debug['zones']['arr'] = []
            self.zones = []
            for i in runtime.counted(self._io, self.num_zones):
                self._debug['zones']['arr'].append({'start': self._io.pos()})
                _t_zones = GbxMapInfo.OffZone(self._io, self, self._root)
                try:
                    _t_zones._read()
                finally:
                    self.zones.append(_t_zones)
                self._debug['zones']['arr'][i]['end'] = self._io.pos()

            self._debug['zones']['end'] = self._io.pos()


    class Origin(runtime.AnyNode):
        """Chunk 023, where the target equals the origin, and chunk 025."""
        SEQ_FIELDS = ["origin", "target"]
        def __init__(self, has_target, _io, _parent=None, _root=None):
            super(GbxMapInfo.Origin, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.has_target = has_target
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['origin']['start'] = self._io.pos()
            self.origin = gbx_common.GbxCommon.Vec2(self._io)
            self.origin._read()
            self._debug['origin']['end'] = self._io.pos()
            if self.has_target:
                pass
                self._debug['target']['start'] = self._io.pos()
                self.target = gbx_common.GbxCommon.Vec2(self._io)
                self.target._read()
                self._debug['target']['end'] = self._io.pos()



    class Parameters(runtime.AnyNode):
        """Chunk 011."""
        SEQ_FIELDS = ["block_stock", "parameters", "kind"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Parameters, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['block_stock']['start'] = self._io.pos()
            self.block_stock = gbx_collector_list.GbxCollectorList.Ref(self._io)
            self.block_stock._read()
            self._debug['block_stock']['end'] = self._io.pos()
            self._debug['parameters']['start'] = self._io.pos()
            self.parameters = gbx_parameters.GbxParameters.Ref(self._io)
            self.parameters._read()
            self._debug['parameters']['end'] = self._io.pos()
            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(gbx_common.GbxCommon.MapKind, self._io.read_s4le())
            self._debug['kind']['end'] = self._io.pos()


    class Password(runtime.AnyNode):
        """Chunk 014: the editor password, up to TrackMania United."""
        SEQ_FIELDS = ["unknown", "password"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Password, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['unknown']['start'] = self._io.pos()
            self.unknown = self._io.read_u4le()
            self._debug['unknown']['end'] = self._io.pos()
            self._debug['password']['start'] = self._io.pos()
            self.password = gbx_common.GbxCommon.Text(self._io)
            self.password._read()
            self._debug['password']['end'] = self._io.pos()


    class PasswordHash(runtime.AnyNode):
        """Chunk 029: the editor password, from TrackMania Forever on.
        
        .. seealso::
           Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L653
        """
        SEQ_FIELDS = ["hash", "checksum"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.PasswordHash, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['hash']['start'] = self._io.pos()
            self.hash = self._io.read_bytes(16)
            self._debug['hash']['end'] = self._io.pos()
            self._debug['checksum']['start'] = self._io.pos()
            self.checksum = self._io.read_u4le()
            self._debug['checksum']['end'] = self._io.pos()


    class PlayMode(runtime.AnyNode):
        """Chunk 01C."""
        SEQ_FIELDS = ["mode"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.PlayMode, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['mode']['start'] = self._io.pos()
            self.mode = KaitaiStream.resolve_enum(gbx_common.GbxCommon.PlayMode, self._io.read_s4le())
            self._debug['mode']['end'] = self._io.pos()


    class SimpleEditor(runtime.AnyNode):
        """Chunk 02A."""
        SEQ_FIELDS = ["is_simple"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.SimpleEditor, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['is_simple']['start'] = self._io.pos()
            self.is_simple = self._io.read_u4le()
            self._debug['is_simple']['end'] = self._io.pos()


    class Title(runtime.AnyNode):
        """Chunk 051: the title pack and the build of the game that saved the map."""
        SEQ_FIELDS = ["version", "title_id", "build_version"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Title, self).__init__(_io)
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
            self._debug['title_id']['start'] = self._io.pos()
            self.title_id = gbx_common.GbxCommon.OpeningId(self._io)
            self.title_id._read()
            self._debug['title_id']['end'] = self._io.pos()
            self._debug['build_version']['start'] = self._io.pos()
            self.build_version = gbx_common.GbxCommon.Text(self._io)
            self.build_version._read()
            self._debug['build_version']['end'] = self._io.pos()


    class Vehicle(runtime.AnyNode):
        """Chunk 00D."""
        SEQ_FIELDS = ["model"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxMapInfo.Vehicle, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['model']['start'] = self._io.pos()
            self.model = gbx_common.GbxCommon.Ident(self._io)
            self.model._read()
            self._debug['model']['end'] = self._io.pos()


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
