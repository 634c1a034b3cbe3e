meta:
  id: gbx_unlimiter_legacy
  title: TMUnlimiter 1.1 and 1.2 map data
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  What releases 1.1 and 1.2 of TMUnlimiter, a mod of TrackMania Forever, add to a
  map. They write it straight after the chunk id 0x03043055, with neither `PIKS`
  nor a size. ManiaPlanet later took the same id for an empty skippable chunk.

  `block_tweaks` refers to the blocks of chunk 01F by index, and `clip_action` to
  in-game clips. Both have to follow when those lists change.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.TMUnlimiter.cs
  - https://github.com/stefan-baumann/ManiaPlanetSharp/blob/941af56141ee1527fd7de66df027ec29c54703c5/src/ManiaPlanetSharp/TMUnlimiter/VersionBackend.cs
-unseen: true
-fast: false
seq:
  - id: version
    type: u1
    valid:
      any-of: [1, 2]
    -newest: 2
    doc: 1 for release 1.1, and 2 for 1.2. The mod has since moved to other chunks.
  - id: decoration_offset
    type: gbx_common::int3
  - id: is_sky_only
    type: u1
    doc: Not 0 if all of the decoration but the sky is hidden.
  - id: num_blocks
    type: u4
  - id: blocks
    type: block_tweaks(version)
    repeat: expr
    repeat-expr: num_blocks
  - id: num_clip_actions
    type: u4
  - id: clip_actions
    type: clip_action
    repeat: expr
    repeat-expr: num_clip_actions
  - id: magic
    contents: [0x01, 0xde, 0xca, 0xfa]
    doc: Looks like the end of a node, but the map's chunks go on.
types:
  block_tweaks:
    doc: How one block departs from its cell.
    -webide-representation: 'block {block_index:dec}'
    -unseen: true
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
        type: gbx_common::int3
      - id: rotation
        type:
          switch-on: version
          cases:
            1: u1
            _: s4
        repeat: expr
        repeat-expr: 3
        doc: About x, y and z.
  clip_action:
    doc: What an in-game MediaTracker clip sets off.
    -webide-representation: 'clip {clip_index:dec}'
    -unseen: true
    seq:
      - id: clip_index
        type: u4
        doc: The clip's place in the map's in-game group, from 0.
      - id: is_script
        type: u1
        valid:
          max: 1
      - id: parameters
        type: parameter
        repeat: expr
        repeat-expr: 4
        if: is_script == 0
      - id: bytecode
        type: gbx_common::blob
        if: is_script == 1
        doc: A script in the mod's own language, compiled.
  parameter:
    doc: One change to the car, or a call of another clip.
    -webide-representation: '{catalog:dec}/{action:dec}: {value:dec}'
    -unseen: true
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
