meta:
  id: gbx_media_recording
  title: GameBox MediaTracker blocks that replay a recording
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_data_tape
    - gbx_entity_record
    - gbx_ghost
    - gbx_media_common
    - gbx_object_record
  endian: le
doc: |
  The chunks of the blocks that show a recorded car, character or object.

  Where a field states no unit or range, no source gives one.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
types:
  old_ghost_playback:
    doc: Ghost, chunk 001, of TrackMania Forever.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: ghost
        -orig-id: GhostModel
        type: gbx_ghost::ref(true)
      - id: start_offset
        type: f4
        doc: The second of the recording at which the block starts.
  ghost_playback:
    doc: Ghost, chunk 002, of ManiaPlanet.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
        -newest: 3
      - id: start_time
        type: f4
        if: version <= 2
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        if: version <= 2
        doc: Seconds from the start of the clip.
      - id: num_keys
        type: u4
        if: version >= 3
      - id: keys
        type: ghost_key
        repeat: expr
        repeat-expr: num_keys
        if: version >= 3
      - id: ghost
        -orig-id: GhostModel
        type: gbx_ghost::ref(true)
      - id: start_offset
        type: f4
        doc: The second of the recording at which the block starts.
      - id: hides_damage
        -orig-id: NoDamage
        type: u4
      - id: forces_light
        -orig-id: ForceLight
        type: u4
      - id: forces_hue
        -orig-id: ForceHue
        type: u4
  ghost_key:
    doc: A keyframe of a ghost block.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: light_intensity
        type: f4
  entity_block:
    doc: Entity, chunk 000. It takes the place of the ghost block in Shootmania and Trackmania 2020.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
    -webide-representation: '{nickname}'
    seq:
      - id: version
        type: u4
        -newest: 11
      - id: record
        -orig-id: RecordData
        type: gbx_entity_record::ref(true)
      - id: start_time
        type: f4
        if: version <= 3
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        if: version <= 3
        doc: Seconds from the start of the clip.
      - id: start_offset
        type: f4
        doc: The second of the recording at which the block starts.
      - id: num_notice_records
        type: u4
      - id: notice_records
        type: s4
        repeat: expr
        repeat-expr: num_notice_records
      - id: hides_damage
        -orig-id: NoDamage
        type: u4
        if: version >= 2
      - id: unknown_1
        type: u4
        if: version >= 2
      - id: forces_light
        -orig-id: ForceLight
        type: u4
        if: version >= 2
        doc: 0 if not. Trackmania 2020 also writes 2.
      - id: forces_hue
        -orig-id: ForceHue
        type: u4
        if: version >= 2
      - id: trail_color
        -orig-id: LightTrailColor
        type: gbx_media_common::rgb
        if: version >= 2 and version <= 5
      - id: unknown_2
        type: s4
        if: version >= 11
      - id: model
        -orig-id: PlayerModel
        type: gbx_common::ident
        if: version >= 3
      - id: unknown_3
        type: gbx_common::vec3
        if: version >= 3
      - id: num_skins
        type: u4
        if: version >= 3
      - id: skins
        -orig-id: SkinNames
        type: gbx_common::file_ref
        repeat: expr
        repeat-expr: num_skins
        if: version >= 3
      - id: has_badge
        type: u4
        if: version >= 3
      - id: badge
        type: gbx_ghost::team_badge
        if: version >= 3 and has_badge != 0
      - id: skin_options
        type: gbx_common::text
        if: version >= 11
      - id: num_keys
        type: u4
        if: version >= 4
      - id: keys
        type: entity_key(version)
        repeat: expr
        repeat-expr: num_keys
        if: version >= 4
      - id: unknown_4
        type: f4
        if: version == 5
      - id: nickname
        -orig-id: GhostName
        type: gbx_common::text
        if: version >= 7
      - id: race_time
        type: s4
        if: version >= 8
        doc: In milliseconds. The meaning is inferred from real maps.
      - id: unknown_5
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 11
  entity_key:
    doc: A keyframe of an entity block.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: lights
        type: s4
        enum: light_mode
      - id: unknown_1
        type: f4
        if: version >= 6
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 6
      - id: trail_intensity
        type: f4
        if: version >= 6
      - id: glow_intensity
        -orig-id: SelfIllumIntensity
        type: f4
        if: version >= 9
  entity_skin:
    doc: Entity, chunk 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
    -webide-representation: '{skin_options}'
    seq:
      - id: skin_options
        type: gbx_common::text
  tape_playback:
    doc: Chunk 000 of the bullet, character and empty car blocks.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBulletFx.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCharVis.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCheatEmptyCars.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    -unseen: true
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: tape
        -orig-id: DataTape
        type: gbx_data_tape::ref
  turret:
    doc: Turret, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTurret.chunkl
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: tape
        -orig-id: DataTape
        type: gbx_data_tape::ref
  object_playback:
    doc: Object, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockObject.chunkl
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
      - id: num_items
        type: u4
        if: version == 0
      - id: items
        -orig-id: AnchoredObjectInfos
        type: item_state
        repeat: expr
        repeat-expr: num_items
        if: version == 0
      - id: record
        -orig-id: VisData
        type: gbx_object_record::ref
        if: version >= 1
  item_state:
    doc: What version 0 of an object block holds for one item.
    -webide-representation: '{unknown_2:dec}'
    -unseen: true
    seq:
      - id: unknown_1
        type: u4
      - id: unknown_2
        type: s4
      - id: unknown_3
        type: f4
        repeat: expr
        repeat-expr: 3
      - id: unknown_4
        type: s4
  skeleton:
    doc: Skeleton, chunk 000. It animates the bones of a character.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSkel.chunkl
    -webide-representation: '{num_keys:dec} keys'
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: num_keys
        type: u4
      - id: keys
        type: skeleton_key(version)
        repeat: expr
        repeat-expr: num_keys
      - id: unknown_1
        type: s4
        if: version >= 1
      - id: unknown_2
        type: s4
        if: version == 4
      - id: unknown_3
        type: f4
        repeat: expr
        repeat-expr: 4
        if: version >= 3
      - id: unknown_4
        type: f4
        if: version >= 4
  skeleton_key:
    doc: A keyframe of a skeleton.
    -webide-representation: '{time:dec} s'
    -unseen: true
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 4
        if: version >= 2
        doc: |
          GBX.NET lists these from version 2, but never reads them, since it
          gives its keys no version. That the chunk's version is meant is
          inferred.
      - id: num_bones
        type: u4
      - id: bones
        type: bone
        repeat: expr
        repeat-expr: num_bones
  bone:
    doc: The pose of one bone.
    -webide-representation: '{position}'
    -unseen: true
    seq:
      - id: position
        type: gbx_common::vec3
      - id: rotation
        type: gbx_media_common::quaternion
enums:
  light_mode:
    0: automatic
    1: always_on
    2: always_off
