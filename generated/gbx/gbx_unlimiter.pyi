# Generated from gbx_unlimiter.ksy by `make generate`. Do not edit.

from . import gbx_block_skin as _gbx_block_skin
from . import gbx_common as _gbx_common
from . import gbx_unlimiter_parameter as _gbx_unlimiter_parameter
from mapksy._kaitai import nodes
import builtins
import enum

class GbxUnlimiter(nodes.AnyNode):
    class Visibility(enum.IntEnum):
        everything = 0
        sky_only = 1
        background = 2
        nothing = 3
    class ActionKind(enum.IntEnum):
        parameter_set = 0
        clip_script = 1
        angel_script = 2
    class ConditionKind(enum.IntEnum):
        media_tracker = 0
        angel_script = 1
    class BlockKind(enum.IntEnum):
        game = 0
        trigger = 1
        external = 2
        embedded = 3
    class SpawnMode(enum.IntEnum):
        unchanged = 0
        manual = 1
        automatic = 2
    class RespawnMode(enum.IntEnum):
        unchanged = 0
        allowed = 1
        forbidden = 2
    class ActivationMode(enum.IntEnum):
        unchanged = 0
        disabled = 1
        manual = 2
    class Settings(nodes.AnyNode):
        version: int
        flags: int
        decoration_offset: _gbx_common.GbxCommon.Vec3
        decoration_scale: _gbx_common.GbxCommon.Vec3
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def decoration_visibility(self) -> GbxUnlimiter.Visibility | int: ...
        @property
        def is_decoration_moved(self) -> bool: ...
        @property
        def is_decoration_scaled(self) -> bool: ...
        @property
        def has_no_pylons(self) -> bool: ...
        @property
        def has_empty_base(self) -> bool: ...
        @property
        def has_vehicle_collisions(self) -> bool: ...
        @property
        def has_random_start(self) -> bool: ...
        @property
        def has_server_communication(self) -> bool: ...
        @property
        def has_unsynchronised_motion(self) -> bool: ...
    class ClipActions(nodes.AnyNode):
        num_scripts: int
        scripts: list[GbxUnlimiter.ClipScript]
        num_parameter_sets: int
        parameter_sets: list[GbxUnlimiter.ClipParameterSet]
        num_bindings: int
        bindings: list[GbxUnlimiter.ClipBinding]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ClipScript(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        bytecode: _gbx_common.GbxCommon.Blob
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ClipParameterSet(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        num_parameters: int
        parameters: list[_gbx_unlimiter_parameter.GbxUnlimiterParameter.ShortForm]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ClipBinding(nodes.AnyNode):
        clip_index: int
        kind: GbxUnlimiter.ActionKind | int
        target_index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Scripts(nodes.AnyNode):
        module_count: int
        modules: list[GbxUnlimiter.ScriptModule]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_bytecode(self) -> bool: ...
    class ScriptModule(nodes.AnyNode):
        place: int
        flags: int
        name: _gbx_common.GbxCommon.Text
        def __init__(self, place: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_bytecode(self) -> bool: ...
        @property
        def is_core(self) -> bool: ...
    class Triggers(nodes.AnyNode):
        num_parameter_sets: int
        parameter_sets: list[GbxUnlimiter.ParameterSet]
        num_groups: int
        groups: list[GbxUnlimiter.TriggerGroup]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ParameterSet(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        num_parameters: int
        parameters: list[_gbx_unlimiter_parameter.GbxUnlimiterParameter]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TriggerGroup(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Text
        flags: int
        condition: GbxUnlimiter.TriggerCondition
        on_enter: GbxUnlimiter.TriggerAction
        on_inside: GbxUnlimiter.TriggerAction
        on_leave: GbxUnlimiter.TriggerAction
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TriggerCondition(nodes.AnyNode):
        kind: GbxUnlimiter.ConditionKind | int
        test: int
        threshold: float
        callback: GbxUnlimiter.ScriptFunction
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class TriggerAction(nodes.AnyNode):
        kind: GbxUnlimiter.ActionKind | int
        parameter_set_index: int
        callback: GbxUnlimiter.ScriptFunction
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ScriptFunction(nodes.AnyNode):
        module_index: int
        function_index: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Assets(nodes.AnyNode):
        block_model_count: int
        num_materials: int
        materials: list[GbxUnlimiter.Material]
        stock_texture_flags: int
        specular_node_index: int
        normal_node_index: int
        white_node_index: int
        black_node_index: int
        num_images: int
        images: list[GbxUnlimiter.Image]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Material(nodes.AnyNode):
        node_index: int
        path: _gbx_common.GbxCommon.Text
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Image(nodes.AnyNode):
        file_class_id: int
        path: _gbx_common.GbxCommon.Text
        file: _gbx_common.GbxCommon.Blob
        num_textures: int
        textures: list[GbxUnlimiter.Texture]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Texture(nodes.AnyNode):
        node_index: int
        filter_mode: int
        address_mode: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class PlacedBlock(nodes.AnyNode):
        version: int
        stored_kind: int
        body: GbxUnlimiter.GameBlock | GbxUnlimiter.TriggerBlock | GbxUnlimiter.ExternalBlock | GbxUnlimiter.EmbeddedBlock
        tweaks: GbxUnlimiter.Tweaks
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def kind(self) -> GbxUnlimiter.BlockKind | int: ...
    class GameBlock(nodes.AnyNode):
        version: int
        name: _gbx_common.GbxCommon.Id
        collection: _gbx_common.GbxCommon.Id
        x: int
        y: int
        z: int
        direction: int
        flags: int
        author: _gbx_common.GbxCommon.Id
        skin: _gbx_block_skin.GbxBlockSkin.Ref
        def __init__(self, version: int, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def has_skin(self) -> bool: ...
    class TriggerBlock(nodes.AnyNode):
        x: int
        y: int
        z: int
        direction: int
        num_trigger_group_indices: int
        trigger_group_indices: list[int]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class ExternalBlock(nodes.AnyNode):
        name: _gbx_common.GbxCommon.Id
        author: _gbx_common.GbxCommon.Id
        x: int
        y: int
        z: int
        direction: int
        flags: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class EmbeddedBlock(nodes.AnyNode):
        model_index: int
        x: int
        y: int
        z: int
        direction: int
        flags: int
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    class Tweaks(nodes.AnyNode):
        is_trigger: bool
        flags: int
        offset: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        scale: _gbx_common.GbxCommon.Vec3
        motion: GbxUnlimiter.Motion
        origin_offset: _gbx_common.GbxCommon.Vec3
        num_block_group_indices: int
        block_group_indices: list[int]
        spawn_offset: _gbx_common.GbxCommon.Vec3
        spawn_rotation: _gbx_common.GbxCommon.Vec3
        def __init__(self, is_trigger: bool, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def is_in_groups(self) -> bool: ...
        @property
        def is_dynamic(self) -> bool: ...
        @property
        def is_invisible(self) -> bool: ...
        @property
        def has_no_collision(self) -> bool: ...
        @property
        def spawn(self) -> GbxUnlimiter.SpawnMode | int: ...
        @property
        def respawn(self) -> GbxUnlimiter.RespawnMode | int: ...
        @property
        def activation(self) -> GbxUnlimiter.ActivationMode | int: ...
    class Motion(nodes.AnyNode):
        flags: int
        num_points: int
        points: list[GbxUnlimiter.MotionPoint]
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
        @property
        def wave_type(self) -> int: ...
        @property
        def is_manual(self) -> bool: ...
    class MotionPoint(nodes.AnyNode):
        time: int
        offset: _gbx_common.GbxCommon.Vec3
        rotation: _gbx_common.GbxCommon.Vec3
        def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    version: int
    settings: GbxUnlimiter.Settings
    clip_actions: GbxUnlimiter.ClipActions
    scripts: GbxUnlimiter.Scripts
    triggers: GbxUnlimiter.Triggers
    num_block_groups: int
    block_groups: list[_gbx_common.GbxCommon.Text]
    assets: GbxUnlimiter.Assets
    num_vehicles: int
    vehicles: list[_gbx_common.GbxCommon.Ident]
    num_blocks: int
    blocks: list[GbxUnlimiter.PlacedBlock]
    undecoded: bytes
    def __init__(self, _io: object, _parent: object = None, _root: object = None) -> None: ...
    @property
    def is_past_scripts(self) -> bool: ...
    @property
    def is_past_assets(self) -> bool: ...
    @property
    def has_blocks(self) -> bool: ...
