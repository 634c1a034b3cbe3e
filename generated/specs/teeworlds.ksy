# Generated from the specs of mapksy by `make generate`. Do not edit.
meta:
  id: teeworlds
  title: Teeworlds, DDNet and PTUM map
  application:
    - Teeworlds
    - DDNet
  file-extension: map
  tags:
    - game
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  A map of Teeworlds 0.5 to 0.7 or of DDNet. PTUM maps are such maps, whose groups
  `#Zones` and `#Entities` tell a server where zones and entities are.

  `datafile` parses every byte of the file, and `sections` shows the same items by meaning.
  Open `sections`, then `entries`, then `body`; a layer's tiles and quads are
  inside it, and are inflated only when they are opened.
doc-ref:
  - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
  - https://github.com/ddnet/ddnet/blob/28baa427/src/engine/shared/map.cpp
seq:
  - id: datafile
    type: teeworlds_datafile
instances:
  sections:
    pos: 0
    type: teeworlds_map_section(datafile.item_types[_index])
    repeat: expr
    repeat-expr: datafile.num_item_types
  surveys:
    pos: 0
    type: 'teeworlds_map_survey(datafile.items[_index], _index > 0 and surveys[_index - 1].is_map, _index > 0 and surveys[_index - 1].is_wide, _index == 0 ? -1 : surveys[_index - 1].automapper_type, _index == 0 ? -1 : surveys[_index - 1].handles_type, _index == 0 ? -1 : surveys[_index - 1].group_extension_type)'
    repeat: expr
    repeat-expr: datafile.num_items
    doc: A scan of the items for the facts that `sections` needs. The last entry holds the result.
  is_map:
    value: datafile.num_item_types > 0 and datafile.num_items > 0 and ((datafile.item_types[0].type_id == 0 and datafile.item_types[0].count > 0) or surveys.last.is_map)
  first_uuid:
    value: 'datafile.num_item_types > 0 and datafile.item_types.last.type_id == 0xffff and datafile.item_types.last.count > 0 ? datafile.item_types.last.first : 0'
  uuids:
    pos: 0
    type: 'teeworlds_map_survey(datafile.items[(first_uuid + _index).as<s4>], true, false, _index == 0 ? -1 : uuids[_index - 1].automapper_type, _index == 0 ? -1 : uuids[_index - 1].handles_type, _index == 0 ? -1 : uuids[_index - 1].group_extension_type)'
    repeat: expr
    repeat-expr: datafile.num_items - first_uuid
    doc: The same scan, of only the items that can name a type.
  layers:
    pos: 0
    type: layer(sections[layer_places.last.index].entries[_index].body.as<teeworlds_layer>, _index)
    repeat: expr
    repeat-expr: 'sections.size > 0 and layer_places.last.index >= 0 ? sections[layer_places.last.index].entries.size : 0'
    doc: The layers of all groups, in the order by which groups refer to them.
  layer_places:
    pos: 0
    type: |-
      place(sections[_index].kind == teeworlds_items_kind::layer ? _index
      : _index == 0 ? -1 : layer_places[_index - 1].index)
    repeat: expr
    repeat-expr: sections.size
    doc: A search of `sections`. The last entry holds the result.
  group_items:
    value: sections[group_places.last.index].entries
    if: has_groups
    -webide-parse-mode: lazy
    doc: The items that hold the groups. Each group is the `body` of its item.
  has_groups:
    value: sections.size > 0 and group_places.last.index >= 0
    -webide-parse-mode: lazy
  group_places:
    pos: 0
    type: |-
      place(sections[_index].kind == teeworlds_items_kind::group ? _index
      : _index == 0 ? -1 : group_places[_index - 1].index)
    repeat: expr
    repeat-expr: sections.size
    doc: The same search, for the groups.
types:
  teeworlds_map_section:
    doc: The items of one type.
    -webide-representation: '{kind}'
    params:
      - id: range
        type: teeworlds_datafile_item_type
    instances:
      kind:
        value: 'range.count == 0 or not _root.is_map ? teeworlds_items_kind::unknown : range.type_id == 0 ? teeworlds_items_kind::version : range.type_id == 1 ? teeworlds_items_kind::info : range.type_id == 2 ? teeworlds_items_kind::image : range.type_id == 3 ? teeworlds_items_kind::envelope : range.type_id == 4 ? teeworlds_items_kind::group : range.type_id == 5 ? teeworlds_items_kind::layer : range.type_id == 6 ? teeworlds_items_kind::points : range.type_id == 7 ? teeworlds_items_kind::sound : range.type_id == 0xffff ? teeworlds_items_kind::uuid_type : range.type_id == _root.uuids.last.automapper_type ? teeworlds_items_kind::automapper : range.type_id == _root.uuids.last.handles_type ? teeworlds_items_kind::handles : range.type_id == _root.uuids.last.group_extension_type ? teeworlds_items_kind::group_extension : teeworlds_items_kind::unknown'
      entries:
        pos: 0
        type: teeworlds_map_entry(_root.datafile.items[(range.first + _index).as<s4>], kind)
        repeat: expr
        repeat-expr: range.count
  teeworlds_map_entry:
    doc: One item. An item of an unknown kind stays bytes.
    -webide-representation: '{body}'
    params:
      - id: item
        type: teeworlds_datafile_item
      - id: kind
        type: s4
        enum: teeworlds_items_kind
    instances:
      body:
        io: item._io
        pos: item.body_start
        size-eos: true
        type:
          switch-on: kind
          cases:
            teeworlds_items_kind::version: teeworlds_items_version
            teeworlds_items_kind::info: teeworlds_items_info(_root.datafile.blocks)
            teeworlds_items_kind::image: teeworlds_items_image(_root.datafile.blocks)
            teeworlds_items_kind::envelope: teeworlds_envelope
            teeworlds_items_kind::group: teeworlds_items_group
            teeworlds_items_kind::layer: teeworlds_layer(_root.datafile.blocks)
            teeworlds_items_kind::points: teeworlds_envelope_point_table(_root.surveys.last.is_wide)
            teeworlds_items_kind::sound: teeworlds_items_sound(_root.datafile.blocks)
            teeworlds_items_kind::uuid_type: teeworlds_items_uuid_type
            teeworlds_items_kind::automapper: teeworlds_items_automapper
            teeworlds_items_kind::handles: teeworlds_envelope_handle_table
            teeworlds_items_kind::group_extension: teeworlds_items_group_extension
        -webide-parse-mode: eager
  teeworlds_map_survey:
    doc: Facts about the whole map, collected from the items up to this one.
    -webide-representation: map {is_map}, wide points {is_wide}
    params:
      - id: item
        type: teeworlds_datafile_item
      - id: was_map
        type: bool
      - id: was_wide
        type: bool
      - id: earlier_automapper_type
        type: s4
      - id: earlier_handles_type
        type: s4
      - id: earlier_group_extension_type
        type: s4
    instances:
      envelope:
        io: item._io
        pos: item.body_start
        size-eos: true
        type: teeworlds_envelope
        if: is_envelope
      uuid:
        io: item._io
        pos: item.body_start
        size-eos: true
        type: teeworlds_items_uuid_type
        if: is_uuid
      is_envelope:
        value: item.type_id == 3 and item.body.size >= 16
      is_uuid:
        value: item.type_id == 0xffff and item.body.size >= 16
      is_map:
        value: was_map or item.type_id == 0 or (item.type_id == 5 and item.body.size >= 28)
        doc: A version item or a layer marks a map. The items of Teewars with these types are shorter.
      is_wide:
        value: was_wide or (is_envelope and envelope.has_wide_points)
      automapper_type:
        value: 'is_uuid and uuid.kind == teeworlds_items_kind::automapper ? item.id : earlier_automapper_type'
      handles_type:
        value: 'is_uuid and uuid.kind == teeworlds_items_kind::handles ? item.id : earlier_handles_type'
      group_extension_type:
        value: 'is_uuid and uuid.kind == teeworlds_items_kind::group_extension ? item.id : earlier_group_extension_type'
  teeworlds_datafile:
    doc: |
      The container of every Teeworlds and DDNet map: small items, grouped by type,
      and large data blocks that items refer to by number. This spec gives them no
      meaning; `teeworlds_map` does. Nothing is inflated until a block is opened.
    doc-ref:
      - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/datafile.md
      - https://github.com/ddnet/ddnet/blob/28baa427/src/engine/shared/datafile.cpp
    -webide-representation: stated size {stated_size:dec}, stated swap size {stated_swap_size:dec}, {num_item_types:dec} item types
    seq:
      - id: magic
        type: u4be
        valid:
          any-of:
            - 0x44415441
            - 0x41544144
        doc: '`DATA`, or `ATAD` from a big-endian machine. The rest is little-endian either way.'
      - id: version
        type: s4
        valid:
          any-of:
            - 3
            - 4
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
        type: teeworlds_datafile_item_type
        repeat: expr
        repeat-expr: num_item_types
      - id: item_offsets
        type: u4
        repeat: expr
        repeat-expr: num_items.as<u4>
        doc: From the end of these tables. An item reaches to the next offset.
      - id: block_offsets
        type: u4
        repeat: expr
        repeat-expr: num_blocks.as<u4>
        doc: From the end of the items. A block reaches to the next offset.
      - id: block_sizes
        type: s4
        repeat: expr
        repeat-expr: num_blocks.as<u4>
        if: version >= 4
        doc: The size of each block once inflated.
      - id: reserved_before_items
        size: 'num_items > 0 ? item_offsets[0] : items_end'
        doc: Empty in real files.
      - id: items
        size: '(_index + 1 < num_items ? item_offsets[_index + 1] : items_end) - item_offsets[_index]'
        type: teeworlds_datafile_item
        repeat: expr
        repeat-expr: num_items
      - id: reserved_before_blocks
        size: 'num_blocks > 0 ? block_offsets[0] : blocks_end'
        doc: Empty in real files.
      - id: blocks
        size: '(_index + 1 < num_blocks ? block_offsets[_index + 1] : blocks_end) - block_offsets[_index]'
        type: 'teeworlds_datafile_block(version >= 4, version >= 4 ? block_sizes[_index] : 0)'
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
  teeworlds_datafile_item_type:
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
  teeworlds_datafile_item:
    doc: A few 32-bit integers, whose meaning depends on the type.
    -webide-representation: type {type_id:dec}, id {id:dec}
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
  teeworlds_datafile_block:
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
        type: teeworlds_datafile_stream
        if: is_compressed
      uncompressed:
        pos: 0
        size-eos: true
        type: teeworlds_datafile_stream
        if: not is_compressed
      opened:
        value: 'is_compressed ? inflated : uncompressed'
        -webide-parse-mode: lazy
        doc: Items read the block through `opened._io`.
      data:
        io: opened._io
        pos: 0
        size-eos: true
  teeworlds_datafile_stream:
    doc: An empty type whose `_io` gives other types access to the data.
  teeworlds_envelope:
    doc: |
      An envelope item: a looping animation of a position, a colour or a volume. The
      points of all envelopes lie in one other item, a `point_table`.
    doc-ref:
      - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
      - https://github.com/ddnet/ddnet/blob/28baa427/src/game/map/render_map.cpp
    -webide-representation: '{channels} {name}: {count:dec} points'
    seq:
      - id: version
        type: s4
        doc: If any envelope has version 3, which Teeworlds 0.7 writes, every point of the map is a `wide_point`.
      - id: channels
        type: s4
        enum: teeworlds_envelope_channels
      - id: first
        type: s4
        doc: An index into the point table.
      - id: count
        type: s4
      - id: reserved
        type: s4
        if: _io.size - _io.pos == 4
        doc: The oldest editors wrote -1 here, and no name.
      - id: name
        type: teeworlds_common_long_name
        if: _io.size - _io.pos >= 32
      - id: is_synchronized
        type: s4
        if: version >= 2 and _io.size - _io.pos >= 4
        doc: Whether the client uses the server's clock instead of its own.
      - id: unknown_tail
        size-eos: true
    instances:
      has_wide_points:
        value: version >= 3
  teeworlds_envelope_point_table:
    doc: The points of all envelopes.
    -webide-representation: points
    params:
      - id: is_wide
        type: bool
    seq:
      - id: points
        type: teeworlds_envelope_point
        repeat: expr
        repeat-expr: _io.size / 24
        if: not is_wide
      - id: wide_points
        type: teeworlds_envelope_wide_point
        repeat: expr
        repeat-expr: _io.size / 88
        if: is_wide
      - id: unknown_tail
        size-eos: true
  teeworlds_envelope_handle_table:
    doc: DDNet's bezier handles, one entry for each point. It counts only if the two tables are equally long.
    -webide-representation: handles
    seq:
      - id: handles
        type: teeworlds_envelope_handles
        repeat: expr
        repeat-expr: _io.size / 64
      - id: unknown_tail
        size-eos: true
  teeworlds_envelope_point:
    doc: A value at a moment. The last point's time is the envelope's period.
    -webide-representation: '{time:dec} ms, {curve}'
    seq:
      - id: time
        type: s4
        doc: Milliseconds.
      - id: curve
        type: s4
        enum: teeworlds_envelope_curve
        doc: How the value changes until the next point. An unknown curve is linear.
      - id: values
        type: s4
        repeat: expr
        repeat-expr: 4
        doc: With 10 fraction bits. They are x, y and degrees clockwise; or red, green, blue and alpha; or the volume.
  teeworlds_envelope_wide_point:
    doc: A `point` with its bezier handles.
    -webide-representation: '{time:dec} ms, {curve}'
    seq:
      - id: time
        type: s4
      - id: curve
        type: s4
        enum: teeworlds_envelope_curve
      - id: values
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: handles
        type: teeworlds_envelope_handles
  teeworlds_envelope_handles:
    doc: |
      For each channel, the control points before and after a point, as distances from
      it in milliseconds and in values with 10 fraction bits.
    -webide-representation: handles
    seq:
      - id: in_time
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: in_value
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: out_time
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: out_value
        type: s4
        repeat: expr
        repeat-expr: 4
  teeworlds_items:
    doc: |
      The items of a map other than layers and envelopes. A field whose name ends in
      `_block` is the number of a data block, and negative for none.
    doc-ref:
      - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
      - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems.h
      - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems_ex.h
  teeworlds_items_version:
    doc: Marks a datafile as a map. The Teewars maps of 2007 lack it, and DDNet demands it.
    -webide-representation: version {version:dec}
    seq:
      - id: version
        type: s4
        doc: Always 1.
      - id: unknown_tail
        size-eos: true
  teeworlds_items_info:
    doc: Who made the map. The item is optional, and real texts exceed the editor's limits.
    -webide-representation: author block {author_block:dec}, map version block {map_version_block:dec}, credits block {credits_block:dec}
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
    seq:
      - id: version
        type: s4
      - id: author_block
        type: s4
      - id: map_version_block
        type: s4
      - id: credits_block
        type: s4
      - id: license_block
        type: s4
      - id: settings_block
        type: s4
        if: _io.size - _io.pos >= 4
        doc: DDNet only.
      - id: unknown_tail
        size-eos: true
    instances:
      author:
        pos: 0
        type: teeworlds_common_text_block(blocks, author_block)
      map_version:
        pos: 0
        type: teeworlds_common_text_block(blocks, map_version_block)
      credits:
        pos: 0
        type: teeworlds_common_text_block(blocks, credits_block)
      license:
        pos: 0
        type: teeworlds_common_text_block(blocks, license_block)
      settings:
        io: blocks[settings_block.as<s4>].opened._io
        pos: 0
        size-eos: true
        if: _io.size >= 24 and settings_block >= 0
        doc: Server commands, each ended by a NUL.
  teeworlds_items_image:
    doc: A texture. An external one is looked up by name among the game's own files.
    -webide-representation: '{name} {width:dec}x{height:dec}'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
    seq:
      - id: version
        type: s4
      - id: width
        type: s4
        doc: In pixels, like `height`.
      - id: height
        type: s4
      - id: is_external
        type: s4
      - id: name_block
        type: s4
        doc: The number of a data block, like every field that ends in `_block`.
      - id: pixels_block
        type: s4
      - id: format
        type: s4
        enum: teeworlds_items_pixel_format
        if: version >= 2 and _io.size - _io.pos >= 4
      - id: unknown_tail
        size-eos: true
    instances:
      name:
        pos: 0
        type: teeworlds_common_text_block(blocks, name_block)
        -webide-parse-mode: eager
      pixels:
        io: blocks[pixels_block].opened._io
        pos: 0
        size-eos: true
        if: is_external == 0
        doc: |
          Rows from the top, with a byte each for red, green, blue and, unless `format`
          says otherwise, alpha. One real map leaves alpha out without saying so.
  teeworlds_items_sound:
    doc: An Opus file. DDNet only.
    -webide-representation: '{name}'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
    seq:
      - id: version
        type: s4
      - id: is_external
        type: s4
        doc: Never set in practice, since the game has no map sounds of its own.
      - id: name_block
        type: s4
      - id: data_block
        type: s4
      - id: stated_size
        type: s4
        doc: Should be the size of the data. DDNet ignores it.
      - id: unknown_tail
        size-eos: true
    instances:
      name:
        pos: 0
        type: teeworlds_common_text_block(blocks, name_block)
        -webide-parse-mode: eager
      data:
        io: blocks[data_block].opened._io
        pos: 0
        size-eos: true
        if: is_external == 0
  teeworlds_items_group:
    doc: |
      Layers that scroll together. PTUM gives the names `#Zones`, `#Entities` and
      `#Generated` a meaning.
    -webide-representation: '{name}: {count:dec} layers'
    seq:
      - id: version
        type: s4
      - id: offset_x
        type: s4
      - id: offset_y
        type: s4
      - id: parallax_x
        type: s4
        doc: Percent of the camera's movement.
      - id: parallax_y
        type: s4
      - id: first
        type: s4
        doc: An index into the layers. Two groups can share a layer.
      - id: count
        type: s4
        doc: How many layers it has, from `first` on.
      - id: clip
        type: teeworlds_items_clip
        if: version >= 2 and _io.size - _io.pos >= 20
      - id: name
        type: teeworlds_common_name
        if: version >= 3 and _io.size - _io.pos >= 12
      - id: unknown_tail
        size-eos: true
    instances:
      has_name:
        value: version >= 3 and _io.size >= 60
  teeworlds_items_clip:
    doc: The rectangle outside which a group is not drawn, in world units.
    -webide-representation: is used {is_used:dec}, x {x:dec}, y {y:dec}
    seq:
      - id: is_used
        type: s4
      - id: x
        type: s4
      - id: y
        type: s4
      - id: width
        type: s4
      - id: height
        type: s4
  teeworlds_items_uuid_type:
    doc: |
      Gives a meaning to the item type whose number is this item's id. DDNet hands out
      the numbers from 0xfffe downwards, so they differ from file to file.
    -webide-representation: '{kind}'
    seq:
      - id: words
        type: u4
        repeat: expr
        repeat-expr: 4
        doc: Printed in order, in hexadecimal, these are the UUID. The default is that of the bezier handles.
      - id: unknown_tail
        size-eos: true
    instances:
      kind:
        value: 'words[0] == 0x3e1b2716 and words[1] == 0x178c3978 and words[2] == 0x9bd9b11a and words[3] == 0xe0410dd8 ? teeworlds_items_kind::automapper : words[0] == 0x3ab4f84d and words[1] == 0xd9cc3c78 and words[2] == 0xb5850d6c and words[3] == 0xcdb2e25c ? teeworlds_items_kind::handles : words[0] == 0x4a26ca1f and words[1] == 0x64bd30e3 and words[2] == 0x907a707e and words[3] == 0xacd1f080 ? teeworlds_items_kind::group_extension : teeworlds_items_kind::unknown'
  teeworlds_items_automapper:
    doc: The editor's rules for choosing the tiles of one layer.
    -webide-representation: group {group:dec}, layer {layer:dec}
    seq:
      - id: reserved
        type: s4
        doc: Meant as a version, but leftover memory in many files.
      - id: group
        type: s4
        doc: An index into the groups.
      - id: layer
        type: s4
        doc: An index into the group's layers.
      - id: config
        type: s4
        doc: An index into the image's rule sets; negative for none.
      - id: seed
        type: s4
      - id: flags
        type: s4
        doc: Bit 0 applies the rules after every edit.
      - id: unknown_tail
        size-eos: true
  teeworlds_items_group_extension:
    doc: More fields for the group at the same position. DDNet no longer reads or writes it.
    doc-ref: https://github.com/ddnet/ddnet/commit/5d886d80f8
    -webide-representation: parallax zoom {parallax_zoom:dec}
    seq:
      - id: version
        type: s4
      - id: parallax_zoom
        type: s4
        doc: Percent of the camera's zoom.
      - id: unknown_tail
        size-eos: true
  teeworlds_layer:
    doc: |
      A layer item: tiles, quads or sound sources, which lie in a data block. Writers
      added fields without raising the version, so an item's length counts too.
    doc-ref:
      - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
      - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems.h
    -webide-representation: '{body}'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
    seq:
      - id: reserved
        -orig-id: m_Version
        type: s4
        doc: Leftover memory in many files.
      - id: type
        type: s4
        enum: teeworlds_layer_layer_type
      - id: flags
        type: s4
        doc: Bit 0 marks a layer that is drawn only in high detail.
      - id: body
        size-eos: true
        type:
          switch-on: type
          cases:
            teeworlds_layer_layer_type::tiles: teeworlds_layer_tile_layer(blocks)
            teeworlds_layer_layer_type::quads: teeworlds_layer_quad_layer(blocks)
            teeworlds_layer_layer_type::old_sounds: teeworlds_layer_sound_layer(blocks, true)
            teeworlds_layer_layer_type::sounds: teeworlds_layer_sound_layer(blocks, false)
    instances:
      is_detail:
        value: (flags & 1) != 0
  teeworlds_layer_tile_layer:
    doc: A grid of tiles, row by row from the top left. It is scenery, or one of the physics layers.
    -webide-representation: '{kind} {name} {width:dec}x{height:dec}'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
    seq:
      - id: version
        type: s4
        doc: '3 adds the name. 4, from Teeworlds 0.7, run-length encodes the tiles; one file can mix 3 and 4.'
      - id: width
        type: s4
        doc: In tiles, like `height`.
      - id: height
        type: s4
      - id: flags
        type: s4
        doc: The value of a `tile_kind`. Mods give these bits meanings of their own.
      - id: color
        type: teeworlds_common_color
      - id: color_envelope
        type: s4
        doc: An index into the envelopes; negative for none.
      - id: color_offset
        type: s4
        doc: Milliseconds.
      - id: image
        type: s4
        doc: An index into the images; negative for none.
      - id: tiles_block
        -orig-id: m_Data
        type: s4
        doc: In DDNet's physics layers this is a grid of empty tiles, for clients that do not know them.
      - id: name
        type: teeworlds_common_name
        if: version >= 3 and _io.size - _io.pos >= 12
      - id: tele_block
        type: s4
        if: _io.size - _io.pos >= 4
        doc: DDNet added these five slots one by one. Those that `kind` does not use often hold leftover memory.
      - id: speedup_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: front_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: switch_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: tune_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: unknown_tail
        size-eos: true
    instances:
      num_slots:
        value: '(_io.size - (version >= 3 ? 60 : 48)) / 4'
      kind:
        value: '(flags & 1) != 0 ? teeworlds_layer_tile_kind::game : (flags & 2) != 0 and num_slots >= 1 and tele_block >= 0 ? teeworlds_layer_tile_kind::tele : (flags & 4) != 0 and num_slots >= 2 and speedup_block >= 0 ? teeworlds_layer_tile_kind::speedup : (flags & 8) != 0 and num_slots >= 3 and front_block >= 0 ? teeworlds_layer_tile_kind::front : (flags & 16) != 0 and num_slots >= 4 and switch_block >= 0 ? teeworlds_layer_tile_kind::switch : (flags & 32) != 0 and num_slots >= 5 and tune_block >= 0 ? teeworlds_layer_tile_kind::tune : teeworlds_layer_tile_kind::tiles'
        doc: If a flag is set but its block field is missing, the flag belongs to a mod and the layer is plain tiles.
      has_runs:
        value: version >= 4 and (kind == teeworlds_layer_tile_kind::tiles or kind == teeworlds_layer_tile_kind::game)
      num_tiles:
        value: 'width > 0 and height > 0 ? width * height : 0'
      len_speedup_tile:
        value: 'kind == teeworlds_layer_tile_kind::speedup and speedup_block < blocks.size and num_tiles > 0 and blocks[speedup_block.as<s4>].len_data == 4 * num_tiles ? 4 : 6'
        doc: DDRace's tiles grew in 2010 without a new version, so only the block's size tells.
      len_switch_tile:
        value: 'kind != teeworlds_layer_tile_kind::switch or switch_block >= blocks.size or num_tiles == 0 ? 4 : blocks[switch_block.as<s4>].len_data == 2 * num_tiles ? 2 : blocks[switch_block.as<s4>].len_data == 3 * num_tiles ? 3 : 4'
      has_old_tiles:
        value: len_speedup_tile < 6 or len_switch_tile < 4
      tiles:
        io: blocks[tiles_block].opened._io
        pos: 0
        type: teeworlds_layer_tile
        repeat: expr
        repeat-expr: num_tiles
        if: (kind == teeworlds_layer_tile_kind::tiles or kind == teeworlds_layer_tile_kind::game) and not has_runs
      runs:
        io: blocks[tiles_block].opened._io
        pos: 0
        type: teeworlds_layer_tile
        repeat: expr
        repeat-expr: blocks[tiles_block].len_data / 4
        if: has_runs
        doc: Each run stands for `skip + 1` tiles, and can reach into the next row.
      tele_tiles:
        io: blocks[tele_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_numbered_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: kind == teeworlds_layer_tile_kind::tele
      speedup_tiles:
        io: blocks[speedup_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_speedup_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: kind == teeworlds_layer_tile_kind::speedup and not has_old_tiles
      old_speedup_tiles:
        io: blocks[speedup_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_old_speedup_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: len_speedup_tile == 4
      front_tiles:
        io: blocks[front_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: kind == teeworlds_layer_tile_kind::front
      switch_tiles:
        io: blocks[switch_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_switch_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: kind == teeworlds_layer_tile_kind::switch and not has_old_tiles
      numbered_switch_tiles:
        io: blocks[switch_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_numbered_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: len_switch_tile == 2
      old_switch_tiles:
        io: blocks[switch_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_old_switch_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: len_switch_tile == 3
      tune_tiles:
        io: blocks[tune_block.as<s4>].opened._io
        pos: 0
        type: teeworlds_layer_numbered_tile
        repeat: expr
        repeat-expr: num_tiles.as<s4>
        if: kind == teeworlds_layer_tile_kind::tune
  teeworlds_layer_tile:
    doc: A tile of a plain, game or front layer.
    -webide-representation: '{index:dec}'
    seq:
      - id: index
        type: u1
        doc: A cell of the 16 by 16 image, or a `game_tile`. 0 is empty.
      - id: flags
        type: u1
        doc: A sum of `tile_flag` bits. The picture is mirrored first, and then turned by 90 degrees clockwise.
      - id: skip
        type: u1
        doc: In a run, how many copies follow. Otherwise 0.
      - id: reserved
        type: u1
  teeworlds_layer_numbered_tile:
    doc: A tile of a tele or tune layer, and of a switch layer until November 2010.
    -webide-representation: '{index:dec} #{number:dec}'
    seq:
      - id: number
        type: u1
        doc: Which teleporter or tune zone it belongs to.
      - id: index
        type: u1
  teeworlds_layer_speedup_tile:
    doc: A tile that pushes a player.
    -webide-representation: '{index:dec} force {force:dec}'
    seq:
      - id: force
        type: u1
      - id: max_speed
        type: u1
      - id: index
        type: u1
      - id: reserved
        type: u1
      - id: angle
        type: s2
        doc: Degrees.
  teeworlds_layer_old_speedup_tile:
    doc: DDRace's speedup tile of 2010. It has no index, and pushes if it has a force.
    doc-ref: https://github.com/ddnet/ddnet/commit/a02bceafed
    -webide-representation: force {force:dec}
    seq:
      - id: force
        type: u1
      - id: max_speed
        type: u1
        doc: Padding until September 2010.
      - id: angle
        type: s2
  teeworlds_layer_old_switch_tile:
    doc: |
      DDRace's switch tile of November 2010, before it had a delay.

      Not seen in a real file.
    doc-ref: https://github.com/ddnet/ddnet/commit/071fb6a5a3
    -webide-representation: '{index:dec} #{number:dec}'
    seq:
      - id: number
        type: u1
      - id: index
        type: u1
      - id: flags
        type: u1
  teeworlds_layer_switch_tile:
    doc: A switch, or something that a switch controls.
    -webide-representation: '{index:dec} #{number:dec}'
    seq:
      - id: number
        type: u1
      - id: index
        type: u1
      - id: flags
        type: u1
      - id: delay
        type: u1
  teeworlds_layer_quad_layer:
    doc: Textured four-cornered shapes. In PTUM they are also zones and entities.
    -webide-representation: '{name}: {num_quads:dec} quads'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
    seq:
      - id: version
        type: s4
      - id: num_quads
        type: s4
        doc: The block can hold more, but only this many count. DDNet's editor gives an empty layer one spare quad.
      - id: quads_block
        type: s4
        doc: The number of the data block that holds the quads.
      - id: image
        type: s4
        doc: An index into the images; negative for none.
      - id: name
        type: teeworlds_common_name
        if: version >= 2 and _io.size - _io.pos >= 12
      - id: unknown_tail
        size-eos: true
    instances:
      quads:
        io: blocks[quads_block].opened._io
        pos: 0
        type: teeworlds_layer_quad
        repeat: expr
        repeat-expr: num_quads
        if: num_quads > 0
  teeworlds_layer_quad:
    doc: The union of the triangles of corners 0, 1, 2 and 1, 2, 3.
    -webide-representation: quad at {pivot}
    seq:
      - id: corners
        type: teeworlds_common_fixed_point
        repeat: expr
        repeat-expr: 4
        doc: Top left, top right, bottom left and bottom right, unless it is turned or mirrored.
      - id: pivot
        type: teeworlds_common_fixed_point
      - id: colors
        type: teeworlds_common_color
        repeat: expr
        repeat-expr: 4
        doc: One for each corner. In the zone `icDamage`, InfClass takes the first one's green as the amount of damage.
      - id: texture
        type: teeworlds_common_fixed_point
        repeat: expr
        repeat-expr: 4
        doc: Each corner's place in the image, whose sides are 1024 long.
      - id: position_envelope
        type: s4
        doc: An index into the envelopes. Any negative number means none; TeeUniverse writes -2.
      - id: position_offset
        type: s4
        doc: Milliseconds that the client adds to the time. PTUM servers ignore it.
      - id: color_envelope
        type: s4
        doc: As `position_envelope`.
      - id: color_offset
        -orig-id: m_ColorEnvOffset
        type: s4
        doc: Milliseconds. The editor calls it "Color TO", and in `#Zones` it is the quad's zone index.
  teeworlds_layer_sound_layer:
    doc: Places where one sound is played. DDNet only.
    -webide-representation: '{name}: {num_sources:dec} sources'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
      - id: is_old
        type: bool
    seq:
      - id: version
        type: s4
      - id: num_sources
        type: s4
      - id: sources_block
        type: s4
      - id: sound
        type: s4
        doc: An index into the sounds; negative for none.
      - id: name
        type: teeworlds_common_name
        if: _io.size - _io.pos >= 12
      - id: unknown_tail
        size-eos: true
    instances:
      sources:
        io: blocks[sources_block].opened._io
        pos: 0
        type: teeworlds_layer_source
        repeat: expr
        repeat-expr: num_sources
        if: num_sources > 0 and not is_old
      old_sources:
        io: blocks[sources_block].opened._io
        pos: 0
        type: teeworlds_layer_old_source
        repeat: expr
        repeat-expr: num_sources.as<s4>
        if: num_sources > 0 and is_old
  teeworlds_layer_source:
    doc: An area in which a sound is heard.
    -webide-representation: source at {position}
    seq:
      - id: position
        type: teeworlds_common_fixed_point
      - id: is_looped
        type: s4
      - id: is_panned
        type: s4
      - id: delay
        type: s4
        doc: Seconds.
      - id: falloff
        type: s4
        doc: '0 to 255.'
      - id: position_envelope
        type: s4
        doc: An index into the envelopes; negative for none.
      - id: position_offset
        type: s4
        doc: Milliseconds.
      - id: sound_envelope
        type: s4
        doc: As `position_envelope`. It sets the volume.
      - id: sound_offset
        type: s4
        doc: Milliseconds.
      - id: shape
        type: s4
        enum: teeworlds_layer_shape
      - id: width
        type: s4
        doc: With 10 fraction bits. For a circle it is the radius, in whole units.
      - id: height
        type: s4
  teeworlds_layer_old_source:
    doc: |
      The first form of a sound source, which is a circle with panning and without falloff.

      Not seen in a real file.
    -webide-representation: source at {position}
    seq:
      - id: position
        type: teeworlds_common_fixed_point
      - id: is_looped
        type: s4
      - id: delay
        type: s4
      - id: radius
        type: s4
      - id: position_envelope
        type: s4
      - id: position_offset
        type: s4
      - id: sound_envelope
        type: s4
      - id: sound_offset
        type: s4
  teeworlds_common:
    doc: The names, texts, points and colours that the items of a map share.
    doc-ref: https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
  teeworlds_common_name:
    doc: |
      Up to 11 bytes of text in three integers: each holds four bytes, the first in
      its top bits, with 128 added to each. The twelfth byte counts as NUL, whatever
      it is. Editors cut a longer name silently, even inside a UTF-8 character.
    -webide-representation: '{text}'
    seq:
      - id: packed
        size: 12
    instances:
      letters:
        pos: 0
        type: teeworlds_common_letter((packed[_index ^ 3] & 0xff) ^ 128)
        repeat: expr
        repeat-expr: 11
      text:
        value: letters[0].text + letters[1].text + letters[2].text + letters[3].text + letters[4].text + letters[5].text + letters[6].text + letters[7].text + letters[8].text + letters[9].text + letters[10].text
        doc: For display. The name is the codes of `letters` up to the first 0, as UTF-8.
  teeworlds_common_long_name:
    doc: Up to 31 bytes of text in eight integers, packed like `name`.
    -webide-representation: '{text}'
    seq:
      - id: packed
        size: 32
    instances:
      letters:
        pos: 0
        type: teeworlds_common_letter((packed[_index ^ 3] & 0xff) ^ 128)
        repeat: expr
        repeat-expr: 31
      text:
        value: letters[0].text + letters[1].text + letters[2].text + letters[3].text + letters[4].text + letters[5].text + letters[6].text + letters[7].text + letters[8].text + letters[9].text + letters[10].text + letters[11].text + letters[12].text + letters[13].text + letters[14].text + letters[15].text + letters[16].text + letters[17].text + letters[18].text + letters[19].text + letters[20].text + letters[21].text + letters[22].text + letters[23].text + letters[24].text + letters[25].text + letters[26].text + letters[27].text + letters[28].text + letters[29].text + letters[30].text
        doc: For display. The name is the codes of `letters` up to the first 0, as UTF-8.
  teeworlds_common_letter:
    doc: A byte of a name.
    -webide-representation: '{text}'
    params:
      - id: code
        type: s4
    instances:
      text:
        value: 'code == 0 ? "" : code < 32 or code > 126 ? "?" : " !\u0022#$%&''()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\u005c]^_`abcdefghijklmnopqrstuvwxyz{|}~" .substring(code - 32, code - 31)'
  teeworlds_common_text_block:
    doc: A data block of text that ends in a NUL. It is meant to be UTF-8.
    -webide-representation: '{content}'
    params:
      - id: blocks
        type: teeworlds_datafile_block[]
      - id: number
        type: s4
    instances:
      content:
        value: blocks[number].data.to_s("UTF-8")
        if: number >= 0 and number < blocks.size and blocks[number].may_be_text
  teeworlds_common_fixed_point:
    doc: Two numbers with 10 fraction bits; divide by 1024. A tile is 32 units, and y grows downwards.
    -webide-representation: ({x:dec}, {y:dec}) / 1024
    seq:
      - id: x
        type: s4
      - id: y
        type: s4
  teeworlds_common_color:
    doc: Each channel is 0 to 255.
    -webide-representation: rgba({r:dec}, {g:dec}, {b:dec}, {a:dec})
    seq:
      - id: r
        type: s4
      - id: g
        type: s4
      - id: b
        type: s4
      - id: a
        type: s4
  layer:
    doc: A layer, with its group's name and its tiles of any kind. Quads and sound sources are in `item.body`.
    -webide-representation: '{item} in group "{group_name}"'
    params:
      - id: item
        type: teeworlds_layer
      - id: index
        type: s4
        doc: The layer's position in `layers`.
    instances:
      group_name:
        value: |-
          group_index >= 0 and _root.group_items[group_index].body.as<teeworlds_items_group>.has_name
          ? _root.group_items[group_index].body.as<teeworlds_items_group>.name.text : ""
        doc: |
          Such as `Game`, or PTUM's `#Zones` and `#Entities`. It is empty if the group has
          no name, and shows `?` for a byte that is not ASCII.
      group_index:
        value: '_root.has_groups ? group_places.last.index : -1'
        doc: The first of `group_items` that contains the layer, or -1.
      group_places:
        pos: 0
        type: |-
          place(_index > 0 and group_places[_index - 1].index >= 0 ? group_places[_index - 1].index
          : index >= _root.group_items[_index].body.as<teeworlds_items_group>.first
          and index - _root.group_items[_index].body.as<teeworlds_items_group>.first
          < _root.group_items[_index].body.as<teeworlds_items_group>.count ? _index : -1)
        repeat: expr
        repeat-expr: _root.group_items.size
        if: _root.has_groups
        doc: A search of `group_items`. The last entry holds the result.
      rows:
        pos: 0
        type: row(form, grid.width)
        repeat: expr
        repeat-expr: 'grid.num_tiles > 0 ? grid.height : 0'
        if: form >= 0 and not grid.has_runs
        doc: From the top. Runs reach from one row into the next, so a layer of runs has only `tiles`.
        io: |-
          form == 0 ? grid.blocks[grid.tiles_block].opened._io :
          form == 1 ? grid.blocks[grid.tiles_block].opened._io :
          form == 2 ? grid.blocks[grid.tele_block.as<s4>].opened._io :
          form == 3 ? grid.blocks[grid.speedup_block.as<s4>].opened._io :
          form == 4 ? grid.blocks[grid.speedup_block.as<s4>].opened._io :
          form == 5 ? grid.blocks[grid.front_block.as<s4>].opened._io :
          form == 6 ? grid.blocks[grid.switch_block.as<s4>].opened._io :
          form == 7 ? grid.blocks[grid.switch_block.as<s4>].opened._io :
          form == 8 ? grid.blocks[grid.switch_block.as<s4>].opened._io :
          grid.blocks[grid.tune_block.as<s4>].opened._io
      tiles:
        pos: 0
        repeat: expr
        if: form >= 0
        doc: The one list of `grid` that applies.
        type:
          switch-on: form
          cases:
            0: teeworlds_layer_tile
            1: teeworlds_layer_tile
            2: teeworlds_layer_numbered_tile
            3: teeworlds_layer_speedup_tile
            4: teeworlds_layer_old_speedup_tile
            5: teeworlds_layer_tile
            6: teeworlds_layer_switch_tile
            7: teeworlds_layer_numbered_tile
            8: teeworlds_layer_old_switch_tile
            9: teeworlds_layer_numbered_tile
        repeat-expr: |-
          form == 0 ? grid.num_tiles :
          form == 1 ? (grid.blocks[grid.tiles_block].len_data / 4) :
          form == 2 ? grid.num_tiles :
          form == 3 ? grid.num_tiles :
          form == 4 ? grid.num_tiles :
          form == 5 ? grid.num_tiles :
          form == 6 ? grid.num_tiles :
          form == 7 ? grid.num_tiles :
          form == 8 ? grid.num_tiles :
          grid.num_tiles
        io: |-
          form == 0 ? grid.blocks[grid.tiles_block].opened._io :
          form == 1 ? grid.blocks[grid.tiles_block].opened._io :
          form == 2 ? grid.blocks[grid.tele_block.as<s4>].opened._io :
          form == 3 ? grid.blocks[grid.speedup_block.as<s4>].opened._io :
          form == 4 ? grid.blocks[grid.speedup_block.as<s4>].opened._io :
          form == 5 ? grid.blocks[grid.front_block.as<s4>].opened._io :
          form == 6 ? grid.blocks[grid.switch_block.as<s4>].opened._io :
          form == 7 ? grid.blocks[grid.switch_block.as<s4>].opened._io :
          form == 8 ? grid.blocks[grid.switch_block.as<s4>].opened._io :
          grid.blocks[grid.tune_block.as<s4>].opened._io
      is_grid:
        value: item.type == teeworlds_layer_layer_type::tiles
      grid:
        value: item.body.as<teeworlds_layer_tile_layer>
        if: is_grid
        -webide-parse-mode: lazy
      form:
        -webide-parse-mode: lazy
        doc: Which list of `grid` applies, or -1.
        value: |-
          not is_grid ? -1 :
          ((grid.kind == teeworlds_layer_tile_kind::tiles or grid.kind == teeworlds_layer_tile_kind::game) and not grid.has_runs) ? 0 :
          grid.has_runs ? 1 :
          (grid.kind == teeworlds_layer_tile_kind::tele) ? 2 :
          (grid.kind == teeworlds_layer_tile_kind::speedup and not grid.has_old_tiles) ? 3 :
          (grid.len_speedup_tile == 4) ? 4 :
          (grid.kind == teeworlds_layer_tile_kind::front) ? 5 :
          (grid.kind == teeworlds_layer_tile_kind::switch and not grid.has_old_tiles) ? 6 :
          (grid.len_switch_tile == 2) ? 7 :
          (grid.len_switch_tile == 3) ? 8 :
          (grid.kind == teeworlds_layer_tile_kind::tune) ? 9 :
          -1
  row:
    doc: One row of tiles, from the left.
    -webide-representation: '{tiles}'
    params:
      - id: form
        type: s4
      - id: num_tiles
        type: s4
    seq:
      - id: tiles
        repeat: expr
        repeat-expr: num_tiles
        type:
          switch-on: form
          cases:
            0: teeworlds_layer_tile
            1: teeworlds_layer_tile
            2: teeworlds_layer_numbered_tile
            3: teeworlds_layer_speedup_tile
            4: teeworlds_layer_old_speedup_tile
            5: teeworlds_layer_tile
            6: teeworlds_layer_switch_tile
            7: teeworlds_layer_numbered_tile
            8: teeworlds_layer_old_switch_tile
            9: teeworlds_layer_numbered_tile
  place:
    doc: An index into a list, or -1.
    -webide-representation: '{index:dec}'
    params:
      - id: index
        type: s4
enums:
  teeworlds_envelope_channels:
    1: sound
    3: position
    4: color
  teeworlds_envelope_curve:
    0: step
    1: linear
    2: slow
    3: fast
    4: smooth
    5: bezier
  teeworlds_items_kind:
    -1: unknown
    0: version
    1: info
    2: image
    3: envelope
    4: group
    5: layer
    6: points
    7: sound
    65535: uuid_type
    0x00010000:
      id: automapper
      doc: This and the later kinds are named by UUID. Their numbers are this spec's own.
    0x00010001: handles
    0x00010002: group_extension
  teeworlds_items_pixel_format:
    0: rgb
    1: rgba
  teeworlds_layer_layer_type:
    2: tiles
    3: quads
    9: old_sounds
    10: sounds
  teeworlds_layer_tile_kind:
    0: tiles
    1: game
    2: tele
    4: speedup
    8: front
    16: switch
    32: tune
  teeworlds_layer_tile_flag:
    1: flip_x
    2: flip_y
    4: opaque
    8: rotate
  teeworlds_layer_game_tile:
    0: air
    1: solid
    2: death
    3: unhookable
    4: no_laser
    5: hook_through_cut
    6: hook_through
    7: jump
    9: freeze
    10: tele_in_evil
    11: unfreeze
    12: deep_freeze
    13: deep_unfreeze
    14: tele_in_weapon
    15: tele_in_hook
    16: wall_jump
    21: solo_on
    22: solo_off
    26: tele_in
    27: tele_out
    28: speedup
    30: tele_checkpoint_out
    32: refill_jumps
    33: start
    34: finish
    60: stop
    61: stop_both_ways
    62: stop_all_ways
    64: mover
    65: fast_mover
    66: hook_through_all
    67: hook_through_one_way
    68: tune
    192: spawn
    193: red_spawn
    194: blue_spawn
    195: red_flag
    196: blue_flag
    197: armor
    198: health
    199: shotgun
    200: grenade
    201: ninja
    202: rifle
    203: laser_fast_ccw
    204: laser_ccw
    205: laser_slow_ccw
    206: laser_still
    207: laser_slow_cw
    208: laser_cw
    209: laser_fast_cw
    210: laser_short
    211: laser_medium
    212: laser_long
    224: exploding_bullet
    225: bullet
    226: shotgun_armor
    227: grenade_armor
    228: ninja_armor
    229: rifle_armor
    240: door
  teeworlds_layer_shape:
    0: rectangle
    1: circle
