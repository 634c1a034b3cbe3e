meta:
  id: gbx_data_tape
  title: GameBox data tape (CPlugDataTape)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  A recording of bullets, characters, turrets or scenery, for a MediaTracker
  block. Its samples stay as bytes.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugDataTape.chunkl
-orig-id: CPlugDataTape
-unseen: true
seq:
  - id: class_id
    type: u4
    valid: 0x090ce000
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a data tape, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_data_tape
        if: can_hold_node and next_word == 0x090ce000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a data tape, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x090ce001: content
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  content:
    doc: Chunk 001.
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: unknown_1
        type: s4
      - id: num_unknown_2
        type: u4
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: num_unknown_2
      - id: num_unknown_3
        type: u4
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: num_unknown_3
      - id: unknown_4
        type: gbx_common::blob
      - id: unknown_5
        type: s4
      - id: unknown_6
        type: gbx_common::blob
