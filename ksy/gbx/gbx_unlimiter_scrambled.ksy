meta:
  id: gbx_unlimiter_scrambled
  title: TMUnlimiter 1.3 map data
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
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
-fast: false
seq:
  - id: data
    size-eos: true
types:
  content:
    doc: The layout of `data` once it is unscrambled.
    seq:
      - id: flags
        type: u2
      - id: decoration_offset
        type: gbx_common::vec3
        if: is_known and not is_decoration_hidden and (flags & 0x2) != 0
      - id: decoration_scale
        type: gbx_common::vec3
        if: is_known and not is_decoration_hidden and (flags & 0x8) != 0
      - id: num_blocks
        type: u4
        if: is_known
      - id: blocks
        type: block_tweaks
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
  block_tweaks:
    doc: The placement and behaviour of one block.
    -webide-representation: 'block {block_index:dec}'
    -unseen: true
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
        type: gbx_common::vec3
        if: not is_vanilla_terrain and (flags & 0x2) != 0
      - id: rotation
        type: gbx_common::vec3
        if: not is_vanilla_terrain and (flags & 0x4) != 0
      - id: scale
        type: gbx_common::vec3
        if: not is_vanilla_terrain and (flags & 0x8) != 0
      - id: block_group
        type: gbx_common::text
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
