meta:
  id: gbx_light_cache
  title: GameBox lightmap cache
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The inflated data at the end of a lightmap: how its images were computed, and
  the grids of light probes that light moving objects. The layout is known, but
  the meaning of most numbers is not.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Hms/CHmsLightMapCache.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
-orig-id: CHmsLightMapCache
-written: false
params:
  - id: version
    type: u4
    doc: The version of the lightmap.
  - id: num_frames
    type: s4
seq:
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
  - id: image_settings
    type: s4
    repeat: expr
    repeat-expr: 'version >= 4 ? 7 : version >= 3 ? 6 : 1'
    doc: |
      The quality of the diffuse image, from 0 to 100. From version 3, its width and height follow,
      then the width, height and quality of the bump image. From version 4, the last is the image
      format: 2 for JPEG and 5 for WebP.
  - id: frames
    type: cached_frame(version)
    repeat: expr
    repeat-expr: num_frames
  - id: sprite_width
    type: s4
  - id: sprite_height
    type: s4
  - id: unknown
    type: f4
    if: version < 5
  - id: bump_format
    type: s4
    if: version >= 7
    doc: 2 for JPEG and 5 for WebP.
types:
  chunk:
    doc: One chunk of the cache, or the terminator. All are skippable, and stay as bytes.
    -webide-representation: '{chunk_id:hex} {body}'
    -written: false
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type: gbx_common::skipped
        if: chunk_id != 0xfacade01
  cached_frame:
    doc: The cached data of one frame of the lightmap.
    -webide-representation: '{probes}'
    -written: false
    params:
      - id: version
        type: u4
    seq:
      - id: unknown_1
        type: gbx_common::blob
      - id: unknown_2
        type: f4
        if: version >= 5
      - id: probes
        type: probe_grid
        if: version >= 6
      - id: unknown_3
        size: 'version >= 10 ? 12 : 8'
        if: version >= 8
  probe_grid:
    doc: The light probes of one frame.
    -webide-representation: '{num_boxes:dec} boxes'
    -written: false
    seq:
      - id: version
        type: u4
        valid:
          min: 2
        doc: Versions 0 and 1 have no boxes, and are not described here.
      - id: unknown_1
        size: 'version >= 6 ? 36 : version >= 5 ? 28 : 20'
      - id: num_boxes
        type: u4
      - id: boxes
        type:
          switch-on: version >= 4
          cases:
            true: probe_grid_box
            false: old_probe_grid_box
        repeat: expr
        repeat-expr: num_boxes
      - id: pair_count
        type: u4
      - id: unknown_2
        size: 8 * pair_count
      - id: short_count
        type: u4
      - id: unknown_3
        size: 2 * short_count
      - id: unknown_4
        size: 'version >= 4 ? 60 : 48'
        if: version >= 3
      - id: integer_count
        type: u4
        if: version >= 3
      - id: unknown_5
        size: 4 * integer_count
        if: version >= 3
  old_probe_grid_box:
    doc: A box of light probes, up to version 3 of the grid.
    -webide-representation: '{unknown_2}'
    -orig-id: ProbeGridBoxOld
    -unseen: true
    -written: false
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 9
      - id: unknown_2
        type: gbx_common::vec3
  probe_grid_box:
    doc: A box of light probes, from version 4 of the grid.
    -webide-representation: '{unknown_2} {unknown_3}'
    -orig-id: ProbeGridBox
    -written: false
    seq:
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 9
      - id: unknown_2
        type: gbx_common::vec3
      - id: unknown_3
        type: gbx_common::vec3
