meta:
  id: gbx_media_event
  title: GameBox MediaTracker race event blocks
  application: Trackmania
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  The chunks of the two blocks that list and show what happened in a recorded
  race, up to TrackMania Forever.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockEventTrackMania.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockEventTrackMania.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockUiTMSimpleEvtsDisplay.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockUiTMSimpleEvtsDisplay.cs
types:
  stunt_list:
    doc: Race events, chunk 000, which knows only stunts.
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    -unseen: true
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: u4
      - id: num_stunts
        type: u4
      - id: stunts
        type: timed_stunt
        repeat: expr
        repeat-expr: num_stunts
  timed_stunt:
    doc: A stunt and when it was scored.
    -webide-representation: '{time:dec} s'
    -unseen: true
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: details
        type: stunt
  event_list:
    doc: Race events, chunk 003.
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: u4
      - id: num_events
        type: u4
      - id: events
        type: race_event
        repeat: expr
        repeat-expr: num_events
  race_event:
    doc: One thing that happened in the race.
    -webide-representation: '{time:dec} s {kind}'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: version
        type: u1
        valid:
          min: 1
        -newest: 3
      - id: unknown_1
        type: s4
        if: version <= 2
      - id: unknown_2
        type: u1
        if: version >= 3
      - id: kind
        type: s4
        enum: event_kind
      - id: details
        type:
          switch-on: kind
          cases:
            event_kind::stunt: stunt
            event_kind::checkpoint: checkpoint_event
            event_kind::end_of_lap: end_of_lap(version)
            event_kind::end_of_race: end_of_race
  stunt:
    doc: A scored figure, or a penalty.
    -webide-representation: '{figure} {score:dec}'
    -unseen: true
    seq:
      - id: figure
        type: s4
        enum: stunt_figure
      - id: angle
        type: s4
        doc: In degrees.
      - id: score
        type: s4
      - id: factor
        type: f4
      - id: is_straight
        -orig-id: Straight
        type: u4
      - id: unknown
        type: u4
        repeat: expr
        repeat-expr: 3
      - id: combo
        type: s4
        doc: How many stunts this one was chained to.
      - id: total_score
        type: s4
  checkpoint_event:
    doc: The passing of a checkpoint.
    -unseen: true
    seq:
      - id: unknown_1
        type: s4
      - id: race_time
        -orig-id: Time
        type: f4
        if: unknown_1 == 0
        doc: In seconds.
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 3
        if: unknown_1 == 0
  end_of_lap:
    doc: The end of a lap.
    -unseen: true
    params:
      - id: version
        type: u1
    seq:
      - id: unknown_1
        type: s4
      - id: race_time
        -orig-id: Time
        type: f4
        if: unknown_1 <= 1
        doc: In seconds.
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
        if: unknown_1 <= 1
      - id: unknown_3
        type: s4
        if: unknown_1 <= 1 and version >= 2
  end_of_race:
    doc: The finish.
    seq:
      - id: unknown_1
        type: s4
      - id: race_time
        -orig-id: Time
        type: f4
        if: unknown_1 == 0
        doc: In seconds.
      - id: unknown_2
        type: s4
        if: unknown_1 == 0
  display_rule:
    doc: Event display, chunk 000. The span is in a chunk of the user interface block.
    -webide-representation: '{mode}'
    -unseen: true
    seq:
      - id: mode
        -orig-id: DisplayMode
        type: s4
        enum: display_mode
  display_filter:
    doc: Event display, chunk 001.
    -unseen: true
    seq:
      - id: shows_stunts
        -orig-id: StuntFigures
        type: u4
      - id: shows_checkpoints
        -orig-id: Checkpoints
        type: u4
      - id: shows_end_of_race
        -orig-id: EndOfRace
        type: u4
      - id: shows_end_of_lap
        -orig-id: EndOfLaps
        type: u4
      - id: shows_ghost_names
        -orig-id: GhostsName
        type: u4
  display_switch:
    doc: Event display, chunk 002.
    -unseen: true
    seq:
      - id: is_hidden
        type: u4
        doc: Overrides the mode of chunk 000.
enums:
  event_kind:
    0: stunt
    1: checkpoint
    2: end_of_lap
    3: end_of_race
  display_mode:
    0: only_target
    1: always
    2: never
  stunt_figure:
    0: none
    1: straight_jump
    2: flip
    3: back_flip
    4: spin
    5: aerial
    6: alley_oop
    7: roll
    8: corkscrew
    9: spin_off
    10: rodeo
    11: flip_flap
    12: twister
    13: free_style
    14: spinning_mix
    15: flipping_chaos
    16: rolling_madness
    17: wreck_none
    18: wreck_straight_jump
    19: wreck_flip
    20: wreck_back_flip
    21: wreck_spin
    22: wreck_aerial
    23: wreck_alley_oop
    24: wreck_roll
    25: wreck_corkscrew
    26: wreck_spin_off
    27: wreck_rodeo
    28: wreck_flip_flap
    29: wreck_twister
    30: wreck_free_style
    31: wreck_spinning_mix
    32: wreck_flipping_chaos
    33: wreck_rolling_madness
    34: time_penalty
    35: respawn_penalty
    36: grind
    37: reset
