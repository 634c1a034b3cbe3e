meta:
  id: gbx_script_metadata
  title: GameBox script metadata (CScriptTraitsMetadata)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The ManiaScript variables that a map type or an editor plugin declared as
  `metadata`. This is the whole body of map chunk 044. Chunk 001 of a waypoint
  holds the same type, after a flag that says whether there is any.

  The types below take a `layout`, which is the version of chunk 0x11002000:

  | Layout | Change |
  |---|---|
  | 2 | Counts, lengths, kinds and booleans take four bytes. |
  | 3 | They take one byte, or three for a count or length above 127. |
  | 4 | Structs, whose members have a default value. |
  | 5 | The types move into a table before the variables. |
  | 6 | Members no longer have a default value. |

  Layouts 3 and 4 have not been seen in a real map.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Script/CScriptTraitsMetadata.cs
-orig-id: CScriptTraitsMetadata
seq:
  - id: reserved
    type: u4
    doc: Always 0.
  - id: len_node
    type: u4
  - id: node
    size: len_node
    type: node
types:
  node:
    doc: The chunks of the metadata. Neither an index nor a class id comes before them.
    -string-table: new
    seq:
      - id: chunks
        type: chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  chunk:
    doc: One chunk of the metadata, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x11001000: owned_metadata
            0x11002000: metadata
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  metadata:
    doc: Chunk 0x11002000, in every map since early ManiaPlanet.
    -webide-representation: 'version {version:dec}'
    seq:
      - id: version
        type: s4
        valid:
          min: 2
        -newest: 6
      - id: scope
        type: scope(version)
  owned_metadata:
    doc: |
      Chunk 0x11001000, from early ManiaPlanet, where variables are grouped by
      the object that they were declared for. Later games keep this form for the
      persistent variables of a profile. The one known map has version 1 and two
      owners without variables.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Script/CScriptTraitsPersistent.cs
    -webide-representation: 'version {version:dec}'
    -orig-id: CScriptTraitsPersistent
    seq:
      - id: version
        type: s4
        valid:
          min: 1
        -newest: 5
        doc: One less than the layout.
      - id: num_owners
        type: u4
      - id: owners
        type: owner(version + 1)
        repeat: expr
        repeat-expr: num_owners
  owner:
    doc: An object and its variables.
    -webide-representation: '{name}'
    params:
      - id: layout
        type: s4
    seq:
      - id: name
        type: gbx_common::text
        doc: '`Map`, or its older name `Challenge`.'
      - id: scope
        type: scope(layout)
  scope:
    doc: The variables of one object.
    -orig-id: CScriptTraitsGenericContainer
    params:
      - id: layout
        type: s4
    seq:
      - id: num_data_types
        type: count(layout)
        if: layout >= 5
      - id: data_types
        type: data_type(layout)
        repeat: expr
        repeat-expr: 'layout >= 5 ? num_data_types.value : 0'
        doc: The types that variables refer to by index. Empty before layout 5.
      - id: num_variables
        type: count(layout)
      - id: variables
        -orig-id: Traits
        type: variable(layout, data_types)
        repeat: expr
        repeat-expr: num_variables.value
    instances:
      has_structs:
        value: layout >= 4
  variable:
    doc: A name, a type and a value.
    -webide-representation: '{name}'
    params:
      - id: layout
        type: s4
      - id: data_types
        type: data_type[]
    seq:
      - id: name
        type: short_text(layout)
      - id: inline_type
        type: data_type(layout)
        if: layout < 5
      - id: type_index
        type: count(layout)
        if: layout >= 5
      - id: type_not_in_table
        type: refusal
        if: layout >= 5 and type_index.value >= data_types.size
      - id: value
        type: value(layout, data_type)
    instances:
      data_type:
        value: 'layout >= 5 ? data_types[type_index.value] : inline_type'
        doc: The variable's type, wherever the layout stores it.
  data_type:
    doc: A ManiaScript type. Arrays and structs hold further types.
    -webide-representation: '{kind}'
    -orig-id: CScriptType
    params:
      - id: layout
        type: s4
    seq:
      - id: kind
        type: u1
        enum: type_kind
      - id: reserved
        contents: [0, 0, 0]
        if: layout < 3
        doc: The upper bytes of `kind`.
      - id: key_type
        type: data_type(layout)
        if: kind == type_kind::array
        doc: Void for a plain list.
      - id: element_type
        -orig-id: ValueType
        type: data_type(layout)
        if: kind == type_kind::array
      - id: num_members
        type: u1
        if: kind == type_kind::structure
      - id: name
        type: gbx_common::text
        if: kind == type_kind::structure
      - id: members
        type: member(layout)
        repeat: expr
        repeat-expr: num_members
        if: kind == type_kind::structure
    instances:
      is_empty:
        value: >-
          kind != type_kind::structure ? kind == type_kind::nothing
          : num_members == 0 ? true
          : members[0].data_type.is_empty.as<bool> and members[num_members - 1].data_type.is_empty.as<bool>
        doc: Whether a value of this type may take no bytes. A struct is judged by its first and last member.
      is_storable:
        value: >-
          kind == type_kind::nothing or kind == type_kind::boolean or kind == type_kind::integer or
          kind == type_kind::real or kind == type_kind::text or kind == type_kind::array or
          kind == type_kind::vec2 or kind == type_kind::vec3 or kind == type_kind::int2 or
          kind == type_kind::int3 or kind == type_kind::structure
        doc: Whether a stored form is known for values of this type.
  member:
    doc: One member of a struct type.
    -webide-representation: '{name}'
    params:
      - id: layout
        type: s4
    seq:
      - id: name
        type: gbx_common::text
      - id: data_type
        type: data_type(layout)
        -default:
          kind: type_kind::integer
      - id: member_is_empty
        type: refusal
        if: data_type.kind == type_kind::nothing
        doc: No script can declare a void member.
      - id: default_value
        type: value(layout, data_type)
        if: layout < 6
  value:
    doc: A value of the given type. It has the one field that the type's kind selects, and none if it is void.
    -webide-representation: '{flag:dec}{integer:dec}{real:dec}{text}{vec2}{vec3}{int2}{int3}'
    params:
      - id: layout
        type: s4
      - id: data_type
        type: data_type
    seq:
      - id: flag
        type:
          switch-on: layout
          cases:
            2: u4
            _: u1
        if: data_type.kind == type_kind::boolean
        doc: A boolean, 0 or 1.
      - id: integer
        type: s4
        if: data_type.kind == type_kind::integer
      - id: real
        type: f4
        if: data_type.kind == type_kind::real
      - id: text
        type: short_text(layout)
        if: data_type.kind == type_kind::text
      - id: vec2
        type: gbx_common::vec2
        if: data_type.kind == type_kind::vec2
      - id: vec3
        type: gbx_common::vec3
        if: data_type.kind == type_kind::vec3
      - id: int2
        type: int2
        if: data_type.kind == type_kind::int2
      - id: int3
        type: gbx_common::int3
        if: data_type.kind == type_kind::int3
      - id: num_entries
        type: count(layout)
        if: data_type.kind == type_kind::array
      - id: too_many_empty_entries
        type: refusal
        if: >-
          data_type.kind == type_kind::array and num_entries.value > 16 and
          data_type.key_type.is_empty and data_type.element_type.is_empty
        doc: Entries that take no bytes never reach the end of the stream, so their number is capped.
      - id: entries
        type: entry(layout, data_type)
        repeat: expr
        repeat-expr: num_entries.value
        if: data_type.kind == type_kind::array
      - id: members
        type: value(layout, data_type.members[_index].data_type)
        repeat: expr
        repeat-expr: data_type.members.size
        if: data_type.kind == type_kind::structure
        doc: In the order of the type's members.
      - id: kind_not_storable
        type: refusal
        if: not data_type.is_storable
        doc: The size of such a value is not known.
  entry:
    doc: One element of an array, with its key unless the array is a plain list.
    -webide-representation: '{key} {value}'
    params:
      - id: layout
        type: s4
      - id: array_type
        type: data_type
        -default:
          kind: type_kind::array
    seq:
      - id: key
        type: value(layout, array_type.key_type)
        if: array_type.key_type.kind != type_kind::nothing
      - id: value
        type: value(layout, array_type.element_type)
  count:
    doc: A count, length or index. From layout 3 it takes one byte up to 127, and three bytes above.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
    -webide-representation: '{value:dec}'
    params:
      - id: layout
        type: s4
    seq:
      - id: low
        type:
          switch-on: layout
          cases:
            2: u4
            _: u1
        doc: The number, or its lowest 7 bits with bit 7 set if `high` follows.
      - id: high
        type: u2
        if: has_high
        doc: The bits above the lowest seven.
    instances:
      has_high:
        value: layout >= 3 and low >= 0x80
      value:
        value: 'has_high ? high * 0x80 + (low & 0x7f) : low'
  short_text:
    doc: UTF-8 text whose length is a `count`.
    -webide-representation: '{value}'
    -text: true
    params:
      - id: layout
        type: s4
    seq:
      - id: len_data
        type: count(layout)
      - id: data
        size: len_data.value
    instances:
      value:
        value: data.to_s("UTF-8")
  refusal:
    doc: |
      Never parses: the name of the field that has this type says what is wrong.
      It stands in for `valid/expr`, which the compiler cannot translate to Nim.
    seq:
      - id: never
        type: u1
        valid:
          min: 1
          max: 0
  int2:
    doc: Two integers.
    -webide-representation: '({x:dec}, {y:dec})'
    seq:
      - id: x
        type: s4
      - id: y
        type: s4
enums:
  type_kind:
    0:
      id: nothing
      -orig-id: Void
    1: boolean
    2: integer
    3: real
    4:
      id: class_ref
      -orig-id: Class
    5: text
    6:
      id: enumeration
      -orig-id: Enum
    7: array
    8: param_array
    9: vec2
    10: vec3
    11: int3
    12: iso4
    13: ident
    14: int2
    15:
      id: structure
      -orig-id: Struct
    16: not_computed
