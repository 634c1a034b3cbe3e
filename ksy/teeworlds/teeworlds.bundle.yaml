-root: teeworlds_map
-steps: [join_tile_lists]
meta:
  tags: [game]
instances:
  layers:
    pos: 0
    type: layer(sections[layer_places.last.index].entries[_index].body.as<teeworlds_layer>)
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
types:
  layer:
    doc: A layer, with its tiles at hand whatever their kind. Quads and sound sources are in `item.body`.
    -webide-representation: '{item}'
    params:
      - {id: item, type: teeworlds_layer}
    instances:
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
