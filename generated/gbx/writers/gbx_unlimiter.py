# Generated from gbx_unlimiter.ksy by `make generate`. Do not edit.
# type: ignore

from .. import gbx_unlimiter
from mapksy._kaitai.packing import *

for_gbx_block_skin = Lazy(globals(), 'for_gbx_block_skin', '.gbx_block_skin')
for_gbx_common = Lazy(globals(), 'for_gbx_common', '.gbx_common')
for_gbx_unlimiter_parameter = Lazy(globals(), 'for_gbx_unlimiter_parameter', '.gbx_unlimiter_parameter')

GBX_UNLIMITER_0 = gbx_unlimiter.GbxUnlimiter
PACK_1 = Struct('<B').pack
PACK_2 = Struct('<I').pack
U4_3 = packer('<I')
SETTINGS_4 = gbx_unlimiter.GbxUnlimiter.Settings
U1_5 = packer('<B')
PACK_6 = Struct('<H').pack
U2_7 = packer('<H')
CLIP_ACTIONS_8 = gbx_unlimiter.GbxUnlimiter.ClipActions
CLIP_SCRIPT_9 = gbx_unlimiter.GbxUnlimiter.ClipScript
CLIP_PARAMETER_SET_10 = gbx_unlimiter.GbxUnlimiter.ClipParameterSet
CLIP_BINDING_11 = gbx_unlimiter.GbxUnlimiter.ClipBinding
PACK_12 = Struct('<IBI').pack
SCRIPTS_13 = gbx_unlimiter.GbxUnlimiter.Scripts
SCRIPT_MODULE_14 = gbx_unlimiter.GbxUnlimiter.ScriptModule
TRIGGERS_15 = gbx_unlimiter.GbxUnlimiter.Triggers
PARAMETER_SET_16 = gbx_unlimiter.GbxUnlimiter.ParameterSet
TRIGGER_GROUP_17 = gbx_unlimiter.GbxUnlimiter.TriggerGroup
TRIGGER_CONDITION_18 = gbx_unlimiter.GbxUnlimiter.TriggerCondition
F4_19 = packer('<f')
TRIGGER_ACTION_20 = gbx_unlimiter.GbxUnlimiter.TriggerAction
SCRIPT_FUNCTION_21 = gbx_unlimiter.GbxUnlimiter.ScriptFunction
PACK_22 = Struct('<II').pack
ASSETS_23 = gbx_unlimiter.GbxUnlimiter.Assets
PACK_24 = Struct('<i').pack
S4_25 = packer('<i')
MATERIAL_26 = gbx_unlimiter.GbxUnlimiter.Material
IMAGE_27 = gbx_unlimiter.GbxUnlimiter.Image
TEXTURE_28 = gbx_unlimiter.GbxUnlimiter.Texture
PACK_29 = Struct('<iBB').pack
PLACED_BLOCK_30 = gbx_unlimiter.GbxUnlimiter.PlacedBlock
GAME_BLOCK_31 = gbx_unlimiter.GbxUnlimiter.GameBlock
PACK_32 = Struct('<BI').pack
TRIGGER_BLOCK_33 = gbx_unlimiter.GbxUnlimiter.TriggerBlock
PACK_34 = Struct('<iiiB').pack
EXTERNAL_BLOCK_35 = gbx_unlimiter.GbxUnlimiter.ExternalBlock
PACK_36 = Struct('<iiiBI').pack
EMBEDDED_BLOCK_37 = gbx_unlimiter.GbxUnlimiter.EmbeddedBlock
PACK_38 = Struct('<IiiiBI').pack
TWEAKS_39 = gbx_unlimiter.GbxUnlimiter.Tweaks
MOTION_40 = gbx_unlimiter.GbxUnlimiter.Motion
MOTION_POINT_41 = gbx_unlimiter.GbxUnlimiter.MotionPoint

def write_root(o, out):
    if o.__class__ is not GBX_UNLIMITER_0: raise wrong_type(o, 'gbx_unlimiter')
    if hasattr(o, '_m_is_past_scripts'): del o._m_is_past_scripts
    if hasattr(o, '_m_is_past_assets'): del o._m_is_past_assets
    if hasattr(o, '_m_has_blocks'): del o._m_has_blocks
    try:
        try:
            out += PACK_1(o.version)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['version'])
        f = 'settings'; i = None
        if (o.version >= 6):
            v = o.settings
            write_settings(v, out, (o.version))
        elif getattr(o, 'settings', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'clip_actions'; i = None
        if (o.version == 6):
            v = o.clip_actions
            write_clip_actions(v, out)
        elif getattr(o, 'clip_actions', None) is not None:
            raise Mismatch('is set, but is stored only if version == 6')
        f = 'scripts'; i = None
        if (o.version >= 7):
            v = o.scripts
            write_scripts(v, out)
        elif getattr(o, 'scripts', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 7')
        f = 'triggers'; i = None
        if (o.version >= 7 and (not o.scripts.has_bytecode)):
            v = o.triggers
            write_triggers(v, out)
        elif getattr(o, 'triggers', None) is not None:
            raise Mismatch('is set, but is stored only if is_past_scripts')
        f = 'num_block_groups'; i = None
        if (o.version == 6 or (o.version >= 7 and (not o.scripts.has_bytecode))):
            f = 'block_groups'
            if getattr(o, 'block_groups', None) is not None:
                o.num_block_groups = len(o.block_groups)
            v = o.num_block_groups
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        f = 'block_groups'; i = None
        if (o.version == 6 or (o.version >= 7 and (not o.scripts.has_bytecode))):
            if len(o.block_groups) != max(0, (o.num_block_groups)):
                raise wrong_amount(len(o.block_groups), (o.num_block_groups), 'entries', 'num_block_groups')
            for i, v in enumerate(o.block_groups):
                for_gbx_common.write_text(v, out)
        elif getattr(o, 'block_groups', None) is not None:
            raise Mismatch('is set, but is stored only if version == 6 or is_past_scripts')
        f = 'assets'; i = None
        if (o.version >= 7 and (not o.scripts.has_bytecode)):
            v = o.assets
            write_assets(v, out)
        elif getattr(o, 'assets', None) is not None:
            raise Mismatch('is set, but is stored only if is_past_scripts')
        f = 'num_vehicles'; i = None
        if ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0):
            f = 'vehicles'
            if getattr(o, 'vehicles', None) is not None:
                o.num_vehicles = len(o.vehicles)
            v = o.num_vehicles
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        f = 'vehicles'; i = None
        if ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0):
            if len(o.vehicles) != max(0, (o.num_vehicles)):
                raise wrong_amount(len(o.vehicles), (o.num_vehicles), 'entries', 'num_vehicles')
            for i, v in enumerate(o.vehicles):
                for_gbx_common.write_ident(v, out)
        elif getattr(o, 'vehicles', None) is not None:
            raise Mismatch('is set, but is stored only if is_past_assets')
        f = 'num_blocks'; i = None
        if (o.version == 1 or o.version == 6 or ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0)):
            f = 'blocks'
            if getattr(o, 'blocks', None) is not None:
                o.num_blocks = len(o.blocks)
            v = o.num_blocks
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        f = 'blocks'; i = None
        if (o.version == 1 or o.version == 6 or ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0)):
            if len(o.blocks) != max(0, (o.num_blocks)):
                raise wrong_amount(len(o.blocks), (o.num_blocks), 'entries', 'num_blocks')
            for i, v in enumerate(o.blocks):
                write_placed_block(v, out, (o.version))
        elif getattr(o, 'blocks', None) is not None:
            raise Mismatch('is set, but is stored only if has_blocks')
        f = 'undecoded'; i = None
        if (o.version != 0 and (not (o.version == 1 or o.version == 6 or ((o.version >= 7 and (not o.scripts.has_bytecode)) and o.assets.block_model_count == 0)))):
            v = o.undecoded
            out += v
        elif getattr(o, 'undecoded', None) is not None:
            raise Mismatch('is set, but is stored only if version != 0 and not has_blocks')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_settings(o, out, p_version):
    if o.__class__ is not SETTINGS_4: raise wrong_type(o, 'gbx_unlimiter::settings')
    o.version = p_version
    if hasattr(o, '_m_decoration_visibility'): del o._m_decoration_visibility
    try:
        f = 'flags'; i = None
        v = o.flags
        on = (o.version)
        if False: pass
        elif on == (6):
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
        else:
            try: out += PACK_6(v)
            except FAULTS: out += U2_7(v)
        f = 'decoration_offset'; i = None
        if (o.flags & (4 if o.version >= 7 else 1) != 0 and (o.flags if o.version >= 7 else o.flags >> 2) & 3 != 3):
            v = o.decoration_offset
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'decoration_offset', None) is not None:
            raise Mismatch('is set, but is stored only if is_decoration_moved and decoration_visibility != visibility::nothing')
        f = 'decoration_scale'; i = None
        if (o.flags & (8 if o.version >= 7 else 2) != 0 and (o.flags if o.version >= 7 else o.flags >> 2) & 3 != 3):
            v = o.decoration_scale
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'decoration_scale', None) is not None:
            raise Mismatch('is set, but is stored only if is_decoration_scaled and decoration_visibility != visibility::nothing')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_actions(o, out):
    if o.__class__ is not CLIP_ACTIONS_8: raise wrong_type(o, 'gbx_unlimiter::clip_actions')
    try:
        f = 'num_scripts'; i = None
        f = 'scripts'
        if getattr(o, 'scripts', None) is not None:
            o.num_scripts = len(o.scripts)
        v = o.num_scripts
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'scripts'; i = None
        if len(o.scripts) != max(0, (o.num_scripts)):
            raise wrong_amount(len(o.scripts), (o.num_scripts), 'entries', 'num_scripts')
        for i, v in enumerate(o.scripts):
            write_clip_script(v, out)
        f = 'num_parameter_sets'; i = None
        f = 'parameter_sets'
        if getattr(o, 'parameter_sets', None) is not None:
            o.num_parameter_sets = len(o.parameter_sets)
        v = o.num_parameter_sets
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'parameter_sets'; i = None
        if len(o.parameter_sets) != max(0, (o.num_parameter_sets)):
            raise wrong_amount(len(o.parameter_sets), (o.num_parameter_sets), 'entries', 'num_parameter_sets')
        for i, v in enumerate(o.parameter_sets):
            write_clip_parameter_set(v, out)
        f = 'num_bindings'; i = None
        f = 'bindings'
        if getattr(o, 'bindings', None) is not None:
            o.num_bindings = len(o.bindings)
        v = o.num_bindings
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'bindings'; i = None
        if len(o.bindings) != max(0, (o.num_bindings)):
            raise wrong_amount(len(o.bindings), (o.num_bindings), 'entries', 'num_bindings')
        for i, v in enumerate(o.bindings):
            write_clip_binding(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_script(o, out):
    if o.__class__ is not CLIP_SCRIPT_9: raise wrong_type(o, 'gbx_unlimiter::clip_script')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'bytecode'; i = None
        v = o.bytecode
        for_gbx_common.write_blob(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_parameter_set(o, out):
    if o.__class__ is not CLIP_PARAMETER_SET_10: raise wrong_type(o, 'gbx_unlimiter::clip_parameter_set')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'num_parameters'; i = None
        f = 'parameters'
        if getattr(o, 'parameters', None) is not None:
            o.num_parameters = len(o.parameters)
        v = o.num_parameters
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'parameters'; i = None
        if len(o.parameters) != max(0, (o.num_parameters)):
            raise wrong_amount(len(o.parameters), (o.num_parameters), 'entries', 'num_parameters')
        for i, v in enumerate(o.parameters):
            for_gbx_unlimiter_parameter.write_short_form(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_clip_binding(o, out):
    if o.__class__ is not CLIP_BINDING_11: raise wrong_type(o, 'gbx_unlimiter::clip_binding')
    try:
        try:
            out += PACK_12(o.clip_index, o.kind, o.target_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IBI', ['clip_index', 'kind', 'target_index'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_scripts(o, out):
    if o.__class__ is not SCRIPTS_13: raise wrong_type(o, 'gbx_unlimiter::scripts')
    if hasattr(o, '_m_has_bytecode'): del o._m_has_bytecode
    try:
        try:
            out += PACK_2(o.module_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['module_count'])
        f = 'modules'; i = None
        if (o.module_count > 0):
            if not o.modules: raise Mismatch('must end with an entry where _.has_bytecode or _.place + 1 == module_count')
            for i, v in enumerate(o.modules):
                write_script_module(v, out, (i))
                if not (bool(v.has_bytecode or v.place + 1 == o.module_count) == (i == len(o.modules) - 1)): raise Mismatch('only the last entry may, and must, have _.has_bytecode or _.place + 1 == module_count')
        elif getattr(o, 'modules', None) is not None:
            raise Mismatch('is set, but is stored only if module_count > 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_script_module(o, out, p_place):
    if o.__class__ is not SCRIPT_MODULE_14: raise wrong_type(o, 'gbx_unlimiter::script_module')
    o.place = p_place
    try:
        try:
            out += PACK_1(o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['flags'])
        f = 'name'; i = None
        if (not o.flags & 2 != 0):
            v = o.name
            for_gbx_common.write_text(v, out)
        elif getattr(o, 'name', None) is not None:
            raise Mismatch('is set, but is stored only if not is_core')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_triggers(o, out):
    if o.__class__ is not TRIGGERS_15: raise wrong_type(o, 'gbx_unlimiter::triggers')
    try:
        f = 'num_parameter_sets'; i = None
        f = 'parameter_sets'
        if getattr(o, 'parameter_sets', None) is not None:
            o.num_parameter_sets = len(o.parameter_sets)
        v = o.num_parameter_sets
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'parameter_sets'; i = None
        if len(o.parameter_sets) != max(0, (o.num_parameter_sets)):
            raise wrong_amount(len(o.parameter_sets), (o.num_parameter_sets), 'entries', 'num_parameter_sets')
        for i, v in enumerate(o.parameter_sets):
            write_parameter_set(v, out)
        f = 'num_groups'; i = None
        f = 'groups'
        if getattr(o, 'groups', None) is not None:
            o.num_groups = len(o.groups)
        v = o.num_groups
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'groups'; i = None
        if len(o.groups) != max(0, (o.num_groups)):
            raise wrong_amount(len(o.groups), (o.num_groups), 'entries', 'num_groups')
        for i, v in enumerate(o.groups):
            write_trigger_group(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_parameter_set(o, out):
    if o.__class__ is not PARAMETER_SET_16: raise wrong_type(o, 'gbx_unlimiter::parameter_set')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        f = 'num_parameters'; i = None
        f = 'parameters'
        if getattr(o, 'parameters', None) is not None:
            o.num_parameters = len(o.parameters)
        v = o.num_parameters
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'parameters'; i = None
        if len(o.parameters) != max(0, (o.num_parameters)):
            raise wrong_amount(len(o.parameters), (o.num_parameters), 'entries', 'num_parameters')
        for i, v in enumerate(o.parameters):
            for_gbx_unlimiter_parameter.write_root(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_trigger_group(o, out):
    if o.__class__ is not TRIGGER_GROUP_17: raise wrong_type(o, 'gbx_unlimiter::trigger_group')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_text(v, out)
        try:
            out += PACK_1(o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['flags'])
        f = 'condition'; i = None
        if (o.flags & 15 != 0) or getattr(o, 'condition', None) is not None or getattr(o, 'on_enter', None) is not None or getattr(o, 'on_inside', None) is not None or getattr(o, 'on_leave', None) is not None:
            f = 'condition'; i = None
            if (o.flags & 1 != 0):
                v = o.condition
                write_trigger_condition(v, out)
            elif getattr(o, 'condition', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x1) != 0')
            f = 'on_enter'; i = None
            if (o.flags & 2 != 0):
                v = o.on_enter
                write_trigger_action(v, out)
            elif getattr(o, 'on_enter', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x2) != 0')
            f = 'on_inside'; i = None
            if (o.flags & 4 != 0):
                v = o.on_inside
                write_trigger_action(v, out)
            elif getattr(o, 'on_inside', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x4) != 0')
            f = 'on_leave'; i = None
            if (o.flags & 8 != 0):
                v = o.on_leave
                write_trigger_action(v, out)
            elif getattr(o, 'on_leave', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x8) != 0')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_trigger_condition(o, out):
    if o.__class__ is not TRIGGER_CONDITION_18: raise wrong_type(o, 'gbx_unlimiter::trigger_condition')
    try:
        try:
            out += PACK_1(o.kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['kind'])
        f = 'test'; i = None
        if (o.kind == 0):
            v = o.test
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
        elif getattr(o, 'test', None) is not None:
            raise Mismatch('is set, but is stored only if kind == condition_kind::media_tracker')
        f = 'threshold'; i = None
        if (o.kind == 0 and o.test != 0):
            v = o.threshold
            out += F4_19(v)
        elif getattr(o, 'threshold', None) is not None:
            raise Mismatch('is set, but is stored only if kind == condition_kind::media_tracker and test != 0')
        f = 'callback'; i = None
        if (o.kind == 1):
            v = o.callback
            write_script_function(v, out)
        elif getattr(o, 'callback', None) is not None:
            raise Mismatch('is set, but is stored only if kind == condition_kind::angel_script')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_trigger_action(o, out):
    if o.__class__ is not TRIGGER_ACTION_20: raise wrong_type(o, 'gbx_unlimiter::trigger_action')
    try:
        try:
            out += PACK_1(o.kind)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['kind'])
        f = 'parameter_set_index'; i = None
        if (o.kind == 0):
            v = o.parameter_set_index
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        elif getattr(o, 'parameter_set_index', None) is not None:
            raise Mismatch('is set, but is stored only if kind == action_kind::parameter_set')
        f = 'callback'; i = None
        if (o.kind == 2):
            v = o.callback
            write_script_function(v, out)
        elif getattr(o, 'callback', None) is not None:
            raise Mismatch('is set, but is stored only if kind == action_kind::angel_script')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_script_function(o, out):
    if o.__class__ is not SCRIPT_FUNCTION_21: raise wrong_type(o, 'gbx_unlimiter::script_function')
    try:
        try:
            out += PACK_22(o.module_index, o.function_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<II', ['module_index', 'function_index'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_assets(o, out):
    if o.__class__ is not ASSETS_23: raise wrong_type(o, 'gbx_unlimiter::assets')
    try:
        try:
            out += PACK_2(o.block_model_count)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['block_model_count'])
        f = 'num_materials'; i = None
        f = 'materials'
        if getattr(o, 'materials', None) is not None:
            o.num_materials = len(o.materials)
        v = o.num_materials
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'materials'; i = None
        if len(o.materials) != max(0, (o.num_materials)):
            raise wrong_amount(len(o.materials), (o.num_materials), 'entries', 'num_materials')
        for i, v in enumerate(o.materials):
            write_material(v, out)
        try:
            out += PACK_1(o.stock_texture_flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['stock_texture_flags'])
        f = 'specular_node_index'; i = None
        if (o.stock_texture_flags & 15 != 0) or getattr(o, 'specular_node_index', None) is not None or getattr(o, 'normal_node_index', None) is not None or getattr(o, 'white_node_index', None) is not None or getattr(o, 'black_node_index', None) is not None:
            f = 'specular_node_index'; i = None
            if (o.stock_texture_flags & 1 != 0):
                v = o.specular_node_index
                try: out += PACK_24(v)
                except FAULTS: out += S4_25(v)
            elif getattr(o, 'specular_node_index', None) is not None:
                raise Mismatch('is set, but is stored only if (stock_texture_flags & 0x1) != 0')
            f = 'normal_node_index'; i = None
            if (o.stock_texture_flags & 2 != 0):
                v = o.normal_node_index
                try: out += PACK_24(v)
                except FAULTS: out += S4_25(v)
            elif getattr(o, 'normal_node_index', None) is not None:
                raise Mismatch('is set, but is stored only if (stock_texture_flags & 0x2) != 0')
            f = 'white_node_index'; i = None
            if (o.stock_texture_flags & 4 != 0):
                v = o.white_node_index
                try: out += PACK_24(v)
                except FAULTS: out += S4_25(v)
            elif getattr(o, 'white_node_index', None) is not None:
                raise Mismatch('is set, but is stored only if (stock_texture_flags & 0x4) != 0')
            f = 'black_node_index'; i = None
            if (o.stock_texture_flags & 8 != 0):
                v = o.black_node_index
                try: out += PACK_24(v)
                except FAULTS: out += S4_25(v)
            elif getattr(o, 'black_node_index', None) is not None:
                raise Mismatch('is set, but is stored only if (stock_texture_flags & 0x8) != 0')
        f = 'num_images'; i = None
        f = 'images'
        if getattr(o, 'images', None) is not None:
            o.num_images = len(o.images)
        v = o.num_images
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'images'; i = None
        if len(o.images) != max(0, (o.num_images)):
            raise wrong_amount(len(o.images), (o.num_images), 'entries', 'num_images')
        for i, v in enumerate(o.images):
            write_image(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_material(o, out):
    if o.__class__ is not MATERIAL_26: raise wrong_type(o, 'gbx_unlimiter::material')
    try:
        try:
            out += PACK_24(o.node_index)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['node_index'])
        f = 'path'; i = None
        v = o.path
        for_gbx_common.write_text(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_image(o, out):
    if o.__class__ is not IMAGE_27: raise wrong_type(o, 'gbx_unlimiter::image')
    try:
        try:
            out += PACK_2(o.file_class_id)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<I', ['file_class_id'])
        f = 'path'; i = None
        v = o.path
        for_gbx_common.write_text(v, out)
        f = 'file'; i = None
        v = o.file
        for_gbx_common.write_blob(v, out)
        f = 'num_textures'; i = None
        f = 'textures'
        if getattr(o, 'textures', None) is not None:
            o.num_textures = len(o.textures)
        v = o.num_textures
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'textures'; i = None
        if len(o.textures) != max(0, (o.num_textures)):
            raise wrong_amount(len(o.textures), (o.num_textures), 'entries', 'num_textures')
        for i, v in enumerate(o.textures):
            write_texture(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_texture(o, out):
    if o.__class__ is not TEXTURE_28: raise wrong_type(o, 'gbx_unlimiter::texture')
    try:
        try:
            out += PACK_29(o.node_index, o.filter_mode, o.address_mode)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iBB', ['node_index', 'filter_mode', 'address_mode'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_placed_block(o, out, p_version):
    if o.__class__ is not PLACED_BLOCK_30: raise wrong_type(o, 'gbx_unlimiter::placed_block')
    o.version = p_version
    if hasattr(o, '_m_kind'): del o._m_kind
    try:
        f = 'stored_kind'; i = None
        if (o.version >= 6):
            v = o.stored_kind
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
            if not (v <= 3): raise invalid(v, '_ <= (3)')
        elif getattr(o, 'stored_kind', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
        f = 'body'; i = None
        v = getattr(o, 'body', None)
        on = (o.stored_kind if o.version >= 6 else 0)
        if False: pass
        elif on == (0):
            write_game_block(v, out, (o.version))
        elif on == (1):
            write_trigger_block(v, out)
        elif on == (2):
            write_external_block(v, out)
        elif on == (3):
            write_embedded_block(v, out)
        elif v is not None:
            raise Mismatch('is set, but no layout is known for this kind')
        f = 'tweaks'; i = None
        if (o.version >= 6):
            v = o.tweaks
            write_tweaks(v, out, ((o.stored_kind if o.version >= 6 else 0) == 1))
        elif getattr(o, 'tweaks', None) is not None:
            raise Mismatch('is set, but is stored only if version >= 6')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_game_block(o, out, p_version):
    if o.__class__ is not GAME_BLOCK_31: raise wrong_type(o, 'gbx_unlimiter::game_block')
    o.version = p_version
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_id(v, out)
        f = 'collection'; i = None
        v = o.collection
        for_gbx_common.write_id(v, out)
        f = 'x'; i = None
        v = o.x
        on = (o.version)
        if False: pass
        elif on == (1):
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
        else:
            try: out += PACK_24(v)
            except FAULTS: out += S4_25(v)
        f = 'y'; i = None
        v = o.y
        on = (o.version)
        if False: pass
        elif on == (1):
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
        else:
            try: out += PACK_24(v)
            except FAULTS: out += S4_25(v)
        f = 'z'; i = None
        v = o.z
        on = (o.version)
        if False: pass
        elif on == (1):
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
        else:
            try: out += PACK_24(v)
            except FAULTS: out += S4_25(v)
        try:
            out += PACK_32(o.direction, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<BI', ['direction', 'flags'])
        f = 'author'; i = None
        if (o.flags & 32768 != 0):
            v = o.author
            for_gbx_common.write_id(v, out)
        elif getattr(o, 'author', None) is not None:
            raise Mismatch('is set, but is stored only if has_skin')
        f = 'skin'; i = None
        if (o.flags & 32768 != 0):
            v = o.skin
            for_gbx_block_skin.write_ref(v, out)
        elif getattr(o, 'skin', None) is not None:
            raise Mismatch('is set, but is stored only if has_skin')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_trigger_block(o, out):
    if o.__class__ is not TRIGGER_BLOCK_33: raise wrong_type(o, 'gbx_unlimiter::trigger_block')
    try:
        try:
            out += PACK_34(o.x, o.y, o.z, o.direction)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiB', ['x', 'y', 'z', 'direction'])
        f = 'num_trigger_group_indices'; i = None
        f = 'trigger_group_indices'
        if getattr(o, 'trigger_group_indices', None) is not None:
            o.num_trigger_group_indices = len(o.trigger_group_indices)
        v = o.num_trigger_group_indices
        try: out += PACK_2(v)
        except FAULTS: out += U4_3(v)
        f = 'trigger_group_indices'; i = None
        if len(o.trigger_group_indices) != max(0, (o.num_trigger_group_indices)):
            raise wrong_amount(len(o.trigger_group_indices), (o.num_trigger_group_indices), 'entries', 'num_trigger_group_indices')
        packed = pack_all('<I', o.trigger_group_indices)
        out += packed or b''
        for i, v in enumerate(o.trigger_group_indices if packed is None else ()):
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
    except FAULTS as error:
        raise within(error, f, i) from None


def write_external_block(o, out):
    if o.__class__ is not EXTERNAL_BLOCK_35: raise wrong_type(o, 'gbx_unlimiter::external_block')
    try:
        f = 'name'; i = None
        v = o.name
        for_gbx_common.write_id(v, out)
        f = 'author'; i = None
        v = o.author
        for_gbx_common.write_id(v, out)
        try:
            out += PACK_36(o.x, o.y, o.z, o.direction, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<iiiBI', ['x', 'y', 'z', 'direction', 'flags'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_embedded_block(o, out):
    if o.__class__ is not EMBEDDED_BLOCK_37: raise wrong_type(o, 'gbx_unlimiter::embedded_block')
    try:
        try:
            out += PACK_38(o.model_index, o.x, o.y, o.z, o.direction, o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<IiiiBI', ['model_index', 'x', 'y', 'z', 'direction', 'flags'])
    except FAULTS as error:
        raise within(error, f, i) from None


def write_tweaks(o, out, p_is_trigger):
    if o.__class__ is not TWEAKS_39: raise wrong_type(o, 'gbx_unlimiter::tweaks')
    o.is_trigger = p_is_trigger
    if hasattr(o, '_m_spawn'): del o._m_spawn
    if hasattr(o, '_m_respawn'): del o._m_respawn
    if hasattr(o, '_m_activation'): del o._m_activation
    try:
        f = 'flags'; i = None
        v = o.flags
        on = (int(o.is_trigger))
        if False: pass
        elif on == (1):
            try: out += PACK_1(v)
            except FAULTS: out += U1_5(v)
        else:
            try: out += PACK_6(v)
            except FAULTS: out += U2_7(v)
        f = 'offset'; i = None
        if (o.flags & 31 != 0) or getattr(o, 'offset', None) is not None or getattr(o, 'rotation', None) is not None or getattr(o, 'scale', None) is not None or getattr(o, 'motion', None) is not None or getattr(o, 'origin_offset', None) is not None:
            f = 'offset'; i = None
            if (o.flags & 1 != 0):
                v = o.offset
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'offset', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x1) != 0')
            f = 'rotation'; i = None
            if (o.flags & 2 != 0):
                v = o.rotation
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'rotation', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x2) != 0')
            f = 'scale'; i = None
            if (o.flags & 4 != 0):
                v = o.scale
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'scale', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x4) != 0')
            f = 'motion'; i = None
            if (o.flags & 8 != 0):
                v = o.motion
                write_motion(v, out)
            elif getattr(o, 'motion', None) is not None:
                raise Mismatch('is set, but is stored only if (flags & 0x8) != 0')
            f = 'origin_offset'; i = None
            if (not o.is_trigger and o.flags & 16 != 0):
                v = o.origin_offset
                for_gbx_common.write_vec3(v, out)
            elif getattr(o, 'origin_offset', None) is not None:
                raise Mismatch('is set, but is stored only if not is_trigger and (flags & 0x10) != 0')
        f = 'num_block_group_indices'; i = None
        if (o.flags & (16 if o.is_trigger else 32) != 0):
            f = 'block_group_indices'
            if getattr(o, 'block_group_indices', None) is not None:
                o.num_block_group_indices = len(o.block_group_indices)
            v = o.num_block_group_indices
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        f = 'block_group_indices'; i = None
        if (o.flags & (16 if o.is_trigger else 32) != 0):
            if len(o.block_group_indices) != max(0, (o.num_block_group_indices)):
                raise wrong_amount(len(o.block_group_indices), (o.num_block_group_indices), 'entries', 'num_block_group_indices')
            packed = pack_all('<I', o.block_group_indices)
            out += packed or b''
            for i, v in enumerate(o.block_group_indices if packed is None else ()):
                try: out += PACK_2(v)
                except FAULTS: out += U4_3(v)
        elif getattr(o, 'block_group_indices', None) is not None:
            raise Mismatch('is set, but is stored only if is_in_groups')
        f = 'spawn_offset'; i = None
        if (o.flags >> 9 & 3 == 1):
            v = o.spawn_offset
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'spawn_offset', None) is not None:
            raise Mismatch('is set, but is stored only if spawn == spawn_mode::manual')
        f = 'spawn_rotation'; i = None
        if (o.flags >> 9 & 3 == 1):
            v = o.spawn_rotation
            for_gbx_common.write_vec3(v, out)
        elif getattr(o, 'spawn_rotation', None) is not None:
            raise Mismatch('is set, but is stored only if spawn == spawn_mode::manual')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_motion(o, out):
    if o.__class__ is not MOTION_40: raise wrong_type(o, 'gbx_unlimiter::motion')
    try:
        try:
            out += PACK_1(o.flags)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<B', ['flags'])
        f = 'num_points'; i = None
        if (not o.flags & 8 != 0):
            f = 'points'
            if getattr(o, 'points', None) is not None:
                o.num_points = len(o.points)
            v = o.num_points
            try: out += PACK_2(v)
            except FAULTS: out += U4_3(v)
        f = 'points'; i = None
        if (not o.flags & 8 != 0):
            if len(o.points) != max(0, (o.num_points)):
                raise wrong_amount(len(o.points), (o.num_points), 'entries', 'num_points')
            for i, v in enumerate(o.points):
                write_motion_point(v, out)
        elif getattr(o, 'points', None) is not None:
            raise Mismatch('is set, but is stored only if not is_manual')
    except FAULTS as error:
        raise within(error, f, i) from None


def write_motion_point(o, out):
    if o.__class__ is not MOTION_POINT_41: raise wrong_type(o, 'gbx_unlimiter::motion_point')
    try:
        try:
            out += PACK_24(o.time)
        except FAULTS:
            f = ''; i = None
            out += pack_fields(o, '<i', ['time'])
        f = 'offset'; i = None
        v = o.offset
        for_gbx_common.write_vec3(v, out)
        f = 'rotation'; i = None
        v = o.rotation
        for_gbx_common.write_vec3(v, out)
    except FAULTS as error:
        raise within(error, f, i) from None


