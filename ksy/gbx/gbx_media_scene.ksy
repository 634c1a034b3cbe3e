meta:
  id: gbx_media_scene
  title: GameBox MediaTracker scene blocks
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_data_tape
    - gbx_media_common
  endian: le
doc: |
  The chunks of the blocks that change the world or its clock. Car trails and
  "shoot" have only a span.

  Where a field states no unit or range, no source gives one.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTrails.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockShoot.chunkl
types:
  time_remap:
    doc: Time, chunk 000. It maps the clip's time to the time of the scene.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTime.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: time_key
        repeat: expr
        repeat-expr: num_keys
  time_key:
    doc: A keyframe of a time block.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: scene_time
        -orig-id: TimeValue
        type: f4
        doc: In seconds.
      - id: tangent
        type: f4
        doc: The slope of `scene_time` at the key.
  time_speed:
    doc: Time speed, chunk 000, which is also found under the id of the time block's chunk.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTimeSpeed.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: speed_key
        repeat: expr
        repeat-expr: num_keys
  speed_key:
    doc: A keyframe of time speed.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: speed
        type: f4
        doc: 1 is normal.
  lightmap_block:
    doc: Lightmap, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockLightmap.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: f4
        if: version >= 1
  spectators:
    doc: Spectators, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSpectators.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: num_keys
        type: u4
      - id: keys
        type: spectators_key
        repeat: expr
        repeat-expr: num_keys
  spectators_key:
    doc: A keyframe of the spectators.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: amount
        -orig-id: Spectators
        type: f4
  vehicle_light:
    doc: Vehicle lights, chunk 001. Chunk 000 is the span.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockVehicleLight.chunkl
    seq:
      - id: target
        type: s4
        doc: The entity number of the car.
  capturable_coloring:
    doc: Colouring of a Shootmania pole, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringCapturable.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: unknown
        type: s4
      - id: num_keys
        type: u4
      - id: keys
        type: capturable_key
        repeat: expr
        repeat-expr: num_keys
      - id: capturable_index
        type: s4
        if: version >= 1
  capturable_key:
    doc: A keyframe of a pole's colouring.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: hue
        type: f4
      - id: gauge
        type: f4
        doc: How far the capture has come.
      - id: emblem
        type: s4
  base_coloring:
    doc: Colouring of a Shootmania base, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringBase.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: unknown
        type: s4
        if: version >= 2
      - id: num_keys
        type: u4
      - id: keys
        type: base_key(version)
        repeat: expr
        repeat-expr: num_keys
      - id: base_index
        type: s4
        if: version >= 1
  base_key:
    doc: A keyframe of a base's colouring.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: hue
        type: f4
      - id: intensity
        type: f4
        if: version >= 1
      - id: unknown
        type: s2
        if: version >= 2
  scenery:
    doc: Scenery, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
    -webide-representation: '{num_keys:dec} keys'
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_keys
        type: u4
      - id: keys
        type: scenery_key
        repeat: expr
        repeat-expr: num_keys
  scenery_key:
    doc: A keyframe of the scenery.
    -webide-representation: '{time:dec} s'
    -unseen: true
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 3
  scenery_tape:
    doc: Scenery, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: unknown
        type: s4
      - id: tape
        -orig-id: DataTape
        type: gbx_data_tape::ref
  fog:
    doc: Fog, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFog.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: num_keys
        type: u4
      - id: keys
        type: fog_key(version)
        repeat: expr
        repeat-expr: num_keys
  fog_key:
    doc: A keyframe of fog.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: sky_intensity
        type: f4
      - id: distance
        type: f4
        doc: In metres.
      - id: coefficient
        type: f4
        if: version >= 1
      - id: color
        type: gbx_media_common::rgb
        if: version >= 1
      - id: cloud_opacity
        -orig-id: CloudsOpacity
        type: f4
        if: version >= 2
      - id: cloud_speed
        -orig-id: CloudsSpeed
        type: f4
        if: version >= 2
  decal_list:
    doc: 2D decals, chunk 000. They are images projected on the scene.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDecal2d.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    -unseen: true
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: num_files
        type: u4
      - id: files
        -orig-id: Images
        type: gbx_common::file_ref
        repeat: expr
        repeat-expr: num_files
      - id: num_decals
        type: u4
      - id: decals
        type: decal
        repeat: expr
        repeat-expr: num_decals
  decal:
    doc: One projected image.
    -webide-representation: '{placement}'
    -unseen: true
    seq:
      - id: placement
        type: gbx_media_common::transform
      - id: scale
        type: gbx_common::vec3
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: u4
      - id: unknown_3
        type: s4
  opponent_visibility:
    doc: Opponent visibility, chunk 001. Chunk 000 is the span.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockOpponentVisibility.chunkl
    -webide-representation: '{visibility}'
    -unseen: true
    seq:
      - id: visibility
        type: s4
        enum: visibility_mode
enums:
  visibility_mode:
    0: hidden
    1: ghost
    2: opaque
