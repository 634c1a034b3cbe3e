-root: gbx_file
-with: [gbx_ghosts.yaml]
-steps: [add_tables, list_ghosts, find_chunks, name_chunks, defer_body, fill_replay_map]
-trimming:  # For codegen/bundle/pieces.py.
  ids: [key, modern_class_id]  # The instances that convert an older game's id.
  header-size: 13  # The class id of the file ends here at the latest.
  runs: [is_replay, is_ghost, is_clip]  # The header's tests for the files that need `root-instances`.
  root-instances: [replay, ghost, clip, ghosts, own_ghost, map, map_file, run_parts]
  edits:
    - - "# Generated from the specs of mapksy by `make generate`. Do not edit.\n"
      - "# This is mapksy's gbx.ksy, trimmed to the chunks of one file. For any other file, use gbx.ksy.\n"
    - - "\n  can_read_body:\n    value: not is_compressed\n"
      - |2

          wrong_file:
            value: '"This spec is trimmed to another file. Use the spec that came with this file, or gbx.ksy."'
            if: not is_right_file
          is_right_file:
            value: _io.size == {size}
          can_read_body:
            value: not is_compressed and is_right_file
meta:
  title: GameBox file (Trackmania)
  tags: [game]
doc: |
  A file of Nadeo's GameBox engine, such as the maps and replays of TrackMania
  (2003) to Trackmania (2020) and of ShootMania.

  The games compress the body with LZO1X, which this spec cannot decompress. For
  such a file, `needs_unpacking` says so and only the header is read.
  `mapksy unpack` and the page `unpack.html` decompress a file, and a program can
  use `gbx_lzo.ksy` on the original file.

  A map has `blocks`, `baked_blocks` and `items`, with their names as text. A
  replay, a ghost file or a clip has `ghosts`, and a replay also has `map`. The
  lists are empty for other files. The body is parsed when it is first used. In
  it, a name that occurred before is only a number: see `gbx_common_id`.
seq:
  - id: compressed_body
  - id: stored_body
    size-eos: true
    type: body_stream
    if: not is_compressed
    doc: The bytes of an uncompressed body, and of anything after it. Open `body`, `replay`, `ghost` or `clip`.
instances:
  needs_unpacking:
    value: '"The body is compressed. Unpack this file with unpack.html or mapksy unpack, or use gbx_lzo.ksy."'
    if: is_compressed
  can_read_body:
    value: not is_compressed
  opened_body:
    value: stored_body
    if: can_read_body
    -webide-parse-mode: lazy
    doc: The body is read through `opened_body._io`.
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
          _index == 0 ? 0 : blocks[_index - 1].next_free,
          parts.records.blocks[_index].is_shifted, 0, _index)
        1: |-
          placed_block(parts.nodes.blocks[_index].placement.name_text,
          parts.nodes.blocks[_index].placement.x, parts.nodes.blocks[_index].placement.y,
          parts.nodes.blocks[_index].placement.z, parts.nodes.blocks[_index].placement.direction,
          false, 0, false, 2, _index)
        _: placed_block("", 0, 0, 0, 0, false, 0, false, -1, _index)
    repeat: expr
    repeat-expr: |-
      not header.is_map ? 0
      : parts.has_records ? parts.records.blocks.size : parts.has_nodes ? parts.nodes.blocks.size : 0
    if: parts.parses_body
    doc: |
      The blocks that the author placed. A TrackMania 1.0 block without a placement
      chunk has an empty name and no `record`; no real map has one.
  baked_blocks:
    pos: 0
    type: |-
      placed_block(parts.baked.blocks[_index].name_text,
      parts.baked.blocks[_index].x, parts.baked.blocks[_index].y, parts.baked.blocks[_index].z,
      parts.baked.blocks[_index].direction,
      parts.has_free_blocks and parts.baked.blocks[_index].is_free,
      _index > 0 ? baked_blocks[_index - 1].next_free
      : parts.has_free_blocks and blocks.size > 0 ? blocks.last.next_free : 0,
      parts.baked.blocks[_index].is_shifted, 1, _index)
    repeat: expr
    repeat-expr: 'header.is_map and parts.has_baked ? parts.baked.blocks.size : 0'
    if: parts.parses_body
    doc: The blocks that the game generated, such as grass and pillars.
  items:
    pos: 0
    type:
      switch-on: 'parts.items.item_list.items[_index].has_placement ? 0 : 1'
      cases:
        0: |-
          placed_item(parts.items.item_list.items[_index].placement.model_text,
          parts.items.item_list.items[_index].placement.x.as<f8>,
          parts.items.item_list.items[_index].placement.y.as<f8>,
          parts.items.item_list.items[_index].placement.z.as<f8>,
          parts.items.item_list.items[_index].placement.yaw.as<f8>,
          parts.items.item_list.items[_index].placement.pitch.as<f8>,
          parts.items.item_list.items[_index].placement.roll.as<f8>,
          _index)
        _: placed_item("", 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, _index)
    repeat: expr
    repeat-expr: 'header.is_map and parts.has_items ? parts.items.item_list.items.size : 0'
    if: parts.parses_body
    doc: |
      The objects that are placed freely. An item without a placement chunk has an
      empty name and no `record`; no real map has one.
  parts:
    pos: 0
    type: map_parts
types:
  body_stream:
    doc: Parses nothing. It only provides the stream of the body.
  map_parts:
    doc: The chunks of the map, or of a replay's map, that `blocks`, `baked_blocks` and `items` are made from.
    instances:
      body:
        value: |-
          _root.header.is_replay ? _root.map.body :
          _root.body
        if: has_body
        -webide-parse-mode: lazy
      parses_body:
        value: not _root.header.is_map or not has_body or body.chunks.size > 0
        doc: |
          Always true. A list tests it first, so that a damaged body fails before the
          list is created. JavaScript would otherwise cache an empty list.
      records:
        value: body.chunks[places.last.layout].body.as<gbx_block_layout>.block_list
        if: has_records
        -webide-parse-mode: lazy
      nodes:
        value: body.chunks[places.last.node_layout].body.as<gbx_block_node_layout>
        if: has_nodes
        -webide-parse-mode: lazy
        doc: TrackMania 1.0 has these in place of `records`.
      baked:
        value: |-
          body.chunks[places.last.baked].body.as<gbx_map_skippable>
          .body.as<gbx_block_baked_blocks>.block_list
        if: has_baked
        -webide-parse-mode: lazy
      items:
        value: body.chunks[places.last.items].body.as<gbx_map_skippable>.body.as<gbx_item_items>.content
        if: has_items
        -webide-parse-mode: lazy
      free_blocks:
        value: body.chunks[places.last.free_blocks].body.as<gbx_map_skippable>.body.as<gbx_block_free_blocks>
        if: has_free_blocks
        -webide-parse-mode: lazy
      places:
        pos: 0
        type: |-
          map_places(
          body.chunks[_index].key == 0x0304301f or body.chunks[_index].key == 0x03043013
          ? _index : _index == 0 ? -1 : places[_index - 1].layout,
          body.chunks[_index].key == 0x0304300f ? _index : _index == 0 ? -1 : places[_index - 1].node_layout,
          body.chunks[_index].key == 0x03043048 ? _index : _index == 0 ? -1 : places[_index - 1].baked,
          body.chunks[_index].key == 0x03043040 ? _index : _index == 0 ? -1 : places[_index - 1].items,
          body.chunks[_index].key == 0x0304305f ? _index : _index == 0 ? -1 : places[_index - 1].free_blocks)
        repeat: expr
        repeat-expr: body.chunks.size
        if: has_body
        doc: A search of the map's chunks. The last entry holds the result.
      has_body:
        value: |-
          _root.header.is_replay ? _root.run_parts.has_map and _root.map.header.is_map and _root.map.can_read_body :
          _root.header.is_map and _root.can_read_body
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
      A block's name and place, with y up. `cell_x`, `cell_y` and `cell_z` are the
      cell that the editor shows, and `x`, `y` and `z` are the stored numbers. A free
      block has no cell: its position is `free_placement`.
    -webide-representation: '{name} {cell_text} {free_placement.this}'
    params:
      - {id: name, type: str}
      - {id: x, type: s4}
      - {id: y, type: s4}
      - {id: z, type: s4}
      - {id: direction, type: s4, doc: As in `gbx_block_block`.}
      - {id: is_free, type: bool, doc: 'The block is off the grid, and its cell means nothing.'}
      - {id: free_index, type: s4, doc: How many free blocks come before it.}
      - {id: is_shifted, type: bool, doc: 'From ManiaPlanet on, the stored x and z are one more than the cell.'}
      - {id: source, type: s4, doc: '0 for `parts.records`, 1 for `parts.baked`, 2 for `parts.nodes`, -1 for none.'}
      - {id: index, type: s4, doc: The block's position in its list.}
    instances:
      cell_x:
        value: 'is_shifted ? x - 1 : x'
        if: not is_free
      cell_y:
        value: y
        if: not is_free
      cell_z:
        value: 'is_shifted ? z - 1 : z'
        if: not is_free
      cell_text:
        value: 'is_free ? "free" : "(" + cell_x.as<s4>.to_s + ", " + y.to_s + ", " + cell_z.as<s4>.to_s + ")"'
        doc: For display.
      record:
        value: |-
          source == 0 ? _root.parts.records.blocks[index].as<struct>
          : source == 1 ? _root.parts.baked.blocks[index].as<struct>
          : _root.parts.nodes.blocks[index].placement.as<struct>
        if: source >= 0
        -webide-parse-mode: lazy
        doc: |
          A `gbx_block_block`, with the flags, skin and waypoint. In TrackMania 1.0 it is
          a `gbx_block_placement`, which has flags but no skin or waypoint.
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
      - {id: index, type: s4, doc: The item's position in its list.}
    instances:
      record:
        value: _root.parts.items.item_list.items[index].placement
        if: _root.parts.items.item_list.items[index].has_placement
        -webide-parse-mode: lazy
        doc: The item's flags, skin, waypoint, pivot and scale.
  map_places:
    doc: The index of the last chunk of each kind up to this one, or -1.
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
  value_count:
    doc: How many strings or other values one element of a list has.
    -webide-representation: '{count:dec}'
    params:
      - {id: count, type: s4}
  value_finder:
    doc: Numbers the values in all elements of a list, and finds each value's element without a search.
    -webide-representation: '{total:dec} values'
    params:
      - {id: counts, type: 'value_count[]'}
    instances:
      tallies:
        pos: 0
        type: |-
          value_tally(_index == 0 ? 0 : tallies[_index - 1].before + tallies[_index - 1].within,
          counts[_index].count, _index == 0 or counts[_index].count > 0 ? _index : tallies[_index - 1].latest)
        repeat: expr
        repeat-expr: counts.size
      total:
        value: '(tallies.size == 0 ? 0 : tallies.last.before + tallies.last.within).as<s4>'
      sources:
        pos: 0
        type: |-
          place(_index == 0 ? tallies.last.latest
          : tallies[sources[_index - 1].index].before < total - _index ? sources[_index - 1].index
          : tallies[sources[_index - 1].index - 1].latest)
        repeat: expr
        repeat-expr: total
        doc: The element of each value, from the last value to the first. It follows `latest` backwards.
      places:
        pos: 0
        type: |-
          value_place(sources[total - 1 - _index].index,
          _index - tallies[sources[total - 1 - _index].index].before)
        repeat: expr
        repeat-expr: total
  value_place:
    doc: The element of a list that has a value, and how many values come before it in that element.
    -webide-representation: '{element:dec}, {offset:dec}'
    params:
      - {id: element, type: s4}
      - {id: offset, type: s4}
  value_tally:
    doc: How many strings or other values a list has before one element, and within that element.
    -webide-representation: '{before:dec} + {within:dec}'
    params:
      - {id: before, type: s4}
      - {id: within, type: s4}
      - {id: latest, type: s4, doc: The last element up to this one that has any.}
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
  gbx_map_marker_or_unlimiter:
    -name: unknown_055
    -webide-representation: '{unlimiter}'
  gbx_unlimiter_legacy:
    -webide-representation: TMUnlimiter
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
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.parts.body.strings.num_texts
          ? _root.parts.body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
  gbx_block_placement:
    instances:
      name_text:
        value: |-
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.parts.body.strings.num_texts
          ? _root.parts.body.strings.texts[name.number.as<s4> - 1].text.value : name.label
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
    -find:
      list: node.chunks
      chunk: gbx_block_chunk
      if: has_node
      bodies: {placement: gbx_block_placement}
    instances:
      has_node:
        value: can_hold_node and (next_word == 0x03057000 or next_word == 0x24007000)
  gbx_item:
    -find:
      chunk: gbx_item_chunk
      bodies: {placement: gbx_item_item_placement}
