meta:
  id: gbx_header
  title: GameBox header
  application: Trackmania
  file-extension: gbx
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_collector
    - gbx_common
  endian: le
doc: |
  The start of a GameBox file: its format, its class, and the header chunks
  that let a game list a map without loading it. `gbx_file` reads the rest.

  The header chunks repeat facts from the body, and tools that rewrite maps do
  not always keep the two in step. Those of maps, replays and of what the editor's
  inventory lists are described, and others stay as bytes.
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
    -default: 0x52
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
    enum: game_class
    value: modern_class_id
  is_replay:
    value: modern_class_id == 0x03093000
  is_ghost:
    value: modern_class_id == 0x03092000
  is_clip:
    value: modern_class_id == 0x03079000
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
            0x03093000: replay_summary
            0x03093001: xml
            0x03093002: author
            0x2e001003: gbx_collector::catalog_chunk
            0x2e001004: gbx_collector::icon_chunk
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
        -orig-id: MapName
        type: gbx_common::text
        if: version < 3
      - id: needs_unlock
        type: u4
        doc: A boolean.
      - id: bronze_time
        -orig-id: BronzeTime
        type: s4
        if: version >= 1
        -default: -1
      - id: silver_time
        -orig-id: SilverTime
        type: s4
        if: version >= 1
        -default: -1
      - id: gold_time
        -orig-id: GoldTime
        type: s4
        if: version >= 1
        -default: -1
      - id: author_time
        -orig-id: AuthorTime
        type: s4
        if: version >= 1
        -default: -1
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
        enum: gbx_common::play_mode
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
        -default: 1
      - id: lap_count
        -orig-id: NbLaps
        type: s4
        if: version >= 13
        -default: 1
        doc: Outside a lap race it is mostly 1, whatever the body says.
      - id: trailing
        size-eos: true
    instances:
      has_ghost_blocks:
        value: editor_flags & 2 != 0
        if: version >= 11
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
        -orig-id: MapName
        type: gbx_common::text
        doc: May hold `$` style codes.
      - id: kind
        -orig-id: KindInHeader
        type: u1
        enum: gbx_common::map_kind
        -default: gbx_common::map_kind::in_progress
      - id: unknown_1
        type: u4
        if: version >= 1
      - id: password
        -orig-id: Password
        type: gbx_common::text
        if: version >= 1
        doc: Empty from TrackMania Forever on, where body chunk 029 has a hash.
      - id: decoration
        -orig-id: Decoration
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
        -orig-id: PackMask
        size: 16
        if: version >= 5
      - id: map_type
        -orig-id: MapType
        type: gbx_common::text
        if: version >= 6
        doc: The script that validates the map, such as `TrackMania\TM_Race`.
      - id: map_style
        -orig-id: MapStyle
        type: gbx_common::text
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
        -default: 6
        doc: 2 in TrackMania Power Up, and 6 from TrackMania United on. No layout depends on it.
      - id: trailing
        size-eos: true
  xml:
    doc: 'Chunk 005: a summary for web sites and servers, with the files that the map depends on.'
    -webide-representation: '{text}'
    -orig-id: SHeaderCommunity
    seq:
      - id: text
        -orig-id: Xml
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
  replay_summary:
    doc: |
      Chunk 000 of a replay: the map, and the best ghost. TrackMania 1.0 lacks it, and Power Up has
      only the version.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnReplayRecord.cs
    -webide-representation: '{nickname}'
    -orig-id: SHeaderVersion
    -string-table: new
    seq:
      - id: version
        type: u4
        doc: Trackmania has up to 8. Virtual Skipper counts from 9999.
      - id: ident
        -orig-id: MapInfo
        type: gbx_common::ident
        if: has_run
        doc: The map's uid, environment and author.
      - id: time
        type: s4
        if: has_run
        doc: In milliseconds, or -1 if the run did not finish.
      - id: nickname
        type: gbx_common::text
        if: has_run
        doc: May hold `$` style codes.
      - id: login
        type: gbx_common::text
        if: has_run and version >= 6
      - id: unknown
        type: u1
        if: version >= 8 and version < 9999
      - id: title_id
        type: gbx_common::id
        if: version >= 8 and version < 9999
      - id: trailing
        size-eos: true
    instances:
      has_run:
        value: version >= 4 and version != 9999
  unknown_chunk:
    doc: A header chunk of another class, or one that is not known.
    -webide-representation: 'bytes'
    seq:
      - id: data
        size-eos: true
enums:
  game_class:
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
  editor_mode:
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
  storage:
    0x42: binary
    0x54: text
  compression:
    0x43: compressed
    0x55: uncompressed
