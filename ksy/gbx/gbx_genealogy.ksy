meta:
  id: gbx_genealogy
  title: GameBox terrain genealogies (CGameCtnZoneGenealogy)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The body of map chunk 043: for each column of the map, the terrain zones that
  were laid there, one over the other. It has thousands of nodes and a string
  table of its own, so it is decoded only when `content` is used.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnZoneGenealogy.chunkl
seq:
  - id: data
    size-eos: true
instances:
  content:
    pos: 0
    type: content
types:
  content:
    doc: The decoded chunk.
    seq:
      - id: reserved
        type: u4
        doc: Always 0.
      - id: len_terrain
        type: u4
      - id: terrain
        size: len_terrain
        type: terrain
  terrain:
    doc: The genealogies, one for each column of cells (size x times size z).
    -string-table: new
    -fast: true
    seq:
      - id: num_columns
        type: u4
      - id: columns
        -orig-id: ZoneGenealogy
        type: column
        repeat: expr
        repeat-expr: num_columns
  column:
    doc: A genealogy, which has no index here, or -1 for none.
    -webide-representation: '{node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        valid: -1
        if: next_word == -1
      - id: node
        type: genealogy
        if: next_word != -1
    instances:
      next_word:
        pos: _io.pos
        type: s4
  genealogy:
    doc: The zones of one column.
    -webide-representation: '{chunks}'
    -orig-id: CGameCtnZoneGenealogy
    seq:
      - id: class_id
        type: u4
        valid: 0x0311d000
      - id: chunks
        type: chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  chunk:
    doc: One chunk of a genealogy, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0311d001: selection
            0x0311d002: zones
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  selection:
    doc: Chunk 001, which does not name the zones.
    -unseen: true
    seq:
      - id: current_index
        type: s4
      - id: direction
        -orig-id: Dir
        type: u4
        doc: Quarter turns, from 0 for north.
  zones:
    doc: Chunk 002.
    -webide-representation: '{current_zone}'
    seq:
      - id: num_zones
        type: u4
      - id: zones
        -orig-id: ZoneIds
        type: gbx_common::opening_id
        repeat: expr
        repeat-expr: num_zones
        doc: Zone names such as `VoidToGrass`, the first laid first.
      - id: current_index
        type: s4
        doc: Real maps hold values beyond the end of `zones`, so it is no index into them.
      - id: direction
        -orig-id: Dir
        type: u4
        doc: Quarter turns, from 0 for north.
      - id: current_zone
        -orig-id: CurrentZoneId
        type: gbx_common::opening_id
