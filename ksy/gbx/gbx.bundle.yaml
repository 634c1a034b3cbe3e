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
      switch-on: 'parts.has_records ? 0 : parts.nodes.blocks[_index].has_placement ? 1 : 2'
      cases:
        0: |-
          placed_block(parts.records.blocks[_index].name_text,
          parts.records.blocks[_index].x, parts.records.blocks[_index].y, parts.records.blocks[_index].z,
          parts.records.blocks[_index].direction,
          parts.has_free_blocks and parts.records.blocks[_index].is_free,
          _index == 0 ? 0 : blocks[_index - 1].next_free)
        1: |-
          placed_block(parts.nodes.blocks[_index].placement.name_text,
          parts.nodes.blocks[_index].placement.x, parts.nodes.blocks[_index].placement.y,
          parts.nodes.blocks[_index].placement.z, parts.nodes.blocks[_index].placement.direction, false, 0)
        _: placed_block("", 0, 0, 0, 0, false, 0)
    repeat: expr
    repeat-expr: 'parts.has_records ? parts.records.blocks.size : parts.has_nodes ? parts.nodes.blocks.size : 0'
    doc: |
      The blocks that the author placed, in the order of `parts.records.blocks`
      or `parts.nodes.blocks`, which have the rest of each. A node that does not
      say what it is has an empty name; no real map has one.
  baked_blocks:
    pos: 0
    type: |-
      placed_block(parts.baked.blocks[_index].name_text,
      parts.baked.blocks[_index].x, parts.baked.blocks[_index].y, parts.baked.blocks[_index].z,
      parts.baked.blocks[_index].direction,
      parts.has_free_blocks and parts.baked.blocks[_index].is_free,
      _index > 0 ? baked_blocks[_index - 1].next_free
      : parts.has_free_blocks and blocks.size > 0 ? blocks.last.next_free : 0)
    repeat: expr
    repeat-expr: 'parts.has_baked ? parts.baked.blocks.size : 0'
    doc: The blocks that the game generated, in the order of `parts.baked.blocks`.
  items:
    pos: 0
    type:
      switch-on: 'parts.items.item_list.items[_index].has_placement ? 0 : 1'
      cases:
        0: |-
          placed_item(parts.items.item_list.items[_index].placement.model_text,
          parts.items.item_list.items[_index].placement.x, parts.items.item_list.items[_index].placement.y,
          parts.items.item_list.items[_index].placement.z, parts.items.item_list.items[_index].placement.yaw,
          parts.items.item_list.items[_index].placement.pitch, parts.items.item_list.items[_index].placement.roll)
        _: placed_item("", 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)
    repeat: expr
    repeat-expr: 'parts.has_items ? parts.items.item_list.items.size : 0'
    doc: |
      In the order of `parts.items.item_list.items`, which have the rest of each.
      A node that does not say what it is has an empty name; no real map has one.
  parts:
    pos: 0
    type: map_parts
types:
  map_parts:
    doc: The chunks of a map that `blocks`, `baked_blocks` and `items` are made from.
    instances:
      records:
        value: _root.body.chunks[places.last.layout].body.as<gbx_block_layout>.block_list
        if: has_records
        -webide-parse-mode: lazy
      nodes:
        value: _root.body.chunks[places.last.node_layout].body.as<gbx_block_node_layout>
        if: has_nodes
        -webide-parse-mode: lazy
        doc: TrackMania 1.0 has these in place of `records`.
      baked:
        value: |-
          _root.body.chunks[places.last.baked].body.as<gbx_map_skippable>
          .body.as<gbx_block_baked_blocks>.block_list
        if: has_baked
        -webide-parse-mode: lazy
      items:
        value: _root.body.chunks[places.last.items].body.as<gbx_map_skippable>.body.as<gbx_item_items>.content
        if: has_items
        -webide-parse-mode: lazy
      free_blocks:
        value: _root.body.chunks[places.last.free_blocks].body.as<gbx_map_skippable>.body.as<gbx_block_free_blocks>
        if: has_free_blocks
        -webide-parse-mode: lazy
      places:
        pos: 0
        type: |-
          map_places(
          _root.body.chunks[_index].key == 0x0304301f or _root.body.chunks[_index].key == 0x03043013
          ? _index : _index == 0 ? -1 : places[_index - 1].layout,
          _root.body.chunks[_index].key == 0x0304300f ? _index : _index == 0 ? -1 : places[_index - 1].node_layout,
          _root.body.chunks[_index].key == 0x03043048 ? _index : _index == 0 ? -1 : places[_index - 1].baked,
          _root.body.chunks[_index].key == 0x03043040 ? _index : _index == 0 ? -1 : places[_index - 1].items,
          _root.body.chunks[_index].key == 0x0304305f ? _index : _index == 0 ? -1 : places[_index - 1].free_blocks)
        repeat: expr
        repeat-expr: _root.body.chunks.size
        if: has_body
        doc: A search of the map's chunks. The last entry holds the result.
      has_body:
        value: _root.header.is_map and not _root.is_compressed
      has_records:
        value: has_body and places.last.layout >= 0
      has_nodes:
        value: has_body and places.last.node_layout >= 0
      has_baked:
        value: has_body and places.last.baked >= 0
      has_items:
        value: has_body and places.last.items >= 0
      has_free_blocks:
        value: has_body and places.last.free_blocks >= 0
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
        value: _root.parts.free_blocks.placements[free_index]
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
  gbx_common_text:
    -webide-representation: '"{value}"'
  gbx_map_info_vehicle:
    -webide-representation: '"{model}"'
  gbx_header:
    -webide-representation: '{root_class}, body {body_compression}'
  gbx_script_metadata:
    -webide-representation: '{node}'
  gbx_script_metadata_node:
    -webide-representation: '{chunks}'
  gbx_genealogy:
    -webide-representation: terrain zones
  gbx_lightmap:
    -webide-representation: computed shadows
  gbx_block_free_blocks:
    -webide-representation: a position for each free block
  gbx_map_elements_colors:
    -webide-representation: one for each block and item
  gbx_map_elements_lightmap_qualities:
    -webide-representation: one for each block and item
  gbx_map_elements_animation_offsets:
    -webide-representation: one for each item
  gbx_map_elements_foreground_skins:
    -webide-representation: one for each item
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
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.body.strings.num_texts
          ? _root.body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
  gbx_block_placement:
    instances:
      name_text:
        value: |-
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.body.strings.num_texts
          ? _root.body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
  gbx_item_item_placement:
    instances:
      model_text:
        value: |-
          (model.mark == 1 or model.mark == 2) and model.number > 0
          and model.number <= _root.parts.items.strings.num_texts
          ? _root.parts.items.strings.texts[model.number.as<s4> - 1].text.value : model.label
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
