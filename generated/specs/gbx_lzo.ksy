# Generated from the specs of mapksy by `make generate`. Do not edit.
meta:
  id: gbx_lzo
  title: GameBox file (Trackmania), with LZO
  application: Trackmania
  file-extension: gbx
  tags:
    - game
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  A GameBox file as the games save it. This is `gbx.ksy`, for a body that is
  compressed or not.

  A program has to supply the custom process `lzo`. Its constructor takes the
  size of the result, and its `decode` decompresses one LZO1X stream. The Web IDE
  takes this class from `localStorage.userTypes`.

  A map has `blocks`, `baked_blocks` and `items`, with their names as text. A
  replay, a ghost file or a clip has `ghosts`, and a replay also has `map`. The
  body is parsed when it is first used.
doc-ref:
  - https://wiki.xaseco.org/w/index.php?oldid=266&title=GBX
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxRefTableReader.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxBodyReader.cs
seq:
  - id: header
    type: gbx_header
  - id: node_count
    type: u4
    doc: The highest node index in the file, plus one.
  - id: references
    type: gbx_file_reference_table(header.version)
  - id: uncompressed_size
    type: u4
    if: is_compressed
    doc: Bytes in the body once it is decompressed.
  - id: len_compressed_body
    type: u4
    if: is_compressed
  - id: compressed_body
    size: len_compressed_body.as<s8>
    if: is_compressed
    doc: One LZO1X stream.
    process: lzo(uncompressed_size)
    type: body_stream
  - id: stored_body
    size-eos: true
    type: body_stream
    if: not is_compressed
    doc: The bytes of an uncompressed body, and of anything after it. Open `body`, `replay`, `ghost` or `clip`.
  - id: trailing
    size-eos: true
    doc: Empty in files that a game saved.
instances:
  body:
    io: opened_body._io
    pos: 0
    type: gbx_map
    if: can_read_body and header.is_map
  replay:
    io: opened_body._io
    pos: 0
    type: gbx_replay
    if: can_read_body and header.is_replay
  ghost:
    io: opened_body._io
    pos: 0
    type: gbx_ghost_file
    if: can_read_body and header.is_ghost
  clip:
    io: opened_body._io
    pos: 0
    type: gbx_clip_file
    if: can_read_body and header.is_clip
  other_body:
    io: opened_body._io
    pos: 0
    size-eos: true
    if: can_read_body and not (header.is_map or header.is_replay or header.is_ghost or header.is_clip)
    doc: The uncompressed body of a file of any other class.
  is_compressed:
    value: header.body_compression == gbx_header_compression::compressed
  ghosts:
    pos: 0
    type: ghost_run(_index)
    repeat: expr
    repeat-expr: run_parts.ghost_count
    if: run_parts.ghost_count >= 0
    doc: |
      A replay's own ghosts, followed by those that its clip shows. A ghost file has
      one entry, and a clip file has the ghosts that it shows.
  own_ghost:
    value: ghosts[run_parts.own_index]
    if: ghosts.size > 0 and not header.is_clip
    -webide-parse-mode: lazy
    doc: The run that a replay's header describes, which is not always the first. In a ghost file, its ghost.
  map:
    io: replay._io
    pos: run_parts.map_file.file_end.offset - run_parts.map_file.file.len_data
    size: run_parts.map_file.file.len_data
    type: replay_map
    if: run_parts.has_map
    doc: The map inside a replay.
  map_file:
    value: run_parts.map_file.file.data
    if: run_parts.has_map
    -webide-parse-mode: lazy
    doc: The bytes of `map`, which are a whole map file.
  run_parts:
    pos: 0
    type: replay_parts
  can_read_body:
    value: true
  opened_body:
    value: 'is_compressed ? compressed_body : stored_body'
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
  gbx_file_reference_table:
    doc: The nodes that live outside this file. It is empty in every real map.
    -webide-representation: '{num_nodes:dec} external nodes'
    params:
      - id: version
        type: u2
    seq:
      - id: num_nodes
        type: u4
      - id: ancestor_level
        type: u4
        if: num_nodes > 0
        doc: How many folders above this file's folder the paths start.
      - id: num_folders
        type: u4
        if: num_nodes > 0
      - id: folders
        type: gbx_file_folder
        repeat: expr
        repeat-expr: num_folders
        if: num_nodes > 0
      - id: nodes
        type: gbx_file_external_node(version)
        repeat: expr
        repeat-expr: num_nodes
  gbx_file_folder:
    doc: |
      A folder and those inside it.

      Not seen in a real file.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_text
      - id: num_folders
        type: u4
      - id: folders
        type: gbx_file_folder
        repeat: expr
        repeat-expr: num_folders
  gbx_file_external_node:
    doc: |
      A node in another file, or among the game's built-in resources.

      Not seen in a real file.
    -webide-representation: node {node_index:dec} {file_name}
    params:
      - id: version
        type: u2
    seq:
      - id: flags
        type: u4
      - id: file_name
        type: gbx_common_text
        if: not is_resource
      - id: resource_index
        type: s4
        if: is_resource
      - id: node_index
        type: s4
        doc: The index by which the body refers to this node.
      - id: uses_file
        type: u4
        if: version >= 5
      - id: folder_index
        type: s4
        if: not is_resource
        doc: '0 is the folder where paths start. The others count from 1 in reading order.'
    instances:
      is_resource:
        value: flags & 4 != 0
  gbx_clip_file:
    doc: |
      The decompressed body of a `.Clip.Gbx`. It is a `gbx_media_clip` without
      the class id, which is in the file's header.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClip.chunkl
    -webide-representation: clip file
    -orig-id: CGameCtnMediaClip
    seq:
      - id: chunks
        type: gbx_media_clip_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      strings:
        pos: 0
        type: gbx_clip_file_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
      new_ghost_refs:
        pos: 0
        type: gbx_clip_file_ghost_refs
  gbx_common:
    doc: |
      The values that every GameBox class is made of. A boolean is a `u4` that is
      0 or 1, and has no type of its own.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
  gbx_common_text:
    doc: |
      A string with its length. It is UTF-8 and may start with a byte order
      mark. It is kept as bytes, since the games do not check it.
    -webide-representation: '"{value}"'
    seq:
      - id: len_data
        type: u4
      - id: data
        size: len_data
    instances:
      value:
        value: data.to_s("UTF-8")
  gbx_common_blob:
    doc: Bytes with their length.
    -webide-representation: '{len_data:dec} bytes'
    seq:
      - id: len_data
        type: u4
      - id: data
        size: len_data
  gbx_common_id:
    doc: |
      A "lookback string": a new string, the number of an earlier one, a plain
      number, or nothing. New strings are numbered from 1 in reading order,
      within one table. The table is the instance `strings` of the nearest type
      around the id that has one, such as the body or a header chunk.
    -webide-representation: '{label}'
    seq:
      - id: word
        type: u4
        doc: '0xffffffff is the empty id. Otherwise see `mark` and `number`.'
      - id: text
        type: gbx_common_text
        if: word == 0x40000000 or word == 0x80000000
    instances:
      mark:
        value: word >> 30
        doc: '1 or 2 for a string, 0 for a plain number.'
      number:
        value: word & 0x3fffffff
        doc: The plain number, such as a `collection_id`, or the string's place in the table (0 for a new string).
        doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/CollectionId.txt
      label:
        value: 'word == 0xffffffff ? "" : mark == 0 or mark == 3 ? word.to_s : number == 0 ? text.value : "#" + number.to_s'
        doc: For display. `#5` stands for the table's fifth string.
      num_new_strings:
        value: '(word == 0x40000000 or word == 0x80000000 ? 1 : 0).as<s4>'
        -webide-parse-mode: lazy
        doc: 'How many entries this adds to the list of strings: 0 or 1.'
  gbx_common_opening_id:
    doc: |
      An `id` in a slot that can be the first of its table, where the table's
      version comes before it. Never used for a collection, where 3 is Island.
    -webide-representation: '{label}'
    seq:
      - id: version
        type: u4
        if: next_word == 3
      - id: word
        type: u4
        doc: As in `id`.
      - id: text
        type: gbx_common_text
        if: word == 0x40000000 or word == 0x80000000
    instances:
      next_word:
        pos: _io.pos
        type: u4
      mark:
        value: word >> 30
        doc: '1 or 2 for a string, 0 for a plain number.'
      number:
        value: word & 0x3fffffff
        doc: The plain number, or the string's place in the table (0 for a new string).
      label:
        value: 'word == 0xffffffff ? "" : mark == 0 or mark == 3 ? word.to_s : number == 0 ? text.value : "#" + number.to_s'
        doc: For display. `#5` stands for the table's fifth string.
      num_new_strings:
        value: '(word == 0x40000000 or word == 0x80000000 ? 1 : 0).as<s4>'
        -webide-parse-mode: lazy
        doc: 'How many entries this adds to the list of strings: 0 or 1.'
  gbx_common_ident:
    doc: Names a map, decoration, vehicle or item model.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_opening_id
      - id: collection
        type: gbx_common_id
        doc: The environment, as a string up to TrackMania Forever and mostly as a number since.
      - id: author
        type: gbx_common_id
    instances:
      new_strings:
        pos: 0
        type: gbx_common_ident_strings
  gbx_common_file_ref:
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
        type: gbx_common_text
      - id: url
        type: gbx_common_text
        if: version >= 3 or (version >= 1 and path.len_data > 0)
        doc: Where the game downloads the file from.
  gbx_common_vec2:
    doc: Two floats.
    -webide-representation: ({x:dec}, {y:dec})
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
  gbx_common_vec3:
    doc: Three floats. In a position y is up, and the unit is the metre.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
  gbx_common_int3:
    doc: Three integers, mostly a cell or a size in cells, with y up.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: x
        type: s4
      - id: y
        type: s4
      - id: z
        type: s4
  gbx_common_skipped:
    doc: |
      The rest of a chunk whose id is not known. It can be passed over only if
      it has the mark of a skippable chunk, and so a size.
    -webide-representation: '{len_body:dec} bytes'
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
  gbx_common_place:
    doc: |
      Takes no bytes. It notes where the stream stands, so that an instance can view the bytes
      before it.
    -webide-representation: at {offset:dec}
    params:
      - id: offset
        type: s4
  gbx_common_null_ref:
    doc: A reference to a class that no real map holds here, and that these specs do not describe.
    -webide-representation: none
    seq:
      - id: index
        type: s4
        valid: -1
  gbx_common_account:
    doc: The account that saved a map.
    -webide-representation: '{login}'
    seq:
      - id: version
        -orig-id: AuthorVersion
        type: u4
      - id: login
        -orig-id: AuthorLogin
        type: gbx_common_text
      - id: nickname
        -orig-id: AuthorNickname
        type: gbx_common_text
        doc: May hold `$` style codes.
      - id: zone
        -orig-id: AuthorZone
        type: gbx_common_text
        doc: A path of regions, such as `World|Europe|France`.
      - id: extra_info
        -orig-id: AuthorExtraInfo
        type: gbx_common_text
  gbx_common_card_event:
    doc: |
      Ties a card event to some models. No real map has one.

      Not seen in a real file.
    -webide-representation: '{num_models:dec} models'
    -orig-id: SSquareCardEventIds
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
        type: gbx_common_id
        if: not is_on_block
      - id: num_models
        type: u4
      - id: models
        type: gbx_common_ident
        repeat: expr
        repeat-expr: num_models
    instances:
      new_strings:
        pos: 0
        type: gbx_common_card_event_strings
  gbx_ghost_file:
    doc: |
      The decompressed body of a `.Ghost.Gbx`. It is a `gbx_ghost` without
      the class id, which is in the file's header.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
    -webide-representation: ghost file
    -orig-id: CGameCtnGhost
    seq:
      - id: chunks
        type: gbx_ghost_chunk(true)
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      strings:
        pos: 0
        type: gbx_ghost_file_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_header:
    doc: |
      The start of a GameBox file: its format, its class, and the header chunks
      that let a game list a map without loading it. `gbx_file` reads the rest.

      The header chunks repeat facts from the body, and tools that rewrite maps do
      not always keep the two in step. Those of maps, replays and of what the editor's
      inventory lists are described, and others stay as bytes.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxHeaderReader.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    -webide-representation: '{root_class}, body {body_compression}'
    seq:
      - id: magic
        contents: GBX
      - id: version
        type: u2
        valid:
          min: 3
        doc: Every real map has 6.
      - id: format
        type: u1
        enum: gbx_header_storage
        valid: gbx_header_storage::binary
        doc: The text form, which no game uses for maps, is refused.
      - id: reference_table_compression
        type: u1
        enum: gbx_header_compression
        valid: gbx_header_compression::uncompressed
        doc: A compressed reference table, whose layout is not known, is refused.
      - id: body_compression
        type: u1
        enum: gbx_header_compression
        valid:
          any-of:
            - gbx_header_compression::compressed
            - gbx_header_compression::uncompressed
      - id: unknown
        type: u1
        if: version >= 4
        doc: The letter R, or in a few maps E.
      - id: class_id
        type: u4
        doc: The class of the main node.
      - id: len_user_data
        type: u4
        if: version >= 6
      - id: user_data
        size: len_user_data.as<s8>
        type: gbx_header_chunk_table
        if: version >= 6 and len_user_data > 0
    instances:
      is_map:
        value: class_id == 0x03043000 or class_id == 0x24003000
        doc: Games up to TrackMania United use the second id.
      modern_class_id:
        value: |
          class_id == 0x24003000 ? 0x03043000
            : class_id == 0x2403f000 or class_id == 0x2407e000 ? 0x03093000
            : class_id == 0x2401b000 ? 0x03092000
            : class_id == 0x24076000 ? 0x03079000
            : class_id == 0x2403e000 or class_id == 0x0301c000 ? 0x2e002000
            : class_id.as<s4>
        doc: The class id in the numbering of the newest games.
        doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/Wrap.txt
      root_class:
        enum: gbx_header_game_class
        value: modern_class_id
      is_replay:
        value: modern_class_id == 0x03093000
      is_ghost:
        value: modern_class_id == 0x03092000
      is_clip:
        value: modern_class_id == 0x03079000
  gbx_header_chunk_table:
    doc: The ids and sizes of all header chunks, and then their contents.
    -webide-representation: '{num_entries:dec} entries'
    seq:
      - id: num_entries
        type: u4
      - id: entries
        type: gbx_header_chunk_entry
        repeat: expr
        repeat-expr: num_entries
      - id: chunks
        size: entries[_index].chunk_size
        type:
          switch-on: entries[_index].key
          cases:
            0x03043002: gbx_header_description
            0x03043003: gbx_header_identity
            0x03043004: gbx_header_map_version
            0x03043005: gbx_header_xml
            0x03043007: gbx_header_thumbnail
            0x03043008: gbx_header_author
            0x03093000: gbx_header_replay_summary
            0x03093001: gbx_header_xml
            0x03093002: gbx_header_author
            0x2e001003: gbx_collector_catalog_chunk
            0x2e001004: gbx_collector_icon_chunk
            _: gbx_header_unknown_chunk
        repeat: expr
        repeat-expr: entries.size
        doc: One for each entry, in the same order.
      - id: trailing
        size-eos: true
  gbx_header_chunk_entry:
    doc: The id and size of one header chunk.
    -webide-representation: '{chunk_id:hex}, {chunk_size:dec} bytes'
    seq:
      - id: chunk_id
        type: u4
      - id: size_word
        type: u4
        doc: See `chunk_size` and `is_heavy`.
    instances:
      key:
        value: |
          chunk_id >> 12 == 0x24003 ? 0x03043000 + (chunk_id & 0xfff)
            : chunk_id >> 12 == 0x2403f ? 0x03093000 + (chunk_id & 0xfff)
            : chunk_id >> 12 == 0x2400a or chunk_id >> 12 == 0x0301a ? 0x2e001000 + (chunk_id & 0xfff)
            : chunk_id
        doc: The chunk id in the numbering of the newest games.
      chunk_size:
        value: size_word & 0x7fffffff
        doc: In bytes.
      is_heavy:
        value: size_word >> 31 != 0
        doc: Marks a large chunk. Games from TrackMania United on set it for 005 and 007.
  gbx_header_description:
    doc: |
      Chunk 002: medals, mode and laps. A medal is in milliseconds, except in
      Stunts (points) and Platform (respawns). -1 is unset.
    -webide-representation: author time {author_time:dec}
    -orig-id: SHeaderTMDesc
    seq:
      - id: version
        type: u1
      - id: ident
        -orig-id: MapInfo
        type: gbx_common_ident
        if: version < 3
        doc: The uid, environment and author.
      - id: name
        -orig-id: MapName
        type: gbx_common_text
        if: version < 3
      - id: needs_unlock
        type: u4
        doc: A boolean.
      - id: bronze_time
        -orig-id: BronzeTime
        type: s4
        if: version >= 1
      - id: silver_time
        -orig-id: SilverTime
        type: s4
        if: version >= 1
      - id: gold_time
        -orig-id: GoldTime
        type: s4
        if: version >= 1
      - id: author_time
        -orig-id: AuthorTime
        type: s4
        if: version >= 1
        doc: In milliseconds in every mode.
      - id: unknown_1
        type: u1
        if: version == 2
      - id: cost
        -orig-id: Cost
        type: s4
        if: version >= 4
        doc: The display cost, or "coppers", which grows with what there is to draw.
      - id: is_lap_race
        -orig-id: IsLapRace
        type: u4
        if: version >= 5
      - id: is_multilap
        -orig-id: IsMultilap
        type: u4
        if: version == 6
      - id: mode
        -orig-id: Mode
        type: s4
        enum: gbx_common_play_mode
        if: version >= 7
      - id: has_clones
        type: u4
        if: version >= 9
      - id: author_score
        -orig-id: AuthorScore
        type: s4
        if: version >= 10
        doc: Points in Stunts. In other modes it may repeat the author time.
      - id: editor_flags
        -orig-id: Editor
        type: u4
        if: version >= 11
        doc: A sum of `editor_mode` flags, which the format document calls `EditorMode`.
      - id: unknown_2
        type: s4
        if: version >= 12
      - id: checkpoint_count
        -orig-id: NbCheckpoints
        type: s4
        if: version >= 13
      - id: lap_count
        -orig-id: NbLaps
        type: s4
        if: version >= 13
        doc: Outside a lap race it is mostly 1, whatever the body says.
      - id: trailing
        size-eos: true
    instances:
      has_ghost_blocks:
        value: editor_flags & 2 != 0
        if: version >= 11
      strings:
        pos: 0
        type: gbx_header_description_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_header_identity:
    doc: 'Chunk 003: which map this is, and for which game.'
    -webide-representation: '{name}'
    -orig-id: SHeaderCommon
    seq:
      - id: version
        type: u1
      - id: ident
        -orig-id: MapInfo
        type: gbx_common_ident
        doc: The uid, environment and author.
      - id: name
        -orig-id: MapName
        type: gbx_common_text
        doc: May hold `$` style codes.
      - id: kind
        -orig-id: KindInHeader
        type: u1
        enum: gbx_common_map_kind
      - id: unknown_1
        type: u4
        if: version >= 1
      - id: password
        -orig-id: Password
        type: gbx_common_text
        if: version >= 1
        doc: Empty from TrackMania Forever on, where body chunk 029 has a hash.
      - id: decoration
        -orig-id: Decoration
        type: gbx_common_ident
        if: version >= 2
      - id: origin
        -orig-id: MapCoordOrigin
        type: gbx_common_vec2
        if: version >= 3
      - id: target
        -orig-id: MapCoordTarget
        type: gbx_common_vec2
        if: version >= 4
      - id: pack_mask
        -orig-id: PackMask
        size: 16
        if: version >= 5
      - id: map_type
        -orig-id: MapType
        type: gbx_common_text
        if: version >= 6
        doc: The script that validates the map, such as `TrackMania\TM_Race`.
      - id: map_style
        -orig-id: MapStyle
        type: gbx_common_text
        if: version >= 6
      - id: unknown_2
        type: s4
        if: version >= 6 and version < 9
      - id: lightmap_cache_uid
        -orig-id: LightmapCacheUid
        size: 8
        if: version >= 8
      - id: lightmap_version
        -orig-id: LightmapVersion
        type: u1
        if: version >= 9
      - id: title_id
        -orig-id: TitleId
        type: gbx_common_id
        if: version >= 11
      - id: trailing
        size-eos: true
    instances:
      strings:
        pos: 0
        type: gbx_header_identity_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_header_map_version:
    doc: Chunk 004.
    -webide-representation: version {revision:dec}
    -orig-id: SHeaderVersion
    seq:
      - id: revision
        type: u4
        doc: '2 in TrackMania Power Up, and 6 from TrackMania United on. No layout depends on it.'
      - id: trailing
        size-eos: true
  gbx_header_xml:
    doc: 'Chunk 005: a summary for web sites and servers, with the files that the map depends on.'
    -webide-representation: '{text}'
    -orig-id: SHeaderCommunity
    seq:
      - id: text
        -orig-id: Xml
        type: gbx_common_text
      - id: trailing
        size-eos: true
  gbx_header_thumbnail:
    doc: Chunk 007. Version 0 holds nothing.
    -webide-representation: JPEG of {len_jpeg:dec} bytes
    -orig-id: SHeaderThumbnail
    seq:
      - id: version
        type: u4
      - id: len_jpeg
        type: u4
        if: version >= 1
      - id: magic_jpeg_start
        contents: '<Thumbnail.jpg>'
        if: version >= 1
      - id: jpeg
        size: len_jpeg.as<s8>
        if: version >= 1
        doc: Stored upside down. May be empty.
      - id: magic_jpeg_end
        contents: '</Thumbnail.jpg>'
        if: version >= 1
      - id: magic_comments_start
        contents: '<Comments>'
        if: version >= 1
      - id: comments
        type: gbx_common_text
        if: version >= 1
      - id: magic_comments_end
        contents: '</Comments>'
        if: version >= 1
      - id: trailing
        size-eos: true
  gbx_header_author:
    doc: Chunk 008.
    -webide-representation: '{author}'
    -orig-id: SHeaderAuthorInfo
    seq:
      - id: version
        type: u4
      - id: author
        type: gbx_common_account
      - id: trailing
        size-eos: true
  gbx_header_replay_summary:
    doc: |
      Chunk 000 of a replay: the map, and the best ghost. TrackMania 1.0 lacks it, and Power Up has
      only the version.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.cs
    -webide-representation: '{nickname}'
    -orig-id: SHeaderVersion
    seq:
      - id: version
        type: u4
        doc: Trackmania has up to 8. Virtual Skipper counts from 9999.
      - id: ident
        -orig-id: MapInfo
        type: gbx_common_ident
        if: has_run
        doc: The map's uid, environment and author.
      - id: time
        type: s4
        if: has_run
        doc: In milliseconds, or -1 if the run did not finish.
      - id: nickname
        type: gbx_common_text
        if: has_run
        doc: May hold `$` style codes.
      - id: login
        type: gbx_common_text
        if: has_run and version >= 6
      - id: unknown
        type: u1
        if: version >= 8 and version < 9999
      - id: title_id
        type: gbx_common_id
        if: version >= 8 and version < 9999
      - id: trailing
        size-eos: true
    instances:
      has_run:
        value: version >= 4 and version != 9999
      strings:
        pos: 0
        type: gbx_header_replay_summary_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_header_unknown_chunk:
    doc: A header chunk of another class, or one that is not known.
    -webide-representation: bytes
    seq:
      - id: data
        size-eos: true
  gbx_map:
    doc: |
      The decompressed body of a map: chunks, up to a terminator. A chunk's id is
      the id of its class plus a number, and the docs call 0x0304301f "chunk 01F".

      A skippable chunk has the mark `PIKS` and a size, and its content is
      `body.body`. Any other chunk has no size, so one that is not known ends the
      parse. Skippable chunks share the body's string table and node indices,
      unless their content is wrapped in a zero word and a second size.

      The enum `ignored_chunk` lists the skippable chunks that the format document
      marks `ignore`. They occur in real maps, and all but 038 stay as bytes,
      because no layout is known. Chunks 020, 023, 027 and 02D share their types
      with later ones, and have not been seen in a real map.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
    -webide-representation: map
    -orig-id: CGameCtnChallenge
    seq:
      - id: chunks
        type: gbx_map_chunk(_index)
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      strings:
        pos: 0
        type: gbx_map_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_map_chunk:
    doc: |
      One chunk of a map, or the terminator. It can see the chunks before it,
      because chunk 069 takes its counts from them. They are looked up only
      there, so that items that cannot be read affect no other chunk.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    params:
      - id: place
        type: s4
        doc: This chunk's index in `_root.chunks`.
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0304300f: gbx_block_node_layout
            0x03043013: gbx_block_layout(false)
            0x0304301f: gbx_block_layout(true)
            0x0304300d: gbx_map_info_vehicle
            0x03043011: gbx_map_info_parameters
            0x03043012: gbx_map_info_map_name
            0x03043023: gbx_map_info_origin(false)
            0x03043025: gbx_map_info_origin(true)
            0x0304302a: gbx_map_info_simple_editor
            0x03043020: gbx_map_scene_old_clips(true)
            0x03043021: gbx_map_scene_old_clips(false)
            0x03043024: gbx_map_scene_music
            0x03043026: gbx_map_scene_global_clip
            0x03043027: gbx_map_scene_old_thumbnail_camera(false)
            0x03043028: gbx_map_scene_old_thumbnail_camera(true)
            0x03043049: gbx_map_scene_clips
            0x0304301a: gbx_map_other_replay
            0x0304301b: gbx_map_other_unknown_01b
            0x0304301d: gbx_map_other_replay
            0x0304301e: gbx_map_other_replay
            0x03043022: gbx_map_other_unknown_022
            0x03043055: gbx_map_marker_or_unlimiter
            _: gbx_map_skippable(key, place)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24003 ? 0x03043000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      block_count:
        value: 'key == 0x0304301f ? body.as<gbx_block_layout>.block_list.blocks.size : place == 0 ? 0 : _parent.chunks[place - 1].block_count.as<s4>'
        -webide-parse-mode: lazy
        doc: The number of blocks in chunk 01F, from that chunk on.
      item_count:
        value: 'key == 0x03043040 ? body.as<gbx_map_skippable>.body.as<gbx_item_items>.content.item_list.items.size : place == 0 ? 0 : _parent.chunks[place - 1].item_count.as<s4>'
        -webide-parse-mode: lazy
        doc: The number of items in chunk 040, from that chunk on.
      new_strings:
        pos: 0
        type: gbx_map_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key < 0x0304303e ? (
          key < 0x03043020 ? (
          key == 0x0304300d ? "VEHICLE" :
          key == 0x0304300f ? "NODE_LAYOUT" :
          key == 0x03043011 ? "PARAMETERS" :
          key == 0x03043012 ? "MAP_NAME" :
          key == 0x03043013 ? "LAYOUT" :
          key == 0x03043014 ? "PASSWORD" :
          key == 0x03043016 ? "UNKNOWN_016" :
          key == 0x03043017 ? "CHECKPOINTS" :
          key == 0x03043018 ? "LAPS" :
          key == 0x03043019 ? "TEXTURE_MOD" :
          key == 0x0304301a ? "REPLAY" :
          key == 0x0304301b ? "UNKNOWN_01B" :
          key == 0x0304301c ? "PLAY_MODE" :
          key == 0x0304301d ? "REPLAY" :
          key == 0x0304301e ? "REPLAY" :
          key == 0x0304301f ? "LAYOUT" :
          "UNKNOWN") :
          key == 0x03043020 ? "OLD_CLIPS" :
          key == 0x03043021 ? "OLD_CLIPS" :
          key == 0x03043022 ? "UNKNOWN_022" :
          key == 0x03043023 ? "ORIGIN" :
          key == 0x03043024 ? "MUSIC" :
          key == 0x03043025 ? "ORIGIN" :
          key == 0x03043026 ? "GLOBAL_CLIP" :
          key == 0x03043027 ? "OLD_THUMBNAIL_CAMERA" :
          key == 0x03043028 ? "OLD_THUMBNAIL_CAMERA" :
          key == 0x03043029 ? "PASSWORD_HASH" :
          key == 0x0304302a ? "SIMPLE_EDITOR" :
          key == 0x0304302d ? "THUMBNAIL_CAMERA" :
          key == 0x03043034 ? "DECALS" :
          key == 0x03043036 ? "THUMBNAIL_CAMERA" :
          key == 0x03043038 ? "CARD_EVENTS" :
          key == 0x0304303d ? "LIGHTMAP" :
          "UNKNOWN") :
          key < 0x03043056 ? (
          key == 0x0304303e ? "CAR_MARKS" :
          key == 0x03043040 ? "ITEMS" :
          key == 0x03043042 ? "AUTHOR" :
          key == 0x03043043 ? "GENEALOGY" :
          key == 0x03043044 ? "SCRIPT_METADATA" :
          key == 0x03043047 ? "UNKNOWN_047" :
          key == 0x03043048 ? "BAKED_BLOCKS" :
          key == 0x03043049 ? "CLIPS" :
          key == 0x0304304b ? "OBJECTIVES" :
          key == 0x0304304f ? "UNKNOWN_04F" :
          key == 0x03043050 ? "OFF_ZONES" :
          key == 0x03043051 ? "TITLE" :
          key == 0x03043052 ? "DECORATION_HEIGHT" :
          key == 0x03043053 ? "BOT_PATHS" :
          key == 0x03043054 ? "EMBEDDED" :
          key == 0x03043055 ? "UNKNOWN_055" :
          "UNKNOWN") :
          key < 0x03043065 ? (
          key == 0x03043056 ? "DAYLIGHT" :
          key == 0x03043058 ? "SUB_MAPS" :
          key == 0x03043059 ? "WORLD_DISTORTION" :
          key == 0x0304305a ? "UNKNOWN_05A" :
          key == 0x0304305b ? "LIGHTMAP" :
          key == 0x0304305f ? "FREE_BLOCKS" :
          key == 0x03043062 ? "COLORS" :
          key == 0x03043063 ? "ANIMATION_OFFSETS" :
          "UNKNOWN") :
          key == 0x03043065 ? "FOREGROUND_SKINS" :
          key == 0x03043068 ? "LIGHTMAP_QUALITIES" :
          key == 0x03043069 ? "MACROBLOCKS" :
          key == 0x0304306b ? "DAYLIGHT" :
          key == 0x0304306c ? "COLOR_PALETTE" :
          key == 0x3f001000 ? "UNLIMITER_SCRAMBLED" :
          key == 0x3f001001 ? "UNLIMITER" :
          key == 0x3f001002 ? "UNLIMITER" :
          key == 0x3f001003 ? "UNLIMITER" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_map_skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
      - id: place
        type: s4
        doc: This chunk's index in `_root.chunks`.
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x03043040: gbx_item_items
            0x03043043: gbx_genealogy
            0x03043048: gbx_block_baked_blocks
            0x03043054: gbx_embedded
            0x0304305f: gbx_block_free_blocks
            0x03043062: gbx_map_elements_colors
            0x03043063: gbx_map_elements_animation_offsets
            0x03043065: gbx_map_elements_foreground_skins
            0x03043068: gbx_map_elements_lightmap_qualities
            0x03043069: gbx_map_macroblocks(place)
            0x03043014: gbx_map_info_password
            0x03043017: gbx_map_info_checkpoints
            0x03043018: gbx_map_info_laps
            0x0304301c: gbx_map_info_play_mode
            0x03043029: gbx_map_info_password_hash
            0x03043042: gbx_map_info_author
            0x03043044: gbx_script_metadata
            0x0304304b: gbx_map_info_objectives
            0x03043050: gbx_map_info_off_zones
            0x03043051: gbx_map_info_title
            0x03043053: gbx_map_info_bot_paths
            0x03043019: gbx_map_scene_texture_mod
            0x0304302d: gbx_map_scene_thumbnail_camera
            0x03043034: gbx_map_scene_decals
            0x03043036: gbx_map_scene_thumbnail_camera
            0x0304303d: gbx_lightmap(false)
            0x0304303e: gbx_car_marks
            0x03043052: gbx_map_scene_decoration_height
            0x03043056: gbx_map_scene_daylight(true)
            0x03043059: gbx_map_scene_world_distortion
            0x0304305b: gbx_lightmap(true)
            0x0304306b: gbx_map_scene_daylight(false)
            0x0304306c: gbx_map_scene_color_palette
            0x03043016: gbx_map_other_unknown_016
            0x03043038: gbx_map_other_card_events
            0x03043047: gbx_map_other_unknown_047
            0x0304304f: gbx_map_other_unknown_04f
            0x03043058: gbx_map_other_sub_maps
            0x0304305a: gbx_map_other_unknown_05a
            0x3f001000: gbx_unlimiter_scrambled
            0x3f001001: gbx_unlimiter
            0x3f001002: gbx_unlimiter
            0x3f001003: gbx_unlimiter
    instances:
      new_strings:
        pos: 0
        type: gbx_map_skippable_strings
  gbx_map_macroblocks:
    doc: 'Chunk 069: which blocks and items were placed together, as one macroblock.'
    -webide-representation: '{num_macroblocks:dec} macroblocks'
    params:
      - id: place
        type: s4
        doc: This chunk's index in `_root.chunks`.
    seq:
      - id: version
        type: u4
      - id: block_macroblocks
        type: s4
        repeat: expr
        repeat-expr: block_count.as<s4>
        doc: For each block, the `number` of its macroblock, or -1. Baked blocks have no entry.
      - id: item_macroblocks
        type: s4
        repeat: expr
        repeat-expr: item_count.as<s4>
        doc: For each item, the `number` of its macroblock, or -1.
      - id: num_macroblocks
        type: u4
      - id: macroblocks
        type: gbx_map_elements_macroblock
        repeat: expr
        repeat-expr: num_macroblocks
    instances:
      block_count:
        value: 'place == 0 ? 0 : _parent._parent._parent.chunks[place - 1].block_count'
      item_count:
        value: 'place == 0 ? 0 : _parent._parent._parent.chunks[place - 1].item_count'
  gbx_map_marker_or_unlimiter:
    doc: |
      Chunk 055. From ManiaPlanet on it is skippable and empty. Releases 1.1 and
      1.2 of TMUnlimiter had used the id for a chunk without a size.
    -webide-representation: '{unlimiter}'
    seq:
      - id: magic
        contents: PIKS
        if: next_word == 0x534b4950
      - id: len_body
        type: u4
        if: next_word == 0x534b4950
      - id: body
        size: len_body.as<s8>
        if: next_word == 0x534b4950
      - id: unlimiter
        type: gbx_unlimiter_legacy
        if: next_word != 0x534b4950
    instances:
      next_word:
        pos: _io.pos
        type: u4
  gbx_replay:
    doc: |
      The decompressed body of a `.Replay.Gbx`: a whole map file, the ghosts that
      drove on it, and a MediaTracker clip if the replay was edited. Up to
      TrackMania Nations ESWC it also holds the inputs of the ghost that its header
      names.

      Chunks 013, 01E, 01F, 020, 022 and 023 are skippable, have no published
      layout, and stay as bytes.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.cs
    -webide-representation: replay
    -orig-id: CGameCtnReplayRecord
    seq:
      - id: chunks
        type: gbx_replay_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      strings:
        pos: 0
        type: gbx_replay_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
      new_ghost_refs:
        pos: 0
        type: gbx_replay_ghost_refs
  gbx_replay_chunk:
    doc: One chunk of a replay, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03093002: gbx_replay_map_file
            0x03093003: gbx_replay_old_input_log
            0x03093004: gbx_replay_ghost_list(true)
            0x03093005: gbx_media_common_unknown_integer
            0x0309300c: gbx_replay_edited_clip
            0x0309300d: gbx_replay_driven_inputs
            0x0309300e: gbx_replay_race_event_block
            0x03093010: gbx_replay_race_event_block
            0x03093011: gbx_replay_empty_chunk
            0x03093014: gbx_replay_ghost_list(false)
            0x03093015: gbx_replay_edited_clip
            0x03093024: gbx_replay_scene_record
            _: gbx_replay_skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2403f or chunk_id >> 12 == 0x2407e ? 0x03093000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      new_strings:
        pos: 0
        type: gbx_replay_chunk_strings
      new_ghost_refs:
        pos: 0
        type: gbx_replay_chunk_ghost_refs
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key < 0x03093015 ? (
          key == 0x03093002 ? "MAP_FILE" :
          key == 0x03093003 ? "OLD_INPUT_LOG" :
          key == 0x03093004 ? "GHOST_LIST" :
          key == 0x03093005 ? "UNKNOWN_INTEGER" :
          key == 0x03093007 ? "UNKNOWN_INTEGER" :
          key == 0x03093008 ? "OLD_CUT_LIST" :
          key == 0x0309300c ? "EDITED_CLIP" :
          key == 0x0309300d ? "DRIVEN_INPUTS" :
          key == 0x0309300e ? "RACE_EVENT_BLOCK" :
          key == 0x0309300f ? "VALIDATION_CONTEXT" :
          key == 0x03093010 ? "RACE_EVENT_BLOCK" :
          key == 0x03093011 ? "EMPTY_CHUNK" :
          key == 0x03093014 ? "GHOST_LIST" :
          "UNKNOWN") :
          key == 0x03093015 ? "EDITED_CLIP" :
          key == 0x03093018 ? "TITLE_AND_AUTHOR" :
          key == 0x0309301a ? "SCENERY_RECORD" :
          key == 0x0309301b ? "INTEREST_LIST" :
          key == 0x0309301c ? "MODE_SCRIPT" :
          key == 0x0309301d ? "INTERFACE_SCRIPT_LIST" :
          key == 0x03093021 ? "UNKNOWN_021" :
          key == 0x03093024 ? "SCENE_RECORD" :
          key == 0x03093025 ? "UNKNOWN_025" :
          key == 0x03093026 ? "ENTITY_LINK_LIST" :
          key == 0x03093027 ? "UNKNOWN_027" :
          key == 0x03093028 ? "UNKNOWN_INTEGER" :
          key == 0x03093029 ? "RACE_PARAMETERS" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_replay_skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x03093007: gbx_media_common_unknown_integer
            0x03093008: gbx_replay_old_cut_list
            0x0309300f: gbx_replay_validation_context
            0x03093018: gbx_replay_title_and_author
            0x0309301a: gbx_replay_scenery_record
            0x0309301b: gbx_replay_interest_list
            0x0309301c: gbx_replay_mode_script
            0x0309301d: gbx_replay_interface_script_list
            0x03093021: gbx_replay_unknown_021
            0x03093025: gbx_replay_unknown_025
            0x03093026: gbx_replay_entity_link_list
            0x03093027: gbx_replay_unknown_027
            0x03093028: gbx_media_common_unknown_integer
            0x03093029: gbx_replay_race_parameters
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_skippable_strings
  gbx_replay_map_file:
    doc: Chunk 002, the map.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Challenge
        type: gbx_common_blob
        doc: A whole file, which `gbx_file` reads. It has its own strings and nodes.
      - id: file_end
        type: gbx_common_place(_io.pos.as<s4>)
  gbx_replay_old_input_log:
    doc: Chunk 003, the inputs from TrackMania 1.0 to Sunrise.
    -webide-representation: '{duration:dec} ms'
    seq:
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. 0 if the inputs were not kept.
      - id: unknown_1
        type: s4
        if: duration != 0
      - id: num_controls
        type: u4
        if: duration != 0
      - id: controls
        type: gbx_replay_old_control
        repeat: expr
        repeat-expr: num_controls
        if: duration != 0
      - id: slot_count
        type: s4
        if: duration != 0
        doc: One more than there are events.
      - id: events
        size: 12
        type: gbx_replay_old_input_event
        repeat: expr
        repeat-expr: slot_count - 1
        if: duration != 0
        doc: The latest comes first.
      - id: unknown_2
        type: s4
        if: duration != 0
  gbx_replay_old_control:
    doc: A key or axis of the game, whether the run used it or not.
    -webide-representation: '{name}'
    seq:
      - id: is_analog
        type: u4
        doc: Inferred. It is 1 for just those controls whose name ends in `(analog)`.
      - id: unknown
        type: u4
      - id: name
        type: gbx_common_text
        doc: Such as `Accelerate` and `Steer left`.
  gbx_replay_old_input_event:
    doc: One change of a control.
    -webide-representation: '{race_time:dec} ms control {control_index:dec}'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start, plus 10000.
      - id: control_index
        type: u4
        doc: Its place in `controls`.
      - id: value
        type: u4
        doc: '0 for a released key. For an analog control, see `position`.'
    instances:
      race_time:
        value: time - 10000
        doc: Milliseconds from the start.
      position:
        pos: 8
        type: f4
        doc: 'The bytes of `value`, as an analog control uses them: from -1 to 1.'
  gbx_replay_ghost_list:
    doc: Chunks 004 and 014.
    -webide-representation: '{num_ghosts:dec} ghosts'
    params:
      - id: has_version
        type: bool
    seq:
      - id: version
        type: u4
        if: has_version
      - id: list_version
        type: u4
        doc: '10 in every file seen.'
      - id: num_ghosts
        type: u4
      - id: ghosts
        type: gbx_ghost_ref(true)
        repeat: expr
        repeat-expr: num_ghosts
      - id: unknown_1
        type: s4
      - id: num_unknown_2
        type: u4
      - id: unknown_2
        size: 8
        repeat: expr
        repeat-expr: num_unknown_2
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_ghost_list_strings
      new_ghost_refs:
        pos: 0
        type: gbx_replay_ghost_list_ghost_refs
  gbx_replay_edited_clip:
    doc: Chunks 00C and 015, what the replay editor made of the replay.
    -webide-representation: '{clip}'
    seq:
      - id: clip
        type: gbx_media_clip_ref
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_edited_clip_strings
      new_ghost_refs:
        pos: 0
        type: gbx_replay_edited_clip_ghost_refs
  gbx_replay_driven_inputs:
    doc: Chunk 00D, the inputs in TrackMania Sunrise eXtreme and Nations ESWC.
    -webide-representation: '{duration:dec} ms'
    seq:
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. 0 if the inputs were not kept.
      - id: inputs
        type: gbx_ghost_validation_input_log
        if: duration != 0
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_driven_inputs_strings
  gbx_replay_race_event_block:
    doc: |
      Chunk 00E, with the stunts and checkpoints of the race, and chunk 010, with the rule for
      showing them.
    -webide-representation: '{block}'
    seq:
      - id: block
        type: gbx_media_block_ref
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_race_event_block_strings
  gbx_replay_empty_chunk:
    doc: Chunk 011, which holds nothing.
  gbx_replay_scene_record:
    doc: Chunk 024, what moved in the scene besides the ghosts.
    -webide-representation: tape {tape}, record {record}
    seq:
      - id: version
        type: u4
      - id: tape
        type: gbx_data_tape_ref
      - id: record
        -orig-id: RecordData
        type: gbx_entity_record_ref(true)
  gbx_replay_old_cut_list:
    doc: Chunk 008, up to TrackMania Nations ESWC.
    -webide-representation: '{exe_version}'
    seq:
      - id: exe_version
        type: gbx_common_text
      - id: num_cuts
        type: u4
      - id: cuts
        -orig-id: SOldCutKey2
        size: 72
        repeat: expr
        repeat-expr: num_cuts
  gbx_replay_validation_context:
    doc: Chunk 00F, what the inputs of chunk 00D were played on.
    -webide-representation: '{game}'
    seq:
      - id: game
        type: gbx_ghost_validation_game_build
      - id: race_settings
        type: gbx_common_text
  gbx_replay_title_and_author:
    doc: Chunk 018, from ManiaPlanet on.
    -webide-representation: '{author}'
    seq:
      - id: title_id
        type: gbx_common_opening_id
      - id: author
        type: gbx_common_account
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_title_and_author_strings
  gbx_replay_scenery_record:
    doc: Chunk 01A, the state of ShootMania's scenery.
    -webide-representation: '{num_keys:dec} keys, {unknown:dec}, tape {tape}'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        -orig-id: SceneryVortexKeys
        type: gbx_replay_vortex_key
        repeat: expr
        repeat-expr: num_keys
      - id: unknown
        type: f4
      - id: tape
        type: gbx_data_tape_ref
      - id: capturable_count
        -orig-id: SceneryCapturableCount
        type: s4
  gbx_replay_vortex_key:
    doc: |
      A keyframe of the storm that closes in on an arena.

      Not seen in a real file.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: In seconds.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 3
  gbx_replay_interest_list:
    doc: Chunk 01B, the players that the camera follows.
    -webide-representation: '{num_entries:dec} entries'
    seq:
      - id: version
        type: u4
      - id: num_entries
        type: u4
      - id: entries
        type: gbx_ghost_unknown_pair
        repeat: expr
        repeat-expr: num_entries
  gbx_replay_mode_script:
    doc: Chunk 01C.
    -webide-representation: '{name}'
    seq:
      - id: version
        type: u4
      - id: name
        -orig-id: PlaygroundScript
        type: gbx_common_text
        doc: The game mode, such as `CampaignSolo`.
  gbx_replay_interface_script_list:
    doc: Chunk 01D.
    -webide-representation: '{num_scripts:dec} scripts'
    seq:
      - id: version
        type: u4
      - id: num_scripts
        type: u4
      - id: scripts
        -orig-id: InterfaceScriptInfos
        type: gbx_replay_interface_script
        repeat: expr
        repeat-expr: num_scripts
  gbx_replay_interface_script:
    doc: |
      The pages that a game mode showed.

      Not seen in a real file.
    -webide-representation: '{num_pages:dec} pages'
    seq:
      - id: num_pages
        type: u4
      - id: pages
        type: gbx_common_text
        repeat: expr
        repeat-expr: num_pages
      - id: unknown
        type: s4
  gbx_replay_unknown_021:
    doc: Chunk 021.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: u4
  gbx_replay_unknown_025:
    doc: Chunk 025.
    -webide-representation: '{unknown_1:dec}, {unknown_2:dec}'
    seq:
      - id: version
        type: u4
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: s4
  gbx_replay_entity_link_list:
    doc: Chunk 026, which ties entities of the scene to ghosts.
    -webide-representation: '{num_links:dec} links'
    seq:
      - id: version
        type: u4
      - id: num_links
        type: u4
      - id: links
        -orig-id: EntDataSceneUIdsToGhost
        type: gbx_replay_entity_link
        repeat: expr
        repeat-expr: num_links
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: links.size
        if: version >= 1
  gbx_replay_entity_link:
    doc: Links an entity of chunk 024 to its ghost. The meanings are inferred from two real files.
    -webide-representation: entity {entity_id:hex}, ghost {ghost_index:dec}
    seq:
      - id: start_time
        type: s4
        doc: The `start_time` of the entity, in milliseconds.
      - id: entity_id
        type: u4
      - id: ghost_index
        type: s4
  gbx_replay_unknown_027:
    doc: Chunk 027, of Trackmania 2020.
    -webide-representation: '{num_names:dec} names, {num_files:dec} files'
    seq:
      - id: version
        type: u4
      - id: num_names
        type: u4
      - id: names
        type: gbx_common_text
        repeat: expr
        repeat-expr: num_names
      - id: num_files
        type: u4
      - id: files
        type: gbx_common_file_ref
        repeat: expr
        repeat-expr: num_files
  gbx_replay_race_parameters:
    doc: Chunk 029, of Trackmania 2020.
    -webide-representation: '{parameters}'
    seq:
      - id: parameters
        -orig-id: ChallengeParameters
        type: gbx_parameters_ref
    instances:
      new_strings:
        pos: 0
        type: gbx_replay_race_parameters_strings
  gbx_media_clip:
    doc: |
      A cutscene or in-game effect, such as a map's intro: tracks that play side by
      side on one timeline. TMUnlimiter attaches scripts to clips, but keeps them in
      its chunks of the map.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClip.chunkl
    -webide-representation: '{chunks}'
    -orig-id: CGameCtnMediaClip
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x03079000
            - 0x24076000
      - id: chunks
        type: gbx_media_clip_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_media_clip_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_clip_ghost_refs
  gbx_media_clip_ref:
    doc: A reference to a clip, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_media_clip
        if: can_hold_node and (next_word == 0x03079000 or next_word == 0x24076000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      new_strings:
        pos: 0
        type: gbx_media_clip_ref_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_clip_ref_ghost_refs
  gbx_media_clip_chunk:
    doc: One chunk of a clip, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03079002: gbx_media_clip_track_list(true)
            0x03079003: gbx_media_clip_track_list(false)
            0x03079004: gbx_media_clip_scene
            0x03079005: gbx_media_clip_track_list(false)
            0x03079007: gbx_media_clip_local_player
            0x03079008: gbx_media_common_unknown_float
            0x03079009: gbx_media_clip_unknown_text
            0x0307900a: gbx_media_clip_leave_rule
            0x0307900b: gbx_media_common_unknown_integer
            0x0307900c: gbx_media_common_unknown_integer
            0x0307900d: gbx_media_clip_clip_content
            _: gbx_media_clip_skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24076 ? 0x03079000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      new_strings:
        pos: 0
        type: gbx_media_clip_chunk_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_clip_chunk_ghost_refs
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x03079002 ? "TRACK_LIST" :
          key == 0x03079003 ? "TRACK_LIST" :
          key == 0x03079004 ? "SCENE" :
          key == 0x03079005 ? "TRACK_LIST" :
          key == 0x03079007 ? "LOCAL_PLAYER" :
          key == 0x03079008 ? "UNKNOWN_FLOAT" :
          key == 0x03079009 ? "UNKNOWN_TEXT" :
          key == 0x0307900a ? "LEAVE_RULE" :
          key == 0x0307900b ? "UNKNOWN_INTEGER" :
          key == 0x0307900c ? "UNKNOWN_INTEGER" :
          key == 0x0307900d ? "CLIP_CONTENT" :
          key == 0x0307900e ? "UNKNOWN_SETTING" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_media_clip_skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x0307900e: gbx_media_clip_unknown_setting
  gbx_media_clip_track_list:
    doc: Chunks 002, 003 and 005, the tracks and name up to ManiaPlanet 3.
    -webide-representation: '{name}'
    params:
      - id: has_flag
        type: bool
    seq:
      - id: list_version
        type: u4
        doc: '10 in every file seen.'
      - id: num_tracks
        type: u4
      - id: tracks
        type: gbx_media_track_ref
        repeat: expr
        repeat-expr: num_tracks
      - id: name
        type: gbx_common_text
      - id: unknown
        type: u4
        if: has_flag
    instances:
      new_strings:
        pos: 0
        type: gbx_media_clip_track_list_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_clip_track_list_ghost_refs
  gbx_media_clip_scene:
    doc: Chunk 004, a 3D scene of the clip's own. Maps have none.
    -webide-representation: layout {layout}
    seq:
      - id: layout
        -orig-id: Scene
        type: gbx_common_null_ref
  gbx_media_clip_local_player:
    doc: Chunk 007.
    -webide-representation: local player entity {local_player_entity:dec}
    seq:
      - id: local_player_entity
        -orig-id: LocalPlayerClipEntIndex
        type: s4
        doc: The entity number that stands for the player's car, or -1.
  gbx_media_clip_unknown_text:
    doc: Chunk 009. Chunk 00D took the string over.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_common_text
  gbx_media_clip_leave_rule:
    doc: Chunk 00A.
    -webide-representation: stops on leave {stops_on_leave:dec}
    seq:
      - id: stops_on_leave
        -orig-id: StopWhenLeave
        type: u4
        doc: Whether the clip ends when the player leaves its trigger.
  gbx_media_clip_clip_content:
    doc: Chunk 00D, which replaces all earlier chunks from ManiaPlanet 4 on.
    -webide-representation: '{name}'
    seq:
      - id: version
        type: u4
      - id: list_version
        type: u4
        doc: '10 in every file seen.'
      - id: num_tracks
        type: u4
      - id: tracks
        type: gbx_media_track_ref
        repeat: expr
        repeat-expr: num_tracks
      - id: name
        type: gbx_common_text
      - id: stops_on_leave
        -orig-id: StopWhenLeave
        type: u4
        doc: Whether the clip ends when the player leaves its trigger.
      - id: unknown_1
        type: u4
      - id: stops_on_respawn
        -orig-id: StopWhenRespawn
        type: u4
      - id: unknown_2
        type: gbx_common_text
      - id: unknown_3
        type: f4
      - id: local_player_entity
        -orig-id: LocalPlayerClipEntIndex
        type: s4
        doc: The entity number that stands for the player's car, or -1.
    instances:
      new_strings:
        pos: 0
        type: gbx_media_clip_clip_content_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_clip_clip_content_ghost_refs
  gbx_media_clip_unknown_setting:
    doc: Chunk 00E, of Trackmania 2020.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: s4
  gbx_ghost:
    doc: |
      A recorded run: who drove, in what car, the times, and the samples, which are
      decoded on use. A map holds the run that validated it, and those that its
      MediaTracker clips show. Chunks 000 and 025 are skippable but add to the
      string table of the body, so a reader that skips them gives later blocks wrong
      names. Chunks 01B, 01F, 021, 02B, 0x0303F007 and 0x0304F001 are skippable,
      have no published layout, and stay as bytes. Ids that start with 0x0303F
      belong to the base class, CGameGhost.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.cs
    -webide-representation: ghost
    -orig-id: CGameCtnGhost
    params:
      - id: has_index
        type: bool
        doc: False inside a wrapped chunk, where references have no index.
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x03092000
            - 0x2401b000
      - id: chunks
        type: gbx_ghost_chunk(has_index)
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_strings
  gbx_ghost_ref:
    doc: |
      A reference to a ghost, which follows only the first use of its index.
      Inside a wrapped chunk there is no index, only the node or -1.
    -webide-representation: node {index:dec} {node}
    params:
      - id: has_index
        type: bool
    seq:
      - id: index
        type: s4
        if: has_index or first_word == 0xffffffff
        doc: '-1 for none.'
      - id: node
        type: gbx_ghost(has_index)
        if: |
          has_index
            ? can_hold_node and (next_word == 0x03092000 or next_word == 0x2401b000)
            : first_word != 0xffffffff
    instances:
      first_word:
        pos: _io.pos
        type: u4
        if: not has_index
      can_hold_node:
        value: has_index and index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      has_node:
        value: 'has_index ? can_hold_node and (next_word == 0x03092000 or next_word == 0x2401b000) : first_word != 0xffffffff'
        -webide-parse-mode: lazy
      new_strings:
        pos: 0
        type: gbx_ghost_ref_strings
      num_new_ghost_refs:
        value: '(index >= 0 ? 1 : 0).as<s4>'
        -webide-parse-mode: lazy
        doc: 'How many entries this adds to the list of ghost refs: 0 or 1.'
  gbx_ghost_chunk:
    doc: One chunk of a ghost, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    params:
      - id: has_index
        type: bool
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0303f003: gbx_ghost_plain_samples
            0x0303f004: gbx_ghost_sample_class
            0x0303f005: gbx_ghost_compressed_samples(false)
            0x0303f006: gbx_ghost_compressed_samples(true)
            0x03092003: gbx_ghost_old_appearance(0x3)
            0x03092006: gbx_ghost_old_appearance(0x6)
            0x03092007: gbx_ghost_trail
            0x0309200c: gbx_media_common_unknown_integer
            0x0309200d: gbx_ghost_old_appearance(0xd)
            0x0309200e: gbx_ghost_short_uid
            0x0309200f: gbx_ghost_player_login
            0x03092010: gbx_ghost_validation_driven_map
            0x03092011: gbx_ghost_validation_old_run(false)
            0x03092012: gbx_ghost_validation_short_key
            0x03092015: gbx_ghost_player_name
            0x03092018: gbx_ghost_vehicle
            0x03092019: gbx_ghost_validation_old_run(true)
            0x0309201c: gbx_ghost_validation_long_key
            _: gbx_ghost_skippable(key, has_index)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2401b ? 0x03092000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      new_strings:
        pos: 0
        type: gbx_ghost_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key < 0x03092013 ? (
          key < 0x03092008 ? (
          key == 0x0303f003 ? "PLAIN_SAMPLES" :
          key == 0x0303f004 ? "SAMPLE_CLASS" :
          key == 0x0303f005 ? "COMPRESSED_SAMPLES" :
          key == 0x0303f006 ? "COMPRESSED_SAMPLES" :
          key == 0x03092000 ? "APPEARANCE" :
          key == 0x03092003 ? "OLD_APPEARANCE" :
          key == 0x03092004 ? "OLD_CHECKPOINT_LIST" :
          key == 0x03092005 ? "FINISH_TIME" :
          key == 0x03092006 ? "OLD_APPEARANCE" :
          key == 0x03092007 ? "TRAIL" :
          "UNKNOWN") :
          key == 0x03092008 ? "RESPAWN_COUNT" :
          key == 0x03092009 ? "TRAIL" :
          key == 0x0309200a ? "STUNT_TOTAL" :
          key == 0x0309200b ? "CHECKPOINT_LIST" :
          key == 0x0309200c ? "UNKNOWN_INTEGER" :
          key == 0x0309200d ? "OLD_APPEARANCE" :
          key == 0x0309200e ? "SHORT_UID" :
          key == 0x0309200f ? "PLAYER_LOGIN" :
          key == 0x03092010 ? "DRIVEN_MAP" :
          key == 0x03092011 ? "OLD_RUN" :
          key == 0x03092012 ? "SHORT_KEY" :
          "UNKNOWN") :
          key < 0x03092023 ? (
          key == 0x03092013 ? "UNKNOWN_PAIR" :
          key == 0x03092014 ? "VERSION_STAMP" :
          key == 0x03092015 ? "PLAYER_NAME" :
          key == 0x03092017 ? "PROFILE" :
          key == 0x03092018 ? "VEHICLE" :
          key == 0x03092019 ? "OLD_RUN" :
          key == 0x0309201a ? "CHECKPOINT_TOTAL" :
          key == 0x0309201c ? "LONG_KEY" :
          key == 0x0309201d ? "PACKED_INPUT_LIST" :
          key == 0x03092022 ? "SETTINGS_LIST" :
          "UNKNOWN") :
          key == 0x03092023 ? "ANTI_CHEAT" :
          key == 0x03092024 ? "SEPARATOR_LIST" :
          key == 0x03092025 ? "RUN" :
          key == 0x03092026 ? "LONG_UID" :
          key == 0x03092027 ? "PIXEL_ARRAYS" :
          key == 0x03092028 ? "TITLE" :
          key == 0x03092029 ? "UNKNOWN_TEXTS" :
          key == 0x0309202a ? "UNKNOWN_PAIR" :
          key == 0x0309202c ? "WALL_CLOCK" :
          key == 0x0309202d ? "RUN_CONTEXT" :
          key == 0x0309202e ? "UNKNOWN_TEXT" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_ghost_skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
      - id: has_index
        type: bool
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x03092000: gbx_ghost_appearance(has_index)
            0x03092004: gbx_ghost_old_checkpoint_list
            0x03092005: gbx_ghost_finish_time
            0x03092008: gbx_ghost_respawn_count
            0x03092009: gbx_ghost_trail
            0x0309200a: gbx_ghost_stunt_total
            0x0309200b: gbx_ghost_checkpoint_list
            0x03092013: gbx_ghost_unknown_pair
            0x03092014: gbx_ghost_version_stamp
            0x03092017: gbx_ghost_profile
            0x0309201a: gbx_ghost_checkpoint_total
            0x0309201d: gbx_ghost_validation_packed_input_list
            0x03092022: gbx_ghost_validation_settings_list
            0x03092023: gbx_ghost_validation_anti_cheat
            0x03092024: gbx_ghost_separator_list
            0x03092025: gbx_ghost_validation_run
            0x03092026: gbx_ghost_long_uid
            0x03092027: gbx_ghost_pixel_arrays
            0x03092028: gbx_ghost_validation_title
            0x03092029: gbx_ghost_unknown_texts
            0x0309202a: gbx_ghost_unknown_pair
            0x0309202c: gbx_ghost_validation_wall_clock
            0x0309202d: gbx_ghost_validation_run_context
            0x0309202e: gbx_ghost_unknown_text
      - id: body_end
        type: gbx_common_place(_io.pos.as<s4>)
    instances:
      body_start:
        value: body_end.offset - len_body.as<s4>
        -webide-parse-mode: lazy
      new_strings:
        pos: 0
        type: gbx_ghost_skippable_strings
  gbx_ghost_plain_samples:
    doc: Chunk 0x0303F003, the samples up to TrackMania Nations ESWC.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
    -webide-representation: '{num_sample_offsets:dec} samples'
    seq:
      - id: samples
        -orig-id: RawData
        type: gbx_common_blob
      - id: samples_end
        type: gbx_common_place(_io.pos.as<s4>)
      - id: num_sample_offsets
        type: u4
      - id: sample_offsets
        -orig-id: Offsets
        type: u4
        repeat: expr
        repeat-expr: num_sample_offsets
        doc: Where each sample starts in `samples`.
      - id: num_sample_times
        type: u4
      - id: sample_times
        type: s4
        repeat: expr
        repeat-expr: num_sample_times
        doc: In milliseconds.
      - id: has_fixed_period
        -orig-id: IsFixedTimeStep
        type: u4
      - id: sample_period
        type: s4
        doc: In milliseconds.
      - id: sample_format
        -orig-id: Version
        type: u4
    instances:
      cars:
        pos: samples_end.offset - samples.len_data + sample_offsets[0]
        size: '(_index == sample_offsets.size - 1 ? samples.len_data : sample_offsets[_index + 1]) - sample_offsets[_index]'
        type: gbx_vehicle_state_car_state(sample_format)
        repeat: expr
        repeat-expr: sample_offsets.size
        if: sample_offsets.size > 0
  gbx_ghost_sample_class:
    doc: Chunk 0x0303F004.
    -webide-representation: '{state_class_id:hex}'
    seq:
      - id: state_class_id
        -orig-id: SavedMobilClassId
        type: u4
        doc: The class that gives the samples their layout.
  gbx_ghost_compressed_samples:
    doc: |
      Chunks 0x0303F005 and 0x0303F006, the samples from TrackMania United on.
      Trackmania 2020 leaves them empty, and keeps its own in chunk 000.
    -webide-representation: '{samples}'
    params:
      - id: has_flag
        type: bool
    seq:
      - id: is_replaying
        type: u4
        if: has_flag
      - id: samples
        type: gbx_media_common_zlib_data
      - id: samples_end
        type: gbx_common_place(_io.pos.as<s4>)
    instances:
      inflated:
        pos: samples_end.offset - samples.len_data
        size: samples.len_data
        process: zlib
        type: gbx_ghost_samples
        if: samples.len_data > 0
  gbx_ghost_appearance:
    doc: Chunk 000, the car and the player from Trackmania Turbo and ManiaPlanet 4 on.
    -webide-representation: '{nickname}'
    params:
      - id: has_index
        type: bool
    seq:
      - id: version
        type: u4
      - id: appearance_version
        type: u4
        if: version >= 9
      - id: model
        -orig-id: PlayerModel
        type: gbx_common_ident
      - id: trail_color
        -orig-id: LightTrailColor
        type: gbx_media_common_rgb
      - id: num_skins
        type: u4
      - id: skins
        -orig-id: SkinPackDescs
        type: gbx_common_file_ref
        repeat: expr
        repeat-expr: num_skins
      - id: has_badge
        type: u4
      - id: badge
        type: gbx_ghost_team_badge
        if: has_badge != 0
      - id: unknown_1
        type: gbx_common_text
        if: version >= 9 and appearance_version >= 1
      - id: nickname
        -orig-id: GhostNickname
        type: gbx_common_text
      - id: avatar
        -orig-id: GhostAvatarName
        type: gbx_common_text
      - id: recording_context
        type: gbx_common_text
        if: version >= 2
      - id: unknown_2
        type: s4
        if: version >= 4
      - id: record
        -orig-id: RecordData
        type: gbx_entity_record_ref(has_index)
        if: version >= 5
      - id: num_unknown_3
        type: u4
        if: version >= 5
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: num_unknown_3
        if: version >= 5
        doc: |
          Inferred: the places of the player's own cars among the entities of `record`. A respawn
          can start a new one, and the record of an online race also has the other players'.
      - id: trigram
        -orig-id: GhostTrigram
        type: gbx_common_text
        if: version >= 6
        doc: The three letters that stand for the player.
      - id: zone
        -orig-id: GhostZone
        type: gbx_common_text
        if: version >= 7
        doc: A path such as `World|Europe|France`.
      - id: club_tag
        -orig-id: GhostClubTag
        type: gbx_common_text
        if: version >= 8
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_appearance_strings
  gbx_ghost_team_badge:
    doc: |
      The colour and stickers on a player's car or armour.

      Not seen in a real file.
    -webide-representation: '{color}'
    seq:
      - id: version
        type: u4
      - id: color
        type: gbx_media_common_rgb
      - id: unknown_1
        type: s4
        if: version == 0
      - id: unknown_2
        type: gbx_common_text
        if: version == 0
      - id: num_stickers
        type: u4
      - id: stickers
        type: gbx_ghost_sticker
        repeat: expr
        repeat-expr: num_stickers
      - id: num_layers
        type: u4
      - id: layers
        type: gbx_common_text
        repeat: expr
        repeat-expr: num_layers
  gbx_ghost_sticker:
    doc: |
      One sticker of a badge.

      Not seen in a real file.
    -webide-representation: '{unknown_1} {unknown_2}'
    seq:
      - id: unknown_1
        type: gbx_common_text
      - id: unknown_2
        type: gbx_common_text
  gbx_ghost_old_appearance:
    doc: Chunks 003, 006 and 00D, the car and the player up to TrackMania United.
    -webide-representation: '{nickname}'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: model
        -orig-id: PlayerModel
        type: gbx_common_ident
      - id: skin_path
        -orig-id: SkinFile
        type: gbx_common_text
      - id: unknown_1
        type: s4
        if: revision == 0x6
      - id: unknown_2
        size: 16
        if: revision == 0xd
      - id: nickname
        -orig-id: GhostNickname
        type: gbx_common_text
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_old_appearance_strings
  gbx_ghost_old_checkpoint_list:
    doc: Chunk 004, of TrackMania Power Up. Unlike chunk 00B, it leaves out the finish.
    -webide-representation: '{num_checkpoints:dec} checkpoints'
    seq:
      - id: num_checkpoints
        type: u4
      - id: checkpoints
        type: gbx_ghost_old_checkpoint
        repeat: expr
        repeat-expr: num_checkpoints
  gbx_ghost_old_checkpoint:
    doc: The passing of a checkpoint, with the speed.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start, or -1.
      - id: speed
        type: f4
  gbx_ghost_finish_time:
    doc: Chunk 005.
    -webide-representation: '{race_time:dec} ms'
    seq:
      - id: race_time
        type: s4
        doc: |
          In milliseconds, or -1 if the run did not finish. The replays of Trackmania Turbo have -1
          for a finished run too: see `gbx_ghost_validation::input_log`.
  gbx_ghost_trail:
    doc: Chunks 007 and 009.
    -webide-representation: '{trail_color}'
    seq:
      - id: trail_color
        -orig-id: LightTrailColor
        type: gbx_media_common_rgb
  gbx_ghost_respawn_count:
    doc: Chunk 008.
    -webide-representation: '{respawns:dec}'
    seq:
      - id: respawns
        type: s4
        doc: '-1 if they were not counted.'
  gbx_ghost_stunt_total:
    doc: Chunk 00A.
    -webide-representation: '{stunt_score:dec}'
    seq:
      - id: stunt_score
        type: s4
  gbx_ghost_checkpoint_list:
    doc: Chunk 00B.
    -webide-representation: '{num_checkpoints:dec} checkpoints'
    seq:
      - id: num_checkpoints
        type: u4
      - id: checkpoints
        type: gbx_ghost_checkpoint
        repeat: expr
        repeat-expr: num_checkpoints
        doc: In the order driven, with the finish last.
  gbx_ghost_checkpoint:
    doc: The passing of a checkpoint, with the stunt score until then.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start, or -1.
      - id: stunt_score
        -orig-id: StuntsScore
        type: s4
  gbx_ghost_short_uid:
    doc: Chunk 00E.
    -webide-representation: '{uid}'
    seq:
      - id: uid
        -orig-id: GhostUid
        type: gbx_common_opening_id
        doc: A string or a plain number. Real files have both.
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_short_uid_strings
  gbx_ghost_player_login:
    doc: Chunk 00F.
    -webide-representation: '{login}'
    seq:
      - id: login
        -orig-id: GhostLogin
        type: gbx_common_text
  gbx_ghost_unknown_pair:
    doc: Chunks 013 and 02A.
    -webide-representation: '{unknown_1:dec} {unknown_2:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
  gbx_ghost_version_stamp:
    doc: Chunk 014.
    -webide-representation: '{ghost_version:dec}'
    seq:
      - id: ghost_version
        type: s4
        doc: The game shows 1 to 9998 as `TMr.` and the number.
  gbx_ghost_player_name:
    doc: Chunk 015, of TrackMania Forever.
    -webide-representation: '{name}'
    seq:
      - id: name
        -orig-id: GhostNickname
        type: gbx_common_opening_id
        doc: The name for display is in chunk 017.
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_player_name_strings
  gbx_ghost_profile:
    doc: Chunk 017, the player from TrackMania Forever to ManiaPlanet 3.
    -webide-representation: '{nickname}'
    seq:
      - id: num_skins
        type: u4
      - id: skins
        -orig-id: SkinPackDescs
        type: gbx_common_file_ref
        repeat: expr
        repeat-expr: num_skins
      - id: nickname
        -orig-id: GhostNickname
        type: gbx_common_text
      - id: avatar
        -orig-id: GhostAvatarName
        type: gbx_common_text
  gbx_ghost_vehicle:
    doc: Chunk 018, the car from TrackMania Forever to ManiaPlanet 3.
    -webide-representation: '{model}'
    seq:
      - id: model
        -orig-id: PlayerModel
        type: gbx_common_ident
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_vehicle_strings
  gbx_ghost_checkpoint_total:
    doc: Chunk 01A.
    -webide-representation: '{checkpoint_count:dec}'
    seq:
      - id: checkpoint_count
        type: s4
  gbx_ghost_separator_list:
    doc: Chunk 024, the breaks in the recording of a match.
    -webide-representation: '{num_separators:dec} separators'
    seq:
      - id: version
        type: u4
      - id: num_separators
        type: u4
      - id: separators
        -orig-id: MatchReplaySeparators
        type: gbx_ghost_separator
        repeat: expr
        repeat-expr: num_separators
  gbx_ghost_separator:
    doc: |
      One break in the recording of a match.

      Not seen in a real file.
    -webide-representation: '{unknown_1:dec} {unknown_2:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
  gbx_ghost_long_uid:
    doc: Chunk 026.
    -webide-representation: '{uid_bytes}'
    seq:
      - id: uid_bytes
        -orig-id: GhostUid128
        size: 16
  gbx_ghost_pixel_arrays:
    doc: |
      Chunk 027, references to animated pictures (CPlugTimedPixelArray), whose
      chunks are not known.
    -webide-representation: '{num_first_arrays:dec} first arrays'
    seq:
      - id: version
        type: u4
      - id: num_first_arrays
        type: u4
      - id: first_arrays
        type: gbx_common_null_ref
        repeat: expr
        repeat-expr: num_first_arrays
      - id: num_unknown
        type: u4
        if: version >= 1
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: num_unknown
        if: version >= 1
      - id: num_second_arrays
        type: u4
        if: version >= 3
      - id: second_arrays
        type: gbx_common_null_ref
        repeat: expr
        repeat-expr: num_second_arrays
        if: version >= 3
  gbx_ghost_unknown_texts:
    doc: Chunk 029, of Trackmania 2020.
    -webide-representation: '{unknown_1:dec}'
    seq:
      - id: version
        type: u4
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: gbx_common_text
        repeat: expr
        repeat-expr: 3
  gbx_ghost_unknown_text:
    doc: Chunk 02E, of Trackmania 2020.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_common_text
  gbx_collector:
    doc: |
      What items, blocks, macroblocks and all else in the editor's inventory have in
      common: a name, an author and an icon.

      This type reads the start of the decompressed body of such a file, up to the
      description, which the header lacks. The rest stays as bytes. The header's
      chunks are `catalog_chunk` and `icon_chunk`.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameCtnCollector.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameCtnCollector.cs
    -webide-representation: collector
    -orig-id: CGameCtnCollector
    seq:
      - id: chunks
        type: gbx_collector_opening_chunk
        repeat: until
        repeat-until: not _.is_known
      - id: rest
        size-eos: true
        doc: It starts with the content of the last of `chunks`.
  gbx_collector_opening_chunk:
    doc: One of the chunks up to the description, or the id of the first that follows them.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x2e001002: gbx_collector_model_name
            0x2e001006: gbx_collector_skin_rule
            0x2e001007: gbx_collector_availability
            0x2e001009: gbx_collector_inventory_page
            0x2e00100a: gbx_collector_unknown_name
            0x2e00100b: gbx_collector_model_name
            0x2e00100c: gbx_collector_display_name
            0x2e00100d: gbx_collector_description_text
        if: is_known
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2400a or chunk_id >> 12 == 0x0301a ? 0x2e001000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of ManiaPlanet 3 and later.
      is_known:
        value: key == 0x2e001002 or (key >= 0x2e001006 and key <= 0x2e00100d and key != 0x2e001008)
      chunk_name:
        value: |-
          is_known ? (
          key == 0x2e001002 ? "MODEL_NAME" :
          key == 0x2e001006 ? "SKIN_RULE" :
          key == 0x2e001007 ? "AVAILABILITY" :
          key == 0x2e001009 ? "INVENTORY_PAGE" :
          key == 0x2e00100a ? "UNKNOWN_NAME" :
          key == 0x2e00100b ? "MODEL_NAME" :
          key == 0x2e00100c ? "DISPLAY_NAME" :
          key == 0x2e00100d ? "DESCRIPTION_TEXT" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_collector_model_name:
    doc: Chunks 002 and 00B.
    -webide-representation: '{ident}'
    seq:
      - id: ident
        type: gbx_common_ident
  gbx_collector_skin_rule:
    doc: |
      Chunk 006.

      Not seen in a real file.
    -webide-representation: skin kind {skin_kind:dec}
    seq:
      - id: skin_kind
        type: s4
        doc: '0 for no skin, 1 for a text, 2 for an image and 3 for a vehicle''s.'
  gbx_collector_availability:
    doc: |
      Chunk 007, up to TrackMania Forever.

      Not seen in a real file.
    -webide-representation: is internal {is_internal:dec}, needs unlock {needs_unlock:dec}, catalog position {catalog_position:dec}
    seq:
      - id: is_internal
        type: u4
      - id: needs_unlock
        type: u4
      - id: catalog_position
        type: s4
      - id: least_available
        -orig-id: NbAvailableMin
        type: s4
      - id: cost
        -orig-id: CopperPrice
        type: s4
      - id: most_available
        -orig-id: NbAvailableMax
        type: s4
  gbx_collector_inventory_page:
    doc: Chunk 009.
    -webide-representation: '{page}'
    seq:
      - id: page
        -orig-id: PageName
        type: gbx_common_text
      - id: has_icon_file
        type: u4
      - id: icon_file_index
        -orig-id: IconFid
        type: s4
        if: has_icon_file != 0
        doc: A node of the reference table.
      - id: parent_name
        -orig-id: ParentCollectorId
        type: gbx_common_opening_id
  gbx_collector_unknown_name:
    doc: |
      Chunk 00A.

      Not seen in a real file.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_common_opening_id
  gbx_collector_display_name:
    doc: Chunk 00C.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_text
  gbx_collector_description_text:
    doc: Chunk 00D.
    -webide-representation: '{description}'
    seq:
      - id: description
        type: gbx_common_text
  gbx_collector_waypoint_chunk:
    doc: |
      The start of chunk 01F of an item or custom block (CGameItemModel), with its id.
      It is near the end of the body, after a model that these specs do not
      describe, so a reader has to search for the last occurrence of the id.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameItemModel.chunkl#L136
    -webide-representation: '{waypoint_type}'
    seq:
      - id: chunk_id
        type: u4
        valid:
          any-of:
            - 0x2e00201f
      - id: version
        type: u4
        doc: '8 to 12 in real files. Before version 7, other fields come first.'
      - id: waypoint_type
        -orig-id: WaypointType
        type: u4
        enum: gbx_collector_waypoint_type
        if: version >= 7
  gbx_collector_catalog_chunk:
    doc: Header chunk 003. It is decoded on use, so that a file of any game opens.
    -webide-representation: catalog entry
    -orig-id: SHeaderDesc
    seq:
      - id: data
        size-eos: true
    instances:
      content:
        pos: 0
        type: gbx_collector_catalog_entry
  gbx_collector_catalog_entry:
    doc: How the editor's inventory lists the thing.
    -webide-representation: '{ident}'
    seq:
      - id: ident
        type: gbx_common_ident
        doc: An item that was made in a game has no name here, since its file's path names it.
      - id: version
        type: u4
      - id: page
        -orig-id: PageName
        type: gbx_common_text
      - id: unknown
        type: gbx_common_id
        if: version == 5
      - id: parent_name
        -orig-id: ParentCollectorId
        type: gbx_common_id
        if: version >= 4
      - id: flags
        type: u4
        if: version >= 3
      - id: catalog_position
        type: s2
        if: version >= 3
      - id: least_available
        -orig-id: NbAvailableMin
        type: u1
        if: version >= 3 and version <= 5
      - id: cost
        -orig-id: CopperPrice
        type: s4
        if: version >= 3 and version <= 5
      - id: most_available
        -orig-id: NbAvailableMax
        type: s2
        if: version >= 3 and version <= 5
      - id: name
        type: gbx_common_text
        if: version >= 7
      - id: production_state
        -orig-id: ProdState
        type: u1
        if: version >= 8
        doc: '3 for a released thing.'
      - id: trailing
        size-eos: true
    instances:
      strings:
        pos: 0
        type: gbx_collector_catalog_entry_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_collector_icon_chunk:
    doc: Header chunk 004. It is decoded on use.
    -webide-representation: icon
    -orig-id: SHeaderIcon
    seq:
      - id: data
        size-eos: true
    instances:
      content:
        pos: 0
        type: gbx_collector_icon
  gbx_collector_icon:
    doc: The picture in the editor's inventory. In both forms it is stored upside down.
    -webide-representation: '{width:dec} x {height:dec}'
    seq:
      - id: width_word
        type: u2
        doc: See `width` and `is_webp`.
      - id: height_word
        type: u2
      - id: unknown
        type: u2
        if: is_webp
      - id: webp
        type: gbx_common_blob
        if: is_webp
        doc: Trackmania 2020 writes this form.
      - id: pixels
        size: width * height * 4
        if: not is_webp
        doc: Blue, green, red and alpha, row by row.
      - id: trailing
        size-eos: true
    instances:
      is_webp:
        value: width_word >> 15 != 0
      width:
        value: width_word & 0x7fff
      height:
        value: height_word & 0x7fff
  gbx_block:
    doc: |
      The blocks of a map, and the map chunks that list them. TrackMania 1.0 stores
      each block as a node, which is this spec's root. Later games store a `block`
      record.

      A cell is 32 by 8 by 32 metres in most environments, with y up.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlock.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlock.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1300
    -webide-representation: block
    -orig-id: CGameCtnBlock
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x03057000
            - 0x24007000
      - id: chunks
        type: gbx_block_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_block_strings
  gbx_block_ref:
    doc: A reference to a block of TrackMania 1.0. The node itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_block
        if: can_hold_node and (next_word == 0x03057000 or next_word == 0x24007000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      has_node:
        value: can_hold_node and (next_word == 0x03057000 or next_word == 0x24007000)
      new_strings:
        pos: 0
        type: gbx_block_ref_strings
      placement_places:
        pos: 0
        type: |-
          place(node.chunks[_index].key == 0x03057002 ? _index
          : _index == 0 ? -1 : placement_places[_index - 1].index)
        repeat: expr
        repeat-expr: node.chunks.size
        if: has_node
      has_placement:
        value: has_node and placement_places.last.index >= 0
        -webide-parse-mode: lazy
      placement:
        value: node.chunks[placement_places.last.index].body.as<gbx_block_placement>
        if: has_placement
        -webide-parse-mode: lazy
  gbx_block_chunk:
    doc: One chunk of a block node, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03057002: gbx_block_placement
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24007 ? 0x03057000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
      new_strings:
        pos: 0
        type: gbx_block_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x03057002 ? "PLACEMENT" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_block_placement:
    doc: Chunk 002 of a block node. Its fields mean the same as in `block`.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: name
        type: gbx_common_opening_id
      - id: collection
        type: gbx_common_id
        doc: The environment of the block's model.
      - id: author
        type: gbx_common_id
        doc: The author of the block's model.
      - id: direction
        type: u1
        doc: As in `block`.
      - id: x
        type: u1
      - id: y
        type: u1
      - id: z
        type: u1
      - id: flags
        type: u4
    instances:
      name_text:
        value: |-
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.parts.body.strings.num_texts
          ? _root.parts.body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
      new_strings:
        pos: 0
        type: gbx_block_placement_strings
  gbx_block_block:
    doc: |
      One block. From version 6, `x` and `z` are one more than the cell that
      the editor shows. A free block has its place in map chunk 05F instead.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    params:
      - id: version
        type: s4
    seq:
      - id: name
        type: gbx_common_id
        doc: The block's model, such as `StadiumRoadMain`.
      - id: direction
        type: u1
        doc: |
          0 is north (+z), 1 east (-x), 2 south (-z) and 3 west (+x). Some baked
          blocks have higher values.
      - id: x
        type: u1
      - id: y
        type: u1
      - id: z
        type: u1
      - id: flags
        type:
          switch-on: version
          cases:
            0: u2
            _: u4
        doc: |
          Bit 15 brings the author and skin. From version 2, bit 17 brings the
          decal, 18 the card events, 19 the physics and 20 the waypoint. The
          instances name the other known bits.
      - id: author
        type: gbx_common_id
        if: flags & 0x8000 != 0
        doc: The author of the block's model. A custom block always has it, and mostly no skin.
      - id: skin
        type: gbx_block_skin_ref
        if: flags & 0x8000 != 0
      - id: physics
        -orig-id: PhyCharSpecialProperty
        type: gbx_character_physics_ref
        if: version >= 2 and flags & 0x80000 != 0
      - id: waypoint
        -orig-id: WaypointSpecialProperty
        type: gbx_waypoint_ref
        if: version >= 2 and flags & 0x100000 != 0
      - id: num_card_events
        type: u4
        if: version >= 2 and flags & 0x40000 != 0
      - id: card_events
        -orig-id: SquareCardEventIds
        type: gbx_common_card_event(true)
        repeat: expr
        repeat-expr: num_card_events
        if: version >= 2 and flags & 0x40000 != 0
      - id: decal
        -orig-id: DecalId
        type: gbx_common_id
        if: version >= 2 and flags & 0x20000 != 0
        doc: Always `Unassigned1` in real maps. Older descriptions take the decal for an uncounted block.
      - id: decal_intensity
        type: s4
        if: version >= 2 and flags & 0x20000 != 0
      - id: decal_variant
        type: s4
        if: version >= 2 and flags & 0x20000 != 0
    instances:
      is_shifted:
        value: version >= 6
        doc: '`x` and `z` are one more than the cell that the editor shows.'
      variant:
        value: flags & 0x3f
      sub_variant:
        value: (flags >> 6) & 0x3f
      is_ground:
        value: flags & 0x1000 != 0
        doc: The block uses its shape for the ground, not the one for the air.
      is_clip:
        value: flags & 0x2000 != 0
        doc: The block closes the open side of a neighbour.
      is_pillar:
        value: flags & 0x4000 != 0
      is_replacement:
        value: flags & 0x10000 != 0
      is_ghost:
        value: version >= 2 and flags & 0x10000000 != 0
        doc: The block may overlap others.
      is_free:
        value: flags & 0x20000000 != 0
        doc: The block is off the grid. This holds only in a map that has chunk 05F. Its `x`, `y`, `z` and `direction` are then 0.
      name_text:
        value: |-
          (name.mark == 1 or name.mark == 2) and name.number > 0 and name.number <= _root.parts.body.strings.num_texts
          ? _root.parts.body.strings.texts[name.number.as<s4> - 1].text.value : name.label
        -webide-parse-mode: lazy
      new_strings:
        pos: 0
        type: gbx_block_block_strings
  gbx_block_block_list:
    doc: Blocks with their count.
    -webide-representation: '{num_blocks:dec} blocks'
    params:
      - id: version
        type: s4
    seq:
      - id: num_blocks
        type: u4
      - id: blocks
        type: gbx_block_block(version)
        repeat: expr
        repeat-expr: num_blocks
    instances:
      new_strings:
        pos: 0
        type: gbx_block_block_list_strings
  gbx_block_node_layout:
    doc: 'Map chunk 00F: the identity, size and blocks of a TrackMania 1.0 map. Its name is in chunk 012.'
    -webide-representation: '{num_blocks:dec} blocks'
    seq:
      - id: ident
        -orig-id: MapInfo
        type: gbx_common_ident
        doc: The uid, environment and author.
      - id: size
        -orig-id: Size
        type: gbx_common_int3
        doc: In cells.
      - id: list_version
        type: u4
        doc: Always 10.
      - id: num_blocks
        type: u4
      - id: blocks
        -orig-id: Blocks
        type: gbx_block_ref
        repeat: expr
        repeat-expr: num_blocks
      - id: needs_unlock
        -orig-id: NeedUnlock
        type: u4
        doc: A boolean.
      - id: decoration
        -orig-id: Decoration
        type: gbx_common_ident
    instances:
      new_strings:
        pos: 0
        type: gbx_block_node_layout_strings
  gbx_block_layout:
    doc: |
      Map chunk 01F: the identity, size and blocks of a map. Chunk 013, in
      TrackMania Power Up, is the same without a version.
    -webide-representation: '{name}, {block_list}'
    params:
      - id: has_version
        type: bool
    seq:
      - id: ident
        -orig-id: MapInfo
        type: gbx_common_ident
        doc: The uid, environment and author.
      - id: name
        -orig-id: MapName
        type: gbx_common_text
        doc: May hold `$` style codes.
      - id: decoration
        -orig-id: Decoration
        type: gbx_common_ident
        doc: The surroundings and their mood, such as `Sunset`.
      - id: size
        -orig-id: Size
        type: gbx_common_int3
        doc: In cells.
      - id: needs_unlock
        type: u4
        doc: A boolean.
      - id: version
        type: s4
        if: has_version
        doc: '1 up to TrackMania Forever, and 6 since.'
      - id: block_list
        -orig-id: Blocks
        type: 'gbx_block_block_list((has_version ? version : 0).as<s4>)'
    instances:
      new_strings:
        pos: 0
        type: gbx_block_layout_strings
  gbx_block_baked_blocks:
    doc: 'Map chunk 048: blocks that the game generates from the placed ones, such as clips and grass.'
    -webide-representation: '{block_list}'
    seq:
      - id: version
        type: u4
      - id: block_version
        type: s4
        doc: The layout of the blocks, as `version` gives it in chunk 01F.
      - id: block_list
        type: gbx_block_block_list(block_version)
      - id: unknown
        type: s4
      - id: num_clips
        type: u4
      - id: clips
        -orig-id: BakedClipsAdditionalData
        type: gbx_block_baked_clips
        repeat: expr
        repeat-expr: num_clips
    instances:
      new_strings:
        pos: 0
        type: gbx_block_baked_blocks_strings
  gbx_block_baked_clips:
    doc: Four clip models for one cell.
    -webide-representation: '{coord}'
    -orig-id: SBakedClipsAdditionalData
    seq:
      - id: models
        -orig-id:
          - Clip1
          - Clip2
          - Clip3
          - Clip4
        type: gbx_common_ident
        repeat: expr
        repeat-expr: 4
      - id: coord
        -orig-id: Coord
        type: gbx_common_int3
    instances:
      new_strings:
        pos: 0
        type: gbx_block_baked_clips_strings
  gbx_block_free_blocks:
    doc: 'Map chunk 05F: where the free blocks are.'
    -webide-representation: a position for each free block
    seq:
      - id: version
        type: u4
      - id: data
        size-eos: true
        doc: The bytes of `placements`, of which a map can have tens of thousands.
    instances:
      placements:
        pos: 4
        type: gbx_block_free_placement
        repeat: eos
        doc: One for each block of chunk 01F with `is_free`, in order, and then for each in chunk 048.
  gbx_block_free_placement:
    doc: A position in metres, with y up, and a rotation in radians.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
      - id: yaw
        type: f4
      - id: pitch
        type: f4
      - id: roll
        type: f4
  gbx_car_marks:
    doc: |
      The body of map chunk 03E: drives that were recorded to leave tyre marks on the
      track. The list is empty in nearly all maps. Its nodes take their indices from
      the same sequence as the rest of the map.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCarMarksSamples.chunkl
    -webide-representation: list version {list_version:dec}, {num_recordings:dec} recordings
    seq:
      - id: version
        type: u4
      - id: list_version
        type: u4
        doc: Always 10.
      - id: num_recordings
        type: u4
      - id: recordings
        -orig-id: CarMarksBuffer
        type: gbx_car_marks_ref
        repeat: expr
        repeat-expr: num_recordings
  gbx_car_marks_ref:
    doc: A reference to a recording. The recording itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for no recording.'
      - id: node
        type: gbx_car_marks_recording
        if: can_hold_node and next_word == 0x0a083000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_car_marks_recording:
    doc: The path of a car.
    -webide-representation: recording
    -orig-id: CSceneVehicleCarMarksSamples
    seq:
      - id: class_id
        type: u4
        valid: 0x0a083000
      - id: chunks
        type: gbx_car_marks_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_car_marks_chunk:
    doc: One chunk of a recording, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0a083002: gbx_car_marks_stop_list
            0x0a083003: gbx_car_marks_label
            0x0a083004: gbx_car_marks_state
            0x0a083006: gbx_car_marks_sample_list
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x0a083002 ? "STOP_LIST" :
          chunk_id.as<s4> == 0x0a083003 ? "LABEL" :
          chunk_id.as<s4> == 0x0a083004 ? "STATE" :
          chunk_id.as<s4> == 0x0a083006 ? "SAMPLE_LIST" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_car_marks_stop_list:
    doc: Chunk 002.
    -webide-representation: '{num_stops:dec} stops'
    seq:
      - id: num_stops
        type: u4
      - id: stops
        type: u4
        repeat: expr
        repeat-expr: num_stops
        doc: The number of samples before each break in the path.
  gbx_car_marks_label:
    doc: Chunk 003.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_text
  gbx_car_marks_state:
    doc: Chunk 004.
    -webide-representation: is disabled {is_disabled:dec}
    seq:
      - id: is_disabled
        type: u4
  gbx_car_marks_sample_list:
    doc: Chunk 006.
    -webide-representation: '{num_samples:dec} samples'
    seq:
      - id: version
        type: u4
      - id: num_samples
        type: u4
      - id: samples
        type: gbx_car_marks_mark_sample
        repeat: expr
        repeat-expr: num_samples
  gbx_car_marks_mark_sample:
    doc: |
      A point of the path. The meaning of the fields is inferred from the values
      in a real map.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: x
        type: f4
        doc: The position, in metres, with y up.
      - id: y
        type: f4
      - id: z
        type: f4
      - id: up_x
        type: f4
        doc: A unit vector that points away from the ground.
      - id: up_y
        type: f4
      - id: up_z
        type: f4
      - id: unknown
        size: 16
        doc: Three floats and a word that looks like flags.
  gbx_embedded:
    doc: 'The body of map chunk 054: the custom items and blocks that travel inside a map.'
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
    -webide-representation: objects {objects}
    seq:
      - id: version
        type: u4
        doc: '1 in all known maps.'
      - id: reserved
        type: u4
        doc: Always 0.
      - id: len_objects
        type: u4
      - id: objects
        size: len_objects
        type: gbx_embedded_objects(version)
  gbx_embedded_objects:
    doc: The models, and the files that hold them.
    -webide-representation: '{num_models:dec} models'
    params:
      - id: version
        type: u4
    seq:
      - id: num_models
        type: u4
      - id: models
        -orig-id: ExpectedEmbeddedItemModels
        type: gbx_common_ident
        repeat: expr
        repeat-expr: num_models
        doc: The item and block models that the game expects to find in `zip`.
      - id: len_zip
        type: u4
      - id: zip
        -orig-id: EmbeddedZipData
        size: len_zip
        doc: A ZIP archive, or no bytes if nothing is embedded. An entry's name can be an absolute path.
      - id: num_textures
        type: u4
        if: version >= 1
      - id: textures
        type: gbx_common_text
        repeat: expr
        repeat-expr: num_textures
        if: version >= 1
        doc: Paths of the game's own textures, such as `\Valley\Media\Texture\Alpha_D.Texture.gbx`.
    instances:
      strings:
        pos: 0
        type: gbx_embedded_objects_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_genealogy:
    doc: |
      The body of map chunk 043: for each column of the map, the terrain zones that
      were laid there, one over the other. It has thousands of nodes and a string
      table of its own, so it is decoded only when `content` is used.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnZoneGenealogy.chunkl
    -webide-representation: terrain zones
    seq:
      - id: data
        size-eos: true
    instances:
      content:
        pos: 0
        type: gbx_genealogy_content
  gbx_genealogy_content:
    doc: The decoded chunk.
    -webide-representation: terrain {terrain}
    seq:
      - id: reserved
        type: u4
        doc: Always 0.
      - id: len_terrain
        type: u4
      - id: terrain
        size: len_terrain
        type: gbx_genealogy_terrain
  gbx_genealogy_terrain:
    doc: The genealogies, one for each column of cells (size x times size z).
    -webide-representation: '{num_columns:dec} columns'
    seq:
      - id: num_columns
        type: u4
      - id: columns
        -orig-id: ZoneGenealogy
        type: gbx_genealogy_column
        repeat: expr
        repeat-expr: num_columns
    instances:
      strings:
        pos: 0
        type: gbx_genealogy_terrain_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_genealogy_column:
    doc: A genealogy, which has no index here, or -1 for none.
    -webide-representation: '{node}'
    seq:
      - id: index
        type: s4
        valid: -1
        if: next_word == -1
      - id: node
        type: gbx_genealogy_genealogy
        if: next_word != -1
    instances:
      next_word:
        pos: _io.pos
        type: s4
      new_strings:
        pos: 0
        type: gbx_genealogy_column_strings
  gbx_genealogy_genealogy:
    doc: The zones of one column.
    -webide-representation: '{chunks}'
    -orig-id: CGameCtnZoneGenealogy
    seq:
      - id: class_id
        type: u4
        valid: 0x0311d000
      - id: chunks
        type: gbx_genealogy_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_genealogy_genealogy_strings
  gbx_genealogy_chunk:
    doc: One chunk of a genealogy, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0311d001: gbx_genealogy_selection
            0x0311d002: gbx_genealogy_zones
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_genealogy_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x0311d001 ? "SELECTION" :
          chunk_id.as<s4> == 0x0311d002 ? "ZONES" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_genealogy_selection:
    doc: |
      Chunk 001, which does not name the zones.

      Not seen in a real file.
    -webide-representation: current index {current_index:dec}, direction {direction:dec}
    seq:
      - id: current_index
        type: s4
      - id: direction
        -orig-id: Dir
        type: u4
        doc: Quarter turns, from 0 for north.
  gbx_genealogy_zones:
    doc: Chunk 002.
    -webide-representation: '{current_zone}'
    seq:
      - id: num_zones
        type: u4
      - id: zones
        -orig-id: ZoneIds
        type: gbx_common_opening_id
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
        type: gbx_common_opening_id
    instances:
      new_strings:
        pos: 0
        type: gbx_genealogy_zones_strings
  gbx_item:
    doc: |
      An item: an object that is placed freely, from ManiaPlanet on. The root is
      one item, and `items` is the map chunk that lists them.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnAnchoredObject.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1466
    -webide-representation: '{chunks}'
    -orig-id: CGameCtnAnchoredObject
    seq:
      - id: class_id
        type: u4
        valid: 0x03101000
      - id: chunks
        type: gbx_item_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_item_strings
      placement_places:
        pos: 0
        type: |-
          place(chunks[_index].chunk_id.as<s4> == 0x03101002 ? _index
          : _index == 0 ? -1 : placement_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_placement:
        value: placement_places.last.index >= 0
        -webide-parse-mode: lazy
      placement:
        value: chunks[placement_places.last.index].body.as<gbx_item_item_placement>
        if: has_placement
        -webide-parse-mode: lazy
  gbx_item_chunk:
    doc: One chunk of an item, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x03101002: gbx_item_item_placement
            _: gbx_item_skippable(chunk_id.as<s4>)
        if: chunk_id != 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_item_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x03101002 ? "ITEM_PLACEMENT" :
          chunk_id.as<s4> == 0x03101004 ? "UNKNOWN_004" :
          chunk_id.as<s4> == 0x03101005 ? "UNKNOWN_005" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_item_skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x03101004: gbx_item_unknown_004
            0x03101005: gbx_item_unknown_005
  gbx_item_item_placement:
    doc: Chunk 002. Lengths are in metres, with y up, and angles in radians.
    -webide-representation: '{model} ({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: version
        type: u4
      - id: model
        -orig-id: ItemModel
        type: gbx_common_opening_id
        doc: The name of one of the game's items, or the path of a custom one.
      - id: collection
        type: gbx_common_id
        doc: The environment of the model.
      - id: author
        type: gbx_common_id
        doc: The author of the model.
      - id: yaw
        type: f4
      - id: pitch
        type: f4
      - id: roll
        type: f4
      - id: cell_x
        -orig-id: BlockUnitCoord
        type: u1
        doc: With `cell_y` and `cell_z`, the cell that the item belongs to. It can be 255 on each axis.
      - id: cell_y
        type: u1
      - id: cell_z
        type: u1
      - id: anchor
        -orig-id: AnchorTreeId
        type: gbx_common_id
      - id: x
        -orig-id: AbsolutePositionInMap
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
      - id: waypoint
        -orig-id: WaypointSpecialProperty
        type: gbx_waypoint_inline_ref
      - id: unknown_1
        type: s4
        if: version < 5
      - id: flags
        type: u2
        if: version >= 4
        doc: From version 7, bit 2 brings the skin.
      - id: pivot_x
        -orig-id: PivotPosition
        type: f4
        if: version >= 5
        doc: With `pivot_y` and `pivot_z`, the offset of the model from the point that it turns about.
      - id: pivot_y
        type: f4
        if: version >= 5
      - id: pivot_z
        type: f4
        if: version >= 5
      - id: scale
        type: f4
        if: version >= 6
        doc: A factor. 1 is the model's own size.
      - id: skin
        -orig-id: PackDesc
        type: gbx_common_file_ref
        if: version >= 7 and flags & 4 != 0
      - id: unknown_2
        size: 24
        if: version >= 8
        doc: Two vectors of three floats, (0, 0, 0) and (-1, -1, -1) in every real item.
    instances:
      has_chunk_005:
        value: version >= 8
        doc: Whether the games write chunk 005 for such an item. They write 004 for all.
      model_text:
        value: |-
          (model.mark == 1 or model.mark == 2) and model.number > 0
          and model.number <= _root.parts.items.strings.num_texts
          ? _root.parts.items.strings.texts[model.number.as<s4> - 1].text.value : model.label
        -webide-parse-mode: lazy
      new_strings:
        pos: 0
        type: gbx_item_item_placement_strings
  gbx_item_unknown_004:
    doc: Chunk 004.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: s4
  gbx_item_unknown_005:
    doc: Chunk 005.
    -webide-representation: unknown
    seq:
      - id: unknown
        size-eos: true
  gbx_item_items:
    doc: Map chunk 040.
    -webide-representation: '{content}'
    seq:
      - id: version
        type: s4
      - id: reserved
        type: u4
      - id: len_content
        type: u4
      - id: content
        size: len_content
        type: gbx_item_items_content(version)
    instances:
      item_version:
        value: 'version <= 2 ? 5 : version >= 5 ? 8 : version + 3'
        doc: The version that the items of such a chunk have in real maps.
  gbx_item_items_content:
    doc: |
      The inside of map chunk 040, where nodes have no index: the items, and
      what each is attached to, so that the editor can delete them together.

      An item can be snapped to a target, which is a block, another item or the
      ground. The `target_` lists are the columns of one table of targets, and
      `item_targets` gives each item's row. Every index counts from 0.
    -webide-representation: '{item_list}'
    params:
      - id: version
        type: s4
    seq:
      - id: list_version
        type: u4
        doc: Always 10.
      - id: item_list
        type: gbx_item_item_list
      - id: num_stacks
        type: u4
        if: version >= 1 and version != 5 and version < 8
      - id: stacks
        type: gbx_item_stack
        repeat: expr
        repeat-expr: num_stacks
        if: version >= 1 and version != 5 and version < 8
      - id: num_target_blocks
        type: u4
        if: version >= 5
      - id: target_blocks
        type: s4
        repeat: expr
        repeat-expr: num_target_blocks
        if: version >= 5
        doc: |
          For each target, an index into the blocks of map chunk 01F, or -1 if it
          is an item. Any other negative value is the ground: in the one real map
          with such values, 0xff000000 plus `x * 64 + z` of a cell in a 64 by 64 grid.
      - id: num_old_target_groups
        type: u4
        if: version >= 5 and version < 7
      - id: old_target_groups
        type: s4
        repeat: expr
        repeat-expr: num_old_target_groups
        if: version >= 5 and version < 7
        doc: Where versions 5 and 6 keep `target_groups`.
      - id: num_target_items
        type: u4
        if: version >= 6
      - id: target_items
        type: s4
        repeat: expr
        repeat-expr: num_target_items
        if: version >= 6
        doc: For each target, an index into the items, or -1 if it is not an item.
      - id: num_target_groups
        type: u4
        if: version >= 7
      - id: target_groups
        type: s4
        repeat: expr
        repeat-expr: num_target_groups
        if: version >= 7
        doc: For each target, which group of snap points on the block or item it is. It indexes nothing in the map.
      - id: num_unknown_target_values
        type: u4
        if: version >= 5 and version != 6
      - id: unknown_target_values
        type: s4
        repeat: expr
        repeat-expr: num_unknown_target_values
        if: version >= 5 and version != 6
        doc: One for each target, and always -1.
      - id: num_item_targets
        type: u4
        if: version >= 5
      - id: item_targets
        type: s4
        repeat: expr
        repeat-expr: num_item_targets
        if: version >= 5
        doc: For each item, an index into the targets, or -1 if it is not snapped.
    instances:
      strings:
        pos: 0
        type: gbx_item_items_content_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_item_item_list:
    doc: Items with their count.
    -webide-representation: '{num_items:dec} items'
    seq:
      - id: num_items
        type: u4
      - id: items
        -orig-id: AnchoredObjects
        type: gbx_item
        repeat: expr
        repeat-expr: num_items
    instances:
      new_strings:
        pos: 0
        type: gbx_item_item_list_strings
  gbx_item_stack:
    doc: One item that was placed on another. Both fields are indices into the items.
    -webide-representation: item {item:dec} on item {support:dec}
    seq:
      - id: support
        type: s4
      - id: item
        type: s4
  gbx_lightmap:
    doc: |
      The shadows that the editor computed: the body of map chunk 03D, or of 05B in
      Trackmania 2020. It is often most of a map, and is decoded only when `content`
      is used.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Hms/CHmsLightMapCache.chunkl
    -webide-representation: computed shadows
    params:
      - id: has_version
        type: bool
        doc: False for chunk 03D, true for 05B.
    seq:
      - id: data
        size-eos: true
    instances:
      content:
        pos: 0
        type: gbx_lightmap_content(has_version)
  gbx_lightmap_content:
    doc: The decoded chunk.
    -webide-representation: has lightmap {has_lightmap:dec}
    params:
      - id: has_version
        type: bool
    seq:
      - id: version
        type: u4
        if: has_version
      - id: has_lightmap
        -orig-id: HasLightmaps
        type: u4
        doc: Can be 1 although `lightmap` has no frames.
      - id: unknown_1
        type: u4
        if: has_version
        doc: A boolean, 0 in all known maps.
      - id: unknown_2
        type: u4
        if: has_version
        doc: A boolean, 0 in all known maps.
      - id: lightmap
        type: gbx_lightmap_lightmap
        if: has_lightmap != 0
  gbx_lightmap_lightmap:
    doc: The images, and the data that lays them over the map.
    -webide-representation: version {version:dec}
    -orig-id: SHmsLightMapCacheSmall
    seq:
      - id: version
        -orig-id: LightmapVersion
        type: u4
        doc: Known maps have 3, 4, 5, 8 and 10.
      - id: cache_node
        size-eos: true
        if: version < 2
        doc: |
          A reference to an uncompressed CHmsLightMapCache, and whatever follows it.
          No such map is known, and no public description of the rest.
      - id: num_frames
        type: u4
        if: version >= 5
      - id: frames
        type: gbx_lightmap_frame(version)
        repeat: expr
        repeat-expr: 'version >= 5 ? num_frames.as<s8> : version >= 2 ? 1 : 0'
      - id: cache
        type: gbx_lightmap_cache(version, frames.size)
        if: not _io.eof
        doc: Left out if no frame has an image.
  gbx_lightmap_frame:
    doc: One set of lightmap images.
    -webide-representation: '{images}'
    -orig-id: LightmapFrame
    params:
      - id: version
        type: u4
    seq:
      - id: images
        -orig-id:
          - Data
          - Data2
          - Data3
        type: gbx_common_blob
        repeat: expr
        repeat-expr: 'version >= 6 ? 3 : version >= 3 ? 2 : 1'
        doc: |
          The first is a JPEG in version 3, and a WebP image since. Each of the
          others is empty, a JPEG, or three or four WebP images in a row.
  gbx_lightmap_cache:
    doc: |
      A CHmsLightMapCache, which says how the images were computed and which part
      of them lights which object. It is inflated when `inflated` is used.
    -webide-representation: '{uncompressed_size:dec} bytes'
    params:
      - id: version
        type: u4
      - id: frame_count
        type: s4
    seq:
      - id: uncompressed_size
        type: u4
        doc: In bytes, as declared.
      - id: len_data
        type: u4
      - id: data
        size: len_data
        doc: A zlib stream.
      - id: data_end
        type: gbx_common_place(_io.pos.as<s4>)
    instances:
      inflated:
        pos: data_end.offset - len_data
        size: len_data.as<u4>
        process: zlib
        type: gbx_light_cache(version, frame_count)
  gbx_map_elements:
    doc: |
      Trackmania (2020) keeps some properties of blocks and items in chunks of
      their own. These store no count: they follow the order of the blocks in chunk
      01F, the baked blocks in 048 and the items in 040. Chunk 05F, in `gbx_block`,
      and chunk 069, in `gbx_map`, work in the same way.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L2031
  gbx_map_elements_colors:
    doc: Chunk 062.
    -webide-representation: one for each block and item
    seq:
      - id: version
        type: u4
      - id: values
        -orig-id: MapElemColor
        size-eos: true
        doc: One `color` byte for each block, then each baked block, then each item.
  gbx_map_elements_animation_offsets:
    doc: Chunk 063.
    -webide-representation: one for each item
    seq:
      - id: version
        type: u4
      - id: values
        -orig-id: AnimPhaseOffset
        size-eos: true
        doc: One byte for each item, from 0 to 7. It shifts the item's animation by eighths of a cycle.
  gbx_map_elements_foreground_skins:
    doc: Chunk 065.
    -webide-representation: one for each item
    seq:
      - id: version
        type: u4
      - id: skins
        type: gbx_map_elements_foreground_skin
        repeat: eos
        doc: One for each item.
  gbx_map_elements_foreground_skin:
    doc: A second picture drawn over an item's skin, or none.
    -webide-representation: '{file}'
    seq:
      - id: has_file
        type: u1
      - id: file
        -orig-id: ForegroundPackDesc
        type: gbx_common_file_ref
        if: has_file != 0
  gbx_map_elements_lightmap_qualities:
    doc: Chunk 068.
    -webide-representation: one for each block and item
    seq:
      - id: version
        type: u4
      - id: values
        -orig-id: MapElemLmQuality
        size-eos: true
        doc: One `lightmap_quality` byte for each block, then each baked block, then each item.
  gbx_map_elements_macroblock:
    doc: One placed macroblock in chunk 069.
    -webide-representation: macroblock {number:dec}
    seq:
      - id: number
        type: s4
        doc: What blocks and items know it by. It need not be its place in the list.
      - id: flags
        type: u4
  gbx_map_info:
    doc: The small chunks of a map's body that say what it is, who made it and how it is played.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
  gbx_map_info_vehicle:
    doc: Chunk 00D.
    -webide-representation: '"{model}"'
    seq:
      - id: model
        -orig-id: PlayerModel
        type: gbx_common_ident
        doc: Empty for the environment's own vehicle.
    instances:
      new_strings:
        pos: 0
        type: gbx_map_info_vehicle_strings
  gbx_map_info_parameters:
    doc: Chunk 011.
    -webide-representation: '{kind}'
    seq:
      - id: block_stock
        -orig-id: BlockStock
        type: gbx_collector_list_ref
      - id: parameters
        -orig-id: ChallengeParameters
        type: gbx_parameters_ref
      - id: kind
        -orig-id: Kind
        type: s4
        enum: gbx_common_map_kind
        doc: The map's intended use. The format document calls this enum `MapKind`.
    instances:
      new_strings:
        pos: 0
        type: gbx_map_info_parameters_strings
  gbx_map_info_map_name:
    doc: Chunk 012, in TrackMania 1.0.
    -webide-representation: '{name}'
    seq:
      - id: name
        -orig-id: MapName
        type: gbx_common_text
  gbx_map_info_password:
    doc: 'Chunk 014: the editor password, up to TrackMania United.'
    -webide-representation: '{unknown:dec}, password {password}'
    seq:
      - id: unknown
        type: u4
        doc: Uninitialised memory in many maps.
      - id: password
        -orig-id: Password
        type: gbx_common_text
        doc: Empty for none.
  gbx_map_info_checkpoints:
    doc: Chunk 017.
    -webide-representation: '{num_cells:dec} checkpoints'
    seq:
      - id: num_cells
        type: u4
      - id: cells
        -orig-id: Checkpoints
        type: gbx_common_int3
        repeat: expr
        repeat-expr: num_cells
  gbx_map_info_laps:
    doc: Chunk 018.
    -webide-representation: '{lap_count:dec} laps'
    seq:
      - id: is_lap_race
        -orig-id: IsLapRace
        type: u4
      - id: lap_count
        -orig-id: NbLaps
        type: s4
        doc: Usually 3 when the map is not a lap race.
  gbx_map_info_play_mode:
    doc: Chunk 01C.
    -webide-representation: '{mode}'
    seq:
      - id: mode
        -orig-id: Mode
        type: s4
        enum: gbx_common_play_mode
        doc: The mode that the map was validated in. The format document calls this enum `PlayMode`.
  gbx_map_info_origin:
    doc: Chunk 023, where the target equals the origin, and chunk 025.
    -webide-representation: '{origin}'
    params:
      - id: has_target
        type: bool
    seq:
      - id: origin
        -orig-id: MapCoordOrigin
        type: gbx_common_vec2
      - id: target
        -orig-id: MapCoordTarget
        type: gbx_common_vec2
        if: has_target
  gbx_map_info_password_hash:
    doc: 'Chunk 029: the editor password, from TrackMania Forever on.'
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L653
    -webide-representation: checksum {checksum:dec}
    seq:
      - id: hash
        -orig-id: HashedPassword
        size: 16
        doc: All zero for no password.
      - id: checksum
        -orig-id: Crc32
        type: u4
        doc: |
          The CRC-32 of the text made of `0x`, the bytes of `hash` from last to
          first in upper-case hexadecimal, `???` and the map's uid.
  gbx_map_info_simple_editor:
    doc: Chunk 02A.
    -webide-representation: is simple {is_simple:dec}
    seq:
      - id: is_simple
        -orig-id: CreatedWithSimpleEditor
        type: u4
        doc: Whether the map was made in the simple editor.
  gbx_map_info_author:
    doc: Chunk 042.
    -webide-representation: '{author}'
    seq:
      - id: version
        type: u4
      - id: author
        type: gbx_common_account
  gbx_map_info_objectives:
    doc: 'Chunk 04B: what to do for each medal, in words.'
    -webide-representation: author {author}, gold {gold}, silver {silver}
    seq:
      - id: author
        -orig-id: ObjectiveTextAuthor
        type: gbx_common_text
      - id: gold
        -orig-id: ObjectiveTextGold
        type: gbx_common_text
      - id: silver
        -orig-id: ObjectiveTextSilver
        type: gbx_common_text
      - id: bronze
        -orig-id: ObjectiveTextBronze
        type: gbx_common_text
  gbx_map_info_off_zones:
    doc: 'Chunk 050: the places that eliminate a player.'
    -webide-representation: '{num_zones:dec} zones'
    seq:
      - id: version
        type: u4
      - id: trigger_size
        -orig-id: OffzoneTriggerSize
        type: gbx_common_int3
        doc: Into how many parts a cell is divided along each axis. Zones are measured in these parts.
      - id: num_zones
        type: u4
      - id: zones
        -orig-id: Offzones
        type: gbx_map_info_off_zone
        repeat: expr
        repeat-expr: num_zones
  gbx_map_info_off_zone:
    doc: A box, by two opposite corners.
    -webide-representation: '{first_corner} to {last_corner}'
    seq:
      - id: first_corner
        type: gbx_common_int3
      - id: last_corner
        type: gbx_common_int3
  gbx_map_info_title:
    doc: 'Chunk 051: the title pack and the build of the game that saved the map.'
    -webide-representation: '{title_id}'
    seq:
      - id: version
        type: u4
      - id: title_id
        -orig-id: TitleId
        type: gbx_common_opening_id
      - id: build_version
        -orig-id: BuildVersion
        type: gbx_common_text
    instances:
      new_strings:
        pos: 0
        type: gbx_map_info_title_strings
  gbx_map_info_bot_paths:
    doc: Chunk 053.
    -webide-representation: '{num_paths:dec} paths'
    seq:
      - id: version
        type: u4
      - id: num_paths
        type: u4
      - id: paths
        -orig-id: BotPaths
        type: gbx_map_info_bot_path
        repeat: expr
        repeat-expr: num_paths
  gbx_map_info_bot_path:
    doc: |
      The route of a ShootMania bot.

      Not seen in a real file.
    -webide-representation: '{num_points:dec} points'
    -orig-id: BotPath
    seq:
      - id: clan
        -orig-id: Clan
        type: s4
        doc: The bot's team.
      - id: num_points
        type: u4
      - id: points
        -orig-id: Path
        type: gbx_common_vec3
        repeat: expr
        repeat-expr: num_points
      - id: is_flying
        -orig-id: IsFlying
        type: u4
      - id: waypoint
        -orig-id: WaypointSpecialProperty
        type: gbx_waypoint_ref
      - id: is_autonomous
        -orig-id: IsAutonomous
        type: u4
  gbx_map_other:
    doc: The small chunks of a map's body whose layout is known, but not their use.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1822
  gbx_map_other_unknown_016:
    doc: Chunk 016.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: u4
        doc: Uninitialised memory in real maps.
  gbx_map_other_replay:
    doc: |
      Chunks 01A, 01D and 01E: a slot that seems to be meant for a replay.

      Not seen in a real file.
    -webide-representation: replay {replay}
    seq:
      - id: replay
        type: gbx_common_null_ref
  gbx_map_other_unknown_01b:
    doc: |
      Chunk 01B.

      Not seen in a real file.
    -webide-representation: count {count:dec}
    -orig-id: OldIgs
    seq:
      - id: count
        type: u4
        valid: 0
        doc: The length of a list whose elements have no known layout.
  gbx_map_other_unknown_022:
    doc: Chunk 022.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: s4
  gbx_map_other_card_events:
    doc: Chunk 038. It is empty in every real map, but would add to the string table.
    -webide-representation: '{num_events:dec} events'
    seq:
      - id: num_events
        type: u4
      - id: events
        -orig-id: ChallengeCardEventIds
        type: gbx_common_card_event(false)
        repeat: expr
        repeat-expr: num_events
    instances:
      new_strings:
        pos: 0
        type: gbx_map_other_card_events_strings
  gbx_map_other_unknown_047:
    doc: Chunk 047.
    -webide-representation: '{unknown}'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: gbx_common_text
  gbx_map_other_unknown_04f:
    doc: Chunk 04F.
    -webide-representation: '{unknown_1}, {unknown_2:dec}, {unknown_3:dec}'
    seq:
      - id: version
        type: u4
      - id: reserved
        type: u4
        if: version < 2
      - id: unknown_1
        type: gbx_common_blob
        if: version < 2
        doc: Wrapped nodes, of the classes 0x090DF000 and 0x09100000 in real maps.
      - id: unknown_2
        type: u4
        if: version == 2
      - id: unknown_3
        type: u1
        if: version >= 3
  gbx_map_other_sub_maps:
    doc: Chunk 058.
    -webide-representation: count {count:dec}
    -orig-id: SubMapsInfos
    seq:
      - id: version
        type: u4
      - id: count
        type: u4
        valid: 0
        doc: The length of a list whose elements have no known layout.
  gbx_map_other_unknown_05a:
    doc: Chunk 05A.
    -webide-representation: '{unknown_1:dec}, {unknown_2:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
  gbx_map_scene:
    doc: The small chunks of a map's body that hold its textures, music, light, cut scenes and thumbnail camera.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
  gbx_map_scene_texture_mod:
    doc: 'Chunk 019: the "mod", an archive of textures that replace the environment''s.'
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: ModPackDesc
        type: gbx_common_file_ref
  gbx_map_scene_music:
    doc: Chunk 024.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: CustomMusicPackDesc
        type: gbx_common_file_ref
  gbx_map_scene_old_clips:
    doc: 'Chunk 021: the MediaTracker clips up to TrackMania Forever. Chunk 020 has two more slots.'
    -webide-representation: intro {intro}, in game {in_game}, end race {end_race}
    params:
      - id: has_extra_slots
        type: bool
    seq:
      - id: intro
        -orig-id: ClipIntro
        type: gbx_media_clip_ref
      - id: unknown_1
        type: gbx_media_clip_ref
        if: has_extra_slots
      - id: unknown_2
        type: gbx_media_clip_ref
        if: has_extra_slots
      - id: in_game
        -orig-id: ClipGroupInGame
        type: gbx_media_clip_group_ref
      - id: end_race
        -orig-id: ClipGroupEndRace
        type: gbx_media_clip_group_ref
    instances:
      new_strings:
        pos: 0
        type: gbx_map_scene_old_clips_strings
  gbx_map_scene_global_clip:
    doc: Chunk 026. It is empty in every real map.
    -webide-representation: clip {clip}
    seq:
      - id: clip
        -orig-id: ClipGlobal
        type: gbx_media_clip_ref
    instances:
      new_strings:
        pos: 0
        type: gbx_map_scene_global_clip_strings
  gbx_map_scene_clips:
    doc: 'Chunk 049: the MediaTracker clips from ManiaPlanet on.'
    -webide-representation: intro {intro}, podium {podium}, in game {in_game}
    seq:
      - id: version
        type: u4
      - id: intro
        -orig-id: ClipIntro
        type: gbx_media_clip_ref
      - id: podium
        -orig-id: ClipPodium
        type: gbx_media_clip_ref
      - id: in_game
        -orig-id: ClipGroupInGame
        type: gbx_media_clip_group_ref
      - id: end_race
        -orig-id: ClipGroupEndRace
        type: gbx_media_clip_group_ref
      - id: ambiance
        -orig-id: ClipAmbiance
        type: gbx_media_clip_ref
        if: version >= 2
      - id: trigger_size
        -orig-id: ClipTriggerSize
        type: gbx_common_int3
        if: version >= 1
        doc: Into how many parts a cell is divided along each axis. Triggers are measured in these parts.
    instances:
      new_strings:
        pos: 0
        type: gbx_map_scene_clips_strings
  gbx_map_scene_old_thumbnail_camera:
    doc: 'Chunk 028: where the thumbnail is taken from, and the comments. Chunk 027 has no comments.'
    -webide-representation: '{position}'
    params:
      - id: has_comments
        type: bool
    seq:
      - id: has_camera
        -orig-id: HasCustomCamThumbnail
        type: u4
      - id: unknown
        type: u1
        if: has_camera != 0
      - id: rotation_matrix
        type: gbx_common_vec3
        repeat: expr
        repeat-expr: 3
        if: has_camera != 0
      - id: position
        -orig-id: ThumbnailPosition
        type: gbx_common_vec3
        if: has_camera != 0
      - id: field_of_view
        -orig-id: ThumbnailFov
        type: f4
        if: has_camera != 0
        doc: In degrees.
      - id: near_clip
        -orig-id: ThumbnailNearClipPlane
        type: f4
        if: has_camera != 0
        doc: In metres.
      - id: far_clip
        -orig-id: ThumbnailFarClipPlane
        type: f4
        if: has_camera != 0
        doc: In metres.
      - id: comments
        -orig-id: Comments
        type: gbx_common_text
        if: has_comments
  gbx_map_scene_thumbnail_camera:
    doc: 'Chunks 02D and 036: where the thumbnail is taken from, and the comments.'
    -webide-representation: '{position}'
    seq:
      - id: position
        -orig-id: ThumbnailPosition
        type: gbx_common_vec3
      - id: pitch
        -orig-id: ThumbnailPitchYawRoll
        type: f4
        doc: In radians, as are `yaw` and `roll`.
      - id: yaw
        type: f4
      - id: roll
        type: f4
      - id: field_of_view
        -orig-id: ThumbnailFov
        type: f4
        doc: In degrees.
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: f4
      - id: near_clip
        -orig-id: ThumbnailNearClipPlane
        type: f4
        doc: In metres, or -1 for the default.
      - id: far_clip
        -orig-id: ThumbnailFarClipPlane
        type: f4
        doc: In metres, or -1 for the default.
      - id: comments
        -orig-id: Comments
        type: gbx_common_text
  gbx_map_scene_decals:
    doc: Chunk 034. It is empty in every real map.
    -webide-representation: '{len_data:dec} bytes'
    seq:
      - id: len_data
        type: u4
      - id: data
        -orig-id: ChallengeDecals
        size: len_data
  gbx_map_scene_decoration_height:
    doc: Chunk 052.
    -webide-representation: '{base_height:dec}'
    seq:
      - id: version
        type: u4
      - id: base_height
        -orig-id: DecoBaseHeightOffset
        type: s4
        doc: In cells. In Stadium, the layer of the grid that is at height 0. Other environments store 0.
  gbx_map_scene_daylight:
    doc: Chunk 056, and chunk 06B, which has no version.
    -webide-representation: '{time_of_day:dec}'
    params:
      - id: has_version
        type: bool
    seq:
      - id: version
        type: u4
        if: has_version
      - id: unknown_1
        type: s4
      - id: time_of_day
        -orig-id: DayTime
        type: s4
        doc: '0 is midnight and 65535 the end of the day. -1 leaves it to the decoration.'
      - id: unknown_2
        type: s4
      - id: is_dynamic
        -orig-id: DynamicDaylight
        type: u4
        doc: Whether time passes during play.
      - id: day_duration
        -orig-id: DayDuration
        type: s4
        doc: Milliseconds of play for a whole day. -1 is unset.
  gbx_map_scene_world_distortion:
    doc: Chunk 059.
    -webide-representation: '{distortion}'
    seq:
      - id: version
        type: u4
      - id: distortion
        -orig-id: WorldDistortion
        type: gbx_common_vec3
      - id: bitmap
        type: gbx_common_null_ref
        if: version == 0
      - id: unknown_1
        type: u4
        valid: 0
        if: version >= 1
        doc: Any other value brings data whose layout is not known.
      - id: unknown_2
        type: f4
        if: version >= 3
      - id: unknown_3
        type: f4
        if: version >= 3
  gbx_map_scene_color_palette:
    doc: 'Chunk 06C: the shades that the colours of chunk 062 stand for.'
    -webide-representation: '{palette}'
    seq:
      - id: version
        type: u4
      - id: palette
        type: u1
        enum: gbx_map_scene_palette
  gbx_script_metadata:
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
    -webide-representation: '{node}'
    -orig-id: CScriptTraitsMetadata
    seq:
      - id: reserved
        type: u4
        doc: Always 0.
      - id: len_node
        type: u4
      - id: node
        size: len_node
        type: gbx_script_metadata_node
  gbx_script_metadata_node:
    doc: The chunks of the metadata. Neither an index nor a class id comes before them.
    -webide-representation: '{chunks}'
    seq:
      - id: chunks
        type: gbx_script_metadata_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_script_metadata_chunk:
    doc: One chunk of the metadata, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x11001000: gbx_script_metadata_owned_metadata
            0x11002000: gbx_script_metadata_metadata
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x11001000 ? "OWNED_METADATA" :
          chunk_id.as<s4> == 0x11002000 ? "METADATA" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_script_metadata_metadata:
    doc: Chunk 0x11002000, in every map since early ManiaPlanet.
    -webide-representation: version {version:dec}
    seq:
      - id: version
        type: s4
        valid:
          min: 2
      - id: scope
        type: gbx_script_metadata_scope(version)
  gbx_script_metadata_owned_metadata:
    doc: |
      Chunk 0x11001000, from early ManiaPlanet, where variables are grouped by
      the object that they were declared for. Later games keep this form for the
      persistent variables of a profile. The one known map has version 1 and two
      owners without variables.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Script/CScriptTraitsPersistent.cs
    -webide-representation: version {version:dec}
    -orig-id: CScriptTraitsPersistent
    seq:
      - id: version
        type: s4
        valid:
          min: 1
        doc: One less than the layout.
      - id: num_owners
        type: u4
      - id: owners
        type: gbx_script_metadata_owner(version + 1)
        repeat: expr
        repeat-expr: num_owners
  gbx_script_metadata_owner:
    doc: An object and its variables.
    -webide-representation: '{name}'
    params:
      - id: layout
        type: s4
    seq:
      - id: name
        type: gbx_common_text
        doc: '`Map`, or its older name `Challenge`.'
      - id: scope
        type: gbx_script_metadata_scope(layout)
  gbx_script_metadata_scope:
    doc: The variables of one object.
    -webide-representation: '{num_variables:dec} variables'
    -orig-id: CScriptTraitsGenericContainer
    params:
      - id: layout
        type: s4
    seq:
      - id: num_data_types
        type: gbx_script_metadata_count(layout)
        if: layout >= 5
      - id: data_types
        type: gbx_script_metadata_data_type(layout)
        repeat: expr
        repeat-expr: 'layout >= 5 ? num_data_types.value : 0'
        doc: The types that variables refer to by index. Empty before layout 5.
      - id: num_variables
        type: gbx_script_metadata_count(layout)
      - id: variables
        -orig-id: Traits
        type: gbx_script_metadata_variable(layout, data_types)
        repeat: expr
        repeat-expr: num_variables.value
    instances:
      has_structs:
        value: layout >= 4
  gbx_script_metadata_variable:
    doc: A name, a type and a value.
    -webide-representation: '{name}'
    params:
      - id: layout
        type: s4
      - id: data_types
        type: gbx_script_metadata_data_type[]
    seq:
      - id: name
        type: gbx_script_metadata_short_text(layout)
      - id: inline_type
        type: gbx_script_metadata_data_type(layout)
        if: layout < 5
      - id: type_index
        type: gbx_script_metadata_count(layout)
        if: layout >= 5
      - id: type_not_in_table
        type: gbx_script_metadata_refusal
        if: layout >= 5 and type_index.value >= data_types.size
      - id: value
        type: gbx_script_metadata_value(layout, data_type)
    instances:
      data_type:
        value: 'layout >= 5 ? data_types[type_index.value] : inline_type'
        doc: The variable's type, wherever the layout stores it.
  gbx_script_metadata_data_type:
    doc: A ManiaScript type. Arrays and structs hold further types.
    -webide-representation: '{kind}'
    -orig-id: CScriptType
    params:
      - id: layout
        type: s4
    seq:
      - id: kind
        type: u1
        enum: gbx_script_metadata_type_kind
      - id: reserved
        contents:
          - 0
          - 0
          - 0
        if: layout < 3
        doc: The upper bytes of `kind`.
      - id: key_type
        type: gbx_script_metadata_data_type(layout)
        if: kind == gbx_script_metadata_type_kind::array
        doc: Void for a plain list.
      - id: element_type
        -orig-id: ValueType
        type: gbx_script_metadata_data_type(layout)
        if: kind == gbx_script_metadata_type_kind::array
      - id: num_members
        type: u1
        if: kind == gbx_script_metadata_type_kind::structure
      - id: name
        type: gbx_common_text
        if: kind == gbx_script_metadata_type_kind::structure
      - id: members
        type: gbx_script_metadata_member(layout)
        repeat: expr
        repeat-expr: num_members
        if: kind == gbx_script_metadata_type_kind::structure
    instances:
      is_empty:
        value: 'kind != gbx_script_metadata_type_kind::structure ? kind == gbx_script_metadata_type_kind::nothing : num_members == 0 ? true : members[0].data_type.is_empty.as<bool> and members[(num_members - 1).as<s4>].data_type.is_empty.as<bool>'
        doc: Whether a value of this type may take no bytes. A struct is judged by its first and last member.
      is_storable:
        value: kind == gbx_script_metadata_type_kind::nothing or kind == gbx_script_metadata_type_kind::boolean or kind == gbx_script_metadata_type_kind::integer or kind == gbx_script_metadata_type_kind::real or kind == gbx_script_metadata_type_kind::text or kind == gbx_script_metadata_type_kind::array or kind == gbx_script_metadata_type_kind::vec2 or kind == gbx_script_metadata_type_kind::vec3 or kind == gbx_script_metadata_type_kind::int2 or kind == gbx_script_metadata_type_kind::int3 or kind == gbx_script_metadata_type_kind::structure
        doc: Whether a stored form is known for values of this type.
  gbx_script_metadata_member:
    doc: One member of a struct type.
    -webide-representation: '{name}'
    params:
      - id: layout
        type: s4
    seq:
      - id: name
        type: gbx_common_text
      - id: data_type
        type: gbx_script_metadata_data_type(layout)
      - id: member_is_empty
        type: gbx_script_metadata_refusal
        if: data_type.kind == gbx_script_metadata_type_kind::nothing
        doc: No script can declare a void member.
      - id: default_value
        type: gbx_script_metadata_value(layout, data_type)
        if: layout < 6
  gbx_script_metadata_value:
    doc: A value of the given type. It has the one field that the type's kind selects, and none if it is void.
    -webide-representation: '{flag:dec}{integer:dec}{real:dec}{text}{vec2}{vec3}{int2}{int3}'
    params:
      - id: layout
        type: s4
      - id: data_type
        type: gbx_script_metadata_data_type
    seq:
      - id: flag
        type:
          switch-on: layout
          cases:
            2: u4
            _: u1
        if: data_type.kind == gbx_script_metadata_type_kind::boolean
        doc: A boolean, 0 or 1.
      - id: integer
        type: s4
        if: data_type.kind == gbx_script_metadata_type_kind::integer
      - id: real
        type: f4
        if: data_type.kind == gbx_script_metadata_type_kind::real
      - id: text
        type: gbx_script_metadata_short_text(layout)
        if: data_type.kind == gbx_script_metadata_type_kind::text
      - id: vec2
        type: gbx_common_vec2
        if: data_type.kind == gbx_script_metadata_type_kind::vec2
      - id: vec3
        type: gbx_common_vec3
        if: data_type.kind == gbx_script_metadata_type_kind::vec3
      - id: int2
        type: gbx_script_metadata_int2
        if: data_type.kind == gbx_script_metadata_type_kind::int2
      - id: int3
        type: gbx_common_int3
        if: data_type.kind == gbx_script_metadata_type_kind::int3
      - id: num_entries
        type: gbx_script_metadata_count(layout)
        if: data_type.kind == gbx_script_metadata_type_kind::array
      - id: too_many_empty_entries
        type: gbx_script_metadata_refusal
        if: data_type.kind == gbx_script_metadata_type_kind::array and num_entries.value > 16 and data_type.key_type.is_empty and data_type.element_type.is_empty
        doc: Entries that take no bytes never reach the end of the stream, so their number is capped.
      - id: entries
        type: gbx_script_metadata_entry(layout, data_type)
        repeat: expr
        repeat-expr: num_entries.value
        if: data_type.kind == gbx_script_metadata_type_kind::array
      - id: members
        type: gbx_script_metadata_value(layout, data_type.members[_index].data_type)
        repeat: expr
        repeat-expr: data_type.members.size
        if: data_type.kind == gbx_script_metadata_type_kind::structure
        doc: In the order of the type's members.
      - id: kind_not_storable
        type: gbx_script_metadata_refusal
        if: not data_type.is_storable
        doc: The size of such a value is not known.
  gbx_script_metadata_entry:
    doc: One element of an array, with its key unless the array is a plain list.
    -webide-representation: '{key} {value}'
    params:
      - id: layout
        type: s4
      - id: array_type
        type: gbx_script_metadata_data_type
    seq:
      - id: key
        type: gbx_script_metadata_value(layout, array_type.key_type)
        if: array_type.key_type.kind != gbx_script_metadata_type_kind::nothing
      - id: value
        type: gbx_script_metadata_value(layout, array_type.element_type)
  gbx_script_metadata_count:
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
  gbx_script_metadata_short_text:
    doc: UTF-8 text whose length is a `count`.
    -webide-representation: '{value}'
    params:
      - id: layout
        type: s4
    seq:
      - id: len_data
        type: gbx_script_metadata_count(layout)
      - id: data
        size: len_data.value
    instances:
      value:
        value: data.to_s("UTF-8")
  gbx_script_metadata_refusal:
    doc: |
      Never parses: the name of the field that has this type says what is wrong.
      It stands in for `valid/expr`, which the compiler cannot translate to Nim.
    -webide-representation: never {never:dec}
    seq:
      - id: never
        type: u1
        valid:
          min: 1
          max: 0
  gbx_script_metadata_int2:
    doc: Two integers.
    -webide-representation: ({x:dec}, {y:dec})
    seq:
      - id: x
        type: s4
      - id: y
        type: s4
  gbx_unlimiter:
    doc: |
      What TMUnlimiter 2, a mod of TrackMania Forever, adds to a map: the body of
      chunk 0x3f001001, 0x3f001002 or 0x3f001003. The three differ only inside
      embedded block models.

      The map's real blocks are here, and chunk 01F holds a placeholder. Nothing here
      refers to the blocks of 01F, but strings and nodes are numbered together with
      the rest of the map, and `clip_binding` refers to in-game clips by index.

      Three things have no size and no layout here: versions 2 to 5, the bytecode of a
      script module, and embedded block models, which are whole 3D scenes. From the
      first of these the rest of the chunk, blocks included, is `undecoded`.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
      - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/TrackVersion.cs
    -webide-representation: '{settings}, {clip_actions}, {scripts}'
    seq:
      - id: version
        type: u1
        doc: |
          The release that the map was made for: 0 for the game without the mod, then
          0.4, 0.6, 0.7, 1.1, 1.2, 1.3 and 2.0. Only 7 has been seen in a real map.
      - id: settings
        type: gbx_unlimiter_settings(version)
        if: version >= 6
      - id: clip_actions
        type: gbx_unlimiter_clip_actions
        if: version == 6
      - id: scripts
        type: gbx_unlimiter_scripts
        if: version >= 7
      - id: triggers
        type: gbx_unlimiter_triggers
        if: is_past_scripts
      - id: num_block_groups
        type: u4
        if: version == 6 or is_past_scripts
      - id: block_groups
        type: gbx_common_text
        repeat: expr
        repeat-expr: num_block_groups
        if: version == 6 or is_past_scripts
        doc: The names under which scripts and parameters find sets of blocks.
      - id: assets
        type: gbx_unlimiter_assets
        if: is_past_scripts
      - id: num_vehicles
        type: u4
        if: is_past_assets
      - id: vehicles
        -orig-id: VehicleIdentifiers
        type: gbx_common_ident
        repeat: expr
        repeat-expr: num_vehicles
        if: is_past_assets
      - id: num_blocks
        type: u4
        if: has_blocks
      - id: blocks
        type: gbx_unlimiter_placed_block(version)
        repeat: expr
        repeat-expr: num_blocks
        if: has_blocks
      - id: undecoded
        size-eos: true
        if: version != 0 and not has_blocks
        doc: It can hold numbers of the map's strings and nodes, so a map that has it must not be renumbered.
    instances:
      is_past_scripts:
        value: version >= 7 and not scripts.has_bytecode
      is_past_assets:
        value: is_past_scripts and assets.block_model_count == 0
      has_blocks:
        value: version == 1 or version == 6 or is_past_assets
      new_strings:
        pos: 0
        type: gbx_unlimiter_strings
  gbx_unlimiter_settings:
    doc: Switches for the whole map.
    -webide-representation: flags {flags:dec}
    params:
      - id: version
        type: u1
    seq:
      - id: flags
        type:
          switch-on: version
          cases:
            6: u1
            _: u2
      - id: decoration_offset
        type: gbx_common_vec3
        if: is_decoration_moved and decoration_visibility != gbx_unlimiter_visibility::nothing
      - id: decoration_scale
        type: gbx_common_vec3
        if: is_decoration_scaled and decoration_visibility != gbx_unlimiter_visibility::nothing
    instances:
      decoration_visibility:
        enum: gbx_unlimiter_visibility
        value: '((version >= 7 ? flags : flags >> 2) & 3).as<s4>'
      is_decoration_moved:
        value: '(flags & (version >= 7 ? 0x4 : 0x1)) != 0'
      is_decoration_scaled:
        value: '(flags & (version >= 7 ? 0x8 : 0x2)) != 0'
      has_no_pylons:
        value: (flags & 0x10) != 0
      has_empty_base:
        value: (flags & 0x20) != 0
      has_vehicle_collisions:
        value: (flags & 0x40) != 0
      has_random_start:
        value: (flags & 0x80) != 0
      has_server_communication:
        value: (flags & 0x100) != 0
      has_unsynchronised_motion:
        value: (flags & 0x200) != 0
        doc: Moving blocks do not follow the shared clock of a multiplayer race.
  gbx_unlimiter_clip_actions:
    doc: |
      What in-game MediaTracker clips set off in a map made for release 1.3.

      Not seen in a real file.
    -webide-representation: '{num_scripts:dec} scripts, {num_parameter_sets:dec} parameter sets, {num_bindings:dec} bindings'
    seq:
      - id: num_scripts
        type: u4
      - id: scripts
        type: gbx_unlimiter_clip_script
        repeat: expr
        repeat-expr: num_scripts
      - id: num_parameter_sets
        type: u4
      - id: parameter_sets
        type: gbx_unlimiter_clip_parameter_set
        repeat: expr
        repeat-expr: num_parameter_sets
      - id: num_bindings
        type: u4
      - id: bindings
        type: gbx_unlimiter_clip_binding
        repeat: expr
        repeat-expr: num_bindings
  gbx_unlimiter_clip_script:
    doc: |
      A script in the mod's own language, compiled.

      Not seen in a real file.
    -webide-representation: '{name}'
    -orig-id: LegacyScript
    seq:
      - id: name
        type: gbx_common_text
      - id: bytecode
        type: gbx_common_blob
  gbx_unlimiter_clip_parameter_set:
    doc: |
      A named list of changes to the car or the world.

      Not seen in a real file.
    -webide-representation: '{name}'
    -orig-id: LegacyParameterSet
    seq:
      - id: name
        type: gbx_common_text
      - id: num_parameters
        type: u4
      - id: parameters
        type: gbx_unlimiter_parameter_short_form
        repeat: expr
        repeat-expr: num_parameters
  gbx_unlimiter_clip_binding:
    doc: |
      Ties a clip to a parameter set or a script.

      Not seen in a real file.
    -webide-representation: 'clip {clip_index:dec}: {kind} {target_index:dec}'
    seq:
      - id: clip_index
        type: u4
        doc: The clip's place in the map's in-game group, from 0.
      - id: kind
        type: u1
        enum: gbx_unlimiter_action_kind
      - id: target_index
        type: u4
        doc: Into `parameter_sets` or `scripts`.
  gbx_unlimiter_scripts:
    doc: The map's AngelScript modules, up to the first that has bytecode.
    -webide-representation: module count {module_count:dec}
    seq:
      - id: module_count
        type: u4
      - id: modules
        type: gbx_unlimiter_script_module(_index)
        repeat: until
        repeat-until: _.has_bytecode or _.place + 1 == module_count
        if: module_count > 0
    instances:
      has_bytecode:
        value: module_count > 0 and modules.last.has_bytecode
  gbx_unlimiter_script_module:
    doc: The head of an AngelScript module.
    -webide-representation: '{name}'
    params:
      - id: place
        type: s4
        doc: Its index in `modules`.
    seq:
      - id: flags
        type: u1
      - id: name
        type: gbx_common_text
        if: not is_core
    instances:
      has_bytecode:
        value: (flags & 0x1) == 0
      is_core:
        value: (flags & 0x2) != 0
  gbx_unlimiter_triggers:
    doc: What trigger blocks can set off.
    -webide-representation: '{num_parameter_sets:dec} parameter sets, {num_groups:dec} groups'
    seq:
      - id: num_parameter_sets
        type: u4
      - id: parameter_sets
        type: gbx_unlimiter_parameter_set
        repeat: expr
        repeat-expr: num_parameter_sets
      - id: num_groups
        type: u4
      - id: groups
        type: gbx_unlimiter_trigger_group
        repeat: expr
        repeat-expr: num_groups
    instances:
      new_strings:
        pos: 0
        type: gbx_unlimiter_triggers_strings
  gbx_unlimiter_parameter_set:
    doc: |
      A named list of changes to the car or the world.

      Not seen in a real file.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_text
      - id: num_parameters
        type: u4
      - id: parameters
        type: gbx_unlimiter_parameter
        repeat: expr
        repeat-expr: num_parameters
    instances:
      new_strings:
        pos: 0
        type: gbx_unlimiter_parameter_set_strings
  gbx_unlimiter_trigger_group:
    doc: |
      What happens when a car enters, stays in or leaves the trigger blocks of the group.

      Not seen in a real file.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_text
      - id: flags
        type: u1
        doc: A bit for each of the fields that follow.
      - id: condition
        type: gbx_unlimiter_trigger_condition
        if: (flags & 0x1) != 0
      - id: on_enter
        type: gbx_unlimiter_trigger_action
        if: (flags & 0x2) != 0
      - id: on_inside
        type: gbx_unlimiter_trigger_action
        if: (flags & 0x4) != 0
      - id: on_leave
        type: gbx_unlimiter_trigger_action
        if: (flags & 0x8) != 0
  gbx_unlimiter_trigger_condition:
    doc: |
      Decides whether a trigger group fires.

      Not seen in a real file.
    -webide-representation: '{kind}'
    seq:
      - id: kind
        -orig-id: EventTarget
        type: u1
        enum: gbx_unlimiter_condition_kind
      - id: test
        -orig-id: ConditionType
        type: u1
        if: kind == gbx_unlimiter_condition_kind::media_tracker
        doc: One of the conditions of a MediaTracker trigger, or 0 for none.
      - id: threshold
        type: f4
        if: kind == gbx_unlimiter_condition_kind::media_tracker and test != 0
      - id: callback
        type: gbx_unlimiter_script_function
        if: kind == gbx_unlimiter_condition_kind::angel_script
  gbx_unlimiter_trigger_action:
    doc: |
      Applies a parameter set or calls a script.

      Not seen in a real file.
    -webide-representation: '{kind}'
    -orig-id: TriggerGroupEvent
    seq:
      - id: kind
        -orig-id: EventTarget
        type: u1
        enum: gbx_unlimiter_action_kind
      - id: parameter_set_index
        type: u4
        if: kind == gbx_unlimiter_action_kind::parameter_set
      - id: callback
        type: gbx_unlimiter_script_function
        if: kind == gbx_unlimiter_action_kind::angel_script
  gbx_unlimiter_script_function:
    doc: |
      A function in one of the map's script modules.

      Not seen in a real file.
    -webide-representation: module index {module_index:dec}, function index {function_index:dec}
    seq:
      - id: module_index
        type: u4
      - id: function_index
        type: u4
  gbx_unlimiter_assets:
    doc: |
      The materials and textures of embedded block models. Each reserves a node
      index, by which the models refer to it.
    -webide-representation: block model count {block_model_count:dec}, {num_materials:dec} materials, stock texture flags {stock_texture_flags:dec}
    seq:
      - id: block_model_count
        -orig-id: EmbeddedBlockCount
        type: u4
        doc: The models themselves come after `images`.
      - id: num_materials
        type: u4
      - id: materials
        type: gbx_unlimiter_material
        repeat: expr
        repeat-expr: num_materials
      - id: stock_texture_flags
        -orig-id: ReplacementTextureFlags
        type: u1
        doc: A bit for each of the four stand-in textures that follow.
      - id: specular_node_index
        type: s4
        if: (stock_texture_flags & 0x1) != 0
      - id: normal_node_index
        type: s4
        if: (stock_texture_flags & 0x2) != 0
      - id: white_node_index
        type: s4
        if: (stock_texture_flags & 0x4) != 0
      - id: black_node_index
        type: s4
        if: (stock_texture_flags & 0x8) != 0
      - id: num_images
        type: u4
      - id: images
        type: gbx_unlimiter_image
        repeat: expr
        repeat-expr: num_images
  gbx_unlimiter_material:
    doc: |
      One of the game's materials.

      Not seen in a real file.
    -webide-representation: '{path}'
    -orig-id: MaterialModelRef
    seq:
      - id: node_index
        type: s4
      - id: path
        type: gbx_common_text
  gbx_unlimiter_image:
    doc: |
      An image file inside the map.

      Not seen in a real file.
    -webide-representation: '{path}'
    -orig-id: EmbeddedImage
    seq:
      - id: file_class_id
        type: u4
        doc: The GameBox class that reads the file.
      - id: path
        type: gbx_common_text
      - id: file
        type: gbx_common_blob
      - id: num_textures
        type: u4
      - id: textures
        type: gbx_unlimiter_texture
        repeat: expr
        repeat-expr: num_textures
  gbx_unlimiter_texture:
    doc: |
      One use of an image, with the way it is sampled.

      Not seen in a real file.
    -webide-representation: node {node_index:dec}
    -orig-id: BitmapPair
    seq:
      - id: node_index
        type: s4
      - id: filter_mode
        -orig-id: TexFilter
        type: u1
        doc: No list of its values is known.
      - id: address_mode
        -orig-id: TexAddress
        type: u1
        doc: No list of its values is known.
  gbx_unlimiter_placed_block:
    doc: A block of any kind, and how it departs from its cell.
    -webide-representation: '{kind} {body}'
    params:
      - id: version
        type: u1
    seq:
      - id: stored_kind
        type: u1
        valid:
          max: 3
        if: version >= 6
        doc: A `block_kind`. Earlier versions have only the game's blocks.
      - id: body
        type:
          switch-on: kind
          cases:
            gbx_unlimiter_block_kind::game: gbx_unlimiter_game_block(version)
            gbx_unlimiter_block_kind::trigger: gbx_unlimiter_trigger_block
            gbx_unlimiter_block_kind::external: gbx_unlimiter_external_block
            gbx_unlimiter_block_kind::embedded: gbx_unlimiter_embedded_block
      - id: tweaks
        type: gbx_unlimiter_tweaks(kind == gbx_unlimiter_block_kind::trigger)
        if: version >= 6
    instances:
      kind:
        enum: gbx_unlimiter_block_kind
        value: '(version >= 6 ? stored_kind : 0).as<s4>'
      new_strings:
        pos: 0
        type: gbx_unlimiter_placed_block_strings
  gbx_unlimiter_game_block:
    doc: One of the game's own blocks, from any environment.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    params:
      - id: version
        type: u1
    seq:
      - id: name
        type: gbx_common_id
      - id: collection
        type: gbx_common_id
        doc: The environment that the block comes from.
      - id: x
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
        doc: The cell, with y up.
      - id: y
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
      - id: z
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: flags
        type: u4
        doc: As in chunk 01F.
      - id: author
        type: gbx_common_id
        if: has_skin
      - id: skin
        type: gbx_block_skin_ref
        if: has_skin
    instances:
      has_skin:
        value: (flags & 0x8000) != 0
      new_strings:
        pos: 0
        type: gbx_unlimiter_game_block_strings
  gbx_unlimiter_trigger_block:
    doc: |
      A cell that fires trigger groups.

      Not seen in a real file.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: x
        type: s4
        doc: The cell, with y up.
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: num_trigger_group_indices
        type: u4
      - id: trigger_group_indices
        type: u4
        repeat: expr
        repeat-expr: num_trigger_group_indices
  gbx_unlimiter_external_block:
    doc: |
      A custom block whose model is in a file outside the map.

      Not seen in a real file.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: name
        type: gbx_common_id
      - id: author
        type: gbx_common_id
      - id: x
        type: s4
        doc: The cell, with y up.
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: flags
        type: u4
    instances:
      new_strings:
        pos: 0
        type: gbx_unlimiter_external_block_strings
  gbx_unlimiter_embedded_block:
    doc: |
      A custom block whose model is inside the map.

      Not seen in a real file.
    -webide-representation: model {model_index:dec} ({x:dec}, {y:dec}, {z:dec})
    seq:
      - id: model_index
        type: u4
      - id: x
        type: s4
        doc: The cell, with y up.
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: u1
        doc: Quarter turns, from 0 for north.
      - id: flags
        type: u4
  gbx_unlimiter_tweaks:
    doc: The placement, motion and behaviour of one block.
    -webide-representation: '{flags:hex}'
    params:
      - id: is_trigger
        type: bool
    seq:
      - id: flags
        type:
          switch-on: is_trigger.to_i
          cases:
            1: u1
            _: u2
      - id: offset
        type: gbx_common_vec3
        if: (flags & 0x1) != 0
      - id: rotation
        type: gbx_common_vec3
        if: (flags & 0x2) != 0
      - id: scale
        type: gbx_common_vec3
        if: (flags & 0x4) != 0
      - id: motion
        type: gbx_unlimiter_motion
        if: (flags & 0x8) != 0
      - id: origin_offset
        type: gbx_common_vec3
        if: not is_trigger and (flags & 0x10) != 0
      - id: num_block_group_indices
        type: u4
        if: is_in_groups
      - id: block_group_indices
        type: u4
        repeat: expr
        repeat-expr: num_block_group_indices
        if: is_in_groups
      - id: spawn_offset
        type: gbx_common_vec3
        if: spawn == gbx_unlimiter_spawn_mode::manual
      - id: spawn_rotation
        type: gbx_common_vec3
        if: spawn == gbx_unlimiter_spawn_mode::manual
    instances:
      is_in_groups:
        value: '(flags & (is_trigger ? 0x10 : 0x20)) != 0'
      is_dynamic:
        value: not is_trigger and (flags & 0x40) != 0
      is_invisible:
        value: not is_trigger and (flags & 0x80) != 0
      has_no_collision:
        value: '(flags & (is_trigger ? 0x20 : 0x100)) != 0'
      spawn:
        -orig-id: SpawnPointAlterMethod
        enum: gbx_unlimiter_spawn_mode
        value: ((flags >> 9) & 3).as<s4>
      respawn:
        -orig-id: RespawnCapability
        enum: gbx_unlimiter_respawn_mode
        value: ((flags >> 11) & 3).as<s4>
      activation:
        -orig-id: BlockTriggerActivationMethod
        enum: gbx_unlimiter_activation_mode
        value: ((flags >> 13) & 3).as<s4>
  gbx_unlimiter_motion:
    doc: |
      The path of a moving block.

      Not seen in a real file.
    -webide-representation: flags {flags:dec}
    seq:
      - id: flags
        type: u1
      - id: num_points
        type: u4
        if: not is_manual
      - id: points
        type: gbx_unlimiter_motion_point
        repeat: expr
        repeat-expr: num_points
        if: not is_manual
    instances:
      wave_type:
        value: flags & 0x7
      is_manual:
        value: (flags & 0x8) != 0
  gbx_unlimiter_motion_point:
    doc: |
      A key of a block's motion.

      Not seen in a real file.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: time
        type: s4
        doc: In milliseconds.
      - id: offset
        type: gbx_common_vec3
      - id: rotation
        type: gbx_common_vec3
  gbx_unlimiter_legacy:
    doc: |
      What releases 1.1 and 1.2 of TMUnlimiter, a mod of TrackMania Forever, add to a
      map. They write it straight after the chunk id 0x03043055, with neither `PIKS`
      nor a size. ManiaPlanet later took the same id for an empty skippable chunk.

      `block_tweaks` refers to the blocks of chunk 01F by index, and `clip_action` to
      in-game clips. Both have to follow when those lists change.

      Not seen in a real file.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
      - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/VersionBackend.cs
    -webide-representation: TMUnlimiter
    seq:
      - id: version
        type: u1
        valid:
          any-of:
            - 1
            - 2
        doc: '1 for release 1.1, and 2 for 1.2. The mod has since moved to other chunks.'
      - id: decoration_offset
        type: gbx_common_int3
      - id: is_sky_only
        type: u1
        doc: Not 0 if all of the decoration but the sky is hidden.
      - id: num_blocks
        type: u4
      - id: blocks
        type: gbx_unlimiter_legacy_block_tweaks(version)
        repeat: expr
        repeat-expr: num_blocks
      - id: num_clip_actions
        type: u4
      - id: clip_actions
        type: gbx_unlimiter_legacy_clip_action
        repeat: expr
        repeat-expr: num_clip_actions
      - id: magic
        contents:
          - 1
          - 222
          - 202
          - 250
        doc: Looks like the end of a node, but the map's chunks go on.
  gbx_unlimiter_legacy_block_tweaks:
    doc: |
      How one block departs from its cell.

      Not seen in a real file.
    -webide-representation: block {block_index:dec}
    params:
      - id: version
        type: u1
    seq:
      - id: block_index
        type: u4
        doc: The block's place in chunk 01F, from 0.
      - id: region
        -orig-id: OverOverSizeChunk
        type: u1
        repeat: expr
        repeat-expr: 3
        doc: Extends x, y and z beyond the one byte that each has in chunk 01F.
      - id: is_inverted
        type: u1
      - id: offset
        type: gbx_common_int3
      - id: rotation
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
        repeat: expr
        repeat-expr: 3
        doc: About x, y and z.
  gbx_unlimiter_legacy_clip_action:
    doc: |
      What an in-game MediaTracker clip sets off.

      Not seen in a real file.
    -webide-representation: clip {clip_index:dec}
    seq:
      - id: clip_index
        type: u4
        doc: The clip's place in the map's in-game group, from 0.
      - id: is_script
        type: u1
        valid:
          max: 1
      - id: parameters
        type: gbx_unlimiter_legacy_parameter
        repeat: expr
        repeat-expr: 4
        if: is_script == 0
      - id: bytecode
        type: gbx_common_blob
        if: is_script == 1
        doc: A script in the mod's own language, compiled.
  gbx_unlimiter_legacy_parameter:
    doc: |
      One change to the car, or a call of another clip.

      Not seen in a real file.
    -webide-representation: '{catalog:dec}/{action:dec}: {value:dec}'
    seq:
      - id: catalog
        type: u1
        doc: In release 1.2, 1 changes the car, 2 resets it and 3 addresses other clips.
      - id: action
        -orig-id: FunctionIndex
        type: u1
        doc: The place in the catalog, or 0 for an unused parameter.
      - id: value
        type: f4
  gbx_unlimiter_scrambled:
    doc: |
      What release 1.3 of TMUnlimiter, a mod of TrackMania Forever, adds to a map: the
      body of chunk 0x3f001000. It is scrambled in a way that Kaitai Struct cannot
      undo. For byte `i` of `n`, take

          mask = ((n * (2 * n - i)) ^ 0xb3) + i * 3 % 127

      invert it unless `i % 5 < 2`, and XOR the byte with its lowest 8 bits. The result
      has the type `content`, and the same steps scramble it again.

      `block_tweaks` refers to the blocks of chunk 01F by index, and has to follow when
      that list changes. The chunk uses neither the map's strings nor its nodes.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
      - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/Version13/VersionBackend.cs
    -webide-representation: data
    seq:
      - id: data
        size-eos: true
  gbx_unlimiter_scrambled_content:
    doc: The layout of `data` once it is unscrambled.
    -webide-representation: flags {flags:dec}
    seq:
      - id: flags
        type: u2
      - id: decoration_offset
        type: gbx_common_vec3
        if: is_known and not is_decoration_hidden and (flags & 0x2) != 0
      - id: decoration_scale
        type: gbx_common_vec3
        if: is_known and not is_decoration_hidden and (flags & 0x8) != 0
      - id: num_blocks
        type: u4
        if: is_known
      - id: blocks
        type: gbx_unlimiter_scrambled_block_tweaks
        repeat: expr
        repeat-expr: num_blocks
        if: is_known
      - id: reserved
        type: u4
        if: is_known
      - id: undecoded
        size-eos: true
        if: not is_known
    instances:
      is_sky_only:
        value: (flags & 0x1) != 0
        doc: All of the decoration but the sky is hidden.
      is_decoration_hidden:
        value: (flags & 0x4) != 0
      has_empty_base:
        value: (flags & 0x10) != 0
      is_vanilla:
        value: (flags & 0x20) != 0
      is_warp_only:
        value: (flags & 0x100) != 0
      has_no_pylons:
        value: (flags & 0x200) != 0
      is_known:
        value: (flags & 0x8000) == 0
        doc: The top bit is reserved, and nothing is known of what would follow it.
  gbx_unlimiter_scrambled_block_tweaks:
    doc: |
      The placement and behaviour of one block.

      Not seen in a real file.
    -webide-representation: block {block_index:dec}
    seq:
      - id: block_index
        type: u4
        doc: The block's place in chunk 01F, from 0.
      - id: flags
        type: u2
      - id: region
        -orig-id: OverOverSizeChunk
        type: u1
        repeat: expr
        repeat-expr: 3
        if: (flags & 0x1) != 0
        doc: Extends x, y and z beyond the one byte that each has in chunk 01F.
      - id: offset
        type: gbx_common_vec3
        if: not is_vanilla_terrain and (flags & 0x2) != 0
      - id: rotation
        type: gbx_common_vec3
        if: not is_vanilla_terrain and (flags & 0x4) != 0
      - id: scale
        type: gbx_common_vec3
        if: not is_vanilla_terrain and (flags & 0x8) != 0
      - id: block_group
        type: gbx_common_text
        if: not is_vanilla_terrain and (flags & 0x4000) != 0
    instances:
      is_inverted:
        value: (flags & 0x10) != 0
      is_vanilla_terrain:
        value: (flags & 0x20) != 0
      has_spawn_fix:
        value: (flags & 0x40) != 0
      is_dynamic:
        value: (flags & 0x80) != 0
      is_invisible:
        value: (flags & 0x100) != 0
      has_no_collision:
        value: (flags & 0x200) != 0
      is_classic:
        value: (flags & 0x400) != 0
      is_classic_terrain:
        value: (flags & 0x800) != 0
  gbx_data_tape:
    doc: |
      A recording of bullets, characters, turrets or scenery, for a MediaTracker
      block. Its samples stay as bytes.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugDataTape.chunkl
    -webide-representation: data tape
    -orig-id: CPlugDataTape
    seq:
      - id: class_id
        type: u4
        valid: 0x090ce000
      - id: chunks
        type: gbx_data_tape_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_data_tape_ref:
    doc: A reference to a data tape, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_data_tape
        if: can_hold_node and next_word == 0x090ce000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_data_tape_chunk:
    doc: One chunk of a data tape, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x090ce001: gbx_data_tape_content
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x090ce001 ? "CONTENT" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_data_tape_content:
    doc: |
      Chunk 001.

      Not seen in a real file.
    -webide-representation: '{unknown_1:dec}, {num_unknown_2:dec} unknown 2, {num_unknown_3:dec} unknown 3'
    seq:
      - id: version
        type: u4
      - id: unknown_1
        type: s4
      - id: num_unknown_2
        type: u4
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: num_unknown_2
      - id: num_unknown_3
        type: u4
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: num_unknown_3
      - id: unknown_4
        type: gbx_common_blob
      - id: unknown_5
        type: s4
      - id: unknown_6
        type: gbx_common_blob
  gbx_entity_record:
    doc: |
      The recorded states of cars and characters in Shootmania and Trackmania 2020,
      for a ghost or a MediaTracker entity block. It is decoded on use. Only the
      states of cars have a published layout.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.cs
    -webide-representation: entity record
    -orig-id: CPlugEntRecordData
    seq:
      - id: class_id
        type: u4
        valid: 0x0911f000
      - id: chunks
        type: gbx_entity_record_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_entity_record_ref:
    doc: |
      A reference to an entity recording, which follows only the first use of
      its index. Inside a wrapped chunk there is no index, only the node or -1.
    -webide-representation: node {index:dec} {node}
    params:
      - id: has_index
        type: bool
    seq:
      - id: index
        type: s4
        if: has_index or first_word == 0xffffffff
        doc: '-1 for none.'
      - id: node
        type: gbx_entity_record
        if: |
          has_index
            ? can_hold_node and next_word == 0x0911f000
            : first_word != 0xffffffff
    instances:
      first_word:
        pos: _io.pos
        type: u4
        if: not has_index
      can_hold_node:
        value: has_index and index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_entity_record_chunk:
    doc: One chunk of an entity recording, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0911f000: gbx_entity_record_content
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x0911f000 ? "CONTENT" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_entity_record_content:
    doc: Chunk 000. Real files have versions 10 and 11.
    -webide-representation: compressed end {compressed_end}
    seq:
      - id: version
        type: u4
      - id: plain
        type: gbx_entity_record_timeline(version)
        if: version <= 4
      - id: compressed
        type: gbx_media_common_zlib_data
        if: version >= 5
      - id: compressed_end
        type: gbx_common_place(_io.pos.as<s4>)
    instances:
      has_columns:
        value: version >= 11
      inflated:
        pos: compressed_end.offset - compressed.len_data
        size: compressed.len_data
        process: zlib
        type: gbx_entity_record_recording(version)
        if: version >= 5
  gbx_entity_record_timeline:
    doc: |
      The recording up to version 4, where it is not compressed, and so has no size.

      Not seen in a real file.
    -webide-representation: '{num_entity_types:dec} entity types, has entities {has_entities:dec}'
    params:
      - id: version
        type: u4
    seq:
      - id: start_time
        type: s4
        if: version >= 1
        doc: In milliseconds.
      - id: end_time
        type: s4
        if: version >= 1
        doc: In milliseconds.
      - id: num_entity_types
        type: u4
      - id: entity_types
        -orig-id: EntRecordDescs
        type: gbx_entity_record_entity_type
        repeat: expr
        repeat-expr: num_entity_types
      - id: num_notice_types
        type: u4
        if: version >= 2
      - id: notice_types
        -orig-id: NoticeRecordDescs
        type: gbx_entity_record_notice_type(version)
        repeat: expr
        repeat-expr: num_notice_types
        if: version >= 2
      - id: has_entities
        type: u1
      - id: entities
        -orig-id: EntList
        type: gbx_entity_record_entity(version)
        repeat: until
        repeat-until: _.has_next == 0
        if: has_entities != 0
      - id: notices
        -orig-id: BulkNoticeList
        type: gbx_entity_record_notice
        repeat: until
        repeat-until: _.is_present == 0
        if: version >= 3
  gbx_entity_record_entity_type:
    doc: A kind of thing that is recorded.
    -webide-representation: '{state_class_id:hex}'
    seq:
      - id: state_class_id
        -orig-id: ClassId
        type: u4
        doc: The class that gives the samples their layout.
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 3
      - id: unknown_2
        type: gbx_common_blob
      - id: unknown_3
        type: s4
    instances:
      is_vehicle:
        value: state_class_id == 0x0a018000
  gbx_entity_record_notice_type:
    doc: A kind of one-off event.
    -webide-representation: '{state_class_id:hex}'
    params:
      - id: version
        type: u4
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: state_class_id
        -orig-id: ClassId
        type: u4
        if: version >= 4
  gbx_entity_record_entity:
    doc: |
      One recorded thing.

      Not seen in a real file.
    -webide-representation: type {type_index:dec}
    params:
      - id: version
        type: u4
    seq:
      - id: type_index
        -orig-id: Type
        type: u4
        doc: Its place in `entity_types`.
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
      - id: samples
        type: gbx_entity_record_sample
        repeat: until
        repeat-until: _.is_present == 0
      - id: has_next
        type: u1
        doc: Whether another entity follows this one's `events`.
      - id: events
        -orig-id: Samples2
        type: gbx_entity_record_entity_event
        repeat: until
        repeat-until: _.is_present == 0
        if: version >= 2
  gbx_entity_record_sample:
    doc: |
      An entity's state at one time, or the end of the list.

      Not seen in a real file.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: is_present
        type: u1
      - id: time
        type: s4
        if: is_present != 0
        doc: In milliseconds.
      - id: state
        -orig-id: Data
        type: gbx_common_blob
        if: is_present != 0
  gbx_entity_record_entity_event:
    doc: A one-off event of an entity, or the end of the list.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: is_present
        type: u1
      - id: type_index
        -orig-id: Type
        type: u4
        if: is_present != 0
      - id: time
        type: s4
        if: is_present != 0
        doc: In milliseconds.
      - id: state
        -orig-id: Data
        type: gbx_common_blob
        if: is_present != 0
  gbx_entity_record_notice:
    doc: |
      A one-off event of no entity, or the end of the list.

      Not seen in a real file.
    -webide-representation: '{state}'
    seq:
      - id: is_present
        type: u1
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 2
        if: is_present != 0
      - id: state
        -orig-id: Data
        type: gbx_common_blob
        if: is_present != 0
  gbx_entity_record_recording:
    doc: The inflated recording, from version 5 on.
    -webide-representation: head {head}
    params:
      - id: version
        type: u4
    seq:
      - id: head
        type: gbx_entity_record_recording_head(version)
      - id: entities
        -orig-id: EntList
        type: gbx_entity_record_recorded_entity(version)
        repeat: until
        repeat-until: _.tail.has_next == 0
        if: head.has_entities != 0
      - id: notices
        -orig-id: BulkNoticeList
        type: gbx_entity_record_notice
        repeat: until
        repeat-until: _.is_present == 0
      - id: num_modules
        type: u4
        if: version >= 8
      - id: modules
        -orig-id: CustomModulesDeltaLists
        type: gbx_entity_record_module_record(version)
        repeat: expr
        repeat-expr: 'version >= 8 ? num_modules.as<s4> : 1'
        if: version >= 7
  gbx_entity_record_recording_head:
    doc: The span of a recording, and the kinds of things in it.
    -webide-representation: start time {start_time:dec}, end time {end_time:dec}, {num_entity_types:dec} entity types
    params:
      - id: version
        type: u4
    seq:
      - id: start_time
        type: s4
        doc: In milliseconds.
      - id: end_time
        type: s4
        doc: In milliseconds.
      - id: num_entity_types
        type: u4
      - id: entity_types
        -orig-id: EntRecordDescs
        type: gbx_entity_record_entity_type
        repeat: expr
        repeat-expr: num_entity_types
      - id: num_notice_types
        type: u4
      - id: notice_types
        -orig-id: NoticeRecordDescs
        type: gbx_entity_record_notice_type(version)
        repeat: expr
        repeat-expr: num_notice_types
      - id: has_entities
        type: u1
  gbx_entity_record_recorded_entity:
    doc: One recorded thing, from version 5 on.
    -webide-representation: '{head}'
    params:
      - id: version
        type: u4
    seq:
      - id: head
        type: gbx_entity_record_entity_head(version)
      - id: states
        type: gbx_entity_record_timed_state(is_vehicle)
        repeat: until
        repeat-until: _.is_present == 0
        if: version <= 10
      - id: columns
        type: gbx_entity_record_state_columns
        if: version >= 11
      - id: tail
        type: gbx_entity_record_entity_tail
    instances:
      is_vehicle:
        value: _parent.head.entity_types[head.type_index.as<s4>].is_vehicle
  gbx_entity_record_entity_head:
    doc: What an entity is, and when it exists.
    -webide-representation: type {type_index:dec}, {start_time:dec} to {end_time:dec} ms
    params:
      - id: version
        type: u4
    seq:
      - id: type_index
        -orig-id: Type
        type: u4
        doc: Its place in `entity_types`.
      - id: entity_id
        type: u4
      - id: start_time
        type: s4
        doc: In milliseconds.
      - id: end_time
        type: s4
        doc: In milliseconds.
      - id: unknown
        type: u4
        if: version >= 6
  gbx_entity_record_timed_state:
    doc: An entity's state at one time up to version 10, or the end of the list.
    -webide-representation: '{vehicle}'
    params:
      - id: is_vehicle
        type: bool
    seq:
      - id: is_present
        type: u1
      - id: stamp
        type: gbx_entity_record_state_stamp
        if: is_present != 0
      - id: vehicle
        size: stamp.state_size
        type: gbx_vehicle_state_visible_state
        if: is_present != 0 and is_vehicle and stamp.state_size > 0
      - id: other
        size: stamp.state_size
        if: is_present != 0 and not is_vehicle
  gbx_entity_record_state_stamp:
    doc: The time and size of a state.
    -webide-representation: '{time:dec} ms'
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start.
      - id: state_size
        type: u4
        doc: In bytes.
  gbx_entity_record_state_columns:
    doc: An entity's states from version 11 on, stored byte by byte so that they compress well.
    -webide-representation: '{state_count:dec} states'
    seq:
      - id: state_count
        type: u4
      - id: state_size
        type: u4
        if: state_count > 0
        doc: In bytes.
      - id: time_steps
        size: state_count * 4
        if: state_count > 0
        doc: 'An `s4` for each state: the milliseconds since the one before, or since the start.'
      - id: differences
        size: state_count.as<s4>
        repeat: expr
        repeat-expr: state_size.as<s4>
        if: state_count > 0
        doc: |
          Entry i has byte i of every state, each as the difference to that of the state before,
          modulo 256. Summed up, a car's state is a `gbx_vehicle_state::visible_state`.
  gbx_entity_record_entity_tail:
    doc: What follows an entity's states.
    -webide-representation: has next {has_next:dec}
    seq:
      - id: has_next
        type: u1
        doc: Whether another entity follows this one's `events`.
      - id: events
        -orig-id: Samples2
        type: gbx_entity_record_entity_event
        repeat: until
        repeat-until: _.is_present == 0
  gbx_entity_record_module_record:
    doc: The states of a part of a game mode's interface.
    -webide-representation: module
    params:
      - id: version
        type: u4
    seq:
      - id: states
        type: gbx_entity_record_module_state(version)
        repeat: until
        repeat-until: _.is_present == 0
      - id: period
        type: s4
        if: version >= 10
  gbx_entity_record_module_state:
    doc: One state of a module, or the end of the list.
    -webide-representation: '{state}'
    params:
      - id: version
        type: u4
    seq:
      - id: is_present
        type: u1
      - id: unknown_1
        type: s4
        if: is_present != 0
      - id: state
        -orig-id: Data
        type: gbx_common_blob
        if: is_present != 0
      - id: unknown_2
        type: gbx_common_blob
        if: is_present != 0 and version >= 9
  gbx_ghost_validation:
    doc: |
      The chunks of a ghost that let a game drive the run again and check it: the
      player's inputs, and what they were played on.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.cs
  gbx_ghost_validation_driven_map:
    doc: Chunk 010.
    -webide-representation: '{map_uid}'
    seq:
      - id: map_uid
        -orig-id: Validate_ChallengeUid
        type: gbx_common_opening_id
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_validation_driven_map_strings
  gbx_ghost_validation_old_run:
    doc: Chunks 011 and 019, of TrackMania United and Forever.
    -webide-representation: '{duration:dec} ms'
    params:
      - id: has_seed
        type: bool
    seq:
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. 0 if the inputs were not kept.
      - id: inputs
        type: gbx_ghost_validation_input_log
        if: duration != 0
      - id: game
        type: gbx_ghost_validation_game_build
        if: duration != 0
      - id: race_settings
        -orig-id: Validate_RaceSettings
        type: gbx_common_text
        if: duration != 0
      - id: seed
        -orig-id: Validate_ValidationSeed
        type: s4
        if: has_seed and duration != 0
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_validation_old_run_strings
  gbx_ghost_validation_run:
    doc: Chunk 025, from ManiaPlanet on.
    -webide-representation: '{duration:dec} ms'
    seq:
      - id: version
        type: u4
      - id: duration
        -orig-id: EventsDuration
        type: s4
        doc: In milliseconds. In version 0, a duration of 0 ends the chunk.
      - id: inputs
        type: gbx_ghost_validation_input_log
        if: version >= 1 or duration != 0
      - id: game
        type: gbx_ghost_validation_game_build
        if: version >= 1 or duration != 0
      - id: race_settings
        -orig-id: Validate_RaceSettings
        type: gbx_common_text
        if: version >= 1 or duration != 0
      - id: seed
        -orig-id: Validate_ValidationSeed
        type: s4
        if: version >= 1 or duration != 0
      - id: has_wheel_sensitivity
        -orig-id: SteeringWheelSensitivity
        type: u4
        if: version >= 1 or duration != 0
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_validation_run_strings
  gbx_ghost_validation_input_log:
    doc: |
      Every change of a key, pedal or axis during the run. From TrackMania Forever
      on, `_FakeIsRaceRunning` marks the start and `_FakeFinishLine` the end of each
      lap. The last lap of a finished run ends at the chunk's `duration`.
    -webide-representation: '{num_events:dec} events'
    seq:
      - id: unknown_1
        type: s4
      - id: num_controls
        type: u4
      - id: controls
        type: gbx_common_opening_id
        repeat: expr
        repeat-expr: num_controls
        doc: Names such as `Accelerate` and `SteerLeft`.
      - id: num_events
        type: u4
      - id: unknown_2
        type: s4
      - id: events
        type: gbx_ghost_validation_input_event
        repeat: expr
        repeat-expr: num_events
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_validation_input_log_strings
  gbx_ghost_validation_input_event:
    doc: One change of a control.
    -webide-representation: '{time:dec} control {control_index:dec}'
    seq:
      - id: time
        type: u4
        doc: Milliseconds from the start, plus 100000.
      - id: control_index
        type: u1
        doc: Its place in `controls`.
      - id: value
        type: u4
        doc: '0 for a released key, and 1 or 128 for a pressed one. For an axis, see `position`.'
    instances:
      race_time:
        value: time.as<s4> - 100000
        doc: |
          Milliseconds from the start. Some replays from servers count from elsewhere: there the
          start is the event of `_FakeIsRaceRunning`.
      position:
        value: ((value & 0xffffff).as<s4> ^ 0x800000) - 0x800000
        doc: |
          Of `Steer`, `Gas`, `AccelerateReal` and `BrakeReal`, from -65536 to 65536. A positive
          `Steer` is to the left, and a positive `Gas` accelerates. Both are the other way round in
          a log that has an event of `_FakeDontInverseAxis`. No real file has shown `Gas`.
        doc-ref: https://github.com/donadigo/gbxtools/blob/152cd64/generate_input_file.py
  gbx_ghost_validation_game_build:
    doc: The program and computer that recorded the run.
    -webide-representation: '{exe_version}'
    seq:
      - id: exe_version
        -orig-id: Validate_ExeVersion
        type: gbx_common_text
      - id: exe_checksum
        -orig-id: Validate_ExeChecksum
        type: u4
      - id: os_kind
        -orig-id: Validate_OsKind
        type: s4
        doc: A code for the operating system. No list of its values is known.
      - id: cpu_kind
        -orig-id: Validate_CpuKind
        type: s4
        doc: A code for the processor. No list of its values is known.
  gbx_ghost_validation_short_key:
    doc: Chunk 012, of TrackMania United and Forever.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: u4
      - id: security_key
        -orig-id: SecurityKey128
        size: 16
  gbx_ghost_validation_long_key:
    doc: Chunk 01C, from ManiaPlanet on.
    -webide-representation: security key
    seq:
      - id: security_key
        -orig-id: SecurityKey256
        size: 32
  gbx_ghost_validation_packed_input_list:
    doc: Chunk 01D, the inputs of Shootmania and Trackmania 2020.
    -webide-representation: '{num_packed_inputs:dec} packed inputs'
    seq:
      - id: version
        type: u4
      - id: num_packed_inputs
        type: u4
      - id: packed_inputs
        -orig-id: PlayerInputs
        type: gbx_ghost_validation_packed_input(version)
        repeat: expr
        repeat-expr: num_packed_inputs
  gbx_ghost_validation_packed_input:
    doc: A player's inputs at every tick, as a stream of bits that is decoded on use.
    -webide-representation: '{tick_count:dec} ticks'
    params:
      - id: version
        type: u4
    seq:
      - id: input_format
        -orig-id: Version
        type: u4
        doc: '7 or 8 in Shootmania, 11 or 12 in Trackmania 2020.'
      - id: unknown
        type: s4
      - id: start_offset
        type: s4
        if: version >= 4
        doc: In milliseconds.
      - id: tick_count
        -orig-id: Ticks
        type: u4
        doc: A tick is 10 ms.
      - id: bits
        -orig-id: Data
        type: gbx_common_blob
      - id: bits_end
        type: gbx_common_place(_io.pos.as<s4>)
    instances:
      is_trackmania:
        value: input_format > 8
      unpacked:
        pos: bits_end.offset - bits.len_data
        size: bits.len_data
        type: gbx_input_ticks(input_format, tick_count)
  gbx_ghost_validation_settings_list:
    doc: Chunk 022, the player's control settings.
    -webide-representation: '{num_old_settings:dec} old settings, {num_settings:dec} settings'
    seq:
      - id: version
        type: u4
      - id: num_old_settings
        type: u4
        if: version <= 1
      - id: old_settings
        type: gbx_ghost_validation_old_settings_entry
        repeat: expr
        repeat-expr: num_old_settings
        if: version <= 1
      - id: num_settings
        type: u4
        if: version >= 2
      - id: settings
        type: gbx_ghost_validation_settings_entry(version)
        repeat: expr
        repeat-expr: num_settings
        if: version >= 2
  gbx_ghost_validation_old_settings_entry:
    doc: |
      Control settings up to version 1.

      Not seen in a real file.
    -webide-representation: entry
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
  gbx_ghost_validation_settings_entry:
    doc: |
      Control settings from version 2 on.

      Not seen in a real file.
    -webide-representation: '{unknown_9}'
    params:
      - id: version
        type: u4
    seq:
      - id: unknown_1
        type: u4
      - id: unknown_2
        type: u4
      - id: unknown_3
        type: u1
      - id: unknown_4
        type: u4
      - id: unknown_5
        type: f4
      - id: unknown_6
        type: u4
      - id: unknown_7
        type: f4
      - id: num_unknown_8
        type: u4
      - id: unknown_8
        type: f4
        repeat: expr
        repeat-expr: num_unknown_8
      - id: unknown_9
        type: gbx_common_text
      - id: unknown_10
        type: gbx_common_int3
        if: version >= 3
      - id: unknown_11
        type: f4
        if: version >= 4
  gbx_ghost_validation_anti_cheat:
    doc: Chunk 023, data for the detection of cheats.
    -webide-representation: '{unknown_1}, {unknown_2:dec}, {unknown_3}'
    seq:
      - id: version
        type: u4
      - id: unknown_1
        type: gbx_common_text
      - id: unknown_2
        type: s4
      - id: unknown_3
        type: gbx_common_text
      - id: unknown_4
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: unknown_5
        type: gbx_common_text
      - id: unknown_6
        type: s4
      - id: unknown_7
        type: gbx_common_text
      - id: unknown_8
        type: u1
        if: version >= 2
      - id: unknown_9
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 2
      - id: unknown_10
        type: u1
        repeat: expr
        repeat-expr: 2
        if: version >= 3
  gbx_ghost_validation_title:
    doc: Chunk 028, the title pack that was played. It is empty if the run's `duration` is 0.
    -webide-representation: '{title_id}'
    seq:
      - id: title_id
        -orig-id: Validate_TitleId
        type: gbx_common_text
        if: _io.size > 0
      - id: title_checksum
        -orig-id: Validate_TitleChecksum
        size: 32
        if: _io.size > 0
  gbx_ghost_validation_wall_clock:
    doc: Chunk 02C, when the run was driven.
    -webide-representation: started at {started_at:dec}, ended at {ended_at:dec}
    seq:
      - id: version
        type: u4
      - id: started_at
        -orig-id: WalltimeStartTimestamp
        type: u4
        doc: Unix time, in seconds.
      - id: ended_at
        -orig-id: WalltimeEndTimestamp
        type: u4
        doc: Unix time, in seconds.
  gbx_ghost_validation_run_context:
    doc: Chunk 02D, of Trackmania 2020. It gathers what chunks 025, 028, 02A and 02C hold.
    -webide-representation: '{title_id}'
    seq:
      - id: has_inputs
        type: u4
      - id: inputs
        type: gbx_ghost_validation_input_log
        if: has_inputs != 0
        doc: Inferred. GBX.NET notes that inputs follow here, and does not read them.
      - id: game
        type: gbx_ghost_validation_game_build
      - id: started_at
        -orig-id: WalltimeStartTimestamp
        type: u4
        doc: Unix time, in seconds.
      - id: ended_at
        -orig-id: WalltimeEndTimestamp
        type: u4
        doc: Unix time, in seconds.
      - id: title_id
        -orig-id: Validate_TitleId
        type: gbx_common_text
      - id: title_checksum
        -orig-id: Validate_TitleChecksum
        size: 32
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: seed
        -orig-id: Validate_ValidationSeed
        type: s4
      - id: unknown_2
        type: s4
      - id: race_settings
        -orig-id: Validate_RaceSettings
        type: gbx_common_text
    instances:
      new_strings:
        pos: 0
        type: gbx_ghost_validation_run_context_strings
  gbx_media_block:
    doc: |
      One element of a MediaTracker track, of any class: a camera, an effect, a
      text, a sound, a ghost. A block's chunks give either `start_time` and `end_time`, or
      `keys`, each of which begins with its `time`. Texts and images keep their keys
      in a node of their own, `effect`.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
    -webide-representation: '{kind}'
    -orig-id: CGameCtnMediaBlock
    seq:
      - id: class_id
        type: u4
      - id: chunks
        type: gbx_media_block_chunk(class_id, modern_class_id)
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      modern_class_id:
        value: |
          class_id >> 24 != 0x24 ? class_id
            : class_id == 0x2405a000 ? 0x03080000
            : class_id == 0x2405f000 ? 0x03081000
            : class_id == 0x24066000 ? 0x03085000
            : class_id == 0x24067000 ? 0x030a2000
            : class_id == 0x24068000 ? 0x030a8000
            : class_id == 0x2406b000 ? 0x03082000
            : class_id == 0x2406d000 ? 0x03084000
            : class_id == 0x2406f000 ? 0x030a7000
            : class_id == 0x24070000 ? 0x030a0000
            : class_id == 0x24075000 ? 0x030a9000
            : class_id == 0x2407a000 ? 0x030a1000
            : class_id == 0x24081000 ? 0x030a5000
            : class_id == 0x24083000 ? 0x030ab000
            : class_id == 0x24088000 ? 0x030a4000
            : class_id == 0x24089000 ? 0x030a6000
            : class_id == 0x2408b000 ? 0x0309f000
            : class_id == 0x24091000 ? 0x0307d000
            : class_id == 0x240cf000 ? 0x03083000
            : class_id
        doc: |
          The class id in the numbering of TrackMania Forever and later. The two
          classes for race events never got a new number.
        doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Resources/Wrap.txt
      kind:
        enum: gbx_media_block_block_class
        value: modern_class_id
      new_strings:
        pos: 0
        type: gbx_media_block_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_block_ghost_refs
  gbx_media_block_ref:
    doc: A reference to a block, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_media_block
        if: |
          can_hold_node and (next_word & 0xfff) == 0 and (next_word >> 24 == 0x03 or
          next_word >> 24 == 0x24)
        doc: Any class of the game engine is taken for a block, so that a new one is named in errors.
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      new_strings:
        pos: 0
        type: gbx_media_block_ref_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_block_ref_ghost_refs
  gbx_media_block_chunk:
    doc: One chunk of a block, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    params:
      - id: class_id
        type: u4
      - id: modern_class_id
        type: s4
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03084000: gbx_media_camera_numbered_game_camera(0)
            0x03084001: gbx_media_camera_numbered_game_camera(1)
            0x03084003: gbx_media_camera_named_game_camera(3)
            0x03084004: gbx_media_camera_named_game_camera(4)
            0x03084005: gbx_media_camera_named_game_camera(5)
            0x03084006: gbx_media_camera_named_game_camera(6)
            0x03084007: gbx_media_camera_game_camera
            0x0309f000: gbx_media_camera_old_simple_camera
            0x0309f001: gbx_media_common_unknown_integer
            0x0309f002: gbx_media_camera_simple_camera
            0x030a0000: gbx_media_camera_old_orbital_camera
            0x030a0001: gbx_media_camera_orbital_camera
            0x030a1000: gbx_media_camera_old_path_camera
            0x030a1001: gbx_media_camera_old_path_camera
            0x030a1002: gbx_media_camera_old_path_camera
            0x030a1003: gbx_media_camera_path_camera
            0x030a2001: gbx_media_camera_old_custom_camera(1)
            0x030a2002: gbx_media_camera_old_custom_camera(2)
            0x030a2005: gbx_media_camera_old_custom_camera(5)
            0x030a2006: gbx_media_camera_custom_camera
            0x03024000: gbx_media_effect_stereo_3d
            0x03080000: gbx_media_effect_colors_block
            0x03080001: gbx_media_effect_colors_block
            0x03080002: gbx_media_effect_colors_block
            0x03080003: gbx_media_effect_colors_block
            0x03081001: gbx_media_effect_depth_blur
            0x03082000: gbx_media_common_span
            0x03083001: gbx_media_effect_bloom
            0x030a4000: gbx_media_effect_camera_shake
            0x030ab000: gbx_media_effect_fade
            0x03126000: gbx_media_effect_depth_of_field(0)
            0x03126001: gbx_media_effect_depth_of_field(1)
            0x03126002: gbx_media_effect_depth_of_field(2)
            0x03127000: gbx_media_effect_tone_mapping
            0x03127001: gbx_media_effect_tone_mapping
            0x03127002: gbx_media_effect_tone_mapping
            0x03127003: gbx_media_effect_tone_mapping
            0x03127004: gbx_media_effect_tone_mapping
            0x03128000: gbx_media_effect_hdr_bloom
            0x03128001: gbx_media_effect_hdr_bloom
            0x03128002: gbx_media_effect_hdr_bloom
            0x03139000: gbx_media_common_span
            0x03139001: gbx_media_effect_camera_map
            0x03161000: gbx_media_effect_camera_script
            0x03165000: gbx_media_effect_dirty_lens
            0x03166000: gbx_media_effect_inertial_tracking
            0x0316d000: gbx_media_effect_camera_blend
            0x03186000: gbx_media_effect_grading_table
            0x03186001: gbx_media_effect_grading_keys
            0x030a6000: gbx_media_audio_volumes(0)
            0x030a6001: gbx_media_audio_volumes(1)
            0x030a7001: gbx_media_audio_old_sound
            0x030a7002: gbx_media_audio_old_playback
            0x030a7003: gbx_media_audio_playback
            0x030a7004: gbx_media_audio_sound
            0x03029001: gbx_media_overlay_mesh
            0x0307d000: gbx_media_overlay_user_interface
            0x0307d001: gbx_media_common_span
            0x030a5000: gbx_media_overlay_picture
            0x030a5001: gbx_media_common_unknown_float
            0x030a8001: gbx_media_overlay_caption
            0x030a8002: gbx_media_overlay_caption_color
            0x030a8003: gbx_media_common_unknown_float
            0x0312a001: gbx_media_overlay_manialink_page
            0x03195000: gbx_media_overlay_game_interface
            0x03085000: gbx_media_scene_time_remap
            0x030a9000: gbx_media_common_span
            0x030c0000: gbx_media_scene_lightmap_block
            0x030eb000: gbx_media_scene_spectators
            0x03129000: gbx_media_scene_time_speed
            0x03133000: gbx_media_common_span
            0x03133001: gbx_media_scene_vehicle_light
            0x03145000: gbx_media_common_span
            0x0316c000: gbx_media_scene_capturable_coloring
            0x03172000: gbx_media_scene_base_coloring
            0x03188000: gbx_media_scene_scenery
            0x03188001: gbx_media_scene_scenery_tape
            0x03199000: gbx_media_scene_fog
            0x031aa000: gbx_media_scene_decal_list
            0x0338b000: gbx_media_common_span
            0x0338b001: gbx_media_scene_opponent_visibility
            0x030e5001: gbx_media_recording_old_ghost_playback
            0x030e5002: gbx_media_recording_ghost_playback
            0x0314a000: gbx_media_recording_skeleton
            0x03169000: gbx_media_recording_tape_playback
            0x0316a000: gbx_media_recording_tape_playback
            0x03196000: gbx_media_recording_object_playback
            0x0325e000: gbx_media_recording_tape_playback
            0x03294000: gbx_media_recording_turret
            0x0329f000: gbx_media_recording_entity_block
            0x0329f002: gbx_media_recording_entity_skin
            0x2407f000: gbx_media_event_stunt_list
            0x2407f003: gbx_media_event_event_list
            0x24092000: gbx_media_event_display_rule
            0x24092001: gbx_media_event_display_filter
            0x24092002: gbx_media_event_display_switch
            _: gbx_media_block_skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: |
          chunk_id >> 12 == class_id >> 12
            or (modern_class_id == 0x0309f000 and (chunk_id >> 12 == 0x030a1 or chunk_id >> 12 == 0x2407a))
            or (modern_class_id == 0x03129000 and chunk_id == 0x03085000)
            ? modern_class_id + (chunk_id & 0xfff)
            : chunk_id >> 12 == 0x24091 ? 0x0307d000 + (chunk_id & 0xfff) : chunk_id
        doc: |
          The chunk id in the numbering of TrackMania Forever and later. Two
          classes borrow ids for layouts of their own, the simple camera from
          the path camera and time speed from time. Those chunks are counted as
          the borrower's.
      new_strings:
        pos: 0
        type: gbx_media_block_chunk_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_block_chunk_ghost_refs
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key < 0x030e5001 ? (
          key < 0x030a0001 ? (
          key < 0x03084000 ? (
          key == 0x03024000 ? "STEREO_3D" :
          key == 0x03029001 ? "MESH" :
          key == 0x03029002 ? "UNKNOWN_INTEGER" :
          key == 0x0307d000 ? "USER_INTERFACE" :
          key == 0x0307d001 ? "SPAN" :
          key == 0x03080000 ? "COLORS_BLOCK" :
          key == 0x03080001 ? "COLORS_BLOCK" :
          key == 0x03080002 ? "COLORS_BLOCK" :
          key == 0x03080003 ? "COLORS_BLOCK" :
          key == 0x03081001 ? "DEPTH_BLUR" :
          key == 0x03082000 ? "SPAN" :
          key == 0x03083001 ? "BLOOM" :
          "UNKNOWN") :
          key == 0x03084000 ? "NUMBERED_GAME_CAMERA" :
          key == 0x03084001 ? "NUMBERED_GAME_CAMERA" :
          key == 0x03084003 ? "NAMED_GAME_CAMERA" :
          key == 0x03084004 ? "NAMED_GAME_CAMERA" :
          key == 0x03084005 ? "NAMED_GAME_CAMERA" :
          key == 0x03084006 ? "NAMED_GAME_CAMERA" :
          key == 0x03084007 ? "GAME_CAMERA" :
          key == 0x03085000 ? "TIME_REMAP" :
          key == 0x0309f000 ? "OLD_SIMPLE_CAMERA" :
          key == 0x0309f001 ? "UNKNOWN_INTEGER" :
          key == 0x0309f002 ? "SIMPLE_CAMERA" :
          key == 0x030a0000 ? "OLD_ORBITAL_CAMERA" :
          "UNKNOWN") :
          key < 0x030a6000 ? (
          key == 0x030a0001 ? "ORBITAL_CAMERA" :
          key == 0x030a1000 ? "OLD_PATH_CAMERA" :
          key == 0x030a1001 ? "OLD_PATH_CAMERA" :
          key == 0x030a1002 ? "OLD_PATH_CAMERA" :
          key == 0x030a1003 ? "PATH_CAMERA" :
          key == 0x030a2001 ? "OLD_CUSTOM_CAMERA" :
          key == 0x030a2002 ? "OLD_CUSTOM_CAMERA" :
          key == 0x030a2005 ? "OLD_CUSTOM_CAMERA" :
          key == 0x030a2006 ? "CUSTOM_CAMERA" :
          key == 0x030a4000 ? "CAMERA_SHAKE" :
          key == 0x030a5000 ? "PICTURE" :
          key == 0x030a5001 ? "UNKNOWN_FLOAT" :
          "UNKNOWN") :
          key == 0x030a6000 ? "VOLUMES" :
          key == 0x030a6001 ? "VOLUMES" :
          key == 0x030a7001 ? "OLD_SOUND" :
          key == 0x030a7002 ? "OLD_PLAYBACK" :
          key == 0x030a7003 ? "PLAYBACK" :
          key == 0x030a7004 ? "SOUND" :
          key == 0x030a8001 ? "CAPTION" :
          key == 0x030a8002 ? "CAPTION_COLOR" :
          key == 0x030a8003 ? "UNKNOWN_FLOAT" :
          key == 0x030a9000 ? "SPAN" :
          key == 0x030ab000 ? "FADE" :
          key == 0x030c0000 ? "LIGHTMAP_BLOCK" :
          "UNKNOWN") :
          key < 0x03166000 ? (
          key < 0x03128001 ? (
          key == 0x030e5001 ? "OLD_GHOST_PLAYBACK" :
          key == 0x030e5002 ? "GHOST_PLAYBACK" :
          key == 0x030eb000 ? "SPECTATORS" :
          key == 0x03126000 ? "DEPTH_OF_FIELD" :
          key == 0x03126001 ? "DEPTH_OF_FIELD" :
          key == 0x03126002 ? "DEPTH_OF_FIELD" :
          key == 0x03127000 ? "TONE_MAPPING" :
          key == 0x03127001 ? "TONE_MAPPING" :
          key == 0x03127002 ? "TONE_MAPPING" :
          key == 0x03127003 ? "TONE_MAPPING" :
          key == 0x03127004 ? "TONE_MAPPING" :
          key == 0x03128000 ? "HDR_BLOOM" :
          "UNKNOWN") :
          key == 0x03128001 ? "HDR_BLOOM" :
          key == 0x03128002 ? "HDR_BLOOM" :
          key == 0x03129000 ? "TIME_SPEED" :
          key == 0x0312a001 ? "MANIALINK_PAGE" :
          key == 0x03133000 ? "SPAN" :
          key == 0x03133001 ? "VEHICLE_LIGHT" :
          key == 0x03139000 ? "SPAN" :
          key == 0x03139001 ? "CAMERA_MAP" :
          key == 0x03145000 ? "SPAN" :
          key == 0x0314a000 ? "SKELETON" :
          key == 0x03161000 ? "CAMERA_SCRIPT" :
          key == 0x03165000 ? "DIRTY_LENS" :
          "UNKNOWN") :
          key < 0x03199000 ? (
          key == 0x03166000 ? "INERTIAL_TRACKING" :
          key == 0x03169000 ? "TAPE_PLAYBACK" :
          key == 0x0316a000 ? "TAPE_PLAYBACK" :
          key == 0x0316c000 ? "CAPTURABLE_COLORING" :
          key == 0x0316d000 ? "CAMERA_BLEND" :
          key == 0x03172000 ? "BASE_COLORING" :
          key == 0x03186000 ? "GRADING_TABLE" :
          key == 0x03186001 ? "GRADING_KEYS" :
          key == 0x03188000 ? "SCENERY" :
          key == 0x03188001 ? "SCENERY_TAPE" :
          key == 0x03195000 ? "GAME_INTERFACE" :
          key == 0x03196000 ? "OBJECT_PLAYBACK" :
          "UNKNOWN") :
          key == 0x03199000 ? "FOG" :
          key == 0x031aa000 ? "DECAL_LIST" :
          key == 0x0325e000 ? "TAPE_PLAYBACK" :
          key == 0x03294000 ? "TURRET" :
          key == 0x0329f000 ? "ENTITY_BLOCK" :
          key == 0x0329f002 ? "ENTITY_SKIN" :
          key == 0x0338b000 ? "SPAN" :
          key == 0x0338b001 ? "OPPONENT_VISIBILITY" :
          key == 0x2407f000 ? "STUNT_LIST" :
          key == 0x2407f003 ? "EVENT_LIST" :
          key == 0x24092000 ? "DISPLAY_RULE" :
          key == 0x24092001 ? "DISPLAY_FILTER" :
          key == 0x24092002 ? "DISPLAY_SWITCH" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_media_block_skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x03029002: gbx_media_common_unknown_integer
  gbx_media_common:
    doc: The values and the simplest chunks that several MediaTracker block classes share.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
  gbx_media_common_span:
    doc: A chunk that only says when its block is active.
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
  gbx_media_common_rgb:
    doc: A colour. Each part is from 0 to 1.
    -webide-representation: ({red:dec}, {green:dec}, {blue:dec})
    seq:
      - id: red
        type: f4
      - id: green
        type: f4
      - id: blue
        type: f4
  gbx_media_common_quaternion:
    doc: A rotation.
    -webide-representation: ({x:dec}, {y:dec}, {z:dec}, {w:dec})
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
      - id: w
        type: f4
  gbx_media_common_transform:
    doc: |
      A rotation matrix and a position.

      Not seen in a real file.
    -webide-representation: '{position}'
    seq:
      - id: rotation
        type: gbx_common_vec3
        repeat: expr
        repeat-expr: 3
      - id: position
        type: gbx_common_vec3
  gbx_media_common_intensity_key:
    doc: A keyframe of an effect that has one setting.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
        doc: '0 is no effect, and 1 the full effect.'
  gbx_media_common_zlib_data:
    doc: A zlib stream, which these specs leave compressed.
    -webide-representation: '{len_data:dec} bytes'
    seq:
      - id: uncompressed_size
        type: u4
      - id: len_data
        type: u4
      - id: data
        size: len_data
  gbx_media_common_unknown_float:
    doc: A chunk of one float, whose meaning is not known.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: f4
  gbx_media_common_unknown_integer:
    doc: A chunk of one integer, whose meaning is not known.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: s4
  gbx_parameters:
    doc: |
      A map's medals, type and validation run. A medal is in milliseconds, except
      in Stunts (points) and Platform (respawns). -1 is unset.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallengeParameters.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallengeParameters.cs
    -webide-representation: parameters
    -orig-id: CGameCtnChallengeParameters
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x0305b000
            - 0x2400c000
      - id: chunks
        type: gbx_parameters_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_parameters_strings
  gbx_parameters_ref:
    doc: A reference to the parameters. The node itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_parameters
        if: can_hold_node and (next_word == 0x0305b000 or next_word == 0x2400c000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      new_strings:
        pos: 0
        type: gbx_parameters_ref_strings
  gbx_parameters_chunk:
    doc: One chunk of the parameters, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0305b000: gbx_parameters_unknown_000
            0x0305b001: gbx_parameters_tips
            0x0305b002: gbx_parameters_unknown_002
            0x0305b003: gbx_parameters_unknown_003
            0x0305b004: gbx_parameters_medals
            0x0305b005: gbx_parameters_unknown_005
            0x0305b006: gbx_parameters_unknown_006
            0x0305b007: gbx_parameters_unknown_007
            0x0305b008: gbx_parameters_stunts
            0x0305b00d: gbx_parameters_validation
            _: gbx_parameters_skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2400c ? 0x0305b000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
      new_strings:
        pos: 0
        type: gbx_parameters_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x0305b000 ? "UNKNOWN_000" :
          key == 0x0305b001 ? "TIPS" :
          key == 0x0305b002 ? "UNKNOWN_002" :
          key == 0x0305b003 ? "UNKNOWN_003" :
          key == 0x0305b004 ? "MEDALS" :
          key == 0x0305b005 ? "UNKNOWN_005" :
          key == 0x0305b006 ? "UNKNOWN_006" :
          key == 0x0305b007 ? "UNKNOWN_007" :
          key == 0x0305b008 ? "STUNTS" :
          key == 0x0305b00a ? "GOALS" :
          key == 0x0305b00d ? "VALIDATION" :
          key == 0x0305b00e ? "MAP_TYPE" :
          key == 0x0305b00f ? "WRAPPED_VALIDATION" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_parameters_skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x0305b00a: gbx_parameters_goals
            0x0305b00e: gbx_parameters_map_type
            0x0305b00f: gbx_parameters_wrapped_validation
  gbx_parameters_unknown_000:
    doc: |
      Chunk 000.

      Not seen in a real file.
    -webide-representation: '8 values'
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 8
  gbx_parameters_tips:
    doc: Chunk 001.
    -webide-representation: '4 values'
    seq:
      - id: tips
        type: gbx_common_text
        repeat: expr
        repeat-expr: 4
        doc: Advice for the player.
  gbx_parameters_unknown_002:
    doc: |
      Chunk 002.

      Not seen in a real file.
    -webide-representation: '3 values'
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 3
      - id: unknown_2
        type: f4
        repeat: expr
        repeat-expr: 3
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: 10
  gbx_parameters_unknown_003:
    doc: |
      Chunk 003.

      Not seen in a real file.
    -webide-representation: '{unknown_1:dec}, {unknown_2:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: f4
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: 4
  gbx_parameters_medals:
    doc: Chunk 004.
    -webide-representation: author time {author_time:dec}
    seq:
      - id: bronze_time
        type: s4
      - id: silver_time
        type: s4
      - id: gold_time
        type: s4
      - id: author_time
        type: s4
        doc: In milliseconds in every mode.
      - id: unknown
        type: u4
  gbx_parameters_unknown_005:
    doc: Chunk 005.
    -webide-representation: '3 values'
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
  gbx_parameters_unknown_006:
    doc: Chunk 006.
    -webide-representation: '{num_unknowns:dec} unknowns'
    seq:
      - id: num_unknowns
        type: u4
      - id: unknowns
        type: u4
        repeat: expr
        repeat-expr: num_unknowns
  gbx_parameters_unknown_007:
    doc: |
      Chunk 007.

      Not seen in a real file.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: u4
  gbx_parameters_stunts:
    doc: Chunk 008. Maps of every mode have it.
    -webide-representation: author score {author_score:dec}
    seq:
      - id: time_limit
        type: s4
        doc: Milliseconds for a run in Stunts.
      - id: author_score
        type: s4
  gbx_parameters_goals:
    doc: Chunk 00A, which repeats the facts of chunks 004 and 008.
    -webide-representation: author time {author_time:dec}
    seq:
      - id: tip
        type: gbx_common_text
      - id: bronze_time
        type: s4
      - id: silver_time
        type: s4
      - id: gold_time
        type: s4
      - id: author_time
        type: s4
        doc: In milliseconds in every mode.
      - id: time_limit
        type: s4
        doc: Milliseconds for a run in Stunts.
      - id: author_score
        type: s4
  gbx_parameters_validation:
    doc: 'Chunk 00D: the run that set the author time, if the map keeps it.'
    -webide-representation: ghost {ghost}
    seq:
      - id: ghost
        -orig-id: RaceValidateGhost
        type: gbx_ghost_ref(true)
    instances:
      new_strings:
        pos: 0
        type: gbx_parameters_validation_strings
  gbx_parameters_map_type:
    doc: Chunk 00E.
    -webide-representation: '{map_type}'
    seq:
      - id: map_type
        type: gbx_common_text
        doc: The script that validates the map, such as `TrackMania\TM_Race`.
      - id: map_style
        type: gbx_common_text
      - id: is_validated
        -orig-id: IsValidatedForScriptModes
        type: u4
  gbx_parameters_wrapped_validation:
    doc: Chunk 00F, where later versions of Trackmania (2020) keep the validation run.
    -webide-representation: content {content}
    seq:
      - id: reserved
        type: u4
      - id: len_content
        type: u4
      - id: content
        size: len_content
        type: gbx_parameters_validation_content
  gbx_parameters_validation_content:
    doc: The inside of chunk 00F, where nodes have no index.
    -webide-representation: ghost {ghost}
    seq:
      - id: ghost
        -orig-id: RaceValidateGhost
        type: gbx_ghost_ref(false)
    instances:
      strings:
        pos: 0
        type: gbx_parameters_validation_content_strings
        doc: The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`.
  gbx_media_track:
    doc: |
      One row of a clip's timeline: blocks that play one after another. Ghost tracks
      once had a class of their own (0x24062000, then 0x0307B000), which is read as
      this one.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaTrack.chunkl
    -webide-representation: '{chunks}'
    -orig-id: CGameCtnMediaTrack
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x03078000
            - 0x0307b000
            - 0x24061000
            - 0x24062000
      - id: chunks
        type: gbx_media_track_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_media_track_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_track_ghost_refs
  gbx_media_track_ref:
    doc: A reference to a track, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_media_track
        if: |
          can_hold_node and (next_word == 0x03078000 or next_word == 0x0307b000 or
          next_word == 0x24061000 or next_word == 0x24062000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      new_strings:
        pos: 0
        type: gbx_media_track_ref_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_track_ref_ghost_refs
  gbx_media_track_chunk:
    doc: One chunk of a track, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03078001: gbx_media_track_track_blocks
            0x03078002: gbx_media_track_keep_playing
            0x03078003: gbx_media_track_lock
            0x03078004: gbx_media_track_flags
            0x03078005: gbx_media_track_playback
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: |
          chunk_id >> 12 == 0x0307b or chunk_id >> 12 == 0x24061 or chunk_id >> 12 == 0x24062
            ? 0x03078000 + (chunk_id & 0xfff)
            : chunk_id
        doc: The chunk id in the numbering of TrackMania Forever and later.
      new_strings:
        pos: 0
        type: gbx_media_track_chunk_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_track_chunk_ghost_refs
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x03078001 ? "TRACK_BLOCKS" :
          key == 0x03078002 ? "KEEP_PLAYING" :
          key == 0x03078003 ? "LOCK" :
          key == 0x03078004 ? "FLAGS" :
          key == 0x03078005 ? "PLAYBACK" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_media_track_track_blocks:
    doc: Chunk 001.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common_text
      - id: list_version
        type: u4
        doc: '10 in every file seen.'
      - id: num_blocks
        type: u4
      - id: blocks
        type: gbx_media_block_ref
        repeat: expr
        repeat-expr: num_blocks
      - id: unknown
        type: s4
        doc: Mostly -1. Some old maps hold the id of a block class here.
    instances:
      new_strings:
        pos: 0
        type: gbx_media_track_track_blocks_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_track_track_blocks_ghost_refs
  gbx_media_track_keep_playing:
    doc: Chunk 002, up to TrackMania United.
    -webide-representation: keeps playing {keeps_playing:dec}
    seq:
      - id: keeps_playing
        -orig-id: IsKeepPlaying
        type: u4
        doc: Whether the last block stays active after its end.
  gbx_media_track_lock:
    doc: Chunk 003, up to TrackMania United.
    -webide-representation: is read only {is_read_only:dec}
    seq:
      - id: is_read_only
        type: u4
  gbx_media_track_flags:
    doc: Chunk 004, of TrackMania Forever.
    -webide-representation: keeps playing {keeps_playing:dec}, is read only {is_read_only:dec}
    seq:
      - id: keeps_playing
        -orig-id: IsKeepPlaying
        type: u4
        doc: Whether the last block stays active after its end.
      - id: is_read_only
        type: u4
  gbx_media_track_playback:
    doc: Chunk 005, from ManiaPlanet on.
    -webide-representation: keeps playing {keeps_playing:dec}, is read only {is_read_only:dec}, is cycling {is_cycling:dec}
    seq:
      - id: version
        type: u4
      - id: keeps_playing
        -orig-id: IsKeepPlaying
        type: u4
        doc: Whether the last block stays active after its end.
      - id: is_read_only
        type: u4
      - id: is_cycling
        type: u4
      - id: cycle_start
        -orig-id: RepeatingSegmentStart
        type: f4
        if: version >= 1
        doc: Where the part that repeats begins, in seconds, or -1.
      - id: cycle_end
        -orig-id: RepeatingSegmentEnd
        type: f4
        if: version >= 1
        doc: Where it ends, in seconds, or -1.
  gbx_ghost_samples:
    doc: |
      The inflated samples of a ghost, from TrackMania United to ManiaPlanet 4: the
      states of a car or character, one after another.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
    -webide-representation: state class id {state_class_id:dec}
    seq:
      - id: state_class_id
        -orig-id: SavedMobilClassId
        type: u4
        doc: The class that gives the samples their layout, or 0xffffffff if there are none.
      - id: series
        type: gbx_ghost_samples_sample_series(is_car)
        if: state_class_id != 0xffffffff
    instances:
      is_car:
        value: state_class_id == 0x0a02b000 or state_class_id == 0x0a103000
        doc: The states of ShootMania's characters (0x0a401000) have no published layout.
  gbx_ghost_samples_sample_series:
    doc: The samples, with their sizes and times.
    -webide-representation: '{num_samples:dec} samples'
    params:
      - id: is_car
        type: bool
    seq:
      - id: has_fixed_period
        -orig-id: IsFixedTimeStep
        type: u4
      - id: unknown_1
        type: s4
      - id: sample_period
        type: s4
        doc: In milliseconds. The first sample is at 0.
      - id: sample_format
        -orig-id: Version
        type: u4
      - id: len_states
        type: u4
      - id: states
        size: len_states
        type: gbx_ghost_samples_state_buffer
      - id: num_samples
        type: u4
      - id: ofs_samples
        type: u4
        if: num_samples > 0
        doc: Where the first sample starts in `states`.
      - id: sample_size
        type: s4
        if: num_samples > 1
        doc: In bytes, or -1 if the sizes differ.
      - id: sample_sizes
        type: u4
        repeat: expr
        repeat-expr: num_samples - 1
        if: num_samples > 1 and sample_size == -1
        doc: The last sample has the bytes that are left.
      - id: num_time_steps
        type: u4
        if: has_fixed_period == 0
      - id: time_steps
        type: s4
        repeat: expr
        repeat-expr: num_time_steps
        if: has_fixed_period == 0
        doc: Milliseconds since the sample before.
      - id: unknown_2
        size-eos: true
        doc: Four bytes from ManiaPlanet on, and none before.
    instances:
      samples:
        io: states._io
        pos: ofs_samples.as<s8>
        size: '(_index == num_samples - 1 ? (states._io.size - states._io.pos).as<s4> : sample_size == -1 ? sample_sizes[_index].as<s4> : sample_size.as<s4>).as<s8>'
        type: gbx_vehicle_state_car_state(sample_format)
        repeat: expr
        repeat-expr: num_samples
        if: is_car and num_samples > 0
  gbx_ghost_samples_state_buffer:
    doc: The bytes of all samples.
    -webide-representation: data
    seq:
      - id: data
        size-eos: true
  gbx_vehicle_state:
    doc: |
      Where a car is at one moment, and what it is doing: the content of a ghost's
      samples. "From a to b" says what a field's least and greatest values stand
      for, with even steps between them.

      A heading h and a pitch p give the direction (cos h cos p, sin h cos p, sin p).

      Instances give the steering, pedals, engine and wheels in their usual units,
      under the same names in every layout. They use only arithmetic, so a program
      can also evaluate them on whole columns of samples.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCar.Sample.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleVis.EntRecordDelta.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxReader.cs
  gbx_vehicle_state_car_state:
    doc: A sample up to ManiaPlanet (CSceneVehicleCar). A sample can be empty.
    -webide-representation: '{motion}{early_motion}{network_motion}{core}'
    params:
      - id: sample_format
        type: u4
        doc: Real files have 2, 7, 8, 9, 12, 13 and 16.
    seq:
      - id: early_motion
        type: gbx_vehicle_state_early_pose
        if: _io.size > 0 and is_early
      - id: network_motion
        type: gbx_vehicle_state_network_pose
        if: _io.size > 0 and is_relayed
      - id: motion
        type: gbx_vehicle_state_pose
        if: _io.size > 0 and not is_early and not is_relayed and not is_visible
      - id: angular_velocity
        type: gbx_vehicle_state_packed_vector
        if: _io.size > 0 and not is_relayed and not is_visible
        doc: In radians a second.
      - id: sunrise_drive
        type: gbx_vehicle_state_sunrise_drive_state
        if: _io.size > 0 and is_sunrise
      - id: drive
        type: gbx_vehicle_state_drive_state
        if: _io.size > 0 and sample_format >= 8 and not is_relayed and not is_visible
      - id: core
        type: gbx_vehicle_state_visible_core
        if: _io.size > 0 and is_visible
      - id: rest
        size-eos: true
        doc: Flags, dirt, damage and loose parts, as far as the format has them.
    instances:
      is_early:
        value: sample_format < 7
        doc: Formats 3 to 6 are taken to start as 2 does, since the pose changed with 7.
      is_relayed:
        value: sample_format == 13
      is_sunrise:
        value: sample_format == 7
      is_visible:
        value: sample_format >= 17
        doc: From format 17 on, the pose comes last, as in Trackmania 2020. No real file has shown it.
  gbx_vehicle_state_pose:
    doc: A car's place, rotation and velocity, from TrackMania Sunrise on.
    -webide-representation: '{position}'
    seq:
      - id: position
        type: gbx_common_vec3
      - id: rotation
        type: gbx_vehicle_state_packed_rotation
      - id: velocity
        type: gbx_vehicle_state_packed_vector
        doc: In metres a second.
  gbx_vehicle_state_early_pose:
    doc: |
      The same in TrackMania 1.0 and Power Up. No source describes it. In the two
      real files, the velocity is that of the positions, and the car faces along it.
    -webide-representation: '{position}'
    seq:
      - id: flags
        type: u1
        valid: 112
        doc: The only value seen. Others may leave out fields.
      - id: position
        type: gbx_common_vec3
      - id: rotation
        type: gbx_vehicle_state_coarse_rotation
      - id: velocity
        type: gbx_vehicle_state_packed_vector
        doc: In metres a second.
  gbx_vehicle_state_network_pose:
    doc: The same in format 13, as a server relays it, without a velocity.
    -webide-representation: relayed
    seq:
      - id: position
        type: gbx_vehicle_state_packed_coordinate
        repeat: expr
        repeat-expr: 3
        doc: x, y and z.
      - id: rotation
        type: gbx_vehicle_state_packed_rotation
  gbx_vehicle_state_packed_coordinate:
    doc: A coordinate in steps of 2 mm.
    -webide-representation: '{millimetres:dec} mm'
    seq:
      - id: high
        type: u1
      - id: low
        type: u2
    instances:
      millimetres:
        value: (high * 65536 + low - 0x800000) * 2
  gbx_vehicle_state_packed_rotation:
    doc: The quaternion (axis sin a, cos a), which turns the car's forward axis z into the world.
    -webide-representation: angle {angle:dec}, heading {heading:dec}, pitch {pitch:dec}
    seq:
      - id: angle
        type: u2
        doc: a, from 0 to pi.
      - id: heading
        type: s2
        doc: Of the axis, from -pi to pi.
      - id: pitch
        type: s2
        doc: Of the axis, from -pi/2 to pi/2.
  gbx_vehicle_state_coarse_rotation:
    doc: A `packed_rotation` in three bytes.
    -webide-representation: angle {angle:dec}, heading {heading:dec}, pitch {pitch:dec}
    seq:
      - id: angle
        type: u1
      - id: heading
        type: s1
      - id: pitch
        type: s1
  gbx_vehicle_state_packed_vector:
    doc: A length and a direction.
    -webide-representation: log length {log_length:dec}, heading {heading:dec}, pitch {pitch:dec}
    seq:
      - id: log_length
        type: s2
        doc: '1000 times the natural logarithm of the length. -32768 is a length of 0.'
      - id: heading
        type: s1
        doc: From -pi to pi.
      - id: pitch
        type: s1
        doc: From -pi/2 to pi/2.
  gbx_vehicle_state_sunrise_drive_state:
    doc: |
      The engine, wheels and pedals in format 7. No source describes it. In the
      real files, the steering and pedals follow the inputs, and a wheel's contact
      bit follows its damper.
    -webide-representation: forward speed {forward_speed:dec}, side speed {side_speed:dec}, engine speed {engine_speed:dec}
    seq:
      - id: forward_speed
        type: u2
        doc: From -1000 to 10000 metres a second.
      - id: side_speed
        type: u2
        doc: From -1000 to 1000 metres a second.
      - id: engine_speed
        type: u2
        doc: See `rpm`.
      - id: turbo
        type: u1
        doc: From 0 to 1.
      - id: front_wheel_angle
        type: u1
        doc: From -pi to pi.
      - id: wheels
        size: 12
        doc: A damper length, a rotation and a material for each wheel.
      - id: wheel_flags
        type: u2
        doc: Each wheel has a bit for slipping and a bit for ground contact.
      - id: unknown
        size: 2
      - id: steer
        type: u1
      - id: gas
        type: u1
      - id: brake
        type: u1
    instances:
      steer_position:
        value: (steer - 127 - steer / 255) / 127.0
        doc: From -1, fully left, to 1. The game rounds down, so 127 is straight ahead.
      gas_position:
        value: gas / 255.0
        doc: From 0 to 1.
      brake_position:
        value: brake / 255.0
        doc: From 0 to 1.
      rpm:
        value: engine_speed * 30000.0 / 65535.0
        doc: Revolutions a minute.
      ground_fl:
        value: (wheel_flags >> 2) & 1
        doc: '1 while the front left wheel touches the ground.'
      ground_fr:
        value: (wheel_flags >> 4) & 1
        doc: '1 while the front right wheel touches the ground.'
      ground_rr:
        value: (wheel_flags >> 6) & 1
        doc: '1 while the rear right wheel touches the ground.'
      ground_rl:
        value: (wheel_flags >> 8) & 1
        doc: '1 while the rear left wheel touches the ground.'
  gbx_vehicle_state_drive_state:
    doc: |
      The engine, pedals and wheels, from format 8 on. The gear is not recorded.
      From ManiaPlanet on, the pedals take a moment to follow the keys, and
      braking cuts the gas.
    -webide-representation: forward speed {forward_speed:dec}, side speed {side_speed:dec}, engine speed {engine_speed:dec}
    seq:
      - id: forward_speed
        type: u2
        doc: From -1000 to 10000 metres a second.
      - id: side_speed
        type: u2
        doc: From -1000 to 1000 metres a second.
      - id: engine_speed
        -orig-id: RPM
        type: u2
        doc: From 0 to 30000 revolutions a minute.
      - id: wheel_turns
        type: u2
        repeat: expr
        repeat-expr: 4
        doc: From 0 to 256 turns, in the order of `wheels`.
      - id: steer
        type: u1
        doc: From -1 to 1.
      - id: gas
        type: u1
        doc: From 0 to 1.
      - id: brake
        type: u1
        doc: From 0 to 1.
      - id: unknown
        size: 4
      - id: turbo
        type: u1
        doc: From 0 to 1.
      - id: front_wheel_angle
        type: u1
        doc: From -pi to pi.
      - id: wheels
        type: gbx_vehicle_state_wheel_contact
        repeat: expr
        repeat-expr: 4
        doc: Front left, front right, rear right, rear left.
      - id: turbo_flags
        type: u1
      - id: wheel_flags
        type: u2
        doc: Bits 6, 8, 10 and 12 are set while a wheel slips. The next bit of each is its ground contact.
    instances:
      steer_position:
        value: (steer - 127 - steer / 255) / 127.0
        doc: From -1, fully left, to 1. The game rounds down, so 127 is straight ahead.
      gas_position:
        value: gas / 255.0
        doc: From 0 to 1.
      brake_position:
        value: brake / 255.0
        doc: From 0 to 1.
      rpm:
        value: engine_speed * 30000.0 / 65535.0
        doc: Revolutions a minute.
      ground_fl:
        value: (wheel_flags >> 7) & 1
        doc: '1 while the front left wheel touches the ground.'
      ground_fr:
        value: (wheel_flags >> 9) & 1
        doc: '1 while the front right wheel touches the ground.'
      ground_rr:
        value: (wheel_flags >> 11) & 1
        doc: '1 while the rear right wheel touches the ground.'
      ground_rl:
        value: (wheel_flags >> 13) & 1
        doc: '1 while the rear left wheel touches the ground.'
  gbx_vehicle_state_wheel_contact:
    doc: A wheel's suspension, and what it runs on.
    -webide-representation: material {material:dec}
    seq:
      - id: damper_length
        type: u1
        doc: From -2 to 2 metres.
      - id: material
        -orig-id: GroundContactMaterial
        type: u1
  gbx_vehicle_state_visible_state:
    doc: A sample of Trackmania 2020 (CSceneVehicleVis). Real files have 103, 107, 116 or 162 bytes.
    -webide-representation: '{core}'
    seq:
      - id: core
        type: gbx_vehicle_state_visible_core
      - id: surface
        type: gbx_vehicle_state_visible_surface
        if: _io.size >= 103 and not is_first_build
      - id: first_surface
        type: gbx_vehicle_state_first_visible_surface
        if: is_first_build
      - id: rest
        size-eos: true
    instances:
      is_first_build:
        value: _io.size == 162
        doc: The builds of the year 2020 store whole words after the pose.
  gbx_vehicle_state_visible_core:
    doc: The start of a `visible_state`.
    -webide-representation: '{motion}'
    seq:
      - id: unknown_1
        size: 2
      - id: side_speed
        type: u2
        doc: From -1000 to 1000 metres a second.
      - id: engine_speed
        -orig-id: RPM
        type: u2
        doc: See `rpm`. With the older games' scale, the Stadium car peaks at the same 11000.
      - id: wheel_turns
        type: u2
        repeat: expr
        repeat-expr: 4
        doc: From 0 to 256 turns, in the order of `wheels`.
      - id: steer
        type: u1
        doc: From -1 to 1.
      - id: gas
        type: u1
        doc: From 0 to 1. It is 0 while the car brakes or reverses.
      - id: unknown_3
        size: 2
      - id: brake
        type: u1
        doc: From 0 to 1. It is 0 while the brake key drives the car backwards.
      - id: unknown_4
        size: 2
      - id: turbo_time
        type: u1
        doc: From 0 to 1.
      - id: unknown_5
        type: u1
      - id: wheels
        type: gbx_vehicle_state_wheel_contact
        repeat: expr
        repeat-expr: 4
        doc: Front left, front right, rear right, rear left.
      - id: turbo_flags
        type: u1
      - id: slip_flags
        type: u2
        doc: Bits 6, 8, 10 and 12 are set while a wheel slips. The next bit of each is its ground contact.
      - id: unknown_6
        size: 13
      - id: motion
        type: gbx_vehicle_state_pose
    instances:
      steer_position:
        value: (steer - 127 - steer / 255) / 127.0
        doc: From -1, fully left, to 1. The game rounds down, so 127 is straight ahead.
      gas_position:
        value: gas / 255.0
        doc: From 0 to 1.
      brake_position:
        value: brake / 255.0
        doc: From 0 to 1.
      rpm:
        value: engine_speed * 30000.0 / 65535.0
        doc: Revolutions a minute.
      ground_fl:
        value: (slip_flags >> 7) & 1
        doc: '1 while the front left wheel touches the ground.'
      ground_fr:
        value: (slip_flags >> 9) & 1
        doc: '1 while the front right wheel touches the ground.'
      ground_rr:
        value: (slip_flags >> 11) & 1
        doc: '1 while the rear right wheel touches the ground.'
      ground_rl:
        value: (slip_flags >> 13) & 1
        doc: '1 while the rear left wheel touches the ground.'
  gbx_vehicle_state_first_visible_surface:
    doc: What follows the pose in a `visible_state` of 162 bytes. It is inferred from real files.
    -webide-representation: gear {gear:dec}
    seq:
      - id: unknown_1
        size: 69
      - id: gear
        type: u4
        doc: '0 is reverse.'
      - id: unknown_2
        size: 20
  gbx_vehicle_state_visible_surface:
    doc: What follows the pose in a `visible_state`.
    -webide-representation: contact flags {contact_flags:dec}, ground flags {ground_flags:dec}, air control flags {air_control_flags:dec}
    seq:
      - id: unknown_1
        size: 7
      - id: contact_flags
        type: u1
        doc: Bit 5 is set while the roof touches something.
      - id: unknown_2
        size: 4
      - id: icing
        type: u1
        repeat: expr
        repeat-expr: 4
        doc: From 0 to 1, for each wheel.
      - id: unknown_3
        size: 4
      - id: ground_flags
        type: u1
        doc: Bit 0 is set on the ground. Bits 2 to 6 describe a reactor boost.
      - id: air_control_flags
        type: u1
      - id: gear_byte
        type: u1
        doc: Four times the gear, plus one.
      - id: dirt
        type: u2
        repeat: expr
        repeat-expr: 4
        doc: The high byte is from 0 to 1, for each wheel.
      - id: unknown_4
        type: u1
      - id: wetness
        type: u1
        doc: From 0 to 1.
      - id: time_factor
        -orig-id: SimulationTimeCoef
        type: u1
        doc: From 0 to 1. It is less than 1 in slow motion.
    instances:
      has_gear:
        value: (gear_byte & 3) == 1
        doc: Some tools that write ghosts leave the byte at 0.
      gear:
        value: gear_byte >> 2
        doc: '0 is reverse.'
  gbx_block_skin:
    doc: The picture on a sign or screen. Many blocks can share one skin.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlockSkin.chunkl
    -webide-representation: '{chunks}'
    -orig-id: CGameCtnBlockSkin
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x03059000
            - 0x2403a000
      - id: chunks
        type: gbx_block_skin_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_block_skin_ref:
    doc: A reference to a skin. The skin itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for no skin.'
      - id: node
        type: gbx_block_skin
        if: can_hold_node and (next_word == 0x03059000 or next_word == 0x2403a000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_block_skin_chunk:
    doc: One chunk of a skin, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03059000: gbx_block_skin_skin_caption
            0x03059001: gbx_block_skin_skin
            0x03059002: gbx_block_skin_skin_with_parent
            0x03059003: gbx_block_skin_foreground
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2403a ? 0x03059000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x03059000 ? "SKIN_CAPTION" :
          key == 0x03059001 ? "SKIN" :
          key == 0x03059002 ? "SKIN_WITH_PARENT" :
          key == 0x03059003 ? "FOREGROUND" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_block_skin_skin_caption:
    doc: |
      Chunk 000, the oldest form.

      Not seen in a real file.
    -webide-representation: text {text}, {unknown}
    seq:
      - id: text
        type: gbx_common_text
      - id: unknown
        type: gbx_common_text
  gbx_block_skin_skin:
    doc: |
      Chunk 001.

      Not seen in a real file.
    -webide-representation: '{file}'
    seq:
      - id: text
        type: gbx_common_text
      - id: file
        -orig-id: PackDesc
        type: gbx_common_file_ref
  gbx_block_skin_skin_with_parent:
    doc: Chunk 002.
    -webide-representation: '{file}'
    seq:
      - id: text
        type: gbx_common_text
      - id: file
        -orig-id: PackDesc
        type: gbx_common_file_ref
      - id: parent_file
        -orig-id: ParentPackDesc
        type: gbx_common_file_ref
  gbx_block_skin_foreground:
    doc: Chunk 003, a second picture drawn over the first.
    -webide-representation: '{file}'
    seq:
      - id: version
        type: u4
      - id: file
        -orig-id: ForegroundPackDesc
        type: gbx_common_file_ref
  gbx_character_physics:
    doc: |
      How a ShootMania block acts on a character. The meaning of its values is not known.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugCharPhySpecialProperty.chunkl
    -webide-representation: character physics
    -orig-id: CPlugCharPhySpecialProperty
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x090f2000
            - 0x0a071000
      - id: chunks
        type: gbx_character_physics_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_character_physics_ref:
    doc: A reference to character physics. The node itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_character_physics
        if: can_hold_node and (next_word == 0x090f2000 or next_word == 0x0a071000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_character_physics_chunk:
    doc: One chunk of the character physics, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x090f2000: gbx_character_physics_settings
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x0a071 ? 0x090f2000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x090f2000 ? "SETTINGS" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_character_physics_settings:
    doc: |
      Chunk 000.

      Not seen in a real file.
    -webide-representation: '{unknown_1:dec}, {unknown_3:dec}, {unknown_4:dec}'
    seq:
      - id: version
        type: u4
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: gbx_common_vec3
        if: version < 2
      - id: unknown_3
        type: u4
      - id: unknown_4
        type: s4
      - id: unknown_5
        type: f4
      - id: unknown_6
        type: s4
      - id: unknown_7
        type: f4
      - id: unknown_8
        type: s4
        if: version >= 1
      - id: unknown_9
        type: f4
        repeat: expr
        repeat-expr: 4
        if: version >= 2
      - id: unknown_10
        type: s4
        if: version >= 3
      - id: unknown_11
        type: u4
        if: version >= 4
  gbx_waypoint:
    doc: Makes a block or an item a start, checkpoint, finish or other landmark, from ManiaPlanet on.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameWaypointSpecialProperty.cs
    -webide-representation: '{chunks}'
    -orig-id: CGameWaypointSpecialProperty
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x2e009000
            - 0x0313b000
      - id: chunks
        type: gbx_waypoint_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_waypoint_ref:
    doc: A reference to a waypoint. The node itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_waypoint
        if: can_hold_node and (next_word == 0x2e009000 or next_word == 0x0313b000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_waypoint_inline_ref:
    doc: A waypoint or none, inside a wrapped chunk, where nodes have no index.
    -webide-representation: '{node}'
    seq:
      - id: index
        type: s4
        if: next_word == -1
        doc: '-1 for none, and absent otherwise.'
      - id: node
        type: gbx_waypoint
        if: next_word != -1
    instances:
      next_word:
        pos: _io.pos
        type: s4
  gbx_waypoint_chunk:
    doc: One chunk of a waypoint, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x2e009000: gbx_waypoint_landmark
            _: gbx_waypoint_skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x0313b ? 0x2e009000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x2e009000 ? "LANDMARK" :
          key == 0x2e009001 ? "WAYPOINT_METADATA" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_waypoint_skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x2e009001: gbx_waypoint_waypoint_metadata
  gbx_waypoint_landmark:
    doc: Chunk 000.
    -webide-representation: '{tag} {order:dec}'
    seq:
      - id: version
        type: u4
      - id: spawn
        type: s4
        if: version == 1
      - id: tag
        type: gbx_common_text
        if: version >= 2
        doc: |
          `Spawn`, `Checkpoint`, `LinkedCheckpoint`, `Goal` or `StartFinish` in
          a race. Other map types have tags of their own.
      - id: order
        type: s4
        if: version >= 1
        doc: Tells landmarks with one tag apart. Linked checkpoints with the same order count as one.
  gbx_waypoint_waypoint_metadata:
    doc: 'Chunk 001: values that a script attached to the waypoint.'
    -webide-representation: has metadata {has_metadata:dec}
    seq:
      - id: version
        type: u4
      - id: has_metadata
        type: u4
      - id: metadata
        type: gbx_script_metadata
        if: has_metadata != 0
  gbx_light_cache:
    doc: |
      The inflated data at the end of a lightmap: how its images were computed, and
      the grids of light probes that light moving objects. The layout is known, but
      the meaning of most numbers is not.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Hms/CHmsLightMapCache.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
    -webide-representation: light cache
    -orig-id: CHmsLightMapCache
    params:
      - id: version
        type: u4
        doc: The version of the lightmap.
      - id: num_frames
        type: s4
    seq:
      - id: chunks
        type: gbx_light_cache_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
      - id: image_settings
        type: s4
        repeat: expr
        repeat-expr: 'version >= 4 ? 7 : version >= 3 ? 6 : 1'
        doc: |
          The quality of the diffuse image, from 0 to 100. From version 3, its width and height follow,
          then the width, height and quality of the bump image. From version 4, the last is the image
          format: 2 for JPEG and 5 for WebP.
      - id: frames
        type: gbx_light_cache_cached_frame(version)
        repeat: expr
        repeat-expr: num_frames
      - id: sprite_width
        type: s4
      - id: sprite_height
        type: s4
      - id: unknown
        type: f4
        if: version < 5
      - id: bump_format
        type: s4
        if: version >= 7
        doc: '2 for JPEG and 5 for WebP.'
  gbx_light_cache_chunk:
    doc: One chunk of the cache, or the terminator. All are skippable, and stay as bytes.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? "UNKNOWN" :
          "END"
        doc: For display.
  gbx_light_cache_cached_frame:
    doc: The cached data of one frame of the lightmap.
    -webide-representation: '{probes}'
    params:
      - id: version
        type: u4
    seq:
      - id: unknown_1
        type: gbx_common_blob
      - id: unknown_2
        type: f4
        if: version >= 5
      - id: probes
        type: gbx_light_cache_probe_grid
        if: version >= 6
      - id: unknown_3
        size: 'version >= 10 ? 12 : 8'
        if: version >= 8
  gbx_light_cache_probe_grid:
    doc: The light probes of one frame.
    -webide-representation: '{num_boxes:dec} boxes'
    seq:
      - id: version
        type: u4
        valid:
          min: 2
        doc: Versions 0 and 1 have no boxes, and are not described here.
      - id: unknown_1
        size: 'version >= 6 ? 36 : version >= 5 ? 28 : 20'
      - id: num_boxes
        type: u4
      - id: boxes
        type:
          switch-on: version >= 4
          cases:
            true: gbx_light_cache_probe_grid_box
            false: gbx_light_cache_old_probe_grid_box
        repeat: expr
        repeat-expr: num_boxes
      - id: pair_count
        type: u4
      - id: unknown_2
        size: '8 * pair_count'
      - id: short_count
        type: u4
      - id: unknown_3
        size: '2 * short_count'
      - id: unknown_4
        size: 'version >= 4 ? 60 : 48'
        if: version >= 3
      - id: integer_count
        type: u4
        if: version >= 3
      - id: unknown_5
        size: (4 * integer_count).as<s8>
        if: version >= 3
  gbx_light_cache_old_probe_grid_box:
    doc: |
      A box of light probes, up to version 3 of the grid.

      Not seen in a real file.
    -webide-representation: '{unknown_2}'
    -orig-id: ProbeGridBoxOld
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 9
      - id: unknown_2
        type: gbx_common_vec3
  gbx_light_cache_probe_grid_box:
    doc: A box of light probes, from version 4 of the grid.
    -webide-representation: '{unknown_2} {unknown_3}'
    -orig-id: ProbeGridBox
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 9
      - id: unknown_2
        type: gbx_common_vec3
      - id: unknown_3
        type: gbx_common_vec3
  gbx_collector_list:
    doc: The blocks that a player may place in a puzzle. Other maps have an empty list.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnCollectorList.chunkl
    -webide-representation: collector list
    -orig-id: CGameCtnCollectorList
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x0301b000
            - 0x2403c000
      - id: chunks
        type: gbx_collector_list_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_collector_list_strings
  gbx_collector_list_ref:
    doc: A reference to a collector list. The node itself follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_collector_list
        if: can_hold_node and (next_word == 0x0301b000 or next_word == 0x2403c000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      new_strings:
        pos: 0
        type: gbx_collector_list_ref_strings
  gbx_collector_list_chunk:
    doc: One chunk of a collector list, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0301b000: gbx_collector_list_stock
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x2403c ? 0x0301b000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
      new_strings:
        pos: 0
        type: gbx_collector_list_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x0301b000 ? "STOCK" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_collector_list_stock:
    doc: Chunk 000.
    -webide-representation: '{num_pieces:dec} kinds of block'
    seq:
      - id: num_pieces
        type: u4
      - id: pieces
        -orig-id: CollectorStock
        type: gbx_collector_list_piece
        repeat: expr
        repeat-expr: num_pieces
    instances:
      new_strings:
        pos: 0
        type: gbx_collector_list_stock_strings
  gbx_collector_list_piece:
    doc: A kind of block, and how many of it the player gets.
    -webide-representation: '{count:dec} of {model}'
    -orig-id: SCollectorStock
    seq:
      - id: model
        type: gbx_common_ident
      - id: count
        type: s4
    instances:
      new_strings:
        pos: 0
        type: gbx_collector_list_piece_strings
  gbx_media_clip_group:
    doc: The in-game or end-of-race clips of a map, each with the trigger that starts it.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClipGroup.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClipGroup.cs
    -webide-representation: media clip group
    -orig-id: CGameCtnMediaClipGroup
    seq:
      - id: class_id
        type: u4
        valid:
          any-of:
            - 0x0307a000
            - 0x24077000
      - id: chunks
        type: gbx_media_clip_group_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_media_clip_group_strings
  gbx_media_clip_group_ref:
    doc: A reference to a clip group, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_media_clip_group
        if: can_hold_node and (next_word == 0x0307a000 or next_word == 0x24077000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
      new_strings:
        pos: 0
        type: gbx_media_clip_group_ref_strings
  gbx_media_clip_group_chunk:
    doc: One chunk of a clip group, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x0307a001: gbx_media_clip_group_clip_list(1)
            0x0307a002: gbx_media_clip_group_clip_list(2)
            0x0307a003: gbx_media_clip_group_clip_list(3)
            _: gbx_media_clip_group_skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24077 ? 0x0307a000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      new_strings:
        pos: 0
        type: gbx_media_clip_group_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          key == 0x0307a001 ? "CLIP_LIST" :
          key == 0x0307a002 ? "CLIP_LIST" :
          key == 0x0307a003 ? "CLIP_LIST" :
          key == 0x0307a004 ? "UNKNOWN_INTEGER" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_media_clip_group_skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body.this} ({len_body:dec} bytes)'
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x0307a004: gbx_media_common_unknown_integer
  gbx_media_clip_group_clip_list:
    doc: Chunks 001 to 003.
    -webide-representation: '{num_clips:dec} clips'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: list_version
        type: u4
        doc: '10 in every file seen.'
      - id: num_clips
        type: u4
      - id: clips
        type: gbx_media_clip_ref
        repeat: expr
        repeat-expr: num_clips
      - id: num_triggers
        type: u4
      - id: triggers
        type: gbx_media_clip_group_trigger(revision)
        repeat: expr
        repeat-expr: num_triggers
        doc: One for each clip, in the same order.
    instances:
      new_strings:
        pos: 0
        type: gbx_media_clip_group_clip_list_strings
  gbx_media_clip_group_trigger:
    doc: Where a clip starts, and on what condition.
    -webide-representation: '{num_cells:dec} cells'
    params:
      - id: revision
        type: u4
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 4
        if: revision >= 3
      - id: condition
        type: s4
        enum: gbx_media_clip_group_trigger_condition
        if: revision >= 3
      - id: condition_value
        type: f4
        if: revision >= 3
        doc: |
          What `condition` compares with: seconds, a speed, a clip number, a
          count or a chance.
      - id: num_cells
        type: u4
      - id: cells
        -orig-id: Coords
        type: gbx_common_int3
        repeat: expr
        repeat-expr: num_cells
        doc: |
          The cells that start the clip when the player enters one. From
          ManiaPlanet on, the map says how many of them fit in a block.
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 4
        if: revision == 2
  gbx_unlimiter_parameter:
    doc: |
      One change that a TMUnlimiter trigger makes to the car or the world. The action
      decides what kind of value follows. Most actions are named after a field of the
      game's vehicle tuning, and those that start with `reset` undo a change.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
    -webide-representation: '{operation} {action}'
    seq:
      - id: action
        -orig-id: ParameterName
        type: u4
        enum: gbx_unlimiter_parameter_action
      - id: operation
        type: u1
        enum: gbx_unlimiter_parameter_operation
      - id: flag
        type: u1
        if: takes_flag
      - id: text
        type: gbx_common_text
        if: takes_text
      - id: integer
        type: u4
        if: takes_integer and not is_scaling
      - id: list
        type: gbx_unlimiter_parameter_floats
        if: takes_list and not is_scaling
      - id: curve
        type: gbx_unlimiter_parameter_curve
        if: takes_curve and not is_scaling
      - id: real
        type: f4
        if: not (takes_nothing or takes_flag or takes_text) and (is_scaling or not (takes_integer or takes_list or takes_curve))
        doc: The new value, or the factor that a number, list or curve is multiplied by.
    instances:
      is_scaling:
        value: operation == gbx_unlimiter_parameter_operation::multiply
      takes_nothing:
        value: (action.to_i >= 29 and action.to_i <= 55) or (action.to_i >= 259 and action.to_i <= 452) or (action.to_i >= 454 and action.to_i <= 455) or action.to_i >= 460
        doc: Resets and switches. Actions beyond the known ones are assumed to take nothing too.
      takes_flag:
        value: action == gbx_unlimiter_parameter_action::is_fake_engine or action == gbx_unlimiter_parameter_action::no_steer_slow_down_when_slipping
      takes_text:
        value: action == gbx_unlimiter_parameter_action::execute_parameter_set or action == gbx_unlimiter_parameter_action::execute_script or action == gbx_unlimiter_parameter_action::block_group_make_visible or action == gbx_unlimiter_parameter_action::block_group_make_invisible or action == gbx_unlimiter_parameter_action::block_group_make_collidable or action == gbx_unlimiter_parameter_action::block_group_make_non_collidable or action == gbx_unlimiter_parameter_action::set_vehicle_tuning_by_name or action == gbx_unlimiter_parameter_action::transform
      takes_integer:
        value: action == gbx_unlimiter_parameter_action::air_control_duration or action == gbx_unlimiter_parameter_action::gear_count or action == gbx_unlimiter_parameter_action::m5_keep_no_steer_slow_down_when_slipping_duration or action == gbx_unlimiter_parameter_action::m5_keep_sliding_accel_duration or action == gbx_unlimiter_parameter_action::m5_keep_steer_slow_down_duration or action == gbx_unlimiter_parameter_action::m5_lateral_contact_slow_down_duration or action == gbx_unlimiter_parameter_action::m6_after_burnout_duration or action == gbx_unlimiter_parameter_action::m6_burnout_duration or action == gbx_unlimiter_parameter_action::min_gear or action == gbx_unlimiter_parameter_action::shock_model or action == gbx_unlimiter_parameter_action::steer_duration_before_steer_slow_down or action == gbx_unlimiter_parameter_action::steer_model or action == gbx_unlimiter_parameter_action::steer_slow_down_fade_in_duration or action == gbx_unlimiter_parameter_action::steer_slow_down_fade_out_duration or action == gbx_unlimiter_parameter_action::tire_material or action == gbx_unlimiter_parameter_action::set_vehicle_tuning_by_index
      takes_list:
        value: action == gbx_unlimiter_parameter_action::m6_gear_ratio or action == gbx_unlimiter_parameter_action::m6_max_rpm_by_gear or action == gbx_unlimiter_parameter_action::m6_min_rpm_by_gear or action == gbx_unlimiter_parameter_action::m6_rpm_computed_on_gear_down or action == gbx_unlimiter_parameter_action::m6_rpm_delta or action == gbx_unlimiter_parameter_action::m6_rpm_wanted_on_gear_up
      takes_curve:
        value: action == gbx_unlimiter_parameter_action::acceleration_curve or action == gbx_unlimiter_parameter_action::steer_drive_torque or action == gbx_unlimiter_parameter_action::max_side_friction or action == gbx_unlimiter_parameter_action::water_rebound_from_speed_ratio or action == gbx_unlimiter_parameter_action::accel_curve_rear_gear or action == gbx_unlimiter_parameter_action::air_control_z_coef_from_angular_speed or action == gbx_unlimiter_parameter_action::brake_heat_speed_from_f_brake or action == gbx_unlimiter_parameter_action::lateral_contact_slow_down or action == gbx_unlimiter_parameter_action::m4_accel_from_slip_angle or action == gbx_unlimiter_parameter_action::m4_max_friction_force_from_speed or action == gbx_unlimiter_parameter_action::m4_max_friction_torque_from_speed or action == gbx_unlimiter_parameter_action::m4_steer_radius_coef_from_slip_angle or action == gbx_unlimiter_parameter_action::m4_steer_radius_from_speed or action == gbx_unlimiter_parameter_action::m5_slipping_accel_curve or action == gbx_unlimiter_parameter_action::m5_smooth_input_steer_duration_from_speed or action == gbx_unlimiter_parameter_action::m5_steer_coef_from_speed or action == gbx_unlimiter_parameter_action::m6_burnout_lateral_speed or action == gbx_unlimiter_parameter_action::m6_burnout_radius or action == gbx_unlimiter_parameter_action::m6_burnout_rollover_from_speed or action == gbx_unlimiter_parameter_action::m6_donut_rollover_from_speed or action == gbx_unlimiter_parameter_action::m6_rollover_lateral_from_speed_ratio or action == gbx_unlimiter_parameter_action::modulation_from_wheel_compression or action == gbx_unlimiter_parameter_action::rollover_lateral or action == gbx_unlimiter_parameter_action::rollover_lateral_from_angle or action == gbx_unlimiter_parameter_action::steer_slow_down or action == gbx_unlimiter_parameter_action::visual_steer_angle_from_speed or action == gbx_unlimiter_parameter_action::water_bump_slow_down_from_speed_ratio or action == gbx_unlimiter_parameter_action::water_friction_from_speed or action == gbx_unlimiter_parameter_action::water_splash_from_speed
      new_strings:
        pos: 0
        type: gbx_unlimiter_parameter_strings
  gbx_unlimiter_parameter_short_form:
    doc: |
      A parameter in a map made for release 1.3, which has only the first actions and no operation.

      Not seen in a real file.
    -webide-representation: '{action}'
    seq:
      - id: action
        -orig-id: FunctionIndex
        type: u1
        enum: gbx_unlimiter_parameter_action
      - id: len_text
        type: u1
        if: takes_text
      - id: text
        size: len_text.as<s8>
        if: takes_text
        doc: UTF-8.
      - id: real
        type: f4
        if: not takes_text
    instances:
      takes_text:
        value: action == gbx_unlimiter_parameter_action::execute_parameter_set or action == gbx_unlimiter_parameter_action::execute_script or action == gbx_unlimiter_parameter_action::block_group_make_visible or action == gbx_unlimiter_parameter_action::block_group_make_invisible or action == gbx_unlimiter_parameter_action::block_group_make_collidable or action == gbx_unlimiter_parameter_action::block_group_make_non_collidable
  gbx_unlimiter_parameter_floats:
    doc: |
      Floats with their count.

      Not seen in a real file.
    -webide-representation: '{num_values:dec} values'
    seq:
      - id: num_values
        type: u4
      - id: values
        type: f4
        repeat: expr
        repeat-expr: num_values
  gbx_unlimiter_parameter_curve:
    doc: |
      A function given by points. It is a node with neither an index nor a class id.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Function/CFuncKeysReal.chunkl
    -webide-representation: curve
    -orig-id: CFuncKeysReal
    seq:
      - id: chunks
        type: gbx_unlimiter_parameter_curve_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_unlimiter_parameter_curve_strings
  gbx_unlimiter_parameter_curve_chunk:
    doc: |
      One chunk of a curve, or the terminator. 0x05002001 has the x of each point,
      0x05002003 a name, and the others the y of each point.

      Not seen in a real file.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x05002001: gbx_unlimiter_parameter_floats
            0x05002003: gbx_common_id
            0x0501a000: gbx_unlimiter_parameter_floats
            0x0501a001: gbx_unlimiter_parameter_curve_values(false)
            0x0501a002: gbx_unlimiter_parameter_curve_values(true)
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_unlimiter_parameter_curve_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x05002001 ? "FLOATS" :
          chunk_id.as<s4> == 0x05002003 ? "ID" :
          chunk_id.as<s4> == 0x0501a000 ? "FLOATS" :
          chunk_id.as<s4> == 0x0501a001 ? "CURVE_VALUES" :
          chunk_id.as<s4> == 0x0501a002 ? "CURVE_VALUES" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_unlimiter_parameter_curve_values:
    doc: |
      The y of each point of a curve, and how the points are joined.

      Not seen in a real file.
    -webide-representation: ys {ys}, interpolation {interpolation}
    params:
      - id: has_tangents
        type: bool
    seq:
      - id: ys
        type: gbx_unlimiter_parameter_floats
      - id: interpolation
        -orig-id: RealInterp
        type: u4
        enum: gbx_unlimiter_parameter_interpolation
      - id: has_start_tangent
        -orig-id: ForceTangentMinX
        type: u4
        if: has_tangents
      - id: has_end_tangent
        -orig-id: ForceTangentMaxX
        type: u4
        if: has_tangents
      - id: start_tangent
        type: f4
        if: has_tangents
      - id: end_tangent
        type: f4
        if: has_tangents
  gbx_input_ticks:
    meta:
      bit-endian: le
    doc: |
      A player's inputs in Trackmania 2020 or ShootMania, for every tick of 10 ms.
      It is a stream of bits, taken from the low end of each byte. A tick has groups
      of controls, and one bit stands for a group that is as it was. All controls
      start at 0.

      A field whose name does not start with `keeps_`, `is_`, `unknown` or `stored_`
      is a control.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnGhost.PlayerInputData.cs
      - https://github.com/vjeux/trackmania-tas/blob/4ec28bac/tools/gbx/src/tape.rs
    -webide-representation: ticks
    params:
      - id: input_format
        type: u4
      - id: tick_count
        type: u4
    seq:
      - id: ticks
        type: 'gbx_input_ticks_tick(input_format, _index, _index == 0 ? 0 : ticks[_index - 1].scheme.as<s4>)'
        repeat: until
        repeat-until: _.number + 1 == tick_count or (_io.pos >= _io.size and _.scheme != 0 and _.number + 3 < tick_count)
        if: input_format > 8 and tick_count > 0
        doc: Some builds leave out the last, unfinished 32 bits, and so the last few ticks.
      - id: storm_ticks
        type: gbx_input_ticks_storm_tick(input_format)
        repeat: expr
        repeat-expr: tick_count.as<u4>
        if: input_format <= 8
      - id: reserved
        size-eos: true
        doc: Zeros, if anything.
  gbx_input_ticks_tick:
    meta:
      bit-endian: le
    doc: 'A tick of Trackmania 2020, in three groups: buttons, mouse and movement.'
    -webide-representation: steer {steer:dec}, accelerate {accelerate}, brake {brake}
    params:
      - id: input_format
        type: u4
      - id: number
        type: s4
      - id: earlier_scheme
        type: s4
    seq:
      - id: keeps_buttons
        type: b1
      - id: is_short
        type: b1
        if: not keeps_buttons
        doc: Whether only the two most used buttons follow.
      - id: stored_scheme
        type: b4
        if: is_full
      - id: unknown_1
        type: b1
        if: is_full
      - id: gun_trigger
        type: b1
        if: not keeps_buttons and is_on_foot
      - id: unknown_2
        type: b1
        if: not keeps_buttons and not is_on_foot
      - id: action
        type: b1
        if: not keeps_buttons and is_on_foot
      - id: horn
        type: b1
        if: not keeps_buttons and not is_on_foot
      - id: unknown_3
        type: b3
        if: is_full
      - id: camera_2
        type: b1
        if: is_full and is_on_foot
      - id: unknown_4
        type: b1
        if: is_full and not is_on_foot
      - id: unknown_5
        type: b1
        if: is_full
      - id: jump
        type: b1
        if: is_full
      - id: free_look
        type: b1
        if: is_full
      - id: action_slot_1
        type: b1
        if: is_full
      - id: action_slot_2
        type: b1
        if: is_full
      - id: action_slot_3
        type: b1
        if: is_full
      - id: action_slot_4
        type: b1
        if: is_full
      - id: action_slot_5
        type: b1
        if: is_full
      - id: action_slot_6
        type: b1
        if: is_full
      - id: action_slot_7
        type: b1
        if: is_full
      - id: action_slot_8
        type: b1
        if: is_full
      - id: action_slot_9
        type: b1
        if: is_full
      - id: action_slot_0
        type: b1
        if: is_full
      - id: unknown_6
        type: b7
        if: is_full
      - id: respawn
        type: b1
        if: is_full
        doc: It holds for this tick alone.
      - id: unknown_7
        type: b1
        if: is_full
      - id: secondary_respawn
        type: b1
        if: is_full and input_format >= 12
        doc: It holds for this tick alone.
      - id: keeps_mouse
        type: b1
      - id: mouse_x
        -orig-id: MouseAccuX
        type: b16
        if: not keeps_mouse
        doc: The sum of all movement, which wraps around.
      - id: mouse_y
        -orig-id: MouseAccuY
        type: b16
        if: not keeps_mouse
      - id: keeps_movement
        type: b1
        if: scheme != 0
      - id: stored_steer
        type: b8
        if: is_moved and is_car
        doc: See `steer`.
      - id: unknown_8
        type: b16
        if: is_moved and is_fine
        doc: With the next, steering in 32 bits. No real file has it.
      - id: unknown_9
        type: b16
        if: is_moved and is_fine
      - id: accelerate
        type: b1
        if: is_moved and (is_car or scheme == 12)
      - id: brake
        type: b1
        if: is_moved and (is_car or scheme == 12)
      - id: strafe
        type: b2
        if: is_moved and is_on_foot
        doc: '1 is left and 3 right.'
      - id: walk
        type: b2
        if: is_moved and is_on_foot
        doc: '1 is forward and 3 backward.'
      - id: vertical
        type: b2
        if: is_moved and is_on_foot
      - id: horizontal
        type: b2
        if: is_moved and is_on_foot
    instances:
      is_full:
        value: not keeps_buttons and not is_short.as<bool>
      scheme:
        value: 'is_full ? stored_scheme.as<s4> : earlier_scheme'
        doc: Which controls move the player. 0 is none. Real files have 2, 14 and 15.
      is_car:
        value: scheme >= 2 and scheme <= 4
      is_fine:
        value: scheme == 12 or scheme == 13
      is_on_foot:
        value: scheme != 0 and not is_car and not is_fine
      is_moved:
        value: scheme != 0 and not keeps_movement.as<bool>
      is_idle:
        value: keeps_buttons and keeps_mouse and not is_moved
      steer:
        value: (stored_steer.as<s4> ^ 128) - 128
        if: is_moved and is_car
        doc: From -127, fully left, to 127.
  gbx_input_ticks_storm_tick:
    meta:
      bit-endian: le
    doc: |
      A tick of ShootMania, in three groups: mouse, movement and buttons.

      Not seen in a real file.
    -webide-representation: tick
    params:
      - id: input_format
        type: u4
    seq:
      - id: keeps_mouse
        type: b1
      - id: mouse_x
        -orig-id: MouseAccuX
        type: b16
        if: not keeps_mouse
      - id: mouse_y
        -orig-id: MouseAccuY
        type: b16
        if: not keeps_mouse
      - id: keeps_rest
        type: b1
      - id: keeps_movement
        type: b1
        if: not keeps_rest
      - id: strafe
        type: b2
        if: is_moved
        doc: '1 is left and 3 right.'
      - id: walk
        type: b2
        if: is_moved
        doc: '1 is forward and 3 backward.'
      - id: vertical
        type: b2
        if: is_moved and input_format >= 8
      - id: keeps_buttons
        type: b1
        if: not keeps_rest
      - id: is_short
        type: b1
        if: is_pressed
        doc: Whether only the two most used buttons follow.
      - id: stored_short_action
        type: b1
        if: is_pressed and not is_full
      - id: unknown_1
        type: b1
        if: is_full
      - id: gun_trigger
        type: b1
        if: is_pressed
      - id: free_look
        type: b1
        if: is_full
      - id: fly
        type: b1
        if: is_full
      - id: unknown_2
        type: b1
        if: is_full
      - id: camera_2
        type: b1
        if: is_full
      - id: stored_use_2a
        type: b1
        if: is_full
      - id: jump
        type: b1
        if: is_full
      - id: stored_action
        type: b1
        if: is_full
      - id: stored_use_1a
        type: b1
        if: is_full
      - id: action_slot_1
        type: b1
        if: is_full
      - id: action_slot_2
        type: b1
        if: is_full
      - id: action_slot_3
        type: b1
        if: is_full
      - id: action_slot_4
        type: b1
        if: is_full
      - id: stored_use_1b
        type: b1
        if: is_full
      - id: stored_use_2b
        type: b1
        if: is_full
      - id: menu
        type: b1
        if: is_full
      - id: unknown_3
        type: b3
        if: is_full
      - id: horn
        type: b1
        if: is_full
      - id: respawn
        type: b1
        if: is_full
      - id: unknown_4
        type: b4
        if: is_full
      - id: give_up
        type: b1
        if: is_full
      - id: unknown_5
        type: b5
        if: is_full
    instances:
      is_moved:
        value: not keeps_rest and not keeps_movement.as<bool>
      is_pressed:
        value: not keeps_rest and not keeps_buttons.as<bool>
      is_full:
        value: is_pressed and not is_short.as<bool>
      is_idle:
        value: keeps_mouse and keeps_rest
      action:
        value: 'is_full ? stored_action.as<bool> : stored_short_action.as<bool>'
        if: is_pressed
      use_1:
        value: stored_use_1a.as<bool> or stored_use_1b.as<bool>
        if: is_full
      use_2:
        value: stored_use_2a.as<bool> or stored_use_2b.as<bool>
        if: is_full
  gbx_media_audio:
    doc: |
      The chunks of the blocks that play a sound or change the game's volume.

      Where a field states no unit or range, no source gives one.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSound.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockMusicEffect.chunkl
  gbx_media_audio_volumes:
    doc: Music volume, chunks 000 and 001.
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_audio_volume_key(revision)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_audio_volume_key:
    doc: A keyframe of the game's volumes. 0 is silent and 1 is normal.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: music_volume
        type: f4
      - id: sound_volume
        type: f4
        if: revision >= 1
  gbx_media_audio_old_sound:
    doc: |
      Sound, chunk 001.

      Not seen in a real file.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Sound
        type: gbx_common_file_ref
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_audio_sound_key(0)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_audio_old_playback:
    doc: |
      Sound, chunk 002.

      Not seen in a real file.
    -webide-representation: play count {play_count:dec}, is looping {is_looping:dec}
    seq:
      - id: play_count
        type: s4
      - id: is_looping
        type: u4
  gbx_media_audio_playback:
    doc: Sound, chunk 003.
    -webide-representation: play count {play_count:dec}, is looping {is_looping:dec}, is music {is_music:dec}
    seq:
      - id: version
        type: u4
      - id: play_count
        type: s4
      - id: is_looping
        type: u4
      - id: is_music
        type: u4
      - id: stops_with_clip
        -orig-id: StopWithClip
        type: u4
        if: version >= 1
      - id: drives_speech
        -orig-id: AudioToSpeech
        type: u4
        if: version >= 2
        doc: Whether a character's mouth follows the sound.
      - id: speech_target
        -orig-id: AudioToSpeechTarget
        type: s4
        if: version >= 2
        doc: The entity number of that character.
  gbx_media_audio_sound:
    doc: Sound, chunk 004. Its version comes after the file.
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Sound
        type: gbx_common_file_ref
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_audio_sound_key(version)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_audio_sound_key:
    doc: A keyframe of a sound.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: volume
        type: f4
        doc: '0 is silent and 1 is normal.'
      - id: pan
        type: f4
      - id: position
        type: gbx_common_vec3
        if: version >= 1
  gbx_media_camera:
    doc: |
      The chunks of the blocks that place the camera. An "entity" is a car or
      character of the clip, by its number. A camera moves with its anchor entity
      and looks at its target entity. Either is -1 for none.

      Where a field states no unit or range, no source gives one.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCamera.chunkl
  gbx_media_camera_numbered_game_camera:
    doc: Game camera, chunks 000 and 001. One of the player's own views, chosen by number.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: view
        -orig-id: GameCamOld
        type: s4
        enum: gbx_media_camera_old_game_view
      - id: target
        -orig-id: ClipEntId
        type: s4
        if: revision >= 1
        doc: The entity that the camera follows.
  gbx_media_camera_named_game_camera:
    doc: Game camera, chunks 003 to 006. One of the player's own views, chosen by name.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: view_name
        -orig-id: GameCamId
        type: gbx_common_opening_id
      - id: target
        -orig-id: ClipEntId
        type: s4
        doc: The entity that the camera follows.
      - id: free_view
        type: gbx_media_camera_free_view_state
        if: revision >= 4
      - id: unknown_1
        type: u4
        if: revision >= 5
      - id: unknown_2
        type: u4
        if: revision >= 6
    instances:
      new_strings:
        pos: 0
        type: gbx_media_camera_named_game_camera_strings
  gbx_media_camera_game_camera:
    doc: Game camera, chunk 007. One of the player's own views.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraGame.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: view_name
        -orig-id: GameCamId
        type: gbx_common_opening_id
        if: version <= 1
      - id: view
        -orig-id: GameCam
        type: s4
        enum: gbx_media_camera_game_view
        if: version >= 2
      - id: target
        -orig-id: ClipEntId
        type: s4
        doc: The entity that the camera follows.
      - id: free_view
        type: gbx_media_camera_free_view_state
      - id: unknown_1
        type: u4
      - id: unknown_2
        type: u4
      - id: unknown_3
        type: u4
      - id: unknown_4
        type: f4
        if: version >= 1
      - id: unknown_5
        type: s4
        if: version >= 3
    instances:
      new_strings:
        pos: 0
        type: gbx_media_camera_game_camera_strings
  gbx_media_camera_free_view_state:
    doc: The place and lens that a game camera block stores besides its view.
    -webide-representation: '{position}'
    seq:
      - id: position
        -orig-id: CamPosition
        type: gbx_common_vec3
      - id: rotation
        -orig-id: CamPitchYawRoll
        type: gbx_common_vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        -orig-id: CamFov
        type: f4
        doc: Field of view, in degrees.
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: f4
      - id: near_clip
        -orig-id: CamNearClipPlane
        type: f4
        doc: Distance to the near clipping plane, in metres, or -1.
      - id: far_clip
        -orig-id: CamFarClipPlane
        type: f4
        doc: Distance to the far clipping plane, in metres, or -1.
  gbx_media_camera_old_simple_camera:
    doc: |
      Simple camera, chunk 000.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_simple_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_simple_camera:
    doc: |
      Simple camera, chunk 002.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraSimple.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_simple_key
        repeat: expr
        repeat-expr: num_keys
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
      - id: unknown_3
        type: u4
        if: version >= 2
  gbx_media_camera_simple_key:
    doc: |
      A keyframe of a simple camera.

      Not seen in a real file.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown_1
        type: u1
      - id: placement
        type: gbx_media_common_transform
      - id: unknown_2
        type: f4
        repeat: expr
        repeat-expr: 3
  gbx_media_camera_old_orbital_camera:
    doc: |
      Orbital camera, chunk 000.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_orbital_key(0)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_orbital_camera:
    doc: Orbital camera, chunk 001. It circles a point.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraOrbital.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_orbital_key(version + 1)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_orbital_key:
    doc: A keyframe of an orbital camera.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
        doc: '0 in chunk 000, and one more than the version in chunk 001.'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown_1
        type: u1
      - id: radius
        type: f4
        doc: Distance from the target, in metres.
      - id: longitude
        type: f4
      - id: latitude
        type: f4
      - id: target_position
        type: gbx_common_vec3
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: near_clip
        -orig-id: MinRenderDistance
        type: f4
        doc: Distance to the near clipping plane, in metres.
      - id: far_clip
        -orig-id: MaxRenderDistance
        type: f4
        doc: Distance to the far clipping plane, in metres.
      - id: unknown_2
        type: s4
        if: revision >= 1
      - id: unknown_3
        type: s4
        repeat: expr
        repeat-expr: 4
        if: revision >= 2
  gbx_media_camera_old_path_camera:
    doc: Path camera, chunks 000 to 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_path_key(0)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_path_camera:
    doc: Path camera, chunk 003. It follows a smooth curve through its keys.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraPath.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_path_key(version)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_path_key:
    doc: A keyframe of a path camera.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: position
        type: gbx_common_vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common_vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: near_clip
        -orig-id: NearZ
        type: f4
        if: version >= 3
        doc: Distance to the near clipping plane, in metres.
      - id: turns_with_anchor
        -orig-id: AnchorRot
        type: u4
      - id: anchor
        type: s4
      - id: is_anchor_visible
        -orig-id: AnchorVis
        type: u4
      - id: target
        type: s4
      - id: target_position
        type: gbx_common_vec3
      - id: weight
        type: f4
      - id: unknown_1
        type: gbx_media_common_quaternion
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 4
  gbx_media_camera_old_custom_camera:
    doc: Custom camera, chunks 001, 002 and 005, up to TrackMania Forever.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_old_custom_key(revision)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_old_custom_key:
    doc: A keyframe of a custom camera, up to TrackMania Forever.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: interpolation
        type: s4
        enum: gbx_media_camera_interpolation_mode
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: position
        type: gbx_common_vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common_vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: turns_with_anchor
        -orig-id: AnchorRot
        type: u4
      - id: anchor
        type: s4
      - id: is_anchor_visible
        -orig-id: AnchorVis
        type: u4
      - id: target
        type: s4
      - id: target_position
        type: gbx_common_vec3
      - id: unknown_2
        type: f4
        repeat: expr
        repeat-expr: 2
        if: revision == 1
      - id: left_tangent
        type: gbx_common_vec3
        if: revision >= 2
        doc: The slope of `position` before the key.
      - id: right_tangent
        type: gbx_common_vec3
        if: revision >= 2
        doc: The slope of `position` after the key.
  gbx_media_camera_custom_camera:
    doc: Custom camera, chunk 006, from ManiaPlanet on. Each key says how to reach the next.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraCustom.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_camera_custom_key(version)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_camera_custom_key:
    doc: A keyframe of a custom camera, from ManiaPlanet on.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: interpolation
        type: s4
        enum: gbx_media_camera_interpolation_mode
      - id: turns_with_anchor
        -orig-id: AnchorRot
        type: u4
      - id: anchor
        type: s4
      - id: is_anchor_visible
        -orig-id: AnchorVis
        type: u4
      - id: target
        type: s4
      - id: position
        type: gbx_common_vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common_vec3
        doc: Pitch, yaw and roll, in radians.
      - id: fov
        type: f4
        doc: Field of view, in degrees.
      - id: target_position
        type: gbx_common_vec3
      - id: near_clip
        -orig-id: NearZ
        type: f4
        if: version >= 1
        doc: Distance to the near clipping plane, in metres.
      - id: left_tangent
        type: gbx_media_camera_tangent(version)
        doc: The slopes before the key.
      - id: right_tangent
        type: gbx_media_camera_tangent(version)
        doc: The slopes after the key.
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version == 2
      - id: unknown_2
        type: s4
        if: version >= 4
  gbx_media_camera_tangent:
    doc: The slope of each value of a custom camera, on one side of a key.
    -webide-representation: '{position}'
    params:
      - id: version
        type: u4
    seq:
      - id: position
        type: gbx_common_vec3
      - id: rotation
        -orig-id: PitchYawRoll
        type: gbx_common_vec3
      - id: unknown
        type: s4
        if: version >= 4
      - id: fov
        type: f4
      - id: target_position
        type: gbx_common_vec3
      - id: near_clip
        -orig-id: NearZ
        type: f4
        if: version >= 1
  gbx_media_effect:
    doc: |
      The chunks of the blocks that disturb the camera or filter the picture. Motion
      blur has only a span.

      Where a field states no unit or range, no source gives one.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFx.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffect.chunkl
  gbx_media_effect_stereo_3d:
    doc: '3D stereo, chunk 000.'
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock3dStereo.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_stereo_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_stereo_key:
    doc: A keyframe of 3D stereo.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: separation
        -orig-id: UpToMax
        type: f4
        doc: The distance between the eyes, as a share of the greatest.
      - id: screen_distance
        -orig-id: ScreenDist
        type: f4
  gbx_media_effect_colors_block:
    doc: Colour effect, chunks 000 to 003. It has one filter for near things and one for far things.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxColors.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_colors_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_colors_key:
    doc: A keyframe of a colour effect.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: depth_blend
        -orig-id: BlendZ
        type: f4
        doc: How much the far filter counts.
      - id: near_distance
        -orig-id: Distance
        type: f4
      - id: far_distance
        type: f4
      - id: near_filter
        type: gbx_media_effect_color_filter
      - id: far_filter
        type: gbx_media_effect_color_filter
  gbx_media_effect_color_filter:
    doc: The settings of a colour effect at one distance.
    -webide-representation: '{color}'
    seq:
      - id: inversion
        -orig-id: Inverse
        type: f4
      - id: hue
        type: f4
      - id: saturation
        type: f4
        doc: '0 is unchanged.'
      - id: brightness
        type: f4
        doc: '0 is unchanged.'
      - id: contrast
        type: f4
        doc: '0 is unchanged.'
      - id: color
        -orig-id: Rgb
        type: gbx_media_common_rgb
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 4
  gbx_media_effect_depth_blur:
    doc: Depth blur, chunk 001. Depth of field replaced it in ManiaPlanet.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBlurDepth.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_depth_blur_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_depth_blur_key:
    doc: A keyframe of depth blur.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: lens_size
        type: f4
      - id: forces_focus
        -orig-id: ForceFocus
        type: u4
      - id: focus_distance
        -orig-id: FocusZ
        type: f4
        doc: In metres.
  gbx_media_effect_bloom:
    doc: Bloom, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxBloom.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_bloom_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_bloom_key:
    doc: A keyframe of bloom.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: sensitivity
        type: f4
  gbx_media_effect_camera_shake:
    doc: Camera shake, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectShake.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_shake_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_shake_key:
    doc: A keyframe of camera shake.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: speed
        type: f4
  gbx_media_effect_fade:
    doc: Fading transition, chunk 000. It covers the picture with one colour.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTransitionFade.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_fade_key
        repeat: expr
        repeat-expr: num_keys
      - id: color
        type: gbx_media_common_rgb
      - id: unknown
        type: f4
  gbx_media_effect_fade_key:
    doc: A keyframe of a fading transition.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: opacity
        type: f4
        doc: From 0 to 1.
  gbx_media_effect_depth_of_field:
    doc: Depth of field, chunks 000 to 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDOF.chunkl
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_depth_of_field_key(revision)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_depth_of_field_key:
    doc: A keyframe of depth of field.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: focus_distance
        -orig-id: ZFocus
        type: f4
        doc: In metres.
      - id: lens_size
        type: f4
      - id: target
        type: s4
        if: revision >= 1
        doc: The number of the entity to keep sharp, or -1.
      - id: target_position
        type: gbx_common_vec3
        if: revision >= 2
  gbx_media_effect_tone_mapping:
    doc: Tone mapping, chunks 000 to 004.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockToneMapping.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_tone_mapping_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_tone_mapping_key:
    doc: A keyframe of tone mapping.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: exposure
        type: f4
      - id: max_hdr
        type: f4
      - id: light_trail_scale
        type: f4
      - id: unknown
        type: s4
  gbx_media_effect_hdr_bloom:
    doc: HDR bloom, chunks 000 to 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBloomHdr.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_hdr_bloom_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_hdr_bloom_key:
    doc: A keyframe of HDR bloom.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: streak_intensity
        -orig-id: StreaksIntensity
        type: f4
      - id: streak_attenuation
        -orig-id: StreaksAttenuation
        type: f4
  gbx_media_effect_camera_map:
    doc: Camera map, chunk 001. Chunk 000 is the span.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraMap.chunkl
    -webide-representation: '{file}'
    seq:
      - id: unknown
        size: 61
      - id: file
        type: gbx_common_file_ref
  gbx_media_effect_camera_script:
    doc: Scripted camera effect, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectScript.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: script
        type: gbx_common_text
        doc: ManiaScript source.
      - id: start_time
        type: f4
        if: version == 0
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        if: version == 0
        doc: Seconds from the start of the clip.
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_script_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_script_key:
    doc: A keyframe of the three values that a camera script is given.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: a
        type: f4
      - id: b
        type: f4
      - id: c
        type: f4
  gbx_media_effect_dirty_lens:
    doc: Dirty lens, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDirtyLens.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_common_intensity_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_inertial_tracking:
    doc: Inertial tracking, chunk 000. The camera lags like one held by hand.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCameraEffectInertialTracking.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: is_tracking
        -orig-id: Tracking
        type: u4
      - id: has_auto_zoom
        -orig-id: AutoZoom
        type: u4
      - id: has_auto_focus
        -orig-id: AutoFocus
        type: u4
  gbx_media_effect_camera_blend:
    doc: Camera blend, chunk 000. It mixes a captured picture into the live one.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFxCameraBlend.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_effect_camera_blend_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_effect_camera_blend_key:
    doc: A keyframe of a camera blend.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: capture_weight
        type: f4
  gbx_media_effect_grading_table:
    doc: Colour grading, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
    -webide-representation: '{file}'
    seq:
      - id: file
        -orig-id: Image
        type: gbx_common_file_ref
        doc: The colour look-up table, as an image.
  gbx_media_effect_grading_keys:
    doc: Colour grading, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColorGrading.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_common_intensity_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_event:
    doc: |
      The chunks of the two blocks that list and show what happened in a recorded
      race, up to TrackMania Forever.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockEventTrackMania.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockEventTrackMania.cs
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockUiTMSimpleEvtsDisplay.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/TrackMania/CCtnMediaBlockUiTMSimpleEvtsDisplay.cs
  gbx_media_event_stunt_list:
    doc: |
      Race events, chunk 000, which knows only stunts.

      Not seen in a real file.
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: u4
      - id: num_stunts
        type: u4
      - id: stunts
        type: gbx_media_event_timed_stunt
        repeat: expr
        repeat-expr: num_stunts
  gbx_media_event_timed_stunt:
    doc: |
      A stunt and when it was scored.

      Not seen in a real file.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: details
        type: gbx_media_event_stunt
  gbx_media_event_event_list:
    doc: Race events, chunk 003.
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: u4
      - id: num_events
        type: u4
      - id: events
        type: gbx_media_event_race_event
        repeat: expr
        repeat-expr: num_events
  gbx_media_event_race_event:
    doc: One thing that happened in the race.
    -webide-representation: '{time:dec} s {kind}'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: version
        type: u1
        valid:
          min: 1
      - id: unknown_1
        type: s4
        if: version <= 2
      - id: unknown_2
        type: u1
        if: version >= 3
      - id: kind
        type: s4
        enum: gbx_media_event_event_kind
      - id: details
        type:
          switch-on: kind
          cases:
            gbx_media_event_event_kind::stunt: gbx_media_event_stunt
            gbx_media_event_event_kind::checkpoint: gbx_media_event_checkpoint_event
            gbx_media_event_event_kind::end_of_lap: gbx_media_event_end_of_lap(version)
            gbx_media_event_event_kind::end_of_race: gbx_media_event_end_of_race
  gbx_media_event_stunt:
    doc: |
      A scored figure, or a penalty.

      Not seen in a real file.
    -webide-representation: '{figure} {score:dec}'
    seq:
      - id: figure
        type: s4
        enum: gbx_media_event_stunt_figure
      - id: angle
        type: s4
        doc: In degrees.
      - id: score
        type: s4
      - id: factor
        type: f4
      - id: is_straight
        -orig-id: Straight
        type: u4
      - id: unknown
        type: u4
        repeat: expr
        repeat-expr: 3
      - id: combo
        type: s4
        doc: How many stunts this one was chained to.
      - id: total_score
        type: s4
  gbx_media_event_checkpoint_event:
    doc: |
      The passing of a checkpoint.

      Not seen in a real file.
    -webide-representation: '{unknown_1:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: race_time
        -orig-id: Time
        type: f4
        if: unknown_1 == 0
        doc: In seconds.
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 3
        if: unknown_1 == 0
  gbx_media_event_end_of_lap:
    doc: |
      The end of a lap.

      Not seen in a real file.
    -webide-representation: '{unknown_1:dec}'
    params:
      - id: version
        type: u1
    seq:
      - id: unknown_1
        type: s4
      - id: race_time
        -orig-id: Time
        type: f4
        if: unknown_1 <= 1
        doc: In seconds.
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
        if: unknown_1 <= 1
      - id: unknown_3
        type: s4
        if: unknown_1 <= 1 and version >= 2
  gbx_media_event_end_of_race:
    doc: The finish.
    -webide-representation: '{unknown_1:dec}'
    seq:
      - id: unknown_1
        type: s4
      - id: race_time
        -orig-id: Time
        type: f4
        if: unknown_1 == 0
        doc: In seconds.
      - id: unknown_2
        type: s4
        if: unknown_1 == 0
  gbx_media_event_display_rule:
    doc: |
      Event display, chunk 000. The span is in a chunk of the user interface block.

      Not seen in a real file.
    -webide-representation: '{mode}'
    seq:
      - id: mode
        -orig-id: DisplayMode
        type: s4
        enum: gbx_media_event_display_mode
  gbx_media_event_display_filter:
    doc: |
      Event display, chunk 001.

      Not seen in a real file.
    -webide-representation: shows stunts {shows_stunts:dec}, shows checkpoints {shows_checkpoints:dec}, shows end of race {shows_end_of_race:dec}
    seq:
      - id: shows_stunts
        -orig-id: StuntFigures
        type: u4
      - id: shows_checkpoints
        -orig-id: Checkpoints
        type: u4
      - id: shows_end_of_race
        -orig-id: EndOfRace
        type: u4
      - id: shows_end_of_lap
        -orig-id: EndOfLaps
        type: u4
      - id: shows_ghost_names
        -orig-id: GhostsName
        type: u4
  gbx_media_event_display_switch:
    doc: |
      Event display, chunk 002.

      Not seen in a real file.
    -webide-representation: is hidden {is_hidden:dec}
    seq:
      - id: is_hidden
        type: u4
        doc: Overrides the mode of chunk 000.
  gbx_media_overlay:
    doc: The chunks of the blocks that draw something over the scene.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
  gbx_media_overlay_mesh:
    doc: Triangles, chunk 001, for both the 2D and the 3D class. Every key moves every vertex.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTriangles.cs
    -webide-representation: '{num_triangles:dec} triangles'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_overlay_mesh_key
        repeat: expr
        repeat-expr: num_keys
      - id: num_frames
        type: u4
        valid:
          max: num_keys
      - id: vertices_per_frame
        type: u4
        doc: The same as `num_vertex_colors`.
      - id: frames
        type: gbx_media_overlay_vertex_frame(vertices_per_frame)
        repeat: expr
        repeat-expr: num_frames
        doc: One for each key, in the same order.
      - id: num_vertex_colors
        type: u4
      - id: vertex_colors
        -orig-id: Vertices
        type: gbx_media_overlay_rgba
        repeat: expr
        repeat-expr: num_vertex_colors
      - id: num_triangles
        type: u4
      - id: triangles
        type: gbx_media_overlay_triangle
        repeat: expr
        repeat-expr: num_triangles
      - id: unknown
        size: 28
  gbx_media_overlay_mesh_key:
    doc: A keyframe of triangles. Its values are in `frames`.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
  gbx_media_overlay_vertex_frame:
    doc: Where the vertices are at one key.
    -webide-representation: '{num_positions:dec} vertices'
    params:
      - id: num_positions
        type: u4
    seq:
      - id: positions
        type: gbx_common_vec3
        repeat: expr
        repeat-expr: num_positions
        doc: In metres for 3D triangles. For 2D triangles the screen is from -1 to 1.
  gbx_media_overlay_rgba:
    doc: A colour and its opacity. Each part is from 0 to 1.
    -webide-representation: ({red:dec}, {green:dec}, {blue:dec}, {alpha:dec})
    seq:
      - id: red
        type: f4
      - id: green
        type: f4
      - id: blue
        type: f4
      - id: alpha
        type: f4
  gbx_media_overlay_triangle:
    doc: Three vertex numbers, counted from 0.
    -webide-representation: ({a:dec}, {b:dec}, {c:dec})
    seq:
      - id: a
        type: u4
      - id: b
        type: u4
      - id: c
        type: u4
  gbx_media_overlay_user_interface:
    doc: User interface, chunk 000. Chunk 001 has the span alone.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockUi.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: controls
        -orig-id: UserInterface
        type: gbx_control_list_ref
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
    instances:
      new_strings:
        pos: 0
        type: gbx_media_overlay_user_interface_strings
  gbx_media_overlay_picture:
    doc: Image, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
    -webide-representation: '{file}'
    seq:
      - id: effect
        type: gbx_control_effect_ref
        doc: The keys that place the image.
      - id: file
        -orig-id: Image
        type: gbx_common_file_ref
  gbx_media_overlay_caption:
    doc: Text, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
    -webide-representation: '{text}'
    seq:
      - id: text
        type: gbx_common_text
        doc: May hold `$` style codes.
      - id: effect
        type: gbx_control_effect_ref
        doc: The keys that place the text.
  gbx_media_overlay_caption_color:
    doc: Text, chunk 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
    -webide-representation: '{color}'
    seq:
      - id: color
        type: gbx_media_common_rgb
  gbx_media_overlay_manialink_page:
    doc: Manialink, chunk 001. It shows a page of the game's own markup.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockManialink.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: url
        -orig-id: ManialinkUrl
        type: gbx_common_text
  gbx_media_overlay_game_interface:
    doc: Interface, chunk 000. It shows or hides the race display.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockInterface.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: shows_interface
        -orig-id: ShowInterface
        type: u4
      - id: manialink
        type: gbx_common_text
  gbx_media_recording:
    doc: |
      The chunks of the blocks that show a recorded car, character or object.

      Where a field states no unit or range, no source gives one.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
  gbx_media_recording_old_ghost_playback:
    doc: Ghost, chunk 001, of TrackMania Forever.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: ghost
        -orig-id: GhostModel
        type: gbx_ghost_ref(true)
      - id: start_offset
        type: f4
        doc: The second of the recording at which the block starts.
    instances:
      new_strings:
        pos: 0
        type: gbx_media_recording_old_ghost_playback_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_recording_old_ghost_playback_ghost_refs
  gbx_media_recording_ghost_playback:
    doc: Ghost, chunk 002, of ManiaPlanet.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockGhost.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        if: version <= 2
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        if: version <= 2
        doc: Seconds from the start of the clip.
      - id: num_keys
        type: u4
        if: version >= 3
      - id: keys
        type: gbx_media_recording_ghost_key
        repeat: expr
        repeat-expr: num_keys
        if: version >= 3
      - id: ghost
        -orig-id: GhostModel
        type: gbx_ghost_ref(true)
      - id: start_offset
        type: f4
        doc: The second of the recording at which the block starts.
      - id: hides_damage
        -orig-id: NoDamage
        type: u4
      - id: forces_light
        -orig-id: ForceLight
        type: u4
      - id: forces_hue
        -orig-id: ForceHue
        type: u4
    instances:
      new_strings:
        pos: 0
        type: gbx_media_recording_ghost_playback_strings
      new_ghost_refs:
        pos: 0
        type: gbx_media_recording_ghost_playback_ghost_refs
  gbx_media_recording_ghost_key:
    doc: A keyframe of a ghost block.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: light_intensity
        type: f4
  gbx_media_recording_entity_block:
    doc: Entity, chunk 000. It takes the place of the ghost block in Shootmania and Trackmania 2020.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
    -webide-representation: '{nickname}'
    seq:
      - id: version
        type: u4
      - id: record
        -orig-id: RecordData
        type: gbx_entity_record_ref(true)
      - id: start_time
        type: f4
        if: version <= 3
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        if: version <= 3
        doc: Seconds from the start of the clip.
      - id: start_offset
        type: f4
        doc: The second of the recording at which the block starts.
      - id: num_notice_records
        type: u4
      - id: notice_records
        type: s4
        repeat: expr
        repeat-expr: num_notice_records
      - id: hides_damage
        -orig-id: NoDamage
        type: u4
        if: version >= 2
      - id: unknown_1
        type: u4
        if: version >= 2
      - id: forces_light
        -orig-id: ForceLight
        type: u4
        if: version >= 2
        doc: '0 if not. Trackmania 2020 also writes 2.'
      - id: forces_hue
        -orig-id: ForceHue
        type: u4
        if: version >= 2
      - id: trail_color
        -orig-id: LightTrailColor
        type: gbx_media_common_rgb
        if: version >= 2 and version <= 5
      - id: unknown_2
        type: s4
        if: version >= 11
      - id: model
        -orig-id: PlayerModel
        type: gbx_common_ident
        if: version >= 3
      - id: unknown_3
        type: gbx_common_vec3
        if: version >= 3
      - id: num_skins
        type: u4
        if: version >= 3
      - id: skins
        -orig-id: SkinNames
        type: gbx_common_file_ref
        repeat: expr
        repeat-expr: num_skins
        if: version >= 3
      - id: has_badge
        type: u4
        if: version >= 3
      - id: badge
        type: gbx_ghost_team_badge
        if: version >= 3 and has_badge != 0
      - id: skin_options
        type: gbx_common_text
        if: version >= 11
      - id: num_keys
        type: u4
        if: version >= 4
      - id: keys
        type: gbx_media_recording_entity_key(version)
        repeat: expr
        repeat-expr: num_keys
        if: version >= 4
      - id: unknown_4
        type: f4
        if: version == 5
      - id: nickname
        -orig-id: GhostName
        type: gbx_common_text
        if: version >= 7
      - id: race_time
        type: s4
        if: version >= 8
        doc: In milliseconds. The meaning is inferred from real maps.
      - id: unknown_5
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 11
    instances:
      new_strings:
        pos: 0
        type: gbx_media_recording_entity_block_strings
  gbx_media_recording_entity_key:
    doc: A keyframe of an entity block.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: lights
        type: s4
        enum: gbx_media_recording_light_mode
      - id: unknown_1
        type: f4
        if: version >= 6
      - id: unknown_2
        type: s4
        repeat: expr
        repeat-expr: 2
        if: version >= 6
      - id: trail_intensity
        type: f4
        if: version >= 6
      - id: glow_intensity
        -orig-id: SelfIllumIntensity
        type: f4
        if: version >= 9
  gbx_media_recording_entity_skin:
    doc: Entity, chunk 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockEntity.chunkl
    -webide-representation: '{skin_options}'
    seq:
      - id: skin_options
        type: gbx_common_text
  gbx_media_recording_tape_playback:
    doc: |
      Chunk 000 of the bullet, character and empty car blocks.

      Not seen in a real file.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockBulletFx.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCharVis.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockCheatEmptyCars.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: tape
        -orig-id: DataTape
        type: gbx_data_tape_ref
  gbx_media_recording_turret:
    doc: |
      Turret, chunk 000.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTurret.chunkl
    -webide-representation: tape {tape}
    seq:
      - id: version
        type: u4
      - id: tape
        -orig-id: DataTape
        type: gbx_data_tape_ref
  gbx_media_recording_object_playback:
    doc: |
      Object, chunk 000.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockObject.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: num_items
        type: u4
        if: version == 0
      - id: items
        -orig-id: AnchoredObjectInfos
        type: gbx_media_recording_item_state
        repeat: expr
        repeat-expr: num_items
        if: version == 0
      - id: record
        -orig-id: VisData
        type: gbx_object_record_ref
        if: version >= 1
  gbx_media_recording_item_state:
    doc: |
      What version 0 of an object block holds for one item.

      Not seen in a real file.
    -webide-representation: '{unknown_2:dec}'
    seq:
      - id: unknown_1
        type: u4
      - id: unknown_2
        type: s4
      - id: unknown_3
        type: f4
        repeat: expr
        repeat-expr: 3
      - id: unknown_4
        type: s4
  gbx_media_recording_skeleton:
    doc: |
      Skeleton, chunk 000. It animates the bones of a character.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSkel.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_recording_skeleton_key(version)
        repeat: expr
        repeat-expr: num_keys
      - id: unknown_1
        type: s4
        if: version >= 1
      - id: unknown_2
        type: s4
        if: version == 4
      - id: unknown_3
        type: f4
        repeat: expr
        repeat-expr: 4
        if: version >= 3
      - id: unknown_4
        type: f4
        if: version >= 4
  gbx_media_recording_skeleton_key:
    doc: |
      A keyframe of a skeleton.

      Not seen in a real file.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 4
        if: version >= 2
        doc: |
          GBX.NET lists these from version 2, but never reads them, since it
          gives its keys no version. That the chunk's version is meant is
          inferred.
      - id: num_bones
        type: u4
      - id: bones
        type: gbx_media_recording_bone
        repeat: expr
        repeat-expr: num_bones
  gbx_media_recording_bone:
    doc: |
      The pose of one bone.

      Not seen in a real file.
    -webide-representation: '{position}'
    seq:
      - id: position
        type: gbx_common_vec3
      - id: rotation
        type: gbx_media_common_quaternion
  gbx_media_scene:
    doc: |
      The chunks of the blocks that change the world or its clock. Car trails and
      "shoot" have only a span.

      Where a field states no unit or range, no source gives one.
    doc-ref:
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTrails.chunkl
      - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockShoot.chunkl
  gbx_media_scene_time_remap:
    doc: Time, chunk 000. It maps the clip's time to the time of the scene.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTime.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_time_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_scene_time_key:
    doc: A keyframe of a time block.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: scene_time
        -orig-id: TimeValue
        type: f4
        doc: In seconds.
      - id: tangent
        type: f4
        doc: The slope of `scene_time` at the key.
  gbx_media_scene_time_speed:
    doc: Time speed, chunk 000, which is also found under the id of the time block's chunk.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTimeSpeed.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_speed_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_scene_speed_key:
    doc: A keyframe of time speed.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: speed
        type: f4
        doc: '1 is normal.'
  gbx_media_scene_lightmap_block:
    doc: |
      Lightmap, chunk 000.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockLightmap.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: f4
        if: version >= 1
  gbx_media_scene_spectators:
    doc: Spectators, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockSpectators.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_spectators_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_scene_spectators_key:
    doc: A keyframe of the spectators.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: amount
        -orig-id: Spectators
        type: f4
  gbx_media_scene_vehicle_light:
    doc: Vehicle lights, chunk 001. Chunk 000 is the span.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockVehicleLight.chunkl
    -webide-representation: target {target:dec}
    seq:
      - id: target
        type: s4
        doc: The entity number of the car.
  gbx_media_scene_capturable_coloring:
    doc: Colouring of a Shootmania pole, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringCapturable.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: s4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_capturable_key
        repeat: expr
        repeat-expr: num_keys
      - id: capturable_index
        type: s4
        if: version >= 1
  gbx_media_scene_capturable_key:
    doc: A keyframe of a pole's colouring.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: hue
        type: f4
      - id: gauge
        type: f4
        doc: How far the capture has come.
      - id: emblem
        type: s4
  gbx_media_scene_base_coloring:
    doc: Colouring of a Shootmania base, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockColoringBase.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: s4
        if: version >= 2
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_base_key(version)
        repeat: expr
        repeat-expr: num_keys
      - id: base_index
        type: s4
        if: version >= 1
  gbx_media_scene_base_key:
    doc: A keyframe of a base's colouring.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: hue
        type: f4
      - id: intensity
        type: f4
        if: version >= 1
      - id: unknown
        type: s2
        if: version >= 2
  gbx_media_scene_scenery:
    doc: |
      Scenery, chunk 000.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_scenery_key
        repeat: expr
        repeat-expr: num_keys
  gbx_media_scene_scenery_key:
    doc: |
      A keyframe of the scenery.

      Not seen in a real file.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 3
  gbx_media_scene_scenery_tape:
    doc: |
      Scenery, chunk 001.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockScenery.chunkl
    -webide-representation: '{unknown:dec}, tape {tape}'
    seq:
      - id: version
        type: u4
      - id: unknown
        type: s4
      - id: tape
        -orig-id: DataTape
        type: gbx_data_tape_ref
  gbx_media_scene_fog:
    doc: Fog, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockFog.chunkl
    -webide-representation: '{num_keys:dec} keys'
    seq:
      - id: version
        type: u4
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_media_scene_fog_key(version)
        repeat: expr
        repeat-expr: num_keys
  gbx_media_scene_fog_key:
    doc: A keyframe of fog.
    -webide-representation: '{time:dec} s'
    params:
      - id: version
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
      - id: sky_intensity
        type: f4
      - id: distance
        type: f4
        doc: In metres.
      - id: coefficient
        type: f4
        if: version >= 1
      - id: color
        type: gbx_media_common_rgb
        if: version >= 1
      - id: cloud_opacity
        -orig-id: CloudsOpacity
        type: f4
        if: version >= 2
      - id: cloud_speed
        -orig-id: CloudsSpeed
        type: f4
        if: version >= 2
  gbx_media_scene_decal_list:
    doc: |
      2D decals, chunk 000. They are images projected on the scene.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockDecal2d.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: num_files
        type: u4
      - id: files
        -orig-id: Images
        type: gbx_common_file_ref
        repeat: expr
        repeat-expr: num_files
      - id: num_decals
        type: u4
      - id: decals
        type: gbx_media_scene_decal
        repeat: expr
        repeat-expr: num_decals
  gbx_media_scene_decal:
    doc: |
      One projected image.

      Not seen in a real file.
    -webide-representation: '{placement}'
    seq:
      - id: placement
        type: gbx_media_common_transform
      - id: scale
        type: gbx_common_vec3
      - id: unknown_1
        type: f4
      - id: unknown_2
        type: u4
      - id: unknown_3
        type: s4
  gbx_media_scene_opponent_visibility:
    doc: |
      Opponent visibility, chunk 001. Chunk 000 is the span.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockOpponentVisibility.chunkl
    -webide-representation: '{visibility}'
    seq:
      - id: visibility
        type: s4
        enum: gbx_media_scene_visibility_mode
  gbx_control_effect:
    doc: |
      The keys that move, turn, scale and fade a MediaTracker text or image. The
      class has the same id in every game.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlEffectSimi.chunkl
    -webide-representation: control effect
    -orig-id: CControlEffectSimi
    seq:
      - id: class_id
        type: u4
        valid: 0x07010000
      - id: chunks
        type: gbx_control_effect_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_control_effect_ref:
    doc: A reference to an animation, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_control_effect
        if: can_hold_node and next_word == 0x07010000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_control_effect_chunk:
    doc: One chunk of an animation, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x07010001: gbx_control_effect_animation(1)
            0x07010002: gbx_control_effect_animation(2)
            0x07010004: gbx_control_effect_animation(4)
            0x07010005: gbx_control_effect_animation(5)
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x07010001 ? "ANIMATION" :
          chunk_id.as<s4> == 0x07010002 ? "ANIMATION" :
          chunk_id.as<s4> == 0x07010004 ? "ANIMATION" :
          chunk_id.as<s4> == 0x07010005 ? "ANIMATION" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_control_effect_animation:
    doc: Chunks 001, 002, 004 and 005.
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: gbx_control_effect_animation_key(revision)
        repeat: expr
        repeat-expr: num_keys
      - id: is_centered
        -orig-id: Centered
        type: u4
      - id: color_blend
        -orig-id: ColorBlendMode
        type: s4
        enum: gbx_control_effect_blend_mode
        if: revision >= 4
      - id: is_continuous
        -orig-id: IsContinousEffect
        type: u4
        if: revision >= 4
      - id: is_interpolated
        type: u4
        if: revision >= 5
  gbx_control_effect_animation_key:
    doc: A keyframe of a text or image.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: position
        type: gbx_common_vec2
        doc: The screen is from -1 to 1, with 0 in the middle.
      - id: rotation
        type: f4
        doc: In radians.
      - id: scale
        type: gbx_common_vec2
      - id: opacity
        type: f4
        doc: From 0 to 1.
      - id: depth
        type: f4
        if: revision >= 2
        doc: Decides which of two overlays is in front.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 4
        if: revision >= 4
  gbx_control_list:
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
    -webide-representation: control list
    -orig-id: CControlList
    seq:
      - id: class_id
        type: u4
        valid: 0x0700f000
      - id: chunks
        type: gbx_control_list_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_control_list_strings
  gbx_control_list_ref:
    doc: A reference to an interface list, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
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
      new_strings:
        pos: 0
        type: gbx_control_list_ref_strings
  gbx_control_list_chunk:
    doc: One chunk of an interface list, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0a005001: gbx_control_list_object_name
            0x0a005002: gbx_control_list_unknown_word
            0x0a005003: gbx_common_null_ref
            0x0a005004: gbx_control_list_unknown_word
            0x0a011003: gbx_control_list_nothing_held
            0x0a011004: gbx_common_null_ref
            0x0a011005: gbx_control_list_nothing_held
            0x0a011006: gbx_common_null_ref
            0x0700100c: gbx_control_list_data_source
            0x0700100e: gbx_control_list_bounding_box
            0x0700100f: gbx_control_list_unknown_label
            0x07001010: gbx_control_list_style_link
            0x07002005: gbx_control_list_container_rules
            0x0700f007: gbx_control_list_column_list
            0x0700f00a: gbx_control_list_list_spacing
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      new_strings:
        pos: 0
        type: gbx_control_list_chunk_strings
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x0700100c ? "DATA_SOURCE" :
          chunk_id.as<s4> == 0x0700100e ? "BOUNDING_BOX" :
          chunk_id.as<s4> == 0x0700100f ? "UNKNOWN_LABEL" :
          chunk_id.as<s4> == 0x07001010 ? "STYLE_LINK" :
          chunk_id.as<s4> == 0x07002005 ? "CONTAINER_RULES" :
          chunk_id.as<s4> == 0x0700f007 ? "COLUMN_LIST" :
          chunk_id.as<s4> == 0x0700f00a ? "LIST_SPACING" :
          chunk_id.as<s4> == 0x0a005001 ? "OBJECT_NAME" :
          chunk_id.as<s4> == 0x0a005002 ? "UNKNOWN_WORD" :
          chunk_id.as<s4> == 0x0a005003 ? "NULL_REF" :
          chunk_id.as<s4> == 0x0a005004 ? "UNKNOWN_WORD" :
          chunk_id.as<s4> == 0x0a011003 ? "NOTHING_HELD" :
          chunk_id.as<s4> == 0x0a011004 ? "NULL_REF" :
          chunk_id.as<s4> == 0x0a011005 ? "NOTHING_HELD" :
          chunk_id.as<s4> == 0x0a011006 ? "NULL_REF" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_control_list_outside_ref:
    doc: A reference to a node of the reference table, such as a style among the game's files.
    -webide-representation: node {index:dec}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
  gbx_control_list_object_name:
    doc: Chunk 0x0A005001.
    -webide-representation: name {name}
    seq:
      - id: name
        type: gbx_common_opening_id
    instances:
      new_strings:
        pos: 0
        type: gbx_control_list_object_name_strings
  gbx_control_list_unknown_word:
    doc: Chunks 0x0A005002 and 0x0A005004.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: s4
  gbx_control_list_nothing_held:
    doc: Chunks 0x0A011003 and 0x0A011005, without linked objects and without a model.
    -webide-representation: reserved {reserved:dec}
    seq:
      - id: reserved
        type: u4
        valid: 0
  gbx_control_list_data_source:
    doc: Chunk 0x0700100C.
    -webide-representation: member {member}
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: member
        -orig-id: StackText
        type: gbx_common_text
        doc: What the list shows, such as `EventItems`.
  gbx_control_list_bounding_box:
    doc: Chunk 0x0700100E.
    -webide-representation: centre {centre}, half size {half_size}, layout {layout}
    seq:
      - id: centre
        type: gbx_common_vec3
      - id: half_size
        type: gbx_common_vec3
      - id: layout
        type: gbx_control_list_outside_ref
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 2
  gbx_control_list_unknown_label:
    doc: Chunk 0x0700100F.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_common_text
  gbx_control_list_style_link:
    doc: Chunk 0x07001010.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_control_list_outside_ref
      - id: style
        type: gbx_control_list_outside_ref
        if: unknown.index == -1
  gbx_control_list_container_rules:
    doc: Chunk 0x07002005.
    -webide-representation: accepts own controls {accepts_own_controls:dec}, uses script {uses_script:dec}
    seq:
      - id: accepts_own_controls
        type: u4
      - id: uses_script
        type: u4
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
  gbx_control_list_column_list:
    doc: Chunk 007.
    -webide-representation: '{num_columns:dec} columns'
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 7
      - id: num_columns
        type: u4
      - id: columns
        type: gbx_control_list_list_column
        repeat: expr
        repeat-expr: num_columns
    instances:
      new_strings:
        pos: 0
        type: gbx_control_list_column_list_strings
  gbx_control_list_list_column:
    doc: One column.
    -webide-representation: '{member}'
    seq:
      - id: member
        type: gbx_common_text
      - id: unknown_1
        type: f4
      - id: style
        type: gbx_control_list_outside_ref
      - id: unknown_2
        type: gbx_common_opening_id
      - id: unknown_3
        type: u4
    instances:
      new_strings:
        pos: 0
        type: gbx_control_list_list_column_strings
  gbx_control_list_list_spacing:
    doc: Chunk 00A.
    -webide-representation: style name {style_name}, {unknown_4:dec}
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
        type: gbx_common_opening_id
      - id: style
        type: gbx_control_list_outside_ref
        if: style_name.word == 0xffffffff
      - id: unknown_3
        type: f4
        repeat: expr
        repeat-expr: 2
      - id: unknown_4
        type: u4
    instances:
      new_strings:
        pos: 0
        type: gbx_control_list_list_spacing_strings
  gbx_object_record:
    doc: |
      A recording of moving objects, for a MediaTracker object block.

      Not seen in a real file.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameReplayObjectVisData.chunkl
    -webide-representation: object record
    -orig-id: CGameReplayObjectVisData
    seq:
      - id: class_id
        type: u4
        valid: 0x031a8000
      - id: chunks
        type: gbx_object_record_chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  gbx_object_record_ref:
    doc: A reference to an object recording, which follows only the first use of its index.
    -webide-representation: node {index:dec} {node}
    seq:
      - id: index
        type: s4
        doc: '-1 for none.'
      - id: node
        type: gbx_object_record
        if: can_hold_node and next_word == 0x031a8000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  gbx_object_record_chunk:
    doc: One chunk of an object recording, or the terminator.
    -webide-representation: '{chunk_id:hex} {chunk_name} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x031a8000: gbx_object_record_content
            _: gbx_common_skipped
        if: chunk_id != 0xfacade01
    instances:
      chunk_name:
        value: |-
          chunk_id != 0xfacade01 ? (
          chunk_id.as<s4> == 0x031a8000 ? "CONTENT" :
          "UNKNOWN") :
          "END"
        doc: For display.
  gbx_object_record_content:
    doc: |
      Chunk 000.

      Not seen in a real file.
    -webide-representation: '{num_samples:dec} samples, {num_objects:dec} objects'
    seq:
      - id: version
        type: u4
      - id: num_samples
        type: u4
      - id: samples
        -orig-id: Keys
        type: gbx_object_record_object_sample
        repeat: expr
        repeat-expr: num_samples
      - id: num_objects
        type: u4
      - id: objects
        -orig-id: VisList
        type: gbx_object_record_recorded_object
        repeat: expr
        repeat-expr: num_objects
  gbx_object_record_object_sample:
    doc: |
      One recorded state.

      Not seen in a real file.
    -webide-representation: sample
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 10
  gbx_object_record_recorded_object:
    doc: |
      One object of the recording.

      Not seen in a real file.
    -webide-representation: object
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 5
  replay_map:
    doc: A map file inside a replay. It has the same fields and lists as the root of a map.
    -webide-representation: a map file
    seq:
      - id: header
        type: gbx_header
      - id: node_count
        type: u4
        doc: The highest node index in the file, plus one.
      - id: references
        type: gbx_file_reference_table(header.version)
      - id: uncompressed_size
        type: u4
        if: is_compressed
        doc: Bytes in the body once it is decompressed.
      - id: len_compressed_body
        type: u4
        if: is_compressed
      - id: compressed_body
        size: len_compressed_body.as<s8>
        if: is_compressed
        doc: One LZO1X stream.
        process: lzo(uncompressed_size)
        type: body_stream
      - id: stored_body
        size-eos: true
        type: body_stream
        if: not is_compressed
        doc: The bytes of an uncompressed body, and of anything after it. Open `body`, `replay`, `ghost` or `clip`.
      - id: trailing
        size-eos: true
        doc: Empty in files that a game saved.
    instances:
      body:
        io: opened_body._io
        pos: 0
        type: gbx_map
        if: can_read_body and header.is_map
      is_compressed:
        value: header.body_compression == gbx_header_compression::compressed
      can_read_body:
        value: true
      opened_body:
        value: 'is_compressed ? compressed_body : stored_body'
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
        value: _root.parts
        -webide-parse-mode: lazy
  ghost_run:
    doc: One player's run. Times are in milliseconds. A value that the game did not record is absent.
    -webide-representation: '{nickname} {time:dec}'
    params:
      - id: index
        type: s4
        doc: The ghost's position in `ghosts`.
    instances:
      time:
        value: parts.time
        if: parts.time != -1
        doc: The race time. It is absent if the run did not finish.
      login:
        value: parts.login.login.value
        if: parts.has_login
      nickname:
        value: parts.nickname
        if: parts.has_nickname
        doc: May hold `$` style codes.
      checkpoints:
        value: parts.checkpoint_times.times.values
        if: not parts.has_checkpoints or parts.checkpoints._io.size == 4 + 8 * parts.checkpoints.checkpoints.size
        -webide-parse-mode: lazy
        doc: |
          The time from the start to each checkpoint that was passed, with the finish last.
          It is absent if the list does not fill its chunk, as in one real file with a damaged list.
      inputs:
        pos: 0
        type:
          switch-on: parts.input_form
          cases:
            1: |-
              input_row((parts.packed_start + _index * 10).as<s4>, "", 0.0, 1.0, 0, parts.ticks[_index].is_moved and parts.ticks[_index].is_car ? parts.ticks[_index].steer.as<f8> / 127.0
              : _index == 0 ? 0.0 : inputs[_index - 1].axis, parts.ticks[_index].is_moved and parts.ticks[_index].is_car
              ? (parts.ticks[_index].accelerate.as<bool> ? 1.0 : 0.0) : _index == 0 ? 0.0 : inputs[_index - 1].accelerate, parts.ticks[_index].is_moved and parts.ticks[_index].is_car
              ? (parts.ticks[_index].brake.as<bool> ? 1.0 : 0.0) : _index == 0 ? 0.0 : inputs[_index - 1].brake)
            2: |-
              input_row(parts.log.events[_index].race_time - parts.log.marks.last.start,
              parts.log.names[parts.log.events[_index].control_index].name,
              parts.log.names[parts.log.events[_index].control_index].is_axis
              ? (parts.log.events[_index].position * (parts.log.names[parts.log.events[_index].control_index].name
              == (parts.log.marks.last.is_reversed ? "Gas" : "Steer") ? -1 : 1)).as<f8>
              : parts.log.events[_index].value.as<f8>,
              65536.0, _index == 0 ? 0 : inputs[_index - 1].keys, _index == 0 ? 0.0 : inputs[_index - 1].axis,
              _index == 0 ? 0.0 : inputs[_index - 1].accelerate, _index == 0 ? 0.0 : inputs[_index - 1].brake)
            _: |-
              input_row(parts.old_log.events[parts.input_count - 1 - _index].race_time,
              parts.old_log.controls[parts.old_log.events[parts.input_count - 1 - _index].control_index.as<s4>].name.value,
              parts.old_log.controls[parts.old_log.events[parts.input_count - 1 - _index].control_index.as<s4>].is_analog != 0
              ? parts.old_log.events[parts.input_count - 1 - _index].position.as<f8>
              : parts.old_log.events[parts.input_count - 1 - _index].value.as<f8>,
              1.0, _index == 0 ? 0 : inputs[_index - 1].keys, _index == 0 ? 0.0 : inputs[_index - 1].axis,
              _index == 0 ? 0.0 : inputs[_index - 1].accelerate, _index == 0 ? 0.0 : inputs[_index - 1].brake)
        repeat: expr
        repeat-expr: parts.input_count
        if: parts.input_form >= 0
        doc: |
          The steering and pedals over time. Trackmania 2020 has a row for every 10 ms, and
          older games a row for each change. It is empty if the game did not keep the inputs.
          It is absent in ShootMania, whose controls are in `parts.packed_inputs`.
      parts:
        pos: 0
        type: ghost_parts(index)
  input_row:
    doc: The state of the steering and pedals from `time` on, and in older games the event that changed it.
    -webide-representation: '{time:dec} ms: steer {steer:dec}, accelerate {accelerate:dec}, brake {brake:dec} {control}'
    params:
      - id: time
        type: s4
        doc: Milliseconds since the start. It is negative during the countdown.
      - id: control
        type: str
        doc: The stored name of the control, such as `SteerLeft`. Empty in Trackmania 2020.
      - id: value
        type: f8
        doc: 'The value of `control`: 0 for a released key. For an axis, left is negative.'
      - id: full_scale
        type: f8
        doc: The `value` of an axis at its end.
      - id: earlier_keys
        type: s4
      - id: earlier_axis
        type: f8
      - id: earlier_accelerate
        type: f8
      - id: earlier_brake
        type: f8
    instances:
      steer:
        value: '(keys & 1) != 0 ? -1.0 : keys != 0 ? 1.0 : axis'
        doc: From -1, fully left, to 1. If both steering keys are held, left wins.
      accelerate:
        value: |-
          control == "Accelerate" ? (value != 0.0 ? 1.0 : 0.0)
          : control == "AccelerateReal" or control == "Accelerate (analog)" or control == "Gas"
          ? (value > 0.0 ? value / full_scale : 0.0) : earlier_accelerate
        doc: From 0 to 1.
      brake:
        value: |-
          control == "Brake" ? (value != 0.0 ? 1.0 : 0.0)
          : control == "BrakeReal" ? (value > 0.0 ? value / full_scale : 0.0)
          : control == "Gas" ? (value < 0.0 ? (0.0 - value) / full_scale : 0.0) : earlier_brake
        doc: From 0 to 1.
      keys:
        value: |-
          control == "SteerLeft" or control == "Steer left" ? (earlier_keys & 2) + (value != 0.0 ? 1 : 0)
          : control == "SteerRight" or control == "Steer right" ? (earlier_keys & 1) + (value != 0.0 ? 2 : 0)
          : earlier_keys
        doc: 'The steering keys that are held: 1 for left, plus 2 for right.'
      axis:
        value: 'control == "Steer" or control == "Steer (analog)" ? value / full_scale : earlier_axis'
        doc: The position of the steering axis, from -1 to 1.
  replay_parts:
    doc: The parts of a file that `ghosts`, `own_ghost` and `map` are made from.
    instances:
      is_replay:
        value: _root.can_read_body and _root.header.is_replay
      has_map:
        value: has_map_file and map_file.file.len_data > 0
        -webide-parse-mode: lazy
      ghost_count:
        value: |-
          not _root.can_read_body ? 0
          : _root.header.is_ghost ? (_root.ghost.chunks.size > 0 ? 1 : 0)
          : _root.header.is_replay ? _root.replay.new_ghost_refs.num_refs
          : _root.header.is_clip ? _root.clip.new_ghost_refs.num_refs : 0
      refs:
        value: 'is_replay ? _root.replay.new_ghost_refs.refs : _root.clip.new_ghost_refs.refs'
        if: ghost_count > 0 and not _root.header.is_ghost
        -webide-parse-mode: lazy
      summary_places:
        pos: 0
        type: |-
          place(_root.header.user_data.entries[_index].key == 0x03093000 ? _index
          : _index == 0 ? -1 : summary_places[_index - 1].index)
        repeat: expr
        repeat-expr: '_root.header.version >= 6 and _root.header.len_user_data > 0 ? _root.header.user_data.entries.size : 0'
      has_summary:
        value: summary_places.size > 0 and summary_places.last.index >= 0
        -webide-parse-mode: lazy
      summary:
        value: _root.header.user_data.chunks[summary_places.last.index].as<gbx_header_replay_summary>
        if: has_summary
        -webide-parse-mode: lazy
      ranks:
        pos: 0
        type: |-
          ghost_rank(_index, (not has_summary or not summary.has_run ? 0
          : (summary.time != -1 and summary.time - _root.ghosts[_index].parts.time == 0 ? 4 : 0)
          + (summary.version >= 6 and _root.ghosts[_index].parts.has_login
          and summary.login.value == _root.ghosts[_index].login ? 2 : 0)
          + (_root.ghosts[_index].parts.has_nickname
          and summary.nickname.value == _root.ghosts[_index].nickname ? 1 : 0)).as<s4>, _index == 0 ? 0 : ranks[_index - 1].best_index, _index == 0 ? -1 : ranks[_index - 1].best_score)
        repeat: expr
        repeat-expr: ghost_count.as<s4>
        doc: A search for the ghost that agrees best with the header, by time, then login, then nickname.
      own_index:
        value: 'ghost_count > 1 ? ranks.last.best_index : 0'
        -webide-parse-mode: lazy
      map_file_places:
        pos: 0
        type: |-
          place(_root.replay.chunks[_index].key == 0x03093002 ? _index
          : _index == 0 ? -1 : map_file_places[_index - 1].index)
        repeat: expr
        repeat-expr: _root.replay.chunks.size
        if: is_replay
      has_map_file:
        value: is_replay and map_file_places.last.index >= 0
        -webide-parse-mode: lazy
      map_file:
        value: _root.replay.chunks[map_file_places.last.index].body.as<gbx_replay_map_file>
        if: has_map_file
        -webide-parse-mode: lazy
      driven_inputs_places:
        pos: 0
        type: |-
          place(_root.replay.chunks[_index].key == 0x0309300d ? _index
          : _index == 0 ? -1 : driven_inputs_places[_index - 1].index)
        repeat: expr
        repeat-expr: _root.replay.chunks.size
        if: is_replay
      has_driven_inputs:
        value: is_replay and driven_inputs_places.last.index >= 0
        -webide-parse-mode: lazy
      driven_inputs:
        value: _root.replay.chunks[driven_inputs_places.last.index].body.as<gbx_replay_driven_inputs>
        if: has_driven_inputs
        -webide-parse-mode: lazy
      old_log_places:
        pos: 0
        type: |-
          place(_root.replay.chunks[_index].key == 0x03093003 ? _index
          : _index == 0 ? -1 : old_log_places[_index - 1].index)
        repeat: expr
        repeat-expr: _root.replay.chunks.size
        if: is_replay
      has_old_log:
        value: is_replay and old_log_places.last.index >= 0
        -webide-parse-mode: lazy
      old_log:
        value: _root.replay.chunks[old_log_places.last.index].body.as<gbx_replay_old_input_log>
        if: has_old_log
        -webide-parse-mode: lazy
  ghost_rank:
    doc: How well one ghost agrees with the header, and the best ghost up to this one.
    -webide-representation: '{score:dec}'
    params:
      - id: index
        type: s4
      - id: score
        type: s4
      - id: earlier_index
        type: s4
      - id: earlier_score
        type: s4
    instances:
      best_index:
        value: 'score > earlier_score ? index : earlier_index'
      best_score:
        value: 'score > earlier_score ? score : earlier_score'
  ghost_parts:
    doc: The chunks of one ghost.
    params:
      - id: index
        type: s4
    instances:
      node_places:
        pos: 0
        type: |-
          place(_root.run_parts.refs[_index].ref.has_node
          and _root.run_parts.refs[_index].ref.index - _root.run_parts.refs[index].ref.index == 0 ? _index
          : _index == 0 ? _root.run_parts.refs.size : node_places[_index - 1].index)
        repeat: expr
        repeat-expr: index + 1
        if: not _root.header.is_ghost
        doc: |
          A search for the reference that holds this ghost's node. In a damaged file that has none,
          the result is out of range, so that `chunks` fails cleanly in every language.
      chunks:
        value: '_root.header.is_ghost ? _root.ghost.chunks : _root.run_parts.refs[node_places.last.index].ref.node.chunks'
        -webide-parse-mode: lazy
      time:
        value: |-
          has_finish and finish.race_time != -1 ? finish.race_time.as<s4>
          : duration != 0 ? log.marks.last.finish : -1
        doc: '-1 if the run did not finish. The replays of Trackmania Turbo have the time only as an input event.'
      has_nickname:
        value: has_appearance or has_profile or has_old_appearance
      nickname:
        value: |-
          has_appearance ? appearance.nickname.value
          : has_profile ? profile.nickname.value : old_appearance.nickname.value
        if: has_nickname
      checkpoint_times:
        io: chunks[0]._io
        pos: 0
        type: checkpoint_search
      log_source:
        value: |-
          has_old_run and old_run.duration != 0 and old_run.inputs.num_events > 0 ? 1
          : has_run and (run.version >= 1 or run.duration != 0) and run.inputs.num_events > 0 ? 2
          : has_run_context and run_context.has_inputs != 0 and run_context.inputs.num_events > 0 ? 3 : 0
        -webide-parse-mode: lazy
        doc: '1 for `old_run`, 2 for `run`, 3 for `run_context`, and 0 if the ghost has no log of its own.'
      duration:
        value: 'log_source == 1 ? old_run.duration.as<s4> : log_source == 2 ? run.duration.as<s4> : 0'
        -webide-parse-mode: lazy
      uses_replay_log:
        value: |-
          _root.run_parts.has_driven_inputs and _root.run_parts.driven_inputs.duration != 0
          and _root.run_parts.driven_inputs.inputs.num_events > 0 and index == _root.run_parts.own_index
        -webide-parse-mode: lazy
      log:
        pos: 0
        type: |-
          named_input_log(log_source == 1 ? old_run.inputs : log_source == 2 ? run.inputs
          : log_source == 3 ? run_context.inputs : _root.run_parts.driven_inputs.inputs, duration)
        if: log_source != 0 or uses_replay_log
      old_log:
        value: _root.run_parts.old_log
        if: input_form == 3
        -webide-parse-mode: lazy
      ticks:
        value: packed_inputs.packed_inputs[0].unpacked.ticks
        if: input_form == 1
        -webide-parse-mode: lazy
      packed_start:
        value: 'packed_inputs.version >= 4 ? packed_inputs.packed_inputs[0].start_offset.as<s4> : 0'
        if: input_form == 1
        -webide-parse-mode: lazy
      input_form:
        value: |-
          has_packed_inputs and packed_inputs.num_packed_inputs > 0
          ? (not packed_inputs.packed_inputs[0].is_trackmania ? -1 : packed_inputs.packed_inputs[0].tick_count > 0 ? 1 : 0)
          : log_source != 0 or uses_replay_log ? 2
          : _root.run_parts.has_old_log and _root.run_parts.old_log.duration != 0
          and index == _root.run_parts.own_index ? 3 : 0
        -webide-parse-mode: lazy
        doc: '1 for `ticks`, 2 for `log`, 3 for `old_log`, 0 for no inputs, and -1 for ShootMania.'
      input_count:
        value: 'input_form == 1 ? ticks.size : input_form == 2 ? log.events.size : input_form == 3 ? old_log.events.size : 0'
        -webide-parse-mode: lazy
      finish_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092005 ? _index
          : _index == 0 ? -1 : finish_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_finish:
        value: finish_places.last.index >= 0
        -webide-parse-mode: lazy
      finish:
        value: chunks[finish_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_finish_time>
        if: has_finish
        -webide-parse-mode: lazy
      checkpoints_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x0309200b ? _index
          : _index == 0 ? -1 : checkpoints_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_checkpoints:
        value: checkpoints_places.last.index >= 0
        -webide-parse-mode: lazy
      checkpoints:
        value: chunks[checkpoints_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_checkpoint_list>
        if: has_checkpoints
        -webide-parse-mode: lazy
      old_checkpoints_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092004 ? _index
          : _index == 0 ? -1 : old_checkpoints_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_old_checkpoints:
        value: old_checkpoints_places.last.index >= 0
        -webide-parse-mode: lazy
      old_checkpoints:
        value: chunks[old_checkpoints_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_old_checkpoint_list>
        if: has_old_checkpoints
        -webide-parse-mode: lazy
      login_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x0309200f ? _index
          : _index == 0 ? -1 : login_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_login:
        value: login_places.last.index >= 0
        -webide-parse-mode: lazy
      login:
        value: chunks[login_places.last.index].body.as<gbx_ghost_player_login>
        if: has_login
        -webide-parse-mode: lazy
      appearance_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092000 ? _index
          : _index == 0 ? -1 : appearance_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_appearance:
        value: appearance_places.last.index >= 0
        -webide-parse-mode: lazy
      appearance:
        value: chunks[appearance_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_appearance>
        if: has_appearance
        -webide-parse-mode: lazy
      profile_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092017 ? _index
          : _index == 0 ? -1 : profile_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_profile:
        value: profile_places.last.index >= 0
        -webide-parse-mode: lazy
      profile:
        value: chunks[profile_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_profile>
        if: has_profile
        -webide-parse-mode: lazy
      old_appearance_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092003 or chunks[_index].key == 0x03092006 or chunks[_index].key == 0x0309200d ? _index
          : _index == 0 ? -1 : old_appearance_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_old_appearance:
        value: old_appearance_places.last.index >= 0
        -webide-parse-mode: lazy
      old_appearance:
        value: chunks[old_appearance_places.last.index].body.as<gbx_ghost_old_appearance>
        if: has_old_appearance
        -webide-parse-mode: lazy
      packed_inputs_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x0309201d ? _index
          : _index == 0 ? -1 : packed_inputs_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_packed_inputs:
        value: packed_inputs_places.last.index >= 0
        -webide-parse-mode: lazy
      packed_inputs:
        value: chunks[packed_inputs_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_validation_packed_input_list>
        if: has_packed_inputs
        -webide-parse-mode: lazy
      old_run_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092011 or chunks[_index].key == 0x03092019 ? _index
          : _index == 0 ? -1 : old_run_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_old_run:
        value: old_run_places.last.index >= 0
        -webide-parse-mode: lazy
      old_run:
        value: chunks[old_run_places.last.index].body.as<gbx_ghost_validation_old_run>
        if: has_old_run
        -webide-parse-mode: lazy
      run_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x03092025 ? _index
          : _index == 0 ? -1 : run_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_run:
        value: run_places.last.index >= 0
        -webide-parse-mode: lazy
      run:
        value: chunks[run_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_validation_run>
        if: has_run
        -webide-parse-mode: lazy
      run_context_places:
        pos: 0
        type: |-
          place(chunks[_index].key == 0x0309202d ? _index
          : _index == 0 ? -1 : run_context_places[_index - 1].index)
        repeat: expr
        repeat-expr: chunks.size
      has_run_context:
        value: run_context_places.last.index >= 0
        -webide-parse-mode: lazy
      run_context:
        value: chunks[run_context_places.last.index].body.as<gbx_ghost_skippable>.body.as<gbx_ghost_validation_run_context>
        if: has_run_context
        -webide-parse-mode: lazy
  named_input_log:
    doc: A log of input events, with the names of its controls and the events that mark the race.
    params:
      - id: stored
        type: gbx_ghost_validation_input_log
      - id: duration
        type: s4
    instances:
      events:
        value: stored.events
        -webide-parse-mode: lazy
      texts:
        value: |-
          _root.header.is_ghost ? _root.ghost.strings.texts
          : _root.header.is_clip ? _root.clip.strings.texts : _root.replay.strings.texts
        -webide-parse-mode: lazy
      names:
        pos: 0
        type: |-
          control_name((stored.controls[_index].mark == 1 or stored.controls[_index].mark == 2)
          and stored.controls[_index].number > 0 and stored.controls[_index].number <= texts.size
          ? texts[stored.controls[_index].number.as<s4> - 1].text.value : stored.controls[_index].label)
        repeat: expr
        repeat-expr: stored.controls.size
      marks:
        pos: 0
        type: |-
          race_marks(events[_index].value != 0 ? names[events[_index].control_index].name : "",
          events[_index].race_time, duration,
          _index > 0 and marks[_index - 1].has_started, _index == 0 ? 0 : marks[_index - 1].start,
          _index == 0 ? -1 : marks[_index - 1].finish, _index > 0 and marks[_index - 1].is_reversed)
        repeat: expr
        repeat-expr: events.size
        doc: A search of the events. The last entry holds the result.
  control_name:
    doc: The name of a key, pedal or axis.
    -webide-representation: '{name}'
    params:
      - id: name
        type: str
    instances:
      is_axis:
        value: name == "Steer" or name == "Gas" or name == "AccelerateReal" or name == "BrakeReal"
  race_marks:
    doc: What the events up to this one say about the race. See `gbx_ghost_validation_input_log`.
    -webide-representation: '{pressed}'
    params:
      - id: pressed
        type: str
      - id: time
        type: s4
      - id: duration
        type: s4
      - id: had_started
        type: bool
      - id: earlier_start
        type: s4
      - id: earlier_finish
        type: s4
      - id: was_reversed
        type: bool
    instances:
      has_started:
        value: had_started or pressed == "_FakeIsRaceRunning"
      start:
        value: 'has_started and not had_started ? time : earlier_start'
      finish:
        value: 'earlier_finish == -1 and pressed == "_FakeFinishLine" and time - start >= duration ? time - start : earlier_finish'
      is_reversed:
        value: was_reversed or pressed == "_FakeDontInverseAxis"
  checkpoint_search:
    doc: Finds where the time of each passed checkpoint is stored, and reads those times as one list.
    instances:
      is_old:
        value: not _parent.has_checkpoints and _parent.has_old_checkpoints
      passes:
        pos: 0
        type: 'place(is_old ? _parent.old_checkpoints.checkpoints[_index].time : _parent.checkpoints.checkpoints[_index].time)'
        repeat: expr
        repeat-expr: |-
          is_old ? _parent.old_checkpoints.checkpoints.size
          : _parent.has_checkpoints ? _parent.checkpoints.checkpoints.size : 0
        doc: The `index` of an entry is the checkpoint's time, or -1 if it was not passed.
      counts:
        pos: 0
        type: 'value_count(passes[_index].index != -1 ? 1 : 0)'
        repeat: expr
        repeat-expr: passes.size
      passed:
        pos: 0
        type: value_finder(counts)
        doc: The checkpoints that were passed.
      adds_finish:
        value: |-
          is_old and _parent.has_finish and _parent.finish.race_time != -1
          and (passed.total == 0 or passes[passed.places.last.element].index != _parent.finish.race_time)
        doc: TrackMania Power Up leaves the finish out of its list.
      offsets:
        pos: 0
        type: |-
          place(_index == passed.total
          ? _parent.chunks[_parent.finish_places.last.index].body.as<gbx_ghost_skippable>.body_start
          : _parent.chunks[is_old ? _parent.old_checkpoints_places.last.index : _parent.checkpoints_places.last.index]
          .body.as<gbx_ghost_skippable>.body_start + 4 + 8 * passed.places[_index].element)
        repeat: expr
        repeat-expr: 'passed.total + (adds_finish ? 1 : 0)'
      times:
        pos: 'offsets.size == 0 ? 0 : offsets[0].index'
        type: scattered_integers(offsets)
  scattered_integers:
    doc: |
      Integers at rising offsets of the stream, as a plain list. KSY cannot compute a
      list of numbers, and reads a list only from consecutive bytes. So the switch of
      each entry first uses `skipped`, which moves the stream to that entry.
    -webide-representation: integers
    params:
      - id: offsets
        type: place[]
    seq:
      - id: gaps
        type: stream_gap(offsets[_index].index)
        repeat: expr
        repeat-expr: offsets.size
      - id: values
        type:
          switch-on: gaps[_index].skipped.size
          cases:
            0: s4
            _: s4
        repeat: expr
        repeat-expr: offsets.size
  stream_gap:
    doc: The bytes from the stream's position up to an offset.
    -webide-representation: to {offset:dec}
    params:
      - id: offset
        type: s4
    instances:
      skipped:
        size: offset - _io.pos.as<s4>
        doc: This instance has no `pos`, so reading it moves the stream.
  listed_ghost_ref:
    doc: A reference to a ghost, in a list of all such references.
    -webide-representation: '{ref}'
    params:
      - id: ref
        type: gbx_ghost_ref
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
      - id: name
        type: str
      - id: x
        type: s4
      - id: y
        type: s4
      - id: z
        type: s4
      - id: direction
        type: s4
        doc: As in `gbx_block_block`.
      - id: is_free
        type: bool
        doc: The block is off the grid, and its cell means nothing.
      - id: free_index
        type: s4
        doc: How many free blocks come before it.
      - id: is_shifted
        type: bool
        doc: From ManiaPlanet on, the stored x and z are one more than the cell.
      - id: source
        type: s4
        doc: '0 for `parts.records`, 1 for `parts.baked`, 2 for `parts.nodes`, -1 for none.'
      - id: index
        type: s4
        doc: The block's position in its list.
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
      - id: name
        type: str
      - id: x
        type: f8
      - id: y
        type: f8
      - id: z
        type: f8
      - id: yaw
        type: f8
      - id: pitch
        type: f8
      - id: roll
        type: f8
      - id: index
        type: s4
        doc: The item's position in its list.
    instances:
      record:
        value: _root.parts.items.item_list.items[index].placement
        if: _root.parts.items.item_list.items[index].has_placement
        -webide-parse-mode: lazy
        doc: The item's flags, skin, waypoint, pivot and scale.
  map_places:
    doc: The index of the last chunk of each kind up to this one, or -1.
    params:
      - id: layout
        type: s4
      - id: node_layout
        type: s4
      - id: baked
        type: s4
      - id: items
        type: s4
      - id: free_blocks
        type: s4
  place:
    doc: An index into a list, or -1.
    -webide-representation: '{index:dec}'
    params:
      - id: index
        type: s4
  defined_string:
    doc: An entry of a string table.
    -webide-representation: '{text}'
    params:
      - id: text
        type: gbx_common_text
  value_count:
    doc: How many strings or other values one element of a list has.
    -webide-representation: '{count:dec}'
    params:
      - id: count
        type: s4
  value_finder:
    doc: Numbers the values in all elements of a list, and finds each value's element without a search.
    -webide-representation: '{total:dec} values'
    params:
      - id: counts
        type: value_count[]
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
        repeat-expr: total.as<s4>
        doc: The element of each value, from the last value to the first. It follows `latest` backwards.
      places:
        pos: 0
        type: |-
          value_place(sources[total - 1 - _index].index,
          _index - tallies[sources[total - 1 - _index].index].before)
        repeat: expr
        repeat-expr: total.as<s4>
  value_place:
    doc: The element of a list that has a value, and how many values come before it in that element.
    -webide-representation: '{element:dec}, {offset:dec}'
    params:
      - id: element
        type: s4
      - id: offset
        type: s4
  value_tally:
    doc: How many strings or other values a list has before one element, and within that element.
    -webide-representation: '{before:dec} + {within:dec}'
    params:
      - id: before
        type: s4
      - id: within
        type: s4
      - id: latest
        type: s4
        doc: The last element up to this one that has any.
  gbx_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_baked_blocks_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_block_list:
        value: _parent.block_list.new_strings.num_texts.as<s4>
      clips_counts:
        pos: 0
        type: value_count(_parent.clips[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.clips.size
      clips_finder:
        pos: 0
        type: value_finder(clips_counts)
      num_texts:
        value: (up_to_block_list + clips_finder.total).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_block_list ? _parent.block_list.new_strings.texts[_index].text :
          _parent.clips[clips_finder.places[_index - up_to_block_list].element].new_strings.texts[clips_finder.places[_index - up_to_block_list].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_baked_clips_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      models_counts:
        pos: 0
        type: value_count(_parent.models[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.models.size
      models_finder:
        pos: 0
        type: value_finder(models_counts)
      num_texts:
        value: models_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.models[models_finder.places[_index].element].new_strings.texts[models_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_name:
        value: _parent.name.num_new_strings.as<s4>
      up_to_author:
        value: '(up_to_name + ((_parent.flags & 0x8000 != 0) ? _parent.author.num_new_strings : 0)).as<s4>'
      card_events_counts:
        pos: 0
        type: value_count(_parent.card_events[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: '(_parent.version >= 2 and _parent.flags & 0x40000 != 0) ? _parent.card_events.size : 0'
      card_events_finder:
        pos: 0
        type: value_finder(card_events_counts)
      up_to_card_events:
        value: (up_to_author + card_events_finder.total).as<s4>
      num_texts:
        value: '(up_to_card_events + ((_parent.version >= 2 and _parent.flags & 0x20000 != 0) ? _parent.decal.num_new_strings : 0)).as<s4>'
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_name ? _parent.name.text :
          _index < up_to_author ? _parent.author.text :
          _index < up_to_card_events ? (_parent.card_events[card_events_finder.places[_index - up_to_author].element].new_strings.texts[card_events_finder.places[_index - up_to_author].offset].text) :
          _parent.decal.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_block_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      blocks_counts:
        pos: 0
        type: value_count(_parent.blocks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.blocks.size
      blocks_finder:
        pos: 0
        type: value_finder(blocks_counts)
      num_texts:
        value: blocks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.blocks[blocks_finder.places[_index].element].new_strings.texts[blocks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03057002 ? _parent.body.as<gbx_block_placement>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03057002 ? _parent.body.as<gbx_block_placement>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_layout_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_ident:
        value: _parent.ident.new_strings.num_texts.as<s4>
      up_to_decoration:
        value: (up_to_ident + _parent.decoration.new_strings.num_texts).as<s4>
      num_texts:
        value: (up_to_decoration + _parent.block_list.new_strings.num_texts).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_ident ? _parent.ident.new_strings.texts[_index].text :
          _index < up_to_decoration ? (_parent.decoration.new_strings.texts[_index - up_to_ident].text) :
          _parent.block_list.new_strings.texts[_index - up_to_decoration].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_node_layout_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_ident:
        value: _parent.ident.new_strings.num_texts.as<s4>
      blocks_counts:
        pos: 0
        type: value_count(_parent.blocks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.blocks.size
      blocks_finder:
        pos: 0
        type: value_finder(blocks_counts)
      up_to_blocks:
        value: (up_to_ident + blocks_finder.total).as<s4>
      num_texts:
        value: (up_to_blocks + _parent.decoration.new_strings.num_texts).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_ident ? _parent.ident.new_strings.texts[_index].text :
          _index < up_to_blocks ? (_parent.blocks[blocks_finder.places[_index - up_to_ident].element].new_strings.texts[blocks_finder.places[_index - up_to_ident].offset].text) :
          _parent.decoration.new_strings.texts[_index - up_to_blocks].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_placement_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_name:
        value: _parent.name.num_new_strings.as<s4>
      up_to_collection:
        value: (up_to_name + _parent.collection.num_new_strings).as<s4>
      num_texts:
        value: (up_to_collection + _parent.author.num_new_strings).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_name ? _parent.name.text :
          _index < up_to_collection ? _parent.collection.text :
          _parent.author.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_block_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.can_hold_node and (_parent.next_word == 0x03057000 or _parent.next_word == 0x24007000)) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_clip_file_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_collector_catalog_entry_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_ident:
        value: _parent.ident.new_strings.num_texts.as<s4>
      up_to_unknown:
        value: '(up_to_ident + ((_parent.version == 5) ? _parent.unknown.num_new_strings : 0)).as<s4>'
      num_texts:
        value: '(up_to_unknown + ((_parent.version >= 4) ? _parent.parent_name.num_new_strings : 0)).as<s4>'
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_ident ? _parent.ident.new_strings.texts[_index].text :
          _index < up_to_unknown ? _parent.unknown.text :
          _parent.parent_name.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_collector_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_collector_list_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x0301b000 ? _parent.body.as<gbx_collector_list_stock>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x0301b000 ? _parent.body.as<gbx_collector_list_stock>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_collector_list_piece_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.model.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.model.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_collector_list_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.can_hold_node and (_parent.next_word == 0x0301b000 or _parent.next_word == 0x2403c000)) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_collector_list_stock_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      pieces_counts:
        pos: 0
        type: value_count(_parent.pieces[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.pieces.size
      pieces_finder:
        pos: 0
        type: value_finder(pieces_counts)
      num_texts:
        value: pieces_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.pieces[pieces_finder.places[_index].element].new_strings.texts[pieces_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_common_card_event_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_name:
        value: '((not _parent.is_on_block) ? _parent.name.num_new_strings : 0).as<s4>'
      models_counts:
        pos: 0
        type: value_count(_parent.models[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.models.size
      models_finder:
        pos: 0
        type: value_finder(models_counts)
      num_texts:
        value: (up_to_name + models_finder.total).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_name ? _parent.name.text :
          _parent.models[models_finder.places[_index - up_to_name].element].new_strings.texts[models_finder.places[_index - up_to_name].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_common_ident_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_name:
        value: _parent.name.num_new_strings.as<s4>
      up_to_collection:
        value: (up_to_name + _parent.collection.num_new_strings).as<s4>
      num_texts:
        value: (up_to_collection + _parent.author.num_new_strings).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_name ? _parent.name.text :
          _index < up_to_collection ? _parent.collection.text :
          _parent.author.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.chunk_id.as<s4> == 0x0a005001 ? _parent.body.as<gbx_control_list_object_name>.new_strings.num_texts :
          _parent.chunk_id.as<s4> == 0x0700f007 ? _parent.body.as<gbx_control_list_column_list>.new_strings.num_texts :
          _parent.chunk_id.as<s4> == 0x0700f00a ? _parent.body.as<gbx_control_list_list_spacing>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.chunk_id.as<s4> == 0x0a005001 ? _parent.body.as<gbx_control_list_object_name>.new_strings.texts[_index].text :
          _parent.chunk_id.as<s4> == 0x0700f007 ? _parent.body.as<gbx_control_list_column_list>.new_strings.texts[_index].text :
          _parent.chunk_id.as<s4> == 0x0700f00a ? _parent.body.as<gbx_control_list_list_spacing>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_column_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      columns_counts:
        pos: 0
        type: value_count(_parent.columns[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.columns.size
      columns_finder:
        pos: 0
        type: value_finder(columns_counts)
      num_texts:
        value: columns_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.columns[columns_finder.places[_index].element].new_strings.texts[columns_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_list_column_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.unknown_2.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.unknown_2.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_list_spacing_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.style_name.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.style_name.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_object_name_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.name.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.name.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_control_list_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.can_hold_node and _parent.next_word == 0x0700f000) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_embedded_objects_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      models_counts:
        pos: 0
        type: value_count(_parent.models[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.models.size
      models_finder:
        pos: 0
        type: value_finder(models_counts)
      num_texts:
        value: models_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.models[models_finder.places[_index].element].new_strings.texts[models_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_genealogy_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.chunk_id.as<s4> == 0x0311d002 ? _parent.body.as<gbx_genealogy_zones>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.chunk_id.as<s4> == 0x0311d002 ? _parent.body.as<gbx_genealogy_zones>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_genealogy_column_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.next_word != -1) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_genealogy_genealogy_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_genealogy_terrain_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      columns_counts:
        pos: 0
        type: value_count(_parent.columns[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.columns.size
      columns_finder:
        pos: 0
        type: value_finder(columns_counts)
      num_texts:
        value: columns_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.columns[columns_finder.places[_index].element].new_strings.texts[columns_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_genealogy_zones_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      zones_counts:
        pos: 0
        type: value_count(_parent.zones[_index].num_new_strings)
        repeat: expr
        repeat-expr: _parent.zones.size
      zones_finder:
        pos: 0
        type: value_finder(zones_counts)
      up_to_zones:
        value: zones_finder.total.as<s4>
      num_texts:
        value: (up_to_zones + _parent.current_zone.num_new_strings).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_zones ? _parent.zones[zones_finder.places[_index].element].text :
          _parent.current_zone.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_appearance_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.model.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.model.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03092003 ? _parent.body.as<gbx_ghost_old_appearance>.new_strings.num_texts :
          _parent.key == 0x03092006 ? _parent.body.as<gbx_ghost_old_appearance>.new_strings.num_texts :
          _parent.key == 0x0309200d ? _parent.body.as<gbx_ghost_old_appearance>.new_strings.num_texts :
          _parent.key == 0x0309200e ? _parent.body.as<gbx_ghost_short_uid>.new_strings.num_texts :
          _parent.key == 0x03092010 ? _parent.body.as<gbx_ghost_validation_driven_map>.new_strings.num_texts :
          _parent.key == 0x03092011 ? _parent.body.as<gbx_ghost_validation_old_run>.new_strings.num_texts :
          _parent.key == 0x03092015 ? _parent.body.as<gbx_ghost_player_name>.new_strings.num_texts :
          _parent.key == 0x03092018 ? _parent.body.as<gbx_ghost_vehicle>.new_strings.num_texts :
          _parent.key == 0x03092019 ? _parent.body.as<gbx_ghost_validation_old_run>.new_strings.num_texts :
          _parent.key == 0x0303f003 ? 0 :
          _parent.key == 0x0303f004 ? 0 :
          _parent.key == 0x0303f005 ? 0 :
          _parent.key == 0x0303f006 ? 0 :
          _parent.key == 0x03092007 ? 0 :
          _parent.key == 0x0309200c ? 0 :
          _parent.key == 0x0309200f ? 0 :
          _parent.key == 0x03092012 ? 0 :
          _parent.key == 0x0309201c ? 0 :
          _parent.body.as<gbx_ghost_skippable>.new_strings.num_texts) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03092003 ? _parent.body.as<gbx_ghost_old_appearance>.new_strings.texts[_index].text :
          _parent.key == 0x03092006 ? _parent.body.as<gbx_ghost_old_appearance>.new_strings.texts[_index].text :
          _parent.key == 0x0309200d ? _parent.body.as<gbx_ghost_old_appearance>.new_strings.texts[_index].text :
          _parent.key == 0x0309200e ? _parent.body.as<gbx_ghost_short_uid>.new_strings.texts[_index].text :
          _parent.key == 0x03092010 ? _parent.body.as<gbx_ghost_validation_driven_map>.new_strings.texts[_index].text :
          _parent.key == 0x03092011 ? _parent.body.as<gbx_ghost_validation_old_run>.new_strings.texts[_index].text :
          _parent.key == 0x03092015 ? _parent.body.as<gbx_ghost_player_name>.new_strings.texts[_index].text :
          _parent.key == 0x03092018 ? _parent.body.as<gbx_ghost_vehicle>.new_strings.texts[_index].text :
          _parent.key == 0x03092019 ? _parent.body.as<gbx_ghost_validation_old_run>.new_strings.texts[_index].text :
          _parent.body.as<gbx_ghost_skippable>.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_file_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_old_appearance_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.model.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.model.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_player_name_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.name.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.name.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (
          _parent.has_index
            ? _parent.can_hold_node and (_parent.next_word == 0x03092000 or _parent.next_word == 0x2401b000)
            : _parent.first_word != 0xffffffff) ? _parent.node.new_strings.num_texts : 0).as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_short_uid_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.uid.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.uid.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_skippable_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          _parent.key == 0x03092000 ? _parent.body.as<gbx_ghost_appearance>.new_strings.num_texts :
          _parent.key == 0x03092025 ? _parent.body.as<gbx_ghost_validation_run>.new_strings.num_texts :
          _parent.key == 0x0309202d ? _parent.body.as<gbx_ghost_validation_run_context>.new_strings.num_texts :
          0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03092000 ? _parent.body.as<gbx_ghost_appearance>.new_strings.texts[_index].text :
          _parent.key == 0x03092025 ? _parent.body.as<gbx_ghost_validation_run>.new_strings.texts[_index].text :
          _parent.key == 0x0309202d ? _parent.body.as<gbx_ghost_validation_run_context>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_validation_driven_map_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.map_uid.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.map_uid.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_validation_input_log_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      controls_counts:
        pos: 0
        type: value_count(_parent.controls[_index].num_new_strings)
        repeat: expr
        repeat-expr: _parent.controls.size
      controls_finder:
        pos: 0
        type: value_finder(controls_counts)
      num_texts:
        value: controls_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.controls[controls_finder.places[_index].element].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_validation_old_run_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.duration != 0) ? _parent.inputs.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.inputs.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_validation_run_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.version >= 1 or _parent.duration != 0) ? _parent.inputs.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.inputs.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_validation_run_context_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.has_inputs != 0) ? _parent.inputs.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.inputs.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_ghost_vehicle_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.model.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.model.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_header_description_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.version < 3) ? _parent.ident.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.ident.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_header_identity_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_ident:
        value: _parent.ident.new_strings.num_texts.as<s4>
      up_to_decoration:
        value: '(up_to_ident + ((_parent.version >= 2) ? _parent.decoration.new_strings.num_texts : 0)).as<s4>'
      num_texts:
        value: '(up_to_decoration + ((_parent.version >= 11) ? _parent.title_id.num_new_strings : 0)).as<s4>'
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_ident ? _parent.ident.new_strings.texts[_index].text :
          _index < up_to_decoration ? (_parent.decoration.new_strings.texts[_index - up_to_ident].text) :
          _parent.title_id.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_header_replay_summary_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_ident:
        value: '(_parent.has_run ? _parent.ident.new_strings.num_texts : 0).as<s4>'
      num_texts:
        value: '(up_to_ident + ((_parent.version >= 8 and _parent.version < 9999) ? _parent.title_id.num_new_strings : 0)).as<s4>'
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_ident ? _parent.ident.new_strings.texts[_index].text :
          _parent.title_id.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_item_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_item_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.chunk_id.as<s4> == 0x03101002 ? _parent.body.as<gbx_item_item_placement>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.chunk_id.as<s4> == 0x03101002 ? _parent.body.as<gbx_item_item_placement>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_item_item_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      items_counts:
        pos: 0
        type: value_count(_parent.items[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.items.size
      items_finder:
        pos: 0
        type: value_finder(items_counts)
      num_texts:
        value: items_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.items[items_finder.places[_index].element].new_strings.texts[items_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_item_item_placement_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_model:
        value: _parent.model.num_new_strings.as<s4>
      up_to_collection:
        value: (up_to_model + _parent.collection.num_new_strings).as<s4>
      up_to_author:
        value: (up_to_collection + _parent.author.num_new_strings).as<s4>
      num_texts:
        value: (up_to_author + _parent.anchor.num_new_strings).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_model ? _parent.model.text :
          _index < up_to_collection ? _parent.collection.text :
          _index < up_to_author ? _parent.author.text :
          _parent.anchor.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_item_items_content_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.item_list.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.item_list.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x0304300f ? _parent.body.as<gbx_block_node_layout>.new_strings.num_texts :
          _parent.key == 0x03043013 ? _parent.body.as<gbx_block_layout>.new_strings.num_texts :
          _parent.key == 0x0304301f ? _parent.body.as<gbx_block_layout>.new_strings.num_texts :
          _parent.key == 0x0304300d ? _parent.body.as<gbx_map_info_vehicle>.new_strings.num_texts :
          _parent.key == 0x03043011 ? _parent.body.as<gbx_map_info_parameters>.new_strings.num_texts :
          _parent.key == 0x03043020 ? _parent.body.as<gbx_map_scene_old_clips>.new_strings.num_texts :
          _parent.key == 0x03043021 ? _parent.body.as<gbx_map_scene_old_clips>.new_strings.num_texts :
          _parent.key == 0x03043026 ? _parent.body.as<gbx_map_scene_global_clip>.new_strings.num_texts :
          _parent.key == 0x03043049 ? _parent.body.as<gbx_map_scene_clips>.new_strings.num_texts :
          _parent.key == 0x03043012 ? 0 :
          _parent.key == 0x03043023 ? 0 :
          _parent.key == 0x03043025 ? 0 :
          _parent.key == 0x0304302a ? 0 :
          _parent.key == 0x03043024 ? 0 :
          _parent.key == 0x03043027 ? 0 :
          _parent.key == 0x03043028 ? 0 :
          _parent.key == 0x0304301a ? 0 :
          _parent.key == 0x0304301b ? 0 :
          _parent.key == 0x0304301d ? 0 :
          _parent.key == 0x0304301e ? 0 :
          _parent.key == 0x03043022 ? 0 :
          _parent.key == 0x03043055 ? 0 :
          _parent.body.as<gbx_map_skippable>.new_strings.num_texts) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x0304300f ? _parent.body.as<gbx_block_node_layout>.new_strings.texts[_index].text :
          _parent.key == 0x03043013 ? _parent.body.as<gbx_block_layout>.new_strings.texts[_index].text :
          _parent.key == 0x0304301f ? _parent.body.as<gbx_block_layout>.new_strings.texts[_index].text :
          _parent.key == 0x0304300d ? _parent.body.as<gbx_map_info_vehicle>.new_strings.texts[_index].text :
          _parent.key == 0x03043011 ? _parent.body.as<gbx_map_info_parameters>.new_strings.texts[_index].text :
          _parent.key == 0x03043020 ? _parent.body.as<gbx_map_scene_old_clips>.new_strings.texts[_index].text :
          _parent.key == 0x03043021 ? _parent.body.as<gbx_map_scene_old_clips>.new_strings.texts[_index].text :
          _parent.key == 0x03043026 ? _parent.body.as<gbx_map_scene_global_clip>.new_strings.texts[_index].text :
          _parent.key == 0x03043049 ? _parent.body.as<gbx_map_scene_clips>.new_strings.texts[_index].text :
          _parent.body.as<gbx_map_skippable>.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_info_parameters_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_block_stock:
        value: _parent.block_stock.new_strings.num_texts.as<s4>
      num_texts:
        value: (up_to_block_stock + _parent.parameters.new_strings.num_texts).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_block_stock ? _parent.block_stock.new_strings.texts[_index].text :
          _parent.parameters.new_strings.texts[_index - up_to_block_stock].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_info_title_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.title_id.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.title_id.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_info_vehicle_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.model.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.model.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_other_card_events_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      events_counts:
        pos: 0
        type: value_count(_parent.events[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.events.size
      events_finder:
        pos: 0
        type: value_finder(events_counts)
      num_texts:
        value: events_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.events[events_finder.places[_index].element].new_strings.texts[events_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_scene_clips_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_intro:
        value: _parent.intro.new_strings.num_texts.as<s4>
      up_to_podium:
        value: (up_to_intro + _parent.podium.new_strings.num_texts).as<s4>
      up_to_in_game:
        value: (up_to_podium + _parent.in_game.new_strings.num_texts).as<s4>
      up_to_end_race:
        value: (up_to_in_game + _parent.end_race.new_strings.num_texts).as<s4>
      num_texts:
        value: '(up_to_end_race + ((_parent.version >= 2) ? _parent.ambiance.new_strings.num_texts : 0)).as<s4>'
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_intro ? _parent.intro.new_strings.texts[_index].text :
          _index < up_to_podium ? (_parent.podium.new_strings.texts[_index - up_to_intro].text) :
          _index < up_to_in_game ? (_parent.in_game.new_strings.texts[_index - up_to_podium].text) :
          _index < up_to_end_race ? (_parent.end_race.new_strings.texts[_index - up_to_in_game].text) :
          _parent.ambiance.new_strings.texts[_index - up_to_end_race].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_scene_global_clip_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.clip.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.clip.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_scene_old_clips_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_intro:
        value: _parent.intro.new_strings.num_texts.as<s4>
      up_to_unknown_1:
        value: '(up_to_intro + (_parent.has_extra_slots ? _parent.unknown_1.new_strings.num_texts : 0)).as<s4>'
      up_to_unknown_2:
        value: '(up_to_unknown_1 + (_parent.has_extra_slots ? _parent.unknown_2.new_strings.num_texts : 0)).as<s4>'
      up_to_in_game:
        value: (up_to_unknown_2 + _parent.in_game.new_strings.num_texts).as<s4>
      num_texts:
        value: (up_to_in_game + _parent.end_race.new_strings.num_texts).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_intro ? _parent.intro.new_strings.texts[_index].text :
          _index < up_to_unknown_1 ? (_parent.unknown_1.new_strings.texts[_index - up_to_intro].text) :
          _index < up_to_unknown_2 ? (_parent.unknown_2.new_strings.texts[_index - up_to_unknown_1].text) :
          _index < up_to_in_game ? (_parent.in_game.new_strings.texts[_index - up_to_unknown_2].text) :
          _parent.end_race.new_strings.texts[_index - up_to_in_game].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_map_skippable_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          _parent.key == 0x03043048 ? _parent.body.as<gbx_block_baked_blocks>.new_strings.num_texts :
          _parent.key == 0x03043051 ? _parent.body.as<gbx_map_info_title>.new_strings.num_texts :
          _parent.key == 0x03043038 ? _parent.body.as<gbx_map_other_card_events>.new_strings.num_texts :
          _parent.key == 0x3f001001 ? _parent.body.as<gbx_unlimiter>.new_strings.num_texts :
          _parent.key == 0x3f001002 ? _parent.body.as<gbx_unlimiter>.new_strings.num_texts :
          _parent.key == 0x3f001003 ? _parent.body.as<gbx_unlimiter>.new_strings.num_texts :
          0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03043048 ? _parent.body.as<gbx_block_baked_blocks>.new_strings.texts[_index].text :
          _parent.key == 0x03043051 ? _parent.body.as<gbx_map_info_title>.new_strings.texts[_index].text :
          _parent.key == 0x03043038 ? _parent.body.as<gbx_map_other_card_events>.new_strings.texts[_index].text :
          _parent.key == 0x3f001001 ? _parent.body.as<gbx_unlimiter>.new_strings.texts[_index].text :
          _parent.key == 0x3f001002 ? _parent.body.as<gbx_unlimiter>.new_strings.texts[_index].text :
          _parent.key == 0x3f001003 ? _parent.body.as<gbx_unlimiter>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_block_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03084003 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.num_texts :
          _parent.key == 0x03084004 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.num_texts :
          _parent.key == 0x03084005 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.num_texts :
          _parent.key == 0x03084006 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.num_texts :
          _parent.key == 0x03084007 ? _parent.body.as<gbx_media_camera_game_camera>.new_strings.num_texts :
          _parent.key == 0x0307d000 ? _parent.body.as<gbx_media_overlay_user_interface>.new_strings.num_texts :
          _parent.key == 0x030e5001 ? _parent.body.as<gbx_media_recording_old_ghost_playback>.new_strings.num_texts :
          _parent.key == 0x030e5002 ? _parent.body.as<gbx_media_recording_ghost_playback>.new_strings.num_texts :
          _parent.key == 0x0329f000 ? _parent.body.as<gbx_media_recording_entity_block>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03084003 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.texts[_index].text :
          _parent.key == 0x03084004 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.texts[_index].text :
          _parent.key == 0x03084005 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.texts[_index].text :
          _parent.key == 0x03084006 ? _parent.body.as<gbx_media_camera_named_game_camera>.new_strings.texts[_index].text :
          _parent.key == 0x03084007 ? _parent.body.as<gbx_media_camera_game_camera>.new_strings.texts[_index].text :
          _parent.key == 0x0307d000 ? _parent.body.as<gbx_media_overlay_user_interface>.new_strings.texts[_index].text :
          _parent.key == 0x030e5001 ? _parent.body.as<gbx_media_recording_old_ghost_playback>.new_strings.texts[_index].text :
          _parent.key == 0x030e5002 ? _parent.body.as<gbx_media_recording_ghost_playback>.new_strings.texts[_index].text :
          _parent.key == 0x0329f000 ? _parent.body.as<gbx_media_recording_entity_block>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_block_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (
          _parent.can_hold_node and (_parent.next_word & 0xfff) == 0 and (_parent.next_word >> 24 == 0x03 or
          _parent.next_word >> 24 == 0x24)) ? _parent.node.new_strings.num_texts : 0).as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_camera_game_camera_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.version <= 1) ? _parent.view_name.num_new_strings : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.view_name.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_camera_named_game_camera_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.view_name.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.view_name.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03079002 ? _parent.body.as<gbx_media_clip_track_list>.new_strings.num_texts :
          _parent.key == 0x03079003 ? _parent.body.as<gbx_media_clip_track_list>.new_strings.num_texts :
          _parent.key == 0x03079005 ? _parent.body.as<gbx_media_clip_track_list>.new_strings.num_texts :
          _parent.key == 0x0307900d ? _parent.body.as<gbx_media_clip_clip_content>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03079002 ? _parent.body.as<gbx_media_clip_track_list>.new_strings.texts[_index].text :
          _parent.key == 0x03079003 ? _parent.body.as<gbx_media_clip_track_list>.new_strings.texts[_index].text :
          _parent.key == 0x03079005 ? _parent.body.as<gbx_media_clip_track_list>.new_strings.texts[_index].text :
          _parent.key == 0x0307900d ? _parent.body.as<gbx_media_clip_clip_content>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_clip_content_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      tracks_counts:
        pos: 0
        type: value_count(_parent.tracks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.tracks.size
      tracks_finder:
        pos: 0
        type: value_finder(tracks_counts)
      num_texts:
        value: tracks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.tracks[tracks_finder.places[_index].element].new_strings.texts[tracks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_group_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_group_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x0307a001 ? _parent.body.as<gbx_media_clip_group_clip_list>.new_strings.num_texts :
          _parent.key == 0x0307a002 ? _parent.body.as<gbx_media_clip_group_clip_list>.new_strings.num_texts :
          _parent.key == 0x0307a003 ? _parent.body.as<gbx_media_clip_group_clip_list>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x0307a001 ? _parent.body.as<gbx_media_clip_group_clip_list>.new_strings.texts[_index].text :
          _parent.key == 0x0307a002 ? _parent.body.as<gbx_media_clip_group_clip_list>.new_strings.texts[_index].text :
          _parent.key == 0x0307a003 ? _parent.body.as<gbx_media_clip_group_clip_list>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_group_clip_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      clips_counts:
        pos: 0
        type: value_count(_parent.clips[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.clips.size
      clips_finder:
        pos: 0
        type: value_finder(clips_counts)
      num_texts:
        value: clips_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.clips[clips_finder.places[_index].element].new_strings.texts[clips_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_group_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.can_hold_node and (_parent.next_word == 0x0307a000 or _parent.next_word == 0x24077000)) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.can_hold_node and (_parent.next_word == 0x03079000 or _parent.next_word == 0x24076000)) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_clip_track_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      tracks_counts:
        pos: 0
        type: value_count(_parent.tracks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.tracks.size
      tracks_finder:
        pos: 0
        type: value_finder(tracks_counts)
      num_texts:
        value: tracks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.tracks[tracks_finder.places[_index].element].new_strings.texts[tracks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_overlay_user_interface_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.controls.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.controls.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_recording_entity_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.version >= 3) ? _parent.model.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.model.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_recording_ghost_playback_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.ghost.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.ghost.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_recording_old_ghost_playback_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.ghost.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.ghost.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_track_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_track_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03078001 ? _parent.body.as<gbx_media_track_track_blocks>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03078001 ? _parent.body.as<gbx_media_track_track_blocks>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_track_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (
          _parent.can_hold_node and (_parent.next_word == 0x03078000 or _parent.next_word == 0x0307b000 or
          _parent.next_word == 0x24061000 or _parent.next_word == 0x24062000)) ? _parent.node.new_strings.num_texts : 0).as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_media_track_track_blocks_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      blocks_counts:
        pos: 0
        type: value_count(_parent.blocks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.blocks.size
      blocks_finder:
        pos: 0
        type: value_finder(blocks_counts)
      num_texts:
        value: blocks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.blocks[blocks_finder.places[_index].element].new_strings.texts[blocks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_parameters_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_parameters_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x0305b00d ? _parent.body.as<gbx_parameters_validation>.new_strings.num_texts :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x0305b00d ? _parent.body.as<gbx_parameters_validation>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_parameters_ref_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.can_hold_node and (_parent.next_word == 0x0305b000 or _parent.next_word == 0x2400c000)) ? _parent.node.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.node.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_parameters_validation_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.ghost.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.ghost.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_parameters_validation_content_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.ghost.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.ghost.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03093004 ? _parent.body.as<gbx_replay_ghost_list>.new_strings.num_texts :
          _parent.key == 0x0309300c ? _parent.body.as<gbx_replay_edited_clip>.new_strings.num_texts :
          _parent.key == 0x0309300d ? _parent.body.as<gbx_replay_driven_inputs>.new_strings.num_texts :
          _parent.key == 0x0309300e ? _parent.body.as<gbx_replay_race_event_block>.new_strings.num_texts :
          _parent.key == 0x03093010 ? _parent.body.as<gbx_replay_race_event_block>.new_strings.num_texts :
          _parent.key == 0x03093014 ? _parent.body.as<gbx_replay_ghost_list>.new_strings.num_texts :
          _parent.key == 0x03093015 ? _parent.body.as<gbx_replay_edited_clip>.new_strings.num_texts :
          _parent.key == 0x03093002 ? 0 :
          _parent.key == 0x03093003 ? 0 :
          _parent.key == 0x03093005 ? 0 :
          _parent.key == 0x03093011 ? 0 :
          _parent.key == 0x03093024 ? 0 :
          _parent.body.as<gbx_replay_skippable>.new_strings.num_texts) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03093004 ? _parent.body.as<gbx_replay_ghost_list>.new_strings.texts[_index].text :
          _parent.key == 0x0309300c ? _parent.body.as<gbx_replay_edited_clip>.new_strings.texts[_index].text :
          _parent.key == 0x0309300d ? _parent.body.as<gbx_replay_driven_inputs>.new_strings.texts[_index].text :
          _parent.key == 0x0309300e ? _parent.body.as<gbx_replay_race_event_block>.new_strings.texts[_index].text :
          _parent.key == 0x03093010 ? _parent.body.as<gbx_replay_race_event_block>.new_strings.texts[_index].text :
          _parent.key == 0x03093014 ? _parent.body.as<gbx_replay_ghost_list>.new_strings.texts[_index].text :
          _parent.key == 0x03093015 ? _parent.body.as<gbx_replay_edited_clip>.new_strings.texts[_index].text :
          _parent.body.as<gbx_replay_skippable>.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_driven_inputs_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.duration != 0) ? _parent.inputs.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.inputs.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_edited_clip_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.clip.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.clip.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_ghost_list_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      ghosts_counts:
        pos: 0
        type: value_count(_parent.ghosts[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.ghosts.size
      ghosts_finder:
        pos: 0
        type: value_finder(ghosts_counts)
      num_texts:
        value: ghosts_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.ghosts[ghosts_finder.places[_index].element].new_strings.texts[ghosts_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_race_event_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.block.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.block.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_race_parameters_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.parameters.new_strings.num_texts.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.parameters.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_skippable_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          _parent.key == 0x03093018 ? _parent.body.as<gbx_replay_title_and_author>.new_strings.num_texts :
          _parent.key == 0x03093029 ? _parent.body.as<gbx_replay_race_parameters>.new_strings.num_texts :
          0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.key == 0x03093018 ? _parent.body.as<gbx_replay_title_and_author>.new_strings.texts[_index].text :
          _parent.key == 0x03093029 ? _parent.body.as<gbx_replay_race_parameters>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_replay_title_and_author_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: _parent.title_id.num_new_strings.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.title_id.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_triggers:
        value: '(_parent.is_past_scripts ? _parent.triggers.new_strings.num_texts : 0).as<s4>'
      vehicles_counts:
        pos: 0
        type: value_count(_parent.vehicles[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: '_parent.is_past_assets ? _parent.vehicles.size : 0'
      vehicles_finder:
        pos: 0
        type: value_finder(vehicles_counts)
      up_to_vehicles:
        value: (up_to_triggers + vehicles_finder.total).as<s4>
      blocks_counts:
        pos: 0
        type: value_count(_parent.blocks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: '_parent.has_blocks ? _parent.blocks.size : 0'
      blocks_finder:
        pos: 0
        type: value_finder(blocks_counts)
      num_texts:
        value: (up_to_vehicles + blocks_finder.total).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_triggers ? _parent.triggers.new_strings.texts[_index].text :
          _index < up_to_vehicles ? (_parent.vehicles[vehicles_finder.places[_index - up_to_triggers].element].new_strings.texts[vehicles_finder.places[_index - up_to_triggers].offset].text) :
          _parent.blocks[blocks_finder.places[_index - up_to_vehicles].element].new_strings.texts[blocks_finder.places[_index - up_to_vehicles].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_external_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_name:
        value: _parent.name.num_new_strings.as<s4>
      num_texts:
        value: (up_to_name + _parent.author.num_new_strings).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_name ? _parent.name.text :
          _parent.author.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_game_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      up_to_name:
        value: _parent.name.num_new_strings.as<s4>
      up_to_collection:
        value: (up_to_name + _parent.collection.num_new_strings).as<s4>
      num_texts:
        value: '(up_to_collection + (_parent.has_skin ? _parent.author.num_new_strings : 0)).as<s4>'
      texts:
        pos: 0
        type: |-
          defined_string(
          _index < up_to_name ? _parent.name.text :
          _index < up_to_collection ? _parent.collection.text :
          _parent.author.text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_parameter_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: '((_parent.takes_curve and not _parent.is_scaling) ? _parent.curve.new_strings.num_texts : 0).as<s4>'
      texts:
        pos: 0
        type: defined_string(_parent.curve.new_strings.texts[_index].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_parameter_curve_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_texts:
        value: chunks_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.chunks[chunks_finder.places[_index].element].new_strings.texts[chunks_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_parameter_curve_chunk_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.chunk_id.as<s4> == 0x05002003 ? _parent.body.as<gbx_common_id>.num_new_strings :
          0) : 0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.chunk_id.as<s4> == 0x05002003 ? _parent.body.as<gbx_common_id>.text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_parameter_set_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      parameters_counts:
        pos: 0
        type: value_count(_parent.parameters[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.parameters.size
      parameters_finder:
        pos: 0
        type: value_finder(parameters_counts)
      num_texts:
        value: parameters_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.parameters[parameters_finder.places[_index].element].new_strings.texts[parameters_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_placed_block_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      num_texts:
        value: |-
          (
          _parent.kind == gbx_unlimiter_block_kind::game ? _parent.body.as<gbx_unlimiter_game_block>.new_strings.num_texts :
          _parent.kind == gbx_unlimiter_block_kind::external ? _parent.body.as<gbx_unlimiter_external_block>.new_strings.num_texts :
          0).as<s4>
      texts:
        pos: 0
        type: |-
          defined_string(
          _parent.kind == gbx_unlimiter_block_kind::game ? _parent.body.as<gbx_unlimiter_game_block>.new_strings.texts[_index].text :
          _parent.kind == gbx_unlimiter_block_kind::external ? _parent.body.as<gbx_unlimiter_external_block>.new_strings.texts[_index].text :
          texts[0].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_unlimiter_triggers_strings:
    -webide-representation: '{num_texts:dec} strings'
    instances:
      parameter_sets_counts:
        pos: 0
        type: value_count(_parent.parameter_sets[_index].new_strings.num_texts)
        repeat: expr
        repeat-expr: _parent.parameter_sets.size
      parameter_sets_finder:
        pos: 0
        type: value_finder(parameter_sets_counts)
      num_texts:
        value: parameter_sets_finder.total.as<s4>
      texts:
        pos: 0
        type: defined_string(_parent.parameter_sets[parameter_sets_finder.places[_index].element].new_strings.texts[parameter_sets_finder.places[_index].offset].text)
        repeat: expr
        repeat-expr: num_texts
  gbx_clip_file_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_refs:
        value: chunks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.chunks[chunks_finder.places[_index].element].new_ghost_refs.refs[chunks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_block_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_refs:
        value: chunks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.chunks[chunks_finder.places[_index].element].new_ghost_refs.refs[chunks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_block_chunk_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x030e5001 ? _parent.body.as<gbx_media_recording_old_ghost_playback>.new_ghost_refs.num_refs :
          _parent.key == 0x030e5002 ? _parent.body.as<gbx_media_recording_ghost_playback>.new_ghost_refs.num_refs :
          0) : 0).as<s4>
      refs:
        pos: 0
        type: |-
          listed_ghost_ref(
          _parent.key == 0x030e5001 ? _parent.body.as<gbx_media_recording_old_ghost_playback>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x030e5002 ? _parent.body.as<gbx_media_recording_ghost_playback>.new_ghost_refs.refs[_index].ref :
          refs[0].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_block_ref_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: |-
          (
          (
          _parent.can_hold_node and (_parent.next_word & 0xfff) == 0 and (_parent.next_word >> 24 == 0x03 or
          _parent.next_word >> 24 == 0x24)) ? _parent.node.new_ghost_refs.num_refs : 0).as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.node.new_ghost_refs.refs[_index].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_clip_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_refs:
        value: chunks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.chunks[chunks_finder.places[_index].element].new_ghost_refs.refs[chunks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_clip_chunk_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03079002 ? _parent.body.as<gbx_media_clip_track_list>.new_ghost_refs.num_refs :
          _parent.key == 0x03079003 ? _parent.body.as<gbx_media_clip_track_list>.new_ghost_refs.num_refs :
          _parent.key == 0x03079005 ? _parent.body.as<gbx_media_clip_track_list>.new_ghost_refs.num_refs :
          _parent.key == 0x0307900d ? _parent.body.as<gbx_media_clip_clip_content>.new_ghost_refs.num_refs :
          0) : 0).as<s4>
      refs:
        pos: 0
        type: |-
          listed_ghost_ref(
          _parent.key == 0x03079002 ? _parent.body.as<gbx_media_clip_track_list>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x03079003 ? _parent.body.as<gbx_media_clip_track_list>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x03079005 ? _parent.body.as<gbx_media_clip_track_list>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x0307900d ? _parent.body.as<gbx_media_clip_clip_content>.new_ghost_refs.refs[_index].ref :
          refs[0].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_clip_clip_content_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      tracks_counts:
        pos: 0
        type: value_count(_parent.tracks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.tracks.size
      tracks_finder:
        pos: 0
        type: value_finder(tracks_counts)
      num_refs:
        value: tracks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.tracks[tracks_finder.places[_index].element].new_ghost_refs.refs[tracks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_clip_ref_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: '((_parent.can_hold_node and (_parent.next_word == 0x03079000 or _parent.next_word == 0x24076000)) ? _parent.node.new_ghost_refs.num_refs : 0).as<s4>'
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.node.new_ghost_refs.refs[_index].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_clip_track_list_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      tracks_counts:
        pos: 0
        type: value_count(_parent.tracks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.tracks.size
      tracks_finder:
        pos: 0
        type: value_finder(tracks_counts)
      num_refs:
        value: tracks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.tracks[tracks_finder.places[_index].element].new_ghost_refs.refs[tracks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_recording_ghost_playback_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: _parent.ghost.num_new_ghost_refs.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.ghost)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_recording_old_ghost_playback_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: _parent.ghost.num_new_ghost_refs.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.ghost)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_track_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_refs:
        value: chunks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.chunks[chunks_finder.places[_index].element].new_ghost_refs.refs[chunks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_track_chunk_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03078001 ? _parent.body.as<gbx_media_track_track_blocks>.new_ghost_refs.num_refs :
          0) : 0).as<s4>
      refs:
        pos: 0
        type: |-
          listed_ghost_ref(
          _parent.key == 0x03078001 ? _parent.body.as<gbx_media_track_track_blocks>.new_ghost_refs.refs[_index].ref :
          refs[0].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_track_ref_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: |-
          (
          (
          _parent.can_hold_node and (_parent.next_word == 0x03078000 or _parent.next_word == 0x0307b000 or
          _parent.next_word == 0x24061000 or _parent.next_word == 0x24062000)) ? _parent.node.new_ghost_refs.num_refs : 0).as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.node.new_ghost_refs.refs[_index].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_media_track_track_blocks_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      blocks_counts:
        pos: 0
        type: value_count(_parent.blocks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.blocks.size
      blocks_finder:
        pos: 0
        type: value_finder(blocks_counts)
      num_refs:
        value: blocks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.blocks[blocks_finder.places[_index].element].new_ghost_refs.refs[blocks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_replay_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      chunks_counts:
        pos: 0
        type: value_count(_parent.chunks[_index].new_ghost_refs.num_refs)
        repeat: expr
        repeat-expr: _parent.chunks.size
      chunks_finder:
        pos: 0
        type: value_finder(chunks_counts)
      num_refs:
        value: chunks_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.chunks[chunks_finder.places[_index].element].new_ghost_refs.refs[chunks_finder.places[_index].offset].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_replay_chunk_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: |-
          (
          (_parent.chunk_id != 0xfacade01) ? (
          _parent.key == 0x03093004 ? _parent.body.as<gbx_replay_ghost_list>.new_ghost_refs.num_refs :
          _parent.key == 0x0309300c ? _parent.body.as<gbx_replay_edited_clip>.new_ghost_refs.num_refs :
          _parent.key == 0x03093014 ? _parent.body.as<gbx_replay_ghost_list>.new_ghost_refs.num_refs :
          _parent.key == 0x03093015 ? _parent.body.as<gbx_replay_edited_clip>.new_ghost_refs.num_refs :
          0) : 0).as<s4>
      refs:
        pos: 0
        type: |-
          listed_ghost_ref(
          _parent.key == 0x03093004 ? _parent.body.as<gbx_replay_ghost_list>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x0309300c ? _parent.body.as<gbx_replay_edited_clip>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x03093014 ? _parent.body.as<gbx_replay_ghost_list>.new_ghost_refs.refs[_index].ref :
          _parent.key == 0x03093015 ? _parent.body.as<gbx_replay_edited_clip>.new_ghost_refs.refs[_index].ref :
          refs[0].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_replay_edited_clip_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      num_refs:
        value: _parent.clip.new_ghost_refs.num_refs.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.clip.new_ghost_refs.refs[_index].ref)
        repeat: expr
        repeat-expr: num_refs
  gbx_replay_ghost_list_ghost_refs:
    -webide-representation: '{num_refs:dec} ghost refs'
    instances:
      ghosts_counts:
        pos: 0
        type: value_count(_parent.ghosts[_index].num_new_ghost_refs)
        repeat: expr
        repeat-expr: _parent.ghosts.size
      ghosts_finder:
        pos: 0
        type: value_finder(ghosts_counts)
      num_refs:
        value: ghosts_finder.total.as<s4>
      refs:
        pos: 0
        type: listed_ghost_ref(_parent.ghosts[ghosts_finder.places[_index].element])
        repeat: expr
        repeat-expr: num_refs
enums:
  gbx_common_collection_id:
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
  gbx_common_map_kind:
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
  gbx_common_play_mode:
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
  gbx_header_game_class:
    0x03001000:
      id: title
      -orig-id: CGameManiaTitle
    0x03033000:
      id: collection
      -orig-id: CGameCtnCollection
    0x03038000:
      id: decoration
      -orig-id: CGameCtnDecoration
    0x03043000:
      id: map
      -orig-id: CGameCtnChallenge
    0x0304f000:
      id: flat_block
      -orig-id: CGameCtnBlockInfoFlat
    0x03050000:
      id: frontier_block
      -orig-id: CGameCtnBlockInfoFrontier
    0x03051000:
      id: classic_block
      -orig-id: CGameCtnBlockInfoClassic
    0x03052000:
      id: road_block
      -orig-id: CGameCtnBlockInfoRoad
    0x03053000:
      id: clip_block
      -orig-id: CGameCtnBlockInfoClip
    0x03054000:
      id: slope_block
      -orig-id: CGameCtnBlockInfoSlope
    0x03055000:
      id: pylon_block
      -orig-id: CGameCtnBlockInfoPylon
    0x03056000:
      id: asymmetric_block
      -orig-id: CGameCtnBlockInfoRectAsym
    0x03079000:
      id: clip
      -orig-id: CGameCtnMediaClip
    0x0307a000:
      id: clip_group
      -orig-id: CGameCtnMediaClipGroup
    0x0308c000:
      id: player_profile
      -orig-id: CGamePlayerProfile
    0x0308d000:
      id: player_score
      -orig-id: CGamePlayerScore
    0x03090000:
      id: campaign
      -orig-id: CGameCtnCampaign
    0x03092000:
      id: ghost
      -orig-id: CGameCtnGhost
    0x03093000:
      id: replay
      -orig-id: CGameCtnReplayRecord
    0x0310d000:
      id: macroblock
      -orig-id: CGameCtnMacroBlockInfo
    0x0314c000:
      id: transition_block
      -orig-id: CGameCtnBlockInfoTransition
    0x031b7000:
      id: user_file_list
      -orig-id: CGameUserFileList
    0x031cc000:
      id: user_profile
      -orig-id: CGameUserProfile
    0x03262000:
      id: launched_checkpoints
      -orig-id: CGameSaveLaunchedCheckpoints
    0x06022000:
      id: lightmap_cache
      -orig-id: CHmsLightMapCache
    0x09003000:
      id: crystal
      -orig-id: CPlugCrystal
    0x09005000:
      id: solid
      -orig-id: CPlugSolid
    0x0900c000:
      id: shape
      -orig-id: CPlugSurface
    0x09011000:
      id: texture
      -orig-id: CPlugBitmap
    0x09079000:
      id: material
      -orig-id: CPlugMaterial
    0x090bb000:
      id: mesh
      -orig-id: CPlugSolid2Model
    0x09144000:
      id: moving_object
      -orig-id: CPlugDynaObjectModel
    0x09145000:
      id: prefab
      -orig-id: CPlugPrefab
    0x09159000:
      id: static_object
      -orig-id: CPlugStaticObjectModel
    0x0b005000:
      id: system_config
      -orig-id: CSystemConfig
    0x2e002000:
      id: item
      -orig-id: CGameItemModel
    0x2e008000:
      id: action
      -orig-id: CGameActionModel
  gbx_header_editor_mode:
    0:
      id: advanced
      -orig-id: Advanced
    1:
      id: simple
      -orig-id: Simple
    2:
      id: has_ghost_blocks
      -orig-id: HasGhostBlocks
    4:
      id: gamepad
      -orig-id: Gamepad
  gbx_header_storage:
    66: binary
    84: text
  gbx_header_compression:
    67: compressed
    85: uncompressed
  gbx_map_ignored_chunk:
    0x03043038: chunk_038
    0x0304303a: chunk_03a
    0x03043041: chunk_041
    0x0304304d: chunk_04d
    0x0304304e: chunk_04e
    0x03043057: chunk_057
    0x0304305c: chunk_05c
    0x0304305d: chunk_05d
    0x0304305e: chunk_05e
    0x03043060: chunk_060
    0x03043061: chunk_061
    0x03043064: chunk_064
    0x03043067: chunk_067
  gbx_collector_waypoint_type:
    0: start
    1: finish
    2: checkpoint
    3: none
    4: start_finish
    5: dispenser
  gbx_map_elements_color:
    0: none
    1: white
    2: green
    3: blue
    4: red
    5: black
  gbx_map_elements_lightmap_quality:
    0: normal
    1: high
    2: very_high
    3: highest
    4: low
    5: very_low
    6: lowest
  gbx_map_scene_palette:
    0: classic
    1: stunt
    2: red
    3: orange
    4: yellow
    5: lime
    6: green
    7: cyan
    8: blue
    9: purple
    10: pink
    11: white
    12: black
  gbx_script_metadata_type_kind:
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
  gbx_unlimiter_visibility:
    0: everything
    1: sky_only
    2: background
    3: nothing
  gbx_unlimiter_action_kind:
    0: parameter_set
    1: clip_script
    2: angel_script
  gbx_unlimiter_condition_kind:
    0: media_tracker
    1: angel_script
  gbx_unlimiter_block_kind:
    0: game
    1: trigger
    2: external
    3: embedded
  gbx_unlimiter_spawn_mode:
    0: unchanged
    1: manual
    2: automatic
  gbx_unlimiter_respawn_mode:
    0: unchanged
    1: allowed
    2: forbidden
  gbx_unlimiter_activation_mode:
    0: unchanged
    1: disabled
    2: manual
  gbx_media_block_block_class:
    0x03024000:
      id: stereo_3d
      -orig-id: CGameCtnMediaBlock3dStereo
    0x03029000:
      id: triangles
      -orig-id: CGameCtnMediaBlockTriangles
    0x0304b000:
      id: triangles_2d
      -orig-id: CGameCtnMediaBlockTriangles2D
    0x0304c000:
      id: triangles_3d
      -orig-id: CGameCtnMediaBlockTriangles3D
    0x0307d000:
      id: user_interface
      -orig-id: CGameCtnMediaBlockUi
    0x03080000:
      id: colors
      -orig-id: CGameCtnMediaBlockFxColors
    0x03081000:
      id: depth_blur
      -orig-id: CGameCtnMediaBlockFxBlurDepth
    0x03082000:
      id: motion_blur
      -orig-id: CGameCtnMediaBlockFxBlurMotion
    0x03083000:
      id: bloom
      -orig-id: CGameCtnMediaBlockFxBloom
    0x03084000:
      id: game_camera
      -orig-id: CGameCtnMediaBlockCameraGame
    0x03085000:
      id: time
      -orig-id: CGameCtnMediaBlockTime
    0x0309f000:
      id: simple_camera
      -orig-id: CGameCtnMediaBlockCameraSimple
    0x030a0000:
      id: orbital_camera
      -orig-id: CGameCtnMediaBlockCameraOrbital
    0x030a1000:
      id: path_camera
      -orig-id: CGameCtnMediaBlockCameraPath
    0x030a2000:
      id: custom_camera
      -orig-id: CGameCtnMediaBlockCameraCustom
    0x030a4000:
      id: camera_shake
      -orig-id: CGameCtnMediaBlockCameraEffectShake
    0x030a5000:
      id: image
      -orig-id: CGameCtnMediaBlockImage
    0x030a6000:
      id: music_volume
      -orig-id: CGameCtnMediaBlockMusicEffect
    0x030a7000:
      id: sound
      -orig-id: CGameCtnMediaBlockSound
    0x030a8000:
      id: text
      -orig-id: CGameCtnMediaBlockText
    0x030a9000:
      id: trails
      -orig-id: CGameCtnMediaBlockTrails
    0x030ab000:
      id: fade
      -orig-id: CGameCtnMediaBlockTransitionFade
    0x030c0000:
      id: lightmap
      -orig-id: CGameCtnMediaBlockLightmap
    0x030e5000:
      id: ghost
      -orig-id: CGameCtnMediaBlockGhost
    0x030eb000:
      id: spectators
      -orig-id: CGameCtnMediaBlockSpectators
    0x03126000:
      id: depth_of_field
      -orig-id: CGameCtnMediaBlockDOF
    0x03127000:
      id: tone_mapping
      -orig-id: CGameCtnMediaBlockToneMapping
    0x03128000:
      id: hdr_bloom
      -orig-id: CGameCtnMediaBlockBloomHdr
    0x03129000:
      id: time_speed
      -orig-id: CGameCtnMediaBlockTimeSpeed
    0x0312a000:
      id: manialink
      -orig-id: CGameCtnMediaBlockManialink
    0x03133000:
      id: vehicle_light
      -orig-id: CGameCtnMediaBlockVehicleLight
    0x03139000:
      id: camera_map
      -orig-id: CGameCtnMediaBlockFxCameraMap
    0x03145000:
      id: shoot
      -orig-id: CGameCtnMediaBlockShoot
    0x0314a000:
      id: skeleton
      -orig-id: CGameCtnMediaBlockSkel
    0x03161000:
      id: camera_script
      -orig-id: CGameCtnMediaBlockCameraEffectScript
    0x03165000:
      id: dirty_lens
      -orig-id: CGameCtnMediaBlockDirtyLens
    0x03166000:
      id: inertial_tracking
      -orig-id: CGameCtnMediaBlockCameraEffectInertialTracking
    0x03169000:
      id: bullets
      -orig-id: CGameCtnMediaBlockBulletFx
    0x0316a000:
      id: character
      -orig-id: CGameCtnMediaBlockCharVis
    0x0316c000:
      id: capturable_coloring
      -orig-id: CGameCtnMediaBlockColoringCapturable
    0x0316d000:
      id: camera_blend
      -orig-id: CGameCtnMediaBlockFxCameraBlend
    0x03172000:
      id: base_coloring
      -orig-id: CGameCtnMediaBlockColoringBase
    0x03186000:
      id: color_grading
      -orig-id: CGameCtnMediaBlockColorGrading
    0x03188000:
      id: scenery
      -orig-id: CGameCtnMediaBlockScenery
    0x03195000:
      id: game_interface
      -orig-id: CGameCtnMediaBlockInterface
    0x03196000:
      id: objects
      -orig-id: CGameCtnMediaBlockObject
    0x03199000:
      id: fog
      -orig-id: CGameCtnMediaBlockFog
    0x031aa000:
      id: decals
      -orig-id: CGameCtnMediaBlockDecal2d
    0x0325e000:
      id: empty_cars
      -orig-id: CGameCtnMediaBlockCheatEmptyCars
    0x03294000:
      id: turret
      -orig-id: CGameCtnMediaBlockTurret
    0x0329f000:
      id: entity
      -orig-id: CGameCtnMediaBlockEntity
    0x0338b000:
      id: opponent_visibility
      -orig-id: CGameCtnMediaBlockOpponentVisibility
    0x2407f000:
      id: race_events
      -orig-id: CCtnMediaBlockEventTrackMania
    0x24092000:
      id: race_event_display
      -orig-id: CCtnMediaBlockUiTMSimpleEvtsDisplay
  gbx_media_clip_group_trigger_condition:
    0: none
    1: race_time_less_than
    2: race_time_greater_than
    3: already_triggered
    4: speed_less_than
    5: speed_greater_than
    6: not_already_triggered
    7: max_play_count
    8: random_once
    9: random
  gbx_unlimiter_parameter_operation:
    0: execute
    1: assign
    2: multiply
  gbx_unlimiter_parameter_interpolation:
    0: stepped
    1: linear
    2: hermite
    3: smooth_step
  gbx_unlimiter_parameter_action:
    0: gravity_ground
    1: gravity_air
    2: speed_clamp
    3: max_speed_forward
    4: max_speed_backward
    5: yellow_boost_multiplier
    6: red_boost_multiplier
    7: yellow_boost_duration
    8: red_boost_duration
    9: acceleration_curve
    10: brake_max
    11: linear_fluid_friction_multiplier
    12: steer_drive_torque
    13: slope_speed_gain_limit
    14: body_friction_with_concrete_multiplier
    15: body_friction_with_metal_multiplier
    16: max_side_friction
    17: ground_slow_down_base_value
    18: ground_slow_down_multiplier
    19: brake_max_dynamic
    20: water_rebound_from_speed_ratio
    21: angular_fluid_friction_first_multiplier
    22: angular_fluid_friction_second_multiplier
    23: scale
    24: engine_pitch
    25: engine_volume
    26: add_linear_speed_x
    27: add_linear_speed_y
    28: add_linear_speed_z
    29: reset_everything
    30: reset_gravity_ground
    31: reset_gravity_air
    32: reset_speed_clamp
    33: reset_max_speed_forward
    34: reset_max_speed_backward
    35: reset_yellow_boost_multiplier
    36: reset_red_boost_multiplier
    37: reset_yellow_boost_duration
    38: reset_red_boost_duration
    39: reset_acceleration_curve
    40: reset_brake_max
    41: reset_linear_fluid_friction_multiplier
    42: reset_steer_drive_torque
    43: reset_slope_speed_gain_limit
    44: reset_body_friction_with_concrete_multiplier
    45: reset_body_friction_with_metal_multiplier
    46: reset_max_side_friction
    47: reset_ground_slow_down_base_value
    48: reset_ground_slow_down_multiplier
    49: reset_brake_max_dynamic
    50: reset_water_rebound_from_speed_ratio
    51: reset_angular_fluid_friction_first_multiplier
    52: reset_angular_fluid_friction_second_multiplier
    53: reset_scale
    54: reset_engine_pitch
    55: reset_engine_volume
    56: execute_parameter_set
    57: execute_script
    58: display_media_tracker_clip
    59: block_group_make_visible
    60: block_group_make_invisible
    61: block_group_make_collidable
    62: block_group_make_non_collidable
    63: set_gravity_force_x
    64: set_gravity_force_y
    65: set_gravity_force_z
    66: absorb_tension
    67: absorbing_val_ka
    68: absorbing_val_ki
    69: absorbing_val_max
    70: absorbing_val_min
    71: absorbing_val_rest
    72: accel_curve_rear_gear
    73: air_control_duration
    74: air_control_z_coef_from_angular_speed
    75: angular_speed_clamp
    76: angular_speed_impulse_scale
    77: angular_speed_y_impulse_blend
    78: axial_slope_adherence_max
    79: axial_slope_adherence_min
    80: body_rest_coef_concrete
    81: body_rest_coef_metal
    82: brake_base
    83: brake_coef
    84: brake_heat_speed_from_f_brake
    85: cm_aft_fore
    86: cm_down_up
    87: debug_absorb_coef
    88: unknown_18
    89: unknown_1c
    90: unknown_1d8
    91: unknown_20
    92: unknown_28
    93: unknown_33c
    94: unknown_340
    95: unknown_344
    96: unknown_348
    97: unknown_34c
    98: unknown_358
    99: unknown_35c
    100: unknown_360
    101: unknown_384
    102: unknown_38
    103: unknown_398
    104: unknown_39c
    105: unknown_3a0
    106: unknown_3a4
    107: unknown_3a8
    108: unknown_3c
    109: unknown_50
    110: unknown_54
    111: gear_count
    112: gliding_gravity_coef
    113: inertia_half_diag_x
    114: inertia_half_diag_y
    115: inertia_half_diag_z
    116: inertia_mass
    117: is_fake_engine
    118: jump_impulse_val
    119: lateral_contact_slow_down
    120: lateral_slope_adherence_max
    121: lateral_slope_adherence_min
    122: limit_to_max_speed_force
    123: linear_speed2_positive_delta_max
    124: m4_accel_from_slip_angle
    125: m4_lateral_friction_force
    126: m4_lateral_friction_square_force
    127: m4_lateral_friction_square_torque
    128: m4_lateral_friction_torque
    129: m4_leave_slipping_speed
    130: m4_max_friction_force_from_speed
    131: m4_max_friction_force_when_slipping_coef
    132: m4_max_friction_torque_from_speed
    133: m4_max_friction_torque_when_slipping_coef
    134: m4_slip_angle_speed
    135: m4_steer_angle_when_slipping_max
    136: m4_steer_radius_coef_from_slip_angle
    137: m4_steer_radius_from_speed
    138: m4_steer_radius_when_slipping_coef
    139: m4_steer_torque_coef
    140: m5_accel_slip_coef_max
    141: m5_keep_no_steer_slow_down_when_slipping_duration
    142: m5_keep_sliding_accel_duration
    143: m5_keep_steer_slow_down_duration
    144: m5_lateral_contact_slow_down_duration
    145: m5_max_axial_rollover_torque
    146: m5_slipping_accel_curve
    147: m5_slipping_accel_curve_coef
    148: m5_smooth_input_steer_duration_from_speed
    149: m5_steer_coef_from_speed
    150: m6_after_burnout_acc_mod
    151: m6_after_burnout_duration
    152: m6_after_burnout_impulse
    153: m6_air_rpm_acc
    154: m6_air_rpm_deadening
    155: m6_brake_max_dynamic_rear
    156: m6_brake_max_rear
    157: m6_brake_modulation_when_slipping
    158: m6_brake_smoke_intensity
    159: m6_burnout_acc_mod
    160: m6_burnout_center_force_coeff2
    161: m6_burnout_center_force_coeff
    162: m6_burnout_duration
    163: m6_burnout_fric_mod
    164: m6_burnout_lateral_speed
    165: m6_burnout_lateral_speed_coeff
    166: m6_burnout_lateral_speed_max
    167: m6_burnout_radius
    168: m6_burnout_radius_max
    169: m6_burnout_rollover_from_speed
    170: m6_burnout_rpm_acc
    171: m6_burnout_smoke_intensity
    172: m6_burnout_smoke_velocity
    173: m6_burnout_steer_coeff2
    174: m6_burnout_steer_coeff3
    175: m6_burnout_steer_coeff4
    176: m6_burnout_steer_coeff
    177: m6_burnout_wheel_angular_rotation
    178: m6_donut_rollover_from_speed
    179: m6_force_epsilon
    180: m6_friction_modulation_when_slip_n_brake
    181: m6_gear_ratio
    182: m6_inertial_mass
    183: m6_inertial_torque_modulation_x
    184: m6_inertial_torque_modulation_z
    185: m6_max_diff_btw_ground_normal
    186: m6_max_diff_btwn_propulsion_and_speed
    187: m6_max_neg_angle4_burnout
    188: m6_max_pos_angle4_burnout
    189: m6_max_rpm_by_gear
    190: m6_max_rpm
    191: m6_max_speed4_burnout
    192: m6_min_rpm_by_gear
    193: m6_min_speed4_burnout
    194: m6_rollover_lateral_from_speed_ratio
    195: m6_rpm_computed_on_gear_down
    196: m6_rpm_delta
    197: m6_rpm_gain_coef_on_gear_down
    198: m6_rpm_gain_on_take_off
    199: m6_rpm_loss_coef_on_gear_up
    200: m6_rpm_loss_on_take_off_finished
    201: m6_rpm_wanted_on_gear_up
    202: m6_speed_limit_neg_for_take_off_front
    203: m6_speed_limit_neg_for_take_off_rear
    204: m6_speed_limit_positive_for_take_off_front
    205: m6_speed_limit_positive_for_take_off_rear
    206: mass
    207: max_angular_speed_y_air_control
    208: max_dist_per_step
    209: max_side_friction_blend_coef
    210: max_side_friction_sliding
    211: min_gear
    212: modulation_from_wheel_compression
    213: no_steer_slow_down_when_slipping
    214: rel_speed_mult_coef
    215: rollover_axial
    216: rollover_lateral
    217: rollover_lateral_from_angle
    218: rubber_ball_elasticity
    219: shock_model
    220: side_friction1
    221: side_friction2
    222: slip_angle_force_coef1
    223: slip_angle_force_coef2
    224: slip_angle_force_max
    225: sound_engine_volume
    226: sound_impact_volume
    227: sound_skid_concrete_volume
    228: sound_skid_sand_volume
    229: steer_angle_max
    230: steer_duration_before_steer_slow_down
    231: steer_ground_torque
    232: steer_ground_torque_slipping_coef
    233: steer_low_speed
    234: steer_max_blend
    235: steer_model
    236: steer_radius_coef
    237: steer_radius_min
    238: steer_slow_down
    239: steer_slow_down_coef
    240: steer_slow_down_fade_in_duration
    241: steer_slow_down_fade_out_duration
    242: steer_speed
    243: tire_material
    244: twist_angle
    245: vibration_period_speed_coef
    246: visual_steer_angle_from_speed
    247: water_angular_friction
    248: water_angular_friction_sq
    249: water_bump_min_speed
    250: water_bump_slow_down_from_speed_ratio
    251: water_friction_from_speed
    252: water_gravity
    253: water_rebound_min_h_speed
    254: water_splash_from_speed
    255: wheel_friction_coef_concrete
    256: wheel_friction_coef_metal
    257: wheel_rest_coef_concrete
    258: wheel_rest_coef_metal
    259: reset_gravity_force
    260: reset_absorb_tension
    261: reset_absorbing_val_ka
    262: reset_absorbing_val_ki
    263: reset_absorbing_val_max
    264: reset_absorbing_val_min
    265: reset_absorbing_val_rest
    266: reset_accel_curve_rear_gear
    267: reset_air_control_duration
    268: reset_air_control_z_coef_from_angular_speed
    269: reset_angular_speed_clamp
    270: reset_angular_speed_impulse_scale
    271: reset_angular_speed_y_impulse_blend
    272: reset_axial_slope_adherence_max
    273: reset_axial_slope_adherence_min
    274: reset_body_rest_coef_concrete
    275: reset_body_rest_coef_metal
    276: reset_brake_base
    277: reset_brake_coef
    278: reset_brake_heat_speed_from_f_brake
    279: reset_cm_aft_fore
    280: reset_cm_down_up
    281: reset_debug_absorb_coef
    282: reset_unknown_18
    283: reset_unknown_1c
    284: reset_unknown_1d8
    285: reset_unknown_20
    286: reset_unknown_28
    287: reset_unknown_33c
    288: reset_unknown_340
    289: reset_unknown_344
    290: reset_unknown_348
    291: reset_unknown_34c
    292: reset_unknown_358
    293: reset_unknown_35c
    294: reset_unknown_360
    295: reset_unknown_384
    296: reset_unknown_38
    297: reset_unknown_398
    298: reset_unknown_39c
    299: reset_unknown_3a0
    300: reset_unknown_3a4
    301: reset_unknown_3a8
    302: reset_unknown_3c
    303: reset_unknown_50
    304: reset_unknown_54
    305: reset_gear_count
    306: reset_gliding_gravity_coef
    307: reset_inertia_half_diag_x
    308: reset_inertia_half_diag_y
    309: reset_inertia_half_diag_z
    310: reset_inertia_mass
    311: reset_is_fake_engine
    312: reset_jump_impulse_val
    313: reset_lateral_contact_slow_down
    314: reset_lateral_slope_adherence_max
    315: reset_lateral_slope_adherence_min
    316: reset_limit_to_max_speed_force
    317: reset_linear_speed2_positive_delta_max
    318: reset_m4_accel_from_slip_angle
    319: reset_m4_lateral_friction_force
    320: reset_m4_lateral_friction_square_force
    321: reset_m4_lateral_friction_square_torque
    322: reset_m4_lateral_friction_torque
    323: reset_m4_leave_slipping_speed
    324: reset_m4_max_friction_force_from_speed
    325: reset_m4_max_friction_force_when_slipping_coef
    326: reset_m4_max_friction_torque_from_speed
    327: reset_m4_max_friction_torque_when_slipping_coef
    328: reset_m4_slip_angle_speed
    329: reset_m4_steer_angle_when_slipping_max
    330: reset_m4_steer_radius_coef_from_slip_angle
    331: reset_m4_steer_radius_from_speed
    332: reset_m4_steer_radius_when_slipping_coef
    333: reset_m4_steer_torque_coef
    334: reset_m5_accel_slip_coef_max
    335: reset_m5_keep_no_steer_slow_down_when_slipping_duration
    336: reset_m5_keep_sliding_accel_duration
    337: reset_m5_keep_steer_slow_down_duration
    338: reset_m5_lateral_contact_slow_down_duration
    339: reset_m5_max_axial_rollover_torque
    340: reset_m5_slipping_accel_curve
    341: reset_m5_slipping_accel_curve_coef
    342: reset_m5_smooth_input_steer_duration_from_speed
    343: reset_m5_steer_coef_from_speed
    344: reset_m6_after_burnout_acc_mod
    345: reset_m6_after_burnout_duration
    346: reset_m6_after_burnout_impulse
    347: reset_m6_air_rpm_acc
    348: reset_m6_air_rpm_deadening
    349: reset_m6_brake_max_dynamic_rear
    350: reset_m6_brake_max_rear
    351: reset_m6_brake_modulation_when_slipping
    352: reset_m6_brake_smoke_intensity
    353: reset_m6_burnout_acc_mod
    354: reset_m6_burnout_center_force_coeff2
    355: reset_m6_burnout_center_force_coeff
    356: reset_m6_burnout_duration
    357: reset_m6_burnout_fric_mod
    358: reset_m6_burnout_lateral_speed
    359: reset_m6_burnout_lateral_speed_coeff
    360: reset_m6_burnout_lateral_speed_max
    361: reset_m6_burnout_radius
    362: reset_m6_burnout_radius_max
    363: reset_m6_burnout_rollover_from_speed
    364: reset_m6_burnout_rpm_acc
    365: reset_m6_burnout_smoke_intensity
    366: reset_m6_burnout_smoke_velocity
    367: reset_m6_burnout_steer_coeff2
    368: reset_m6_burnout_steer_coeff3
    369: reset_m6_burnout_steer_coeff4
    370: reset_m6_burnout_steer_coeff
    371: reset_m6_burnout_wheel_angular_rotation
    372: reset_m6_donut_rollover_from_speed
    373: reset_m6_force_epsilon
    374: reset_m6_friction_modulation_when_slip_n_brake
    375: reset_m6_gear_ratio
    376: reset_m6_inertial_mass
    377: reset_m6_inertial_torque_modulation_x
    378: reset_m6_inertial_torque_modulation_z
    379: reset_m6_max_diff_btw_ground_normal
    380: reset_m6_max_diff_btwn_propulsion_and_speed
    381: reset_m6_max_neg_angle4_burnout
    382: reset_m6_max_pos_angle4_burnout
    383: reset_m6_max_rpm_by_gear
    384: reset_m6_max_rpm
    385: reset_m6_max_speed4_burnout
    386: reset_m6_min_rpm_by_gear
    387: reset_m6_min_speed4_burnout
    388: reset_m6_rollover_lateral_from_speed_ratio
    389: reset_m6_rpm_computed_on_gear_down
    390: reset_m6_rpm_delta
    391: reset_m6_rpm_gain_coef_on_gear_down
    392: reset_m6_rpm_gain_on_take_off
    393: reset_m6_rpm_loss_coef_on_gear_up
    394: reset_m6_rpm_loss_on_take_off_finished
    395: reset_m6_rpm_wanted_on_gear_up
    396: reset_m6_speed_limit_neg_for_take_off_front
    397: reset_m6_speed_limit_neg_for_take_off_rear
    398: reset_m6_speed_limit_positive_for_take_off_front
    399: reset_m6_speed_limit_positive_for_take_off_rear
    400: reset_mass
    401: reset_max_angular_speed_y_air_control
    402: reset_max_dist_per_step
    403: reset_max_side_friction_blend_coef
    404: reset_max_side_friction_sliding
    405: reset_min_gear
    406: reset_modulation_from_wheel_compression
    407: reset_no_steer_slow_down_when_slipping
    408: reset_rel_speed_mult_coef
    409: reset_rollover_axial
    410: reset_rollover_lateral
    411: reset_rollover_lateral_from_angle
    412: reset_rubber_ball_elasticity
    413: reset_shock_model
    414: reset_side_friction1
    415: reset_side_friction2
    416: reset_slip_angle_force_coef1
    417: reset_slip_angle_force_coef2
    418: reset_slip_angle_force_max
    419: reset_sound_engine_volume
    420: reset_sound_impact_volume
    421: reset_sound_skid_concrete_volume
    422: reset_sound_skid_sand_volume
    423: reset_steer_angle_max
    424: reset_steer_duration_before_steer_slow_down
    425: reset_steer_ground_torque
    426: reset_steer_ground_torque_slipping_coef
    427: reset_steer_low_speed
    428: reset_steer_max_blend
    429: reset_steer_model
    430: reset_steer_radius_coef
    431: reset_steer_radius_min
    432: reset_steer_slow_down
    433: reset_steer_slow_down_coef
    434: reset_steer_slow_down_fade_in_duration
    435: reset_steer_slow_down_fade_out_duration
    436: reset_steer_speed
    437: reset_tire_material
    438: reset_twist_angle
    439: reset_vibration_period_speed_coef
    440: reset_visual_steer_angle_from_speed
    441: reset_water_angular_friction
    442: reset_water_angular_friction_sq
    443: reset_water_bump_min_speed
    444: reset_water_bump_slow_down_from_speed_ratio
    445: reset_water_friction_from_speed
    446: reset_water_gravity
    447: reset_water_rebound_min_h_speed
    448: reset_water_splash_from_speed
    449: reset_wheel_friction_coef_concrete
    450: reset_wheel_friction_coef_metal
    451: reset_wheel_rest_coef_concrete
    452: reset_wheel_rest_coef_metal
    453: set_day_time
    454: enable_dynamic_day_time
    455: disable_dynamic_day_time
    456: set_dynamic_day_time_flow_speed
    457: set_vehicle_tuning_by_index
    458: set_vehicle_tuning_by_name
    459: transform
    460: reset_vehicle_tuning_parameters
    461: reset_vehicle_tuning
    462: reset_transform
    463: reset_vehicle_everything
    464: disable_free_wheeling
    465: enable_free_wheeling
    466: reset_vehicle_materials
  gbx_media_camera_old_game_view:
    0: behind
    1: close
    2: internal
    3: orbital
  gbx_media_camera_game_view:
    0: default
    1: internal
    2: external
    3: helicopter
    4: free
    5: spectator
    6: external_2
  gbx_media_camera_interpolation_mode:
    0: none
    1: hermite
    2: linear
    3: fixed_tangent
  gbx_media_event_event_kind:
    0: stunt
    1: checkpoint
    2: end_of_lap
    3: end_of_race
  gbx_media_event_display_mode:
    0: only_target
    1: always
    2: never
  gbx_media_event_stunt_figure:
    0: none
    1: straight_jump
    2: flip
    3: back_flip
    4: spin
    5: aerial
    6: alley_oop
    7: roll
    8: corkscrew
    9: spin_off
    10: rodeo
    11: flip_flap
    12: twister
    13: free_style
    14: spinning_mix
    15: flipping_chaos
    16: rolling_madness
    17: wreck_none
    18: wreck_straight_jump
    19: wreck_flip
    20: wreck_back_flip
    21: wreck_spin
    22: wreck_aerial
    23: wreck_alley_oop
    24: wreck_roll
    25: wreck_corkscrew
    26: wreck_spin_off
    27: wreck_rodeo
    28: wreck_flip_flap
    29: wreck_twister
    30: wreck_free_style
    31: wreck_spinning_mix
    32: wreck_flipping_chaos
    33: wreck_rolling_madness
    34: time_penalty
    35: respawn_penalty
    36: grind
    37: reset
  gbx_media_recording_light_mode:
    0: automatic
    1: always_on
    2: always_off
  gbx_media_scene_visibility_mode:
    0: hidden
    1: ghost
    2: opaque
  gbx_control_effect_blend_mode:
    0: replace
    1: multiply
