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
-public-enums:
  play_mode:
    class: Mode
    doc: The game mode that a map is made for. Since ManiaPlanet, most maps use `script`.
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
        doc: The plain number, such as a `collection_id`, or the string's place in the table (0 for a new string).
        doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/CollectionId.txt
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
        -orig-id: AuthorLogin
        type: text
      - id: nickname
        -orig-id: AuthorNickname
        type: text
        doc: May hold `$` style codes.
      - id: zone
        -orig-id: AuthorZone
        type: text
        doc: A path of regions, such as `World|Europe|France`.
      - id: extra_info
        -orig-id: AuthorExtraInfo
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
  collection_id:
    0:
      id: speed
      -orig-id: Speed
    1:
      id: alpine
      -orig-id: Alpine
    2:
      id: rally
      -orig-id: Rally
    3:
      id: island
      -orig-id: Island
    4:
      id: bay
      -orig-id: Bay
    5:
      id: coast
      -orig-id: Coast
    6:
      id: stadium
      -orig-id: Stadium
    7:
      id: basic
      -orig-id: Basic
    8:
      id: plain
      -orig-id: Plain
    9:
      id: moon
      -orig-id: Moon
    10:
      id: toy
      -orig-id: Toy
    11:
      id: valley
      -orig-id: Valley
    12:
      id: canyon
      -orig-id: Canyon
    13:
      id: lagoon
      -orig-id: Lagoon
    15:
      id: green_coast
      -orig-id: GreenCoast
    16:
      id: red_island
      -orig-id: RedIsland
    17:
      id: tm_common
      -orig-id: TMCommon
    18:
      id: canyon_4
      -orig-id: Canyon4
    19:
      id: canyon_256
      -orig-id: Canyon256
    20:
      id: valley_4
      -orig-id: Valley4
    21:
      id: valley_256
      -orig-id: Valley256
    22:
      id: lagoon_4
      -orig-id: Lagoon4
    23:
      id: lagoon_256
      -orig-id: Lagoon256
    24:
      id: stadium_4
      -orig-id: Stadium4
    25:
      id: stadium_256
      -orig-id: Stadium256
    26:
      id: stadium_2020
      -orig-id: Stadium
      doc: Named as in the XML of its maps.
    28:
      id: blue_bay
      -orig-id: BlueBay
    29:
      id: white_shore
      -orig-id: WhiteShore
    100:
      id: history
      -orig-id: History
    101:
      id: society
      -orig-id: Society
    102:
      id: galaxy
      -orig-id: Galaxy
    200:
      id: gothic
      -orig-id: Gothic
    201:
      id: paris
      -orig-id: Paris
    202:
      id: storm
      -orig-id: Storm
    203:
      id: cryo
      -orig-id: Cryo
    204:
      id: meteor
      -orig-id: Meteor
    205:
      id: meteor_4
      -orig-id: Meteor4
    206:
      id: meteor_256
      -orig-id: Meteor256
    299:
      id: sm_common
      -orig-id: SMCommon
    10003:
      id: common
      doc: The vehicles of Trackmania 2020. Earlier games name the collection `Vehicles`.
  map_kind:
    0:
      id: end_marker
      -orig-id: EndMarker
    1:
      id: campaign
      -orig-id: Campaign
    2:
      id: puzzle
      -orig-id: Puzzle
    3:
      id: retro
      -orig-id: Retro
    4:
      id: time_attack
      -orig-id: TimeAttack
    5:
      id: rounds
      -orig-id: Rounds
    6:
      id: in_progress
      -orig-id: InProgress
    7:
      id: campaign_7
      -orig-id: Campaign_7
    8:
      id: multi
      -orig-id: Multi
    9:
      id: solo
      -orig-id: Solo
    10:
      id: site
      -orig-id: Site
    11:
      id: solo_nadeo
      -orig-id: SoloNadeo
    12:
      id: multi_nadeo
      -orig-id: MultiNadeo
  play_mode:
    0:
      id: race
      -orig-id: Race
    1:
      id: platform
      -orig-id: Platform
    2:
      id: puzzle
      -orig-id: Puzzle
    3:
      id: crazy
      -orig-id: Crazy
    4:
      id: shortcut
      -orig-id: Shortcut
    5:
      id: stunts
      -orig-id: Stunts
    6:
      id: script
      -orig-id: Script
