meta:
  id: gbx_map_elements
  title: GameBox map chunks with a value for each block or item
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  Trackmania (2020) keeps some properties of blocks and items in chunks of
  their own. These store no count: they follow the order of the blocks in chunk
  01F, the baked blocks in 048 and the items in 040. Chunk 05F, in `gbx_block`,
  and chunk 069, in `gbx_map`, work in the same way.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L2031
-public-enums:
  color:
    doc: The colour that the editor paints on a block or item, in Trackmania 2020.
  lightmap_quality:
    doc: How finely the game computes the shadows on a block or item, in Trackmania 2020.
types:
  colors:
    doc: Chunk 062.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: values
        -orig-id: MapElemColor
        size-eos: true
        doc: One `color` byte for each block, then each baked block, then each item.
  animation_offsets:
    doc: Chunk 063.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: values
        -orig-id: AnimPhaseOffset
        size-eos: true
        doc: One byte for each item, from 0 to 7. It shifts the item's animation by eighths of a cycle.
  foreground_skins:
    doc: Chunk 065.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: skins
        type: foreground_skin
        repeat: eos
        doc: One for each item.
  foreground_skin:
    doc: A second picture drawn over an item's skin, or none.
    -webide-representation: '{file}'
    seq:
      - id: has_file
        type: u1
      - id: file
        -orig-id: ForegroundPackDesc
        type: gbx_common::file_ref
        if: has_file != 0
  lightmap_qualities:
    doc: Chunk 068.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: values
        -orig-id: MapElemLmQuality
        size-eos: true
        doc: One `lightmap_quality` byte for each block, then each baked block, then each item.
  macroblock:
    doc: One placed macroblock in chunk 069.
    -webide-representation: 'macroblock {number:dec}'
    seq:
      - id: number
        type: s4
        doc: What blocks and items know it by. It need not be its place in the list.
      - id: flags
        type: u4
enums:
  color:
    0: none
    1: white
    2: green
    3: blue
    4: red
    5: black
  lightmap_quality:
    0: normal
    1: high
    2: very_high
    3: highest
    4: low
    5: very_low
    6: lowest
