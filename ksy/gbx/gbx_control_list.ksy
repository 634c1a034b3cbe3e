meta:
  id: gbx_control_list
  title: GameBox interface list (CControlList)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  A table on the screen, in which replays of TrackMania Nations ESWC and earlier
  games show stunts and checkpoints. Most of its chunks are those of its base
  classes. The layouts are those of the one real file: where a base class could
  hold further nodes, none is accepted.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlList.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlContainer.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlBase.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneMobil.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneObject.chunkl
-orig-id: CControlList
-fast: false
seq:
  - id: class_id
    type: u4
    valid: 0x0700f000
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to an interface list, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_control_list
        if: can_hold_node and next_word == 0x0700f000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of an interface list, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0a005001: object_name
            0x0a005002: unknown_word
            0x0a005003: gbx_common::null_ref
            0x0a005004: unknown_word
            0x0a011003: nothing_held
            0x0a011004: gbx_common::null_ref
            0x0a011005: nothing_held
            0x0a011006: gbx_common::null_ref
            0x0700100c: data_source
            0x0700100e: bounding_box
            0x0700100f: unknown_label
            0x07001010: style_link
            0x07002005: container_rules
            0x0700f007: column_list
            0x0700f00a: list_spacing
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  outside_ref:
    doc: A reference to a node of the reference table, such as a style among the game's files.
    -webide-representation: 'node {index:dec}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
  object_name:
    doc: Chunk 0x0A005001.
    seq:
      - id: name
        type: gbx_common::opening_id
  unknown_word:
    doc: Chunks 0x0A005002 and 0x0A005004.
    seq:
      - id: unknown
        type: s4
  nothing_held:
    doc: Chunks 0x0A011003 and 0x0A011005, without linked objects and without a model.
    seq:
      - id: reserved
        type: u4
        valid: 0
  data_source:
    doc: Chunk 0x0700100C.
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: member
        -orig-id: StackText
        type: gbx_common::text
        doc: What the list shows, such as `EventItems`.
  bounding_box:
    doc: Chunk 0x0700100E.
    seq:
      - id: centre
        type: gbx_common::vec3
      - id: half_size
        type: gbx_common::vec3
      - id: layout
        type: outside_ref
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 2
  unknown_label:
    doc: Chunk 0x0700100F.
    seq:
      - id: unknown
        type: gbx_common::text
  style_link:
    doc: Chunk 0x07001010.
    seq:
      - id: unknown
        type: outside_ref
      - id: style
        type: outside_ref
        if: unknown.index == -1
  container_rules:
    doc: Chunk 0x07002005.
    seq:
      - id: accepts_own_controls
        type: u4
      - id: uses_script
        type: u4
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
  column_list:
    doc: Chunk 007.
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 7
      - id: num_columns
        type: u4
      - id: columns
        type: list_column
        repeat: expr
        repeat-expr: num_columns
  list_column:
    doc: One column.
    -webide-representation: '{member}'
    seq:
      - id: member
        type: gbx_common::text
      - id: unknown_1
        type: f4
      - id: style
        type: outside_ref
      - id: unknown_2
        type: gbx_common::opening_id
      - id: unknown_3
        type: u4
  list_spacing:
    doc: Chunk 00A.
    seq:
      - id: unknown_1
        type: f4
        repeat: expr
        repeat-expr: 3
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: style_name
        type: gbx_common::opening_id
      - id: style
        type: outside_ref
        if: style_name.word == 0xffffffff
      - id: unknown_3
        type: f4
        repeat: expr
        repeat-expr: 2
      - id: unknown_4
        type: u4
