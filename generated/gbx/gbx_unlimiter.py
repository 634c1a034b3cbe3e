# This is a generated file! Please edit source .ksy file and use kaitai-struct-compiler to rebuild
# type: ignore

import kaitaistruct
from mapksy._kaitai import runtime
from kaitaistruct import KaitaiStruct, KaitaiStream, BytesIO
gbx_common = runtime.Lazy(globals(), 'gbx_common', '.gbx_common')
gbx_block_skin = runtime.Lazy(globals(), 'gbx_block_skin', '.gbx_block_skin')
gbx_unlimiter_parameter = runtime.Lazy(globals(), 'gbx_unlimiter_parameter', '.gbx_unlimiter_parameter')
from enum import IntEnum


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
    def __init__(self, _io, _parent=None, _root=None):
        super(GbxUnlimiter, self).__init__(_io)
        if type(_io) is KaitaiStream:
            self._parent = _parent
            self._root = _root or self
        else:
            runtime.link(self, _parent, _root or self, False)
        self._read()

    def _read(self):
        self.version = self._io.read_u1()
        if self.version >= 6:
            pass
            self.settings = GbxUnlimiter.Settings(self.version, self._io, self, self._root)

        if self.version == 6:
            pass
            self.clip_actions = GbxUnlimiter.ClipActions(self._io, self, self._root)

        if self.version >= 7:
            pass
            self.scripts = GbxUnlimiter.Scripts(self._io, self, self._root)

        if self.is_past_scripts:
            pass
            self.triggers = GbxUnlimiter.Triggers(self._io, self, self._root)

        if  ((self.version == 6) or (self.is_past_scripts)) :
            pass
            self.num_block_groups = self._io.read_u4le()

        if  ((self.version == 6) or (self.is_past_scripts)) :
            pass
            self.block_groups = []
            for i in runtime.counted(self._io, self.num_block_groups):
                self.block_groups.append(gbx_common.GbxCommon.Text(self._io))


        if self.is_past_scripts:
            pass
            self.assets = GbxUnlimiter.Assets(self._io, self, self._root)

        if self.is_past_assets:
            pass
            self.num_vehicles = self._io.read_u4le()

        if self.is_past_assets:
            pass
            self.vehicles = []
            for i in runtime.counted(self._io, self.num_vehicles):
                self.vehicles.append(gbx_common.GbxCommon.Ident(self._io))


        if self.has_blocks:
            pass
            self.num_blocks = self._io.read_u4le()

        if self.has_blocks:
            pass
            self.blocks = []
            for i in runtime.counted(self._io, self.num_blocks):
                self.blocks.append(GbxUnlimiter.PlacedBlock(self.version, self._io, self, self._root))


        if  ((self.version != 0) and ((not (self.has_blocks)))) :
            pass
            self.undecoded = self._io.read_bytes_full()



    class Assets(runtime.AnyNode):
        """The materials and textures of embedded block models. Each reserves a node
        index, by which the models refer to it.
        """
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Assets, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.block_model_count = self._io.read_u4le()
            self.num_materials = self._io.read_u4le()
            self.materials = []
            for i in runtime.counted(self._io, self.num_materials):
                self.materials.append(GbxUnlimiter.Material(self._io, self, self._root))

            self.stock_texture_flags = self._io.read_u1()
            if self.stock_texture_flags & 1 != 0:
                pass
                self.specular_node_index = self._io.read_s4le()

            if self.stock_texture_flags & 2 != 0:
                pass
                self.normal_node_index = self._io.read_s4le()

            if self.stock_texture_flags & 4 != 0:
                pass
                self.white_node_index = self._io.read_s4le()

            if self.stock_texture_flags & 8 != 0:
                pass
                self.black_node_index = self._io.read_s4le()

            self.num_images = self._io.read_u4le()
            self.images = []
            for i in runtime.counted(self._io, self.num_images):
                self.images.append(GbxUnlimiter.Image(self._io, self, self._root))



    class ClipActions(runtime.AnyNode):
        """What in-game MediaTracker clips set off in a map made for release 1.3."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipActions, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_scripts = self._io.read_u4le()
            self.scripts = []
            for i in runtime.counted(self._io, self.num_scripts):
                self.scripts.append(GbxUnlimiter.ClipScript(self._io, self, self._root))

            self.num_parameter_sets = self._io.read_u4le()
            self.parameter_sets = []
            for i in runtime.counted(self._io, self.num_parameter_sets):
                self.parameter_sets.append(GbxUnlimiter.ClipParameterSet(self._io, self, self._root))

            self.num_bindings = self._io.read_u4le()
            self.bindings = []
            for i in runtime.counted(self._io, self.num_bindings):
                self.bindings.append(GbxUnlimiter.ClipBinding(self._io, self, self._root))



    class ClipBinding(runtime.AnyNode):
        """Ties a clip to a parameter set or a script."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipBinding, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.clip_index = self._io.read_u4le()
            self.kind = KaitaiStream.resolve_enum(GbxUnlimiter.ActionKind, self._io.read_u1())
            self.target_index = self._io.read_u4le()


    class ClipParameterSet(runtime.AnyNode):
        """A named list of changes to the car or the world."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipParameterSet, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.num_parameters = self._io.read_u4le()
            self.parameters = []
            for i in runtime.counted(self._io, self.num_parameters):
                self.parameters.append(gbx_unlimiter_parameter.GbxUnlimiterParameter.ShortForm(self._io))



    class ClipScript(runtime.AnyNode):
        """A script in the mod's own language, compiled."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ClipScript, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.bytecode = gbx_common.GbxCommon.Blob(self._io)


    class EmbeddedBlock(runtime.AnyNode):
        """A custom block whose model is inside the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.EmbeddedBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.model_index = self._io.read_u4le()
            self.x = self._io.read_s4le()
            self.y = self._io.read_s4le()
            self.z = self._io.read_s4le()
            self.direction = self._io.read_u1()
            self.flags = self._io.read_u4le()


    class ExternalBlock(runtime.AnyNode):
        """A custom block whose model is in a file outside the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ExternalBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Id(self._io)
            self.author = gbx_common.GbxCommon.Id(self._io)
            self.x = self._io.read_s4le()
            self.y = self._io.read_s4le()
            self.z = self._io.read_s4le()
            self.direction = self._io.read_u1()
            self.flags = self._io.read_u4le()


    class GameBlock(runtime.AnyNode):
        """One of the game's own blocks, from any environment."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiter.GameBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Id(self._io)
            self.collection = gbx_common.GbxCommon.Id(self._io)
            _on = self.version
            if _on == 1:
                pass
                self.x = self._io.read_u1()
            else:
                pass
                self.x = self._io.read_s4le()
            _on = self.version
            if _on == 1:
                pass
                self.y = self._io.read_u1()
            else:
                pass
                self.y = self._io.read_s4le()
            _on = self.version
            if _on == 1:
                pass
                self.z = self._io.read_u1()
            else:
                pass
                self.z = self._io.read_s4le()
            self.direction = self._io.read_u1()
            self.flags = self._io.read_u4le()
            if self.has_skin:
                pass
                self.author = gbx_common.GbxCommon.Id(self._io)

            if self.has_skin:
                pass
                self.skin = gbx_block_skin.GbxBlockSkin.Ref(self._io)



        @property
        def has_skin(self):
            return self.flags & 32768 != 0


    class Image(runtime.AnyNode):
        """An image file inside the map."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Image, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.file_class_id = self._io.read_u4le()
            self.path = gbx_common.GbxCommon.Text(self._io)
            self.file = gbx_common.GbxCommon.Blob(self._io)
            self.num_textures = self._io.read_u4le()
            self.textures = []
            for i in runtime.counted(self._io, self.num_textures):
                self.textures.append(GbxUnlimiter.Texture(self._io, self, self._root))



    class Material(runtime.AnyNode):
        """One of the game's materials."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Material, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.node_index = self._io.read_s4le()
            self.path = gbx_common.GbxCommon.Text(self._io)


    class Motion(runtime.AnyNode):
        """The path of a moving block."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Motion, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.flags = self._io.read_u1()
            if (not (self.is_manual)):
                pass
                self.num_points = self._io.read_u4le()

            if (not (self.is_manual)):
                pass
                self.points = []
                for i in runtime.counted(self._io, self.num_points):
                    self.points.append(GbxUnlimiter.MotionPoint(self._io, self, self._root))




        @property
        def is_manual(self):
            return self.flags & 8 != 0

        @property
        def wave_type(self):
            return self.flags & 7


    class MotionPoint(runtime.AnyNode):
        """A key of a block's motion."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.MotionPoint, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.time = self._io.read_s4le()
            self.offset = gbx_common.GbxCommon.Vec3(self._io)
            self.rotation = gbx_common.GbxCommon.Vec3(self._io)


    class ParameterSet(runtime.AnyNode):
        """A named list of changes to the car or the world."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ParameterSet, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.num_parameters = self._io.read_u4le()
            self.parameters = []
            for i in runtime.counted(self._io, self.num_parameters):
                self.parameters.append(gbx_unlimiter_parameter.GbxUnlimiterParameter(self._io))



    class PlacedBlock(runtime.AnyNode):
        """A block of any kind, and how it departs from its cell."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiter.PlacedBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            if self.version >= 6:
                pass
                self.stored_kind = self._io.read_u1()
                if not self.stored_kind <= 3:
                    raise kaitaistruct.ValidationGreaterThanError(3, self.stored_kind, self._io, u"/types/placed_block/seq/0")

            _on = self.kind
            if _on == GbxUnlimiter.BlockKind.embedded:
                pass
                self.body = GbxUnlimiter.EmbeddedBlock(self._io, self, self._root)
            elif _on == GbxUnlimiter.BlockKind.external:
                pass
                self.body = GbxUnlimiter.ExternalBlock(self._io, self, self._root)
            elif _on == GbxUnlimiter.BlockKind.game:
                pass
                self.body = GbxUnlimiter.GameBlock(self.version, self._io, self, self._root)
            elif _on == GbxUnlimiter.BlockKind.trigger:
                pass
                self.body = GbxUnlimiter.TriggerBlock(self._io, self, self._root)
            if self.version >= 6:
                pass
                self.tweaks = GbxUnlimiter.Tweaks(self.kind == GbxUnlimiter.BlockKind.trigger, self._io, self, self._root)



        @property
        def kind(self):
            if hasattr(self, '_m_kind'):
                return self._m_kind

            self._m_kind = KaitaiStream.resolve_enum(GbxUnlimiter.BlockKind, (self.stored_kind if self.version >= 6 else 0))
            return getattr(self, '_m_kind', None)


    class ScriptFunction(runtime.AnyNode):
        """A function in one of the map's script modules."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ScriptFunction, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.module_index = self._io.read_u4le()
            self.function_index = self._io.read_u4le()


    class ScriptModule(runtime.AnyNode):
        """The head of an AngelScript module."""
        def __init__(self, place, _io, _parent=None, _root=None):
            super(GbxUnlimiter.ScriptModule, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.place = place
            self._read()

        def _read(self):
            self.flags = self._io.read_u1()
            if (not (self.is_core)):
                pass
                self.name = gbx_common.GbxCommon.Text(self._io)



        @property
        def has_bytecode(self):
            return self.flags & 1 == 0

        @property
        def is_core(self):
            return self.flags & 2 != 0


    class Scripts(runtime.AnyNode):
        """The map's AngelScript modules, up to the first that has bytecode."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Scripts, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.module_count = self._io.read_u4le()
            if self.module_count > 0:
                pass
                self.modules = []
                i = 0
                while True:
                    _ = GbxUnlimiter.ScriptModule(i, self._io, self, self._root)
                    self.modules.append(_)
                    if  ((_.has_bytecode) or (_.place + 1 == self.module_count)) :
                        break
                    i += runtime.step(self._io)



        @property
        def has_bytecode(self):
            if hasattr(self, '_m_has_bytecode'):
                return self._m_has_bytecode

            self._m_has_bytecode =  ((self.module_count > 0) and (self.modules[-1].has_bytecode)) 
            return getattr(self, '_m_has_bytecode', None)


    class Settings(runtime.AnyNode):
        """Switches for the whole map."""
        def __init__(self, version, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Settings, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.version = version
            self._read()

        def _read(self):
            _on = self.version
            if _on == 6:
                pass
                self.flags = self._io.read_u1()
            else:
                pass
                self.flags = self._io.read_u2le()
            if  ((self.is_decoration_moved) and (self.decoration_visibility != GbxUnlimiter.Visibility.nothing)) :
                pass
                self.decoration_offset = gbx_common.GbxCommon.Vec3(self._io)

            if  ((self.is_decoration_scaled) and (self.decoration_visibility != GbxUnlimiter.Visibility.nothing)) :
                pass
                self.decoration_scale = gbx_common.GbxCommon.Vec3(self._io)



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
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Texture, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.node_index = self._io.read_s4le()
            self.filter_mode = self._io.read_u1()
            self.address_mode = self._io.read_u1()


    class TriggerAction(runtime.AnyNode):
        """Applies a parameter set or calls a script."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerAction, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.kind = KaitaiStream.resolve_enum(GbxUnlimiter.ActionKind, self._io.read_u1())
            if self.kind == GbxUnlimiter.ActionKind.parameter_set:
                pass
                self.parameter_set_index = self._io.read_u4le()

            if self.kind == GbxUnlimiter.ActionKind.angel_script:
                pass
                self.callback = GbxUnlimiter.ScriptFunction(self._io, self, self._root)



    class TriggerBlock(runtime.AnyNode):
        """A cell that fires trigger groups."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerBlock, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.x = self._io.read_s4le()
            self.y = self._io.read_s4le()
            self.z = self._io.read_s4le()
            self.direction = self._io.read_u1()
            self.num_trigger_group_indices = self._io.read_u4le()
            self.trigger_group_indices = []
            for i in runtime.counted(self._io, self.num_trigger_group_indices):
                self.trigger_group_indices.append(self._io.read_u4le())



    class TriggerCondition(runtime.AnyNode):
        """Decides whether a trigger group fires."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerCondition, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.kind = KaitaiStream.resolve_enum(GbxUnlimiter.ConditionKind, self._io.read_u1())
            if self.kind == GbxUnlimiter.ConditionKind.media_tracker:
                pass
                self.test = self._io.read_u1()

            if  ((self.kind == GbxUnlimiter.ConditionKind.media_tracker) and (self.test != 0)) :
                pass
                self.threshold = self._io.read_f4le()

            if self.kind == GbxUnlimiter.ConditionKind.angel_script:
                pass
                self.callback = GbxUnlimiter.ScriptFunction(self._io, self, self._root)



    class TriggerGroup(runtime.AnyNode):
        """What happens when a car enters, stays in or leaves the trigger blocks of the group."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.TriggerGroup, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.name = gbx_common.GbxCommon.Text(self._io)
            self.flags = self._io.read_u1()
            if self.flags & 1 != 0:
                pass
                self.condition = GbxUnlimiter.TriggerCondition(self._io, self, self._root)

            if self.flags & 2 != 0:
                pass
                self.on_enter = GbxUnlimiter.TriggerAction(self._io, self, self._root)

            if self.flags & 4 != 0:
                pass
                self.on_inside = GbxUnlimiter.TriggerAction(self._io, self, self._root)

            if self.flags & 8 != 0:
                pass
                self.on_leave = GbxUnlimiter.TriggerAction(self._io, self, self._root)



    class Triggers(runtime.AnyNode):
        """What trigger blocks can set off."""
        def __init__(self, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Triggers, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self._read()

        def _read(self):
            self.num_parameter_sets = self._io.read_u4le()
            self.parameter_sets = []
            for i in runtime.counted(self._io, self.num_parameter_sets):
                self.parameter_sets.append(GbxUnlimiter.ParameterSet(self._io, self, self._root))

            self.num_groups = self._io.read_u4le()
            self.groups = []
            for i in runtime.counted(self._io, self.num_groups):
                self.groups.append(GbxUnlimiter.TriggerGroup(self._io, self, self._root))



    class Tweaks(runtime.AnyNode):
        """The placement, motion and behaviour of one block."""
        def __init__(self, is_trigger, _io, _parent=None, _root=None):
            super(GbxUnlimiter.Tweaks, self).__init__(_io)
            if type(_io) is KaitaiStream:
                self._parent = _parent
                self._root = _root
            else:
                runtime.link(self, _parent, _root, False)
            self.is_trigger = is_trigger
            self._read()

        def _read(self):
            _on = int(self.is_trigger)
            if _on == 1:
                pass
                self.flags = self._io.read_u1()
            else:
                pass
                self.flags = self._io.read_u2le()
            if self.flags & 1 != 0:
                pass
                self.offset = gbx_common.GbxCommon.Vec3(self._io)

            if self.flags & 2 != 0:
                pass
                self.rotation = gbx_common.GbxCommon.Vec3(self._io)

            if self.flags & 4 != 0:
                pass
                self.scale = gbx_common.GbxCommon.Vec3(self._io)

            if self.flags & 8 != 0:
                pass
                self.motion = GbxUnlimiter.Motion(self._io, self, self._root)

            if  (((not (self.is_trigger))) and (self.flags & 16 != 0)) :
                pass
                self.origin_offset = gbx_common.GbxCommon.Vec3(self._io)

            if self.is_in_groups:
                pass
                self.num_block_group_indices = self._io.read_u4le()

            if self.is_in_groups:
                pass
                self.block_group_indices = []
                for i in runtime.counted(self._io, self.num_block_group_indices):
                    self.block_group_indices.append(self._io.read_u4le())


            if self.spawn == GbxUnlimiter.SpawnMode.manual:
                pass
                self.spawn_offset = gbx_common.GbxCommon.Vec3(self._io)

            if self.spawn == GbxUnlimiter.SpawnMode.manual:
                pass
                self.spawn_rotation = gbx_common.GbxCommon.Vec3(self._io)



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
