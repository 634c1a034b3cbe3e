"""TMUnlimiter's map chunks in every version, on bytes written out by hand."""

import pytest

from mapksy._errors import ParseError
from mapksy._kaitai.tree import parse, serialize
from mapksy.generated.gbx.gbx_unlimiter import GbxUnlimiter
from mapksy.generated.gbx.gbx_unlimiter_legacy import GbxUnlimiterLegacy
from mapksy.generated.gbx.gbx_unlimiter_parameter import GbxUnlimiterParameter
from mapksy.generated.gbx.gbx_unlimiter_scrambled import GbxUnlimiterScrambled

from .wire import END, NULL, chunk, f32, file_ref, new_id, node, old_id, text, u8, u16, u32

Action = GbxUnlimiterParameter.Action
SET, MULTIPLY = 1, 2


def read(spec, data):
    tree = parse(spec, data)
    assert serialize(tree) == data
    return tree


def present(tree, *names):
    return [name for name in names if getattr(tree, name, None) is not None]


def xyz(point):
    return point.x, point.y, point.z


def counted(*items):
    return u32(len(items)) + b"".join(items)


EMPTY = counted()
NO_ASSETS = u32(0) + EMPTY + u8(0) + EMPTY
ROAD = u8(0) + new_id("Road") + new_id("Speed") + u32(300, -1, 2) + u8(3) + u32(1)
TRIGGER = u8(1) + u32(4, 5, 6) + u8(1) + counted(u32(0), u32(2))


def version_7(
    settings=bytes(2),
    modules=EMPTY,
    parameter_sets=EMPTY,
    trigger_groups=EMPTY,
    block_groups=EMPTY,
    assets=NO_ASSETS,
    vehicles=EMPTY,
    blocks=EMPTY,
):
    parts = (settings, modules, parameter_sets, trigger_groups, block_groups, assets, vehicles, blocks)
    return read(GbxUnlimiter, u8(7) + b"".join(parts))


def test_version_0_is_empty():
    tree = read(GbxUnlimiter, u8(0))
    assert (tree.version, present(tree, "settings", "blocks", "undecoded")) == (0, [])


def test_version_1_has_blocks_in_byte_cells():
    stored = new_id("Sign") + new_id("Rally") + u8(200, 2, 3, 1) + u32(0x8000) + new_id("Nadeo") + NULL
    (block,) = read(GbxUnlimiter, u8(1) + counted(stored)).blocks
    assert block.kind == GbxUnlimiter.BlockKind.game
    assert (block.body.name.text.value, xyz(block.body), block.body.direction) == ("Sign", (200, 2, 3), 1)
    assert (block.body.author.text.value, block.body.skin.index) == ("Nadeo", -1)


@pytest.mark.parametrize("version", [2, 3, 4, 5])
def test_versions_without_a_known_layout_stay_as_bytes(version):
    assert read(GbxUnlimiter, u8(version) + b"rest").undecoded == b"rest"


def test_version_6():
    parameters = counted(u8(0) + f32(0.5), u8(57, 4) + b"Boom", u8(29) + f32(0))
    tree = read(
        GbxUnlimiter,
        u8(6, 0x37)
        + f32(1, 2, 3, 4, 5, 6)
        + counted(text("Boom") + text(b"\1\2"))
        + counted(text("Moon") + parameters)
        + counted(u32(2) + u8(0) + u32(0), u32(5) + u8(1) + u32(0))
        + counted(text("Doors"))
        + counted(ROAD + u16(0)),
    )
    settings, actions = tree.settings, tree.clip_actions
    assert settings.decoration_visibility.name == "sky_only"
    assert (xyz(settings.decoration_offset), xyz(settings.decoration_scale)) == ((1, 2, 3), (4, 5, 6))
    assert settings.has_no_pylons and settings.has_empty_base
    assert [(script.name.value, script.bytecode.data) for script in actions.scripts] == [("Boom", b"\1\2")]
    gravity, call, reset = actions.parameter_sets[0].parameters
    assert (gravity.action, gravity.real) == (Action.gravity_ground, 0.5)
    assert (call.action, call.text, reset.action) == (Action.execute_script, b"Boom", Action.reset_everything)
    assert [(b.clip_index, b.kind.name) for b in actions.bindings] == [
        (2, "parameter_set"),
        (5, "clip_script"),
    ]
    assert [group.value for group in tree.block_groups] == ["Doors"]
    assert xyz(tree.blocks[0].body) == (300, -1, 2)


def test_version_7_settings():
    settings = version_7(settings=u16(0x3CA) + f32(2, 2, 2)).settings
    assert settings.decoration_visibility.name == "background"
    assert (settings.is_decoration_moved, xyz(settings.decoration_scale)) == (False, (2, 2, 2))
    assert settings.has_vehicle_collisions and settings.has_random_start
    assert settings.has_server_communication and settings.has_unsynchronised_motion
    assert not settings.has_no_pylons and not settings.has_empty_base


def test_hidden_decoration_has_no_placement():
    old = read(GbxUnlimiter, u8(6, 0xF) + EMPTY * 5).settings
    new = version_7(settings=u16(0xF)).settings
    for settings in (old, new):
        assert settings.decoration_visibility.name == "nothing"
        assert present(settings, "decoration_offset", "decoration_scale") == []


def test_empty_script_modules():
    tree = version_7(modules=counted(u8(3), u8(1) + text("Extra")), blocks=counted(ROAD + u16(0)))
    core, extra = tree.scripts.modules
    assert (core.is_core, extra.name.value, len(tree.blocks)) == (True, "Extra", 1)


def test_bytecode_leaves_the_rest_undecoded():
    tree = read(GbxUnlimiter, u8(7) + u16(0) + u32(3) + u8(3, 0) + text("Main") + b"code and blocks")
    assert (tree.scripts.modules[-1].name.value, tree.undecoded) == ("Main", b"code and blocks")
    assert not tree.has_blocks


def test_trigger_groups():
    groups = counted(
        text("All") + u8(0xF, 0, 2) + f32(9) + u8(0) + u32(4) + u8(2) + u32(1, 2) + u8(0) + u32(5),
        text("Scripted") + u8(1, 1) + u32(3, 4),
        text("Always") + u8(1, 0, 0),
    )
    parameter_sets = counted(text("Moon") + counted(u32(1) + u8(SET) + f32(0.25)))
    triggers = version_7(parameter_sets=parameter_sets, trigger_groups=groups).triggers
    assert triggers.parameter_sets[0].parameters[0].real == 0.25
    full, scripted, always = triggers.groups
    assert (full.condition.test, full.condition.threshold) == (2, 9)
    assert (full.on_enter.parameter_set_index, full.on_leave.parameter_set_index) == (4, 5)
    assert (full.on_inside.callback.module_index, full.on_inside.callback.function_index) == (1, 2)
    assert scripted.condition.callback.function_index == 4
    assert present(always.condition, "threshold", "callback") == []


def test_block_models_leave_the_rest_undecoded():
    image = u32(0x09022000) + text("a.jpg") + text(b"JPEG") + counted(u32(8) + u8(1, 2))
    assets = u32(1) + counted(u32(3) + text("Road.Material.Gbx")) + u8(0xF) + u32(4, 5, 6, 7) + counted(image)
    tree = version_7(assets=assets, vehicles=b"meshes", blocks=b"")
    found = tree.assets
    assert [(m.node_index, m.path.value) for m in found.materials] == [(3, "Road.Material.Gbx")]
    stock = [getattr(found, f"{name}_node_index") for name in ("specular", "normal", "white", "black")]
    assert stock == [4, 5, 6, 7]
    assert (found.images[0].path.value, found.images[0].file.data) == ("a.jpg", b"JPEG")
    assert [(t.node_index, t.filter_mode, t.address_mode) for t in found.images[0].textures] == [(8, 1, 2)]
    assert (tree.has_blocks, tree.undecoded) == (False, b"meshes")


def test_every_kind_of_block():
    skin = node(0x03059000, chunk(0x03059002, text(""), file_ref("a.dds"), file_ref()))
    tree = version_7(
        vehicles=counted(new_id("SnowCar") + new_id("Vehicles") + NULL),
        blocks=counted(
            ROAD[:-4] + u32(0x8001) + new_id("Nadeo") + u32(4) + skin + u16(0),
            TRIGGER + u8(0),
            u8(2) + new_id("Loop") + old_id(5) + u32(7, 8, 9) + u8(2) + u32(16) + u16(0),
            u8(3) + u32(1) + u32(-7, 0, 1) + u8(0) + u32(32) + u16(0),
        ),
    )
    assert tree.vehicles[0].name.text.value == "SnowCar"
    assert [block.kind.name for block in tree.blocks] == ["game", "trigger", "external", "embedded"]
    assert [(*xyz(block.body), block.body.direction) for block in tree.blocks] == [
        (300, -1, 2, 3),
        (4, 5, 6, 1),
        (7, 8, 9, 2),
        (-7, 0, 1, 0),
    ]
    game, trigger, external, embedded = (block.body for block in tree.blocks)
    assert (game.name.text.value, game.collection.text.value, game.flags) == ("Road", "Speed", 0x8001)
    assert game.skin.node.chunks[0].body.file.path.value == "a.dds"
    assert trigger.trigger_group_indices == [0, 2]
    assert (external.name.text.value, external.author.number, external.flags) == ("Loop", 5, 16)
    assert (embedded.model_index, embedded.flags) == (1, 32)


def test_unknown_kind_of_block():
    with pytest.raises(ParseError, match="stored_kind"):
        version_7(blocks=counted(u8(4) + u16(0)))


def test_block_tweaks():
    motion = u8(2) + counted(u32(500) + f32(0, 8, 0, 0, 90, 0))
    stored = u16(0x1FF | 1 << 9 | 2 << 11 | 1 << 13) + f32(*range(9)) + motion + f32(9, 9, 9)
    stored += counted(u32(1)) + f32(1, 1, 1, 2, 2, 2)
    tweaks = version_7(blocks=counted(ROAD + stored)).blocks[0].tweaks
    assert xyz(tweaks.offset) + xyz(tweaks.rotation) + xyz(tweaks.scale) == tuple(range(9))
    (point,) = tweaks.motion.points
    assert (tweaks.motion.wave_type, point.time, point.offset.y, point.rotation.y) == (2, 500, 8, 90)
    assert (xyz(tweaks.origin_offset), tweaks.block_group_indices) == ((9, 9, 9), [1])
    assert (xyz(tweaks.spawn_offset), xyz(tweaks.spawn_rotation)) == ((1, 1, 1), (2, 2, 2))
    assert tweaks.is_dynamic and tweaks.is_invisible and tweaks.has_no_collision
    assert (tweaks.respawn.name, tweaks.activation.name) == ("forbidden", "disabled")


def test_trigger_tweaks_have_their_own_flags():
    tweaks = version_7(blocks=counted(TRIGGER + u8(0x38, 0x9) + counted(u32(3)))).blocks[0].tweaks
    assert (tweaks.motion.is_manual, tweaks.block_group_indices, tweaks.has_no_collision) == (True, [3], True)
    assert present(tweaks, "origin_offset") == []


@pytest.mark.parametrize(
    ("number", "name", "operation", "stored", "fields"),
    [
        (0, "gravity_ground", SET, f32(2), {"real": 2}),
        (28, "add_linear_speed_z", MULTIPLY, f32(2), {"real": 2}),
        (29, "reset_everything", 0, b"", {}),
        (55, "reset_engine_volume", 0, b"", {}),
        (73, "air_control_duration", SET, u32(7), {"integer": 7}),
        (73, "air_control_duration", MULTIPLY, f32(1.5), {"real": 1.5}),
        (117, "is_fake_engine", SET, u8(1), {"flag": 1}),
        (9, "acceleration_curve", MULTIPLY, f32(3), {"real": 3}),
        (181, "m6_gear_ratio", MULTIPLY, f32(3), {"real": 3}),
        (258, "wheel_rest_coef_metal", SET, f32(1), {"real": 1}),
        (259, "reset_gravity_force", 0, b"", {}),
        (453, "set_day_time", SET, f32(0.5), {"real": 0.5}),
        (454, "enable_dynamic_day_time", 0, b"", {}),
        (457, "set_vehicle_tuning_by_index", SET, u32(2), {"integer": 2}),
        (466, "reset_vehicle_materials", 0, b"", {}),
    ],
)
def test_parameter(number, name, operation, stored, fields):
    parameter = read(GbxUnlimiterParameter, u32(number) + u8(operation) + stored)
    assert parameter.action.name == name
    found = present(parameter, "flag", "text", "integer", "list", "curve", "real")
    assert {field: getattr(parameter, field) for field in found} == fields


def test_text_and_list_parameters():
    assert read(GbxUnlimiterParameter, u32(459) + u8(0) + text("SnowCar")).text.value == "SnowCar"
    assert read(GbxUnlimiterParameter, u32(181) + u8(SET) + counted(f32(3), f32(2))).list.values == [3, 2]


def test_curve_parameter():
    points = counted(f32(0), f32(4))
    stored = (
        chunk(0x05002001, points)
        + chunk(0x05002003, new_id("Accel"))
        + chunk(0x0501A000, points)
        + chunk(0x0501A001, points, u32(1))
        + chunk(0x0501A002, points, u32(2, 1, 0), f32(0.5, 2))
    )
    curve = read(GbxUnlimiterParameter, u32(9) + u8(SET) + stored + END).curve
    xs, name, ys, joined, tangents = (part.body for part in curve.chunks[:-1])
    assert xs.values == ys.values == joined.ys.values == [0, 4]
    assert (name.text.value, joined.interpolation.name) == ("Accel", "linear")
    assert (tangents.has_start_tangent, tangents.start_tangent, tangents.end_tangent) == (1, 0.5, 2)


@pytest.mark.parametrize(("version", "rotation"), [(1, u8(10, 20, 200)), (2, u32(10, 20, 200))])
def test_legacy_chunk(version, rotation):
    blocks = counted(u32(12) + u8(1, 0, 2, 1) + u32(-4, 5, 6) + rotation)
    clips = counted(u32(0) + u8(0, 1, 4) + f32(2) + bytes(18), u32(3) + u8(1) + text(b"code"))
    tree = read(GbxUnlimiterLegacy, u8(version) + u32(1, -2, 3) + u8(1) + blocks + clips + END)
    assert (xyz(tree.decoration_offset), tree.is_sky_only) == ((1, -2, 3), 1)
    (block,) = tree.blocks
    assert (block.block_index, block.region, block.is_inverted) == (12, [1, 0, 2], 1)
    assert (xyz(block.offset), block.rotation) == ((-4, 5, 6), [10, 20, 200])
    parameters, script = tree.clip_actions
    assert [(p.catalog, p.action, p.value) for p in parameters.parameters] == [(1, 4, 2)] + [(0, 0, 0)] * 3
    assert (script.clip_index, script.bytecode.data) == (3, b"code")


@pytest.mark.parametrize(("data", "field"), [(b"PIKS" + u32(0), "version"), (u8(1) + bytes(25), "magic")])
def test_legacy_chunk_needs_its_version_and_its_end(data, field):
    with pytest.raises(ParseError, match=field):
        parse(GbxUnlimiterLegacy, data)


def test_scrambled_chunk_follows_the_documented_mask():
    data = read(GbxUnlimiterScrambled, bytes.fromhex("7b10f2dde03451b91c07")).data
    n = len(data)
    masks = [((n * (2 * n - i)) ^ 0xB3) + i * 3 % 127 for i in range(n)]
    plain = bytes((byte ^ (masks[i] if i % 5 < 2 else ~masks[i])) & 0xFF for i, byte in enumerate(data))
    content = read(GbxUnlimiterScrambled.Content, plain)
    assert (content.flags, content.blocks, content.reserved) == (0, [], 0)


def test_unscrambled_content():
    blocks = counted(
        u32(7) + u16(0x4FDF) + u8(1, 2, 3) + f32(*range(9)) + text("Doors"),
        u32(9) + u16(0x402F) + u8(0, 0, 1),
    )
    content = read(GbxUnlimiterScrambled.Content, u16(0x21B) + f32(1, 2, 3, 4, 5, 6) + blocks + u32(0))
    assert (xyz(content.decoration_offset), xyz(content.decoration_scale)) == ((1, 2, 3), (4, 5, 6))
    assert content.is_sky_only and content.has_empty_base and content.has_no_pylons
    full, terrain = content.blocks
    assert (full.block_index, full.region, full.block_group.value) == (7, [1, 2, 3], "Doors")
    assert xyz(full.offset) + xyz(full.rotation) + xyz(full.scale) == tuple(range(9))
    assert full.is_inverted and full.is_invisible and full.is_classic_terrain
    assert (terrain.block_index, terrain.region, terrain.is_vanilla_terrain) == (9, [0, 0, 1], True)
    assert present(terrain, "offset", "rotation", "scale", "block_group") == []


def test_unscrambled_flags_can_drop_fields():
    hidden = read(GbxUnlimiterScrambled.Content, u16(0xE) + EMPTY + u32(0))
    assert present(hidden, "decoration_offset", "decoration_scale") == []
    assert read(GbxUnlimiterScrambled.Content, u16(0x8002) + b"rest").undecoded == b"rest"
