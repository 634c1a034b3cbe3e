meta:
  id: gbx_ghost
  title: GameBox ghost (CGameCtnGhost)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_entity_record
    - gbx_ghost_samples
    - gbx_ghost_validation
    - gbx_media_common
    - gbx_vehicle_state
  endian: le
doc: |
  A recorded run: who drove, in what car, the times, and the samples, which are
  decoded on use. A map holds the run that validated it, and those that its
  MediaTracker clips show. Chunks 000 and 025 are skippable but add to the
  string table of the body, so a reader that skips them gives later blocks wrong
  names. Chunks 01B, 01F, 021, 02B, 0x0303F007 and 0x0304F001 are skippable,
  have no published layout, and stay as bytes. Ids that start with 0x0303F
  belong to the base class, CGameGhost.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.cs
-orig-id: CGameCtnGhost
params:
  - id: has_index
    type: bool
    doc: False inside a wrapped chunk, where references have no index.
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x03092000, 0x2401b000]
  - id: chunks
    type: chunk(has_index)
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: |
      A reference to a ghost, which follows only the first use of its index.
      Inside a wrapped chunk there is no index, only the node or -1.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    params:
      - id: has_index
        type: bool
    seq:
      - id: index
        type: s4
        if: has_index or first_word == 0xffffffff
        doc: -1 for none.
      - id: node
        type: gbx_ghost(has_index)
        if: |
          has_index
            ? can_hold_node and (next_word == 0x03092000 or next_word == 0x2401b000)
            : first_word != 0xffffffff
    instances:
      first_word:
        pos: _io.pos
        type: u4
        if: not has_index
      can_hold_node:
        value: has_index and index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a ghost, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    params:
      - id: has_index
        type: bool
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0303f003: plain_samples
            0x0303f004: sample_class
            0x0303f005: compressed_samples(false)
            0x0303f006: compressed_samples(true)
            0x03092003: old_appearance(0x3)
            0x03092006: old_appearance(0x6)
            0x03092007: trail
            0x0309200c: gbx_media_common::unknown_integer
            0x0309200d: old_appearance(0xd)
            0x0309200e: short_uid
            0x0309200f: player_login
            0x03092010: gbx_ghost_validation::driven_map
            0x03092011: gbx_ghost_validation::old_run(false)
            0x03092012: gbx_ghost_validation::short_key
            0x03092015: player_name
            0x03092018: vehicle
            0x03092019: gbx_ghost_validation::old_run(true)
            0x0309201c: gbx_ghost_validation::long_key
            _: skippable(key, has_index)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2401b ? 0x03092000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
  skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body}'
    -role: skippable
    params:
      - id: key
        type: s4
      - id: has_index
        type: bool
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
            0x03092000: appearance(has_index)
            0x03092004: old_checkpoint_list
            0x03092005: finish_time
            0x03092008: respawn_count
            0x03092009: trail
            0x0309200a: stunt_total
            0x0309200b: checkpoint_list
            0x03092013: unknown_pair
            0x03092014: version_stamp
            0x03092017: profile
            0x0309201a: checkpoint_total
            0x0309201d: gbx_ghost_validation::packed_input_list
            0x03092022: gbx_ghost_validation::settings_list
            0x03092023: gbx_ghost_validation::anti_cheat
            0x03092024: separator_list
            0x03092025: gbx_ghost_validation::run
            0x03092026: long_uid
            0x03092027: pixel_arrays
            0x03092028: gbx_ghost_validation::title
            0x03092029: unknown_texts
            0x0309202a: unknown_pair
            0x0309202c: gbx_ghost_validation::wall_clock
            0x0309202d: gbx_ghost_validation::run_context
            0x0309202e: unknown_text
  plain_samples:
    doc: Chunk 0x0303F003, the samples up to TrackMania Nations ESWC.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
    -webide-representation: '{num_sample_offsets:dec} samples'
    seq:
      - id: samples
        -orig-id: RawData
        type: gbx_common::blob
      - id: samples_end
        type: gbx_common::place(_io.pos.as<s4>)
      - id: num_sample_offsets
        type: u4
      - id: sample_offsets
        -orig-id: Offsets
        type: u4
        repeat: expr
        repeat-expr: num_sample_offsets
        doc: Where each sample starts in `samples`.
      - id: num_sample_times
        type: u4
      - id: sample_times
        type: s4
        repeat: expr
        repeat-expr: num_sample_times
        doc: In milliseconds.
      - id: has_fixed_period
        -orig-id: IsFixedTimeStep
        type: u4
      - id: sample_period
        type: s4
        doc: In milliseconds.
      - id: sample_format
        -orig-id: Version
        type: u4
    instances:
      cars:
        pos: samples_end.offset - samples.len_data + sample_offsets[0]
        size: >-
          (_index == sample_offsets.size - 1 ? samples.len_data : sample_offsets[_index + 1]) -
          sample_offsets[_index]
        type: gbx_vehicle_state::car_state(sample_format)
        repeat: expr
        repeat-expr: sample_offsets.size
        if: sample_offsets.size > 0
  sample_class:
    doc: Chunk 0x0303F004.
    -webide-representation: '{state_class_id:hex}'
    seq:
      - id: state_class_id
        -orig-id: SavedMobilClassId
        type: u4
        doc: The class that gives the samples their layout.
  compressed_samples:
    doc: |
      Chunks 0x0303F005 and 0x0303F006, the samples from TrackMania United on.
      Trackmania 2020 leaves them empty, and keeps its own in chunk 000.
    -webide-representation: '{samples}'
    params:
      - id: has_flag
        type: bool
    seq:
      - id: is_replaying
        type: u4
        if: has_flag
      - id: samples
        type: gbx_media_common::zlib_data
      - id: samples_end
        type: gbx_common::place(_io.pos.as<s4>)
    instances:
      inflated:
        pos: samples_end.offset - samples.len_data
        size: samples.len_data
        process: zlib
        type: gbx_ghost_samples
        if: samples.len_data > 0
  appearance:
    doc: Chunk 000, the car and the player from Trackmania Turbo and ManiaPlanet 4 on.
    -webide-representation: '{nickname}'
    params:
      - id: has_index
        type: bool
    seq:
      - id: version
        type: u4
        -newest: 9
      - id: appearance_version
        type: u4
        if: version >= 9
      - id: model
        -orig-id: PlayerModel
        type: gbx_common::ident
      - id: trail_color
        -orig-id: LightTrailColor
        type: gbx_media_common::rgb
      - id: num_skins
        type: u4
      - id: skins
        -orig-id: SkinPackDescs
        type: gbx_common::file_ref
        repeat: expr
        repeat-expr: num_skins
      - id: has_badge
        type: u4
      - id: badge
        type: team_badge
        if: has_badge != 0
      - id: unknown_1
        type: gbx_common::text
        if: version >= 9 and appearance_version >= 1
      - id: nickname
        -orig-id: GhostNickname
        type: gbx_common::text
      - id: avatar
        -orig-id: GhostAvatarName
        type: gbx_common::text
      - id: recording_context
        type: gbx_common::text
        if: version >= 2
      - id: unknown_2
        type: s4
        if: version >= 4
      - id: record
        -orig-id: RecordData
        type: gbx_entity_record::ref(has_index)
        if: version >= 5
      - id: num_unknown_3
        type: u4
        if: version >= 5
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: num_unknown_3
        if: version >= 5
        doc: |
          Inferred: the places of the player's own cars among the entities of `record`. A respawn
          can start a new one, and the record of an online race also has the other players'.
      - id: trigram
        -orig-id: GhostTrigram
        type: gbx_common::text
        if: version >= 6
        doc: The three letters that stand for the player.
      - id: zone
        -orig-id: GhostZone
        type: gbx_common::text
        if: version >= 7
        doc: A path such as `World|Europe|France`.
      - id: club_tag
        -orig-id: GhostClubTag
        type: gbx_common::text
        if: version >= 8
  team_badge:
    doc: The colour and stickers on a player's car or armour.
    -webide-representation: '{color}'
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: color
        type: gbx_media_common::rgb
      - id: unknown_1
        type: s4
        if: version == 0
      - id: unknown_2
        type: gbx_common::text
        if: version == 0
      - id: num_stickers
        type: u4
      - id: stickers
        type: sticker
        repeat: expr
        repeat-expr: num_stickers
      - id: num_layers
        type: u4
      - id: layers
        type: gbx_common::text
        repeat: expr
        repeat-expr: num_layers
  sticker:
    doc: One sticker of a badge.
    -webide-representation: '{unknown_1} {unknown_2}'
    -unseen: true
    seq:
      - id: unknown_1
        type: gbx_common::text
      - id: unknown_2
        type: gbx_common::text
  old_appearance:
    doc: Chunks 003, 006 and 00D, the car and the player up to TrackMania United.
    -webide-representation: '{nickname}'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: model
        -orig-id: PlayerModel
        type: gbx_common::ident
      - id: skin_path
        -orig-id: SkinFile
        type: gbx_common::text
      - id: unknown_1
        type: s4
        if: revision == 0x6
      - id: unknown_2
        size: 16
        if: revision == 0xd
      - id: nickname
        -orig-id: GhostNickname
        type: gbx_common::text
  old_checkpoint_list:
    doc: Chunk 004, of TrackMania Power Up. Unlike chunk 00B, it leaves out the finish.
    -webide-representation: '{num_checkpoints:dec} checkpoints'
    seq:
      - id: num_checkpoints
        type: u4
      - id: checkpoints
        type: old_checkpoint
        repeat: expr
        repeat-expr: num_checkpoints
  old_checkpoint:
    doc: The passing of a checkpoint, with the speed.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start, or -1.
      - id: speed
        type: f4
  finish_time:
    doc: Chunk 005.
    -webide-representation: '{race_time:dec} ms'
    seq:
      - id: race_time
        type: s4
        doc: |
          In milliseconds, or -1 if the run did not finish. The replays of Trackmania Turbo have -1
          for a finished run too: see `gbx_ghost_validation::input_log`.
  trail:
    doc: Chunks 007 and 009.
    -webide-representation: '{trail_color}'
    seq:
      - id: trail_color
        -orig-id: LightTrailColor
        type: gbx_media_common::rgb
  respawn_count:
    doc: Chunk 008.
    -webide-representation: '{respawns:dec}'
    seq:
      - id: respawns
        type: s4
        doc: -1 if they were not counted.
  stunt_total:
    doc: Chunk 00A.
    -webide-representation: '{stunt_score:dec}'
    seq:
      - id: stunt_score
        type: s4
  checkpoint_list:
    doc: Chunk 00B.
    -webide-representation: '{num_checkpoints:dec} checkpoints'
    seq:
      - id: num_checkpoints
        type: u4
      - id: checkpoints
        type: checkpoint
        repeat: expr
        repeat-expr: num_checkpoints
        doc: In the order driven, with the finish last.
  checkpoint:
    doc: The passing of a checkpoint, with the stunt score until then.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start, or -1.
      - id: stunt_score
        -orig-id: StuntsScore
        type: s4
  short_uid:
    doc: Chunk 00E.
    -webide-representation: '{uid}'
    seq:
      - id: uid
        -orig-id: GhostUid
        type: gbx_common::opening_id
        doc: A string or a plain number. Real files have both.
  player_login:
    doc: Chunk 00F.
    -webide-representation: '{login}'
    seq:
      - id: login
        -orig-id: GhostLogin
        type: gbx_common::text
  unknown_pair:
    doc: Chunks 013 and 02A.
    -webide-representation: '{unknown_1:dec} {unknown_2:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
  version_stamp:
    doc: Chunk 014.
    -webide-representation: '{ghost_version:dec}'
    seq:
      - id: ghost_version
        type: s4
        doc: The game shows 1 to 9998 as `TMr.` and the number.
  player_name:
    doc: Chunk 015, of TrackMania Forever.
    -webide-representation: '{name}'
    seq:
      - id: name
        -orig-id: GhostNickname
        type: gbx_common::opening_id
        doc: The name for display is in chunk 017.
  profile:
    doc: Chunk 017, the player from TrackMania Forever to ManiaPlanet 3.
    -webide-representation: '{nickname}'
    seq:
      - id: num_skins
        type: u4
      - id: skins
        -orig-id: SkinPackDescs
        type: gbx_common::file_ref
        repeat: expr
        repeat-expr: num_skins
      - id: nickname
        -orig-id: GhostNickname
        type: gbx_common::text
      - id: avatar
        -orig-id: GhostAvatarName
        type: gbx_common::text
  vehicle:
    doc: Chunk 018, the car from TrackMania Forever to ManiaPlanet 3.
    -webide-representation: '{model}'
    seq:
      - id: model
        -orig-id: PlayerModel
        type: gbx_common::ident
  checkpoint_total:
    doc: Chunk 01A.
    -webide-representation: '{checkpoint_count:dec}'
    seq:
      - id: checkpoint_count
        type: s4
  separator_list:
    doc: Chunk 024, the breaks in the recording of a match.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_separators
        type: u4
      - id: separators
        -orig-id: MatchReplaySeparators
        type: separator
        repeat: expr
        repeat-expr: num_separators
  separator:
    doc: One break in the recording of a match.
    -webide-representation: '{unknown_1:dec} {unknown_2:dec}'
    -unseen: true
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
  long_uid:
    doc: Chunk 026.
    -webide-representation: '{uid_bytes}'
    seq:
      - id: uid_bytes
        -orig-id: GhostUid128
        size: 16
  pixel_arrays:
    doc: |
      Chunk 027, references to animated pictures (CPlugTimedPixelArray), whose
      chunks are not known.
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: num_first_arrays
        type: u4
      - id: first_arrays
        type: gbx_common::null_ref
        repeat: expr
        repeat-expr: num_first_arrays
      - id: num_unknown
        type: u4
        if: version >= 1
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: num_unknown
        if: version >= 1
      - id: num_second_arrays
        type: u4
        if: version >= 3
      - id: second_arrays
        type: gbx_common::null_ref
        repeat: expr
        repeat-expr: num_second_arrays
        if: version >= 3
  unknown_texts:
    doc: Chunk 029, of Trackmania 2020.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: gbx_common::text
        repeat: expr
        repeat-expr: 3
  unknown_text:
    doc: Chunk 02E, of Trackmania 2020.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_common::text
