meta:
  id: gbx_character_physics
  title: GameBox character physics (CPlugCharPhySpecialProperty)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: How a ShootMania block acts on a character. The meaning of its values is not known.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugCharPhySpecialProperty.chunkl
-orig-id: CPlugCharPhySpecialProperty
-unseen: true
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x090f2000, 0x0a071000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to character physics. The node itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_character_physics
        if: can_hold_node and (next_word == 0x090f2000 or next_word == 0x0a071000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of the character physics, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x090f2000: settings
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x0a071 ? 0x090f2000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
  settings:
    doc: Chunk 000.
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 4
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: gbx_common::vec3
        if: version < 2
      - id: unknown_3
        type: u4
      - id: unknown_4
        type: s4
      - id: unknown_5
        type: f4
      - id: unknown_6
        type: s4
      - id: unknown_7
        type: f4
      - id: unknown_8
        type: s4
        if: version >= 1
      - id: unknown_9
        type: f4
        repeat: expr
        repeat-expr: 4
        if: version >= 2
      - id: unknown_10
        type: s4
        if: version >= 3
      - id: unknown_11
        type: u4
        if: version >= 4
