meta:
  id: gbx_media_block
  title: GameBox MediaTracker block (CGameCtnMediaBlock)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_media_audio
    - gbx_media_camera
    - gbx_media_common
    - gbx_media_effect
    - gbx_media_event
    - gbx_media_overlay
    - gbx_media_recording
    - gbx_media_scene
  endian: le
doc: |
  One element of a MediaTracker track, of any class: a camera, an effect, a
  text, a sound, a ghost. A block's chunks give either `start_time` and `end_time`, or
  `keys`, each of which begins with its `time`. Texts and images keep their keys
  in a node of their own, `effect`.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
-webide-representation: '{kind}'
-orig-id: CGameCtnMediaBlock
seq:
  - id: class_id
    type: u4
  - id: chunks
    type: chunk(class_id, modern_class_id)
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
instances:
  modern_class_id:
    value: |
      class_id >> 24 != 0x24 ? class_id
        : class_id == 0x2405a000 ? 0x03080000
        : class_id == 0x2405f000 ? 0x03081000
        : class_id == 0x24066000 ? 0x03085000
        : class_id == 0x24067000 ? 0x030a2000
        : class_id == 0x24068000 ? 0x030a8000
        : class_id == 0x2406b000 ? 0x03082000
        : class_id == 0x2406d000 ? 0x03084000
        : class_id == 0x2406f000 ? 0x030a7000
        : class_id == 0x24070000 ? 0x030a0000
        : class_id == 0x24075000 ? 0x030a9000
        : class_id == 0x2407a000 ? 0x030a1000
        : class_id == 0x24081000 ? 0x030a5000
        : class_id == 0x24083000 ? 0x030ab000
        : class_id == 0x24088000 ? 0x030a4000
        : class_id == 0x24089000 ? 0x030a6000
        : class_id == 0x2408b000 ? 0x0309f000
        : class_id == 0x24091000 ? 0x0307d000
        : class_id == 0x240cf000 ? 0x03083000
        : class_id
    doc: |
      The class id in the numbering of TrackMania Forever and later. The two
      classes for race events never got a new number.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/Wrap.txt
  kind:
    enum: block_class
    value: modern_class_id
types:
  ref:
    doc: A reference to a block, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_media_block
        if: |
          can_hold_node and (next_word & 0xfff) == 0 and (next_word >> 24 == 0x03 or
          next_word >> 24 == 0x24)
        doc: Any class of the game engine is taken for a block, so that a new one is named in errors.
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a block, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    params:
      - id: class_id
        type: u4
      - id: modern_class_id
        type: s4
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            # Cameras
            0x03084000: gbx_media_camera::numbered_game_camera(0)
            0x03084001: gbx_media_camera::numbered_game_camera(1)
            0x03084003: gbx_media_camera::named_game_camera(3)
            0x03084004: gbx_media_camera::named_game_camera(4)
            0x03084005: gbx_media_camera::named_game_camera(5)
            0x03084006: gbx_media_camera::named_game_camera(6)
            0x03084007: gbx_media_camera::game_camera
            0x0309f000: gbx_media_camera::old_simple_camera
            0x0309f001: gbx_media_common::unknown_integer
            0x0309f002: gbx_media_camera::simple_camera
            0x030a0000: gbx_media_camera::old_orbital_camera
            0x030a0001: gbx_media_camera::orbital_camera
            0x030a1000: gbx_media_camera::old_path_camera
            0x030a1001: gbx_media_camera::old_path_camera
            0x030a1002: gbx_media_camera::old_path_camera
            0x030a1003: gbx_media_camera::path_camera
            0x030a2001: gbx_media_camera::old_custom_camera(1)
            0x030a2002: gbx_media_camera::old_custom_camera(2)
            0x030a2005: gbx_media_camera::old_custom_camera(5)
            0x030a2006: gbx_media_camera::custom_camera
            # Effects on the camera and the picture
            0x03024000: gbx_media_effect::stereo_3d
            0x03080000: gbx_media_effect::colors_block
            0x03080001: gbx_media_effect::colors_block
            0x03080002: gbx_media_effect::colors_block
            0x03080003: gbx_media_effect::colors_block
            0x03081001: gbx_media_effect::depth_blur
            0x03082000: gbx_media_common::span
            0x03083001: gbx_media_effect::bloom
            0x030a4000: gbx_media_effect::camera_shake
            0x030ab000: gbx_media_effect::fade
            0x03126000: gbx_media_effect::depth_of_field(0)
            0x03126001: gbx_media_effect::depth_of_field(1)
            0x03126002: gbx_media_effect::depth_of_field(2)
            0x03127000: gbx_media_effect::tone_mapping
            0x03127001: gbx_media_effect::tone_mapping
            0x03127002: gbx_media_effect::tone_mapping
            0x03127003: gbx_media_effect::tone_mapping
            0x03127004: gbx_media_effect::tone_mapping
            0x03128000: gbx_media_effect::hdr_bloom
            0x03128001: gbx_media_effect::hdr_bloom
            0x03128002: gbx_media_effect::hdr_bloom
            0x03139000: gbx_media_common::span
            0x03139001: gbx_media_effect::camera_map
            0x03161000: gbx_media_effect::camera_script
            0x03165000: gbx_media_effect::dirty_lens
            0x03166000: gbx_media_effect::inertial_tracking
            0x0316d000: gbx_media_effect::camera_blend
            0x03186000: gbx_media_effect::grading_table
            0x03186001: gbx_media_effect::grading_keys
            # Audio
            0x030a6000: gbx_media_audio::volumes(0)
            0x030a6001: gbx_media_audio::volumes(1)
            0x030a7001: gbx_media_audio::old_sound
            0x030a7002: gbx_media_audio::old_playback
            0x030a7003: gbx_media_audio::playback
            0x030a7004: gbx_media_audio::sound
            # Overlays
            0x03029001: gbx_media_overlay::mesh
            0x0307d000: gbx_media_overlay::user_interface
            0x0307d001: gbx_media_common::span
            0x030a5000: gbx_media_overlay::picture
            0x030a5001: gbx_media_common::unknown_float
            0x030a8001: gbx_media_overlay::caption
            0x030a8002: gbx_media_overlay::caption_color
            0x030a8003: gbx_media_common::unknown_float
            0x0312a001: gbx_media_overlay::manialink_page
            0x03195000: gbx_media_overlay::game_interface
            # The scene
            0x03085000: gbx_media_scene::time_remap
            0x030a9000: gbx_media_common::span
            0x030c0000: gbx_media_scene::lightmap_block
            0x030eb000: gbx_media_scene::spectators
            0x03129000: gbx_media_scene::time_speed
            0x03133000: gbx_media_common::span
            0x03133001: gbx_media_scene::vehicle_light
            0x03145000: gbx_media_common::span
            0x0316c000: gbx_media_scene::capturable_coloring
            0x03172000: gbx_media_scene::base_coloring
            0x03188000: gbx_media_scene::scenery
            0x03188001: gbx_media_scene::scenery_tape
            0x03199000: gbx_media_scene::fog
            0x031aa000: gbx_media_scene::decal_list
            0x0338b000: gbx_media_common::span
            0x0338b001: gbx_media_scene::opponent_visibility
            # Recordings
            0x030e5001: gbx_media_recording::old_ghost_playback
            0x030e5002: gbx_media_recording::ghost_playback
            0x0314a000: gbx_media_recording::skeleton
            0x03169000: gbx_media_recording::tape_playback
            0x0316a000: gbx_media_recording::tape_playback
            0x03196000: gbx_media_recording::object_playback
            0x0325e000: gbx_media_recording::tape_playback
            0x03294000: gbx_media_recording::turret
            0x0329f000: gbx_media_recording::entity_block
            0x0329f002: gbx_media_recording::entity_skin
            # Race events
            0x2407f000: gbx_media_event::stunt_list
            0x2407f003: gbx_media_event::event_list
            0x24092000: gbx_media_event::display_rule
            0x24092001: gbx_media_event::display_filter
            0x24092002: gbx_media_event::display_switch
            _: skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: |
          chunk_id >> 12 == class_id >> 12
            or (modern_class_id == 0x0309f000 and (chunk_id >> 12 == 0x030a1 or chunk_id >> 12 == 0x2407a))
            or (modern_class_id == 0x03129000 and chunk_id == 0x03085000)
            ? modern_class_id + (chunk_id & 0xfff)
            : chunk_id >> 12 == 0x24091 ? 0x0307d000 + (chunk_id & 0xfff) : chunk_id
        doc: |
          The chunk id in the numbering of TrackMania Forever and later. Two
          classes borrow ids for layouts of their own, the simple camera from
          the path camera and time speed from time. Those chunks are counted as
          the borrower's.
  skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body}'
    -role: skippable
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x03029002: gbx_media_common::unknown_integer
enums:
  block_class:
    0x03024000:
      id: stereo_3d
      -orig-id: CGameCtnMediaBlock3dStereo
    0x03029000:
      id: triangles
      -orig-id: CGameCtnMediaBlockTriangles
    0x0304b000:
      id: triangles_2d
      -orig-id: CGameCtnMediaBlockTriangles2D
    0x0304c000:
      id: triangles_3d
      -orig-id: CGameCtnMediaBlockTriangles3D
    0x0307d000:
      id: user_interface
      -orig-id: CGameCtnMediaBlockUi
    0x03080000:
      id: colors
      -orig-id: CGameCtnMediaBlockFxColors
    0x03081000:
      id: depth_blur
      -orig-id: CGameCtnMediaBlockFxBlurDepth
    0x03082000:
      id: motion_blur
      -orig-id: CGameCtnMediaBlockFxBlurMotion
    0x03083000:
      id: bloom
      -orig-id: CGameCtnMediaBlockFxBloom
    0x03084000:
      id: game_camera
      -orig-id: CGameCtnMediaBlockCameraGame
    0x03085000:
      id: time
      -orig-id: CGameCtnMediaBlockTime
    0x0309f000:
      id: simple_camera
      -orig-id: CGameCtnMediaBlockCameraSimple
    0x030a0000:
      id: orbital_camera
      -orig-id: CGameCtnMediaBlockCameraOrbital
    0x030a1000:
      id: path_camera
      -orig-id: CGameCtnMediaBlockCameraPath
    0x030a2000:
      id: custom_camera
      -orig-id: CGameCtnMediaBlockCameraCustom
    0x030a4000:
      id: camera_shake
      -orig-id: CGameCtnMediaBlockCameraEffectShake
    0x030a5000:
      id: image
      -orig-id: CGameCtnMediaBlockImage
    0x030a6000:
      id: music_volume
      -orig-id: CGameCtnMediaBlockMusicEffect
    0x030a7000:
      id: sound
      -orig-id: CGameCtnMediaBlockSound
    0x030a8000:
      id: text
      -orig-id: CGameCtnMediaBlockText
    0x030a9000:
      id: trails
      -orig-id: CGameCtnMediaBlockTrails
    0x030ab000:
      id: fade
      -orig-id: CGameCtnMediaBlockTransitionFade
    0x030c0000:
      id: lightmap
      -orig-id: CGameCtnMediaBlockLightmap
    0x030e5000:
      id: ghost
      -orig-id: CGameCtnMediaBlockGhost
    0x030eb000:
      id: spectators
      -orig-id: CGameCtnMediaBlockSpectators
    0x03126000:
      id: depth_of_field
      -orig-id: CGameCtnMediaBlockDOF
    0x03127000:
      id: tone_mapping
      -orig-id: CGameCtnMediaBlockToneMapping
    0x03128000:
      id: hdr_bloom
      -orig-id: CGameCtnMediaBlockBloomHdr
    0x03129000:
      id: time_speed
      -orig-id: CGameCtnMediaBlockTimeSpeed
    0x0312a000:
      id: manialink
      -orig-id: CGameCtnMediaBlockManialink
    0x03133000:
      id: vehicle_light
      -orig-id: CGameCtnMediaBlockVehicleLight
    0x03139000:
      id: camera_map
      -orig-id: CGameCtnMediaBlockFxCameraMap
    0x03145000:
      id: shoot
      -orig-id: CGameCtnMediaBlockShoot
    0x0314a000:
      id: skeleton
      -orig-id: CGameCtnMediaBlockSkel
    0x03161000:
      id: camera_script
      -orig-id: CGameCtnMediaBlockCameraEffectScript
    0x03165000:
      id: dirty_lens
      -orig-id: CGameCtnMediaBlockDirtyLens
    0x03166000:
      id: inertial_tracking
      -orig-id: CGameCtnMediaBlockCameraEffectInertialTracking
    0x03169000:
      id: bullets
      -orig-id: CGameCtnMediaBlockBulletFx
    0x0316a000:
      id: character
      -orig-id: CGameCtnMediaBlockCharVis
    0x0316c000:
      id: capturable_coloring
      -orig-id: CGameCtnMediaBlockColoringCapturable
    0x0316d000:
      id: camera_blend
      -orig-id: CGameCtnMediaBlockFxCameraBlend
    0x03172000:
      id: base_coloring
      -orig-id: CGameCtnMediaBlockColoringBase
    0x03186000:
      id: color_grading
      -orig-id: CGameCtnMediaBlockColorGrading
    0x03188000:
      id: scenery
      -orig-id: CGameCtnMediaBlockScenery
    0x03195000:
      id: game_interface
      -orig-id: CGameCtnMediaBlockInterface
    0x03196000:
      id: objects
      -orig-id: CGameCtnMediaBlockObject
    0x03199000:
      id: fog
      -orig-id: CGameCtnMediaBlockFog
    0x031aa000:
      id: decals
      -orig-id: CGameCtnMediaBlockDecal2d
    0x0325e000:
      id: empty_cars
      -orig-id: CGameCtnMediaBlockCheatEmptyCars
    0x03294000:
      id: turret
      -orig-id: CGameCtnMediaBlockTurret
    0x0329f000:
      id: entity
      -orig-id: CGameCtnMediaBlockEntity
    0x0338b000:
      id: opponent_visibility
      -orig-id: CGameCtnMediaBlockOpponentVisibility
    0x2407f000:
      id: race_events
      -orig-id: CCtnMediaBlockEventTrackMania
    0x24092000:
      id: race_event_display
      -orig-id: CCtnMediaBlockUiTMSimpleEvtsDisplay
