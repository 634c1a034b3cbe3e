meta:
  id: gbx_lightmap
  title: GameBox lightmap
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_light_cache
  endian: le
doc: |
  The shadows that the editor computed: the body of map chunk 03D, or of 05B in
  Trackmania 2020. It is often most of a map, and is decoded only when `content`
  is used.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Hms/CHmsLightMapCache.chunkl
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
    type: content(has_version)
types:
  content:
    doc: The decoded chunk.
    params:
      - id: has_version
        type: bool
    seq:
      - id: version
        type: u4
        if: has_version
        -newest: 0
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
        type: lightmap
        if: has_lightmap != 0
  lightmap:
    doc: The images, and the data that lays them over the map.
    -webide-representation: 'version {version:dec}'
    -orig-id: SHmsLightMapCacheSmall
    seq:
      - id: version
        -orig-id: LightmapVersion
        type: u4
        -newest: 10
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
        type: frame(version)
        repeat: expr
        repeat-expr: 'version >= 5 ? num_frames.as<s8> : version >= 2 ? 1 : 0'
      - id: cache
        type: cache(version, frames.size)
        if: not _io.eof
        doc: Left out if no frame has an image.
  frame:
    doc: One set of lightmap images.
    -webide-representation: '{images}'
    -orig-id: LightmapFrame
    params:
      - id: version
        type: u4
    seq:
      - id: images
        -orig-id: [Data, Data2, Data3]
        type: gbx_common::blob
        repeat: expr
        repeat-expr: 'version >= 6 ? 3 : version >= 3 ? 2 : 1'
        doc: |
          The first is a JPEG in version 3, and a WebP image since. Each of the
          others is empty, a JPEG, or three or four WebP images in a row.
  cache:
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
        type: gbx_common::place(_io.pos.as<s4>)
    instances:
      inflated:
        pos: data_end.offset - len_data
        size: len_data
        process: zlib
        type: gbx_light_cache(version, frame_count)
