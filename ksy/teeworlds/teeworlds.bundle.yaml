-root: teeworlds_map
-steps: [join_tile_lists]
meta:
  tags: [game]
instances:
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
  layer:
    doc: A layer, with its group's name and its tiles of any kind. Quads and sound sources are in `item.body`.
    -webide-representation: '{item} in group "{group_name}"'
    params:
      - {id: item, type: teeworlds_layer}
      - {id: index, type: s4, doc: The layer's position in `layers`.}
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
      tiles:
        pos: 0
        repeat: expr
        if: form >= 0
        doc: The one list of `grid` that applies.
      is_grid:
        value: item.type == teeworlds_layer_layer_type::tiles
      grid:
        value: item.body.as<teeworlds_layer_tile_layer>
        if: is_grid
        -webide-parse-mode: lazy
      form:
        -webide-parse-mode: lazy
        doc: Which list of `grid` applies, or -1.
  teeworlds_items_group:
    instances:
      has_name:
        value: version >= 3 and _io.size >= 60
  row:
    doc: One row of tiles, from the left.
    -webide-representation: '{tiles}'
    params:
      - {id: form, type: s4}
      - {id: num_tiles, type: s4}
    seq:
      - {id: tiles, repeat: expr, repeat-expr: num_tiles}
  place:
    doc: An index into a list, or -1.
    -webide-representation: '{index:dec}'
    params:
      - {id: index, type: s4}
