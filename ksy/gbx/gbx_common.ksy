meta:
  id: gbx_common
  title: GameBox value types
  application: Trackmania
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  The values that every GameBox class is made of. A boolean is a `u4` that is
  0 or 1, and has no type of its own.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
types:
  text:
    doc: |
      A string with its length. It is UTF-8 and may start with a byte order
      mark. It is kept as bytes, since the games do not check it.
    -webide-representation: '{value}'
    -text: true
    seq:
      - id: len_data
        type: u4
      - id: data
        size: len_data
    instances:
      value:
        value: data.to_s("UTF-8")
  blob:
    doc: Bytes with their length.
    -webide-representation: '{len_data:dec} bytes'
    seq:
      - id: len_data
        type: u4
      - id: data
        size: len_data
  id:
    doc: |
      A "lookback string": a new string, the number of an earlier one, a plain
      number, or nothing. New strings are numbered from 1 in reading order,
      within one table. The body has a table, and so do the header chunks and
      every other type marked `-string-table: new`.
    -webide-representation: '{label}'
    -text: true
    -role: string-ref
    seq:
      - id: word
        type: u4
        -default: 0xffffffff
        doc: 0xffffffff is the empty id. Otherwise see `mark` and `number`.
      - id: text
        type: text
        if: word == 0x40000000 or word == 0x80000000
    instances:
      mark:
        value: word >> 30
        doc: 1 or 2 for a string, 0 for a plain number.
      number:
        value: word & 0x3fffffff
        doc: The plain number, or the string's place in the table (0 for a new string).
      label:
        value: >-
          word == 0xffffffff ? ""
          : mark == 0 or mark == 3 ? word.to_s
          : number == 0 ? text.value : "#" + number.to_s
        doc: For display. `#5` stands for the table's fifth string.
  opening_id:
    doc: |
      An `id` in a slot that can be the first of its table, where the table's
      version comes before it. Never used for a collection, where 3 is Island.
    -webide-representation: '{label}'
    -text: true
    -role: string-ref
    seq:
      - id: version
        type: u4
        if: next_word == 3
      - id: word
        type: u4
        -default: 0xffffffff
        doc: As in `id`.
      - id: text
        type: text
        if: word == 0x40000000 or word == 0x80000000
    instances:
      next_word:
        pos: _io.pos
        type: u4
      mark:
        value: word >> 30
        doc: 1 or 2 for a string, 0 for a plain number.
      number:
        value: word & 0x3fffffff
        doc: The plain number, or the string's place in the table (0 for a new string).
      label:
        value: >-
          word == 0xffffffff ? ""
          : mark == 0 or mark == 3 ? word.to_s
          : number == 0 ? text.value : "#" + number.to_s
        doc: For display. `#5` stands for the table's fifth string.
  ident:
    doc: Names a map, decoration, vehicle or item model.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: opening_id
      - id: collection
        type: id
        doc: The environment, as a string up to TrackMania Forever and mostly as a number since.
      - id: author
        type: id
  file_ref:
    doc: A skin, mod, image or sound outside the map.
    -webide-representation: '{path}'
    -orig-id: CSystemPackDesc
    seq:
      - id: version
        type: u1
      - id: checksum
        size: 32
        if: version >= 3
      - id: path
        type: text
      - id: url
        type: text
        if: version >= 3 or (version >= 1 and path.len_data > 0)
        doc: Where the game downloads the file from.
  vec2:
    doc: Two floats.
    -webide-representation: '({x:dec}, {y:dec})'
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
  vec3:
    doc: Three floats. In a position y is up, and the unit is the metre.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
  int3:
    doc: Three integers, mostly a cell or a size in cells, with y up.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: x
        type: s4
      - id: y
        type: s4
      - id: z
        type: s4
  skipped:
    doc: |
      The rest of a chunk whose id is not known. It can be passed over only if
      it has the mark of a skippable chunk, and so a size.
    -webide-representation: '{len_body:dec} bytes'
    -role: skippable
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
  place:
    doc: |
      Takes no bytes. It notes where the stream stands, so that an instance can view the bytes
      before it.
    -webide-representation: 'at {offset:dec}'
    params:
      - id: offset
        type: s4
  null_ref:
    doc: A reference to a class that no real map holds here, and that these specs do not describe.
    -webide-representation: 'none'
    -role: node-ref
    seq:
      - id: index
        type: s4
        valid: -1
  account:
    doc: The account that saved a map.
    -webide-representation: '{login}'
    seq:
      - id: version
        -orig-id: AuthorVersion
        type: u4
        -newest: 0
      - id: login
        type: text
      - id: nickname
        type: text
        doc: May hold `$` style codes.
      - id: zone
        type: text
        doc: A path of regions, such as `World|Europe|France`.
      - id: extra_info
        type: text
  card_event:
    doc: Ties a card event to some models. No real map has one.
    -webide-representation: '{num_models:dec} models'
    -orig-id: SSquareCardEventIds
    -unseen: true
    params:
      - id: is_on_block
        type: bool
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
        if: is_on_block
      - id: name
        type: id
        if: not is_on_block
      - id: num_models
        type: u4
      - id: models
        type: ident
        repeat: expr
        repeat-expr: num_models
enums:
  map_kind:
    0: end_marker
    1: campaign
    2: puzzle
    3: retro
    4: time_attack
    5: rounds
    6: in_progress
    7: campaign_7
    8: multi
    9: solo
    10: site
    11: solo_nadeo
    12: multi_nadeo
  play_mode:
    0: race
    1: platform
    2: puzzle
    3: crazy
    4: shortcut
    5: stunts
    6: script
