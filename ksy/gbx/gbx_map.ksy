meta:
  id: gbx_map
  title: GameBox map body (CGameCtnChallenge)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_block
    - gbx_car_marks
    - gbx_embedded
    - gbx_genealogy
    - gbx_item
    - gbx_lightmap
    - gbx_map_elements
    - gbx_map_info
    - gbx_map_other
    - gbx_map_scene
    - gbx_script_metadata
    - gbx_unlimiter
    - gbx_unlimiter_legacy
    - gbx_unlimiter_scrambled
  endian: le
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
-orig-id: CGameCtnChallenge
-string-table: new
-fast: true
seq:
  - id: chunks
    type: chunk(_index)
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  chunk:
    doc: |
      One chunk of a map, or the terminator. It can see the chunks before it,
      because chunk 069 takes its counts from them. They are looked up only
      there, so that items that cannot be read affect no other chunk.
    -webide-representation: '{chunk_id:hex} {body}'
    -fast: true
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
            # Blocks
            0x0304300f: gbx_block::node_layout
            0x03043013: gbx_block::layout(false)
            0x0304301f: gbx_block::layout(true)
            # The map and its rules
            0x0304300d: gbx_map_info::vehicle
            0x03043011: gbx_map_info::parameters
            0x03043012: gbx_map_info::map_name
            0x03043023: gbx_map_info::origin(false)
            0x03043025: gbx_map_info::origin(true)
            0x0304302a: gbx_map_info::simple_editor
            # Look and sound
            0x03043020: gbx_map_scene::old_clips(true)
            0x03043021: gbx_map_scene::old_clips(false)
            0x03043024: gbx_map_scene::music
            0x03043026: gbx_map_scene::global_clip
            0x03043027: gbx_map_scene::old_thumbnail_camera(false)
            0x03043028: gbx_map_scene::old_thumbnail_camera(true)
            0x03043049: gbx_map_scene::clips
            # Obsolete or not understood
            0x0304301a: gbx_map_other::replay
            0x0304301b: gbx_map_other::unknown_01b
            0x0304301d: gbx_map_other::replay
            0x0304301e: gbx_map_other::replay
            0x03043022: gbx_map_other::unknown_022
            # The TMUnlimiter mod
            0x03043055: marker_or_unlimiter
            _: skippable(key, place)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24003 ? 0x03043000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
      block_count:
        value: >-
          key == 0x0304301f
          ? body.as<gbx_block::layout>.block_list.blocks.size
          : place == 0 ? 0 : _root.chunks[place - 1].block_count.as<s4>
        -webide-parse-mode: lazy
        doc: The number of blocks in chunk 01F, from that chunk on.
      item_count:
        value: >-
          key == 0x03043040
          ? body.as<skippable>.body.as<gbx_item::items>.content.item_list.items.size
          : place == 0 ? 0 : _root.chunks[place - 1].item_count.as<s4>
        -webide-parse-mode: lazy
        doc: The number of items in chunk 040, from that chunk on.
  skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
    -webide-representation: '{body}'
    -role: skippable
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
            # Blocks and items
            0x03043040: gbx_item::items
            0x03043043: gbx_genealogy
            0x03043048: gbx_block::baked_blocks
            0x03043054: gbx_embedded
            0x0304305f: gbx_block::free_blocks
            0x03043062: gbx_map_elements::colors
            0x03043063: gbx_map_elements::animation_offsets
            0x03043065: gbx_map_elements::foreground_skins
            0x03043068: gbx_map_elements::lightmap_qualities
            0x03043069: macroblocks(place)
            # The map and its rules
            0x03043014: gbx_map_info::password
            0x03043017: gbx_map_info::checkpoints
            0x03043018: gbx_map_info::laps
            0x0304301c: gbx_map_info::play_mode
            0x03043029: gbx_map_info::password_hash
            0x03043042: gbx_map_info::author
            0x03043044: gbx_script_metadata
            0x0304304b: gbx_map_info::objectives
            0x03043050: gbx_map_info::off_zones
            0x03043051: gbx_map_info::title
            0x03043053: gbx_map_info::bot_paths
            # Look and sound
            0x03043019: gbx_map_scene::texture_mod
            0x0304302d: gbx_map_scene::thumbnail_camera
            0x03043034: gbx_map_scene::decals
            0x03043036: gbx_map_scene::thumbnail_camera
            0x0304303d: gbx_lightmap(false)
            0x0304303e: gbx_car_marks
            0x03043052: gbx_map_scene::decoration_height
            0x03043056: gbx_map_scene::daylight(true)
            0x03043059: gbx_map_scene::world_distortion
            0x0304305b: gbx_lightmap(true)
            0x0304306b: gbx_map_scene::daylight(false)
            0x0304306c: gbx_map_scene::color_palette
            # Obsolete or not understood
            0x03043016: gbx_map_other::unknown_016
            0x03043038: gbx_map_other::card_events
            0x03043047: gbx_map_other::unknown_047
            0x0304304f: gbx_map_other::unknown_04f
            0x03043058: gbx_map_other::sub_maps
            0x0304305a: gbx_map_other::unknown_05a
            # The TMUnlimiter mod
            0x3f001000: gbx_unlimiter_scrambled
            0x3f001001: gbx_unlimiter
            0x3f001002: gbx_unlimiter
            0x3f001003: gbx_unlimiter
  macroblocks:
    doc: 'Chunk 069: which blocks and items were placed together, as one macroblock.'
    -webide-representation: '{num_macroblocks:dec} macroblocks'
    params:
      - id: place
        type: s4
        doc: This chunk's index in `_root.chunks`.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: block_macroblocks
        type: s4
        repeat: expr
        repeat-expr: block_count
        doc: For each block, the `number` of its macroblock, or -1. Baked blocks have no entry.
      - id: item_macroblocks
        type: s4
        repeat: expr
        repeat-expr: item_count
        doc: For each item, the `number` of its macroblock, or -1.
      - id: num_macroblocks
        type: u4
      - id: macroblocks
        type: gbx_map_elements::macroblock
        repeat: expr
        repeat-expr: num_macroblocks
    instances:
      block_count:
        value: 'place == 0 ? 0 : _root.chunks[place - 1].block_count'
      item_count:
        value: 'place == 0 ? 0 : _root.chunks[place - 1].item_count'
  marker_or_unlimiter:
    doc: |
      Chunk 055. From ManiaPlanet on it is skippable and empty. Releases 1.1 and
      1.2 of TMUnlimiter had used the id for a chunk without a size.
    seq:
      - id: magic
        contents: PIKS
        if: next_word == 0x534b4950
        -default: PIKS
      - id: len_body
        type: u4
        if: next_word == 0x534b4950
        -default: 0
      - id: body
        size: len_body
        if: next_word == 0x534b4950
        -default: []
      - id: unlimiter
        type: gbx_unlimiter_legacy
        if: next_word != 0x534b4950
    instances:
      next_word:
        pos: _io.pos
        type: u4
enums:
  ignored_chunk:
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
