meta:
  id: gbx_collector
  title: GameBox collector (CGameCtnCollector)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  What items, blocks, macroblocks and all else in the editor's inventory have in
  common: a name, an author and an icon.

  This type reads the start of the decompressed body of such a file, up to the
  description, which the header lacks. The rest stays as bytes. The header's
  chunks are `catalog_chunk` and `icon_chunk`.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameCtnCollector.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/GameData/CGameCtnCollector.cs
-orig-id: CGameCtnCollector
-string-table: new
seq:
  - id: chunks
    type: opening_chunk
    repeat: until
    repeat-until: not _.is_known
  - id: rest
    size-eos: true
    doc: It starts with the content of the last of `chunks`.
types:
  opening_chunk:
    doc: One of the chunks up to the description, or the id of the first that follows them.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x2e001002: model_name
            0x2e001006: skin_rule
            0x2e001007: availability
            0x2e001009: inventory_page
            0x2e00100a: unknown_name
            0x2e00100b: model_name
            0x2e00100c: display_name
            0x2e00100d: description_text
        if: is_known
    instances:
      key:
        value: >-
          chunk_id >> 12 == 0x2400a or chunk_id >> 12 == 0x0301a ? 0x2e001000 + (chunk_id & 0xfff) :
          chunk_id
        doc: The chunk id in the numbering of ManiaPlanet 3 and later.
      is_known:
        value: key == 0x2e001002 or (key >= 0x2e001006 and key <= 0x2e00100d and key != 0x2e001008)
  model_name:
    doc: Chunks 002 and 00B.
    -webide-representation: '{ident}'
    seq:
      - id: ident
        type: gbx_common::ident
  skin_rule:
    doc: Chunk 006.
    -unseen: true
    seq:
      - id: skin_kind
        type: s4
        doc: 0 for no skin, 1 for a text, 2 for an image and 3 for a vehicle's.
  availability:
    doc: Chunk 007, up to TrackMania Forever.
    -unseen: true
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
  inventory_page:
    doc: Chunk 009.
    -webide-representation: '{page}'
    seq:
      - id: page
        -orig-id: PageName
        type: gbx_common::text
      - id: has_icon_file
        type: u4
      - id: icon_file_index
        -orig-id: IconFid
        type: s4
        if: has_icon_file != 0
        doc: A node of the reference table.
      - id: parent_name
        -orig-id: ParentCollectorId
        type: gbx_common::opening_id
  unknown_name:
    doc: Chunk 00A.
    -unseen: true
    seq:
      - id: unknown
        type: gbx_common::opening_id
  display_name:
    doc: Chunk 00C.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common::text
  description_text:
    doc: Chunk 00D.
    -webide-representation: '{description}'
    seq:
      - id: description
        type: gbx_common::text
  waypoint_chunk:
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
          any-of: [0x2e00201f]
      - id: version
        type: u4
        doc: 8 to 12 in real files. Before version 7, other fields come first.
      - id: waypoint_type
        -orig-id: WaypointType
        type: u4
        enum: waypoint_type
        if: version >= 7
  catalog_chunk:
    doc: Header chunk 003. It is decoded on use, so that a file of any game opens.
    -webide-representation: 'catalog entry'
    -orig-id: SHeaderDesc
    -fast: false
    seq:
      - id: data
        size-eos: true
    instances:
      content:
        pos: 0
        type: catalog_entry
  catalog_entry:
    doc: How the editor's inventory lists the thing.
    -webide-representation: '{ident}'
    -string-table: new
    seq:
      - id: ident
        type: gbx_common::ident
        doc: An item that was made in a game has no name here, since its file's path names it.
      - id: version
        type: u4
        -newest: 8
      - id: page
        -orig-id: PageName
        type: gbx_common::text
      - id: unknown
        type: gbx_common::id
        if: version == 5
      - id: parent_name
        -orig-id: ParentCollectorId
        type: gbx_common::id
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
        type: gbx_common::text
        if: version >= 7
      - id: production_state
        -orig-id: ProdState
        type: u1
        if: version >= 8
        doc: 3 for a released thing.
      - id: trailing
        size-eos: true
  icon_chunk:
    doc: Header chunk 004. It is decoded on use.
    -webide-representation: 'icon'
    -orig-id: SHeaderIcon
    -fast: false
    seq:
      - id: data
        size-eos: true
    instances:
      content:
        pos: 0
        type: icon
  icon:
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
        type: gbx_common::blob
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
enums:
  waypoint_type:
    0: start
    1: finish
    2: checkpoint
    3: none
    4: start_finish
    5: dispenser
