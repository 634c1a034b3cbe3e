meta:
  id: gbx_collector_list
  title: GameBox puzzle pieces (CGameCtnCollectorList)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: The blocks that a player may place in a puzzle. Other maps have an empty list.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnCollectorList.chunkl
-orig-id: CGameCtnCollectorList
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x0301b000, 0x2403c000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a collector list. The node itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_collector_list
        if: can_hold_node and (next_word == 0x0301b000 or next_word == 0x2403c000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a collector list, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0301b000: stock
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2403c ? 0x0301b000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
  stock:
    doc: Chunk 000.
    -webide-representation: '{num_pieces:dec} kinds of block'
    seq:
      - id: num_pieces
        type: u4
      - id: pieces
        -orig-id: CollectorStock
        type: piece
        repeat: expr
        repeat-expr: num_pieces
  piece:
    doc: A kind of block, and how many of it the player gets.
    -webide-representation: '{count:dec} of {model}'
    -orig-id: SCollectorStock
    seq:
      - id: model
        type: gbx_common::ident
      - id: count
        type: s4
