meta:
  id: teeworlds_layer
  title: Teeworlds map layer
  application:
    - Teeworlds
    - DDNet
  license: MIT
  ks-version: 0.11
  imports:
    - teeworlds_common
    - teeworlds_datafile
  endian: le
doc: |
  A layer item: tiles, quads or sound sources, which lie in a data block. Writers
  added fields without raising the version, so an item's length counts too.
doc-ref:
  - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
  - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems.h
-webide-representation: '{body}'
-fast: true
-public-enums:
  tile_flag:
    as: bits
    doc: |
      The bits of a tile's `flags`. `ROTATE` turns the tile 90 degrees clockwise, after any flip.
      They are plain numbers, so that numpy accepts them in `|=` on an array of bytes.
  game_tile:
    as: numbers
    doc: |
      The tile indices of the physics layers. Teeworlds knows those up to `UNHOOKABLE`, and from `SPAWN` to
      `RIFLE`. The others are DDNet's.
params:
  - id: blocks
    type: teeworlds_datafile::block[]
seq:
  - id: reserved
    -orig-id: m_Version
    type: s4
    doc: Leftover memory in many files.
  - id: type
    type: s4
    enum: layer_type
  - id: flags
    type: s4
    doc: Bit 0 marks a layer that is drawn only in high detail.
  - id: body
    size-eos: true
    type:
      switch-on: type
      cases:
        layer_type::tiles: tile_layer(blocks)
        layer_type::quads: quad_layer(blocks)
        layer_type::old_sounds: sound_layer(blocks, true)
        layer_type::sounds: sound_layer(blocks, false)
instances:
  is_detail:
    value: (flags & 1) != 0
types:
  tile_layer:
    doc: A grid of tiles, row by row from the top left. It is scenery, or one of the physics layers.
    -webide-representation: '{kind} {name} {width:dec}x{height:dec}'
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
    seq:
      - id: version
        type: s4
        -default: 3
        doc: 3 adds the name. 4, from Teeworlds 0.7, run-length encodes the tiles; one file can mix 3 and 4.
      - id: width
        type: s4
        doc: In tiles, like `height`.
      - id: height
        type: s4
      - id: flags
        type: s4
        doc: The value of a `tile_kind`. Mods give these bits meanings of their own.
      - id: color
        type: teeworlds_common::color
      - id: color_envelope
        type: s4
        -default: -1
        doc: An index into the envelopes; negative for none.
      - id: color_offset
        type: s4
        doc: Milliseconds.
      - id: image
        type: s4
        -default: -1
        doc: An index into the images; negative for none.
      - id: tiles_block
        -orig-id: m_Data
        type: s4
        doc: In DDNet's physics layers this is a grid of empty tiles, for clients that do not know them.
      - id: name
        type: teeworlds_common::name
        if: version >= 3 and _io.size - _io.pos >= 12
        -default: {}
      - id: tele_block
        type: s4
        if: _io.size - _io.pos >= 4
        doc: DDNet added these five slots one by one. Those that `kind` does not use often hold leftover memory.
      - id: speedup_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: front_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: switch_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: tune_block
        type: s4
        if: _io.size - _io.pos >= 4
      - id: unknown_tail
        size-eos: true
    instances:
      num_slots:
        value: '(_io.size - (version >= 3 ? 60 : 48)) / 4'
      kind:
        value: >-
          (flags & 1) != 0 ? tile_kind::game
          : (flags & 2) != 0 and num_slots >= 1 and tele_block >= 0 ? tile_kind::tele
          : (flags & 4) != 0 and num_slots >= 2 and speedup_block >= 0 ? tile_kind::speedup
          : (flags & 8) != 0 and num_slots >= 3 and front_block >= 0 ? tile_kind::front
          : (flags & 16) != 0 and num_slots >= 4 and switch_block >= 0 ? tile_kind::switch
          : (flags & 32) != 0 and num_slots >= 5 and tune_block >= 0 ? tile_kind::tune
          : tile_kind::tiles
        doc: If a flag is set but its block field is missing, the flag belongs to a mod and the layer is plain tiles.
      has_runs:
        value: version >= 4 and (kind == tile_kind::tiles or kind == tile_kind::game)
      num_tiles:
        value: 'width > 0 and height > 0 ? width * height : 0'
      len_speedup_tile:
        value: >-
          kind == tile_kind::speedup and speedup_block < blocks.size and num_tiles > 0
          and blocks[speedup_block].len_data == 4 * num_tiles ? 4 : 6
        doc: DDRace's tiles grew in 2010 without a new version, so only the block's size tells.
      len_switch_tile:
        value: >-
          kind != tile_kind::switch or switch_block >= blocks.size or num_tiles == 0 ? 4
          : blocks[switch_block].len_data == 2 * num_tiles ? 2
          : blocks[switch_block].len_data == 3 * num_tiles ? 3 : 4
      has_old_tiles:
        value: len_speedup_tile < 6 or len_switch_tile < 4
      tiles:
        io: blocks[tiles_block].opened._io
        pos: 0
        type: tile
        repeat: expr
        repeat-expr: num_tiles
        if: (kind == tile_kind::tiles or kind == tile_kind::game) and not has_runs
      runs:
        io: blocks[tiles_block].opened._io
        pos: 0
        type: tile
        repeat: expr
        repeat-expr: blocks[tiles_block].len_data / 4
        if: has_runs
        doc: Each run stands for `skip + 1` tiles, and can reach into the next row.
      tele_tiles:
        io: blocks[tele_block].opened._io
        pos: 0
        type: numbered_tile
        repeat: expr
        repeat-expr: num_tiles
        if: kind == tile_kind::tele
      speedup_tiles:
        io: blocks[speedup_block].opened._io
        pos: 0
        type: speedup_tile
        repeat: expr
        repeat-expr: num_tiles
        if: kind == tile_kind::speedup and not has_old_tiles
      old_speedup_tiles:
        io: blocks[speedup_block].opened._io
        pos: 0
        type: old_speedup_tile
        repeat: expr
        repeat-expr: num_tiles
        if: len_speedup_tile == 4
      front_tiles:
        io: blocks[front_block].opened._io
        pos: 0
        type: tile
        repeat: expr
        repeat-expr: num_tiles
        if: kind == tile_kind::front
      switch_tiles:
        io: blocks[switch_block].opened._io
        pos: 0
        type: switch_tile
        repeat: expr
        repeat-expr: num_tiles
        if: kind == tile_kind::switch and not has_old_tiles
      numbered_switch_tiles:
        io: blocks[switch_block].opened._io
        pos: 0
        type: numbered_tile
        repeat: expr
        repeat-expr: num_tiles
        if: len_switch_tile == 2
      old_switch_tiles:
        io: blocks[switch_block].opened._io
        pos: 0
        type: old_switch_tile
        repeat: expr
        repeat-expr: num_tiles
        if: len_switch_tile == 3
      tune_tiles:
        io: blocks[tune_block].opened._io
        pos: 0
        type: numbered_tile
        repeat: expr
        repeat-expr: num_tiles
        if: kind == tile_kind::tune
  tile:
    doc: A tile of a plain, game or front layer.
    -webide-representation: '{index:dec}'
    -dtype: true
    seq:
      - id: index
        type: u1
        doc: A cell of the 16 by 16 image, or a `game_tile`. 0 is empty.
      - id: flags
        type: u1
        doc: A sum of `tile_flag` bits. The picture is mirrored first, and then turned by 90 degrees clockwise.
      - id: skip
        type: u1
        doc: In a run, how many copies follow. Otherwise 0.
      - id: reserved
        type: u1
  numbered_tile:
    doc: A tile of a tele or tune layer, and of a switch layer until November 2010.
    -webide-representation: '{index:dec} #{number:dec}'
    -dtype: true
    seq:
      - id: number
        type: u1
        doc: Which teleporter or tune zone it belongs to.
      - id: index
        type: u1
  speedup_tile:
    doc: A tile that pushes a player.
    -webide-representation: '{index:dec} force {force:dec}'
    -dtype: true
    seq:
      - id: force
        type: u1
      - id: max_speed
        type: u1
      - id: index
        type: u1
      - id: reserved
        type: u1
      - id: angle
        type: s2
        doc: Degrees.
  old_speedup_tile:
    doc: DDRace's speedup tile of 2010. It has no index, and pushes if it has a force.
    doc-ref: https://github.com/ddnet/ddnet/commit/a02bceafed
    -webide-representation: 'force {force:dec}'
    -dtype: true
    seq:
      - id: force
        type: u1
      - id: max_speed
        type: u1
        doc: Padding until September 2010.
      - id: angle
        type: s2
  old_switch_tile:
    doc: DDRace's switch tile of November 2010, before it had a delay.
    doc-ref: https://github.com/ddnet/ddnet/commit/071fb6a5a3
    -webide-representation: '{index:dec} #{number:dec}'
    -dtype: true
    -unseen: true
    seq:
      - id: number
        type: u1
      - id: index
        type: u1
      - id: flags
        type: u1
  switch_tile:
    doc: A switch, or something that a switch controls.
    -webide-representation: '{index:dec} #{number:dec}'
    -dtype: true
    seq:
      - id: number
        type: u1
      - id: index
        type: u1
      - id: flags
        type: u1
      - id: delay
        type: u1
  quad_layer:
    doc: Textured four-cornered shapes. In PTUM they are also zones and entities.
    -webide-representation: '{name}: {num_quads:dec} quads'
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
    seq:
      - id: version
        type: s4
        -default: 2
      - id: num_quads
        type: s4
        doc: The block can hold more, but only this many count. DDNet's editor gives an empty layer one spare quad.
      - id: quads_block
        type: s4
        doc: The number of the data block that holds the quads.
      - id: image
        type: s4
        -default: -1
        doc: An index into the images; negative for none.
      - id: name
        type: teeworlds_common::name
        if: version >= 2 and _io.size - _io.pos >= 12
        -default: {}
      - id: unknown_tail
        size-eos: true
    instances:
      quads:
        io: blocks[quads_block].opened._io
        pos: 0
        type: quad
        repeat: expr
        repeat-expr: num_quads
        if: num_quads > 0
  quad:
    doc: The union of the triangles of corners 0, 1, 2 and 1, 2, 3.
    -webide-representation: 'quad at {pivot}'
    -dtype: true
    seq:
      - id: corners
        type: teeworlds_common::fixed_point
        repeat: expr
        repeat-expr: 4
        doc: Top left, top right, bottom left and bottom right, unless it is turned or mirrored.
      - id: pivot
        type: teeworlds_common::fixed_point
      - id: colors
        type: teeworlds_common::color
        repeat: expr
        repeat-expr: 4
        doc: One for each corner. In the zone `icDamage`, InfClass takes the first one's green as the amount of damage.
      - id: texture
        type: teeworlds_common::fixed_point
        repeat: expr
        repeat-expr: 4
        doc: Each corner's place in the image, whose sides are 1024 long.
      - id: position_envelope
        type: s4
        doc: An index into the envelopes. Any negative number means none; TeeUniverse writes -2.
      - id: position_offset
        type: s4
        doc: Milliseconds that the client adds to the time. PTUM servers ignore it.
      - id: color_envelope
        type: s4
        doc: As `position_envelope`.
      - id: color_offset
        -orig-id: m_ColorEnvOffset
        type: s4
        doc: Milliseconds. The editor calls it "Color TO", and in `#Zones` it is the quad's zone index.
  sound_layer:
    doc: Places where one sound is played. DDNet only.
    -webide-representation: '{name}: {num_sources:dec} sources'
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
      - id: is_old
        type: bool
    seq:
      - id: version
        type: s4
        -default: 2
      - id: num_sources
        type: s4
      - id: sources_block
        type: s4
      - id: sound
        type: s4
        -default: -1
        doc: An index into the sounds; negative for none.
      - id: name
        type: teeworlds_common::name
        if: _io.size - _io.pos >= 12
        -default: {}
      - id: unknown_tail
        size-eos: true
    instances:
      sources:
        io: blocks[sources_block].opened._io
        pos: 0
        type: source
        repeat: expr
        repeat-expr: num_sources
        if: num_sources > 0 and not is_old
      old_sources:
        io: blocks[sources_block].opened._io
        pos: 0
        type: old_source
        repeat: expr
        repeat-expr: num_sources
        if: num_sources > 0 and is_old
  source:
    doc: An area in which a sound is heard.
    -webide-representation: 'source at {position}'
    -dtype: true
    seq:
      - id: position
        type: teeworlds_common::fixed_point
      - id: is_looped
        type: s4
      - id: is_panned
        type: s4
      - id: delay
        type: s4
        doc: Seconds.
      - id: falloff
        type: s4
        doc: 0 to 255.
      - id: position_envelope
        type: s4
        doc: An index into the envelopes; negative for none.
      - id: position_offset
        type: s4
        doc: Milliseconds.
      - id: sound_envelope
        type: s4
        doc: As `position_envelope`. It sets the volume.
      - id: sound_offset
        type: s4
        doc: Milliseconds.
      - id: shape
        type: s4
        enum: shape
      - id: width
        type: s4
        doc: With 10 fraction bits. For a circle it is the radius, in whole units.
      - id: height
        type: s4
  old_source:
    doc: The first form of a sound source, which is a circle with panning and without falloff.
    -webide-representation: 'source at {position}'
    -dtype: true
    -unseen: true
    seq:
      - id: position
        type: teeworlds_common::fixed_point
      - id: is_looped
        type: s4
      - id: delay
        type: s4
      - id: radius
        type: s4
      - id: position_envelope
        type: s4
      - id: position_offset
        type: s4
      - id: sound_envelope
        type: s4
      - id: sound_offset
        type: s4
enums:
  layer_type:
    2: tiles
    3: quads
    9: old_sounds
    10: sounds
  tile_kind:
    0: tiles
    1: game
    2: tele
    4: speedup
    8: front
    16: switch
    32: tune
  tile_flag:
    1: flip_x
    2: flip_y
    4: opaque
    8: rotate
  game_tile:
    0: air
    1: solid
    2: death
    3: unhookable
    4: no_laser
    5: hook_through_cut
    6: hook_through
    7: jump
    9: freeze
    10: tele_in_evil
    11: unfreeze
    12: deep_freeze
    13: deep_unfreeze
    14: tele_in_weapon
    15: tele_in_hook
    16: wall_jump
    21: solo_on
    22: solo_off
    26: tele_in
    27: tele_out
    28: speedup
    30: tele_checkpoint_out
    32: refill_jumps
    33: start
    34: finish
    60: stop
    61: stop_both_ways
    62: stop_all_ways
    64: mover
    65: fast_mover
    66: hook_through_all
    67: hook_through_one_way
    68: tune
    192: spawn
    193: red_spawn
    194: blue_spawn
    195: red_flag
    196: blue_flag
    197: armor
    198: health
    199: shotgun
    200: grenade
    201: ninja
    202: rifle
    203: laser_fast_ccw
    204: laser_ccw
    205: laser_slow_ccw
    206: laser_still
    207: laser_slow_cw
    208: laser_cw
    209: laser_fast_cw
    210: laser_short
    211: laser_medium
    212: laser_long
    224: exploding_bullet
    225: bullet
    226: shotgun_armor
    227: grenade_armor
    228: ninja_armor
    229: rifle_armor
    240: door
  shape:
    0: rectangle
    1: circle
