meta:
  id: celaria_scene
  title: Celaria scene
  application: Celaria
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  The sun, the preview camera and the entities: the part that a map and an
  editor map share. z is up. Lengths are world units where they are floats, and
  tenths of a unit where they are integers. That factor is what other readers
  use, and it fits the cameras of real files.
doc-ref:
  - https://github.com/DevLewa/Celaria-Server/blob/207b7374/src/server/GameMap.java
  - https://github.com/BunnyNabbit/celaria-formats
-fast: true
-public-enums:
  mode:
    doc: How a map is played. A time trial has a finish and medals.
  entity_kind:
    doc: The six kinds of entity. An `empty` is a tutorial hologram.
  block_type:
    doc: What a block does to the player who touches it.
params:
  - id: version
    type: u1
  - id: is_integer
    type: bool
    doc: Whether the entities' lengths are integers.
  - id: has_barriers
    type: bool
seq:
  - id: sun_horizontal
    -orig-id: sunRotation_horizontal
    type: f4
    -default: 45
    doc: Degrees, not normalised.
  - id: sun_vertical
    -orig-id: sunRotation_vertical
    type: f4
    -default: 55
    doc: Degrees.
  - id: camera_from
    -orig-id: [previewCam_xfrom, previewCam_yfrom, previewCam_zfrom]
    type: point
    -default: {x: 10, y: 10, z: 10}
    doc: Where the preview camera stands.
  - id: camera_to
    -orig-id: [previewCam_xto, previewCam_yto, previewCam_zto]
    type: point
    doc: What the preview camera looks at.
  - id: num_entities
    -orig-id: numEntities
    type: u4
  - id: entities
    type: entity(version, is_integer, has_barriers)
    repeat: expr
    repeat-expr: num_entities
    doc: In no particular order.
types:
  point:
    doc: A place in world units, in every version.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: x
        type: f8
      - id: y
        type: f8
      - id: z
        type: f8
  entity:
    doc: Anything placed in the map. Its kind decides which fields it has.
    -webide-representation: '{kind} {block_type} ({x:dec}, {y:dec}, {z:dec})'
    params:
      - id: version
        type: u1
      - id: is_integer
        type: bool
      - id: has_barriers
        type: bool
    seq:
      - id: kind
        -orig-id: entityType
        type: u1
        enum: entity_kind
        valid:
          any-of:
            - entity_kind::block
            - entity_kind::sphere
            - entity_kind::player_start
            - entity_kind::empty
            - 'has_barriers ? entity_kind::barrier_wall : entity_kind::block'
            - 'has_barriers ? entity_kind::barrier_floor : entity_kind::block'
        doc: An entity has no size, so nothing can be read after one of an unknown kind.
      - id: block_type
        -orig-id: blockType
        type: u1
        enum: block_type
        if: kind == entity_kind::block
      - id: empty_id
        type: u1
        if: kind == entity_kind::empty
        doc: Which tutorial hologram this is.
      - id: reserved
        type: u1
        if: 'kind == entity_kind::block ? version == 0 : kind != entity_kind::sphere and kind != entity_kind::empty'
        -default: 'kind == entity_kind::block ? 1 : 0'
        doc: 1 in the blocks of real version 0 files, and otherwise 0.
      - id: x
        -orig-id: xPos
        type:
          switch-on: position_layout
          cases:
            0: f8
            1: s4
            2: s4
        doc: The centre of a block.
      - id: y
        -orig-id: yPos
        type:
          switch-on: position_layout
          cases:
            0: f8
            1: s4
            2: s4
      - id: z
        -orig-id: zPos
        type:
          switch-on: position_layout
          cases:
            0: f8
            1: s4
            2: u4
      - id: scale_x
        -orig-id: xScale
        type:
          switch-on: is_integer
          cases:
            true: u4
            false: f8
        if: has_scale
        doc: The full size, before the rotation.
      - id: scale_y
        -orig-id: yScale
        type:
          switch-on: is_integer
          cases:
            true: u4
            false: f8
        if: has_scale and kind != entity_kind::barrier_wall
      - id: scale_z
        -orig-id: zScale
        type:
          switch-on: is_integer
          cases:
            true: u4
            false: f8
        if: has_scale and kind != entity_kind::barrier_floor
      - id: rotation_z
        -orig-id: zRotation
        type: f4
        if: kind != entity_kind::sphere
        doc: Degrees.
      - id: checkpoint_id
        type: u1
        if: kind == entity_kind::block and block_type == block_type::checkpoint
        doc: The checkpoints of a map are numbered from 0, in the order of the race.
    instances:
      position_layout:
        value: 'not is_integer ? 0 : version == 0 and not has_scale ? 1 : 2'
        doc: 0 for floats, 1 for signed integers, and 2 for integers with an unsigned z.
      has_scale:
        value: kind != entity_kind::sphere and kind != entity_kind::player_start
enums:
  mode:
    0: free_roam
    1: time_trial
  entity_kind:
    0: block
    1: sphere
    2: player_start
    3: barrier_wall
    4: barrier_floor
    128: empty
  block_type:
    0: plain
    1: goal
    2: jump
    3: speed
    4: ice
    5: checkpoint
