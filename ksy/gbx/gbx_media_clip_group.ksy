meta:
  id: gbx_media_clip_group
  title: GameBox MediaTracker clip group (CGameCtnMediaClipGroup)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_clip
    - gbx_media_common
  endian: le
doc: The in-game or end-of-race clips of a map, each with the trigger that starts it.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClipGroup.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClipGroup.cs
-orig-id: CGameCtnMediaClipGroup
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x0307a000, 0x24077000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a clip group, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_media_clip_group
        if: can_hold_node and (next_word == 0x0307a000 or next_word == 0x24077000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a clip group, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0307a001: clip_list(1)
            0x0307a002: clip_list(2)
            0x0307a003: clip_list(3)
            _: skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24077 ? 0x0307a000 + (chunk_id & 0xfff) : chunk_id'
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
            0x0307a004: gbx_media_common::unknown_integer
  clip_list:
    doc: Chunks 001 to 003.
    -webide-representation: '{num_clips:dec} clips'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: list_version
        type: u4
        -default: 10
        doc: 10 in every file seen.
      - id: num_clips
        type: u4
      - id: clips
        type: gbx_media_clip::ref
        repeat: expr
        repeat-expr: num_clips
      - id: num_triggers
        type: u4
      - id: triggers
        type: trigger(revision)
        repeat: expr
        repeat-expr: num_triggers
        doc: One for each clip, in the same order.
  trigger:
    doc: Where a clip starts, and on what condition.
    -webide-representation: '{num_cells:dec} cells'
    params:
      - id: revision
        type: u4
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 4
        if: revision >= 3
        -default: [-1, -1, -1, 0]
      - id: condition
        type: s4
        enum: trigger_condition
        if: revision >= 3
      - id: condition_value
        type: f4
        if: revision >= 3
        doc: |
          What `condition` compares with: seconds, a speed, a clip number, a
          count or a chance.
      - id: num_cells
        type: u4
      - id: cells
        -orig-id: Coords
        type: gbx_common::int3
        repeat: expr
        repeat-expr: num_cells
        doc: |
          The cells that start the clip when the player enters one. From
          ManiaPlanet on, the map says how many of them fit in a block.
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 4
        if: revision == 2
        -default: [-1, -1, -1, 0]
enums:
  trigger_condition:
    0: none
    1: race_time_less_than
    2: race_time_greater_than
    3: already_triggered
    4: speed_less_than
    5: speed_greater_than
    6: not_already_triggered
    7: max_play_count
    8: random_once
    9: random
