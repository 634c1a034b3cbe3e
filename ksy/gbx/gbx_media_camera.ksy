meta:
  id: gbx_media_camera
  title: GameBox MediaTracker camera blocks
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_common
  endian: le
doc: |
  The chunks of the blocks that place the camera. An "entity" is a car or
  character of the clip, by its number. A camera moves with its anchor entity
  and looks at its target entity. Either is -1 for none.

  Where a field states no unit or range, no source gives one.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCamera.chunkl
types:
  numbered_game_camera:
    doc: Game camera, chunks 000 and 001. One of the player's own views, chosen by number.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: view
        -orig-id: GameCamOld
        type: s4
        enum: old_game_view
      - id: target
        -orig-id: ClipEntId
        type: s4
        if: revision >= 1
        doc: The entity that the camera follows.
  named_game_camera:
    doc: Game camera, chunks 003 to 006. One of the player's own views, chosen by name.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: view_name
        -orig-id: GameCamId
        type: gbx_common::opening_id
      - id: target
        -orig-id: ClipEntId
        type: s4
        doc: The entity that the camera follows.
      - id: free_view
        type: free_view_state
        if: revision >= 4
      - id: unknown_1
        type: u4
        if: revision >= 5
      - id: unknown_2
        type: u4
        if: revision >= 6
  game_camera:
    doc: Game camera, chunk 007. One of the player's own views.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: view_name
        -orig-id: GameCamId
        type: gbx_common::opening_id
        if: version <= 1
      - id: view
        -orig-id: GameCam
        type: s4
        enum: game_view
        if: version >= 2
      - id: target
        -orig-id: ClipEntId
        type: s4
        doc: The entity that the camera follows.
      - id: free_view
        type: free_view_state
      - id: unknown_1
        type: u4
      - id: unknown_2
        type: u4
      - id: unknown_3
        type: u4
      - id: unknown_4
        type: f4
        if: version >= 1
      - id: unknown_5
        type: s4
        if: version >= 3
  free_view_state:
    doc: The place and lens that a game camera block stores besides its view.
    -webide-representation: '{position}'
    seq:
      - id: position
        -orig-id: CamPosition
        type: gbx_common::vec3
      - id: rotation
        -orig-id: CamPitchYawRoll
        type: gbx_common::vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        -orig-id: CamFov
        type: f4
        doc: Field of view, in degrees.
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: f4
      - id: near_clip
        -orig-id: CamNearClipPlane
        type: f4
        doc: Distance to the near clipping plane, in metres, or -1.
      - id: far_clip
        -orig-id: CamFarClipPlane
        type: f4
        doc: Distance to the far clipping plane, in metres, or -1.
  old_simple_camera:
    doc: Simple camera, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
    -webide-representation: '{num_keys:dec} keys'
    -unseen: true
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: simple_key
        repeat: expr
        repeat-expr: num_keys
  simple_camera:
    doc: Simple camera, chunk 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
    -webide-representation: '{num_keys:dec} keys'
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: num_keys
        type: u4
      - id: keys
        type: simple_key
        repeat: expr
        repeat-expr: num_keys
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
      - id: unknown_3
        type: u4
        if: version >= 2
  simple_key:
    doc: A keyframe of a simple camera.
    -webide-representation: '{time:dec} s'
    -unseen: true
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown_1
        type: u1
      - id: placement
        type: gbx_media_common::transform
      - id: unknown_2
        type: f4
        repeat: expr
        repeat-expr: 3
  old_orbital_camera:
    doc: Orbital camera, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
    -webide-representation: '{num_keys:dec} keys'
    -unseen: true
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: orbital_key(0)
        repeat: expr
        repeat-expr: num_keys
  orbital_camera:
    doc: Orbital camera, chunk 001. It circles a point.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: num_keys
        type: u4
      - id: keys
        type: orbital_key(version + 1)
        repeat: expr
        repeat-expr: num_keys
  orbital_key:
    doc: A keyframe of an orbital camera.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
        doc: 0 in chunk 000, and one more than the version in chunk 001.
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown_1
        type: u1
      - id: radius
        type: f4
        doc: Distance from the target, in metres.
      - id: longitude
        type: f4
      - id: latitude
        type: f4
      - id: target_position
        type: gbx_common::vec3
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: near_clip
        -orig-id: MinRenderDistance
        type: f4
        doc: Distance to the near clipping plane, in metres.
      - id: far_clip
        -orig-id: MaxRenderDistance
        type: f4
        doc: Distance to the far clipping plane, in metres.
      - id: unknown_2
        type: s4
        if: revision >= 1
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: 4
        if: revision >= 2
  old_path_camera:
    doc: Path camera, chunks 000 to 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: path_key(0)
        repeat: expr
        repeat-expr: num_keys
  path_camera:
    doc: Path camera, chunk 003. It follows a smooth curve through its keys.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 5
      - id: num_keys
        type: u4
      - id: keys
        type: path_key(version)
        repeat: expr
        repeat-expr: num_keys
  path_key:
    doc: A keyframe of a path camera.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: position
        type: gbx_common::vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common::vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: near_clip
        -orig-id: NearZ
        type: f4
        if: version >= 3
        doc: Distance to the near clipping plane, in metres.
      - id: turns_with_anchor
        -orig-id: AnchorRot
        type: u4
      - id: anchor
        type: s4
      - id: is_anchor_visible
        -orig-id: AnchorVis
        type: u4
      - id: target
        type: s4
      - id: target_position
        type: gbx_common::vec3
      - id: weight
        type: f4
      - id: unknown_1
        type: gbx_media_common::quaternion
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 4
  old_custom_camera:
    doc: Custom camera, chunks 001, 002 and 005, up to TrackMania Forever.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: old_custom_key(revision)
        repeat: expr
        repeat-expr: num_keys
  old_custom_key:
    doc: A keyframe of a custom camera, up to TrackMania Forever.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: interpolation
        type: s4
        enum: interpolation_mode
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: position
        type: gbx_common::vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common::vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: turns_with_anchor
        -orig-id: AnchorRot
        type: u4
      - id: anchor
        type: s4
      - id: is_anchor_visible
        -orig-id: AnchorVis
        type: u4
      - id: target
        type: s4
      - id: target_position
        type: gbx_common::vec3
      - id: unknown_2
        type: f4
        repeat: expr
        repeat-expr: 2
        if: revision == 1
      - id: left_tangent
        type: gbx_common::vec3
        if: revision >= 2
        doc: The slope of `position` before the key.
      - id: right_tangent
        type: gbx_common::vec3
        if: revision >= 2
        doc: The slope of `position` after the key.
  custom_camera:
    doc: Custom camera, chunk 006, from ManiaPlanet on. Each key says how to reach the next.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: num_keys
        type: u4
      - id: keys
        type: custom_key(version)
        repeat: expr
        repeat-expr: num_keys
  custom_key:
    doc: A keyframe of a custom camera, from ManiaPlanet on.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: interpolation
        type: s4
        enum: interpolation_mode
      - id: turns_with_anchor
        -orig-id: AnchorRot
        type: u4
      - id: anchor
        type: s4
      - id: is_anchor_visible
        -orig-id: AnchorVis
        type: u4
      - id: target
        type: s4
      - id: position
        type: gbx_common::vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common::vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: target_position
        type: gbx_common::vec3
      - id: near_clip
        -orig-id: NearZ
        type: f4
        if: version >= 1
        doc: Distance to the near clipping plane, in metres.
      - id: left_tangent
        type: tangent(version)
        doc: The slopes before the key.
      - id: right_tangent
        type: tangent(version)
        doc: The slopes after the key.
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version == 2
      - id: unknown_2
        type: s4
        if: version >= 4
  tangent:
    doc: The slope of each value of a custom camera, on one side of a key.
    -webide-representation: '{position}'
    params:
      - id: version
        type: u4
    seq:
      - id: position
        type: gbx_common::vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common::vec3
      - id: unknown
        type: s4
        if: version >= 4
      - id: fov
        type: f4
      - id: target_position
        type: gbx_common::vec3
      - id: near_clip
        -orig-id: NearZ
        type: f4
        if: version >= 1
enums:
  old_game_view:
    0: behind
    1: close
    2: internal
    3: orbital
  game_view:
    0: default
    1: internal
    2: external
    3: helicopter
    4: free
    5: spectator
    6: external_2
  interpolation_mode:
    0: none
    1: hermite
    2: linear
    3: fixed_tangent
