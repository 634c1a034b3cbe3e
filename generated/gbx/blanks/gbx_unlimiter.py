# Generated from gbx_unlimiter.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_unlimiter
from mapksy._kaitai.blanks import Rule, blank
from mapksy._kaitai.packing import Lazy, member

gbx_block_skin_ = Lazy(globals(), 'gbx_block_skin_', '..gbx_block_skin')
gbx_common_ = Lazy(globals(), 'gbx_common_', '..gbx_common')
gbx_unlimiter_ = Lazy(globals(), 'gbx_unlimiter_', '..gbx_unlimiter')
gbx_unlimiter_parameter_ = Lazy(globals(), 'gbx_unlimiter_parameter_', '..gbx_unlimiter_parameter')

GBX_UNLIMITER_0 = gbx_unlimiter.GbxUnlimiter
MEMBER_1 = {int(one): one for one in GBX_UNLIMITER_0.ActionKind}
MEMBER_2 = {int(one): one for one in GBX_UNLIMITER_0.ConditionKind}

rules_root = {
    'version': Rule(lambda o: (7)),
    'settings': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.Settings, version=(o.version)), is_stored=lambda o: (o.version >= 6)),
    'clip_actions': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.ClipActions), is_stored=lambda o: (o.version == 6)),
    'scripts': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.Scripts), is_stored=lambda o: (o.version >= 7)),
    'triggers': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.Triggers), is_stored=lambda o: (o.version >= 7 and (not o.scripts.has_bytecode))),
    'num_block_groups': Rule(lambda o: len(getattr(o, 'block_groups', ())), is_stored=lambda o: (o.version == 6 or (o.version >= 7 and (not o.scripts.has_bytecode)))),
    'block_groups': Rule(lambda o: [blank(gbx_common_.GbxCommon.Text) for i in range((o.num_block_groups))], is_stored=lambda o: (o.version == 6 or (o.version >= 7 and (not o.scripts.has_bytecode)))),
    'assets': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.Assets), is_stored=lambda o: (o.version >= 7 and (not o.scripts.has_bytecode))),
    'num_vehicles': Rule(lambda o: len(getattr(o, 'vehicles', ())), is_stored=lambda o: ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0)),
    'vehicles': Rule(lambda o: [blank(gbx_common_.GbxCommon.Ident) for i in range((o.num_vehicles))], is_stored=lambda o: ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0)),
    'num_blocks': Rule(lambda o: len(getattr(o, 'blocks', ())), is_stored=lambda o: (o.version == 1 or o.version == 6 or ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0))),
    'blocks': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.PlacedBlock, version=(o.version)) for i in range((o.num_blocks))], is_stored=lambda o: (o.version == 1 or o.version == 6 or ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0))),
    'undecoded': Rule(lambda o: b'', is_stored=lambda o: (o.version != 0) and (not (o.version == 1 or o.version == 6 or ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0)))),
}
rules_settings = {
    'version': Rule(lambda o: (0)),
    'flags': Rule(lambda o: ((0) if (o.version) == (6) else (0))),
    'decoration_offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & (4 if o.version >= 7 else 1) != 0) and ((o.flags if o.version >= 7 else o.flags >> 2) & 3 != 3)),
    'decoration_scale': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & (8 if o.version >= 7 else 2) != 0) and ((o.flags if o.version >= 7 else o.flags >> 2) & 3 != 3)),
}
rules_clip_actions = {
    'num_scripts': Rule(lambda o: len(getattr(o, 'scripts', ()))),
    'scripts': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.ClipScript) for i in range((o.num_scripts))]),
    'num_parameter_sets': Rule(lambda o: len(getattr(o, 'parameter_sets', ()))),
    'parameter_sets': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.ClipParameterSet) for i in range((o.num_parameter_sets))]),
    'num_bindings': Rule(lambda o: len(getattr(o, 'bindings', ()))),
    'bindings': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.ClipBinding) for i in range((o.num_bindings))]),
}
rules_clip_script = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'bytecode': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
}
rules_clip_parameter_set = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'num_parameters': Rule(lambda o: len(getattr(o, 'parameters', ()))),
    'parameters': Rule(lambda o: [blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter.ShortForm) for i in range((o.num_parameters))]),
}
rules_clip_binding = {
    'clip_index': Rule(lambda o: (0)),
    'kind': Rule(lambda o: MEMBER_1.get((0), (0))),
    'target_index': Rule(lambda o: (0)),
}
rules_scripts = {
    'module_count': Rule(lambda o: (0)),
    'modules': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.ScriptModule, place=(i)) for i in range(1)], is_stored=lambda o: (o.module_count > 0)),
}
rules_script_module = {
    'place': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text), is_stored=lambda o: (not o.flags & 2 != 0)),
}
rules_triggers = {
    'num_parameter_sets': Rule(lambda o: len(getattr(o, 'parameter_sets', ()))),
    'parameter_sets': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.ParameterSet) for i in range((o.num_parameter_sets))]),
    'num_groups': Rule(lambda o: len(getattr(o, 'groups', ()))),
    'groups': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.TriggerGroup) for i in range((o.num_groups))]),
}
rules_parameter_set = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'num_parameters': Rule(lambda o: len(getattr(o, 'parameters', ()))),
    'parameters': Rule(lambda o: [blank(gbx_unlimiter_parameter_.GbxUnlimiterParameter) for i in range((o.num_parameters))]),
}
rules_trigger_group = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'flags': Rule(lambda o: (0)),
    'condition': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.TriggerCondition), is_stored=lambda o: (o.flags & 1 != 0)),
    'on_enter': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.TriggerAction), is_stored=lambda o: (o.flags & 2 != 0)),
    'on_inside': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.TriggerAction), is_stored=lambda o: (o.flags & 4 != 0)),
    'on_leave': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.TriggerAction), is_stored=lambda o: (o.flags & 8 != 0)),
}
rules_trigger_condition = {
    'kind': Rule(lambda o: MEMBER_2.get((0), (0))),
    'test': Rule(lambda o: (0), is_stored=lambda o: (o.kind == 0)),
    'threshold': Rule(lambda o: float(0), is_stored=lambda o: (o.kind == 0) and (o.test != 0)),
    'callback': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.ScriptFunction), is_stored=lambda o: (o.kind == 1)),
}
rules_trigger_action = {
    'kind': Rule(lambda o: MEMBER_1.get((0), (0))),
    'parameter_set_index': Rule(lambda o: (0), is_stored=lambda o: (o.kind == 0)),
    'callback': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.ScriptFunction), is_stored=lambda o: (o.kind == 2)),
}
rules_script_function = {
    'module_index': Rule(lambda o: (0)),
    'function_index': Rule(lambda o: (0)),
}
rules_assets = {
    'block_model_count': Rule(lambda o: (0)),
    'num_materials': Rule(lambda o: len(getattr(o, 'materials', ()))),
    'materials': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.Material) for i in range((o.num_materials))]),
    'stock_texture_flags': Rule(lambda o: (0)),
    'specular_node_index': Rule(lambda o: (0), is_stored=lambda o: (o.stock_texture_flags & 1 != 0)),
    'normal_node_index': Rule(lambda o: (0), is_stored=lambda o: (o.stock_texture_flags & 2 != 0)),
    'white_node_index': Rule(lambda o: (0), is_stored=lambda o: (o.stock_texture_flags & 4 != 0)),
    'black_node_index': Rule(lambda o: (0), is_stored=lambda o: (o.stock_texture_flags & 8 != 0)),
    'num_images': Rule(lambda o: len(getattr(o, 'images', ()))),
    'images': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.Image) for i in range((o.num_images))]),
}
rules_material = {
    'node_index': Rule(lambda o: (0)),
    'path': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
}
rules_image = {
    'file_class_id': Rule(lambda o: (0)),
    'path': Rule(lambda o: blank(gbx_common_.GbxCommon.Text)),
    'file': Rule(lambda o: blank(gbx_common_.GbxCommon.Blob)),
    'num_textures': Rule(lambda o: len(getattr(o, 'textures', ()))),
    'textures': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.Texture) for i in range((o.num_textures))]),
}
rules_texture = {
    'node_index': Rule(lambda o: (0)),
    'filter_mode': Rule(lambda o: (0)),
    'address_mode': Rule(lambda o: (0)),
}
rules_placed_block = {
    'version': Rule(lambda o: (0)),
    'stored_kind': Rule(lambda o: (0), is_stored=lambda o: (o.version >= 6)),
    'body': Rule(lambda o: (blank(gbx_unlimiter_.GbxUnlimiter.GameBlock, version=(o.version)) if (o.stored_kind if o.version >= 6 else 0) == (0) else blank(gbx_unlimiter_.GbxUnlimiter.TriggerBlock) if (o.stored_kind if o.version >= 6 else 0) == (1) else blank(gbx_unlimiter_.GbxUnlimiter.ExternalBlock) if (o.stored_kind if o.version >= 6 else 0) == (2) else blank(gbx_unlimiter_.GbxUnlimiter.EmbeddedBlock) if (o.stored_kind if o.version >= 6 else 0) == (3) else None), is_stored=lambda o: (o.stored_kind if o.version >= 6 else 0) in ((0), (1), (2), (3),)),
    'tweaks': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.Tweaks, is_trigger=((o.stored_kind if o.version >= 6 else 0) == 1)), is_stored=lambda o: (o.version >= 6)),
}
rules_game_block = {
    'version': Rule(lambda o: (0)),
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'collection': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'x': Rule(lambda o: ((0) if (o.version) == (1) else (0))),
    'y': Rule(lambda o: ((0) if (o.version) == (1) else (0))),
    'z': Rule(lambda o: ((0) if (o.version) == (1) else (0))),
    'direction': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Id), is_stored=lambda o: (o.flags & 32768 != 0)),
    'skin': Rule(lambda o: blank(gbx_block_skin_.GbxBlockSkin.Ref), is_stored=lambda o: (o.flags & 32768 != 0)),
}
rules_trigger_block = {
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'z': Rule(lambda o: (0)),
    'direction': Rule(lambda o: (0)),
    'num_trigger_group_indices': Rule(lambda o: len(getattr(o, 'trigger_group_indices', ()))),
    'trigger_group_indices': Rule(lambda o: [(0) for i in range((o.num_trigger_group_indices))]),
}
rules_external_block = {
    'name': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'author': Rule(lambda o: blank(gbx_common_.GbxCommon.Id)),
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'z': Rule(lambda o: (0)),
    'direction': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
}
rules_embedded_block = {
    'model_index': Rule(lambda o: (0)),
    'x': Rule(lambda o: (0)),
    'y': Rule(lambda o: (0)),
    'z': Rule(lambda o: (0)),
    'direction': Rule(lambda o: (0)),
    'flags': Rule(lambda o: (0)),
}
rules_tweaks = {
    'is_trigger': Rule(lambda o: False),
    'flags': Rule(lambda o: ((0) if (int(o.is_trigger)) == (1) else (0))),
    'offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & 1 != 0)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & 2 != 0)),
    'scale': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags & 4 != 0)),
    'motion': Rule(lambda o: blank(gbx_unlimiter_.GbxUnlimiter.Motion), is_stored=lambda o: (o.flags & 8 != 0)),
    'origin_offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (not o.is_trigger) and (o.flags & 16 != 0)),
    'num_block_group_indices': Rule(lambda o: len(getattr(o, 'block_group_indices', ())), is_stored=lambda o: (o.flags & (16 if o.is_trigger else 32) != 0)),
    'block_group_indices': Rule(lambda o: [(0) for i in range((o.num_block_group_indices))], is_stored=lambda o: (o.flags & (16 if o.is_trigger else 32) != 0)),
    'spawn_offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags >> 9 & 3 == 1)),
    'spawn_rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3), is_stored=lambda o: (o.flags >> 9 & 3 == 1)),
}
rules_motion = {
    'flags': Rule(lambda o: (0)),
    'num_points': Rule(lambda o: len(getattr(o, 'points', ())), is_stored=lambda o: (not o.flags & 8 != 0)),
    'points': Rule(lambda o: [blank(gbx_unlimiter_.GbxUnlimiter.MotionPoint) for i in range((o.num_points))], is_stored=lambda o: (not o.flags & 8 != 0)),
}
rules_motion_point = {
    'time': Rule(lambda o: (0)),
    'offset': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
    'rotation': Rule(lambda o: blank(gbx_common_.GbxCommon.Vec3)),
}
