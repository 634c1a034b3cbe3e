meta:
  id: gbx_block
  title: GameBox blocks (CGameCtnBlock)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_block_skin
    - gbx_character_physics
    - gbx_common
    - gbx_waypoint
  endian: le
doc: |
  The blocks of a map, and the map chunks that list them. TrackMania 1.0 stores
  each block as a node, which is this spec's root. Later games store a `block`
  record.

  A cell is 32 by 8 by 32 metres in most environments, with y up.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlock.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnBlock.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1300
-orig-id: CGameCtnBlock
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x03057000, 0x24007000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a block of TrackMania 1.0. The node itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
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
  chunk:
    doc: One chunk of a block node, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03057002: placement
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24007 ? 0x03057000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the newest numbering.
  placement:
    doc: Chunk 002 of a block node. Its fields mean the same as in `block`.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: name
        type: gbx_common::opening_id
      - id: collection
        type: gbx_common::id
        doc: The environment of the block's model.
      - id: author
        type: gbx_common::id
        -default: {word: 0x40000000, text: {data: Nadeo}}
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
  block:
    doc: |
      One block. From version 6, `x` and `z` are one more than the cell that
      the editor shows. A free block has its place in map chunk 05F instead.
    -webide-representation: '{name} ({x:dec}, {y:dec}, {z:dec})'
    -fast: true
    params:
      - id: version
        type: s4
    seq:
      - id: name
        type: gbx_common::id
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
        type: gbx_common::id
        if: flags & 0x8000 != 0
        -default: {word: 0x40000000, text: {data: Nadeo}}
        doc: The author of the block's model. A custom block always has it, and mostly no skin.
      - id: skin
        type: gbx_block_skin::ref
        if: flags & 0x8000 != 0
      - id: physics
        -orig-id: PhyCharSpecialProperty
        type: gbx_character_physics::ref
        if: version >= 2 and flags & 0x80000 != 0
      - id: waypoint
        -orig-id: WaypointSpecialProperty
        type: gbx_waypoint::ref
        if: version >= 2 and flags & 0x100000 != 0
      - id: num_card_events
        type: u4
        if: version >= 2 and flags & 0x40000 != 0
      - id: card_events
        -orig-id: SquareCardEventIds
        type: gbx_common::card_event(true)
        repeat: expr
        repeat-expr: num_card_events
        if: version >= 2 and flags & 0x40000 != 0
      - id: decal
        -orig-id: DecalId
        type: gbx_common::id
        if: version >= 2 and flags & 0x20000 != 0
        -default: {word: 0x40000000, text: {data: Unassigned1}}
        doc: Always `Unassigned1` in real maps. Older descriptions take the decal for an uncounted block.
      - id: decal_intensity
        type: s4
        if: version >= 2 and flags & 0x20000 != 0
        -default: 1
      - id: decal_variant
        type: s4
        if: version >= 2 and flags & 0x20000 != 0
        -default: -1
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
  block_list:
    doc: Blocks with their count.
    -webide-representation: '{num_blocks:dec} blocks'
    -columns: block
    params:
      - id: version
        type: s4
    seq:
      - id: num_blocks
        type: u4
      - id: blocks
        type: block(version)
        repeat: expr
        repeat-expr: num_blocks
  node_layout:
    doc: 'Map chunk 00F: the identity, size and blocks of a TrackMania 1.0 map. Its name is in chunk 012.'
    -webide-representation: '{num_blocks:dec} blocks'
    seq:
      - id: ident
        -orig-id: MapInfo
        type: gbx_common::ident
        doc: The uid, environment and author.
      - id: size
        -orig-id: Size
        type: gbx_common::int3
        doc: In cells.
      - id: list_version
        type: u4
        doc: Always 10.
      - id: num_blocks
        type: u4
      - id: blocks
        -orig-id: Blocks
        type: ref
        repeat: expr
        repeat-expr: num_blocks
      - id: needs_unlock
        -orig-id: NeedUnlock
        type: u4
        doc: A boolean.
      - id: decoration
        -orig-id: Decoration
        type: gbx_common::ident
  layout:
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
        type: gbx_common::ident
        doc: The uid, environment and author.
      - id: name
        -orig-id: MapName
        type: gbx_common::text
        doc: May hold `$` style codes.
      - id: decoration
        -orig-id: Decoration
        type: gbx_common::ident
        doc: The surroundings and their mood, such as `Sunset`.
      - id: size
        -orig-id: Size
        type: gbx_common::int3
        doc: In cells.
      - id: needs_unlock
        type: u4
        doc: A boolean.
      - id: version
        type: s4
        if: has_version
        -newest: 6
        doc: 1 up to TrackMania Forever, and 6 since.
      - id: block_list
        -orig-id: Blocks
        type: 'block_list(has_version ? version : 0)'
  baked_blocks:
    doc: 'Map chunk 048: blocks that the game generates from the placed ones, such as clips and grass.'
    -webide-representation: '{block_list}'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: block_version
        type: s4
        -newest: 6
        doc: The layout of the blocks, as `version` gives it in chunk 01F.
      - id: block_list
        type: block_list(block_version)
      - id: unknown
        type: s4
      - id: num_clips
        type: u4
      - id: clips
        -orig-id: BakedClipsAdditionalData
        type: baked_clips
        repeat: expr
        repeat-expr: num_clips
  baked_clips:
    doc: Four clip models for one cell.
    -webide-representation: '{coord}'
    -orig-id: SBakedClipsAdditionalData
    seq:
      - id: models
        -orig-id: [Clip1, Clip2, Clip3, Clip4]
        type: gbx_common::ident
        repeat: expr
        repeat-expr: 4
      - id: coord
        -orig-id: Coord
        type: gbx_common::int3
  free_blocks:
    doc: 'Map chunk 05F: where the free blocks are.'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: data
        size-eos: true
        doc: The bytes of `placements`, of which a map can have tens of thousands.
    instances:
      placements:
        pos: 4
        type: free_placement
        repeat: eos
        doc: One for each block of chunk 01F with `is_free`, in order, and then for each in chunk 048.
  free_placement:
    doc: A position in metres, with y up, and a rotation in radians.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec})'
    -dtype: true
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
