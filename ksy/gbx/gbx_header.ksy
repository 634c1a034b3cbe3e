meta:
  id: gbx_header
  title: GameBox header
  application: Trackmania
  file-extension: gbx
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The start of a GameBox file: its format, its class, and the header chunks
  that let a game list a map without loading it. `gbx_file` reads the rest.

  The header chunks repeat facts from the body, and tools that rewrite maps do
  not always keep the two in step. Those of other classes stay as bytes.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxHeaderReader.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
seq:
  - id: magic
    contents: GBX
  - id: version
    type: u2
    valid:
      min: 3
    -newest: 6
    doc: Every real map has 6.
  - id: format
    type: u1
    enum: storage
    valid: storage::binary
    doc: The text form, which no game uses for maps, is refused.
  - id: reference_table_compression
    type: u1
    enum: compression
    valid: compression::uncompressed
    doc: A compressed reference table, whose layout is not known, is refused.
  - id: body_compression
    type: u1
    enum: compression
    valid:
      any-of:
        - compression::compressed
        - compression::uncompressed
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
    size: len_user_data
    type: chunk_table
    if: version >= 6 and len_user_data > 0
instances:
  is_map:
    value: class_id == 0x03043000 or class_id == 0x24003000
    doc: Games up to TrackMania United use the second id.
types:
  chunk_table:
    doc: The ids and sizes of all header chunks, and then their contents.
    -fast: true
    seq:
      - id: num_entries
        type: u4
      - id: entries
        type: chunk_entry
        repeat: expr
        repeat-expr: num_entries
      - id: chunks
        size: entries[_index].chunk_size
        type:
          switch-on: entries[_index].key
          cases:
            0x03043002: description
            0x03043003: identity
            0x03043004: map_version
            0x03043005: xml
            0x03043007: thumbnail
            0x03043008: author
            _: unknown_chunk
        repeat: expr
        repeat-expr: entries.size
        doc: One for each entry, in the same order.
      - id: trailing
        size-eos: true
  chunk_entry:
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
        value: 'chunk_id >> 12 == 0x24003 ? 0x03043000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      chunk_size:
        value: size_word & 0x7fffffff
        doc: In bytes.
      is_heavy:
        value: size_word >> 31 != 0
        doc: Marks a large chunk. Games from TrackMania United on set it for 005 and 007.
  description:
    doc: |
      Chunk 002: medals, mode and laps. A medal is in milliseconds, except in
      Stunts (points) and Platform (respawns). -1 is unset.
    -webide-representation: 'author time {author_time:dec}'
    -orig-id: SHeaderTMDesc
    -string-table: new
    seq:
      - id: version
        type: u1
        -newest: 13
      - id: ident
        -orig-id: MapInfo
        type: gbx_common::ident
        if: version < 3
        doc: The uid, environment and author.
      - id: name
        type: gbx_common::text
        if: version < 3
      - id: needs_unlock
        type: u4
        doc: A boolean.
      - id: bronze_time
        type: s4
        if: version >= 1
      - id: silver_time
        type: s4
        if: version >= 1
      - id: gold_time
        type: s4
        if: version >= 1
      - id: author_time
        type: s4
        if: version >= 1
        doc: In milliseconds in every mode.
      - id: unknown_1
        type: u1
        if: version == 2
      - id: cost
        type: s4
        if: version >= 4
        doc: The display cost, or "coppers", which grows with what there is to draw.
      - id: is_lap_race
        type: u4
        if: version >= 5
      - id: is_multilap
        type: u4
        if: version == 6
      - id: mode
        type: s4
        enum: gbx_common::play_mode
        if: version >= 7
      - id: has_clones
        type: u4
        if: version >= 9
      - id: author_score
        type: s4
        if: version >= 10
        doc: Points in Stunts. In other modes it may repeat the author time.
      - id: editor_flags
        -orig-id: Editor
        type: u4
        if: version >= 11
        doc: Bit 0 is the simple editor, bit 1 a map with ghost blocks, bit 2 the gamepad editor.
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
  identity:
    doc: 'Chunk 003: which map this is, and for which game.'
    -webide-representation: '{name}'
    -orig-id: SHeaderCommon
    -string-table: new
    seq:
      - id: version
        type: u1
        -newest: 11
      - id: ident
        -orig-id: MapInfo
        type: gbx_common::ident
        doc: The uid, environment and author.
      - id: name
        type: gbx_common::text
        doc: May hold `$` style codes.
      - id: kind
        -orig-id: KindInHeader
        type: u1
        enum: gbx_common::map_kind
      - id: unknown_1
        type: u4
        if: version >= 1
      - id: password
        type: gbx_common::text
        if: version >= 1
        doc: Empty from TrackMania Forever on, where body chunk 029 has a hash.
      - id: decoration
        type: gbx_common::ident
        if: version >= 2
      - id: origin
        -orig-id: MapCoordOrigin
        type: gbx_common::vec2
        if: version >= 3
      - id: target
        -orig-id: MapCoordTarget
        type: gbx_common::vec2
        if: version >= 4
      - id: pack_mask
        size: 16
        if: version >= 5
      - id: map_type
        type: gbx_common::text
        if: version >= 6
        doc: The script that validates the map, such as `TrackMania\TM_Race`.
      - id: map_style
        type: gbx_common::text
        if: version >= 6
      - id: unknown_2
        type: s4
        if: version >= 6 and version < 9
      - id: lightmap_cache_uid
        size: 8
        if: version >= 8
      - id: lightmap_version
        type: u1
        if: version >= 9
      - id: title_id
        type: gbx_common::id
        if: version >= 11
      - id: trailing
        size-eos: true
  map_version:
    doc: Chunk 004.
    -webide-representation: 'version {revision:dec}'
    -orig-id: SHeaderVersion
    seq:
      - id: revision
        type: u4
        doc: 2 in TrackMania Power Up, and 6 from TrackMania United on. No layout depends on it.
      - id: trailing
        size-eos: true
  xml:
    doc: 'Chunk 005: a summary for web sites and servers, with the files that the map depends on.'
    -webide-representation: '{text}'
    -orig-id: SHeaderCommunity
    seq:
      - id: text
        type: gbx_common::text
      - id: trailing
        size-eos: true
  thumbnail:
    doc: Chunk 007. Version 0 holds nothing.
    -webide-representation: 'JPEG of {len_jpeg:dec} bytes'
    -orig-id: SHeaderThumbnail
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: len_jpeg
        type: u4
        if: version >= 1
      - id: magic_jpeg_start
        contents: <Thumbnail.jpg>
        if: version >= 1
      - id: jpeg
        size: len_jpeg
        if: version >= 1
        doc: Stored upside down. May be empty.
      - id: magic_jpeg_end
        contents: </Thumbnail.jpg>
        if: version >= 1
      - id: magic_comments_start
        contents: <Comments>
        if: version >= 1
      - id: comments
        type: gbx_common::text
        if: version >= 1
      - id: magic_comments_end
        contents: </Comments>
        if: version >= 1
      - id: trailing
        size-eos: true
  author:
    doc: Chunk 008.
    -webide-representation: '{author}'
    -orig-id: SHeaderAuthorInfo
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: author
        type: gbx_common::account
      - id: trailing
        size-eos: true
  unknown_chunk:
    doc: A header chunk of another class, or one that is not known.
    -webide-representation: 'bytes'
    seq:
      - id: data
        size-eos: true
enums:
  storage:
    0x42: binary
    0x54: text
  compression:
    0x43: compressed
    0x55: uncompressed
