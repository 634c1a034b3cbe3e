meta:
  id: gbx_block_skin
  title: GameBox block skin (CGameCtnBlockSkin)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: The picture on a sign or screen. Many blocks can share one skin.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlockSkin.chunkl
-webide-representation: '{chunks}'
-orig-id: CGameCtnBlockSkin
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x03059000, 0x2403a000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a skin. The skin itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for no skin.
      - id: node
        type: gbx_block_skin
        if: can_hold_node and (next_word == 0x03059000 or next_word == 0x2403a000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a skin, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03059000: skin_caption
            0x03059001: skin
            0x03059002: skin_with_parent
            0x03059003: foreground
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2403a ? 0x03059000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
  skin_caption:
    doc: Chunk 000, the oldest form.
    -unseen: true
    seq:
      - id: text
        type: gbx_common::text
      - id: unknown
        type: gbx_common::text
  skin:
    doc: Chunk 001.
    -webide-representation: '{file}'
    -unseen: true
    seq:
      - id: text
        type: gbx_common::text
      - id: file
        -orig-id: PackDesc
        type: gbx_common::file_ref
  skin_with_parent:
    doc: Chunk 002.
    -webide-representation: '{file}'
    seq:
      - id: text
        type: gbx_common::text
      - id: file
        -orig-id: PackDesc
        type: gbx_common::file_ref
      - id: parent_file
        -orig-id: ParentPackDesc
        type: gbx_common::file_ref
  foreground:
    doc: Chunk 003, a second picture drawn over the first.
    -webide-representation: '{file}'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: file
        -orig-id: ForegroundPackDesc
        type: gbx_common::file_ref
