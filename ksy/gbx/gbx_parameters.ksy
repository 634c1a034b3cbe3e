meta:
  id: gbx_parameters
  title: GameBox map parameters (CGameCtnChallengeParameters)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_ghost
  endian: le
doc: |
  A map's medals, type and validation run. A medal is in milliseconds, except
  in Stunts (points) and Platform (respawns). -1 is unset.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallengeParameters.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallengeParameters.cs
-orig-id: CGameCtnChallengeParameters
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x0305b000, 0x2400c000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to the parameters. The node itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_parameters
        if: can_hold_node and (next_word == 0x0305b000 or next_word == 0x2400c000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of the parameters, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0305b000: unknown_000
            0x0305b001: tips
            0x0305b002: unknown_002
            0x0305b003: unknown_003
            0x0305b004: medals
            0x0305b005: unknown_005
            0x0305b006: unknown_006
            0x0305b007: unknown_007
            0x0305b008: stunts
            0x0305b00d: validation
            _: skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2400c ? 0x0305b000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
  skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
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
            0x0305b00a: goals
            0x0305b00e: map_type
            0x0305b00f: wrapped_validation
  unknown_000:
    doc: Chunk 000.
    -unseen: true
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 8
  tips:
    doc: Chunk 001.
    seq:
      - id: tips
        type: gbx_common::text
        repeat: expr
        repeat-expr: 4
        doc: Advice for the player.
  unknown_002:
    doc: Chunk 002.
    -unseen: true
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 3
      - id: unknown_2
        type: f4
        repeat: expr
        repeat-expr: 3
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: 10
  unknown_003:
    doc: Chunk 003.
    -unseen: true
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: f4
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: 4
  medals:
    doc: Chunk 004.
    -webide-representation: 'author time {author_time:dec}'
    seq:
      - id: bronze_time
        type: s4
        -default: -1
      - id: silver_time
        type: s4
        -default: -1
      - id: gold_time
        type: s4
        -default: -1
      - id: author_time
        type: s4
        -default: -1
        doc: In milliseconds in every mode.
      - id: unknown
        type: u4
  unknown_005:
    doc: Chunk 005.
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
  unknown_006:
    doc: Chunk 006.
    seq:
      - id: num_unknowns
        type: u4
      - id: unknowns
        type: u4
        repeat: expr
        repeat-expr: num_unknowns
  unknown_007:
    doc: Chunk 007.
    -unseen: true
    seq:
      - id: unknown
        type: u4
  stunts:
    doc: Chunk 008. Maps of every mode have it.
    -webide-representation: 'author score {author_score:dec}'
    seq:
      - id: time_limit
        type: s4
        -default: 60000
        doc: Milliseconds for a run in Stunts.
      - id: author_score
        type: s4
  goals:
    doc: Chunk 00A, which repeats the facts of chunks 004 and 008.
    -webide-representation: 'author time {author_time:dec}'
    seq:
      - id: tip
        type: gbx_common::text
      - id: bronze_time
        type: s4
        -default: -1
      - id: silver_time
        type: s4
        -default: -1
      - id: gold_time
        type: s4
        -default: -1
      - id: author_time
        type: s4
        -default: -1
        doc: In milliseconds in every mode.
      - id: time_limit
        type: s4
        -default: 60000
        doc: Milliseconds for a run in Stunts.
      - id: author_score
        type: s4
  validation:
    doc: 'Chunk 00D: the run that set the author time, if the map keeps it.'
    seq:
      - id: ghost
        -orig-id: RaceValidateGhost
        type: gbx_ghost::ref(true)
  map_type:
    doc: Chunk 00E.
    -webide-representation: '{map_type}'
    seq:
      - id: map_type
        type: gbx_common::text
        doc: The script that validates the map, such as `TrackMania\TM_Race`.
      - id: map_style
        type: gbx_common::text
      - id: is_validated
        -orig-id: IsValidatedForScriptModes
        type: u4
  wrapped_validation:
    doc: Chunk 00F, where later versions of Trackmania (2020) keep the validation run.
    seq:
      - id: reserved
        type: u4
      - id: len_content
        type: u4
      - id: content
        size: len_content
        type: validation_content
  validation_content:
    doc: The inside of chunk 00F, where nodes have no index.
    -string-table: new
    seq:
      - id: ghost
        -orig-id: RaceValidateGhost
        type: gbx_ghost::ref(false)
