meta:
  id: teeworlds_datafile
  title: Teeworlds datafile
  application:
    - Teeworlds
    - DDNet
  file-extension: map
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  The container of every Teeworlds and DDNet map: small items, grouped by type,
  and large data blocks that items refer to by number. This spec gives them no
  meaning; `teeworlds_map` does. Nothing is inflated until a block is opened.
doc-ref:
  - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/datafile.md
  - https://github.com/ddnet/ddnet/blob/28baa427/src/engine/shared/datafile.cpp
-fast: true
seq:
  - id: magic
    type: u4be
    valid:
      any-of: [0x44415441, 0x41544144]
    doc: '`DATA`, or `ATAD` from a big-endian machine. The rest is little-endian either way.'
  - id: version
    type: s4
    valid:
      any-of: [3, 4]
    -default: 4
    doc: Version 4 compresses the data blocks.
  - id: stated_size
    -orig-id: m_Size
    type: s4
    doc: |
      Should be `right_size`. Teeworlds ignores it, and its early editors left
      `block_sizes` out of the sum.
  - id: stated_swap_size
    -orig-id: m_Swaplen
    type: s4
    doc: Should be `right_swap_size`, and is short in the same files as `stated_size`.
  - id: num_item_types
    type: u4
  - id: num_items
    type: u4
  - id: num_blocks
    -orig-id: m_NumRawData
    type: u4
  - id: items_end
    -orig-id: m_ItemSize
    type: u4
    doc: Where the last item ends, counted like `item_offsets`.
  - id: blocks_end
    -orig-id: m_DataSize
    type: u4
    doc: Where the last block ends, counted like `block_offsets`.
  - id: item_types
    type: item_type
    repeat: expr
    repeat-expr: num_item_types
  - id: item_offsets
    type: u4
    repeat: expr
    repeat-expr: num_items
    doc: From the end of these tables. An item reaches to the next offset.
  - id: block_offsets
    type: u4
    repeat: expr
    repeat-expr: num_blocks
    doc: From the end of the items. A block reaches to the next offset.
  - id: block_sizes
    type: s4
    repeat: expr
    repeat-expr: num_blocks
    if: version >= 4
    doc: The size of each block once inflated.
  - id: reserved_before_items
    size: 'num_items > 0 ? item_offsets[0] : items_end'
    doc: Empty in real files.
  - id: items
    size: '(_index + 1 < num_items ? item_offsets[_index + 1] : items_end) - item_offsets[_index]'
    type: item
    repeat: expr
    repeat-expr: num_items
  - id: reserved_before_blocks
    size: 'num_blocks > 0 ? block_offsets[0] : blocks_end'
    doc: Empty in real files.
  - id: blocks
    size: '(_index + 1 < num_blocks ? block_offsets[_index + 1] : blocks_end) - block_offsets[_index]'
    type: 'block(version >= 4, version >= 4 ? block_sizes[_index] : 0)'
    repeat: expr
    repeat-expr: num_blocks
  - id: trailer
    size-eos: true
    doc: Empty in real files. Teeworlds ignores it; DDNet refuses a file that has any.
instances:
  item_types_start:
    value: 36
  len_block_sizes:
    value: 'version >= 4 ? 4 * num_blocks : 0'
  items_start:
    value: item_types_start + 12 * num_item_types + 4 * num_items + 4 * num_blocks + len_block_sizes
    doc: The place in the file that `item_offsets` count from.
  blocks_start:
    value: items_start + items_end
    doc: The place in the file that `block_offsets` count from.
  right_swap_size:
    value: blocks_start - 16
    doc: The bytes between `stated_swap_size` and the blocks, all of which are 32-bit integers.
  right_size:
    value: right_swap_size + blocks_end
    doc: The bytes that follow `stated_swap_size`.
types:
  item_type:
    doc: The items of one type, which lie together. The games find items through this table.
    -webide-representation: 'type {type_id:dec}: {count:dec} from {first:dec}'
    seq:
      - id: type_id
        type: s4
      - id: first
        type: u4
        doc: An index into `items`.
      - id: count
        type: u4
  item:
    doc: A few 32-bit integers, whose meaning depends on the type.
    -webide-representation: 'type {type_id:dec}, id {id:dec}'
    seq:
      - id: id
        type: u2
        doc: Meant to count from 0 within the type, but it repeats in real files. References go by position.
      - id: type_id
        type: u2
      - id: stated_size
        type: s4
        doc: Should be the size of `body`. Teeworlds ignores it.
      - id: body
        size-eos: true
    instances:
      body_start:
        value: 8
  block:
    doc: A data block, such as a layer's tiles, an image's pixels or a name.
    -webide-representation: '{len_data:dec} bytes'
    params:
      - id: is_compressed
        type: bool
      - id: len_inflated
        type: s4
    seq:
      - id: stored
        size-eos: true
        doc: A zlib stream in version 4, and the data itself in version 3.
    instances:
      len_data:
        value: 'is_compressed ? len_inflated : stored.size'
      may_be_text:
        value: len_data <= 0x10000
        doc: No name or credit is this long, but the info item of one real map points at pixels.
      inflated:
        pos: 0
        size-eos: true
        process: zlib
        type: stream
        if: is_compressed
      uncompressed:
        pos: 0
        size-eos: true
        type: stream
        if: not is_compressed
      opened:
        value: 'is_compressed ? inflated : uncompressed'
        -webide-parse-mode: lazy
        doc: Items read the block through `opened._io`.
      data:
        io: opened._io
        pos: 0
        size-eos: true
  stream:
    doc: An empty type whose `_io` gives other types access to the data.
