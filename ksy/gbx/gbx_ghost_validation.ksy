meta:
  id: gbx_ghost_validation
  title: GameBox ghost validation data
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_input_ticks
  endian: le
doc: |
  The chunks of a ghost that let a game drive the run again and check it: the
  player's inputs, and what they were played on.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.cs
types:
  driven_map:
    doc: Chunk 010.
    -webide-representation: '{map_uid}'
    seq:
      - id: map_uid
        -orig-id: Validate_ChallengeUid
        type: gbx_common::opening_id
  old_run:
    doc: Chunks 011 and 019, of TrackMania United and Forever.
    -webide-representation: '{duration:dec} ms'
    params:
      - id: has_seed
        type: bool
    seq:
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. 0 if the inputs were not kept.
      - id: inputs
        type: input_log
        if: duration != 0
      - id: game
        type: game_build
        if: duration != 0
      - id: race_settings
        -orig-id: Validate_RaceSettings
        type: gbx_common::text
        if: duration != 0
      - id: seed
        -orig-id: Validate_ValidationSeed
        type: s4
        if: has_seed and duration != 0
  run:
    doc: Chunk 025, from ManiaPlanet on.
    -webide-representation: '{duration:dec} ms'
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. In version 0, a duration of 0 ends the chunk.
      - id: inputs
        type: input_log
        if: version >= 1 or duration != 0
      - id: game
        type: game_build
        if: version >= 1 or duration != 0
      - id: race_settings
        -orig-id: Validate_RaceSettings
        type: gbx_common::text
        if: version >= 1 or duration != 0
      - id: seed
        -orig-id: Validate_ValidationSeed
        type: s4
        if: version >= 1 or duration != 0
      - id: has_wheel_sensitivity
        -orig-id: SteeringWheelSensitivity
        type: u4
        if: version >= 1 or duration != 0
  input_log:
    doc: |
      Every change of a key, pedal or axis during the run. From TrackMania Forever
      on, `_FakeIsRaceRunning` marks the start and `_FakeFinishLine` the end of each
      lap. The last lap of a finished run ends at the chunk's `duration`.
    -webide-representation: '{num_events:dec} events'
    -fast: true
    seq:
      - id: unknown_1
        type: s4
      - id: num_controls
        type: u4
      - id: controls
        type: gbx_common::opening_id
        repeat: expr
        repeat-expr: num_controls
        doc: Names such as `Accelerate` and `SteerLeft`.
      - id: num_events
        type: u4
      - id: unknown_2
        type: s4
      - id: events
        type: input_event
        repeat: expr
        repeat-expr: num_events
  input_event:
    doc: One change of a control.
    -webide-representation: '{time:dec} control {control_index:dec}'
    seq:
      - id: time
        type: u4
        doc: Milliseconds from the start, plus 100000.
      - id: control_index
        type: u1
        doc: Its place in `controls`.
      - id: value
        type: u4
        doc: 0 for a released key, and 1 or 128 for a pressed one. For an axis, see `position`.
    instances:
      race_time:
        value: time.as<s4> - 100000
        doc: |
          Milliseconds from the start. Some replays from servers count from elsewhere: there the
          start is the event of `_FakeIsRaceRunning`.
      position:
        value: ((value & 0xffffff).as<s4> ^ 0x800000) - 0x800000
        doc: |
          Of `Steer`, `Gas`, `AccelerateReal` and `BrakeReal`, from -65536 to 65536. A positive
          `Steer` is to the left, and a positive `Gas` accelerates. Both are the other way round in
          a log that has an event of `_FakeDontInverseAxis`. No real file has shown `Gas`.
        doc-ref: https://github.com/donadigo/gbxtools/blob/152cd64/generate_input_file.py
  game_build:
    doc: The program and computer that recorded the run.
    -webide-representation: '{exe_version}'
    seq:
      - id: exe_version
        -orig-id: Validate_ExeVersion
        type: gbx_common::text
      - id: exe_checksum
        -orig-id: Validate_ExeChecksum
        type: u4
      - id: os_kind
        -orig-id: Validate_OsKind
        type: s4
        doc: A code for the operating system. No list of its values is known.
      - id: cpu_kind
        -orig-id: Validate_CpuKind
        type: s4
        doc: A code for the processor. No list of its values is known.
  short_key:
    doc: Chunk 012, of TrackMania United and Forever.
    seq:
      - id: unknown
        type: u4
      - id: security_key
        -orig-id: SecurityKey128
        size: 16
  long_key:
    doc: Chunk 01C, from ManiaPlanet on.
    seq:
      - id: security_key
        -orig-id: SecurityKey256
        size: 32
  packed_input_list:
    doc: Chunk 01D, the inputs of Shootmania and Trackmania 2020.
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: num_packed_inputs
        type: u4
      - id: packed_inputs
        -orig-id: PlayerInputs
        type: packed_input(version)
        repeat: expr
        repeat-expr: num_packed_inputs
  packed_input:
    doc: A player's inputs at every tick, as a stream of bits that is decoded on use.
    -webide-representation: '{tick_count:dec} ticks'
    params:
      - id: version
        type: u4
    seq:
      - id: input_format
        -orig-id: Version
        type: u4
        doc: 7 or 8 in Shootmania, 11 or 12 in Trackmania 2020.
      - id: unknown
        type: s4
      - id: start_offset
        type: s4
        if: version >= 4
        doc: In milliseconds.
      - id: tick_count
        -orig-id: Ticks
        type: u4
        doc: A tick is 10 ms.
      - id: bits
        -orig-id: Data
        type: gbx_common::blob
      - id: bits_end
        type: gbx_common::place(_io.pos.as<s4>)
    instances:
      is_trackmania:
        value: input_format > 8
      unpacked:
        pos: bits_end.offset - bits.len_data
        size: bits.len_data
        type: gbx_input_ticks(input_format, tick_count)
  settings_list:
    doc: Chunk 022, the player's control settings.
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: num_old_settings
        type: u4
        if: version <= 1
      - id: old_settings
        type: old_settings_entry
        repeat: expr
        repeat-expr: num_old_settings
        if: version <= 1
      - id: num_settings
        type: u4
        if: version >= 2
      - id: settings
        type: settings_entry(version)
        repeat: expr
        repeat-expr: num_settings
        if: version >= 2
  old_settings_entry:
    doc: Control settings up to version 1.
    -webide-representation: 'entry'
    -unseen: true
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
  settings_entry:
    doc: Control settings from version 2 on.
    -webide-representation: '{unknown_9}'
    -unseen: true
    params:
      - id: version
        type: u4
    seq:
      - id: unknown_1
        type: u4
      - id: unknown_2
        type: u4
      - id: unknown_3
        type: u1
      - id: unknown_4
        type: u4
      - id: unknown_5
        type: f4
      - id: unknown_6
        type: u4
      - id: unknown_7
        type: f4
      - id: num_unknown_8
        type: u4
      - id: unknown_8
        type: f4
        repeat: expr
        repeat-expr: num_unknown_8
      - id: unknown_9
        type: gbx_common::text
      - id: unknown_10
        type: gbx_common::int3
        if: version >= 3
      - id: unknown_11
        type: f4
        if: version >= 4
  anti_cheat:
    doc: Chunk 023, data for the detection of cheats.
    seq:
      - id: version
        type: u4
        -newest: 3
      - id: unknown_1
        type: gbx_common::text
      - id: unknown_2
        type: s4
      - id: unknown_3
        type: gbx_common::text
      - id: unknown_4
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: unknown_5
        type: gbx_common::text
      - id: unknown_6
        type: s4
      - id: unknown_7
        type: gbx_common::text
      - id: unknown_8
        type: u1
        if: version >= 2
      - id: unknown_9
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 2
      - id: unknown_10
        type: u1
        repeat: expr
        repeat-expr: 2
        if: version >= 3
  title:
    doc: Chunk 028, the title pack that was played. It is empty if the run's `duration` is 0.
    -webide-representation: '{title_id}'
    seq:
      - id: title_id
        -orig-id: Validate_TitleId
        type: gbx_common::text
        if: _io.size > 0
      - id: title_checksum
        -orig-id: Validate_TitleChecksum
        size: 32
        if: _io.size > 0
  wall_clock:
    doc: Chunk 02C, when the run was driven.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: started_at
        -orig-id: WalltimeStartTimestamp
        type: u4
        doc: Unix time, in seconds.
      - id: ended_at
        -orig-id: WalltimeEndTimestamp
        type: u4
        doc: Unix time, in seconds.
  run_context:
    doc: Chunk 02D, of Trackmania 2020. It gathers what chunks 025, 028, 02A and 02C hold.
    -webide-representation: '{title_id}'
    seq:
      - id: has_inputs
        type: u4
      - id: inputs
        type: input_log
        if: has_inputs != 0
        doc: Inferred. GBX.NET notes that inputs follow here, and does not read them.
      - id: game
        type: game_build
      - id: started_at
        -orig-id: WalltimeStartTimestamp
        type: u4
        doc: Unix time, in seconds.
      - id: ended_at
        -orig-id: WalltimeEndTimestamp
        type: u4
        doc: Unix time, in seconds.
      - id: title_id
        -orig-id: Validate_TitleId
        type: gbx_common::text
      - id: title_checksum
        -orig-id: Validate_TitleChecksum
        size: 32
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: seed
        -orig-id: Validate_ValidationSeed
        type: s4
      - id: unknown_2
        type: s4
      - id: race_settings
        -orig-id: Validate_RaceSettings
        type: gbx_common::text
