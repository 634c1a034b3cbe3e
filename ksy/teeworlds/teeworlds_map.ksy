meta:
  id: teeworlds_map
  title: Teeworlds, DDNet and PTUM map
  application:
    - Teeworlds
    - DDNet
  file-extension: map
  license: MIT
  ks-version: 0.11
  imports:
    - teeworlds_datafile
    - teeworlds_envelope
    - teeworlds_items
    - teeworlds_layer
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
    type: section(datafile.item_types[_index])
    repeat: expr
    repeat-expr: datafile.num_item_types
  surveys:
    pos: 0
    type: >-
      survey(datafile.items[_index],
      _index > 0 and surveys[_index - 1].is_map,
      _index > 0 and surveys[_index - 1].is_wide,
      _index == 0 ? -1 : surveys[_index - 1].automapper_type,
      _index == 0 ? -1 : surveys[_index - 1].handles_type,
      _index == 0 ? -1 : surveys[_index - 1].group_extension_type)
    repeat: expr
    repeat-expr: datafile.num_items
    doc: A scan of the items for the facts that `sections` needs. The last entry holds the result.
  is_map:
    value: >-
      datafile.num_item_types > 0 and datafile.num_items > 0
      and ((datafile.item_types[0].type_id == 0 and datafile.item_types[0].count > 0) or surveys.last.is_map)
  first_uuid:
    value: >-
      datafile.num_item_types > 0 and datafile.item_types.last.type_id == 0xffff and datafile.item_types.last.count > 0
      ? datafile.item_types.last.first : 0
  uuids:
    pos: 0
    type: >-
      survey(datafile.items[first_uuid + _index], true, false,
      _index == 0 ? -1 : uuids[_index - 1].automapper_type,
      _index == 0 ? -1 : uuids[_index - 1].handles_type,
      _index == 0 ? -1 : uuids[_index - 1].group_extension_type)
    repeat: expr
    repeat-expr: datafile.num_items - first_uuid
    doc: The same scan, of only the items that can name a type.
types:
  section:
    doc: The items of one type.
    -webide-representation: '{kind}'
    params:
      - id: range
        type: teeworlds_datafile::item_type
    instances:
      kind:
        value: >-
          range.count == 0 or not _root.is_map ? teeworlds_items::kind::unknown
          : range.type_id == 0 ? teeworlds_items::kind::version
          : range.type_id == 1 ? teeworlds_items::kind::info
          : range.type_id == 2 ? teeworlds_items::kind::image
          : range.type_id == 3 ? teeworlds_items::kind::envelope
          : range.type_id == 4 ? teeworlds_items::kind::group
          : range.type_id == 5 ? teeworlds_items::kind::layer
          : range.type_id == 6 ? teeworlds_items::kind::points
          : range.type_id == 7 ? teeworlds_items::kind::sound
          : range.type_id == 0xffff ? teeworlds_items::kind::uuid_type
          : range.type_id == _root.uuids.last.automapper_type ? teeworlds_items::kind::automapper
          : range.type_id == _root.uuids.last.handles_type ? teeworlds_items::kind::handles
          : range.type_id == _root.uuids.last.group_extension_type ? teeworlds_items::kind::group_extension
          : teeworlds_items::kind::unknown
      entries:
        pos: 0
        type: entry(_root.datafile.items[range.first + _index], kind)
        repeat: expr
        repeat-expr: range.count
  entry:
    doc: One item. An item of an unknown kind stays bytes.
    -webide-representation: '{body}'
    params:
      - id: item
        type: teeworlds_datafile::item
      - id: kind
        type: s4
        enum: teeworlds_items::kind
    instances:
      body:
        io: item._io
        pos: item.body_start
        size-eos: true
        type:
          switch-on: kind
          cases:
            teeworlds_items::kind::version: teeworlds_items::version
            teeworlds_items::kind::info: teeworlds_items::info(_root.datafile.blocks)
            teeworlds_items::kind::image: teeworlds_items::image(_root.datafile.blocks)
            teeworlds_items::kind::envelope: teeworlds_envelope
            teeworlds_items::kind::group: teeworlds_items::group
            teeworlds_items::kind::layer: teeworlds_layer(_root.datafile.blocks)
            teeworlds_items::kind::points: teeworlds_envelope::point_table(_root.surveys.last.is_wide)
            teeworlds_items::kind::sound: teeworlds_items::sound(_root.datafile.blocks)
            teeworlds_items::kind::uuid_type: teeworlds_items::uuid_type
            teeworlds_items::kind::automapper: teeworlds_items::automapper
            teeworlds_items::kind::handles: teeworlds_envelope::handle_table
            teeworlds_items::kind::group_extension: teeworlds_items::group_extension
        -webide-parse-mode: eager
  survey:
    doc: Facts about the whole map, collected from the items up to this one.
    -webide-representation: 'map {is_map}, wide points {is_wide}'
    params:
      - id: item
        type: teeworlds_datafile::item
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
        type: teeworlds_items::uuid_type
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
        value: >-
          is_uuid and uuid.kind == teeworlds_items::kind::automapper
          ? item.id : earlier_automapper_type
      handles_type:
        value: >-
          is_uuid and uuid.kind == teeworlds_items::kind::handles
          ? item.id : earlier_handles_type
      group_extension_type:
        value: >-
          is_uuid and uuid.kind == teeworlds_items::kind::group_extension
          ? item.id : earlier_group_extension_type
