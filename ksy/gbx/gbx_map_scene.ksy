meta:
  id: gbx_map_scene
  title: GameBox map chunks about look and sound
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_clip
    - gbx_media_clip_group
  endian: le
doc: The small chunks of a map's body that hold its textures, music, light, cut scenes and thumbnail camera.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
types:
  texture_mod:
    doc: 'Chunk 019: the "mod", an archive of textures that replace the environment''s.'
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: ModPackDesc
        type: gbx_common::file_ref
  music:
    doc: Chunk 024.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: CustomMusicPackDesc
        type: gbx_common::file_ref
  old_clips:
    doc: 'Chunk 021: the MediaTracker clips up to TrackMania Forever. Chunk 020 has two more slots.'
    params:
      - id: has_extra_slots
        type: bool
    seq:
      - id: intro
        -orig-id: ClipIntro
        type: gbx_media_clip::ref
      - id: unknown_1
        type: gbx_media_clip::ref
        if: has_extra_slots
      - id: unknown_2
        type: gbx_media_clip::ref
        if: has_extra_slots
      - id: in_game
        -orig-id: ClipGroupInGame
        type: gbx_media_clip_group::ref
      - id: end_race
        -orig-id: ClipGroupEndRace
        type: gbx_media_clip_group::ref
  global_clip:
    doc: Chunk 026. It is empty in every real map.
    seq:
      - id: clip
        -orig-id: ClipGlobal
        type: gbx_media_clip::ref
  clips:
    doc: 'Chunk 049: the MediaTracker clips from ManiaPlanet on.'
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: intro
        -orig-id: ClipIntro
        type: gbx_media_clip::ref
      - id: podium
        -orig-id: ClipPodium
        type: gbx_media_clip::ref
      - id: in_game
        -orig-id: ClipGroupInGame
        type: gbx_media_clip_group::ref
      - id: end_race
        -orig-id: ClipGroupEndRace
        type: gbx_media_clip_group::ref
      - id: ambiance
        -orig-id: ClipAmbiance
        type: gbx_media_clip::ref
        if: version >= 2
      - id: trigger_size
        -orig-id: ClipTriggerSize
        type: gbx_common::int3
        if: version >= 1
        -default: {x: 3, y: 1, z: 3}
        doc: Into how many parts a cell is divided along each axis. Triggers are measured in these parts.
  old_thumbnail_camera:
    doc: 'Chunk 028: where the thumbnail is taken from, and the comments. Chunk 027 has no comments.'
    -webide-representation: '{position}'
    params:
      - id: has_comments
        type: bool
        -default: true
    seq:
      - id: has_camera
        -orig-id: HasCustomCamThumbnail
        type: u4
      - id: unknown
        type: u1
        if: has_camera != 0
      - id: rotation_matrix
        type: gbx_common::vec3
        repeat: expr
        repeat-expr: 3
        if: has_camera != 0
      - id: position
        -orig-id: ThumbnailPosition
        type: gbx_common::vec3
        if: has_camera != 0
      - id: field_of_view
        -orig-id: ThumbnailFov
        type: f4
        if: has_camera != 0
        doc: In degrees.
      - id: near_clip
        -orig-id: ThumbnailNearClipPlane
        type: f4
        if: has_camera != 0
        -default: -1
        doc: In metres.
      - id: far_clip
        -orig-id: ThumbnailFarClipPlane
        type: f4
        if: has_camera != 0
        -default: -1
        doc: In metres.
      - id: comments
        -orig-id: Comments
        type: gbx_common::text
        if: has_comments
  thumbnail_camera:
    doc: 'Chunks 02D and 036: where the thumbnail is taken from, and the comments.'
    -webide-representation: '{position}'
    seq:
      - id: position
        -orig-id: ThumbnailPosition
        type: gbx_common::vec3
      - id: pitch
        -orig-id: ThumbnailPitchYawRoll
        type: f4
        doc: In radians, as are `yaw` and `roll`.
      - id: yaw
        type: f4
      - id: roll
        type: f4
      - id: field_of_view
        -orig-id: ThumbnailFov
        type: f4
        -default: 90
        doc: In degrees.
      - id: unknown_1
        type: f4
        -default: 10
      - id: unknown_2
        type: f4
      - id: near_clip
        -orig-id: ThumbnailNearClipPlane
        type: f4
        -default: -1
        doc: In metres, or -1 for the default.
      - id: far_clip
        -orig-id: ThumbnailFarClipPlane
        type: f4
        -default: -1
        doc: In metres, or -1 for the default.
      - id: comments
        -orig-id: Comments
        type: gbx_common::text
  decals:
    doc: Chunk 034. It is empty in every real map.
    seq:
      - id: len_data
        type: u4
      - id: data
        -orig-id: ChallengeDecals
        size: len_data
  decoration_height:
    doc: Chunk 052.
    -webide-representation: '{base_height:dec}'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: base_height
        -orig-id: DecoBaseHeightOffset
        type: s4
        -default: 8
        doc: In cells. In Stadium, the layer of the grid that is at height 0. Other environments store 0.
  daylight:
    doc: Chunk 056, and chunk 06B, which has no version.
    -webide-representation: '{time_of_day:dec}'
    params:
      - id: has_version
        type: bool
    seq:
      - id: version
        type: u4
        if: has_version
        -newest: 3
      - id: unknown_1
        type: s4
      - id: time_of_day
        -orig-id: DayTime
        type: s4
        -default: -1
        doc: 0 is midnight and 65535 the end of the day. -1 leaves it to the decoration.
      - id: unknown_2
        type: s4
      - id: is_dynamic
        -orig-id: DynamicDaylight
        type: u4
        doc: Whether time passes during play.
      - id: day_duration
        -orig-id: DayDuration
        type: s4
        -default: 300000
        doc: Milliseconds of play for a whole day. -1 is unset.
  world_distortion:
    doc: Chunk 059.
    -webide-representation: '{distortion}'
    seq:
      - id: version
        type: u4
        -newest: 3
      - id: distortion
        -orig-id: WorldDistortion
        type: gbx_common::vec3
      - id: bitmap
        type: gbx_common::null_ref
        if: version == 0
      - id: unknown_1
        type: u4
        valid: 0
        if: version >= 1
        doc: Any other value brings data whose layout is not known.
      - id: unknown_2
        type: f4
        if: version >= 3
        -default: 20
      - id: unknown_3
        type: f4
        if: version >= 3
        -default: 3
  color_palette:
    doc: 'Chunk 06C: the shades that the colours of chunk 062 stand for.'
    -webide-representation: '{palette}'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: palette
        type: u1
        enum: palette
enums:
  palette:
    0: classic
    1: stunt
    2: red
    3: orange
    4: yellow
    5: lime
    6: green
    7: cyan
    8: blue
    9: purple
    10: pink
    11: white
    12: black
