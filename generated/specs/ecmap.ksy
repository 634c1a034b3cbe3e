# Generated from the specs of mapksy by `make generate`. Do not edit.
meta:
  id: ecmap
  title: Celaria editor map
  application: Celaria
  file-extension: ecmap
  tags:
    - game
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  A Celaria map as its editor saves it, without medal times. Versions 1, 2 and 4
  are proven by the real files that we test with. Version 3 is inferred from its
  neighbours.

  The game's format document has two errata, both shown by real files:

  1. From version 2, two bytes follow the name (`is_camera_set` and `mode`).
     The document has one.
  2. Blocks are integers up to version 3, like every other entity. The document
     says up to version 1, with which a real version 2 file does not parse.
doc-ref:
  - https://github.com/IceflowRE/cmt
  - https://github.com/BunnyNabbit/celaria-formats
seq:
  - id: magic
    -orig-id: fileID
    contents: celaria_edi
  - id: version
    type: u1
    valid:
      max: 4
  - id: len_name
    -orig-id: mapNameLength
    type: u1
  - id: name
    -orig-id: map_name
    size: len_name
    doc: May be empty. Only ASCII has been seen, so the encoding is not known.
  - id: is_camera_set
    type: u1
    if: version >= 2
    doc: |
      Erratum 1: missing from the format document. Where it is 0, the camera is
      a placeholder that looks from (10, 10, 10) to the origin.
  - id: mode
    type: u1
    enum: celaria_scene_mode
    doc: The format document calls this byte unused.
  - id: floor_type
    type: u1
    if: version == 0
    doc: The format document calls this byte unused.
  - id: scene
    type: celaria_scene(version, is_integer, has_barriers)
  - id: trailer
    size-eos: true
    doc: Empty in real files.
instances:
  is_integer:
    value: version <= 3
    doc: 'Erratum 2: this holds for blocks too.'
  has_barriers:
    value: version >= 3
  name_text:
    value: name.to_s("UTF-8")
types:
  celaria_scene:
    doc: |
      The sun, the preview camera and the entities: the part that a map and an
      editor map share. z is up. Lengths are world units where they are floats, and
      tenths of a unit where they are integers. That factor is what other readers
      use, and it fits the cameras of real files.
    doc-ref:
      - https://github.com/DevLewa/Celaria-Server/blob/207b7374/src/server/GameMap.java
      - https://github.com/BunnyNabbit/celaria-formats
    -webide-representation: sun horizontal {sun_horizontal:dec}, sun vertical {sun_vertical:dec}, camera from {camera_from}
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
        doc: Degrees, not normalised.
      - id: sun_vertical
        -orig-id: sunRotation_vertical
        type: f4
        doc: Degrees.
      - id: camera_from
        -orig-id:
          - previewCam_xfrom
          - previewCam_yfrom
          - previewCam_zfrom
        type: celaria_scene_point
        doc: Where the preview camera stands.
      - id: camera_to
        -orig-id:
          - previewCam_xto
          - previewCam_yto
          - previewCam_zto
        type: celaria_scene_point
        doc: What the preview camera looks at.
      - id: num_entities
        -orig-id: numEntities
        type: u4
      - id: entities
        type: celaria_scene_entity(version, is_integer, has_barriers)
        repeat: expr
        repeat-expr: num_entities
        doc: In no particular order.
  celaria_scene_point:
    doc: A place in world units, in every version.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: x
        type: f8
      - id: y
        type: f8
      - id: z
        type: f8
  celaria_scene_entity:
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
        enum: celaria_scene_entity_kind
        valid:
          any-of:
            - celaria_scene_entity_kind::block
            - celaria_scene_entity_kind::sphere
            - celaria_scene_entity_kind::player_start
            - celaria_scene_entity_kind::empty
            - 'has_barriers ? celaria_scene_entity_kind::barrier_wall : celaria_scene_entity_kind::block'
            - 'has_barriers ? celaria_scene_entity_kind::barrier_floor : celaria_scene_entity_kind::block'
        doc: An entity has no size, so nothing can be read after one of an unknown kind.
      - id: block_type
        -orig-id: blockType
        type: u1
        enum: celaria_scene_block_type
        if: kind == celaria_scene_entity_kind::block
      - id: empty_id
        type: u1
        if: kind == celaria_scene_entity_kind::empty
        doc: Which tutorial hologram this is.
      - id: reserved
        type: u1
        if: 'kind == celaria_scene_entity_kind::block ? version == 0 : kind != celaria_scene_entity_kind::sphere and kind != celaria_scene_entity_kind::empty'
        doc: '1 in the blocks of real version 0 files, and otherwise 0.'
      - id: x_f8
        -orig-id: xPos
        type: f8
        if: position_layout == 0
      - id: x_s4
        -orig-id: xPos
        type: s4
        if: position_layout == 1 or position_layout == 2
      - id: y_f8
        -orig-id: yPos
        type: f8
        if: position_layout == 0
      - id: y_s4
        -orig-id: yPos
        type: s4
        if: position_layout == 1 or position_layout == 2
      - id: z_f8
        -orig-id: zPos
        type: f8
        if: position_layout == 0
      - id: z_s4
        -orig-id: zPos
        type: s4
        if: position_layout == 1
      - id: z_u4
        -orig-id: zPos
        type: u4
        if: position_layout == 2
      - id: scale_x_u4
        -orig-id: xScale
        type: u4
        if: (has_scale) and (is_integer)
      - id: scale_x_f8
        -orig-id: xScale
        type: f8
        if: (has_scale) and (not is_integer)
      - id: scale_y_u4
        -orig-id: yScale
        type: u4
        if: (has_scale and kind != celaria_scene_entity_kind::barrier_wall) and (is_integer)
      - id: scale_y_f8
        -orig-id: yScale
        type: f8
        if: (has_scale and kind != celaria_scene_entity_kind::barrier_wall) and (not is_integer)
      - id: scale_z_u4
        -orig-id: zScale
        type: u4
        if: (has_scale and kind != celaria_scene_entity_kind::barrier_floor) and (is_integer)
      - id: scale_z_f8
        -orig-id: zScale
        type: f8
        if: (has_scale and kind != celaria_scene_entity_kind::barrier_floor) and (not is_integer)
      - id: rotation_z
        -orig-id: zRotation
        type: f4
        if: kind != celaria_scene_entity_kind::sphere
        doc: Degrees.
      - id: checkpoint_id
        type: u1
        if: kind == celaria_scene_entity_kind::block and block_type == celaria_scene_block_type::checkpoint
        doc: The checkpoints of a map are numbered from 0, in the order of the race.
    instances:
      position_layout:
        value: 'not is_integer ? 0 : version == 0 and not has_scale ? 1 : 2'
        doc: '0 for floats, 1 for signed integers, and 2 for integers with an unsigned z.'
      has_scale:
        value: kind != celaria_scene_entity_kind::sphere and kind != celaria_scene_entity_kind::player_start
      x:
        value: 'position_layout == 0 ? x_f8.as<f8> : x_s4.as<f8>'
        doc: The centre of a block.
      y:
        value: 'position_layout == 0 ? y_f8.as<f8> : y_s4.as<f8>'
      z:
        value: 'position_layout == 0 ? z_f8.as<f8> : position_layout == 1 ? z_s4.as<f8> : z_u4.as<f8>'
      scale_x:
        value: 'is_integer ? scale_x_u4.as<f8> : scale_x_f8.as<f8>'
        if: has_scale
        doc: The full size, before the rotation.
      scale_y:
        value: 'is_integer ? scale_y_u4.as<f8> : scale_y_f8.as<f8>'
        if: has_scale and kind != celaria_scene_entity_kind::barrier_wall
      scale_z:
        value: 'is_integer ? scale_z_u4.as<f8> : scale_z_f8.as<f8>'
        if: has_scale and kind != celaria_scene_entity_kind::barrier_floor
enums:
  celaria_scene_mode:
    0: free_roam
    1: time_trial
  celaria_scene_entity_kind:
    0: block
    1: sphere
    2: player_start
    3: barrier_wall
    4: barrier_floor
    128: empty
  celaria_scene_block_type:
    0: plain
    1: goal
    2: jump
    3: speed
    4: ice
    5: checkpoint
