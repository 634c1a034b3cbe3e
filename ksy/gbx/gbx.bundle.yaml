-root: gbx_file
-steps: [add_tables, name_chunks]
meta:
  title: GameBox file (Trackmania)
  tags: [game]
doc: |
  A file of Nadeo's GameBox engine, such as the maps of TrackMania (2003) to
  Trackmania (2020) and of ShootMania: `.Challenge.Gbx` and `.Map.Gbx`.

  The games compress the body with LZO1X, and here such a body stays as bytes.
  `mapksy unpack` writes the file with its body decompressed, and a program can
  use `gbx_lzo.ksy` on the file as it is.

  For a map, `blocks`, `baked_blocks` and `items` give each name as text, with
  its place. They are empty for any other file. Elsewhere a name that occurred
  before is only a number: see `gbx_common_id`.
instances:
  blocks:
    pos: 0
    type:
      switch-on: 'has_block_records ? 0 : block_nodes.blocks[_index].has_placement ? 1 : 2'
      cases:
        0: |-
          placed_block(block_records.blocks[_index].name_text,
          block_records.blocks[_index].x, block_records.blocks[_index].y, block_records.blocks[_index].z,
          block_records.blocks[_index].direction,
          has_free_blocks and block_records.blocks[_index].is_free,
          _index == 0 ? 0 : blocks[_index - 1].next_free)
        1: |-
          placed_block(block_nodes.blocks[_index].placement.name_text,
          block_nodes.blocks[_index].placement.x, block_nodes.blocks[_index].placement.y,
          block_nodes.blocks[_index].placement.z, block_nodes.blocks[_index].placement.direction, false, 0)
        _: placed_block("", 0, 0, 0, 0, false, 0)
    repeat: expr
    repeat-expr: 'has_block_records ? block_records.blocks.size : has_block_nodes ? block_nodes.blocks.size : 0'
    doc: |
      The blocks that the author placed, in the order of `block_records.blocks`
      or `block_nodes.blocks`, which have the rest of each. A node that does not
      say what it is has an empty name; no real map has one.
  baked_blocks:
    pos: 0
    type: |-
      placed_block(baked_records.blocks[_index].name_text,
      baked_records.blocks[_index].x, baked_records.blocks[_index].y, baked_records.blocks[_index].z,
      baked_records.blocks[_index].direction,
      has_free_blocks and baked_records.blocks[_index].is_free,
      _index > 0 ? baked_blocks[_index - 1].next_free
      : has_free_blocks and blocks.size > 0 ? blocks.last.next_free : 0)
    repeat: expr
    repeat-expr: 'has_baked_records ? baked_records.blocks.size : 0'
    doc: The blocks that the game generated, in the order of `baked_records.blocks`.
  items:
    pos: 0
    type:
      switch-on: 'item_nodes.item_list.items[_index].has_placement ? 0 : 1'
      cases:
        0: |-
          placed_item(item_nodes.item_list.items[_index].placement.model_text,
          item_nodes.item_list.items[_index].placement.x, item_nodes.item_list.items[_index].placement.y,
          item_nodes.item_list.items[_index].placement.z, item_nodes.item_list.items[_index].placement.yaw,
          item_nodes.item_list.items[_index].placement.pitch, item_nodes.item_list.items[_index].placement.roll)
        _: placed_item("", 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    repeat: expr
    repeat-expr: 'has_item_nodes ? item_nodes.item_list.items.size : 0'
    doc: |
      In the order of `item_nodes.item_list.items`, which have the rest of each.
      A node that does not say what it is has an empty name; no real map has one.
  map_body:
    value: body.as<gbx_map>
    if: has_map_body
    -webide-parse-mode: lazy
  block_records:
    value: map_body.chunks[chunk_places.last.layout].body.as<gbx_block_layout>.block_list
    if: has_block_records
    -webide-parse-mode: lazy
  block_nodes:
    value: map_body.chunks[chunk_places.last.node_layout].body.as<gbx_block_node_layout>
    if: has_block_nodes
    -webide-parse-mode: lazy
    doc: TrackMania 1.0 has these in place of `block_records`.
  baked_records:
    value: |-
      map_body.chunks[chunk_places.last.baked].body.as<gbx_map_skippable>
      .body.as<gbx_block_baked_blocks>.block_list
    if: has_baked_records
    -webide-parse-mode: lazy
  item_nodes:
    value: map_body.chunks[chunk_places.last.items].body.as<gbx_map_skippable>.body.as<gbx_item_items>.content
    if: has_item_nodes
    -webide-parse-mode: lazy
  free_blocks:
    value: map_body.chunks[chunk_places.last.free_blocks].body.as<gbx_map_skippable>.body.as<gbx_block_free_blocks>
    if: has_free_blocks
    -webide-parse-mode: lazy
  chunk_places:
    pos: 0
    type: |-
      map_places(
      map_body.chunks[_index].key == 0x0304301f or map_body.chunks[_index].key == 0x03043013
      ? _index : _index == 0 ? -1 : chunk_places[_index - 1].layout,
      map_body.chunks[_index].key == 0x0304300f ? _index : _index == 0 ? -1 : chunk_places[_index - 1].node_layout,
      map_body.chunks[_index].key == 0x03043048 ? _index : _index == 0 ? -1 : chunk_places[_index - 1].baked,
      map_body.chunks[_index].key == 0x03043040 ? _index : _index == 0 ? -1 : chunk_places[_index - 1].items,
      map_body.chunks[_index].key == 0x0304305f ? _index : _index == 0 ? -1 : chunk_places[_index - 1].free_blocks)
    repeat: expr
    repeat-expr: map_body.chunks.size
    if: has_map_body
    doc: A search of the map's chunks. The last entry holds the result.
  has_map_body:
    value: header.is_map and not is_compressed
    -webide-parse-mode: lazy
  has_block_records:
    value: has_map_body and chunk_places.last.layout >= 0
    -webide-parse-mode: lazy
  has_block_nodes:
    value: has_map_body and chunk_places.last.node_layout >= 0
    -webide-parse-mode: lazy
  has_baked_records:
    value: has_map_body and chunk_places.last.baked >= 0
    -webide-parse-mode: lazy
  has_item_nodes:
    value: has_map_body and chunk_places.last.items >= 0
    -webide-parse-mode: lazy
  has_free_blocks:
    value: has_map_body and chunk_places.last.free_blocks >= 0
    -webide-parse-mode: lazy
types:
  placed_block:
    doc: |
      A block's name and place. `x`, `y` and `z` are the stored cell, with y up.
      From ManiaPlanet on, x and z are one more than the editor shows.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec}) {free_placement.this}'
    params:
      - {id: name, type: str}
      - {id: x, type: s4}
      - {id: y, type: s4}
      - {id: z, type: s4}
      - {id: direction, type: s4, doc: As in `gbx_block_block`.}
      - {id: is_free, type: bool, doc: 'The block is off the grid, and its cell means nothing.'}
      - {id: free_index, type: s4, doc: How many free blocks come before it.}
    instances:
      next_free:
        value: 'is_free ? free_index + 1 : free_index'
      free_placement:
        value: _root.free_blocks.placements[free_index]
        if: is_free
  placed_item:
    doc: An item's model, its position in metres with y up, and its rotation in radians.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    params:
      - {id: name, type: str}
      - {id: x, type: f8}
      - {id: y, type: f8}
      - {id: z, type: f8}
      - {id: yaw, type: f8}
      - {id: pitch, type: f8}
      - {id: roll, type: f8}
  map_places:
    doc: Where the last chunk of each kind is among those so far, or -1.
    params:
      - {id: layout, type: s4}
      - {id: node_layout, type: s4}
      - {id: baked, type: s4}
      - {id: items, type: s4}
      - {id: free_blocks, type: s4}
  place:
    doc: An index into a list, or -1.
    -webide-representation: '{index:dec}'
    params:
      - {id: index, type: s4}
  defined_string:
    doc: An entry of a string table.
    -webide-representation: '{text}'
    params:
      - {id: text, type: gbx_common_text}
  string_tally:
    doc: How many strings a list defines before one element, and within it.
    -webide-representation: '{before:dec} + {within:dec}'
    params:
      - {id: before, type: s4}
      - {id: within, type: s4}
      - {id: latest, type: s4, doc: The last element up to this one that defines any.}
  gbx_common_id:
    doc: |
      A "lookback string": a new string, the number of an earlier one, a plain
      number, or nothing. New strings are numbered from 1 in reading order,
      within one table. The table is the instance `strings` of the nearest type
      around the id that has one, such as the body or a header chunk.
  gbx_block_block:
    instances:
      name_text:
        value: |-
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.map_body.strings.num_texts
          ? _root.map_body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
  gbx_block_placement:
    instances:
      name_text:
        value: |-
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.map_body.strings.num_texts
          ? _root.map_body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
  gbx_item_item_placement:
    instances:
      model_text:
        value: |-
          (model.mark == 1 or model.mark == 2) and model.number > 0
          and model.number <= _root.item_nodes.strings.num_texts
          ? _root.item_nodes.strings.texts[model.number.as<s4> - 1].text.value : model.label
        -webide-parse-mode: lazy
  gbx_block_ref:
    instances:
      placement_places:
        pos: 0
        type: |-
          place(node.chunks[_index].key == 0x03057002 ? _index
          : _index == 0 ? -1 : placement_places[_index - 1].index)
        repeat: expr
        repeat-expr: node.chunks.size
        if: has_node
      has_node:
        value: can_hold_node and (next_word == 0x03057000 or next_word == 0x24007000)
      has_placement:
        value: has_node and placement_places.last.index >= 0
        -webide-parse-mode: lazy
      placement:
        value: node.chunks[placement_places.last.index].body.as<gbx_block_placement>
        if: has_placement
        -webide-parse-mode: lazy
  gbx_item:
    instances:
      placement_places:
        pos: 0
        type: |-
          place(chunks[_index].chunk_id == 0x03101002 ? _index
          : _index == 0 ? -1 : placement_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_placement:
        value: placement_places.last.index >= 0
        -webide-parse-mode: lazy
      placement:
        value: chunks[placement_places.last.index].body.as<gbx_item_item_placement>
        if: has_placement
        -webide-parse-mode: lazy
