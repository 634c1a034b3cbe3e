meta:
  id: gbx_unlimiter
  title: TMUnlimiter 2 map data
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_block_skin
    - gbx_common
    - gbx_unlimiter_parameter
  endian: le
doc: |
  What TMUnlimiter 2, a mod of TrackMania Forever, adds to a map: the body of
  chunk 0x3f001001, 0x3f001002 or 0x3f001003. The three differ only inside
  embedded block models.

  The map's real blocks are here, and chunk 01F holds a placeholder. Nothing here
  refers to the blocks of 01F, but strings and nodes are numbered together with
  the rest of the map, and `clip_binding` refers to in-game clips by index.

  Three things have no size and no layout here: versions 2 to 5, the bytecode of a
  script module, and embedded block models, which are whole 3D scenes. From the
  first of these the rest of the chunk, blocks included, is `undecoded`.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
  - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/TrackVersion.cs
-fast: false
seq:
  - id: version
    type: u1
    -newest: 7
    doc: |
      The release that the map was made for: 0 for the game without the mod, then
      0.4, 0.6, 0.7, 1.1, 1.2, 1.3 and 2.0. Only 7 has been seen in a real map.
  - id: settings
    type: settings(version)
    if: version >= 6
  - id: clip_actions
    type: clip_actions
    if: version == 6
  - id: scripts
    type: scripts
    if: version >= 7
  - id: triggers
    type: triggers
    if: is_past_scripts
  - id: num_block_groups
    type: u4
    if: version == 6 or is_past_scripts
  - id: block_groups
    type: gbx_common::text
    repeat: expr
    repeat-expr: num_block_groups
    if: version == 6 or is_past_scripts
    doc: The names under which scripts and parameters find sets of blocks.
  - id: assets
    type: assets
    if: is_past_scripts
  - id: num_vehicles
    type: u4
    if: is_past_assets
  - id: vehicles
    -orig-id: VehicleIdentifiers
    type: gbx_common::ident
    repeat: expr
    repeat-expr: num_vehicles
    if: is_past_assets
  - id: num_blocks
    type: u4
    if: has_blocks
  - id: blocks
    type: placed_block(version)
    repeat: expr
    repeat-expr: num_blocks
    if: has_blocks
  - id: undecoded
    size-eos: true
    if: version != 0 and not has_blocks
    doc: It can hold numbers of the map's strings and nodes, so a map that has it must not be renumbered.
instances:
  is_past_scripts:
    value: version >= 7 and not scripts.has_bytecode
  is_past_assets:
    value: is_past_scripts and assets.block_model_count == 0
  has_blocks:
    value: version == 1 or version == 6 or is_past_assets
types:
  settings:
    doc: Switches for the whole map.
    params:
      - id: version
        type: u1
    seq:
      - id: flags
        type:
          switch-on: version
          cases:
            6: u1
            _: u2
      - id: decoration_offset
        type: gbx_common::vec3
        if: is_decoration_moved and decoration_visibility != visibility::nothing
      - id: decoration_scale
        type: gbx_common::vec3
        if: is_decoration_scaled and decoration_visibility != visibility::nothing
    instances:
      decoration_visibility:
        enum: visibility
        value: '(version >= 7 ? flags : flags >> 2) & 3'
      is_decoration_moved:
        value: '(flags & (version >= 7 ? 0x4 : 0x1)) != 0'
      is_decoration_scaled:
        value: '(flags & (version >= 7 ? 0x8 : 0x2)) != 0'
      has_no_pylons:
        value: (flags & 0x10) != 0
      has_empty_base:
        value: (flags & 0x20) != 0
      has_vehicle_collisions:
        value: (flags & 0x40) != 0
      has_random_start:
        value: (flags & 0x80) != 0
      has_server_communication:
        value: (flags & 0x100) != 0
      has_unsynchronised_motion:
        value: (flags & 0x200) != 0
        doc: Moving blocks do not follow the shared clock of a multiplayer race.
  clip_actions:
    doc: What in-game MediaTracker clips set off in a map made for release 1.3.
    -unseen: true
    seq:
      - id: num_scripts
        type: u4
      - id: scripts
        type: clip_script
        repeat: expr
        repeat-expr: num_scripts
      - id: num_parameter_sets
        type: u4
      - id: parameter_sets
        type: clip_parameter_set
        repeat: expr
        repeat-expr: num_parameter_sets
      - id: num_bindings
        type: u4
      - id: bindings
        type: clip_binding
        repeat: expr
        repeat-expr: num_bindings
  clip_script:
    doc: A script in the mod's own language, compiled.
    -webide-representation: '{name}'
    -orig-id: LegacyScript
    -unseen: true
    seq:
      - id: name
        type: gbx_common::text
      - id: bytecode
        type: gbx_common::blob
  clip_parameter_set:
    doc: A named list of changes to the car or the world.
    -webide-representation: '{name}'
    -orig-id: LegacyParameterSet
    -unseen: true
    seq:
      - id: name
        type: gbx_common::text
      - id: num_parameters
        type: u4
      - id: parameters
        type: gbx_unlimiter_parameter::short_form
        repeat: expr
        repeat-expr: num_parameters
  clip_binding:
    doc: Ties a clip to a parameter set or a script.
    -webide-representation: 'clip {clip_index:dec}: {kind} {target_index:dec}'
    -unseen: true
    seq:
      - id: clip_index
        type: u4
        doc: The clip's place in the map's in-game group, from 0.
      - id: kind
        type: u1
        enum: action_kind
      - id: target_index
        type: u4
        doc: Into `parameter_sets` or `scripts`.
  scripts:
    doc: The map's AngelScript modules, up to the first that has bytecode.
    seq:
      - id: module_count
        type: u4
      - id: modules
        type: script_module(_index)
        repeat: until
        repeat-until: _.has_bytecode or _.place + 1 == module_count
        if: module_count > 0
    instances:
      has_bytecode:
        value: module_count > 0 and modules.last.has_bytecode
  script_module:
    doc: The head of an AngelScript module.
    -webide-representation: '{name}'
    params:
      - id: place
        type: s4
        doc: Its index in `modules`.
    seq:
      - id: flags
        type: u1
      - id: name
        type: gbx_common::text
        if: not is_core
    instances:
      has_bytecode:
        value: (flags & 0x1) == 0
      is_core:
        value: (flags & 0x2) != 0
  triggers:
    doc: What trigger blocks can set off.
    seq:
      - id: num_parameter_sets
        type: u4
      - id: parameter_sets
        type: parameter_set
        repeat: expr
        repeat-expr: num_parameter_sets
      - id: num_groups
        type: u4
      - id: groups
        type: trigger_group
        repeat: expr
        repeat-expr: num_groups
  parameter_set:
    doc: A named list of changes to the car or the world.
    -webide-representation: '{name}'
    -unseen: true
    seq:
      - id: name
        type: gbx_common::text
      - id: num_parameters
        type: u4
      - id: parameters
        type: gbx_unlimiter_parameter
        repeat: expr
        repeat-expr: num_parameters
  trigger_group:
    doc: What happens when a car enters, stays in or leaves the trigger blocks of the group.
    -webide-representation: '{name}'
    -unseen: true
    seq:
      - id: name
        type: gbx_common::text
      - id: flags
        type: u1
        doc: A bit for each of the fields that follow.
      - id: condition
        type: trigger_condition
        if: (flags & 0x1) != 0
      - id: on_enter
        type: trigger_action
        if: (flags & 0x2) != 0
      - id: on_inside
        type: trigger_action
        if: (flags & 0x4) != 0
      - id: on_leave
        type: trigger_action
        if: (flags & 0x8) != 0
  trigger_condition:
    doc: Decides whether a trigger group fires.
    -webide-representation: '{kind}'
    -unseen: true
    seq:
      - id: kind
        -orig-id: EventTarget
        type: u1
        enum: condition_kind
      - id: test
        -orig-id: ConditionType
        type: u1
        if: kind == condition_kind::media_tracker
        doc: One of the conditions of a MediaTracker trigger, or 0 for none.
      - id: threshold
        type: f4
        if: kind == condition_kind::media_tracker and test != 0
      - id: callback
        type: script_function
        if: kind == condition_kind::angel_script
  trigger_action:
    doc: Applies a parameter set or calls a script.
    -webide-representation: '{kind}'
    -orig-id: TriggerGroupEvent
    -unseen: true
    seq:
      - id: kind
        -orig-id: EventTarget
        type: u1
        enum: action_kind
      - id: parameter_set_index
        type: u4
        if: kind == action_kind::parameter_set
      - id: callback
        type: script_function
        if: kind == action_kind::angel_script
  script_function:
    doc: A function in one of the map's script modules.
    -unseen: true
    seq:
      - id: module_index
        type: u4
      - id: function_index
        type: u4
  assets:
    doc: |
      The materials and textures of embedded block models. Each reserves a node
      index, by which the models refer to it.
    seq:
      - id: block_model_count
        -orig-id: EmbeddedBlockCount
        type: u4
        doc: The models themselves come after `images`.
      - id: num_materials
        type: u4
      - id: materials
        type: material
        repeat: expr
        repeat-expr: num_materials
      - id: stock_texture_flags
        -orig-id: ReplacementTextureFlags
        type: u1
        doc: A bit for each of the four stand-in textures that follow.
      - id: specular_node_index
        type: s4
        if: (stock_texture_flags & 0x1) != 0
      - id: normal_node_index
        type: s4
        if: (stock_texture_flags & 0x2) != 0
      - id: white_node_index
        type: s4
        if: (stock_texture_flags & 0x4) != 0
      - id: black_node_index
        type: s4
        if: (stock_texture_flags & 0x8) != 0
      - id: num_images
        type: u4
      - id: images
        type: image
        repeat: expr
        repeat-expr: num_images
  material:
    doc: One of the game's materials.
    -webide-representation: '{path}'
    -orig-id: MaterialModelRef
    -unseen: true
    seq:
      - id: node_index
        type: s4
      - id: path
        type: gbx_common::text
  image:
    doc: An image file inside the map.
    -webide-representation: '{path}'
    -orig-id: EmbeddedImage
    -unseen: true
    seq:
      - id: file_class_id
        type: u4
        doc: The GameBox class that reads the file.
      - id: path
        type: gbx_common::text
      - id: file
        type: gbx_common::blob
      - id: num_textures
        type: u4
      - id: textures
        type: texture
        repeat: expr
        repeat-expr: num_textures
  texture:
    doc: One use of an image, with the way it is sampled.
    -webide-representation: 'node {node_index:dec}'
    -orig-id: BitmapPair
    -unseen: true
    seq:
      - id: node_index
        type: s4
      - id: filter_mode
        -orig-id: TexFilter
        type: u1
        doc: No list of its values is known.
      - id: address_mode
        -orig-id: TexAddress
        type: u1
        doc: No list of its values is known.
  placed_block:
    doc: A block of any kind, and how it departs from its cell.
    -webide-representation: '{kind} {body}'
    params:
      - id: version
        type: u1
    seq:
      - id: stored_kind
        type: u1
        valid:
          max: 3
        if: version >= 6
        doc: A `block_kind`. Earlier versions have only the game's blocks.
      - id: body
        type:
          switch-on: kind
          cases:
            block_kind::game: game_block(version)
            block_kind::trigger: trigger_block
            block_kind::external: external_block
            block_kind::embedded: embedded_block
      - id: tweaks
        type: tweaks(kind == block_kind::trigger)
        if: version >= 6
    instances:
      kind:
        enum: block_kind
        value: 'version >= 6 ? stored_kind : 0'
  game_block:
    doc: One of the game's own blocks, from any environment.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    params:
      - id: version
        type: u1
    seq:
      - id: name
        type: gbx_common::id
      - id: collection
        type: gbx_common::id
        doc: The environment that the block comes from.
      - id: x
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
        doc: The cell, with y up.
      - id: y
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
      - id: z
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: flags
        type: u4
        doc: As in chunk 01F.
      - id: author
        type: gbx_common::id
        if: has_skin
      - id: skin
        type: gbx_block_skin::ref
        if: has_skin
    instances:
      has_skin:
        value: (flags & 0x8000) != 0
  trigger_block:
    doc: A cell that fires trigger groups.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec})'
    -unseen: true
    seq:
      - id: x
        type: s4
        doc: The cell, with y up.
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: num_trigger_group_indices
        type: u4
      - id: trigger_group_indices
        type: u4
        repeat: expr
        repeat-expr: num_trigger_group_indices
  external_block:
    doc: A custom block whose model is in a file outside the map.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    -unseen: true
    seq:
      - id: name
        type: gbx_common::id
      - id: author
        type: gbx_common::id
      - id: x
        type: s4
        doc: The cell, with y up.
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: flags
        type: u4
  embedded_block:
    doc: A custom block whose model is inside the map.
    -webide-representation: 'model {model_index:dec} ({x:dec}, {y:dec}, {z:dec})'
    -unseen: true
    seq:
      - id: model_index
        type: u4
      - id: x
        type: s4
        doc: The cell, with y up.
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: flags
        type: u4
  tweaks:
    doc: The placement, motion and behaviour of one block.
    -webide-representation: '{flags:hex}'
    params:
      - id: is_trigger
        type: bool
    seq:
      - id: flags
        type:
          switch-on: is_trigger.to_i
          cases:
            1: u1
            _: u2
      - id: offset
        type: gbx_common::vec3
        if: (flags & 0x1) != 0
      - id: rotation
        type: gbx_common::vec3
        if: (flags & 0x2) != 0
      - id: scale
        type: gbx_common::vec3
        if: (flags & 0x4) != 0
      - id: motion
        type: motion
        if: (flags & 0x8) != 0
      - id: origin_offset
        type: gbx_common::vec3
        if: not is_trigger and (flags & 0x10) != 0
      - id: num_block_group_indices
        type: u4
        if: is_in_groups
      - id: block_group_indices
        type: u4
        repeat: expr
        repeat-expr: num_block_group_indices
        if: is_in_groups
      - id: spawn_offset
        type: gbx_common::vec3
        if: spawn == spawn_mode::manual
      - id: spawn_rotation
        type: gbx_common::vec3
        if: spawn == spawn_mode::manual
    instances:
      is_in_groups:
        value: '(flags & (is_trigger ? 0x10 : 0x20)) != 0'
      is_dynamic:
        value: not is_trigger and (flags & 0x40) != 0
      is_invisible:
        value: not is_trigger and (flags & 0x80) != 0
      has_no_collision:
        value: '(flags & (is_trigger ? 0x20 : 0x100)) != 0'
      spawn:
        -orig-id: SpawnPointAlterMethod
        enum: spawn_mode
        value: (flags >> 9) & 3
      respawn:
        -orig-id: RespawnCapability
        enum: respawn_mode
        value: (flags >> 11) & 3
      activation:
        -orig-id: BlockTriggerActivationMethod
        enum: activation_mode
        value: (flags >> 13) & 3
  motion:
    doc: The path of a moving block.
    -unseen: true
    seq:
      - id: flags
        type: u1
      - id: num_points
        type: u4
        if: not is_manual
      - id: points
        type: motion_point
        repeat: expr
        repeat-expr: num_points
        if: not is_manual
    instances:
      wave_type:
        value: flags & 0x7
      is_manual:
        value: (flags & 0x8) != 0
  motion_point:
    doc: A key of a block's motion.
    -webide-representation: '{time:dec} ms'
    -unseen: true
    seq:
      - id: time
        type: s4
        doc: In milliseconds.
      - id: offset
        type: gbx_common::vec3
      - id: rotation
        type: gbx_common::vec3
enums:
  visibility:
    0: everything
    1: sky_only
    2: background
    3: nothing
  action_kind:
    0: parameter_set
    1: clip_script
    2: angel_script
  condition_kind:
    0: media_tracker
    1: angel_script
  block_kind:
    0: game
    1: trigger
    2: external
    3: embedded
  spawn_mode:
    0: unchanged
    1: manual
    2: automatic
  respawn_mode:
    0: unchanged
    1: allowed
    2: forbidden
  activation_mode:
    0: unchanged
    1: disabled
    2: manual
