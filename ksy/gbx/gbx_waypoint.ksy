meta:
  id: gbx_waypoint
  title: GameBox waypoint (CGameWaypointSpecialProperty)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_script_metadata
  endian: le
doc: Makes a block or an item a start, checkpoint, finish or other landmark, from ManiaPlanet on.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.cs
-webide-representation: '{chunks}'
-orig-id: CGameWaypointSpecialProperty
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x2e009000, 0x0313b000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a waypoint. The node itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_waypoint
        if: can_hold_node and (next_word == 0x2e009000 or next_word == 0x0313b000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  inline_ref:
    doc: A waypoint or none, inside a wrapped chunk, where nodes have no index.
    -webide-representation: '{node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        if: next_word == -1
        doc: -1 for none, and absent otherwise.
      - id: node
        type: gbx_waypoint
        if: next_word != -1
    instances:
      next_word:
        pos: _io.pos
        type: s4
  chunk:
    doc: One chunk of a waypoint, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x2e009000: landmark
            _: skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x0313b ? 0x2e009000 + (chunk_id & 0xfff) : chunk_id'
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
            0x2e009001: waypoint_metadata
  landmark:
    doc: Chunk 000.
    -webide-representation: '{tag} {order:dec}'
    seq:
      - id: version
        type: u4
        -newest: 2
      - id: spawn
        type: s4
        if: version == 1
      - id: tag
        type: gbx_common::text
        if: version >= 2
        doc: |
          `Spawn`, `Checkpoint`, `LinkedCheckpoint`, `Goal` or `StartFinish` in
          a race. Other map types have tags of their own.
      - id: order
        type: s4
        if: version >= 1
        doc: Tells landmarks with one tag apart. Linked checkpoints with the same order count as one.
  waypoint_metadata:
    doc: 'Chunk 001: values that a script attached to the waypoint.'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: has_metadata
        type: u4
      - id: metadata
        type: gbx_script_metadata
        if: has_metadata != 0
