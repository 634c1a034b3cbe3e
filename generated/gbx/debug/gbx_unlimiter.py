# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_block_skin = runtime.Lazy(globals(), 'gbx_block_skin', '.gbx_block_skin')
gbx_unlimiter_parameter = runtime.Lazy(globals(), 'gbx_unlimiter_parameter', '.gbx_unlimiter_parameter')
from enum import IntEnum
import collections


if getattr(kaitaistruct, 'API_VERSION', (0, 9)) < (0, 11):
    raise Exception("Incompatible Kaitai Struct Python API: 0.11 or later is required, but you have %s" % (kaitaistruct.__version__))

class GbxUnlimiter(runtime.AnyNode):
    """What TMUnlimiter 2, a mod of TrackMania Forever, adds to a map: the body of
    chunk 0x3f001001, 0x3f001002 or 0x3f001003. The three differ only inside
    embedded block models.
    
    The map's real blocks are here, and chunk 01F holds a placeholder. Nothing here
    refers to the blocks of 01F, but strings and nodes are numbered together with
    the rest of the map, and `clip_binding` refers to in-game clips by index.
    
    Three things have no size and no layout here: versions 2 to 5, the bytecode of a
    script module, and embedded block models, which are whole 3D scenes. From the
    first of these the rest of the chunk, blocks included, is `undecoded`.
    
    .. seealso::
       Source - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
    
    
    .. seealso::
       Source - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/TrackVersion.cs
    """

    class ActionKind(IntEnum):
        parameter_set = 0
        clip_script = 1
        angel_script = 2

    class ActivationMode(IntEnum):
        unchanged = 0
        disabled = 1
        manual = 2

    class BlockKind(IntEnum):
        game = 0
        trigger = 1
        external = 2
        embedded = 3

    class ConditionKind(IntEnum):
        media_tracker = 0
        angel_script = 1

    class RespawnMode(IntEnum):
        unchanged = 0
        allowed = 1
        forbidden = 2

    class SpawnMode(IntEnum):
        unchanged = 0
        manual = 1
        automatic = 2

    class Visibility(IntEnum):
        everything = 0
        sky_only = 1
        background = 2
        nothing = 3
    SEQ_FIELDS = ["version", "settings", "clip_actions", "scripts", "triggers", "num_block_groups", "block_groups", "assets", "num_vehicles", "vehicles", "num_blocks", "blocks", "undecoded"]
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxUnlimiter, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._debug = collections.defaultdict(dict)

    def _read(self):
        self._debug['version']['start'] = self._io.pos()
        self.version = self._io.read_u1()
        self._debug['version']['end'] = self._io.pos()
        if self.version >= 6:
            pass
            self._debug['settings']['start'] = self._io.pos()
            self.settings = GbxUnlimiter.Settings(self.version, self._io, self, self._root)
            self.settings._read()
            self._debug['settings']['end'] = self._io.pos()

        if self.version == 6:
            pass
            self._debug['clip_actions']['start'] = self._io.pos()
            self.clip_actions = GbxUnlimiter.ClipActions(self._io, self, self._root)
            self.clip_actions._read()
            self._debug['clip_actions']['end'] = self._io.pos()

        if self.version >= 7:
            pass
            self._debug['scripts']['start'] = self._io.pos()
            self.scripts = GbxUnlimiter.Scripts(self._io, self, self._root)
            self.scripts._read()
            self._debug['scripts']['end'] = self._io.pos()

        if self.is_past_scripts:
            pass
            self._debug['triggers']['start'] = self._io.pos()
            self.triggers = GbxUnlimiter.Triggers(self._io, self, self._root)
            self.triggers._read()
            self._debug['triggers']['end'] = self._io.pos()

        if  ((self.version == 6) or (self.is_past_scripts)) :
            pass
            self._debug['num_block_groups']['start'] = self._io.pos()
            self.num_block_groups = self._io.read_u4le()
            self._debug['num_block_groups']['end'] = self._io.pos()

        if  ((self.version == 6) or (self.is_past_scripts)) :
            pass
            self._debug['block_groups']['start'] = self._io.pos()
            self._debug['block_groups']['arr'] = []
            self.block_groups = []
            for i in runtime.counted(self._io, self.num_block_groups):
                self._debug['block_groups']['arr'].append({'start': self._io.pos()})
                _t_block_groups = gbx_common.GbxCommon.Text(self._io)
                try:
                    _t_block_groups._read()
                finally:
                    self.block_groups.append(_t_block_groups)
                self._debug['block_groups']['arr'][i]['end'] = self._io.pos()

            self._debug['block_groups']['end'] = self._io.pos()

        if self.is_past_scripts:
            pass
            self._debug['assets']['start'] = self._io.pos()
            self.assets = GbxUnlimiter.Assets(self._io, self, self._root)
            self.assets._read()
            self._debug['assets']['end'] = self._io.pos()

        if self.is_past_assets:
            pass
            self._debug['num_vehicles']['start'] = self._io.pos()
            self.num_vehicles = self._io.read_u4le()
            self._debug['num_vehicles']['end'] = self._io.pos()

        if self.is_past_assets:
            pass
            self._debug['vehicles']['start'] = self._io.pos()
            self._debug['vehicles']['arr'] = []
            self.vehicles = []
            for i in runtime.counted(self._io, self.num_vehicles):
                self._debug['vehicles']['arr'].append({'start': self._io.pos()})
                _t_vehicles = gbx_common.GbxCommon.Ident(self._io)
                try:
                    _t_vehicles._read()
                finally:
                    self.vehicles.append(_t_vehicles)
                self._debug['vehicles']['arr'][i]['end'] = self._io.pos()

            self._debug['vehicles']['end'] = self._io.pos()

        if self.has_blocks:
            pass
            self._debug['num_blocks']['start'] = self._io.pos()
            self.num_blocks = self._io.read_u4le()
            self._debug['num_blocks']['end'] = self._io.pos()

        if self.has_blocks:
            pass
            self._debug['blocks']['start'] = self._io.pos()
            self._debug['blocks']['arr'] = []
            self.blocks = []
            for i in runtime.counted(self._io, self.num_blocks):
                self._debug['blocks']['arr'].append({'start': self._io.pos()})
                _t_blocks = GbxUnlimiter.PlacedBlock(self.version, self._io, self, self._root)
                try:
                    _t_blocks._read()
                finally:
                    self.blocks.append(_t_blocks)
                self._debug['blocks']['arr'][i]['end'] = self._io.pos()

            self._debug['blocks']['end'] = self._io.pos()

        if  ((self.version != 0) and ((not (self.has_blocks)))) :
            pass
            self._debug['undecoded']['start'] = self._io.pos()
            self.undecoded = self._io.read_bytes_full()
            self._debug['undecoded']['end'] = self._io.pos()



    class Assets(runtime.AnyNode):
        """The materials and textures of embedded block models. Each reserves a node
        index, by which the models refer to it.
        """
        SEQ_FIELDS = ["block_model_count", "num_materials", "materials", "stock_texture_flags", "specular_node_index", "normal_node_index", "white_node_index", "black_node_index", "num_images", "images"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Assets, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['block_model_count']['start'] = self._io.pos()
            self.block_model_count = self._io.read_u4le()
            self._debug['block_model_count']['end'] = self._io.pos()
            self._debug['num_materials']['start'] = self._io.pos()
            self.num_materials = self._io.read_u4le()
            self._debug['num_materials']['end'] = self._io.pos()
            self._debug['materials']['start'] = self._io.pos()
            self._debug['materials']['arr'] = []
            self.materials = []
            for i in runtime.counted(self._io, self.num_materials):
                self._debug['materials']['arr'].append({'start': self._io.pos()})
                _t_materials = GbxUnlimiter.Material(self._io, self, self._root)
                try:
                    _t_materials._read()
                finally:
                    self.materials.append(_t_materials)
                self._debug['materials']['arr'][i]['end'] = self._io.pos()

            self._debug['materials']['end'] = self._io.pos()
            self._debug['stock_texture_flags']['start'] = self._io.pos()
            self.stock_texture_flags = self._io.read_u1()
            self._debug['stock_texture_flags']['end'] = self._io.pos()
            if self.stock_texture_flags & 1 != 0:
                pass
                self._debug['specular_node_index']['start'] = self._io.pos()
                self.specular_node_index = self._io.read_s4le()
                self._debug['specular_node_index']['end'] = self._io.pos()

            if self.stock_texture_flags & 2 != 0:
                pass
                self._debug['normal_node_index']['start'] = self._io.pos()
                self.normal_node_index = self._io.read_s4le()
                self._debug['normal_node_index']['end'] = self._io.pos()

            if self.stock_texture_flags & 4 != 0:
                pass
                self._debug['white_node_index']['start'] = self._io.pos()
                self.white_node_index = self._io.read_s4le()
                self._debug['white_node_index']['end'] = self._io.pos()

            if self.stock_texture_flags & 8 != 0:
                pass
                self._debug['black_node_index']['start'] = self._io.pos()
                self.black_node_index = self._io.read_s4le()
                self._debug['black_node_index']['end'] = self._io.pos()

            self._debug['num_images']['start'] = self._io.pos()
            self.num_images = self._io.read_u4le()
            self._debug['num_images']['end'] = self._io.pos()
            self._debug['images']['start'] = self._io.pos()
            self._debug['images']['arr'] = []
            self.images = []
            for i in runtime.counted(self._io, self.num_images):
                self._debug['images']['arr'].append({'start': self._io.pos()})
                _t_images = GbxUnlimiter.Image(self._io, self, self._root)
                try:
                    _t_images._read()
                finally:
                    self.images.append(_t_images)
                self._debug['images']['arr'][i]['end'] = self._io.pos()

            self._debug['images']['end'] = self._io.pos()


    class ClipActions(runtime.AnyNode):
        """What in-game MediaTracker clips set off in a map made for release 1.3."""
        SEQ_FIELDS = ["num_scripts", "scripts", "num_parameter_sets", "parameter_sets", "num_bindings", "bindings"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipActions, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_scripts']['start'] = self._io.pos()
            self.num_scripts = self._io.read_u4le()
            self._debug['num_scripts']['end'] = self._io.pos()
            self._debug['scripts']['start'] = self._io.pos()
            self._debug['scripts']['arr'] = []
            self.scripts = []
            for i in runtime.counted(self._io, self.num_scripts):
                self._debug['scripts']['arr'].append({'start': self._io.pos()})
                _t_scripts = GbxUnlimiter.ClipScript(self._io, self, self._root)
                try:
                    _t_scripts._read()
                finally:
                    self.scripts.append(_t_scripts)
                self._debug['scripts']['arr'][i]['end'] = self._io.pos()

            self._debug['scripts']['end'] = self._io.pos()
            self._debug['num_parameter_sets']['start'] = self._io.pos()
            self.num_parameter_sets = self._io.read_u4le()
            self._debug['num_parameter_sets']['end'] = self._io.pos()
            self._debug['parameter_sets']['start'] = self._io.pos()
            self._debug['parameter_sets']['arr'] = []
            self.parameter_sets = []
            for i in runtime.counted(self._io, self.num_parameter_sets):
                self._debug['parameter_sets']['arr'].append({'start': self._io.pos()})
                _t_parameter_sets = GbxUnlimiter.ClipParameterSet(self._io, self, self._root)
                try:
                    _t_parameter_sets._read()
                finally:
                    self.parameter_sets.append(_t_parameter_sets)
                self._debug['parameter_sets']['arr'][i]['end'] = self._io.pos()

            self._debug['parameter_sets']['end'] = self._io.pos()
            self._debug['num_bindings']['start'] = self._io.pos()
            self.num_bindings = self._io.read_u4le()
            self._debug['num_bindings']['end'] = self._io.pos()
            self._debug['bindings']['start'] = self._io.pos()
            self._debug['bindings']['arr'] = []
            self.bindings = []
            for i in runtime.counted(self._io, self.num_bindings):
                self._debug['bindings']['arr'].append({'start': self._io.pos()})
                _t_bindings = GbxUnlimiter.ClipBinding(self._io, self, self._root)
                try:
                    _t_bindings._read()
                finally:
                    self.bindings.append(_t_bindings)
                self._debug['bindings']['arr'][i]['end'] = self._io.pos()

            self._debug['bindings']['end'] = self._io.pos()


    class ClipBinding(runtime.AnyNode):
        """Ties a clip to a parameter set or a script."""
        SEQ_FIELDS = ["clip_index", "kind", "target_index"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipBinding, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['clip_index']['start'] = self._io.pos()
            self.clip_index = self._io.read_u4le()
            self._debug['clip_index']['end'] = self._io.pos()
            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(GbxUnlimiter.ActionKind, self._io.read_u1())
            self._debug['kind']['end'] = self._io.pos()
            self._debug['target_index']['start'] = self._io.pos()
            self.target_index = self._io.read_u4le()
            self._debug['target_index']['end'] = self._io.pos()


    class ClipParameterSet(runtime.AnyNode):
        """A named list of changes to the car or the world."""
        SEQ_FIELDS = ["name", "num_parameters", "parameters"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipParameterSet, self).__init__(_io)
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
            self._debug['num_parameters']['start'] = self._io.pos()
            self.num_parameters = self._io.read_u4le()
            self._debug['num_parameters']['end'] = self._io.pos()
            self._debug['parameters']['start'] = self._io.pos()
            self._debug['parameters']['arr'] = []
            self.parameters = []
            for i in runtime.counted(self._io, self.num_parameters):
                self._debug['parameters']['arr'].append({'start': self._io.pos()})
                _t_parameters = gbx_unlimiter_parameter.GbxUnlimiterParameter.ShortForm(self._io)
                try:
                    _t_parameters._read()
                finally:
                    self.parameters.append(_t_parameters)
                self._debug['parameters']['arr'][i]['end'] = self._io.pos()

            self._debug['parameters']['end'] = self._io.pos()


    class ClipScript(runtime.AnyNode):
        """A script in the mod's own language, compiled."""
        SEQ_FIELDS = ["name", "bytecode"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipScript, self).__init__(_io)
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
            self._debug['bytecode']['start'] = self._io.pos()
            self.bytecode = gbx_common.GbxCommon.Blob(self._io)
            self.bytecode._read()
            self._debug['bytecode']['end'] = self._io.pos()


    class EmbeddedBlock(runtime.AnyNode):
        """A custom block whose model is inside the map."""
        SEQ_FIELDS = ["model_index", "x", "y", "z", "direction", "flags"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.EmbeddedBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['model_index']['start'] = self._io.pos()
            self.model_index = self._io.read_u4le()
            self._debug['model_index']['end'] = self._io.pos()
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            self.z = self._io.read_s4le()
            self._debug['z']['end'] = self._io.pos()
            self._debug['direction']['start'] = self._io.pos()
            self.direction = self._io.read_u1()
            self._debug['direction']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u4le()
            self._debug['flags']['end'] = self._io.pos()


    class ExternalBlock(runtime.AnyNode):
        """A custom block whose model is in a file outside the map."""
        SEQ_FIELDS = ["name", "author", "x", "y", "z", "direction", "flags"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ExternalBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['name']['start'] = self._io.pos()
            self.name = gbx_common.GbxCommon.Id(self._io)
            self.name._read()
            self._debug['name']['end'] = self._io.pos()
            self._debug['author']['start'] = self._io.pos()
            self.author = gbx_common.GbxCommon.Id(self._io)
            self.author._read()
            self._debug['author']['end'] = self._io.pos()
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            self.z = self._io.read_s4le()
            self._debug['z']['end'] = self._io.pos()
            self._debug['direction']['start'] = self._io.pos()
            self.direction = self._io.read_u1()
            self._debug['direction']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u4le()
            self._debug['flags']['end'] = self._io.pos()


    class GameBlock(runtime.AnyNode):
        """One of the game's own blocks, from any environment."""
        SEQ_FIELDS = ["name", "collection", "x", "y", "z", "direction", "flags", "author", "skin"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiter.GameBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['name']['start'] = self._io.pos()
            self.name = gbx_common.GbxCommon.Id(self._io)
            self.name._read()
            self._debug['name']['end'] = self._io.pos()
            self._debug['collection']['start'] = self._io.pos()
            self.collection = gbx_common.GbxCommon.Id(self._io)
            self.collection._read()
            self._debug['collection']['end'] = self._io.pos()
            self._debug['x']['start'] = self._io.pos()
            _on = self.version
            if _on == 1:
                pass
                self.x = self._io.read_u1()
            else:
                pass
                self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            _on = self.version
            if _on == 1:
                pass
                self.y = self._io.read_u1()
            else:
                pass
                self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            _on = self.version
            if _on == 1:
                pass
                self.z = self._io.read_u1()
            else:
                pass
                self.z = self._io.read_s4le()
            self._debug['z']['end'] = self._io.pos()
            self._debug['direction']['start'] = self._io.pos()
            self.direction = self._io.read_u1()
            self._debug['direction']['end'] = self._io.pos()
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u4le()
            self._debug['flags']['end'] = self._io.pos()
            if self.has_skin:
                pass
                self._debug['author']['start'] = self._io.pos()
                self.author = gbx_common.GbxCommon.Id(self._io)
                self.author._read()
                self._debug['author']['end'] = self._io.pos()

            if self.has_skin:
                pass
                self._debug['skin']['start'] = self._io.pos()
                self.skin = gbx_block_skin.GbxBlockSkin.Ref(self._io)
                self.skin._read()
                self._debug['skin']['end'] = self._io.pos()



        @property
        def has_skin(self):
            return self.flags & 32768 != 0


    class Image(runtime.AnyNode):
        """An image file inside the map."""
        SEQ_FIELDS = ["file_class_id", "path", "file", "num_textures", "textures"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Image, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['file_class_id']['start'] = self._io.pos()
            self.file_class_id = self._io.read_u4le()
            self._debug['file_class_id']['end'] = self._io.pos()
            self._debug['path']['start'] = self._io.pos()
            self.path = gbx_common.GbxCommon.Text(self._io)
            self.path._read()
            self._debug['path']['end'] = self._io.pos()
            self._debug['file']['start'] = self._io.pos()
            self.file = gbx_common.GbxCommon.Blob(self._io)
            self.file._read()
            self._debug['file']['end'] = self._io.pos()
            self._debug['num_textures']['start'] = self._io.pos()
            self.num_textures = self._io.read_u4le()
            self._debug['num_textures']['end'] = self._io.pos()
            self._debug['textures']['start'] = self._io.pos()
            self._debug['textures']['arr'] = []
            self.textures = []
            for i in runtime.counted(self._io, self.num_textures):
                self._debug['textures']['arr'].append({'start': self._io.pos()})
                _t_textures = GbxUnlimiter.Texture(self._io, self, self._root)
                try:
                    _t_textures._read()
                finally:
                    self.textures.append(_t_textures)
                self._debug['textures']['arr'][i]['end'] = self._io.pos()

            self._debug['textures']['end'] = self._io.pos()


    class Material(runtime.AnyNode):
        """One of the game's materials."""
        SEQ_FIELDS = ["node_index", "path"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Material, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['node_index']['start'] = self._io.pos()
            self.node_index = self._io.read_s4le()
            self._debug['node_index']['end'] = self._io.pos()
            self._debug['path']['start'] = self._io.pos()
            self.path = gbx_common.GbxCommon.Text(self._io)
            self.path._read()
            self._debug['path']['end'] = self._io.pos()


    class Motion(runtime.AnyNode):
        """The path of a moving block."""
        SEQ_FIELDS = ["flags", "num_points", "points"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Motion, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()
            if (not (self.is_manual)):
                pass
                self._debug['num_points']['start'] = self._io.pos()
                self.num_points = self._io.read_u4le()
                self._debug['num_points']['end'] = self._io.pos()

            if (not (self.is_manual)):
                pass
                self._debug['points']['start'] = self._io.pos()
                self._debug['points']['arr'] = []
                self.points = []
                for i in runtime.counted(self._io, self.num_points):
                    self._debug['points']['arr'].append({'start': self._io.pos()})
                    _t_points = GbxUnlimiter.MotionPoint(self._io, self, self._root)
                    try:
                        _t_points._read()
                    finally:
                        self.points.append(_t_points)
                    self._debug['points']['arr'][i]['end'] = self._io.pos()

                self._debug['points']['end'] = self._io.pos()



        @property
        def is_manual(self):
            return self.flags & 8 != 0

        @property
        def wave_type(self):
            return self.flags & 7


    class MotionPoint(runtime.AnyNode):
        """A key of a block's motion."""
        SEQ_FIELDS = ["time", "offset", "rotation"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.MotionPoint, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['time']['start'] = self._io.pos()
            self.time = self._io.read_s4le()
            self._debug['time']['end'] = self._io.pos()
            self._debug['offset']['start'] = self._io.pos()
            self.offset = gbx_common.GbxCommon.Vec3(self._io)
            self.offset._read()
            self._debug['offset']['end'] = self._io.pos()
            self._debug['rotation']['start'] = self._io.pos()
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation._read()
            self._debug['rotation']['end'] = self._io.pos()


    class ParameterSet(runtime.AnyNode):
        """A named list of changes to the car or the world."""
        SEQ_FIELDS = ["name", "num_parameters", "parameters"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ParameterSet, self).__init__(_io)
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
            self._debug['num_parameters']['start'] = self._io.pos()
            self.num_parameters = self._io.read_u4le()
            self._debug['num_parameters']['end'] = self._io.pos()
            self._debug['parameters']['start'] = self._io.pos()
            self._debug['parameters']['arr'] = []
            self.parameters = []
            for i in runtime.counted(self._io, self.num_parameters):
                self._debug['parameters']['arr'].append({'start': self._io.pos()})
                _t_parameters = gbx_unlimiter_parameter.GbxUnlimiterParameter(self._io)
                try:
                    _t_parameters._read()
                finally:
                    self.parameters.append(_t_parameters)
                self._debug['parameters']['arr'][i]['end'] = self._io.pos()

            self._debug['parameters']['end'] = self._io.pos()


    class PlacedBlock(runtime.AnyNode):
        """A block of any kind, and how it departs from its cell."""
        SEQ_FIELDS = ["stored_kind", "body", "tweaks"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiter.PlacedBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            if self.version >= 6:
                pass
                self._debug['stored_kind']['start'] = self._io.pos()
                self.stored_kind = self._io.read_u1()
                self._debug['stored_kind']['end'] = self._io.pos()
                if not self.stored_kind <= 3:
                    raise kaitaistruct.ValidationGreaterThanError(3, self.stored_kind, self._io, u"/types/placed_block/seq/0")

            self._debug['body']['start'] = self._io.pos()
            _on = self.kind
            if _on == GbxUnlimiter.BlockKind.embedded:
                pass
                self.body = GbxUnlimiter.EmbeddedBlock(self._io, self, self._root)
                self.body._read()
            elif _on == GbxUnlimiter.BlockKind.external:
                pass
                self.body = GbxUnlimiter.ExternalBlock(self._io, self, self._root)
                self.body._read()
            elif _on == GbxUnlimiter.BlockKind.game:
                pass
                self.body = GbxUnlimiter.GameBlock(self.version, self._io, self, self._root)
                self.body._read()
            elif _on == GbxUnlimiter.BlockKind.trigger:
                pass
                self.body = GbxUnlimiter.TriggerBlock(self._io, self, self._root)
                self.body._read()
            self._debug['body']['end'] = self._io.pos()
            if self.version >= 6:
                pass
                self._debug['tweaks']['start'] = self._io.pos()
                self.tweaks = GbxUnlimiter.Tweaks(self.kind == GbxUnlimiter.BlockKind.trigger, self._io, self, self._root)
                self.tweaks._read()
                self._debug['tweaks']['end'] = self._io.pos()



        @property
        def kind(self):
            if hasattr(self, '_m_kind'):
                return self._m_kind

            self._m_kind = KaitaiStream.resolve_enum(GbxUnlimiter.BlockKind, (self.stored_kind if self.version >= 6 else 0))
            return getattr(self, '_m_kind', None)


    class ScriptFunction(runtime.AnyNode):
        """A function in one of the map's script modules."""
        SEQ_FIELDS = ["module_index", "function_index"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ScriptFunction, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['module_index']['start'] = self._io.pos()
            self.module_index = self._io.read_u4le()
            self._debug['module_index']['end'] = self._io.pos()
            self._debug['function_index']['start'] = self._io.pos()
            self.function_index = self._io.read_u4le()
            self._debug['function_index']['end'] = self._io.pos()


    class ScriptModule(runtime.AnyNode):
        """The head of an AngelScript module."""
        SEQ_FIELDS = ["flags", "name"]
        def __init__(self, place, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ScriptModule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.place = place
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()
            if (not (self.is_core)):
                pass
                self._debug['name']['start'] = self._io.pos()
                self.name = gbx_common.GbxCommon.Text(self._io)
                self.name._read()
                self._debug['name']['end'] = self._io.pos()



        @property
        def has_bytecode(self):
            return self.flags & 1 == 0

        @property
        def is_core(self):
            return self.flags & 2 != 0


    class Scripts(runtime.AnyNode):
        """The map's AngelScript modules, up to the first that has bytecode."""
        SEQ_FIELDS = ["module_count", "modules"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Scripts, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['module_count']['start'] = self._io.pos()
            self.module_count = self._io.read_u4le()
            self._debug['module_count']['end'] = self._io.pos()
            if self.module_count > 0:
                pass
                self._debug['modules']['start'] = self._io.pos()
                self._debug['modules']['arr'] = []
                self.modules = []
                i = 0
                while True:
                    self._debug['modules']['arr'].append({'start': self._io.pos()})
                    _t_modules = GbxUnlimiter.ScriptModule(i, self._io, self, self._root)
                    try:
                        _t_modules._read()
                    finally:
                        _ = _t_modules
                        self.modules.append(_)
                    self._debug['modules']['arr'][len(self.modules) - 1]['end'] = self._io.pos()
                    if  ((_.has_bytecode) or (_.place + 1 == self.module_count)) :
                        break
                    i += runtime.step(self._io)
                self._debug['modules']['end'] = self._io.pos()



        @property
        def has_bytecode(self):
            if hasattr(self, '_m_has_bytecode'):
                return self._m_has_bytecode

            self._m_has_bytecode =  ((self.module_count > 0) and (self.modules[-1].has_bytecode)) 
            return getattr(self, '_m_has_bytecode', None)


    class Settings(runtime.AnyNode):
        """Switches for the whole map."""
        SEQ_FIELDS = ["flags", "decoration_offset", "decoration_scale"]
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Settings, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            _on = self.version
            if _on == 6:
                pass
                self.flags = self._io.read_u1()
            else:
                pass
                self.flags = self._io.read_u2le()
            self._debug['flags']['end'] = self._io.pos()
            if  ((self.is_decoration_moved) and (self.decoration_visibility != GbxUnlimiter.Visibility.nothing)) :
                pass
                self._debug['decoration_offset']['start'] = self._io.pos()
                self.decoration_offset = gbx_common.GbxCommon.Vec3(self._io)
                self.decoration_offset._read()
                self._debug['decoration_offset']['end'] = self._io.pos()

            if  ((self.is_decoration_scaled) and (self.decoration_visibility != GbxUnlimiter.Visibility.nothing)) :
                pass
                self._debug['decoration_scale']['start'] = self._io.pos()
                self.decoration_scale = gbx_common.GbxCommon.Vec3(self._io)
                self.decoration_scale._read()
                self._debug['decoration_scale']['end'] = self._io.pos()



        @property
        def decoration_visibility(self):
            if hasattr(self, '_m_decoration_visibility'):
                return self._m_decoration_visibility

            self._m_decoration_visibility = KaitaiStream.resolve_enum(GbxUnlimiter.Visibility, (self.flags if self.version >= 7 else self.flags >> 2) & 3)
            return getattr(self, '_m_decoration_visibility', None)

        @property
        def has_empty_base(self):
            return self.flags & 32 != 0

        @property
        def has_no_pylons(self):
            return self.flags & 16 != 0

        @property
        def has_random_start(self):
            return self.flags & 128 != 0

        @property
        def has_server_communication(self):
            return self.flags & 256 != 0

        @property
        def has_unsynchronised_motion(self):
            """Moving blocks do not follow the shared clock of a multiplayer race."""
            return self.flags & 512 != 0

        @property
        def has_vehicle_collisions(self):
            return self.flags & 64 != 0

        @property
        def is_decoration_moved(self):
            return self.flags & (4 if self.version >= 7 else 1) != 0

        @property
        def is_decoration_scaled(self):
            return self.flags & (8 if self.version >= 7 else 2) != 0


    class Texture(runtime.AnyNode):
        """One use of an image, with the way it is sampled."""
        SEQ_FIELDS = ["node_index", "filter_mode", "address_mode"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Texture, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['node_index']['start'] = self._io.pos()
            self.node_index = self._io.read_s4le()
            self._debug['node_index']['end'] = self._io.pos()
            self._debug['filter_mode']['start'] = self._io.pos()
            self.filter_mode = self._io.read_u1()
            self._debug['filter_mode']['end'] = self._io.pos()
            self._debug['address_mode']['start'] = self._io.pos()
            self.address_mode = self._io.read_u1()
            self._debug['address_mode']['end'] = self._io.pos()


    class TriggerAction(runtime.AnyNode):
        """Applies a parameter set or calls a script."""
        SEQ_FIELDS = ["kind", "parameter_set_index", "callback"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerAction, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(GbxUnlimiter.ActionKind, self._io.read_u1())
            self._debug['kind']['end'] = self._io.pos()
            if self.kind == GbxUnlimiter.ActionKind.parameter_set:
                pass
                self._debug['parameter_set_index']['start'] = self._io.pos()
                self.parameter_set_index = self._io.read_u4le()
                self._debug['parameter_set_index']['end'] = self._io.pos()

            if self.kind == GbxUnlimiter.ActionKind.angel_script:
                pass
                self._debug['callback']['start'] = self._io.pos()
                self.callback = GbxUnlimiter.ScriptFunction(self._io, self, self._root)
                self.callback._read()
                self._debug['callback']['end'] = self._io.pos()



    class TriggerBlock(runtime.AnyNode):
        """A cell that fires trigger groups."""
        SEQ_FIELDS = ["x", "y", "z", "direction", "num_trigger_group_indices", "trigger_group_indices"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['x']['start'] = self._io.pos()
            self.x = self._io.read_s4le()
            self._debug['x']['end'] = self._io.pos()
            self._debug['y']['start'] = self._io.pos()
            self.y = self._io.read_s4le()
            self._debug['y']['end'] = self._io.pos()
            self._debug['z']['start'] = self._io.pos()
            self.z = self._io.read_s4le()
            self._debug['z']['end'] = self._io.pos()
            self._debug['direction']['start'] = self._io.pos()
            self.direction = self._io.read_u1()
            self._debug['direction']['end'] = self._io.pos()
            self._debug['num_trigger_group_indices']['start'] = self._io.pos()
            self.num_trigger_group_indices = self._io.read_u4le()
            self._debug['num_trigger_group_indices']['end'] = self._io.pos()
            self._debug['trigger_group_indices']['start'] = self._io.pos()
            self._debug['trigger_group_indices']['arr'] = []
            self.trigger_group_indices = []
            for i in runtime.counted(self._io, self.num_trigger_group_indices):
                self._debug['trigger_group_indices']['arr'].append({'start': self._io.pos()})
                self.trigger_group_indices.append(self._io.read_u4le())
                self._debug['trigger_group_indices']['arr'][i]['end'] = self._io.pos()

            self._debug['trigger_group_indices']['end'] = self._io.pos()


    class TriggerCondition(runtime.AnyNode):
        """Decides whether a trigger group fires."""
        SEQ_FIELDS = ["kind", "test", "threshold", "callback"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerCondition, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['kind']['start'] = self._io.pos()
            self.kind = KaitaiStream.resolve_enum(GbxUnlimiter.ConditionKind, self._io.read_u1())
            self._debug['kind']['end'] = self._io.pos()
            if self.kind == GbxUnlimiter.ConditionKind.media_tracker:
                pass
                self._debug['test']['start'] = self._io.pos()
                self.test = self._io.read_u1()
                self._debug['test']['end'] = self._io.pos()

            if  ((self.kind == GbxUnlimiter.ConditionKind.media_tracker) and (self.test != 0)) :
                pass
                self._debug['threshold']['start'] = self._io.pos()
                self.threshold = self._io.read_f4le()
                self._debug['threshold']['end'] = self._io.pos()

            if self.kind == GbxUnlimiter.ConditionKind.angel_script:
                pass
                self._debug['callback']['start'] = self._io.pos()
                self.callback = GbxUnlimiter.ScriptFunction(self._io, self, self._root)
                self.callback._read()
                self._debug['callback']['end'] = self._io.pos()



    class TriggerGroup(runtime.AnyNode):
        """What happens when a car enters, stays in or leaves the trigger blocks of the group."""
        SEQ_FIELDS = ["name", "flags", "condition", "on_enter", "on_inside", "on_leave"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerGroup, self).__init__(_io)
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
            self._debug['flags']['start'] = self._io.pos()
            self.flags = self._io.read_u1()
            self._debug['flags']['end'] = self._io.pos()
            if self.flags & 1 != 0:
                pass
                self._debug['condition']['start'] = self._io.pos()
                self.condition = GbxUnlimiter.TriggerCondition(self._io, self, self._root)
                self.condition._read()
                self._debug['condition']['end'] = self._io.pos()

            if self.flags & 2 != 0:
                pass
                self._debug['on_enter']['start'] = self._io.pos()
                self.on_enter = GbxUnlimiter.TriggerAction(self._io, self, self._root)
                self.on_enter._read()
                self._debug['on_enter']['end'] = self._io.pos()

            if self.flags & 4 != 0:
                pass
                self._debug['on_inside']['start'] = self._io.pos()
                self.on_inside = GbxUnlimiter.TriggerAction(self._io, self, self._root)
                self.on_inside._read()
                self._debug['on_inside']['end'] = self._io.pos()

            if self.flags & 8 != 0:
                pass
                self._debug['on_leave']['start'] = self._io.pos()
                self.on_leave = GbxUnlimiter.TriggerAction(self._io, self, self._root)
                self.on_leave._read()
                self._debug['on_leave']['end'] = self._io.pos()



    class Triggers(runtime.AnyNode):
        """What trigger blocks can set off."""
        SEQ_FIELDS = ["num_parameter_sets", "parameter_sets", "num_groups", "groups"]
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Triggers, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['num_parameter_sets']['start'] = self._io.pos()
            self.num_parameter_sets = self._io.read_u4le()
            self._debug['num_parameter_sets']['end'] = self._io.pos()
            self._debug['parameter_sets']['start'] = self._io.pos()
            self._debug['parameter_sets']['arr'] = []
            self.parameter_sets = []
            for i in runtime.counted(self._io, self.num_parameter_sets):
                self._debug['parameter_sets']['arr'].append({'start': self._io.pos()})
                _t_parameter_sets = GbxUnlimiter.ParameterSet(self._io, self, self._root)
                try:
                    _t_parameter_sets._read()
                finally:
                    self.parameter_sets.append(_t_parameter_sets)
                self._debug['parameter_sets']['arr'][i]['end'] = self._io.pos()

            self._debug['parameter_sets']['end'] = self._io.pos()
            self._debug['num_groups']['start'] = self._io.pos()
            self.num_groups = self._io.read_u4le()
            self._debug['num_groups']['end'] = self._io.pos()
            self._debug['groups']['start'] = self._io.pos()
            self._debug['groups']['arr'] = []
            self.groups = []
            for i in runtime.counted(self._io, self.num_groups):
                self._debug['groups']['arr'].append({'start': self._io.pos()})
                _t_groups = GbxUnlimiter.TriggerGroup(self._io, self, self._root)
                try:
                    _t_groups._read()
                finally:
                    self.groups.append(_t_groups)
                self._debug['groups']['arr'][i]['end'] = self._io.pos()

            self._debug['groups']['end'] = self._io.pos()


    class Tweaks(runtime.AnyNode):
        """The placement, motion and behaviour of one block."""
        SEQ_FIELDS = ["flags", "offset", "rotation", "scale", "motion", "origin_offset", "num_block_group_indices", "block_group_indices", "spawn_offset", "spawn_rotation"]
        def __init__(self, is_trigger, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Tweaks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_trigger = is_trigger
            self._debug = collections.defaultdict(dict)

        def _read(self):
            self._debug['flags']['start'] = self._io.pos()
            _on = int(self.is_trigger)
            if _on == 1:
                pass
                self.flags = self._io.read_u1()
            else:
                pass
                self.flags = self._io.read_u2le()
            self._debug['flags']['end'] = self._io.pos()
            if self.flags & 1 != 0:
                pass
                self._debug['offset']['start'] = self._io.pos()
                self.offset = gbx_common.GbxCommon.Vec3(self._io)
                self.offset._read()
                self._debug['offset']['end'] = self._io.pos()

            if self.flags & 2 != 0:
                pass
                self._debug['rotation']['start'] = self._io.pos()
                self.rotation = gbx_common.GbxCommon.Vec3(self._io)
                self.rotation._read()
                self._debug['rotation']['end'] = self._io.pos()

            if self.flags & 4 != 0:
                pass
                self._debug['scale']['start'] = self._io.pos()
                self.scale = gbx_common.GbxCommon.Vec3(self._io)
                self.scale._read()
                self._debug['scale']['end'] = self._io.pos()

            if self.flags & 8 != 0:
                pass
                self._debug['motion']['start'] = self._io.pos()
                self.motion = GbxUnlimiter.Motion(self._io, self, self._root)
                self.motion._read()
                self._debug['motion']['end'] = self._io.pos()

            if  (((not (self.is_trigger))) and (self.flags & 16 != 0)) :
                pass
                self._debug['origin_offset']['start'] = self._io.pos()
                self.origin_offset = gbx_common.GbxCommon.Vec3(self._io)
                self.origin_offset._read()
                self._debug['origin_offset']['end'] = self._io.pos()

            if self.is_in_groups:
                pass
                self._debug['num_block_group_indices']['start'] = self._io.pos()
                self.num_block_group_indices = self._io.read_u4le()
                self._debug['num_block_group_indices']['end'] = self._io.pos()

            if self.is_in_groups:
                pass
                self._debug['block_group_indices']['start'] = self._io.pos()
                self._debug['block_group_indices']['arr'] = []
                self.block_group_indices = []
                for i in runtime.counted(self._io, self.num_block_group_indices):
                    self._debug['block_group_indices']['arr'].append({'start': self._io.pos()})
                    self.block_group_indices.append(self._io.read_u4le())
                    self._debug['block_group_indices']['arr'][i]['end'] = self._io.pos()

                self._debug['block_group_indices']['end'] = self._io.pos()

            if self.spawn == GbxUnlimiter.SpawnMode.manual:
                pass
                self._debug['spawn_offset']['start'] = self._io.pos()
                self.spawn_offset = gbx_common.GbxCommon.Vec3(self._io)
                self.spawn_offset._read()
                self._debug['spawn_offset']['end'] = self._io.pos()

            if self.spawn == GbxUnlimiter.SpawnMode.manual:
                pass
                self._debug['spawn_rotation']['start'] = self._io.pos()
                self.spawn_rotation = gbx_common.GbxCommon.Vec3(self._io)
                self.spawn_rotation._read()
                self._debug['spawn_rotation']['end'] = self._io.pos()



        @property
        def activation(self):
            if hasattr(self, '_m_activation'):
                return self._m_activation

            self._m_activation = KaitaiStream.resolve_enum(GbxUnlimiter.ActivationMode, self.flags >> 13 & 3)
            return getattr(self, '_m_activation', None)

        @property
        def has_no_collision(self):
            return self.flags & (32 if self.is_trigger else 256) != 0

        @property
        def is_dynamic(self):
            return  (((not (self.is_trigger))) and (self.flags & 64 != 0)) 

        @property
        def is_in_groups(self):
            return self.flags & (16 if self.is_trigger else 32) != 0

        @property
        def is_invisible(self):
            return  (((not (self.is_trigger))) and (self.flags & 128 != 0)) 

        @property
        def respawn(self):
            if hasattr(self, '_m_respawn'):
                return self._m_respawn

            self._m_respawn = KaitaiStream.resolve_enum(GbxUnlimiter.RespawnMode, self.flags >> 11 & 3)
            return getattr(self, '_m_respawn', None)

        @property
        def spawn(self):
            if hasattr(self, '_m_spawn'):
                return self._m_spawn

            self._m_spawn = KaitaiStream.resolve_enum(GbxUnlimiter.SpawnMode, self.flags >> 9 & 3)
            return getattr(self, '_m_spawn', None)


    @property
    def has_blocks(self):
        if hasattr(self, '_m_has_blocks'):
            return self._m_has_blocks

        self._m_has_blocks =  ((self.version == 1) or (self.version == 6) or (self.is_past_assets)) 
        return getattr(self, '_m_has_blocks', None)

    @property
    def is_past_assets(self):
        if hasattr(self, '_m_is_past_assets'):
            return self._m_is_past_assets

        self._m_is_past_assets =  ((self.is_past_scripts) and (self.assets.block_model_count == 0)) 
        return getattr(self, '_m_is_past_assets', None)

    @property
    def is_past_scripts(self):
        if hasattr(self, '_m_is_past_scripts'):
            return self._m_is_past_scripts

        self._m_is_past_scripts =  ((self.version >= 7) and ((not (self.scripts.has_bytecode)))) 
        return getattr(self, '_m_is_past_scripts', None)


GbxUnlimiter._ksy = runtime.Layout(('gbx_unlimiter',), fields=('version', 'settings', 'clip_actions', 'scripts', 'triggers', 'num_block_groups', 'block_groups', 'assets', 'num_vehicles', 'vehicles', 'num_blocks', 'blocks', 'undecoded'), holds=(('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('bytes', False, 0, None)), values=('is_past_scripts', 'is_past_assets', 'has_blocks'), newest=(('version', 7),), links=('triggers', 'vehicles', 'blocks'), shares_table=True, since=(('settings', 6), ('scripts', 7), ('triggers', 7), ('assets', 7), ('num_vehicles', 7), ('vehicles', 7), ('is_past_scripts', 7), ('is_past_assets', 7)), texts=(('block_groups', ('gbx_common', 'text')),))
GbxUnlimiter.Settings._ksy = runtime.Layout(('gbx_unlimiter', 'settings'), params=('version',), fields=('flags', 'decoration_offset', 'decoration_scale'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('decoration_visibility', 'is_decoration_moved', 'is_decoration_scaled', 'has_no_pylons', 'has_empty_base', 'has_vehicle_collisions', 'has_random_start', 'has_server_communication', 'has_unsynchronised_motion'), bits=(('has_no_pylons', ('flags', 16)), ('has_empty_base', ('flags', 32)), ('has_vehicle_collisions', ('flags', 64)), ('has_random_start', ('flags', 128)), ('has_server_communication', ('flags', 256)), ('has_unsynchronised_motion', ('flags', 512))))
GbxUnlimiter.ClipActions._ksy = runtime.Layout(('gbx_unlimiter', 'clip_actions'), fields=('num_scripts', 'scripts', 'num_parameter_sets', 'parameter_sets', 'num_bindings', 'bindings'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)))
GbxUnlimiter.ClipScript._ksy = runtime.Layout(('gbx_unlimiter', 'clip_script'), fields=('name', 'bytecode'), holds=(('', False, 0, None), ('', False, 0, None)), texts=(('name', ('gbx_common', 'text')),))
GbxUnlimiter.ClipParameterSet._ksy = runtime.Layout(('gbx_unlimiter', 'clip_parameter_set'), fields=('name', 'num_parameters', 'parameters'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), texts=(('name', ('gbx_common', 'text')),))
GbxUnlimiter.ClipBinding._ksy = runtime.Layout(('gbx_unlimiter', 'clip_binding'), fields=('clip_index', 'kind', 'target_index'), holds=(('<I', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None)))
GbxUnlimiter.Scripts._ksy = runtime.Layout(('gbx_unlimiter', 'scripts'), fields=('module_count', 'modules'), holds=(('<I', False, 0, None), ('', True, 0, None)), values=('has_bytecode',))
GbxUnlimiter.ScriptModule._ksy = runtime.Layout(('gbx_unlimiter', 'script_module'), params=('place',), fields=('flags', 'name'), holds=(('<B', False, 0, None), ('', False, 0, None)), values=('has_bytecode', 'is_core'), bits=(('is_core', ('flags', 2)),), texts=(('name', ('gbx_common', 'text')),))
GbxUnlimiter.Triggers._ksy = runtime.Layout(('gbx_unlimiter', 'triggers'), fields=('num_parameter_sets', 'parameter_sets', 'num_groups', 'groups'), holds=(('<I', False, 0, None), ('', True, 0, None), ('<I', False, 0, None), ('', True, 0, None)), links=('parameter_sets',), shares_table=True)
GbxUnlimiter.ParameterSet._ksy = runtime.Layout(('gbx_unlimiter', 'parameter_set'), fields=('name', 'num_parameters', 'parameters'), holds=(('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), links=('parameters',), shares_table=True, texts=(('name', ('gbx_common', 'text')),))
GbxUnlimiter.TriggerGroup._ksy = runtime.Layout(('gbx_unlimiter', 'trigger_group'), fields=('name', 'flags', 'condition', 'on_enter', 'on_inside', 'on_leave'), holds=(('', False, 0, None), ('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None)), bits=(('condition', ('flags', 1)), ('on_enter', ('flags', 2)), ('on_inside', ('flags', 4)), ('on_leave', ('flags', 8))), texts=(('name', ('gbx_common', 'text')),))
GbxUnlimiter.TriggerCondition._ksy = runtime.Layout(('gbx_unlimiter', 'trigger_condition'), fields=('kind', 'test', 'threshold', 'callback'), holds=(('<B', False, 0, None), ('<B', False, 0, None), ('<f', False, 0, None), ('', False, 0, None)))
GbxUnlimiter.TriggerAction._ksy = runtime.Layout(('gbx_unlimiter', 'trigger_action'), fields=('kind', 'parameter_set_index', 'callback'), holds=(('<B', False, 0, None), ('<I', False, 0, None), ('', False, 0, None)))
GbxUnlimiter.ScriptFunction._ksy = runtime.Layout(('gbx_unlimiter', 'script_function'), fields=('module_index', 'function_index'), holds=(('<I', False, 0, None), ('<I', False, 0, None)))
GbxUnlimiter.Assets._ksy = runtime.Layout(('gbx_unlimiter', 'assets'), fields=('block_model_count', 'num_materials', 'materials', 'stock_texture_flags', 'specular_node_index', 'normal_node_index', 'white_node_index', 'black_node_index', 'num_images', 'images'), holds=(('<I', False, 0, None), ('<I', False, 0, None), ('', True, 0, None), ('<B', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), bits=(('specular_node_index', ('stock_texture_flags', 1)), ('normal_node_index', ('stock_texture_flags', 2)), ('white_node_index', ('stock_texture_flags', 4)), ('black_node_index', ('stock_texture_flags', 8))))
GbxUnlimiter.Material._ksy = runtime.Layout(('gbx_unlimiter', 'material'), fields=('node_index', 'path'), holds=(('<i', False, 0, None), ('', False, 0, None)), texts=(('path', ('gbx_common', 'text')),))
GbxUnlimiter.Image._ksy = runtime.Layout(('gbx_unlimiter', 'image'), fields=('file_class_id', 'path', 'file', 'num_textures', 'textures'), holds=(('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), texts=(('path', ('gbx_common', 'text')),))
GbxUnlimiter.Texture._ksy = runtime.Layout(('gbx_unlimiter', 'texture'), fields=('node_index', 'filter_mode', 'address_mode'), holds=(('<i', False, 0, None), ('<B', False, 0, None), ('<B', False, 0, None)))
GbxUnlimiter.PlacedBlock._ksy = runtime.Layout(('gbx_unlimiter', 'placed_block'), params=('version',), fields=('stored_kind', 'body', 'tweaks'), holds=(('<B', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('kind',), links=('body',), shares_table=True, cases=((0, ('gbx_unlimiter', 'game_block')), (1, ('gbx_unlimiter', 'trigger_block')), (2, ('gbx_unlimiter', 'external_block')), (3, ('gbx_unlimiter', 'embedded_block'))), since=(('stored_kind', 6), ('tweaks', 6)))
GbxUnlimiter.GameBlock._ksy = runtime.Layout(('gbx_unlimiter', 'game_block'), params=('version',), fields=('name', 'collection', 'x', 'y', 'z', 'direction', 'flags', 'author', 'skin'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('has_skin',), links=('name', 'collection', 'author', 'skin'), shares_table=True, bits=(('author', ('flags', 32768)), ('skin', ('flags', 32768)), ('has_skin', ('flags', 32768))), texts=(('name', ('gbx_common', 'id')), ('collection', ('gbx_common', 'id')), ('author', ('gbx_common', 'id'))))
GbxUnlimiter.TriggerBlock._ksy = runtime.Layout(('gbx_unlimiter', 'trigger_block'), fields=('x', 'y', 'z', 'direction', 'num_trigger_group_indices', 'trigger_group_indices'), holds=(('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None), ('<I', True, 0, None)))
GbxUnlimiter.ExternalBlock._ksy = runtime.Layout(('gbx_unlimiter', 'external_block'), fields=('name', 'author', 'x', 'y', 'z', 'direction', 'flags'), holds=(('', False, 0, None), ('', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None)), links=('name', 'author'), shares_table=True, texts=(('name', ('gbx_common', 'id')), ('author', ('gbx_common', 'id'))))
GbxUnlimiter.EmbeddedBlock._ksy = runtime.Layout(('gbx_unlimiter', 'embedded_block'), fields=('model_index', 'x', 'y', 'z', 'direction', 'flags'), holds=(('<I', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<i', False, 0, None), ('<B', False, 0, None), ('<I', False, 0, None)))
GbxUnlimiter.Tweaks._ksy = runtime.Layout(('gbx_unlimiter', 'tweaks'), params=('is_trigger',), fields=('flags', 'offset', 'rotation', 'scale', 'motion', 'origin_offset', 'num_block_group_indices', 'block_group_indices', 'spawn_offset', 'spawn_rotation'), holds=(('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('', False, 0, None), ('<I', False, 0, None), ('<I', True, 0, None), ('', False, 0, None), ('', False, 0, None)), values=('is_in_groups', 'is_dynamic', 'is_invisible', 'has_no_collision', 'spawn', 'respawn', 'activation'), bits=(('offset', ('flags', 1)), ('rotation', ('flags', 2)), ('scale', ('flags', 4)), ('motion', ('flags', 8)), ('origin_offset', ('flags', 16)), ('is_dynamic', ('flags', 64)), ('is_invisible', ('flags', 128)), ('spawn', ('flags', 1536)), ('respawn', ('flags', 6144)), ('activation', ('flags', 24576))))
GbxUnlimiter.Motion._ksy = runtime.Layout(('gbx_unlimiter', 'motion'), fields=('flags', 'num_points', 'points'), holds=(('<B', False, 0, None), ('<I', False, 0, None), ('', True, 0, None)), values=('wave_type', 'is_manual'), bits=(('wave_type', ('flags', 7)), ('is_manual', ('flags', 8))))
GbxUnlimiter.MotionPoint._ksy = runtime.Layout(('gbx_unlimiter', 'motion_point'), fields=('time', 'offset', 'rotation'), holds=(('<i', False, 0, None), ('', False, 0, None), ('', False, 0, None)))
