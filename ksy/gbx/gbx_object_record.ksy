meta:
  id: gbx_object_record
  title: GameBox object recording (CGameReplayObjectVisData)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: A recording of moving objects, for a MediaTracker object block.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameReplayObjectVisData.chunkl
-orig-id: CGameReplayObjectVisData
-unseen: true
seq:
  - id: class_id
    type: u4
    valid: 0x031a8000
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to an object recording, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_object_record
        if: can_hold_node and next_word == 0x031a8000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of an object recording, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x031a8000: content
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  content:
    doc: Chunk 000.
    -unseen: true
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_samples
        type: u4
      - id: samples
        -orig-id: Keys
        type: object_sample
        repeat: expr
        repeat-expr: num_samples
      - id: num_objects
        type: u4
      - id: objects
        -orig-id: VisList
        type: recorded_object
        repeat: expr
        repeat-expr: num_objects
  object_sample:
    doc: One recorded state.
    -webide-representation: 'sample'
    -unseen: true
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 10
  recorded_object:
    doc: One object of the recording.
    -webide-representation: 'object'
    -unseen: true
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 5
