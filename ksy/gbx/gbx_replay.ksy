meta:
  id: gbx_replay
  title: GameBox replay body (CGameCtnReplayRecord)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_data_tape
    - gbx_entity_record
    - gbx_ghost
    - gbx_ghost_validation
    - gbx_media_block
    - gbx_media_clip
    - gbx_media_common
    - gbx_parameters
  endian: le
doc: |
  The decompressed body of a `.Replay.Gbx`: a whole map file, the ghosts that
  drove on it, and a MediaTracker clip if the replay was edited. Up to
  TrackMania Nations ESWC it also holds the inputs of the ghost that its header
  names.

  Chunks 013, 01E, 01F, 020, 022 and 023 are skippable, have no published
  layout, and stay as bytes.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.cs
-orig-id: CGameCtnReplayRecord
-string-table: new
-fast: true
seq:
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  chunk:
    doc: One chunk of a replay, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03093002: map_file
            0x03093003: old_input_log
            0x03093004: ghost_list(true)
            0x03093005: gbx_media_common::unknown_integer
            0x0309300c: edited_clip
            0x0309300d: driven_inputs
            0x0309300e: race_event_block
            0x03093010: race_event_block
            0x03093011: empty_chunk
            0x03093014: ghost_list(false)
            0x03093015: edited_clip
            0x03093024: scene_record
            _: skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: >-
          chunk_id >> 12 == 0x2403f or chunk_id >> 12 == 0x2407e ? 0x03093000 + (chunk_id & 0xfff) :
          chunk_id
        doc: The chunk id in the numbering of TrackMania Forever and later.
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
            0x03093007: gbx_media_common::unknown_integer
            0x03093008: old_cut_list
            0x0309300f: validation_context
            0x03093018: title_and_author
            0x0309301a: scenery_record
            0x0309301b: interest_list
            0x0309301c: mode_script
            0x0309301d: interface_script_list
            0x03093021: unknown_021
            0x03093025: unknown_025
            0x03093026: entity_link_list
            0x03093027: unknown_027
            0x03093028: gbx_media_common::unknown_integer
            0x03093029: race_parameters
  map_file:
    doc: Chunk 002, the map.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Challenge
        type: gbx_common::blob
        doc: A whole file, which `gbx_file` reads. It has its own strings and nodes.
  old_input_log:
    doc: Chunk 003, the inputs from TrackMania 1.0 to Sunrise.
    -webide-representation: '{duration:dec} ms'
    seq:
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. 0 if the inputs were not kept.
      - id: unknown_1
        type: s4
        if: duration != 0
      - id: num_controls
        type: u4
        if: duration != 0
      - id: controls
        type: old_control
        repeat: expr
        repeat-expr: num_controls
        if: duration != 0
      - id: slot_count
        type: s4
        if: duration != 0
        doc: One more than there are events.
      - id: events
        size: 12
        type: old_input_event
        repeat: expr
        repeat-expr: slot_count - 1
        if: duration != 0
        doc: The latest comes first.
      - id: unknown_2
        type: s4
        if: duration != 0
  old_control:
    doc: A key or axis of the game, whether the run used it or not.
    -webide-representation: '{name}'
    seq:
      - id: is_analog
        type: u4
        doc: Inferred. It is 1 for just those controls whose name ends in `(analog)`.
      - id: unknown
        type: u4
      - id: name
        type: gbx_common::text
        doc: Such as `Accelerate` and `Steer left`.
  old_input_event:
    doc: One change of a control.
    -webide-representation: '{race_time:dec} ms control {control_index:dec}'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start, plus 10000.
      - id: control_index
        type: u4
        doc: Its place in `controls`.
      - id: value
        type: u4
        doc: 0 for a released key. For an analog control, see `position`.
    instances:
      race_time:
        value: time - 10000
        doc: Milliseconds from the start.
      position:
        pos: 8
        type: f4
        doc: 'The bytes of `value`, as an analog control uses them: from -1 to 1.'
  ghost_list:
    doc: Chunks 004 and 014.
    -webide-representation: '{num_ghosts:dec} ghosts'
    params:
      - id: has_version
        type: bool
    seq:
      - id: version
        type: u4
        if: has_version
      - id: list_version
        type: u4
        doc: 10 in every file seen.
      - id: num_ghosts
        type: u4
      - id: ghosts
        type: gbx_ghost::ref(true)
        repeat: expr
        repeat-expr: num_ghosts
      - id: unknown_1
        type: s4
      - id: num_unknown_2
        type: u4
      - id: unknown_2
        size: 8
        repeat: expr
        repeat-expr: num_unknown_2
  edited_clip:
    doc: Chunks 00C and 015, what the replay editor made of the replay.
    -webide-representation: '{clip}'
    seq:
      - id: clip
        type: gbx_media_clip::ref
  driven_inputs:
    doc: Chunk 00D, the inputs in TrackMania Sunrise eXtreme and Nations ESWC.
    -webide-representation: '{duration:dec} ms'
    seq:
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. 0 if the inputs were not kept.
      - id: inputs
        type: gbx_ghost_validation::input_log
        if: duration != 0
  race_event_block:
    doc: |
      Chunk 00E, with the stunts and checkpoints of the race, and chunk 010, with the rule for
      showing them.
    -webide-representation: '{block}'
    seq:
      - id: block
        type: gbx_media_block::ref
  empty_chunk:
    doc: Chunk 011, which holds nothing.
  scene_record:
    doc: Chunk 024, what moved in the scene besides the ghosts.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: tape
        type: gbx_data_tape::ref
      - id: record
        -orig-id: RecordData
        type: gbx_entity_record::ref(true)
  old_cut_list:
    doc: Chunk 008, up to TrackMania Nations ESWC.
    -webide-representation: '{exe_version}'
    seq:
      - id: exe_version
        type: gbx_common::text
      - id: num_cuts
        type: u4
      - id: cuts
        -orig-id: SOldCutKey2
        size: 72
        repeat: expr
        repeat-expr: num_cuts
  validation_context:
    doc: Chunk 00F, what the inputs of chunk 00D were played on.
    -webide-representation: '{game}'
    seq:
      - id: game
        type: gbx_ghost_validation::game_build
      - id: race_settings
        type: gbx_common::text
  title_and_author:
    doc: Chunk 018, from ManiaPlanet on.
    -webide-representation: '{author}'
    seq:
      - id: title_id
        type: gbx_common::opening_id
      - id: author
        type: gbx_common::account
  scenery_record:
    doc: Chunk 01A, the state of ShootMania's scenery.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_keys
        type: u4
      - id: keys
        -orig-id: SceneryVortexKeys
        type: vortex_key
        repeat: expr
        repeat-expr: num_keys
      - id: unknown
        type: f4
      - id: tape
        type: gbx_data_tape::ref
      - id: capturable_count
        -orig-id: SceneryCapturableCount
        type: s4
  vortex_key:
    doc: A keyframe of the storm that closes in on an arena.
    -webide-representation: '{time:dec} s'
    -unseen: true
    seq:
      - id: time
        type: f4
        doc: In seconds.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 3
  interest_list:
    doc: Chunk 01B, the players that the camera follows.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_entries
        type: u4
      - id: entries
        type: gbx_ghost::unknown_pair
        repeat: expr
        repeat-expr: num_entries
  mode_script:
    doc: Chunk 01C.
    -webide-representation: '{name}'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: name
        -orig-id: PlaygroundScript
        type: gbx_common::text
        doc: The game mode, such as `CampaignSolo`.
  interface_script_list:
    doc: Chunk 01D.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_scripts
        type: u4
      - id: scripts
        -orig-id: InterfaceScriptInfos
        type: interface_script
        repeat: expr
        repeat-expr: num_scripts
  interface_script:
    doc: The pages that a game mode showed.
    -webide-representation: '{num_pages:dec} pages'
    -unseen: true
    seq:
      - id: num_pages
        type: u4
      - id: pages
        type: gbx_common::text
        repeat: expr
        repeat-expr: num_pages
      - id: unknown
        type: s4
  unknown_021:
    doc: Chunk 021.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: unknown
        type: u4
  unknown_025:
    doc: Chunk 025.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: s4
  entity_link_list:
    doc: Chunk 026, which ties entities of the scene to ghosts.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: num_links
        type: u4
      - id: links
        -orig-id: EntDataSceneUIdsToGhost
        type: entity_link
        repeat: expr
        repeat-expr: num_links
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: links.size
        if: version >= 1
  entity_link:
    doc: Links an entity of chunk 024 to its ghost. The meanings are inferred from two real files.
    -webide-representation: 'entity {entity_id:hex}, ghost {ghost_index:dec}'
    seq:
      - id: start_time
        type: s4
        doc: The `start_time` of the entity, in milliseconds.
      - id: entity_id
        type: u4
      - id: ghost_index
        type: s4
  unknown_027:
    doc: Chunk 027, of Trackmania 2020.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: num_names
        type: u4
      - id: names
        type: gbx_common::text
        repeat: expr
        repeat-expr: num_names
      - id: num_files
        type: u4
      - id: files
        type: gbx_common::file_ref
        repeat: expr
        repeat-expr: num_files
  race_parameters:
    doc: Chunk 029, of Trackmania 2020.
    -webide-representation: '{parameters}'
    seq:
      - id: parameters
        -orig-id: ChallengeParameters
        type: gbx_parameters::ref
